"""On the Hens score sheet, nothing that was typed is changed or overwritten unasked."""

import json

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.hands import double_tap, mouse
from browser.screens import UPRIGHT_WINDOW, keyed


@pytest.fixture
def sheet(open_page):
    page = open_page(UPRIGHT_WINDOW)
    page.goto("/#/score/hens")
    return page


def tap_hen(page, *figures, press=mouse):
    for name, figure in zip(("colour", "value", "eggs", "medals"), figures, strict=False):
        press(keyed(page, f"{name} {figure} key"))


def cards(page):
    """Each as its name, eggs and medals."""
    return page.locator(".yards .hens-card").evaluate_all(
        """cards => cards.map(card => [
            card.dataset.card ?? "coop",
            ...[".art-egg", ".art-medal"].map(art => card.querySelectorAll(art).length),
        ].join(" "))"""
    )


def test_the_card_after_a_remembered_one_takes_the_next_space(sheet):
    tap_hen(sheet, "brown", 2, 3, 1)
    tap_hen(sheet, "brown", 2)
    tap_hen(sheet, "red", 1, 2, 0)
    assert cards(sheet) == ["brown 2 3 1", "brown 2 3 1", "red 1 2 0"]


def test_figures_tapped_after_a_remembered_card_are_its_own(sheet):
    tap_hen(sheet, "brown", 2, 3, 1)
    tap_hen(sheet, "brown", 2, 1, 0)
    tap_hen(sheet, "red", 1)
    assert cards(sheet) == ["brown 2 3 1", "brown 2 1 0"]


def test_a_correction_changes_one_figure_and_the_next_card_leaves_it_be(sheet):
    tap_hen(sheet, "blue", 2, 1, 0)
    tap_hen(sheet, "brown", 2, 3, 1)
    keyed(sheet, "space 0 1").click()
    tap_hen(sheet, "blue")
    tap_hen(sheet, "red", 1, 2, 0)
    tap_hen(sheet, "brown", 2)  # what was entered under the wrong colour is not remembered
    assert cards(sheet) == ["blue 2 1 0", "blue 2 3 1", "red 1 2 0"]


def test_a_half_entered_card_is_kept_with_the_eggs_typed(sheet):
    tap_hen(sheet, "blue", 2, 1, 0)
    tap_hen(sheet, "brown", 2, 3)
    keyed(sheet, "space 2 2").click()
    keyed(sheet, "space 0 1").click()
    tap_hen(sheet, "blue")
    keyed(sheet, "medals 2 key").click()
    assert cards(sheet) == ["blue 2 1 0", "blue 2 3 2"]


def test_a_full_yard_is_not_overwritten_and_turns_back_as_it_was(sheet):
    for _ in range(11):
        keyed(sheet, "coop key").click()
    tap_hen(sheet, "blue", 2, 1, 0)
    tap_hen(sheet, "red", 1, 2, 1, press=lambda key: key.click(force=True))
    keyed(sheet, "shape").click()
    keyed(sheet, "shape").click()
    assert cards(sheet) == ["coop 0 0"] * 11 + ["blue 2 1 0"]


def test_a_double_tap_on_a_key_counts_once(open_page):
    page = open_page(UPRIGHT_WINDOW, double_tap=60_000)
    page.goto("/#/score/hens")
    tap_hen(page, "brown", 2, 3, 1, press=double_tap)
    tap_hen(page, "brown", 2, press=double_tap)
    double_tap(keyed(page, "coop key"))
    assert cards(page) == ["brown 2 3 1", "brown 2 3 1", "coop 0 0"]
    expect(page.locator(".sketch")).to_have_count(0)


def test_neighbours_that_do_not_suit_are_marked_until_one_is_corrected(sheet):
    for hen in (("brown", 2), ("brown", 1), ("blue", 5)):
        tap_hen(sheet, *hen, 1, 0)
    expect(sheet.locator(".clash")).to_have_count(2)
    expect(keyed(sheet, "space 0 0").locator(".doubt")).to_have_count(0)
    expect(sheet.locator(".keypad .advice")).to_contain_text("cannot lie side by side")
    audit(sheet)

    keyed(sheet, "space 0 2").click()
    keyed(sheet, "value 2 key").click()
    expect(sheet.locator(".clash")).to_have_count(0)


def test_stand_in_figures_are_marked_until_the_printed_ones_are_tapped(sheet):
    position = {"game": "hens", "goal": 1, "players": [{"yard": [["brown 1", "brown 2"]]}]}
    file = {"name": "file", "mimeType": "text/plain", "buffer": json.dumps(position).encode()}
    keyed(sheet, "open file").set_input_files(file)
    expect(sheet.locator(".doubt")).to_have_text(["?", "?"])

    keyed(sheet, "space 0 0").click()
    tap_hen(sheet, "brown", 1, 3, 0)
    expect(sheet.locator(".doubt")).to_have_text(["?"])
