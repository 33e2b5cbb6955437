"""A host may offer a bot of their own. A request can never name code to load."""

import sys

import pytest

import tomarigi
from server.serving import eventually, in_thread
from tomarigi._kit.bots import own

SOURCE = """
class Coops:
    def choose(self, view):
        print("thinking aloud")
        return view.legal_moves()[-1]
"""


@pytest.fixture
def table(tmp_path, monkeypatch):
    for name in ("hosts_bot", "strangers_bot"):
        (tmp_path / f"{name}.py").write_text(SOURCE)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(own, "_offered", {})
    own.offer("hosts_bot:Coops")
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        yield server


def test_an_offered_bot_takes_a_seat_and_plays_its_own_way(table):
    (person,) = table.start("bot:Coops", "human")
    body = eventually(lambda: (seen := person.look())["moves"] and seen)
    assert body["seats"][0]["name"] == "Coops"
    assert body["view"]["players"][0]["score"]["parts"]["coops"] == -1


def test_a_request_cannot_name_a_class(table):
    seats = ["human", "bot:strangers_bot:Coops"]
    reply = table.http.post("/tables", json={"game": "hens", "seats": seats})
    assert (reply.status_code, "not a known bot" in reply.json()["detail"]) == (422, True)
    assert "strangers_bot" not in sys.modules


def test_nor_can_a_stored_table(table):
    with pytest.raises(tomarigi.InvalidInput, match="not a known bot"):
        own.make_bot(own.offered_as("strangers_bot:Coops"))
    assert "strangers_bot" not in sys.modules
