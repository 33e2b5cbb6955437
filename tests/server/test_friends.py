"""Joining, clocks, minded seats, lists of games and rematches."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest
import segno

from server.serving import Person, eventually, play_until

KEY = "a key that is long enough"


def test_a_double_tapped_join_takes_one_seat(server):
    host = server.lay("human", "human", "human")
    with ThreadPoolExecutor() as threads:
        taps = list(threads.map(lambda _: host.sit("Aoi", key=KEY), range(4)))

    assert len({tap.token for tap in taps}) == 1
    assert host.ask("POST", "/seats", {"name": " Aoi "}).status_code == 409
    assert [seat["taken"] for seat in host.look()["seats"]] == [True, False, False]

    host.sit("Ben"), host.sit("Chie")
    assert host.sit("Aoi", key=KEY).look()["seat"] == 0
    assert server.lay("human", "human").sit("Aoi", key=KEY).token != taps[0].token


def test_the_host_sees_each_friend_sit_down(server):
    host = server.lay("human", "human")
    with host.watching() as pushed:
        pushed()
        host.sit("あおい")
        assert pushed()["seats"][0]["name"] == "あおい"


def test_everyone_drafts_at_once(server):
    people = server.start("human", "human", "human", game="wingspan")
    requests = [person.choice("keep") for person in people]

    with ThreadPoolExecutor() as threads:
        replies = threads.map(lambda who, what: who.ask("POST", "/moves", what), people, requests)

    assert [reply.status_code for reply in replies] == [200] * 3


def test_summaries_say_whose_turn_it_is_without_loading_a_table(server, pair):
    mover, rival = pair
    eventually(lambda: not server.hall.rooms[mover.table].visitors)
    del server.hall.rooms[mover.table]
    held = [
        {"id": mover.table, "token": mover.token},
        {"id": rival.table, "token": rival.token},
        {"id": mover.table},
        {"id": mover.table, "token": "wrong"},
        {"id": "gone\0"},
    ]

    *listed, wrong, gone = server.http.post("/summaries", json={"tables": held}).json()

    assert [table["seat"] in table["waiting"] for table in listed] == [True, False, False]
    assert (wrong, gone) == (None, None)
    assert mover.table not in server.hall.rooms


def away(person, seat, value=True):
    return person.ask("PUT", f"/seats/{seat}/away", {"away": value})


def test_a_bot_minds_the_seat_of_someone_who_left_and_hands_it_back(pair):
    aoi, ben = pair
    assert away(aoi, 0).status_code == 200

    body = ben.when(lambda body: body["moves"])
    assert [seat["away"] for seat in body["seats"]] == ["left", None]

    assert away(aoi, 0, False).json()["seats"][0]["away"] is None
    assert ben.finish_turn()["waiting"] == [0]
    assert aoi.server.hall.rooms[aoi.table].table.seating.bot_to_move is None


def test_only_the_host_may_leave_another_seat_to_a_bot(server):
    host = server.lay("human", "human", "bot:easy")
    _, ben = host.sit("Aoi"), host.sit("Ben")

    assert away(ben, 0).status_code == 403
    assert away(host.spectator, 0).status_code == 401
    assert [away(host, seat).status_code for seat in (0, 2, 3, -1)] == [200, 404, 404, 404]


def test_the_game_waits_once_everyone_has_left(server, pair):
    aoi, ben = pair
    away(ben, 1), away(aoi, 0)
    assert server.hall.rooms[aoi.table].table.seating.bot_to_move is None

    assert aoi.play()["seats"][0]["away"] is None


def test_a_turn_has_one_deadline_and_then_a_bot_plays_it(server):
    aoi, ben = server.start("human", "human", clock=2)
    deadline = aoi.look()["seats"][0]["deadline"]
    assert deadline == pytest.approx(server.http.get("/server").json()["time"] + 2, abs=2)
    assert [seat["deadline"] for seat in aoi.play()["seats"]] == [deadline, None]

    body = ben.when(lambda body: body["view"]["turn"] > 0)

    assert time.time() >= deadline
    assert body["seats"][0]["away"] == "clock"


def test_a_clock_runs_out_even_when_the_table_is_not_in_memory(server):
    [aoi] = server.start("human", "bot:random", clock=1)
    del server.hall.rooms[aoi.table]

    room = eventually(lambda: server.hall.rooms.get(aoi.table))

    eventually(lambda: room.version and room.table.game.turn == 2)
    assert (
        room.table.seating.bot_to_move is None
    )  # only the overdue turn is played for a lone person


@pytest.mark.parametrize("last", [0, 1])
def test_the_first_turn_after_the_draft_gets_a_clock_of_its_own(server, fixed_deal, last):
    people = server.start("human", "human", game="wingspan", clock=600)
    body = people[0].look()
    play_until([people[1 - last]], Random(1), lambda body: not body["moves"])

    after = play_until([people[last]], Random(1), lambda body: body["view"]["phase"] == "play")

    [first] = after["waiting"]
    assert after["seats"][first]["deadline"] > body["seats"][first]["deadline"]


@pytest.mark.parametrize("game", ["hens", "wingspan"])
def test_a_rematch_takes_everyone_to_one_new_table(server, game):
    people = server.start("human", "human", game=game, clock=600)
    assert people[0].ask("POST", "/rematch").status_code == 409
    old = play_until(people, Random(5))
    assert people[0].spectator.ask("POST", "/rematch").status_code == 401

    with ThreadPoolExecutor() as threads:
        [table] = set(threads.map(lambda person: person.ok("POST", "/rematch")["id"], people))

    assert people[0].spectator.look()["rematch"] == table != old["id"]
    new = Person(server, table, people[1].token).look()
    assert (new["seat"], new["started"], new["over"]) == (1, True, False)
    assert (new["options"], new["clock"]) == (old["options"], 600)
    assert [seat["name"] for seat in new["seats"]] == ["Aoi", "Ben"]


def test_a_qr_path_covers_exactly_the_dark_modules(server):
    link = "https://birds.example/#/table/abc"
    code = server.http.post("/qr", json={"text": link}).json()

    drawn = [[0] * code["size"] for _ in range(code["size"])]
    for run in re.findall(r"M(\d+) (\d+)h(\d+)", code["path"]):
        x, y, width = map(int, run)
        drawn[y][x : x + width] = [1] * width

    assert drawn == [list(row) for row in segno.make_qr(link, error="m").matrix_iter(border=4)]
