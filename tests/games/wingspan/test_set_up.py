"""Components, options and the opening draft."""

from collections import Counter

import pytest

import tomarigi
from games.wingspan.printed import (
    BASE_BIRDS,
    BIRDS,
    BONUS_CARDS,
    FOODS,
    GOALS,
    HABITATS,
    NESTS,
    homes,
)
from games.wingspan.scenario import all_but, bird, deal, scenario

TOURNAMENT_BANS = ["chihuahuan_raven", "common_raven", "franklins_gull", "killdeer"]


def birds_dealt(**options):
    """The birds of a game whose deck the bans have left exactly empty."""
    table = deal(**options)
    assert table.view()["deck_size"] == 0
    return {*table.tray, *table.hand(0), *table.hand(1)}


@pytest.mark.parametrize(("players", "sides"), [(1, 2), (2, 2), (3, 3), (4, 4), (5, 5)])
def test_w1_one_to_five_play_and_one_faces_the_automa(players, sides):
    table = deal(players)

    assert table.game.waiting == list(range(players))
    assert len(table.game.scores()) == sides


def test_w2_the_box_holds_170_birds_and_ten_more_by_option():
    assert (len(BASE_BIRDS), len(BIRDS), len(BONUS_CARDS), len(GOALS)) == (170, 180, 26, 16)
    assert deal().view()["deck_size"] == 170 - 3 - 2 * 5
    assert deal(swift_start=True).view()["deck_size"] == 180 - 3 - 2 * 5


def test_w3_p6_the_supply_outlasts_the_tokens_in_the_box():
    table = scenario(forest=[bird("carolina_chickadee", cached=200)], food={"seed": 200})

    table.play("gain food", "take seed", "use carolina_chickadee")

    assert table.food() == {"seed": 201}
    assert table.bird("carolina_chickadee")["cached"] == 201


def test_w4_every_bird_has_a_home_a_nest_and_a_power_only_if_it_has_a_timing():
    for name, card in BIRDS.items():
        assert set(homes(name)) <= set(HABITATS)
        assert card["nest"] in [*NESTS, "star", "none"]
        assert (card["points"] in range(10), card["egg_limit"] in range(7)) == (True, True)
        assert (card["timing"] == "none") == (card["power"] == "none")
        assert card["predator"] == card["power"].startswith("hunt_")


def test_w6_three_birds_and_five_dice_are_on_show():
    table = deal()

    assert len(set(table.tray) & set(BASE_BIRDS)) == 3
    assert len(table.feeder) == 5
    assert table.tray != deal(seed=1).tray


def test_w7_the_goal_board_is_green_unless_blue_is_chosen():
    assert deal().view()["goal_side"] == "green"
    assert deal(goal_side="blue").view()["goal_side"] == "blue"


def test_w8_the_four_goals_come_from_four_tiles_with_either_face_up():
    deals = [[goal["id"] for goal in deal(seed=seed).view()["goals"]] for seed in range(60)]

    assert all(len({GOALS[goal]["tile"] for goal in goals}) == 4 for goals in deals)
    assert {goal for goals in deals for goal in goals} == set(GOALS)


def test_w9_each_player_is_dealt_five_birds_two_bonus_cards_and_each_food():
    table = deal(5)

    for seat in range(5):
        player = table.player(seat)
        assert (len(player["hand"]), len(player["bonus_offer"]), player["turns_left"]) == (5, 2, 8)
        assert player["food"] == dict.fromkeys(FOODS, 1)
        assert [player[habitat] for habitat in HABITATS] == [[], [], []]


@pytest.mark.parametrize("birds", range(6))
def test_w10_birds_and_food_kept_add_up_to_five(birds):
    table = deal()
    dealt = table.hand()

    table.play(*(f"keep {kept}" for kept in dealt[:birds] + FOODS[birds:]))
    assert table.offered("keep") == set(table.player()["bonus_offer"])
    table.finish_draft()

    assert table.hand() == dealt[:birds]
    assert table.food() == dict.fromkeys(FOODS[birds:], 1)
    assert set(dealt[birds:]) <= set(table.discard)


def test_w11_choices_come_in_any_order_and_stay_secret_until_all_have_chosen():
    birds, food = deal(), deal()
    first, second = birds.player(1)["bonus_offer"]

    for kept in [*birds.hand(1), first]:
        birds.game.apply(f"keep {kept}", seat=1)
    for kept in [*FOODS, second]:
        food.game.apply(f"keep {kept}", seat=1)

    assert birds.game.waiting == [0]
    assert birds.view(0) == food.view(0)
    assert [card["id"] for card in food.finish_draft().player(1)["bonus"]] == [second]


def test_w12_the_first_player_is_picked_at_random_after_the_draft():
    assert deal(3).view()["first_player"] is None
    tables = [deal(3, seed).finish_draft() for seed in range(15)]

    assert all(table.to_move == table.view()["first_player"] for table in tables)
    assert {table.to_move for table in tables} == {0, 1, 2}


def test_w29_a_die_has_six_equally_likely_faces():
    rolls = Counter(face for seed in range(240) for face in deal(seed=seed).feeder)

    assert set(rolls) == {*FOODS, "invertebrate/seed"}
    assert all(150 < count < 250 for count in rolls.values())


def test_a_banned_bird_is_never_dealt():
    assert birds_dealt(banned=BASE_BIRDS[13:]) == set(BASE_BIRDS[:13])


def test_the_tournament_preset_bans_four_birds():
    others = all_but(*TOURNAMENT_BANS)

    assert deal(banned="tournament").game.record()["options"]["banned"] == TOURNAMENT_BANS
    assert birds_dealt(banned=["tournament", *others[13:]]) == set(others[:13])


def test_bans_may_be_written_in_english_or_japanese():
    assert deal(banned=["Barn Owl", "マガモ"]).view()["banned"] == ["barn_owl", "mallard"]


def test_swift_start_birds_are_dealt_with_the_rest():
    assert birds_dealt(swift_start=True, banned=BASE_BIRDS[3:]) == set(BIRDS) - set(BASE_BIRDS[3:])


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"players": 0}, "from 1 to 7, not 0"),
        ({"players": 6}, "Flock mode, which needs 'base' and 'asia'"),
        ({"players": True}, "not True"),
        ({"goal_side": "red"}, "'red'.*green or blue"),
        ({"goalside": "blue"}, "Did you mean 'goal_side'"),
        ({"open_hands": "yes"}, "open_hands.*true or false"),
        ({"swift_start": 1}, "swift_start.*true or false"),
        ({"banned": ["malard"]}, "'malard'.*Did you mean Mallard"),
        ({"banned": 3}, "banned.*a list"),
        ({"banned": BASE_BIRDS[12:]}, "needs 13 birds.*leave 12"),
        ({"automa": "eagle"}, "one player"),
        ({"automubon": True}, "one player"),
        ({"players": 1, "automa": "owl"}, "'owl'.*eaglet"),
    ],
)
def test_a_bad_option_is_refused_with_its_cause(options, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        tomarigi.new_game("wingspan", **options)
