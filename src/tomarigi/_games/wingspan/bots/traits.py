"""The numbers by which the network knows powers, their parts, steps and kinds of card. Compiled.

They are those of traits.csv, and whatever is not listed there is 0. So a new card needs no new
training: it is read by its cost, its nest, its points, what its power yields and its known parts.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.bots import kinds
from tomarigi._games.wingspan.bots.yields import EGGS, GOODS, POINTS, YIELDS, tenths
from tomarigi._games.wingspan.powers.effect import POWERS, effect_of
from tomarigi._games.wingspan.powers.reading import calls_in
from tomarigi._games.wingspan.rules.actions import OCEANIA_ROWS, ROWS
from tomarigi._games.wingspan.rules.steps import MOST_EFFECTS
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, GRASSLAND, PINK, TEAL, WHITE
from tomarigi._games.wingspan.sets.tables import read_call, read_csv

POWER_KINDS: Final[i64] = 254
PART_KINDS: Final[i64] = 57
STEP_KINDS: Final[i64] = 161
SORTS: Final[i64] = 6 * GOODS * 3  # timing, the chief good of the power, and how much of it
MOST_TURNS: Final[i64] = 26

_LISTED: Final = read_csv("tomarigi._games.wingspan.bots", "traits.csv")


def _numbers(by: str) -> dict[str, int]:
    return {row["name"]: int(row["number"]) for row in _LISTED if row["by"] == by}


def _number_powers() -> vec[i64]:
    """A white power is over once its bird has landed, so it needs no number."""
    cells = _numbers("power")
    return vec[i64]([0 if it.timing == WHITE else cells.get(it.row["power"], 0) for it in BIRDS])


def _number_parts(at: int) -> vec[i64]:
    parts = _numbers("part")
    found = []
    for bird in BIRDS:
        cell = bird.row["power"]
        calls = [] if cell == "none" else [call.kind for call in calls_in(read_call(cell))]
        known = [parts[kind] for kind in calls if kind in parts]
        found.append(known[at] if len(known) > -at else 0)
    return vec[i64](found)


def _number_steps() -> vec[i64]:
    later = _numbers("step")
    numbers = kinds.STEP_KIND[:]
    for at in range(MOST_EFFECTS):
        numbers[at] = numbers[at] or later.get(effect_of(at).kind, 0)
    for habitat in range(len(ROWS)):
        numbers[OCEANIA_ROWS[habitat].trade.number] = numbers[ROWS[habitat].trade.number]
    return numbers


POWER_OF: Final = _number_powers()  # these are all by bird
FIRST_PART: Final = _number_parts(0)
LAST_PART: Final = _number_parts(-1)  # 0 if it has only one
STEP_KIND: Final = _number_steps()  # by effect


def _number_whole_powers() -> vec[i64]:
    """By effect, for the powers that have no STEP_KIND of their own."""
    numbers = vec[i64]([0] * MOST_EFFECTS)
    for bird in range(len(BIRDS)):
        if kinds.POWER_OF[bird] == 0 and POWER_OF[bird] != 0:
            numbers[POWERS[bird].number] = POWER_OF[bird]
    return numbers


STEP_POWER: Final = _number_whole_powers()


def _chief_good(bird: i64) -> i64:
    chief: i64 = POINTS
    for good in range(GOODS):
        if tenths(YIELDS[bird], good) > tenths(YIELDS[bird], chief):
            chief = good
    return chief


def _sort(bird: i64) -> i64:
    chief = _chief_good(bird)
    much = tenths(YIELDS[bird], chief)
    return (BIRDS[bird].timing * GOODS + chief) * 3 + i64(much >= 7) + i64(much >= 13)


CHIEF_GOOD: Final = vec[i64]([_chief_good(bird) for bird in range(len(BIRDS))])
SORT_OF: Final = vec[i64]([_sort(bird) for bird in range(len(BIRDS))])


def _promise(card: i64, turns: i64) -> i64:
    bird, given = BIRDS[card], YIELDS[card]
    fade = min(float(turns) / 10.0, 1.0)
    once = 0.0
    for good in range(GOODS):
        once += float(tenths(given, good)) * (1.0 if good in (EGGS, POINTS) else 0.8 * fade)
    uses = 1.0
    if bird.timing in (BROWN, PINK):
        uses = float(turns) * (0.42 if bird.lives_in(GRASSLAND) else 0.25)
    elif bird.timing == TEAL:
        uses = 1.0 + float(turns // 7)
    room = float(bird.egg_limit) * (1.5 + 1.5 * fade)
    cost = float(bird.cost.size) * (2.0 + 7.0 * fade)
    return 10 * bird.points + int(once * uses + room - cost)


_PROMISE: Final = vec[i64](
    [_promise(card, turns) for card in range(len(BIRDS)) for turns in range(MOST_TURNS + 1)]
)


def promise(card: i64, turns: i64) -> i64:
    """A rule of thumb for what playing a bird would add on any mat, in tenths of a point."""
    return _PROMISE[card * (MOST_TURNS + 1) + min(turns, MOST_TURNS)]
