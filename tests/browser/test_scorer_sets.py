"""The scorer with the expansions, what becomes of a scored sheet, and the tier list."""

import json
import re

from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import SMALL_PHONE, keyed


def pick(page, habitat, *names):
    keyed(page, f"add {habitat}").click()
    for name in names:
        keyed(page, "search").fill(name)
        keyed(page, "search").press("Enter")
        expect(keyed(page, "search")).to_have_value("")
    keyed(page, "done").click()


def test_a_released_sheet_grows_into_a_duet_with_nectar_partly_offline(open_page):
    page = open_page(SMALL_PHONE, expected=["ERR_INTERNET_DISCONNECTED"])
    empty = {
        "name": "",
        "forest": [],
        "grassland": [],
        "wetland": [],
        "bonus": [],
        "goal_counts": [],
    }
    aoi = empty | {"wetland": [{"bird": "whooping_crane"}], "bonus": [{"card": "photographer"}]}
    released = {"goal_side": "green", "goals": [None] * 4, "players": [aoi, empty]}
    page.evaluate("sheet => localStorage['tomarigi.sheet.wingspan'] = sheet", json.dumps(released))
    page.goto("/#/score/wingspan")
    expect(page.locator(".remarks")).to_contain_text("Choose the edition of Photographer")
    keyed(page, "edition photographer 1").check()
    expect(keyed(page, "total 0")).to_have_text("8")

    page.context.set_offline(True)
    pick(page, "wetland", "あおさぎ")
    keyed(page, "lie grey_heron 1").check()
    for option in ("oceania", "asia", "duet"):
        keyed(page, f"with {option}").click()
    keyed(page, "nectar forest 0").fill("2")
    for space in ("r1c1", "r1c2", "r3c3", "r3c3"):
        keyed(page, f"space:{space}").click()
    expect(page.locator(".fault")).to_contain_text("No connection")
    page.context.set_offline(False)
    expect(keyed(page, "total 0")).to_have_text(str(8 + 3 + 5 + 2))
    expect(keyed(page, "total 1")).to_have_text("1")
    audit(page)

    keyed(page, "with european").click()
    expect(page.get_by_text("Grey Heron is from this set")).to_be_visible()
    for _ in range(5):
        keyed(page, "plus").click()
    expect(keyed(page, "total 0")).to_have_text(str(8 + 3 + 5))
    expect(keyed(page, "total 6")).to_have_text("0")
    audit(page)


def test_a_ranked_card_has_a_link_and_back_closes_it(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/#/cards/q=raven&set=base")
    keyed(page, "sort").select_option("worth")
    expect(page.locator(".method")).to_contain_text("2 players between hard bots (Base game)")
    expect(page.locator(".tier").last).to_contain_text("Cannot be told apart from the card above")
    audit(page)
    keyed(page, "card common_raven").click()
    keyed(page, "compare").select_option("mallard")
    expect(page.locator(".comparison")).to_have_text("Common Raven is worth more than Mallard.")
    page.reload()
    expect(page.locator("dialog h2")).to_have_text("Common Raven")
    page.go_back()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator(".tier")).to_have_count(2)


def test_a_tier_list_is_chosen_by_sets_table_and_round(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/#/cards/q=raven&sort=worth&sets=base&players=2&round=1")
    keyed(page, "study round").select_option("round 3")
    expect(page.locator(".method")).to_contain_text("expected lead")
    keyed(page, "study players").select_option("4 players")
    expect(page.locator(".method")).to_contain_text("4 players between hard bots (Base game)")
    keyed(page, "study sets").select_option(index=1)  # measured at two players only
    expect(keyed(page, "study players")).to_have_value("2 players")
    expect(keyed(page, "study round")).to_have_value("round 3")


def test_a_scored_sheet_is_saved_as_a_picture_and_kept_among_the_results(open_page):
    page = open_page(SMALL_PHONE)
    page.on("dialog", lambda question: question.accept())
    page.goto("/#/score/wingspan")
    for key, typed in {
        "name 1": "Ren",
        "birds 0": 31,
        "birds 1": 42,
        "goals 0": 0,
        "goals 1": 3,
    }.items():
        keyed(page, key).fill(str(typed))
    expect(page.locator(".verdict")).to_have_text("Ren wins.")
    keyed(page, "picture").click()
    with page.expect_download() as download:
        keyed(page, "save picture").click()
    assert download.value.path().read_bytes().startswith(b"\x89PNG")
    page.keyboard.press("Escape")

    keyed(page, "keep").click()
    keyed(page, "own seat 1").check()
    keyed(page, "keepIt").click()
    page.locator("dialog").get_by_text("See your results").click()
    page.get_by_text("Played on a real table").click()
    expect(page.locator("canvas")).to_have_accessible_name(re.compile("Total: 31, 45"))
    audit(page)
    keyed(page, "remove result").click()
    expect(page.locator(".history-games li")).to_have_count(0)


def test_the_hens_tapped_in_become_the_owners_deck(open_page):
    page = open_page(SMALL_PHONE)
    page.goto("/#/score/hens")
    for key in ("colour brown", "value 2", "eggs 3", "medals 1"):
        keyed(page, f"{key} key").click()
    keyed(page, "own deck").click()
    keyed(page, "breed green").uncheck()
    keyed(page, "own brown 2").click()
    for key in ("differ", "own eggs 1 0", "own medals 1 0"):
        keyed(page, key).check()
    keyed(page, "done").click()
    expect(page.locator(".own-deck footer")).to_contain_text("41 cards marked ?")
    audit(page)
    keyed(page, "use deck").click()
    expect(keyed(page, "deck remove")).to_contain_text("66 cards, 7 breeds")
    with page.expect_request("**/tables?*") as laid:
        keyed(page, "start").click()
    deck = laid.value.post_data_json["options"]["deck"]
    rows = [(row["copies"], row["eggs"], row["medals"]) for row in deck[1:3]]
    assert rows == [(1, 3, 1), (1, 1, 0)]
    page.locator(".board").wait_for()
