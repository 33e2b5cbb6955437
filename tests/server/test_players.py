"""One person on any device: their token, tables, devices and settings, export and erasure."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import httpx
import pytest
from websockets.exceptions import ConnectionClosed

from server.players import Player, names
from server.serving import Person, in_thread, play_until
from tomarigi._server import limits
from tomarigi._server.storage.backup import back_up

OWN_ROUTES = [
    ("GET", "/me", None),
    ("PUT", "/me/name", {"name": "Eve"}),
    ("PATCH", "/me/settings", {}),
    ("POST", "/me/seats", {"tables": []}),
    ("GET", "/me/results", None),
    ("POST", "/me/results", {"results": []}),
    ("GET", "/me/export", None),
    ("POST", "/me/merge", {"token": "x"}),
    ("DELETE", "/me", None),
    ("POST", "/me/token", None),
    ("GET", "/me/devices", None),
    ("POST", "/me/devices", {}),
    ("DELETE", f"/me/devices/{'a' * 22}", None),
    ("PUT", "/me/push", {"endpoint": "", "keys": {"p256dh": "a", "auth": "a"}}),
    ("DELETE", "/me/push", None),
    ("PUT", "/me/sheets/any", {}),
    ("DELETE", "/me/sheets/any", None),
    ("GET", "/me/insights", None),
    ("GET", "/me/puzzles", None),
    ("GET", "/me/puzzles/any", None),
    ("POST", "/me/puzzles/any", {}),
    ("PUT", "/browser/players", None),
]


def test_every_route_of_a_player_refuses_any_other_token(server):
    host = server.lay("human", "human")
    paths = server.http.get("/openapi.json").json()["paths"]
    documented = sum(len(paths[path]) for path in paths if path.startswith("/api/v1/me"))
    assert documented == len(OWN_ROUTES) - 1

    for token in (None, host.token, host.sit("Aoi").token, "p.made-up"):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        for method, path, body in OWN_ROUTES:
            assert server.http.request(method, path, json=body, headers=headers).status_code == 401


def test_a_players_token_plays_their_seat_and_hosts_their_table_on_any_device(server, fixed_deal):
    aoi, ben = Player(server), Player(server, "Ben")
    waiting, table = aoi.lay("human", "human"), aoi.lay("human", "human").table
    seat_token = ben.ok("POST", f"/tables/{table}/seats", {"name": "Ben"})["token"]
    phone = aoi.device()

    listed = [(it["id"], it["seat"], it["over"], it["your_turn"]) for it in phone.me()["tables"]]
    assert listed == [(table, 0, False, True), (waiting.table, 0, False, False)]
    assert ben.visit(table).look() == Person(server, table, seat_token).look()
    assert (phone.visit(table).look()["host"], ben.visit(table).look()["host"]) == (True, False)

    phone.visit(table).finish_turn()
    assert [it["your_turn"] for it in ben.me()["tables"]] == [True]


def test_another_player_only_watches(server, fixed_deal):
    aoi, eve = Player(server), Player(server, "Eve")
    own = aoi.lay("human", "bot:easy")
    aoi.ok("PATCH", "/me/settings", {"theme": "dark"})
    watching = eve.visit(own.table)

    assert watching.look() == own.spectator.look() != own.look()
    assert watching.ok("GET", "/log") == own.spectator.ok("GET", "/log")
    with watching.watching() as pushed:
        assert pushed() == own.spectator.look()
    assert watching.ask("POST", "/moves", own.choice()).status_code == 403
    assert watching.ask("GET", "/hint").status_code == 403
    [device] = aoi.ok("GET", "/me/devices")
    assert eve.ask("DELETE", f"/me/devices/{device['id']}").status_code == 404
    assert eve.ask("POST", "/me/merge", {"token": aoi.id}).status_code == 403
    for reply in (watching.ask("GET"), eve.ask("GET", "/me"), eve.ask("GET", "/me/export")):
        assert aoi.id not in reply.text
    assert (eve.me()["tables"], eve.me()["settings"]) == ([], {})


def test_one_person_in_two_browsers_gets_one_seat(server):
    aoi = Player(server)
    table = server.lay("human", "human").table
    path = f"/tables/{table}/seats"

    seated = [it.ok("POST", path, {"name": "Aoi"}) for it in (aoi, aoi, aoi.device())]

    assert seated[0] == seated[1]
    assert [Person(server, table, it["token"]).look()["seat"] for it in seated] == [0, 0, 0]
    assert not aoi.visit(table).look()["started"]


def test_a_new_token_ends_the_old_one(server):
    aoi = Player(server)
    own = aoi.lay("human", "human")
    renewed = Player(server, token=aoi.ok("POST", "/me/token")["token"])

    assert (aoi.ask("GET", "/me").status_code, own.ask("GET").status_code) == (401, 401)
    assert renewed.visit(own.table).look()["seat"] == 0


def test_a_lost_device_is_locked_out_of_every_server_with_its_sockets_and_links(database):
    with in_thread(database) as here, in_thread(database) as there:
        aoi = Player(here)
        own, lost, link = aoi.lay("human", "human"), aoi.device(name="Phone"), aoi.device(link=True)
        listed = [(it["name"], it["link"], it["current"]) for it in aoi.ok("GET", "/me/devices")]
        assert listed == [("", False, True), ("Phone", False, False), ("", True, False)]

        with lost.at(there).visit(own.table).watching() as pushed:
            assert pushed()["seat"] == 0
            aoi.ok("DELETE", f"/me/devices/{lost.device_id}")
            own.sit("Ben")
            with pytest.raises(ConnectionClosed) as closed:
                pushed()

        assert closed.value.rcvd.code == 4401
        assert [it.at(there).ask("GET", "/me").status_code for it in (lost, link, aoi)] == [
            401,
            401,
            200,
        ]


def test_a_lost_device_keeps_no_seat_or_host_token(server):
    aoi = Player(server)
    lost = aoi.device()
    laid = lost.ok("POST", "/tables", {"game": "hens", "seats": ["human", "human"]})
    path, asked = f"/tables/{laid['id']}/seats", {"name": "Aoi", "key": "k" * 16}
    held = [lost.ok("POST", path, it)["token"] for it in (asked, {"name": "Aoi"})]
    rival = Person(server, laid["id"]).sit("Ben")

    aoi.ok("DELETE", f"/me/devices/{lost.device_id}")

    for token in (*held, laid["host_token"]):
        kept = Person(server, laid["id"], token)
        assert kept.ask("PUT", "/seats/0/away", {"away": True}).status_code == 403
        assert kept.ask("GET").status_code == 403
    assert server.http.post(path, json=asked).status_code == 409
    body = aoi.visit(laid["id"]).look()
    assert (body["seat"], body["host"], rival.look()["seat"]) == (0, True, 1)


def test_the_longest_unused_device_makes_room(server, monkeypatch):
    monkeypatch.setattr(limits, "DEVICES_PER_PLAYER", 2)
    aoi = Player(server)
    third = aoi.device().device()
    assert len(third.ok("GET", "/me/devices")) == 2
    assert aoi.ask("GET", "/me").status_code == 401


def test_a_cookie_hands_the_token_back_and_authorises_nothing(server):
    aoi, ben = Player(server), Player(server, "Ben")
    with httpx.Client(base_url=server.http.base_url, trust_env=False) as browser:
        for player in (aoi, ben):
            kept = browser.put(
                "/browser/players", headers={"Authorization": f"Bearer {player.token}"}
            )
        assert {"HttpOnly", "SameSite=strict"} <= set(kept.headers["set-cookie"].split("; "))
        assert "cookie" not in browser.get("/me").request.headers
        cookie = {"Cookie": browser.get("/browser/players").request.headers["cookie"]}
        assert server.http.get("/me", headers=cookie).status_code == 401
        foreign = browser.get("/browser/players", headers={"Origin": "https://other.example"})
        assert foreign.status_code == 403

        browser.delete("/browser/players", params={"player": ben.id})
        assert browser.get("/browser/players").json() == [
            {"id": aoi.id, "name": "Aoi", "token": aoi.token}
        ]
        aoi.ok("POST", "/me/token")
        assert browser.get("/browser/players").json() == []


def test_settings_change_key_by_key_up_to_a_limit(server):
    aoi = Player(server)
    aoi.ok("PATCH", "/me/settings", {"theme": "dark", "pause": 0})
    aoi.device().ok("PATCH", "/me/settings", {"hens.tips": {"seen": ["draw"]}, "pause": None})

    assert aoi.ask("PATCH", "/me/settings", {"long": "x" * 40_000}).status_code == 413
    assert aoi.me()["settings"] == {"theme": "dark", "hens.tips": {"seen": ["draw"]}}


def test_seats_are_adopted_once_and_their_tokens_keep_working(server):
    host = server.lay("human", "human")
    first, second = host.sit("Aoi"), host.sit("Ben")
    aoi, eve = Player(server), Player(server, "Eve")

    def adopt(player, *people):
        held = [{"id": it.table, "token": it.token} for it in people]
        return player.ok("POST", "/me/seats", {"tables": held})

    guessed, gone = Person(server, host.table, "guess"), Person(server, "gone", "x")
    assert adopt(aoi, host, first, first, second) == [True, True, True, False]
    assert adopt(eve, host, first, guessed, gone) == [False] * 4
    assert aoi.visit(host.table).look() == first.look() | {"host": True}
    assert eve.me()["tables"] == []


def test_two_players_who_are_one_person_merge(server):
    laptop, phone = Player(server), Player(server, "あおい")
    play_until([phone.lay("human", "bot:random")], Random(1))
    results, ratings = phone.results(), phone.me()["ratings"]
    shared = laptop.lay("human", "human")
    phone.sit(shared.table)
    assert laptop.ask("POST", "/me/merge", {"token": phone.token}).status_code == 409
    shared.ask("DELETE")
    playing = phone.lay("human", "human")

    laptop.ok("POST", "/me/merge", {"token": phone.token})

    assert (laptop.results(), laptop.me()["ratings"]) == (results, ratings)
    assert phone.me() == laptop.me()
    assert (len(laptop.me()["tables"]), laptop.visit(playing.table).look()["host"]) == (2, True)


def test_an_export_holds_what_is_theirs_and_no_secret(server):
    aoi, ben = Player(server), Player(server, "Ben")
    done, playing = aoi.lay("human"), aoi.lay("human", "human")
    play_until([done], Random(1))
    ben.sit(playing.table).ok("POST", "/messages", {"text": "from Ben"})
    playing.ok("POST", "/messages", {"text": "from Aoi"})
    aoi.ok("PATCH", "/me/settings", {"theme": "dark"})

    reply = aoi.ask("GET", "/me/export")

    export, seating = reply.json(), server.hall.rooms[playing.table].table.seating
    assert (export["name"], export["settings"]) == ("Aoi", {"theme": "dark"})
    assert (export["results"], len(export["devices"])) == (aoi.results(), 1)
    tables = {table["id"]: table for table in export["tables"]}
    assert tables[done.table]["record"]["moves"] == done.ok("GET", "/record")["moves"]
    assert tables[playing.table]["record"] is None
    assert [said["text"] for said in tables[playing.table]["messages"]] == ["from Aoi"]
    for secret in (str(seating.seed), seating.secret, ben.id, "from Ben", "hash"):
        assert secret not in reply.text


def test_erasing_a_player_leaves_no_name_and_the_others_games_whole(database, tmp_path):
    with in_thread(database) as server:
        aoi, ben = Player(server, "Kawasemi"), Player(server, "Ben")
        done, deleted, playing = (aoi.lay("human", "human") for _ in range(3))
        lobby = aoi.lay("human", "human", "human")
        for own in (done, deleted, playing, lobby):
            ben.sit(own.table)
            own.ok("POST", "/messages", {"text": "I am Kawasemi"})
        for own in (done, deleted):
            play_until([own, ben.visit(own.table)], Random(1))
        deleted.ask("DELETE")
        ben.visit(done.table).ok("POST", "/rematch")
        ben.ok("POST", f"/replays/{done.table}/3/tables", {"seat": 0})
        server.http.post(f"/replays/{done.table}/3/tables", json={"seat": 0})
        before, record = ben.results(), done.ok("GET", "/record")

        assert aoi.ask("DELETE", "/me").status_code == 204

        assert aoi.ask("GET", "/me").status_code == 401
        assert [names(result) for result in ben.results()] == [["Player 1", "Ben"]] * 2
        assert [it["totals"] for it in ben.results()] == [it["totals"] for it in before]
        assert done.spectator.ok("GET", "/record") == record | {"names": ["", "Ben"]}
        assert [seat["taken"] for seat in lobby.spectator.look()["seats"]] == [False, True, False]
        assert ben.visit(lobby.table).look()["host"]
        assert ben.visit(playing.table).when(lambda body: body["moves"])["seats"][0]["away"]
        back_up(database, str(tmp_path / "backup.sqlite"))

    files = [tmp_path / "backup.sqlite"]
    files += [Path(database.removeprefix("sqlite:///"))] * database.startswith("sqlite")
    for file in files:
        stored = file.read_bytes()
        assert b"Ben" in stored
        assert not any(it.encode() in stored for it in ("Kawasemi", aoi.id, ben.token))
    with in_thread(f"sqlite:///{files[0]}") as restored:
        assert len(ben.at(restored).results()) == 2


def test_a_released_databases_finished_game_is_adopted_with_its_date(tmp_path):
    file = tmp_path / "tables.sqlite"
    with in_thread(f"sqlite:///{file}") as server:
        [own] = server.start("human", "bot:random")
        play_until([own], Random(1))
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(
            """UPDATE tables SET updated = 1700000000,
                   seating = json_remove(seating, '$.ended', '$.notes_help', '$.scores');
               UPDATE alembic_version SET version_num = '1'"""
        )
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        for later in {name for (name,) in names} - {"tables", "alembic_version"}:
            connection.execute(f"DROP TABLE {later}")

    with in_thread(f"sqlite:///{file}") as server:
        aoi = Player(server)
        aoi.ok("POST", "/me/seats", {"tables": [{"id": own.table, "token": own.token}]})
        [result] = aoi.results()

    assert (result["ended"], result["counts"], result["rating"]) == (1_700_000_000, True, None)
