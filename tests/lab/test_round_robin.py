import json
from collections import Counter
from itertools import combinations

import numpy as np
import pytest

from manual.pages import ROOT
from tomarigi.lab import _round_robin
from tomarigi.lab._round_robin import rate


def test_odds_of_ten_to_one_are_400_points():
    ratings, intervals = rate(2, {(0, 1): Counter({1.0: 10_000, 0.0: 1_000})})
    assert ratings == pytest.approx([200, -200], abs=0.2)
    assert intervals[0] == pytest.approx([194.4, 205.6], abs=1)  # by the delta method


def test_the_intervals_hold_the_true_ratings_about_as_often_as_they_say(monkeypatch):
    monkeypatch.setattr(_round_robin, "_RESAMPLES", 100)
    true, random, held = np.array([-250, -50, 300]), np.random.default_rng(1), []
    for _ in range(30):
        outcomes = {
            (a, b): Counter(random.binomial(2, 1 / (1 + 10 ** ((true[b] - true[a]) / 400)), 50) / 2)
            for a, b in combinations(range(3), 2)
        }
        low, high = rate(3, outcomes)[1].T
        held += list((low < true) & (true < high))
        assert max(high - low) < 200
    assert np.mean(held) > 0.85


def test_a_short_clean_sweep_is_neither_infinite_nor_certain():
    ratings, intervals = rate(2, {(0, 1): Counter({1.0: 2})})
    assert intervals[0, 0] < 0 < ratings[0] < 400


def test_the_best_bot_comes_first_and_an_arena_repeats_a_pair(run, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.setattr(_round_robin, "_ANCHOR", "random")
    flags, bots = "--games 3 --workers 1 --json", ["easy", "examples.first_bot:Greedy"]
    result = json.loads(run(f"round-robin hens random {' '.join(bots)} --seed 1 {flags}").stdout)
    best, second, last = result["bots"]
    assert best["rating"] >= second["rating"] > last["rating"] == pytest.approx(1500)
    assert (last["name"], result["games"]) == ("random", 12)
    pair = result["pairs"][2]
    again = json.loads(run(f"arena hens {' '.join(bots)} --seed {pair['seed']} {flags}").stdout)
    assert (pair["bots"], pair["win_rate"]) == (bots, again["bots"][0]["win_rate"])


def test_a_clean_sweep_is_pointed_out(run):
    assert (
        "easy won every game"
        in run("round-robin hens easy random --games 2 --seed 1 --workers 1").stdout
    )


@pytest.mark.parametrize(
    ("bots", "cause"), [("easy", "at least two"), ("easy Easy", "given twice")]
)
def test_a_field_that_cannot_be_rated_is_refused(run, bots, cause):
    result = run(f"round-robin hens {bots}")
    assert (result.exit_code, cause in result.stderr) == (2, True)
