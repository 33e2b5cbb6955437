"""Where a terminal game is kept. It never overwrites moves that were made elsewhere."""

import tempfile
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from tomarigi._cli.files import SaveFile
from tomarigi._cli.terminal import Terminal
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text


class Keeper:
    def __init__(self, terminal: Terminal, file: SaveFile | None, record: Json) -> None:
        """`file`, if there is one, holds the game as far as `record`."""
        self._terminal = terminal
        self._file = file
        self._kept = self._latest = record

    def keep(self, record: Json) -> None:
        self._latest = record
        if self._file is None or record is self._kept:
            return
        if not self._file.write(record):
            taken = self._file.path
            self._file = _first_free(taken, record)
            self._terminal.complain(
                Text(
                    f"{taken} was changed elsewhere, perhaps in another terminal, and is left as "
                    f"it is. This game is now kept in {self._file.path}.",
                    f"{taken} はほかの場所（別のターミナルなど）で更新されたため、"
                    f"そのまま残します。このゲームの続きは {self._file.path} に保存します。",
                )
            )
        self._kept = record

    def leave(self) -> Path:
        """The file that holds the game: its own, or else the first place that can be written."""
        if self._file is not None:
            with suppress(InvalidInput):
                self.keep(self._latest)
                return self._file.path
        name = f"{self._latest['game']}-{time.strftime('%Y%m%d-%H%M%S')}.json"
        for folder in (Path(), Path.home()):
            with suppress(InvalidInput):
                return _first_free(folder / name, self._latest).path
        return _first_free(Path(tempfile.gettempdir(), name), self._latest).path


def _first_free(path: Path, record: Json) -> SaveFile:
    """Write to game.json, or game-2.json if that is taken, and so on."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    free = (SaveFile(name) for name in names if not name.exists())
    return next(file for file in free if file.write(record))
