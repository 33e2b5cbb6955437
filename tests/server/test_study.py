import json
import time
from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest
import sqlalchemy as sa

from kit.coach.games import WINNING_MOVE, last_turn, thrown_away
from server.players import Player
from server.serving import eventually, in_thread, play_until
from tomarigi._kit.registry import module_named
from tomarigi._kit.study.puzzles import puzzles_in
from tomarigi._kit.study.version import coach_version
from tomarigi._server import limits
from tomarigi._server.storage import schema
from tomarigi._server.storage.database import connect, read_url
from tomarigi._server.study import tutor
from tomarigi._server.study.blanks import blanks, filled
from tomarigi._server.study.drills import rescheduled
from tomarigi._server.study.notebook import packed, unpacked
from tomarigi._server.tables.seating import Seating
from tomarigi._server.workers import coaches

DAY = 86_400


@pytest.fixture(scope="module", autouse=True)
def eager_tutor():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(tutor, "REST_SECONDS", 0.05)
        patch.setattr(coaches, "IDLE_NICENESS", 0)  # or a busy machine would starve it
        yield


def throw_away(player):
    """A game of one turn, in which they draw a card when the swan would have won."""
    seat = player.lay("human", "bot:easy", game="wingspan", position=last_turn())
    body = seat.play("draw cards")
    while not body["over"]:
        body = seat.play("draw deck")
    return seat


def insights(player, reviewed, **params):
    def ready():
        time.sleep(0.05)
        found = player.ok("GET", "/me/insights", **params)
        return (found["reviewed"], found["waiting"]) == (reviewed, 0) and found

    return eventually(ready)


def run(server, statement):
    with server.hall.store.engine.connect() as connection:
        result = connection.execute(statement)
        return result.all() if result.returns_rows else None


def learner(server, name="Aoi"):
    """A player with one reviewed game, that game's seat, and the path of its puzzle."""
    player = Player(server, name)
    seat = throw_away(player)
    insights(player, 1)
    [puzzle] = player.ok("GET", "/me/puzzles")["puzzles"]
    return player, seat, f"/me/puzzles/{puzzle['id']}"


def test_a_leak_is_named_once_there_are_enough_games(server):
    aoi, ben = Player(server), Player(server, "Ben")
    tables = [throw_away(aoi).table for _ in range(4)]
    assert (found := insights(aoi, 4))["leaks"] == []
    assert (found["game"], found["needed"], len(found["history"])) == ("wingspan", 1, 4)
    tables.append(throw_away(aoi).table)
    found = insights(aoi, 5, lang="ja")
    [leak] = found["leaks"]
    assert (leak["theme"], leak["points_per_game"], leak["games"]) == ("held_back_bird", 9, 5)
    assert (leak["name"], found["accuracy"]) == (
        "出せる鳥を出さなかった",
        pytest.approx(2**-2.25, abs=0.01),
    )
    for example in leak["examples"]:
        assert example["table"] in tables
        assert example["better"] == "ナキハクチョウを湿地にプレイする"
    for nothing in (ben.ok("GET", "/me/insights"), aoi.ok("GET", "/me/insights", game="hens")):
        assert (nothing["reviewed"], nothing["accuracy"], nothing["leaks"]) == (0, None, [])
    assert aoi.ask("GET", "/me/insights", game="chess").status_code == 404


def test_a_review_opens_at_once_after_a_restart_and_is_redone_by_a_new_coach(database):
    with in_thread(database) as server:
        aoi, seat, _ = learner(server)
        path = f"/replays/{seat.table}/review"
        review = server.http.get(path).json()
        assert (review["players"][0]["name"], review["decisions"][0]["theme"]) == (
            "Aoi",
            "held_back_bird",
        )
    engine = connect(read_url(database))
    with engine.connect() as connection:
        note = unpacked(connection.scalar(sa.select(schema.coach_notes.c.note)))
        connection.execute(schema.coach_notes.update().values(note=packed(note | {"coach": "old"})))
        connection.execute(schema.studies.update().values(coach="old"))
    engine.dispose()
    with in_thread(database) as server:
        assert server.http.get(path).json() == review | {"coach": "old"}
        assert insights(aoi.at(server), 1)["coach"] == review["coach"]
        assert server.http.get(path).json() == review


def test_nothing_is_reviewed_while_someone_waits_for_the_server(server, monkeypatch):
    aoi = Player(server)
    with monkeypatch.context() as patch:
        patch.setattr(server.hall.coaches, "is_busy", lambda: True)
        throw_away(aoi)
        time.sleep(0.3)
        assert run(server, sa.select(schema.studies.c.tries).filter_by(player=aoi.id)) == [(0,)]
    insights(aoi, 1)


def test_a_sealed_game_teaches_nothing_until_it_is_opened(server, monkeypatch):
    aoi = Player(server)
    monkeypatch.setattr(tutor, "SEALED_SECONDS", 0.5)
    with monkeypatch.context() as patch:
        patch.setattr(Seating, "is_laid_open", False)
        seat = throw_away(aoi)
        put_off = sa.select(schema.studies.c.due).filter_by(player=aoi.id, tries=0)
        ended = aoi.results()[0]["ended"]
        eventually(lambda: any(due and due > ended for (due,) in run(server, put_off)))
        assert aoi.ok("GET", "/me/insights")["reviewed"] == 0
        assert run(server, schema.coach_notes.select().filter_by(key=seat.table)) == []
    insights(aoi, 1)


def test_a_mistake_comes_back_as_a_puzzle_and_only_the_first_try_counts(server):
    aoi, _, path = learner(server)
    posed = aoi.ok("GET", path)
    assert WINNING_MOVE in [offer["move"] for offer in posed["table"]["moves"]]
    assert posed["table"]["view"]["players"][1]["hand"] is None
    assert aoi.ask("POST", path, {"move": "reroll"}).status_code == 422
    assert aoi.ok("GET", "/me/puzzles")["due"] == 1

    wrong = aoi.ok("POST", path, {"move": "gain food"})
    assert (wrong["solved"], wrong["tried"]["points"], wrong["played"]) == (False, 9, "Draw cards")
    assert wrong["due"] == pytest.approx(time.time() + DAY, abs=60)
    right = aoi.ok("POST", path, {"move": WINNING_MOVE.upper()})
    assert (right["solved"], right["due"]) == (True, wrong["due"])
    assert right["answer"]["plan"][0]["move"] == WINNING_MOVE
    assert aoi.ok("GET", "/me/puzzles")["due"] == 0


def test_a_solved_puzzle_returns_at_growing_intervals_and_a_missed_one_sooner():
    card, now, waits = None, 1e9, []
    for solved in (True, True, True, False):
        card, due = rescheduled(card, solved, now)
        waits.append((due - now) / DAY)
        now = due
    assert 1 < waits[0] < waits[1] < waits[2] > 10 * waits[3]


def test_only_its_owner_reaches_a_puzzle(server):
    aoi, _, path = learner(server)
    ben, giving_up = Player(server, "Ben"), {"move": None}
    for method, route in (
        ("GET", "/me/insights"),
        ("GET", "/me/puzzles"),
        ("GET", path),
        ("POST", path),
    ):
        body = giving_up if method == "POST" else None
        assert server.http.request(method, route, json=body).status_code == 401
        assert Player(server, token="guess").ask(method, route, body).status_code == 401
    assert (ben.ask("GET", path).status_code, ben.ask("POST", path, giving_up).status_code) == (
        404,
        404,
    )
    assert ben.ok("GET", "/me/puzzles", game="wingspan")["puzzles"] == []
    assert aoi.ask("GET", "/me/puzzles/%00.1").status_code == 404
    assert aoi.ok("GET", "/me/puzzles")["due"] == 1


def test_what_was_learnt_outlives_its_table_and_is_exported_merged_and_erased(server):
    old, seat, path = learner(server, "Chiyoko")
    stored = [unpacked(blob) for (blob,) in run(server, sa.select(schema.coach_notes.c.note))]
    stored += [unpacked(blob) for (blob,) in run(server, sa.select(schema.puzzles.c.puzzle))]
    assert not any(name in json.dumps(stored) for name in ("Chiyoko", "Aoi", "Ben"))
    old.ok("DELETE", f"/tables/{seat.table}")
    assert run(server, schema.coach_notes.select().filter_by(key=seat.table)) == []

    new = Player(server)
    new.ok("POST", "/me/merge", {"token": old.token})
    assert new.ok("POST", path, {"move": WINNING_MOVE})["solved"]
    export = new.ok("GET", "/me/export")
    assert export["reviews"][0]["slips"][0]["played"] == "Draw cards"
    assert export["puzzles"][0]["schedule"]["stability"] > 1
    new.ok("DELETE", "/me")
    for table in (schema.studies, schema.puzzles):
        assert run(server, table.select().where(table.c.player.in_([old.id, new.id]))) == []


def test_the_oldest_puzzles_make_room(server, monkeypatch):
    monkeypatch.setattr(limits, "PUZZLES_KEPT", 1)
    aoi, *_ = learner(server)
    later = throw_away(aoi)
    insights(aoi, 2)
    assert [it["id"] for it in aoi.ok("GET", "/me/puzzles")["puzzles"]] == [f"{later.table}.1"]


def test_the_daily_puzzle_is_the_same_for_everyone_and_tomorrows_is_kept_back(server):
    [puzzle] = puzzles_in(thrown_away(), [1], blanks(2), lambda: None)
    today = date.today()  # noqa: DTZ011
    for day in (today, tomorrow := today + timedelta(days=1)):
        key = tutor.daily_job("wingspan", day)[0]
        run(server, schema.coach_notes.insert().values(key=key, note=packed(puzzle)))
    strangers, own = (
        server.http.get("/daily/wingspan").json(),
        Player(server).ok("GET", "/daily/wingspan"),
    )
    assert (strangers["day"], strangers["table"]["view"]) == (str(today), own["table"]["view"])
    answer = {"move": WINNING_MOVE}
    assert server.http.post(f"/daily/wingspan/{today}", json=answer).json()["solved"]
    for path, status in (
        (f"wingspan/{tomorrow}", 404),
        (f"chess/{today}", 404),
        ("hens/soon", 422),
    ):
        assert server.http.post(f"/daily/{path}", json=answer).status_code == status


def test_points_by_category_stand_beside_those_of_the_level_above(server, monkeypatch):
    aoi, pad = Player(server), {"largest_group": 7, "coops": -2}
    with monkeypatch.context() as patch:
        patch.setattr(server.hall.coaches, "is_busy", lambda: True)  # a whole review is slow
        play_until([aoi.lay("human", "bot:random")], Random(1))
        findings = packed({"accuracy": 0.5, "parts": pad, "slips": []})
        done = {"due": None, "coach": coach_version(module_named("hens")), "findings": findings}
        run(server, schema.studies.update().filter_by(player=aoi.id).values(accuracy=0.5, **done))
        run(server, schema.ratings.update().filter_by(player=aoi.id).values(rating=600))
        found = insights(aoi, 1)["categories"]
        assert (found["own"], found["level"], found["players"]) == (pad, "easy", 2)
    theirs = eventually(lambda: insights(aoi, 1)["categories"]["theirs"])
    assert theirs["largest_group"] > theirs["rooster"] > 0 > theirs["coops"]


def test_what_the_first_release_of_studies_stored_still_opens(server):
    aoi, seat, path = learner(server)
    kept = json.loads((Path(__file__).parent / "fixtures/study_1.json").read_bytes())
    notes = schema.coach_notes.update().filter_by(key=seat.table)
    run(server, notes.values(note=packed(kept["review"])))
    studies, puzzles = (
        it.update().filter_by(player=aoi.id) for it in (schema.studies, schema.puzzles)
    )
    run(server, studies.values(findings=packed(kept["review"]["findings"][0])))
    run(server, puzzles.values(puzzle=packed(kept["puzzle"]), card=kept["card"]))
    assert (
        server.http.get(f"/replays/{seat.table}/review").json()["coach"] == kept["review"]["coach"]
    )
    assert aoi.ok("GET", path)["table"]["moves"]
    assert aoi.ok("POST", path, {"move": WINNING_MOVE})["due"] > time.time() + 5 * DAY
    assert aoi.ok("GET", "/me/export")["reviews"][0]["slips"][0]["points"] == 9


def test_a_name_stays_text_when_it_fills_a_blank():
    first, second = blanks(2)
    names = [f'"\\{second}', "Ben"]
    assert filled({"label": f"{first}, {second}"}, names) == {"label": f"{names[0]}, Ben"}
