"""A move is a kind plus a subject: `LAY + bird`, `GAIN + food`. Compiled.

A new kind takes the next number, and its words go in words/moves.py.
"""

from typing import Final

from mypy_extensions import i64

_KIND: Final[i64] = 4096

SKIP: Final[i64] = 0
ACTION: Final[i64] = 1 * _KIND  # habitat
PLAY: Final[i64] = 2 * _KIND  # see play()
PAY: Final[i64] = 3 * _KIND  # index in PAYMENTS, which for one token is the food
PAY_EGG: Final[i64] = 4 * _KIND  # bird
TAKE: Final[i64] = 5 * _KIND  # food, from a die that shows it alone
TAKE_SPLIT: Final[i64] = 6 * _KIND  # see take_split()
REROLL: Final[i64] = 7 * _KIND
GAIN: Final[i64] = 8 * _KIND  # food
CACHE: Final[i64] = 9 * _KIND
LAY: Final[i64] = 10 * _KIND  # bird
DRAW_TRAY: Final[i64] = 11 * _KIND  # bird
DRAW_DECK: Final[i64] = 12 * _KIND
DISCARD: Final[i64] = 13 * _KIND  # bird
TUCK: Final[i64] = 14 * _KIND  # bird
USE: Final[i64] = 15 * _KIND  # bird
REPEAT: Final[i64] = 16 * _KIND  # bird
MOVE: Final[i64] = 17 * _KIND  # habitat
START: Final[i64] = 18 * _KIND  # seat
KEEP_BIRD: Final[i64] = 19 * _KIND  # bird
KEEP_FOOD: Final[i64] = 20 * _KIND  # food
KEEP_BONUS: Final[i64] = 21 * _KIND  # bonus card
MOVE_LIMIT: Final[i64] = 22 * _KIND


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


def take_split(face: i64, food: i64) -> i64:
    return TAKE_SPLIT + face * 8 + food


def taken_food(move: i64) -> i64:
    return move & 7


def taken_face(move: i64) -> i64:
    return subject_of(move) >> 3 if kind_of(move) == TAKE_SPLIT else subject_of(move)
