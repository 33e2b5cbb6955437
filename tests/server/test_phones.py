"""Letting phones join. Spare loopback addresses stand in for the Wi-Fi's, and for a phone's."""

import socket
import sys
import threading
from contextlib import contextmanager

import httpx
import ifaddr
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from server.serving import PATIENCE, Server, eventually
from tomarigi._server import serve
from tomarigi._server.hosting import addresses, launch
from tomarigi._server.hosting.addresses import Address
from tomarigi._server.hosting.doors import Doors

WIFI, CABLE, PHONE = "127.0.0.20", "127.0.0.21", "127.0.0.99"
spare_loopback = pytest.mark.skipif(sys.platform == "darwin", reason="it has only 127.0.0.1")


@contextmanager
def at_home(monkeypatch, folder, host="127.0.0.1", **settings):
    """`serve` in a thread, on a computer whose `networks` the test may change."""
    networks, started = [Address(WIFI, "Wi-Fi"), Address(CABLE, "Ethernet")], []
    listen = launch.listen

    class Noted(Doors):
        def run(self, sockets):
            started.append((self, sockets[0].getsockname()[1]))
            super().run(sockets)

    monkeypatch.setattr(launch, "Doors", Noted)
    monkeypatch.setattr(launch, "listen", lambda _, port: listen("127.0.0.1", port))
    monkeypatch.setattr(launch, "_shorten_pauses", lambda: None)
    monkeypatch.setattr(addresses, "of_this_computer", lambda: list(networks))
    monkeypatch.setattr(addresses, "is_loopback", lambda host: host == "127.0.0.1")
    arguments = host, 0, f"sqlite:///{folder}/tables.sqlite", False
    thread = threading.Thread(target=serve, args=arguments, kwargs=settings)
    thread.start()
    doors, port = eventually(lambda: started)[0]
    server = Server(port)
    server.networks = networks
    try:
        with server.http:
            yield server
    finally:
        doors.should_exit = True
        thread.join()


@pytest.fixture
def home(monkeypatch, tmp_path):
    with at_home(monkeypatch, tmp_path) as server:
        yield server


def about(server, **headers):
    return server.http.get("/server", headers=headers).json()


def press(server, action, headers=None):
    headers = {"Origin": server.address} if headers is None else headers
    return server.http.post(about(server)["phones"]["switch"] + action, headers=headers)


def from_phone(server, ip, caller=PHONE):
    """What the server says of itself, or None if the phone is turned away."""
    with httpx.Client(transport=httpx.HTTPTransport(local_address=caller, verify=False)) as phone:
        try:
            return phone.get(f"http://{ip}:{server.port}/api/v1/server", timeout=PATIENCE).json()
        except httpx.ConnectError:
            return None


@spare_loopback
def test_phones_get_in_only_between_the_press_and_the_close(home):
    assert (about(home)["address"], from_phone(home, WIFI)) == (None, None)

    assert [press(home, "open").status_code for _ in range(2)] == [200, 200]

    assert from_phone(home, WIFI, caller=WIFI)
    assert not about(home)["phones"]["reached"]
    told = from_phone(home, WIFI)
    assert (told["address"], told["phones"]) == (f"http://{WIFI}:{home.port}/", None)
    assert about(home)["phones"]["reached"]
    assert from_phone(home, CABLE) is None

    assert [press(home, "close").status_code for _ in range(2)] == [200, 200]
    assert (about(home)["address"], from_phone(home, WIFI)) == (None, None)
    press(home, "open")
    assert from_phone(home, WIFI)


@spare_loopback
def test_closing_cuts_a_phone_off_and_leaves_the_host_at_the_table(home):
    aoi, _ = home.start("human", "human")
    press(home, "open")
    url = f"ws://{WIFI}:{home.port}/api/v1/tables/{aoi.table}/live"
    with connect(url, proxy=None) as phone, aoi.watching() as pushed:
        phone.send("{}")
        phone.recv(PATIENCE), pushed()

        press(home, "close")

        with pytest.raises(ConnectionClosed):
            phone.recv(PATIENCE)
        assert aoi.play()["version"] == pushed()["version"]


@spare_loopback
def test_the_host_may_pick_another_of_their_own_addresses(home):
    press(home, "open")
    assert press(home, f"open?ip={CABLE}").status_code == 200
    assert press(home, "open?ip=0.0.0.0").status_code == 422
    assert from_phone(home, WIFI) is None
    assert from_phone(home, CABLE)["address"] == f"http://{CABLE}:{home.port}/"


@spare_loopback
def test_an_address_that_cannot_be_opened_is_explained_and_the_old_one_stays(home):
    press(home, "open")
    with socket.create_server((CABLE, home.port)):
        assert "Another program" in press(home, f"open?ip={CABLE}").json()["detail"]
    assert from_phone(home, WIFI)


@spare_loopback
def test_a_break_in_the_wifi_is_sat_out_but_a_new_network_needs_a_new_press(home):
    press(home, "open")
    wifi, cable = home.networks
    home.networks.clear()
    assert "on no network" in press(home, "open").json()["detail"]
    home.networks.append(cable)
    assert (about(home)["address"], from_phone(home, CABLE)) == (None, None)
    home.networks.append(wifi)
    assert from_phone(home, WIFI)["address"] == f"http://{WIFI}:{home.port}/"


def test_no_other_page_can_press_it(home):
    others = ["https://cats.example", "null", "http://127.0.0.1:1", f"http://{WIFI}:{home.port}"]
    proxied = {"Origin": home.address, "X-Forwarded-For": "127.0.0.1"}
    for headers in [{}, proxied, *({"Origin": origin} for origin in others)]:
        reply = press(home, "open", headers)
        assert reply.status_code == 403
        assert "access-control-allow-origin" not in reply.headers
    assert about(home)["address"] is None


def test_nothing_sent_to_the_tables_port_presses_it_so_a_silent_proxy_cannot(home):
    switch = httpx.URL(about(home)["phones"]["switch"])
    for host in (f"127.0.0.1:{home.port}", switch.netloc.decode()):
        headers = {"Host": host, "Origin": home.address}
        assert home.http.post(f"{home.address}/open", headers=headers).is_client_error
    assert about(home)["address"] is None


def test_only_the_hosts_own_page_is_offered_the_switch(home):
    switch = about(home)["phones"]["switch"].rstrip("/")
    assert switch in home.http.get(f"{home.address}/").headers["content-security-policy"]
    for name, value in [
        ("X-Forwarded-For", "127.0.0.1"),
        ("X-Forwarded-Proto", "https"),
        ("Forwarded", "for=192.0.2.7"),
        ("X-Real-IP", "192.0.2.7"),
        ("Via", "1.1 proxy"),
        ("Host", "localhost:1"),
    ]:
        assert about(home, **{name: value})["phones"] is None
        page = home.http.get(f"{home.address}/", headers={name: value})
        assert "connect-src 'self';" in page.headers["content-security-policy"]


def test_behind_a_public_url_there_is_no_switch(monkeypatch, tmp_path):
    with at_home(monkeypatch, tmp_path, public_url="https://birds.example") as server:
        told = about(server)
    assert (told["address"], told["phones"]) == ("https://birds.example/", None)


def test_a_server_started_for_the_network_offers_another_address_but_stays_open(
    monkeypatch, tmp_path
):
    with at_home(monkeypatch, tmp_path, host="0.0.0.0") as server:
        assert about(server)["address"] == f"http://{WIFI}:{server.port}/"
        press(server, f"open?ip={CABLE}")
        assert press(server, "close").status_code == 409
        assert about(server)["address"] == f"http://{CABLE}:{server.port}/"


@pytest.mark.parametrize("routed", ["10.0.0.5", None])
@pytest.mark.parametrize(
    ("name", "make"),
    [
        ("Ethernet 2", "VirtualBox Host-Only Ethernet Adapter"),
        ("vEthernet (Default Switch)", "Hyper-V Virtual Ethernet Adapter"),
        ("bridge100", "bridge100"),
    ],
)
def test_the_wifi_beats_a_virtual_machines_network(monkeypatch, routed, name, make):
    adapters = [
        ifaddr.Adapter(name, make, [ifaddr.IP("192.168.56.1", 24, name)]),
        ifaddr.Adapter("off", "Bluetooth", [ifaddr.IP("169.254.3.4", 16, "Bluetooth")]),
        ifaddr.Adapter("on", "Intel Wireless", [ifaddr.IP("10.0.0.5", 24, "Wi-Fi")]),
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_on_default_route", lambda: routed)
    assert addresses.of_this_computer() == [("10.0.0.5", "Wi-Fi"), ("192.168.56.1", name)]


def test_the_default_route_decides_where_names_tell_nothing(monkeypatch):
    ips = ["192.168.56.1", "10.0.0.5"]
    adapters = [ifaddr.Adapter("en", "en", [ifaddr.IP(ip, 24, "en")]) for ip in ips]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr(addresses, "_on_default_route", lambda: "10.0.0.5")
    assert addresses.for_others("0.0.0.0") == ips[::-1]
