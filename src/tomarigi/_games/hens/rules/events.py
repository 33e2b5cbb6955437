"""What the log is told from, with the values that each event carries. Compiled."""

from typing import Final

ROUND_BEGAN: Final = 0  # round
DREW: Final = 1  # card
TOOK: Final = 2  # card, the move that took it
PLACED: Final = 3  # card, cell
BUILT_COOP: Final = 4  # card, cell
DISCARDED: Final = 5  # card
RESHUFFLED: Final = 6  # how many cards
CHOSE_ROOSTER: Final = 7
SHOWED_ROOSTER: Final = 8  # card, cell
HAD_NO_HEN: Final = 9
NEIGHBOUR_DISCARDED: Final = 10  # card
SCORED: Final = 11  # points
