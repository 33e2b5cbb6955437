"""Servers that share a database share its tables."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from random import Random
from threading import Barrier

import pytest

from server.serving import eventually, in_process, in_thread, play_until
from tomarigi._server.tables import hall


@pytest.fixture(scope="module")
def servers(new_database):
    database = new_database()
    with in_thread(database) as first, in_thread(database) as second:
        yield first, second


def race(people, path, bodies):
    together = Barrier(len(people))

    def ask(person, body):
        together.wait()
        return person.ask("POST", path, body)

    with ThreadPoolExecutor(len(people)) as threads:
        return list(threads.map(ask, people, bodies))


def test_of_two_moves_racing_for_one_decision_exactly_one_is_made(servers):
    for _ in range(10):
        aoi, _ = servers[0].start("human", "human")
        twins = [aoi.at(server) for server in servers]
        before, _ = (twin.look() for twin in twins)
        moves = [{"decision": before["decision"], "move": o["move"]} for o in before["moves"][:2]]

        replies = race(twins, "/moves", moves)

        won, lost = sorted(replies, key=lambda reply: reply.status_code)
        assert (won.status_code, lost.status_code) == (200, 409)
        assert won.json()["version"] == before["version"] + 1
        assert twins[0].look() == twins[1].look() == won.json()


def test_one_move_sent_to_both_servers_is_made_once(servers):
    aoi, _ = servers[0].start("human", "human")
    twins = [aoi.at(server) for server in servers]
    request, version = twins[1].choice(), aoi.look()["version"]

    replies = race(twins, "/moves", [request, request])

    assert [reply.json()["version"] for reply in replies] == [version + 1] * 2


def test_people_racing_for_the_last_seat_get_it_once(servers):
    host = servers[0].lay("human", "bot:random")
    replies = race([host.at(s) for s in servers], "/seats", [{"name": "Aoi"}, {"name": "Ben"}])
    assert sorted(reply.status_code for reply in replies) == [201, 409]


def test_a_move_on_one_server_is_pushed_by_the_other(servers):
    aoi, ben = servers[0].start("human", "human")
    with ben.at(servers[1]).watching() as pushed:
        pushed()
        aoi.play()
        assert pushed() == ben.look()


def test_people_and_a_bot_take_turns_across_two_servers(servers):
    aoi, ben = servers[0].start("human", "bot:random", "human")
    end = play_until(
        [aoi, ben.at(servers[1])], Random(7), lambda b: b["view"]["turn"] > 8 and b["moves"]
    )
    assert aoi.at(servers[1]).look()["version"] == ben.look()["version"] == end["version"]


@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_postgresql_notifies_without_polling_and_after_a_break(new_database, postgres, monkeypatch):
    database = new_database()
    monkeypatch.setattr(hall, "ROUNDS_SECONDS", 3600)
    name = database.rpartition("/")[2]
    listeners = f"FROM pg_stat_activity WHERE datname = '{name}' AND query = 'LISTEN tomarigi'"

    def listening():
        return postgres.exec_driver_sql(f"SELECT count(*) {listeners}").scalar() == 2

    with ExitStack() as running:
        first, second = (running.enter_context(in_thread(database)) for _ in range(2))
        aoi, ben = first.start("human", "human")
        pushed = running.enter_context(ben.at(second).watching())
        pushed()
        for _ in range(2):
            eventually(listening)
            assert aoi.play()["version"] == pushed()["version"]
            postgres.exec_driver_sql(f"SELECT pg_terminate_backend(pid, 5000) {listeners}")


def test_two_servers_can_start_on_an_empty_database_at_once(database):
    with ExitStack() as running, ThreadPoolExecutor() as threads:
        started = threads.map(running.enter_context, [in_process(database) for _ in range(2)])
        assert [server.http.get("/health").status_code for server in started] == [200, 200]
