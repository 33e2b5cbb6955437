"""A game's events as a reader is told them: the log by turns, the news, and a round's end."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tomarigi._core.game import Game
from tomarigi._core.rules import Passage, RoundEnd
from tomarigi._core.state import SPECTATOR, Event
from tomarigi._core.text import Text


class Line(NamedTuple):
    seat: int | None
    text: Text
    passage: Passage


class News(NamedTuple):
    """What one side did, in several wordings from the fullest to the shortest."""

    seat: int | None
    wordings: list[Text]


def lines(game: Game, seat: int | None, names: Sequence[str], first_event: int = 0) -> list[Line]:
    told: list[Line] = []
    for passage, events in _latest_first(game):
        told[:0] = _told(game, seat, names, passage, events[max(first_event - passage.start, 0) :])
        if passage.start <= first_event:
            break
    return told


def news(game: Game, seat: int | None, names: Sequence[str]) -> list[News]:
    """Each rival's turns since the seat's last one; or, with none, the last thing that happened."""
    missed = _missed(game, seat)
    turns: dict[int, list[list[Text]]] = {}
    for passage, events in missed:
        if passage.active is not None:
            turns.setdefault(passage.active, []).append(game._rules.gist(events, passage.finished))
    if turns:
        return [News(side, _in_one_line(gists)) for side, gists in turns.items()]
    between = [line for part in missed for line in _told(game, seat, names, *part)]
    return [News(None, [line.text]) for line in between[-1:]]


def round_end(game: Game, seat: int | None) -> RoundEnd | None:
    """What a round's end has decided since the seat's last turn."""
    for passage, events in reversed(_missed(game, seat)):
        if passage.active is None and (result := game._rules.round_end(game._state, events)):
            return result
    return None


def _latest_first(game: Game) -> Iterator[tuple[Passage, list[Event]]]:
    events = game._state.events or []
    end = len(events)
    for passage in game._rules.passages(game._state, events):
        yield passage, events[passage.start : end]
        end = passage.start


def _told(
    game: Game, seat: int | None, names: Sequence[str], passage: Passage, events: list[Event]
) -> list[Line]:
    reader = SPECTATOR if seat is None else seat
    return [
        Line(event[1] if event[1] >= 0 else None, text, passage)
        for event in events
        if (text := game._rules.narrate(event, reader, names)) is not None
    ]


def _missed(game: Game, seat: int | None) -> list[tuple[Passage, list[Event]]]:
    """All since the seat last finished a turn. A spectator misses as many turns as a player."""
    missed, turns = [], 0
    for passage, events in _latest_first(game):
        if passage.active is not None:
            if passage.active == seat and not passage.finished:
                continue
            if passage.active == seat or (seat is None and turns >= game._state.sides() - 1):
                break
            turns += 1
        missed.append((passage, events))
    return missed[::-1]


def _in_one_line(gists: list[list[Text]]) -> list[Text]:
    if len(gists) == 1:
        return list(dict.fromkeys(gists[0]))
    joined = [
        Text(", then ".join(part.en for part in parts), "、次に".join(part.ja for part in parts))
        for parts in ([gist[0] for gist in gists], [gist[-1] for gist in gists])
    ]
    return [*dict.fromkeys(joined), Text(f"took {len(gists)} turns", f"手番を{len(gists)}回")]
