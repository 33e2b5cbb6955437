"""Food, cards and birds that go to a rival (O39, O42, S69, S86). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.state import NOBODY
from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    Effect,
    again_as_it_was,
    follow,
    owner_of,
    row_of,
    tell,
)
from tomarigi._games.wingspan.powers.goods import (
    DISCARD_TUCKED,
    cancel_activation,
    gain_food,
    hand_over,
    who_sees_hand,
)
from tomarigi._games.wingspan.powers.hoard import let_automa_have
from tomarigi._games.wingspan.powers.imitating import is_rightmost, offer_open_rows
from tomarigi._games.wingspan.powers.pink import seat_bird
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import GainFromSupply
from tomarigi._games.wingspan.powers.waiting import can_wait, share
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import FOOD_IDS, FOODS, amount, token
from tomarigi._games.wingspan.rules.moves import CHOOSE, GIVE, MOVE, USE, kind_of, subject_of
from tomarigi._games.wingspan.rules.notes import (
    EVERYONE,
    note,
    noted_card,
    noted_holder,
    noted_place,
    noted_witnesses,
    witness,
)
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.player import COLUMNS
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    for_seat,
    is_forced,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, HABITATS, NO_HABITAT
from tomarigi._games.wingspan.words.phrases import (
    LEFT_RULING,
    NEIGHBOURS,
    about,
    card_as_seen,
    choose_for,
    house_ruling,
    if_you_do,
    of_step,
    still_left,
)
from tomarigi._games.wingspan.words.terms import (
    counted,
    habitat_name,
    object_name,
    plain,
    player_name,
    say,
)

GIFTS: Final = vec[Effect](  # by food
    [
        can_wait(GainFromSupply(1 << food, 1), f"gain_from_supply(food={FOOD_IDS[food]}, n=1)")
        for food in range(FOODS)
    ]
)


def offer_rivals(table: Table, step: i64) -> None:
    """The Automa may be named like any rival (O76)."""
    for side in range(table.sides()):
        if side != seat_of(step):
            table.offer(CHOOSE + side)


@final
class GiveFood(Effect):
    kind = "give_food"

    def __init__(self, food: i64, then: Effect) -> None:
        super().__init__()
        self.food = food
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        if amount(owner_of(table, step).food, self.food) > 0:
            offer_rivals(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        side = subject_of(move)
        owner_of(table, step).food -= token(self.food)
        again_as_it_was(table, step)
        follow(table, step, self.then)
        if side == table.seats or table.is_yet_to_play(side):
            share(table, step, side, GIFTS[self.food])
        else:
            gain_food(table, for_seat(step, side), self.food)

    def text(self) -> Text:
        give = say(
            "Give a rival 1 [{food}].", "[{food}]を1個ほかの人に渡す。", food=FOOD_IDS[self.food]
        )
        return self.then.text_after(give)

    def ask(self, seen: Table, step: i64) -> Text:
        if not is_forced(step):
            return choose_for(Text("a rival", "渡す相手"), self.text())
        return say(
            "choose the rival who gets {food}{left}.",
            "{food}を渡す相手を選んでください{left}。",
            food=counted(1, FOOD_IDS[self.food]),
            left=still_left(step, "個"),
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        food = counted(1, FOOD_IDS[self.food])
        return Text(
            f"{{who}} used {{bird}} to give {food.en} to {{it}}.",
            f"{{who}}が{{bird}}の能力で、{food.ja}を{{it}}に渡しました。",
        )

    def worth(self) -> Worth:
        return Worth(food=-0.9).plus(self.then.whole_worth()).scaled(0.5)


@power()
def give_food(food: str, then: Effect) -> Effect:
    return GiveFood(FOOD_IDS.index(food), then)


@final
class ShareHalf(Effect):
    """Of the food just taken."""

    shared = True

    def __init__(self, food: i64) -> None:
        super().__init__()
        self.give = GiveFood(food, NOTHING)

    def after_payment(self, table: Table, step: i64, paid: i64) -> None:
        if paid > 1:
            table.push(self.give.repeated(seat_of(step), bird_of(step), paid // 2) | FORCED)

    def text(self) -> Text:
        return Text(
            "Keep half, rounded up, and share the rest among your rivals.",
            "半分（端数切り上げ）を残し、残りはほかの人に好きなように配る。",
        )


@final
class GiveCard(Effect):
    """From the hand or the pack. The memo is the side that gets it, plus 1, once that is chosen."""

    kind = "give_card"

    def __init__(self, from_pack: bool, then: Effect) -> None:
        super().__init__()
        self.from_pack = from_pack
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        cards = table.pack if self.from_pack else owner_of(table, step).hand
        if memo_of(step) > 0:
            for card in cards:
                table.offer(GIVE + i64(card))
        elif len(cards) > 0:
            offer_rivals(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if kind_of(move) == CHOOSE:
            table.push(with_memo(step, subject_of(move) + 1) | FORCED)
            return
        seat, side, card = seat_of(step), memo_of(step) - 1, subject_of(move)
        witnesses = who_sees_hand(table, seat) | witness(side)
        if self.from_pack:
            table.pack = remove(table.pack, i16(card))
        else:
            table.show_from_hand(seat, card)
        if side == table.seats:
            witnesses = EVERYONE
        tell(table, step, events.pair(card, witnesses))
        follow(table, step, self.then)
        if side == table.seats:
            table.discard_bird(card)
            let_automa_have(table, step, ["card"])
            return
        if not self.from_pack:
            _lose_track(table, seat, witness(seat) if table.is_yet_to_play(side) else witnesses)
        hand_over(table, side, card, witnesses)

    def text(self) -> Text:
        give = Text("Give a rival 1 [card] from your hand.", "手札の[card]を1枚ほかの人に渡す。")
        return self.then.text_after(give)

    def ask(self, seen: Table, step: i64) -> Text:
        if memo_of(step) > 0:
            return Text("choose the card to give.", "渡すカードを選んでください。")
        if is_forced(step):
            return Text("choose the rival who gets a card.", "カードを渡す相手を選んでください。")
        return choose_for(Text("a rival", "渡す相手"), self.text())

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} used {bird} to give {card} to {it}.",
            "{who}が{bird}の能力で、{card}を{it}に渡しました。",
        )
        rival = object_name(memo_of(step) - 1, names)
        return of_step(step, names, line, card=card_as_seen(value, reader), it=rival)

    def worth(self) -> Worth:
        return (
            Worth(cards=-0.7).plus(self.then.whole_worth()).scaled(0.0 if self.from_pack else 0.6)
        )


def _lose_track(table: Table, giver: i64, witnesses: i64) -> None:
    """Those who did not see which card left a hand no longer know what is in it."""
    for at in range(len(table.sightings)):
        seen = table.sightings[at]
        if noted_holder(seen) == giver:
            still = noted_witnesses(seen) & witnesses
            table.sightings[at] = note(noted_card(seen), giver, still, noted_place(seen))


@power(
    house_ruling(
        "only you and that rival see the card.", "渡すカードを見るのは、あなたと相手だけです。"
    )
)
def give_card(then: Effect) -> Effect:
    return GiveCard(False, then)


@final
class Arrive(Effect):
    """A passed bird reaches its row. If that has filled up meanwhile, its new owner picks (S32)."""

    kind = "arrive"
    compulsory = True

    def __init__(self, habitat: i64) -> None:
        super().__init__()
        self.habitat = habitat

    def offer(self, table: Table, step: i64) -> None:
        if owner_of(table, step).filled(self.habitat) == COLUMNS:
            offer_open_rows(table, owner_of(table, step), NO_HABITAT)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        follow(table, step, ARRIVE[subject_of(move)])

    def run(self, table: Table, step: i64) -> None:
        bird = bird_of(step)
        table.passed = vec[i64]([other for other in table.passed if other != bird])
        if owner_of(table, step).filled(self.habitat) < COLUMNS:
            seat_bird(table, seat_of(step), bird, self.habitat)
        else:
            table.discard_bird(bird)

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "this bird was passed to you, but its row is full. Choose another.",
            "この鳥を受け取りましたが、指定の生息地に空きがありません。別の生息地を選んでください。",
        )


ARRIVE: Final = vec[Effect](
    [can_wait(Arrive(row), f"arrive(habitat={HABITAT_IDS[row]})") for row in range(HABITATS)]
)


@final
class GiveBird(Effect):
    kind = "give_bird"

    def __init__(self, side: str, then: Effect) -> None:
        super().__init__()
        self.side = side
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        side = table.neighbour(seat_of(step), self.side == "left")
        if side == NOBODY or not is_rightmost(table, step):
            return
        if side == table.seats:
            table.offer(USE + bird_of(step))
        else:
            offer_open_rows(table, table.players[side], NO_HABITAT)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, bird = seat_of(step), bird_of(step)
        side = table.neighbour(seat, self.side == "left")
        cancel_activation(table, seat, bird)
        owner_of(table, step).remove_last(row_of(table, step))
        tell(table, step, events.pair(side, subject_of(move)))
        follow(table, step, self.then)
        if side == table.seats:
            table.discard_bird(bird)
            let_automa_have(table, step, ["card"])
        else:
            table.passed = plus(table.passed, bird)
            share(table, step, side, ARRIVE[subject_of(move)])
        follow(table, step, DISCARD_TUCKED)

    def text(self) -> Text:
        give = say(
            "If last in its row, pass this bird to {who}.",
            "この鳥が右端にいれば、{who}の個人ボードへ移す。",
            who=NEIGHBOURS[self.side],
        )
        return if_you_do(give, self.then.text())

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.automa is not None:
            return say("do this? {it}", "次の効果を使いますか？「{it}」", it=plain(self.text()))
        return choose_for(Text("a habitat on their mat", "相手の生息地"), self.text())

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if kind_of(move) == MOVE:
            return about(move, Text("Pass it to their {it}", "相手の{it}へ移す"))
        return super().label(seen, step, move, names)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        side, row = events.unpair(value)
        if side == len(names):
            return of_step(
                step,
                names,
                Text("{who} gave {bird} to the Automa.", "{who}が{bird}をオートマに渡しました。"),
            )
        line = Text(
            "{who} passed {bird} to {it}'s {row}.", "{who}が{bird}を{it}の{row}へ移しました。"
        )
        return of_step(step, names, line, it=player_name(side, names), row=habitat_name(row))

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.2)


@power(
    Text(  # S86
        "Its eggs, cached food and tucked cards are discarded. The neighbour now owns it.",
        "卵、蓄えた餌、差し込んだカードは捨てます。鳥は相手のものになります。",
    ),
    LEFT_RULING,
)
def give_bird(side: str, then: Effect) -> Effect:
    return GiveBird(side, then)
