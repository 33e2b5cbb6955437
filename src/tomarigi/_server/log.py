"""The latest lines of a table's log. Each event is put into words once per reader."""

from collections.abc import Sequence
from typing import NamedTuple

from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.state import SPECTATOR
from tomarigi._core.text import Language

LATEST = 60


class Told(NamedTuple):
    events: int
    length: int
    latest: list[Json]


class Log:
    def __init__(self) -> None:
        self._told: dict[tuple[int | None, Language], Told] = {}

    def copy(self) -> "Log":
        copy = Log()
        copy._told = self._told.copy()
        return copy

    def read(self, game: Game, seat: int | None, names: Sequence[str], language: Language) -> Told:
        told = self._told.get((seat, language), Told(0, 0, []))
        events = len(game._state.events or ())
        if events > told.events:
            new = lines(game, seat, names, language, told.events)
            told = Told(events, told.length + len(new), (told.latest + new)[-LATEST:])
            self._told[seat, language] = told
        return told


def lines(
    game: Game, seat: int | None, names: Sequence[str], language: Language, first_event: int = 0
) -> list[Json]:
    reader = SPECTATOR if seat is None else seat
    return [
        {"seat": event[1] if event[1] >= 0 else None, "text": text.to(language)}
        for event in (game._state.events or [])[first_event:]
        if (text := game._rules.narrate(event, reader, names)) is not None
    ]
