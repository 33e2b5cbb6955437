"""The food dice. Several *dice* are one integer, with a count for each face. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.rules.food import diet_of, in_diet

# A plain face has its food's number.
FACE_IDS: Final = (
    *("invertebrate", "seed", "fish", "fruit", "rodent"),
    *("invertebrate/seed", "seed/nectar", "fruit/nectar"),
)
FACES: Final[i64] = 8
FIRST_SPLIT_FACE: Final[i64] = 5
DICE: Final[i64] = 5
BASE_DIE: Final = vec[i16]([0, 1, 2, 3, 4, 5])
NECTAR_DIE: Final = vec[i16]([0, 2, 4, 5, 6, 7])  # O7
_DIETS: Final = vec[i64]([diet_of(face.replace("/", "|")) for face in FACE_IDS])


def die(face: i64) -> i64:
    return 1 << (face * 4)


def showing(dice: i64, face: i64) -> i64:
    return (dice >> (face * 4)) & 0xF


def gives(face: i64, food: i64) -> bool:
    return in_diet(_DIETS[face], food)


def giving(dice: i64, food: i64) -> i64:
    """How many of the dice could be taken as this food."""
    count = showing(dice, food) if food < FIRST_SPLIT_FACE else i64(0)
    for face in range(FIRST_SPLIT_FACE, FACES):
        if gives(face, food):
            count += showing(dice, face)
    return count


def dice_count(dice: i64) -> i64:
    return ((dice * 0x11111111) >> 28) & 0xF


def faces_shown(dice: i64) -> i64:
    """A bit for each."""
    faces = (dice | dice >> 1 | dice >> 2) & 0x11111111
    faces = (faces | faces >> 3) & 0x03030303
    return ((faces * 0x01041040) >> 24) & 0xFF


def all_alike(dice: i64) -> bool:
    faces = faces_shown(dice)
    return faces & (faces - 1) == 0


def faces_in(dice: i64) -> list[int]:
    return [face for face in range(FACES) for _ in range(showing(dice, face))]


def foods_shown(dice: i64) -> i64:
    """A diet."""
    diet: i64 = 0
    for face in range(FACES):
        if showing(dice, face) > 0:
            diet |= _DIETS[face]
    return diet
