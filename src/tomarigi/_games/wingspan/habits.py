"""The moves that a table makes for a person unasked: forced ones, pure gains and their habits."""

from tomarigi._core.rules import Habits
from tomarigi._games.wingspan.powers.effect import POWERS, effect_of
from tomarigi._games.wingspan.powers.imitating import RepeatPower
from tomarigi._games.wingspan.powers.pink import CHOOSE_REACTION, reaction_of
from tomarigi._games.wingspan.powers.round_end import USE_END_POWERS
from tomarigi._games.wingspan.rules.moves import (
    REROLL,
    SKIP,
    SPEND_TOKEN,
    TAKE,
    TAKE_SPLIT,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.steps import bird_of, is_forced, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS


def obvious_move(seen: Table, seat: int, habits: Habits) -> int | None:
    moves = seen.moves_of(seat)
    if len(moves) == 1:
        return moves[0]
    if seen.drafting or not moves:
        return None
    step = seen.top()
    ways = [move for move in moves if move != SKIP and kind_of(move) != SPEND_TOKEN]
    if effect_of(step) is CHOOSE_REACTION:
        return _reaction(seen, seat, ways, habits)
    if effect_of(step) is USE_END_POWERS:
        return _end_power(seen, seat, ways, habits)
    habit = habits.get(BIRDS[bird_of(step)].id) if _opens_a_power(step) else None
    if habit == "never":
        return SKIP
    if _token_may_help(moves, ways):
        return None
    if habit == "ask" or (len(ways) > 1 and not effect_of(step).ends_alike(seen, step)):
        return None
    if isinstance(effect_of(step), RepeatPower):
        return _repeat(seen, seat, ways[0], habits, always=habit == "always")
    if habit == "always":
        # Nobody means by "always" a power that would now serve only their rivals.
        return ways[0] if seat in _helped(seen, step) else None
    return ways[0] if _needs_no_thought(seen, step, ways[0]) else None


def _token_may_help(moves: list[int], ways: list[int]) -> bool:
    """A Duet reset is no reason to ask, if the die that is wanted is there already."""
    offered = any(kind_of(move) == SPEND_TOKEN for move in moves)
    return offered and not (ways and kind_of(ways[0]) in (TAKE, TAKE_SPLIT))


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
    effect = effect_of(step)
    if not effect.is_whole_power(step) or is_forced(step):
        return False
    return effect.piecemeal or effect.is_untouched(step)


def _needs_no_thought(seen: Table, step: int, move: int) -> bool:
    return move != REROLL and (is_forced(step) or _is_pure_gain(seen, step))


def _is_pure_gain(seen: Table, step: int) -> bool:
    return effect_of(step).is_gain(step) and _helped(seen, step) == [seat_of(step)]


def _helped(seen: Table, step: int) -> list[int]:
    return effect_of(step).helped(seen, step)


def _reaction(seen: Table, seat: int, uses: list[int], habits: Habits) -> int | None:
    """Several pink birds may be waiting, each with its own habit."""
    must_ask = False
    for move in uses:
        bird = subject_of(move)
        habit = habits.get(BIRDS[bird].id)
        free = _is_pure_gain(seen, reaction_of(bird).then.step(seat, bird))
        if habit == "always" or (free and habit not in ("ask", "never")):
            return move
        must_ask = must_ask or habit != "never"
    return None if must_ask else SKIP


def _end_power(seen: Table, seat: int, uses: list[int], habits: Habits) -> int | None:
    """The order of several teal or yellow powers can matter, so only "always" settles it."""
    wanted = [move for move in uses if habits.get(BIRDS[subject_of(move)].id) != "never"]
    if not wanted:
        return SKIP
    if all(habits.get(BIRDS[subject_of(move)].id) == "always" for move in wanted):
        return wanted[0]
    if len(wanted) > 1:
        return None
    bird = subject_of(wanted[0])
    habit = habits.get(BIRDS[bird].id)
    free = _is_pure_gain(seen, POWERS[bird].step(seat, bird))
    return wanted[0] if free and habit != "ask" else None
