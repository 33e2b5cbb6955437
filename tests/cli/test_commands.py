import json
import subprocess
import sys

import pytest

from tomarigi import _cli, _server


@pytest.mark.parametrize(
    ("arguments", "settings"),
    [
        ([], (None, None, True)),
        (["--no-browser"], (None, None, False)),
        (["--lang", "ja", "--no-browser"], (None, None, False)),
        (
            ["serve", "--port", "8123", "--database", "sqlite:///t.db"],
            (8123, "sqlite:///t.db", True),
        ),
    ],
)
def test_the_table_is_served_on_loopback_by_default(monkeypatch, arguments, settings):
    calls = []

    def serve(host, port, database, open_browser, *_):
        calls.append((host, port, database, open_browser))

    monkeypatch.setattr(_server, "serve", serve)
    monkeypatch.setattr(sys, "argv", ["tomarigi", *arguments])
    with pytest.raises(SystemExit, match="0"):
        _cli.main()
    assert calls == [("127.0.0.1", *settings)]


@pytest.mark.parametrize("language", [["--lang", "ja"], ["--lang=ja"]])
def test_the_language_may_come_before_the_command(monkeypatch, capsys, language):
    monkeypatch.setattr(sys, "argv", ["tomarigi", *language, "cards", "barn", "owl"])
    with pytest.raises(SystemExit, match="0"):
        _cli.main()
    assert "起動時" in capsys.readouterr().out


def test_starting_loads_neither_the_server_nor_a_game():
    script = "import sys, tomarigi._cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "sqlalchemy", "numpy", "tomarigi._games.wingspan.interface"} & set(
        loaded
    )


def test_bench_counts_whole_games(run):
    result = json.loads(run("bench hens --players 3 --seconds 0.05 --json").stdout)
    # Each player has twelve turns of two draws, a placing and a discard, and one rooster.
    assert result["decisions_per_game"] == pytest.approx(3 * (12 * 4 + 1), abs=1)
    assert result["games_per_cpu_second"] > 0
    assert 0 < result["clone_share_of_game"] < 1
    assert isinstance(result["compiled"], bool)


def test_bench_and_arena_print_tables(run):
    assert "Games per CPU-second" in run("bench wingspan --seconds 0.02").stdout
    assert "95%信頼区間" in run("arena hens random random --games 2 --lang ja").stdout


def test_a_lone_bot_plays_the_automa_and_nobody_wins_the_house_solo(run):
    lone = "random --games 2 --workers 1"
    assert "対オートマ勝率" in run(f"arena wingspan {lone} -o automa=eaglet --lang ja").stdout
    assert "0.0%" not in run(f"arena hens {lone}").stdout


def test_arena_takes_options_and_plays_whole_deals(run):
    options = "-o goal-side=blue -o open_hands -o banned=Killdeer,common_raven"
    command = f"arena wingspan random random random --games 4 --workers 1 --json {options}"
    result = json.loads(run(command).stdout)
    assert (result["games"], result["deals"]) == (6, 6)
    assert result["options"]["goal_side"] == "blue"
    assert result["options"]["open_hands"] is True
    assert sorted(result["options"]["banned"]) == ["common_raven", "killdeer"]
    assert sum(bot["win_rate"] for bot in result["bots"]) == pytest.approx(1)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("bench chess", "'chess' is not a known game"),
        ("bench hens --players 9", "not 9"),
        ("bench hens --seconds nan", "above 0"),
        ("arena hens easy clever", "'clever' is not a known bot"),
        ("arena hens easy easy --games 0", "--games"),
        ("arena wingspan easy easy -o goal_sid=blue", "Did you mean 'goal_side'"),
        ("arena wingspan easy easy -o open_hands -o open_hands=no", "given twice"),
        ("play hens human easy easy --players 2", "3 are named"),
        ("play hens robot", "'robot' is not a known kind of seat"),
        ("play hens --lang fr", "'fr' is not a known language"),
        ("play hens --save nowhere/game.json", "cannot write"),
        ("arena hens my_bot.py easy", "as module:Class, not by its file"),
        ("score absent.json", "no such file"),
        ("score .", "cannot read"),
    ],
)
def test_bad_input_exits_with_2_and_its_cause(run, command, cause):
    result = run(command)
    assert (result.exit_code, result.stdout) == (2, "")
    assert cause in result.stderr
