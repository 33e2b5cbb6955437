"""A seat's view as JSON data (docs/views.md). A client can play from it without knowing a rule."""

from collections.abc import Iterable

from tomarigi._core.bits import bit_count, lowest
from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY, SPECTATOR
from tomarigi._games.hens.rules.goals import Goal
from tomarigi._games.hens.rules.grid import NOWHERE, ROW, cells_of, holds
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DRAW_DECK,
    DRAW_NEIGHBOUR,
    DRAW_PILE,
    PLACE,
    PLACING,
    ROOSTER,
    ROOSTERS,
    placed_card,
    placed_cell,
)
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import Yard
from tomarigi._games.hens.sets.cards import Box, value_of
from tomarigi._games.hens.sets.printed import CARD_IDS, colour_of
from tomarigi._games.hens.words.notation import NOTATIONS, cell_name
from tomarigi._kit.ties import tie_break

_PHASES = ("draw", "draw", "place", "discard", "rooster", "over")


def describe(seen: HensState, seat: int) -> Json:
    moves = [] if seat == SPECTATOR else seen.moves_of(seat)
    players = [_player(seen, other, other == seat) for other in range(seen.seats)]
    return {
        "phase": _PHASES[seen.step],
        "round": seen.round,
        "active": seen.active if seen.step < ROOSTERS else None,
        "draws_left": max(PLACING - seen.step, 0),
        "goal": seen.goal.number,
        "deck_size": seen.deck_size(),
        "reshuffled": _cards(seen.reshuffled, seen.box),
        "neighbour": _cards(seen.neighbour, seen.box) if seen.seats == 1 else None,
        "players": players,
        "tie_break": _tie_break(players) if seen.to_move == NOBODY else None,
        "draws": [_draw(seen, move) for move in moves if move < ROOSTER],
        "placements": _placements(seen, seat, [move for move in moves if move >= PLACE]),
        "discards": [
            {"move": NOTATIONS[move], "card": CARD_IDS[move - DISCARD]}
            for move in moves
            if DISCARD <= move < PLACE
        ],
        "roosters": [_rooster(seen, seat, move) for move in moves if ROOSTER <= move < DISCARD],
    }


def score_parts(yard: Yard, goal: Goal) -> dict[str, int]:
    tally = Tally(yard)
    return {
        "largest_group": tally.largest_group(),
        "rooster": tally.rooster(),
        "medals": tally.medals(),
        "coops": tally.coops(),
        "goal_top": tally.goal_half(goal.top),
        "goal_bottom": tally.goal_half(goal.bottom),
    }


def describe_card(card: int, box: Box) -> Json:
    return {
        "id": CARD_IDS[card],
        "colour": colour_of(card),
        "value": value_of(card),
        "eggs": box.eggs[card],
        "medals": box.medals[card],
    }


def _cards(cards: Iterable[int], box: Box) -> list[Json]:
    return [describe_card(card, box) for card in cards]


def _cell(cell: int) -> Json:
    return {"cell": cell_name(cell), "row": cell // ROW, "column": cell % ROW}


def _player(seen: HensState, seat: int, own: bool) -> Json:
    player, box, goal = seen.players[seat], seen.box, seen.goal
    yard = player.yard
    tally, parts = Tally(yard), score_parts(yard, goal)
    bounds = {"top": yard.top, "left": yard.left, "bottom": yard.bottom, "right": yard.right}
    return {
        "yard": [
            _cell(cell)
            | {"card": describe_card(yard.cards[cell], box) if holds(yard.hens, cell) else None}
            for cell in cells_of(yard.hens | yard.coops)
        ],
        "bounds": bounds if yard.size else None,
        "open": [_cell(cell) for cell in cells_of(yard.open_cells())],
        "groups": [_group(tally, group) for group in yard.groups()],
        "rooster": None if yard.rooster == NOWHERE else cell_name(yard.rooster),
        "hand": _cards(player.hand, box) if own else None,
        "hand_size": len(player.hand),
        "coop_faces": _cards(player.coop_faces, box) if own else None,
        "seen": _cards(player.taken, box),
        "discard": _cards(player.pile, box),
        "medals": yard.medals,
        "goal_counts": {"top": tally.count(goal.top), "bottom": tally.count(goal.bottom)},
        "tie_breaks": {
            "largest_group": tally.largest_size,
            "second_group": tally.second_size,
            "medals": yard.medals,
        },
        "score": {"total": sum(parts.values()), "parts": parts},
    }


def _tie_break(players: list[Json]) -> Json | None:
    figures = [player["tie_breaks"] for player in players]
    measures = {measure: [own[measure] for own in figures] for measure in figures[0]}
    return tie_break([player["score"]["total"] for player in players], measures)


def _group(tally: Tally, group: int) -> Json:
    return {
        "colour": colour_of(tally.yard.cards[lowest(group)]),
        "cells": [cell_name(cell) for cell in cells_of(group)],
        "size": bit_count(group),
        "eggs": tally.yard.eggs_in(group),
        "largest": group == tally.largest,
        "rooster": group == tally.roosters_group,
    }


def _draw(seen: HensState, move: int) -> Json:
    if move == DRAW_DECK:
        return {"move": NOTATIONS[move], "source": "deck", "seat": None, "card": None}
    return {
        "move": NOTATIONS[move],
        "source": "neighbour" if move == DRAW_NEIGHBOUR else "pile",
        "seat": None if move == DRAW_NEIGHBOUR else move - DRAW_PILE,
        "card": describe_card(seen.pile_for(move)[-1], seen.box),
    }


def _placements(seen: HensState, seat: int, moves: list[int]) -> list[Json]:
    if not moves:
        return []
    yard = seen.players[seat].yard
    before = score_parts(yard, seen.goal)
    placements = []
    for move in moves:
        card, cell = placed_card(move), placed_cell(move)
        after = yard.with_coop(cell) if move >= COOP else yard.with_hen(cell, card, seen.box)
        choice = {"move": NOTATIONS[move], "card": CARD_IDS[card], "coop": move >= COOP}
        placements.append(choice | _cell(cell) | _preview(before, score_parts(after, seen.goal)))
    return placements


def _rooster(seen: HensState, seat: int, move: int) -> Json:
    yard, cell = seen.players[seat].yard, move - ROOSTER
    return {
        "move": NOTATIONS[move],
        **_cell(cell),
        "cells": [cell_name(member) for member in cells_of(yard.group_at(cell))],
        **_preview(score_parts(yard, seen.goal), score_parts(yard.with_rooster(cell), seen.goal)),
    }


def _preview(before: dict[str, int], after: dict[str, int]) -> Json:
    changes = {part: after[part] - before[part] for part in after if after[part] != before[part]}
    return {"total": sum(after.values()), "change": sum(changes.values()), "parts": changes}
