"""A table's log, news and round's end. Each event is put into words once per reader."""

from collections.abc import Sequence
from typing import NamedTuple

from tomarigi._core import story
from tomarigi._core.backstage import state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language

LATEST = 60


class Told(NamedTuple):
    events: int
    length: int
    latest: list[Json]
    news: list[Json]
    round_end: Json | None


class Log:
    def __init__(self) -> None:
        self._told: dict[tuple[int | None, Language], Told] = {}

    def copy(self) -> "Log":
        copy = Log()
        copy._told = self._told.copy()
        return copy

    def read(self, game: Game, seat: int | None, names: Sequence[str], language: Language) -> Told:
        told = self._told.get((seat, language), Told(0, 0, [], [], None))
        events = len(state_of(game).events or ())
        if events > told.events:
            new = lines(game, seat, names, language, told.events)
            told = Told(
                events,
                told.length + len(new),
                (told.latest + new)[-LATEST:],
                _news(game, seat, names, language),
                _round_end(game, seat, language),
            )
            self._told[seat, language] = told
        return told


def lines(
    game: Game, seat: int | None, names: Sequence[str], language: Language, first_event: int = 0
) -> list[Json]:
    return [
        {
            "seat": actor,
            "text": text.to(language),
            "round": passage.round,
            "turn": passage.turn,
            "active": passage.active,
        }
        for actor, text, passage in story.lines(game, seat, names, first_event)
    ]


def _news(game: Game, seat: int | None, names: Sequence[str], language: Language) -> list[Json]:
    return [
        {"seat": side, "wordings": [text.to(language) for text in wordings]}
        for side, wordings in story.news(game, seat, names)
    ]


def _round_end(game: Game, seat: int | None, language: Language) -> Json | None:
    result = story.round_end(game, seat)
    if result is None:
        return None
    return {
        "round": result.round,
        "subject": result.subject.to(language),
        "columns": [column.to(language) for column in result.columns],
        "rows": [
            {"seat": side, "cells": [cell.to(language) for cell in cells]}
            for side, cells in result.standings
        ],
        "notes": [note.to(language) for note in result.notes],
    }
