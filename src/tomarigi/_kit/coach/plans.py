"""A move as the start of a whole turn, as far as that can be settled now.

A plan stops at the first choice that follows a draw, a roll or a rival's decision, so it never
leans on anything that the seat has not seen.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from pathlib import Path
from typing import NamedTuple, Protocol

from tomarigi._core.backstage import moves_in, rules_in, seen_in, viewer_of
from tomarigi._core.chance import TAPE_IS_MOVE
from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY, State
from tomarigi._core.text import Language, Text
from tomarigi._core.view import View
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.lines import best_move
from tomarigi._kit.registry import module_of

WORLDS = 16

_BY_CHANCE = Text("The rest depends on what comes up.", "続きは引きや出目しだいです。")
_BY_A_RIVAL = Text("The rest waits for a rival's choice.", "続きは相手の選択を見てから決めます。")


class Fact(NamedTuple):
    """One difference between two plans."""

    weight: float  # roughly in points, and negative for a cost; it only picks what to tell
    text: Text
    sure: bool = True  # whether it holds whatever is drawn or rolled


class Teller(Protocol):
    """What the coach says about one game's plans. A module may be one."""

    AT_ONCE: Text  # what the seats choose at once

    def choosing_at_once(self, state: State) -> bool:
        """Whether the seats are making a secret choice together, which counts as a turn here."""

    def stage(self, state: State, seat: int, /) -> Hashable:
        """Something that changes when the seat's present turn, or its part in another's, ends."""

    def differences(self, own: "Plan", other: "Plan") -> Iterable[Iterable[Fact]]:
        """What sets one plan apart from another, in each of the worlds that it looks at."""


class Coach(NamedTuple):
    """What the coach needs of a game, besides its network."""

    teller: Teller
    odds_file: Path  # win chances, as `benchmarks/coach_fit.py` fitted them to that network
    near_turns: float  # how far a move is played ahead, as in `forecast`
    far_turns: int  # how many of a seat's turns the second look at a doubtful move plays ahead
    world_share: float = 1  # of the usual number of worlds, where there are many moves to weigh


@dataclass(frozen=True)
class Plan:
    steps: list[tuple[int, View]]  # each move, with the view that it is made from
    worlds: list[State]  # where those steps lead, whatever they draw or roll
    until: Text | None  # why it stops short of the turn's end, if it does

    @property
    def start(self) -> View:
        return self.steps[0][1]

    @property
    def moves(self) -> list[int]:
        return [move for move, _ in self.steps]

    @property
    def certain(self) -> bool:
        return self.until is None

    @property
    def key(self) -> Hashable:
        """Plans with the same key are one idea."""
        return tuple(sorted(self.moves))

    @cached_property
    def stop(self) -> View:
        """After the last step. What that step drew or rolled is made up."""
        return _view_of(self.start, self.worlds[0])

    @cached_property
    def endings(self) -> list[View]:
        """By world, the turn's end, with everyone playing the rest as `hard` does."""
        found = []
        for world in (world.clone() for world in self.worlds):
            while _goes_on(self.start, world):
                world.play(world.to_move, _usual_move(_view_of(self.start, world, world.to_move)))
            found.append(_view_of(self.start, world))
        return found

    def name_beside(self, other: "Plan", names: Sequence[str]) -> Text:
        """Its first move; or, where the order of picks means nothing, one that the other lacks."""
        move, view = self.steps[0]
        if teller_of(view).choosing_at_once(seen_in(view)):
            lacking = (step for step in self.steps if step[0] not in other.moves)
            move, view = next(lacking, self.steps[0])
        return label_of(view, move, names)

    def to_dict(self, names: Sequence[str], language: Language) -> Json:
        told = (describe_move(view, move, names, language) for move, view in self.steps)
        return {
            "plan": [step | {"times": len(list(same))} for step, same in groupby(told)],
            "certain": self.certain,
            "until": self.until and self.until.to(language),
        }


def describe_move(view: View, move: int, names: Sequence[str], language: Language) -> Json:
    return {
        "move": rules_in(view).notations[move],
        "label": label_of(view, move, names).to(language),
    }


def occasion(view: View) -> Text:
    teller, turn = teller_of(view), seen_in(view).turn + 1
    if teller.choosing_at_once(seen_in(view)):
        return teller.AT_ONCE
    return Text(f"Turn {turn}", f"第{turn}手番")


def label_of(view: View, move: int, names: Sequence[str]) -> Text:
    return rules_in(view).label(seen_in(view), viewer_of(view), move, names)


def coach_of(view: View) -> Coach:
    return module_of(view).coach(seen_in(view))


def teller_of(view: View) -> Teller:
    return coach_of(view).teller


def plan_for(view: View, *opening: int, vet: Callable[[View, int], int] | None = None) -> Plan:
    """Begins with these moves and goes on as `hard` would, unless `vet` names a better step."""
    seat, given = viewer_of(view), list(opening)
    at_once = teller_of(view).choosing_at_once(seen_in(view))
    worlds = [seen_in(view).sample(seat, seed) for seed in range(1 if at_once else WORLDS)]
    for world in worlds:
        world.chance.taping = True
    steps: list[tuple[int, View]] = []
    now, until = view, None
    while True:
        move = given.pop(0) if given else _usual_move(now)
        if vet and not at_once and len(steps) >= len(opening) and len(moves_in(now)) > 1:
            move = vet(now, move)
        steps.append((move, now))
        for world in worlds:
            world.play(seat, move)
        going = [world for world in worlds if _goes_on(view, world)]
        if not going or (at_once and not worlds[0].is_waiting(seat)):
            break
        offers = {tuple(world.moves_of(seat)) for world in worlds}
        forced = len(going) == len(worlds) and [len(offer) for offer in offers] == [1]
        if _met_chance(worlds[0]) and not forced:
            until = _BY_CHANCE
            break
        if not worlds[0].is_waiting(seat):
            until = _BY_A_RIVAL
            break
        now = _view_of(view, worlds[0])
    if at_once:  # the order of picks means nothing
        steps = [(move, view) for move in sorted(move for move, _ in steps)]
    return Plan(steps, worlds, until)


def _goes_on(start: View, world: State) -> bool:
    stage, seat = teller_of(start).stage, viewer_of(start)
    return world.to_move != NOBODY and stage(world, seat) == stage(seen_in(start), seat)


def _met_chance(world: State) -> bool:
    return any(not int(entry) & TAPE_IS_MOVE for entry in world.chance.tape)


def _view_of(start: View, world: State, seat: int | None = None) -> View:
    seat = viewer_of(start) if seat is None else seat
    return View(rules_in(start), world.seen_by(seat), seat)


def _usual_move(view: View) -> int:
    moves = moves_in(view)
    if len(moves) == 1:
        return moves[0]
    return best_move(judge_of(view), seen_in(view), viewer_of(view))
