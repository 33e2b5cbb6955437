"""A match's decisions as a folder of Parquet files, a row each.

A piece gets its name only once it is finished, and holds whole games. So however the match ends,
the folder can be read.
"""

import json
from pathlib import Path
from typing import Self

import numpy as np
import pyarrow as pa
from pyarrow.parquet import write_table

from tomarigi._core.fields import Json, refuse
from tomarigi._core.text import same
from tomarigi.lab._arena import Match

_ROWS_PER_PIECE = 10_000
_ROWS_PER_GROUP = 1_000


class DecisionFolder:
    def __init__(self, folder: Path, match: Match) -> None:
        code = match.encoding()
        about = {"version": 1, "encoding": code.version, **match._asdict()}
        self._schema = pa.schema(
            {
                "deal": pa.int64(),
                "game": pa.int64(),
                "step": pa.int32(),
                "seat": pa.int8(),
                "bot": pa.string(),
                "observation": pa.list_(pa.uint8(), code.size),
                "mask": pa.list_(pa.bool_(), code.actions),
                "action": pa.int32(),
                "move": pa.string(),
                "value": pa.float32(),
                "win_share": pa.float32(),
                "score": pa.int32(),
                "margin": pa.int32(),
            },
            metadata={"tomarigi": json.dumps(about)},
        )
        where = same(str(folder))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            used = any(folder.iterdir())
        except OSError as error:
            cause = error.strerror
            refuse(where, f"cannot make this folder: {cause}.", f"作成できません（{cause}）。")
        if used:
            refuse(where, "this folder is not empty.", "このフォルダは空ではありません。")
        self._folder = folder
        self._rows: list[Json] = []
        self._pieces = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        if self._rows:
            self._write_piece()

    def add(self, rows: list[Json]) -> None:
        self._rows += rows
        if len(self._rows) >= _ROWS_PER_PIECE:
            self._write_piece()

    def _write_piece(self) -> None:
        rows, self._rows = self._rows, []
        columns = {field.name: [row[field.name] for row in rows] for field in self._schema}
        for name in ("observation", "mask"):
            width = len(columns[name][0])
            columns[name] = pa.FixedSizeListArray.from_arrays(np.concatenate(columns[name]), width)
        draft = self._folder / ".draft"  # readers of a data set pass over hidden files
        write_table(pa.table(columns, self._schema), draft, _ROWS_PER_GROUP, compression="zstd")
        draft.replace(self._folder / f"part-{self._pieces:06}.parquet")
        self._pieces += 1
