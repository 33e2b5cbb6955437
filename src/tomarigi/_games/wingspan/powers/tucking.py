"""Tucking cards behind birds (P14, P28, P29). Compiled."""

from collections.abc import Sequence
from typing import Any, Final, final

from mypy_extensions import i16, i64

from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of, up_to_text
from tomarigi._games.wingspan.powers.drawing import DEAL_CARD, offer_hand
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    Payment,
    Unchosen,
    again,
    follow,
    owner_of,
    tell,
)
from tomarigi._games.wingspan.powers.goods import take_to_tuck, tuck_card
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.which import THIS_BIRD, Which
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import diet_of
from tomarigi._games.wingspan.rules.moves import TUCK, TUCK_UNDER, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import SLOTS
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    is_forced,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.phrases import (
    NOT_IN_HAND,
    about,
    card_as_seen,
    choose_for,
    house_ruling,
    of_step,
    still_left,
    you_may,
)
from tomarigi._games.wingspan.words.terms import bird_name, say

TUCKED_RULING: Final = Text("Each tucked card scores 1 point.", "差し込んだカードは1枚1点です。")
TUCKED_FROM_HAND: Final = Text(
    "{who} tucked {card} behind {bird}.", "{who}が手札の{card}を{bird}に差し込みました。"
)
_NO_MORE: Final = Text("Tuck no more cards", "これ以上差し込まない")


# After the count of a payment, the memo has the slot chosen, plus 1, and the slots that had a card.
_CHOSEN: Final[i64] = 8
_USED: Final[i64] = 12


@final
class TuckFromHand(Payment):
    """Where there is a choice of birds, that comes before the card."""

    kind = "tuck_from_hand"

    def __init__(
        self, then: Effect, times: i64 = 1, which: Which = THIS_BIRD, one_each: bool = False
    ) -> None:
        super().__init__(then, times)
        self.which = which
        self.one_each = one_each

    def target(self, table: Table, step: i64) -> i64:
        """The bird that gets the card; NO_CARD until it is chosen."""
        if self.which.only_self:
            return bird_of(step)
        chosen = (memo_of(step) >> _CHOSEN) & 15
        return NO_CARD if chosen == 0 else owner_of(table, step).bird_at(chosen - 1)

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        if self.target(table, step) != NO_CARD:
            offer_hand(table, step, TUCK)
        elif len(player.hand) > 0:
            slots = self.which.slots(player, bird_of(step)) & ~(memo_of(step) >> _USED)
            for slot in range(SLOTS):
                if (slots >> slot) & 1 != 0:
                    table.offer(TUCK_UNDER + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        memo = memo_of(step)
        if kind_of(move) == TUCK_UNDER:
            slot = owner_of(table, step).slot_of(subject_of(move))
            memo |= (slot + 1) << _CHOSEN | i64(self.one_each) << (_USED + slot)
            table.push(with_memo(step, memo) | FORCED)
            return
        card, bird = subject_of(move), self.target(table, step)
        witnesses = take_to_tuck(table, seat_of(step), card)
        tuck_card(table, step, bird, card, witnesses)
        tell(table, self.step(seat_of(step), bird), events.pair(card, witnesses))
        self.paid_one(table, with_memo(step, memo & ~(15 << _CHOSEN)))

    def goods(self) -> list[str]:
        return ["-card", "point"]

    def text(self) -> Text:
        if self.one_each:
            return self.text_with(
                say(
                    "Tuck 1 [card] from your hand behind each of up to {n} {birds}.",
                    "{birds}{n}羽までに、手札の[card]を1枚ずつ差し込む。",
                    n=self.times,
                    birds=self.which.noun(True),
                )
            )
        where = Text(" here" if self.then is NOTHING or self.times > 1 else "", "")
        if not self.which.only_self:
            where = say(" behind {it}", "{it}に", it=self.which.one())
        cards = up_to_text(self.times, same("[card]"), "枚")
        line = Text("Tuck {cards} from your hand{where}.", "{where}手札の{cards}差し込む。")
        return self.text_with(say(line.en, line.ja, cards=cards, where=where))

    def ask(self, seen: Table, step: i64) -> Text:
        bird, left = self.target(seen, step), still_left(step, "枚")
        if bird == NO_CARD:
            return say(
                "choose a bird to tuck a card from your hand behind{left}.",
                "手札を差し込む鳥を選んでください{left}。",
                left=left,
            )
        if not is_forced(step) and memo_of(step) == 0:
            if left_of(step) == 1:
                return you_may(self.text())
            return choose_for(Text("a card to tuck", "差し込む手札"), self.text())
        return say(
            "choose a card from your hand to tuck behind {it}{left}.",
            "{it}に差し込む手札を選んでください{left}。",
            it=Text("this bird", "この鳥") if self.which.only_self else bird_name(bird),
            left=left if self.which.only_self else "",
        )

    def enough(self) -> Text:
        return _NO_MORE

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) == TUCK_UNDER:
            return self.which.refusal(owner_of(seen, step), bird_of(step), move)
        held = i16(subject_of(move)) in owner_of(seen, step).hand
        return about(move, NOT_IN_HAND) if kind_of(move) == TUCK and not held else None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return of_step(step, names, TUCKED_FROM_HAND, card=card_as_seen(value, reader))

    def worth(self) -> Worth:
        once = Worth(points=1.0, cards=-0.5).plus(self.then.whole_worth()).scaled(0.8)
        return once.scaled(min(1.0, 1.6 / float(self.times)))


@power(
    TUCKED_RULING,
    house_ruling("rivals do not see the card.", "差し込むカードはほかの人に見せません。"),
)
def tuck_from_hand(
    then: Effect = NOTHING, up_to: Number = 1, on: str = "self", **which: Any
) -> Effect:
    return so_often(up_to, TuckFromHand(then, times_of(up_to), Which(on, **which), on == "each"))


@final
class DrawThenTuck(Unchosen):
    kind = "draw_then_tuck"
    free = True

    def __init__(self, cards: i64) -> None:
        super().__init__()
        self.cards = cards
        self.tuck = TuckFromHand(NOTHING)

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        for _card in range(self.cards):
            table.push(self.tuck.step(seat_of(step), bird_of(step)) | FORCED)
        for _card in range(self.cards):
            follow(table, step, DEAL_CARD)

    def text(self) -> Text:
        return say(
            "Draw {n} [card] from the deck. Then you must tuck any {n} [card] from your hand here.",
            "鳥の山から[card]を{n}枚獲得する。その後、手札を必ず{n}枚差し込む。",
            n=self.cards,
        )

    def worth(self) -> Worth:
        return Worth(points=float(self.cards), cards=0.3)


@power(TUCKED_RULING)
def draw_then_tuck(n: int) -> Effect:
    return DrawThenTuck(n)


@final
class TuckFromDeck(Unchosen):
    kind = "tuck_from_deck"
    uses_chance = True
    free = True

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        tuck_card(table, step, bird_of(step), table.draw(), 0)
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


@final
class TuckUnderEach(Unchosen):
    kind = "tuck_under_each"
    uses_chance = True
    free = True

    def __init__(self, which: Which) -> None:
        super().__init__()
        self.which = which
        self.one = TuckFromDeck(1)

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw() and self.which.slots(owner_of(table, step), bird_of(step)) != 0

    def happen(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        slots = self.which.slots(player, bird_of(step))
        for slot in range(SLOTS):
            if (slots >> slot) & 1 != 0 and table.can_draw():
                tuck_card(table, step, player.bird_at(slot), table.draw(), 0)
                tell(table, self.one.step(seat_of(step), player.bird_at(slot)), 0)

    def text(self) -> Text:
        return say(
            "Tuck 1 [card] from the deck behind {birds}.",
            "{birds}すべてに、鳥の山から[card]を1枚ずつ差し込む。",
            birds=self.which.each(),
        )

    def worth(self) -> Worth:
        return Worth(points=3.0)


_UNSEEN: Final = house_ruling("nobody sees the cards.", "差し込むカードは誰も見ません。")


@power(TUCKED_RULING, _UNSEEN)
def tuck_from_deck(n: Number = 1, on: str = "self", **which: Any) -> Effect:
    if on == "each":
        return TuckUnderEach(Which(**which))
    return so_often(n, TuckFromDeck(times_of(n)))


@power(
    TUCKED_RULING,
    Text(  # P15
        "Two other foods cannot stand in for this one.",
        "この支払いは、ほかの餌2個では代用できません。",
    ),
    _UNSEEN,
)
def pay_food_to_tuck(food: str, n: int) -> Effect:
    return PayFood(diet_of(food), TuckFromDeck(n))
