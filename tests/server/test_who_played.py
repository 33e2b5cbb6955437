"""A seat's name says who played it: at the table, in its record and in a replay."""

import json
import sys
from random import Random

import pytest

import tomarigi
from server.serving import Person, in_thread, play_until
from tomarigi._kit.bots import own
from tomarigi._server.workers import thinkers

BOTS = """
from pathlib import Path

class Steady:
    def choose(self, view):
        return view.legal_moves()[-1]

class Stumbles(Steady):
    def choose(self, view):
        if not (fell := Path(__file__).with_name("fell")).exists():
            fell.touch()
            raise RuntimeError("once")
        return super().choose(view)
"""


@pytest.fixture
def sqlite(tmp_path, monkeypatch):
    (tmp_path / "club_bots.py").write_text(BOTS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(own, "_offered", {})
    yield f"sqlite:///{tmp_path}/tables.sqlite"
    sys.modules.pop("club_bots", None)


def test_a_bot_that_fails_once_is_asked_again(sqlite, tmp_path):
    own.offer("club_bots:Stumbles")
    with in_thread(sqlite) as server:
        [aoi] = server.start("bot:Stumbles", "human")
        body = aoi.when(lambda body: body["moves"])
    assert (tmp_path / "fell").exists()
    assert (body["seats"][0]["name"], body["seats"][0]["stand_in"]) == ("Stumbles", None)
    assert body["view"]["players"][0]["score"]["parts"]["coops"] == -1


def test_after_a_restart_without_its_bot_the_seat_says_who_stood_in(sqlite):
    own.offer("club_bots:Steady")
    with in_thread(sqlite) as server:
        [aoi] = server.start("bot:Steady", "human")
        assert aoi.when(lambda body: body["moves"])["seats"][0]["stand_in"] is None
    own._offered.clear()
    with in_thread(sqlite) as server:
        end = play_until([aoi.at(server)], Random(1))

    name = "Steady (Easy bot stood in)"
    assert (end["seats"][0]["name"], end["seats"][0]["stand_in"]) == (name, "easy")
    told = [line["text"] for line in end["log"] if "Steady" in line["text"]]
    assert told
    assert all(name in text for text in told)
    with in_thread(sqlite) as server:
        assert aoi.at(server).ok("GET", "/record")["names"] == [name, "Aoi"]
        assert (
            aoi.at(server).look(lang="ja")["seats"][0]["name"] == "Steady（代打：やさしいボット）"
        )


def test_a_minded_seat_says_when_another_bot_than_the_usual_one_played(sqlite, monkeypatch):
    monkeypatch.setattr(thinkers, "WORKER", (sys.executable, "-c", "raise SystemExit(1)"))
    with in_thread(sqlite) as server:
        aoi, ben = server.start("human", "human")
        aoi.ok("PUT", "/seats/0/away", {"away": True})
        seat = ben.when(lambda body: body["moves"])["seats"][0]
    assert (seat["name"], seat["away"], seat["stand_in"]) == ("Aoi", "left", "easy")


def upload(server, record):
    return server.http.post("/files/replay", content=json.dumps(record))


def names_in_replay(server, record):
    replay = server.http.get(f"/replays/{upload(server, record).json()['id']}").json()
    return [seat["name"] for seat in replay["seats"]]


def test_a_record_takes_its_names_to_a_replay_and_out_again(server):
    host = server.lay("human", "human", "bot:random")
    play_until([host.sit("あおい"), host.sit("")], Random(2))

    record = host.ok("GET", "/record")

    assert record["names"] == ["あおい", "", "Random bot"]
    assert names_in_replay(server, record) == ["あおい", "Player 2", "Random bot"]
    assert Person(server, upload(server, record).json()["id"]).ok("GET", "/record") == record


def named_in_record(names):
    return {**tomarigi.new_game("hens", seed=1).record(), "names": names}


def named_in_position(names):
    position = tomarigi.new_game("hens", seed=1).position()
    record = tomarigi.from_position(position, seed=1).record()
    for player, name in zip(record["position"]["players"], names, strict=True):
        player["name"] = name
    return record


@pytest.mark.parametrize("named", [named_in_record, named_in_position])
def test_uploaded_names_get_the_checks_of_a_seat(server, named):
    for name in ("two\nlines", "\u202eioA", "\x1b[2J", "\ud800", "A" * 41, 7):
        reply = upload(server, named(["Aoi", name]))
        assert (reply.status_code, "name" in reply.json()["detail"]) == (422, True), name
    assert names_in_replay(server, named([" Zoe\u0308 ", "\u200b"])) == ["Zoë", "Player 2"]
    assert names_in_replay(server, named(["Aoi", "Aoi "])) == ["Aoi", "Aoi 2"]


def test_a_record_names_every_seat_or_none():
    with pytest.raises(tomarigi.InvalidInput, match="each of the 2 seats"):
        tomarigi.load(named_in_record(["Aoi"]))
