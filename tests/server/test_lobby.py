"""Tables that do not get stuck: the host's powers, the rematch's offer, and messages."""

from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

import tomarigi
from server.players import Player, names
from server.serving import Person, in_thread, play_until
from tomarigi._server import limits

HOSTS = [
    ("PUT", "/seats/2", {"bot": "easy"}),
    ("POST", "/start", None),
    ("DELETE", "/seats/0", None),
    ("POST", "/seats/0/token", None),
    ("DELETE", "", None),
]
SEATS = [("PUT", "/name", {"name": "Eve"}), ("POST", "/messages", {"text": "hello"})]


def closing_code(pushed):
    with pytest.raises(ConnectionClosed) as closed:
        pushed()
    return closed.value.rcvd.code


@pytest.mark.parametrize("started", [False, True])
def test_a_spectator_a_stranger_and_another_player_can_change_nothing(server, started):
    own = Player(server).lay("human", "human", "bot:random" if started else "human", clock=999)
    rival, stranger = own.sit("Ben"), Player(server, "Eve").visit(own.table)
    other_host = Person(server, own.table, server.lay("human").token)
    before = names(own.look())

    for request in HOSTS + SEATS:
        refused = [it.ask(*request).status_code for it in (own.spectator, stranger, other_host)]
        assert refused == [401, 403, 403], request
    assert {rival.ask(*request).status_code for request in HOSTS} == {403}
    assert (names(own.look()), own.look()["messages"]) == (before, [])


def test_the_host_gives_an_open_seat_to_a_bot(server):
    host = server.lay("human", "human", "human")
    aoi = host.sit("Aoi")

    def give(seat, bot):
        return host.ask("PUT", f"/seats/{seat}", {"bot": bot}).status_code

    assert [give(0, "easy"), give(3, "easy"), give(-1, "easy"), give(1, "sly")] == [
        409,
        404,
        404,
        422,
    ]
    assert [give(1, "easy"), give(2, "medium"), give(2, "medium"), give(2, "easy")] == [
        200,
        200,
        200,
        409,
    ]
    assert names(aoi.finish_turn()) == ["Aoi", "Easy bot", "Medium bot"]


@pytest.mark.parametrize("game", ["hens", "wingspan"])
def test_the_host_starts_short_and_the_seats_close_up(server, game):
    host = server.lay("human", "human", "human", "human", game=game)
    aoi = host.sit("Aoi")
    assert host.ask("POST", "/start").status_code == 409
    ben, chie = host.sit("Ben"), host.sit("Chie")
    ben.ok("POST", "/messages", {"text": "bye"}), chie.ok("POST", "/messages", {"phrase": "hello"})
    assert ben.ask("DELETE", "/seats/1").status_code == 204
    assert ben.ask("GET").status_code == 403

    with chie.watching() as pushed:
        assert pushed()["seat"] == 2
        host.ok("POST", "/start")
        body = pushed()

    assert (body["seat"], names(body), len(body["view"]["players"])) == (1, ["Aoi", "Chie"], 2)
    assert [(said["seat"], said["phrase"]) for said in body["messages"]] == [(1, "hello")]
    assert aoi.ask("DELETE", "/seats/0").status_code == 409
    server.hall.rooms.pop(host.table).close()
    assert chie.look() == body


def test_a_freed_seat_leaves_its_players_list_and_can_be_taken(server):
    own, ben = Player(server).lay("human", "human", "human"), Player(server, "Ben")
    ben.sit(own.table)
    assert own.ask("DELETE", "/seats/1").status_code == 204
    assert (ben.me()["tables"], ben.visit(own.table).look()["seat"]) == ([], None)
    assert own.sit("Ben").look()["seat"] == 1


def test_a_new_name_shows_in_the_log_and_must_be_ones_own(pair):
    mover, rival = pair
    mover.finish_turn(), rival.look()
    assert mover.ask("PUT", "/name", {"name": "Ben"}).status_code == 409
    mover.ok("PUT", "/name", {"name": "Midori"})
    told = " ".join(line["text"] for line in rival.look()["log"])
    assert ("Midori" in told, "Aoi" in told) == (True, False)


def test_a_deleted_table_is_gone_from_every_server(database):
    with in_thread(database) as here, in_thread(database) as there:
        aoi = Player(here)
        own, idle = aoi.lay("human", "human"), aoi.lay("human", "human")
        idle.at(there).look()
        with own.at(there).watching() as far, own.watching() as near:
            far(), near()
            assert [it.ask("DELETE").status_code for it in (own, own, idle)] == [204, 404, 204]
            assert (closing_code(near), closing_code(far)) == (4404, 4404)
        assert idle.at(there).ask("POST", "/seats", {"name": "Ben"}).status_code == 404
        assert idle.at(there).ask("GET").status_code == 404
        assert aoi.me()["tables"] == []


def test_a_reissued_seat_locks_the_old_link_out_in_sight_of_everyone(server):
    aoi, ben = Player(server), Player(server, "Ben")
    own = aoi.lay("human", "human")
    old = Person(
        server, own.table, ben.ok("POST", f"/tables/{own.table}/seats", {"name": "Ben"})["token"]
    )
    hand = old.look()["view"]

    with old.watching() as pushed:
        pushed()
        token = aoi.device().visit(own.table).ok("POST", "/seats/1/token")["token"]
        assert closing_code(pushed) == 4403

    new = Person(server, own.table, token)
    assert (old.ask("GET").status_code, new.look()["view"]) == (403, hand)
    assert (ben.visit(own.table).look()["seat"], ben.me()["tables"]) == (None, [])
    assert [seat["reissued"] for seat in own.spectator.look()["seats"]] == [0, 1]
    play_until([own, new], Random(1))
    assert (aoi.results()[0]["notes"], aoi.me()["ratings"]) == (["reissued"], {})
    ben.ok("DELETE", "/me")
    assert names(own.look()) == names(aoi.results()[0]) == ["Aoi", "Player 2"]


def test_a_rematch_waits_for_everyone_and_its_seats_are_kept(server):
    aoi, ben = Player(server), Player(server, "Ben")
    own = aoi.lay("human", "human", clock=600)
    play_until([own, rival := ben.sit(own.table)], Random(1))

    again = ben.visit(rival.ok("POST", "/rematch")["id"])

    body = again.look()
    assert (body["started"], body["host"]) == (False, True)
    shown = [(seat["taken"], seat["invited"], seat["deadline"]) for seat in body["seats"]]
    assert shown == [(False, True, None), (True, False, None)]
    assert again.spectator.ask("POST", "/seats", {"name": "Eve"}).status_code == 409
    assert [table["id"] for table in aoi.me()["tables"]] == [again.table, own.table]

    assert aoi.visit(again.table).ask("DELETE", "/seats/0").status_code == 204
    assert again.ask("DELETE").status_code == 204
    third = aoi.visit(own.ok("POST", "/rematch")["id"])
    assert third.table != again.table
    assert ben.sit(third.table).look()["started"]


def test_the_table_says_when_it_waits_for_everyone(pair):
    mover, rival = pair
    assert not rival.ok("PUT", "/seats/1/away", {"away": True})["paused"]
    assert mover.ok("PUT", "/seats/0/away", {"away": True})["paused"]


def test_messages_are_plain_text_for_the_seats_alone(server, pair, monkeypatch):
    aoi, ben = pair
    aoi.ok("POST", "/messages", {"text": " <b>hi</b>\n there "})
    said = ben.ok("POST", "/messages", {"phrase": "good_luck"})["messages"]
    assert [(it["seat"], it["text"], it["phrase"]) for it in said] == [
        (0, "<b>hi</b> there", None),
        (1, None, "good_luck"),
    ]
    for bad in ({}, {"text": " "}, {"text": "\u202e"}, {"text": "x" * 141}, {"phrase": "boo"}):
        assert aoi.ask("POST", "/messages", bad).status_code == 422
    monkeypatch.setattr(limits, "MESSAGES_AT_ONCE", 1)
    assert aoi.ask("POST", "/messages", {"text": "again"}).status_code == 429

    play_until(pair, Random(1))
    replayed = server.http.get(f"/replays/{aoi.table}/1", params={"seat": 0}).json()
    assert aoi.spectator.look()["messages"] == replayed["messages"] == []


@pytest.mark.parametrize("game", ["hens", "wingspan"])
def test_a_table_starts_from_a_position(server, game):
    played, bot = tomarigi.new_game(game, 2, seed=3), tomarigi.bot("random", 1)
    while played.turn < 4:
        played.apply(bot.choose(played.view(played.to_move)), played.to_move)
    position = played.position()
    position["players"][0]["name"] = "Kawasemi"

    people = server.start("human", "human", game=game, position=position)

    body = people[0].look()
    assert body["origin"] == "position"
    assert body["view"]["players"][0]["hand"] == played.view(0).to_dict()["players"][0]["hand"]
    assert "Kawasemi" not in people[1].ask("GET").text
    server.hall.rooms.pop(body["id"]).close()
    assert people[0].look() == body


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seats": ["human"] * 3}, "players (2), not 3"),
        ({"game": "wingspan"}, "another game"),
        ({"options": {"goal": 1}}, "not both"),
        ({"position": tomarigi.new_game("hens").record()}, "a record"),
        ({"position": {"players": 3}}, "players"),
    ],
)
def test_a_position_that_does_not_fit_is_refused_with_its_cause(server, change, cause):
    position = tomarigi.new_game("hens", 2, seed=3).position()
    wanted = {"game": "hens", "seats": ["human"] * 2, "position": position}
    reply = server.http.post("/tables", json=wanted | change)
    assert (reply.status_code, cause in reply.json()["detail"]) == (422, True), reply.text
