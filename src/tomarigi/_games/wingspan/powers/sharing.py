"""Powers that involve everyone (P32-P36). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import DrawCards
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen
from tomarigi._games.wingspan.powers.feeder import GainFromFeeder
from tomarigi._games.wingspan.powers.laying import ANY_BIRD, LayEggs
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.supply import GainFromSupply
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import ANY_FOOD, diet_of
from tomarigi._games.wingspan.rules.moves import START, kind_of, subject_of
from tomarigi._games.wingspan.rules.steps import bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, NO_HABITAT, nest_of
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import NOBODY_THERE, house_ruling, third_person
from tomarigi._games.wingspan.words.terms import NEST_IDS, habitat_name, say

SHARED_RULING: Final = Text(  # P1
    "If you decline this power, nobody gets anything.", "この能力を使わなければ、誰も何も得ません。"
)
USED_POWER: Final = Text("{who} used the power of {bird}.", "{who}が{bird}の能力を使いました。")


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

    def __init__(self, then: Effect, fewest_in: i64 = NO_HABITAT) -> None:
        super().__init__()
        self.then = then
        self.for_owner = then
        self.fewest_in = fewest_in

    def happen(self, table: Table, step: i64) -> None:
        for places in range(table.seats - 1, i64(-1), -1):
            seat = table.seat_after(seat_of(step), places)
            if _takes_part(table, seat, self.fewest_in):
                effect = self.for_owner if places == 0 else self.then
                table.push(effect.step(seat, bird_of(step)))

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


@power(SHARED_RULING)
def all_gain_from_supply(food: str) -> Effect:
    return Everyone(GainFromSupply(diet_of(food), 1))


@power(
    SHARED_RULING, Text("Nobody may draw from the tray.", "カードトレイからは引けません。")
)  # P33
def all_draw_from_deck() -> Effect:
    return Everyone(DrawCards(1, deck_only=True))


@final
class EveryoneLays(Everyone):
    def __init__(self, nest: i64) -> None:
        super().__init__(LayEggs(ANY_BIRD, nest))
        self.for_owner = LayEggs(ANY_BIRD, nest, 2, one_each=True)
        self.nest = nest

    def text(self) -> Text:
        return say(
            "Everyone lays 1 [egg] on a [{nest}] nester; you may lay on a second one too.",
            "全員が[{nest}]の巣の鳥1羽に[egg]を1個産む。あなたは別の1羽にも産める。",
            nest=NEST_IDS[self.nest],
        )


@power(  # P35
    SHARED_RULING,
    Text("Your two eggs must go on different birds.", "あなたの2個の卵は、別々の鳥に産みます。"),
    house_ruling(
        "you lay first, then the others clockwise.", "あなたが先に産み、あとは時計回りです。"
    ),
)
def all_lay_egg(nest: str) -> Effect:
    return EveryoneLays(nest_of(nest))


@final
class EveryoneInTurn(Effect):
    """Dice for everyone. The order matters, so the owner names who starts."""

    kind = "everyone_in_turn"

    def __init__(self, then: Effect, fewest_in: i64 = NO_HABITAT) -> None:
        super().__init__()
        self.then = then
        self.fewest_in = fewest_in

    def offer(self, table: Table, step: i64) -> None:
        for places in range(table.seats):
            seat = table.seat_after(seat_of(step), places)
            if _takes_part(table, seat, self.fewest_in):
                table.offer(START + seat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        for places in range(table.seats - 1, i64(-1), -1):
            seat = table.seat_after(subject_of(move), places)
            if _takes_part(table, seat, self.fewest_in):
                table.push(self.then.step(seat, bird_of(step)))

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
        return say(
            "That player does not have the fewest {row} birds.",
            "その人より{row}の鳥が少ない人がいます。",
            row=habitat_name(self.fewest_in),
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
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
    return EveryoneInTurn(GainFromFeeder(ANY_FOOD, False))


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
