"""How the table feels: taps to begin, taps a turn, time to answer a tap, and the first load.

One two-player game of Wingspan against the easy bot, on default settings, in Chromium at 1366x768
on loopback. The player is the browser tests': it plays a bird whenever it can and uses every power.
"""

import json
import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Locator, Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))

from browser.screens import DESKTOP, keyed
from browser.serving import Server
from browser.wingspan_steps import draft, play_to_the_end

# From a click to the end of the first frame that shows its result: the new table, or the pause.
TIME_TAPS = """() => {
    window.answers = [];
    let tapped;
    addEventListener("click", (event) => (tapped = event.timeStamp), { capture: true });
    new MutationObserver(() => {
        const since = tapped;
        tapped = undefined;
        const note = () => answers.push(performance.now() - since);
        if (since) requestAnimationFrame(() => setTimeout(note));
    }).observe(document.querySelector("main"), { childList: true, subtree: true });
}"""

# The bytes on the wire, headers included.
LOADED = """() => performance.getEntries()
    .filter((entry) => "transferSize" in entry)
    .map((entry) => [entry.name, entry.transferSize])"""


def measure(page: Page, url: str) -> dict[str, object]:
    taps_so_far = 0

    def tap(target: Locator) -> None:
        nonlocal taps_so_far
        taps_so_far += 1
        target.click()

    page.add_init_script("performance.setResourceTimingBufferSize(10_000)")
    page.goto(url)
    tap(keyed(page, "start"))
    page.locator(".draft .lit").first.wait_for()
    taps_to_begin = taps_so_far
    page.wait_for_load_state("networkidle")
    loaded = page.evaluate(LOADED)

    page.evaluate(TIME_TAPS)
    draft(page, tap)
    taps = play_to_the_end(page, tap)
    answers = page.evaluate("answers")
    return {
        "taps_to_the_draft": taps_to_begin,
        "median_taps_a_turn": statistics.median(taps),
        "most_taps_in_a_turn": max(taps),
        "taps_timed": len(answers),
        "median_answer_ms": round(statistics.median(answers)),
        "95th_percentile_answer_ms": round(statistics.quantiles(answers, n=20)[-1]),
        "answered_within_100_ms": sum(answer <= 100 for answer in answers),
        "first_load_kb": round(sum(size for _, size in loaded) / 1000),
        "requests": len(loaded),
        "requests_to_other_hosts": sum(not name.startswith(url) for name, _ in loaded),
        "load_average": round(os.getloadavg()[0], 1),
    }


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        figures = measure(browser.new_page(viewport=DESKTOP, locale="en-GB"), server.url)
        browser.close()
    print(json.dumps(figures, indent=2))


if __name__ == "__main__":
    main()
