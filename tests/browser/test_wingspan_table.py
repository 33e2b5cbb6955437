"""Each kind of Wingspan decision is made by tapping the thing itself."""

import pytest
from playwright.sync_api import expect

from browser.screens import await_turn, keyed, start_game
from browser.wingspan_table import eggs_on, expect_food, perch, sit_at, tap

RIVAL = {}


@pytest.fixture
def sit(page, server):
    return lambda me, **position: sit_at(page, server, me, RIVAL, **position)


def test_the_draft_keeps_the_chosen_birds_food_and_bonus_card(page, server):
    sit_at(page, server)
    bird = page.locator(".draft .bird").first
    bonus = page.locator(".draft .bonus-card").last
    bird_key, bonus_key = bird.get_attribute("data-key"), bonus.get_attribute("data-key")

    bird.click()
    keyed(page, "food:fish").click()
    keyed(page, "confirm").click()
    expect(page.get_by_role("alert")).to_contain_text("bonus cards first")
    bonus.click()
    tap(page, "confirm")
    await_turn(page)

    expect(page.locator(".hand .bird")).to_have_attribute("data-key", bird_key)
    expect(page.locator(".bonus-slip")).to_have_attribute("data-key", bonus_key)
    expect_food(page, invertebrate=1, seed=1, fish=0, fruit=1, rodent=1)


def test_one_undo_reopens_a_whole_draft_on_a_shared_device(page):
    start_game(page, "wingspan", ["Ren"])
    keyed(page, "take-over").click()
    birds = page.locator(".draft .bird")
    birds.nth(0).click()
    birds.nth(1).click()
    page.locator(".draft .bonus-card").first.click()
    keyed(page, "confirm").click()

    keyed(page, "pass").wait_for()
    keyed(page, "undo").click()

    expect(keyed(page, "confirm")).to_be_visible()
    expect(keyed(page, "undo")).to_be_disabled()
    expect(page.locator('.draft .bird[aria-pressed="true"]')).to_have_count(2)


def test_a_die_starts_the_forest_action_and_a_split_die_asks_which_food(page, sit):
    forest = ["american_woodcock", "prothonotary_warbler"]
    sit({"forest": forest}, feeder=["fish", "invertebrate/seed", "fruit", "rodent"])

    tap(page, "die:fish:0")
    expect(page.locator(".forest .action-cube")).to_be_visible()
    keyed(page, "die:invertebrate/seed:0").click()
    tap(page, "die:invertebrate/seed:0:seed")

    expect_food(page, fish=1, seed=1, invertebrate=0)


def test_a_tray_card_starts_the_wetland_action_and_an_egg_buys_another(page, sit):
    sit({"wetland": [perch("trumpeter_swan", 2)]}, tray=["mallard", "osprey"])

    tap(page, "bird:mallard", "bird:trumpeter_swan", "deck")

    expect(page.locator(".hand .bird")).to_have_count(2)
    expect(page.locator(".hand")).to_contain_text("Mallard")
    expect(eggs_on(page, "trumpeter_swan")).to_have_count(1)


def test_three_eggs_take_four_taps(page, sit):
    sit({"grassland": ["wild_turkey", "american_woodcock"]})

    tap(page, "action:grassland", "bird:wild_turkey", "bird:american_woodcock", "bird:wild_turkey")

    expect(eggs_on(page, "wild_turkey")).to_have_count(2)
    expect(eggs_on(page, "american_woodcock")).to_have_count(1)


def test_the_cheapest_payment_is_preselected_and_can_be_changed(page, sit):
    sit({"hand": ["trumpeter_swan"], "food": {"seed": 3, "fish": 1, "fruit": 1}})
    keyed(page, "bird:trumpeter_swan").click()
    expect(page.locator(".space.lit")).to_have_attribute("data-key", "slot:wetland")
    tap(page, "slot:wetland")
    expect(page.locator('[data-key^="paid:"]')).to_have_count(3)

    while keyed(page, "paid:0").count():
        keyed(page, "paid:0").click()
    for food in ("seed", "seed", "fruit"):
        keyed(page, f"food:{food}").click()
    tap(page, "confirm")

    expect(page.locator(".mat .wetland .bird")).to_contain_text("Trumpeter Swan")
    expect_food(page, seed=1, fish=1, fruit=0)


def test_with_a_card_chosen_a_habitat_takes_the_bird_rather_than_its_action(page, sit):
    sit({"hand": ["mallard"], "food": {"seed": 1}})

    keyed(page, "bird:mallard").click()
    expect(keyed(page, "action:wetland").locator(".action-name")).to_have_text("Play here")
    tap(page, "action:wetland")

    expect(page.locator(".mat .wetland .bird")).to_contain_text("Mallard")


def test_an_unlit_card_says_why_it_cannot_be_played(page, sit):
    sit({"hand": ["bald_eagle"]})

    keyed(page, "bird:bald_eagle").click()

    expect(page.locator(".notice[role=alert]")).to_contain_text("Bald Eagle")
    expect(page.get_by_role("dialog")).to_contain_text("Fishery Manager")


def test_food_is_cached_by_tapping_the_bird(page, sit):
    sit({"forest": ["acorn_woodpecker"]}, feeder=["fish", "seed", "fruit", "rodent"])

    tap(page, "die:fish:0", "bird:acorn_woodpecker")

    expect(page.locator(".mat .bird-stores")).to_have_text("1")
    expect_food(page, seed=0)


def test_a_bird_moves_to_the_slot_that_is_tapped(page, sit):
    sit({"forest": ["song_sparrow"]}, feeder=["fish", "seed", "fruit"])

    tap(page, "die:fish:0", "slot:wetland")

    expect(page.locator(".mat .wetland .bird")).to_contain_text("Song Sparrow")


def test_the_player_who_starts_is_named_by_tapping_them(page, sit):
    sit({"forest": ["annas_hummingbird"]}, feeder=["fish", "seed", "fruit", "rodent", "rodent"])

    tap(page, "die:fish:0")
    expect(page.locator('.lit[data-key^="player:"]')).to_have_count(2)
    tap(page, "player:0", "die:fruit:0")

    expect_food(page, fish=1, fruit=1)


def test_a_drawn_bonus_card_is_kept_by_tapping_it(page, sit):
    sit({"hand": ["atlantic_puffin"], "food": {"fish": 3}}, bonus_deck=["falconer", "forester"])

    keyed(page, "bird:atlantic_puffin").click()
    tap(page, "slot:wetland", "bonus:forester")

    expect(page.locator(".bonus-slip")).to_contain_text("Forester")


def test_the_oystercatchers_cards_are_laid_out_to_pick_from(page, sit):
    me = {"hand": ["american_oystercatcher"], "food": {"invertebrate": 2}}
    sit(me, tray=["mallard", "osprey", "killdeer"])
    keyed(page, "bird:american_oystercatcher").click()

    tap(page, "slot:wetland", "bird:american_oystercatcher")
    tap(page, "bird:mallard", "bird:osprey", "bird:killdeer")
    expect(page.locator(".offer .lit")).to_have_count(3)
    tap(page, "bird:osprey")

    expect(page.locator(".hand")).to_contain_text("Osprey")


def test_a_card_is_discarded_or_tucked_by_tapping_it_in_the_hand(page, sit):
    me = {"forest": ["american_robin"], "hand": ["mallard", "osprey"]}
    sit(me, feeder=["fish", "seed", "fruit", "rodent"])

    tap(page, "die:fish:0", "bird:mallard", "die:seed:0", "bird:osprey")

    expect(page.locator(".mat .bird-stores")).to_have_text("1")
    keyed(page, "discard").click()
    expect(page.get_by_role("dialog").locator(".bird-name")).to_have_text(["Mallard"])


def test_a_long_press_enlarges_a_card_without_taking_it(open_page, server):
    page = open_page(has_touch=True)
    sit_at(page, server, {}, RIVAL, tray=["mallard"])
    card = keyed(page, "bird:mallard")

    card.dispatch_event("pointerdown", {"pointerType": "touch"})
    expect(page.locator(".enlarged")).to_contain_text("Anas platyrhynchos")
    card.dispatch_event("click")
    tap(page, "deck")

    expect(page.locator(".hand .bird")).to_have_count(1)
    expect(page.locator(".hand")).not_to_contain_text("Mallard")


def test_the_hand_sorts_what_is_playable_first(page, sit):
    sit({"hand": ["bald_eagle", "mallard"], "food": {"seed": 1}})

    keyed(page, "sort").click()

    expect(page.locator(".hand .bird-name")).to_have_text(["Mallard", "Bald Eagle"])
    expect(page.locator(".hand .lit")).to_have_count(1)


def test_a_rival_opens_into_their_mat_but_not_their_hand(page, server):
    rival = {"wetland": [perch("mallard", 2)], "hand": ["osprey"], "bonus": ["falconer"]}
    sit_at(page, server, {}, rival)

    keyed(page, "player:1").click()

    sheet = page.get_by_role("dialog")
    expect(sheet.locator(".bird-name")).to_have_text(["Mallard"])
    expect(sheet.get_by_role("row", name="Total")).to_contain_text("2")


def test_the_tournament_preset_and_a_searched_bird_are_banned(page):
    keyed(page, "bans").click()
    keyed(page, "tournament").click()
    keyed(page, "ban search").fill("まがも")
    page.get_by_label("Mallard").check()
    page.get_by_role("button", name="Close").click()

    with page.expect_request("**/tables*") as sent:
        keyed(page, "start").click()

    assert set(sent.value.post_data_json["options"]["banned"]) == {
        *("killdeer", "franklins_gull", "common_raven", "chihuahuan_raven", "mallard")
    }
