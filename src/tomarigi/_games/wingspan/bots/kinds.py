"""Numbers for powers and effects that stay the same whatever order they were made in. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import MOST_EFFECTS, POWERS, effect_of
from tomarigi._games.wingspan.powers.reading import load_powers
from tomarigi._games.wingspan.rules.actions import ROWS
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, PINK

load_powers()

POWER_KINDS: Final[i64] = 56
STEP_KINDS: Final[i64] = 96

# Effects that are not a bird's whole brown or pink power go by class. Add only at the end.
_CLASSES: Final = (
    *("GainFromSupply", "GainFromFeeder", "EmptyFeederOf", "CacheOrKeep", "RollFeeder"),
    *("LayEggs", "LayEggOnEach", "PayEgg", "DrawCards", "DealCard", "TakeTray", "Discard"),
    *("TuckFromHand", "TuckFromDeck", "DrawBonus", "KeepBonus", "DraftCards", "DrawForPack"),
    *("DealToPack", "PickFromPack", "PlayExtraBird", "ChooseReaction", "SettleDebts", "HandOn"),
)


def _number_powers() -> vec[i64]:
    lasting = [bird.row["power"] if bird.timing in (BROWN, PINK) else "" for bird in BIRDS]
    cells = sorted(set(lasting))
    return vec[i64]([cells.index(cell) for cell in lasting])


POWER_OF: Final = _number_powers()  # by bird; 0 if it has no lasting power


def _number_steps() -> vec[i64]:
    kinds = vec[i64]([0] * MOST_EFFECTS)
    for number in range(MOST_EFFECTS):
        name = type(effect_of(number)).__name__
        if name in _CLASSES:
            kinds[number] = POWER_KINDS + len(ROWS) + _CLASSES.index(name)
    for habitat in range(len(ROWS)):
        kinds[ROWS[habitat].trade.number] = POWER_KINDS + habitat
    for bird in range(len(BIRDS)):
        if POWER_OF[bird] != 0:
            kinds[POWERS[bird].number] = POWER_OF[bird]
    return kinds


STEP_KIND: Final = _number_steps()  # by effect
LAYS_ON_ITSELF: Final = vec[i64]([i64("on=self" in bird.row["power"]) for bird in BIRDS])
PLAYS_ANOTHER: Final = vec[i64]([i64("play_extra" in bird.row["power"]) for bird in BIRDS])
