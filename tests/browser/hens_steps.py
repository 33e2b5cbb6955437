"""Playing Hens on screen, by taking whatever is lit."""

from browser.hands import mouse
from browser.screens import await_turn, keyed, moving

HAND = ".hens-hand button"
OWN_CARDS = ".hens > .hens-yard .hens-placed"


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
