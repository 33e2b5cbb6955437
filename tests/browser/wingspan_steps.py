"""Playing a whole game of Wingspan on screen, by taking whatever is lit."""

from itertools import pairwise

from browser.screens import await_turn, keyed, moving

# Where to look for the next tap, most wanted first. Skipping is the last resort.
PLACES = (
    ".payment .primary",
    ".offer .lit",
    ".space.lit",
    ".die-halves .lit",
    ".hand .lit",
    ".mat .deed",
    "{action}",
    ".layout .lit",
    '[data-key="skip"]',
)
ACTIONS = (".die.lit", '[data-key="action:grassland"].lit', ".tray .lit", ".die.lit")
# A tap on one of these only asks the next question: which habitat, or which food.
ASKS_FIRST = '.hand [data-move^="play"], .die[aria-expanded]'

LOOK = """([places, asksFirst]) => {
    const target = places.map((place) => document.querySelector(place)).find(Boolean);
    const turnBegins = document.querySelector(".action.lit") && !document.querySelector(
        '[data-key="cancel"]');
    const next = [target.dataset.key, target.matches(asksFirst), target.ariaHasPopup];
    return [...next, Boolean(turnBegins), window.taps];
}"""

# The page counts, so that a tap in a sheet or on a caution is not missed.
COUNT_TAPS = """() => {
    window.taps = 0;
    addEventListener("click", () => window.taps++, { capture: true });
}"""


def draft(page, press):
    for pick in (".bird >> nth=0", ".bird >> nth=1", ".bonus-card >> nth=0"):
        press(page.locator(f".draft {pick}"))
    with moving(page):
        press(keyed(page, "confirm"))


def sit_out_the_pause(page):
    """A tap that starts an action shows that start, and may then pause before its gain."""
    pausing = """() => document.querySelector(".prompt-bar:has(.running)")?.dataset.version"""
    if version := page.evaluate(pausing):
        page.locator(f'.prompt-bar:not([data-version="{version}"])').wait_for()


def play_to_the_end(page, press, each_turn=lambda page: None):
    """Plays a bird whenever it can and uses every power. Returns the taps of each turn."""
    page.evaluate(COUNT_TAPS)
    starts = []
    while await_turn(page):
        places = [place.format(action=ACTIONS[len(starts) % len(ACTIONS)]) for place in PLACES]
        key, asks_first, opens, turn_begins, taps = page.evaluate(LOOK, [places, ASKS_FIRST])
        if turn_begins:
            starts.append(taps)
            each_turn(page)
        if opens:
            press(keyed(page, key))
            key = "choose"
        if asks_first:
            press(keyed(page, key))
        else:
            with moving(page):
                press(keyed(page, key))
            sit_out_the_pause(page)
    return [end - start for start, end in pairwise([*starts, page.evaluate("taps")])]
