"""Hens, played as a person would."""

import pytest
from playwright.sync_api import expect

import tomarigi
from browser.audit import audit, audit_sheets, glance
from browser.hands import finger, keyboard
from browser.hens_steps import HAND, OWN_CARDS, decide, finish_round_one, hand, own_score
from browser.screens import SMALL_PHONE, WATCH_FLIGHTS, await_turn, keyed, moving, start_game
from tomarigi._kit.ties import tie_break


def recorded_game(page):
    table = page.url.rpartition("/")[2]
    return tomarigi.load(page.request.get(f"/api/v1/tables/{table}/record").json())


def score_pad_totals(page):
    cells = page.locator(".score-pad tfoot td").all_inner_texts()
    return [int(cell.replace("−", "-")) for cell in cells]


def play_to_the_end(page, press, each_move):
    while await_turn(page):
        each_move(page)
        # Placing the rooster comes once, with the barnyards half full.
        if page.locator(".hens-perch.lit").count():
            audit(page)
        decide(page, press)
    page.locator(".chart svg").first.wait_for()
    audit(page)


def test_a_whole_game_by_keyboard_alone_ends_with_the_engines_scores(page):
    page.locator(".start .options").wait_for()
    audit(page)
    keyboard(keyed(page, "game hens"))
    keyboard(keyed(page, "start"))
    play_to_the_end(page, keyboard, glance)

    game = recorded_game(page)
    assert score_pad_totals(page) == game.scores()
    for seat in game.winners():
        expect(page.locator(".result-head h3")).to_contain_text(["Player 1", "Easy bot"][seat])
    expect(page.locator(".score-pad tbody tr")).to_have_count(6)
    expect(page.locator(OWN_CARDS)).to_have_count(12)
    charted = page.locator(".chart-seat text").all_text_contents()
    assert [int(total.replace("−", "-")) for total in charted] == game.scores()

    keyboard(page.get_by_role("button", name="Play again"))
    expect(page.get_by_role("heading", name="Round 1/12")).to_be_visible()
    audit_sheets(page, "score", "yard 1", "log", "settings")
    keyed(page, "home").click()
    expect(page.locator(".resume a")).to_have_count(1)


def test_four_players_by_touch_fit_a_small_phone_in_japanese(open_page):
    page = open_page(SMALL_PHONE, locale="ja-JP", has_touch=True)
    start_game(page, "hens", ["random"] * 3, name="あおい")

    def fits(page):
        glance(page)
        sides = page.locator(".hens button:visible").evaluate_all(
            "buttons => buttons.flatMap(button => [button.offsetWidth, button.offsetHeight])"
        )
        assert min(sides) >= 44

    play_to_the_end(page, finger, fits)

    assert score_pad_totals(page) == recorded_game(page).scores()
    expect(page.get_by_role("rowheader", name="最大グループ")).to_be_visible()


def test_the_keyboard_is_led_from_one_target_to_the_next(page):
    start_game(page, "hens")
    await_turn(page)
    page.locator(HAND).first.focus()

    page.keyboard.press("Enter")
    expect(keyed(page, "cell d4")).to_be_focused()
    with moving(page):
        page.keyboard.press("Enter")
    expect(page.locator(HAND).first).to_be_focused()
    page.keyboard.press("Enter")
    expect(keyed(page, "pile 0")).to_be_focused()
    page.keyboard.press("Enter")

    expect(page.get_by_role("heading", name="Round 2/12")).to_be_visible()
    expect(keyed(page, "deck")).to_be_focused()


def test_a_coop_previews_its_cost_and_can_be_taken_back(page):
    keyed(page, "game hens").click()
    keyed(page, "option goal").select_option(label="Goal 8")
    start_game(page, "hens")
    await_turn(page)
    expect(page.get_by_role("heading", name="Goal 8")).to_be_visible()
    expect(page.get_by_text("stand-ins")).to_be_visible()
    dealt = hand(page)

    page.locator(HAND).first.click()
    keyed(page, "flip").click()
    expect(keyed(page, "cell d4").locator(".hens-change")).to_have_text("−1")
    with moving(page):
        keyed(page, "cell d4").click()
    assert own_score(page) == -1

    with moving(page):
        keyed(page, "undo").click()
    assert (own_score(page), hand(page)) == (0, dealt)
    expect(keyed(page, "undo")).to_be_disabled()


def test_a_placed_card_flies_from_the_hand_to_the_barnyard(open_page):
    page = open_page(reduced_motion="no-preference")
    start_game(page, "hens")
    await_turn(page)
    page.evaluate(WATCH_FLIGHTS)

    decide(page)

    assert page.evaluate("flights") == ["hens-card"]
    expect(page.locator(".flight")).to_have_count(0)
    expect(page.locator(f"{OWN_CARDS} .hens-card")).to_have_css("opacity", "1")


def test_an_unlit_pile_says_why_not(page):
    start_game(page, "hens")
    finish_round_one(page)
    await_turn(page)

    keyed(page, "pile 0").click()

    expect(page.get_by_role("alert")).to_have_text("You may not draw from your own discard pile.")
    expect(page.locator(HAND)).to_have_count(4)


@pytest.mark.parametrize(
    ("figures", "told"),
    [
        ([(4, 2, 0), (5, 1, 0)], "largest group decided: 4 for Aoi and 5 for Ben."),
        ([(4, 3, 0), (4, 2, 6), (3, 3, 9)], "second decided: 3 for Aoi and 2 for Ben."),
        ([(4, 2, 1), (4, 2, 3)], "medals decided: 1 for Aoi and 3 for Ben."),
        ([(4, 2, 1), (4, 2, 1)], "on the two largest groups and on medals."),
    ],
)
def test_a_tie_is_explained_by_the_measure_that_broke_it(page, figures, told):
    names = ("largest_group", "second_group", "medals")
    measures = dict(zip(names, zip(*figures, strict=True), strict=True))

    sentence = page.evaluate(
        """async (view) => {
            const main = document.querySelector("script[type=module]").src;
            const { tieBreak } = await import(new URL("hens/web/table.js", main));
            return tieBreak(view, ["Aoi", "Ben", "Cy"]);
        }""",
        {"tie_break": tie_break([20] * len(figures), measures)},
    )

    assert sentence.endswith(told)


def test_a_small_phone_shows_the_hand_and_each_rivals_number(open_page):
    page = open_page(SMALL_PHONE, locale="ja-JP")
    start_game(page, "hens", ["easy"] * 3)

    numbers = page.locator(".hens-rival .name-tag > :last-child")
    expect(numbers).to_have_text(["1", "2", "3"])
    for number in numbers.all():
        expect(number).to_be_in_viewport(ratio=0.9)
    for card in page.locator(".hens-hand button").all():
        expect(card).to_be_in_viewport(ratio=0.99)


def test_the_score_lines_and_the_newest_mark_follow_each_placement(page):
    start_game(page, "hens")
    finish_round_one(page)
    while await_turn(page) and page.locator(OWN_CARDS).count() < 4:
        decide(page)
    page.mouse.move(0, 0)

    lines = page.locator(".hens-lines dd").all_inner_texts()
    page.reload()
    expect(page.locator(".hens-lines dd")).to_have_text(lines)
    assert lines
    while await_turn(page) and page.locator(OWN_CARDS).count() < 6:
        decide(page)
    expect(page.locator(".hens > .hens-yard .newest")).to_have_count(1)
