"""Turns each bird's `power` cell into an effect."""

from collections.abc import Iterator

from tomarigi._games.wingspan.powers import (  # noqa: F401 (each declares its kinds)
    bonus_cards,
    drawing,
    feeder,
    hunting,
    imitating,
    laying,
    packs,
    pink,
    playing,
    sharing,
    supply,
    tucking,
)
from tomarigi._games.wingspan.powers.effect import POWERS, Effect
from tomarigi._games.wingspan.powers.printed import KINDS
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.sets.tables import Call, read_call

_built: dict[str, Effect] = {}  # so that equal powers are one effect


def read_power(cell: str) -> Effect:
    return _effect(read_call(cell))


def _effect(call: Call) -> Effect:
    key = repr(call)
    if key not in _built:
        values = {n: _effect(v) if isinstance(v, Call) else v for n, v in call.values.items()}
        _built[key] = KINDS[call.kind].build(**values)
    return _built[key]


def calls_in(call: Call) -> Iterator[Call]:
    """The call and all those inside it, outermost first."""
    yield call
    for value in call.values.values():
        if isinstance(value, Call):
            yield from calls_in(value)


def load_powers() -> None:
    for number, bird in enumerate(BIRDS):
        if bird.row["power"] != "none":
            POWERS[number] = read_power(bird.row["power"])
