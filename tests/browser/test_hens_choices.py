"""At a Hens table, looking at something never plays it."""

import pytest
from playwright.sync_api import expect

from browser.hands import double_tap, finger, keyboard, mouse
from browser.hens_steps import HAND, game_at
from browser.screens import REAL_WINDOWS, UPRIGHT_WINDOW, keyed, moving
from browser.seating import take_seat


def version(page):
    return page.locator(".prompt-bar").get_attribute("data-version")


@pytest.mark.parametrize("window", REAL_WINDOWS)
def test_a_tap_on_a_rivals_panel_shows_their_barnyard(open_page, server, window):
    page = open_page(REAL_WINDOWS[window], has_touch=True)
    take_seat(page, server, game_at(4, 9, "draw"))
    before = version(page)
    expect(page.locator(".hens-rival .lit")).not_to_have_count(0)

    for panel in page.locator(".hens-rival").all():
        panel.tap()
        expect(page.locator("dialog .hens-placed")).to_have_count(8)
        page.keyboard.press("Escape")

    assert version(page) == before


@pytest.mark.parametrize(("players", "press"), [(4, finger), (4, keyboard), (1, mouse)])
def test_a_discard_is_read_first_and_taken_by_its_button(open_page, server, players, press):
    page = open_page(UPRIGHT_WINDOW, has_touch=True)
    take_seat(page, server, game_at(players, 9, "draw"))
    pile = page.locator(".hens-rival .lit").first
    card = pile.locator(".hens-card").get_attribute("data-card")
    copies = page.locator(f'{HAND} [data-card="{card}"]')
    before, held = version(page), copies.count()

    press(pile)
    pile.click()
    expect(page.locator(".prompt-line")).to_contain_text(f"Take {card}")
    assert version(page) == before

    with moving(page):
        press(keyed(page, "confirm"))
    expect(copies).to_have_count(held + 1)


def test_the_deck_says_that_it_draws_and_a_double_tap_draws_once(open_page, server):
    page = open_page(UPRIGHT_WINDOW, double_tap=None)
    take_seat(page, server, game_at(1, 3, "draw"))
    expect(keyed(page, "deck").locator(".hens-caption")).to_have_text("Draw")

    with moving(page):
        double_tap(keyed(page, "deck"))

    page.reload()
    expect(page.locator(HAND)).to_have_count(5)


def test_only_the_bars_button_places_the_rooster(page, server):
    take_seat(page, server, game_at(1, 6, "rooster"))
    hen = page.locator(".hens-perch.lit").first
    hen.click()
    hen.click()

    page.reload()
    expect(hen).to_be_visible()


def test_a_game_for_one_has_no_tip_about_rivals(page, server):
    take_seat(page, server, game_at(1, 2, "discard"))
    expect(page.locator(".tip")).to_contain_text("End each turn by discarding")
    expect(page.locator(".tip")).not_to_contain_text("rival")
