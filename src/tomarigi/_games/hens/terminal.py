"""Hens in the terminal: the goal, the yards with their piles, and the hand."""

from collections.abc import Mapping
from operator import itemgetter

from rich import box
from rich.columns import Columns
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from tomarigi._core.fields import Json
from tomarigi._kit.terminal import Choice, Drawing

# The colour's word is always written too. Black is reversed, to show on any background.
_STYLES = {
    "brown": "dark_orange3",
    "blue": "dodger_blue1",
    "red": "red1",
    "purple": "medium_purple1",
    "grey": "grey62",
    "yellow": "gold3",
    "black": "black on grey78",
    "green": "green3",
}
_EGG, _MEDAL = "•", "*"
_CELLS_ACROSS = 6


class Board(Drawing):
    def opening(self) -> list[str]:
        key = self.words(
            f"{_EGG} is an egg and {_MEDAL} a medal. ", f"{_EGG} は卵、{_MEDAL} はメダルです。"
        )
        solo = [self.catalogue["solo"]["text"]] if len(self.names) == 1 else []
        return [key + self.catalogue["stand_in"], *solo]

    def whole(self, view: Json) -> RenderableType:
        areas = [self._area(view, seat) for seat in range(len(self.names))]
        parts: list[RenderableType] = [self._middle(view), "", Columns(areas, padding=(1, 4))]
        return Group(*parts, *([] if view["seat"] is None else self._hand(view)))

    def for_turn(self, view: Json) -> RenderableType:
        return self.whole(view)

    def reminder(self, view: Json) -> RenderableType:
        needs_yard = view["phase"] in ("place", "rooster")
        return Group(*([self._area(view, view["seat"])] if needs_yard else []), *self._hand(view))

    def in_menu_order(self, view: Json, moves: list[str]) -> list[str]:
        placings = sorted(view["placements"], key=itemgetter("coop", "card", "cell"))
        return [placing["move"] for placing in placings] or moves

    def menu(self, view: Json, choices: Mapping[str, Choice]) -> RenderableType:
        """Dozens of placements read better as a grid of cards against spaces."""
        if not view["placements"]:
            return super().menu(view, choices)
        by_card: dict[tuple[bool, str], dict[str, Styled]] = {}
        for placing in view["placements"]:
            number = (str(choices[placing["move"]].number), "bold green")
            entry = Styled.assemble(number, (f" ({placing['change']:+})", "dim"))
            by_card.setdefault((placing["coop"], placing["card"]), {})[placing["cell"]] = entry
        cells = sorted({cell for entries in by_card.values() for cell in entries})
        grids = []
        for first in range(0, len(cells), _CELLS_ACROSS):
            across = cells[first : first + _CELLS_ACROSS]
            grid = Table("", *across, box=None)
            for (coop, card), entries in sorted(by_card.items()):
                name = self._card(self.catalogue["cards"][card], " ")
                if coop:
                    name = Styled.assemble(self.words("coop of ", "鶏小屋にする："), name)
                grid.add_row(name, *(entries.get(cell, "") for cell in across))
            grids.append(grid)
        example = next(iter(choices))
        key = self.words(
            f" (±) is the change in your score. 1 is short for: {example}",
            f" かっこ内は得点の増減です。1番は {example} とも入力できます。",
        )
        return Group(*grids, Styled(key, "dim"))

    def _middle(self, view: Json) -> Styled:
        goal = self.catalogue["goals"][str(view["goal"])]
        stage, deck = f"{view['round']}/{self.catalogue['rounds']}", view["deck_size"]
        lines = Styled.assemble(
            self.words(f"Round {stage} · deck {deck}\n", f"ラウンド {stage} · 山札{deck}枚\n"),
            (goal["name"], "bold"),
            f"\n  {goal['top']['text']}\n  {goal['bottom']['text']}",
        )
        if view["neighbour"] is not None:
            title = self.words("\nNeighbour's pile  ", "\nお隣さんの捨て札  ")
            lines += Styled.assemble(title, self._top_of(view["neighbour"]))
        return lines

    def _area(self, view: Json, seat: int) -> Table:
        player = view["players"][seat]
        points = player["score"]["total"]
        area = Table.grid()
        area.add_row(
            Styled.assemble(
                (self.names[seat], "bold"), self.words(f"  {points} pt", f"  {points}点")
            )
        )
        if player["yard"]:
            area.add_row(self._yard(player, with_open=seat == view["seat"]))
        title = self.words("Discards  ", "捨て札  ")
        area.add_row(Styled.assemble(title, self._top_of(player["discard"])))
        return area

    def _yard(self, player: Json, with_open: bool) -> Table:
        spaces = {}
        for space in player["open"] if with_open else []:
            spaces[space["row"], space["column"]] = Styled(space["cell"], "dim")
        for space in player["yard"]:
            card = space["card"]
            face = (
                self._card(card, "\n") if card else Styled(self.words("coop", "鶏小屋"), "italic")
            )
            if space["cell"] == player["rooster"]:
                face.append(self.words("\nrooster", "\nおんどり"), "bold reverse")
            spaces[space["row"], space["column"]] = face
        cells = {(s["row"], s["column"]): s["cell"] for s in player["yard"] + player["open"]}
        letters = {column: cells[row, column][0] for row, column in spaces}
        digits = {row: cells[row, column][1:] for row, column in spaces}
        yard = Table("", box=box.ROUNDED, show_lines=True, padding=0, border_style="dim")
        for column in sorted(letters):
            yard.add_column(letters[column], justify="center", width=8)
        for row in sorted(digits):
            faces = (spaces.get((row, column), "") for column in sorted(letters))
            yard.add_row(Styled(digits[row], "bold"), *faces)
        return yard

    def _hand(self, view: Json) -> list[RenderableType]:
        cards = (self._card(card, " ") for card in view["players"][view["seat"]]["hand"])
        return [Columns([Styled(self.words("Hand", "手札"), "bold"), *cards], padding=(0, 2))]

    def _top_of(self, pile: list[Json]) -> Styled:
        return self._card(pile[-1], " ") if pile else Styled("–", "dim")

    def _card(self, card: Json, between: str) -> Styled:
        colour = self.catalogue["breeds"][card["colour"]]["colour"]
        return Styled.assemble(
            (f"{colour} {card['value']}", _STYLES[card["colour"]]),
            between,
            _EGG * card["eggs"],
            (_MEDAL * card["medals"], "bold gold3"),
        )
