"""What the table says has happened: a line for each rival, the log, and a round's end."""

import re

import pytest
from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import REAL_WINDOWS, UPRIGHT_WINDOW, keyed
from browser.seating import reload_as_guest, take_seat
from conformance.tables import moments
from tomarigi._core import story

FOR_EVER = 600_000
CUT_OFF = """() => [...document.querySelectorAll(".news-deed")].filter((deed) => {
    const box = deed.getBoundingClientRect();
    return [deed.parentElement, deed.closest("button")].some((frame) => {
        const { right, bottom } = frame.getBoundingClientRect();
        return box.right > Math.min(right, innerWidth) + 1 || box.bottom > bottom + 1;
    }) || deed.parentElement.firstChild.getBoundingClientRect().width < 20;
}).map((deed) => deed.parentElement.textContent)"""


def first_turn_where(name, wanted):
    """A game as the first seat is about to begin a turn."""
    return next(
        game
        for game in moments(name)
        if game.waiting == [0] and game.view(0).to_dict()["active"] == 0 and wanted(game)
    )


def after_round(name, round_):
    return first_turn_where(
        name, lambda game: (result := story.round_end(game, 0)) and result.round == round_
    )


def set_double_tap(page, milliseconds):
    page.evaluate("(length) => (localStorage['tomarigi.doubleTap'] = length)", milliseconds)


@pytest.mark.parametrize(("name", "rivals"), [("wingspan-5", 4), ("wingspan-1", 1), ("hens-4", 3)])
def test_each_rival_has_a_whole_line_in_every_window(page, server, name, rivals):
    take_seat(page, server, first_turn_where(name, lambda game: game.turn > 4 * (rivals + 1)))

    for language in ("en", "ja"):
        if language == "ja":
            keyed(page, "language").click()
            expect(page.locator(".news-deed").first).not_to_contain_text(re.compile("[a-z]"))
        for size in REAL_WINDOWS.values():
            page.set_viewport_size(size)
            expect(page.locator(".news-deed:visible")).to_have_count(rivals)
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
            assert page.evaluate(CUT_OFF) == []


def test_the_log_is_headed_by_rounds_and_turns(page, server):
    take_seat(page, server, after_round("wingspan-1", 1))

    keyed(page, "log").click()

    expect(page.locator(".log h3")).to_have_text(["Set-up", "Round 1", "Round 2"])
    expect(page.locator(".log h4")).to_have_text(
        [f"Turn {turn} · {name}" for turn in range(1, 9) for name in ("Aoi", "Automa")]
    )
    audit(page)


def test_a_rounds_end_shows_the_goal_once_and_takes_no_stray_tap(open_page, server):
    page = open_page(UPRIGHT_WINDOW, double_tap=FOR_EVER)
    game = after_round("wingspan-3", 1)
    goal = game.view(0).to_dict()["goals"][0]
    take_seat(page, server, game)
    moment, version = page.locator("dialog.round-end"), page.locator(".prompt-bar")

    expect(moment).to_contain_text("Round 1 is over")
    expect(moment.locator(".own td").first).to_have_text(str(goal["counts"][0]))
    assert sorted(map(int, moment.locator("td:last-child").all_inner_texts())) == sorted(
        goal["points"]
    )
    audit(page)
    keyed(page, "round-end").click(force=True)
    page.mouse.click(5, 5)
    page.keyboard.press("Escape")
    expect(moment).to_have_class("sheet round-end")

    # Unread, it is still there after a reload.
    set_double_tap(page, 1)
    reload_as_guest(page)
    expect(keyed(page, "round-end")).to_have_attribute("aria-disabled", "false")
    set_double_tap(page, FOR_EVER)
    before = version.get_attribute("data-version")
    keyed(page, "round-end").click()
    expect(moment).to_have_css("opacity", "0")
    assert page.evaluate("document.elementFromPoint(180, 500).closest('.board')") is None

    page.reload()
    expect(version).to_have_attribute("data-version", before)
    expect(page.locator(".board .lit").first).to_be_attached()
    expect(moment).to_have_count(0)


def test_the_last_rounds_end_comes_before_the_score_pad(open_page, server):
    page = open_page(double_tap=1)
    *_, game, _ = moments("hens-1")
    take_seat(page, server, game)
    saved = page.evaluate("JSON.parse(localStorage['tomarigi.tables'])")[0]
    url, token = (
        f"/api/v1/tables/{saved['id']}",
        {"Authorization": f"Bearer {saved['tokens']['0']}"},
    )
    body = page.request.get(url, headers=token).json()

    move = {"decision": body["decision"], "move": body["moves"][0]["move"]}
    page.request.post(f"{url}/moves", headers=token, data=move)

    expect(page.locator("dialog.round-end")).to_contain_text("Round 12 is over")
    expect(page.locator(".score-pad")).to_have_count(0)
    keyed(page, "round-end").click()
    expect(page.locator(".score-pad")).to_be_visible()
    page.reload()
    expect(page.locator(".score-pad")).to_be_visible()
    expect(page.locator("dialog.round-end")).to_have_count(0)


def test_the_replay_shows_the_discard_that_ends_a_round(page):
    *_, game = moments("hens-2")
    record = game.record()
    replay = page.request.post("/api/v1/files/replay", data=record).json()["id"]
    discards = [n for n, made in enumerate(record["moves"]) if made["move"].startswith("discard")]

    for at in (discards[1], discards[-1]):
        page.goto(f"/#/replay/{replay}/{at + 1}/0")
        card = record["moves"][at]["move"].removeprefix("discard ")
        expect(page.locator(".prompt-line")).to_contain_text(f"discarded {card}.")
    keyed(page, "followed").click()
    expect(page.get_by_role("dialog")).to_contain_text("finished with")
