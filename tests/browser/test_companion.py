"""The scorer, the card finder and an owner's deck, on a small phone."""

import json

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import SMALL_PHONE, keyed


@pytest.fixture
def phone(open_page):
    page = open_page(SMALL_PHONE)
    page.on("dialog", lambda question: question.accept())
    return page


def upload(page, key, content):
    file = {"name": "file", "mimeType": "text/plain", "buffer": content}
    keyed(page, f"{key} file").set_input_files(file)


def tap_hen(page, *figures):
    for name, figure in zip(("colour", "value", "eggs", "medals"), figures, strict=False):
        keyed(page, f"{name} {figure} key").click()


def test_wingspan_is_scored_from_totals_and_birds_and_survives_a_reload(phone):
    keyed(phone, "score").click()
    keyed(phone, "name 0").fill("<b>Aoi")
    keyed(phone, "birds 1").fill("２１")
    keyed(phone, "add forest").click()
    keyed(phone, "search").fill("めんふくろう")
    keyed(phone, "search").press("Enter")
    expect(phone.get_by_text("In this row: Barn Owl")).to_be_visible()
    audit(phone)
    keyed(phone, "done").click()
    keyed(phone, "eggs barn_owl").fill("9")
    expect(phone.locator(".fault")).to_contain_text("<b>Aoi, forest, slot 1: Barn Owl")
    keyed(phone, "eggs barn_owl").fill("3")
    keyed(phone, "goal 3").select_option("eggs_in_forest")
    keyed(phone, "add bonus").select_option("falconer")
    expect(keyed(phone, "total 0")).to_have_text("17")
    keyed(phone, "count falconer").fill("3")
    expect(phone.locator(".verdict")).to_have_text("No winner yet")
    expect(phone.locator(".missing")).to_contain_text("Player 2 for rounds 1, 2 and 3")
    for round_ in range(3):
        for seat in range(2):
            keyed(phone, f"goal {round_} {seat}").fill("0")
    keyed(phone, "food 1").fill("1")
    expect(phone.locator(".missing")).to_contain_text("Enter that of <b>Aoi")
    keyed(phone, "food 0").fill("0")

    phone.reload()
    expect(phone.locator(".verdict")).to_contain_text("Player 2 wins on the tie-break.")
    keyed(phone, "total 0").click()
    expect(phone.locator(".reasons")).to_contain_text("Falconer: 3 counted, as typed in")
    phone.keyboard.press("Escape")
    for _ in range(3):
        keyed(phone, "plus").click()
    audit(phone)
    keyed(phone, "new sheet").click()
    expect(keyed(phone, "total 0")).to_have_text("0")
    expect(keyed(phone, "name 0")).to_have_value("<b>Aoi")


def test_a_yard_is_scored_by_the_figures_tapped_in(phone):
    phone.goto("/#/score/hens")
    keyed(phone, "goal").click()
    keyed(phone, "goal 3").click()
    tap_hen(phone, "brown", 2, 3, 2)
    tap_hen(phone, "brown", 2)  # its figures are remembered
    keyed(phone, "medals 2 key").click()
    keyed(phone, "coop key").click()
    tap_hen(phone, "red", 1)
    expect(phone.locator('.eggs-keys [aria-pressed="true"]')).to_have_count(0)
    tap_hen(phone, "red", 1, 2, 0)
    keyed(phone, "space 0 3").click()
    keyed(phone, "rooster key").click()
    keyed(phone, "shape").click()

    phone.reload()
    expect(keyed(phone, "total 0")).to_have_text(str(6 + 2 + 2 - 1 + 1))
    expect(phone.locator(".hens-largest")).to_have_text("6")
    expect(keyed(phone, "space 3 2").locator(".rooster-points")).to_have_text("+2")
    audit(phone)
    keyed(phone, "medals 0").click()
    expect(phone.locator(".reasons")).to_contain_text("4 medals")


def test_a_file_opens_as_the_sheet_of_its_game(phone):
    phone.goto("/#/score/hens")
    upload(phone, "open", b"{oops")
    expect(phone.locator(".fault")).to_contain_text("not valid JSON")
    position = {"game": "wingspan", "players": [{"name": "葵", "forest": ["ﾒﾝﾌｸﾛｳ"]}]}
    upload(phone, "open", json.dumps(position, ensure_ascii=False).encode("cp932"))
    expect(keyed(phone, "bird barn_owl")).to_be_visible()
    expect(keyed(phone, "total 0")).to_have_text("5")


def test_a_files_fault_outlasts_a_late_score_until_the_next_edit(phone):
    held = []

    def hold(route):
        held.append(route)

    phone.route("**/hens/score*", hold, times=1)
    with phone.expect_request("**/hens/score*"):
        phone.goto("/#/score/hens")
    upload(phone, "open", b"{oops")
    expect(phone.locator(".fault")).to_contain_text("not valid JSON")

    held[0].continue_()
    expect(keyed(phone, "total 0")).to_have_text("0")
    expect(phone.locator(".fault")).to_contain_text("not valid JSON")

    keyed(phone, "plus").click()
    expect(phone.locator(".fault")).to_be_empty()


def test_cards_are_found_filtered_and_opened(phone):
    keyed(phone, "cards").click()
    expect(phone.locator(".found")).to_contain_text("543 cards")
    keyed(phone, "search").fill("owl")
    audit(phone)
    keyed(phone, "search").fill("鷹匠")
    keyed(phone, "card falconer").click()
    keyed(phone, "its birds").click()
    keyed(phone, "filter habitat").select_option("wetland")

    phone.reload()
    expect(keyed(phone, "filter bonus")).to_have_value("falconer")
    keyed(phone, "card barn_owl").click()
    expect(phone.locator("dialog .rulings")).to_be_visible()
    expect(keyed(phone, "card mallard")).to_have_count(0)
    audit(phone)


def test_an_owners_deck_is_dealt(phone):
    keyed(phone, "game hens").click()
    with phone.expect_download() as download:
        keyed(phone, "deck template").click()
    header, *rows = download.value.path().read_text(encoding="utf-8").splitlines()
    upload(phone, "deck", f"{header}\nred,1,1,7,0".encode())
    expect(phone.locator(".file-option p")).to_contain_text("line 2, eggs")
    kept = [row[:-3] + "3,0" for row in rows if not row.startswith("green")]
    upload(phone, "deck", "\r\n".join([header, *kept]).replace(",", ";").encode("utf-16"))
    expect(keyed(phone, "deck remove")).to_contain_text("66 cards, 7 breeds")
    keyed(phone, "start").click()
    expect(phone.get_by_text("3 eggs").first).to_be_attached()
    expect(phone.locator(".hens-stand-in")).to_have_count(0)
