"""The rules of thumb behind `easy` and `medium`: score now, plus a guess at the rest. Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._core.bits import bit_count
from tomarigi._core.chance import Random
from tomarigi._core.state import State
from tomarigi._games.wingspan.bots.prospects import (
    NO_ROOM,
    bonus_gain,
    eggs_to_play,
    ends_left,
    food_short,
    next_step,
)
from tomarigi._games.wingspan.bots.routine import NO_MOVE, choices, turns_to_play
from tomarigi._games.wingspan.bots.territory import around, main_group
from tomarigi._games.wingspan.bots.yields import (
    BY_ACTIONS,
    FIXED,
    MEASURE_OF,
    STEP_CARDS,
    STEP_FOOD,
    STEP_POINTS,
    amount_now,
    to_come,
)
from tomarigi._games.wingspan.powers.effect import POWERS
from tomarigi._games.wingspan.rules.food import NECTAR, amount, total
from tomarigi._games.wingspan.rules.goals import (
    COUNT_CARDS,
    COUNT_COST_SYMBOLS,
    COUNT_EGGS,
    COUNT_FOOD,
    goal_count,
    goal_of,
    goal_points,
)
from tomarigi._games.wingspan.rules.player import COLUMNS, Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import seat_of
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, GRASSLAND, HABITATS, TEAL, WHITE


@final
class Tastes:
    """Prices in points, tuned by self-play. Most fade to nothing over the last turns."""

    def __init__(self, foresight: float, whim: float) -> None:
        self.whim = whim  # how many points of chance go into each comparison
        self.foresight = foresight  # how much engines, goals and bonus progress count
        self.fade_turns = 11.98
        self.food = 0.77
        self.food_glut = 0.09
        self.die = 3.09
        self.die_glut = 0.17
        self.draw_glut = 0.18
        self.hurry_turns = 8.73
        self.card = 0.29
        self.draw = 0.23
        self.draw_when_empty = 10.93
        self.power_food = 1.68
        self.power_card = 5.42
        self.row_use = 0.41
        self.bird_in_row = 0.24
        self.bird_in_grassland = 2.53
        self.room = 0.85
        self.first_eggs = 2.14
        self.turn = 0.89
        self.food_short = 1.03
        self.best_card = 0.47
        self.second_card = 0.19
        self.goal_now = 1.55
        self.goal_item = 1.24
        self.bonus_step = 0.81
        self.nectar_held = 0.4
        self.nectar_spent = 0.5
        self.token_nearby = 0.3


@final
class _Outlook:
    """One seat's judgement of the positions that it may choose between."""

    def __init__(self, tastes: Tastes, seat: i64, turns: i64) -> None:
        self.tastes = tastes
        self.seat = seat
        self.turns = turns
        self.fade = min(1.0, float(turns) / tastes.fade_turns)
        self.hurry = min(1.0, float(turns) / tastes.hurry_turns)  # food fades later than cards
        self.uses = float(turns) * tastes.row_use * tastes.foresight
        self.best_card = 0.47

    def value(self, table: Wingspan) -> float:
        player = table.players[self.seat]
        food = float(total(player.food))
        value = float(table.score(self.seat)) + self._mat(table, player) + self._hand(table, player)
        value += self.hurry * self.tastes.food * food / (1.0 + self.tastes.food_glut * food)
        value += self.tastes.foresight * (self._goals(table) + self._bonus_progress(table, player))
        if table.ruleset.expanded:
            value += self.tastes.foresight * self._nectar_and_map(table, player)
        return value + self._unfinished(table)

    def _nectar_and_map(self, table: Wingspan, player: Player) -> float:
        tastes = self.tastes
        keeps = player.turns_left > 0 or table.active != self.seat
        value = float(amount(player.food, NECTAR)) * (tastes.nectar_held if keeps else -tastes.food)
        for habitat in range(HABITATS):
            value += tastes.nectar_spent * float(min(player.spent_nectar(habitat), i64(5)))
        group = main_group(player.tokens)
        nearby = (player.tokens - group) & around(around(group))
        return value + tastes.token_nearby * float(bit_count(nearby))

    def _power(self, table: Wingspan, bird: i64) -> float:
        power, timing = POWERS[bird], BIRDS[bird].timing
        goods = STEP_FOOD[power.number] * self.tastes.power_food
        goods += STEP_CARDS[power.number] * self.tastes.power_card
        once = (STEP_POINTS[power.number] + goods * self.fade) * float(power.times)
        if timing < TEAL:
            return once if timing == WHITE else once * self.uses
        # What is due at this very moment is not counted, so that using it is no loss.
        ends = ends_left(table, self.seat, timing, True)
        if MEASURE_OF[bird] not in (FIXED, BY_ACTIONS) and table.stage != timing:
            once = (once + float(amount_now(table, self.seat, bird))) / 2.0
        return once * float(ends) * self.tastes.foresight

    def _mat(self, table: Wingspan, player: Player) -> float:
        tastes = self.tastes
        value = 0.0
        room: i64 = 0
        for habitat in range(HABITATS):
            size = player.row_size(habitat)
            if habitat == GRASSLAND:
                value += float(player.filled(habitat)) * self.uses * tastes.bird_in_grassland
            else:
                value += (
                    float(min(player.filled(habitat), i64(3)))
                    * self.uses
                    * tastes.bird_in_row
                    * self.fade
                )
            for slot in range(habitat * COLUMNS, habitat * COLUMNS + size):
                room += player.room_at(slot)
                if BIRDS[player.bird_at(slot)].timing != WHITE:
                    value += self._power(table, player.bird_at(slot))
        value += tastes.room * float(min(room, 2 * self.turns))
        return value + tastes.first_eggs * self.fade * float(min(player.eggs, i64(2)))

    def _hand(self, table: Wingspan, player: Player) -> float:
        tastes = self.tastes
        best, second = 0.0, 0.0
        for card in player.hand:
            bird = BIRDS[i64(card)]
            eggs, short = eggs_to_play(player, bird), food_short(bird, player.purse())
            if eggs == NO_ROOM or self.turns <= (short + 1) // 2 + i64(eggs > player.eggs):
                continue
            gain = float(bird.points + bonus_gain(table, player, i64(card)) - eggs) - tastes.turn
            gain += self._power(table, i64(card)) + self.uses * tastes.bird_in_row
            gain += tastes.room * self.fade * float(bird.egg_limit)
            gain -= tastes.food_short * float(short) + tastes.food * float(bird.cost.size)
            second = max(second, min(gain, best))
            best = max(best, gain)
        self.best_card = best
        value = best * tastes.best_card + second * tastes.second_card * self.fade
        return value + self.fade * tastes.card * float(min(len(player.hand), i64(5)))

    def _goals(self, table: Wingspan) -> float:
        turns = float(table.players[self.seat].turns_left)
        value = float(goal_points(table, table.round, self.seat)) / (1.0 + 0.2 * turns)
        value *= self.tastes.goal_now
        for round_ in range(table.goals_scored, ROUNDS):
            goal = goal_of(table, round_)
            per_item = -1.0 if goal.fewest_wins else 1.0
            if goal.counts in (COUNT_EGGS, COUNT_COST_SYMBOLS):
                per_item = 0.4
            elif goal.counts in (COUNT_FOOD, COUNT_CARDS):
                per_item = 0.0
            per_item *= self.tastes.goal_item / float(1 + round_ - table.round)
            value += per_item * float(goal_count(table, round_, self.seat))
        return value

    def _bonus_progress(self, table: Wingspan, player: Player) -> float:
        value = 0.0
        for card in player.bonus:
            bonus = table.ruleset.bonus[i64(card)]
            count = bonus.count(player)
            needed = next_step(bonus, count)
            gain = float(bonus.points(count + needed) - bonus.points(count))
            value += self.tastes.bonus_step * self.fade * gain / float(needed + 1)
        return value

    def _unfinished(self, table: Wingspan) -> float:
        """Gains still to be chosen or drawn in this turn."""
        tastes = self.tastes
        food, cards = 0.0, 0.0
        value = -float(table.discards_owed) * tastes.card * self.fade
        for index in range(table.step_count):
            step = table.steps[index]
            if seat_of(step) == self.seat:
                value += to_come(STEP_POINTS, step)
                food += to_come(STEP_FOOD, step)
                cards += to_come(STEP_CARDS, step)
        held = float(total(table.players[self.seat].food))
        value += self.hurry * tastes.die * food / (1.0 + tastes.die_glut * held)
        draw = tastes.draw + tastes.draw_when_empty / (1.0 + self.best_card)
        return value + self.fade * draw * cards / (1.0 + tastes.draw_glut * max(cards, 0.0))


def choose(seen: State, seat: i64, random: Random, tastes: Tastes) -> i64:
    assert isinstance(seen, Wingspan)
    # The made-up cards only let the rules run on; no judgement looks at them.
    return best_choice(seen.sample(seat, 0), seat, random, tastes, False)


def best_choice(table: Wingspan, seat: i64, random: Random, tastes: Tastes, hurried: bool) -> i64:
    best = NO_MOVE
    best_value = -1e9
    for move, after in choices(table, seat, hurried):
        value = _Outlook(tastes, seat, turns_to_play(after, seat)).value(after)
        value += tastes.whim * random.fraction()
        if value > best_value:
            best, best_value = move, value
    return best


EASY: Final = Tastes(foresight=0.0, whim=2.0)
MEDIUM: Final = Tastes(foresight=1.0, whim=0.01)
