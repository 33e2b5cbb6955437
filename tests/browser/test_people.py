"""A person who outlasts a browser's storage and moves between devices, and a table's host."""

import json
from pathlib import Path

from playwright.sync_api import expect

from browser.audit import audit
from browser.hens_steps import HAND, finish_round_one, hand
from browser.screens import PHONE, await_turn, keyed, start_game
from browser.test_friends import follow, link_on, mover_first, sit_down

COUNT_TONES = """() => {
    localStorage["tomarigi.sound"] = true;
    window.tones = 0;
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (tones += 0.5);
}"""


def agreeable(page):
    page.on("dialog", lambda dialog: dialog.accept())
    return page


def test_a_person_outlasts_the_storage_moves_to_a_phone_and_locks_it_out(open_page):
    laptop, phone = agreeable(open_page()), open_page(PHONE, expected=["status of 401"])
    keyed(laptop, "theme").click()
    start_game(laptop, "hens")
    await_turn(laptop)
    dealt = hand(laptop)

    laptop.evaluate("localStorage.clear()")  # as Safari does after seven days
    laptop.goto("/")
    expect(laptop.locator(".resume .due")).to_contain_text("Your turn")
    keyed(laptop, "me").click()
    keyed(laptop, "make link").click()
    link = link_on(laptop)
    audit(laptop)

    follow(phone, link).locator(".resume a").click()
    await_turn(phone)
    assert hand(phone) == dealt
    expect(phone.locator("html")).to_have_attribute("data-theme", "dark")

    laptop.reload()
    laptop.get_by_role("button", name="Lock out").click()
    expect(laptop.locator(".person .roster li")).to_have_count(1)
    phone.reload()
    expect(keyed(phone, "company")).to_have_text("Watching")
    expect(phone.locator(HAND)).to_have_count(0)
    expect(follow(phone, link).get_by_text("has been ended")).to_be_visible()


def test_two_people_share_a_device_and_one_exports_and_erases_herself(page):
    start_game(agreeable(page), "hens", name="Aoi")
    keyed(page, "home").click()
    keyed(page, "name 0").fill("Ben")
    expect(page.locator(".newcomers")).to_contain_text("Ben will be a new player")
    start_game(page, "wingspan", name="Ben")
    keyed(page, "home").click()
    expect(page.locator(".resume strong")).to_have_text(["Wingspan"])

    keyed(page, "me").click()
    keyed(page, "switch to Aoi").click()
    expect(page.locator("h1")).to_have_text("Aoi")
    held = []  # the page's redraw after the export, which the next tap must not be lost to
    page.route("**/me/devices*", lambda route: held.insert(0, route), times=1)
    with page.expect_download() as download, page.expect_request("**/me/devices*"):
        keyed(page, "export").click()
    export = json.loads(Path(download.value.path()).read_bytes())
    assert [table["game"] for table in export["tables"]] == ["hens"]

    keyed(page, "erase").click()
    held[0].continue_()
    expect(page.locator("h1")).to_have_text("Ben")
    assert "Aoi" not in page.evaluate("JSON.stringify(localStorage)")
    assert len(page.context.cookies()) == 1


def test_a_released_browsers_seat_is_adopted_and_merges_with_its_owner(open_page):
    laptop, phone = open_page(), open_page(PHONE)
    api, setup = phone.request, {"game": "hens", "seats": ["human", "human"]}
    laid = api.post("/api/v1/tables", data=setup).json()
    token = api.post(f"/api/v1/tables/{laid['id']}/seats", data={"name": "あおい"}).json()["token"]
    saved = {"id": laid["id"], "hostToken": laid["host_token"], "tokens": {0: token}}
    saved |= {"read": {}, "playedAt": 1, "over": False}
    phone.evaluate("(it) => localStorage['tomarigi.tables'] = it", json.dumps([saved]))
    phone.reload()
    phone.wait_for_function("(it) => !localStorage['tomarigi.tables'].includes(it)", arg=token)

    keyed(laptop, "me").click()
    sit = keyed(laptop, "becomePlayer name")
    sit.fill("Aoi"), sit.press("Enter")
    keyed(laptop, "make link").click()
    keyed(follow(phone, link_on(laptop)), "merge").click()
    expect(keyed(phone, "me")).to_have_text("Aoi")

    keyed(laptop, "home").click()
    laptop.locator(".resume a").click()
    expect(laptop.locator(".roster li").first).to_contain_text("あおいYou")
    expect(keyed(laptop, "delete table")).to_be_visible()


def test_a_host_starts_short_and_reissues_a_lost_seat_and_the_table_talks(open_page):
    host, lost, found = agreeable(open_page()), open_page(PHONE, locale="ja-JP"), open_page()
    keyed(host, "game hens").click()
    keyed(host, "name 0").fill("Aoi")
    host.get_by_label("With friends").check()
    keyed(host, "add friend").click(), keyed(host, "add friend").click()
    keyed(host, "start").click()
    link = link_on(host)
    keyed(host, "bot 1").select_option("easy")
    expect(host.locator(".roster")).to_contain_text("Easy bot")
    sit_down(follow(lost, link), "Ben")
    keyed(lost, "good_luck").click()
    expect(host.locator(".talk-list")).to_have_text("Ben Have a good game!")
    keyed(host, "message").fill("<b>hi</b>"), keyed(host, "send").click()
    expect(lost.locator(".talk-list li").first).to_have_text("Aoi <b>hi</b>")
    audit(host)
    keyed(host, "free 1").click()
    expect(keyed(host, "start short")).to_have_text("Start with these 2")
    keyed(host, "start short").click()
    mover_first(host, lost)
    dealt = hand(lost)

    keyed(host, "company").click()
    keyed(host, "reissue 1").click()
    follow(found, link_on(host)).locator(".hens").wait_for()
    assert hand(found) == dealt
    expect(keyed(lost, "company")).to_have_text("観戦中")
    expect(lost.locator(HAND)).to_have_count(0)
    expect(host.locator(".roster")).to_contain_text("Reissued by the host")

    found.evaluate(COUNT_TONES), keyed(found, "theme").click()
    host.reload()
    finish_round_one(host)
    found.wait_for_function("() => tones > 0")
    keyed(host, "company").click(), keyed(host, "delete table").click()
    expect(found.get_by_text("The host has deleted this table.")).to_be_visible()
