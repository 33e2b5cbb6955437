import copy
import json
from pathlib import Path
from statistics import fmean, stdev

import pytest

import tomarigi
from kit.coach.games import WINNING_MOVE, ending, last_turn, played, thrown_away
from tomarigi._core.build import COMPILED
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.coach import luck
from tomarigi._kit.coach.grading import grade_of, judge_move
from tomarigi._kit.coach.hint import hint
from tomarigi._kit.coach.retry import retry
from tomarigi._kit.coach.review import Review

NAMES = ["Aoi", "Ben"]


def review(record):
    return Review(record).to_dict(NAMES, "en")


def verdict(position, *moves):
    game = tomarigi.from_position(position, 1)
    for move in moves[:-1]:
        game.apply(move)
    return judge_move(game.view(0), game._rules.moves[moves[-1]])


@pytest.mark.skipif(not COMPILED, reason="Interpreted, the coach tries too few worlds.")
def test_a_blunder_whose_harm_is_slow_to_show_is_found():
    """Two turns ahead it costs 6 points of win chance, and played to the end, 25."""
    position = json.loads(Path(__file__).with_name("slow_harm.json").read_bytes())
    game = tomarigi.from_position(position, 1)
    found = judge_move(game.view(game.to_move), game._rules.moves["gain food"])
    assert grade_of(found.cost) == "blunder"


def test_throwing_away_a_win_is_a_blunder_with_the_better_line():
    result = review(thrown_away())
    first = result["decisions"][0]
    assert (first["move"], first["best"]) == ("draw cards", WINNING_MOVE)
    assert (first["grade"], first["loss"], first["decided"]) == ("blunder", 1, False)
    assert first["better"]["plan"][0]["label"] == "Play Trumpeter Swan in the wetland"
    assert result["accuracy"] == [0.21, 1]  # nine points in one turn, and a half for every four
    assert result["graph"][-1] == {"turn": 1, "win_chances": [0, 1], "scores": [0, 8]}


@pytest.mark.parametrize(
    ("cost", "grade"),
    [(0.049, None), (0.05, "inaccuracy"), (0.10, "mistake"), (0.149, "mistake"), (0.15, "blunder")],
)
def test_grades_fall_at_5_10_and_15_points_of_win_chance(cost, grade):
    assert grade_of(cost) == grade


def test_a_decided_game_is_graded_by_points():
    position = last_turn()
    position["players"][1]["forest"] = [{"bird": "american_woodcock"}]
    lost = verdict(position, "gain food")
    assert (lost.decided, lost.loss, lost.points, grade_of(lost.cost)) == (True, 0, 9, "blunder")


def test_declining_a_free_gain_is_graded_though_no_bot_considers_it():
    position = last_turn()
    position["players"][0] = {"turns_left": 1, "forest": [{"bird": "wood_duck"}]}
    position["players"][1] = {"turns_left": 0}
    assert verdict(position, "lay eggs", "skip").points >= 2


@pytest.mark.parametrize(("name", "turn"), [("wingspan", 44), ("hens", 15)])
def test_cards_that_a_seat_cannot_see_change_no_hint_and_no_grade(name, turn):
    position = played(tomarigi.new_game(name, 2, 4), "easy", "easy", until=turn).position()
    seat, cards = position["to_move"], position["players"][1 - position["to_move"]]["hand"]
    for player in position["players"]:
        player.pop("seen", None)
    unseen = tomarigi.from_position(position, 1).view(seat).sample(9).position()
    twin = copy.deepcopy(position)
    twin["players"][1 - seat]["hand"] = unseen["players"][1 - seat]["hand"]
    assert cards != twin["players"][1 - seat]["hand"]

    told = []
    for seed, table in enumerate((position, twin)):  # the seed changes what is drawn next, too
        game = tomarigi.from_position(table | {"deck": []}, seed)
        advice = hint(game.view(seat), NAMES, "en")
        game.apply(advice["moves"][-1]["move"])
        told.append((advice, review(game.record())["decisions"]))
    assert told[0] == told[1]


@pytest.mark.parametrize("name", ["wingspan", "hens"])
def test_a_review_covers_every_move_and_tells_good_play_from_bad(name):
    record, heard = ending(name, "random", "hard"), []
    result = Review(record, heard.append).to_dict(NAMES, "ja")
    told = [(one["seat"], one["move"]) for one in result["decisions"]]
    assert told == [(made["seat"], made["move"]) for made in record["moves"]]
    assert all(0 <= one["loss"] <= 1 for one in result["decisions"])
    assert all(one["loss"] == 0 for one in result["decisions"] if one["best"] == one["move"])
    assert result["accuracy"][0] < result["accuracy"][1]
    assert all(sum(one["win_chances"]) == pytest.approx(1, abs=0.01) for one in result["graph"])
    assert (heard == sorted(heard), heard[-1]) == (True, 1)


@pytest.mark.parametrize(("name", "options"), [("hens", {}), ("wingspan", {"automa": "eagle"})])
def test_solo_games_are_reviewed(name, options):
    result = review(ending(name, "easy", turns=2, **options))
    assert result["alone"] == (not options)
    assert len(result["accuracy"]) == 1
    assert {len(point["win_chances"]) for point in result["graph"]} == {1 + len(options)}


def test_luck_follows_the_draw_and_comes_to_nothing_on_average():
    position = last_turn() | {"tray": ["killdeer", "mallard", "barn_owl"]}
    position["players"][0] |= {"turns_left": 2, "hand": []}
    gains = {}
    for seed in range(40):
        before = tomarigi.from_position(position, seed)
        before.apply("draw cards")
        after, move = before.clone(), before._rules.moves["draw deck"]
        after.apply("draw deck")
        gain = luck.of_move(judge_of(before), before._state, 0, move, after._state, seed)[0]
        gains[seed] = gain, any(move.startswith("play") for move in after.legal_moves())
    playable, useless = ([gain for gain, can in gains.values() if can == way] for way in (1, 0))
    assert fmean(playable) > 0 > fmean(useless)
    assert abs(fmean(playable + useless)) < 3 * stdev(playable + useless) / len(gains) ** 0.5


def test_a_retry_is_solved_only_by_a_move_as_good_as_the_best():
    def attempt(move):
        return retry(tomarigi.from_position(last_turn(), 1), 0, [move], NAMES, "en")

    assert attempt(WINNING_MOVE)["solved"]
    assert (attempt("gain food")["solved"], attempt("gain food")["grade"]) == (False, "blunder")


def test_the_number_of_cores_changes_no_verdict(monkeypatch):
    record = ending("hens", "easy", "random")
    alone = review(record)
    monkeypatch.setattr("tomarigi._kit.coach.review._MOVES_PER_WORKER", 1)
    monkeypatch.setattr("tomarigi._core.workers.cores", lambda: 2)
    assert len(alone["decisions"]) > 2
    assert review(record) == alone
