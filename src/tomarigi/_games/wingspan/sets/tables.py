"""Reads the card tables. Each set in sets.csv has a folder of them."""

import ast
import csv
from functools import cache
from importlib import resources
from typing import Any, NamedTuple


class Call(NamedTuple):
    """A cell such as `lay_egg(on=other, nest=bowl)`."""

    kind: str
    values: dict[str, Any]


Row = dict[str, str]


def read_csv(package: str, name: str) -> list[Row]:
    text = resources.files(package).joinpath(name).read_text(encoding="utf-8")
    return list(csv.DictReader(text.splitlines()))


SETS = {row["id"]: row for row in read_csv(__package__, "sets.csv")}


@cache
def read_table(name: str) -> list[Row]:
    """The rows of every set that has this table, each with that set as its `box`."""
    return [
        {**row, "box": box}
        for box in SETS
        if resources.files(__package__).joinpath(box, name).is_file()
        for row in read_csv(__package__, f"{box}/{name}")
    ]


def read_cards(name: str) -> list[Row]:
    """By `number`, which never changes: seeds, networks and encodings all depend on it."""
    rows = sorted(read_table(name), key=lambda row: int(row["number"]))
    for number, row in enumerate(rows):
        if int(row["number"]) != number:
            raise ValueError(f"{name}: {row['id']} is number {row['number']}, but {number} is next")
    return rows


def read_call(cell: str) -> Call:
    call: Call = _value(ast.parse(cell, mode="eval").body)
    return call


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Call(func=ast.Name(id=kind), keywords=keywords):
            return Call(kind, {str(keyword.arg): _value(keyword.value) for keyword in keywords})
        case ast.Constant(value=number):
            return number
        case ast.Name(id="true" | "false" as word):
            return word == "true"
        case ast.BinOp(left=left, right=right):
            return f"{_value(left)}|{_value(right)}"
        case _:
            return ast.unparse(node)


def spell_call(call: Call) -> str:
    """The cell that `read_call` would read it from."""

    def spell(value: object) -> str:
        return spell_call(value) if isinstance(value, Call) else str(value).lower()

    return f"{call.kind}({', '.join(f'{key}={spell(v)}' for key, v in call.values.items())})"
