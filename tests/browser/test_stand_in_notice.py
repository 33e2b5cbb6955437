"""The table is told when one bot has played for another."""

from playwright.sync_api import expect

from browser.screens import keyed
from browser.seating import dealt, finished, lay_table
from tomarigi._server.tables.seating import Seat

TOLD = "The Hard bot could not play, so the Easy bot has moved in its place."


def sit_with_a_stand_in(page, server, game):
    lay_table(page, server, game, [Seat(), Seat(bot="hard", stand_in="easy")], ["Aoi"])


def test_it_is_said_at_the_table_and_kept_with_the_list_of_players(page, server):
    sit_with_a_stand_in(page, server, dealt("hens", 2))

    expect(page.get_by_role("alert")).to_have_text(TOLD)
    keyed(page, "company").click()
    expect(page.get_by_role("dialog")).to_contain_text(TOLD)


def test_the_result_is_not_one_against_the_bot_that_failed(page, server):
    sit_with_a_stand_in(page, server, finished("hens", 2))

    expect(page.locator(".result-head")).to_contain_text(TOLD)
    page.reload()  # which adopts the seat
    page.goto("/#/history")
    expect(page.locator(".history-games")).to_contain_text("Easy bot stood in")
