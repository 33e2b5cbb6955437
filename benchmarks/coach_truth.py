"""Checks the coach's sentences by playing its plans through the public interface.

Nothing here calls the code that wrote a sentence. Each is read back from its English, and one of
an unknown kind is a fault.
"""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import tomarigi

Json = dict[str, Any]
Check = Callable[..., bool]

SURE_WORLDS = 6  # the real game and five others, for a sentence with no "Probably"
LIKELY_WORLDS = (9, 101)  # a majority of the first, or failing that of the second

_FINDING = re.compile(
    r"Rated (?:(?P<points>[\d.]+) points (?P<way>better|worse) than"
    r"|(?P<chance>\d+) percentage points? (?P<often>more|less) likely to win than"
    r"|level on points with) “(?P<name>.+)”(?:, after \d+ playouts)?\."
)
_WAYS = {" more ": ("多く", "高い"), " fewer ": ("少なく",), " less ": ("少なく", "低い")}
_WAYS |= {" better ": ("得",), " worse ": ("損",), "Probably ": ("おそらく",)}


class Claims(dict[str, Check]):
    """The kinds of sentence of one game. A check gets both turns, and the pattern's groups."""

    def of(self, pattern: str) -> Callable[[Check], Check]:
        return lambda check: self.setdefault(pattern, check)


@dataclass
class Turn:
    """A plan, followed as printed in one world."""

    game: tomarigi.Game
    seat: int
    moves: list[str]
    views: list[Json] = field(default_factory=list)  # before each step, and after the last
    choices: list[int] = field(default_factory=list)  # how many moves each step was one of

    def __post_init__(self) -> None:
        for move in self.moves:
            self.views.append(self.game.view(self.seat).to_dict())
            self.choices.append(len(self.game.legal_moves(self.seat)))
            self.game.apply(move, self.seat)
        self.views.append(self.game.view(self.seat).to_dict())
        self.start, self.stop = self.views[0], self.views[-1]

    @cached_property
    def end(self) -> Json:
        """The seat's view once `hard` has played whatever is left of the turn."""
        game, bot = self.game.clone(), tomarigi.bot("hard", 0)
        while self.goes_on(view := game.view(self.seat).to_dict()):
            game.apply(bot.choose(game.view(game.to_move)))
        return view

    @property
    def own(self) -> Json:
        player: Json = self.end["players"][self.seat]
        return player

    @property
    def at_once(self) -> bool:
        return self.start["phase"] in ("draft", "rooster")

    def goes_on(self, view: Json) -> bool:
        if self.at_once:
            return bool(view["phase"] == self.start["phase"])
        if view["over"] or view["turn"] != self.start["turn"]:
            return False
        if _end_of(view) != _end_of(self.start):
            return False
        if self.start["active"] != self.seat:
            return bool(view["to_move"] == self.seat and view["active"] != self.seat)
        if view["active"] != self.seat and _end_of(view):
            return False
        return _automas_card(view) == _automas_card(self.start)


def _end_of(view: Json) -> str | None:
    """What has ended, while its powers are being used."""
    return view["action"] if view.get("action") in ("round_end", "game_end") else None


def _automas_card(view: Json) -> object:
    return view.get("automa") and (view["automa"]["card"], view["automa"]["deck_size"])


class Followed:
    """One line of a hint or review, in the real game and in others that fit the seat's view."""

    def __init__(self, game: tomarigi.Game, seat: int, line: Json) -> None:
        self.game, self.seat, self.line = game, seat, line
        self.moves = [step["move"] for step in line["plan"] for _ in range(step["times"])]
        self._turns: list[Turn] = []

    def turns(self, count: int) -> list[Turn]:
        for world in range(len(self._turns), count):
            game = self.game.view(self.seat).sample(7000 + world) if world else self.game.clone()
            self._turns.append(Turn(game, self.seat, self.moves))
        return self._turns[:count]


@dataclass
class Audit:
    claims: Claims
    kinds: Counter[str] = field(default_factory=Counter)
    faults: list[str] = field(default_factory=list)
    plans: int = 0

    def hint(self, game: tomarigi.Game, english: Json, japanese: Json) -> None:
        moves = english["moves"]
        order = [(move["win_chance"], move["points"]) for move in moves]
        if order != sorted(order, reverse=True):
            self.faults.append(f"out of order: {order}")
        lines = [Followed(game, english["seat"], move) for move in moves if "plan" in move]
        translated = [move for move in japanese["moves"] if "plan" in move]
        for own, translation in zip(lines, translated, strict=True):
            other = next((line for line in lines if line is not own), None)
            self.line(own, other, translation, best=own is lines[0])

    def moment(self, game: tomarigi.Game, english: Json, japanese: Json) -> None:
        """A graded decision of a review."""
        played = english["played"] | {"win_chance": round(english["win_chance"], 2), "points": 0}
        chance = round(english["better"]["win_chance"], 2)
        better = english["better"] | {"win_chance": chance, "points": english["points"]}
        own, other = (Followed(game, english["seat"], line) for line in (better, played))
        self.line(own, other, japanese["better"], best=True)

    def line(self, own: Followed, other: Followed | None, japanese: Json, best: bool) -> None:
        self.plans += 1
        reasons = own.line["reasons"]
        if fault := _plan_fault(own):
            self.faults.append(f"{own.moves}: {fault}")
            return
        for number, (reason, same) in enumerate(zip(reasons, japanese["reasons"], strict=True)):
            if other is None:
                fault = "there is no alternative"
            elif number == 0:
                self.kinds["finding"] += 1
                fault = _finding_fault(reason, own.line, other.line, best)
            else:
                fault = self.reason_fault(reason, own, other)
            if fault := fault or _translation_fault(reason, same):
                self.faults.append(f"{own.moves} / {other and other.moves}: {reason} {fault}")

    def reason_fault(self, reason: str, own: Followed, other: Followed) -> str | None:
        claim = reason.removeprefix("Probably ")
        matches = (re.fullmatch(kind, claim[0].upper() + claim[1:]) for kind in self.claims)
        found = next(filter(None, matches), None)
        if found is None:
            return "is of no known kind"
        check = self.claims[found.re.pattern]
        self.kinds[check.__name__] += 1

        def holds(worlds: int) -> Sequence[bool]:
            pairs = zip(own.turns(worlds), other.turns(worlds), strict=True)
            return [check(*pair, *found.groups()) for pair in pairs]

        if claim == reason:
            return None if all(holds(SURE_WORLDS)) else "is false"
        likely = any(2 * sum(holds(worlds)) > worlds for worlds in LIKELY_WORLDS)
        return None if likely else "is unlikely"


def _plan_fault(line: Followed) -> str | None:
    try:
        first, *others = turns = line.turns(SURE_WORLDS)
    except tomarigi.IllegalMove:
        return "cannot always be followed"
    for step, choices in enumerate(first.choices):
        if choices > 1 and any(turn.views[step] != first.views[step] for turn in others):
            return f"step {step + 1} comes after something unseen"
    if line.line["certain"] and not first.at_once and any(t.goes_on(t.stop) for t in turns):
        return "is called the whole turn, and is not"
    return None if line.line["certain"] != bool(line.line["until"]) else "does not say why it stops"


def _finding_fault(reason: str, own: Json, other: Json, best: bool) -> str | None:
    found = _FINDING.fullmatch(reason)
    if found is None:
        return "is of no known kind"
    if found["name"] not in [step["label"] for step in other["plan"]]:
        return "names no step of the alternative"
    if (found["way"] or found["often"]) in (("worse", "less") if best else ("better", "more")):
        return "contradicts the order"
    if found["chance"]:
        gap = 100 * abs(own["win_chance"] - other["win_chance"]) - int(found["chance"])
        return None if abs(gap) < 1.5 else "contradicts the win chances"
    gap = abs(own["points"] - other["points"]) - float(found["points"] or 0)
    return None if abs(gap) < 0.15 else "contradicts the points"


def _translation_fault(english: str, japanese: str) -> str | None:
    """The same figures, leaning the same way. Names of moves and goals have their own."""
    bare = (
        re.sub(r"“.*”|goal \(.*\)", "", english),
        re.sub(r"「.*」(?=より|と点)|（.*）", "", japanese),
    )
    figures = [sorted(re.findall(r"\d+(?:\.\d)?", text)) for text in bare]
    ways = [words for way, words in _WAYS.items() if way in bare[0]]
    alike = figures[0] == figures[1] and all(any(w in bare[1] for w in words) for words in ways)
    return None if alike else f"is not “{japanese}”"


def signed(size: str, way: str) -> int:
    return int(size) if way == "more" else -int(size)
