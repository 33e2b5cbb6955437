import json
from pathlib import Path

import pytest

from kit.coach.games import WINNING_MOVE, ending, last_turn, thrown_away


def saved(data):
    Path("game.json").write_text(data if isinstance(data, str) else json.dumps(data))
    return "game.json"


def test_hint_ranks_the_moves_of_a_position(run):
    moves = json.loads(run(["hint", saved(last_turn()), "--json"]).stdout)["moves"]
    assert (moves[0]["move"], moves[0]["win_chance"], len(moves)) == (WINNING_MOVE, 1, 4)
    shown = run(["hint", "game.json", "--lang", "ja"]).stdout
    assert "Aoiへのおすすめ" in shown
    assert "100%" in shown


def test_review_grades_a_record(run):
    result = json.loads(run(["review", saved(thrown_away()), "--json"]).stdout)
    assert result["accuracy"] == [0.21, 1]  # nine points in one turn, and a half for every four
    assert result["decisions"][0]["best"] == WINNING_MOVE
    assert "Move 1, Aoi: Blunder (win chance 100% → 0%)" in run(["review", "game.json"]).stdout


def test_a_finished_game_has_no_hint(run):
    result = run(["hint", saved(thrown_away())])
    assert (result.exit_code, "the game is over" in result.stderr) == (2, True)


def test_an_unfinished_record_is_reviewed_as_far_as_it_goes(run):
    record = thrown_away()
    result = run(["review", saved(record | {"moves": record["moves"][:1]}), "--json"])
    assert "cut off after move 1" in result.stderr
    assert json.loads(result.stdout)["over"] is False


def broken_at_move_3(fault):
    record = ending("hens", "easy", "easy")
    first, last = record["moves"][:2], record["moves"][3:]
    text = json.dumps(record | {"moves": [*first, {"seat": 0, "move": "HERE"}, *last]})
    return text.partition("HERE")[0] if fault is None else text.replace("HERE", fault)


@pytest.mark.parametrize(
    ("fault", "message"),
    [(None, "cut off at move 3"), ('" "', "corrupt at move 3"), ("fly", "move 3: 'fly' is not")],
)
def test_a_faulty_record_names_the_move_where_it_fails(run, fault, message):
    result = run(["review", saved(broken_at_move_3(fault))])
    assert (result.exit_code, result.stdout) == (2, "")
    assert message in result.stderr


def test_a_newer_record_says_so(run):
    result = run(["review", saved(thrown_away() | {"version": 2})])
    assert (result.exit_code, "is newer than" in result.stderr) == (2, True)
