"""What surrounds either game: starting, sharing a device, resuming, language and the log."""

import re
import subprocess
import sys

from playwright.sync_api import expect

from browser.audit import audit
from browser.hens_steps import HAND, OWN_CARDS, decide, finish_round_one, hand
from browser.screens import await_turn, keyed, start_game
from browser.serving import Server


def test_two_taps_start_a_game_against_a_bot(page):
    keyed(page, "game hens").click()
    keyed(page, "start").click()

    expect(page.locator(f"{HAND}.lit")).to_have_count(6)
    expect(page.locator(".hens-name")).to_have_text(["Player 1", "Easy bot"])
    expect(page).to_have_title(re.compile("Your turn"))


def test_people_sharing_a_device_see_no_cards_between_turns(page):
    start_game(page, "hens", ["Ben"])
    page.get_by_role("button", name="I am Aoi").click()
    finish_round_one(page)
    keyed(page, "pass").click()

    expect(page.get_by_role("heading", name="Pass to Ben")).to_be_visible()
    expect(page.locator(".hens-card, .summary")).to_have_count(0)
    assert not re.search(r"Aoi drew \w+ \d", page.content())
    audit(page)
    page.reload()
    page.get_by_role("button", name="I am Ben").click()
    expect(keyed(page, "score")).to_contain_text("Ben")
    expect(page.locator(HAND)).to_have_count(6)
    expect(page.locator(".summary")).to_contain_text(re.compile("Aoi (placed|built)"))
    assert not re.search(r"Aoi drew \w+ \d", page.content())


def test_a_game_resumes_from_the_start_page_in_the_middle_of_a_turn(page):
    start_game(page, "hens")
    await_turn(page)
    decide(page)
    held = hand(page)

    page.goto("about:blank")
    page.goto("/")
    page.get_by_role("link", name=re.compile("Hens.*Aoi")).click()

    expect(page.locator(OWN_CARDS)).to_have_count(1)
    assert hand(page) == held


def test_a_game_that_is_put_away_leaves_the_list_but_keeps_its_seat(page):
    start_game(page, "hens")
    address = page.url
    keyed(page, "home").click()

    page.once("dialog", lambda question: question.accept())
    page.get_by_role("button", name="Put away Hens").click()
    expect(page.locator(".resume")).to_have_count(0)

    page.goto(address)
    expect(page.locator(HAND)).to_have_count(6)


def test_play_goes_on_by_itself_after_the_server_restarts(open_page, tmp_path):
    with Server(tmp_path) as server:
        page = open_page(url=server.url, expected=["WebSocket connection"])
        start_game(page, "hens")
        await_turn(page)

        server.stop()
        expect(page.get_by_text("out of reach")).to_be_visible()
        audit(page)
        server.start()
        expect(page.get_by_text("out of reach")).to_be_hidden()

        finish_round_one(page)
        expect(page.get_by_role("heading", name="Round 2/12")).to_be_visible()
        page.close()


def test_an_open_page_follows_the_server_back_to_a_backup(open_page, tmp_path):
    with Server(tmp_path) as server:
        page = open_page(url=server.url, expected=["WebSocket connection"])
        start_game(page, "hens")
        await_turn(page)
        copy = [sys.executable, "-m", "tomarigi", "backup", tmp_path / "copy.db"]
        subprocess.run([*copy, "--database", server.database], check=True)
        decide(page)
        expect(page.locator(OWN_CARDS)).to_have_count(1)

        server.stop()
        server.database = f"sqlite:///{tmp_path / 'copy.db'}"
        server.start()

        expect(page.locator(OWN_CARDS)).to_have_count(0)
        decide(page)
        expect(page.locator(OWN_CARDS)).to_have_count(1)
        page.close()


def test_language_and_theme_switch_in_mid_game_and_are_remembered(page):
    start_game(page, "hens")
    await_turn(page)

    keyed(page, "language").click()
    keyed(page, "theme").click()
    expect(page.locator(".prompt-line")).to_contain_text("鶏舎")
    expect(page.locator(".hens-parts")).to_contain_text("最大グループ")

    page.reload()
    expect(page.locator(".prompt-line")).to_contain_text("鶏舎")
    expect(page.locator("html")).to_have_attribute("lang", "ja")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_a_rivals_turn_is_summed_up_announced_once_and_logged(page):
    start_game(page, "hens")
    finish_round_one(page)
    await_turn(page)
    decide(page)

    expect(page.locator(".summary")).to_have_text(
        re.compile(r"^Random bot (placed \w+ \d|built a coop), discarded \w+ \d$")
    )
    expect(page.locator(".summary")).not_to_contain_text("Aoi")
    expect(page.get_by_role("log").get_by_text("Random bot discarded")).to_have_count(1)
    keyed(page, "log").click()
    expect(page.get_by_role("dialog")).to_contain_text("Aoi discarded")
    page.keyboard.press("Escape")
    expect(keyed(page, "log")).to_be_focused()


def test_a_name_stays_text(page):
    name = "<b>{name}</b> $&"
    start_game(page, "hens", ["Ben"], name=name)

    expect(page.get_by_role("heading", name=f"Pass to {name}")).to_be_visible()
    expect(page.locator("main b")).to_have_count(0)


def test_an_unknown_table_says_so_and_leads_home(open_page):
    page = open_page(expected=["status of 404"])
    page.goto("/#/table/nothing")

    expect(page.locator(".interlude [role=alert]")).to_contain_text("table")
    page.locator(".interlude").get_by_role("link").click()
    expect(keyed(page, "start")).to_be_visible()


def test_the_start_page_offers_itself_to_a_phone(page):
    keyed(page, "on a phone").click()

    expect(page.get_by_role("dialog").locator('[data-key="let phones"]')).to_be_visible()
