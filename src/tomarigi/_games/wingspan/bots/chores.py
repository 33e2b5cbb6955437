"""Rules of thumb for the steps that are mere book-keeping. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.bots.kinds import LAYS_ON_ITSELF
from tomarigi._games.wingspan.powers.hunting import PushDeck, wingspan_turned_up
from tomarigi._games.wingspan.powers.rolling import PushDice, at_stake
from tomarigi._games.wingspan.powers.tray_powers import CycleTray
from tomarigi._games.wingspan.rules.bonus import BIRDS_WITH_EGGS, FULL_NESTS
from tomarigi._games.wingspan.rules.dice import BASE_DIE, die, foods_shown, showing
from tomarigi._games.wingspan.rules.food import NECTAR, amount, in_diet, lacking, total
from tomarigi._games.wingspan.rules.goals import (
    COUNT_BIRDS_WITH_EGGS,
    COUNT_BIRDS_WITHOUT_EGGS,
    COUNT_EGG_SETS,
    COUNT_EGGS,
    goal_of,
)
from tomarigi._games.wingspan.rules.moves import (
    CACHE_FOOD,
    DISCARD,
    REFILL_TRAY,
    ROLL,
    ROLL_OUTSIDE,
    SKIP,
    USE,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, habitat_of
from tomarigi._games.wingspan.rules.steps import memo_of
from tomarigi._games.wingspan.rules.table import ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, NO_HABITAT

_SPANS: Final = vec[i64](sorted([max(int(bird.wingspan), 1) for bird in BIRDS]))


def _eggs_in_row(player: Player, habitat: i64) -> i64:
    eggs: i64 = 0
    for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
        eggs += player.eggs_at(slot)
    return eggs


def egg_worth(table: Table, player: Player, slot: i64, laid: i64) -> i64:
    """How well the slot's next egg (`laid` 0) or last egg (`laid` 1) serves goals and bonuses."""
    eggs, room = player.eggs_at(slot) - laid, player.room_at(slot) + laid
    habitat = habitat_of(slot)
    worth: i64 = 0
    for round_ in range(table.goals_scored, ROUNDS):
        goal = goal_of(table, round_)
        serves = player.has_nest_at(slot, goal.nest)
        if goal.counts == COUNT_EGG_SETS:
            here = _eggs_in_row(player, habitat) - laid
            serves = here * HABITATS <= player.eggs - laid
        elif goal.counts == COUNT_EGGS:
            serves = serves and goal.habitat in (NO_HABITAT, habitat)
        elif goal.counts == COUNT_BIRDS_WITHOUT_EGGS:
            worth -= i64(eggs == 0) * (32 >> (round_ - table.round))
            continue
        else:
            serves = serves and goal.counts == COUNT_BIRDS_WITH_EGGS and eggs == 0
        if serves:
            worth += 32 >> (round_ - table.round)
    for card in player.bonus:
        bonus = table.ruleset.bonus[i64(card)]
        if bonus.counts == BIRDS_WITH_EGGS and eggs < bonus.least_eggs <= eggs + room:
            worth += 4 * table.round + 2 + eggs
        elif bonus.counts == FULL_NESTS:
            worth += max(4 * table.round + 6 - 2 * room, i64(0))
    # A bird that lays on itself needs its room.
    return 4 * worth + min(room, i64(3)) - 24 * LAYS_ON_ITSELF[player.bird_at(slot)]


def payment_worth(player: Player, payment: i64) -> i64:
    """Spend nectar, which does not keep, and then what the hand needs least."""
    stock = player.purse() - payment
    worth = 3 * amount(payment, NECTAR)
    for card in player.hand:
        worth -= total(lacking(stock, BIRDS[i64(card)].cost.named))
    return worth


def cache_worth(table: Table, player: Player, food: i64) -> i64:
    worth: i64 = 0
    for card in player.bonus:
        worth += i64(in_diet(table.ruleset.bonus[i64(card)].diet, food))
    return worth


def _is_worth_the_risk(chance: float, stake: i64) -> bool:
    return chance - (1.0 - chance) * float(stake) > 0.001  # an even bet is not


def next_card(table: Table, hunt: PushDeck) -> i64:
    """Turn up another while that is expected to gain more than it risks."""
    room = hunt.under_cm - wingspan_turned_up(table)
    fitting = len([span for span in _SPANS if span < room])
    goes_on = _is_worth_the_risk(fitting / len(_SPANS), len(table.pack))
    return i64(table.moves[0]) if goes_on else SKIP


def next_roll(table: Table, step: i64, hunt: PushDice) -> i64:
    """As `next_card`, for dice."""
    misses = len([face for face in BASE_DIE if foods_shown(die(i64(face))) & hunt.diet == 0])
    chance = 1.0 - (misses / len(BASE_DIE)) ** int(hunt.count)
    if kind_of(i64(table.moves[0])) == USE and not _is_worth_the_risk(chance, at_stake(step)):
        return SKIP
    return die_to_roll(table)


def die_to_roll(table: Table) -> i64:
    """One from outside the feeder, or else the one that it will miss least."""
    best, best_worth = i64(table.moves[0]), i64(-1)
    for index in range(table.move_count):
        move = i64(table.moves[index])
        worth: i64 = -1
        if kind_of(move) == CACHE_FOOD:
            worth = cache_worth(table, table.players[table.to_move], subject_of(move))
        elif kind_of(move) == ROLL:
            worth = i64(9) if move >= ROLL_OUTSIDE else showing(table.feeder, subject_of(move))
        if worth > best_worth:
            best, best_worth = move, worth
    return best


def next_in_cycle(table: Table, step: i64, cycle: CycleTray) -> i64:
    """Discard one card that earns the reward, and refill."""
    offered = table.offered()
    if memo_of(step) == 0:
        for move in offered:
            if kind_of(move) == DISCARD and cycle.wanted.fits(subject_of(move)):
                return move
    return next((move for move in (SKIP, REFILL_TRAY) if move in offered), offered[0])
