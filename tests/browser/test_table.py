"""What the table does for either game: the pause, motion, keys, the log and spectators."""

from playwright.sync_api import expect

from browser.audit import audit
from browser.screens import WATCH_FLIGHTS, await_turn, keyed, moving
from browser.wingspan_table import choose, eggs_on, sit_at, tap

DICE = ["fish", "seed", "fruit", "rodent"]
FOR_EVER = 600_000


def test_a_turns_last_move_can_be_called_off_even_if_it_would_draw_a_card(open_page, server):
    page = open_page(pause=FOR_EVER)
    sit_at(page, server, {}, {}, tray=["mallard", "osprey", "killdeer"])

    choose(page, "deck")
    expect(page.locator(".pause")).to_contain_text("Ending your turn")
    expect(page.locator(".pending")).to_have_attribute("data-key", "deck")
    audit(page)
    page.keyboard.press("Escape")
    expect(page.locator(".action.lit")).to_have_count(3)
    expect(page.locator(".hand .bird")).to_have_count(0)

    choose(page, "deck")
    expect(page.locator(".pending")).to_have_attribute("data-key", "deck")
    choose(page, "bird:osprey")
    expect(page.locator(".pending")).to_have_attribute("data-key", "bird:osprey")
    keyed(page, "go").click()
    expect(page.locator(".hand .bird-name")).to_have_text(["Osprey"])


def test_the_pause_runs_out_by_itself_and_can_be_switched_off(open_page, server):
    page = open_page(pause=None)
    sit_at(page, server, {}, {})

    with page.expect_response(lambda reply: reply.status == 202):
        choose(page, "deck")
    expect(page.locator(".hand .bird")).to_have_count(1)

    page.keyboard.press("?")
    page.get_by_label("None").check()
    page.keyboard.press("Escape")
    await_turn(page)
    with page.expect_request("**/moves*") as sent:
        keyed(page, "action:wetland").click()
    assert not sent.value.post_data_json["hold"]


def test_a_tap_is_marked_until_the_server_replies(page, server):
    sit_at(page, server, {}, {}, feeder=DICE)
    held = []

    def hold(route):
        held.append(route)

    page.route("**/moves*", hold, times=1)

    with page.expect_request("**/moves*"):
        keyed(page, "action:forest").click()
    expect(page.locator(".sent")).to_have_attribute("data-key", "action:forest")
    with moving(page):
        held[0].continue_()
    expect(page.locator(".sent")).to_have_count(0)


def test_a_move_leaves_in_place_the_cards_that_it_does_not_touch(page, server):
    sit_at(page, server, {"forest": ["american_woodcock"], "hand": ["osprey"]}, {}, feeder=DICE)
    pictures = page.locator(".mat bird-portrait > svg, .hand bird-portrait > svg").element_handles()

    tap(page, "die:fish:0")

    assert [picture.evaluate("(it) => it.isConnected") for picture in pictures] == [True, True]


def test_pieces_travel_unless_motion_is_reduced(open_page, server):
    page = open_page(reduced_motion="no-preference")
    me = {
        "forest": ["american_woodcock", "prothonotary_warbler"],
        "wetland": ["osprey", "wood_stork"],
    }
    sit_at(page, server, me, {}, feeder=DICE, tray=["mallard", "killdeer", "barn_owl"])
    page.evaluate(WATCH_FLIGHTS)

    tap(page, "die:fish:0")
    expect(page.locator(".flight")).to_have_count(0)
    assert sorted(page.evaluate("flights.splice(0)")) == ["action-cube", "die"]

    tap(page, "undo", "undo", "bird:mallard")
    assert "bird" in page.evaluate("flights.splice(0)")

    page.emulate_media(reduced_motion="reduce")
    tap(page, "undo")
    expect(page.locator(".tray")).to_contain_text("Mallard")
    assert page.evaluate("flights") == []


def test_letters_reach_zones_and_arrows_reach_neighbours(page, server):
    sit_at(page, server, {"hand": ["mallard", "osprey"]}, {}, feeder=DICE)

    for key, reached in (
        ("h", "bird:mallard"),
        ("h", "bird:osprey"),
        ("f", "die:seed:0"),
        ("ArrowRight", "die:fish:0"),
        ("ArrowUp", "player:1"),
        ("g", "goal:1"),
        ("m", "action:forest"),
    ):
        page.keyboard.press(key)
        assert page.evaluate("document.activeElement.dataset.key") == reached

    with moving(page):
        page.keyboard.press("Enter")
    with moving(page):
        page.keyboard.press("u")
    expect(keyed(page, "undo")).to_be_disabled()


def test_the_log_says_a_repeated_move_once(page, server):
    sit_at(page, server, {"grassland": ["wild_turkey", "american_woodcock"]}, {})
    tap(page, "action:grassland", "bird:wild_turkey", "bird:wild_turkey")
    expect(eggs_on(page, "wild_turkey")).to_have_count(2)

    keyed(page, "log").click()

    expect(page.locator(".log li").last).to_have_text("Aoi laid an egg on Wild Turkey (2 times).")


def test_a_spectator_sees_the_table_but_no_hand_and_nothing_lit(page, server):
    me = {"wetland": ["mallard"], "hand": ["osprey"], "bonus": ["falconer"]}
    sit_at(page, server, me, {}, tray=["killdeer", "barn_owl", "blue_jay"])

    page.evaluate("localStorage.clear()")
    page.context.clear_cookies()
    page.reload()

    expect(page.locator(".prompt-line")).to_contain_text("Waiting for Aoi")
    expect(page.locator(".mat .bird-name")).to_have_text(["Mallard"])
    expect(page.locator(".hand .card-back")).to_have_count(1)
    expect(page.locator(".lit, .bonus-slip, .undo")).to_have_count(0)
    assert "Osprey" not in page.content()
    audit(page)
