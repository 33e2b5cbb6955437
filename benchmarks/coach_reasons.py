"""Is the coach truthful? `reasons` checks its sentences; `follow` reviews games played by them."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice

import coach_truth_hens
import coach_truth_wingspan
from coach_games import KINDS, deal
from coach_truth import Audit

import tomarigi
from tomarigi._kit.coach.hint import Hint
from tomarigi._kit.coach.review import Decision, steps_of
from tomarigi._kit.coach.weighing import Effort

CLAIMS = {"wingspan": coach_truth_wingspan.CLAIMS, "hens": coach_truth_hens.CLAIMS}
NAMES = ("A", "B", "C", "D", "E", "F", "G")
# The search picks which plans are compared, and has no part in what is said of them.
BRIEF = Effort(moves=3, margin=8, worlds=(4,), kept=3)

_TABLES = {"wingspan": (*KINDS["wingspan"], "2+duet", "automa+duet"), "hens": (*KINDS["hens"], "1")}
_ASKED = {"wingspan": 0.08, "hens": 0.25}  # of the choices, so that many games are seen


def choices(name: str, first_seed: int = 0) -> Iterator[tuple[tomarigi.Game, int]]:
    """A random share of the choices in games between bots of every level, at every table."""
    for seed in count(first_seed):
        pick, game = random.Random(seed), deal(name, _TABLES[name][seed % len(_TABLES[name])], seed)
        bots = [tomarigi.bot(pick.choice(("easy", "medium", "hard")), seed) for _ in NAMES]
        while (seat := game.to_move) is not None:
            if len(game.legal_moves()) > 1 and pick.random() < _ASKED[name]:
                yield game.clone(), seat
            game.apply(bots[seat].choose(game.view(seat)))


def audited(audit: Audit, game: tomarigi.Game, hint: Hint) -> list[str]:
    """Checks a hint, and gives the moves of its best plan."""
    english = hint.to_dict(NAMES, "en")
    audit.hint(game, english, hint.to_dict(NAMES, "ja"))
    return [step["move"] for step in english["moves"][0]["plan"] for _ in range(step["times"])]


def follow(audit: Audit, game: tomarigi.Game, seat: int) -> tuple[int, Counter[str | None]]:
    """One seat plays every best plan as printed, against `hard`. Gives its hints and grades."""
    rival, hints = tomarigi.bot("hard", 0), 0
    while (mover := game.to_move) is not None:
        if mover != seat or len(game.legal_moves()) == 1:
            game.apply(rival.choose(game.view(mover)))
            continue
        hints += 1
        for move in audited(audit, game, Hint(game.view(seat))):
            game.apply(move, seat)
    own = [step for step in steps_of(game.record())[1] if step.seat == seat and not step.forced]
    return hints, Counter(Decision.judge(step).grade for step in own)


def _report(audit: Audit, heading: str) -> None:
    told = f"{audit.plans} plans, {audit.kinds.total()} reasons, {len(audit.faults)} faults"
    print(f"{heading}: {told}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("reasons", "follow"))
    parser.add_argument("game", choices=KINDS)
    parser.add_argument("--hints", type=int, default=1000, help="for reasons")
    parser.add_argument("--games", type=int, default=10, help="for follow")
    parser.add_argument("--seed", type=int, default=0, help="the first game's")
    given = parser.parse_args()
    audit, grades, hints = Audit(CLAIMS[given.game]), Counter[str | None](), 0
    if given.what == "reasons":
        for game, seat in islice(choices(given.game, given.seed), given.hints):
            audited(audit, game, Hint(game.view(seat), BRIEF, vetted=False))
            hints += 1
            if hints % 100 == 0 or hints == given.hints:
                _report(audit, f"{hints} hints")
        for kind in ("finding", *(check.__name__ for check in audit.claims.values())):
            print(f"{audit.kinds[kind]:6} {kind}")
    else:
        for played, seed in enumerate(range(given.seed, given.seed + given.games), start=1):
            asked, graded = follow(audit, deal(given.game, "2", seed), seed % 2)
            hints, grades = hints + asked, grades + graded
            _report(audit, f"{played} games, {hints} hints, graded {dict(grades)}")
    print(*audit.faults, sep="\n")
    sys.exit(bool(audit.faults or grades["mistake"] or grades["blunder"]))


if __name__ == "__main__":
    main()
