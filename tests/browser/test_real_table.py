"""The scorer in several tabs, and the hint for a real table."""

import json

from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import UPRIGHT_WINDOW, keyed


def test_each_tab_keeps_its_sheet_and_a_stored_one_still_opens(open_page):
    first = open_page(UPRIGHT_WINDOW)
    player = {"forest": [], "grassland": [], "wetland": [], "bonus": [], "goal_counts": []}
    aoi = player | {"name": "Aoi", "totals": {"birds": 31}}
    stored = {"goal_side": "green", "goals": [None] * 4, "players": [aoi]}
    first.evaluate("text => localStorage['tomarigi.sheet.wingspan'] = text", json.dumps(stored))
    first.goto("/#/score/wingspan")
    second = first.context.new_page()
    second.on("dialog", lambda question: question.accept())
    second.goto("/#/score/wingspan")

    keyed(first, "eggs 0").fill("4")
    keyed(second, "new sheet").click()
    keyed(second, "tucked 0").fill("9")
    for tab, total in ((first, "35"), (second, "9")):
        tab.reload()
        expect(keyed(tab, "total 0")).to_have_text(total)

    first.close()
    keyed(second, "others").click()
    keyed(second, "other 0").click()
    expect(keyed(second, "total 0")).to_have_text("35")


def test_the_hint_asks_what_rivals_hold_and_forgets_it_with_the_sheet(open_page):
    page = open_page(UPRIGHT_WINDOW)
    page.on("dialog", lambda question: question.accept())
    page.goto("/#/score/wingspan")
    keyed(page, "hint").click()
    keyed(page, "round").select_option("4")
    keyed(page, "hand 0").select_option("hooded_warbler")
    keyed(page, "food 0 invertebrate").select_option("2")
    keyed(page, "ask").click()
    expect(page.locator(".coach-unanswered")).to_contain_text("Player 2’s hand size")
    audit(page)
    for key, count in (("cards 1", "6"), ("food 1 seed", "7"), ("bonuses 1", "2")):
        keyed(page, key).select_option(count)
    with page.expect_request("**/v1/hint*") as asked:
        keyed(page, "ask").click()
    rival = asked.value.post_data_json["players"][1]
    assert (rival["hand"], rival["food"], rival["bonus"]) == (6, {"seed": 7}, 2)
    expect(page.get_by_text("The goal of round 4 is made up")).to_be_visible(timeout=90_000)

    page.reload()
    keyed(page, "new sheet").click()
    keyed(page, "hint").click()
    expect(keyed(page, "cards 1")).to_have_value("")
    expect(page.get_by_label("Remove Hooded Warbler")).to_have_count(0)


def test_a_yard_in_the_scorer_has_a_hint(open_page):
    page = open_page(UPRIGHT_WINDOW)
    page.goto("/#/score/hens")
    keyed(page, "hint").click()
    for card in ("red 3", "red 4", "blue 1", "grey 2"):
        keyed(page, "hand 0").select_option(card)
    keyed(page, "ask").click()
    expect(page.get_by_text("The goal card is not given")).to_be_visible(timeout=90_000)
    expect(page.locator(".coach-choices")).to_contain_text("Draw from the deck")
