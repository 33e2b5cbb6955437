"""The opening draft as whole plans: which birds, food and bonus card to end up with. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._core.chance import NO_CHANCE
from tomarigi._games.wingspan.rules import draft
from tomarigi._games.wingspan.rules.food import PLAIN_FOODS, amount, token, total
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import BIRDS

# Invertebrates and seeds are eaten most, but they are also the easiest to roll.
_USEFULNESS: Final = vec[i64]([4, 3, 1, 2, 0])


def _food_worth(player: Player, picks: i64, food: i64, stock: i64) -> i64:
    """A food is worth most if it leaves a kept bird close to being paid for."""
    worth = _USEFULNESS[food]
    for pick in range(draft.BIRDS_DEALT):
        cost = BIRDS[i64(player.hand[pick])].cost
        if (picks >> pick) & 1 != 0 and amount(cost.named, food) > 0:
            needed = cost.tokens_needed(stock + token(food))
            if needed < cost.tokens_needed(stock):
                worth += 60 // max(needed - total(stock), i64(1))
    return worth


def _with_food(player: Player, picks: i64) -> i64:
    while bit_count(picks) < draft.KEPT:
        stock: i64 = 0
        for food in range(PLAIN_FOODS):
            stock += token(food) * ((picks >> (draft.FIRST_FOOD_PICK + food)) & 1)
        best: i64 = 0
        best_worth: i64 = -1
        for food in range(PLAIN_FOODS):
            worth = _food_worth(player, picks, food, stock)
            if amount(stock, food) == 0 and worth > best_worth:
                best, best_worth = food, worth
        picks |= 1 << (draft.FIRST_FOOD_PICK + best)
    return picks


def plans(player: Player) -> vec[i64]:
    """Each way to finish the picks made so far, with the food that suits its birds."""
    found = vec[i64]()
    for birds in range(1 << draft.BIRDS_DEALT):
        if birds & player.picks == 0 and bit_count(birds | player.picks) <= draft.KEPT:
            picks = _with_food(player, birds | player.picks)
            for bonus in range(draft.FIRST_BONUS_PICK, draft.PICKS):
                found = append(found, picks | 1 << bonus)
    return found


def next_pick(player: Player, plan: i64) -> i64:
    return draft.pick_move(player, lowest(plan & ~player.picks))


def picks_left(player: Player, plan: i64) -> list[int]:
    left = plan & ~player.picks
    return [draft.pick_move(player, pick) for pick in range(draft.PICKS) if (left >> pick) & 1]


def position_after_plan(table: Wingspan, seat: i64, plan: i64) -> Wingspan:
    after = table.copy_with(NO_CHANCE)
    after.players[seat].picks = plan
    draft.keep_picks(after, seat)
    return after
