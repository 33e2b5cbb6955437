"""A match's games as a Parquet file, a row each, written a group at a time."""

import json
from pathlib import Path
from typing import Self

import pyarrow as pa
from pyarrow.parquet import ParquetWriter

from tomarigi._core.fields import Json, refuse
from tomarigi._core.text import same
from tomarigi._games import rules_of
from tomarigi.lab._arena import Match

_ROWS_PER_GROUP = 200


class GameFile:
    def __init__(self, path: Path, match: Match) -> None:
        parts = pa.struct(dict.fromkeys(rules_of(match.game).part_names, pa.int32()))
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
            self._file = path.open("xb")
        except OSError as error:
            cause = error.strerror
            refuse(
                same(str(path)), f"cannot make this file: {cause}.", f"作成できません（{cause}）。"
            )
        self._writer = ParquetWriter(self._file, self._schema, compression="zstd")
        self._rows: list[Json] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        """An interrupted match still leaves a whole file of the games so far."""
        self._flush()
        self._writer.close()
        self._file.close()

    def add(self, row: Json) -> None:
        self._rows.append(row)
        if len(self._rows) == _ROWS_PER_GROUP:
            self._flush()

    def _flush(self) -> None:
        if self._rows:
            self._writer.write_table(pa.Table.from_pylist(self._rows, self._schema))
            self._rows = []
