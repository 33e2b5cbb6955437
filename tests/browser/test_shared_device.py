"""People who pass one device round keep their cards to themselves."""

import json
import re

import pytest
from playwright.sync_api import expect

from browser.hands import double_tap
from browser.hens_steps import HAND, finish_round_one
from browser.screens import REAL_WINDOWS, await_turn, keyed, moving, pass_on, start_game
from browser.seating import SEED, dealt, lay_table, share_device
from browser.wingspan_table import tap
from tomarigi._core import start
from tomarigi._core.chance import Chance
from tomarigi._games.wingspan.interface import RULES
from tomarigi._server.tables.seating import Seat

AOI = {"hand": ["osprey"], "bonus": ["falconer"], "forest": ["american_woodcock"]}
BEN = {"hand": ["wood_stork"], "bonus": ["visionary_leader"]}
SECRETS = {"Aoi": ("Osprey", "Falconer"), "Ben": ("Wood Stork", "Visionary Leader")}
TRAY = ["mallard", "killdeer", "barn_owl"]
DICE = ["fish", "seed", "fruit", "rodent"]
FOR_EVER = 600_000


def sit_together(page, server, aoi=AOI, moves=()):
    position = {"game": "wingspan", "players": [aoi, BEN], "tray": TRAY, "feeder": DICE}
    game = start.narrated(start.set_up(RULES, position, Chance(SEED, True)))
    for move in moves:
        game.apply(move)
    share_device(page, server, game)
    keyed(page, "take-over").click()
    await_turn(page)


def exposed(page):
    """Whose cards are named anywhere on the page, seen or not."""
    content = page.content()
    return [name for name, cards in SECRETS.items() if any(card in content for card in cards)]


def end_turn(page):
    tap(page, "action:wetland", "deck")
    keyed(page, "pass").wait_for()


def test_the_card_that_ends_a_turn_is_seen_before_the_device_is_passed(page, server):
    sit_together(page, server)

    end_turn(page)

    expect(page.locator(".prompt-line")).to_have_text(re.compile(r"Aoi drew .* Ben is next"))
    expect(page.locator(".hand .bird")).to_have_count(2)
    assert exposed(page) == ["Aoi"]
    pass_on(page)
    assert exposed(page) == ["Ben"]


def test_a_move_is_taken_back_before_passing_and_never_after(page, server):
    sit_together(page, server)
    tap(page, "action:grassland")
    keyed(page, "pass").wait_for()
    tap(page, "undo", "action:grassland")

    keyed(page, "pass").click()
    page.locator(".hand-over").wait_for()
    page.keyboard.press("u")

    expect(page.locator(".hand-over button")).to_have_text(["I am Ben"])
    assert not exposed(page)


def test_nothing_on_the_hand_over_screen_leads_to_cards_or_to_a_seats_link(page, server):
    sit_together(page, server)
    end_turn(page)
    keyed(page, "pass").click()

    def check():
        expect(page.get_by_role("heading", name="Pass to Ben")).to_be_visible()
        assert not exposed(page)

    check()
    for key in ("company", "settings"):
        keyed(page, key).click()
        expect(keyed(page, "move seat")).to_have_count(0)
        assert not exposed(page)
        page.keyboard.press("Escape")
    page.keyboard.press("l")
    keyed(page, "language").click()
    keyed(page, "language").click()
    check()
    keyed(page, "home").click()
    page.go_back()
    check()
    page.reload()
    check()


def test_a_tab_that_was_left_open_hides_its_cards(page, server):
    sit_together(page, server)
    end_turn(page)

    other = page.context.new_page()
    other.goto(page.url)
    keyed(other, "take-over").click()
    await_turn(other)
    expect(page.locator(".hand-over")).to_be_visible()
    assert not exposed(page)

    keyed(page, "take-over").click()
    expect(other.locator(".hand-over")).to_be_visible()
    assert not exposed(other)


def test_one_enter_too_many_neither_opens_a_hand_nor_spends_a_turn(page, server):
    sit_together(page, server)
    end_turn(page)

    keyed(page, "pass").press("Enter")
    page.locator(".hand-over").wait_for()
    page.keyboard.press("Enter")
    page.keyboard.press("Tab")
    expect(keyed(page, "take-over")).to_be_focused()
    page.keyboard.press("Enter")

    await_turn(page)
    expect(page.locator(".prompt-line")).to_be_focused()


@pytest.mark.parametrize("window", REAL_WINDOWS)
def test_a_double_tap_neither_opens_a_hand_nor_spends_a_turn(open_page, server, window):
    page = open_page(REAL_WINDOWS[window])
    sit_together(page, server)
    end_turn(page)
    page.evaluate(f"localStorage['tomarigi.doubleTap'] = {FOR_EVER}")
    box = keyed(page, "pass").bounding_box()
    spot = [box["x"] + box["width"] / 2, box["y"] + box["height"] / 2]

    double_tap(keyed(page, "pass"))
    expect(keyed(page, "take-over")).to_be_in_viewport(ratio=1)
    assert not page.evaluate("(at) => document.elementFromPoint(...at).closest('button')", spot)
    box = keyed(page, "take-over").bounding_box()
    keyed(page, "take-over").click()
    await_turn(page)
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    expect(page.locator(".action.lit")).to_have_count(3)
    expect(page.locator("dialog, .sent")).to_have_count(0)


def test_a_draft_is_hidden_from_the_next_person(page):
    start_game(page, "wingspan", ["Ben"])
    keyed(page, "take-over").click()
    page.locator(".draft .bonus-card").first.click()
    dealt = page.locator(".draft .bird-name").all_inner_texts()
    with moving(page):
        keyed(page, "confirm").click()

    pass_on(page)

    expect(page.locator(".draft .bird-name")).to_have_count(5)
    expect(page.locator('.draft .bonus-card[aria-pressed="true"]')).to_have_count(0)
    assert len(dealt) == 5
    assert not [bird for bird in dealt if bird in page.content()]


def test_a_decision_in_a_rivals_turn_is_passed_there_and_back(page, server):
    moves = ("gain food", "take seed", "skip", "start 1")
    sit_together(page, server, {**AOI, "forest": ["annas_hummingbird"]}, moves)
    assert exposed(page) == ["Ben"]

    tap(page, "die:fish:0")

    expect(page.locator(".prompt-line")).to_contain_text("Aoi is next.")
    assert exposed(page) == ["Ben"]
    pass_on(page)
    assert exposed(page) == ["Aoi"]


def test_each_person_is_shown_the_rounds_end_once_over_their_own_cards(page, server):
    players = [{**AOI, "turns_left": 1}, {**BEN, "turns_left": 0}]
    position = {"game": "wingspan", "players": players, "tray": TRAY}
    share_device(page, server, start.narrated(start.set_up(RULES, position, Chance(SEED, True))))
    keyed(page, "take-over").click()
    tap(page, "action:wetland")
    page.evaluate("localStorage['tomarigi.doubleTap'] = 1")

    tap(page, "deck")

    for name in ("Aoi", "Ben"):
        expect(page.get_by_role("dialog", name="Round 1 is over")).to_be_visible()
        expect(page.locator(".round-end .own th")).to_have_text(name)
        assert exposed(page) == [name]
        # A tap that comes at once, where the last one was, is taken for its second half.
        page.wait_for_timeout(300)
        keyed(page, "round-end").click()
        expect(page.locator("dialog.round-end")).to_have_count(0)
        if name == "Ben":
            end_turn(page)
        pass_on(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert exposed(page) == ["Aoi"]


def test_cards_can_be_hidden_while_a_friend_elsewhere_decides(page, server):
    game = dealt("hens", 3)
    friend = (game.waiting[0] + 1) % 3
    lay_table(page, server, game, [Seat() for _ in range(3)], ["Aoi", "Ben", "Chie"], friend)
    keyed(page, "take-over").click()
    finish_round_one(page)

    page.get_by_role("button", name="Hide my cards").click()

    expect(keyed(page, "log")).to_be_visible()
    expect(page.locator(HAND)).to_have_count(0)


def test_each_person_has_their_own_tips_and_the_first_keeps_the_browsers(page, server):
    page.evaluate("(it) => localStorage['tomarigi.wingspan.tips'] = it", json.dumps({"on": False}))
    sit_together(page, server)
    expect(page.locator(".tip")).to_be_hidden()
    end_turn(page)

    pass_on(page)
    expect(page.locator(".tip")).to_be_visible()
    first = page.locator(".tip").get_attribute("data-lesson")
    end_turn(page)
    pass_on(page)
    expect(page.locator(".tip")).to_be_hidden()
    end_turn(page)
    pass_on(page)

    expect(page.locator(".tip")).not_to_have_attribute("data-lesson", first)
