import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from kit.coach.games import last_turn, thrown_away
from server.serving import eventually, in_thread
from tomarigi._server.workers import coaches
from tomarigi._server.workers.queue import FairQueue, Need

# It answers a job once the file that it is given exists.
GATED = """
import os, sys, time
for line in sys.stdin:
    while not os.path.exists(sys.argv[1]): time.sleep(0.01)
    print('{"answer": {"seat": 0, "coach": "", "told": {"en": {"done": true}}}}', flush=True)
"""
CLUB = {"X-Forwarded-For": "203.0.113.9"}


@pytest.fixture
def gated(tmp_path, monkeypatch):
    monkeypatch.setattr(coaches, "WORKER", (sys.executable, "-c", GATED, str(tmp_path / "go")))
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        server.go = (tmp_path / "go").touch
        yield server


async def order_of(queue, jobs):
    served = []

    async def job(owner, need):
        async with queue.turn(owner, need=lambda: need):
            served.append(owner)
            await asyncio.sleep(0)

    await asyncio.gather(*(job(*it) for it in jobs))
    return "".join(served)


def test_owners_take_turns():
    jobs = [(owner, Need.WAITING) for owner in "aaaabbc"]
    assert asyncio.run(order_of(FairQueue(1), jobs)) == "abcabaa"


def test_unwatched_bots_leave_a_place_free_and_go_last():
    jobs = [*((it, Need.NOBODY) for it in "xyz"), ("s", Need.WATCHING), ("p", Need.WAITING)]
    assert asyncio.run(order_of(FairQueue(2), jobs)) == "xpsyz"


def test_a_table_needs_its_bot_as_much_as_it_is_looked_at(gated):
    (person,) = gated.start("human", "bot:random")
    room = gated.hall.rooms[person.table]
    assert room.need() is Need.NOBODY
    person.spectator.look()
    assert room.need() is Need.WATCHING
    person.look()
    assert room.need() is Need.WAITING


def test_thirty_people_on_one_wifi_are_all_served_and_told_their_place(gated):
    def hint(_):
        return gated.http.post("/hint", json=last_turn(), headers=CLUB).status_code

    record = json.dumps(thrown_away())
    ids = [gated.http.post("/files/replay", content=record).json()["id"] for _ in range(15)]

    def reviews():
        return [gated.http.get(f"/replays/{it}/review", headers=CLUB).json() for it in ids]

    reviews()
    assert [it.get("ahead") for it in reviews()] == [None, *range(1, 15)]
    queue, accept = gated.hall.coaches.hints.queue, {"Accept": "text/event-stream", **CLUB}
    with ThreadPoolExecutor(30) as people:
        statuses = people.map(hint, range(30))
        eventually(lambda: len(queue) == 30)
        with gated.http.stream("POST", "/hint", json=last_turn(), headers=accept) as leaver:
            assert json.loads(next(leaver.iter_lines())[5:]) == {"ahead": 30, "seconds": None}
        eventually(lambda: len(queue) == 30)
        with gated.http.stream("POST", "/hint", json=last_turn(), headers=accept) as last:
            gated.go()
            events = [json.loads(line[5:]) for line in last.iter_lines() if line]
        assert (events[-1]["status"], events[-1]["body"]["seat"]) == (200, 0)
        assert set(statuses) == {200}
    eventually(lambda: reviews() == [{"done": True, "coach": ""}] * 15)


def test_idle_work_begins_only_when_nobody_waits(tmp_path, monkeypatch):
    monkeypatch.setattr(coaches, "WORKER", (sys.executable, "-c", GATED, str(tmp_path)))
    monkeypatch.setattr(coaches, "_QUIET_SECONDS", 0.01)

    async def run():
        desks, begun = coaches.Coaches(lambda: False), []
        async with desks.hints.queue.turn("someone"):
            idle = asyncio.create_task(desks.idle.ask({}, "", report=begun.append))
            await asyncio.sleep(0.05)
            assert not begun
        assert (await idle)["seat"] == 0
        await desks.close()

    asyncio.run(run())
