"""What Wingspan bots take for granted, so that they think only about real choices. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tomarigi._core.chance import NO_CHANCE
from tomarigi._games.wingspan.bots import chores, opening
from tomarigi._games.wingspan.bots.territory import token_worth
from tomarigi._games.wingspan.powers.caching import Cache
from tomarigi._games.wingspan.powers.duet import PLACE_TOKEN
from tomarigi._games.wingspan.powers.effect import POWERS, Effect, effect_of
from tomarigi._games.wingspan.powers.feeder import TakeDice
from tomarigi._games.wingspan.powers.goods import FIND_SEEDS
from tomarigi._games.wingspan.powers.hunting import PushDeck
from tomarigi._games.wingspan.powers.pink import CHOOSE_REACTION, reaction_of
from tomarigi._games.wingspan.powers.playing import CHOOSE_WAIVER, CHOOSE_WAY, PAY_FOOD_COST
from tomarigi._games.wingspan.powers.rolling import PushDice, Rolling
from tomarigi._games.wingspan.powers.round_end import USE_END_POWERS
from tomarigi._games.wingspan.powers.tray_powers import CycleTray
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.dice import foods_shown
from tomarigi._games.wingspan.rules.food import NECTAR, PAYMENTS, diet_in, lacking, total
from tomarigi._games.wingspan.rules.goals import turns_in
from tomarigi._games.wingspan.rules.moves import (
    CACHE_FOOD,
    CACHE_ON,
    CHOOSE,
    LAY,
    PAY,
    PAY_EGG,
    SKIP,
    SPEND_TOKEN,
    TOKEN,
    TOKEN_FOR_FEEDER,
    TUCK_UNDER,
    USE,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.rounds import HAND_ON, begin_turn
from tomarigi._games.wingspan.rules.scoring import public_score
from tomarigi._games.wingspan.rules.solo import AUTOMA_TURN
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS

NO_MOVE: Final[i64] = -1


def turns_to_play(table: Wingspan, seat: i64) -> i64:
    turns = table.players[seat].turns_left
    for round_ in range(table.round + 1, ROUNDS):
        turns += turns_in(table, round_)
    return turns


def _routine_worth(table: Wingspan, move: i64) -> i64:
    """Only for comparing moves of one kind."""
    player, kind, subject = table.players[table.to_move], kind_of(move), subject_of(move)
    if kind == LAY:
        return chores.egg_worth(table, player, player.slot_of(subject), 0)
    if kind == PAY_EGG:
        return -chores.egg_worth(table, player, player.slot_of(subject), 1)
    if kind == PAY:
        return chores.payment_worth(player, PAYMENTS[subject])
    if kind == TOKEN:
        return token_worth(table, player, move)
    if kind == TUCK_UNDER:
        return -player.tucked_at(player.slot_of(subject))
    if kind == CACHE_FOOD:
        return chores.cache_worth(table, player, subject)
    if kind == CHOOSE:  # who gets a gift
        return -public_score(table, subject)
    return i64(kind == USE and POWERS[subject].free)


def _is_chore(effect: Effect, kind: i64, hurried: bool) -> bool:
    """Whether one move of this kind may stand for them all."""
    if kind in (LAY, PAY_EGG):
        return hurried
    if kind == CACHE_FOOD:
        return isinstance(effect, Cache) and not effect.from_stock
    return kind in (CACHE_ON, TUCK_UNDER, CHOOSE)


def _resets_in_time(table: Wingspan, effect: Effect, move: i64) -> bool:
    """A Duet token waits for the draw itself, or for dice that feed no bird in hand."""
    if not isinstance(effect, TakeDice):
        return move != TOKEN_FOR_FEEDER and effect is not CHOOSE_ACTION
    player = table.players[table.to_move]
    wanted: i64 = 0
    for card in player.hand:
        wanted |= diet_in(lacking(player.food, BIRDS[i64(card)].cost.named))
    shown = foods_shown(table.feeder) & effect.diet
    useless = shown == 0 or (wanted != 0 and shown & (wanted | 1 << NECTAR) == 0)
    return move == TOKEN_FOR_FEEDER and useless


def _costs_nothing(effect: Effect, move: i64) -> bool:
    if effect is CHOOSE_REACTION:
        return reaction_of(subject_of(move)).then.free
    if effect is USE_END_POWERS:
        return POWERS[subject_of(move)].free
    return (effect.free or effect is CHOOSE_WAIVER) and kind_of(move) != SPEND_TOKEN


def _settled_move(table: Wingspan, effect: Effect) -> i64:
    """For the steps that a rule settles outright; NO_MOVE for any other."""
    if table.move_count == 1:
        return i64(table.moves[0])
    if isinstance(effect, Rolling):
        if isinstance(effect, PushDice):
            return chores.next_roll(table, table.top(), effect)
        return chores.die_to_roll(table)
    if isinstance(effect, PushDeck):
        return chores.next_card(table, effect)
    if isinstance(effect, CycleTray):
        return chores.next_in_cycle(table, table.top(), effect)
    return NO_MOVE


def sensible_moves(table: Wingspan, hurried: bool) -> vec[i64]:
    """Those on offer that deserve thought. In a hurry, which bird gets an egg deserves none."""
    effect = effect_of(table.top())
    moves = vec[i64]()
    chore = _settled_move(table, effect)
    if chore != NO_MOVE:
        return append(moves, chore)
    best_worth: i64 = 0
    may_skip, free = False, False
    for index in range(table.move_count):
        move = i64(table.moves[index])
        if move == SKIP:
            may_skip = True
            continue
        free = free or _costs_nothing(effect, move)
        if _is_chore(effect, kind_of(move), hurried):
            worth = _routine_worth(table, move)
            if chore == NO_MOVE or worth > best_worth:
                chore, best_worth = move, worth
        elif effect is PAY_FOOD_COST and index > 0 and _size(move) > _size(moves[0]):
            break
        elif kind_of(move) != SPEND_TOKEN or _resets_in_time(table, effect, move):
            moves = append(moves, move)
    if chore != NO_MOVE:
        moves = append(moves, chore)
    return append(moves, SKIP) if may_skip and not free else moves


def _size(payment: i64) -> i64:
    return total(PAYMENTS[subject_of(payment)])


def routine_move(table: Wingspan) -> i64:
    """A fair move for a step that is mere book-keeping; NO_MOVE for any other."""
    moves, effect = sensible_moves(table, True), effect_of(table.top())
    best = moves[0]
    if len(moves) == 1 or effect is CHOOSE_WAIVER or effect is FIND_SEEDS:
        return best
    if effect is not PAY_FOOD_COST and effect is not PLACE_TOKEN and effect is not USE_END_POWERS:
        return NO_MOVE
    best_worth: i64 = -9999
    for move in moves:
        worth = i64(-9999) if move == SKIP else _routine_worth(table, move)
        if worth > best_worth:
            best, best_worth = move, worth
    return NO_MOVE if effect is USE_END_POWERS and best_worth == 0 else best


def decide_with_routine(table: Wingspan, move: i64) -> None:
    """Make a move and the routine after it, short of any draw, roll or rival's decision."""
    seat = table.to_move
    while move != NO_MOVE:
        table.decide(seat, move)
        table.advance(False)
        move = routine_move(table) if table.to_move == seat else NO_MOVE


def position_after(table: Wingspan, move: i64) -> Wingspan:
    after = table.copy_with(NO_CHANCE)
    decide_with_routine(after, move)
    after.face(table.to_move)
    return after


def pass_to(table: Wingspan, seat: i64) -> bool:
    """If the seat's turn is over and it has another this round, begin that one at once."""
    if table.players[seat].turns_left == 0 or table.ruleset.flock or len(table.put_off) > 0:
        return False
    if effect_of(table.top()) is not (HAND_ON if table.automa is None else AUTOMA_TURN):
        return False
    table.step_count = 0
    for rival in range(table.seats):
        table.players[rival].turns_left -= i64(rival != seat)
    begin_turn(table, seat)
    table.advance(False)
    return True


def _is_in_the_air(table: Wingspan) -> bool:
    """A bird has left the hand, and its owner has yet to say how it lands."""
    return table.move_count > 0 and effect_of(table.top()) is CHOOSE_WAY


def choices(table: Wingspan, seat: i64, hurried: bool) -> list[tuple[i64, Wingspan]]:
    """Each sensible move with the position that it leads to.

    A draft pick may lead to several, and so may a bird that can be played in several ways.
    """
    if table.drafting:
        player = table.players[seat]
        return [
            (opening.next_pick(player, plan), opening.position_after_plan(table, seat, plan))
            for plan in opening.plans(player)
        ]
    found: list[tuple[i64, Wingspan]] = []
    for move in sensible_moves(table, hurried):
        after = position_after(table, move)
        if not _is_in_the_air(after):
            found.append((move, after))
            continue
        for way in sensible_moves(after, True):
            landed = position_after(after, way)
            while _is_in_the_air(landed):
                landed = position_after(landed, i64(landed.moves[landed.move_count - 1]))
            found.append((move, landed))
    return found
