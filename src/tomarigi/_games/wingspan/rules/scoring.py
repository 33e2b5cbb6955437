"""The score pad (W53-W55, A20-A22). Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.food import total
from tomarigi._games.wingspan.rules.goals import goal_points
from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD, UNKNOWN

PART_IDS: Final = ("birds", "bonus", "goals", "eggs", "cached", "tucked")
_AUTOMA_FOOD: Final[i64] = 2


def bonus_points(player: Player) -> i64:
    """In a view, a rival's hidden cards count for nothing."""
    points: i64 = 0
    for card in player.bonus:
        if card != UNKNOWN:
            bonus = BONUS_CARDS[i64(card)]
            points += bonus.points(bonus.count(player))
    return points


def score_parts(table: Table, side: i64) -> tuple[i64, i64, i64, i64, i64, i64]:
    """In the order of PART_IDS."""
    birds, goals, eggs, cached, tucked = _public_parts(table, side)
    bonus = bonus_points(table.players[side]) if side < table.seats else i64(0)
    return birds, bonus, goals, eggs, cached, tucked


def public_score(table: Table, side: i64) -> i64:
    """All but the bonus cards."""
    birds, goals, eggs, cached, tucked = _public_parts(table, side)
    return birds + goals + eggs + cached + tucked


def _public_parts(table: Table, side: i64) -> tuple[i64, i64, i64, i64, i64]:
    goals: i64 = 0
    for round_ in range(table.goals_scored):
        goals += goal_points(table, round_, side)
    birds: i64 = 0
    automa = table.automa
    if automa is not None and side == table.seats:
        for card in automa.face_up:
            birds += BIRDS[i64(card)].points
        return birds + automa.face_down * automa.bird_value, goals, automa.eggs, 0, 0
    player = table.players[side]
    cached: i64 = 0
    tucked: i64 = 0
    for slot in range(SLOTS):
        if player.bird_at(slot) != NO_CARD:
            birds += BIRDS[player.bird_at(slot)].points
            cached += player.cached_at(slot)
            tucked += player.tucked_at(slot)
    return birds, goals, player.eggs, cached, tucked


def score(table: Table, side: i64) -> i64:
    birds, bonus, goals, eggs, cached, tucked = score_parts(table, side)
    return birds + bonus + goals + eggs + cached + tucked


def spare_food(table: Table, side: i64) -> i64:
    """The tie-break."""
    return total(table.players[side].food) if side < table.seats else _AUTOMA_FOOD
