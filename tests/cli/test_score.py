import json
from pathlib import Path

import pytest

import tomarigi

POSITION = {
    "game": "wingspan",
    "players": [
        {"name": "葵", "forest": [{"bird": "ドングリキツツキ", "eggs": 1, "cached": 2}]},
        {"name": "Ren", "wetland": [{"bird": "Mallard", "tucked": 3}]},
    ],
}


def score(run, content, *flags):
    Path("table.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    return run(["score", "table.json", *flags])


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp932"]
)
def test_a_position_scores_the_same_however_it_was_saved(run, encoding):
    text = json.dumps(POSITION, ensure_ascii=False, indent=1).replace("\n", "\r\n")
    pad = json.loads(score(run, text.encode(encoding), "--json").stdout)
    assert pad["players"][0] == {
        "name": "葵",
        "total": 8,
        "parts": {"birds": 5, "bonus": 0, "goals": 0, "eggs": 1, "cached": 2, "tucked": 0},
    }
    assert pad["players"][1]["total"] == 3
    assert pad["winners"] == [0]


@pytest.mark.parametrize("name", ["wingspan", "hens"])
def test_a_record_scores_as_its_game_did(run, name):
    game, bot = tomarigi.new_game(name, 3, seed=2), tomarigi.bot("random", seed=2)
    while not game.is_over:
        game.apply(bot.choose(game.view(game.to_move)))
    pad = json.loads(score(run, json.dumps(game.record()), "--json").stdout)
    assert [player["total"] for player in pad["players"]] == game.scores()
    assert [sum(player["parts"].values()) for player in pad["players"]] == game.scores()
    assert pad["winners"] == game.winners()


def test_the_score_pad_speaks_the_language_of_the_flag_or_the_locale(run, monkeypatch):
    assert "In the lead: 葵." in score(run, json.dumps(POSITION)).stdout
    monkeypatch.setenv("LC_ALL", "ja_JP.UTF-8")
    assert "現在のトップは葵です。" in score(run, json.dumps(POSITION)).stdout
    assert "Total" in score(run, json.dumps(POSITION), "--lang", "en").stdout


def test_a_name_is_never_markup_or_an_escape(run):
    players = [{"name": "[/bold] :egg:"}, {"name": "\x1b[2J\u202e\ud800"}]
    shown = score(run, json.dumps({"game": "hens", "players": players})).stdout
    assert "[/bold] :egg:" in shown
    assert "\ufffd[2J\ufffd\ufffd" in shown


BAD_FILES = {
    "is empty": " \n",
    "line 2, column 3": '{"game": "hens",\n  oops}',
    "'game' appears twice": '{"game": "hens", "game": "wingspan"}',
    "'game' is missing": '{"players": []}',
    "is a JSON object": "[]",
    "more than 20 levels": "[" * 100_000,
    "over 2 MB": " " * 2_000_001,
    "'NaN' is not a usable number": '{"round": NaN}',
    "is not a usable number": '{"round": ' + "9" * 5000 + "}",
    "cannot tell its text encoding": b"\x89PNG\r\n\x1a\n\x81",
    "Upgrade Tomarigi": '{"format": "tomarigi-record", "version": 99}',
    "'chess' is not a known game": '{"game": "chess", "players": []}',
}


@pytest.mark.parametrize("cause", BAD_FILES)
def test_a_bad_file_is_refused_with_its_cause(run, cause):
    result = score(run, BAD_FILES[cause], "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr


def test_brackets_in_a_name_are_not_nesting(run):
    position = {"game": "hens", "players": [{"name": '"' + "[" * 30}]}
    assert score(run, json.dumps(position)).exit_code == 0


def test_a_whole_number_may_be_written_with_a_point(run):
    pad = json.loads(score(run, json.dumps(POSITION).replace(": 3", ": 3.0"), "--json").stdout)
    assert pad["players"][1]["parts"]["tucked"] == 3
    assert "not 3.5" in score(run, json.dumps(POSITION).replace(": 3", ": 3.5")).stderr


def test_a_records_cards_may_be_named_as_people_type_them(run):
    record = tomarigi.new_game("wingspan", seed=1).record()
    first = next(at for at, name in enumerate(record["chance"]) if name.startswith("bird "))
    assert "bird mallard" not in record["chance"]
    record["chance"][first] = "Bird\u00a0まがも "
    assert tomarigi.load(record).record()["chance"][first] == "bird mallard"
    record["chance"][first] = "bird malard"
    assert "Did you mean bird mallard" in score(run, json.dumps(record)).stderr


def test_a_card_too_many_is_refused_with_both_places(run):
    players = [{"name": "Aoi", "yard": [["red 1"]]}, {"name": "Ren", "hand": ["赤の1"]}]
    complaint = score(run, json.dumps({"game": "hens", "players": players})).stderr
    assert "Seat 1 ('Ren'), hand: red 1 appears 2 times" in complaint
    assert "See also: Seat 0 ('Aoi'), yard." in complaint
