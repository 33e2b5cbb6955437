"""A move as the start of a whole turn, and what speaks for it.

The turn is played out in several made-up worlds. Only what most of them agree on is told, so a
plan never leans on a card that the seat has not seen.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from importlib import import_module
from itertools import groupby
from typing import NamedTuple, Protocol, cast

from tomarigi._bots.learned import judge_of
from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY, State
from tomarigi._core.text import Language, Text
from tomarigi._core.view import View

_WORLDS = 8
_MOST = 5  # of the worlds
_MOST_REASONS = 3


class Fact(NamedTuple):
    weight: float  # roughly in points; it only puts the reasons in order
    text: Text


class Teller(Protocol):
    """The module of this package that is named after a game."""

    AT_ONCE: Text  # what the seats choose at once

    def choosing_at_once(self, state: State) -> bool:
        """Whether the seats are making a secret choice together, which counts as a turn here."""

    def changes(self, before: View, after: View) -> list[Fact]:
        """What a turn has done for its seat."""

    def prospect(self, move: int) -> Text | None:
        """How to announce a move of the seat's next turn, if it is worth announcing."""


class _Playout(NamedTuple):
    steps: list[tuple[int, View]]
    after: View
    facts: list[Fact]


@dataclass(frozen=True)
class Plan:
    steps: list[tuple[int, View]]  # each move, with the view that it is made from
    certain: bool  # whether the turn goes this way whatever is drawn or rolled
    facts: list[Fact]
    key: Hashable  # plans with the same key are one idea

    def name_beside(self, other: "Plan", names: Sequence[str]) -> Text:
        """Its first move; or, where the order of picks means nothing, one that the other lacks."""
        move, view = self.steps[0]
        if _teller(view).choosing_at_once(view._seen):
            theirs = {pick for pick, _ in other.steps}
            move, view = next((step for step in self.steps if step[0] not in theirs), self.steps[0])
        return label_of(view, move, names)

    def reasons(self, rival: "Plan | None") -> list[Text]:
        """What sets it apart from a rival plan comes first."""
        shared = rival.facts if rival else []
        ordered = sorted(self.facts, key=lambda fact: (fact in shared, -fact.weight))
        return [fact.text for fact in ordered[:_MOST_REASONS]]

    def to_dict(
        self, rival: "Plan | None", finding: Text | None, names: Sequence[str], language: Language
    ) -> Json:
        told = (describe_move(view, move, names, language) for move, view in self.steps)
        steps = [step | {"times": len(list(same))} for step, same in groupby(told)]
        return {
            "plan": steps,
            "certain": self.certain,
            "reasons": [
                reason.to(language) for reason in (*self.reasons(rival), finding) if reason
            ],
        }


def describe_move(view: View, move: int, names: Sequence[str], language: Language) -> Json:
    return {"move": view._rules.notations[move], "label": label_of(view, move, names).to(language)}


def occasion(view: View) -> Text:
    teller, turn = _teller(view), view._seen.turn + 1
    if teller.choosing_at_once(view._seen):
        return teller.AT_ONCE
    return Text(f"Turn {turn}", f"第{turn}手番")


def label_of(view: View, move: int, names: Sequence[str]) -> Text:
    return view._rules.label(view._seen, view._seat, move, names)


def plan_for(view: View, move: int) -> Plan:
    playouts = [_play_out(view, move, seed) for seed in range(_WORLDS)]
    steps: list[tuple[int, View]] = []
    agreed = playouts
    while True:
        depth = len(steps)
        votes = Counter(one.steps[depth][0] for one in agreed if len(one.steps) > depth)
        if not votes or max(votes.values()) < _MOST:
            break
        chosen = votes.most_common(1)[0][0]
        agreed = [one for one in agreed if len(one.steps) > depth and one.steps[depth][0] == chosen]
        steps.append(agreed[0].steps[depth])
    found = Counter(fact for one in playouts for fact in dict.fromkeys(one.facts))
    facts = [
        fact if worlds == _WORLDS else Fact(fact.weight * worlds / _WORLDS, _likely(fact.text))
        for fact, worlds in found.items()
        if worlds >= _MOST
    ]
    key: Hashable = tuple(sorted(step for step, _ in steps))
    if _teller(view).choosing_at_once(view._seen):  # the order of picks means nothing
        steps.sort(key=lambda step: step[0])
        key = frozenset(_teller(view).changes(view, playouts[0].after)) or key
    return Plan(steps, len(agreed) == _WORLDS and not votes, facts, key)


def finding(points: float, worlds: int, other: Text) -> Text:
    """What the search found: how many points better a plan is than the move called `other`."""
    size = f"{abs(points):.1f}"
    way = Text("better", "の得") if points > 0 else Text("worse", "の損")
    gap = Text(f"{size} points {way.en} than", f"より{size}点{way.ja}")
    if size == "0.0":
        gap = Text("level on points with", "と点数は互角")
    if not worlds:
        return Text(f"Rated {gap.en} “{other.en}”.", f"「{other.ja}」{gap.ja}と見ています。")
    return Text(
        f"Over {worlds} playouts, {gap.en} “{other.en}”.",
        f"{worlds}通りの先読みでは、「{other.ja}」{gap.ja}でした。",
    )


def _teller(view: View) -> Teller:
    return cast(Teller, import_module(f"tomarigi._coach.{view._rules.name}"))


def _likely(text: Text) -> Text:
    return Text(f"Probably {text.en[0].lower()}{text.en[1:]}", f"おそらく{text.ja}")


def _play_out(view: View, move: int, seed: int) -> _Playout:
    """The rest of the turn, and then the seat's next, with everyone playing as `hard` does."""
    rules, seat = view._rules, view._seat
    teller, world, steps = _teller(view), view._seen.sample(seat, seed), [(move, view)]
    stage = world.turn, teller.choosing_at_once(world)
    world.play(seat, move)
    while world.to_move != NOBODY and (world.turn, teller.choosing_at_once(world)) == stage:
        mover = seat if world.is_waiting(seat) else world.to_move
        step = _step(view, world, mover)
        if mover == seat:
            steps.append(step)
    after = View(rules, world.seen_by(seat), seat)
    facts = teller.changes(view, after)

    # Rivals' turns may also ask something of the seat, so its own is the one that it opens.
    while world.to_move not in (NOBODY, seat):
        turn = world.turn
        while world.to_move != NOBODY and world.turn == turn:
            _step(view, world, world.to_move)
    turn = world.turn
    while world.to_move == seat and world.turn == turn:
        if text := teller.prospect(_step(view, world, seat)[0]):
            facts.append(Fact(2.5, text))
    return _Playout(steps, after, facts)


def _step(view: View, world: State, mover: int) -> tuple[int, View]:
    seen, moves = world.seen_by(mover), world.moves_of(mover)
    move = moves[0] if len(moves) == 1 else judge_of(view._rules.name).choices(seen, mover).moves[0]
    world.play(mover, move)
    return move, View(view._rules, seen, mover)
