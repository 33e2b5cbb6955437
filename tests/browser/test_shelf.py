"""The shell shows the games that the server lists, and what earlier releases stored of them."""

import json

import pytest
from playwright.sync_api import expect

from browser import serving
from browser.screens import await_turn, keyed, start_game

WINGSPAN_WITHOUT_FILES = """
import dataclasses
from tomarigi._server.api import client
wingspan, hens = client.modules()
client.modules = lambda: [dataclasses.replace(wingspan, web=None), hens]
"""
AOI = {"name": "Aoi", "bot": None}
SOLO = {"seat": 0, "seats": [AOI], "at": 1_790_000_000_000}
RESULTS = [
    {**SOLO, "id": "a", "game": "wingspan", "totals": [70, 61], "winners": [0]}
    | {"automa": "eagle", "automubon": True},
    {**SOLO, "id": "b", "game": "hens", "totals": [31], "winners": [], "goal": 2},
]


def store(page, **values):
    for name, value in values.items():
        page.evaluate(f"text => localStorage['tomarigi.{name}'] = text", json.dumps(value))
    page.reload()


@pytest.fixture
def hens_only(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "SERVE", WINGSPAN_WITHOUT_FILES + serving.SERVE)
    with serving.Server(tmp_path) as server:
        yield server


def test_a_game_with_no_web_folder_breaks_no_page(hens_only, open_page):
    page = open_page(url=hens_only.url)
    setup = {"game": "wingspan", "seats": ["human", "human"]}
    table = page.request.post("/api/v1/tables", data=setup).json()["id"]
    token = page.request.post(f"/api/v1/tables/{table}/seats", data={"name": "Aoi"}).json()["token"]
    plan = {"game": "wingspan", "seats": [AOI] + [{"bot": "easy", "name": ""}] * 4, "options": {}}
    saved = {"id": table, "tokens": {0: token}, "read": {}, "playedAt": 1, "over": False}
    with page.expect_response(lambda reply: "/me?" in reply.url):
        store(page, plan=plan, tables=[saved], results=RESULTS, scorer="wingspan")

    expect(page.locator(".box-title")).to_have_text(["Hens"])
    expect(page.locator(".seat")).to_have_count(4)
    expect(page.locator(".resume, [data-key=cards]")).to_have_count(0)
    for address, shown in (
        ("history", ".history-bests"),
        ("score", ".score-hens"),
        ("cards", ".interlude :text('no page')"),
        (f"table/{table}", ".interlude :text('cannot be shown in a browser')"),
    ):
        page.goto(f"/#/{address}")
        expect(page.locator(shown)).to_be_visible()
    store(page, plan=None)
    page.goto("/#/")
    start_game(page, "hens")
    assert await_turn(page)


def test_stored_results_keep_what_only_their_game_knows(page):
    store(page, results=RESULTS)
    expect(page.locator(".credit")).to_have_text(
        "An unofficial fan project. Wingspan is by Elizabeth Hargrave (Stonemaier Games), "
        "and Hens by Giampaolo Razzino (Little Rocket Games)."
    )
    keyed(page, "game hens").click()
    page.get_by_text("Solo", exact=True).click()
    expect(keyed(page, "option goal").locator("option").nth(2)).to_contain_text("(best 31)")

    keyed(page, "history").click()
    expect(page.locator(".history-games")).to_contain_text("Automa, Eagle + Automubon Society 61")
    page.get_by_text("Hens", exact=True).click()
    expect(page.locator(".history-bests dd").nth(1)).to_have_text("31")
