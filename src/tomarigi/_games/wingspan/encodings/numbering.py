"""The encodings' tables, read for this process's moves and effects. Rows are only ever added."""

from functools import cache
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.reading import load_powers, read_power
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.actions import ROWS
from tomarigi._games.wingspan.rules.steps import MOST_EFFECTS
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS
from tomarigi._games.wingspan.sets.tables import read_csv
from tomarigi._games.wingspan.words.moves import NOTATIONS, WORDINGS

UNLISTED = -1

# Version 2 numbers these by the bird's slot, where it is on the mover's own mat.
_ON_MAT = (
    *(moves.LAY, moves.PAY_EGG, moves.USE, moves.REPEAT, moves.CACHE_ON, moves.SPEND_CACHED),
    *(moves.TUCK_UNDER, moves.COVER, moves.REPLACE),
)
# No decision offers one card for two of the moves that share a name here.
_SHARED = {
    **dict.fromkeys((moves.KEEP_BIRD, moves.DRAW_TRAY, moves.COPY, *_ON_MAT), "pick"),
    **dict.fromkeys((moves.DISCARD, moves.TUCK, moves.GIVE), "shed"),
    **dict.fromkeys((moves.KEEP_BONUS, moves.COPY_BONUS, moves.SCORE_BONUS), "pick"),
    moves.DISCARD_BONUS: "shed",
}


class Numbering(NamedTuple):
    actions: int
    by_move: "vec[i16]"
    by_slot: "vec[i16]"  # by kind of move, the action for the first slot
    by_effect: "vec[i16]"  # its kind of step, or 0


def _table(name: str) -> list[dict[str, str]]:
    return read_csv(__package__, f"version_{name}.csv")


def name_in_version_2(move: int) -> str:
    shared, notation = _SHARED.get(moves.kind_of(move)), NOTATIONS[move]
    return f"{shared} {notation.split()[-1]}" if shared else notation


@cache
def numbering(version: int) -> Numbering:
    actions = {row["move"]: int(row["action"]) for row in _table(f"{version}_actions")}
    by_move, by_slot = [UNLISTED] * moves.MOVE_LIMIT, [UNLISTED] * len(WORDINGS)
    for kind, wording in WORDINGS.items():
        for move in (kind + subject for subject in wording.subjects.numbers):
            name = NOTATIONS[move] if version == 1 else name_in_version_2(move)
            by_move[move] = actions.get(name, UNLISTED)
        if kind in _ON_MAT:
            by_slot[kind // moves.ACTION] = actions.get(f"{wording.verb} forest:1", UNLISTED)
    return Numbering(len(actions), vec[i16](by_move), vec[i16](by_slot), _steps(version))


def _steps(version: int) -> "vec[i16]":
    """In version 1, each trade and each whole brown or pink power has a number of its own."""
    load_powers()
    listed = [(row["by"], row["name"], int(row["number"])) for row in _table(f"{version}_steps")]
    kinds = {name: number for by, name, number in listed if by == "kind"}
    numbers = [kinds.get(effect_of(at).kind, 0) for at in range(MOST_EFFECTS)]
    for by, name, number in listed:
        if by == "trade":
            numbers[ROWS[HABITAT_IDS.index(name)].trade.number] = number
        elif by == "power":
            numbers[read_power(name).number] = number
    return vec[i16](numbers)
