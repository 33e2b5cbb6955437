"""Tucking cards behind birds (P14, P28, P29). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import remove
from mypy_extensions import i16, i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import offer_hand
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, Unchosen, again, follow, tell
from tomarigi._games.wingspan.powers.goods import tuck_card, who_sees_hand
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import diet_of
from tomarigi._games.wingspan.rules.moves import TUCK, kind_of, subject_of
from tomarigi._games.wingspan.rules.steps import bird_of, is_forced, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import (
    NOT_IN_HAND,
    about,
    card_as_seen,
    clause,
    house_ruling,
    of_step,
    still_left,
    you_may,
)
from tomarigi._games.wingspan.words.terms import say

TUCKED_RULING: Final = Text("Each tucked card scores 1 point.", "差し込んだカードは1枚1点です。")
_NO_MORE: Final = Text("Tuck no more cards", "これ以上差し込まない")


@final
class TuckFromHand(Effect):
    kind = "tuck_from_hand"

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        offer_hand(table, step, TUCK)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, card = seat_of(step), subject_of(move)
        player, witnesses = table.players[seat], who_sees_hand(table, seat)
        # A sighting of the card stays, since rivals cannot tell that it was this one.
        player.hand = remove(player.hand, i16(card))
        player.hand_tucks += 1
        tuck_card(table, seat, bird_of(step), card, witnesses)
        tell(table, step, events.pair(card, witnesses))
        follow(table, step, self.then)

    def text(self) -> Text:
        if self.then is NOTHING:
            return Text("Tuck 1 [card] from your hand here.", "手札の[card]を1枚差し込む。")
        return say(
            "Tuck 1 [card] from your hand to {then}",
            "手札の[card]を1枚差し込み、{then}",
            then=clause(self.then.text()),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if not is_forced(step):
            return you_may(self.text())
        return Text(
            "choose a card from your hand to tuck behind this bird.",
            "この鳥に差し込む手札を選んでください。",
        )

    def enough(self) -> Text:
        return _NO_MORE

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return about(move, NOT_IN_HAND) if kind_of(move) == TUCK else None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} tucked {card} behind {bird}.", "{who}が手札の{card}を{bird}に差し込みました。"
        )
        return of_step(step, names, line, card=card_as_seen(value, reader))

    def worth(self) -> Worth:
        return Worth(points=1.0, cards=-0.5).plus(self.then.whole_worth()).scaled(0.8)


@power(
    TUCKED_RULING,
    house_ruling("rivals do not see the card.", "差し込むカードはほかの人に見せません。"),
)
def tuck_from_hand(then: Effect = NOTHING) -> Effect:
    return TuckFromHand(then)


@final
class TuckFromDeck(Unchosen):
    kind = "tuck_from_deck"
    uses_chance = True
    free = True

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        tuck_card(table, seat_of(step), bird_of(step), table.draw(), 0)
        tell(table, step, 0)
        again(table, step)

    def text(self) -> Text:
        return say(
            "Tuck {n} [card] from the deck here.",
            "鳥の山から[card]を{n}枚、この鳥に差し込む。",
            n=self.times,
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "tuck a card from the deck behind this bird{left}.",
            "鳥の山のカードをこの鳥に差し込めます{left}。",
            left=still_left(step, "枚"),
        )

    def enough(self) -> Text:
        return _NO_MORE

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} tucked a card from the deck behind {bird}.",
            "{who}が鳥の山のカードを1枚、{bird}に差し込みました。",
        )
        return of_step(step, names, line)

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power(
    TUCKED_RULING,
    Text(  # P15
        "Two other foods cannot stand in for this one.",
        "この支払いは、ほかの餌2個では代用できません。",
    ),
    house_ruling("nobody sees the cards.", "差し込むカードは誰も見ません。"),
)
def pay_food_to_tuck(food: str, n: int) -> Effect:
    return PayFood(diet_of(food), TuckFromDeck(n))
