"""The fullest Wingspan table fits every screen, in both languages."""

import pytest

from browser.screens import DESKTOP, PHONE, SMALL_PHONE, scrolls_sideways
from browser.wingspan_table import crowded_table, sit_at

LOCALES = ("en-GB", "ja-JP")


def buttons_where(page, condition):
    """The keys of the table's buttons whose `box` meets a condition."""
    return page.locator(".layout button").evaluate_all(
        f"""(buttons) => buttons
            .filter((button) => {{
                const box = button.getBoundingClientRect();
                return {condition};
            }})
            .map((button) => button.dataset.key)"""
    )


@pytest.mark.parametrize("locale", LOCALES)
def test_a_desktop_shows_everything_without_scrolling(open_page, server, locale):
    page = open_page(DESKTOP, locale=locale)
    sit_at(page, server, *crowded_table(), round=4)

    assert page.locator(".hand .bird").count() == 15
    assert page.locator(".rival").count() == 4
    assert buttons_where(page, "box.bottom > innerHeight || box.right > innerWidth") == []


@pytest.mark.parametrize(("size", "locale"), [(PHONE, "ja-JP"), (SMALL_PHONE, "en-GB")])
@pytest.mark.parametrize("drafting", [True, False])
def test_a_phone_has_large_targets_and_no_sideways_scroll(
    open_page, server, size, locale, drafting
):
    page = open_page(size, locale=locale)
    sit_at(page, server, *(() if drafting else crowded_table()), round=4)

    assert not scrolls_sideways(page)
    assert buttons_where(page, "box.right > innerWidth") == []
    assert buttons_where(page, "Math.min(box.width, box.height) < 44") == []
