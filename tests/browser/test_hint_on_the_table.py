"""A hint, or a review's moment, marks its moves on a board that stays in sight and in use."""

import json

import pytest
from playwright.sync_api import expect

import tomarigi
from browser.audit import audit
from browser.screens import REAL_WINDOWS, await_turn, keyed, scrolls_sideways, start_game
from browser.test_coach import open_record
from kit.coach.games import thrown_away

UNCOVERED = """(thing) => {
    const { x, y, width, height } = thing.getBoundingClientRect();
    return thing.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def marked(page, kind="advised"):
    return page.locator(f'[data-mark~="{kind}"]')


def keys_of(things):
    return sorted(thing.get_attribute("data-key") for thing in things.all())


@pytest.mark.parametrize("size", REAL_WINDOWS)
def test_a_hint_marks_its_move_and_leaves_it_to_be_tapped(open_page, size):
    page = open_page(REAL_WINDOWS[size])
    start_game(page, "wingspan")
    keyed(page, "hint").click()
    expect(page.locator(".coach-tags")).to_have_count(6)
    assert marked(page).evaluate(UNCOVERED)
    assert not scrolls_sideways(page)
    best = keys_of(page.locator("[data-mark]"))
    keyed(page, "plan 1").click()
    expect(keyed(page, "plan 1")).to_have_attribute("aria-pressed", "true")
    assert keys_of(page.locator("[data-mark]")) != best

    pick = page.locator('[data-mark][data-key^="food:"], [data-mark][data-key^="bird:"]').last
    pick.click()
    expect(pick).to_have_attribute("aria-pressed", "true")
    expect(page.locator(".coach-tags")).to_have_count(6)
    audit(page)
    keyed(page, "close hint").click()
    expect(page.locator(".coach-panel, [data-mark], .coach-tags")).to_have_count(0)


def test_a_hint_goes_when_the_decision_changes(page):
    start_game(page, "hens")
    await_turn(page)
    keyed(page, "hint").click()
    expect(marked(page)).to_have_count(2)
    page.locator('[data-mark~="advised"][data-key^="hand "]').click()
    page.locator('[data-mark~="advised"] button').click()
    expect(page.locator(".coach-panel, [data-mark]")).to_have_count(0)


def test_a_hint_does_not_outlast_the_handing_over_of_the_device(page):
    keyed(page, "game wingspan").click()
    keyed(page, "kind 1").select_option("person")
    keyed(page, "option hints").check()
    keyed(page, "start").click()
    keyed(page, "take-over").press("Enter")
    keyed(page, "hint").click()
    expect(page.locator("[data-mark]")).to_have_count(6)
    page.locator('[data-mark][data-key^="bonus:"]').click()
    keyed(page, "confirm").click()
    keyed(page, "pass").click()
    expect(page.locator(".hand-over")).to_be_visible()
    expect(page.locator(".coach-panel, [data-mark]")).to_have_count(0)
    keyed(page, "take-over").press("Enter")
    expect(page.locator(".board")).to_be_visible()
    expect(page.locator(".coach-panel, [data-mark]")).to_have_count(0)
    keyed(page, "hint").click()
    expect(page.locator("[data-mark]")).to_have_count(6)


def test_the_review_shows_the_move_played_and_the_better_one_on_the_table(page):
    open_record(page, json.dumps(thrown_away()))
    keyed(page, "review").click()
    keyed(page, "see 1").click()
    expect(page.locator(".coach-panel")).to_contain_text("Plays Trumpeter Swan, for 9 points.")
    assert keys_of(marked(page)) == ["bird:trumpeter_swan", "slot:wetland"]
    assert keys_of(marked(page, "played")) == ["action:wetland"]
    audit(page)
    keyed(page, "plan 1").click()
    expect(page.locator(".coach-panel")).to_contain_text("Draw from the deck")
    keyed(page, "review").click()
    expect(page.locator(".review-moments")).to_be_visible()


def test_a_replay_shows_the_opening_choices_that_a_review_points_at(page):
    open_record(page, json.dumps(tomarigi.new_game("wingspan", 2, seed=1).record()))

    expect(page.locator(".draft .bird")).to_have_count(5)
    expect(page.locator('.draft [data-key^="bonus:"]')).to_have_count(2)
    expect(page.locator(".draft .lit")).to_have_count(0)
