import json

from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import PHONE, keyed, scrolls_sideways
from kit.coach.games import thrown_away


def add(page, key, name):
    keyed(page, key).click()
    keyed(page, "search").fill(name)
    keyed(page, "search").press("Enter")


def test_a_replay_is_analysed_a_line_tried_taken_back_and_shared(page, open_page):
    record = json.dumps(thrown_away()).encode()
    file = {"name": "game.json", "mimeType": "application/json", "buffer": record}
    keyed(page, "open record file").set_input_files(file)
    keyed(page, "review").wait_for()
    keyed(page, "analyse").click()
    expect(page.locator(".coach-panel")).to_contain_text("Trumpeter Swan")
    audit(page)
    page.locator(".hand button.lit").click()
    page.locator(".space.lit").click()
    expect(page.locator(".prompt-line")).to_contain_text("The game is over")

    friend = open_page(PHONE)
    friend.goto(page.url)
    expect(friend.locator(".prompt-line")).to_contain_text("The game is over")
    keyed(friend, "back").click()
    expect(friend.locator(".coach-panel")).to_contain_text("Trumpeter Swan")
    assert not scrolls_sideways(friend)
    keyed(friend, "more").click()
    keyed(friend, "play on").click()
    keyed(friend, "start").click()
    friend.wait_for_url("**/#/table/*")
    expect(friend.locator(".hand button.lit")).to_have_count(1)


def test_an_impossible_edit_is_explained_and_outlives_a_reload(open_page):
    page = open_page(PHONE)
    page.goto("/#/analyse")
    keyed(page, "new wingspan").click()
    add(page, "add Bird tray", "mallard")
    page.locator("dialog .segments").get_by_text("Player 1").click()
    add(page, "add wetland", "マガモ")
    expect(page.locator("dialog .edit-fault")).to_contain_text("Mallard")
    audit(page)
    page.reload()
    expect(page.locator(".prompt-line")).to_contain_text("Mallard")
    keyed(page, "mend").click()
    page.get_by_role("button", name="Remove Mallard").click()
    expect(page.locator("dialog .edit-fault")).to_be_empty()
    keyed(page, "done").click()
    expect(page.locator(".board")).to_contain_text("Mallard")


def test_a_hens_barnyard_is_laid_out_card_by_card(page):
    page.goto("/#/analyse")
    keyed(page, "new hens").click()
    page.locator("dialog .segments").get_by_text("Player 1").click()
    for cell in ("0 0", "1 2"):
        keyed(page, f"cell {cell}").click()
        keyed(page, "pick coop").click()
    expect(page.locator(".edit-yard button:not(.empty)")).to_have_count(2)
    audit(page)


def test_a_dealt_keep_is_ranked(open_page):
    page = open_page(PHONE)
    page.goto("/#/analyse")
    keyed(page, "deal").click()
    for pick in (".bird >> nth=0", ".bird >> nth=1", ".bonus-card >> nth=0"):
        page.locator(f".draft {pick}").click()
    keyed(page, "confirm").click()
    expect(page.locator(".keep-rank")).to_contain_text("of 504")
    audit(page)
    link = page.url
    keyed(page, "deal").click()
    expect(page).not_to_have_url(link)
