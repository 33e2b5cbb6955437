"""However a server stops, its file holds every game; and one that is not whole is refused."""

import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from server.serving import PATIENCE, in_process, in_thread
from server.test_backup import tomarigi
from tomarigi import InvalidInput
from tomarigi._server import create_app
from tomarigi._server.storage import data_folder
from tomarigi._server.storage.backup import back_up
from tomarigi._server.storage.database import connect, read_url


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data" / "tables.sqlite"


def url(file):
    return f"sqlite:///{file}"


def lay(file, tables):
    with in_thread(url(file)) as server:
        return [server.lay("human", "human") for _ in range(tables)]


def versions(file):
    with closing(sqlite3.connect(file)) as connection:
        return [version for (version,) in connection.execute("SELECT version FROM tables")]


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("name", ["SIGHUP", "SIGTERM", "SIGINT", "SIGKILL"])
def test_a_stopped_server_leaves_one_file_with_every_game(file, tmp_path, name):
    with in_process(url(file)) as server:
        aoi, _ = server.start("human", "human")
        last = aoi.play()
        server.process.send_signal(getattr(signal, name))
        status = server.process.wait(PATIENCE)

    assert status == 0 or name in {"SIGTERM", "SIGKILL"}
    assert list(file.parent.iterdir()) == [file]
    with in_thread(url(shutil.copy(file, tmp_path))) as server:
        assert aoi.at(server).look() == last


def killed_while_writing(file, journal):
    """Every version becomes 50: committed to a write-ahead log, or half written by a journal."""
    steps = {
        "-wal": "PRAGMA journal_mode = WAL; UPDATE tables SET version = 50",
        "-journal": "PRAGMA cache_size = 1; BEGIN; CREATE TABLE more (bytes); "
        "UPDATE tables SET version = 50; PRAGMA user_version = 1",
    }[journal]
    code = f"""import os, sqlite3
connection = sqlite3.connect({str(file)!r}, isolation_level=None)
connection.executescript({steps!r})
os._exit(0)"""
    subprocess.run([sys.executable, "-c", code], check=True)
    assert file.with_name(file.name + journal).stat().st_size


@pytest.mark.parametrize(("journal", "version"), [("-wal", 50), ("-journal", 1)])
def test_what_a_kill_left_beside_the_file_is_taken_in(file, journal, version):
    lay(file, 12)
    killed_while_writing(file, journal)
    lay(file, 0)
    assert list(file.parent.iterdir()) == [file]
    assert versions(file) == [version] * 12


@pytest.mark.parametrize("journal", ["-wal", "-journal"])
def test_a_backup_copied_over_a_killed_database_is_served_as_it_was_made(file, tmp_path, journal):
    [kept] = lay(file, 1)
    back_up(url(file), str(backup := tmp_path / "backup.sqlite"))
    lay(file, 12)
    killed_while_writing(file, journal)
    shutil.copy(backup, file)

    with in_thread(url(file)) as server:
        assert kept.at(server).look()["version"] == 1

    assert versions(file) == [1]
    assert len(list(file.parent.glob(f"*{journal}.*.old"))) == 1


def test_a_backup_opens_where_nothing_can_be_written_beside_it(file, tmp_path):
    lay(file, 2)
    back_up(url(file), str(backup := tmp_path / "backup.sqlite"))
    with closing(sqlite3.connect(f"{backup.as_uri()}?mode=ro", uri=True)) as connection:
        assert connection.execute("SELECT count(*) FROM tables").fetchone() == (2,)
        assert sorted(path.name for path in tmp_path.iterdir()) == ["backup.sqlite", "data"]


@pytest.mark.parametrize(
    "harm",
    [lambda whole: whole[:-5000], lambda whole: whole[:-4096] + bytes(4096)],
    ids=["cut short", "a page lost"],
)
def test_a_damaged_file_is_neither_served_nor_backed_up_nor_touched(file, tmp_path, harm):
    lay(file, 12)
    file.write_bytes(damaged := harm(file.read_bytes()))
    with pytest.raises(InvalidInput, match=r"tables\.sqlite is damaged"):
        create_app(url(file))
    with pytest.raises(InvalidInput, match=r"tables\.sqlite is damaged"):
        back_up(url(file), str(tmp_path / "backup.sqlite"))
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (damaged, [file.parent])


def test_a_file_too_large_to_read_through_is_still_refused_if_cut_short(file, monkeypatch):
    monkeypatch.setattr("tomarigi._server.storage.database._READ_THROUGH_BYTES", 0)
    lay(file, 12)
    file.write_bytes(file.read_bytes()[:-5000])
    with pytest.raises(InvalidInput, match=r"tables\.sqlite is damaged"):
        create_app(url(file))


def test_a_read_only_database_is_refused(new_database):
    database = new_database()
    with in_thread(database):
        address = read_url(database)
    if address.drivername == "sqlite":
        # Root may write to any file, but SQLite only reads one whose header has this version.
        with open(address.database, "r+b") as file:  # noqa: PTH123
            file.seek(18)
            file.write(b"\3")
    else:
        engine = connect(address)
        with engine.connect() as connection:
            setting = "default_transaction_read_only = on"
            connection.exec_driver_sql(f"ALTER DATABASE {address.database} SET {setting}")
        engine.dispose()
    with pytest.raises(InvalidInput, match="is read-only, so no move could be saved"):
        create_app(database)


def test_a_backup_of_the_default_database_never_makes_one(tmp_path, monkeypatch):
    monkeypatch.setattr(data_folder, "games_file", lambda: tmp_path / "data" / "tables.sqlite")
    monkeypatch.setattr(data_folder, "strays", list)
    result = tomarigi("backup", tmp_path / "backup.sqlite")
    assert (result.exit_code, str(tmp_path / "data") in result.output) == (2, True)
    assert list(tmp_path.iterdir()) == []
