"""Playing Hens on screen, by taking whatever is lit."""

import random

import tomarigi
from browser.hands import mouse
from browser.screens import await_turn, keyed, moving

HAND = ".hens-hand button"
OWN_CARDS = ".hens > .hens-yard .hens-placed"

# What is cut off, covered, too small to tap or too small to read.
MISFITS = """() => {
    const found = [];
    const all = (selector) => [...document.querySelectorAll(selector)];
    const name = (it) => it.dataset.key ?? it.className;
    const frame = document.querySelector(".board").getBoundingClientRect();
    const parts = all(
        ".hens-round, .hens-goal, .hens-own-total, .hens > .hens-yard, .hens-rival, .hens-deck,"
        + " .hens-hand > *, .hens-rival-yard .hens-ground"
    );
    for (const part of parts) {
        const box = part.getBoundingClientRect();
        const inside = box.top > frame.top - 1 && box.bottom < frame.bottom + 1
            && box.left > -1 && box.right < innerWidth + 1;
        if (!box.height || !inside) found.push(`${name(part)} is out of view`);
        for (const other of parts.slice(parts.indexOf(part) + 1)) {
            const { left, right, top, bottom } = other.getBoundingClientRect();
            const across = Math.min(box.right, right) - Math.max(box.left, left);
            const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
            if (across > 1 && down > 1 && !part.contains(other)) {
                found.push(`${name(part)} meets ${name(other)}`);
            }
        }
    }
    for (const text of all(".hens-goal, .hens-half, .hens > .hens-yard")) {
        if (text.scrollHeight > text.clientHeight + 1) found.push(`${name(text)} is cut off`);
    }
    for (const button of all(".hens button").filter((it) => it.checkVisibility())) {
        const side = Math.min(button.offsetWidth, button.offsetHeight);
        if (side < 44) found.push(`${name(button)} is ${side}px`);
    }
    for (const card of all(".hens-rival-yard .hens-card")) {
        if (card.offsetWidth < 12) found.push(`a rival's card is ${card.offsetWidth}px`);
    }
    return [...new Set(found)];
}"""


def misfits(page):
    return page.evaluate(MISFITS)


def game_at(players, round_, phase):
    """Played at random, with few coops, until the first seat has this to decide."""
    game, dice = tomarigi.new_game("hens", players=players, seed=3, goal=7), random.Random(1)
    while True:
        view = game.view(0).to_dict()
        if (view["round"], view["phase"]) == (round_, phase) and 0 in view["waiting"]:
            return game
        moves = game.legal_moves()
        game.apply(dice.choice([move for move in moves if not move.startswith("coop")] or moves))


def decide(page, press=mouse):
    """Make one move. `press` is one of `hands`."""

    def first(selector):
        press(page.locator(selector).first)

    with moving(page):
        if page.locator(".hens-perch.lit").count():
            first(".hens-perch.lit")
            first('[data-key="confirm"]')
        elif page.locator(".hens-deck .lit").count():
            # One card from a rival's pile, where there is one, and then one from the deck.
            first_draw = page.locator(HAND).count() == 4
            piles = first_draw and page.locator(".hens-rival .lit").count()
            first(".hens-rival .lit" if piles else ".hens-deck .lit")
            if piles:
                first('[data-key="confirm"]')
        else:
            hens = f"{HAND}:not(.coop-only)"
            first(hens if page.locator(hens).count() else HAND)
            first(".hens-slot.lit, .hens-own-pile .lit")


def finish_round_one(page):
    """Both of its draws are forced, so the server has made them."""
    await_turn(page)
    decide(page)
    decide(page)


def hand(page):
    return [card.get_attribute("data-key") for card in page.locator(HAND).all()]


def own_score(page):
    return int(keyed(page, "score").locator(".hens-total").inner_text().replace("−", "-"))
