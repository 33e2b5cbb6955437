"""The moves that a table makes for a person unasked: forced ones, pure gains and their habits."""

from tomarigi._core.rules import Habits
from tomarigi._games.wingspan.powers import (
    drawing,
    feeding,
    hunting,
    laying,
    pink,
    playing,
    sharing,
)
from tomarigi._games.wingspan.powers.base import (
    POWERS,
    bird_of,
    effect_of,
    is_forced,
    left_of,
    memo_of,
    seat_of,
)
from tomarigi._games.wingspan.rules.moves import REROLL, SKIP, subject_of
from tomarigi._games.wingspan.rules.player import SLOTS
from tomarigi._games.wingspan.rules.rounds import DISCARD_OWED
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD, PINK

_GAINS = (
    feeding.GainFromSupply,
    feeding.TakeDice,
    feeding.CacheFromSupply,
    laying.LayEggs,
    laying.LayEggOnEach,
    drawing.TakeTray,
    drawing.TuckFromDeck,
    drawing.DrawBonus,
    hunting.HuntDice,
    hunting.HuntDeck,
    sharing.Everyone,
    sharing.EveryoneInTurn,
    sharing.DraftCards,
)
# These ask about one bird or card at a time, and a skip declines only that one.
_PIECEMEAL = (laying.LayEggOnEach, drawing.TakeTray)


def obvious_move(seen: Table, seat: int, habits: Habits) -> int | None:
    moves = seen.moves_of(seat)
    if len(moves) == 1:
        return moves[0]
    if seen.drafting or not moves:
        return None
    step = seen.top()
    ways = [move for move in moves if move != SKIP]
    if effect_of(step) is pink.CHOOSE_REACTION:
        return _reaction(seen, seat, ways, habits)
    habit = habits.get(BIRDS[bird_of(step)].id) if _opens_a_power(step) else None
    if habit == "never":
        return SKIP
    if habit == "ask" or (len(ways) > 1 and not _all_end_alike(seen, step, ways)):
        return None
    if isinstance(effect_of(step), playing.RepeatPower):
        return _repeat(seen, seat, ways[0], habits, always=habit == "always")
    if habit == "always":
        # Nobody means by "always" a power that would now serve only their rivals.
        return ways[0] if seat in _helped(seen, step) else None
    return ways[0] if _needs_no_thought(seen, step, ways[0]) else None


def _repeat(seen: Table, seat: int, move: int, habits: Habits, always: bool) -> int | None:
    """The habit of the bird whose power would be repeated counts too."""
    bird = subject_of(move)
    habit, repeated = habits.get(BIRDS[bird].id), POWERS[bird].step(seat, bird)
    if habit == "never" and not always:
        return SKIP
    if habit in ("never", "ask"):
        return None
    wanted = seat in _helped(seen, repeated) if always else _is_pure_gain(seen, repeated)
    return move if wanted else None


def _opens_a_power(step: int) -> bool:
    effect, bird = effect_of(step), bird_of(step)
    if bird == NO_CARD or effect is not POWERS[bird] or is_forced(step):
        return False
    return isinstance(effect, _PIECEMEAL) or (left_of(step) == effect.times and memo_of(step) == 0)


def _all_end_alike(seen: Table, step: int, ways: list[int]) -> bool:
    """Whether the moves differ only in the order in which everything is taken or paid."""
    effect, player = effect_of(step), seen.players[seat_of(step)]
    if effect is playing.PAY_EGG_COST:
        return player.eggs == left_of(step)
    if effect is DISCARD_OWED:
        return len(player.hand) <= left_of(step)
    return isinstance(effect, feeding.EmptyFeederOf) and REROLL not in ways


def _needs_no_thought(seen: Table, step: int, move: int) -> bool:
    return move != REROLL and (is_forced(step) or _is_pure_gain(seen, step))


def _is_pure_gain(seen: Table, step: int) -> bool:
    effect = effect_of(step)
    if isinstance(effect, drawing.DrawCards):
        return not (effect.discard_later and left_of(step) == effect.times)
    return isinstance(effect, _GAINS) and _helped(seen, step) == [seat_of(step)]


def _helped(seen: Table, step: int) -> list[int]:
    effect = effect_of(step)
    seats = range(seen.seats)
    if isinstance(effect, sharing.Everyone | sharing.EveryoneInTurn):
        return [seat for seat in seats if sharing.takes_part(seen, seat, effect.fewest_in)]
    if isinstance(effect, hunting.HuntDice | hunting.HuntDeck):
        return [seat for seat in seats if seat == seat_of(step) or _scavenges(seen, seat)]
    return list(seats) if isinstance(effect, sharing.DraftCards) else [seat_of(step)]


def _scavenges(seen: Table, seat: int) -> bool:
    player = seen.players[seat]
    birds = (player.bird_at(slot) for slot in range(SLOTS) if not player.pink_used_at(slot))
    return any(
        bird != NO_CARD
        and BIRDS[bird].timing == PINK
        and pink.reaction_of(bird).trigger == pink.HUNT_SUCCEEDED
        for bird in birds
    )


def _reaction(seen: Table, seat: int, uses: list[int], habits: Habits) -> int | None:
    """Several pink birds may be waiting, each with its own habit."""
    must_ask = False
    for move in uses:
        bird = subject_of(move)
        habit = habits.get(BIRDS[bird].id)
        free = _is_pure_gain(seen, pink.reaction_of(bird).then.step(seat, bird))
        if habit == "always" or (free and habit not in ("ask", "never")):
            return move
        must_ask = must_ask or habit != "never"
    return None if must_ask else SKIP
