"""Backups, and databases written by other releases."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from typer.testing import CliRunner

from server.players import Player
from server.serving import Person, in_thread, play_until
from tomarigi._cli import app
from tomarigi._server.storage.database import read_url, shown
from tomarigi._server.storage.schema import metadata

FIXTURES = Path(__file__).with_name("fixtures")


def tomarigi(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), env={"LC_ALL": "C"})


def test_a_live_server_is_backed_up_to_one_file_that_restores_anywhere(new_database, tmp_path):
    live, restored, file = new_database(), new_database(), tmp_path / "backup.sqlite"
    with in_thread(live) as server:
        aoi, _ = server.start("human", "human")
        at_backup = aoi.play()
        result = tomarigi("backup", file, "--database", live)
        aoi.play()
    source = shown(read_url(live))
    assert (result.exit_code, result.stdout) == (0, f"Copied 1 table from {source} to {file}.\n")
    assert list(tmp_path.iterdir()) == [file]

    assert tomarigi("backup", restored, "--database", f"sqlite:///{file}").exit_code == 0

    for database in (f"sqlite:///{file}", restored):
        with in_thread(database) as server:
            assert aoi.at(server).look() == at_backup
    again = tomarigi("backup", restored, "--database", live)
    assert (again.exit_code, "never overwrites" in again.output) == (2, True)


def test_a_backup_of_nothing_is_refused_and_leaves_nothing(database, tmp_path):
    result = tomarigi("backup", tmp_path / "backup.sqlite", "--database", database)
    assert (result.exit_code, "no Tomarigi database" in result.output) == (2, True)
    assert list(tmp_path.iterdir()) == []


def test_the_migrations_build_the_schema_that_the_code_uses(server):
    with server.hall.store.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def from_dump(dump, folder, *changes):
    with closing(sqlite3.connect(folder / "old.sqlite")) as connection:
        connection.executescript(";".join([dump.read_text(encoding="utf-8"), *changes]))
    return f"sqlite:///{folder}/old.sqlite"


@pytest.mark.parametrize("dump", sorted(FIXTURES.glob("*.sql")), ids=lambda path: path.stem)
def test_games_stored_by_each_schema_version_play_on(dump, database, tmp_path):
    assert tomarigi("backup", database, "--database", from_dump(dump, tmp_path)).exit_code == 0
    with in_thread(database) as server:
        for held in json.loads(dump.with_suffix(".json").read_text(encoding="utf-8")):
            aoi = Person(server, held["id"], held["token"])
            body = aoi.look()
            assert (body["decision"], body["view"]["turn"]) == (held["decision"], held["turn"])
            assert aoi.undo().status_code == 200
            play_until(
                [aoi], Random(9), lambda later, at=held: later["view"]["turn"] > at["turn"] + 1
            )


def test_a_stored_player_keeps_their_tables_settings_results_and_rating(tmp_path):
    held, _ = json.loads((FIXTURES / "schema_3.json").read_text(encoding="utf-8"))
    with in_thread(from_dump(FIXTURES / "schema_3.sql", tmp_path)) as server:
        aoi = Player(server, token=held["token"])
        me, [result] = aoi.me(), aoi.results()

    assert [table["over"] for table in me["tables"]] == [False, False, True]
    assert (me["name"], me["settings"]) == ("Aoi", {"theme": "dark"})
    assert me["ratings"]["hens"]["rating"] == result["rating"][1]


def test_a_newer_database_is_refused_with_the_remedy(tmp_path):
    newer = "UPDATE alembic_version SET version_num = '999'"
    database = from_dump(FIXTURES / "schema_1.sql", tmp_path, newer)
    result = tomarigi("serve", "--port", 0, "--no-browser", "--database", database)
    assert (result.exit_code, "Upgrade to open it" in result.output) == (2, True)
