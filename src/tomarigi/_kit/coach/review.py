"""A recorded game, graded move by move, with skill kept apart from luck."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import NamedTuple

from tomarigi._core import start
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.text import Language
from tomarigi._core.view import View
from tomarigi._core.workers import local_workers
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.coach import luck
from tomarigi._kit.coach.grading import GRADES, Verdict, grade_of, judge_move
from tomarigi._kit.coach.graph import Graph
from tomarigi._kit.coach.odds import odds_for
from tomarigi._kit.coach.plans import Plan, describe_move, occasion, plan_for
from tomarigi._kit.coach.reasons import Line
from tomarigi._kit.coach.weighing import opinions
from tomarigi._kit.registry import module_of, rules_of_record

_HALVING_POINTS = 4  # given away in each turn, for an accuracy of a half
_MOST_WORKERS = 4
_MOVES_PER_WORKER = 30  # fewer would not repay starting one


class Step(NamedTuple):
    """One move of a record."""

    number: int  # from 1
    seat: int
    move: int
    before: Game
    after: Game

    @property
    def forced(self) -> bool:
        return len(self.before.legal_moves(self.seat)) == 1


@dataclass
class Decision:
    step: Step
    view: View
    verdict: Verdict | None  # None for a forced move
    lines: tuple[Plan, Plan] | None = None  # the better and the played, where it earned a grade

    @classmethod
    def judge(cls, step: Step) -> "Decision":
        return cls(step, step.before.view(step.seat), _verdict_on(step))

    @property
    def grade(self) -> str | None:
        return self.verdict and grade_of(self.verdict.cost)

    def explain(self, steps: Sequence[Step]) -> None:
        """The better plan is set against what the seat really went on to do in these steps."""
        if self.verdict and self.grade:
            onward = takewhile(lambda step: step.seat == self.step.seat, steps)
            played = plan_for(self.view, *(step.move for step in onward))
            self.lines = plan_for(self.view, self.verdict.best), played

    def to_dict(self, names: Sequence[str], language: Language) -> Json:
        step, verdict = self.step, self.verdict
        told = {
            "number": step.number,
            "turn": step.before.turn,
            "seat": step.seat,
            **describe_move(self.view, step.move, names, language),
            "best": rules_in(self.view).notations[verdict.best if verdict else step.move],
            "loss": round(verdict.loss, 3) if verdict else 0.0,
            "points": round(verdict.points, 1) if verdict else 0.0,
            "grade": self.grade,
            "forced": verdict is None,
        }
        if verdict and self.lines:
            better = Line(self.lines[0], verdict.best_worth, verdict.worlds)
            played = Line(self.lines[1], verdict.worth, verdict.worlds)
            told["played"] = played.plan.to_dict(names, language)
            told["when"] = occasion(self.view).to(language)
            told["decided"] = verdict.decided
            told["win_chance"] = round(verdict.worth.chance, 3)
            told["better"] = {
                "win_chance": round(verdict.best_worth.chance, 3),
                **better.to_dict(played, names, language),
            }
        return told


def _verdict_on(step: Step) -> Verdict | None:
    return None if step.forced else judge_move(step.before.view(step.seat), step.move)


def judged(steps: Sequence[Step]) -> Iterator[Decision]:
    """In order. Each is judged by itself, so the number of cores changes no verdict."""
    with local_workers(most=min(len(steps) // _MOVES_PER_WORKER, _MOST_WORKERS)) as workers:
        # One close call can take as long as fifty clear ones, so all are handed out at once.
        for step, verdict in zip(steps, workers.map(_verdict_on, steps, len(steps)), strict=True):
            yield Decision(step, step.before.view(step.seat), verdict)


def steps_of(record: Json) -> tuple[Game, list[Step]]:
    """The game as it began, and its moves. A faulty record is refused before any work is done."""
    rules = rules_of_record(record)
    games = [game.clone() for game in start.replay_steps(rules, record, 0)]
    moves = games[-1].record()["moves"]
    return games[0], [
        Step(number, made["seat"], rules.moves[made["move"]], games[number - 1], games[number])
        for number, made in enumerate(moves, start=1)
    ]


def counted_once(decisions: Sequence[Decision]) -> list[Decision]:
    """A move that is passed over again and again in one turn is lost only once, at its dearest."""
    dearest: dict[tuple[int, int, int], tuple[float, Decision]] = {}
    for one in decisions:
        if one.verdict:
            key = one.step.seat, one.step.before.turn, one.verdict.best
            if key not in dearest or one.verdict.points > dearest[key][0]:
                dearest[key] = one.verdict.points, one
    return sorted((one for _, one in dearest.values()), key=lambda one: one.step.number)


def accuracy(decisions: Sequence[Decision], seat: int) -> float:
    """From 0 to 1, by the points given away in an average turn.

    Unlike win chances, points add up to the result, and mean the same in a close game as in a rout.
    """
    own = [one for one in counted_once(decisions) if one.step.seat == seat]
    turns = len({one.step.before.turn for one in own})
    lost = sum(one.verdict.points for one in own if one.verdict)
    return math.exp2(-lost / max(turns, 1) / _HALVING_POINTS)


class Review:
    def __init__(self, record: Json, report: Callable[[float], object] = lambda _: None) -> None:
        """`report` hears how much of the work is done, from 0 to 1."""
        first, steps = steps_of(record)
        self.game = steps[-1].after if steps else first
        rules, dealt = rules_in(first), state_of(first)
        module_of(first).coach(dealt)  # a game without one is refused before any work
        judge, seats = judge_of(first), range(dealt.seats)
        options = first.record().get("options")
        self.deal_luck = [
            0.0 if options is None else luck.of_deal(judge, rules, options, dealt, seat)
            for seat in seats
        ]
        self.play_luck = [0.0 for _ in seats]
        self.decisions: list[Decision] = []
        self._graph = Graph(dealt.seats, dealt.sides())
        for decision, made in zip(judged(steps), record["moves"], strict=True):
            step = decision.step
            decision.explain(steps[step.number - 1 :])
            self.decisions.append(decision)
            before, after = state_of(step.before), state_of(step.after)
            if not step.forced:
                known = opinions(judge, decision.view)
                expected = known.get(step.move, next(iter(known.values())))
                turns_left = judge.lens.turns_left(before, step.seat)
                self._graph.note(before.turn, turns_left, step.seat, expected)
            if made.get("chance"):
                gains = luck.of_move(judge, before, step.seat, step.move, after, step.number)
                for seat, gain in gains.items():
                    self.play_luck[seat] += gain
            report(step.number / len(steps))
        if not self.game.is_over and self.game.turn not in self._graph.turns:
            self._graph.close(self.game.turn)

    def to_dict(self, names: Sequence[str], language: Language) -> Json:
        game, seats = self.game, range(state_of(self.game).seats)
        return {
            "game": rules_in(game).name,
            "over": game.is_over,
            "alone": state_of(game).sides() == 1,
            "accuracy": [round(accuracy(self.decisions, seat), 3) for seat in seats],
            "players": [self._player(seat, names[seat]) for seat in seats],
            "scores": game.scores(),
            "graph": list(self._course()),
            "decisions": [decision.to_dict(names, language) for decision in self.decisions],
        }

    def _player(self, seat: int, name: str) -> Json:
        grades = Counter(one.grade for one in self.decisions if one.step.seat == seat)
        deal, play = round(self.deal_luck[seat], 1), round(self.play_luck[seat], 1)
        return {
            "name": name,
            "grades": {grade: grades[grade] for grade in reversed(GRADES)},
            "luck": {"total": round(deal + play, 1), "deal": deal, "play": play},
        }

    def _course(self) -> Iterator[Json]:
        game, graph = self.game, self._graph
        odds = odds_for(game.view(None))
        for turn, left, scores in zip(graph.turns, graph.turns_left, graph.scores, strict=True):
            yield _point(turn, odds.of_scores(scores, left).tolist() if odds else [1], scores)
        if game.is_over:
            winners, sides = game.winners() if odds else [0], range(state_of(game).sides())
            chances = [(side in winners) / len(winners) for side in sides]
            yield _point(game.turn, chances, game.scores())


def _point(turn: int, chances: Sequence[float], scores: Sequence[float]) -> Json:
    return {
        "turn": turn,
        "win_chances": [round(chance, 3) for chance in chances],
        "scores": [round(score, 1) for score in scores],
    }
