import json
import sys
import time

import pytest

import tomarigi
from kit.coach.games import WINNING_MOVE, ending, last_turn, thrown_away
from server.serving import Person, eventually, in_thread
from tomarigi._server.workers import coaches


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The coach stores only ordinary tables, so one kind of database is enough."""
    with in_thread(f"sqlite:///{tmp_path_factory.mktemp('coach')}/tables.sqlite") as running:
        yield running


def upload(server, record):
    reply = server.http.post("/files/replay", content=json.dumps(record))
    assert reply.status_code == 201, reply.text
    return f"/replays/{reply.json()['id']}"


def settled(server, path):
    def ask():
        time.sleep(0.1)
        return (reply := server.http.get(path)).status_code != 202 and reply

    return eventually(ask)


def test_one_person_has_hints_and_several_only_if_the_table_says_so(server):
    (alone,) = server.start("human", "bot:random", game="wingspan")
    advice, body = alone.ok("GET", "/hint"), alone.look()
    assert {move["move"] for move in advice["moves"]} == {move["move"] for move in body["moves"]}
    assert alone.spectator.ask("GET", "/hint").status_code == 401

    first, _ = server.start("human", "human")
    assert (first.look()["hints"], first.ask("GET", "/hint").status_code) == (False, 403)
    first, second = server.start("human", "human", hints=True)
    assert first.spectator.look()["hints"]
    assert (first.ask("GET", "/hint").status_code, second.ask("GET", "/hint").status_code) == (
        200,
        422,
    )


def test_a_position_gets_a_hint(server):
    advice = server.http.post("/hint?lang=ja", json=last_turn()).json()
    best = advice["moves"][0]
    assert any("餌箱" in sentence for sentence in advice["made_up"])
    assert (best["move"], best["label"]) == (WINNING_MOVE, "ナキハクチョウを湿地にプレイする")
    assert server.http.post("/hint", json={"game": "chess"}).status_code == 422


@pytest.mark.parametrize("path", ["", "/record", "/review", "/0?seat=1"])
def test_a_game_in_play_has_no_replay(server, path):
    first, _ = server.start("human", "human")
    assert server.http.get(f"/replays/{first.table}{path}").status_code == 403


def test_an_uploaded_record_is_replayed_from_any_seat_and_downloads_unchanged(server):
    record = thrown_away()
    replay = upload(server, record)
    assert server.http.get(replay).json()["moves"] == [{"seat": 0, "turn": 0}] * 2
    own, rival = (server.http.get(f"{replay}/0?seat={seat}").json() for seat in (0, 1))
    assert own["view"]["players"][0]["hand"] == ["trumpeter_swan"]
    assert rival["view"]["players"][0]["hand"] is None
    assert (own["over"], server.http.get(f"{replay}/2?seat=0").json()["over"]) == (False, True)
    assert server.http.get(f"{replay}/record").json() == record
    for beyond in ("3?seat=0", "-1?seat=0", "0?seat=2"):
        assert server.http.get(f"{replay}/{beyond}").status_code == 422


def test_an_unfinished_upload_is_kept_as_it_came(server):
    record = ending("hens", "easy", "easy")
    record = record | {"moves": record["moves"][:1]}
    assert server.http.get(f"{upload(server, record)}/record").json() == record


def test_a_faulty_upload_names_the_move(server):
    text = json.dumps(thrown_away())
    reply = server.http.post("/files/replay", content=text[: text.index("draw deck")])
    assert (reply.status_code, "cut off at move 2" in reply.json()["detail"]) == (422, True)


def test_a_review_reports_progress_and_then_comes_in_either_language(server):
    replay = upload(server, thrown_away())
    assert server.http.get(f"{replay}/review").json() == {"progress": 0}
    assert settled(server, f"{replay}/review").json()["decisions"][0]["label"] == "Draw cards"
    first = server.http.get(f"{replay}/review?lang=ja").json()["decisions"][0]
    assert (first["label"], first["grade"]) == ("鳥カードの獲得", "blunder")


def test_a_mistake_is_retried(server):
    path = f"{upload(server, thrown_away())}/0/retry"
    assert server.http.post(path, json={"seat": 0, "moves": [WINNING_MOVE]}).json()["solved"]
    assert server.http.post(path, json={"seat": 0, "moves": ["reroll"]}).status_code == 422


def test_a_game_is_played_on_from_a_replay(server):
    replay = upload(server, thrown_away())
    assert server.http.post(f"{replay}/2/tables", json={"seat": 0}).status_code == 409
    assert server.http.post(f"{replay}/0/tables", json={"seat": 0, "bot": "x"}).status_code == 422
    made = server.http.post(f"{replay}/0/tables", json={"seat": 0, "bot": "easy"}).json()
    body = Person(server, made["id"], made["token"]).play(WINNING_MOVE)
    assert (body["over"], body["view"]["winners"], body["seats"][1]["bot"]) == (True, [0], "easy")


def test_a_rematch_keeps_the_options_of_a_game_that_began_from_a_position(server):
    options = {"open_hands": True, "banned": ["killdeer"]}
    record = tomarigi.from_position(last_turn() | options, 1).record()
    made = server.http.post(f"{upload(server, record)}/0/tables", json={"seat": 0}).json()
    person = Person(server, made["id"], made["token"])
    person.play(WINNING_MOVE)
    again = Person(server, person.ok("POST", "/rematch")["id"], made["token"])
    assert again.look()["view"].items() >= options.items()


def test_a_hint_takes_a_long_record_as_it_was_saved(server):
    text = json.dumps(tomarigi.from_position(last_turn(), 1).record()) + " " * 150_000
    reply = server.http.post("/hint", content=text, headers={"Content-Type": "application/json"})
    assert reply.json()["moves"][0]["move"] == WINNING_MOVE


def test_a_stuck_coach_holds_up_no_table_and_is_replaced(tmp_path, monkeypatch):
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        review = f"{upload(server, thrown_away())}/review"
        with monkeypatch.context() as patch:
            patch.setattr(coaches, "WORKER", (sys.executable, "-c", "import time; time.sleep(99)"))
            assert server.http.get(review).status_code == 202
            (person,) = server.start("human", "bot:random")
            person.finish_turn()
            person.when(lambda body: body["view"]["turn"] == 2)
            assert server.http.get(review).status_code == 202
            server.hall.coaches._reviews._worker.kill()
            assert settled(server, review).status_code == 503
        assert settled(server, review).status_code == 200
