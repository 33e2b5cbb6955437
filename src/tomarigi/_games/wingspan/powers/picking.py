"""Powers that draw cards apart from the hand, to pick among (E43, O52, S72, S73). Compiled."""

from collections.abc import Sequence
from typing import Any, Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.counts import Number, so_often, times_of
from tomarigi._games.wingspan.powers.drawing import offer_draws, why_no_draw
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    Unchosen,
    again_as_it_was,
    follow,
    owner_of,
    tell,
)
from tomarigi._games.wingspan.powers.giving import GiveCard
from tomarigi._games.wingspan.powers.goods import close_pack, tuck_card, who_sees_hand
from tomarigi._games.wingspan.powers.packs import DISCARD_PACK
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.which import ANY_CARD, Wanted
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import (
    DRAW_DECK,
    KEEP_BIRD,
    SKIP,
    TUCK,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.notes import EVERYONE, witness
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.supply import BIRD_STREAM
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.phrases import (
    about,
    and_then,
    capital,
    card_as_seen,
    of_step,
    still_left,
)
from tomarigi._games.wingspan.words.terms import say

# Where a picked card may go.
TO_HAND: Final[i64] = 1
TO_TUCK: Final[i64] = 2


def _add_to_pack(table: Table, card: i64, face_up: bool) -> None:
    table.pack = append(table.pack, i16(card))
    if face_up:
        table.face_up = plus(table.face_up, card)


@final
class DealToLook(Effect):
    """One of the deck's cards, or a random one of the discards, which everyone can tell."""

    kind = "deal_to_look"
    uses_chance = True

    def __init__(self, from_discards: bool, face_up: bool) -> None:
        super().__init__()
        self.from_discards = from_discards
        self.face_up = face_up

    def run(self, table: Table, step: i64) -> None:
        card: i64 = NO_CARD
        if not self.from_discards:
            card = table.draw()
        elif len(table.discard) > 0:
            card = i64(table.discard[table.chance.draw(BIRD_STREAM, table.discard)])
            table.discard = remove(table.discard, i16(card))
        if card != NO_CARD:
            _add_to_pack(table, card, self.face_up)
            tell(
                table, step, events.pair(card, EVERYONE if self.face_up else witness(seat_of(step)))
            )
            again_as_it_was(table, step)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who} looked at {card} from {pile}.", "{who}が{pile}から{card}を引きました。")
        pile = Text("the discards", "捨て札") if self.from_discards else Text("the deck", "鳥の山")
        return of_step(step, names, line, card=card_as_seen(value, reader), pile=pile)


_FROM_DECK: Final = DealToLook(False, False)
_FROM_DECK_FACE_UP: Final = DealToLook(False, True)
_FROM_DISCARDS: Final = DealToLook(True, True)


@final
class DrawToLook(Effect):
    kind = "draw_to_look"
    free = True

    def __init__(self, may_stop: bool) -> None:
        super().__init__()
        self.may_stop = may_stop

    def offer(self, table: Table, step: i64) -> None:
        offer_draws(table)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        again_as_it_was(table, step & ~FORCED if self.may_stop else step)
        if move == DRAW_DECK:
            follow(table, step, _FROM_DECK)
        else:
            table.take_from_tray(subject_of(move))
            _add_to_pack(table, subject_of(move), True)

    def allows_reset(self, step: i64) -> bool:
        return True

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "draw a card to choose from, from the tray or the deck{left}.",
            "候補にする鳥カードを、カードトレイか鳥の山から引いてください{left}。",
            left=still_left(step, "枚"),
        )

    def enough(self) -> Text:
        return Text("Draw no more cards", "これ以上引かない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return why_no_draw(seen, move)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if move == DRAW_DECK:
            return None
        return Text(
            "{who} took {it} from the tray to choose from.",
            "{who}が候補として、カードトレイから{it}を引きました。",
        )


@final
class Pick(Effect):
    """`alone` says that the rest are discarded face up, so a card seen to be drawn stays known."""

    kind = "pick"
    free = True

    def __init__(self, to: i64, wanted: Wanted, alone: bool, times: i64 = 1) -> None:
        super().__init__(times)
        self.to = to
        self.wanted = wanted
        self.alone = alone
        self.compulsory = wanted.is_any

    def offer(self, table: Table, step: i64) -> None:
        for card in table.pack:
            if self.wanted.fits(i64(card)):
                if self.to & TO_HAND != 0:
                    table.offer(KEEP_BIRD + i64(card))
                if self.to & TO_TUCK != 0:
                    table.offer(TUCK + i64(card))
        if not self.compulsory and len(table.pack) > 0:
            table.offer(SKIP)  # even alone: whether there is a decision must not tell of the cards

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, card = seat_of(step), subject_of(move)
        known = self.alone and card in table.face_up
        if not self.alone:
            table.face_up = vec[i64]([it for it in table.face_up if i16(it) not in table.pack])
        table.pack = remove(table.pack, i16(card))
        witnesses = EVERYONE if known else who_sees_hand(table, seat)
        if kind_of(move) == TUCK:
            owner_of(table, step).hand_tucks += i64(witnesses != EVERYONE)
            tuck_card(table, step, bird_of(step), card, witnesses)
        else:
            table.give(seat, card, EVERYONE if known else i64(0))
        tell(table, with_memo(step, i64(kind_of(move) == TUCK)), events.pair(card, witnesses))
        again_as_it_was(table, step)

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.offered() == [SKIP]:
            return Text(
                "no card drawn fits this power.", "引いたカードに、条件に合うものはありません。"
            )
        return say(
            "choose a card to {do}{left}.",
            "{do}カードを選んでください{left}。",
            do=_FATES[self.to],
            left=still_left(step, "枚"),
        )

    def enough(self) -> Text:
        return Text("Discard what was drawn", "引いたカードを捨てる")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != KEEP_BIRD and kind_of(move) != TUCK:
            return None
        if i16(subject_of(move)) not in seen.pack:
            return about(
                move,
                Text("{it} is not among the cards drawn.", "{it}は引いたカードの中にありません。"),
            )
        return None if self.wanted.fits(subject_of(move)) else self.wanted.refusal(move)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} kept {card} from those drawn.", "{who}が、引いた中から{card}を獲得しました。"
        )
        if memo_of(step) == 1:
            line = Text(
                "{who} tucked {card} from those drawn behind {bird}.",
                "{who}が、引いた中から{card}を{bird}に差し込みました。",
            )
        return of_step(step, names, line, card=card_as_seen(value, reader))

    def worth(self) -> Worth:
        worth = Worth(cards=1.0) if self.to == TO_HAND else Worth(points=1.0)
        return worth if self.wanted.is_any else worth.scaled(0.6)


_FATES: Final[dict[int, Text]] = {
    TO_HAND: Text("keep", "手札に加える"),
    TO_TUCK: Text("tuck", "差し込む"),
    TO_HAND | TO_TUCK: Text("keep or tuck", "手札に加えるか差し込む"),
}
_KEEP_ONE: Final = Pick(TO_HAND, ANY_CARD, True)
_KEEP_REST: Final = Pick(TO_HAND, ANY_CARD, False)
_GIVE_ONE: Final = GiveCard(True, NOTHING)


@final
class SetAside(Effect):
    kind = "set_aside"

    def run(self, table: Table, step: i64) -> None:
        if len(table.pack) > 0:
            pick = TAKE_UP.repeated(seat_of(step), bird_of(step), len(table.pack))
            table.put_off = plus(table.put_off, pick)
        for card in table.pack:
            table.aside = append(table.aside, card)
        close_pack(table)

    def worth(self) -> Worth:
        return Worth(cards=1.0)


@final
class TakeUp(Effect):
    """The first cards set aside become the pack again. There are as many as its `times`."""

    kind = "take_up"

    def run(self, table: Table, step: i64) -> None:
        table.pack = table.aside[: left_of(step)]
        table.aside = table.aside[left_of(step) :]
        follow(table, step, DISCARD_PACK)
        follow(table, step, _KEEP_ONE)


SET_ASIDE: Final = SetAside()
TAKE_UP: Final = TakeUp()


@final
class Sift(Unchosen):
    """Draw its `times` cards, deal with them by `picks`, and discard the rest."""

    kind = "sift"
    free = True

    def __init__(self, draw: Effect, times: i64, picks: list[Effect], outcome: Text) -> None:
        super().__init__(times)
        self.draw = draw
        self.picks = picks
        self.outcome = outcome

    def is_ready(self, table: Table, step: i64) -> bool:
        if self.draw is _FROM_DISCARDS:
            return len(table.discard) > 0
        return table.can_draw() or self.draw.is_possible(table, seat_of(step), bird_of(step))

    def happen(self, table: Table, step: i64) -> None:
        seat, bird = seat_of(step), bird_of(step)
        follow(table, step, DISCARD_PACK)
        for pick in self.picks[::-1]:
            table.push(pick.part(seat, bird) | (FORCED if pick is _GIVE_ONE else i64(0)))
        table.push(self.draw.repeated(seat, bird, left_of(step)) | FORCED)

    def goods(self) -> list[str]:
        return ["card"]

    def text(self) -> Text:
        return self._text(same(""))

    def text_per(self, thing: Text) -> Text:
        return self._text(say(" for every {it}", "{it}につき、", it=thing))

    def _text(self, often: Text) -> Text:
        pile = Text(" from the deck", "鳥の山から")
        if self.draw is _FROM_DISCARDS:
            pile = Text(" at random from the discards", "捨て札から無作為に")
        look = say(
            "{verb} {n} [card]{pile}{often}.",
            "{often}{pile}[card]を{n}枚{verb}。",
            verb=Text("Reveal", "めくる")
            if self.draw is _FROM_DECK_FACE_UP
            else Text("Look at", "引く"),
            n=self.times,
            pile="" if isinstance(self.draw, DrawToLook) else pile,
            often=often,
        )
        if self.draw is _FROM_DECK_FACE_UP:
            return and_then(look, self.outcome)
        return sentences(look, self.outcome)

    def worth(self) -> Worth:
        worth = Worth(cards=0.1 * float(self.times))
        for pick in self.picks:
            worth = worth.plus(pick.whole_worth())
        return worth.scaled(1.0 / float(self.times))


_DRAW_SOME: Final = DrawToLook(True)
_DRAW_ALL: Final = DrawToLook(False)
_RESTS: Final = {
    "discard": Text("discard the rest", "残りは捨てる"),
    "hand": Text("keep the other", "残りは手札に加える"),
    "rival": Text("give the other to a rival", "残りはほかの1人に渡す"),
}


@power()
def draw_and_pick(
    pile: str, n: Number, to: str, rest: str, delayed: bool = False, **wanted: Any
) -> Effect:
    fate = sum([{"hand": TO_HAND, "tuck": TO_TUCK}[place] for place in to.split("|")])
    pick = Pick(fate, Wanted(**wanted), rest == "discard")
    picks: list[Effect] = [SET_ASIDE if delayed else pick]
    if rest != "discard":
        picks.append(_KEEP_REST if rest == "hand" else _GIVE_ONE)
    draw = {"any": _DRAW_SOME, "discards": _FROM_DISCARDS}.get(pile, _FROM_DECK)
    line = Text("{do} 1{quality}, and {rest}.", "{quality}1枚を{do}。{rest}。")
    if n == 1:
        draw = _FROM_DECK_FACE_UP
        line = Text("{do} it if it is a bird{quality}.", "{quality}鳥なら{do}。")
    elif delayed:
        line = Text("When your turn ends, keep 1 and {rest}.", "手番の終わりに1枚を{do}。{rest}。")
    do, quality = capital(_FATES[fate]), pick.wanted.quality()
    outcome = say(line.en, line.ja, do=do, quality=quality, rest=_RESTS[rest])
    return so_often(n, Sift(draw, times_of(n), picks, outcome))


@power(
    Text("Once you begin, no part may be skipped.", "始めたら、途中を省くことはできません。")
)  # S73
def draw_and_split(pile: str, n: int, hand: int, tuck: int, give: int = 0) -> Effect:
    picks: list[Effect] = [Pick(TO_TUCK, ANY_CARD, False, tuck), *[_GIVE_ONE] * give]
    picks.append(Pick(TO_HAND, ANY_CARD, False, hand))
    outcome = say(
        "Tuck {tuck} here{give} and keep {hand}.{rest}",
        "{tuck}枚を差し込み、{give}{hand}枚を手札に加える。{rest}",
        tuck=tuck,
        give=Text(f", give {give} to a rival", f"{give}枚をほかの1人に渡し、") if give else "",
        hand=hand,
        rest=Text(" Discard the rest.", "残りは捨てる。") if hand + tuck + give < n else "",
    )
    return Sift(_DRAW_ALL if pile == "any" else _FROM_DECK, n, picks, outcome)
