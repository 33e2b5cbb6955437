"""The expansions at the table: choosing them, and making their decisions by tapping."""

import json
import re

from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import UPRIGHT_WINDOW, keyed
from browser.wingspan_decisions import EVERY_SET, UNREACHED, samples
from browser.wingspan_table import expect_food, perch, sit_at, tap
from manual.pages import read

# These follow another move and ask nothing. `arrive` asks only in Flock, as `move_habitat` does.
UNSAMPLED = {
    "at_turn_end",
    "copy_bonus",
    "draw_then_tuck",
    "pay_egg_from_each",
    "roll_for_set",
    "arrive",
}


def test_every_move_of_every_new_kind_of_decision_can_be_tapped(page):
    found = samples()
    listed = read("docs/views.md").partition("With the expansions, a `kind`")[2].split("\n\n")[0]

    assert page.evaluate(UNREACHED, json.dumps(found)) == []
    kinds = {sample["view"]["decision"]["kind"] for sample in found}
    assert set(re.findall(r"`(\w+)`", listed)) - kinds == UNSAMPLED


def test_a_sideways_bird_is_paid_with_nectar_and_claims_the_map_on_a_phone(open_page, server):
    page = open_page(UPRIGHT_WINDOW, locale="ja-JP", has_touch=True)
    me = {"hand": ["common_blackbird"], "food": {"nectar": 3}, "turns_left": 1}
    rival = {"turns_left": 0, "wetland": [perch("mallard")]}
    sit_at(page, server, me, rival, sets=EVERY_SET, duet=True, round=4)

    keyed(page, "bird:common_blackbird").click()
    tap(page, "slot:forest", "sideways")
    expect_food(page, nectar=0)
    expect(page.locator(".forest .slot.double")).to_be_visible()
    audit(page)
    tap(page, "space:r1c1")

    pad = page.locator(".score-pad")
    expect(pad.get_by_role("row", name="花蜜").locator("td").first).to_have_text("5")
    expect(pad.get_by_role("row", name="デュエットマップ").locator("td").first).to_have_text("1")


def test_a_die_is_taken_in_one_tap_where_the_row_offers_a_reset(page, server):
    me = {"forest": ["wild_turkey"], "food": {"seed": 1}}
    sit_at(page, server, me, {}, sets=["base", "oceania"], feeder=["fish", "rodent", "rodent"])

    tap(page, "die:fish:0")

    expect_food(page, seed=1, fish=1)


def test_the_start_page_keeps_to_mixes_that_can_be_played_and_remembers_them(page):
    keyed(page, "option goal_side 1").check()
    keyed(page, "set asia").check()
    keyed(page, "set base").uncheck()
    expect(keyed(page, "option goal_side 1")).to_have_count(0)
    keyed(page, "set oceania").check()
    expect(keyed(page, "set base")).to_be_checked()
    keyed(page, "option duet").check()
    for _ in range(5):
        keyed(page, "add bot").click()
    expect(keyed(page, "set asia")).to_be_disabled()

    keyed(page, "start").click()

    expect(keyed(page, "groups")).to_be_visible()
    page.goto("/")
    expect(keyed(page, "set oceania")).to_be_checked()


def test_someone_who_skips_the_tips_is_still_told_what_is_new(page, server):
    me = {"hand": ["mallard"], "food": {"seed": 1, "nectar": 1}}
    sit_at(page, server, me, {}, sets=["base", "oceania"])
    tip = page.locator(".tip")
    expect(tip).to_have_attribute("data-lesson", "play")

    keyed(page, "tip skip").click()
    expect(tip).to_have_attribute("data-lesson", "nectar")
    keyed(page, "bird:mallard").click()
    tap(page, "slot:wetland")
    expect(tip).to_have_attribute("data-lesson", "nectarPays")
    expect(keyed(page, "confirm")).to_have_attribute("data-move", "pay nectar")

    keyed(page, "tip skip").click()
    expect(tip).to_be_hidden()


def test_a_name_card_marks_the_birds_of_the_tables_edition(page, server):
    me = {"hand": ["whooping_crane"], "bonus": ["photographer"]}
    for edition, marks in (("en", 0), ("ja", 1)):
        sit_at(page, server, me, {}, edition=edition)
        expect(page.locator(".hand .bird-name .icon")).to_have_count(marks)
