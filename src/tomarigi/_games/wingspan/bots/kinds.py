"""The numbers by which encoding version 1 knows powers and steps. Compiled.

They are those of encodings/version_1_steps.csv, and whatever is not listed there is 0.
The network's numbers, in traits.py, go on from these.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.reading import load_powers, read_power
from tomarigi._games.wingspan.rules.actions import ROWS
from tomarigi._games.wingspan.rules.steps import MOST_EFFECTS
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, HABITAT_IDS, PINK
from tomarigi._games.wingspan.sets.tables import read_csv

load_powers()

POWER_KINDS: Final[i64] = 56
STEP_KINDS: Final[i64] = 96

_LISTED: Final = read_csv("tomarigi._games.wingspan.encodings", "version_1_steps.csv")


def _numbers(by: str) -> dict[str, int]:
    return {row["name"]: int(row["number"]) for row in _LISTED if row["by"] == by}


def _number_powers() -> vec[i64]:
    cells = _numbers("power")
    lasting = [bird.row["power"] if bird.timing in (BROWN, PINK) else "" for bird in BIRDS]
    return vec[i64]([cells.get(cell, 0) for cell in lasting])


def _number_steps() -> vec[i64]:
    """A bird's whole brown or pink power has its own number. Other effects go by kind."""
    kinds = _numbers("kind")
    numbers = vec[i64]([kinds.get(effect_of(at).kind, 0) for at in range(MOST_EFFECTS)])
    for habitat, number in _numbers("trade").items():
        numbers[ROWS[HABITAT_IDS.index(habitat)].trade.number] = number
    for cell, number in _numbers("power").items():
        numbers[read_power(cell).number] = number
    return numbers


POWER_OF: Final = _number_powers()  # by bird
STEP_KIND: Final = _number_steps()  # by effect
LAYS_ON_ITSELF: Final = vec[i64]([i64("on=self" in bird.row["power"]) for bird in BIRDS])
PLAYS_ANOTHER: Final = vec[i64]([i64("play_extra" in bird.row["power"]) for bird in BIRDS])
