"""Whose turn it is in Flock mode (S26-S30). Compiled.

The *dial* counts half steps. Each step has two active seats, which play one after the other.
"""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.rules.table import Table

_ACROSS: Final[i64] = 3  # from the star seat to the other
BEFORE_ROUND: Final[i64] = -1


def seat_on_dial(table: Table, dial: i64) -> i64:
    is_star = dial & 1 == table.round & 1
    return (table.first_player + (dial >> 1) + (0 if is_star else _ACROSS)) % table.seats


def turn_dial(table: Table) -> i64:
    """Go on to the next seat that has a cube. Someone must have one."""
    dial = table.dial + 1
    while table.players[seat_on_dial(table, dial)].turns_left == 0:
        dial += 1
    other = seat_on_dial(table, dial ^ 1)
    plays_too = table.players[other].turns_left > 0 if dial & 1 == 0 else table.dial == dial - 1
    table.dial = dial
    table.partner = other if plays_too else NOBODY
    return seat_on_dial(table, dial)
