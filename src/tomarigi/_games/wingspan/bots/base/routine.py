"""What Wingspan bots take for granted, so that they think only about real choices. Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.chance import NO_CHANCE
from tomarigi._games.wingspan.bots import opening
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.laying import LayEggs
from tomarigi._games.wingspan.powers.pink import CHOOSE_REACTION, reaction_of
from tomarigi._games.wingspan.powers.playing import PAY_EGG_COST, PAY_FOOD_COST
from tomarigi._games.wingspan.rules.bonus import BIRDS_WITH_EGGS, BONUS_CARDS
from tomarigi._games.wingspan.rules.food import PAYMENTS, lacking, total
from tomarigi._games.wingspan.rules.goals import (
    COUNT_BIRDS_WITH_EGGS,
    COUNT_EGG_SETS,
    COUNT_EGGS,
    GOALS,
    turns_in,
)
from tomarigi._games.wingspan.rules.moves import SKIP, TOKEN_FOR_FEEDER, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, habitat_of
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, NO_HABITAT

NO_MOVE: Final[i64] = -1


def turns_to_play(table: Wingspan, seat: i64) -> i64:
    turns = table.players[seat].turns_left
    for round_ in range(table.round + 1, ROUNDS):
        turns += turns_in(table, round_)
    return turns


def sensible_count(table: Wingspan) -> i64:
    """How many of the moves on offer, from the first, deserve thought.

    Skipping comes last, and larger payments after smaller, so both can be cut off the end.
    """
    count = table.move_count
    effect = effect_of(table.top())
    if table.ruleset.duet and TOKEN_FOR_FEEDER in table.offered():
        return count
    if effect is PAY_FOOD_COST:
        smallest = total(PAYMENTS[subject_of(i64(table.moves[0]))])
        while total(PAYMENTS[subject_of(i64(table.moves[count - 1]))]) > smallest:
            count -= 1
    elif count > 1 and table.moves[count - 1] == SKIP:
        if effect is CHOOSE_REACTION:
            effect = reaction_of(subject_of(i64(table.moves[0]))).then
        count -= i64(effect.free)
    return count


def _eggs_in_row(player: Player, habitat: i64) -> i64:
    eggs: i64 = 0
    for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
        eggs += player.eggs_at(slot)
    return eggs


def egg_worth(table: Wingspan, player: Player, slot: i64, laid: i64) -> i64:
    """How well the slot's next egg (`laid` 0) or last egg (`laid` 1) serves goals and bonuses."""
    eggs = player.eggs_at(slot) - laid
    habitat = habitat_of(slot)
    worth: i64 = 0
    for round_ in range(table.round, ROUNDS):
        goal = GOALS[i64(table.goals[round_])]
        serves = player.has_nest_at(slot, goal.nest)
        if goal.counts == COUNT_EGG_SETS:
            here = _eggs_in_row(player, habitat) - laid
            serves = here * HABITATS <= player.eggs - laid
        elif goal.counts == COUNT_EGGS:
            serves = serves and goal.habitat in (NO_HABITAT, habitat)
        else:
            serves = serves and goal.counts == COUNT_BIRDS_WITH_EGGS and eggs == 0
        if serves:
            worth += 32 >> (round_ - table.round)
    for card in player.bonus:
        bonus = BONUS_CARDS[i64(card)]
        if bonus.counts == BIRDS_WITH_EGGS:
            reachable = BIRDS[player.bird_at(slot)].egg_limit >= bonus.least_eggs
            if reachable and eggs < bonus.least_eggs:
                worth += 4 * table.round + 2 + eggs
    return worth


def _hand_shortfall(player: Player, stock: i64) -> i64:
    short: i64 = 0
    for card in player.hand:
        short += total(lacking(stock, BIRDS[i64(card)].cost.named))
    return short


def routine_move(table: Wingspan) -> i64:
    """A fair move for a step that is mere book-keeping; NO_MOVE for any other."""
    count = sensible_count(table)
    if count == 1:
        return i64(table.moves[0])
    if table.ruleset.duet and TOKEN_FOR_FEEDER in table.offered():
        return NO_MOVE
    effect = effect_of(table.top())
    lays = isinstance(effect, LayEggs)
    if not lays and effect is not PAY_EGG_COST and effect is not PAY_FOOD_COST:
        return NO_MOVE
    player = table.players[table.to_move]
    best: i64 = NO_MOVE
    best_worth: i64 = -9999
    for index in range(count):
        move = i64(table.moves[index])
        if effect is PAY_FOOD_COST:
            worth = -_hand_shortfall(player, player.purse() - PAYMENTS[subject_of(move)])
        elif lays:
            worth = egg_worth(table, player, player.slot_of(subject_of(move)), 0)
        else:
            worth = -egg_worth(table, player, player.slot_of(subject_of(move)), 1)
        if worth > best_worth:
            best, best_worth = move, worth
    return best


def position_after(table: Wingspan, move: i64) -> Wingspan:
    """Where a move and the routine after it lead, short of any draw, roll or rival's decision."""
    seat = table.to_move
    after = table.copy_with(NO_CHANCE)
    while move != NO_MOVE:
        after.decide(seat, move)
        after.advance(False)
        move = routine_move(after) if after.to_move == seat else NO_MOVE
    return after


def choices(table: Wingspan, seat: i64) -> list[tuple[i64, Wingspan]]:
    """Each sensible move with the position that it leads to. A draft pick may lead to several."""
    if table.drafting:
        player = table.players[seat]
        return [
            (opening.next_pick(player, plan), opening.position_after_plan(table, seat, plan))
            for plan in opening.plans(player)
        ]
    return [
        (i64(table.moves[index]), position_after(table, i64(table.moves[index])))
        for index in range(sensible_count(table))
    ]
