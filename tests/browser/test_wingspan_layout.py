"""The fullest Wingspan table fits every screen, in both languages."""

from itertools import combinations

import pytest

from browser.audit import audit, audit_sheets
from browser.screens import (
    DESKTOP,
    LAPTOP_WINDOW,
    SIDEWAYS_WINDOW,
    SMALL_PHONE,
    TABLET,
    scrolls_sideways,
)
from browser.wingspan_table import crowded_table, overlap, sit_at

ZOOMED = {"width": DESKTOP["width"] // 2, "height": DESKTOP["height"] // 2}

# Lays every bird on the mat and in the tray, all at once, and names those whose power does not fit.
CUT_SHORT = """async (language) => {
    const catalogue = await (await fetch(`api/v1/games/wingspan?lang=${language}`)).json();
    const main = document.querySelector("script[type=module]").src;
    const { birdCard } = await import(new URL("wingspan/web/bird-card.js", main));
    const scene = { catalogue, view: { players: [{}] }, seat: 0, picks: {} };
    return [".mat", ".tray"].flatMap((zone) => {
        const model = document.querySelector(`${zone} .bird`);
        const { width, height } = model.getBoundingClientRect();
        const perch = zone === ".mat" ? { eggs: 0, cached: 0, tucked: 0 } : undefined;
        const holders = Object.keys(catalogue.birds).map((id) => {
            const holder = model.cloneNode();
            holder.style.cssText = `position: fixed; top: 200vh; width: ${width}px`;
            holder.style.height = `${height}px`;
            holder.append(birdCard(scene, id, perch));
            holder.querySelector(".bird-picture").replaceChildren();
            model.after(holder);
            return [id, holder];
        });
        return holders.flatMap(([id, holder]) => {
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


@pytest.mark.parametrize(
    ("size", "locale"), [(DESKTOP, "en-GB"), (LAPTOP_WINDOW, "en-GB"), (LAPTOP_WINDOW, "ja-JP")]
)
def test_a_desktop_shows_everything_without_scrolling(open_page, server, size, locale):
    page = open_page(size, locale=locale)
    sit_at(page, server, *crowded_table(), round=4)

    assert page.locator(".hand .bird").count() == 15
    assert page.locator(".rival").count() == 4
    assert buttons_where(page, "box.bottom > innerHeight || box.right > innerWidth") == []
    assert page.evaluate(CUT_SHORT, locale[:2]) == []


def test_a_tablet_shows_the_whole_mat_at_once_and_no_zone_lies_on_another(open_page, server):
    page = open_page(TABLET, locale="ja-JP")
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
    ("size", "locale", "drafting"),
    [
        (SMALL_PHONE, "ja-JP", True),
        (SMALL_PHONE, "en-GB", False),
        (SIDEWAYS_WINDOW, "ja-JP", False),
        (ZOOMED, "en-GB", False),
    ],
)
def test_a_phone_or_a_zoomed_window_has_large_targets_and_no_sideways_scroll(
    open_page, server, size, locale, drafting
):
    page = open_page(size, locale=locale)
    sit_at(page, server, *(() if drafting else crowded_table()), round=4)

    assert not scrolls_sideways(page)
    assert buttons_where(page, "box.right > innerWidth") == []
    assert buttons_where(page, "Math.min(box.width, box.height) < 44") == []
