"""What each card is worth. Each file in studies/ is an output of `tomarigi stats`."""

import json
import math
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import resources
from typing import NamedTuple

from tomarigi._core.fields import Json, read_number, refuse
from tomarigi._core.text import Language, Text, all_of, plural, same, sentences
from tomarigi._games.wingspan.options import read_sets
from tomarigi._games.wingspan.rules.table import MOST_SEATS, ROUNDS
from tomarigi._games.wingspan.sets.tables import SETS
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES
from tomarigi._games.wingspan.words.terms import say
from tomarigi._kit.bots import LEVELS

_SHELVES = {"bird": "birds", "bonus": "bonus"}
_NAMES = {"bird": BIRD_NAMES, "bonus": BONUS_NAMES}
_DEALT = Text(
    "It compares who was dealt the card, which is pure chance, not who chose to play it.",
    "プレイしたかどうかではなく、偶然に配られたかどうかで比べています。",
)
_TRIED = Text(
    "Each card was tried in a copy of each game, which the bots played for two turns and then "
    "judged. The interval allows for chance, not for their misjudgements.",
    "各ゲームの複製でカードを1枚ずつ試し、ボットが2手番進めてから形勢を判断しました。"
    "区間に含まれるのは偶然の誤差だけで、ボットの判断の誤りは含まれません。",
)


class Measure(NamedTuple):
    change: float
    low: float
    high: float
    rank: int

    def is_like(self, other: "Measure") -> bool:
        """Whether the 95% interval of the difference, taken as independent, holds 0."""
        margin = math.hypot(self.high - self.low, other.high - other.low) / 2
        return abs(self.change - other.change) <= margin


class Study:
    def __init__(self, data: Json) -> None:
        self.sets: list[str] = data["options"].get("sets", ["base"])
        self.duet: bool = data["options"].get("duet", False)
        self.players: int = data["players"]
        self.round: int = data.get("round", 1)
        self.games: int = data["games"]
        self.bot: str = data["bot"]
        self.in_points = data.get("unit") == "points"
        self.cards = {kind: _ranked(data.get(shelf, [])) for kind, shelf in _SHELVES.items()}

    def measure(self, kind: str, card: str) -> Measure | None:
        return self.cards.get(kind, {}).get(card)

    def described(self, language: Language) -> Json:
        names = {
            "sets": self.mix(),
            "players": say("{n} players", "{n}人", n=self.players),
            "round": say("round {n}", "第{n}ラウンド", n=self.round)
            if self.round > 1
            else Text("opening hand", "最初の手札"),
        }
        name = say("{sets} · {players} · {round}", "{sets}・{players}・{round}", **names)
        return {
            "sets": self.sets,
            "players": self.players,
            "round": self.round,
            "unit": "points" if self.in_points else "win_chance",
            "name": name.to(language),
            "names": {term: part.to(language) for term, part in names.items()},
            "method": self.method().to(language),
        }

    def method(self) -> Text:
        games = say(
            "From {games} games of {n} players between {bot} bots ({mix}).",
            "{bot}ボット同士の{n}人戦（{mix}）{games}ゲームで測りました。",
            games=f"{self.games:,}",
            n=self.players,
            bot=Text(*LEVELS.names[LEVELS.ids.index(self.bot)][:2]),
            mix=self.mix(),
        )
        return sentences(games, _TRIED if self.in_points else _DEALT)

    def mix(self) -> Text:
        mix = all_of(Text(SETS[box]["name_en"], SETS[box]["name_ja"]) for box in self.sets)
        mix = Text("All sets", "全セット") if len(self.sets) == len(SETS) else mix
        return say("{mix}, Duet", "{mix}、デュエット", mix=mix) if self.duet else mix


def _ranked(entries: list[Json]) -> dict[str, Measure]:
    """Too few games for an interval are no measure."""
    measured = sorted((e for e in entries if e["interval"]), key=lambda entry: -entry["worth"])
    return {
        entry["id"]: Measure(entry["worth"], entry["interval"][0], entry["interval"][1], rank)
        for rank, entry in enumerate(measured, start=1)
    }


@cache
def studies() -> list[Study]:
    """Opening hands first, and then the smaller tables."""
    folder = resources.files("tomarigi._games.wingspan.finder") / "studies"
    files = (file for file in folder.iterdir() if file.name.endswith(".json"))
    found = (Study(json.loads(file.read_bytes())) for file in files)
    order = list(SETS)
    return sorted(
        found, key=lambda it: (it.round, it.players, len(it.sets), [*map(order.index, it.sets)])
    )


def weigh(
    cards: Sequence[tuple[str, str]], asked: Mapping[str, str | None], language: Language
) -> Json:
    """The cards with their worth. With `sort`, all come from one study, the best first."""
    fitting = _fitting(asked, language)
    if (sort := asked.get("sort")) not in (None, "", "worth"):
        refuse(same("sort"), "the only order is 'worth'.", "使えるのは 'worth' だけです。")
    if sort:
        fitting = [max(fitting, key=lambda s: (-s.round, _share(s, cards), -s.players))]
        cards = _by_worth(cards, fitting[0])
    rival = _card_named(asked["against"] or "") if asked.get("against") else None
    hits, above = [], None
    for kind, card in cards:
        study = next((study for study in fitting if study.measure(kind, card)), None)
        worth = study and _worth(study, kind, card, language)
        if study and worth and rival:
            worth = worth | {"comparison": _compared(study, (kind, card), rival).to(language)}
        measure = study and study.measure(kind, card)
        if sort and worth and measure:
            like = above is not None and above[0] == kind and measure.is_like(above[1])
            worth, above = worth | {"like_the_last": like}, (kind, measure)
        hits.append({"kind": kind, "id": card, "worth": worth})
    if not sort:
        return {"cards": hits}
    offered = [study.described(language) for study in studies()]
    return {"cards": hits, "study": fitting[0].described(language), "studies": offered}


def _fitting(asked: Mapping[str, str | None], language: Language) -> list[Study]:
    found = studies()
    if mix := asked.get("sets"):
        found = [study for study in found if study.sets == read_sets(mix, same("sets"))]
    for key, most in (("players", MOST_SEATS), ("round", ROUNDS)):
        if written := asked.get(key):
            wanted = read_number(written, same(key), 1, most)
            found = [study for study in found if getattr(study, key) == wanted]
    if not found:
        counts: dict[str, dict[str, None]] = {}
        for study in studies():
            counts.setdefault(study.mix().to(language), {})[str(study.players)] = None
        tables = [(mix, "/".join(players)) for mix, players in counts.items()]
        refuse(
            Text("Worth", "カードの価値"),
            "that has not been measured. These have: "
            + "; ".join(f"{mix}, {players} players" for mix, players in tables)
            + ".",
            "その条件では測っていません。測定済みの条件："
            + "、".join(f"{mix}（{players}人）" for mix, players in tables),
        )
    return found


def _share(study: Study, cards: Sequence[tuple[str, str]]) -> int:
    return sum(study.measure(*card) is not None for card in cards)


def _by_worth(cards: Sequence[tuple[str, str]], study: Study) -> list[tuple[str, str]]:
    """Birds, then bonus cards, then whatever has no measure. A goal is never dealt."""

    def place(card: tuple[str, str]) -> tuple[bool, str, int]:
        measure = study.measure(*card)
        return measure is None, card[0], measure.rank if measure else 0

    return sorted((card for card in cards if card[0] in _SHELVES), key=place)


def _card_named(name: str) -> tuple[str, str]:
    if card := BONUS_NAMES.id_of(name):
        return "bonus", card
    return "bird", BIRD_NAMES.ids[BIRD_NAMES.read(name, same("against"))]


def _title(kind: str, card: str) -> Text:
    return Text(*_NAMES[kind].names[_NAMES[kind].ids.index(card)][1:3])


def _compared(study: Study, card: tuple[str, str], rival: tuple[str, str]) -> Text:
    own, other = study.measure(*card), study.measure(*rival)
    if own is None or other is None:
        form = "{b} was not measured in these games.", "{b}は、この条件では測っていません。"
    elif own.is_like(other):
        form = (
            "{a} and {b} cannot be told apart: the difference may be chance.",
            "{a}と{b}は、どちらが上とも言えません。差は誤差の範囲です。",
        )
    elif own.change > other.change:
        form = "{a} is worth more than {b}.", "{a}のほうが、{b}より価値があります。"
    else:
        form = "{b} is worth more than {a}.", "{b}のほうが、{a}より価値があります。"
    return say(*form, a=_title(*card), b=_title(*rival))


@cache
def _worth(study: Study, kind: str, card: str, language: Language) -> Json:
    shelf = study.cards[kind]
    own, scale = shelf[card], 1 if study.in_points else 100
    alike = [other.rank for other in shelf.values() if own.is_like(other)]
    text = say(
        "{when} changes {what} (95% interval {low} to {high}): rank {rank} of {of}.",
        "{when}と、{what}変わります（95%信頼区間 {low}〜{high}）。{of}枚中{rank}位です。",
        when=say("Getting this card in round {n}", "第{n}ラウンドにこのカードを得る", n=study.round)
        if study.round > 1
        else Text("Being dealt this card", "最初にこのカードが配られる"),
        what=say(
            "the expected lead by {n} points, against an average card",
            "平均的なカードと比べて、点差の見込みが{n}点",
            n=f"{own.change:+.1f}",
        )
        if study.in_points
        else say(
            "the chance of winning by {n} percentage points",
            "勝率が{n}ポイント",
            n=f"{own.change * scale:+.1f}",
        ),
        low=f"{own.low * scale:+.1f}",
        high=f"{own.high * scale:+.1f}",
        rank=own.rank,
        of=len(shelf),
    )
    doubt = say(
        "It cannot be told apart from {others}, between ranks {first} and {last}.",
        "{first}〜{last}位にあるほかの{others}とは、どちらが上とも言えません。",
        others=Text(plural(len(alike) - 1, "other card"), f"{len(alike) - 1}枚"),
        first=min(alike),
        last=max(alike),
    )
    return {
        "change": own.change,
        "interval": [own.low, own.high],
        "unit": "points" if study.in_points else "win_chance",
        "rank": own.rank,
        "ranks": [min(alike), max(alike)],
        "text": (sentences(text, doubt) if len(alike) > 1 else text).to(language),
        "method": study.method().to(language),
    }
