"""A saved terminal game keeps every move, and says truly who played."""

import builtins
import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import tomarigi
from tomarigi._cli import files

RESUME = "play hens human human --seed 5 --resume game.json"


def saved(name="game.json"):
    return json.loads(Path(name).read_text(encoding="utf-8"))


@pytest.fixture
def beside_another_terminal(run, monkeypatch):
    """Resume, and type only once another terminal has played on. Gives what that one saved."""
    run("play hens human human --seed 5 --save game.json", ["1"] * 2)
    begun = Path("game.json").read_bytes()
    run(RESUME, ["1"] * 20)
    further = Path("game.json").read_bytes()
    Path("game.json").write_bytes(begun)

    def play(*typed):
        answers = iter(typed)

        def answer(prompt=""):
            Path("game.json").write_bytes(further)
            return next(answers)

        monkeypatch.setattr(builtins, "input", answer)
        return run(RESUME), json.loads(further)

    return play


def test_quitting_an_idle_terminal_takes_back_nothing(beside_another_terminal):
    _, further = beside_another_terminal("quit")
    assert saved() == further
    assert [path.name for path in Path().iterdir()] == ["game.json"]


def test_two_terminals_that_both_play_each_keep_their_moves(run, beside_another_terminal):
    run("play hens human human --seed 5 --save alone.json", ["1", "1", "2", "2"])
    result, further = beside_another_terminal("2", "2", "quit")
    assert saved() == further
    assert saved("game-2.json") == saved("alone.json")
    assert "now kept in game-2.json" in result.stderr
    assert result.stdout.strip().endswith("--resume game-2.json")


def test_of_writers_that_race_for_a_file_exactly_one_replaces_it(tmp_path):
    path = tmp_path / "game.json"
    for _ in range(10):
        path.write_text("{}")
        writers = [files.SaveFile(path) for _ in range(4)]
        assert [writer.read() for writer in writers] == [{}] * 4
        with ThreadPoolExecutor(4) as threads:
            won = list(threads.map(files.SaveFile.write, writers, [{"by": n} for n in range(4)]))
        assert (sum(won), saved(path)) == (1, {"by": won.index(True)})


def test_a_draft_left_by_a_kill_does_not_stop_the_saving(run, monkeypatch):
    monkeypatch.setattr(files, "DRAFT_SECONDS", 0.05)
    Path(".game.json.part").write_text("{")
    run("play hens human human --save game.json", ["1"])
    assert saved()["moves"]
    assert [path.name for path in Path().iterdir()] == ["game.json"]


def test_names_and_bots_come_back_with_the_game(run):
    run("play hens human:あおい random --seed 5 --save game.json", ["1"] * 4)
    assert saved()["names"] == ["あおい", "Bot 1 (random)"]

    shown = run("play hens --resume game.json", ["1"] * 4).stdout

    assert ("あおい" in shown, "easy" in shown) == (True, False)
    assert tomarigi.load(saved()).record()["names"] == ["あおい", "Bot 1 (random)"]


def test_a_bot_never_plays_under_the_name_of_whoever_had_the_seat(run):
    run("play hens human:Aoi human:Ren --seed 5 --save game.json", ["1"] * 2)
    for _ in range(2):
        assert "Ren (easy bot)" in run("play hens --resume game.json", ["1"] * 4).stdout
        assert saved()["names"] == ["Aoi", "Ren (easy bot)"]
    run("play hens human human --resume game.json", ["1"])
    assert saved()["names"] == ["Aoi", "Ren"]


def test_saving_waits_for_a_program_that_is_reading_the_file(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError()] * 3

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    monkeypatch.setattr(files, "READER_SECONDS", 600)
    assert files.SaveFile(tmp_path / "game.json").write({"moves": []})
    assert (files.read_json(tmp_path / "game.json"), refusals) == ({"moves": []}, [])
