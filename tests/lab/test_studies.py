"""Own bots, Parquet files, card statistics and a real Dask cluster on loopback."""

import json
import socket
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pyarrow.parquet
import pytest
from distributed import LocalCluster
from typer.testing import CliRunner

import tomarigi
from tomarigi._cli import app
from tomarigi._core.workers import Workers
from tomarigi.lab import _cluster, _stats
from tomarigi.lab._arena import Match, play_match
from tomarigi.lab._workers import open_workers

CHECKOUT = Path(__file__).parents[2]


def run(*arguments):
    return CliRunner().invoke(app, [*map(str, arguments), "--lang", "en"])


def said(result):
    return " ".join(result.output.split())


def results(match):
    return [(bot["win_rate"], bot["mean_score"]) for bot in match["bots"]]


def test_the_example_bot_plays_in_the_arena(monkeypatch):
    monkeypatch.syspath_prepend(CHECKOUT)
    flags = ("--games", 10, "--seed", 1, "--workers", 1, "--json")
    own, _ = json.loads(run("arena", "hens", "examples.first_bot:Greedy", "random", *flags).stdout)[
        "bots"
    ]
    assert (own["name"], own["win_rate"]) == ("examples.first_bot:Greedy", 1)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("nowhere:Bot", "No module named 'nowhere'"),
        ("faulty_bots:Absent", "has no attribute 'Absent'"),
        ("faulty_bots:Idle", "no method choose"),
        ("faulty_bots:Cheat", "chose an illegal move. 'win' is not a move"),
    ],
)
def test_a_faulty_own_bot_is_named_with_its_fault(name, cause, tmp_path, monkeypatch):
    source = "class Idle: ...\nclass Cheat:\n    def choose(self, view): return 'win'\n"
    (tmp_path / "faulty_bots.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    result = run("arena", "hens", name, "random", "--workers", 1)
    assert result.exit_code == 2
    assert name in said(result)
    assert cause in said(result)


def test_what_an_own_bot_prints_stays_out_of_the_results(run, tmp_path, monkeypatch):
    source = """print('loaded')
class Talk:
    def choose(self, view):
        print('thinking')
        return view.legal_moves()[0]
"""
    (tmp_path / "talking_bots.py").write_text(source)
    monkeypatch.syspath_prepend(tmp_path)
    result = run("arena hens talking_bots:Talk random --games 2 --workers 1 --json")
    assert json.loads(result.stdout)["games"] == 2
    assert "thinking" in result.stderr


def test_stats_name_the_hens_in_japanese(run):
    shown = said(run("stats hens --games 4 --seed 1 --workers 1 --lang ja"))
    assert "赤の" in shown
    assert "red" not in shown


def test_the_public_bot_function_loads_no_class():
    with pytest.raises(tomarigi.InvalidInput, match="not a known bot"):
        tomarigi.bot("examples.first_bot:Greedy")


def test_games_export_to_parquet_and_replay(tmp_path):
    file = tmp_path / "games.parquet"
    command = ("arena", "wingspan", "random", "random", "--games", 202, "--workers", 1)
    assert run(*command, "--parquet", file).exit_code == 0
    rows = pyarrow.parquet.read_table(file).to_pylist()
    assert [row["deal"] for row in rows] == list(range(202))
    last = rows[-1]
    assert tomarigi.load(json.loads(last["record"])).scores() == last["scores"]
    assert [sum(parts.values()) for parts in last["parts"]] == last["scores"]

    again = run(*command, "--parquet", file)
    assert (again.exit_code, "File exists" in said(again)) == (2, True)
    assert pyarrow.parquet.read_table(file).num_rows == 202
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("bots", [["hard"] * 2, ["hard", "medium"] * 2])
def test_no_game_is_played_or_counted_twice(bots, tmp_path):
    file = tmp_path / "games.parquet"
    command = ("arena", "hens", *bots, "--games", 4, "--workers", 1, "--json", "--parquet", file)
    result = json.loads(run(*command).stdout)
    records = pyarrow.parquet.read_table(file)["record"].to_pylist()
    assert len(records) == len(set(records)) == result["games"] == 4
    assert sum(bot["win_rate"] for bot in result["bots"]) == pytest.approx(1)


def test_a_killed_match_leaves_its_games_readable(tmp_path):
    file = tmp_path / "games.parquet"
    arguments = ["arena", "hens", "random", "easy", "--games", "100000000", "--workers", "1"]
    with subprocess.Popen(
        [sys.executable, "-m", "tomarigi", *arguments, "--parquet", file]
    ) as match:
        while match.poll() is None and (not file.exists() or file.stat().st_size < 20_000):
            time.sleep(0.05)
        match.kill()
    rows = pyarrow.parquet.read_table(file).to_pylist()
    assert [row["deal"] for row in rows] == [number // 2 for number in range(len(rows))] != []
    assert tomarigi.load(json.loads(rows[-1]["record"])).scores() == rows[-1]["scores"]


@pytest.mark.parametrize(("game", "dealt"), [("wingspan", {"birds": 15, "bonus": 6}), ("hens", {})])
def test_stats_count_each_card_dealt_and_the_seats_balance(game, dealt):
    flags = ("stats", game, "--players", 3, "--games", 12, "--seed", 1, "--workers", 1)
    result = json.loads(run(*flags, "--json").stdout)
    for kind, cards in dealt.items():
        assert sum(entry["games"] for entry in result[kind]) == 12 * cards
    assert sorted(entry["id"] for entry in result["places"]) == ["1", "2", "3"]
    assert sum(entry["worth"] for entry in result["places"]) == pytest.approx(0)
    for entry in (entry for kind in (*dealt, "places") for entry in result[kind]):
        assert (entry["interval"] is None) == (entry["games"] < 10)
    assert "over 12 games" in said(run(*flags))


@pytest.mark.parametrize("round_", [1, 2])
def test_stats_try_every_card_in_a_round_against_an_average_one(round_):
    flags = ("stats", "wingspan", "--round", round_, "--games", 1, "--seed", 1, "--workers", 1)
    result = json.loads(run(*flags, "--json").stdout)
    assert (result["round"], result["unit"]) == (round_, "points")
    assert len(result["birds"]) > 120
    for kind in ("birds", "bonus"):
        assert sum(entry["worth"] for entry in result[kind]) == pytest.approx(0, abs=1e-6)
    engines = {"killdeer", "franklins_gull", "common_raven", "chihuahuan_raven"}
    assert sum(entry["worth"] for entry in result["birds"] if entry["id"] in engines) > 2


@pytest.mark.parametrize(
    ("game", "round_", "cause"), [("wingspan", 5, "1 to 4"), ("hens", 1, "no card values by round")]
)
def test_stats_refuse_a_round_that_cannot_be_measured(game, round_, cause):
    result = run("stats", game, "--round", round_, "--workers", 1)
    assert (result.exit_code, cause in said(result)) == (2, True)


@pytest.mark.parametrize(
    ("players", "options"), [(2, {"sets": ["asia"]}), (6, {"sets": ["base", "asia"]})]
)
def test_stats_know_who_began_though_the_lead_does_not_pass_in_turn(players, options):
    for seed in range(6):
        game = tomarigi.new_game("wingspan", players, seed, **options)
        first = _stats._first_seat(game)
        while (view := game.view(None).to_dict())["phase"] == "draft":
            game.apply(game.legal_moves()[-1])
        assert first == view["first_player"]


def test_a_cluster_gives_the_same_match_though_a_worker_dies(tmp_path):
    match = Match("hens", ["easy", "random"], {}, deals=120, seed=3)
    cluster = LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=str(tmp_path),
    )
    with cluster, open_workers(scheduler=cluster.scheduler_address) as workers:
        assert workers.count == 2
        victim = cluster.workers[0].process.process
        deals = []

        def on_deal():
            deals.append(None)
            if len(deals) == 10:
                psutil.Process(victim.pid).kill()

        spread = play_match(match, workers, on_deal)
        assert victim.exitcode
        flags = ("--games", 4, "--out", tmp_path, "--scheduler", cluster.scheduler_address)
        assert run("train", "hens", *flags).exit_code == 0
    assert results(spread) == results(play_match(match, Workers()))


def test_a_scheduler_that_is_not_there_is_named(monkeypatch):
    monkeypatch.setattr(_cluster, "SECONDS_TO_CONNECT", 0.3)
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))  # held, and not listening
        address = f"tcp://127.0.0.1:{ours.getsockname()[1]}"
        result = run("arena", "hens", "easy", "easy", "--scheduler", address)
    assert result.exit_code == 2
    assert f"Scheduler '{address}': cannot connect" in said(result)
