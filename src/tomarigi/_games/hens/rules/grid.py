"""Cells, and sets of cells as the bits of one number. Compiled.

A yard's first card lies in the middle of a grid of seven by seven, which holds every way that
the yard can grow. A cell is `row * 8 + column`; the eighth column stays empty, so that shifting
a set sideways never wraps round.
"""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.bits import bit_count, lowest

SIDE: Final[i64] = 7
ROW: Final[i64] = 8
CELLS: Final[i64] = 56
MIDDLE: Final[i64] = 27
NOWHERE: Final[i64] = -1
WHOLE_GRID: Final[i64] = 0x7F7F7F7F7F7F7F
TOP_ROW: Final[i64] = 0x7F
LEFT_COLUMN: Final[i64] = 0x01010101010101


def only(cell: i64) -> i64:
    one: i64 = 1
    return one << cell


def holds(cells: i64, cell: i64) -> bool:
    return (cells >> cell) & 1 != 0


def beside(cells: i64) -> i64:
    """Every cell that shares a side with one of these (H14)."""
    return ((cells << 1) | (cells >> 1) | (cells << ROW) | (cells >> ROW)) & WHOLE_GRID


def joined(start: i64, within: i64) -> i64:
    """The cells of `within` that are joined to those of `start`."""
    while True:
        grown = start | (beside(start) & within)
        if grown == start:
            return start
        start = grown


def contacts(some: i64, others: i64) -> i64:
    """How many sides the cells of two sets share."""
    across = bit_count((some << 1) & others) + bit_count((some >> 1) & others)
    return across + bit_count((some << ROW) & others) + bit_count((some >> ROW) & others)


def row_at(row: i64) -> i64:
    cells: i64 = TOP_ROW
    return cells << (row * ROW)


def column_at(column: i64) -> i64:
    cells: i64 = LEFT_COLUMN
    return cells << column


def rectangle(top: i64, left: i64, bottom: i64, right: i64) -> i64:
    """The cells between two corners, both included."""
    rows = only((bottom + 1) * ROW) - only(top * ROW)
    return rows & ((only(right + 1) - only(left)) * LEFT_COLUMN)


def cells_of(cells: i64) -> list[int]:
    found: list[int] = []
    while cells:
        found.append(lowest(cells))
        cells &= cells - 1
    return found
