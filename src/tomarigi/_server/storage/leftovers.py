"""What a killed SQLite leaves beside its file, when another file has since taken that place.

SQLite finishes the work in a `-wal` or `-journal` on whatever file has the name. On a restored
backup, that writes pages of one database into another.
"""

import logging
import time
from pathlib import Path

logger = logging.getLogger("tomarigi")

# From https://sqlite.org/fileformat2.html
_MAGIC = b"SQLite format 3\0"
_HEADER_BYTES = 100
_WRITE_VERSION, _WAL = 18, 2
_CHANGE_COUNTER = slice(24, 28)


def set_strangers_aside(database: Path) -> None:
    """They are renamed, not deleted: they may hold the only copy of the old file's last moves."""
    for suffix, belongs in (("-wal", _is_own_wal), ("-journal", _is_own_journal)):
        beside = database.with_name(database.name + suffix)
        try:
            if not beside.stat().st_size or belongs(database, beside):
                continue
        except FileNotFoundError:
            continue
        aside = beside.with_name(f"{beside.name}.{time.strftime('%Y%m%d-%H%M%S')}.old")
        beside.rename(aside)
        database.with_name(f"{database.name}-shm").unlink(missing_ok=True)
        logger.warning("%s belonged to another database, and is now %s.", beside, aside.name)


def _is_own_wal(database: Path, _: Path) -> bool:
    header = _header(database)
    return header.startswith(_MAGIC) and header[_WRITE_VERSION:].startswith(bytes([_WAL]))


def _is_own_journal(database: Path, journal: Path) -> bool:
    """A journal holds the header as it was, which is at most one change behind the file's."""
    header, pages = _header(database), journal.read_bytes()
    at = pages.find(_MAGIC)
    if not 0 <= at <= len(pages) - _HEADER_BYTES:
        return True  # it has not got as far as changing the file
    if header != _header(database):
        return True  # another server is writing
    return _changes(header) - _changes(pages[at : at + _HEADER_BYTES]) in {0, 1}


def _header(database: Path) -> bytes:
    with database.open("rb") as file:
        return file.read(_HEADER_BYTES)


def _changes(header: bytes) -> int:
    return int.from_bytes(header[_CHANGE_COUNTER])
