"""Real servers on loopback, and people to play at them."""

import json
import os
import re
import subprocess
import sys
import threading
import time
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

from tomarigi._server import create_app
from tomarigi._server.hosting import launch
from tomarigi._server.hosting.doors import Doors
from tomarigi._server.storage.database import connect as connect_database
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.schema import tables
from tomarigi._server.study import tutor

PATIENCE = 30
tutor.REST_SECONDS = 1e6  # or every finished game would be reviewed


def eventually(check):
    """The first true value that `check` gives."""
    give_up = time.monotonic() + PATIENCE
    while not (value := check()):
        assert time.monotonic() < give_up, "It never happened."
        time.sleep(0.01)
    return value


class Server:
    def __init__(self, port):
        self.port = port
        self.address = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(
            base_url=f"{self.address}/api/v1", timeout=PATIENCE, trust_env=False, verify=False
        )

    def lay(self, *seats, game="hens", **more):
        """A new table, seen by its host."""
        reply = self.http.post("/tables", json={"game": game, "seats": seats, **more})
        assert reply.status_code == 201, reply.text
        return Person(self, reply.json()["id"], reply.json()["host_token"])

    def start(self, *seats, **more):
        """The people at a new table that is full."""
        host = self.lay(*seats, **more)
        names = ["Aoi", "Ben", "Chie", "Dan", "Emi"][: seats.count("human")]
        return [host.sit(name) for name in names]


class Person:
    def __init__(self, server, table, token=None):
        self.server, self.table, self.token = server, table, token

    def at(self, server):
        return Person(server, self.table, self.token)

    @property
    def spectator(self):
        return Person(self.server, self.table)

    def ask(self, method, path="", body=None, **params):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        url = f"/tables/{self.table}{path}"
        return self.server.http.request(method, url, json=body, headers=headers, params=params)

    def ok(self, method, path="", body=None, **params):
        reply = self.ask(method, path, body, **params)
        assert reply.status_code in {200, 201}, reply.text
        return reply.json()

    def sit(self, name, **more):
        token = self.spectator.ok("POST", "/seats", {"name": name, **more})["token"]
        return Person(self.server, self.table, token)

    def look(self, **params):
        return self.ok("GET", **params)

    def when(self, check):
        return eventually(lambda: check(body := self.look()) and body)

    def choice(self, starting=""):
        """A request for the first move that starts so, once this seat has moves."""
        body = self.when(lambda body: body["moves"])
        move = next(offer["move"] for offer in body["moves"] if offer["move"].startswith(starting))
        return {"decision": body["decision"], "move": move}

    def play(self, starting=""):
        return self.ok("POST", "/moves", self.choice(starting))

    def finish_turn(self):
        body = self.play()
        turn = body["view"]["turn"]
        while body["moves"] and body["view"]["turn"] == turn:
            body = self.play()
        return body

    def undo(self):
        return self.ask("POST", "/undo", {"decision": self.look()["decision"]})

    @contextmanager
    def socket(self, **more):
        url = f"ws://127.0.0.1:{self.server.port}/api/v1/tables/{self.table}/live"
        with connect(url, proxy=None, max_queue=None, **more) as live:
            yield live

    @contextmanager
    def watching(self, **hello):
        """A function that gives the next push."""
        with self.socket() as live:
            live.send(json.dumps({"token": self.token, **hello}))
            yield lambda: json.loads(live.recv(PATIENCE))


def play_until(people, random, done=lambda body: body["over"]):
    """Random moves by whoever has some. Returns the body that was `done`."""
    give_up = time.monotonic() + 2 * PATIENCE
    while time.monotonic() < give_up:
        for person in people:
            body = person.look()
            while body["moves"] and not done(body):
                move = random.choice(body["moves"])["move"]
                body = person.ok("POST", "/moves", {"decision": body["decision"], "move": move})
            if done(body):
                return body
            assert not body["over"], "The game ended first."
        time.sleep(0.005)
    raise AssertionError("The game never got there.")


@contextmanager
def in_thread(database, **settings):
    """A server in this process, so that a test can look inside its `hall`."""
    app = create_app(database, **settings)
    runner = Doors(launch.configure(app))
    with launch.listen("127.0.0.1", 0) as listener:
        server = Server(listener.getsockname()[1])
        server.hall = app.state.hall
        thread = threading.Thread(target=runner.run, args=[[listener]])
        thread.start()
        try:
            eventually(lambda: runner.started)
            yield server
        finally:
            server.http.close()
            runner.should_exit = True
            thread.join()


@contextmanager
def in_process(database, port=0):
    """A server that can be killed, as `process`."""
    code = f"from tomarigi._server import serve; serve('127.0.0.1', {port}, {database!r}, False)"
    with subprocess.Popen(
        [sys.executable, "-c", code],
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        env={**os.environ, "NO_COLOR": "1"},
    ) as process:
        try:
            found = next(filter(None, (re.search(r":(\d+)/$", line) for line in process.stdout)))
            server = Server(int(found[1]))
            server.process = process
            with server.http:
                yield server
        finally:
            process.kill()


def stored_row(url, table_id):
    engine = connect_database(read_url(url))
    try:
        with engine.connect() as connection:
            return connection.execute(tables.select().filter_by(id=table_id)).one()
    finally:
        engine.dispose()
