"""A small change to the table is small work for the browser. Counted, since times vary."""

import json

import pytest

from browser.screens import await_turn, start_game

CHANGE = """(place) => {
    document.querySelector(place).append(document.createElement("i"));
    document.body.offsetWidth;
}"""

# What each patch builds, and what the page then shows.
PATCH_IN_TURN = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const { h } = await import(new URL("shared/dom.js", main));
    const { patch, steady } = await import(new URL("shared/patch.js", main));
    const root = h("div");
    return ["ab", "ab", "ab", "aab", "cb", "ab"].map((letters) => {
        let built = "";
        const part = (letter) => steady(letter, () => ((built += letter), h("p", {}, letter)));
        patch(root, [...letters].map(part));
        return [built, root.textContent];
    });
}"""


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_a_change_in_one_place_does_not_restyle_the_whole_table(page, chromium, game):
    """One rule such as `:has(…) > :first-child`, in any sheet, makes Chromium do just that."""
    start_game(page, game)
    await_turn(page)
    chromium.start_tracing(page=page, categories=["devtools.timeline"])
    for place in ("body", ".top-slot", ".prompt-buttons", ".board section, .board div"):
        page.evaluate(CHANGE, place)
    events = json.loads(chromium.stop_tracing())["traceEvents"]
    restyled = [
        it["args"].get("elementCount", 0) for it in events if it["name"] == "UpdateLayoutTree"
    ]
    assert 0 < max(restyled) < page.locator(".board *").count() / 4


def test_a_steady_part_is_built_again_only_when_it_changes(page):
    built, shown = zip(*page.evaluate(PATCH_IN_TURN), strict=True)
    assert shown == ("ab", "ab", "ab", "aab", "cb", "ab")
    assert built[2:4] == ("", "a")
