"""White powers that are choices made while their bird is played (E10-E17, O61). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import Effect
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.terms import (
    REPLACING,
    SIDEWAYS,
    can_pay,
    food_due,
    with_cards,
    with_way,
)
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import FOOD_IDS, amount
from tomarigi._games.wingspan.rules.moves import COVER, PLACE_SIDEWAYS, REPLACE, TUCK
from tomarigi._games.wingspan.rules.player import COLUMNS, Player
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, habitat_number
from tomarigi._games.wingspan.words.phrases import clause
from tomarigi._games.wingspan.words.terms import say


class Manner(Effect):
    shapes_play = True

    def manners(self, table: Table, seat: i64) -> list[Effect]:
        return [self]

    def offer_ways(self, table: Table, player: Player, bird: i64, habitat: i64, terms: i64) -> None:
        """Offer the first moves of those ways that the player could pay for."""
        raise NotImplementedError


def _offer_row(table: Table, player: Player, habitat: i64, kind: i64) -> None:
    for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
        table.offer(kind + player.bird_at(slot))


@final
class PlaySideways(Manner):
    def offer_ways(self, table: Table, player: Player, bird: i64, habitat: i64, terms: i64) -> None:
        if can_pay(player, bird, habitat, with_way(terms, SIDEWAYS, 0)):
            table.offer(PLACE_SIDEWAYS)

    def text(self) -> Text:
        return Text(
            "You may play this bird sideways, over two slots, for the eggs of the first.",
            "この鳥は横向きにして2枠に置いてもよい。支払う卵は左の枠の分だけ。",
        )

    def worth(self) -> Worth:
        return Worth(points=0.5)


@power(
    Text(  # E11, E12
        "It is one bird, but it fills two slots and is in both columns.",
        "鳥の数では1羽ですが、枠は2つ埋まり、両方のタテ列にいるものとします。",
    )
)
def play_sideways() -> Effect:
    return PlaySideways()


_TUCK_AND_HUNT: Final = Text(  # E16
    "Doing so is a tuck and a successful hunt, for pink powers.",
    "この方法でプレイすると、差し込みと捕食の成功としてピンクの能力の対象になります。",
)


@final
class PayWithCards(Manner):
    def __init__(self, food: i64) -> None:
        super().__init__()
        self.food = food

    def offer_ways(self, table: Table, player: Player, bird: i64, habitat: i64, terms: i64) -> None:
        cards = [i64(card) for card in player.hand if i64(card) != bird]
        most = min(amount(food_due(bird, terms).named, self.food), len(cards))
        if most > 0 and can_pay(player, bird, habitat, with_cards(terms, most, self.food)):
            for card in cards:
                table.offer(TUCK + card)

    def text(self) -> Text:
        return say(
            "You may pay each [{food}] of its cost with 1 [card] from your hand, tucked here.",
            "コストの[{food}]は、1個につき手札の[card]1枚で支払える。そのカードはこの鳥に差し込む。",
            food=FOOD_IDS[self.food],
        )

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power(_TUCK_AND_HUNT)
def pay_with_cards(food: str) -> Effect:
    return PayWithCards(FOOD_IDS.index(food))


@final
class PlayOnTop(Manner):
    def offer_ways(self, table: Table, player: Player, bird: i64, habitat: i64, terms: i64) -> None:
        _offer_row(table, player, habitat, COVER)

    def text(self) -> Text:
        return Text(
            "You may play this bird for free on top of one of yours, which is tucked here.",
            "自分の鳥の上に重ねて、コストなしでプレイしてもよい。下の鳥はこの鳥に差し込む。",
        )

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power(
    Text(  # E14
        "The covered bird loses its eggs and cached food. Its tucked cards stay, under this bird.",
        "下の鳥の卵と蓄えた餌は失います。差し込んであったカードは、この鳥が引き継ぎます。",
    ),
    _TUCK_AND_HUNT,
)
def play_on_top() -> Effect:
    return PlayOnTop()


@final
class ReplaceBird(Manner):
    def __init__(self, habitat: i64, then: Effect) -> None:
        super().__init__()
        self.habitat = habitat
        self.then = then

    def offer_ways(self, table: Table, player: Player, bird: i64, habitat: i64, terms: i64) -> None:
        if habitat == self.habitat and can_pay(
            player, bird, habitat, with_way(terms, REPLACING, 0)
        ):
            _offer_row(table, player, habitat, REPLACE)

    def text(self) -> Text:
        return say(
            "You may discard a bird in your [{row}] to take its slot, paying no [egg]. "
            "If you do, {do}",
            "[{row}]の自分の鳥を1羽捨て、[egg]を支払わずにその枠へ置いてもよい。そうしたら、{do}",
            row=HABITAT_IDS[self.habitat],
            do=clause(self.then.text()),
        )

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.4)


@power(
    Text(  # O61
        "The old bird goes with its eggs, cached food and tucked cards.",
        "捨てる鳥の卵、蓄えた餌、差し込んだカードも一緒に失います。",
    )
)
def replace_bird(habitat: str, then: Effect) -> Effect:
    return ReplaceBird(habitat_number(habitat), then)
