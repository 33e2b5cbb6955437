"""How the table feels: taps to begin, taps a turn, time to answer a tap, and the first load.

Two-player games of Wingspan against the easy bot, in Chromium at 1366x657 on loopback. The player
is the browser tests': it plays a bird whenever it can and uses every power. Every tap counts,
whether it opens a card, makes a move or answers a caution. The settings are the defaults, but for
a shorter pause at the end of a turn, whose length is in no figure.
"""

import argparse
import json
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.screens import LAPTOP_WINDOW, keyed
from browser.serving import Server
from browser.wingspan_steps import draft, play_to_the_end

PAUSE_MS = 500
# A person's pace. Two quicker taps on one spot would count as one.
BETWEEN_TAPS_MS = 500

# From a click to the end of the first frame that shows any answer, and of the first that shows
# more than the mark on the tapped button: the new table, a sheet or the pause. A tap that makes
# several moves is marked afresh for each, which counts as its result but not as its whole result.
TIME_TAPS = """() => {
    window.times = { answer: [], result: [], whole: [] };
    let tapped = {};
    const onTap = ({ timeStamp: at }) => (tapped = { answer: at, result: at, whole: at });
    addEventListener("click", onTap, { capture: true });
    const observer = new MutationObserver((changes) => {
        const marks = changes.every((it) => it.attributeName && it.target.matches(".sent"));
        const remarks = changes.every(
            (it) => it.attributeName && (it.target.matches(".sent") || / sent/.test(it.oldValue)),
        );
        for (const kind of ["answer", !marks && "result", !remarks && "whole"].filter(Boolean)) {
            const since = tapped[kind];
            tapped[kind] = undefined;
            const note = () => times[kind].push(performance.now() - since);
            if (since) requestAnimationFrame(() => setTimeout(note));
        }
    });
    const heard = { attributeOldValue: true, characterData: true, childList: true, subtree: true };
    observer.observe(document.body, { childList: true });
    for (const part of document.querySelectorAll(".board, .prompt-bar")) {
        observer.observe(part, heard);
    }
}"""

# The bytes on the wire, headers included.
LOADED = """() => performance.getEntries()
    .filter((entry) => "transferSize" in entry)
    .map((entry) => [entry.name, entry.transferSize])"""


def play(page: Page, url: str) -> dict[str, Any]:
    taps_so_far = 0

    def tap(target: Locator) -> None:
        nonlocal taps_so_far
        taps_so_far += 1
        page.wait_for_timeout(BETWEEN_TAPS_MS)
        target.click()

    page.add_locator_handler(keyed(page, "round-end"), tap)
    page.add_init_script("performance.setResourceTimingBufferSize(10_000)")
    page.add_init_script(f"localStorage['tomarigi.pause'] = {PAUSE_MS}")
    page.goto(url)
    tap(keyed(page, "start"))
    page.locator(".draft .lit").first.wait_for()
    taps_to_begin = taps_so_far
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(LOADED)

    page.evaluate(TIME_TAPS)
    draft(page, tap)
    taps = play_to_the_end(page, tap)
    return {"begin": taps_to_begin, "loaded": loaded, "taps": taps, **page.evaluate("times")}


def spread(times: list[float]) -> dict[str, float]:
    quick = sum(time <= 100 for time in times)
    return {
        "taps": len(times),
        "within_100_ms": quick,
        "percent_within_100_ms": round(100 * quick / len(times), 1),
        "median_ms": round(statistics.median(times)),
        "95th_percentile_ms": round(statistics.quantiles(times, n=20)[-1]),
        "longest_ms": round(max(times)),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3)
    count, games = parser.parse_args().games, []
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(count):
            with browser.new_page(viewport=LAPTOP_WINDOW, locale="en-GB") as page:
                games.append(play(page, server.url))
        browser.close()
    taps, answers, results, whole_results = (
        [figure for game in games for figure in game[kind]]
        for kind in ("taps", "answer", "result", "whole")
    )
    loaded = games[0]["loaded"]
    figures = {
        "taps_to_the_draft": games[0]["begin"],
        "turns": len(taps),
        "median_taps_a_turn": statistics.median(taps),
        "most_taps_in_a_turn": max(taps),
        "tap_to_answer": spread(answers),
        "tap_to_result": spread(results),
        "tap_to_whole_result": spread(whole_results),
        "first_load_kb": round(sum(size for _, size in loaded) / 1000),
        "requests": len(loaded),
        "requests_to_other_hosts": sum(not name.startswith(server.url) for name, _ in loaded),
        "load_average": round(os.getloadavg()[0], 1),
    }
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
