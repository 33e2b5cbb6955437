"""A game that only an entry point names plays everywhere, and says what it lacks."""

import json
import pickle
import sys
from pathlib import Path
from random import Random

import pytest

import tomarigi
from server.serving import in_thread, play_until
from tomarigi import lab
from tomarigi._games import modules
from tomarigi._kit.registry import added_games


@pytest.fixture
def install(tmp_path, monkeypatch):
    """Leaves on the path what pip would for a package with these entry points."""

    def with_entry_points(*lines):
        about = tmp_path / "site" / "crumbs-1.dist-info"
        about.mkdir(parents=True)
        (about / "METADATA").write_text("Metadata-Version: 2.1\nName: crumbs\nVersion: 1\n")
        (about / "entry_points.txt").write_text("\n".join(["[tomarigi.games]", *lines]))
        monkeypatch.syspath_prepend(about.parent)
        monkeypatch.syspath_prepend(Path(__file__).parent)
        added_games.cache_clear()

    yield with_entry_points
    added_games.cache_clear()
    sys.modules.pop("crumbs", None)


@pytest.fixture
def crumbs(install):
    install("crumbs = crumbs:CRUMBS")


def test_it_plays_through_the_python_api(crumbs):
    game = tomarigi.new_game("パンくず", players=3, seed=1)
    game.apply("peck")
    assert game.scores() == [1, 0, 0]
    assert tomarigi.from_position(game.position()).view(1).to_dict() == game.view(1).to_dict()
    twin, bot = pickle.loads(pickle.dumps(game)), tomarigi.bot("medium")
    for each in (game, twin):
        while not each.is_over:
            each.apply(bot.choose(each.view(each.to_move)))
    assert [step["move"] for step in game.record()["moves"]] == ["peck", *["scratch"] * 8]
    assert tomarigi.load(game.record()).scores() == twin.scores() == game.scores()


def test_it_plays_in_the_arena_s_worker_processes(crumbs, run):
    result = run("arena crumbs easy medium --games 200 --workers 2 --seed 1 --json")
    easy, medium = json.loads(result.stdout)["bots"]
    assert easy["mean_score"] == pytest.approx(3)
    assert medium["mean_score"] == pytest.approx(4.5, abs=0.5)


def test_it_plays_in_the_terminal(crumbs, run):
    result = run("play crumbs human:Aoi easy --save game.json", ["1", "peck", "peck"])
    assert "Aoi found 1 crumb." in result.stdout
    assert "A shared win: Aoi and Bot 1 (easy)." in result.stdout
    pad = json.loads(run("score game.json --json").stdout)
    assert [player["parts"] for player in pad["players"]] == [{"crumbs": 3}] * 2


def test_it_plays_on_the_server_and_in_its_bots_process(crumbs, tmp_path):
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        [aoi] = server.start("human", "bot:medium", game="crumbs")
        assert "no coach" in aoi.ask("GET", "/hint").text
        body = play_until([aoi], Random(1))
        record = aoi.ok("GET", "/record")
        assert [step["move"] for step in record["moves"][1::2]] == ["scratch"] * 3
        assert body["seats"][1]["stand_in"] is None
        assert aoi.ok("GET", "/scores")[-1]["scores"] == tomarigi.load(record).scores()
        assert server.http.get(f"{server.address}/").status_code == 200

        refused = server.http.post("/tables", json={"game": "crumbs", "seats": ["bot:hard"] * 2})
        assert refused.status_code == 422
        assert "Crumbs has no trained network" in refused.text
        assert "no score sheet" in server.http.post("/games/crumbs/score", json={}).text


@pytest.mark.parametrize(
    ("command", "lacking"),
    [
        ("play crumbs human hard", "trained network"),
        ("arena crumbs easy expert", "trained network"),
        ("stats crumbs", "trained network"),
        ("train crumbs", "network to train"),
        ("hint game.json", "coach"),
        ("review game.json", "coach"),
    ],
)
def test_a_command_names_the_part_that_it_lacks(crumbs, run, command, lacking):
    Path("game.json").write_text(json.dumps(tomarigi.new_game("crumbs").record()))
    result = run(command)
    assert result.exit_code == 2
    assert f"Crumbs has no {lacking}" in result.stderr


def test_an_environment_names_the_part_that_it_lacks(crumbs):
    with pytest.raises(tomarigi.InvalidInput, match="Crumbs has no encoding"):
        lab.pettingzoo_env("crumbs")


def test_an_entry_point_that_cannot_be_used_costs_only_itself(install, caplog):
    install(
        "crumbs = crumbs:CRUMBS",
        "gone = no_such_package:GAME",
        "rules = crumbs:RULES",
        "twin = tomarigi._games.hens.module:HENS",
    )
    assert [game.name for game in modules()] == ["wingspan", "hens", "crumbs"]
    for cause in ("no_such_package", "not a GameModule", "another game is called 'hens'"):
        assert cause in caplog.text


def test_every_game_s_rules_have_its_name_and_title(crumbs):
    for game in modules():
        assert (game.rules().name, game.rules().title) == (game.name, game.title)
