import json
import re

from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import PHONE, keyed, start_game
from kit.coach.games import ending, thrown_away


def open_record(page, text):
    file = {"name": "game.json", "mimeType": "application/json", "buffer": text.encode()}
    keyed(page, "open record file").set_input_files(file)


def test_two_people_have_no_hints_unless_they_ask(page):
    start_game(page, "hens", rivals=["Ben"])
    keyed(page, "take-over").click()
    expect(keyed(page, "undo")).to_be_visible()
    expect(keyed(page, "hint")).to_have_count(0)
    page.goto("/")
    keyed(page, "option hints").check()
    keyed(page, "start").click()
    keyed(page, "take-over").click()
    expect(keyed(page, "hint")).to_be_enabled()


def test_a_blunder_is_reviewed_retried_and_played_on_from(page):
    open_record(page, json.dumps(thrown_away()))
    keyed(page, "review").click()
    expect(page.locator(".review-moments li").first).to_contain_text("Blunder")
    audit(page)
    keyed(page, "puzzles").click()
    keyed(page, "action:forest").click()
    expect(page.locator("dialog")).to_contain_text("Not that one")
    audit(page)
    keyed(page, "again").click()
    page.locator(".hand button.lit").click()
    page.locator(".space.lit").click()
    expect(page.locator("dialog")).to_contain_text("Well found")
    keyed(page, "onward").click()

    keyed(page, "replay").click()
    keyed(page, "play on").click()
    keyed(page, "start").click()
    page.locator(".hand button.lit").click()
    page.locator(".space.lit").click()
    expect(page.locator("dialog.result")).to_contain_text("Aoi wins")
    keyed(page, "review").click()
    expect(keyed(page, "player 0")).to_contain_text("100%")


def test_a_replay_steps_from_any_seat_and_its_link_opens_the_same_moment(open_page):
    page, record = open_page(PHONE), ending("hens", "easy", "easy")
    open_record(page, json.dumps(record))
    keyed(page, "nextTurn").click()
    keyed(page, "nextMove").click()
    keyed(page, "seat").select_option("Player 2")
    expect(page).to_have_url(re.compile("/5/1$"))
    audit(page)

    friend = open_page()
    friend.goto(page.url)
    expect(friend.locator(".prompt-line")).to_contain_text("Move 5 of 24Player 2")
    keyed(friend, "share").click()
    with friend.expect_download() as download:
        keyed(friend, "download").click()
    assert json.loads(download.value.path().read_text()) == record


def test_a_cut_off_record_says_where(page):
    text = json.dumps(thrown_away())
    open_record(page, text[: text.index("draw deck")])
    expect(page.get_by_role("alert")).to_contain_text("cut off at move 2")
