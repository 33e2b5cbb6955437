"""Playing alone: the Automa, the house solo, challenges and the history page."""

import json
import re

from playwright.sync_api import expect

import tomarigi
from browser.audit import audit
from browser.hens_steps import decide, hand
from browser.screens import PHONE, await_turn, keyed, moving


def choose_solo(page, game):
    keyed(page, f"game {game}").click()
    keyed(page, "name 0").fill("Aoi")
    page.get_by_label("Solo", exact=True).check()


class OtherDevice:
    """Plays the page's seat through the API, which is quicker than tapping."""

    def __init__(self, page):
        page.locator(".board").wait_for()
        saved = page.evaluate("JSON.parse(localStorage.getItem('tomarigi.tables'))")[0]
        self.page = page
        self.url, self.api = f"/api/v1/tables/{saved['id']}", page.request
        self.headers = {"Authorization": f"Bearer {saved['tokens']['0']}"}

    def play_until(self, done=lambda view: view["over"], back_to=None):
        """The page is away meanwhile, since drawing every move takes most of the time."""
        back_to = back_to or self.page.url
        self.page.goto("about:blank")
        body = self.api.get(self.url, headers=self.headers).json()
        while not done(body["view"]):
            choice = {"decision": body["decision"], "move": body["moves"][-1]["move"]}
            body = self.api.post(f"{self.url}/moves", headers=self.headers, data=choice).json()
        self.page.goto(back_to)
        return body


def test_the_automas_card_and_deeds_are_shown_and_it_has_a_column_on_the_score_pad(page):
    choose_solo(page, "wingspan")
    page.get_by_label("Eaglet").check()
    keyed(page, "option automubon").check()
    keyed(page, "start").click()
    device = OtherDevice(page)

    # The round's last card is followed by the goal's points, which are no deed.
    body = device.play_until(lambda view: view["round"] == 2)
    assert (body["options"]["automa"], body["options"]["automubon"]) == ("eaglet", True)
    page.locator(f'.prompt-bar[data-version="{body["version"]}"]').wait_for()
    action = body["view"]["automa"]["card"]["action"]
    expect(page.locator(".automa-card b")).to_have_text(action.title())
    (news,) = body["news"]
    expect(page.locator(".automa-deeds")).to_have_text(news["wordings"][0])
    expect(keyed(page, "goal:1").locator(".seat-mark")).to_have_count(2)
    audit(page)
    keyed(page, "automa").click()
    expect(page.get_by_role("dialog")).to_contain_text("Its bonus card")

    device.play_until()
    game = tomarigi.load(page.request.get(f"{device.url}/record").json())
    expect(page.locator(".score-pad thead th")).to_have_text(["Aoi", "Automa"])
    expect(page.locator(".score-pad tfoot td")).to_have_text([str(n) for n in game.scores()])


def test_a_house_solo_becomes_a_best_score_and_a_challenge(page, open_page):
    choose_solo(page, "hens")
    expect(page.locator(".options")).to_contain_text("Our own solo game")
    keyed(page, "option goal").select_option(index=3)
    keyed(page, "start").click()
    await_turn(page)
    dealt = hand(page)
    decide(page), decide(page)
    keyed(page, "neighbour").click()
    with moving(page):
        keyed(page, "confirm").click()
    score = OtherDevice(page).play_until()["view"]["players"][0]["score"]["total"]
    # Careless play can end below zero.
    shown = str(score).replace("-", "[-−]")
    expect(page.locator(".result-head")).to_contain_text(re.compile(f"Aoi scored {shown}"))
    expect(page.locator(".result-head")).to_contain_text("Your first score")

    keyed(page, "challenge").click()
    friend = open_page(PHONE, locale="ja-JP")
    friend.goto(page.locator(".share input").input_value())
    expect(friend.locator(".standings b")).to_have_text([re.compile(f"^{shown}$")])
    audit(friend)
    keyed(friend, "language").click()
    friend.get_by_label("Your name").fill("Ben")
    keyed(friend, "sit").click()
    await_turn(friend)
    assert hand(friend) == dealt
    OtherDevice(friend).play_until()
    friend.get_by_role("button", name="Compare scores").click()
    expect(friend.locator(".standings b:not(:empty)")).to_have_count(2)
    expect(friend.locator(".standings .own")).to_contain_text("Ben")

    keyed(page, "home").click()
    expect(keyed(page, "option goal")).to_contain_text(re.compile(rf"\(best {shown}\)"))
    keyed(page, "history").click()
    expect(page.locator(".history-bests dd").nth(2)).to_have_text(re.compile(f"^{shown}$"))


def test_a_game_that_ends_elsewhere_joins_the_history_and_its_trend(open_page):
    page = open_page(PHONE)
    seats = [{"name": "Aoi", "bot": None}, {"name": "Ben", "bot": None}]
    earlier = [
        {"id": str(n), "game": "hens", "at": n, "seat": 1, "seats": seats, "goal": 1}
        | {"totals": [30, score], "winners": [int(score > 30)]}
        for n, score in enumerate([20, 35, 28, 99])
    ]
    page.evaluate("(text) => localStorage.setItem('tomarigi.results', text)", json.dumps(earlier))
    page.reload()
    choose_solo(page, "hens")
    keyed(page, "start").click()
    score = OtherDevice(page).play_until(back_to="/")["view"]["players"][0]["score"]["total"]

    keyed(page, "history").click()
    mean = f"{(182 + score) / 5:.1f}"
    expect(page.locator(".history-figures dd")).to_have_text(["5", "2/4", "99", mean])
    expect(page.locator(".trend circle")).to_have_count(5)
    expect(page.locator(".history-bests")).not_to_contain_text("99")
    audit(page)
