"""What a file leaves to be guessed. A score refuses to guess, and a hint says what it guessed."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple

from tomarigi._core.backstage import head_of, state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.gaps import refuse_to_guess
from tomarigi._core.text import Language, Text, same
from tomarigi._kit.decks import has_own_deck
from tomarigi._kit.registry import module_of


class Gaps(NamedTuple):
    """What a game's positions may leave out. Each is given the position or start, and its state."""

    missing: Callable[[Json, Any, Sequence[Text]], Iterable[Text]]  # given the names
    made_up: Callable[[Json, Any, int, Sequence[Text]], Iterable[Text]]  # a seat, and the names
    stand_in: Callable[[Json, Any], Text | None]


def unplayed_position(game: Game) -> Json | None:
    """The position that a game still is. Once it is played on, what was dealt is what happened."""
    position: Json | None = head_of(game).get("position")
    return None if position is None or game.record()["moves"] else position


def require_known_score(game: Game, names: Sequence[str]) -> None:
    if (gaps := _gaps(game)) and (position := unplayed_position(game)):
        refuse_to_guess(gaps.missing(position, state_of(game), [*map(same, names)]))


def stand_in(game: Game) -> Text | None:
    """A notice, if the score rests on figures that are ours and not the printed ones."""
    gaps = _gaps(game)
    return gaps.stand_in(head_of(game), state_of(game)) if gaps else None


def made_up(game: Game, seat: int | None, names: Sequence[str], language: Language) -> list[str]:
    """What a hint for this seat had to assume, a sentence each."""
    told: list[Text] = []
    if seat is not None and (gaps := _gaps(game)) and (position := unplayed_position(game)):
        told += gaps.made_up(position, state_of(game), seat, [*map(same, names)])
    if (load_deck := module_of(game).load_deck) and not has_own_deck(head_of(game)):
        told.append(load_deck().assumed)
    return [text.to(language) for text in told]


def _gaps(game: Game) -> Gaps | None:
    load = module_of(game).load_gaps
    return load() if load else None
