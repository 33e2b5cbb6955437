"""Drawing and discarding birds (W37, P11, P24-P26). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import remove
from mypy_extensions import i16, i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    again,
    again_as_it_was,
    follow,
    offer_skip_if_secret,
    owner_of,
    tell,
)
from tomarigi._games.wingspan.powers.goods import spend_card, who_sees_hand
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import (
    DISCARD,
    DRAW_DECK,
    DRAW_TRAY,
    PAY,
    SKIP,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.notes import EVERYONE
from tomarigi._games.wingspan.rules.steps import left_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.phrases import (
    NOT_IN_HAND,
    NOTHING_TO_PLAY,
    about,
    card_as_seen,
    in_order_to,
    of_step,
    still_left,
    you_may,
)
from tomarigi._games.wingspan.words.terms import say

TRAY_OR_DECK: Final = Text(  # P11
    "Each card may come from the tray or the deck. The tray refills when the turn ends.",
    "1枚ごとにカードトレイか鳥の山を選べます。カードトレイの補充は手番の終わりです。",
)


def offer_draws(table: Table) -> None:
    for card in table.tray:
        table.offer_if(DRAW_TRAY + i64(card), i64(i64(card) != NO_CARD))
    if table.can_draw():
        table.offer(DRAW_DECK)


def why_no_draw(seen: Table, move: i64) -> Text | None:
    if move == DRAW_DECK and not seen.can_draw():
        return Text("The deck and the discard pile are empty.", "鳥の山も捨て札も残っていません。")
    if kind_of(move) == DRAW_TRAY and i16(subject_of(move)) not in seen.tray:
        return about(move, Text("{it} is not in the tray.", "{it}はカードトレイにありません。"))
    return None


def offer_hand(table: Table, step: i64, kind: i64) -> None:
    for card in owner_of(table, step).hand:
        table.offer(kind + i64(card))


def _take_from_tray(table: Table, step: i64, move: i64) -> None:
    table.take_from_tray(subject_of(move))
    table.give(seat_of(step), subject_of(move), EVERYONE)


@final
class DealCard(Effect):
    kind = "deal_card"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        card = table.draw()
        if card == NO_CARD:
            return
        table.give(seat_of(step), card, 0)
        tell(table, step, events.pair(card, who_sees_hand(table, seat_of(step))))

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who} drew {card} from the deck.", "{who}が鳥の山から{card}を獲得しました。")
        return of_step(step, names, line, card=card_as_seen(value, reader))

    def worth(self) -> Worth:
        return Worth(cards=1.0)


DEAL_CARD: Final = DealCard()


@final
class DrawCards(Effect):
    kind = "draw_cards"

    def __init__(self, times: i64, deck_only: bool = False, discard_later: bool = False) -> None:
        super().__init__(times)
        self.deck_only = deck_only
        self.discard_later = discard_later
        self.free = not discard_later

    def offer(self, table: Table, step: i64) -> None:
        if not self.deck_only:
            offer_draws(table)
        elif table.can_draw():
            table.offer(DRAW_DECK)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if self._runs_up_debt(step):
            table.discards_owed += 1
        again(table, step)
        if move == DRAW_DECK:
            follow(table, step, DEAL_CARD)
        else:
            _take_from_tray(table, step, move)

    def allows_reset(self, step: i64) -> bool:
        return not self.deck_only

    def goods(self) -> list[str]:
        return ["card"] * self.times

    def _runs_up_debt(self, step: i64) -> bool:
        return self.discard_later and left_of(step) == self.times

    def text(self) -> Text:
        draw = say(
            "Draw {n} [card]{pile}.",
            "{pile}[card]を{n}枚獲得する。",
            n=self.times,
            pile=Text(" from the deck", "鳥の山から") if self.deck_only else "",
        )
        debt = Text("When your turn ends, discard 1.", "手番の終わりに手札を1枚捨てる。")
        return sentences(draw, debt) if self.discard_later else draw

    def ask(self, seen: Table, step: i64) -> Text:
        left = still_left(step, "枚")
        if self.deck_only:
            return say(
                "draw a card from the deck{left}.",
                "鳥の山から鳥カードを1枚獲得できます{left}。",
                left=left,
            )
        ask = say(
            "draw a card from the tray or the deck{left}.",
            "カードトレイか鳥の山から、鳥カードを獲得してください{left}。",
            left=left,
        )
        debt = Text(
            "If you do, you discard one when your turn ends.",
            "獲得すると、手番の終わりに手札を1枚捨てます。",
        )
        return sentences(ask, debt) if self._runs_up_debt(step) else ask

    def enough(self) -> Text:
        return Text("Draw no more cards", "これ以上引かない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if self.deck_only and kind_of(move) == DRAW_TRAY:
            return Text(
                "This power draws only from the deck.", "この能力で引けるのは鳥の山からだけです。"
            )
        return why_no_draw(seen, move)

    def worth(self) -> Worth:
        return Worth(cards=1.0 - 0.6 / float(self.times) if self.discard_later else 1.0)

    def is_gain(self, step: i64) -> bool:
        return not self._runs_up_debt(step)


@power()
def draw_cards(n: Number, pile: str = "any") -> Effect:
    return so_often(n, DrawCards(times_of(n), deck_only=pile == "deck"))


@power(
    Text(  # P25
        "Any card in your hand may be discarded. With an empty hand you owe nothing.",
        "捨てるのは手札のどのカードでもかまいません。手札がなければ捨てずに済みます。",
    ),
)
def draw_then_discard(n: int) -> Effect:
    return DrawCards(n, discard_later=True)


@final
class TakeTray(Effect):
    """The memo is the first slot not yet asked about."""

    kind = "take_tray"
    free = True
    piecemeal = True

    def next_slot(self, table: Table, step: i64) -> i64:
        slot = memo_of(step)
        while slot < TRAY_SLOTS and table.tray[slot] == NO_CARD:
            slot += 1
        return slot

    def offer(self, table: Table, step: i64) -> None:
        slot = self.next_slot(table, step)
        if slot < TRAY_SLOTS:
            table.offer(DRAW_TRAY + i64(table.tray[slot]))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.push(with_memo(step, self.next_slot(table, step) + 1))
        _take_from_tray(table, step, move)

    def allows_reset(self, step: i64) -> bool:
        return memo_of(step) == 0

    def skip(self, table: Table, step: i64) -> None:
        table.push(with_memo(step, self.next_slot(table, step) + 1))

    def text(self) -> Text:
        return Text("Take every [card] in the tray.", "カードトレイの[card]をすべて獲得する。")

    def ask(self, seen: Table, step: i64) -> Text:
        line = Text(
            "you may take every card in the tray. Next is {it}.",
            "カードトレイの鳥カードをすべて獲得できます。次は{it}です。",
        )
        return about(seen.offered()[0], line)

    def declined(self, seen: Table, step: i64) -> Text:
        return about(seen.offered()[0], Text("Leave {it} in the tray", "{it}は取らない"))

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return None if move == DRAW_DECK else why_no_draw(seen, move)

    def worth(self) -> Worth:
        return Worth(cards=2.0)


@power(  # P26
    Text(
        "The tray stays empty until the turn ends.", "カードトレイは手番の終わりまで補充しません。"
    )
)
def take_tray() -> Effect:
    return TakeTray()


class Discard(Effect):
    kind = "discard"

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        if not self.then.picky:
            offer_hand(table, step, DISCARD)
            return
        player, before = owner_of(table, step), table.move_count
        hand = player.hand
        for card in hand:
            player.hand = remove(hand[:], card)
            if self.then.can_follow(table, step):
                table.offer(DISCARD + i64(card))
        player.hand = hand
        if len(hand) > 1:
            offer_skip_if_secret(table, step, self.then, before)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        spend_card(table, seat_of(step), subject_of(move))
        again_as_it_was(table, step)
        follow(table, step, self.then)

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        held = i16(subject_of(move)) in owner_of(seen, step).hand
        return about(move, NOT_IN_HAND) if kind_of(move) == DISCARD and not held else None

    def why(self, step: i64, move: i64) -> Text:
        return super().why(step, PAY)

    def goods(self) -> list[str]:
        return ["-card", *self.then.goods()]

    def text(self) -> Text:
        return in_order_to(Text("Discard 1 [card].", "手札の[card]を1枚捨てる。"), self.then.text())

    def ask(self, seen: Table, step: i64) -> Text:
        return NOTHING_TO_PLAY if seen.offered() == [SKIP] else you_may(self.text())

    def worth(self) -> Worth:
        if self.then is NOTHING:
            return Worth()
        return Worth(cards=-0.5).plus(self.then.whole_worth()).scaled(0.6)


@power()
def pay_card(then: Effect) -> Effect:
    return Discard(then)
