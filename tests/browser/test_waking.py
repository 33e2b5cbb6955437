"""A table catches up after its connection has died without a word, as a locked phone's does."""

import httpx
import pytest
from playwright.sync_api import expect

from browser.relay import Relay
from browser.screens import UPRIGHT_WINDOW, keyed
from browser.seating import dealt, take_seat

QUIET_MS, ANSWER_MS, MOMENT_MS = 10_000, 8_000, 2_000
WAKINGS = {
    "unlocked": "document.dispatchEvent(new Event('visibilitychange'))",
    "gone back to": "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
    "online": "dispatchEvent(new Event('online'))",
}
COUNT = """() => {
    Object.assign(window, { sockets: 0, heard: 0 });
    window.WebSocket = class extends WebSocket {
        constructor(url) {
            super(url);
            sockets++;
            this.addEventListener("message", () => (document.body.dataset.heard = ++heard));
        }
    };
}"""


@pytest.fixture
def relay(server):
    with Relay(server) as running:
        yield running


@pytest.fixture
def phone(open_page, server, relay):
    """At a table by way of the relay. Its clock moves only when it is told to."""
    page = open_page(UPRIGHT_WINDOW, url=relay.url, expected=["WebSocket connection"])
    keyed(page, "start").wait_for()
    page.evaluate(COUNT)
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    take_seat(page, server, dealt("hens", 2))
    await_messages(page, 1)
    page.wait_for_load_state("networkidle")
    yield page
    page.close()


def await_messages(page, count):
    expect(page.locator("body")).to_have_attribute("data-heard", str(count))


def move_elsewhere(page, server):
    """The same seat moves on another device. Returns the prompt that the page shows meanwhile."""
    saved = page.evaluate("JSON.parse(localStorage['tomarigi.tables'])[0]")
    url = f"{server.url}api/v1/tables/{saved['id']}"
    with httpx.Client(headers={"Authorization": f"Bearer {saved['tokens']['0']}"}) as device:
        table = device.get(url).json()
        move = {"move": table["moves"][0]["move"], "decision": table["decision"]}
        device.post(f"{url}/moves", json=move).raise_for_status()
    return page.locator(f'.prompt-bar[data-version="{table["version"]}"]')


@pytest.mark.parametrize("waking", WAKINGS)
def test_a_waking_phone_does_not_wait_for_the_heartbeat(phone, server, relay, waking):
    relay.go_silent()
    stale = move_elsewhere(phone, server)
    expect(stale).to_have_count(1)

    phone.evaluate(WAKINGS[waking])
    phone.clock.run_for(MOMENT_MS)

    expect(stale).to_have_count(0)


def test_the_heartbeat_finds_a_dead_connection(phone, server, relay):
    relay.go_silent()
    stale = move_elsewhere(phone, server)
    expect(stale).to_have_count(1)

    phone.clock.run_for(QUIET_MS + ANSWER_MS + MOMENT_MS)

    expect(stale).to_have_count(0)


def test_a_network_that_stays_silent_is_reported_and_tried_again(phone, server, relay):
    relay.go_silent(stay_down=True)
    stale = move_elsewhere(phone, server)
    phone.clock.run_for(QUIET_MS + 2 * ANSWER_MS + MOMENT_MS)
    expect(phone.get_by_text("out of reach")).to_be_visible()

    relay.is_down = False
    phone.evaluate(WAKINGS["online"])
    phone.clock.run_for(2 * MOMENT_MS)

    expect(stale).to_have_count(0)
    expect(phone.get_by_text("out of reach")).to_be_hidden()


def test_a_quiet_connection_that_answers_is_kept(phone):
    sockets, heard = phone.evaluate("[sockets, heard]")
    for beat in range(1, 4):
        phone.clock.run_for(QUIET_MS)
        await_messages(phone, heard + beat)
    phone.evaluate(WAKINGS["unlocked"])
    await_messages(phone, heard + 4)
    phone.clock.run_for(MOMENT_MS)

    assert phone.evaluate("sockets") == sockets


def test_a_table_that_was_left_is_not_followed_again_on_waking(phone):
    phone.evaluate("location.hash = '#/'")
    keyed(phone, "start").wait_for()
    sockets = phone.evaluate("sockets")

    phone.evaluate(WAKINGS["online"])
    phone.clock.run_for(QUIET_MS + ANSWER_MS + MOMENT_MS)

    assert phone.evaluate("sockets") == sockets
