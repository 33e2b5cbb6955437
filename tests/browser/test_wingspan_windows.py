"""Wingspan in the windows that a laptop and a phone really give, with the tips on."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

import tomarigi
from browser.screens import (
    LAPTOP_WINDOW,
    SIDEWAYS_WINDOW,
    UPRIGHT_WINDOW,
    await_turn,
    keyed,
    scrolls_sideways,
)
from browser.seating import SEED, take_seat
from browser.wingspan_table import overlap, tap
from tomarigi._core import start

# Those that are cut off, or lie under something else.
OUT_OF_SIGHT = """(things) => things.filter((thing) => {
    const { left, right, top, bottom } = thing.getBoundingClientRect();
    return [top + 2, bottom - 2].some((y) =>
        !thing.closest("button").contains(document.elementFromPoint((left + right) / 2, y)));
}).map((thing) => thing.textContent || thing.className)"""

ZONES = """(zones) => {
    document.querySelector(".board").scrollTo(0, 0);
    return zones.map((zone) => zone.getBoundingClientRect().toJSON());
}"""


def played(players, turns):
    game = start.narrated(tomarigi.new_game("wingspan", players, SEED))
    bot = tomarigi.bot("easy", SEED)
    while (seat := game.to_move) is not None and (game.turn < turns or seat != 0):
        game.apply(bot.choose(game.view(seat)))
    return game


def expect_in_sight(things):
    assert things.count() > 0
    assert things.evaluate_all(OUT_OF_SIGHT) == []


def expect_no_overlap(page):
    zones = page.locator(".layout > :visible").evaluate_all(ZONES)
    assert [pair for pair in combinations(zones, 2) if overlap(*pair)] == []
    assert not scrolls_sideways(page)


def in_each_window(page):
    """Opens the table afresh in each."""
    for size in (LAPTOP_WINDOW, UPRIGHT_WINDOW, SIDEWAYS_WINDOW):
        page.goto("/#/")
        page.set_viewport_size(size)
        page.go_back()
        page.locator(".layout").wait_for()
        keyed(page, "hint").wait_for()
        yield size


@pytest.mark.parametrize(("players", "locale"), [(1, "ja-JP"), (2, "en-GB"), (5, "ja-JP")])
def test_the_draft_opens_at_the_birds_names(open_page, server, players, locale):
    page = open_page(LAPTOP_WINDOW, locale=locale)
    take_seat(page, server, played(players, 0))

    for size in in_each_window(page):
        first_row = ":nth-child(-n + 2)" if size is UPRIGHT_WINDOW else ""
        expect_in_sight(page.locator(f".draft .bird{first_row} .bird-name"))
        if size is LAPTOP_WINDOW:
            expect_in_sight(page.locator(".draft .bonus-rewards, .tray .bird-cost"))
        expect_no_overlap(page)


@pytest.mark.parametrize(("players", "locale"), [(1, "en-GB"), (2, "ja-JP"), (5, "en-GB")])
def test_nothing_overlaps_and_a_wide_window_shows_the_whole_mat(open_page, server, players, locale):
    page = open_page(LAPTOP_WINDOW, locale=locale)
    take_seat(page, server, played(players, players))

    for size in in_each_window(page):
        if size is LAPTOP_WINDOW:
            expect_in_sight(page.locator(".hand .bird-cost"))
            expect_in_sight(page.locator(".action, .goal, .die, .tray .bird, .rivals button"))
        if size is SIDEWAYS_WINDOW:
            expect_in_sight(page.locator(".action"))
        expect_no_overlap(page)


@pytest.mark.parametrize(
    ("size", "locale"), [(UPRIGHT_WINDOW, "ja-JP"), (SIDEWAYS_WINDOW, "en-GB")]
)
def test_the_automa_is_in_sight_whenever_a_turn_starts(open_page, server, size, locale):
    page = open_page(size, locale=locale)
    take_seat(page, server, played(1, 1))

    # The deck is at the table's foot, as far from the Automa as anything.
    for _ in range(3):
        tap(page, "deck")
        while await_turn(page) and not page.locator(".action.lit").count():
            tap(page, "skip")
        expect_in_sight(page.locator(".automa :is(.total, .automa-count, .automa-deeds)"))
        count = page.locator(".goal.current .seat-mark").last.inner_text()
        expect(page.locator(".automa-count")).to_have_text(count)
