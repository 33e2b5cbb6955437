"""The coach's figures: honest win chances, accuracy by level, planted blunders, and speed."""

import argparse
import random
import time
from collections import Counter
from collections.abc import Sequence
from itertools import cycle, pairwise
from pathlib import Path
from statistics import fmean, median

import numpy as np
from coach_games import KINDS, self_play

import tomarigi
from tomarigi._core.backstage import moves_in, seen_in, viewer_of
from tomarigi._core.fields import Json
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.network import OWN, RIVAL
from tomarigi._kit.bots.learning.search import play_ahead
from tomarigi._kit.coach.grading import grade_of, judge_move
from tomarigi._kit.coach.hint import hint
from tomarigi._kit.coach.odds import odds_for
from tomarigi._kit.coach.review import Decision, Review, accuracy, steps_of

FRESH = 1_000_000  # the first seed; coach_fit.py counts from 0
BINS = 10
BLUNDER = 0.15
CLOSE_CALL = 0.05
LADDER = ("random", "easy", "medium", "skilled", "hard", "expert")
NAMES = ("A", "B")

Forecasts = list[tuple[float, float]]  # a chance, and the share of the win that followed


def play(game: str, levels: Sequence[str], seed: int) -> Json:
    table = tomarigi.new_game(game, len(levels), 2 * FRESH + seed)
    bots = [tomarigi.bot(level, seed * 2 + seat) for seat, level in enumerate(levels)]
    while (seat := table.to_move) is not None:
        table.apply(bots[seat].choose(table.view(seat)))
    return table.record()


def binned(forecasts: Forecasts) -> list[tuple[float, float, float]]:
    """For each tenth of chance: the mean forecast, the share won, and its share of all."""
    said, won = np.array(forecasts).T
    bins = np.minimum(said * BINS, BINS - 1).astype(int)
    members = [bins == number for number in np.unique(bins)]
    return [(said[each].mean(), won[each].mean(), each.mean()) for each in members]


def forecasts_of(game: str, players: str, seeds: range) -> dict[str, Forecasts]:
    """Every point of each game's graph, and each seat's own chance, before any search."""
    found: dict[str, Forecasts] = {"graph": [], "seat": []}
    for played in self_play(game, players, seeds):
        wins, odds = played.wins(), odds_for(played.game.view(None))
        assert odds is not None
        for scores, left in zip(played.graph.scores, played.graph.turns_left, strict=True):
            found["graph"] += zip(odds.of_scores(scores, left).tolist(), wins, strict=True)
        seats, turns_left, leads = zip(*played.leads, strict=True)
        chances = odds.of_lead(leads, turns_left).tolist()
        found["seat"] += zip(chances, (wins[seat] for seat in seats), strict=True)
    return found


def report(found: dict[str, dict[str, Forecasts]]) -> None:
    for game, kinds in found.items():
        for kind, forecasts in kinds.items():
            error = sum(abs(said - won) * share for said, won, share in binned(forecasts))
            print(f"{game}, {kind}: {100 * error:.1f} points off, over {len(forecasts)} forecasts")


def plot(found: dict[str, dict[str, Forecasts]], file: Path) -> None:
    from matplotlib.figure import Figure  # noqa: PLC0415 (only this needs the train extra)

    figure = Figure(figsize=(3.6 * len(found), 3.6), layout="constrained")
    for place, (game, kinds) in enumerate(found.items(), start=1):
        axes = figure.add_subplot(1, len(found), place)
        axes.plot([0, 100], [0, 100], color="0.75", linewidth=1)
        for (kind, forecasts), style in zip(kinds.items(), ("o-", "s--"), strict=True):
            said, won, _ = 100 * np.array(binned(forecasts)).T
            axes.plot(said, won, style, label=kind, markersize=4, linewidth=1.2)
        axes.set(title=game.title(), xlabel="win chance given, %", ylabel="games won, %")
        axes.legend(frameon=False)
    figure.savefig(file, dpi=110)


def accuracies(game: str, levels: Sequence[str], seed: int) -> dict[str, float]:
    seated = levels[:: 1 if seed % 2 else -1]
    decisions = [Decision.judge(step) for step in steps_of(play(game, seated, seed))[1]]
    return {level: accuracy(decisions, seat) for seat, level in enumerate(seated)}


def compare(game: str, pairs: Sequence[Sequence[str]], games: int) -> None:
    """Each pair plays its own games. The figures so far are printed after each."""
    results: list[list[dict[str, float]]] = [[] for _ in pairs]
    for seed in range(games):
        for pair, found in zip(pairs, results, strict=True):
            found.append(accuracies(game, pair, seed))
            means = ", ".join(f"{level} {fmean(one[level] for one in found):.1%}" for level in pair)
            ahead = sum(one[pair[1]] > one[pair[0]] for one in found)
            print(f"{game}: {means}; {pair[1]} ahead in {ahead} of {len(found)}", flush=True)


def _losses_by_playouts(view: tomarigi.View, moves: list[int], seeds: range) -> list[float]:
    """By world, how much less the second move wins, when `hard` plays every game to its end."""
    judge = judge_of(view)
    scores = play_ahead(judge, seen_in(view), viewer_of(view), moves, seeds, 1000)
    better, worse = np.sign(scores[..., OWN] - scores[..., RIVAL]) / 2
    losses: list[float] = (better - worse).tolist()
    return losses


def _is_blunder(view: tomarigi.View, moves: list[int]) -> bool:
    """A few playouts sift the candidates. Fresh ones decide: 300, or 1,000 for a close call."""
    if fmean(_losses_by_playouts(view, moves, range(32))) < BLUNDER:
        return False
    losses = _losses_by_playouts(view, moves, range(100, 400))
    if abs(fmean(losses) - BLUNDER) < CLOSE_CALL:
        losses += _losses_by_playouts(view, moves, range(400, 1100))
    return fmean(losses) >= BLUNDER


def blunders(game: str, games: int, tries: int) -> None:
    """Random moves are planted at random decisions. Playouts alone say which are blunders."""
    own: list[str | None] = []
    planted: Counter[str | None] = Counter()
    for seed in range(games):
        pick = random.Random(seed)
        steps = [step for step in steps_of(play(game, ["expert"] * 2, seed))[1] if not step.forced]
        own += [Decision.judge(step).grade for step in steps]
        for step in pick.sample(steps, min(tries, len(steps))):
            view = step.before.view(step.seat)
            other = pick.choice([move for move in moves_in(view) if move != step.move])
            if _is_blunder(view, [step.move, other]):
                planted[grade_of(judge_move(view, other).cost)] += 1
        print(
            f"{game}, {seed + 1} games: {own.count('blunder')} of expert's {len(own)} choices are"
            f" called blunders; {planted.total()} planted are called {dict(planted)}",
            flush=True,
        )


def speed(game: str, games: int) -> None:
    """By the clock. Close games between weak players take longest, so each level plays itself."""
    reviews, hints = [], []
    for seed, level in zip(range(games), cycle(LADDER[:-1]), strict=False):
        record = play(game, [level, level], seed)
        began = time.perf_counter()
        review = Review(record)
        review.to_dict(NAMES, "en")
        reviews.append(time.perf_counter() - began)
        choices = [decision.view for decision in review.decisions if decision.verdict]
        for view in random.Random(seed).sample(choices, 5):
            began = time.perf_counter()
            hint(view, NAMES, "en")
            hints.append(time.perf_counter() - began)
    for name, times in (("review", reviews), ("hint", hints)):
        print(f"{game}, {name}: median {median(times):.1f} s, longest {max(times):.1f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=("calibration", "ladder", "hard-easy", "blunders", "speed"))
    parser.add_argument("game", choices=KINDS, nargs="+")
    parser.add_argument("--games", type=int, required=True)
    parser.add_argument(
        "--players", default="2", help="for calibration: such as 2, automa, 3+ or 2+duet"
    )
    parser.add_argument("--plot", type=Path, help="for calibration: a picture to write")
    parser.add_argument("--tries", type=int, default=40, help="for blunders: moves planted a game")
    given = parser.parse_args()
    if given.what == "calibration":
        seeds = range(FRESH, FRESH + given.games)
        found = {game: forecasts_of(game, given.players, seeds) for game in given.game}
        report(found)
        if given.plot:
            plot(found, given.plot)
    for game in given.game:
        if given.what == "ladder":
            compare(game, list(pairwise(LADDER)), given.games)
        elif given.what == "hard-easy":
            compare(game, [("easy", "hard")], given.games)
        elif given.what == "blunders":
            blunders(game, given.games, given.tries)
        elif given.what == "speed":
            speed(game, given.games)


if __name__ == "__main__":
    main()
