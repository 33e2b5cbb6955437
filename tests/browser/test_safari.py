"""What Safari 16 and an iPhone do differently, played out in Chromium."""

import pytest
from playwright.sync_api import expect

from browser.screens import SIDEWAYS_WINDOW, UPRIGHT_WINDOW, keyed
from browser.seating import dealt, take_seat
from browser.wingspan_table import sit_at

NOTCH = 47
AS_SAFARI_16 = """
    for (const name of ["popover", "showPopover", "hidePopover", "togglePopover"]) {
        delete HTMLElement.prototype[name];
    }
    delete Element.prototype.checkVisibility;
"""
IS_ON_TOP = """(element) => {
    element.style.pointerEvents = "auto";
    const { x, y, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
NOTIFY = """async (text) => {
    const main = document.querySelector("script[type=module]").src;
    (await import(new URL("shell/notice.js", main))).notify(text);
}"""
# Safari has ended the composition by the time that it reports the key.
CONFIRM_A_WORD = """(field, key) => {
    let heard = false;
    field.addEventListener("keydown", () => (heard = true));
    const press = { key, keyCode: 229, isComposing: false, bubbles: true, cancelable: true };
    return { acted: field.dispatchEvent(new KeyboardEvent("keydown", press)), heard };
}"""
UNDER_THE_NOTCH = """(notch) => [...document.querySelectorAll("main, .top-bar, dialog, .enlarged")]
    .filter((part) => {
        const { left, right } = part.getBoundingClientRect();
        return left < notch || right > innerWidth - notch;
    })
    .map((part) => part.className || part.tagName)"""


@pytest.fixture
def safari(open_page):
    page = open_page(UPRIGHT_WINDOW, has_touch=True)
    page.add_init_script(AS_SAFARI_16)
    page.reload()
    return page


def hold(card):
    card.dispatch_event("pointerdown", {"pointerType": "touch"})
    card.page.locator(".enlarged").wait_for()


def test_without_popovers_a_notice_lies_above_a_sheet_and_outlasts_it(safari):
    safari.goto("/#/score/wingspan")
    keyed(safari, "add forest").click()
    keyed(safari, "search").wait_for()
    safari.evaluate(NOTIFY, "No.")

    notice = safari.get_by_role("alert").filter(has_text="No.")
    assert notice.evaluate(IS_ON_TOP)
    keyed(safari, "done").press("Enter")
    expect(safari.locator("dialog")).to_have_count(0)
    expect(safari.locator("body > .notices")).to_have_count(1)


def test_a_long_press_a_shortcut_and_a_hint_need_nothing_that_safari_16_lacks(safari, server):
    sit_at(safari, server, {}, {}, tray=["mallard"])
    hold(keyed(safari, "bird:mallard"))
    assert safari.locator(".enlarged").evaluate(IS_ON_TOP)

    safari.keyboard.press("n")
    expect(safari.locator(".board .lit:focus")).to_have_count(1)
    safari.locator(".coach-ask").click()
    expect(safari.locator("[data-mark]").first).to_be_visible()


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_no_text_on_a_table_can_be_selected(page, server, game):
    take_seat(page, server, dealt(game, 2))
    page.keyboard.press("Control+a")
    selected = page.evaluate("getSelection().toString()")
    lines = [line for line in page.locator(".board").inner_text().splitlines() if len(line) > 12]
    assert lines
    assert [line for line in lines if line in selected] == []


def test_the_keys_of_japanese_input_reach_no_field(page):
    page.goto("/#/score/wingspan")
    keyed(page, "add forest").click()
    search = keyed(page, "search")
    search.fill("めんふくろう")
    for key in ("Enter", "Escape"):
        assert search.evaluate(CONFIRM_A_WORD, key) == {"acted": False, "heard": False}

    search.press("Enter")
    expect(page.get_by_text("In this row: Barn Owl")).to_be_visible()


def test_nothing_lies_under_the_notch(open_page, server):
    page = open_page({**SIDEWAYS_WINDOW, "width": 844})
    insets = {"left": NOTCH, "right": NOTCH}
    device = page.context.new_cdp_session(page)
    device.send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    sit_at(page, server, {"hand": ["mallard"]}, {})

    hold(keyed(page, "bird:mallard"))
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []
    page.goto("/#/cards")
    keyed(page, "card acorn_woodpecker").click()
    assert page.evaluate(UNDER_THE_NOTCH, NOTCH) == []


@pytest.mark.parametrize(("locale", "first"), [("en-GB", "too old"), ("ja-JP", "古いため")])
def test_an_older_browser_gets_a_sentence_in_each_language_and_nothing_else(
    open_page, locale, first
):
    page = open_page(UPRIGHT_WINDOW, locale=locale)
    page.add_init_script("CSS.supports = (what) => !what.includes('&')")
    page.reload()

    expect(page.locator("body > p").first).to_contain_text(first)
    expect(page.locator("body > :visible")).to_have_count(2)
    assert page.evaluate("new Promise(requestAnimationFrame)")  # and it is really painted
