"""How moves are written.

    draw deck           draw pile 1 (seat 1's discards)        draw neighbour (house solo)
    place red 3 e4      coop red 3 e4 (that card, face down)
    discard red 3       rooster d4

A cell is a column, `a` to `g` from the left, and a row, `1` to `7` from the top. A yard's first
card is always at `d4`, so a cell keeps its name however the yard grows. The rooster is offered
once for each group, on its first hen in reading order.
"""

from tomarigi._games.hens.rules.grid import CELLS, ROW, SIDE
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DRAW_DECK,
    DRAW_NEIGHBOUR,
    DRAW_PILE,
    MOVES,
    PLACE,
    ROOSTER,
    placed_card,
    placed_cell,
    placement,
)
from tomarigi._games.hens.sets.cards import CARDS, KINDS
from tomarigi._games.hens.sets.printed import CARD_IDS, COPIES, card_spellings


def cell_name(cell: int) -> str:
    return f"{'abcdefg'[cell % ROW]}{cell // ROW + 1}"


CELL_NAMES = {cell_name(cell): cell for cell in range(CELLS) if cell % ROW < SIDE}


def spellings(move: int) -> list[str]:
    if move < DISCARD:
        return [NOTATIONS[move]]
    if move < PLACE:
        return [f"discard {name}" for name in card_spellings(move - DISCARD)]
    verb, cell = "coop" if move >= COOP else "place", cell_name(placed_cell(move))
    return [f"{verb} {name} {cell}" for name in card_spellings(placed_card(move))]


def _spell_all() -> list[str]:
    written = {DRAW_DECK: "draw deck", DRAW_NEIGHBOUR: "draw neighbour"}
    written |= {move: f"draw pile {move - DRAW_PILE}" for move in range(DRAW_PILE, DRAW_NEIGHBOUR)}
    written |= {ROOSTER + cell: f"rooster {name}" for name, cell in CELL_NAMES.items()}
    for card in range(CARDS):
        if card < KINDS or COPIES[card - KINDS] > 1:
            written[DISCARD + card] = f"discard {CARD_IDS[card]}"
            for name, cell in CELL_NAMES.items():
                written[placement(PLACE, card, cell)] = f"place {CARD_IDS[card]} {name}"
                written[placement(COOP, card, cell)] = f"coop {CARD_IDS[card]} {name}"
    return [written.get(move, "") for move in range(MOVES)]


NOTATIONS = _spell_all()
