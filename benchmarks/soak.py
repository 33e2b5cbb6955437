"""Plays random games of both games, at every player count and with every option, counting faults.

    .venv/bin/python benchmarks/soak.py --games 1000000

A fault is an exception, a game that does not end, a seat with no move, score parts that do not
add up, or a winner without the best score. Every hundredth game also draws each view and replays
its record. Game N is always the same game, so `--first N --games 1` repeats a fault.
"""

import argparse
import json
import random
import sys
import traceback
from collections import Counter
from functools import cache
from typing import Any

import tomarigi
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.build import COMPILED
from tomarigi._core.workers import cores
from tomarigi._games import modules, rules_of
from tomarigi.lab._workers import open_workers

MOST_DECISIONS = 5_000
GAMES_PER_TASK = 500
FAULTS_SHOWN = 10


@cache
def bannable_birds() -> list[str]:
    return list(rules_of("wingspan").catalogue("en")["birds"])


def random_options(name: str, seats: int, dice: random.Random) -> dict[str, Any]:
    if name == "hens":
        return {"goal": dice.choice([None, *range(1, 11)])}
    automa = dice.choice([None, "eaglet", "eagle", "eagle_eyed"]) if seats == 1 else None
    sets = ["base", *(box for box in ("european", "oceania", "asia") if dice.random() < 0.6)]
    sets = ["asia"] if seats <= 2 and dice.random() < 0.1 else sets
    sets += ["asia"] if seats > 5 else []
    duet = sets == ["asia"] or ("asia" in sets and seats <= 2 and dice.random() < 0.5)
    extra = dice.choice([None, "automubon", *(["raoutoma"] if "oceania" in sets else [])])
    return {
        "sets": sets,
        "duet": duet,
        "edition": dice.choice(["en", "ja"]),
        "automa": automa,
        **({extra: True} if automa and extra else {}),
        "hoard": bool(automa and {"oceania", "asia"} & set(sets)) and dice.random() < 0.5,
        "goal_side": "green" if duet or seats > 5 else dice.choice(["green", "blue"]),
        "open_hands": dice.random() < 0.5,
        "swift_start": "base" in sets and dice.random() < 0.5,
        "banned": dice.sample(bannable_birds(), dice.choice([0, 0, 4, 30])),
    }


def play(game: tomarigi.Game, dice: random.Random, thorough: bool) -> int:
    decisions = 0
    while not game.is_over:
        if thorough:
            json.dumps(game.view(game.to_move).to_dict())
        game.apply(dice.choice(game.legal_moves()))
        decisions += 1
        assert decisions < MOST_DECISIONS, "the game does not end"
    scores = game.scores()
    for side, score in enumerate(scores):
        assert sum(rules_in(game).score_parts(state_of(game), side).values()) == score
    if len(scores) > 1:
        assert {scores[winner] for winner in game.winners()} == {max(scores)}
    if thorough:
        replayed = tomarigi.load(json.loads(json.dumps(game.record())))
        assert replayed.view(0).to_dict() == game.view(0).to_dict()
    return decisions


def play_games(numbers: range) -> tuple[Counter[str], list[str]]:
    counts: Counter[str] = Counter()
    faults = []
    for number in numbers:
        dice = random.Random(number)
        name = dice.choice(modules()).name
        seats = dice.choice(rules_of(name).seat_counts)
        counts[f"{name} for {seats}"] += 1
        try:
            game = tomarigi.new_game(name, seats, number, **random_options(name, seats, dice))
            counts["decisions"] += play(game, dice, thorough=number % 100 == 0)
        except Exception:  # noqa: BLE001 (counting them is the point)
            faults.append(f"Game {number}, {name} for {seats}:\n{traceback.format_exc()}")
    return counts, faults


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=10_000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first game")
    parser.add_argument("--workers", type=int, default=cores())
    settings = parser.parse_args()
    if min(settings.games, settings.workers) < 1:
        parser.error("--games and --workers must be 1 or more")

    numbers = range(settings.first, settings.first + settings.games)
    tasks = (numbers[i : i + GAMES_PER_TASK] for i in range(0, len(numbers), GAMES_PER_TASK))
    totals: Counter[str] = Counter()
    fault_count = 0
    with open_workers(settings.workers) as workers:
        for counts, faults in workers.map(play_games, tasks):
            for fault in faults[: max(0, FAULTS_SHOWN - fault_count)]:
                print(fault, file=sys.stderr)
            totals += counts
            fault_count += len(faults)
            played = totals.total() - totals["decisions"]
            print(f"{played:,} games, {fault_count} faults", end="\r", file=sys.stderr)
    print(file=sys.stderr)
    summary = {"games": played, "faults": fault_count, "compiled": COMPILED}
    print(json.dumps(summary | dict(sorted(totals.items())), indent=2))
    sys.exit(bool(fault_count))


if __name__ == "__main__":
    main()
