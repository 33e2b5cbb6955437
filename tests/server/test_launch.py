"""Starting the server."""

import socket
import sys

import pytest

from server.serving import in_thread
from tomarigi import InvalidInput
from tomarigi._server import create_app, launch, serve


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        yield listener.getsockname()[1]


def test_a_chosen_port_that_is_taken_is_named(taken_port, tmp_path):
    with pytest.raises(InvalidInput, match=f"Port {taken_port} is in use"):
        serve("127.0.0.1", taken_port, f"sqlite:///{tmp_path}/tables.sqlite", False)


def test_the_default_port_gives_way_to_the_next_free_one(taken_port, monkeypatch):
    monkeypatch.setattr(launch, "DEFAULT_PORT", taken_port)
    with launch.listen("127.0.0.1", None) as listener:
        assert listener.getsockname()[1] > taken_port


@pytest.mark.skipif(sys.platform != "linux", reason="the data folder is found differently")
def test_games_go_in_the_users_data_folder_for_their_eyes_only(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    with in_thread(None) as server:
        server.lay("human", "human")
    assert (tmp_path / "tomarigi/tables.sqlite").stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("games.db", "not given as a URL"),
        ("sqlite://", "Cannot keep games in"),
        ("mysql://me:hunter2@127.0.0.1/games", r"Cannot keep games in mysql://me:\*\*\*@"),
        ("sqlite:///{folder}", "Cannot open the database"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
    ],
)
def test_a_database_that_cannot_be_used_is_explained(url, cause, tmp_path):
    (notes := tmp_path / "notes.txt").write_text("Buy eggs. " * 50)
    with pytest.raises(InvalidInput, match=cause):
        create_app(url.format(folder=tmp_path))
    assert notes.read_text() == "Buy eggs. " * 50
