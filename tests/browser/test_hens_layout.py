"""The Hens table fits real windows, with a first game's tips up."""

import pytest

from browser.hens_steps import HAND, decide, game_at, misfits
from browser.screens import REAL_WINDOWS
from browser.seating import take_seat

OVERLAPS = """buttons => buttons.flatMap((one, index) => {
    const a = one.getBoundingClientRect();
    const spills = one.scrollWidth > one.clientWidth || a.left < 0 || a.right > innerWidth;
    const meets = buttons.slice(index + 1).map(other => other.getBoundingClientRect()).some(
        b => a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom);
    return spills || meets ? [one.textContent] : [];
})"""


def resized(page):
    for name, size in REAL_WINDOWS.items():
        page.set_viewport_size(size)
        yield name


@pytest.mark.parametrize(
    ("locale", "players", "round_", "phase"),
    [
        ("ja-JP", 1, 1, "place"),
        ("en-GB", 2, 11, "discard"),
        ("ja-JP", 3, 6, "rooster"),
        ("en-GB", 4, 9, "draw"),
        ("ja-JP", 4, 7, "place"),
    ],
)
def test_the_whole_table_is_in_view(open_page, server, locale, players, round_, phase):
    page = open_page(locale=locale)
    take_seat(page, server, game_at(players, round_, phase), rival="easy")
    if phase in ("place", "discard"):
        page.locator(HAND).first.click()

    for window in resized(page):
        assert misfits(page) == [], window


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
def test_the_solo_score_pads_buttons_lie_apart(open_page, server, locale):
    page = open_page(locale=locale)
    take_seat(page, server, game_at(1, 12, "discard"))
    decide(page)
    page.locator(".chart svg").first.wait_for()

    for window in resized(page):
        assert page.locator(".result-buttons .button").evaluate_all(OVERLAPS) == [], window
