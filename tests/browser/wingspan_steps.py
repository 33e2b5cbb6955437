"""Playing a whole game of Wingspan on screen, by taking whatever is lit."""

from collections import Counter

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
    return [target.dataset.key, target.matches(asksFirst), target.ariaHasPopup, !!turnBegins];
}"""


def draft(page, press):
    for pick in (".bird >> nth=0", ".bird >> nth=1", ".bonus-card >> nth=0"):
        press(page.locator(f".draft {pick}"))
    with moving(page):
        press(keyed(page, "confirm"))


def play_to_the_end(page, press, each_turn=lambda page: None):
    """Plays a bird whenever it can and uses every power. Returns the taps of each turn."""
    taps, turn = Counter(), 0
    while await_turn(page):
        places = [place.format(action=ACTIONS[turn % len(ACTIONS)]) for place in PLACES]
        key, asks_first, opens, turn_begins = page.evaluate(LOOK, [places, ASKS_FIRST])
        if turn_begins:
            turn += 1
            each_turn(page)
        taps[turn] += 1
        if opens:
            press(keyed(page, key))
            key = "choose"
            taps[turn] += 1
        if asks_first:
            press(keyed(page, key))
        else:
            with moving(page):
                press(keyed(page, key))
    return [taps[number] for number in range(1, turn + 1)]
