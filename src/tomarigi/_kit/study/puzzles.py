"""A decision as a puzzle: every legal move is either as good as the best, or clearly worse."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from tomarigi._core import start
from tomarigi._core.backstage import moves_in, rules_in, seen_in
from tomarigi._core.chance import Chance, Random
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language, Text
from tomarigi._core.view import View
from tomarigi._kit.bots import bot
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.coach.plans import plan_for
from tomarigi._kit.coach.reasons import Line
from tomarigi._kit.coach.review import Decision, steps_of
from tomarigi._kit.coach.weighing import Effort, Weighing, Worth
from tomarigi._kit.module import GameModule
from tomarigi._kit.study.slips import Slip, slips_in

Pulse = Callable[[], object]  # called often, to show that the work goes on

_BOTH: tuple[Language, ...] = ("en", "ja")
_WORTH_A_PUZZLE = 2.0  # points
_SURVEY = Effort(moves=12, margin=6, worlds=(12, 32), kept=3)
_CONTENDER = Worth(chance=0.08, lead=2.5)  # how far behind a move may be and get the deeper look
_MOST_CONTENDERS = 5
_WORLDS = (60, 120, 200, 320)
_EQUAL = Worth(chance=0.025, lead=0.75)
_WORSE = Worth(chance=0.05, lead=1.5)
_SURE = 2  # standard errors
_MOST_ANSWERS = 2  # that lead to different positions
_LEAST_DAILY_MOVES = 4
_MOST_DAILY_GAMES = 20
_NONE_TODAY = Text(
    "The coach found no position with a clear enough answer today.",
    "今日は、答えがはっきりした局面が見つかりませんでした。",
)


class Solution(NamedTuple):
    best: int
    right: set[int]
    behind: dict[int, Worth]  # for every legal move
    deep: Weighing


def solve(view: View, played: int, pulse: Pulse = lambda: None) -> Solution | None:
    """None unless a deeper look finds a clearly best answer, and that `played` is not one."""
    if not judge_of(view).lens.repays_search(seen_in(view)):
        return None
    near, deep = Weighing(view), Weighing(view, far=True)
    near.search(_SURVEY, also=[played, *near.unknown()])
    behind = _gaps(near, near.ranking())
    contenders = [move for move, gap in behind.items() if _within(gap, _CONTENDER)]
    if len(contenders) > _MOST_CONTENDERS:
        return None
    played = near.original(played)
    tried = doubtful = list(dict.fromkeys([*contenders, played]))
    best = tried[0]
    for worlds in _WORLDS:
        for move in dict.fromkeys([best, *doubtful]):
            deep.play([move], worlds)
            pulse()
        behind |= _gaps(deep, tried)
        best = max(tried, key=lambda move: deep.worth(move).rank())
        right = {move for move in tried if _within(behind[move], _EQUAL)}
        if played in right:
            return None
        doubtful = [it for it in tried if not _is_worse(behind[it], deep.error(it, best))]
        if right == set(doubtful):
            if len(right) > min(_MOST_ANSWERS, len(behind) / 2):
                return None
            moves = {move: near.original(move) for move in moves_in(view)}
            right = {move for move, original in moves.items() if original in right}
            return Solution(best, right, {move: behind[it] for move, it in moves.items()}, deep)
    return None


def _gaps(weighing: Weighing, moves: Sequence[int]) -> dict[int, Worth]:
    worths = {move: weighing.worth(move) for move in moves}
    best = max(worths.values(), key=Worth.rank)
    return {
        move: Worth(best.chance - it.chance, best.lead - it.lead) for move, it in worths.items()
    }


def _within(gap: Worth, limit: Worth) -> bool:
    return gap.chance <= limit.chance and gap.lead <= limit.lead


def _is_worse(gap: Worth, error: Worth) -> bool:
    return any(
        behind >= max(least, _SURE * doubt)
        for behind, least, doubt in zip(gap, _WORSE, error, strict=True)
    )


def puzzle_of(slip: Slip, names: Sequence[str], pulse: Pulse) -> Json | None:
    """It holds its own record, with nobody's name, so that it outlives its table."""
    view, played = slip.view, slip.verdict.move
    if (found := solve(view, played, pulse)) is None:
        return None
    best, other = (
        Line(plan, found.deep.worth(move), found.deep.worlds(move))
        for move, plan in ((found.best, plan_for(view, found.best)), (played, slip.played))
    )
    record, notations = slip.steps[0].before.record(), rules_in(view).notations
    record.pop("names", None)
    for player in record.get("position", {}).get("players", ()):
        player.pop("name", None)
    return slip.to_dict(names) | {
        "record": record,
        "seat": slip.seat,
        "right": sorted(notations[move] for move in found.right),
        "behind": {notations[move]: round(gap.lead, 1) for move, gap in found.behind.items()},
        "line": {language: best.to_dict(other, names, language) for language in _BOTH},
    }


def puzzles_in(
    record: Json, numbers: Sequence[int], names: Sequence[str], pulse: Pulse
) -> Iterator[Json]:
    """From those moves of a record that still look costly, in the order given."""
    _, steps = steps_of(record)
    for number in numbers:
        slips = slips_in([Decision.judge(steps[number - 1])], steps)
        pulse()
        for slip in slips:
            if (slip.verdict.points >= _WORTH_A_PUZZLE or slip.verdict.loss >= _WORSE.chance) and (
                puzzle := puzzle_of(slip, names, pulse)
            ):
                yield puzzle


def daily_puzzle(
    game: GameModule, seed: int, names: Sequence[str], report: Callable[[float], object]
) -> Json:
    """A decision that `medium` got wrong against `hard`, in the first game that has a clear one."""
    random = Random(seed)
    for number in range(_MOST_DAILY_GAMES):
        pulse = partial(report, number / (number + 1))
        record = bots_game(game, ["medium", "hard"], {}, random.seed(), pulse).record()
        _, steps = steps_of(record)
        regrets = {
            step.number: _regret(step.before.view(0), step.move)
            for step in steps[len(steps) // 4 :]
            if step.seat == 0 and len(step.before.legal_moves(0)) >= _LEAST_DAILY_MOVES
        }
        likely = sorted(regrets, key=lambda number: -regrets[number])[:4]
        if puzzle := next(puzzles_in(record, likely, names, pulse), None):
            return puzzle
    raise InvalidInput(_NONE_TODAY)


def _regret(view: View, move: int) -> float:
    """By the network alone."""
    weighing = Weighing(view)
    known = move not in weighing.unknown()
    return weighing.worth(weighing.favourite).lead - weighing.worth(move).lead if known else 0


def bots_game(
    game: GameModule, levels: Sequence[str], options: Json, seed: int, pulse: Pulse
) -> Game:
    played = start.deal(game.rules(), len(levels), options, Chance(seed, True))
    bots = [bot(level, seed + seat) for seat, level in enumerate(levels)]
    while (seat := played.to_move) is not None:
        played.apply(bots[seat].choose(played.view(seat)))
        pulse()
    return played
