"""Plays both games, and uses the scorer and the finder, in WebKit and in Firefox.

Usage: in_browsers.py FOLDER [webkit] [firefox]. Any error on a page fails it.
"""

import json
import os
import shutil
import sys
import tempfile
from itertools import count
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from driving import Window, firefox, key, webkit
from selenium.webdriver import Keys

import tomarigi
from browser.serving import Server

# Between them: both languages, both themes, a phone and a laptop.
VISITS = {
    "webkit": (webkit, "ja", "dark", "upright"),
    "firefox": (firefox, "en", "light", "laptop"),
}
MOST_TAPS = 1500

# Where to look for the next tap, most wanted first.
SHEETS = [key("anyway"), key("round-end"), f"dialog {key('choose')}"]
PLACES = {
    "wingspan": [
        *(".payment .primary", ".offer .lit", ".space.lit", ".die-halves .lit", ".hand .lit"),
        *(".mat .deed", "{action}", ".layout .lit", key("skip")),
    ],
    "hens": [
        *(f"{key('confirm')}:enabled", ".hens-perch.lit", ".hens-deck .lit", ".hens-slot.lit"),
        *(".hens-own-pile .lit", ".hens-hand button:not(.coop-only)", ".hens-hand button"),
    ],
}
ACTIONS = (".die.lit", f"{key('action:grassland')}.lit", ".tray .lit")
DUE = "body:not(:has(.sent, .pending, .running, dialog.leaving)) .prompt-bar.due"


def play(window: Window, url: str, game: str, size: str) -> None:
    window.driver.get(f"{url}#/")
    window.click(key(f"game {game}"))
    window.click(key("start"))
    if game == "wingspan":
        window.find(".draft")
        window.photograph("draft", size)
        for pick in (".bird", '.bird:not([aria-pressed="true"])', ".bonus-card"):
            window.click(f".draft {pick}")
        window.click(key("confirm"))
    for tap in count():
        window.find("dialog.result", *SHEETS, DUE)
        if window.has("dialog.result"):
            break
        if tap == MOST_TAPS:
            raise SystemExit(f"In {window.name}, {game} is not over after {tap} taps.")
        if tap == 40:
            window.photograph(game, size)
        places = [place.format(action=ACTIONS[tap % len(ACTIONS)]) for place in PLACES[game]]
        window.click("dialog.result h3", *SHEETS, *places)

    window.find(".chart svg")
    table = window.driver.current_url.rpartition("/")[2]
    with build_opener(ProxyHandler({})).open(f"{url}api/v1/tables/{table}/record") as reply:
        scores = tomarigi.load(json.load(reply)).scores()
    cells = 'return [...document.querySelectorAll(".score-pad tfoot td")].map((td) => td.innerText)'
    wanted = [str(score).replace("-", "−") for score in scores]
    window.until(f"the scores {scores}", lambda: window.run(cells) == wanted)
    window.photograph(f"{game}-result", size)
    print(f"  {game}: {tap} taps, ending {scores}", flush=True)


def score(window: Window, url: str, size: str) -> None:
    window.driver.get(f"{url}#/score/wingspan")
    window.click(key("add forest"))
    window.type(key("search"), "barn owl" + Keys.ENTER)
    window.find(key("eggs barn_owl"))
    window.photograph("picker", size)
    window.click(key("done"))
    window.type(key("eggs barn_owl"), "3")
    window.expect(key("total 0"), "8")
    window.reload()
    window.expect(key("total 0"), "8")
    window.photograph("wingspan-scorer", size)

    window.driver.get(f"{url}#/score/hens")
    for figure in ("colour brown", "value 2", "eggs 3", "medals 0"):
        window.click(key(f"{figure} key"))
    window.expect(key("total 0"), "3")
    window.photograph("hens-scorer", size)
    print("  scorer: both games", flush=True)


def find(window: Window, url: str, size: str) -> None:
    window.driver.get(f"{url}#/cards")
    window.expect(".found", "222")
    window.photograph("finder", size)
    window.type(key("search"), "barn owl")
    window.until("fewer cards", lambda: "222" not in window.find(".found").text)
    window.click(key("card barn_owl"))
    window.expect("dialog[open]", "Tyto alba")
    window.photograph("finder-card", size)
    print("  finder: found and opened a card", flush=True)


def visit(name: str, url: str, folder: Path) -> None:
    open_window, language, theme, size = VISITS[name]
    with open_window(folder) as window:
        print(name, window.driver.capabilities["browserVersion"], flush=True)
        window.driver.get(url)
        window.find(key("start"))
        window.fail_on_errors()
        window.run("dispatchEvent(new Event('provoke'))")
        window.until("an error to be heard", window.errors)
        window.run("sessionStorage.clear()")
        settings = {"language": language, "theme": theme, "pause": 0, "doubleTap": 0}
        for setting, value in settings.items():
            window.run(f"localStorage['tomarigi.{setting}'] = '{json.dumps(value)}'")
        window.reload()
        window.find(key("start"))
        window.photograph("start", size)

        score(window, url, size)
        find(window, url, size)
        for game in PLACES:
            play(window, url, game, size)
        window.fail_on_errors()


def copy_with_listener(to: Path) -> None:
    """WebKit's driver tells nothing of a page's errors, so the page's first script notes them."""
    copy = shutil.copytree(Path(tomarigi.__file__).parent, to / "tomarigi")
    first = copy / "_web" / "shell" / "too-old.js"
    first.write_bytes(Path(__file__).with_name("listen.js").read_bytes() + first.read_bytes())


def main(screenshots: str, *names: str) -> None:
    folder = Path(screenshots)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        copy_with_listener(Path(scratch))
        os.environ["PYTHONPATH"] = scratch
        with Server(Path(scratch)) as server:
            for name in names or VISITS:
                visit(name, server.url, folder)


if __name__ == "__main__":
    main(*sys.argv[1:])
