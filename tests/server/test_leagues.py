import csv
import io
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import pytest

from server.players import Player
from server.serving import Person, eventually, in_thread, play_until
from tomarigi._server import limits
from tomarigi._server.club.league import points_of
from tomarigi._server.club.pairing import draw_tables
from tomarigi._server.people.results import Result


def found(server, *names, **season):
    people = [Player(server, name) for name in names]
    league = people[0].ok("POST", "/leagues", {"name": "Winter", "game": "hens", **season})
    path = f"/leagues/{league['id']}"
    for person in people[1:]:
        person.ok("POST", f"{path}/members")
    return path, people


def seated(path, people):
    """The people of each table in the latest round."""
    tables = {}
    for person in people:
        [own] = [it["table"] for it in person.ok("GET", path)["tables"][-1] if it["yours"]]
        tables.setdefault(own, []).append(person.visit(own))
    return list(tables.values())


def test_a_round_on_two_servers_has_one_deal_which_is_secret_until_its_end(database):
    with in_thread(database) as here, in_thread(database) as there:
        path, people = found(here, "Aoi", "=1+1", "千絵", "Aoi", rounds=2, same_deal=True)
        aoi, stranger = people[0], Player(here, "Eve")
        with ThreadPoolExecutor() as threads:
            twice = [aoi, aoi.at(there)]
            list(threads.map(lambda it: it.ok("POST", f"{path}/rounds", {"round": 1}), twice))
        assert [len(person.me()["tables"]) for person in people] == [1] * 4
        first, second = seated(path, people)
        second = [person.at(there) for person in second]
        one, other = (
            sorted((it.look() for it in table), key=lambda b: b["seat"])
            for table in (first, second)
        )
        assert [body["view"] for body in one] == [body["view"] for body in other]
        assert aoi.ask("POST", f"{path}/rounds", {"round": 2}).status_code == 409

        def peeks():
            table, found = first[0].table, set()
            for token in (None, stranger.token, second[0].token):
                outsider = Player(here, token=token or "x")
                found |= {
                    Person(here, table, token).ask("GET", it).status_code for it in ("", "/log")
                }
                found |= {
                    outsider.ask("GET", it).status_code
                    for it in (f"/tables/{table}/record", f"/replays/{table}/record")
                }
            found.add(here.http.get(f"/replays/{table}/0?seat=0").status_code)
            return found

        def exported():
            return Player(here, token=first[0].token).ok("GET", "/me/export")["tables"][0]["record"]

        play_until(first, Random(1))
        assert (peeks(), exported()) == ({403}, None)
        assert first[0].ask("GET", "/record").status_code == 403
        assert here.http.get(f"/replays/{first[0].table}/review").status_code == 403
        assert sum(it["table"] is not None for it in aoi.ok("GET", path)["tables"][0]) == 1

        play_until(second, Random(2))
        eventually(exported)
        assert peeks() == {200}
        league = aoi.ok("GET", path)
        assert all(it["table"] for it in league["tables"][0])
        assert not any(it["table"] for it in stranger.ok("GET", path)["tables"][0])
        assert [row["points"] for row in league["standings"]] == [3, 3, 0, 0]
        scores = {row["score"] for row in league["standings"]}
        assert scores == {it.results()[0]["totals"][it.results()[0]["seat"]] for it in people}

        sheet = there.http.get(f"{path}/standings.csv").content.decode("utf-8-sig")
        rows = list(csv.DictReader(io.StringIO(sheet)))
        assert {row["name"] for row in rows} == {"Aoi", "'=1+1", "千絵", "Aoi 2"}
        assert [row["round 1"] for row in rows] == ["3", "3", "0", "0"]

        aoi.ok("POST", f"{path}/rounds", {"round": 2})
        pairs = [{it.token for it in table} for table in (first, second, *seated(path, people))]
        assert not any(a == b for a, b in combinations(pairs, 2))


def test_nobody_but_the_organiser_runs_a_league(server):
    path, (aoi, ben, chie) = found(server, "Aoi", "Ben", "Chie")
    stranger, seat = Player(server, "Eve"), server.start("human")[0].token
    before = aoi.ok("POST", f"{path}/rounds", {"round": 1})
    changes = [
        ("PATCH", path, {"open": False}),
        ("DELETE", path, None),
        ("PUT", f"{path}/members/{chie.id}", {"playing": False}),
        ("DELETE", f"{path}/members/{chie.id}", None),
        ("POST", f"{path}/rounds", {"round": 2}),
        ("POST", f"{path}/absent", {"member": chie.id}),
    ]
    own = [("GET", "/leagues", None), ("POST", "/leagues", {"name": "x", "game": "hens"})]
    for method, where, body in [*changes, *own, ("POST", f"{path}/members", None)]:
        assert server.http.request(method, where, json=body).status_code == 401
        assert Player(server, token=seat).ask(method, where, body).status_code == 401
    for change in changes:
        assert [it.ask(*change).status_code for it in (ben, stranger)] == [403, 403]
    assert aoi.ok("GET", path) == before
    for outside in (stranger.ask("GET", path).text, server.http.get(path).text):
        hidden = [aoi.id, ben.id, *(it["table"] for it in before["tables"][0])]
        assert not any(secret in outside for secret in hidden)
    assert stranger.ok("GET", "/leagues") == []
    for table in seated(path, [aoi, ben, chie]):
        for power in (("DELETE", ""), ("POST", "/seats/0/token")):
            assert aoi.visit(table[0].table).ask(*power).status_code == 403


def test_members_come_rest_and_go(server, monkeypatch):
    path, (aoi, ben, chie) = found(server, "Aoi", "Ben", "Chie")
    dan = Player(server, "Dan")
    with monkeypatch.context() as patch:
        patch.setattr(limits, "LEAGUE_MEMBERS", 3)
        assert dan.ask("POST", f"{path}/members").status_code == 409
    aoi.ok("PATCH", path, {"open": False})
    assert [it.ask("POST", f"{path}/members").status_code for it in (dan, ben)] == [409, 200]
    chie.ok("PUT", f"{path}/members/{chie.id}", {"playing": False})
    [[table]] = aoi.ok("POST", f"{path}/rounds", {"round": 1})["tables"]
    assert {seat["name"] for seat in table["seats"]} == {"Aoi", "Ben"}

    forged = {"id": table["table"], "game": "hens", "ended": 1.0, "seat": 0, "winners": [0]}
    ben.ok(
        "POST",
        "/me/results",
        {"results": [forged | {"totals": [99, 0], "seats": [{"name": ""}] * 2}]},
    )
    assert [row["played"] for row in ben.ok("GET", path)["standings"]] == [0, 0, 0]

    aoi.ok("POST", f"{path}/absent", {"member": ben.id})
    play_until([aoi.visit(table["table"])], Random(1))
    rows = aoi.ok("GET", path)["standings"]
    assert [(row["name"], row["points"]) for row in rows[:2]] == [("Aoi", 3), ("Ben", 0)]
    assert [it["name"] for it in aoi.ok("GET", "/me/export")["leagues"]] == ["Winter"]

    aoi.ok("DELETE", "/me")
    assert "Aoi" not in ben.ask("GET", path).text
    ben.ok("DELETE", path)
    assert (ben.ask("GET", path).status_code, len(ben.results())) == (404, 1)


@pytest.mark.parametrize(
    "wrong", [{"name": " "}, {"game": "chess"}, {"seats": 5}, {"rounds": 51}, {"options": {"x": 1}}]
)
def test_a_season_that_cannot_be_played_is_refused(server, wrong):
    asked = {"name": "Winter", "game": "hens"} | wrong
    assert Player(server).ask("POST", "/leagues", asked).status_code == 422


@pytest.mark.parametrize(
    ("people", "size", "rounds"), [(6, 2, 3), (5, 2, 3), (30, 4, 4), (7, 4, 1)]
)
def test_tables_are_even_and_nobody_meets_twice_while_they_need_not(people, size, rounds):
    members, earlier, random = [f"m{n}" for n in range(people)], [], Random(1)
    for _ in range(rounds):
        drawn = draw_tables(members, size, earlier, random)
        assert sorted(member for table in drawn for member in table) == sorted(members)
        assert size >= max(map(len, drawn)) <= min(map(len, drawn)) + 1
        earlier += drawn
    met = Counter(frozenset(pair) for it in earlier for pair in [*combinations(it, 2)] or [it])
    assert set(met.values()) == {1}


@pytest.mark.parametrize(
    ("totals", "winners", "absent", "points"),
    [
        ([9, 7, 5, 3], [0], [], [3, 2, 1, 0]),
        ([9, 9, 5], [1], [], [1.5, 3, 0]),
        ([9, 9], [0, 1], [], [1.5, 1.5]),
        ([9, 7, 5], [0], [0], [0, 3, 1.5]),
    ],
)
def test_points_go_by_place(totals, winners, absent, points):
    game = {"id": "", "game": "", "ended": 0, "seats": [{}] * len(totals), "absent": absent}
    results = [Result(**game, seat=n, totals=totals, winners=winners) for n in range(len(totals))]
    assert list(map(points_of, results)) == points
