"""A whole game of Wingspan, from the start page to the score pad, by tapping what is lit."""

import statistics
from collections import Counter

from playwright.sync_api import expect

from browser.screens import await_turn, keyed, moving, start_game

# Where to look for the next tap, most wanted first. Skipping is the last resort.
PLACES = (
    ".payment .primary",
    ".offer .lit",
    ".space.lit",
    ".die-halves .lit",
    ".hand .lit",
    ".mat .bird.lit",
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
    return [target.dataset.key, target.matches(asksFirst), Boolean(turnBegins)];
}"""


def play_to_the_end(page):
    """Plays a bird whenever it can and uses every power. Returns the taps of each turn."""
    taps, turn = Counter(), 0
    while await_turn(page):
        places = [place.format(action=ACTIONS[turn % len(ACTIONS)]) for place in PLACES]
        key, asks_first, turn_begins = page.evaluate(LOOK, [places, ASKS_FIRST])
        turn += turn_begins
        taps[turn] += 1
        if asks_first:
            keyed(page, key).click()
        else:
            with moving(page):
                keyed(page, key).click()
    return [taps[number] for number in range(1, turn + 1)]


def test_a_whole_game_is_played_by_tapping(page):
    start_game(page, "wingspan")
    for pick in (".bird >> nth=0", ".bird >> nth=1", ".bonus-card >> nth=0"):
        page.locator(f".draft {pick}").click()
    with moving(page):
        keyed(page, "confirm").click()

    taps = play_to_the_end(page)

    assert len(taps) == 8 + 7 + 6 + 5
    assert statistics.median(taps) <= 5
    score = page.locator(".name-plate .total").inner_text()
    expect(page.locator(".score-pad tfoot td").first).to_have_text(score)
    assert page.locator(".mat .bird").count() > 0
