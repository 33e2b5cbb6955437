"""Photographs the table's main scenes, at desktop and phone sizes, in both languages.

It needs the `test` extra and Chromium. The README's pictures are among them.
"""

import argparse
import shutil
import sys
import tempfile
from collections.abc import Callable
from itertools import product
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[2] / "tests"))

import tomarigi
from browser.screens import DESKTOP, PHONE, keyed
from browser.seating import SEED, take_seat
from browser.serving import Server
from browser.wingspan_table import crowded_table
from tomarigi._core import start

SIZES = {"desktop": DESKTOP, "phone": PHONE}
NAMES = {"en": "Aoi", "ja": "あおい"}
NO_TIPS = """for (const game of ["wingspan", "hens"]) {
    if (location.host) localStorage[`tomarigi.${game}.tips`] = '{"on": false}';
}"""


def played(name: str, players: int, turns: int) -> tomarigi.Game:
    """By bots, until the first seat has a decision after that many turns."""
    game, bot = start.narrated(tomarigi.new_game(name, players, SEED)), tomarigi.bot("hard", SEED)
    while (seat := game.to_move) is not None and (game.turn < turns or seat != 0):
        game.apply(bot.choose(game.view(seat)))
    return game


def crowded() -> tomarigi.Game:
    position = {"game": "wingspan", "round": 4, "players": list(crowded_table())}
    return start.narrated(tomarigi.from_position(position, SEED))


SCENES: dict[str, Callable[[], tomarigi.Game]] = {
    "draft": lambda: played("wingspan", 2, 0),
    "table": lambda: played("wingspan", 2, 36),
    "crowded": crowded,
    "hens": lambda: played("hens", 3, 33),
    "end": lambda: played("wingspan", 3, 1000),
    "review": lambda: played("wingspan", 2, 1000),
}


def photograph(page: Page, server: Server, scene: str, language: str, file: Path) -> None:
    page.add_init_script(NO_TIPS)
    page.goto("/")
    take_seat(page, server, SCENES[scene](), "hard", NAMES[language])
    if scene == "review":
        keyed(page, "review").click()
        page.locator(".review-line").first.wait_for(timeout=120_000)
    page.wait_for_load_state("networkidle")
    page.screenshot(path=file, animations="disabled")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--scenes", nargs="+", choices=SCENES, default=list(SCENES))
    options = parser.parse_args()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for scene, size, language in product(options.scenes, SIZES, NAMES):
            file = options.folder / f"{scene}-{size}-{language}.png"
            with browser.new_page(
                viewport=SIZES[size], locale=language, base_url=server.url
            ) as page:
                photograph(page, server, scene, language, file)
        browser.close()


if __name__ == "__main__":
    main()
