"""Why one plan rather than another: the search's finding, and then gains and costs on the table."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text, plural
from tomarigi._kit.coach.plans import Fact, Plan, teller_of
from tomarigi._kit.coach.weighing import Worth

_LIKELY = 7 / 8  # of the worlds, so that other worlds would still bear out "probably"
_MOST_FACTS = 3


class Line(NamedTuple):
    """A plan, and what the search made of it."""

    plan: Plan
    worth: Worth
    worlds: int

    def to_dict(self, other: "Line | None", names: Sequence[str], language: Language) -> Json:
        told: Json = self.plan.to_dict(names, language) | {"reasons": []}
        if other:
            finding = _finding(self, other, other.plan.name_beside(self.plan, names))
            reasons = finding, *differences(self.plan, other.plan)
            told["reasons"] = [reason.to(language) for reason in reasons]
        return told


def differences(own: Plan, other: Plan) -> list[Text]:
    """The weightiest, gains first. The greatest gain and the greatest cost are never left out."""
    worlds = [dict.fromkeys(facts) for facts in teller_of(own.start).differences(own, other)]
    facts = [
        fact if fact.sure and count == len(worlds) else _likely(fact)
        for fact, count in Counter(fact for facts in worlds for fact in facts).items()
        if count >= _LIKELY * len(worlds)
    ]
    facts.sort(key=lambda fact: -abs(fact.weight))
    gains, costs = ([fact for fact in facts if (fact.weight > 0) == up] for up in (True, False))
    chosen = list(dict.fromkeys([*gains[:1], *costs[:1], *facts]))[:_MOST_FACTS]
    return [fact.text for fact in (*gains, *costs) if fact in chosen]


def points_for(gap: int, what: Text) -> Text:
    """That a plan scores this many points more, or fewer, than the other."""
    size, way = abs(gap), Text("more", "多く") if gap > 0 else Text("fewer", "少なく")
    return Text(
        f"Scores {plural(size, f'{way.en} point')} for {what.en}.",
        f"{what.ja}の得点が{size}点{way.ja}なります。",
    )


def count_for(own: int, other: int, what: Text) -> Text:
    return Text(
        f"Leaves your count for {what.en} at {own}, not {other}.",
        f"{what.ja}の対象の数が、{other}ではなく{own}になります。",
    )


def _likely(fact: Fact) -> Fact:
    english, japanese = fact.text
    text = Text(f"Probably {english[0].lower()}{english[1:]}", f"おそらく{japanese}")
    return fact._replace(text=text)


def _finding(own: Line, other: Line, name: Text) -> Text:
    """Plans go by win chance. Points are told only where they bear that order out."""
    points = round(own.worth.lead - other.worth.lead, 1)
    chance = round(100 * (own.worth.rank()[0] - other.worth.rank()[0]))
    if chance * points < 0 or (abs(chance) > 1 and not points):
        way = Text("more", "高い") if chance > 0 else Text("less", "低い")
        gap = Text(
            f"{plural(abs(chance), 'percentage point')} {way.en} likely to win than",
            f"より勝率が{abs(chance)}ポイント{way.ja}",
        )
    elif points:
        way = Text("better", "得") if points > 0 else Text("worse", "損")
        gap = Text(f"{abs(points)} points {way.en} than", f"より{abs(points)}点の{way.ja}")
    else:
        gap = Text("level on points with", "と点数は互角")
    looked = Text("", "")
    if worlds := min(own.worlds, other.worlds):
        looked = Text(f", after {worlds} playouts", f"{worlds}通りの先読みから、")
    return Text(
        f"Rated {gap.en} “{name.en}”{looked.en}.",
        f"{looked.ja}「{name.ja}」{gap.ja}と見ています。",
    )
