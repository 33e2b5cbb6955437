"""Plays random games of both games, at every player count and with every option, counting faults.

    .venv/bin/python benchmarks/soak.py --games 1000000

A fault is an exception, a card or a die that is lost or doubled, score parts that do not add up,
or a winner without the best score. Most games are played by the engine itself and checked at their
end. One in 1,999 goes through the public interface, is checked at every decision, must end in time
and is replayed from its record. The report also lists each Wingspan bird whose power was never
used. Game N is always the same game, so `--first N --games 1` repeats a fault.
"""

import argparse
import json
import random
import runpy
import sys
import traceback
from collections import Counter
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import tomarigi
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.build import COMPILED
from tomarigi._core.chance import Random
from tomarigi._core.state import Event
from tomarigi._core.workers import cores
from tomarigi._games import modules, rules_of
from tomarigi._games.wingspan.powers.combining import Either
from tomarigi._games.wingspan.powers.effect import POWERS, effect_of
from tomarigi._games.wingspan.powers.playing import CHOOSE_WAY
from tomarigi._games.wingspan.rules import events, moves
from tomarigi._games.wingspan.rules.steps import bird_of
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi.lab._workers import open_workers

MOST_DECISIONS = 10_000
GAMES_PER_TASK = 500
GAMES_PER_TABLE = 50  # with the same game, seats and options
THOROUGH_EVERY = 1999  # a prime, so that every kind of table gets its share
FAULTS_SHOWN = 10

# The conformance suite knows where each game's pieces can be.
pieces_of = runpy.run_path(str(Path(__file__).parents[1] / "tests/conformance/pieces.py"))[
    "pieces_of"
]
unused = {number for number, bird in enumerate(BIRDS) if bird.row["power"] != "none"}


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


@lru_cache(maxsize=1)
def table(number: int) -> tuple[str, int, dict[str, Any]]:
    dice = random.Random(number)
    name = dice.choice(modules()).name
    seats = dice.choice(rules_of(name).seat_counts)
    return name, seats, random_options(name, seats, dice)


def powers_used(told: list[Event]) -> Iterator[int]:
    for kind, _, move, step in told:
        if kind == events.PLAYED and BIRDS[move].counts_double:
            yield move  # it works unasked
        elif kind == events.DECIDED and moves.kind_of(move) == moves.USE:
            yield moves.subject_of(move)
        elif kind == events.DECIDED and move != moves.SKIP and bird_of(step) != NO_CARD:
            effect, power = effect_of(step), POWERS[bird_of(step)]
            if effect in (power.options if isinstance(power, Either) else [power]) or (
                effect is CHOOSE_WAY and move != moves.PLACE_UPRIGHT
            ):
                yield bird_of(step)


def play_thoroughly(game: tomarigi.Game, dice: random.Random) -> int:
    pieces, decisions = pieces_of(game), 0
    boxed = pieces.boxed(game)
    while not game.is_over:
        assert pieces.cards(game) == boxed, "a card is lost or doubled"
        json.dumps(game.view(game.to_move).to_dict())
        game.apply(dice.choice(game.legal_moves()))
        decisions += 1
        assert decisions < MOST_DECISIONS, "the game does not end"
    replayed = tomarigi.load(json.loads(json.dumps(game.record())))
    assert replayed.view(0).to_dict() == game.view(0).to_dict()
    return decisions


def play(game: tomarigi.Game, number: int) -> int:
    state, pieces = state_of(game), pieces_of(game)
    if unused and rules_in(game).name == "wingspan":
        state.events = []
    if number % THOROUGH_EVERY == 0:
        decisions = play_thoroughly(game, random.Random(number))
    else:
        decisions = state.play_out(Random(number))
    unused.difference_update(powers_used(state.events or []))

    assert game.is_over
    assert pieces.cards(game).items() == pieces.boxed(game).items(), "a card is lost or doubled"
    scores = game.scores()
    for side, score in enumerate(scores):
        assert sum(rules_in(game).score_parts(state, side).values()) == score
    if len(scores) > 1:
        assert {scores[winner] for winner in game.winners()} == {max(scores)}
    return decisions


def play_games(numbers: range) -> tuple[Counter[str], list[str], set[int]]:
    """Also the birds whose powers this process has not yet seen used."""
    counts: Counter[str] = Counter()
    faults = []
    for number in numbers:
        name, seats, options = table(number // GAMES_PER_TABLE)
        counts[f"{name} for {seats}"] += 1
        try:
            counts["decisions"] += play(tomarigi.new_game(name, seats, number, **options), number)
        except Exception:  # noqa: BLE001 (counting them is the point)
            faults.append(f"Game {number}, {name} for {seats}:\n{traceback.format_exc()}")
    return counts, faults, unused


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
        for counts, faults, not_seen in workers.map(play_games, tasks):
            unused.intersection_update(not_seen)
            for fault in faults[: max(0, FAULTS_SHOWN - fault_count)]:
                print(fault, file=sys.stderr)
            totals += counts
            fault_count += len(faults)
            played = totals.total() - totals["decisions"]
            print(f"{played:,} games, {fault_count} faults", end="\r", file=sys.stderr)
    print(file=sys.stderr)
    never_used = sorted(BIRDS[bird].id for bird in unused)
    summary = {
        "games": played,
        "faults": fault_count,
        "powers never used": never_used,
        "compiled": COMPILED,
    }
    print(json.dumps(summary | dict(sorted(totals.items())), indent=2))
    sys.exit(bool(fault_count))


if __name__ == "__main__":
    main()
