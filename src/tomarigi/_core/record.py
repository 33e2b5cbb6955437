"""The record format: how a game began, then every move with the chance outcomes that followed."""

from collections.abc import Iterable
from typing import Any

from tomarigi._core.chance import TAPE_IS_MOVE, TAPE_SOURCE, TAPE_SOURCE_SHIFT, TAPE_VALUE
from tomarigi._core.fields import Json
from tomarigi._core.rules import Rules

FORMAT = "tomarigi-record"
VERSION = 1


def write(rules: Rules[Any], start: Json, tape: Iterable[Any]) -> Json:
    moves: list[Json] = []
    record: Json = {"format": FORMAT, "version": VERSION, "game": rules.name, **start}
    record["chance"] = []
    record["moves"] = moves
    for entry in tape:
        source, value = (entry >> TAPE_SOURCE_SHIFT) & TAPE_SOURCE, entry & TAPE_VALUE
        if entry & TAPE_IS_MOVE:
            moves.append({"seat": source, "move": rules.notations[value]})
        else:
            stream = rules.streams[source]
            cause = moves[-1] if moves else record
            cause.setdefault("chance", []).append(f"{stream.name} {stream.values[value]}")
    return record
