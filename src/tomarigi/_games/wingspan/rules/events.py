"""The kinds of event that a log is told from, each with its two values. Compiled."""

from typing import Final

from mypy_extensions import i64

DECIDED: Final[i64] = 0  # the move, and the step that it answered
DRAFTED: Final[i64] = 1  # birds kept, the basket of food kept
ROUND_BEGAN: Final[i64] = 2  # the seat is the first player; the round, from 0
PLAYED: Final[i64] = 3  # bird, habitat
DREW: Final[i64] = 4  # the card (secret), 1 if hands are open
DREW_FOR_PACK: Final[i64] = 5  # the card (secret)
DREW_BONUS: Final[i64] = 6  # how many
ROLLED: Final[i64] = 7  # the feeder's dice
CACHED: Final[i64] = 8  # bird, food
TUCKED_BLIND: Final[i64] = 9  # bird
HUNTED_DICE: Final[i64] = 10  # bird, the dice rolled; CACHED follows a success
CAUGHT: Final[i64] = 11  # bird, prey
MISSED: Final[i64] = 12  # bird, prey
RESHUFFLED: Final[i64] = 13  # cards in the new deck
GOAL_SCORED: Final[i64] = 14  # the side; goal * 4 + round, count * 256 + points
TUCKED: Final[i64] = 15  # bird * 256 + the card (secret), 1 if hands are open
AUTOMA_TURNED: Final[i64] = 16  # its card, the round
AUTOMA_TOOK_DICE: Final[i64] = 17  # face, how many
AUTOMA_TOOK_BIRD: Final[i64] = 18  # the bird, or UNKNOWN if face down
TRAY_CLEARED: Final[i64] = 19  # by the Automa or by nobody; the tray as it was
AUTOMA_LAID: Final[i64] = 20  # eggs
AUTOMA_MOVED_CUBE: Final[i64] = 21  # +1 or -1, the cubes now on the goal
AUTOMA_REROLLED: Final[i64] = 22  # 1 if it had emptied the feeder; ROLLED follows
AUTOMA_DISCARDED: Final[i64] = 23  # a bird from the tray
AUTOMA_BEGAN: Final[i64] = 24  # goal, round
AUTOMA_COUNTED: Final[i64] = 25  # goal * 4 + round, its cubes
TRAY_REFILLED: Final[i64] = 26  # the tray before, and after
PACK_DISCARDED: Final[i64] = 27  # the bird that nobody kept
