"""Whether ten games name a planted bad habit as the first leak, and name none for `expert`.

Reviews are slow, so each subject plays one pool of games, which is reviewed once and kept in
`--cache`. A trial is ten games drawn from that pool, with replacement.
"""

import argparse
import json
import random
from collections import Counter
from pathlib import Path
from statistics import fmean

from planted_habits import HABITS, play

from tomarigi._core.fields import Json
from tomarigi._kit.coach.grading import Verdict
from tomarigi._kit.coach.review import Decision, steps_of
from tomarigi._kit.coach.weighing import Worth
from tomarigi._kit.registry import module_named
from tomarigi._kit.study.leaks import leaks_in
from tomarigi._kit.study.slips import slips_in

GAMES_IN_A_TRIAL = 10


def slips_of(name: str, subject: str, seed: int, cache: Path) -> list[Json]:
    file = cache / f"{name}-{subject}-{seed}.json"
    if not file.exists():
        record = play(name, subject, seed).record()
        own = [step for step in steps_of(record)[1] if step.seat == seed % 2]
        verdicts = {step.number: Decision.judge(step).verdict for step in own}
        file.write_text(json.dumps({"record": record, "verdicts": verdicts}))
    kept, decisions = json.loads(file.read_bytes()), []
    _, steps = steps_of(kept["record"])
    for number, verdict in kept["verdicts"].items():
        if verdict is not None:
            step, (move, best, worth, best_worth, worlds) = steps[int(number) - 1], verdict
            verdict = Verdict(move, best, Worth(*worth), Worth(*best_worth), worlds)  # noqa: PLW2901
            decisions.append(Decision(step, step.before.view(step.seat), verdict))
    return [{"theme": it.theme, "points": it.verdict.points} for it in slips_in(decisions, steps)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=HABITS)
    parser.add_argument("subjects", nargs="*", help="habits or levels; by default all, and expert")
    parser.add_argument("--pool", type=int, default=20, help="games for each subject")
    parser.add_argument("--seed", type=int, default=0, help="of the pool's first game")
    parser.add_argument("--trials", type=int, default=2000)
    parser.add_argument("--cache", type=Path, required=True, help="empty it when the coach changes")
    args = parser.parse_args()
    args.cache.mkdir(parents=True, exist_ok=True)
    for subject in args.subjects or [*HABITS[args.game], "expert"]:
        seeds, draw = range(args.seed, args.seed + args.pool), random.Random(0)
        pool = [slips_of(args.game, subject, seed, args.cache) for seed in seeds]
        drawn = (draw.choices(pool, k=GAMES_IN_A_TRIAL) for _ in range(args.trials))
        trials = (leaks_in(games, module_named(args.game).themes().floor) for games in drawn)
        firsts = Counter(leaks[0].theme if leaks else "none" for leaks in trials)
        costs = {
            theme: fmean(sum(it["points"] for it in game if it["theme"] == theme) for game in pool)
            for theme in {slip["theme"] for game in pool for slip in game}
        }
        named = ", ".join(f"{theme} {n / args.trials:.1%}" for theme, n in firsts.most_common(3))
        dearest = sorted(costs, key=lambda theme: -costs[theme])[:4]
        print(f"{subject}\n  named first: {named}")
        print("  points a game:", ", ".join(f"{theme} {costs[theme]:.1f}" for theme in dearest))


if __name__ == "__main__":
    main()
