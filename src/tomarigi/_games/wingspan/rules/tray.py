"""Clearing and refilling the tray, as the log is told of them. Compiled."""

from mypy_extensions import i64

from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import CARD_BITS, CARD_MASK, NO_CARD


def _packed(table: Table) -> i64:
    cards: i64 = 0
    for slot in range(TRAY_SLOTS):
        cards |= i64(table.tray[slot]) << (CARD_BITS * slot)
    return cards


def cards_in(packed: i64) -> list[int]:
    """The birds of a tray that an event carries."""
    cards: list[int] = [(packed >> (CARD_BITS * slot)) & CARD_MASK for slot in range(TRAY_SLOTS)]
    return [card for card in cards if card != NO_CARD]


def refill(table: Table) -> None:
    if table.events is None:
        table.refill_tray()
        return
    before = _packed(table)
    table.refill_tray()
    after = _packed(table)
    if after != before:
        table.tell(events.TRAY_REFILLED, table.whose(), before, after)


def refill_all(table: Table) -> None:
    refill(table)
    if table.far is not None:
        table.turn_round()
        refill(table)


def clear(table: Table, side: i64) -> None:
    """`side` is who does it, or `table.whose()` at the end of a round."""
    before = _packed(table)
    table.clear_tray()
    if _packed(table) != before:
        table.tell(events.TRAY_CLEARED, side, before, 0)
