"""Every sentence of a hint or review is checked by playing it out, as the benchmark does."""

from importlib import import_module
from itertools import islice
from pathlib import Path

import pytest

import tomarigi
from kit.coach.games import WINNING_MOVE, ending, last_turn, played
from tomarigi._kit.coach import hint as hints
from tomarigi._kit.coach.grading import judge_move, sound_move
from tomarigi._kit.coach.hint import Hint
from tomarigi._kit.coach.plans import plan_for
from tomarigi._kit.coach.reasons import Line, differences
from tomarigi._kit.coach.review import Review, steps_of
from tomarigi._kit.coach.weighing import Worth

NAMES = ["Aoi", "Ben"]


@pytest.fixture
def bench(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[3] / "benchmarks")
    return import_module("coach_reasons")


def plan(game, *moves):
    return plan_for(game.view(game.to_move), *(game._rules.moves[move] for move in moves))


def told(game, own, other):
    return [text.en for text in differences(plan(game, *own), plan(game, *other))]


@pytest.mark.parametrize(("name", "seed"), [("wingspan", 4), ("wingspan", 12), ("hens", 0)])
def test_the_engine_bears_out_every_hint(bench, name, seed):
    audit = bench.Audit(bench.CLAIMS[name])
    for game, seat in islice(bench.choices(name, seed), 0, 40, 2):
        bench.audited(audit, game, Hint(game.view(seat), bench.BRIEF, vetted=False))
    assert audit.faults == []
    assert len(audit.kinds) > 4


@pytest.mark.parametrize("name", ["wingspan", "hens"])
def test_the_engine_bears_out_a_review(bench, name):
    record = ending(name, "random", "random", turns=2)
    review, audit = Review(record), bench.Audit(bench.CLAIMS[name])
    english, japanese = (review.to_dict(NAMES, language)["decisions"] for language in ("en", "ja"))
    for step, *moment in zip(steps_of(record)[1], english, japanese, strict=True):
        if moment[0]["grade"]:
            audit.moment(step.before, *moment)
    assert audit.faults == []
    assert audit.plans > 0


@pytest.mark.parametrize(
    ("reason", "fault"),
    [
        ("Secures Trumpeter Swan, worth 9 points.", "is of no known kind"),
        ("Plays Trumpeter Swan, for 8 points.", "is false"),
        ("Lets you play Trumpeter Swan next turn.", "is false"),
        ("Probably leaves you with 1 more egg.", "is unlikely"),
    ],
)
def test_the_check_catches_a_false_or_unknown_sentence(bench, reason, fault):
    game, audit = tomarigi.from_position(last_turn(), 1), bench.Audit(bench.CLAIMS["wingspan"])
    english, japanese = (Hint(game.view(0)).to_dict(NAMES, language) for language in ("en", "ja"))
    english["moves"][0]["reasons"][1] = reason
    audit.hint(game, english, japanese)
    assert [found.endswith(fault) for found in audit.faults] == [True]


def test_following_the_hints_to_the_end_earns_no_grade(bench):
    game = played(tomarigi.new_game("hens", 2, 3), "hard", "hard", until=20)
    audit = bench.Audit(bench.CLAIMS["hens"])
    _, grades = bench.follow(audit, tomarigi.from_position(game.position(), 1), 0)
    assert (list(grades), audit.faults) == ([None], [])


def test_a_step_that_the_review_would_grade_is_not_advised(monkeypatch):
    game = tomarigi.from_position(last_turn(), 1)
    view, moves = game.view(0), game._rules.moves
    assert sound_move(view, moves["gain food"]) == moves[WINNING_MOVE]

    class Misled(hints.Weighing):
        def ranking(self):
            return super().ranking()[::-1]

    monkeypatch.setattr(hints, "Weighing", Misled)
    best = hints.hint(view, NAMES, "en")["moves"][0]
    assert best["move"] == WINNING_MOVE
    assert best["win_chance"] == judge_move(view, moves[WINNING_MOVE]).worth.chance


def test_a_card_that_was_playable_already_is_no_gain():
    position = last_turn() | {"feeder": ["seed", "seed", "seed", "fish", "fish"]}
    position["players"][0]["turns_left"] = 2
    own, other = ("gain food", "take seed"), ("lay eggs",)
    assert told(tomarigi.from_position(position, 1), own, other) == ["Leaves you with 1 more food."]
    position["players"][0]["food"] = {"seed": 2}
    gains = told(tomarigi.from_position(position, 1), own, other)
    assert gains == ["Lets you play Trumpeter Swan next turn.", "Leaves you with 1 more food."]
    costs = told(tomarigi.from_position(position, 1), other, own)
    assert costs == [
        "Leaves you short of what Trumpeter Swan needs.",
        "Leaves you with 1 less food.",
    ]


def test_a_card_drawn_on_the_last_turn_is_no_gain():
    game = tomarigi.from_position(last_turn() | {"tray": ["barred_owl"]}, 1)
    assert told(game, ("draw cards", "draw barred_owl"), ("lay eggs",)) == []


@pytest.mark.parametrize(("third", "kept"), [(None, True), ("coop", False)])
def test_a_card_is_kept_for_a_group_only_if_it_can_join(third, kept):
    yard = [["green 2", "coop", "red 3", "red 4"], [third, "red 2", "red 1", None]]
    yard.append([None, None, "red 5", None])
    own = {"yard": yard, "rooster": [0, 0], "hand": ["green 1", "blue 6", "grey 6", "red 6"]}
    position = {"game": "hens", "players": [own], "deck": ["black 6", "brown 6"]}
    game = tomarigi.from_position(position, 1)
    for move in ("draw deck", "draw deck", "place red 6 g5"):
        game.apply(move)
    reasons = told(game, ["discard blue 6"], ["discard green 1"])
    assert reasons == ["Keeps green 1, which can join your rooster's group next turn."] * kept


@pytest.mark.parametrize("turn", [0, 9, 14])
def test_a_plan_stops_where_a_hidden_card_decides(turn):
    game = played(tomarigi.new_game("hens", 2, 1), "hard", "hard", until=turn)
    line = plan(game, "draw deck").to_dict(NAMES, "en")
    # In round 1 the second draw is forced, whatever the first brings.
    assert [(step["move"], step["times"]) for step in line["plan"]] == [
        ("draw deck", 1 + (not turn))
    ]
    assert (line["certain"], line["until"]) == (False, "The rest depends on what comes up.")


def test_a_plan_that_wins_more_often_on_fewer_points_is_not_called_worse():
    game = tomarigi.from_position(last_turn(), 1)
    best = Line(plan(game, WINNING_MOVE), Worth(0.6, 1.0), 0)
    second = Line(plan(game, "lay eggs"), Worth(0.57, 1.1), 0)
    finding = best.to_dict(second, NAMES, "en")["reasons"][0]
    assert finding == "Rated 3 percentage points more likely to win than “Lay eggs”."
    assert "less likely" in second.to_dict(best, NAMES, "en")["reasons"][0]
