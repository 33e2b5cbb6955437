"""Flock mode, for six or seven."""

import pytest

import tomarigi
from games.wingspan.expansions.tables import DONE, EVERY_SET, flock
from games.wingspan.scenario import FOREST, GRASSLAND, PLENTY, WETLAND, Table, deal

SETS = ["base", "asia"]
OSPREY = {0: {"wetland": ["osprey"]}}


def order(table, turns):
    """The seats that take the next turns."""
    return [(table.to_move, table.activate("grassland"))[0] for _ in range(turns)]


@pytest.mark.parametrize("seats", [6, 7])
def test_s23_s24_each_group_has_its_own_feeder_tray_and_half_of_the_deck(seats):
    view = deal(players=seats, sets=SETS).view()

    assert [player["group"] for player in view["players"]] == [0, 0, 0, 1, 1, 1, 1][:seats]
    assert [group["deck_size"] for group in view["groups"]] == [112, 127 - 5 * (seats - 3)]
    assert [(len(g["feeder"]), len(g["tray"])) for g in view["groups"]] == [(5, 3)] * 2


def test_s24_a_player_uses_only_their_own_groups_dice_cards_and_discards():
    second = {"feeder": ["fruit", "fish"], "tray": FOREST[:3]}
    players = {3: {"forest": ["wild_turkey"], "hand": ["osprey"]}}
    table = flock(players=players, second_group=second).activate("grassland").play("gain food")
    assert table.offered("take") == {"fruit", "fish"}

    table.play("skip", "discard osprey", "skip")

    assert [group["discard"] for group in table.view()["groups"]] == [[], ["osprey"]]
    assert (table.view(4)["tray"], table.view(0)["tray"] == FOREST[:3]) == (FOREST[:3], False)


def test_s24_a_spectator_keeps_to_the_first_groups_side_whoever_moves():
    table = flock(tray=FOREST[:3]).activate("grassland")

    assert (table.to_move, table.view(None)["tray"]) == (3, FOREST[:3])


def test_s25_with_oceania_each_feeder_has_two_nectar_dice():
    tables = [deal(players=6, seed=seed, sets=EVERY_SET) for seed in range(25)]
    feeders = [group["feeder"] for table in tables for group in table.view()["groups"]]

    assert max(sum("nectar" in face for face in feeder) for feeder in feeders) == 2
    assert max(sum(face in ("seed", "fruit") for face in feeder) for feeder in feeders) <= 3


def test_s25_of_two_dice_that_show_one_face_the_base_die_is_taken():
    feeder = ["seed", "seed", "fruit/nectar", "fish", "fish"]
    table = flock(players={0: {"forest": ["eurasian_kestrel"]}}, sets=EVERY_SET, feeder=feeder)

    table.play("gain food", "take fish", "skip")

    assert table.offered("roll") == {"outside die", "seed", "fruit/nectar", "fish"}
    assert table.play("roll fish").offered("roll") > {"outside die"}


@pytest.mark.parametrize(
    ("seats", "round_", "first", "seen"),
    [
        (6, 1, 0, [0, 3, 1, 4, 2, 5, 3, 0]),
        (7, 1, 5, [5, 1, 6, 2, 0, 3, 1, 4]),
        (7, 2, 0, [3, 0, 4, 1, 5, 2, 6, 3]),
    ],
)
def test_s26_s28_s29_two_seats_are_active_and_the_star_goes_first_in_odd_rounds(
    seats, round_, first, seen
):
    table = flock(seats, round=round_, first_player=first)

    assert table.view()["partner"] == seen[1]
    assert order(table, 8) == seen


@pytest.mark.parametrize("seats", [6, 7])
def test_s27_s35_everyone_has_eight_turns_then_the_token_moves_and_both_trays_change(seats):
    table = flock(seats, tray=FOREST[:3], second_group={"tray": WETLAND[:3]})

    assert sorted(order(table, 8 * seats)) == sorted([*range(seats)] * 8)

    view = table.view()
    assert (view["round"], view["first_player"]) == (2, 1)
    assert [group["discard"] for group in view["groups"]] == [FOREST[:3], WETLAND[:3]]


def test_s27_a_seat_with_no_cube_is_passed_over():
    table = flock(players={3: DONE})

    assert table.view()["partner"] is None
    assert order(table, 3) == [0, 1, 4]


def test_s28_the_tray_is_refilled_between_two_turns_of_one_group():
    table = flock(7, first_player=3)

    table.play("draw cards", f"draw {table.view(3)['tray'][0]}")

    assert (table.to_move, None in table.view(6)["tray"]) == (6, False)


def test_s30_either_active_player_wakes_any_pink_bird_but_the_others():
    players = {3: {"forest": ["asian_koel"], "wetland": ["osprey"]}}
    players[5] = {"forest": ["common_cuckoo", "hooded_warbler"]}
    table = flock(players=players).play("lay eggs")

    assert (table.to_move, table.offered("use")) == (5, {"common_cuckoo"})
    assert table.play("skip").activate("grassland").to_move == 5


def test_s31_s32_a_shared_power_reaches_everyone_and_the_partner_after_their_turn():
    table = flock(players=OSPREY).activate("wetland").agree()

    takers = [(table.to_move, table.play("gain fish"))[0] for _ in range(5)]

    assert (takers, table.to_move, table.food(3)) == ([0, 1, 2, 4, 5], 3, {})
    assert table.activate("grassland").play("gain fish").food(3) == {"fish": 1}


def test_s31_left_and_right_go_by_seat_across_groups():
    table = flock(players={0: {"forest": ["spotted_dove"]}}).activate("forest")

    assert table.play("move forest").row("forest", 5) == ["spotted_dove"]


def test_s32_a_theft_from_the_partner_waits_and_takes_what_is_then_there():
    players = {
        0: {"forest": ["eurasian_jay"]},
        3: {"food": {"seed": 1}, "hand": ["spotted_towhee"]},
    }
    table = flock(players=players).activate("forest").play("steal seed from 3")
    kept = Table(table.game.clone()).activate("grassland")

    assert table.play_bird("spotted_towhee", "forest").between_turns
    assert kept.play("steal seed from 3").bird("eurasian_jay")["cached"] == 1


def test_s32_a_card_given_to_the_partner_cannot_be_used_in_their_turn():
    players = {0: {"grassland": ["red_avadavat"], "hand": ["osprey"]}, 3: {"food": PLENTY}}
    table = flock(players=players).activate("grassland").play("choose 3", "give osprey", "skip")

    assert (table.offered("play"), table.player(3)["parcel_size"]) == (set(), 1)
    assert table.activate("grassland").hand(3) == ["osprey"]


def test_s32_a_position_keeps_what_is_waiting():
    table = flock(players=OSPREY).activate("wetland").agree().play(*["skip"] * 5)
    position = table.game.position()
    assert [(wait["seat"], wait["bird"]) for wait in position["waiting"]] == [(3, "osprey")]

    again = Table(tomarigi.from_position(position))

    assert again.game.position() == position
    assert again.activate("grassland").moves == {"gain fish", "skip"}


def test_s32_a_passed_bird_whose_row_has_filled_goes_to_another():
    waiting = [{"effect": "arrive(habitat=grassland)", "seat": 3, "bird": "spotted_dove"}]
    players = {0: {"turns_left": 7}, 3: {"grassland": GRASSLAND}}
    table = flock(players=players, waiting=waiting, to_move=3).activate("forest")

    assert table.moves == {"move forest", "move wetland"}
    assert table.play("move wetland").row("wetland", 3) == ["spotted_dove"]


def test_s33_each_group_picks_from_its_own_dice_and_the_other_from_its_active_player():
    table = flock(players={0: {"forest": ["annas_hummingbird"]}}).activate("forest")
    assert table.offered("start") == {"0", "1", "2"}

    table.play("start 1")
    near = [(table.to_move, table.play("skip"))[0] for _ in range(3)]
    table.activate("grassland")
    far = [(table.to_move, table.play("skip"))[0] for _ in range(3)]

    assert (near, far) == ([1, 2, 0], [3, 4, 5])


def test_s33_only_the_owners_group_draws_a_spare_card():
    table = flock(7, players={0: {"hand": ["american_oystercatcher"], "food": PLENTY}})
    table.play_bird("american_oystercatcher", "wetland").agree()

    while table.game.turn < 2:
        table.activate("grassland") if table.between_turns else table.play(min(table.moves))

    assert [player["hand_size"] for player in table.view()["players"]] == [2, 1, 1, 1, 1, 1, 1]


@pytest.mark.parametrize(
    ("round_", "points"), [(1, [5, 5, 2, 1, 0, 0, 0]), (4, [8, 8, 5, 4, 3, 2, 0])]
)
def test_s34_ties_score_in_full_and_the_next_count_takes_the_next_place(round_, points):
    counts = [5, 5, 4, 3, 2, 1, 0]
    players = {
        seat: {"hand": n, "spent_nectar": {"forest": n}, **DONE} for seat, n in enumerate(counts)
    }
    goals = [None] * (round_ - 1) + ["cards_in_hand"]
    table = flock(7, players, round=round_, goals=goals, sets=EVERY_SET, feeder=[])

    assert table.view()["goals"][round_ - 1]["points"] == points
    assert [table.parts(seat)["nectar"] for seat in range(7)] == [5, 5, 2, 0, 0, 0, 0]
