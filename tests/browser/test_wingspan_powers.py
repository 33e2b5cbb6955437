"""The rarer decisions that powers bring, and habits."""

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import keyed, moving
from browser.wingspan_table import eggs_on, expect_food, perch, sit_at, tap

DICE = ["fish", "seed", "fruit", "rodent"]


@pytest.fixture
def sit(page, server):
    return lambda me, **position: sit_at(page, server, me, {}, **position)


def test_a_seed_is_kept_rather_than_cached_by_tapping_the_food(page, sit):
    sit({"forest": ["acorn_woodpecker"]}, feeder=DICE)

    tap(page, "die:fish:0", "food:seed")

    expect_food(page, seed=1)
    expect(page.locator(".mat .bird-stores")).to_have_text("")


def test_a_feeder_of_one_face_is_rerolled(page, sit):
    sit({}, feeder=["fish", "fish"])

    tap(page, "action:forest", "reroll")

    expect(page.locator(".die")).to_have_count(5)
    expect(keyed(page, "undo")).to_be_disabled()


def test_a_power_is_repeated_by_tapping_its_bird(page, sit):
    sit({"forest": ["northern_cardinal", "blue_gray_gnatcatcher", "gray_catbird"]}, feeder=DICE)

    tap(page, "die:fish:0", "die:seed:0", "bird:northern_cardinal")

    expect_food(page, fruit=2, invertebrate=1)


def test_any_food_is_gained_by_tapping_its_pile(page, sit):
    sit({"forest": [perch("wood_duck", 1), "american_crow"]}, feeder=DICE)
    tap(page, "die:fish:0", "die:seed:0", "bird:wood_duck")

    tap(page, "food:rodent")

    expect_food(page, rodent=1)
    expect(eggs_on(page, "wood_duck")).to_have_count(0)


def test_a_pink_power_asks_during_a_rivals_turn(page, server):
    me = {"wetland": ["american_avocet", "mallard", "trumpeter_swan"]}
    eggs = ["lay eggs", "lay wild_turkey", "lay wild_turkey"]
    sit_at(page, server, me, {"grassland": ["wild_turkey"]}, to_move=1, moves=eggs)
    expect(page.locator(".rival.active")).to_be_visible()

    tap(page, "bird:mallard")

    expect(eggs_on(page, "mallard")).to_have_count(1)
    expect(page.locator(".summary")).to_contain_text("laid 2 eggs")


def test_a_power_set_to_never_is_skipped(page, sit):
    sit({"forest": ["northern_cardinal"]}, feeder=DICE)

    keyed(page, "bird:northern_cardinal").click()
    with moving(page):
        keyed(page, "habit:never").click()
    page.keyboard.press("Escape")
    expect(keyed(page, "bird:northern_cardinal")).to_contain_text("Never")
    tap(page, "die:fish:0")

    expect_food(page, fish=1, fruit=0)


def test_a_power_that_asks_can_be_settled_for_good(page, sit):
    sit({"forest": ["baltimore_oriole"]}, feeder=DICE)
    tap(page, "die:fish:0")

    keyed(page, "habit").click()
    audit(page)
    keyed(page, "habit:always").click()

    expect_food(page, fruit=1)


def test_a_card_is_read_line_by_line_with_its_rulings(page, sit):
    sit({}, tray=["barn_owl"])

    page.keyboard.press("t")
    page.keyboard.press("i")

    sheet = page.get_by_role("dialog", name="Barn Owl")
    expect(sheet.get_by_role("listitem").first).to_contain_text("Lives in: Forest")
    expect(sheet.get_by_role("list", name="Rulings")).to_contain_text("cache only 1")
    expect(sheet.get_by_role("radiogroup")).to_have_count(0)
