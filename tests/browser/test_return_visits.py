"""What a browser keeps between visits, and what it does when the server has been upgraded."""

import shutil

import pytest
from playwright.sync_api import expect

from browser import serving
from browser.proxy import Proxy
from browser.screens import await_turn, keyed, start_game
from tomarigi._server.api import client

SERVE_A_COPY = """
import pathlib, tomarigi._server.api.client
tomarigi._server.api.client.FOLDER = pathlib.Path({!r})
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A server under a sub-path of a proxy, with a copy of the client that tests may edit."""
    folder = tmp_path_factory.mktemp("site")
    with Proxy() as proxy, pytest.MonkeyPatch.context() as patch:
        proxy.files = shutil.copytree(client.FOLDER, folder / "web")
        patch.setattr(serving, "SERVE", SERVE_A_COPY.format(str(proxy.files)) + serving.SERVE)
        with serving.Server(folder, proxy.url) as proxy.behind:
            yield proxy


@pytest.fixture
def tab(chromium, site):
    with chromium.new_context(locale="en-GB", reduced_motion="reduce") as context:
        tab = context.new_page()
        tab.goto(site.url)
        tab.locator(".options").wait_for()
        yield tab


def come_back(tab, site, url):
    """In a new tab, which has only the browser's cache."""
    tab.wait_for_load_state("networkidle")
    tab.close()
    site.asked.clear()
    tab = tab.context.new_page()
    tab.goto(url)
    return tab


def asked_until_seated(tab, site):
    await_turn(tab)
    while not any(path.endswith("/live") for path in site.asked):
        tab.wait_for_timeout(50)
    tab.wait_for_load_state("networkidle")
    return site.asked


def upgrade(site, name):
    with (site.files / "shared" / "dom.js").open("a") as file:
        file.write(f"document.documentElement.dataset.edition = '{name}';\n")


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_a_return_visit_takes_five_requests_at_most(tab, site, game):
    start_game(tab, game)
    await_turn(tab)
    assert len(site.asked) > 100
    table = tab.url

    tab = come_back(tab, site, table)
    assert len(asked_until_seated(tab, site)) <= 5, site.asked

    tab = come_back(tab, site, site.url)
    tab.locator(".options").wait_for()
    tab.locator(".resume a").click()
    assert len(asked_until_seated(tab, site)) <= 5, site.asked
    assert all(path.startswith("/birds/") for path in site.asked)


def test_an_upgrade_shows_at_the_next_load(tab, site):
    upgrade(site, "next load")
    tab = come_back(tab, site, site.url)
    expect(tab.locator("html")).to_have_attribute("data-edition", "next load")


def test_an_old_tab_becomes_new_when_it_needs_a_file_that_has_gone(tab, site):
    upgrade(site, "gone")
    tab.context.request.get(site.url)
    start_game(tab, "wingspan")
    assert await_turn(tab)
    expect(tab.locator("html")).to_have_attribute("data-edition", "gone")


def test_a_file_that_fails_for_another_reason_reloads_nothing(tab):
    tab.evaluate("window.same = true")
    tab.route("**/history/page.js", lambda route: route.abort())
    keyed(tab, "history").click()
    tab.locator(".interlude").wait_for()
    assert tab.evaluate("window.same")


def test_a_table_left_open_takes_up_the_new_version_when_its_server_is_back(tab, site):
    start_game(tab, "hens")
    await_turn(tab)
    site.behind.stop()
    upgrade(site, "restarted")
    site.behind.start()
    expect(tab.locator("html")).to_have_attribute("data-edition", "restarted")
    assert await_turn(tab)
