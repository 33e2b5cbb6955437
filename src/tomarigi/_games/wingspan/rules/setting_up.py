"""The table that a game's checked options give. Compiled."""

from functools import lru_cache
from typing import Final

from mypy_extensions import i64

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json
from tomarigi._games.wingspan.rules import draft
from tomarigi._games.wingspan.rules.automa import AUTOMASIAN, AUTOMUBON, LEVELS, RAOUTOMA, Automa
from tomarigi._games.wingspan.rules.ruleset import FEWEST_IN_FLOCK, Ruleset
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.supply import FarSupply

_shared_ruleset: Final = lru_cache(maxsize=128)(Ruleset)


def ruleset_of(seats: i64, options: Json) -> Ruleset:
    return _shared_ruleset(
        seats,
        tuple(options["sets"]) if "sets" in options else ("base",),
        "duet" in options,
        "edition" in options,
        options["swift_start"],
        tuple(options["banned"]),
        options["goal_side"] == "blue",
        options["open_hands"],
    )


def bare_table(seats: i64, options: Json, chance: Chance) -> Wingspan:
    table = Wingspan(seats, chance, ruleset_of(seats, options))
    if seats >= FEWEST_IN_FLOCK:
        table.far = FarSupply()
    if options.get("automa"):
        cards = {"automubon": AUTOMUBON, "raoutoma": RAOUTOMA, "duet": AUTOMASIAN}
        extras = sum(1 << card for key, card in cards.items() if options.get(key))
        level, own_bonus = LEVELS[options["automa"]], "automa_bonus" not in options
        table.automa = Automa(level, extras, "hoard" in options, own_bonus)
    return table


def dealt_table(seats: i64, options: Json, chance: Chance) -> Wingspan:
    table = bare_table(seats, options, chance)
    draft.deal(table)
    table.advance(True)
    return table
