"""Bringing games from where another Python kept them into the user's one file."""

import logging
import time
from contextlib import ExitStack
from pathlib import Path

import sqlalchemy as sa
from sqlalchemy.dialects.sqlite import insert

from tomarigi._core.errors import InvalidInput
from tomarigi._server.storage import data_folder, database
from tomarigi._server.storage.schema import PERSONAL, leagues, players, pulse, tables

logger = logging.getLogger("tomarigi")

_INSERT = insert(tables)
_UNLESS_OLDER = _INSERT.on_conflict_do_update(
    index_elements=[tables.c.id],
    set_={column.name: column for column in _INSERT.excluded},
    where=_INSERT.excluded.updated > tables.c.updated,
)


def gather_games() -> None:
    """It can be cut short and run again. The old file is renamed, never deleted."""
    home = data_folder.games_file()
    for stray in data_folder.strays():
        try:
            _copy(stray, home)
            stray.rename(stray.with_name(f"{stray.name}.{time.strftime('%Y%m%d-%H%M%S')}.moved"))
        except (InvalidInput, OSError, sa.exc.SQLAlchemyError) as error:
            logger.warning("Could not move the games in %s: %s", stray, database.cause(error))
        else:
            logger.warning("The games in %s are now in %s.", stray, home)


def _copy(stray: Path, home: Path) -> None:
    with ExitStack() as stack:
        reading, writing = _connect(stray, stack), _connect(home, stack)
        with database.transaction(writing):
            if not writing.execute(sa.select(tables.c.id).limit(1)).first():
                # Turn clocks are owed the time since that file's server stopped.
                last = reading.execute(pulse.select()).mappings().one()
                writing.execute(pulse.update().values(**last))
            for row in reading.execute(tables.select()).mappings():
                writing.execute(_UNLESS_OLDER, dict(row))
            for table in (players, leagues, *PERSONAL):
                for row in reading.execute(table.select()).mappings():
                    writing.execute(insert(table).on_conflict_do_nothing(), dict(row))


def _connect(file: Path, stack: ExitStack) -> sa.Connection:
    engine = database.open_database(sa.URL.create("sqlite", database=str(file)))
    stack.callback(engine.dispose)
    return stack.enter_context(engine.connect())
