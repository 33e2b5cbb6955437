"""Wingspan in the terminal: goals, feeder, tray, mats and the hand."""

import re
from collections.abc import Iterable

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from tomarigi._cli.boards import Drawing
from tomarigi._core.fields import Json
from tomarigi._core.text import Text

_HABITATS = ("forest", "grassland", "wetland")
_COLUMNS = 5

# What the cards show as icons: the word for each, and its colour.
_ICONS = {
    "invertebrate": (Text("invertebrate", "無脊椎動物"), "green"),
    "seed": (Text("seed", "種子"), "yellow"),
    "fish": (Text("fish", "魚"), "blue"),
    "fruit": (Text("fruit", "果実"), "red"),
    "rodent": (Text("rodent", "げっ歯類"), "magenta"),
    "wild": (Text("any food", "任意の餌"), ""),
    "forest": (Text("forest", "森林"), "green"),
    "grassland": (Text("grassland", "草原"), "yellow"),
    "wetland": (Text("wetland", "湿地"), "blue"),
    "platform": (Text("platform", "皿型"), ""),
    "bowl": (Text("bowl", "椀型"), ""),
    "cavity": (Text("cavity", "樹洞型"), ""),
    "ground": (Text("ground", "地上型"), ""),
    "star": (Text("star", "星"), ""),
    "egg": (Text("egg", "卵"), ""),
    "card": (Text("card", "鳥カード"), ""),
    "die": (Text("die", "餌ダイス"), ""),
    "bonus": (Text("bonus card", "ボーナスカード"), ""),
}
_TIMINGS = {
    "brown": (Text("When activated: ", "起動時："), "dark_orange3"),
    "white": (Text("When played: ", "プレイ時："), "bold"),
    "pink": (Text("Once between turns: ", "次の手番までに１回："), "hot_pink"),
}
_YIELDS = {"forest": "die", "grassland": "egg", "wetland": "card"}


class Board(Drawing):
    def whole(self, view: Json) -> RenderableType:
        parts = [self._goals(view), self._feeder(view), *self._tray(view)]
        for seat, player in enumerate(view["players"]):
            parts += ["", self._summary(view, seat), self._mat(player), *self._powers(player)]
            parts += [*self._hand(player), *self._bonus_cards(player)]
        return Group(*parts)

    def for_turn(self, view: Json) -> RenderableType:
        own = view["players"][view["seat"]]
        parts = [self._goals(view), self._feeder(view), *self._tray(view)]
        if view["phase"] != "draft":
            parts += [self._summary(view, s) for s in range(len(self.names)) if s != view["seat"]]
            parts += ["", self._summary(view, view["seat"]), self._mat(own), *self._powers(own)]
        return Group(*parts, *self._hand(own), *self._bonus_cards(own), *self._pack(view))

    def reminder(self, view: Json) -> RenderableType:
        own = view["players"][view["seat"]]
        if view["phase"] == "draft":
            return Group()
        parts: list[RenderableType] = [self._summary(view, view["seat"])]
        if bird := view["decision"]["bird"]:
            parts += self._birds(self.words("In play", "処理中"), [bird])
        if own["bonus_offer"]:
            parts += self._bonus_cards(own)
        return Group(*parts, *self._pack(view))

    # The middle of the table.

    def _goals(self, view: Json) -> Table:
        table = _plain_table(self.words("Round goals", "ラウンド終了時目的"))
        table.add_column(" / ".join(self.names), justify="right", overflow="fold")
        for number, goal in enumerate(view["goals"], start=1):
            current = number == view["round"] and not view["over"]
            name = self._marked(self.catalogue["goals"][goal["id"]]["name"])
            standing = " / ".join(
                self.words(f"{count} ({points} pt)", f"{count}（{points}点）")
                for count, points in zip(goal["counts"], goal["points"], strict=True)
            )
            table.add_row(
                Styled.assemble(f"{'>' if current else ' '} {number} ", name),
                standing,
                style="bold" if current else "dim" if goal["finished"] else "",
            )
        return table

    def _feeder(self, view: Json) -> Styled:
        dice = (Styled.assemble("[", self._icons(f.split("/"), "/"), "]") for f in view["feeder"])
        return Styled.assemble((self.words("Feeder  ", "餌箱  "), "bold"), Styled(" ").join(dice))

    def _tray(self, view: Json) -> list[RenderableType]:
        return self._birds(self.words("Tray", "カードトレイ"), filter(None, view["tray"]))

    def _pack(self, view: Json) -> list[RenderableType]:
        return self._birds(self.words("Drawn", "引いたカード"), view["pack"] or [])

    # One player.

    def _summary(self, view: Json, seat: int) -> Styled:
        player = view["players"][seat]
        points, turns, hand = player["score"]["total"], player["turns_left"], player["hand_size"]
        eggs = sum(slot["eggs"] for habitat in _HABITATS for slot in player[habitat])
        facts = self.words(
            f"{points} pt · turns left {turns} · cards {hand} · eggs {eggs}",
            f"{points}点 · 残り{turns}手番 · 手札{hand}枚 · 卵{eggs}個",
        )
        line = Styled.assemble((self.names[seat], "bold"), "  ", facts)
        for food, count in player["food"].items():
            if count:
                line += Styled.assemble(" · ", self._icons([food]), f" {count}")
        return line

    def _mat(self, player: Json) -> Table:
        mat = Table(box=box.ROUNDED, show_header=False, show_lines=True, expand=True)
        mat.add_column(no_wrap=True)
        for _ in range(_COLUMNS):
            mat.add_column(ratio=1, overflow="fold")
        for habitat in _HABITATS:
            row = player[habitat]
            space = self.catalogue["mat"][habitat][len(row)]
            gain = f" ×{space['amount']}" + ("+" if space["trade"] else "")
            label = Styled.assemble(self._icons([habitat, _YIELDS[habitat]], "\n"), gain)
            slots = [self._slot(slot) for slot in row]
            if len(row) < _COLUMNS and (eggs := self.catalogue["mat"]["egg_cost"][len(row)]):
                slots.append(Styled(self.words(f"egg cost {eggs}", f"卵コスト{eggs}"), "dim"))
            mat.add_row(label, *slots)
        return mat

    def _slot(self, slot: Json) -> Styled:
        bird = self.catalogue["birds"][slot["bird"]]
        lines = [self.words("eggs ", "卵 ") + f"{slot['eggs']}/{bird['egg_limit']}"]
        if slot["cached"]:
            lines.append(self.words("cached ", "蓄え ") + str(slot["cached"]))
        if slot["tucked"]:
            lines.append(self.words("tucked ", "差し込み ") + str(slot["tucked"]))
        colour = _TIMINGS[bird["timing"]][1] if bird["timing"] in _TIMINGS else "bold"
        return Styled.assemble((bird["name"], colour), "\n", "\n".join(lines))

    def _powers(self, player: Json) -> list[RenderableType]:
        """The powers on a mat that can still be used."""
        birds = (self.catalogue["birds"][s["bird"]] for row in _HABITATS for s in player[row])
        powers = Table.grid(padding=(0, 2))
        for bird in birds:
            if bird["timing"] in ("brown", "pink"):
                powers.add_row(f"  {bird['name']}", self._power(bird))
        return [powers] if powers.rows else []

    def _hand(self, player: Json) -> list[RenderableType]:
        return self._birds(self.words("Hand", "手札"), player["hand"] or [])

    def _bonus_cards(self, player: Json) -> list[RenderableType]:
        table = _plain_table(self.words("Bonus cards", "ボーナスカード"))
        for held in [*(player["bonus"] or []), *({"id": i} for i in player["bonus_offer"] or [])]:
            card = self.catalogue["bonus"][held["id"]]
            tiers = [f"{n}+: {points}" for n, points in card["tiers"]] or [f"×{card['each']}"]
            text = self._marked(card["text"]) + f" ({', '.join(tiers)})"
            if "count" in held:
                count, points = held["count"], held["points"]
                now = self.words(f" Now {count}: {points} pt", f" 現在{count}で{points}点")
                text.append(now, "bold")
            table.add_row(f"  {card['name']}", text)
        return [table] if table.rows else []

    # Cards.

    def _birds(self, title: str, ids: Iterable[str]) -> list[RenderableType]:
        table = _plain_table(title)
        for bird in (self.catalogue["birds"][bird_id] for bird_id in ids):
            cost = self._icons(bird["cost"], " / " if bird["cost_any_one"] else " + ")
            nest = self._icons([bird["nest"]]) if bird["nest"] in _ICONS else "–"
            facts = Styled.assemble(
                self.words(f"{bird['points']} pt · ", f"{bird['points']}点 · "),
                self._icons(bird["habitats"], "/"),
                " · ",
                cost or self.words("no food cost", "餌コストなし"),
                self.words(" · nest ", " · 巣："),
                nest,
                self.words(f" · eggs {bird['egg_limit']}", f" · 卵{bird['egg_limit']}個"),
                f" · {bird['wingspan']} cm" if bird["wingspan"] else "",
            )
            if bird["timing"] in _TIMINGS:
                facts += Styled.assemble("\n", self._power(bird))
            table.add_row(f"  {bird['name']}", facts)
        return [table] if table.rows else []

    def _power(self, bird: Json) -> Styled:
        timing, colour = _TIMINGS[bird["timing"]]
        return Styled.assemble((self.words(*timing), colour), self._marked(bird["power"]))

    def _marked(self, text: str) -> Styled:
        """Card text, with each icon mark such as [seed] spelt out."""
        pieces = re.split(rf"\[({'|'.join(_ICONS)})\]", text)
        return Styled.assemble(
            *(
                Styled.assemble("[", self._icons([piece]), "]") if index % 2 else piece
                for index, piece in enumerate(pieces)
            )
        )

    def _icons(self, names: Iterable[str], between: str = "") -> Styled:
        icons = (_ICONS[name] for name in names)
        return Styled(between).join(Styled(self.words(*word), colour) for word, colour in icons)


def _plain_table(title: str) -> Table:
    return Table(title, box=None, pad_edge=False)
