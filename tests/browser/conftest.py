"""A real server and a real Chromium.

`page` is a desktop window in English, and `open_page` makes others. `screens.py` has the steps
that tests share. A page's uncaught error, console error or request to another host fails its test.
"""

import pytest
from playwright.sync_api import sync_playwright

import needs
from browser.screens import DESKTOP
from browser.serving import Server

# The browser logs each refused request, and refusals are how the server explains a rule.
REFUSALS = ("status of 409", "status of 422")
IN_THE_BACKGROUND = ("/me/settings", "/seen")


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture(scope="package")
def chromium():
    """Closed before other folders' tests run, because Playwright holds the thread's event loop."""
    # The shell opens no window of its own, and so a page costs it far less.
    path = needs.program("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=path)
        yield browser
        browser.close()


@pytest.fixture
def open_page(chromium, server):
    """Opens the start page in a browser of its own.

    Turns end after `pause` milliseconds, or as a player's do if it is None. Likewise taps within
    `double_tap` milliseconds count once. It is muted. Other keywords go to Playwright's
    `new_context`.
    """
    contexts, faults = [], []

    def open_page(size=DESKTOP, *, url=server.url, expected=(), pause=0, double_tap=0, **options):
        def on_console(message):
            # A test that takes its server away may cut off what a page sends in the background.
            cut_off = "WebSocket connection" in expected and "net::ERR" in message.text
            if cut_off and any(path in message.location["url"] for path in IN_THE_BACKGROUND):
                return
            if message.type == "error" and not any(
                text in message.text for text in (*REFUSALS, *expected)
            ):
                faults.append(f"{message.text} ({message.location['url']})")

        def on_request(request):
            if not request.url.startswith(url):
                faults.append(f"A request left the server: {request.url}")

        options = {"locale": "en-GB", "reduced_motion": "reduce", **options}
        contexts.append(chromium.new_context(viewport=size, base_url=url, **options))
        for name, value in (("pause", pause), ("doubleTap", double_tap), ("sound", "false")):
            if value is not None:
                contexts[-1].add_init_script(
                    f"if (location.host) localStorage['tomarigi.{name}'] ??= {value}"
                )
        page = contexts[-1].new_page()
        page.on("console", on_console)
        page.on("request", on_request)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.goto("/")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(open_page):
    return open_page()
