"""The score pad (W53-W55, A20-A22, O20, S22, S39). Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i16, i64

from tomarigi._core.bits import lowest
from tomarigi._games.wingspan.rules.duet_map import largest_group
from tomarigi._games.wingspan.rules.food import total
from tomarigi._games.wingspan.rules.goals import Ranking, goal_points
from tomarigi._games.wingspan.rules.player import Player, nectar_in, nectar_pile
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, UNKNOWN
from tomarigi._games.wingspan.sets.boards import NECTAR_PLACES

PART_IDS: Final = ("birds", "bonus", "goals", "eggs", "cached", "tucked")
_AUTOMA_FOOD: Final[i64] = 2


def bonus_points(table: Table, player: Player) -> i64:
    """In a view, a rival's hidden cards count for nothing."""
    return _points_of(table, player, player.bonus) + _points_of(table, player, player.bonus_copies)


def _points_of(table: Table, player: Player, cards: vec[i16]) -> i64:
    points: i64 = 0
    for card in cards:
        if card != UNKNOWN:
            bonus = table.ruleset.bonus[i64(card)]
            points += bonus.points(bonus.count(player))
    return points


def spent_nectar(table: Table, side: i64, habitat: i64) -> i64:
    return nectar_in(nectar_piles(table, side), habitat)


def nectar_piles(table: Table, side: i64) -> i64:
    """All that a side has spent, for `nectar_in`."""
    automa = table.automa
    if automa is None or side < table.seats:
        return table.players[side].nectar_piles
    piles: i64 = 0
    for habitat in range(HABITATS):
        piles += nectar_pile(habitat, automa.spent_nectar[habitat])
    return piles


def nectar_points_in(table: Table, side: i64, habitat: i64) -> i64:
    spent = spent_nectar(table, side, habitat)
    if spent == 0:
        return 0
    ranking = Ranking(spent)
    for rival in range(table.sides()):
        if rival != side:
            ranking.add(spent_nectar(table, rival, habitat))
    return ranking.points(NECTAR_PLACES, 0, table.ruleset.flock)


def nectar_points(table: Table, side: i64) -> i64:
    points: i64 = 0
    if table.ruleset.nectar:
        for habitat in range(HABITATS):
            points += nectar_points_in(table, side, habitat)
    return points


def tokens_of(table: Table, side: i64) -> i64:
    automa = table.automa
    if automa is not None and side == table.seats:
        return automa.tokens
    return table.players[side].tokens


def duet_points(table: Table, side: i64) -> i64:
    return largest_group(tokens_of(table, side))


def _expansion_points(table: Table, side: i64) -> i64:
    if not table.ruleset.expanded:
        return 0
    return nectar_points(table, side) + duet_points(table, side)


def score_parts(table: Table, side: i64) -> tuple[i64, i64, i64, i64, i64, i64]:
    """In the order of PART_IDS. Nectar and the Duet map come on top."""
    birds, goals, eggs, cached, tucked = _public_parts(table, side)
    bonus = bonus_points(table, table.players[side]) if side < table.seats else i64(0)
    return birds, bonus, goals, eggs, cached, tucked


def public_score(table: Table, side: i64) -> i64:
    """All but the bonus cards."""
    birds, goals, eggs, cached, tucked = _public_parts(table, side)
    return birds + goals + eggs + cached + tucked + _expansion_points(table, side)


def _public_parts(table: Table, side: i64) -> tuple[i64, i64, i64, i64, i64]:
    goals: i64 = 0
    for round_ in range(table.goals_scored):
        goals += goal_points(table, round_, side)
    birds: i64 = 0
    automa = table.automa
    if automa is not None and side == table.seats:
        for card in automa.face_up:
            birds += BIRDS[i64(card)].points
        eggs = automa.eggs + automa.hoard // automa.tokens_an_egg()
        return birds + automa.face_down * automa.bird_value, goals, eggs, 0, 0
    player = table.players[side]
    cached: i64 = 0
    tucked: i64 = 0
    slots = player.occupied()
    while slots != 0:
        slot = lowest(slots)
        slots &= slots - 1
        birds += BIRDS[player.bird_at(slot)].points
        cached += player.cached_at(slot)
        tucked += player.tucked_at(slot)
    return birds, goals, player.eggs, cached, tucked


def score(table: Table, side: i64) -> i64:
    birds, bonus, goals, eggs, cached, tucked = score_parts(table, side)
    return birds + bonus + goals + eggs + cached + tucked + _expansion_points(table, side)


def spare_food(table: Table, side: i64) -> i64:
    """The tie-break."""
    automa = table.automa
    if automa is None or side < table.seats:
        return total(table.players[side].food)
    if automa.hoards or table.ruleset.asia:
        return automa.hoard % automa.tokens_an_egg()
    return _AUTOMA_FOOD
