"""The kinds of event that a log is told from, each with its two values. Compiled."""

from typing import Final

DECIDED: Final = 0  # the move, and the step that it answered
DRAFTED: Final = 1  # birds kept, the basket of food kept
ROUND_BEGAN: Final = 2  # the seat is the first player; the round, from 0
PLAYED: Final = 3  # bird, habitat
DREW: Final = 4  # the card (secret), 1 if hands are open
DREW_FOR_PACK: Final = 5  # the card (secret)
DREW_BONUS: Final = 6  # how many
ROLLED: Final = 7  # the feeder's dice
CACHED: Final = 8  # bird, food
TUCKED_BLIND: Final = 9  # bird
HUNTED_DICE: Final = 10  # bird, the dice rolled; CACHED follows a success
CAUGHT: Final = 11  # bird, prey
MISSED: Final = 12  # bird, prey
RESHUFFLED: Final = 13  # cards in the new deck
GOAL_SCORED: Final = 14  # the side; goal * 4 + round, count * 256 + points
TUCKED: Final = 15  # bird * 256 + the card (secret), 1 if hands are open
AUTOMA_TURNED: Final = 16  # its card, the round
AUTOMA_TOOK_DICE: Final = 17  # face, how many
AUTOMA_TOOK_BIRD: Final = 18  # the bird, or UNKNOWN if face down
AUTOMA_CLEARED_TRAY: Final = 19
AUTOMA_LAID: Final = 20  # eggs
AUTOMA_MOVED_CUBE: Final = 21  # +1 or -1, the cubes now on the goal
