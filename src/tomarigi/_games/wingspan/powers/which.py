"""Which of a player's birds a power may touch, and which cards it looks for. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.text import Text, one_of, same
from tomarigi._games.wingspan.rules import patterns
from tomarigi._games.wingspan.rules.food import diet_of
from tomarigi._games.wingspan.rules.moves import subject_of
from tomarigi._games.wingspan.rules.player import NO_SLOT, SLOTS, Player, habitat_of
from tomarigi._games.wingspan.sets.birds import (
    ANY_NEST,
    BIRDS,
    HABITAT_IDS,
    NESTS,
    NO_HABITAT,
    WIDEST,
    habitat_number,
    nest_of,
)
from tomarigi._games.wingspan.words.phrases import NOT_ON_MAT, about, diet_marks
from tomarigi._games.wingspan.words.terms import plain, say

SAME_ROW: Final[i64] = -2

_AMONG: Final = {
    "column": Text(" in this column", "同じタテ列の"),
    "adjacent": Text(" adjacent to this one", "この鳥に隣接する"),
    "beside": Text(" next to this one in its row", "この鳥の左右にいる"),
    "to_left": Text(" to the left of this one", "この鳥より左にいる"),
    "row_and_column": Text(" in this row or column", "同じ生息地かタテ列の"),
}


def _nests(printed: str) -> Text:
    return one_of([same(f"[{nest}]") for nest in printed.split("|")])


def _sized(under_cm: i64, over_cm: i64) -> Text:
    if under_cm > 0:
        return Text(f" under {under_cm} cm", f"翼長{under_cm}cm未満の")
    return Text(f" over {over_cm} cm", f"翼長が{over_cm}cmを超える") if over_cm > 0 else same("")


def _is_sized(bird: i64, under_cm: i64, over_cm: i64) -> bool:
    return BIRDS[bird].spans(over_cm + 1, under_cm - 1 if under_cm > 0 else WIDEST)


@final
class Which:
    """Its parameters are those of the card tables."""

    def __init__(
        self,
        on: str = "any",
        *,
        habitat: str = "any",
        nest: str = "any",
        among: str = "",
        under_cm: int = 0,
        over_cm: int = 0,
        with_egg: bool = False,
        except_self: bool = False,
    ) -> None:
        self.only_self = on == "self"
        self.except_self = except_self or on == "other" or among in ("others", "row_and_column")
        self.habitat: i64 = SAME_ROW if habitat == "same" else habitat_number(habitat)
        self.nests = nest
        self.nest: i64 = nest_of(nest)
        self.among = "" if among == "others" else among
        self.under_cm: i64 = under_cm
        self.over_cm: i64 = over_cm
        self.with_egg = with_egg
        self.placed = self.habitat != NO_HABITAT or self.among != ""
        self._choosy = nest != "any" or under_cm + over_cm > 0 or with_egg
        self._all = not (self.only_self or self.except_self or self.placed or self._choosy)

    def slots(self, player: Player, bird: i64) -> i64:
        """A bit for each bird that fits. `bird` has the power, and may be on a rival's mat."""
        if self._all:
            return player.occupied()
        own = player.slot_of(bird)
        itself = i64(0) if own == NO_SLOT else i64(1) << own
        if self.only_self:
            return itself
        slots = self._placed(player, own) if self.placed else player.occupied()
        if self._choosy:
            for slot in range(SLOTS):
                if (slots >> slot) & 1 != 0 and not self._fits(player, slot):
                    slots -= 1 << slot
        return slots & ~itself if self.except_self else slots

    def _placed(self, player: Player, own: i64) -> i64:
        if self.habitat >= 0:
            return patterns.row_slots(player, self.habitat)
        if own == NO_SLOT:
            return 0
        row = patterns.row_slots(player, habitat_of(own))
        if self.habitat == SAME_ROW:
            return row
        if self.among == "adjacent":
            return patterns.adjacent_slots(player, own)
        if self.among == "beside":
            return patterns.slots_beside(player, own)
        if self.among == "to_left":
            return row & ((1 << own) - 1)
        column = patterns.column_slots(player, player.columns_at(own))
        return column if self.among == "column" else column | row

    def _fits(self, player: Player, slot: i64) -> bool:
        bird = player.bird_at(slot)
        return (
            player.has_nest_at(slot, self.nest)
            and (self.nest != NESTS["star"] or BIRDS[bird].star_nest)
            and (player.eggs_at(slot) > 0 or not self.with_egg)
            and _is_sized(bird, self.under_cm, self.over_cm)
        )

    def _place(self) -> Text:
        if self.habitat == SAME_ROW:
            return Text(" in this row", "同じ生息地の")
        if self.habitat != NO_HABITAT:
            return say(" in your [{row}]", "[{row}]の", row=HABITAT_IDS[self.habitat])
        return _AMONG.get(self.among, same(""))

    def noun(self, several: bool = False) -> Text:
        """Such as "other [bowl] nester in this column"."""
        kind = Text("bird", "鳥")
        if self.nest != ANY_NEST:
            kind = say("{nests} nester", "{nests}の巣の鳥", nests=_nests(self.nests))
        said_by_place = self.among in ("adjacent", "beside", "to_left")
        return say(
            "{other}{kind}{s}{size}{place}{egg}",
            "{egg}{place}{size}{other}{kind}",
            other=Text("other ", "ほかの") if self.except_self and not said_by_place else "",
            kind=kind,
            s="s" if several else "",
            size=_sized(self.under_cm, self.over_cm),
            place=self._place(),
            egg=Text(" with an [egg]", "[egg]がある") if self.with_egg else "",
        )

    def one(self) -> Text:
        if self.only_self:
            return Text("this bird", "この鳥")
        if self._all:
            return Text("any of your birds", "自分の好きな鳥")
        if not self.placed and not self._choosy:
            return Text("another of your birds", "自分のほかの鳥")
        english, japanese = self.noun()
        return Text(f"an{english}" if english.startswith("other") else f"a {english}", japanese)

    def each(self) -> Text:
        if self.placed:
            return say("each {it}", "{it}", it=self.noun())
        if self.under_cm + self.over_cm > 0:  # or the wingspan would seem to be the player's own
            return say("each of your {it}", "{it}", it=self.noun(True))
        return say("each of your {it}", "自分の{it}", it=self.noun(True))

    def refusal(self, player: Player, bird: i64, move: i64) -> Text | None:
        """Why the move's bird is not one of them."""
        slot = player.slot_of(subject_of(move))
        if slot == NO_SLOT:
            return about(move, NOT_ON_MAT)
        if (self.slots(player, bird) >> slot) & 1 != 0:
            return None
        line = Text(
            "This power is for {one}, not {it}.", "この能力の対象は{one}です。{it}は選べません。"
        )
        return about(move, line, one=plain(self.one()))


ANY_BIRD: Final = Which()
THIS_BIRD: Final = Which("self")


@final
class Wanted:
    """Its parameters are those of the card tables."""

    def __init__(
        self,
        *,
        lives_in: str = "any",
        cost_has: str = "",
        nest: str = "any",
        under_cm: int = 0,
        over_cm: int = 0,
        predator: bool = False,
    ) -> None:
        self.habitat: i64 = habitat_number(lives_in)
        self.diet: i64 = diet_of(cost_has) if cost_has else 0
        self.nests = nest
        self.nest: i64 = nest_of(nest)
        self.under_cm: i64 = under_cm
        self.over_cm: i64 = over_cm
        self.predator = predator
        self.is_any = self.quality().en == ""

    def fits(self, bird: i64) -> bool:
        card = BIRDS[bird]
        return (
            _is_sized(bird, self.under_cm, self.over_cm)
            and card.nests & self.nest != 0
            and (self.habitat == NO_HABITAT or card.lives_in(self.habitat))
            and (self.diet == 0 or card.cost.shows(self.diet) > 0)
            and (card.predator or not self.predator)
        )

    def share(self) -> float:
        """Of all birds."""
        return len([at for at in range(len(BIRDS)) if self.fits(at)]) / len(BIRDS)

    def quality(self) -> Text:
        """To go with a noun: after it in English, and before it in Japanese."""
        if self.habitat != NO_HABITAT:
            row = HABITAT_IDS[self.habitat]
            return say(" that can live in [{row}]", "[{row}]に住める", row=row)
        if self.diet != 0:
            foods = diet_marks(self.diet)
            return say(" with {foods} in its cost", "餌コストに{foods}がある", foods=foods)
        if self.nest != ANY_NEST:
            return say(" with a {nests} nest", "{nests}の巣の", nests=_nests(self.nests))
        if self.predator:
            return Text(" with a predator power", "捕食の能力を持つ")
        return _sized(self.under_cm, self.over_cm)

    def refusal(self, move: i64) -> Text:
        line = Text(
            "This power is for a bird{quality}, not {it}.",
            "この能力の対象は{quality}鳥です。{it}は選べません。",
        )
        return about(move, line, quality=plain(self.quality()))


ANY_CARD: Final = Wanted()
