"""Taking a move back, and holding the one that ends a turn."""

from random import Random

import pytest

from server.serving import play_until
from tomarigi._server.tables.foresight import moves_made


@pytest.fixture
def pair(pair):
    """A turn in, once both have a discard pile: before that, a turn opens with forced draws."""
    for person in pair:
        person.finish_turn()
    pair[0].play("draw deck")
    if pair[0].choice()["move"].startswith("draw"):
        pair[0].play("draw deck")
    return pair


def game_of(body):
    return {key: body[key] for key in ("view", "moves", "log", "log_length", "prompt")}


def test_undo_restores_the_table_under_a_new_decision(pair):
    mover, _ = pair
    before, request = mover.look(), mover.choice()
    placed = mover.ok("POST", "/moves", request)
    assert (before["can_undo"], placed["can_undo"]) == (False, True)

    after = mover.ok("POST", "/undo", {"decision": placed["decision"]})

    assert game_of(after) == game_of(before)
    assert after["decision"] not in {before["decision"], placed["decision"]}
    assert after["version"] > placed["version"]
    assert mover.ask("POST", "/moves", request).status_code == 409
    assert mover.undo().status_code == 409


def test_a_double_tapped_undo_takes_back_one_move(pair):
    mover, _ = pair
    placed = mover.play()
    request = {"decision": mover.play("discard")["decision"]}

    for _ in range(2):
        assert game_of(mover.ok("POST", "/undo", request)) == game_of(placed)


def test_undo_reaches_over_the_end_of_a_turn_until_the_rival_decides(pair):
    mover, rival = pair
    mover.finish_turn()
    too_late = rival.choice()
    assert not rival.look()["can_undo"]

    assert mover.undo().status_code == 200
    assert rival.ask("POST", "/moves", too_late).status_code == 409

    mover.finish_turn()
    rival.play("draw pile")
    assert mover.undo().status_code == 409


def test_undo_stops_at_a_drawn_card(pair):
    mover, rival = pair
    mover.finish_turn()
    assert not rival.play("draw deck")["can_undo"]
    assert rival.undo().status_code == 409


def test_undo_stops_at_a_card_drawn_from_a_positions_stacked_deck(server):
    position = {"game": "wingspan", "deck": ["mallard"], "players": [{"hand": []}, {"hand": []}]}
    mover, _ = server.start("human", "human", game="wingspan", position=position)
    assert mover.play("draw cards")["can_undo"]
    drawn = mover.play("draw deck")
    assert drawn["view"]["players"][0]["hand"] == ["mallard"]
    assert not drawn["can_undo"]


def test_a_secret_choice_can_be_taken_back_until_it_is_shown(server, fixed_deal):
    first, last = people = server.start("human", "human")
    while len(waiting := first.look()["waiting"]) == 1:
        people[waiting[0]].play()
    unmoved = last.look()["decision"]

    assert first.play("rooster")["can_undo"]
    assert first.undo().status_code == 200
    first.play("rooster")

    assert last.look()["decision"] == unmoved
    assert not last.play("rooster")["can_undo"]
    assert not first.look()["can_undo"]


def test_hold_stops_only_the_move_that_ends_the_turn(pair):
    mover, _ = pair
    placed = mover.ask("POST", "/moves", {**mover.choice(), "hold": True})
    assert (placed.status_code, placed.json()["can_undo"]) == (200, True)

    last = mover.choice("discard")
    held = mover.ask("POST", "/moves", {**last, "hold": True})
    assert held.status_code == 202
    assert held.json() == mover.look() == placed.json()
    assert mover.ask("POST", "/moves", {**last, "move": "fly", "hold": True}).status_code == 422

    assert mover.ok("POST", "/moves", last)["moves"] == []
    assert mover.ask("POST", "/moves", {**last, "hold": True}).status_code == 200


def test_draft_picks_can_be_taken_back_after_a_bot_has_made_its_own(server):
    [aoi] = server.start("human", "bot:random", game="wingspan")
    before = aoi.when(lambda body: body["waiting"] == [0])
    for _ in range(3):
        aoi.play("keep")

    for _ in range(3):
        assert aoi.undo().status_code == 200

    assert game_of(aoi.look()) == game_of(before)


def test_undo_skips_back_over_the_moves_played_unasked(server, fixed_deal):
    people, random = server.start("human", "human", game="wingspan"), Random(4)
    room, skips = server.hall.rooms[people[0].table], 0
    while skips < 3:
        person = people[room.table.game.to_move]
        before, made = person.look(), moves_made(room.table.game)
        move = random.choice(before["moves"])["move"]
        if person.play(move)["can_undo"] and moves_made(room.table.game) > made + 1:
            assert game_of(person.undo().json()) == game_of(before)
            person.play(move)
            skips += 1


def test_undo_stops_at_a_rolled_die(server, fixed_deal):
    people = server.start("human", "human", game="wingspan")
    body = None
    while body is None or not any(offer["move"] == "reroll" for offer in body["moves"]):
        person = next(person for person in people if person.look()["moves"])
        moves = [offer["move"] for offer in person.look()["moves"]]
        body = person.play("gain food" if "gain food" in moves else "")
    assert body["can_undo"]

    assert not person.play("reroll")["can_undo"]
    assert person.undo().status_code == 409


def test_undoing_a_rounds_first_move_neither_rescores_the_goal_nor_redeals_the_tray(
    server, fixed_deal
):
    people = server.start("human", "human", game="wingspan")
    play_until(people, Random(1), lambda body: body["view"]["round"] == 2)
    first = next(person for person in people if person.look()["moves"])
    before = first.look()
    assert before["view"]["goals"][0]["finished"]
    assert not before["can_undo"]

    first.play("draw cards")
    assert game_of(first.undo().json()) == game_of(before)
    assert first.undo().status_code == 409
