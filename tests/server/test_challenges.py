"""One solo deal, played by several people."""

from random import Random

import pytest

from server.players import Player
from server.serving import Person, play_until
from tomarigi._server import limits

KEY = "a key that is long enough"


def finished(server, **table):
    [aoi] = server.start("human", **table)
    play_until([aoi], Random(1))
    return aoi, aoi.ok("POST", "/challenge")["id"]


def accept(server, challenge, name, **more):
    reply = server.http.post(f"/challenges/{challenge}/tables", json={"name": name, **more})
    assert reply.status_code == 201, reply.text
    return Person(server, reply.json()["id"], reply.json()["token"])


@pytest.mark.parametrize(
    "table",
    [{"game": "hens"}, {"game": "wingspan", "options": {"automa": "eaglet", "automubon": True}}],
    ids=["hens", "wingspan"],
)
def test_the_same_moves_meet_the_same_cards_and_the_scores_are_compared(server, table):
    aoi, challenge = finished(server, **table)
    ben, _ = accept(server, challenge, "Ben"), accept(server, challenge, "Chie")
    view = play_until([ben], Random(1))["view"]

    assert ben.ok("GET", "/record") == aoi.ok("GET", "/record") | {"names": ["Ben"]}
    scores = [side["score"]["total"] for side in (*view["players"], view.get("automa")) if side]
    assert server.http.get(f"/challenges/{challenge}").json()["attempts"] == [
        {"name": "Aoi", "scores": scores},
        {"name": "Ben", "scores": scores},
        {"name": "Chie", "scores": None},
    ]
    assert ben.ok("POST", "/challenge") == aoi.ok("POST", "/challenge") == {"id": challenge}


def test_a_challenge_gives_away_no_seed_card_or_table(server):
    aoi, challenge = finished(server)
    ben, stranger = accept(server, challenge, "Ben"), Person(server, challenge)
    seating = server.hall.rooms[aoi.table].table.seating

    replies = [server.http.get(f"/challenges/{challenge}"), ben.ask("GET")]
    replies += [stranger.ask("GET", path) for path in ("", "/log", "/record")]
    for secret in (str(seating.seed), seating.secret, aoi.table):
        assert not any(secret in reply.text for reply in replies)
    assert stranger.look()["view"] is None
    assert stranger.ask("POST", "/seats", {"name": "Eve"}).status_code == 404
    assert server.http.get(f"/challenges/{aoi.table}").status_code == 404


def test_only_the_player_of_a_finished_solo_game_makes_a_challenge(server, pair):
    [alone] = server.start("human")
    assert alone.ask("POST", "/challenge").status_code == 409
    play_until([alone], Random(1))
    assert alone.spectator.ask("POST", "/challenge").status_code == 401

    play_until(pair, Random(1))
    assert pair[0].ask("POST", "/challenge").status_code == 409


def test_accepting_twice_is_one_attempt_and_a_full_challenge_says_so(server, monkeypatch):
    monkeypatch.setattr(limits, "ATTEMPTS_PER_CHALLENGE", 2)
    _, challenge = finished(server)
    first, second = (accept(server, challenge, "Ben", key=KEY) for _ in range(2))
    assert (first.table, first.token) == (second.table, second.token)

    late = server.http.post(f"/challenges/{challenge}/tables", json={"name": "Chie"})
    assert (late.status_code, late.json()["detail"]) == (409, "This challenge is full.")


def test_a_challenge_marks_you_gives_you_one_attempt_and_tells_names_apart(server):
    maker, challenge = finished(server)
    ben = Player(server, "")
    accept(server, challenge, ""), accept(server, challenge, "Aoi")
    path = f"/challenges/{challenge}"
    [own] = {it.ok("POST", f"{path}/tables", {"name": ""})["id"] for it in (ben, ben.device())}

    shown = ben.ok("GET", path)

    assert [it["name"] for it in shown["attempts"]] == ["Aoi", "Player 2", "Aoi 2", "Player 4"]
    assert (shown["yours"], shown["table"]) == (3, own)
    assert Player(server, token=maker.token).ok("GET", path)["yours"] == 0
    for other in (server.http.get(path).json(), Player(server).ok("GET", path)):
        assert (other["yours"], other["table"]) == (None, None)


@pytest.mark.parametrize("helped", [False, True])
def test_everyone_gets_the_help_that_the_challenges_maker_had(server, helped):
    [aoi] = server.start("human")
    if helped:
        aoi.ok("GET", "/hint")
    play_until([aoi], Random(1))
    challenge = aoi.ok("POST", "/challenge")["id"]

    assert accept(server, challenge, "Ben").look()["hints"] is helped
    assert server.http.get(f"/challenges/{challenge}").json()["hints"] is helped
