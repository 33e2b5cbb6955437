"""Moves, steps and streams of chance as numbers. Compiled."""

from typing import Final

from mypy_extensions import i64

# Each kind of move takes the numbers from its own up to the next kind's.
DRAW_DECK: Final[i64] = 0
DRAW_PILE: Final[i64] = 1  # + the pile's seat
DRAW_NEIGHBOUR: Final[i64] = 5
ROOSTER: Final[i64] = 8  # + cell
DISCARD: Final[i64] = 64  # + card
PLACE: Final[i64] = 256  # + card * 64 + cell
COOP: Final[i64] = 6400  # + card * 64 + cell
MOVES: Final[i64] = 12544

# The step that a game is at.
FIRST_DRAW: Final[i64] = 0
SECOND_DRAW: Final[i64] = 1
PLACING: Final[i64] = 2
DISCARDING: Final[i64] = 3
ROOSTERS: Final[i64] = 4
OVER: Final[i64] = 5

# The streams of chance.
CARD_STREAM: Final[i64] = 0
GOAL_STREAM: Final[i64] = 1


def placement(kind: i64, card: i64, cell: i64) -> i64:
    """A PLACE or COOP move."""
    return kind + (card << 6) + cell


def placed_card(move: i64) -> i64:
    return (move - (COOP if move >= COOP else PLACE)) >> 6


def placed_cell(move: i64) -> i64:
    return move & 63
