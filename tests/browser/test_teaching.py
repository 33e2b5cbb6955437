"""The tips of a first game, the rules guide and the glossary."""

from playwright.sync_api import expect

from browser.audit import audit
from browser.hens_steps import HAND, decide
from browser.screens import (
    DESKTOP,
    SMALL_PHONE,
    await_turn,
    keyed,
    moving,
    start_game,
)
from browser.wingspan_table import perch, sit_at, tap

# Every phrase of a course, as the terms that it links to and the icons that it fails to draw.
READ_COURSE = """async (game) => {
    const main = document.querySelector("script[type=module]").src;
    const course = new URL(`${game}/web/teach/index.js`, main);
    const { chapters, glossary, lessons } = await import(course);
    const { prose } = await import(new URL("teach/terms.js", main));
    const terms = Object.values(glossary.terms);
    const read = (text) => {
        const line = document.createElement("p");
        line.append(...prose(glossary, text));
        return {
            text: line.textContent,
            links: [...line.querySelectorAll(".term")].map((term) => term.dataset.key.slice(5)),
            blank: line.querySelectorAll("svg:empty").length,
        };
    };
    const both = ({ en, ja }) => [read(en), read(ja)];
    return {
        terms: Object.keys(glossary.terms),
        tips: Object.values(lessons).map(({ text }) => both(text)),
        others: [...chapters.flatMap(({ rules }) => rules), ...terms.map(({ text }) => text)]
            .map(both),
        icons: read(terms.flatMap(({ icons }) => icons).map((name) => `[${name}]`).join("")),
    };
}"""


def expect_tip(page, lesson, target):
    """The tip is up, it points at the target, and it lies clear of the table."""
    expect(page.locator(".tip")).to_have_attribute("data-lesson", lesson)
    expect(page.locator(f"{target}.pointed-at").first).to_be_visible()
    tip, board = (page.locator(part).bounding_box() for part in (".tip", ".board"))
    assert tip["y"] + tip["height"] <= board["y"] or tip["y"] >= board["y"] + board["height"]


def test_both_languages_link_to_the_same_real_terms_and_tips_are_short(page):
    for game in ("wingspan", "hens"):
        course = page.evaluate(READ_COURSE, game)

        assert course["icons"]["blank"] == 0
        for english, japanese in course["tips"] + course["others"]:
            assert set(english["links"]) == set(japanese["links"]), english["text"]
            assert set(english["links"]) <= set(course["terms"]), english["text"]
            assert english["blank"] == japanese["blank"] == 0, english["text"]
        for english, japanese in course["tips"]:
            assert len(english["text"]) <= 125, english["text"]
            assert len(japanese["text"]) <= 62, japanese["text"]


def test_wingspan_teaches_each_step_as_it_comes_and_still_fits(open_page, server):
    page = open_page(DESKTOP)
    me = {"wetland": [perch("mallard", 1)], "hand": ["belted_kingfisher"]}
    sit_at(page, server, me | {"food": {"fish": 1, "seed": 1, "fruit": 1}}, {})

    expect_tip(page, "play", ".hand .bird")
    keyed(page, "bird:belted_kingfisher").click()
    expect_tip(page, "slot", ".wetland .space")
    tap(page, "slot:wetland")
    expect_tip(page, "pay", ".payment")
    assert page.locator(".board").evaluate("(board) => board.scrollHeight <= board.clientHeight")
    tap(page, "confirm")
    await_turn(page)
    expect_tip(page, "actions", ".action")

    keyed(page, "goal:1").click()
    keyed(page, "term goal").click()
    expect(page.locator("dialog.glossary dt")).to_have_text("End-of-round goal")
    page.keyboard.press("Escape")
    page.keyboard.press("Escape")
    keyed(page, "bird:belted_kingfisher").press("i")
    keyed(page, "term pink").press("Enter")
    expect(page.locator("dialog.glossary dt")).to_have_text("Once between turns (pink)")


def test_tips_are_skipped_and_resumed_where_they_left_off(open_page):
    page = open_page(SMALL_PHONE, locale="ja-JP", has_touch=True)
    start_game(page, "hens")
    await_turn(page)
    expect_tip(page, "first", ".hens-hand")
    expect(page.locator(HAND).first).to_be_in_viewport(ratio=0.99)
    page.locator(HAND).first.tap()
    expect_tip(page, "firstSpace", ".hens-slot")
    with moving(page):
        page.locator(".hens-slot.lit").tap()
    expect_tip(page, "discard", ".hens-hand")

    keyed(page, "tip skip").tap()
    page.reload()
    await_turn(page)
    expect(page.locator(".tip, .pin, .pointed-at").filter(visible=True)).to_have_count(0)

    page.locator(HAND).first.tap()
    keyed(page, "guide").tap()
    expect(page.locator(".guide-tips small")).to_contain_text("中2件")
    expect(page.locator(".chapter").first).to_contain_text("仮のもの")
    audit(page)
    keyed(page, "tips").check()
    page.keyboard.press("Escape")
    expect_tip(page, "discard", ".hens-hand")
    expect(page.locator(f'{HAND}[aria-pressed="true"]')).to_have_count(1)

    page.locator(f'{HAND}[aria-pressed="true"]').tap()
    decide(page, lambda target: target.tap())
    await_turn(page)
    expect_tip(page, "draw", ".hens-deck .lit")


def test_the_guide_opens_from_the_start_page_and_its_terms_by_keyboard(open_page):
    page = open_page(SMALL_PHONE)
    keyed(page, "guide").press("Enter")
    guide = page.locator("dialog.guide")

    expect(guide.locator(".bird-name").first).to_have_text("Northern Cardinal")
    expect(guide.locator(".house").first).to_contain_text("House ruling")
    assert guide.locator(".sheet-body").evaluate("(body) => body.scrollWidth <= body.clientWidth")
    audit(page)

    keyed(page, "term tuck").press("Enter")
    expect(page.locator("dialog.glossary dt")).to_have_text("Tuck")
    page.keyboard.press("Escape")
    expect(keyed(page, "term tuck")).to_be_focused()
    keyed(page, "guide glossary").press("Enter")
    expect(guide.locator("dt").first).to_have_text("Habitat")
    audit(page)
