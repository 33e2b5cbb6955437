"""Reading a Wingspan card never plays it, and picks outlast a reload."""

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.hands import finger, mouse
from browser.screens import UPRIGHT_WINDOW, keyed, moving, start_game
from browser.seating import reload_as_guest
from browser.wingspan_table import expect_food, perch, sit_at, tap

DICE = ["fish", "seed", "fruit", "rodent"]
TRAY = ["mallard", "osprey", "killdeer"]
PICKED = '.draft [aria-pressed="true"]'

# The player, the taps that lead to a decision, and the thing whose move is then legal.
OFFERS = {
    "tray": ({}, [], "bird:osprey"),
    "deck": ({}, [], "deck"),
    "draw": ({}, ["action:wetland"], "bird:osprey"),
    "lay": ({"grassland": ["wild_turkey", "bobolink"]}, ["action:grassland"], "bird:bobolink"),
    "use": ({"forest": ["baltimore_oriole"]}, ["die:fish:0"], "bird:baltimore_oriole"),
    "discard": ({"forest": ["wood_duck"], "hand": ["barn_owl"]}, ["die:fish:0"], "bird:barn_owl"),
    "start": ({"forest": ["annas_hummingbird"]}, ["die:fish:0"], "player:1"),
}


def version(page):
    return page.locator(".prompt-bar").get_attribute("data-version")


def expect_no_move_since(page, before):
    """The table is read afresh, so that a move still on its way would show."""
    reload_as_guest(page)
    expect(page.locator(".prompt-bar.due")).to_have_attribute("data-version", before)


def test_a_tap_or_a_key_opens_a_card_and_only_its_button_makes_the_move(open_page, server):
    page = open_page(UPRIGHT_WINDOW, has_touch=True)
    for name, (me, taps, key) in OFFERS.items():
        page.goto("/")
        sit_at(page, server, me, {}, tray=TRAY, feeder=DICE)
        tap(page, *taps)
        before = version(page)

        for press in (finger, mouse, lambda card: card.press("Enter")):
            press(keyed(page, key))
            expect(keyed(page, "choose"), name).to_be_in_viewport(ratio=1)
            page.keyboard.press("Escape")
            expect(page.locator("dialog")).to_have_count(0)
        assert version(page) == before, name

        keyed(page, key).click()
        with moving(page):
            keyed(page, "choose").press("Enter")


def test_a_drawn_bonus_card_is_read_before_it_is_kept(page, server):
    me = {"hand": ["atlantic_puffin"], "food": {"fish": 3}}
    sit_at(page, server, me, {}, bonus_deck=["falconer", "forester"])
    keyed(page, "bird:atlantic_puffin").click()
    tap(page, "slot:wetland")
    before = version(page)

    keyed(page, "bonus:forester").click()

    expect(keyed(page, "choose")).to_have_text("Keep Forester")
    audit(page)
    expect_no_move_since(page, before)


def test_an_empty_slot_explains_itself_and_starts_no_action(page, server):
    sit_at(page, server, {"forest": [perch("wood_duck")]}, {})
    before = version(page)

    for habitat, action in (("forest", "Gain food"), ("grassland", "Lay"), ("wetland", "Draw")):
        keyed(page, f"slot:{habitat}").click()
        expect(page.get_by_role("alert")).to_contain_text(action)

    expect_no_move_since(page, before)


@pytest.mark.parametrize("food", [{}, {"seed": 1}])
def test_the_first_tip_of_a_turn_says_that_a_tap_never_plays_a_card(page, server, food):
    sit_at(page, server, {"hand": ["mallard"], "food": food}, {})

    expect(page.locator(".tip")).to_contain_text("never plays it")


def test_arrows_pass_over_always_without_firing_the_power(page, server):
    sit_at(page, server, {"forest": ["baltimore_oriole"]}, {}, feeder=DICE)
    tap(page, "die:fish:0")
    keyed(page, "habit").click()
    keyed(page, "habit:auto").focus()

    for _ in range(3):
        page.keyboard.press("ArrowRight")
    expect(keyed(page, "habit:never")).to_be_focused()
    page.keyboard.press("Space")

    expect(keyed(page, "habit:never")).to_be_checked()
    expect_food(page, fish=1, fruit=0)


def test_a_power_in_hand_is_set_on_ones_own_turn_whether_or_not_it_can_be_played(open_page, server):
    page = open_page(UPRIGHT_WINDOW, has_touch=True)
    sit_at(page, server, {"hand": ["mallard", "barn_owl"], "food": {"seed": 1}}, {})

    for way in (["bird:barn_owl"], ["bird:mallard", "read"]):
        for key in (*way, "habit:ask"):
            keyed(page, key).tap()
        expect(keyed(page, "habit:ask")).to_be_checked()
        page.keyboard.press("Escape")

    expect(page.locator(".hand .bird")).to_have_count(2)


def test_a_reload_keeps_the_drafts_picks_for_their_seat_alone(page):
    def picked():
        return page.locator(PICKED).evaluate_all("(all) => all.map((it) => it.dataset.key)")

    def take_over():
        keyed(page, "take-over").click()
        page.locator(".draft").first.wait_for()

    start_game(page, "wingspan", ["Ren"])
    take_over()
    untouched = picked()
    for pick in (".bird >> nth=1", ".bird >> nth=3", ".bonus-card >> nth=1"):
        page.locator(f".draft {pick}").click()
    page.locator('.food-pick[aria-pressed="false"]').first.click()
    picks = picked()
    assert len(picks) == 6

    page.reload()
    take_over()
    assert picked() == picks

    keyed(page, "confirm").click()
    keyed(page, "pass").click()
    take_over()
    assert picked() == untouched
