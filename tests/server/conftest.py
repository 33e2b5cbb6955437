import pytest

from server.serving import in_thread
from tomarigi._server import table


@pytest.fixture(scope="session")
def new_database(tmp_path_factory):
    return lambda: f"sqlite:///{tmp_path_factory.mktemp('database')}/tables.sqlite"


@pytest.fixture
def database(new_database):
    return new_database()


@pytest.fixture(scope="module")
def server(new_database):
    with in_thread(new_database()) as running:
        yield running


@pytest.fixture
def fixed_deal(monkeypatch):
    monkeypatch.setattr(table, "read_seed", lambda _: 7)


@pytest.fixture
def pair(server, fixed_deal):
    """Two people at a game of Hens: the one to move, then the other."""
    return sorted(server.start("human", "human"), key=lambda person: not person.look()["moves"])
