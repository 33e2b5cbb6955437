"""Other websites, oversized requests and floods. All of it comes from, and goes to, loopback."""

import socket
from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from server.serving import eventually, in_thread
from tomarigi._server import limits

TABLE = {"game": "hens", "seats": ["human", "human"]}
JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Nothing here reaches the database, so one kind will do."""
    database = f"sqlite:///{tmp_path_factory.mktemp('guard')}/tables.sqlite"
    with in_thread(database, public_url="https://Birds.example:443/perch") as running:
        yield running


@pytest.mark.parametrize("path", ["/", "/api/v1/health", "/api/v1/nothing"])
def test_every_reply_has_the_strict_policy(server, path):
    headers = server.http.get(server.address + path).headers
    assert headers["content-security-policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["content-security-policy"]
    assert headers["referrer-policy"] == "no-referrer"
    assert headers["cache-control"] == "no-store"


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "localhost:1", "Origin": "http://localhost:1"}, 201),
        ({"Host": "[::1]:1"}, 201),
        ({"Host": "192.0.2.7:1", "Origin": "http://192.0.2.7:1"}, 201),
        ({"Host": "birds.example", "Origin": "https://birds.example"}, 201),
        ({"Origin": "https://birds.example"}, 201),  # a proxy that rewrites Host
        ({"Host": "cats.example", "Origin": "http://cats.example"}, 403),
        ({"Host": "localhost.cats.example"}, 403),
        ({"Host": "cats.example@localhost"}, 403),
        ({"Origin": "https://cats.example"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "no-cors"}, 403),
        ({"Content-Type": "text/plain"}, 422),
    ],
)
def test_only_our_own_pages_may_call(server, headers, status):
    reply = server.http.post("/tables", json=TABLE, headers=headers)
    assert reply.status_code == status
    assert "access-control-allow-origin" not in reply.headers


def test_another_site_may_link_to_the_table_but_not_open_its_socket(server):
    link = {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"}
    assert server.http.get(f"{server.address}/", headers=link).status_code == 200
    host = server.lay("human", "human")
    with pytest.raises(InvalidStatus, match="403"), host.socket(origin="https://cats.example"):
        pass


def test_the_public_url_is_where_friends_are_invited(server):
    assert server.http.get("/server").json()["address"] == "https://birds.example/perch/"


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b" " * 70_000, 413, "up to 64 kB"),
        ([b" " * 10_000] * 7, 413, "up to 64 kB"),
        (b"[" * 60_000, 422, "up to 8 deep"),
        (b'{"game": "\\"[[[[[[[[[[", "seats": []}', 422, "not a known game"),
        (b'"' + b'\\"' * 30_000, 422, "JSON object"),
        (b'{"game": "\xff"}', 400, "JSON object"),
        (b'{"game": "\\ud800", "seats": []}', 422, "game"),
        (b'{"game": "hens", "seats": ["human"], "options": {"\\ud800": NaN}}', 422, "not known"),
        (b'{"clock": ' + b"9" * 5000 + b"}", 400, "JSON object"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_a_hostile_body_is_refused_with_its_cause(server, body, status, cause):
    reply = server.http.post("/tables", content=body, headers=JSON)
    assert reply.status_code == status
    assert cause in reply.json()["detail"]


def test_a_body_that_never_arrives_is_given_up_on(server, monkeypatch):
    monkeypatch.setattr(limits, "BODY_SECONDS", 0.05)
    with socket.create_connection(("127.0.0.1", server.port), timeout=10) as raw:
        raw.sendall(b"POST /api/v1/tables HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n")
        assert raw.recv(100).startswith(b"HTTP/1.1 408")


@pytest.mark.parametrize("name", ["<img src=x onerror=alert(1)>", "'; DROP TABLE tables; {0}"])
def test_a_name_stays_text(server, name):
    host = server.lay("human", "human")
    aoi, _ = host.sit(name), host.sit("Ben")
    body = aoi.play()
    assert body["seats"][0]["name"] == name
    assert name in body["log"][-1]["text"]


@pytest.mark.parametrize("name", ["a" * 41, "a\nb", "\x1b[2J", "a\0", "\u202eioA", 7])
def test_a_name_that_could_steer_a_screen_is_refused(server, name):
    assert server.lay("human", "human").ask("POST", "/seats", {"name": name}).status_code == 422


def test_a_flood_is_refused_with_a_time_to_wait_and_troubles_nobody_else(server):
    flooder = {"X-Forwarded-For": "192.0.2.1"}  # as a proxy on this machine names its client

    replies = [
        server.http.post("/tables", json={**TABLE, "game": ""}, headers=flooder) for _ in range(110)
    ]

    assert {reply.status_code for reply in replies[:100]} == {422}
    assert replies[-1].status_code == 429
    assert 1 <= int(replies[-1].headers["retry-after"]) <= 10
    assert server.http.post("/tables", json=TABLE).status_code == 201


def test_every_request_counts_toward_the_rate(server, monkeypatch):
    allowance = limits.Allowance(own_machine=False)
    allowance.requests = limits.Bucket(2, 0.01)
    monkeypatch.setattr(limits.Allowances, "of", lambda *_: allowance)
    assert [server.http.get("/health").status_code for _ in range(3)] == [200, 200, 429]


def test_one_household_shares_one_allowance():
    of = limits.Allowances().of
    assert of("2001:db8::1") is of("2001:db8::2") is not of("2001:db8:1::1")
    assert of("::ffff:192.0.2.1") is of("192.0.2.1") is not of("192.0.2.2")


def closing_code(pushed):
    with pytest.raises(ConnectionClosed) as closed:
        pushed()
    return closed.value.rcvd.code


def test_spectators_cannot_crowd_a_player_out(server, pair, monkeypatch):
    monkeypatch.setattr(limits, "SPECTATORS_PER_TABLE", 2)
    aoi = pair[0]
    with ExitStack() as sockets:
        for _ in range(2):
            sockets.enter_context(aoi.spectator.watching())()
        assert closing_code(sockets.enter_context(aoi.spectator.watching())) == 4429
        assert sockets.enter_context(aoi.watching())()["seat"] == 0
    eventually(lambda: server.hall.sockets == 0)


def test_sockets_are_limited_in_number_and_in_size(server, pair, monkeypatch):
    with pair[0].watching(padding="x" * 5000) as pushed:
        assert closing_code(pushed) == 1009
    monkeypatch.setattr(limits, "SOCKETS", 0)
    with pair[0].socket() as live:
        assert closing_code(live.recv) == 4429


def test_busy_bots_take_no_more_tables(server, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_WAITING_FOR_BOTS", 0)
    reply = server.http.post("/tables", json={**TABLE, "seats": ["human", "bot:easy"]})
    assert reply.status_code == 429
    assert server.http.post("/tables", json=TABLE).status_code == 201
