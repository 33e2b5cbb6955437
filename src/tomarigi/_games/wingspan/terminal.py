"""Wingspan in the terminal: goals, feeder, tray, mats and the hand."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Column, Table
from rich.text import Text as Styled

from tomarigi._core.fields import Json
from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.words.terms import plain, player_name
from tomarigi._kit.terminal import Drawing

_HABITATS = ("forest", "grassland", "wetland")
_COLUMNS = 5

_COLOURS = {
    "invertebrate": "green",
    "seed": "yellow",
    "fish": "blue",
    "fruit": "red",
    "rodent": "magenta",
    "forest": "green",
    "grassland": "yellow",
    "wetland": "blue",
}
# Shorter than in a sentence, or never in one.
_SHORT_WORDS = {
    "wild": Text("any", "任意"),
    "die": Text("food", "餌"),
    "card": Text("card", "カード"),
    "star": Text("star", "星"),
    "none": Text("no nest", "巣なし"),
}
_TIMINGS = {
    "brown": (Text("When activated: ", "起動時："), "dark_orange3"),
    "white": (Text("When played: ", "プレイ時："), "bold"),
    "pink": (Text("Once between turns: ", "次の手番までに１回："), "hot_pink"),
}
_YIELDS = {"forest": "die", "grassland": "egg", "wetland": "card"}


class Board(Drawing):
    _hand_shown: Sequence[str] = ()

    def opening(self) -> list[str]:
        return [
            self.words(
                "Under a bird's name: its nest, egg limit and wingspan. "
                "On the mat, + means that you may trade for one more.",
                "鳥の名前の下は、巣の種類、卵の配置上限、翼長です。"
                "個人ボードの + は、交換でもう1つ増やせることを表します。",
            )
        ]

    def whole(self, view: Json) -> RenderableType:
        parts = self._middle(view)
        for seat, player in enumerate(view["players"]):
            parts += ["", self._summary(view, seat), self._mat(player), *self._powers(player)]
            parts += [*self._hand(player), *self._bonus_cards(player)]
        return Group(*parts)

    def for_turn(self, view: Json) -> RenderableType:
        own = view["players"][view["seat"]]
        self._hand_shown = own["hand"]
        parts = self._middle(view)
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
        drawn = [bird for bird in own["hand"] if bird not in self._hand_shown]
        parts += self._birds(self.words("New in hand", "手札に加わったカード"), drawn)
        self._hand_shown = own["hand"]
        if own["bonus_offer"]:
            parts += self._bonus_cards(own)
        return Group(*parts, *self._pack(view))

    # The middle of the table.

    def _middle(self, view: Json) -> list[RenderableType]:
        parts = [self._goals(view), self._feeder(view), *self._tray(view)]
        if automa := view["automa"]:
            parts.append(self._automa(automa))
        return parts

    def _automa(self, automa: Json) -> Styled:
        points, eggs, cubes = automa["score"]["total"], automa["eggs"], automa["cubes"]
        up, down = len(automa["face_up"]), automa["face_down"]
        wanted = self.catalogue["bonus"][automa["bonus"]]["text_plain"]
        facts = self.words(
            f"{points} pt · birds {up} face up, {down} face down · eggs {eggs} · goal cubes {cubes}"
            f"\n  Takes from the tray: {wanted}",
            f"{points}点 · 表向きの鳥{up}羽 · 裏向きの鳥{down}羽 · 卵{eggs}個 · 目的のコマ{cubes}個"
            f"\n  カードトレイから取る鳥：{wanted}",
        )
        return Styled.assemble((self.words("The Automa  ", "オートマ  "), "bold"), facts)

    def _goals(self, view: Json) -> Table:
        sides = range(len(view["goals"][0]["counts"]))
        names = (self.words(*player_name(side, self.names)) for side in sides)
        table = _plain_table(self.words("Round goals", "ラウンド終了時目的"), " / ".join(names))
        for number, goal in enumerate(view["goals"], start=1):
            current = number == view["round"] and not view["over"]
            name = self.catalogue["goals"][goal["id"]]["name"]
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
        held = [self._icons([food]) + f" {n}" for food, n in player["food"].items() if n]
        foods = Styled(" · ").join(held) or self.words("no food", "餌なし")
        return Styled.assemble((self.names[seat], "bold"), "  ", facts, "\n  ", foods)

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
        powers = _plain_table("")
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
            tiers = [self.words(f"{n}+: {pt} pt", f"{n}羽以上で{pt}点") for n, pt in card["tiers"]]
            tiers = tiers or [self.words(f"{card['each']} pt each", f"各{card['each']}点")]
            text = Styled(f"{card['text_plain']} ({', '.join(tiers)})")
            if "count" in held:
                count, points = held["count"], held["points"]
                now = self.words(f" Now {count}: {points} pt", f" 現在{count}で{points}点")
                text.append(now, "bold")
            table.add_row(f"  {card['name']}", text)
        return [table] if table.rows else []

    # Cards.

    def _birds(self, title: str, ids: Iterable[str]) -> list[RenderableType]:
        table = _plain_table(title)
        table.columns[0].no_wrap = True
        for bird in (self.catalogue["birds"][bird_id] for bird_id in ids):
            nest, eggs = self._icons([bird["nest"] or "none"]), bird["egg_limit"]
            facts = self.words(f"{nest} · eggs {eggs}", f"{nest} · 卵{eggs}個")
            span = f" · {bird['wingspan']} cm" if bird["wingspan"] else ""
            cost = self._icons(bird["cost"], " / " if bird["cost_any_one"] else " + ")
            needs = Styled.assemble(
                self.words(f"{bird['points']} pt · ", f"{bird['points']}点 · "),
                self._icons(bird["habitats"], "/"),
                " · ",
                cost or self.words("no food cost", "餌コストなし"),
            )
            if bird["timing"] in _TIMINGS:
                needs += Styled.assemble("\n", self._power(bird))
            name = Styled.assemble((f"  {bird['name']}", "bold"), (f"\n   {facts}{span}", "dim"))
            table.add_row(name, needs)
        return [table] if table.rows else []

    def _power(self, bird: Json) -> Styled:
        timing, colour = _TIMINGS[bird["timing"]]
        return Styled.assemble((self.words(*timing), colour), bird["power_plain"])

    def _icons(self, marks: Iterable[str], between: str = "") -> Styled:
        """What a card shows as icons, in words."""
        return Styled(between).join(
            Styled(
                self.words(*_SHORT_WORDS.get(mark) or plain(same(f"[{mark}]"))),
                _COLOURS.get(mark, ""),
            )
            for mark in marks
        )


def _plain_table(title: str, detail: str = "") -> Table:
    """Japanese has no spaces to break at, so without folding a long line would be cut off."""
    columns = (Column(heading, overflow="fold") for heading in (title, detail))
    return Table(*columns, box=None, pad_edge=False, show_header=bool(title))
