"""Restarts, kills and failures lose nothing that was acknowledged."""

import asyncio
import json
import sys
import threading
from contextlib import closing, contextmanager, suppress
from random import Random

import httpx
import pytest
import sqlalchemy as sa

import tomarigi
from server.serving import eventually, in_process, in_thread, play_until, stored_row
from tomarigi._server import limits
from tomarigi._server.people import tokens
from tomarigi._server.storage.database import file_of, read_url
from tomarigi._server.storage.schema import tables
from tomarigi._server.storage.store import Store
from tomarigi._server.tables import hall
from tomarigi._server.tables.seating import Seat
from tomarigi._server.tables.table import Table
from tomarigi._server.workers import thinkers


def test_a_table_resumes_after_a_restart_just_as_it_was(database):
    with in_thread(database) as server:
        people = server.start("human", "human", game="wingspan")
        people[0].ok("PUT", "/habits", {"mallard": "always"})
        play_until(people, Random(3), lambda body: body["view"]["turn"] > 4 and body["can_undo"])
        before = [person.look() for person in people]

    with in_thread(database) as server:
        assert [person.at(server).look() for person in people] == before


def test_kills_at_random_moments_lose_no_move_and_keep_the_deck_order(database):
    random, acknowledged, aoi, unanswered = Random(6), [], None, None
    for moves_before_kill in (2, 8, 20):  # the first falls in the draft
        with in_process(database) as server:
            if aoi is None:
                options = {"goal_side": "blue"}
                [aoi] = server.start("human", "bot:random", game="wingspan", options=options)
            aoi, kill_after = aoi.at(server), len(acknowledged) + moves_before_kill
            with suppress(httpx.TransportError):
                while True:
                    if unanswered is None:
                        body = aoi.when(lambda body: body["moves"])
                        move = random.choice(body["moves"])["move"]
                        unanswered = {"decision": body["decision"], "move": move}
                    aoi.ok("POST", "/moves", unanswered)
                    acknowledged.append(unanswered["move"])
                    unanswered = None
                    if len(acknowledged) == kill_after:
                        threading.Timer(random.random() / 50, server.process.kill).start()

    row = stored_row(database, aoi.table)
    record, seed = json.loads(row.record), json.loads(row.seating)["seed"]
    stored = (step["move"] for step in record["moves"] if step["seat"] == 0)
    assert all(move in stored for move in acknowledged)
    unbroken = tomarigi.new_game("wingspan", seed=seed, goal_side="blue")
    for step in record["moves"]:
        unbroken.apply(step["move"], step["seat"])
    assert unbroken.record() == record


@contextmanager
def disk_full(server):
    """The database itself refuses to write, as it does when it has no room."""
    engine = server.hall.store.engine
    if engine.name == "sqlite":
        # SQLite then gives its real "disk is full" for any change that needs another page.
        breaking = [
            (
                "CREATE TRIGGER grow AFTER UPDATE ON tables BEGIN "
                "INSERT INTO ballast VALUES (zeroblob(1000000)); END"
            ),
            "CREATE TABLE ballast (weight)",
            "PRAGMA max_page_count = 1",
        ]
        mending = "DROP TRIGGER grow"
    else:
        breaking = [
            (
                "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS "
                "'BEGIN RAISE disk_full USING MESSAGE = ''No space left on device''; END'"
            ),
            "CREATE TRIGGER grow AFTER UPDATE ON tables EXECUTE FUNCTION fill()",
        ]
        mending = "DROP TRIGGER grow ON tables"

    def run(*statements):
        with engine.connect() as connection:
            for statement in statements:
                connection.exec_driver_sql(statement)

    # On the store's own thread, so that SQLite's one connection is the one that is limited.
    server.hall.store._threads.submit(run, *breaking).result()
    yield
    run(mending)


def test_a_full_disk_refuses_the_move_whole_and_tells_nobody_of_it(database):
    with in_thread(database) as server:
        aoi, ben = server.start("human", "human")
        request, before = aoi.choice(), aoi.look()
        with ben.watching() as pushed:
            pushed()
            with disk_full(server):
                reply = aoi.ask("POST", "/moves", request)
                assert reply.status_code == 503
                assert "disk is full" in reply.json()["detail"]
                assert aoi.look() == before
                assert server.http.get("/health").status_code == 503

            assert server.http.get("/health").status_code == 200
            other = {**request, "move": before["moves"][-1]["move"]}
            assert aoi.ok("POST", "/moves", other)["version"] == before["version"] + 1
            assert pushed() == ben.look()


@contextmanager
def lost(database, request):
    url = read_url(database)
    if file := file_of(url):
        file.rename(moved := file.with_name("moved"))
        yield
        moved.rename(file)
        return
    run = request.getfixturevalue("postgres").exec_driver_sql
    run(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS false")
    users = f"pg_stat_activity WHERE datname = '{url.database}'"
    run(f"SELECT pg_terminate_backend(pid, 5000) FROM {users}")
    try:
        yield
    finally:
        run(f"ALTER DATABASE {url.database} ALLOW_CONNECTIONS true")


@pytest.mark.skipif(sys.platform == "win32", reason="an open file cannot be moved")
def test_a_lost_database_is_a_clear_error_and_play_resumes_when_it_returns(database, request):
    with in_thread(database) as server:
        aoi, _ = server.start("human", "human")
        move, before = aoi.choice(), aoi.look()

        with lost(database, request):
            reply = aoi.ask("POST", "/moves", move)
            assert (reply.status_code, reply.headers["retry-after"]) == (503, "2")
            assert "cannot use its database" in reply.json()["detail"]
            assert server.http.get("/health").status_code == 503

        assert aoi.look() == before
        assert aoi.ok("POST", "/moves", move)["version"] == before["version"] + 1


@pytest.mark.parametrize(
    "worker",
    ["raise SystemExit(1)", "import time; time.sleep(60)", "input(); print('[\"fly\"]')"],
    ids=["crashed", "slow", "wrong"],
)
def test_a_failing_bot_is_stood_in_for_by_name(database, monkeypatch, worker):
    monkeypatch.setattr(thinkers, "WORKER", (sys.executable, "-c", worker))
    monkeypatch.setattr(thinkers, "SECONDS_PER_TURN", 0.3)
    with in_thread(database) as server:
        [aoi] = server.start("bot:medium", "human")
        body = aoi.when(lambda body: body["moves"])
    assert (body["view"]["turn"], body["seats"][0]["stand_in"]) == (1, "easy")


def test_a_bots_turn_cut_short_by_a_restart_is_played_afterwards(database, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(thinkers, "WORKER", (sys.executable, "-c", "import time; time.sleep(60)"))
        with in_thread(database) as server:
            [aoi] = server.start("bot:random", "human")
            assert aoi.look()["waiting"] == [0]

    with in_thread(database) as server:
        assert aoi.at(server).when(lambda body: body["moves"])["view"]["turn"] == 1


@pytest.mark.parametrize(
    ("module", "limit"), [(hall, "IDLE_SECONDS"), (limits, "TABLES_IN_MEMORY")]
)
def test_an_idle_table_leaves_memory_and_comes_back(server, pair, monkeypatch, module, limit):
    watched, before = server.lay("human", "human"), pair[0].play()
    with watched.watching() as pushed:
        pushed()
        monkeypatch.setattr(module, limit, 0)
        eventually(lambda: list(server.hall.rooms) == [watched.table])
    assert pair[0].look() == before


def test_a_damaged_table_is_kept_and_harms_no_other(server, pair):
    damaged = server.lay("human", "human")
    with closing(server.hall.store.engine.connect()) as connection:
        change = sa.update(tables).where(tables.c.id == damaged.table)
        connection.execute(change.values(seating="{", version=9))

    reply = damaged.ask("GET")

    assert reply.status_code == 500
    assert "is stored, but" in reply.json()["detail"]
    held = {"tables": [{"id": damaged.table}, {"id": pair[0].table}]}
    listed = server.http.post("/summaries", json=held).json()
    assert [table and table["id"] for table in listed] == [None, pair[0].table]


def test_changes_that_share_a_transaction_each_get_their_own_answer(database):
    async def save_together(store):
        laid = [
            Table.lay(tokens.new_id(), "hens", [Seat(), Seat()], {}, clock=None, host_hash="")
            for _ in range(4)
        ]
        for table in laid:
            await store.add(table)
        drafts = [table.draft() for table in laid]
        drafts[1] = drafts[1].draft()  # it skips a version, so it must lose

        saved = await asyncio.gather(*map(store.save, drafts))

        assert saved == [True, False, True, True]
        assert [(await store.load(table.id)).version for table in laid] == [2, 1, 2, 2]

        drafts = [draft.draft() for draft in sorted(drafts[2:], key=lambda table: table.id)]
        with store.engine.connect() as connection:
            connection.exec_driver_sql(
                "CREATE UNIQUE INDEX trap ON tables (version) WHERE version = 3"
            )
        failures = await asyncio.gather(*map(store.save, drafts), return_exceptions=True)
        assert all(isinstance(failure, Exception) for failure in failures)
        assert [(await store.load(table.id)).version for table in drafts] == [2, 2]

    with closing(Store(read_url(database))) as store:
        asyncio.run(save_together(store))
