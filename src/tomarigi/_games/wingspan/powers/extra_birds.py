"""Powers that play another bird (P41, E49, O60, S89). Compiled."""

from typing import final

from mypy_extensions import i16, i64

from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.powers.effect import Effect, owner_of, row_of
from tomarigi._games.wingspan.powers.playing import ALL_ROWS, begin_play, offer_plays, open_rows
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.terms import NO_EGGS, eggs_due, waivable, with_waiver
from tomarigi._games.wingspan.powers.which import SAME_ROW
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import FOOD_IDS, NO_FOOD
from tomarigi._games.wingspan.rules.moves import PLAY, SKIP, kind_of, played_bird, played_habitat
from tomarigi._games.wingspan.rules.steps import seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, NO_HABITAT, habitat_number
from tomarigi._games.wingspan.words.costs import why_unplayable
from tomarigi._games.wingspan.words.phrases import NOTHING_TO_PLAY
from tomarigi._games.wingspan.words.terms import habitat_name, plain, say


@final
class PlayExtraBird(Effect):
    """In one habitat, in SAME_ROW as this bird, or with NO_HABITAT in any."""

    kind = "play_extra_bird"
    picky = True

    def __init__(self, habitat: i64, terms: i64) -> None:
        super().__init__()
        self.habitat = habitat
        self.terms = terms

    def _row(self, table: Table, step: i64) -> i64:
        return row_of(table, step) if self.habitat == SAME_ROW else self.habitat

    def _rows(self, table: Table, step: i64) -> i64:
        return ALL_ROWS if self.habitat == NO_HABITAT else i64(1) << self._row(table, step)

    def offer(self, table: Table, step: i64) -> None:
        player, rows = owner_of(table, step), self._rows(table, step)
        # Some of the expansions' birds need no open slot, and nobody may learn who holds one.
        if len(player.hand) > 0 and (table.ruleset.expanded or open_rows(player) & rows != 0):
            offer_plays(table, seat_of(step), rows, self.terms)
            table.offer(SKIP)  # even alone: not to ask would tell rivals about the hand

    def can_follow(self, table: Table, step: i64) -> bool:
        before = table.move_count
        offer_plays(table, seat_of(step), self._rows(table, step), self.terms)
        found = table.move_count > before
        table.move_count = before
        return found

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        begin_play(table, seat_of(step), move, self.terms)

    def _price(self) -> Text:
        if waivable(self.terms) != NO_FOOD:
            food = FOOD_IDS[waivable(self.terms)]
            return say(
                "for 1 [{food}] or 1 [egg] less", "[{food}]か[egg]のコストを1個減らして", food=food
            )
        if self.terms == NO_EGGS:
            return Text("paying no [egg]", "[egg]を支払わずに")
        if self.terms > 0:
            return Text("for 1 [egg] less", "[egg]のコストを1個減らして")
        return Text("at its usual cost", "通常のコストで")

    def text(self) -> Text:
        row = Text(" in this habitat", "この生息地に") if self.habitat == SAME_ROW else same("")
        if self.habitat >= 0:
            row = say(" in your [{id}]", "[{id}]に", id=HABITAT_IDS[self.habitat])
        return say(
            "Play another bird{row}, {price}.",
            "{price}、{row}鳥をもう1羽プレイする。",
            row=row,
            price=self._price(),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.move_count == 1:
            return NOTHING_TO_PLAY
        row = same("")
        if self.habitat != NO_HABITAT:
            row = say(" in the {it}", "{it}に", it=habitat_name(self._row(seen, step)))
        return say(
            "you may play another bird{row}, {price}.",
            "{price}、{row}鳥をもう1羽プレイできます。",
            row=row,
            price=plain(self._price()),
        )

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Don't play another bird", "続けてプレイしない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PLAY:
            return None
        player, bird, row = owner_of(seen, step), played_bird(move), played_habitat(move)
        if (self._rows(seen, step) >> row) & 1 != 0 or i16(bird) not in player.hand:
            return why_unplayable(player, move, eggs_due(player, row, self.terms))
        return say(
            "This power plays a bird only in the {row}.",
            "この能力でプレイできるのは{row}だけです。",
            row=habitat_name(self._row(seen, step)),
        )

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power(
    Text(
        "It takes no turn, but you pay the bird's food and its slot's eggs, as the power says.",
        "手番は使いませんが、餌コストと置く枠の卵は、能力のとおりに支払います。",
    ),
    Text("The new bird's when-played power works too.", "その鳥のプレイ時能力も使えます。"),
)
def play_extra_bird(habitat: str, egg_discount: int | str = 0, waive: str = "") -> Effect:
    terms = egg_discount if isinstance(egg_discount, int) else NO_EGGS
    if waive:
        terms = with_waiver(FOOD_IDS.index(waive.removesuffix("|egg")))
    return PlayExtraBird(SAME_ROW if habitat == "same" else habitat_number(habitat), terms)
