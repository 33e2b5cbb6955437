"""Wingspan in the terminal: what is shown when, and each player's mat and goods."""

from collections.abc import Sequence

from rich import box
from rich.console import Group, RenderableType
from rich.table import Table
from rich.text import Text as Styled

from tomarigi._core.fields import Json
from tomarigi._games.wingspan.terminal import cards, middle
from tomarigi._kit.terminal import Drawing

_HABITATS = ("forest", "grassland", "wetland")
_COLUMNS = 5
_YIELDS = {"forest": "die", "grassland": "egg", "wetland": "card"}
_STILL_OF_USE = ("brown", "pink", "teal", "yellow")


class Board(Drawing):
    _shown: Sequence[str | None] = ()  # the birds in the hand and tray, as last drawn

    def opening(self) -> list[str]:
        return [
            self.words(
                "Under a bird's name: its nest, egg limit and wingspan. "
                "On the mat, each + means that you may trade for one more.",
                "鳥の名前の下は、巣の種類、卵の配置上限、翼長です。"
                "個人ボードの + は、1つにつき交換でもう1つ増やせることを表します。",
            )
        ]

    def whole(self, view: Json) -> RenderableType:
        parts = self._middle(view, every_group=True)
        for seat, player in enumerate(view["players"]):
            parts += ["", self._summary(view, seat), self._mat(view, player), *self._powers(player)]
            parts += [*self._hand(view, player), *cards.bonus_cards(self, view, player)]
        return Group(*parts)

    def for_turn(self, view: Json) -> RenderableType:
        seat, own = view["seat"], view["players"][view["seat"]]
        self._shown = [*own["hand"], *view["tray"]]
        parts = self._middle(view, every_group=False)
        if view["phase"] != "draft":
            parts += [self._summary(view, s) for s in range(len(self.names)) if s != seat]
            parts += ["", self._summary(view, seat), self._mat(view, own), *self._powers(own)]
        parts += [*self._hand(view, own), *cards.bonus_cards(self, view, own)]
        return Group(*parts, *self._drawn(view))

    def reminder(self, view: Json) -> RenderableType:
        own, words = view["players"][view["seat"]], self.words
        if view["phase"] == "draft":
            return Group()
        parts: list[RenderableType] = [self._summary(view, view["seat"])]
        kind, bird = view["decision"]["kind"], view["decision"]["bird"]
        for title, birds in (
            (words("In play", "処理中"), [bird] if bird else []),
            (words("New in hand", "手札に加わったカード"), self._new(own["hand"])),
            (words("New in the tray", "トレイに出たカード"), self._new(view["tray"])),
        ):
            parts += cards.birds(self, view, title, birds)
        self._shown = [*own["hand"], *view["tray"]]
        if own["bonus_offer"] or kind in ("discard_bonus", "score_bonus_now"):
            parts += cards.bonus_cards(self, view, own)
        if kind == "pick_copy":
            for rival in (player for player in view["players"] if player is not own):
                parts += cards.bonus_cards(self, view, rival | {"bonus_copies": []})
        if kind == "place_token":
            parts += middle.duet_map(self, view)
        return Group(*parts, *self._drawn(view))

    def _new(self, birds: list[str | None]) -> list[str]:
        return [bird for bird in birds if bird and bird not in self._shown]

    def _middle(self, view: Json, every_group: bool) -> list[RenderableType]:
        parts = [middle.goals(self, view), *middle.duet_map(self, view)]
        if "groups" not in view:
            parts += middle.supply(self, view, view)
        for number, group in enumerate(view.get("groups", [])):
            if every_group or view["players"][view["seat"]]["group"] == number:
                parts += [
                    middle.group_heading(self, view, number),
                    *middle.supply(self, view, group),
                ]
        if view.get("partner") is not None:
            first, second = self.names[view["active"]], self.names[view["partner"]]
            both = f"{first} and {second} are both active.", f"{first}と{second}が同時に手番です。"
            parts.append(Styled(self.words(*both)))
        return [*parts, middle.automa(self, view)] if view["automa"] else parts

    def _drawn(self, view: Json) -> list[RenderableType]:
        aside = self.words("Set aside until the turn's end", "手番の終わりまで脇に置いたカード")
        return [
            *cards.birds(self, view, self.words("Drawn", "引いたカード"), view["pack"] or []),
            *cards.birds(self, view, aside, filter(None, view.get("aside", []))),
        ]

    # One player.

    def _summary(self, view: Json, seat: int) -> Styled:
        player, words = view["players"][seat], self.words
        points, turns, hand = player["score"]["total"], player["turns_left"], player["hand_size"]
        eggs = sum(slot["eggs"] for habitat in _HABITATS for slot in player[habitat])
        facts = words(
            f"{points} pt · turns left {turns} · cards {hand} · eggs {eggs}",
            f"{points}点 · 残り{turns}手番 · 手札{hand}枚 · 卵{eggs}個",
        )
        if resets := player.get("duet_resets"):
            facts += words(f" · reset tokens {resets}", f" · リセット用トークン{resets}個")
        lines = [
            Styled.assemble((self.names[seat], "bold"), "  ", facts),
            cards.counts(self, player["food"]) or Styled(words("no food", "餌なし")),
            *middle.nectar(self, player),
        ]
        if any((cubes := player.get("cubes", {})).values()):
            plays = [Styled(words("play ", "プレイ ") + str(cubes["play"]))] * (cubes["play"] > 0)
            rows = [cards.counts(self, {row: cubes[row]}) for row in _HABITATS if cubes[row]]
            lines.append(Styled(words("cubes: ", "コマ：")) + Styled(" · ").join(plays + rows))
        return Styled("\n  ").join(lines)

    def _mat(self, view: Json, player: Json) -> Table:
        mat = Table(box=box.ROUNDED, show_header=False, show_lines=True, expand=True)
        mat.add_column(no_wrap=True)
        for _ in range(_COLUMNS):
            mat.add_column(ratio=1, overflow="fold")
        printed = self.catalogue["oceania_mat" if "oceania" in view.get("sets", ()) else "mat"]
        for habitat in _HABITATS:
            slots = []
            for slot in player[habitat]:
                slots.append(self._slot(slot))
                if slot.get("sideways"):
                    slots.append(Styled(self.words("< lies sideways", "← 横向き"), "dim"))
            space = printed[habitat][len(slots)]
            gain = f" ×{space['amount']}" + "+" * space.get("trades", space["trade"])
            if space.get("reset"):
                gain += self.words("\nmay reset", "\nリセット可")
            label = Styled.assemble(cards.icons(self, [habitat, _YIELDS[habitat]], "\n"), gain)
            if len(slots) < _COLUMNS and (eggs := printed["egg_cost"][len(slots)]):
                slots.append(Styled(self.words(f"egg cost {eggs}", f"卵コスト{eggs}"), "dim"))
            mat.add_row(label, *slots)
        return mat

    def _slot(self, slot: Json) -> Styled:
        bird = self.catalogue["birds"][slot["bird"]]
        lines = [Styled(self.words("eggs ", "卵 ") + f"{slot['eggs']}/{bird['egg_limit']}")]
        if slot["cached"]:
            lines.append(Styled(self.words("cached ", "蓄え ") + str(slot["cached"])))
        if slot.get("cache"):
            lines.append(Styled.assemble("(", cards.counts(self, slot["cache"], ", "), ")"))
        if slot["tucked"]:
            lines.append(Styled(self.words("tucked ", "差し込み ") + str(slot["tucked"])))
        colour = cards.TIMINGS[bird["timing"]][1] if bird["timing"] in cards.TIMINGS else "bold"
        return Styled("\n").join([Styled(bird["name"], colour), *lines])

    def _powers(self, player: Json) -> list[RenderableType]:
        birds = (self.catalogue["birds"][s["bird"]] for row in _HABITATS for s in player[row])
        powers = cards.plain_table("")
        for bird in birds:
            if bird["timing"] in _STILL_OF_USE:
                powers.add_row(f"  {bird['name']}", cards.power(self, bird))
        return [powers] if powers.rows else []

    def _hand(self, view: Json, player: Json) -> list[RenderableType]:
        return cards.birds(self, view, self.words("Hand", "手札"), player["hand"] or [])
