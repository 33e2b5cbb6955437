"""Steps on the screens that both games share. Controls are found by key, in either language."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tomarigi._kit.bots import LEVELS

DESKTOP = {"width": 1366, "height": 768}
TABLET = {"width": 768, "height": 1024}
PHONE = {"width": 390, "height": 844}
SMALL_PHONE = {"width": 360, "height": 640}
# What a browser leaves of a small laptop's screen, and of a phone's held either way.
LAPTOP_WINDOW = {"width": 1366, "height": 657}
UPRIGHT_WINDOW = {"width": 360, "height": 600}
SIDEWAYS_WINDOW = {"width": 780, "height": 340}
REAL_WINDOWS = {"laptop": LAPTOP_WINDOW, "upright": UPRIGHT_WINDOW, "sideways": SIDEWAYS_WINDOW}

WATCH_FLIGHTS = """() => {
    window.flights = [];
    new MutationObserver((changes) => {
        for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
            if (node.matches(".flight")) flights.push(node.firstChild.classList[0]);
        }
    }).observe(document.body, { childList: true });
}"""

expect.set_options(timeout=20_000)


def keyed(page, key):
    return page.locator(f'[data-key="{key}"]')


def start_game(page, game, rivals=("random",), name="Aoi"):
    """From a fresh start page. Each rival is a bot's level, or else the name of a person."""
    keyed(page, f"game {game}").click()
    keyed(page, "name 0").fill(name)
    for seat, rival in enumerate(rivals, start=1):
        if seat > 1:
            keyed(page, "add bot").click()
        if rival in LEVELS.ids:
            keyed(page, f"level {seat}").select_option(rival)
        else:
            keyed(page, f"kind {seat}").select_option("person")
            keyed(page, f"name {seat}").fill(rival)
    keyed(page, "start").click()
    page.locator(".board, .hand-over").wait_for()


def await_turn(page):
    """Wait for this seat's next decision. False means that the game is over."""
    page.locator(".prompt-bar.due:visible, dialog.result").first.wait_for()
    return not page.locator("dialog.result").count()


@contextmanager
def moving(page):
    """Around a tap that makes a move: waits until the table has changed on screen.

    A move that would gain nothing is made all the same.
    """
    version = page.locator(".prompt-bar").get_attribute("data-version")
    yield
    moved = f'.prompt-bar:not([data-version="{version}"])'
    page.locator(f"{moved}, dialog.caution[open]").first.wait_for()
    if page.locator("dialog.caution[open]").count():
        keyed(page, "anyway").press("Enter")
        page.locator(moved).first.wait_for()


def pass_on(page):
    """On a shared device, from one person's board to the next one's."""
    keyed(page, "pass").click()
    keyed(page, "take-over").click()
    await_turn(page)


def scrolls_sideways(page):
    return page.evaluate(
        """[...document.querySelectorAll("html, .page, .board")]
            .some((element) => element.scrollWidth > element.clientWidth)"""
    )
