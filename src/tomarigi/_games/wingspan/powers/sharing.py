"""Powers that involve everyone (P32-P36, E26, E28, O35). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import DrawCards
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, Unchosen, follow
from tomarigi._games.wingspan.powers.feeder import ANY_DIE, GainFromFeeder, reroll
from tomarigi._games.wingspan.powers.giving import GIFTS, offer_rivals
from tomarigi._games.wingspan.powers.goods import gain_food
from tomarigi._games.wingspan.powers.laying import LayEggs
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import offer_foods
from tomarigi._games.wingspan.powers.waiting import (
    can_wait,
    group_from,
    other_group,
    push_for,
    share,
)
from tomarigi._games.wingspan.powers.which import Which
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS
from tomarigi._games.wingspan.rules.moves import GAIN, START, USE, kind_of, subject_of
from tomarigi._games.wingspan.rules.steps import bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, NO_HABITAT
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import (
    NOBODY_THERE,
    USED_POWER,
    choose_for,
    house_ruling,
    of_others,
    third_person,
    you_may_then,
)
from tomarigi._games.wingspan.words.terms import habitat_name, say

SHARED_RULING: Final = Text(  # P1
    "If you decline this power, nobody gets anything.", "この能力を使わなければ、誰も何も得ません。"
)


def _takes_part(table: Table, seat: i64, fewest_in: i64) -> bool:
    """Everyone does, unless only those with the fewest birds in some habitat do."""
    if fewest_in != NO_HABITAT:
        birds = table.players[seat].row_size(fewest_in)
        for player in table.players:
            if player.row_size(fewest_in) < birds:
                return False
    return True


def _taking_part(table: Table, fewest_in: i64) -> list[int]:
    return [seat for seat in range(table.seats) if _takes_part(table, seat, fewest_in)]


def _shared_text(then: Effect, fewest_in: i64) -> Text:
    does = third_person(then.text())
    if fewest_in == NO_HABITAT:
        return say("Everyone {does}", "全員が{does}", does=does)
    return say(
        "Whoever has the fewest [{row}] birds {does}",
        "[{row}]の鳥が最も少ない人は、{does}",
        row=HABITAT_IDS[fewest_in],
        does=does,
    )


class Everyone(Unchosen):
    """The owner does `for_owner`, then each rival clockwise does `then`."""

    kind = "everyone"
    compulsory = True
    shared = True

    def __init__(self, then: Effect, fewest_in: i64 = NO_HABITAT) -> None:
        super().__init__()
        self.then = can_wait(then)
        self.for_owner = then
        self.fewest_in = fewest_in

    def happen(self, table: Table, step: i64) -> None:
        for places in range(table.seats - 1, i64(0), -1):
            seat = table.seat_after(seat_of(step), places)
            if _takes_part(table, seat, self.fewest_in):
                share(table, step, seat, self.then)
        if _takes_part(table, seat_of(step), self.fewest_in):
            follow(table, step, self.for_owner)
        if table.automa is not None:
            share(table, step, AUTOMA_SIDE, self.then)

    def text(self) -> Text:
        return _shared_text(self.then, self.fewest_in)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return USED_POWER

    def worth(self) -> Worth:
        return self.for_owner.whole_worth().scaled(0.7)

    def is_gain(self, step: i64) -> bool:
        return True

    def helped(self, seen: Table, step: i64) -> list[int]:
        return _taking_part(seen, self.fewest_in)


@final
class Players(Everyone):
    """As `Everyone`, with any power, and with or without the owner."""

    def __init__(self, then: Effect, with_owner: bool) -> None:
        super().__init__(then)
        self.for_owner = then if with_owner else NOTHING

    def text(self) -> Text:
        rivals = self.for_owner is NOTHING
        who = Text("Each rival", "ほかの全員") if rivals else Text("Everyone", "全員")
        english, japanese = of_others(self.then.text())
        do = Text(english, japanese if self.then.free else you_may_then(self.then.text()).ja)
        return say("{who} may {do}", "{who}が、{do}", who=who, do=do)

    def is_gain(self, step: i64) -> bool:
        return self.then.free

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(-0.3 if self.for_owner is NOTHING else 0.7)


@final
class OneRival(Effect):
    kind = "one_rival"
    compulsory = True
    shared = True

    def __init__(self, then: Effect, with_owner: bool) -> None:
        super().__init__()
        self.then = can_wait(then)
        self.with_owner = with_owner

    def offer(self, table: Table, step: i64) -> None:
        offer_rivals(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        share(table, step, subject_of(move), self.then)
        if subject_of(move) == table.seats and self.then.kind == "reset_feeder":  # O76
            reroll(table, step)
        if self.with_owner:
            follow(table, step, self.then)

    def text(self) -> Text:
        line = Text("Let a rival {do}", "選んだほかの1人が、{do}")
        if self.with_owner:
            line = Text("You and a rival may each {do}", "あなたと、選んだほかの1人が、{do}")
        do = of_others(self.then.text())
        english = do.en.replace(" of their birds", " bird").replace(", then ", " and ")
        return say(line.en, line.ja, do=Text(english, do.ja))

    def ask(self, seen: Table, step: i64) -> Text:
        return choose_for(Text("a rival", "ほかの1人"), self.text())

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.7 if self.with_owner else -0.3)

    def helped(self, seen: Table, step: i64) -> list[int]:
        return list(range(seen.seats))


@power(SHARED_RULING)
def players(who: str, then: Effect) -> Effect:
    if who in ("all", "rivals"):
        return Players(then, who == "all")
    return OneRival(then, who == "pair")


@final
class NameFood(Effect):
    kind = "name_food"
    shared = True

    def offer(self, table: Table, step: i64) -> None:
        offer_foods(table, ANY_FOOD, GAIN)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        gain_food(table, step, subject_of(move))
        for places in range(table.sides() - 1, i64(0), -1):
            share(table, step, (seat_of(step) + places) % table.sides(), GIFTS[subject_of(move)])

    def text(self) -> Text:
        return Text(
            "Name a food. Everyone gains 1 of it from the supply.",
            "餌を1種類選ぶ。全員が共通在庫からその餌を1個獲得する。",
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return Text("choose the food that everyone gains.", "全員が獲得する餌を選んでください。")

    def worth(self) -> Worth:
        return Worth(food=0.8)

    def helped(self, seen: Table, step: i64) -> list[int]:
        return list(range(seen.seats))


@power(SHARED_RULING)
def all_gain_from_supply(food: str) -> Effect:
    return NameFood() if food == "any" else Everyone(GIFTS[FOOD_IDS.index(food)])


@power(
    SHARED_RULING, Text("Nobody may draw from the tray.", "カードトレイからは引けません。")
)  # P33
def all_draw_from_deck() -> Effect:
    return Everyone(can_wait(DrawCards(1, deck_only=True), "draw_cards(n=1, pile=deck)"))


@final
class EveryoneLays(Everyone):
    def __init__(self, nest: str) -> None:
        super().__init__(can_wait(LayEggs(Which(nest=nest)), f"lay_egg(on=any, nest={nest})"))
        self.for_owner = LayEggs(Which(nest=nest), 2, one_each=True)
        self.nest = nest

    def text(self) -> Text:
        return say(
            "Everyone lays 1 [egg] on a [{nest}] nester; you may lay on a second one too.",
            "全員が[{nest}]の巣の鳥1羽に[egg]を1個産む。あなたは別の1羽にも産める。",
            nest=self.nest,
        )


@power(  # P35
    SHARED_RULING,
    Text("Your two eggs must go on different birds.", "あなたの2個の卵は、別々の鳥に産みます。"),
    house_ruling(
        "you lay first, then the others clockwise.", "あなたが先に産み、あとは時計回りです。"
    ),
)
def all_lay_egg(nest: str) -> Effect:
    return EveryoneLays(nest)


@final
class EveryoneInTurn(Effect):
    """Dice for everyone. The order matters, so the owner names who starts."""

    kind = "everyone_in_turn"
    shared = True

    def __init__(self, then: Effect, fewest_in: i64 = NO_HABITAT) -> None:
        super().__init__()
        self.then = can_wait(then)
        self.fewest_in = fewest_in

    def offer(self, table: Table, step: i64) -> None:
        before = table.move_count
        for seat in group_from(table, seat_of(step)):
            if _takes_part(table, seat, self.fewest_in):
                table.offer(START + seat)
        if table.move_count == before:
            table.offer(USE + bird_of(step))  # only the other group takes part

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        others = other_group(table, seat_of(step))
        waits = len(others) > 0 and table.is_yet_to_play(others[0])
        for seat in others if waits else others[::-1]:
            if _takes_part(table, seat, self.fewest_in):
                push_for(table, others[0], self.then.step(seat, bird_of(step)))
        first = subject_of(move) if kind_of(move) == START else seat_of(step)
        for seat in group_from(table, first)[::-1]:
            if _takes_part(table, seat, self.fewest_in):
                share(table, step, seat, self.then)
        if table.automa is not None:
            share(table, step, AUTOMA_SIDE, self.then)

    def text(self) -> Text:
        shared = _shared_text(self.then, self.fewest_in)
        if self.fewest_in != NO_HABITAT:
            return shared
        return say(
            "{shared} You pick who starts.", "あなたが選んだ人から順に、{shared}", shared=shared
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "{who} takes a die from the feeder. Choose who starts.",
            "{who}が餌箱から餌ダイスを1個ずつ取ります。最初に取る人を選んでください。",
            who=Text("everyone", "全員")
            if self.fewest_in == NO_HABITAT
            else say(
                "whoever has the fewest {row} birds",
                "{row}の鳥が最も少ない人",
                row=habitat_name(self.fewest_in),
            ),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != START:
            return None
        if subject_of(move) >= seen.seats:
            return NOBODY_THERE
        if subject_of(move) not in group_from(seen, seat_of(step)):
            return Text("Choose a player of your own group.", "同じグループの人を選んでください。")
        return say(
            "That player does not have the fewest {row} birds.",
            "その人より{row}の鳥が少ない人がいます。",
            row=habitat_name(self.fewest_in),
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if kind_of(move) == USE:
            return USED_POWER
        if move != START + seat_of(step):
            return usual_line(move)
        return Text(
            "{who} used {bird} and went first.",
            "{who}が{bird}の能力を使い、自分から始めることにしました。",
        )

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.7)

    def is_gain(self, step: i64) -> bool:
        return True

    def helped(self, seen: Table, step: i64) -> list[int]:
        return _taking_part(seen, self.fewest_in)


@power(
    SHARED_RULING,
    Text(  # P34
        "Play goes clockwise, and an empty feeder is refilled, so everyone gets a die.",
        "時計回りに取ります。餌箱が空になれば振り直すので、全員が1個ずつ取れます。",
    ),
)
def all_gain_from_feeder() -> Effect:
    return EveryoneInTurn(can_wait(ANY_DIE, "gain_from_feeder(food=any)"))


@power(
    Text(  # P36
        "All who tie take part, even with no birds there, and even if you are not among them.",
        "同数なら該当する全員が対象です。0羽も数え、あなたが対象外になることもあります。",
    ),
    SHARED_RULING,
)
def fewest_birds(habitat: str, then: Effect) -> Effect:
    row = HABITAT_IDS.index(habitat)
    return EveryoneInTurn(then, row) if isinstance(then, GainFromFeeder) else Everyone(then, row)
