"""Whole games of Wingspan, from the draft to the score pad."""

import statistics

from playwright.sync_api import expect

from browser.audit import audit, glance
from browser.hands import finger, keyboard
from browser.screens import PHONE
from browser.seating import dealt, take_seat
from browser.wingspan_steps import draft, play_to_the_end

TURNS = 8 + 7 + 6 + 5


def check_turn(page):
    glance(page)
    expect(page.locator(".summary")).not_to_be_empty()


def play_a_game(page, server, press):
    take_seat(page, server, dealt("wingspan", 2), rival="easy")
    audit(page)
    draft(page, press)

    taps = play_to_the_end(page, press, check_turn)

    assert len(taps) == TURNS
    assert statistics.median(taps) <= 5  # of one game; benchmarks/table_feel.py pools several
    score = page.locator(".name-plate .total").inner_text()
    expect(page.locator(".score-pad tfoot td").first).to_have_text(score)
    expect(page.locator(".chart-seat text").first).to_have_text(score)
    assert page.locator(".mat .bird").count() > 0
    audit(page)


def test_a_whole_game_by_touch_on_a_phone_in_japanese(open_page, server):
    page = open_page(PHONE, locale="ja-JP", has_touch=True)
    page.locator(".start .options").wait_for()
    audit(page)
    play_a_game(page, server, finger)


def test_a_whole_game_by_keyboard_alone(page, server):
    play_a_game(page, server, keyboard)

    # More has happened than the table body holds, so the log is fetched whole.
    page.keyboard.press("Escape")
    page.keyboard.press("l")
    expect(page.locator(".log")).to_contain_text("Round 1 began")
