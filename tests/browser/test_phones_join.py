"""One button opens the home network. Spare loopback addresses stand in for the Wi-Fi's."""

import pytest
from playwright.sync_api import expect

from browser.screens import keyed
from browser.test_friends import invite, link_on, sit_down
from server.test_phones import CABLE, WIFI, at_home, from_phone, spare_loopback

pytestmark = spare_loopback


@pytest.fixture
def home(monkeypatch, tmp_path):
    with at_home(monkeypatch, tmp_path) as server:
        yield server


@pytest.fixture
def host(chromium, home):
    """Not from `open_page`, whose pages may call one port alone."""
    with chromium.new_context(locale="en-GB", reduced_motion="reduce") as context:
        page, faults = context.new_page(), []
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto(home.address)
        invite(page)
        yield page
    assert not faults


def test_a_phone_joins_by_the_code_that_the_button_shows(host, home, open_page):
    code, field = host.get_by_role("img", name="QR code"), host.locator(".share input")
    private = link_on(host)
    expect(code).to_be_hidden()

    keyed(host, "let phones").click()
    expect(code).to_be_visible()
    place = f":{home.port}/?openExternalBrowser=1#{private.partition('#')[2]}"
    assert link_on(host) == f"http://{WIFI}{place}"
    expect(host.get_by_text("No other device has connected yet")).to_be_visible()
    from_phone(home, WIFI)
    expect(host.get_by_text("Another device has connected")).to_be_visible()

    keyed(host, "own address").select_option(CABLE)
    expect(field).to_have_value(f"http://{CABLE}{place}")
    keyed(host, "close to phones").click()
    expect(field).to_have_value(private)
    expect(keyed(host, "let phones")).to_be_focused()

    keyed(host, "let phones").click()
    expect(code).to_be_visible()
    phone = open_page(url=f"http://{WIFI}:{home.port}/")
    phone.goto(link_on(host))
    sit_down(phone, "Ben")
    expect(host.locator(".hens")).to_be_visible()
    phone.close()


def test_advice_unfolds_when_nobody_gets_through(host):
    host.clock.install()
    keyed(host, "let phones").click()
    advice = host.get_by_text("Put the phone on the same Wi-Fi")
    expect(keyed(host, "phone help")).to_be_visible()
    expect(advice).to_be_hidden()
    host.clock.fast_forward(31_000)
    expect(advice).to_be_visible()
