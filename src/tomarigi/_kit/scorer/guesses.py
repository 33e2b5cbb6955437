"""What a file leaves to be guessed. A score refuses to guess, and a hint says what it guessed."""

from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, Protocol

from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.gaps import refuse_to_guess
from tomarigi._core.text import Language, Text, same


class Gaps(Protocol):
    """The module `position.gaps` of a game's package."""

    def missing(self, position: Json, state: Any, names: Sequence[Text]) -> Iterable[Text]: ...

    def made_up(
        self, position: Json, state: Any, seat: int, names: Sequence[Text]
    ) -> Iterable[Text]: ...

    def stand_in(self, start: Json, state: Any) -> Text | None: ...


def unplayed_position(game: Game) -> Json | None:
    """The position that a game still is. Once it is played on, what was dealt is what happened."""
    position: Json | None = (game._start or {}).get("position")
    return None if position is None or game.record()["moves"] else position


def require_known_score(game: Game, names: Sequence[str]) -> None:
    if position := unplayed_position(game):
        refuse_to_guess(_gaps(game).missing(position, game._state, [*map(same, names)]))


def stand_in(game: Game) -> Text | None:
    """A notice, if the score rests on figures that are ours and not the printed ones."""
    return _gaps(game).stand_in(game._start or {}, game._state)


def made_up(game: Game, seat: int | None, names: Sequence[str], language: Language) -> list[str]:
    """What a hint for this seat had to assume, a sentence each."""
    told: list[Text] = []
    if seat is not None and (position := unplayed_position(game)):
        told += _gaps(game).made_up(position, game._state, seat, [*map(same, names)])
    if game._catalogue(language).get("stand_in"):
        told.append(
            Text(
                "A card that is not written with its own eggs and medals has our stand-in figures.",
                "卵とメダルの数が入力されていないカードには、仮の数値を使いました。",
            )
        )
    return [text.to(language) for text in told]


def _gaps(game: Game) -> Gaps:
    return import_module(f"tomarigi._games.{game._rules.name}.position.gaps")
