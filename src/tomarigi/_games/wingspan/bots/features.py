"""A Wingspan position as the value network sees it, from one seat. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.bots import layout as at
from tomarigi._games.wingspan.bots import race_features as races
from tomarigi._games.wingspan.bots.card_features import add_cards
from tomarigi._games.wingspan.bots.kinds import LAYS_ON_ITSELF
from tomarigi._games.wingspan.bots.layout import STAGES
from tomarigi._games.wingspan.bots.prospects import ends_left
from tomarigi._games.wingspan.bots.sight import Sight, best_harvest, room_of
from tomarigi._games.wingspan.bots.traits import (
    FIRST_PART,
    LAST_PART,
    POWER_OF,
    STEP_KIND,
    STEP_KINDS,
    STEP_POWER,
)
from tomarigi._games.wingspan.bots.yields import (
    FIXED,
    GOODS,
    MEASURE_OF,
    STEP_CARDS,
    STEP_FOOD,
    STEP_POINTS,
    YIELDS,
    amount_now,
    row_yield,
    tenths,
    to_come,
)
from tomarigi._games.wingspan.powers.drawing import DrawCards
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.feeder import GainFromFeeder
from tomarigi._games.wingspan.powers.picking import DrawToLook, Pick
from tomarigi._games.wingspan.powers.tray_powers import TakeFromTray
from tomarigi._games.wingspan.rules.automa import AUTOMUBON
from tomarigi._games.wingspan.rules.dice import all_alike, dice_count, giving
from tomarigi._games.wingspan.rules.food import FOODS, PLAIN_FOODS, amount, total
from tomarigi._games.wingspan.rules.player import COLUMNS, habitat_of
from tomarigi._games.wingspan.rules.scoring import bonus_points, nectar_points, public_score
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of, is_forced, left_of, seat_of
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    BROWN,
    FOREST,
    GRASSLAND,
    HABITATS,
    NO_CARD,
    TEAL,
    WETLAND,
)
from tomarigi._kit.bots.learning.batch import Batch
from tomarigi._kit.bots.learning.lens import capped

_MOST_STEPS_WEIGHED: Final[i64] = 32
_MAJORITIES_SETTLE: Final[i64] = 1  # the stage from which nectar's points count as scored


def add_position(table: Wingspan, seat: i64, move: i64, batch: Batch) -> None:
    sight, ruleset = Sight(table, seat, batch), table.ruleset
    batch.add(at.TURNS + capped(sight.turns, 30))
    batch.add(at.ROUND_TURNS + table.round * 9 + sight.player.turns_left)
    batch.add(at.TABLE + (table.seats - 1) * 2 + i64(ruleset.blue_side))
    batch.add(at.SEATS_BY_STAGE + (table.seats - 1) * STAGES + sight.stage)
    if ruleset.expanded:
        sets = i64(ruleset.nectar) * 4 + i64(ruleset.asia) * 2 + i64(ruleset.duet)
        batch.add(at.SETS + sets * STAGES + sight.stage)
        if ruleset.nectar:
            races.add_nectar(sight)
        if ruleset.duet:
            races.add_map(sight)
    _add_mat(sight)
    _add_food(sight)
    _add_steps(sight)
    add_cards(sight)
    races.add_goals(sight)
    races.add_bonus_cards(sight)
    own = _banked(sight, seat) + bonus_points(table, sight.player)
    batch.close(move, own, _add_rivals(sight))


def _banked(sight: Sight, side: i64) -> i64:
    unsettled = nectar_points(sight.table, side) if sight.stage > _MAJORITIES_SETTLE else i64(0)
    return public_score(sight.table, side) - unsettled


def _add_mat(sight: Sight) -> None:
    player, stage, batch = sight.player, sight.stage, sight.batch
    rows: i64 = 0
    at_the_ends: i64 = 0
    for habitat in range(HABITATS):
        rows = rows * 6 + player.filled(habitat)
        row = (i64(sight.table.ruleset.nectar) * HABITATS + habitat) * 6 + player.filled(habitat)
        batch.add(at.ROW_BY_STAGE + row * STAGES + stage)
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
            at_the_ends += _add_power(sight, slot)
    _add_yield(sight, FOREST, sight.forest)
    _add_yield(sight, GRASSLAND, sight.grassland)
    _add_yield(sight, WETLAND, sight.wetland)
    for good in range(GOODS):
        if (given := tenths(at_the_ends, good)) > 0:
            batch.add(at.END_YIELD + (good * 12 + capped(given // 10, 12)) * 3 + sight.third)
    batch.add(at.ROWS + rows)
    batch.add(at.EGGS + capped(player.eggs, 10) * STAGES + stage)
    batch.add(at.ROOM + capped(sight.room, 24))
    batch.add(at.ROOM_BY_STAGE + capped(sight.room, 16) * STAGES + stage)
    if stage <= 3:
        batch.add(at.HARVEST + capped((sight.harvest(sight.turns, sight.room) + 5) // 10, 56))


def _add_yield(sight: Sight, habitat: i64, given: i64) -> None:
    for good in range(GOODS):
        halves = capped((tenths(given, good) + 2) // 5, 14)
        if halves > 0:
            row = (habitat * GOODS + good) * 14 + halves
            sight.batch.add(at.ROW_YIELD + row * STAGES + sight.stage)


def _add_power(sight: Sight, slot: i64) -> i64:
    """Say what it has still to yield at the ends of rounds or of the game."""
    player, batch = sight.player, sight.batch
    bird = player.bird_at(slot)
    power, timing = POWER_OF[bird], BIRDS[bird].timing
    if power == 0 and timing != BROWN:
        return 0
    place, stage, when, ends = habitat_of(slot), sight.stage, sight.third, i64(0)
    if timing >= TEAL:
        ends = ends_left(sight.table, sight.seat, timing, player.pink_used_at(slot))
        if ends == 0:
            return 0
        place, stage, when = 0, ends, capped(player.turns_left if timing == TEAL else stage, 3)
    elif player.pink_used_at(slot):
        batch.add(at.PINK_USED)
    batch.add(at.POWER + power * HABITATS + place)
    batch.add(at.POWER_BY_STAGE + (power * HABITATS + place) * STAGES + stage)
    where = place if timing == BROWN else HABITATS
    batch.add(at.POWER_PART + (FIRST_PART[bird] * 4 + where) * 3 + sight.third)
    if LAST_PART[bird] != 0:
        batch.add(at.POWER_PART + (LAST_PART[bird] * 4 + where) * 3 + sight.third)
    if LAYS_ON_ITSELF[bird] != 0:
        batch.add(at.POWER_ROOM + power * 3 + capped(player.room_at(slot), 3))
    if MEASURE_OF[bird] != FIXED:
        measure = MEASURE_OF[bird] * 3 + capped(timing - TEAL + 1, 3)
        given = capped(amount_now(sight.table, sight.seat, bird), 8)
        batch.add(at.POWER_AMOUNT + (measure * 8 + given) * 3 + when)
    return ends * YIELDS[bird]


def _add_food(sight: Sight) -> None:
    food_held, feeder, batch = sight.player.food, sight.table.feeder, sight.batch
    for food in range(FOODS):
        if food < PLAIN_FOODS:
            batch.add(at.FOOD + food * 6 + capped(amount(food_held, food), 6))
        dice = amount(sight.feeder, food) if food < PLAIN_FOODS else giving(feeder, food)
        if dice > 0:
            batch.add(at.FEEDER + food * 3 + capped(dice - 1, 3))
    batch.add(at.FOOD_TOTAL + capped(total(food_held), 14))
    batch.add(at.FOOD_BY_STAGE + capped(total(food_held), 12) * STAGES + sight.stage)
    batch.add(at.DICE + dice_count(feeder) * 2 + i64(all_alike(feeder)))


def _add_steps(sight: Sight) -> None:
    table, seat, stage, batch = sight.table, sight.seat, sight.stage, sight.batch
    when = capped((stage + 1) >> 1, 3)
    points, food, cards = 0.0, 0.0, 0.0
    for index in range(max(table.step_count - _MOST_STEPS_WEIGHED, i64(0)), table.step_count):
        step = table.steps[index]
        effect = effect_of(step)
        kind = STEP_KIND[effect.number]
        if seat_of(step) != seat:
            batch.add(at.RIVAL_STEP + kind)
            continue
        batch.add(at.STEP + kind * 2 + i64(is_forced(step)))
        batch.add(at.STEP_BY_STAGE + kind * 3 + when)
        if STEP_POWER[effect.number] != 0:
            batch.add(at.STEP_POWER + STEP_POWER[effect.number])
        for _more in range(1, min(left_of(step), i64(6))):
            batch.add(at.STEPS_LEFT + kind)
        points += to_come(STEP_POINTS, step)
        food += to_come(STEP_FOOD, step)
        cards += to_come(STEP_CARDS, step)
        draws = isinstance(effect, DrawCards)
        if draws or isinstance(effect, (DrawToLook, TakeFromTray)):
            sight.drawing = True
        sight.picking = sight.picking or isinstance(effect, Pick)
        if bird_of(step) == NO_CARD and (draws or isinstance(effect, GainFromFeeder)):
            batch.add(at.MAT_STEP + (i64(draws) * 4 + capped(left_of(step), 4)) * STAGES + stage)
    _add_to_come(batch, 0, points, when)
    _add_to_come(batch, 1, food, when)
    _add_to_come(batch, 2, cards, when)
    _add_put_off(sight, table.put_off)
    _add_put_off(sight, table.held_back)
    if table.active == seat and table.discards_owed > 0:
        batch.add(at.OWED + capped(table.discards_owed, 4) * 3 + sight.third)


def _add_to_come(batch: Batch, good: i64, expected: float, when: i64) -> None:
    halves = capped(i64(2.0 * expected + 0.5), 18)
    if halves > 0:
        batch.add(at.STEP_YIELD + (good * 18 + halves) * 3 + when)


def _add_put_off(sight: Sight, steps: vec[i64]) -> None:
    for step in steps:
        whose = i64(seat_of(step) != sight.seat)
        sight.batch.add(at.PUT_OFF + whose * STEP_KINDS + STEP_KIND[effect_of(step).number])


def _add_rivals(sight: Sight) -> i64:
    """Describe the rival with the most points showing, and say how many of those are safe."""
    table, seat, third, batch = sight.table, sight.seat, sight.third, sight.batch
    whose_turn = i64(2) if table.drafting else i64(table.active == seat)
    batch.add(at.TURN_ORDER + whose_turn * 3 + capped(races.rivals_still_to_move(table, seat), 3))
    automa = table.automa
    if automa is not None:
        level = automa.bird_value - 3 + i64(automa.uses(AUTOMUBON))
        batch.add(at.AUTOMA + level * STAGES + sight.stage)
        return _banked(sight, table.seats)
    leader, best, runner_up = seat, i64(-1), i64(-1)
    for side in range(table.seats):
        if side != seat:
            points = _banked(sight, side)
            runner_up = max(runner_up, min(points, best))
            if points > best:
                leader, best = side, points
    if leader == seat:
        return 0
    if runner_up >= 0:
        batch.add(at.RIVAL_GAP + capped((best - runner_up) >> 1, 8) * 3 + third)
    _add_leader(sight, leader)
    return best


def _add_leader(sight: Sight, leader: i64) -> None:
    table, third, batch = sight.table, sight.third, sight.batch
    rival = table.players[leader]
    for habitat in range(HABITATS):
        batch.add(at.RIVAL_ROW + (habitat * 6 + rival.filled(habitat)) * 3 + third)
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + rival.row_size(habitat)):
            if POWER_OF[rival.bird_at(slot)] != 0:
                batch.add(at.RIVAL_POWER + POWER_OF[rival.bird_at(slot)] * HABITATS + habitat)
    room = room_of(rival)
    forest, wetland = row_yield(table, rival, FOREST), row_yield(table, rival, WETLAND)
    harvest = best_harvest(forest, row_yield(table, rival, GRASSLAND), wetland, 2, room + 2)
    batch.add(at.RIVAL_HARVEST + capped(harvest // 15, 14) * STAGES + sight.stage)
    batch.add(at.RIVAL_STOCK + capped(total(rival.food), 10) * 3 + third)
    batch.add(at.RIVAL_STOCK + (10 + capped(len(rival.hand), 10)) * 3 + third)
    batch.add(at.RIVAL_STOCK + (20 + capped(rival.eggs, 10)) * 3 + third)
    batch.add(at.RIVAL_STOCK + (30 + capped(room >> 1, 10)) * 3 + third)
    batch.add(at.RIVAL_BONUS + capped(len(rival.bonus), 5))
