"""A match's games as a Parquet file, a row each.

Parquet is unreadable until its footer is written. So rows go to a draft, which now and then is
finished, put in the file's place, and begun again: however the match ends, the file is whole.
"""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Self

import pyarrow as pa
from pyarrow.parquet import ParquetFile, ParquetWriter

from tomarigi import new_game
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.fields import Json, refuse
from tomarigi._core.text import same
from tomarigi.lab._arena import Match

_ROWS_PER_GROUP = 200
_LEAST_SECONDS = 1.0  # between two saves
_PLAY_PER_SAVE = 20  # a save copies all the rows so far, so a large file is saved less often


class GameFile:
    def __init__(self, path: Path, match: Match) -> None:
        example = new_game(match.game, len(match.bots), 0, **match.options)
        lines = rules_in(example).score_parts(state_of(example), 0)
        parts = pa.struct(dict.fromkeys(lines, pa.int32()))
        self._schema = pa.schema(
            {
                "deal": pa.int64(),
                "bots": pa.list_(pa.string()),
                "scores": pa.list_(pa.int32()),
                "win_shares": pa.list_(pa.float64()),
                "parts": pa.list_(parts),
                "moves": pa.list_(pa.struct({"seat": pa.int8(), "move": pa.string()})),
                "record": pa.string(),
            },
            metadata={"tomarigi": json.dumps({"version": 1, **match._asdict()})},
        )
        try:
            with path.open("xb") as empty:
                ParquetWriter(empty, self._schema).close()
        except OSError as error:
            cause = error.strerror
            refuse(
                same(str(path)), f"cannot make this file: {cause}.", f"作成できません（{cause}）。"
            )
        self._path = self._whole = path
        self._rows: list[Json] = []
        self._saves = 0
        self._due = 0.0
        self._begin_draft()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._finish_draft()
        self._whole.replace(self._path)

    def add(self, row: Json) -> None:
        self._rows.append(row)
        if len(self._rows) == _ROWS_PER_GROUP:
            self._flush()
        if (began := time.monotonic()) >= self._due:
            self._finish_draft()
            with suppress(PermissionError):  # on Windows, while someone is reading the file
                self._whole = self._whole.replace(self._path)
            self._begin_draft()
            self._due = began + max(_LEAST_SECONDS, _PLAY_PER_SAVE * (time.monotonic() - began))

    def _begin_draft(self) -> None:
        self._saves += 1
        self._draft = self._path.with_name(f".{self._path.name}.draft{self._saves % 2}")
        self._file = self._draft.open("wb")
        self._writer = ParquetWriter(self._file, self._schema, compression="zstd")
        with ParquetFile(self._whole) as saved:
            for rows in saved.iter_batches(_ROWS_PER_GROUP):
                self._writer.write_batch(rows.cast(self._schema))

    def _finish_draft(self) -> None:
        self._flush()
        self._writer.close()
        with self._file:
            self._file.flush()
            os.fsync(self._file.fileno())
        if self._whole != self._path:
            self._whole.unlink()
        self._whole = self._draft

    def _flush(self) -> None:
        if self._rows:
            self._writer.write_table(pa.Table.from_pylist(self._rows, self._schema))
            self._rows = []
