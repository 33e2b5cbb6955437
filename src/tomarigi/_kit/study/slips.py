"""A seat's costly decisions in one game, each with its theme."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._core.view import View
from tomarigi._kit.coach.grading import Verdict, grade_of
from tomarigi._kit.coach.plans import Plan, label_of, occasion, plan_for
from tomarigi._kit.coach.review import Decision, Step, counted_once
from tomarigi._kit.registry import module_of

COSTLY = 1.0  # points; less is mostly the search's own noise


@dataclass(frozen=True)
class Slip:
    view: View
    verdict: Verdict
    steps: Sequence[Step]  # this one, and everyone's after it

    @property
    def number(self) -> int:
        return self.steps[0].number

    @property
    def seat(self) -> int:
        return self.steps[0].seat

    @cached_property
    def played(self) -> Plan:
        onward = takewhile(lambda step: step.seat == self.seat, self.steps)
        return plan_for(self.view, *(step.move for step in onward))

    @cached_property
    def better(self) -> Plan:
        return plan_for(self.view, self.verdict.best)

    @property
    def end(self) -> View:
        """Where the record ends. Hindsight may name a slip, though it never prices one."""
        return self.steps[-1].after.view(self.seat)

    @cached_property
    def theme(self) -> str:
        return module_of(self.view).themes().theme_of(self)

    def to_dict(self, names: Sequence[str]) -> Json:
        return {
            "number": self.number,
            "theme": self.theme,
            "points": round(self.verdict.points, 1),
            "grade": grade_of(self.verdict.cost),
            "when": in_both(occasion(self.view)),
            "played": in_both(label_of(self.view, self.verdict.move, names)),
            "better": in_both(label_of(self.view, self.verdict.best, names)),
        }


def in_both(text: Text) -> dict[str, str]:
    return {"en": text.en, "ja": text.ja}


def slips_in(decisions: Sequence[Decision], steps: Sequence[Step]) -> list[Slip]:
    """`steps` are the whole record's."""
    return [
        Slip(one.view, one.verdict, steps[one.step.number - 1 :])
        for one in counted_once(decisions)
        if one.verdict and (one.grade or one.verdict.points >= COSTLY)
    ]
