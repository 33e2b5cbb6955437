"""Turns each bird's `power` cell into an effect."""

from collections.abc import Iterator

from tomarigi._games.wingspan.powers import (  # noqa: F401 (each declares its kinds)
    bonus_cards,
    bonus_powers,
    caching,
    clutches,
    combining,
    counts,
    dice_powers,
    drawing,
    extra_birds,
    feeder,
    giving,
    hunting,
    imitating,
    laying,
    manners,
    packs,
    picking,
    pink,
    resources,
    rolling,
    round_end,
    sharing,
    stealing,
    supply,
    tray_powers,
    tucking,
)
from tomarigi._games.wingspan.powers.effect import POWERS, Effect
from tomarigi._games.wingspan.powers.printed import KINDS
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.sets.tables import Call, read_call, spell_call

_built: dict[str, object] = {}  # so that equal powers are one effect


def read_power(cell: str) -> Effect:
    effect = _build(read_call(cell))
    assert isinstance(effect, Effect), cell
    return effect


def _build(call: Call) -> object:
    key = spell_call(call)
    if key not in _built:
        values = {n: _build(v) if isinstance(v, Call) else v for n, v in call.values.items()}
        built = _built[key] = KINDS[call.kind].build(**values)
        if isinstance(built, Effect) and not built.spelling:
            built.spelling = key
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
