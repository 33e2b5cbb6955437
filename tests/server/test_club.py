"""A club's door, and its operator's commands."""

import json
import time
from random import Random

import pytest
from typer.testing import CliRunner

from kit.coach.games import thrown_away
from server.players import Player, names
from server.serving import Person, in_thread, play_until
from tomarigi._cli import app
from tomarigi._server.storage.schema import invitations, tables

HENS = {"game": "hens", "seats": ["human"]}


def tomarigi(*arguments, status=0, **env):
    result = CliRunner().invoke(app, list(map(str, arguments)), env={"LC_ALL": "C", **env})
    assert result.exit_code == status, result.output
    return result.output if status else result.stdout


def come_in(server, passphrase, name="Aoi"):
    reply = server.http.post("/players", json={"name": name, "passphrase": passphrase})
    assert reply.status_code in {201, 403}
    return reply.is_success and Player(server, name, reply.json()["token"])


def test_a_passphrase_makes_a_player_and_only_players_lay_tables(database):
    with in_thread(database, passphrase="ツバメの Nest") as server:
        assert not any(come_in(server, wrong) for wrong in ("", "ツバメ", "\0"))
        assert come_in(server, " ﾂﾊﾞﾒの　ＮＥＳＴ ")
        aoi = come_in(server, "つばめのnest")
        solo = aoi.ok("POST", "/tables", HENS)["id"]
        guest = Person(server, solo).sit("Ben")
        play_until([guest], Random(1))

        refused = [
            server.http.post("/tables", json=HENS),
            server.http.post("/tables", json=HENS, headers={"Authorization": "Bearer made-up"}),
            server.http.post("/files/replay", content=json.dumps(thrown_away())),
            server.http.post(f"/replays/{solo}/0/tables", json={"seat": 0}),
            guest.ask("POST", "/rematch"),
            guest.ask("POST", "/challenge"),
        ]
        assert [reply.status_code for reply in refused] == [403] * len(refused)
        assert len(server.hall.store.run_now(tables.select())) == 1


def test_an_invitation_admits_as_many_as_it_says_for_as_long(database):
    def invite(*more):
        return tomarigi("club", "invite", "--database", database, *more).strip()

    with (
        in_thread(database, invite_only=True) as here,
        in_thread(database, invite_only=True) as there,
    ):
        link = invite("--people", 2, "--url", "https://birds.example")
        code = link.removeprefix("https://birds.example/?openExternalBrowser=1#/join/")
        assert code not in str(here.hall.store.run_now(invitations.select()))
        tries = [come_in(here, link), come_in(there, code), come_in(here, code), come_in(here, "")]
        assert list(map(bool, tries)) == [True, True, False, False]

        late = invite()
        here.hall.store.run_now(invitations.update().values(expires=time.time() - 1))
        assert not come_in(here, late)
        ended = invite()
        invite("--end-all")
        assert not come_in(here, ended)


@pytest.mark.parametrize("phrase", ["", "a b c"])
def test_an_empty_or_short_passphrase_does_not_leave_the_club_open(phrase, tmp_path):
    serve = ("serve", "--port", 0, "--no-browser", "--database", f"sqlite:///{tmp_path}/t")
    assert "passphrase needs" in tomarigi(*serve, status=2, TOMARIGI_PASSPHRASE=phrase)


def test_the_operator_looks_after_a_running_server(database, tmp_path):
    def club(*arguments, **more):
        return tomarigi("club", *arguments, "--database", database, **more)

    def ids():
        return {row["id"] for row in json.loads(club("tables", "--json"))}

    with in_thread(database) as server:
        aoi, ben, twin = Player(server), Player(server, "Ben"), Player(server, "ben")
        together = aoi.lay("human", "human")
        ben.sit(together.table)
        play_until([finished := aoi.lay("human")], Random(1))
        challenge = finished.ok("POST", "/challenge")["id"]
        abandoned, unwanted = server.lay("human", "human"), server.lay("human", "human")
        old = tables.c.id.in_([finished.table, challenge, abandoned.table])
        server.hall.store.run_now(tables.update().where(old).values(updated=0))
        everything = ids()
        assert "hens  playing  Aoi, Ben" in club("tables")
        assert "Aoi (2 tables)" in club("players")

        assert abandoned.table in club("prune")
        club("delete", unwanted.table), club("erase", ben.id)
        assert (ids(), ben.me()["name"]) == (everything, "Ben")

        club("prune", "--yes"), club("delete", f"http://x/#/table/{unwanted.table}", "--yes")
        assert ids() == everything - {abandoned.table, unwanted.table}
        assert unwanted.ask("POST", "/seats", {"name": "Chie"}).status_code == 404
        assert "no such table" in club("delete", "-h" + "x" * 20, status=2)

        assert twin.id in club("erase", "BEN", "--yes", status=2)
        club("erase", ben.id, "--yes")
        assert (ben.ask("GET", "/me").status_code, names(together.look())) == (
            401,
            ["Aoi", "Player 2"],
        )

        back = Player(server, token=club("restore", "aoi").split("#/link/")[1].strip())
        assert back.me() == aoi.me()
        again = Player(
            server, token=club("restore", "Aoi", "--lock-out").split("#/link/")[1].strip()
        )
        assert [it.ask("GET", "/me").status_code for it in (aoi, back, again)] == [401, 401, 200]


def test_a_command_makes_no_database(tmp_path):
    said = tomarigi("club", "tables", "--database", f"sqlite:///{tmp_path}/typo.sqlite", status=2)
    assert ("no Tomarigi database" in said, list(tmp_path.iterdir())) == (True, [])


def test_dated_backups_are_thinned_only_when_asked(tmp_path):
    database, folder = f"sqlite:///{tmp_path}/tables.sqlite", tmp_path / "backups"
    with in_thread(database):
        tomarigi("backup", f"{folder}/", "--database", database)
    [first] = folder.iterdir()
    first.rename(folder / "tomarigi-20200103-000000Z.sqlite")
    for name in ("tomarigi-20200101-000000Z.sqlite", "tomarigi-mine.sqlite"):
        (folder / name).touch()

    tomarigi("backup", folder, "--keep", 2, "--database", f"{database}.typo", status=2)
    assert len(list(folder.iterdir())) == 3
    tomarigi("backup", folder, "--keep", 2, "--database", database)

    older, newest, mine = sorted(path.name for path in folder.iterdir())
    assert (older, mine) == ("tomarigi-20200103-000000Z.sqlite", "tomarigi-mine.sqlite")
    assert newest.startswith(time.strftime("tomarigi-%Y", time.gmtime()))
