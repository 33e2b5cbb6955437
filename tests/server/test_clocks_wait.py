"""A turn clock stands still while nobody could move."""

import time

import pytest

from server.serving import eventually, in_process, in_thread
from server.test_backup import tomarigi
from tomarigi._server.storage import store
from tomarigi._server.tables import clocks, table

HOUR, CLOCK = 3600, 600


class Later:
    """The time for servers in this process, which a test can put forward."""

    ahead = 0
    monotonic = staticmethod(time.monotonic)

    def time(self):
        return time.time() + self.ahead


@pytest.fixture
def later(monkeypatch):
    later = Later()
    for module in (clocks, store, table):
        monkeypatch.setattr(module, "time", later)
    return later


def deadline(person):
    seat = person.look()["seats"][0]
    assert seat["away"] is None
    return seat["deadline"]


def about(seconds):
    return pytest.approx(seconds, abs=60, rel=0)


@pytest.mark.parametrize("running", [in_thread, in_process], ids=["stopped", "killed"])
def test_the_time_that_a_server_was_down_is_given_back_once(database, later, running):
    with running(database) as server:
        aoi, _ = server.start("human", "human", clock=CLOCK)
        move, before = aoi.choice(), deadline(aoi)

    later.ahead = HOUR

    with in_thread(database) as first, in_thread(database) as second:
        assert deadline(aoi.at(first)) == deadline(aoi.at(second)) == about(before + HOUR)
        aoi.at(second).ok("POST", "/moves", move)


def test_time_that_was_used_stays_used(database, later, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(clocks, "_LATE_SECONDS", HOUR)  # so that the leap counts as time at the table
        with in_thread(database) as server:
            aoi, _ = server.start("human", "human", clock=CLOCK)
            later.ahead = 400
    later.ahead += HOUR
    with in_thread(database) as server:
        assert deadline(aoi.at(server)) == about(later.time() + CLOCK - 400)


def test_a_server_that_returns_gives_nothing_back_if_another_kept_running(
    database, later, monkeypatch
):
    monkeypatch.setattr(clocks, "_LATE_SECONDS", HOUR)
    with in_thread(database) as staying:
        with in_thread(database):
            aoi, _ = staying.start("human", "human", clock=CLOCK)
            before = deadline(aoi)
        later.ahead = 400
        with staying.hall.store.engine.connect() as connection:
            last = clocks.pulse.select().with_only_columns(clocks.pulse.c.last)
            eventually(lambda: connection.scalar(last) > later.time() - 60)
        with in_thread(database) as returning:
            assert deadline(aoi.at(returning)) == about(before)


def test_servers_that_wake_from_sleep_time_nobody_out(database, later):
    with in_thread(database) as first, in_thread(database) as second:
        aoi, _ = first.start("human", "human", clock=CLOCK)
        before = deadline(aoi)
        with aoi.at(second).watching() as pushed:
            pushed()
            later.ahead = HOUR
            assert pushed()["seats"][0]["deadline"] == about(before + HOUR)
        assert deadline(aoi) == about(before + HOUR)


def test_a_restored_backup_has_the_time_that_was_left(database, later, tmp_path):
    with in_thread(database) as server:
        aoi, _ = server.start("human", "human", clock=CLOCK)
        assert tomarigi("backup", tmp_path / "copy", "--database", database).exit_code == 0
    later.ahead = HOUR
    with in_thread(f"sqlite:///{tmp_path}/copy") as server:
        assert deadline(aoi.at(server)) == about(later.time() + CLOCK)
