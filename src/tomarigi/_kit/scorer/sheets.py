"""What the games' score sheets share. A sheet becomes a position, which the engine scores."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple, Protocol

from tomarigi._core.chance import Chance
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import (
    Json,
    inside,
    player_place,
    read_list,
    read_object,
    read_player_name,
    refuse,
)
from tomarigi._core.game import Game
from tomarigi._core.gaps import refuse_to_guess
from tomarigi._core.rules import Rules, S
from tomarigi._core.text import Language, Text, all_of, same, sentences

SHEET = Text("The sheet", "スコアシート")


class Scorer(Protocol):
    """A game's score sheet. A module may be one."""

    def score(self, sheet: object, language: Language, partial: bool = False) -> Json: ...

    def sheet_of(self, game: Game, language: Language) -> Json: ...


class Reason(NamedTuple):
    text: Text
    points: int | None = None


class Measure(NamedTuple):
    """A tie-break: its name within a sentence, and each player's figure."""

    name: Text
    figures: Sequence[int]


def read_players(sheet: Json, keys: Sequence[str], most: int, language: Language) -> list[Json]:
    """The players, each with a name."""
    players = []
    for seat, written in enumerate(read_list(sheet["players"], inside(SHEET, "players"), most)):
        where = Text(f"Player {seat + 1}", f"プレイヤー{seat + 1}")
        player = read_object(written, where, ("name", *keys))
        name = read_player_name(player.get("name", ""), inside(where, "name"))
        name = name.encode(errors="replace").decode().strip()
        players.append(player | {"name": name or where.to(language)})
    if not players:
        refuse(SHEET, "it needs at least one player.", "プレイヤーが1人以上必要です。")
    return players


def lay_out(rules: Rules[S], position: Json) -> S:
    """The engine's table. An error calls a player by name, since a sheet shows no seat numbers."""
    try:
        return rules.read_position(position, Chance(0, False))
    except InvalidInput as error:
        english = re.sub("^The position", SHEET.en, error.text.en)
        japanese = re.sub("^局面", SHEET.ja, error.text.ja)
        for seat, player in enumerate(position["players"]):
            place = player_place(seat, player)
            english = english.replace(place.en, player["name"])
            japanese = japanese.replace(place.ja, player["name"])
        raise InvalidInput(Text(english, japanese)) from None


def column(
    name: str, parts: Mapping[str, int], reasons: Mapping[str, list[Reason]], language: Language
) -> Json:
    """One player's part of the reply."""
    return {
        "name": name,
        "total": sum(parts.values()),
        "parts": dict(parts),
        "reasons": {
            part: [{"text": text.to(language), "points": points} for text, points in reasons[part]]
            for part in parts
        },
    }


def undecided(
    players: Sequence[Json], missing: Sequence[Text], language: Language, partial: bool
) -> Json:
    """The totals so far and no winner, for a caller who asked for them; otherwise a refusal."""
    if not partial:
        refuse_to_guess(missing)
    return {
        "players": players,
        "winners": [],
        "verdict": None,
        "tie_break": None,
        "missing": [text.to(language) for text in missing],
    }


def outcome(players: Sequence[Json], measures: Sequence[Measure], language: Language) -> Json:
    """The winners, and a verdict that tells how any tie was broken."""
    names = [player["name"] for player in players]
    best = max(player["total"] for player in players)
    level = [seat for seat, player in enumerate(players) if player["total"] == best]
    tied, steps = len(level) > 1, []
    for name, figures in measures:
        if len(level) > 1:
            shown = [f"{names[seat]} ({figures[seat]})" for seat in level]
            steps.append(
                Text(f"{name.en}: {', '.join(shown)}.", f"{name.ja}：{'、'.join(shown)}。")
            )
            most = max(figures[seat] for seat in level)
            level = [seat for seat in level if figures[seat] == most]
    who = all_of(same(names[seat]) for seat in level)
    if len(level) > 1:
        verdict = Text(f"{who.en} share the win.", f"{who.ja}が勝利を分け合いました。")
    elif tied:
        verdict = Text(f"{who.en} wins on the tie-break.", f"同点判定で{who.ja}の勝ちです。")
    else:
        verdict = Text(f"{who.en} wins.", f"{who.ja}の勝ちです。")
    return {
        "players": players,
        "winners": level,
        "verdict": verdict.to(language) if len(players) > 1 else None,
        "tie_break": sentences(*steps).to(language) or None,
        "missing": [],
    }
