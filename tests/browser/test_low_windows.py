"""What the shell puts around a game fits the windows that people really have."""

import pytest
from playwright.sync_api import expect

from browser.audit import glance
from browser.screens import REAL_WINDOWS, keyed
from browser.seating import finished, lay_table
from browser.wingspan_table import sit_at
from tomarigi._server.tables.seating import Seat

LEAST_BOARD = {"laptop": 535, "upright": 410, "sideways": 230}


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_the_bars_and_a_tip_leave_room_for_the_board(open_page, server, locale):
    page = open_page(locale=locale)
    sit_at(page, server, {"hand": ["osprey"]}, {})

    for window, size in REAL_WINDOWS.items():
        page.set_viewport_size(size)
        expect(page.locator(".tip")).to_be_in_viewport(ratio=1)
        assert page.locator(".board").bounding_box()["height"] >= LEAST_BOARD[window], window
        glance(page)


@pytest.mark.parametrize(("game", "seats", "locale"), [("hens", 1, "en"), ("wingspan", 5, "ja")])
def test_the_end_screen_shows_the_totals_and_whole_buttons(open_page, server, game, seats, locale):
    page = open_page(locale=locale)
    bots = [Seat(bot="easy") for _ in range(seats - 1)]
    lay_table(page, server, finished(game, seats), [Seat(), *bots], ["Aoi"])
    keyed(page, "again").wait_for()

    for size in REAL_WINDOWS.values():
        page.set_viewport_size(size)
        expect(page.locator(".score-pad tfoot")).to_be_in_viewport(ratio=0.99)
        for button in page.locator(".result-buttons .button").all():
            expect(button).to_be_in_viewport(ratio=0.99)
            assert button.evaluate("(it) => it.scrollWidth <= it.clientWidth")
