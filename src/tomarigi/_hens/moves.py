"""Moves, steps and streams of chance as numbers. Compiled."""

from typing import Final

from mypy_extensions import i64

# Each kind of move takes the numbers from its own up to the next kind's.
DRAW_DECK: Final = 0
DRAW_PILE: Final = 1  # + the pile's seat
DRAW_NEIGHBOUR: Final = 5
ROOSTER: Final = 8  # + cell
DISCARD: Final = 64  # + card
PLACE: Final = 256  # + card * 64 + cell
COOP: Final = 6400  # + card * 64 + cell
MOVES: Final = 12544

# The step that a game is at.
FIRST_DRAW: Final = 0
SECOND_DRAW: Final = 1
PLACING: Final = 2
DISCARDING: Final = 3
ROOSTERS: Final = 4
OVER: Final = 5

# The streams of chance.
CARD_STREAM: Final = 0
GOAL_STREAM: Final = 1


def placement(kind: i64, card: i64, cell: i64) -> i64:
    """A PLACE or COOP move."""
    return kind + (card << 6) + cell


def placed_card(move: i64) -> i64:
    return (move - (COOP if move >= COOP else PLACE)) >> 6


def placed_cell(move: i64) -> i64:
    return move & 63
