"""A narrated game's whole log, told event by event."""

from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.state import SPECTATOR


def log_of(game, seat, names):
    """What happened, as (the seat that did it, a sentence)."""
    viewer = SPECTATOR if seat is None else seat
    events = state_of(game).events or []
    told = ((event[1], rules_in(game).narrate(event, viewer, names)) for event in events)
    return [(actor, text) for actor, text in told if text is not None]
