"""People on different devices: the lobby, seats that move or are minded, and the rematch."""

import re

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.hens_steps import HAND, decide, finish_round_one, hand
from browser.screens import PHONE, SMALL_PHONE, keyed
from browser.serving import Server

# Headless Chromium shows no notifications, and every page believes that it has the focus.
IN_THE_BACKGROUND = """() => {
    window.notified = [];
    window.Notification = class {
        static permission = "granted";
        static requestPermission = async () => "granted";
        constructor(title) { notified.push(title); }
        close() {}
    };
    delete window.PushManager;
    document.hasFocus = () => false;
}"""


def invite(host, clock=None, game="hens"):
    keyed(host, f"game {game}").click()
    keyed(host, "name 0").fill("Aoi")
    host.get_by_label("With friends").check()
    if clock:
        keyed(host, "option clock").select_option(label=clock)
    keyed(host, "start").click()
    return link_on(host)


def link_on(page):
    return page.locator(".share input:visible").input_value()


def follow(page, link):
    page.goto(f"/#{link.partition('#')[2]}")
    return page


def sit_down(page, name):
    keyed(page, "name").fill(name)
    keyed(page, "name").press("Enter")


def mover_first(*pages):
    for page in pages:
        page.locator(".hens").wait_for()
    return sorted(pages, key=lambda page: not page.locator(".prompt-bar.due").count())


def play_on(pages, done):
    while not done():
        for page in pages:
            if page.locator(".prompt-bar.due").count():
                decide(page)


@pytest.fixture
def pair(open_page):
    """The one to move, then the other."""
    host, guest = open_page(), open_page()
    sit_down(follow(guest, invite(host)), "Ben")
    return mover_first(host, guest)


def test_two_people_in_different_languages_finish_a_game_across_a_restart(open_page, tmp_path):
    with Server(tmp_path, public_url="https://birds.example/") as server:
        more = {"url": server.url, "expected": ["WebSocket connection"]}
        pages = aoi, ben = open_page(**more), open_page(PHONE, locale="ja-JP", **more)
        link = invite(aoi, clock="5 minutes")
        assert link.startswith("https://birds.example/?openExternalBrowser=1#/table/")
        expect(aoi.get_by_role("img", name="QR code")).to_be_visible()
        audit(aoi)
        sit_down(follow(ben, link), "Aoi")
        expect(ben.locator(".refusal")).to_contain_text("別の名前")
        audit(ben)
        sit_down(ben, "べん")
        expect(ben.get_by_role("timer")).to_have_text(re.compile(r"[45]:\d\d"))

        play_on(pages, aoi.get_by_role("heading", name=re.compile("Round [4-9]")).count)
        server.stop()
        expect(aoi.get_by_text("out of reach")).to_be_visible()
        expect(ben.get_by_text("つながりません")).to_be_visible()
        server.start()
        for page in pages:
            expect(page.locator(".notice.standing")).to_be_empty()
        play_on(pages, lambda: all(page.locator("dialog.result").count() for page in pages))

        totals = aoi.locator(".score-pad tfoot td").all_inner_texts()
        expect(ben.locator(".score-pad tfoot td")).to_have_text(totals)
        expect(aoi.get_by_role("rowheader", name="Largest group")).to_be_visible()
        expect(ben.get_by_role("rowheader", name="最大グループ")).to_be_visible()

        aoi.get_by_role("button", name="Offer a rematch").click()
        expect(aoi.locator(".roster .open")).to_contain_text("Has not answered")
        ben.get_by_role("button", name="再戦に参加する").wait_for()
        ben.get_by_role("button", name="再戦に参加する").click()
        for page in pages:
            expect(page.locator(HAND).first).to_be_visible()
            expect(page.locator(".hens-placed")).to_have_count(0)
        assert aoi.url == ben.url
        for page in pages:
            page.close()


def test_a_private_link_moves_a_seat_and_a_plain_one_only_watches(pair, open_page):
    mover, _ = pair
    keyed(mover, "company").click()
    keyed(mover, "move seat").click()
    keyed(mover, "make link").click()
    audit(mover)
    link = link_on(mover)
    token = link.split("/")[-2]

    phone, urls = open_page(PHONE, expected=["status of 401"]), []
    phone.on("request", lambda request: urls.append(request.url))
    follow(phone, link.replace(token, token[:-1]))
    expect(phone.get_by_text("not whole")).to_be_visible()
    audit(phone)
    follow(phone, mover.url)
    phone.reload()
    expect(keyed(phone, "company")).to_have_text("Watching")
    expect(phone.locator(HAND)).to_have_count(0)

    follow(phone, link)
    expect(phone.locator(f"{HAND}.lit")).to_have_count(6)
    assert hand(phone) == hand(mover)
    assert phone.url == mover.url
    assert not any(token in url for url in urls)


def test_the_list_the_title_and_a_notification_say_whose_turn_it_is(pair):
    mover, rival = pair
    keyed(rival, "home").click()
    expect(rival.locator(".resume")).to_contain_text("Waiting for")
    rival.locator(".resume a").click()
    rival.evaluate(IN_THE_BACKGROUND)
    keyed(rival, "company").click()
    keyed(rival, "alerts").check()
    rival.keyboard.press("Escape")

    finish_round_one(mover)

    expect(rival).to_have_title(re.compile("Your turn"))
    assert rival.evaluate("notified")[1:] == ["Your turn in Hens"]
    keyed(rival, "home").click()
    expect(rival.locator(".resume .due")).to_contain_text("Your turn")
    expect(rival).to_have_title(re.compile("Your turn in 1 game"))
    expect(keyed(rival, "guide")).to_be_visible()
    audit(rival)


def test_a_bot_visibly_minds_a_seat_and_hands_it_back(pair):
    mover, rival = pair
    keyed(mover, "company").click()
    mover.locator(".roster li", has_text="You").get_by_role("button").click()
    mover.keyboard.press("Escape")

    expect(mover.locator(".prompt-line")).to_have_text("A bot is minding your seat.")
    expect(rival.locator(".hens-rival")).to_contain_text("(bot)")
    expect(rival.locator(".prompt-bar.due")).to_be_visible()

    keyed(mover, "come back").click()
    expect(rival.locator(".hens-rival")).not_to_contain_text("(bot)")
    finish_round_one(rival)
    expect(mover.locator(".hens-deck .lit")).to_be_visible()


def test_a_bot_takes_over_when_the_clock_runs_out(open_page):
    page = open_page(SMALL_PHONE)
    laid = {"game": "hens", "seats": ["human", "bot:random"], "clock": 1}
    table = page.request.post("/api/v1/tables", data=laid).json()["id"]
    sit_down(follow(page, f"#/table/{table}"), "Aoi")

    expect(page.locator(".prompt-line")).to_contain_text("Your time ran out")
    expect(keyed(page, "come back")).to_be_visible()


def test_the_clock_fits_the_top_bar_of_a_small_phone(open_page):
    page = open_page(SMALL_PHONE, locale="ja-JP")
    laid = {"game": "hens", "seats": ["human"], "clock": 3 * 24 * 3600}
    table = page.request.post("/api/v1/tables", data=laid).json()["id"]
    sit_down(follow(page, f"#/table/{table}"), "あおい")

    expect(page.get_by_role("timer")).to_contain_text("71")
    assert page.locator(".top-slot").evaluate("slot => slot.scrollWidth <= slot.clientWidth")


def test_a_draft_stays_in_sight_while_a_friend_chooses_and_one_undo_reopens_it(open_page):
    host = open_page()
    sit_down(follow(open_page(), invite(host, game="wingspan")), "Ren")
    birds, kept = host.locator(".draft .bird"), host.locator('.draft .bird[aria-pressed="true"]')
    birds.nth(0).click()
    birds.nth(1).click()
    host.locator(".draft .bonus-card").first.click()
    keyed(host, "confirm").click()

    expect(host.locator(".prompt-line")).to_contain_text("Waiting for Ren")
    expect(birds).to_have_count(5)
    keyed(host, "undo").click()
    expect(keyed(host, "undo")).to_be_disabled()
    expect(kept).to_have_count(2)
    kept.first.click()
    expect(kept).to_have_count(1)


def test_a_rivals_open_barnyard_follows_their_moves(open_page):
    host, friend = open_page(), open_page()
    sit_down(follow(friend, invite(host)), "Ren")
    mover, watcher = mover_first(host, friend)
    watcher.locator(".hens-rival-yard").click()
    placed = watcher.locator("dialog .hens-placed")
    expect(placed).to_have_count(0)

    decide(mover)

    expect(placed).to_have_count(1)
