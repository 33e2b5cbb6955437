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
CHOOSE: Final[i64] = 22 * _KIND  # side
CHOOSE_ROW: Final[i64] = 23 * _KIND  # habitat
CHOOSE_NEST: Final[i64] = 24 * _KIND  # the number of the nest's bit
CACHE_FOOD: Final[i64] = 25 * _KIND  # food
CACHE_ON: Final[i64] = 26 * _KIND  # bird
SPEND_CACHED: Final[i64] = 27 * _KIND  # bird
TUCK_UNDER: Final[i64] = 28 * _KIND  # bird
PLACE: Final[i64] = 29 * _KIND
COVER: Final[i64] = 30 * _KIND  # bird
REPLACE: Final[i64] = 31 * _KIND  # bird
WAIVE: Final[i64] = 32 * _KIND
RESET: Final[i64] = 33 * _KIND
REMOVE: Final[i64] = 34 * _KIND  # face
ROLL: Final[i64] = 35 * _KIND  # face, of a die in the feeder
STEAL: Final[i64] = 36 * _KIND  # see steal()
GIVE: Final[i64] = 37 * _KIND  # bird
COPY: Final[i64] = 38 * _KIND  # bird
DISCARD_BONUS: Final[i64] = 39 * _KIND  # bonus card
SCORE_BONUS: Final[i64] = 40 * _KIND  # bonus card
COPY_BONUS: Final[i64] = 41 * _KIND  # bonus card
TOKEN: Final[i64] = 42 * _KIND  # space of the Duet map
SPEND_TOKEN: Final[i64] = 43 * _KIND
MOVE_LIMIT: Final[i64] = 44 * _KIND

PLACE_UPRIGHT: Final[i64] = PLACE
PLACE_SIDEWAYS: Final[i64] = PLACE + 1
WAIVE_FOOD: Final[i64] = WAIVE
WAIVE_EGG: Final[i64] = WAIVE + 1
RESET_TRAY: Final[i64] = RESET
REFILL_TRAY: Final[i64] = RESET + 1
ROLL_OUTSIDE: Final[i64] = ROLL + 8
ROLL_OUTSIDE_NECTAR: Final[i64] = ROLL + 9  # only where a feeder has dice of both kinds
TOKEN_TO_RESET: Final[i64] = TOKEN + 36
TOKEN_FOR_FEEDER: Final[i64] = SPEND_TOKEN
TOKEN_FOR_TRAY: Final[i64] = SPEND_TOKEN + 1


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


def steal(side: i64, food: i64) -> i64:
    """`taken_food` reads its food."""
    return STEAL + side * 8 + food


def robbed_side(move: i64) -> i64:
    return subject_of(move) >> 3
