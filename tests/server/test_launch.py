"""Starting the server."""

import socket
import sys
from types import SimpleNamespace

import ifaddr
import pytest
import segno
import uvicorn
from typer.testing import CliRunner

from server.serving import in_thread
from tomarigi import InvalidInput
from tomarigi._cli import app
from tomarigi._server import create_app, serve
from tomarigi._server.hosting import launch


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


@pytest.fixture
def launched(monkeypatch, tmp_path):
    """Runs `tomarigi serve` up to the point of serving, on a made-up network and on loopback."""
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)])
        for name, ip in [("lo", "127.0.0.1"), ("docker0", "172.17.0.1"), ("wlan0", "192.168.1.20")]
    ]
    seen, listen = SimpleNamespace(), launch.listen

    def listen_on_loopback(host, port):
        seen.host = host
        return listen("127.0.0.1", port)

    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(launch, "listen", listen_on_loopback)
    monkeypatch.setattr(launch.gc, "freeze", lambda: None)
    monkeypatch.setattr(
        uvicorn.Server, "run", lambda self, _: setattr(seen, "app", self.config.app)
    )

    def run(*flags):
        database = f"sqlite:///{tmp_path}/tables.sqlite"
        command = ["serve", "--port", "0", "--no-browser", "--database", database, *flags]
        seen.result = CliRunner().invoke(app, command, env={"LC_ALL": "C"})
        return seen

    return run


def test_by_default_only_this_machine_is_served(launched):
    seen = launched()
    assert (seen.host, seen.app.state.address) == ("127.0.0.1", None)
    assert "█" not in seen.result.output


def test_lan_prints_the_address_and_its_qr_code(launched):
    seen = launched("--lan")

    address = seen.app.state.address
    assert seen.host == "0.0.0.0"
    assert address.startswith("http://192.168.1.20:")
    assert f"Friends can join at {address}" in seen.result.output
    lines = [line for line in seen.result.output.splitlines() if line and not line.strip(" ▀▄█")]
    drawn = [[int(cell in dark) for cell in line] for line in lines for dark in ("▀█", "▄█")]
    assert drawn[:-1] == [
        list(row) for row in segno.make_qr(f"{address}?openExternalBrowser=1").matrix_iter(border=2)
    ]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--lan", "--host", "127.0.0.1"], "not both"),
        (["--public-url", "birds.example"], "expected a URL"),
        (["--public-url", "https://birds.example:port"], "expected a URL"),
    ],
)
def test_flags_that_cannot_work_are_explained(launched, flags, cause):
    result = launched(*flags).result
    assert (result.exit_code, cause in result.output) == (2, True)


def test_a_new_database_is_announced_and_an_old_one_is_not(launched):
    said = ["Created a new database" in launched().result.output for _ in range(2)]
    assert said == [True, False]
