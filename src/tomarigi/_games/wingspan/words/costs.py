"""Why a bird cannot be played, or paid for in some way."""

from tomarigi._core.text import Text, plural, sentences
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.food import NECTAR, Cost, amount, lacking, total
from tomarigi._games.wingspan.rules.player import COLUMNS, Player
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS
from tomarigi._games.wingspan.words.phrases import NOT_IN_HAND, about, row_full, short_of
from tomarigi._games.wingspan.words.terms import (
    basket_name,
    bird_name,
    both,
    cost_name,
    counted,
    habitat_name,
    say,
    tokens,
)

_SWAP = Text("Any 2 foods can stand in for 1.", "餌1個は、ほかの餌2個で代用できます。")
_NECTAR_SWAP = Text(
    "A nectar stands in for 1 food by itself, and is never one of 2.",
    "花蜜は1個で餌1個の代わりになります。2個での代用には使えません。",
)


def why_unplayable(player: Player, move: int, eggs: int) -> Text:
    """`eggs` are those due for the slot."""
    bird, row = moves.played_bird(move), moves.played_habitat(move)
    if bird not in list(player.hand):
        return about(move, NOT_IN_HAND)
    if not BIRDS[bird].lives_in(row):
        homes = [habitat_name(home) for home in range(HABITATS) if BIRDS[bird].lives_in(home)]
        line = (
            "{it} lives in the {homes}, not the {row}.",
            "{it}は{row}には住めません。生息地は{homes}です。",
        )
        return about(move, Text(*line), homes=both(homes))
    if player.filled(row) == COLUMNS:
        return row_full(row)
    return _shortfall(player, bird, row, eggs)


def _shortfall(player: Player, bird: int, row: int, eggs: int) -> Text:
    """The eggs and the food that a player still needs for a bird."""
    causes = []
    if eggs > player.eggs:
        short = eggs - player.eggs
        causes.append(
            say(
                "{bird} needs {more}: the next slot in your {row} costs {eggs}.",
                "{bird}をプレイするには、卵があと{short}個必要です（{row}の次の枠は卵{eggs}個）。",
                bird=bird_name(bird),
                more=plural(short, "more egg"),
                short=short,
                row=habitat_name(row),
                eggs=eggs,
            )
        )
    if not BIRDS[bird].cost.affordable(player.purse()):
        causes.append(_missing_food(player.purse(), bird))
    return sentences(*causes)


def _missing_food(stock: int, bird: int) -> Text:
    cost = BIRDS[bird].cost
    if amount(stock, NECTAR) > amount(cost.named, NECTAR):
        return say(
            "{bird} costs {cost}. Even with nectar standing in, your food is not enough.",
            "{bird}の餌コストは{cost}です。花蜜で代用しても、餌が足りません。",
            bird=bird_name(bird),
            cost=cost_name(cost),
        )
    if cost.any_one:
        return say(
            "{bird} needs {cost}, or else any 2 foods.",
            "{bird}には{cost}が必要です（ほかの餌2個でも代用できます）。",
            bird=bird_name(bird),
            cost=cost_name(cost),
        )
    missing = lacking(stock, cost.named)
    spare = total(stock) - total(cost.named - missing)
    wilds = cost.symbols.count("wild") - spare
    short = say(
        "For {bird} you are short of {foods}.",
        "{bird}の餌コストには、{foods}が足りません。",
        bird=bird_name(bird),
        foods=both(tokens(missing) + ([counted(wilds, "wild")] if wilds > 0 else [])),
    )
    return sentences(short, _SWAP) if missing and wilds < 0 else short


def why_unpaid(stock: int, bird: int, cost: Cost, payment: int) -> Text:
    if missing := lacking(stock, payment):
        return short_of(missing)
    return say(
        "{bird} costs {cost}, and {paid} does not match that. {swap}",
        "{bird}の餌コストは{cost}で、{paid}では合いません。{swap}",
        swap=_NECTAR_SWAP if amount(payment, NECTAR) else _SWAP,
        bird=bird_name(bird),
        cost=cost_name(cost),
        paid=basket_name(payment),
    )
