import pytest
from playwright.sync_api import expect

from browser import serving
from browser.audit import audit
from browser.screens import PHONE, keyed, scrolls_sideways
from kit.coach.games import last_turn

EAGER = """
from tomarigi._server.workers import coaches
coaches.IDLE_NICENESS, tutor.REST_SECONDS = 0, 0.05
port, database"""
FIVE_LOST_GAMES = """async (position) => {
  const api = (path, token, body) => fetch(`api/v1/${path}`, {
    method: body ? "POST" : "GET",
    headers: { "Content-Type": "application/json", Authorization: token ? `Bearer ${token}` : "" },
    body: JSON.stringify(body),
  }).then((reply) => reply.json());
  const { id, token } = await api("players", null, { name: "Aoi" });
  localStorage["tomarigi.people"] = JSON.stringify([{ id, token, name: "Aoi" }]);
  for (let game = 0; game < 5; game++) {
    const seats = ["human", "bot:easy"];
    const path = `tables/${(await api("tables", token, { game: "wingspan", seats, position })).id}`;
    await api(`${path}/seats`, token, { name: "Aoi" });
    for (let table = await api(path, token); !table.over; ) {
      const { move } = table.moves.find(({ move }) => /^draw (cards|deck)/.test(move));
      table = await api(`${path}/moves`, token, { decision: table.decision, move });
    }
  }
}"""


@pytest.fixture
def tutored(tmp_path, monkeypatch):
    monkeypatch.setattr(serving, "SERVE", serving.SERVE.replace("\nport, database", EAGER))
    with serving.Server(tmp_path) as running:
        yield running


def test_a_leak_is_named_and_drilled_on_a_phone(open_page, tutored):
    page = open_page(PHONE, url=tutored.url)
    keyed(page, "progress").click()
    expect(page.locator(".study")).to_contain_text("Finish a game")
    page.evaluate(FIVE_LOST_GAMES, last_turn())
    page.reload()
    expect(page.locator(".study")).to_contain_text("5 of your own mistakes", timeout=60_000)
    expect(page.locator(".study-leaks h3")).to_contain_text("9.0 points a game")
    assert not scrolls_sideways(page)
    audit(page)

    keyed(page, "drill").click()
    keyed(page, "action:forest").click()
    expect(page.locator("dialog")).to_contain_text("about 9 points behind")
    keyed(page, "again").click()
    page.locator(".hand button.lit").click()
    page.locator(".space.lit").click()
    expect(page.locator("dialog")).to_contain_text("Well found")
    expect(keyed(page, "onward")).to_have_text("Next puzzle")
    page.go_back()
    expect(page.locator(".study")).to_contain_text("4 of your own mistakes")
    page.locator(".study-leaks a").first.click()
    expect(page.locator(".review-occasion")).to_contain_text("Blunder")
