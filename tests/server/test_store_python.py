"""Games on Windows outlive the Microsoft Store's Python, and none already kept is lost."""

import shutil
import sys
from pathlib import Path

import pytest

from server.serving import in_thread
from tomarigi._server.storage import data_folder
from tomarigi._server.storage.backup import back_up
from tomarigi._server.storage.database import read_url, shown

USUAL = "AppData/Local/tomarigi/tables.sqlite"
SAFE = "Saved Games/Tomarigi/tables.sqlite"
symlinks = pytest.mark.skipif(sys.platform == "win32", reason="a link stands for the redirection")


def in_store(version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return f"AppData/Local/Packages/{package}/LocalCache/Local/tomarigi/tables.sqlite"


@pytest.fixture
def user(tmp_path, monkeypatch):
    monkeypatch.setattr(data_folder, "ON_WINDOWS", True)
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: (tmp_path / USUAL).parent)
    return tmp_path


def played_in(file):
    with in_thread(f"sqlite:///{file}") as server:
        aoi, _ = server.start("human", "human")
        return aoi, aoi.play()


def assert_served(*games):
    with in_thread(None) as server:
        assert [aoi.at(server).look() for aoi, _ in games] == [body for _, body in games]


def redirect(user):
    (user / USUAL).parent.symlink_to((user / in_store("3.12")).parent)


def test_new_games_go_outside_appdata(user):
    assert_served()
    assert list(user.rglob("*.sqlite")) == [user / SAFE]


@symlinks
def test_redirected_games_outlive_that_python(user):
    game = played_in(user / in_store("3.12"))
    redirect(user)
    assert_served(game)
    assert Path(shown(read_url(None))) == user / SAFE
    shutil.rmtree(user / "AppData/Local/Packages")
    assert_served(game)


def test_every_pythons_games_join_those_that_are_safe_already(user):
    games = [played_in(user / file) for file in (USUAL, in_store("3.11"), in_store("3.12"))]
    assert_served(*games)
    assert list(user.rglob("*.sqlite")) == [user / USUAL]
    assert len(list(user.rglob("*.moved"))) == 2


def test_a_move_that_was_cut_short_takes_no_later_move_back(user):
    aoi, _ = played_in(stray := user / in_store("3.12"))
    old = stray.read_bytes()
    with in_thread(None) as server:
        later = aoi.at(server).play()
    stray.write_bytes(old)
    assert_served((aoi, later))


def test_a_damaged_stray_is_left_alone_and_named(user, caplog):
    game = played_in(user / in_store("3.12"))
    (damaged := user / in_store("3.11")).parent.mkdir(parents=True)
    damaged.write_text("Buy eggs. " * 50)
    assert_served(game)
    assert damaged.read_text() == "Buy eggs. " * 50
    assert f"Could not move the games in {damaged}" in caplog.text


def test_a_backup_finds_them_too(user):
    played_in(user / in_store("3.12"))
    assert back_up(None, str(user / "backup.sqlite")) == 1


@symlinks
def test_a_named_file_that_is_redirected_is_shown_where_it_is(user):
    (user / in_store("3.12")).parent.mkdir(parents=True)
    redirect(user)
    assert Path(shown(read_url(f"sqlite:///{user / USUAL}"))) == user / in_store("3.12")
