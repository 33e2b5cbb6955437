"""What each connection asks of its database, directly and through PgBouncer."""

import os
import shutil
import socket
import subprocess
from contextlib import contextmanager
from random import Random

import pytest

from needs import missing
from server.serving import eventually, in_thread, play_until
from tomarigi._server.storage.database import connect, read_url


def answer(url, question):
    engine = connect(read_url(url))
    try:
        with engine.connect() as connection:
            return connection.exec_driver_sql(question).scalar()
    finally:
        engine.dispose()


def test_sqlite_waits_for_the_drive_itself(tmp_path):
    url = f"sqlite:///{tmp_path}/tables.sqlite"
    assert (answer(url, "PRAGMA fullfsync"), answer(url, "PRAGMA synchronous")) == (1, 3)


@pytest.mark.parametrize(("query", "wait"), [("", "5s"), ("?options=-c%20lock_timeout%3D9s", "9s")])
def test_postgresql_gives_up_on_a_lock_when_its_owner_or_we_say(postgres, query, wait):
    url = postgres.engine.url.render_as_string(hide_password=False)
    assert answer(url + query, "SHOW lock_timeout") == wait


def test_no_start_up_option_is_sent_for_a_pooler_to_refuse(postgres):
    assert postgres.connection.driver_connection.info.options == ""


@contextmanager
def pooled(url, mode, folder):
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    (settings := folder / "pgbouncer.ini").write_text(f"""[databases]
* = host={url.host} port={url.port} user={url.username} password={url.password}
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = {mode}
server_round_robin = 1
{"user = nobody" if program and os.getuid() == 0 else ""}
""")

    def listening():
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program or missing("PgBouncer"), "-q", settings]) as process:
        try:
            eventually(listening)
            yield url.set(port=port).render_as_string(hide_password=False)
        finally:
            process.kill()


@pytest.mark.parametrize("mode", ["session", "transaction"])
@pytest.mark.parametrize("new_database", ["postgresql"], indirect=True)
def test_a_game_is_played_through_pgbouncer(new_database, mode, tmp_path):
    with pooled(read_url(new_database()), mode, tmp_path) as url:
        assert answer(url, "SHOW lock_timeout") == "5s"
        with in_thread(url) as server:
            assert play_until(server.start("human", "human"), Random(1))["over"]
