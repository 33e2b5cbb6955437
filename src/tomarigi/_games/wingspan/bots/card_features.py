"""The features of the cards in hand and on offer. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr

from tomarigi._games.wingspan.bots import layout as at
from tomarigi._games.wingspan.bots.kinds import PLAYS_ANOTHER
from tomarigi._games.wingspan.bots.layout import NAMED_CARDS, STAGES
from tomarigi._games.wingspan.bots.prospects import (
    NO_ROOM,
    bonus_gain,
    eggs_to_play,
    food_short,
    suits,
)
from tomarigi._games.wingspan.bots.sight import Sight
from tomarigi._games.wingspan.bots.territory import WITH_BONUS, spaces_for
from tomarigi._games.wingspan.bots.traits import (
    CHIEF_GOOD,
    FIRST_PART,
    LAST_PART,
    POWER_OF,
    SORT_OF,
    promise,
)
from tomarigi._games.wingspan.bots.yields import (
    BY_ACTIONS,
    EGGS,
    FIXED,
    FOOD,
    GOODS,
    MEASURE_OF,
    POINTS,
    YIELDS,
    amount_now,
    tenths,
)
from tomarigi._games.wingspan.rules.food import lacking, total
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, NO_CARD, PINK, WHITE, Bird
from tomarigi._kit.bots.learning.lens import capped

_MOST_CARDS_WEIGHED: Final[i64] = 24
_UNPLAYABLE: Final[i64] = 4
_LAST_TURNS: Final[i64] = 8  # few enough to count out what one more bird would gain
_NOTHING: Final[i64] = -999


@final
@mypyc_attr(acyclic=True)
class _Card:
    """One card after another, as it stands to the seat."""

    def __init__(self, sight: Sight) -> None:
        self.sight = sight
        self.eggs: i64 = 0
        self.short: i64 = 0
        self.bonus: i64 = 0
        self.points: i64 = 0
        self.amount: i64 = 0
        self.wait: i64 = 0  # turns before it can be played
        self.worth: i64 = 0  # in tenths of a point

    def read(self, card: i64) -> None:
        sight, bird = self.sight, BIRDS[card]
        self.eggs = eggs_to_play(sight.player, bird)
        self.bonus = bonus_gain(sight.table, sight.player, card)
        self.points = capped(bird.points + self.bonus, 13)
        if self.eggs == NO_ROOM:
            self.short, self.worth = _UNPLAYABLE, _NOTHING
            return
        self.short = capped(food_short(bird, sight.purse), 4)
        food = max(tenths(sight.forest, FOOD), i64(10))
        self.wait = (10 * self.short + food - 1) // food + i64(self.eggs > sight.player.eggs)
        self.worth = promise(card, sight.turns) + 10 * (self.bonus - self.eggs) - 8 * self.short
        self.amount = FIXED
        if MEASURE_OF[card] not in (FIXED, BY_ACTIONS):
            self.amount = amount_now(sight.table, sight.seat, card)
            self.worth += 10 * self.amount - _scored_by(card)

    def gain(self, card: i64) -> i64:
        """In the last turns: what playing it would score, and the harvest after that."""
        sight, bird = self.sight, BIRDS[card]
        turns = sight.turns - self.wait - 1
        if turns < 0:
            return _NOTHING
        once = _scored_by(card) if self.amount == FIXED else 10 * self.amount
        uses = turns >> 1 if bird.timing in (BROWN, PINK) else i64(1)
        points = bird.points - self.eggs
        for held in sight.player.bonus:
            bonus = sight.table.ruleset.bonus[i64(held)]
            if bonus.likes(card):
                count = bonus.count(sight.player)
                points += bonus.points(count + 1) - bonus.points(count)
        room = sight.room + bird.egg_limit + self.eggs
        return 10 * points + once * uses + sight.harvest(turns, room)


def _scored_by(card: i64) -> i64:
    return tenths(YIELDS[card], POINTS) + tenths(YIELDS[card], EGGS)


def add_cards(sight: Sight) -> None:
    reader = _Card(sight)
    best = _add_hand(sight, reader)
    _add_offer(sight, reader, sight.table.tray, sight.drawing, best)
    if sight.picking:
        _add_offer(sight, reader, sight.table.pack, True, best)


def _add_hand(sight: Sight, it: _Card) -> i64:
    """Say what its best card is worth."""
    player, stage, batch = sight.player, sight.stage, sight.batch
    size = len(player.hand)
    batch.add(at.HAND + capped(size, 14))
    batch.add(at.HAND_BY_STAGE + capped(size, 10) * STAGES + stage)
    in_reach: i64 = 0  # four bits for each shortfall: the most points, plus one
    first, second, wait = NO_CARD, NO_CARD, i64(0)
    best, next_best, third_best = _NOTHING, _NOTHING, _NOTHING
    gain, next_gain = _NOTHING, _NOTHING
    for index in range(min(size, _MOST_CARDS_WEIGHED)):
        card = i64(player.hand[index])
        it.read(card)
        batch.add(at.CARD_REACH + (it.short * 13 + it.points) * STAGES + stage)
        if it.short == _UNPLAYABLE:
            continue
        _add_prospects(sight, it, card)
        if it.wait < sight.turns or sight.turns == 0:
            _add_what_it_is(sight, card)
        shift = it.short * 4
        if it.points + 1 > (in_reach >> shift) & 0xF:
            in_reach = in_reach & ~(0xF << shift) | (it.points + 1) << shift
        third_best = max(third_best, min(it.worth, next_best))
        if it.worth > best:
            second, next_best, first, best, wait = first, best, card, it.worth, it.wait
        elif it.worth > next_best:
            second, next_best = card, it.worth
        if sight.turns <= _LAST_TURNS:
            gained = it.gain(card)
            gain, next_gain = max(gain, gained), max(next_gain, min(gain, gained))
    for short in range(_UNPLAYABLE):
        points = (in_reach >> (short * 4)) & 0xF
        if points > 0:
            batch.add(at.BEST_IN_REACH + (short * 14 + points) * 3 + capped(stage - 1, 3))
    if first != NO_CARD:
        batch.add(at.NEXT_BIRD + (capped(wait, 4) * 8 + capped(best // 20, 8)) * STAGES + stage)
    if second != NO_CARD:
        short = _pair_short(BIRDS[first], BIRDS[second], sight.purse)
        batch.add(at.PAIR_REACH + capped(short, 7) * 3 + sight.third)
    _add_rank(sight, 0, best)
    _add_rank(sight, 1, next_best)
    _add_rank(sight, 2, third_best)
    _add_gain(sight, 0, gain)
    _add_gain(sight, 1, next_gain)
    return best


def _add_rank(sight: Sight, rank: i64, worth: i64) -> None:
    if worth != _NOTHING:
        sight.batch.add(at.RANKED + (rank * 16 + capped(worth // 10, 16)) * STAGES + sight.stage)


def _add_gain(sight: Sight, rank: i64, gain: i64) -> None:
    if gain != _NOTHING:
        points = capped((gain - sight.harvest(sight.turns, sight.room) + 45) // 10, 16)
        when = capped(sight.turns - 1, 2) + i64(sight.turns > 2) + i64(sight.turns > 4)
        sight.batch.add(at.LAST_BIRDS + (rank * 16 + points) * 4 + when)


def _add_what_it_is(sight: Sight, card: i64) -> None:
    bird, batch, third = BIRDS[card], sight.batch, sight.third
    if card < NAMED_CARDS:
        batch.add(at.CARD + card)
        batch.add(at.CARD_BY_STAGE + card * STAGES + sight.stage)
    batch.add(at.CARD_SORT + SORT_OF[card] * STAGES + sight.stage)
    good = CHIEF_GOOD[card] if bird.timing == BROWN else GOODS
    batch.add(at.CARD_HOME + (bird.habitats * (GOODS + 1) + good) * 3 + third)
    body = capped(bird.cost.size, 4) * 4 + capped(bird.egg_limit - 2, 4)
    batch.add(at.CARD_BODY + (body * 2 + i64(bird.star_nest)) * 3 + third)
    if FIRST_PART[card] != 0:
        batch.add(at.CARD_PART + FIRST_PART[card] * 3 + third)
    if LAST_PART[card] != 0:
        batch.add(at.CARD_PART + LAST_PART[card] * 3 + third)


def _add_prospects(sight: Sight, it: _Card, card: i64) -> None:
    table, player, batch = sight.table, sight.player, sight.batch
    bird, short = BIRDS[card], it.short
    batch.add(at.CARD_SLOT + (short * 4 + it.eggs) * 3 + capped(it.eggs - player.eggs, 3))
    goals: i64 = 0
    for round_ in range(table.round, min(table.round + 2, ROUNDS)):
        goals += i64(suits(table, round_, card)) << (round_ - table.round)
    batch.add(at.CARD_FIT + (capped(it.bonus, 4) * 4 + goals) * STAGES + sight.stage)
    if bird.timing == WHITE:
        if PLAYS_ANOTHER[card] != 0:
            batch.add(at.CARD_CHAIN + short * 3 + capped(_followers(player, card), 3))
    elif sight.stage >= 3:
        batch.add(at.CARD_ENGINE + POWER_OF[card] * 4 + short)
    if it.amount != FIXED:
        amount = i64(bird.timing == WHITE) * 8 + capped(it.amount, 8)
        batch.add(at.CARD_AMOUNT + amount * 3 + capped(sight.stage - 1, 3))
    if short > 0:
        unmet = lacking(sight.purse + sight.feeder, bird.cost.named)
        absent = i64(unmet == bird.cost.named) if bird.cost.any_one else capped(total(unmet), 4)
        batch.add(at.CARD_FEEDER + (short * 4 + absent) * 2 + i64(it.points > 4))
    if sight.free != 0:
        spaces = spaces_for(card) & sight.free
        fit = i64(spaces != 0) + i64(spaces & sight.front != 0)
        batch.add(at.CARD_SPACE + (fit * 2 + i64(spaces & WITH_BONUS != 0)) * 2 + i64(short > 0))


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


def _add_offer(sight: Sight, it: _Card, cards: vec[i16], drawing: bool, held: i64) -> None:
    stage, batch = sight.stage, sight.batch
    when = i64(drawing) * (1 + i64(stage < 4))
    best = _NOTHING
    for index in range(min(len(cards), _MOST_CARDS_WEIGHED)):
        card = i64(cards[index])
        if card == NO_CARD:
            continue
        it.read(card)
        best = max(best, it.worth)
        if drawing or stage >= 3:
            batch.add(at.TRAY_SORT + SORT_OF[card] * 3 + when)
            if card < NAMED_CARDS:
                batch.add(at.TRAY + card * 3 + when)
        if drawing or stage < 4:
            batch.add(at.TRAY_REACH + (it.short * 13 + it.points) * 2 + i64(drawing))
    if best != _NOTHING:
        better = capped((best - max(held, i64(0)) + 35) // 10, 14)
        batch.add(at.TRAY_BEST + (i64(drawing) * 14 + better) * STAGES + stage)
