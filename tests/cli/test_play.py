import builtins
import json
import os
import signal
from pathlib import Path

import pytest

import tomarigi

FIRST_MOVES = ["1"] * 1000


def record_in(name):
    return json.loads(Path(name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("game", ["wingspan", "hens"])
@pytest.mark.parametrize(("lang", "ending"), [("en", "The game is over"), ("ja", "ゲーム終了")])
def test_a_whole_game_by_numbers(run, game, lang, ending):
    command = f"play {game} human:Aoi random --seed 3 --lang {lang} --save game.json"
    result = run(command, ["table", "log", "help", *FIRST_MOVES])
    assert result.exit_code == 0
    assert ending in result.stdout
    assert "…" not in result.stdout, "a line was cut off"
    assert tomarigi.load(record_in("game.json")).is_over


ALL_SETS = "sets=base,european,oceania,asia"


@pytest.mark.parametrize(
    ("seats", "lang", "drawn"),
    [
        (
            f"--players 1 -o {ALL_SETS} -o duet -o edition=ja",
            "ja",
            ["デュエットマップ", "使った花蜜", "r6c6"],
        ),
        (f"human {'random ' * 6} -o {ALL_SETS}", "en", ["Group 2", "both active", "may reset"]),
    ],
)
def test_a_whole_game_with_every_set(run, seats, lang, drawn):
    result = run(f"play wingspan {seats} --seed 3 --lang {lang} --save game.json", FIRST_MOVES)
    assert tomarigi.load(record_in("game.json")).is_over
    assert [word for word in drawn if word not in result.stdout] == []
    assert "…" not in result.stdout, "a line was cut off"


def test_a_flock_without_asia_is_refused_with_the_reason(run):
    assert "needs 'base' and 'asia'" in run("play wingspan --players 6").stderr


def test_notation_is_accepted_and_a_bad_move_is_explained_and_asked_again(run):
    move = tomarigi.new_game("wingspan", seed=3).legal_moves()[2]
    typed = ["99", "[/fly]", "lay eggs", move.upper(), "quit"]
    result = run("play wingspan human random --seed 3 --save game.json", typed)
    assert "Choose a number from 1 to" in result.stderr
    assert "'[/fly]' is not a move" in result.stderr
    assert record_in("game.json")["moves"] == [{"seat": 0, "move": move}]


def test_the_end_of_input_saves_and_the_printed_command_goes_on_with_the_same_game(run):
    run("play hens human human --seed 5 --save unbroken.json", FIRST_MOVES)
    left = run("play hens human human --seed 5", FIRST_MOVES[:20])
    (saved,) = Path().glob("hens-*.json")
    assert not tomarigi.load(record_in(saved)).is_over

    run(left.stdout.splitlines()[-1].strip().removeprefix("tomarigi "), FIRST_MOVES)
    assert record_in(saved) == record_in("unbroken.json")


def test_ctrl_c_saves_every_move_made(run, monkeypatch):
    answers = ["1", "1"]

    def type_then_interrupt(prompt):
        if not answers:
            raise KeyboardInterrupt
        return answers.pop()

    monkeypatch.setattr(builtins, "input", type_then_interrupt)
    assert run("play wingspan human random").exit_code == 0
    (saved,) = Path().glob("wingspan-*.json")
    assert len(record_in(saved)["moves"]) == 2


def test_no_other_file_is_overwritten(run):
    position = json.dumps(tomarigi.new_game("hens", seed=1).position())
    Path("position.json").write_text(position)
    assert "that file exists" in run("play hens --save position.json").stderr
    assert "not Wingspan" in run("play wingspan --resume position.json").stderr
    assert "--resume hens-" in run("play hens --resume position.json", ["1"]).stdout
    assert Path("position.json").read_text() == position


def test_a_rivals_hand_is_not_shown(run):
    players = [{"hand": ["mallard"]}, {"hand": ["barn_owl"]}]
    Path("position.json").write_text(json.dumps({"game": "wingspan", "players": players}))
    shown = run("play wingspan --resume position.json", ["table", "log"]).stdout
    assert "Mallard" in shown
    assert "Barn Owl" not in shown


@pytest.mark.parametrize(
    ("game", "shown"), [("wingspan", "Takes from the tray"), ("hens", "Neighbour's pile")]
)
def test_one_player_can_finish_a_game(run, game, shown):
    result = run(f"play {game} --players 1 --seed 1", FIRST_MOVES)
    assert shown in result.stdout.partition("The game is over")[2]


def test_several_numbers_on_one_line_refer_to_the_list_as_it_was_shown(run):
    moves = tomarigi.new_game("wingspan", seed=3).legal_moves()
    run("play wingspan human random --seed 3 --save game.json", ["1 ４, 7"])
    made = [step["move"] for step in record_in("game.json")["moves"]]
    assert made == [moves[0], moves[3], moves[6]]


@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="Windows has no hang-up signal")
def test_a_terminal_that_closes_cannot_stop_the_saving(run, monkeypatch):
    handlers = {}
    monkeypatch.setattr(signal, "signal", handlers.__setitem__)
    replace = os.replace

    def hang_up_then_replace(*paths):
        if handlers[signal.SIGHUP] is not signal.SIG_IGN:
            handlers[signal.SIGHUP](signal.SIGHUP, None)
        replace(*paths)

    monkeypatch.setattr(os, "replace", hang_up_then_replace)
    run("play wingspan human random", ["1"])
    (saved,) = Path().glob("wingspan-*.json")
    assert len(record_in(saved)["moves"]) == 1
