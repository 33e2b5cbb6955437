"""The kinds of event that a log is told from, each with its two values. Compiled."""

from typing import Final

from mypy_extensions import i64

DECIDED: Final[i64] = 0  # the move, and the step that it answered
HAPPENED: Final[i64] = 1  # a step, and a value that its effect gives and narrates
DRAFTED: Final[i64] = 2  # birds kept, the basket of food kept
ROUND_BEGAN: Final[i64] = 3  # the seat is the first player; the round, from 0
PLAYED: Final[i64] = 4  # bird, habitat
ROLLED: Final[i64] = 5  # the feeder's dice
CACHED: Final[i64] = 6  # bird, food
RESHUFFLED: Final[i64] = 7  # cards in the new deck
GOAL_SCORED: Final[i64] = 8  # the side; a pair of goal and round, a pair of count and points
TRAY_CLEARED: Final[i64] = 9  # by a side, or by nobody; the tray as it was
TRAY_REFILLED: Final[i64] = 10  # the tray before, and after
AUTOMA_TURNED: Final[i64] = 11  # its card, the round
AUTOMA_TOOK_DICE: Final[i64] = 12  # face, how many
AUTOMA_TOOK_BIRD: Final[i64] = 13  # the bird, or UNKNOWN if face down
AUTOMA_LAID: Final[i64] = 14  # eggs
AUTOMA_MOVED_CUBE: Final[i64] = 15  # +1 or -1, the cubes now on the goal
AUTOMA_REROLLED: Final[i64] = 16  # 1 if it had emptied the feeder; ROLLED follows
AUTOMA_DISCARDED: Final[i64] = 17  # a bird from the tray
AUTOMA_BEGAN: Final[i64] = 18  # goal, round
AUTOMA_COUNTED: Final[i64] = 19  # a pair of goal and round, its cubes
POWERS_DUE: Final[i64] = 20  # the timing, TEAL or YELLOW; the round
NECTAR_LOST: Final[i64] = 21  # how many
GOAL_DUE: Final[i64] = 22  # goal, round
AUTOMA_SPENT_NECTAR: Final[i64] = 23  # its card; the three piles, ten bits each
AUTOMA_GOT_TOKENS: Final[i64] = 24  # how many, how many it now has
AUTOMA_TOOK_SPACE: Final[i64] = 25  # of the Duet map
TOKEN_SPENT: Final[i64] = 26  # the move
NECTAR_DEALT: Final[i64] = 27

FIRST_GROUP: Final[i64] = -2  # as an actor, in Flock mode; the second group is one less


def pair(first: i64, second: i64) -> i64:
    """Two values as one. The second has 16 bits."""
    return first << 16 | second


def unpair(both: i64) -> tuple[i64, i64]:
    return both >> 16, both & 0xFFFF
