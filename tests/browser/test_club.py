"""A closed club with a league, and the page as an app."""

import base64
import json

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import PHONE, keyed
from browser.serving import Server

# No push service is asked: the browser's side is made up, and the server never hears of it.
PUSH = """
Object.defineProperty(Notification, "permission", { get: () => "granted" });
Notification.requestPermission = async () => "granted";
PushManager.prototype.getSubscription = async () => null;
PushManager.prototype.subscribe = async ({ applicationServerKey }) => ({
    toJSON: () => ({ key: [...applicationServerKey] }),
});
"""


def test_members_come_in_by_the_passphrase_and_a_round_seats_them(open_page, tmp_path, monkeypatch):
    monkeypatch.setenv("TOMARIGI_PASSPHRASE", "little owl")
    with Server(tmp_path) as server:
        aoi = open_page(url=server.url, expected=["status of 403", "WebSocket connection"])
        ben = open_page(PHONE, url=server.url, expected=["status of 403"], locale="ja-JP")
        keyed(aoi, "league").click()
        keyed(aoi, "league name").fill("<b>Winter</b>")
        keyed(aoi, "name").fill("Aoi")
        aoi.get_by_label("Hens").check()
        keyed(aoi, "option same_deal").check()
        keyed(aoi, "found").click()
        for phrase in ("great owl", "Little Owl"):
            keyed(aoi, "passphrase").fill(phrase)
            keyed(aoi, "come in").click()
            expect(aoi.get_by_text("not the club's").or_(keyed(aoi, "csv"))).to_be_visible()
        expect(aoi.get_by_role("heading", name="<b>Winter</b>")).to_be_visible()

        ben.goto(aoi.url)
        keyed(ben, "join name").fill("Ben")
        keyed(ben, "join").click()
        keyed(ben, "passphrase").fill("little owl")
        keyed(ben, "come in").click()
        expect(ben.get_by_text("主催者が第1節を")).to_be_visible()

        aoi.on("dialog", lambda dialog: dialog.accept())
        aoi.reload()
        keyed(aoi, "lay round").click()
        expect(keyed(aoi, "your game")).to_be_visible()
        audit(aoi)
        ben.reload()
        keyed(ben, "your game").click()
        expect(ben.locator(".board")).to_be_visible()

        aoi.goto(f"/#/alert/{ben.url.rpartition('/')[2][:6]}")
        expect(aoi).to_have_url(ben.url)
        aoi.close(), ben.close()


def become_player(page):
    page.goto("/#/me")
    keyed(page, "becomePlayer name").fill("Aoi")
    keyed(page, "becomePlayer").click()
    keyed(page, "make link").wait_for()


def test_the_page_installs_and_subscribes_with_the_servers_key(page, server):
    manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], server.url)
    assert all(page.request.get(icon["url"]).ok for icon in manifest["manifest"]["icons"])

    sent = []

    def keep_from_the_server(route):
        sent.append((route.request.method, route.request.post_data))
        route.fulfill(status=204)

    page.context.route("**/me/push*", keep_from_the_server)
    page.evaluate(f"() => {{ {PUSH} }}")
    become_player(page)
    keyed(page, "alerts").click()
    expect(page.get_by_text("This device will be notified.")).to_be_visible()
    key = page.request.get("/api/v1/push").json()["key"]
    assert bytes(json.loads(sent[0][1])["key"]) == base64.urlsafe_b64decode(f"{key}==")
    with page.expect_request(lambda request: request.method == "DELETE"):
        keyed(page, "alerts").click()


@pytest.mark.parametrize(
    ("browser", "why"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "https address"),
        ("delete window.Notification; navigator.standalone = false", "Add to Home Screen"),
    ],
)
def test_where_push_cannot_work_the_page_says_why_and_has_no_switch(page, browser, why):
    page.evaluate(f"() => {{ {browser} }}")
    become_player(page)
    expect(page.locator(".alerts")).to_contain_text(why)
    expect(keyed(page, "alerts")).to_have_count(0)
