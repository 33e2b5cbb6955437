"""The fullest Wingspan table fits every screen, in both languages."""

from itertools import combinations

import pytest

from browser.audit import audit, audit_sheets
from browser.screens import DESKTOP, LAPTOP_WINDOW, PHONE, SMALL_PHONE, TABLET, scrolls_sideways
from browser.wingspan_table import crowded_table, overlap, sit_at

ZOOMED = {"width": DESKTOP["width"] // 2, "height": DESKTOP["height"] // 2}
LOCALES = ("en-GB", "ja-JP")

# Lays every bird on the mat and in the tray in turn, and names those whose power does not fit.
CUT_SHORT = """async (language) => {
    const catalogue = await (await fetch(`api/v1/games/wingspan?lang=${language}`)).json();
    const main = document.querySelector("script[type=module]").src;
    const { birdCard } = await import(new URL("wingspan/bird-card.js", main));
    const scene = { catalogue, view: { players: [{}] }, seat: 0, picks: {} };
    return [".mat", ".tray"].flatMap((zone) => {
        const holder = document.querySelector(`${zone} .bird`);
        const perch = zone === ".mat" ? { eggs: 0, cached: 0, tucked: 0 } : undefined;
        return Object.keys(catalogue.birds).flatMap((id) => {
            holder.replaceChildren(birdCard(scene, id, perch));
            const lines = holder.querySelector(".power-lines");
            const cut = lines && (lines.scrollHeight > lines.clientHeight + 3
                || lines.getBoundingClientRect().bottom > holder.getBoundingClientRect().bottom);
            return cut ? `${zone} ${id}` : [];
        });
    });
}"""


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


@pytest.mark.parametrize("size", [DESKTOP, LAPTOP_WINDOW], ids=["desktop", "laptop"])
@pytest.mark.parametrize("locale", LOCALES)
def test_a_desktop_shows_everything_without_scrolling(open_page, server, size, locale):
    page = open_page(size, locale=locale)
    sit_at(page, server, *crowded_table(), round=4)

    assert page.locator(".hand .bird").count() == 15
    assert page.locator(".rival").count() == 4
    assert buttons_where(page, "box.bottom > innerHeight || box.right > innerWidth") == []
    assert page.evaluate(CUT_SHORT, locale[:2]) == []


@pytest.mark.parametrize("locale", LOCALES)
def test_a_tablet_shows_the_whole_mat_at_once_and_no_zone_lies_on_another(
    open_page, server, locale
):
    page = open_page(TABLET, locale=locale)
    sit_at(page, server, *crowded_table(), round=4)

    zones = [zone.bounding_box() for zone in page.locator(".layout > *").all()]
    assert [pair for pair in combinations(zones, 2) if overlap(*pair)] == []
    mat = page.locator(".mat").bounding_box()
    assert mat["y"] + mat["height"] <= TABLET["height"]
    assert not scrolls_sideways(page)


def test_the_table_and_its_sheets_pass_the_audit(page, server):
    sit_at(page, server, *crowded_table()[:2], round=4)

    audit(page)
    audit_sheets(page, "player:0", "player:1", "goal:1", "bonus-cards", "discard")


@pytest.mark.parametrize(
    ("size", "locale"), [(PHONE, "ja-JP"), (SMALL_PHONE, "en-GB"), (ZOOMED, "en-GB")]
)
@pytest.mark.parametrize("drafting", [True, False])
def test_a_phone_or_a_zoomed_window_has_large_targets_and_no_sideways_scroll(
    open_page, server, size, locale, drafting
):
    page = open_page(size, locale=locale)
    sit_at(page, server, *(() if drafting else crowded_table()), round=4)

    assert not scrolls_sideways(page)
    assert buttons_where(page, "box.right > innerWidth") == []
    assert buttons_where(page, "Math.min(box.width, box.height) < 44") == []
