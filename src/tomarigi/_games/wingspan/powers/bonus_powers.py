"""Powers that draw, trade, score or copy bonus cards (P27, O48, O58, O59, S77, S78). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.bonus_cards import (
    KEEP_DRAWN_BONUS,
    DrawBonus,
    discard_bonus_offer,
    keep_bonus,
    look_at_bonus_cards,
    tell_bonus,
    told_bonus,
)
from tomarigi._games.wingspan.powers.caching import caching_from_supply
from tomarigi._games.wingspan.powers.counts import NO_LIMIT, Number, so_often, times_of
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    PerPayment,
    Unchosen,
    again_as_it_was,
    follow,
    owner_of,
)
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.which import THIS_BIRD
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import ANY_FOOD, diet_of
from tomarigi._games.wingspan.rules.moves import (
    COPY_BONUS,
    DISCARD_BONUS,
    SCORE_BONUS,
    SKIP,
    subject_of,
)
from tomarigi._games.wingspan.rules.notes import EVERYONE, note, noted_holder, witness
from tomarigi._games.wingspan.rules.piles import plus, without
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import BONUS_STREAM, Table
from tomarigi._games.wingspan.words.phrases import (
    LEFT_RULING,
    NEIGHBOURS,
    USED_POWER,
    about,
    choose_for,
    diet_marks,
    house_ruling,
    in_order_to,
    of_step,
    still_left,
)
from tomarigi._games.wingspan.words.terms import say


def _discard_held(table: Table, seat: i64, card: i64) -> None:
    player = table.players[seat]
    player.bonus = remove(player.bonus, i16(card))
    player.bonus_discards = append(player.bonus_discards, i16(card))
    # Whoever had seen some of these cards cannot tell which one went.
    seen = table.bonus_sightings
    table.bonus_sightings = vec[i64]([entry for entry in seen if noted_holder(entry) != seat])


def _offer_held(table: Table, step: i64, kind: i64) -> None:
    for card in owner_of(table, step).bonus:
        table.offer(kind + i64(card))


def _in_random_order(table: Table, cards: vec[i16]) -> vec[i16]:
    """Looking at hidden cards is a draw, so that no move before it can be taken back."""
    order = vec[i16]()
    while len(cards) > 0:
        index = table.chance.draw(BONUS_STREAM, cards)
        order = append(order, cards[index])
        cards = without(cards, index)
    return order


@final
class DiscardBonus(Effect):
    kind = "discard_bonus"

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        _offer_held(table, step, DISCARD_BONUS)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        _discard_held(table, seat_of(step), subject_of(move))
        tell_bonus(table, step, subject_of(move))
        again_as_it_was(table, step)
        follow(table, step, self.then)

    def text(self) -> Text:
        return in_order_to(Text("Discard 1 [bonus].", "[bonus]を1枚捨てる。"), self.then.text())

    def ask(self, seen: Table, step: i64) -> Text:
        if self.then is not NOTHING:
            return choose_for(Text("a bonus card to discard", "捨てるボーナスカード"), self.text())
        return say(
            "choose a bonus card to discard{left}.",
            "捨てるボーナスカードを選んでください{left}。",
            left=still_left(step, "枚"),
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who} discarded a bonus card.", "{who}がボーナスカードを1枚捨てました。")
        if reader == seat_of(step):
            line = Text(
                "{who} discarded the bonus card {it}.",
                "{who}がボーナスカード「{it}」を捨てました。",
            )
        return of_step(step, names, line, it=told_bonus(value))

    def worth(self) -> Worth:
        return self.then.whole_worth()


_DISCARD_SOME: Final = DiscardBonus(NOTHING)


@power()
def pay_bonus(then: Effect) -> Effect:
    return DiscardBonus(then)


class LooksAtBonus(Unchosen):
    uses_chance = True
    free = True

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw_bonus()

    def worth(self) -> Worth:
        return Worth(points=3.5)


@final
class MixBonus(LooksAtBonus):
    kind = "mix_bonus"

    def __init__(self, drawn: i64, kept: i64) -> None:
        super().__init__()
        self.drawn = drawn
        self.kept = kept

    def happen(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        spare = look_at_bonus_cards(table, step, self.drawn) - self.kept
        while len(player.bonus_offer) > 0:
            keep_bonus(player, i64(player.bonus_offer[0]))
        if spare > 0:
            table.push(_DISCARD_SOME.repeated(seat_of(step), bird_of(step), spare) | FORCED)

    def text(self) -> Text:
        return say(
            "Gain {drawn} [bonus], then discard any {spare} of all that you hold.",
            "[bonus]を{drawn}枚獲得し、持っている中から好きな{spare}枚を捨てる。",
            drawn=self.drawn,
            spare=self.drawn - self.kept,
        )


@final
class LookAtMore(Effect):
    kind = "look_at_more"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        look_at_bonus_cards(table, step, left_of(step))

    def text(self) -> Text:
        return Text("Look at 1 more [bonus].", "[bonus]をもう1枚引く。")


@final
class BuyBonus(LooksAtBonus):
    kind = "buy_bonus"

    def __init__(self) -> None:
        super().__init__()
        self.buy = PayFood(ANY_FOOD, PerPayment(LookAtMore()), NO_LIMIT)

    def happen(self, table: Table, step: i64) -> None:
        look_at_bonus_cards(table, step, 1)
        table.push(KEEP_DRAWN_BONUS.step(seat_of(step), bird_of(step)) | FORCED)
        follow(table, step, self.buy)

    def text(self) -> Text:
        return Text(
            "Look at 1 [bonus]. Pay any number of [wild] to look at that many more. Keep 1.",
            "[bonus]を1枚引く。[wild]を好きなだけ支払い、同じ枚数をさらに引く。1枚を獲得する。",
        )


@power()
def draw_bonus(n: Number, keep: int, mix_held: bool = False, buy_more: bool = False) -> Effect:
    if buy_more:
        return BuyBonus()
    return so_often(n, MixBonus(times_of(n), keep) if mix_held else DrawBonus(times_of(n), keep))


@final
class TakeDiscardedBonus(LooksAtBonus):
    kind = "take_discarded_bonus"

    def is_ready(self, table: Table, step: i64) -> bool:
        return any(len(player.bonus_discards) > 0 for player in table.players)

    def happen(self, table: Table, step: i64) -> None:
        owner_of(table, step).bonus_offer = _in_random_order(table, table.gather_bonus_discards())
        table.push(KEEP_DRAWN_BONUS.step(seat_of(step), bird_of(step)) | FORCED)

    def text(self) -> Text:
        return Text(
            "Look through the discarded [bonus] and keep 1.",
            "捨てられた[bonus]をすべて見て、1枚を獲得する。",
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return USED_POWER


@power(
    house_ruling("nobody is told which card you keep.", "どのカードを獲得したかは公開しません。")
)  # O87
def take_discarded_bonus() -> Effect:
    return TakeDiscardedBonus()


_NEW_BONUS: Final = DrawBonus(1, 1)


@final
class ScoreBonusNow(Effect):
    kind = "score_bonus_now"

    def __init__(self, diet: i64, replace: bool) -> None:
        super().__init__()
        self.diet = diet
        self.replace = replace
        self.free = not replace
        self.cache = caching_from_supply(diet, THIS_BIRD, 1)

    def offer(self, table: Table, step: i64) -> None:
        _offer_held(table, step, SCORE_BONUS)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, card = seat_of(step), subject_of(move)
        points = _points(table, step, card)
        tell_bonus(table, with_memo(step, points), card)
        if self.replace:
            _discard_held(table, seat, card)
            table.push(_NEW_BONUS.step(seat, bird_of(step)) | FORCED)
        else:
            table.bonus_sightings = plus(table.bonus_sightings, note(card, seat, EVERYONE, 0))
        if points > 0:
            table.push(self.cache.repeated(seat, bird_of(step), points))

    def text(self) -> Text:
        score = say(
            "Score 1 of your [bonus] now, by caching that many {food} here from the supply.",
            "[bonus]1枚のいまの得点と同じ数だけ、共通在庫の{food}をこの鳥に蓄える。",
            food=diet_marks(self.diet),
        )
        swap = Text("Then discard it and gain a new one.", "そのカードを捨て、新しく1枚獲得する。")
        return sentences(score, swap) if self.replace else score

    def ask(self, seen: Table, step: i64) -> Text:
        return choose_for(Text("a bonus card", "ボーナスカード"), self.text())

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if move == SKIP:
            return self.declined(seen, step)
        points = _points(seen, step, subject_of(move))
        return about(move, Text("Score {it} for {n}", "「{it}」で{n}点"), n=points)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} showed the bonus card {it}, worth {n}, for {bird}.",
            "{who}が{bird}の能力で、ボーナスカード「{it}」（{n}点）を公開しました。",
        )
        return of_step(step, names, line, it=told_bonus(value), n=memo_of(step))

    def worth(self) -> Worth:
        return Worth(points=3.0)


def _points(table: Table, step: i64, card: i64) -> i64:
    bonus = table.ruleset.bonus[card]
    return bonus.points(bonus.count(owner_of(table, step)))


@power(house_ruling("the card is shown to everyone.", "選んだカードは全員に公開します。"))
def score_bonus_now(food: str, replace: bool = False) -> Effect:
    return ScoreBonusNow(diet_of(food), replace)


@final
class CopyBonus(Unchosen):
    """Against the Automa, two cards are drawn to stand for its own (S41)."""

    kind = "copy_bonus"
    uses_chance = True
    free = True

    def __init__(self, side: str) -> None:
        super().__init__()
        self.side = side

    def is_ready(self, table: Table, step: i64) -> bool:
        side = table.neighbour(seat_of(step), self.side == "left")
        if side == table.seats:
            return table.can_draw_bonus()
        return side != NOBODY and len(table.players[side].bonus) > 0

    def happen(self, table: Table, step: i64) -> None:
        seat = seat_of(step)
        side = table.neighbour(seat, self.side == "left")
        if side == table.seats:
            look_at_bonus_cards(table, step, 2)
        else:
            for card in _in_random_order(table, table.players[side].bonus[:]):
                table.bonus_sightings = plus(
                    table.bonus_sightings, note(i64(card), side, witness(seat), 0)
                )
        table.push(with_memo(_PICK_COPY.step(seat, bird_of(step)), side) | FORCED)

    def text(self) -> Text:
        return say(
            "Copy 1 [bonus] of {who}, and score it on your own mat.",
            "{who}の[bonus]を1枚選び、自分のものとしても得点する。",
            who=NEIGHBOURS[self.side],
        )

    def worth(self) -> Worth:
        return Worth(points=3.0)


@final
class PickCopy(Effect):
    """The memo is the side whose cards they are."""

    kind = "pick_copy"

    def offer(self, table: Table, step: i64) -> None:
        drawn = owner_of(table, step).bonus_offer
        cards = drawn if memo_of(step) == table.seats else table.players[memo_of(step)].bonus
        for card in sorted([int(card) for card in cards]):
            table.offer(COPY_BONUS + card)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        player.bonus_copies = append(player.bonus_copies, i16(subject_of(move)))
        discard_bonus_offer(player)
        tell_bonus(table, step, subject_of(move))

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "choose the bonus card to score as your own.",
            "自分のものとしても得点するボーナスカードを選んでください。",
        )

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        points = _points(seen, step, subject_of(move))
        return about(move, Text("Copy {it} for {n}", "「{it}」で{n}点"), n=points)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} copied a bonus card with {bird}.",
            "{who}が{bird}の能力で、ボーナスカードを1枚まねました。",
        )
        if reader == seat_of(step):
            line = Text(
                "{who} copied {it} with {bird}.", "{who}が{bird}の能力で、「{it}」をまねました。"
            )
        return of_step(step, names, line, it=told_bonus(value))


_PICK_COPY: Final = PickCopy()


@power(
    Text("The neighbour still scores the card too.", "相手もそのカードで得点します。"), LEFT_RULING
)
def copy_bonus(side: str) -> Effect:
    return CopyBonus(side)
