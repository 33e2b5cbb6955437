"""A move is a kind plus a subject: `LAY + bird`, `GAIN + food`. Compiled."""

from typing import Final

from mypy_extensions import i64

_KIND: Final = 1024

SKIP: Final = 0
ACTION: Final = 1 * _KIND  # habitat
PLAY: Final = 2 * _KIND  # see play()
PAY: Final = 3 * _KIND  # index in PAYMENTS, which for one token is the food
PAY_EGG: Final = 4 * _KIND  # bird
TAKE: Final = 5 * _KIND  # food, from a die that shows it alone
TAKE_SPLIT: Final = 6 * _KIND  # food, from an invertebrate/seed die
REROLL: Final = 7 * _KIND
GAIN: Final = 8 * _KIND  # food
CACHE: Final = 9 * _KIND
LAY: Final = 10 * _KIND  # bird
DRAW_TRAY: Final = 11 * _KIND  # bird
DRAW_DECK: Final = 12 * _KIND
DISCARD: Final = 13 * _KIND  # bird
TUCK: Final = 14 * _KIND  # bird
USE: Final = 15 * _KIND  # bird
REPEAT: Final = 16 * _KIND  # bird
MOVE: Final = 17 * _KIND  # habitat
START: Final = 18 * _KIND  # seat
KEEP_BIRD: Final = 19 * _KIND  # bird
KEEP_FOOD: Final = 20 * _KIND  # food
KEEP_BONUS: Final = 21 * _KIND  # bonus card
MOVE_LIMIT: Final = 22 * _KIND


def kind_of(move: i64) -> i64:
    return move & -_KIND


def subject_of(move: i64) -> i64:
    return move & (_KIND - 1)


def play(bird: i64, habitat: i64) -> i64:
    return PLAY + bird * 4 + habitat


def played_bird(move: i64) -> i64:
    return subject_of(move) >> 2


def played_habitat(move: i64) -> i64:
    return move & 3
