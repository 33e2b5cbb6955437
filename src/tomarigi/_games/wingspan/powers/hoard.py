"""What the Automa gets in place of the goods that a power gives (O77, S38, S40). Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.food import NECTAR
from tomarigi._games.wingspan.rules.steps import bird_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, WHITE

_PRICES: Final = {
    "food": 1,
    "nectar": 2,
    "card": 2,
    "egg": 3,
    "point": 3,
    "bonus": 6,
    "-food": -1,
    "-card": -1,
    "-egg": -2,
}


def food_goods(diet: i64) -> str:
    return "nectar" if diet == 1 << NECTAR else "food"


def let_automa_have(table: Table, step: i64, goods: list[str]) -> None:
    automa, timing, asia = table.automa, BIRDS[bird_of(step)].timing, table.ruleset.asia
    if automa is None or not (timing == BROWN or (timing == WHITE and asia)):
        return
    tokens = 0
    if automa.hoards:
        tokens = sum([_PRICES[item] for item in goods])
    elif asia:
        gains = len([item for item in goods if _PRICES[item] > 0])
        tokens = gains * (2 if gains == len(goods) else 1)
    if tokens > 0:
        automa.hoard += tokens
        table.tell(events.AUTOMA_GOT_TOKENS, AUTOMA_SIDE, tokens, automa.hoard)


def automa_icons(table: Table) -> i64:
    """With Asia, this is how much of anything the Automa has (S41)."""
    automa = table.automa
    assert automa is not None
    return automa.icons(table.round, 1) + automa.icons(table.round, -1)
