"""A Wingspan position as the value network sees it, from one seat. Compiled.

Each feature is one value of one fact. Facts whose worth fades as the game runs out are also
crossed with the stage. Changing any block means training the network again.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.bots.base.prospects import (
    NO_ROOM,
    bonus_gain,
    eggs_to_play,
    food_short,
    next_step,
    suits,
)
from tomarigi._games.wingspan.bots.base.routine import turns_to_play
from tomarigi._games.wingspan.bots.kinds import (
    LAYS_ON_ITSELF,
    PLAYS_ANOTHER,
    POWER_KINDS,
    POWER_OF,
    STEP_KIND,
    STEP_KINDS,
)
from tomarigi._games.wingspan.powers.drawing import DrawCards
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.feeder import GainFromFeeder
from tomarigi._games.wingspan.rules.automa import AUTOMUBON
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, LIKED_BIRDS
from tomarigi._games.wingspan.rules.dice import all_alike, dice_count, giving
from tomarigi._games.wingspan.rules.food import PLAIN_FOODS, amount, lacking, token, total
from tomarigi._games.wingspan.rules.goals import (
    COUNT_BIRDS,
    COUNT_BIRDS_WITH_EGGS,
    GOALS,
    MOST_BLUE_POINTS,
    Goal,
    goal_count,
    goal_points,
)
from tomarigi._games.wingspan.rules.player import COLUMNS, SLOTS, Player, habitat_of
from tomarigi._games.wingspan.rules.scoring import public_score
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of, is_forced, left_of, seat_of
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, NO_CARD, NO_HABITAT, WHITE, Bird
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import Layout, capped

STAGES: Final[i64] = 6
_STAGE_BY_TURNS: Final = vec[i64](
    [0] + [1] * 2 + [2] * 3 + [3] * 6 + [4] * 7 + [5] * 8  # 0 to 26 turns to play
)
_CARDS: Final[i64] = 180
_MOST_CARDS_WEIGHED: Final[i64] = 24
_UNPLAYABLE: Final[i64] = 4


LAYOUT: Final = Layout()
_TURNS: Final = LAYOUT.block(27)
_ROUND_TURNS: Final = LAYOUT.block(ROUNDS, 9)
_TABLE: Final = LAYOUT.block(5, 2)
_SEATS_BY_STAGE: Final = LAYOUT.block(5, STAGES)
_TURN_ORDER: Final = LAYOUT.block(3, 3)
_ROW: Final = LAYOUT.block(HABITATS, 6)
_ROW_BY_STAGE: Final = LAYOUT.block(HABITATS, 6, STAGES)
_ROWS: Final = LAYOUT.block(6, 6, 6)
_POWER: Final = LAYOUT.block(POWER_KINDS, HABITATS)
_POWER_BY_STAGE: Final = LAYOUT.block(POWER_KINDS, HABITATS, STAGES)
_POWER_ROOM: Final = LAYOUT.block(POWER_KINDS, 3)
_PINK_USED: Final = LAYOUT.block(1)
_EGGS: Final = LAYOUT.block(10, STAGES)
_ROOM: Final = LAYOUT.block(24)
_ROOM_BY_STAGE: Final = LAYOUT.block(16, STAGES)
_FOOD: Final = LAYOUT.block(PLAIN_FOODS, 6)
_FOOD_TOTAL: Final = LAYOUT.block(14)
_FOOD_BY_STAGE: Final = LAYOUT.block(12, STAGES)
_HAND: Final = LAYOUT.block(14)
_HAND_BY_STAGE: Final = LAYOUT.block(10, STAGES)
_CARD: Final = LAYOUT.block(_CARDS)
_CARD_BY_STAGE: Final = LAYOUT.block(_CARDS, STAGES)
_CARD_REACH: Final = LAYOUT.block(5, 13, STAGES)
_CARD_ENGINE: Final = LAYOUT.block(POWER_KINDS, 4)
_CARD_SLOT: Final = LAYOUT.block(4, 4, 3)
_CARD_FIT: Final = LAYOUT.block(4, 4, STAGES)
_CARD_FEEDER: Final = LAYOUT.block(4, 4, 2)
_CARD_CHAIN: Final = LAYOUT.block(4, 3)
_BEST_IN_REACH: Final = LAYOUT.block(4, 14, 3)
_PAIR_REACH: Final = LAYOUT.block(7, 3)
_TRAY: Final = LAYOUT.block(_CARDS, 3)
_TRAY_REACH: Final = LAYOUT.block(5, 13, 2)
_FEEDER: Final = LAYOUT.block(PLAIN_FOODS, 3)
_DICE: Final = LAYOUT.block(6, 2)
_GOAL: Final = LAYOUT.block(16, ROUNDS)
_GOAL_COUNT: Final = LAYOUT.block(4, 8, ROUNDS)
_GOAL_LEAD: Final = LAYOUT.block(4, 13, ROUNDS)
_GOAL_RACE: Final = LAYOUT.block(4, 13, 4)
_GOAL_ROOM: Final = LAYOUT.block(4, 13, 2)
_GOAL_POINTS: Final = LAYOUT.block(8, 6)
_BONUS: Final = LAYOUT.block(26, 10)
_BONUS_BY_STAGE: Final = LAYOUT.block(26, STAGES)
_BONUS_NEXT: Final = LAYOUT.block(5, 6, STAGES)
_BONUS_IN_HAND: Final = LAYOUT.block(5, 4, STAGES)
_STEP: Final = LAYOUT.block(STEP_KINDS, 2)
_STEP_BY_STAGE: Final = LAYOUT.block(STEP_KINDS, 3)
_MAT_STEP: Final = LAYOUT.block(2, 4, STAGES)
_STEPS_LEFT: Final = LAYOUT.block(STEP_KINDS)
_RIVAL_STEP: Final = LAYOUT.block(STEP_KINDS)
_OWED: Final = LAYOUT.block(4, 3)
_RIVAL_ROW: Final = LAYOUT.block(HABITATS, 6, 3)
_RIVAL_STOCK: Final = LAYOUT.block(4, 10, 3)
_RIVAL_POWER: Final = LAYOUT.block(POWER_KINDS, HABITATS)
_RIVAL_BONUS: Final = LAYOUT.block(5)
_RIVAL_GAP: Final = LAYOUT.block(8, 3)
_AUTOMA: Final = LAYOUT.block(4, STAGES)


def add_position(table: Wingspan, seat: i64, move: i64, batch: Batch) -> None:
    player = table.players[seat]
    turns = turns_to_play(table, seat)
    stage = _STAGE_BY_TURNS[turns]
    batch.add(_TURNS + turns)
    batch.add(_ROUND_TURNS + table.round * 9 + player.turns_left)
    batch.add(_TABLE + (table.seats - 1) * 2 + i64(table.ruleset.blue_side))
    batch.add(_SEATS_BY_STAGE + (table.seats - 1) * STAGES + stage)
    _add_mat(player, stage, batch)
    _add_food(table, player, stage, batch)
    drawing = _add_steps(table, seat, stage, batch)
    _add_hand(table, player, stage, batch)
    _add_tray(table, player, stage, drawing, batch)
    _add_goals(table, seat, batch)
    own = public_score(table, seat) + _add_bonus_cards(player, stage, batch)
    batch.close(move, own, _add_rivals(table, seat, stage, batch))


def _add_mat(player: Player, stage: i64, batch: Batch) -> None:
    rows: i64 = 0
    room: i64 = 0
    for habitat in range(HABITATS):
        size = player.row_size(habitat)
        rows = rows * 6 + size
        batch.add(_ROW + habitat * 6 + size)
        batch.add(_ROW_BY_STAGE + (habitat * 6 + size) * STAGES + stage)
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + size):
            room += player.room_at(slot)
            power = POWER_OF[player.bird_at(slot)]
            if power == 0:
                continue
            batch.add(_POWER + power * HABITATS + habitat)
            batch.add(_POWER_BY_STAGE + (power * HABITATS + habitat) * STAGES + stage)
            if LAYS_ON_ITSELF[player.bird_at(slot)] != 0:
                batch.add(_POWER_ROOM + power * 3 + capped(player.room_at(slot), 3))
            if player.pink_used_at(slot):
                batch.add(_PINK_USED)
    batch.add(_ROWS + rows)
    batch.add(_EGGS + capped(player.eggs, 10) * STAGES + stage)
    batch.add(_ROOM + capped(room, 24))
    batch.add(_ROOM_BY_STAGE + capped(room, 16) * STAGES + stage)


def _feeder_basket(table: Wingspan) -> i64:
    basket: i64 = 0
    for food in range(PLAIN_FOODS):
        basket += token(food) * giving(table.feeder, food)
    return basket


def _add_food(table: Wingspan, player: Player, stage: i64, batch: Batch) -> None:
    feeder = _feeder_basket(table)
    for food in range(PLAIN_FOODS):
        batch.add(_FOOD + food * 6 + capped(amount(player.food, food), 6))
        if amount(feeder, food) > 0:
            batch.add(_FEEDER + food * 3 + capped(amount(feeder, food) - 1, 3))
    batch.add(_FOOD_TOTAL + capped(total(player.food), 14))
    batch.add(_FOOD_BY_STAGE + capped(total(player.food), 12) * STAGES + stage)
    batch.add(_DICE + dice_count(table.feeder) * 2 + i64(all_alike(table.feeder)))


def _add_steps(table: Wingspan, seat: i64, stage: i64, batch: Batch) -> bool:
    """Say whether the seat is about to choose among the tray's cards."""
    drawing = False
    for index in range(table.step_count):
        step = table.steps[index]
        effect = effect_of(step)
        kind = STEP_KIND[effect.number]
        if seat_of(step) != seat:
            batch.add(_RIVAL_STEP + kind)
            continue
        batch.add(_STEP + kind * 2 + i64(is_forced(step)))
        batch.add(_STEP_BY_STAGE + kind * 3 + capped((stage + 1) >> 1, 3))
        for _more in range(1, min(left_of(step), i64(6))):
            batch.add(_STEPS_LEFT + kind)
        draws = isinstance(effect, DrawCards)
        drawing = drawing or draws
        if bird_of(step) == NO_CARD and (draws or isinstance(effect, GainFromFeeder)):
            batch.add(_MAT_STEP + (i64(draws) * 4 + capped(left_of(step), 4)) * STAGES + stage)
    if table.active == seat and table.discards_owed > 0:
        batch.add(_OWED + capped(table.discards_owed, 4) * 3 + (stage >> 1))
    return drawing


def _add_hand(table: Wingspan, player: Player, stage: i64, batch: Batch) -> None:
    size = len(player.hand)
    batch.add(_HAND + capped(size, 14))
    batch.add(_HAND_BY_STAGE + capped(size, 10) * STAGES + stage)
    with_feeder = player.food + _feeder_basket(table)
    best: i64 = 0  # four bits for each shortfall: the most points, plus one
    first, second = i64(-1), i64(-1)
    first_worth, second_worth = i64(-9), i64(-9)
    for index in range(min(size, _MOST_CARDS_WEIGHED)):
        card = i64(player.hand[index])
        bird = BIRDS[card]
        eggs = eggs_to_play(player, bird)
        gain = bonus_gain(player, card)
        points = capped(bird.points + gain, 13)
        short = _UNPLAYABLE if eggs == NO_ROOM else capped(food_short(bird, player.food), 4)
        batch.add(_CARD_REACH + (short * 13 + points) * STAGES + stage)
        if short == _UNPLAYABLE:
            continue
        batch.add(_CARD + card)
        batch.add(_CARD_BY_STAGE + card * STAGES + stage)
        batch.add(_CARD_SLOT + (short * 4 + eggs) * 3 + capped(eggs - player.eggs, 3))
        goals: i64 = 0
        for round_ in range(table.round, min(table.round + 2, ROUNDS)):
            goals += i64(suits(GOALS[i64(table.goals[round_])], bird)) << (round_ - table.round)
        batch.add(_CARD_FIT + (capped(gain, 4) * 4 + goals) * STAGES + stage)
        if bird.timing == WHITE:
            if PLAYS_ANOTHER[card] != 0:
                batch.add(_CARD_CHAIN + short * 3 + capped(_followers(player, card), 3))
        elif stage >= 3:
            batch.add(_CARD_ENGINE + POWER_OF[card] * 4 + short)
        if short > 0:
            unmet = lacking(with_feeder, bird.cost.named)
            absent = i64(unmet == bird.cost.named) if bird.cost.any_one else total(unmet)
            batch.add(_CARD_FEEDER + (short * 4 + absent) * 2 + i64(points > 4))
        if points + 1 > (best >> (short * 4)) & 0xF:
            best = best & ~(0xF << (short * 4)) | (points + 1) << (short * 4)
        worth = points - 2 * short
        if worth > first_worth:
            second, second_worth, first, first_worth = first, first_worth, card, worth
        elif worth > second_worth:
            second, second_worth = card, worth
    for short in range(_UNPLAYABLE):
        points = (best >> (short * 4)) & 0xF
        if points > 0:
            batch.add(_BEST_IN_REACH + (short * 14 + points) * 3 + capped(stage - 1, 3))
    if second >= 0:
        short = _pair_short(BIRDS[first], BIRDS[second], player.food)
        batch.add(_PAIR_REACH + capped(short, 7) * 3 + (stage >> 1))


def _pair_short(first: Bird, second: Bird, stock: i64) -> i64:
    named = i64(0) if first.cost.any_one else first.cost.named
    named += i64(0) if second.cost.any_one else second.cost.named
    return max(total(lacking(stock, named)), first.cost.size + second.cost.size - total(stock))


def _followers(player: Player, card: i64) -> i64:
    """Other cards in hand that could share a row with this one."""
    count: i64 = 0
    for other in player.hand:
        count += i64(i64(other) != card and BIRDS[i64(other)].habitats & BIRDS[card].habitats != 0)
    return count


def _add_tray(table: Wingspan, player: Player, stage: i64, drawing: bool, batch: Batch) -> None:
    for held in table.tray:
        card = i64(held)
        if card == NO_CARD:
            continue
        bird = BIRDS[card]
        if drawing or stage >= 3:
            batch.add(_TRAY + card * 3 + i64(drawing) * (1 + i64(stage < 4)))
        if drawing or stage < 4:
            full = eggs_to_play(player, bird) == NO_ROOM
            short = _UNPLAYABLE if full else capped(food_short(bird, player.food), 4)
            points = capped(bird.points + bonus_gain(player, card), 13)
            batch.add(_TRAY_REACH + (short * 13 + points) * 2 + i64(drawing))


def _goal_room(goal: Goal, player: Player) -> i64:
    """How far laying eggs could raise the count."""
    room: i64 = 0
    for slot in range(SLOTS):
        if player.has_nest_at(slot, goal.nest) and goal.habitat in (NO_HABITAT, habitat_of(slot)):
            first_egg = player.eggs_at(slot) == 0 and player.room_at(slot) > 0
            room += i64(first_egg) if goal.counts == COUNT_BIRDS_WITH_EGGS else player.room_at(slot)
    return room


def _add_goals(table: Wingspan, seat: i64, batch: Batch) -> None:
    player = table.players[seat]
    for round_ in range(table.round, ROUNDS):
        ahead = round_ - table.round
        goal = GOALS[i64(table.goals[round_])]
        count = goal.count(player)
        batch.add(_GOAL + i64(table.goals[round_]) * ROUNDS + ahead)
        batch.add(_GOAL_COUNT + (goal.counts * 8 + capped(count, 8)) * ROUNDS + ahead)
        rivals = MOST_BLUE_POINTS * i64(table.ruleset.blue_side)
        for side in range(i64(0) if table.ruleset.blue_side else table.sides()):
            if side != seat:
                rivals = max(rivals, goal_count(table, round_, side))
        lead = goal.counts * 13 + capped(count - rivals + 6, 13)
        batch.add(_GOAL_LEAD + lead * ROUNDS + ahead)
        if ahead < 2 and goal.counts != COUNT_BIRDS:
            reach = capped(count + _goal_room(goal, player) - rivals + 4, 13)
            batch.add(_GOAL_ROOM + (goal.counts * 13 + reach) * 2 + ahead)
        if ahead == 0:
            turns = player.turns_left * 2 + i64(_rivals_still_to_move(table, seat) > 0)
            batch.add(_GOAL_RACE + lead * 4 + capped(turns, 4))
            batch.add(_GOAL_POINTS + goal_points(table, round_, seat) * 6 + capped(turns, 6))


def _rivals_still_to_move(table: Wingspan, seat: i64) -> i64:
    count = table.sides() - table.seats
    for rival in table.players:
        count += i64(rival.turns_left > table.players[seat].turns_left)
    return count


def _add_bonus_cards(player: Player, stage: i64, batch: Batch) -> i64:
    """Say what they score so far."""
    points: i64 = 0
    for card in player.bonus:
        bonus = BONUS_CARDS[i64(card)]
        count = bonus.count(player)
        points += bonus.points(count)
        needed = next_step(bonus, count)
        gain = bonus.points(count + needed) - bonus.points(count)
        batch.add(_BONUS + i64(card) * 10 + capped(count, 10))
        batch.add(_BONUS_BY_STAGE + i64(card) * STAGES + stage)
        batch.add(_BONUS_NEXT + (capped(needed, 5) * 6 + capped(gain, 6)) * STAGES + stage)
        if bonus.counts == LIKED_BIRDS:
            held: i64 = 0
            for bird in player.hand:
                held += i64(bonus.likes(i64(bird)))
            batch.add(_BONUS_IN_HAND + (capped(needed, 5) * 4 + capped(held, 4)) * STAGES + stage)
    return points


def _add_rivals(table: Wingspan, seat: i64, stage: i64, batch: Batch) -> i64:
    """Describe the rival with the most points showing, and say how many those are."""
    whose_turn = i64(2) if table.drafting else i64(table.active == seat)
    batch.add(_TURN_ORDER + whose_turn * 3 + capped(_rivals_still_to_move(table, seat), 3))
    automa = table.automa
    if automa is not None:
        level = automa.bird_value - 3 + i64(automa.uses(AUTOMUBON))
        batch.add(_AUTOMA + level * STAGES + stage)
        return public_score(table, table.seats)
    leader, best, runner_up = seat, i64(-1), i64(-1)
    for side in range(table.seats):
        if side != seat:
            points = public_score(table, side)
            runner_up = max(runner_up, min(points, best))
            if points > best:
                leader, best = side, points
    if leader == seat:
        return 0
    third = stage >> 1
    if runner_up >= 0:
        batch.add(_RIVAL_GAP + capped((best - runner_up) >> 1, 8) * 3 + third)
    rival = table.players[leader]
    room: i64 = 0
    for habitat in range(HABITATS):
        size = rival.row_size(habitat)
        batch.add(_RIVAL_ROW + (habitat * 6 + size) * 3 + third)
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + size):
            room += rival.room_at(slot)
            if POWER_OF[rival.bird_at(slot)] != 0:
                batch.add(_RIVAL_POWER + POWER_OF[rival.bird_at(slot)] * HABITATS + habitat)
    batch.add(_RIVAL_STOCK + capped(total(rival.food), 10) * 3 + third)
    batch.add(_RIVAL_STOCK + (10 + capped(len(rival.hand), 10)) * 3 + third)
    batch.add(_RIVAL_STOCK + (20 + capped(rival.eggs, 10)) * 3 + third)
    batch.add(_RIVAL_STOCK + (30 + capped(room >> 1, 10)) * 3 + third)
    batch.add(_RIVAL_BONUS + capped(len(rival.bonus), 5))
    return best
