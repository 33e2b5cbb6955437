"""The features of goals, bonus cards, nectar's majorities and the Duet map. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.bits import bit_count
from tomarigi._games.wingspan.bots import layout as at
from tomarigi._games.wingspan.bots.layout import NAMED_BONUS_CARDS, NAMED_GOALS, STAGES
from tomarigi._games.wingspan.bots.prospects import next_step
from tomarigi._games.wingspan.bots.sight import Sight
from tomarigi._games.wingspan.bots.territory import REGIONS, around, free_spaces, main_group
from tomarigi._games.wingspan.bots.yields import EGGS, row_yield, tenths
from tomarigi._games.wingspan.rules.bonus import BIRDS_WITH_EGGS, LIKED_BIRDS
from tomarigi._games.wingspan.rules.duet_map import largest_group
from tomarigi._games.wingspan.rules.food import NECTAR, amount
from tomarigi._games.wingspan.rules.goals import (
    COUNT_BIRDS,
    COUNT_BIRDS_WITH_EGGS,
    COUNT_EGG_SETS,
    COUNT_IDS,
    COUNT_NOTHING,
    MOST_BLUE_POINTS,
    Goal,
    goal_count,
    goal_of,
    goal_points,
)
from tomarigi._games.wingspan.rules.player import SLOTS, Player, habitat_of
from tomarigi._games.wingspan.rules.scoring import nectar_points_in, spent_nectar, tokens_of
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import GRASSLAND, HABITATS, NO_HABITAT
from tomarigi._kit.bots.learning.lens import capped

# Goals whose counts move alike. The rest grow slowly, as birds do.
_SORTS: Final = {
    "eggs": 1,
    "birds_with_eggs": 2,
    "egg_sets": 3,
    "birds_without_eggs": 4,
    "cost_symbols": 5,
    "food_in_stock": 6,
    "cards_in_hand": 6,
    "cubes": 7,
    "tokens": 8,
    "best_map_row": 8,
    "map_rows": 8,
    "paired_tokens": 8,
}
_SORT_OF: Final = vec[i64]([_SORTS.get(counts, 0) for counts in COUNT_IDS])


def rivals_still_to_move(table: Wingspan, seat: i64) -> i64:
    count = table.sides() - table.seats
    for rival in table.players:
        count += i64(rival.turns_left > table.players[seat].turns_left)
    return count


def _goal_room(goal: Goal, player: Player) -> i64:
    """How far laying eggs could raise the count."""
    room: i64 = 0
    for slot in range(SLOTS):
        if player.has_nest_at(slot, goal.nest) and goal.habitat in (NO_HABITAT, habitat_of(slot)):
            first_egg = player.eggs_at(slot) == 0 and player.room_at(slot) > 0
            room += i64(first_egg) if goal.counts == COUNT_BIRDS_WITH_EGGS else player.room_at(slot)
    return room


def _in_time(table: Wingspan, goal: Goal, player: Player) -> i64:
    """How far laying eggs could raise the count before this round ends."""
    eggs = player.turns_left * tenths(row_yield(table, player, GRASSLAND), EGGS) // 10
    eggs = min(eggs, _goal_room(goal, player))
    return eggs // HABITATS if goal.counts == COUNT_EGG_SETS else eggs


def add_goals(sight: Sight) -> None:
    table, seat, player, batch = sight.table, sight.seat, sight.player, sight.batch
    for round_ in range(table.goals_scored, ROUNDS):
        ahead, goal = round_ - table.round, goal_of(table, round_)
        if i64(table.goals[round_]) < NAMED_GOALS:
            batch.add(at.GOAL + i64(table.goals[round_]) * ROUNDS + ahead)
        if goal.counts == COUNT_NOTHING:
            continue
        sort, count = _SORT_OF[goal.counts], goal_count(table, round_, seat)
        batch.add(at.GOAL_COUNT + (sort * 8 + capped(count, 8)) * ROUNDS + ahead)
        lead, leader = count - MOST_BLUE_POINTS if table.ruleset.blue_side else i64(99), seat
        for side in range(i64(0) if table.ruleset.blue_side else table.sides()):
            if side != seat:
                over = (count - goal_count(table, round_, side)) * (-1 if goal.fewest_wins else 1)
                if over < lead:
                    lead, leader = over, side
        standing = sort * 13 + capped(lead + 6, 13)
        batch.add(at.GOAL_LEAD + standing * ROUNDS + ahead)
        for_eggs = COUNT_BIRDS < goal.counts <= COUNT_EGG_SETS
        if ahead < 2 and for_eggs:
            reach = capped(lead + _goal_room(goal, player) + 4, 13)
            batch.add(at.GOAL_ROOM + (sort * 13 + reach) * 2 + ahead)
        if ahead > 0:
            continue
        turns = player.turns_left * 2 + i64(rivals_still_to_move(table, seat) > 0)
        batch.add(at.GOAL_RACE + standing * 4 + capped(turns, 4))
        batch.add(
            at.GOAL_POINTS + capped(goal_points(table, round_, seat), 8) * 6 + capped(turns, 6)
        )
        if for_eggs and turns < 6 and leader != seat and leader < table.seats:
            lead += _in_time(table, goal, player) - _in_time(table, goal, table.players[leader])
            batch.add(at.GOAL_SAFETY + (sort * 9 + capped(lead + 4, 9)) * 2 + i64(turns > 1))


def add_bonus_cards(sight: Sight) -> None:
    player, stage, batch = sight.player, sight.stage, sight.batch
    for held in player.bonus:
        card = i64(held)
        bonus = sight.table.ruleset.bonus[card]
        count = bonus.count(player)
        needed = next_step(bonus, count)
        gain = bonus.points(count + needed) - bonus.points(count)
        if card < NAMED_BONUS_CARDS:
            batch.add(at.BONUS + card * 10 + capped(count, 10))
            batch.add(at.BONUS_BY_STAGE + card * STAGES + stage)
        batch.add(at.BONUS_NEXT + (capped(needed, 5) * 6 + capped(gain, 6)) * STAGES + stage)
        more: i64 = 0
        if bonus.counts == LIKED_BIRDS:
            for bird in player.hand:
                more += i64(bonus.likes(i64(bird)))
            batch.add(at.BONUS_IN_HAND + (capped(needed, 5) * 4 + capped(more, 4)) * STAGES + stage)
        elif bonus.counts == BIRDS_WITH_EGGS:
            for slot in range(SLOTS):
                more += i64(0 < bonus.least_eggs - player.eggs_at(slot) <= player.room_at(slot))
            gain = bonus.points(count + more) - bonus.points(count)
            batch.add(at.BONUS_IN_NESTS + capped(gain, 8) * STAGES + stage)


def add_nectar(sight: Sight) -> None:
    table, seat, stage, batch = sight.table, sight.seat, sight.stage, sight.batch
    held = capped(amount(sight.player.food, NECTAR), 6) * 5 + capped(sight.player.turns_left, 5)
    batch.add(at.NECTAR_HELD + held * 2 + i64(table.active == seat))
    for habitat in range(HABITATS):
        own, most = spent_nectar(table, seat, habitat), i64(0)
        for side in range(table.sides()):
            if side != seat:
                most = max(most, spent_nectar(table, side, habitat))
        lead = i64(own > 0) * 11 + capped(own - most + 5, 11)
        batch.add(at.NECTAR_LEAD + lead * STAGES + stage)
        place = i64(table.sides() > 2) * 6 + capped(nectar_points_in(table, seat, habitat), 6)
        batch.add(at.NECTAR_PLACE + place * STAGES + stage)


def add_map(sight: Sight) -> None:
    table, third, batch = sight.table, sight.third, sight.batch
    tokens = sight.player.tokens
    group = main_group(tokens)
    sight.free = free_spaces(table)
    sight.front = around(group) & sight.free
    batch.add(at.MAP_GROUP + capped(bit_count(group), 10) * STAGES + sight.stage)
    batch.add(at.MAP_STRAYS + capped(bit_count(tokens - group), 6) * 3 + third)
    batch.add(at.MAP_RESETS + capped(sight.player.resets, 4) * 3 + third)
    for habitat in range(HABITATS):
        front = capped(bit_count(sight.front & REGIONS[habitat]), 6)
        batch.add(at.MAP_FRONT + (habitat * 6 + front) * 3 + third)
    theirs = main_group(tokens_of(table, table.sides() - 1 - sight.seat))
    front = capped(bit_count(around(theirs) & sight.free) >> 1, 6)
    batch.add(at.MAP_FRONT + (HABITATS * 6 + front) * 3 + third)
    bridges, joined = sight.front & around(tokens - group), bit_count(group)
    while bridges != 0:
        joined = max(joined, largest_group(tokens | bridges & -bridges))
        bridges &= bridges - 1
    batch.add(at.MAP_BRIDGE + capped(joined - bit_count(group), 6) * 3 + third)
