"""A double tap or a repeated key counts once, and a move that gains nothing is asked about."""

from playwright.sync_api import expect

from browser.audit import audit
from browser.hands import double_tap
from browser.hens_steps import HAND, finish_round_one
from browser.screens import UPRIGHT_WINDOW, await_turn, keyed, moving, start_game
from browser.wingspan_table import choose, eggs_on, sit_at, tap

FOR_EVER = 600_000
TWO_CARDS = {"wetland": ["osprey", "wood_stork"]}
THREE_EGGS = {"grassland": ["wild_turkey", "american_woodcock"]}


def moves_sent(page):
    sent = []
    page.on("request", lambda it: "/moves" in it.url and sent.append(it.post_data_json["move"]))
    return sent


def hold_next_move(page):
    """The server hears of it only once the function that this returns is called."""
    held = []

    def hold(route):
        held.append(route)

    page.route("**/moves*", hold, times=1)

    def release():
        page.locator(".sent").first.wait_for()
        held[0].continue_()

    return release


def test_a_double_tap_on_the_deck_draws_one_card_and_a_later_tap_another(open_page, server):
    page = open_page(double_tap=None)
    sit_at(page, server, TWO_CARDS, {})
    sent = moves_sent(page)
    tap(page, "action:wetland")

    with moving(page):
        double_tap(keyed(page, "deck"))
    expect(page.locator(".hand .bird")).to_have_count(1)
    page.wait_for_timeout(600)
    assert sent == ["draw cards", "draw deck"]

    keyed(page, "deck").click()
    expect(page.locator(".hand .bird")).to_have_count(2)


def test_a_double_tap_on_the_deck_draws_one_hen(open_page):
    page = open_page(UPRIGHT_WINDOW, double_tap=None, has_touch=True)
    page.evaluate("localStorage['tomarigi.doubleTap'] = 0")
    start_game(page, "hens")
    finish_round_one(page)
    page.locator(".hens-deck .lit").wait_for()
    page.evaluate("localStorage.removeItem('tomarigi.doubleTap')")
    sent = moves_sent(page)

    with moving(page):
        double_tap(page.locator(".hens-deck .lit"))

    expect(page.locator(HAND)).to_have_count(5)
    assert len(sent) == 1


def test_a_second_tap_or_key_is_dropped_even_once_the_next_question_is_up(open_page, server):
    page = open_page(double_tap=FOR_EVER)
    sit_at(page, server, {"wetland": ["osprey", "wood_stork", "mallard", "killdeer"]}, {})
    sent = moves_sent(page)

    tap(page, "action:wetland", "deck")
    keyed(page, "deck").click()
    expect(page.get_by_text("A double tap counts once")).to_be_visible()
    with moving(page):
        keyed(page, "deck").press("Enter")
    page.keyboard.press("Enter")

    expect(page.locator(".hand .bird")).to_have_count(2)
    assert sent == ["draw cards", "draw deck", "draw deck"]


def test_a_key_that_is_held_down_answers_once(page, server):
    sit_at(page, server, TWO_CARDS, {})
    sent = moves_sent(page)
    tap(page, "action:wetland")
    keyed(page, "deck").focus()

    with moving(page):
        page.keyboard.down("Enter")
    page.keyboard.down("Enter")

    expect(page.locator(".hand .bird")).to_have_count(1)
    assert sent == ["draw cards", "draw deck"]


def test_quick_taps_on_two_birds_lay_two_eggs(open_page, server):
    page = open_page(double_tap=None)
    sit_at(page, server, THREE_EGGS, {})
    tap(page, "action:grassland")
    release = hold_next_move(page)

    keyed(page, "deed:wild_turkey").click()
    keyed(page, "deed:american_woodcock").click()
    release()

    expect(eggs_on(page, "wild_turkey")).to_have_count(1)
    expect(eggs_on(page, "american_woodcock")).to_have_count(1)


def test_a_double_tap_on_a_bird_lays_two_eggs(open_page, server):
    page = open_page(double_tap=None)
    sit_at(page, server, THREE_EGGS, {})
    tap(page, "action:grassland")

    double_tap(keyed(page, "deed:wild_turkey"))

    expect(eggs_on(page, "wild_turkey")).to_have_count(2)


def test_a_double_tap_on_the_actions_last_egg_does_not_place_a_powers_egg(open_page, server):
    page = open_page(double_tap=FOR_EVER)
    me = {"grassland": ["wild_turkey", "bairds_sparrow"]}
    sit_at(page, server, me, {}, moves=("lay eggs", "lay wild_turkey", "lay wild_turkey"))
    sent, release = moves_sent(page), hold_next_move(page)

    double_tap(keyed(page, "deed:wild_turkey"))
    release()

    expect(page.get_by_text("that tap was not counted")).to_be_visible()
    expect(page.locator(".prompt-line")).to_contain_text("Sparrow")
    assert sent == ["lay wild_turkey"]


def test_a_double_tap_on_the_start_page_counts_once(open_page):
    page = open_page(double_tap=FOR_EVER)

    double_tap(keyed(page, "option open_hands"))
    double_tap(keyed(page, "add bot"))

    expect(keyed(page, "option open_hands")).to_be_checked()
    expect(page.locator('[data-key^="level "]')).to_have_count(2)


def test_declining_a_trade_twice_does_not_skip_the_next_power(open_page, server):
    page = open_page(double_tap=FOR_EVER)
    me = {"forest": ["annas_hummingbird"], "hand": ["osprey"]}
    sit_at(page, server, me, {}, feeder=["fish", "seed"], moves=("gain food", "take seed"))
    sent = moves_sent(page)

    with moving(page):
        keyed(page, "skip").click()
    keyed(page, "skip").click()

    expect(page.locator(".prompt-line")).to_contain_text("Hummingbird")
    assert sent == ["skip"]


def test_a_tap_made_before_the_reply_answers_nothing_else_and_says_so(open_page, server):
    page = open_page(double_tap=None)
    sit_at(page, server, THREE_EGGS, {})
    sent, release = moves_sent(page), hold_next_move(page)

    keyed(page, "action:grassland").click()
    keyed(page, "action:forest").click()
    release()

    expect(page.get_by_text("that tap was not counted")).to_be_visible()
    assert sent == ["lay eggs"]


def test_a_second_tap_does_not_cut_the_pause_short(open_page, server):
    page = open_page(pause=FOR_EVER)
    sit_at(page, server, {}, {})
    choose(page, "deck")
    page.locator(".pending").wait_for()

    keyed(page, "deck").click()
    keyed(page, "call-off").click()

    expect(page.locator(".action.lit")).to_have_count(3)
    expect(page.locator(".hand .bird")).to_have_count(0)


def test_an_action_that_gains_nothing_is_asked_about_and_no_is_the_default(open_page, server):
    page = open_page(UPRIGHT_WINDOW, pause=None, double_tap=None)
    sit_at(page, server, {}, {})
    sent = moves_sent(page)

    double_tap(keyed(page, "action:grassland"))
    expect(page.get_by_role("dialog")).to_contain_text("It still uses up your turn.")
    audit(page)
    page.keyboard.press("Enter")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert not sent

    keyed(page, "action:grassland").click()
    keyed(page, "anyway").click()
    expect(page.locator(".summary")).to_contain_text("Random bot")
    await_turn(page)
    assert sent == ["lay eggs"]
