"""Reads the card tables in data/."""

import ast
import csv
from importlib import resources
from typing import Any, NamedTuple


class Call(NamedTuple):
    """A cell such as `lay_egg(on=other, nest=bowl)`."""

    kind: str
    values: dict[str, Any]


def read_table(name: str) -> list[dict[str, str]]:
    text = (resources.files("tomarigi._games.wingspan.sets") / "base" / name).read_text(
        encoding="utf-8"
    )
    return list(csv.DictReader(text.splitlines()))


def read_call(cell: str) -> Call:
    call: Call = _value(ast.parse(cell, mode="eval").body)
    return call


def _value(node: ast.expr) -> Any:
    match node:
        case ast.Call(func=ast.Name(id=kind), keywords=keywords):
            return Call(kind, {str(keyword.arg): _value(keyword.value) for keyword in keywords})
        case ast.Constant(value=number):
            return number
        case ast.BinOp(left=left, right=right):
            return f"{_value(left)}|{_value(right)}"
        case _:
            return ast.unparse(node)
