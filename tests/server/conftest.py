import os
import secrets

import pytest

from needs import missing
from server.serving import in_thread
from tomarigi._server.storage.database import connect, read_url
from tomarigi._server.tables import table


@pytest.fixture(scope="session")
def postgres():
    """A connection to the PostgreSQL server that .ci/postgres.sh starts."""
    url = os.environ.get("TOMARIGI_TEST_POSTGRES") or missing("PostgreSQL (see .ci/postgres.sh)")
    engine = connect(read_url(url))
    with engine.connect() as connection:
        yield connection
    engine.dispose()


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request, tmp_path_factory):
    """A function that gives the URL of an empty database."""
    if request.param == "sqlite":
        yield lambda: f"sqlite:///{tmp_path_factory.mktemp('database')}/tables.sqlite"
        return
    postgres, names = request.getfixturevalue("postgres"), []

    def create():
        names.append(f"tomarigi_test_{secrets.token_hex(6)}")
        postgres.exec_driver_sql(f"CREATE DATABASE {names[-1]}")
        url = postgres.engine.url.set(drivername="postgresql", database=names[-1])
        return url.render_as_string(hide_password=False)

    yield create
    for name in names:
        postgres.exec_driver_sql(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture(scope="session")
def scratch_database(new_database):
    return new_database()


@pytest.fixture
def database(new_database, scratch_database):
    """An empty database. PostgreSQL is slow to make and drop one, so it is emptied instead."""
    if scratch_database.startswith("sqlite"):
        return new_database()
    engine = connect(read_url(scratch_database))
    with engine.connect() as connection:
        connection.exec_driver_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    engine.dispose()
    return scratch_database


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
