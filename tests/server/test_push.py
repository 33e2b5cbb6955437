"""Web Push, against a push service of our own on loopback."""

import base64
import json
import os
import queue
import re
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from server.players import Player
from server.serving import PATIENCE, eventually, in_thread, play_until
from tomarigi._server.push import pusher, subscriptions
from tomarigi._server.tables import hall, seating


class Service(ThreadingHTTPServer):
    """It answers with each of `statuses` and then 201, but only while `answering` is set."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.got, self.statuses, self.answering = queue.Queue(), [], threading.Event()
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.answering.set()

    def subscription(self, name):
        point = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": point, "auth": self.auth}
        keys = {key: base64.urlsafe_b64encode(it).decode().rstrip("=") for key, it in keys.items()}
        return {"endpoint": f"{self.address}/{name}", "expirationTime": None, "keys": keys}

    def next(self):
        path, self.headers, body = self.got.get(timeout=PATIENCE)
        return path, json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        status = self.server.statuses.pop(0) if self.server.statuses else 201
        self.server.got.put((self.path, self.headers, body))
        self.server.answering.wait(PATIENCE)
        self.send_response(status)
        self.send_header("Location", f"{self.server.address}/elsewhere")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture
def service(monkeypatch):
    with Service() as running:
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.setenv(name, "*")
        monkeypatch.setattr(subscriptions, "SERVICES", re.compile(f"{running.address}/.+"))
        monkeypatch.setattr(pusher, "GRACE_SECONDS", 0)
        monkeypatch.setattr(pusher, "RETRY_SECONDS", (0.01, 0.01))
        monkeypatch.setattr(hall, "ROUNDS_SECONDS", 0.02)
        threading.Thread(target=running.serve_forever, args=[0.01]).start()
        yield running
        running.answering.set()
        running.shutdown()


def at_a_table(server, **more):
    """Two players with their seats: the one to move, then the other."""
    aoi, ben = Player(server), Player(server, "Ben")
    own = aoi.lay("human", "human", **more)
    pairs = [(aoi, own), (ben, ben.sit(own.table))]
    pairs.sort(key=lambda pair: not pair[1].look()["moves"])
    pairs[0][1].ask("POST", "/seen")
    return pairs


def settle(server):
    sender = server.hall.pusher
    eventually(lambda: not sender._pending and not sender._sending)


def test_a_turn_and_the_end_are_pushed_once_signed_and_without_secrets(database, service):
    with in_thread(database) as here, in_thread(database) as there:
        (_, mover), (rival, waiting) = at_a_table(here)
        rival.ok("PUT", "/me/push", service.subscription("phone"), lang="ja")
        key = here.http.get("/push").json()["key"]
        service.answering.clear()  # and the moves go through all the same

        mover.at(there).finish_turn()

        assert service.next() == (
            "/phone",
            {
                "kind": "turn",
                "title": "あなたの番です（ヘンズ）",
                "table": mover.table[:6],
                "lang": "ja",
            },
        )
        token, signer = re.fullmatch(
            "vapid t=(.+), k=(.+)", service.headers["authorization"]
        ).groups()
        public = ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), base64.urlsafe_b64decode(f"{key}==")
        )
        assert (signer, int(service.headers["ttl"]) > 0) == (key, True)
        jwt.decode(token, public, ["ES256"], audience="http://127.0.0.1")
        waiting.play()
        service.answering.set()
        settle(here), settle(there)
        assert service.got.empty()

        play_until([mover, waiting], Random(1))
        while service.next()[1]["kind"] != "over":
            pass
    with in_thread(database) as again:
        assert again.http.get("/push").json()["key"] == key


def test_a_player_who_is_looking_gets_no_push(database, service, monkeypatch):
    monkeypatch.setattr(pusher, "GRACE_SECONDS", 600)
    with in_thread(database) as here, in_thread(database) as there:
        (_, mover), (_, waiting) = at_a_table(here)
        mover.finish_turn()
        stranger = Player(here, "Eve").visit(mover.table)
        asked = [it.ask("POST", "/seen").status_code for it in (mover.spectator, stranger, mover)]
        assert (asked, len(here.hall.pusher._pending)) == ([401, 403, 204], 1)
        looking = waiting if database.startswith("sqlite") else waiting.at(there)
        eventually(lambda: looking.ask("POST", "/seen") and not here.hall.pusher._pending)


def test_a_clock_that_runs_low_is_pushed_once(database, service, monkeypatch):
    monkeypatch.setattr(seating, "_WARNED_SHARE", 1 - 0.3 / 3600)
    with in_thread(database) as here, in_thread(database) as there:
        aoi = Player(here)
        aoi.ok("PUT", "/me/push", service.subscription("phone"))
        own = aoi.lay("human", clock=3600)
        assert service.next()[1]["title"] == "Your time is running out in Hens"
        time.sleep(0.1)
        settle(here), settle(there)
        assert (service.got.empty(), own.look()["seats"][0]["away"]) == (True, None)


@pytest.mark.parametrize(
    ("statuses", "tries", "kept"), [([503, 429], 3, True), ([410], 1, False), ([307], 1, True)]
)
def test_a_failure_is_retried_a_dead_device_dropped_and_a_redirect_not_followed(
    tmp_path, service, statuses, tries, kept
):
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        (_, mover), (rival, _) = at_a_table(server)
        lost, off = rival.device(), rival.device()
        for name, device in (("phone", rival), ("lost", lost), ("off", off)):
            device.ok("PUT", "/me/push", service.subscription(name))
        rival.ok("DELETE", f"/me/devices/{lost.device_id}"), off.ok("DELETE", "/me/push")
        service.statuses += statuses
        mover.finish_turn()
        assert [service.next()[0] for _ in range(tries)] == ["/phone"] * tries
        settle(server)
        assert service.got.empty()
        assert [it["push"] for it in rival.ok("GET", "/me/devices")] == [kept, False]


def test_a_subscription_elsewhere_or_with_bad_keys_is_refused(server, service):
    aoi, good = Player(server), service.subscription("phone")
    for wrong in ({"endpoint": "not a service"}, {"keys": good["keys"] | {"p256dh": "AAAA"}}):
        assert aoi.ask("PUT", "/me/push", good | wrong).status_code == 422
    assert not aoi.ok("GET", "/me/devices")[0]["push"]


def test_only_the_browsers_own_services_are_allowed():
    """The pattern alone: nothing is sent."""
    real = [
        "https://fcm.googleapis.com/fcm/send/a:b-c_d",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAA",
        "https://web.push.apple.com/QGx",
        "https://wns2-sg2p.notify.windows.com/w/?token=BQ%2b",
    ]
    others = [
        "http://fcm.googleapis.com/x",
        "https://fcm.googleapis.com:8443/x",
        "https://fcm.googleapis.com.other.example/x",
        "https://fcm.googleapis.com@other.example/x",
        "https://other.example/.push.apple.com/x",
        "https://other.example\\.push.apple.com/x",
        "https://other.example#.push.apple.com/x",
        "https://notpush.apple.com/x",
        "https://storage.googleapis.com/x",
        "https://web.push.apple.com/x\n",
        "https://127.0.0.1/x",
    ]
    assert [url for url in real + others if subscriptions.SERVICES.fullmatch(url)] == real
