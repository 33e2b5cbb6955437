"""Powers that involve everyone."""

from games.wingspan.printed import FOODS
from games.wingspan.scenario import FOREST, PLENTY, WETLAND, all_but, scenario

TRAY = ["mallard", "killdeer", "willet"]
DECK = ["barn_owl", "bushtit", "blue_jay"]


def oystercatcher(**keys):
    table = scenario(hand=["american_oystercatcher"], food=PLENTY, **keys)
    return table.play_bird("american_oystercatcher", "wetland")


def test_p32_everyone_gains_the_food_unless_they_decline():
    table = scenario(wetland=["osprey"], rivals=[{}, {}])

    table.activate("wetland").play("use osprey", "gain fish", "skip", "gain fish")

    assert [table.food(seat) for seat in range(3)] == [{"fish": 1}, {}, {"fish": 1}]


def test_p1_a_declined_power_does_nothing_for_anyone():
    table = scenario(wetland=["osprey"]).activate("wetland").play("skip")

    assert table.between_turns
    assert table.food(1) == {}


def test_p33_everyone_draws_from_the_deck_clockwise_from_the_owner():
    table = scenario(rivals=[{"wetland": ["wilsons_snipe"]}, {}], to_move=1, deck=DECK)

    assert table.activate("wetland").play("use wilsons_snipe").moves == {"draw deck", "skip"}
    table.play("draw deck", "draw deck", "draw deck")

    assert [table.hand(seat) for seat in (1, 2, 0)] == [["barn_owl"], ["bushtit"], ["blue_jay"]]


def test_p34_the_owner_names_who_starts_and_nobody_goes_without():
    table = scenario(wetland=["annas_hummingbird"], rivals=[{}, {}], feeder=["fish", "seed"])

    table.activate("wetland").play("start 2", "take fish")
    assert (table.to_move, table.moves) == (0, {"take seed", "reroll", "skip"})
    table.roll("take seed", *FOODS).play("take fruit")

    assert [table.food(seat) for seat in range(3)] == [{"seed": 1}, {"fruit": 1}, {"fish": 1}]


def test_p35_everyone_lays_and_the_owner_lays_again_on_another_bird():
    table = scenario(
        grassland=["lazuli_bunting"],
        forest=["bushtit", "carolina_wren"],
        rivals=[{"forest": ["spotted_owl"]}, {"forest": ["hooded_warbler", "cassins_finch"]}],
    )

    table.activate("grassland").play("use lazuli_bunting", "lay bushtit")
    assert table.moves == {"lay lazuli_bunting", "skip"}
    table.play("lay lazuli_bunting", "lay hooded_warbler")

    assert table.between_turns
    assert [table.parts(seat)["eggs"] for seat in range(3)] == [2, 0, 1]


def test_p36_those_with_the_fewest_birds_draw_even_if_the_owner_is_not_one():
    table = scenario(wetland=["common_loon"], rivals=[{}, {"wetland": WETLAND[:1]}, {}], tray=TRAY)

    table.activate("wetland").play("use common_loon", "draw mallard")
    assert (table.to_move, table.offered("draw")) == (3, {"killdeer", "willet", "deck"})
    table.play("draw willet")

    assert [table.hand(seat) for seat in range(4)] == [[], ["mallard"], [], ["willet"]]


def test_p36_for_dice_the_owner_names_which_of_the_tied_starts():
    table = scenario(
        forest=["hermit_thrush"], rivals=[{"forest": FOREST[:2]}, {"forest": FOREST[2:3]}]
    )

    assert table.activate("forest").offered("start") == {"0", "2"}
    table.play("start 2", "take fish", "take seed")

    assert [table.food(seat) for seat in range(3)] == [{"seed": 1}, {}, {"fish": 1}]


def test_p37_the_oystercatchers_pack_goes_round_and_the_owner_gets_the_last():
    table = oystercatcher(rivals=[{}, {}], tray=TRAY, deck=DECK)

    table.play("use american_oystercatcher", "draw mallard", "draw deck", "draw deck")
    assert table.refuses("skip")
    table.play("draw deck", "keep bushtit")
    assert table.moves == {"keep mallard", "keep barn_owl", "keep blue_jay"}
    assert (table.view(2)["pack"], table.view(None)["pack"]) == ([], [])
    table.play("keep mallard", "keep blue_jay", "keep barn_owl")

    hands = [table.hand(seat) for seat in range(3)]
    assert hands == [["bushtit", "barn_owl"], ["mallard"], ["blue_jay"]]


def test_p37_picking_stops_when_the_cards_run_short():
    rival = {"hand": all_but("american_oystercatcher", "mallard", "willet")}
    table = oystercatcher(rivals=[{}, rival], tray=["mallard", "willet"])

    table.play("use american_oystercatcher", "draw mallard", "draw willet")
    table.play("keep willet", "keep mallard")

    assert table.between_turns
    assert (table.hand(0), table.hand(1)) == (["willet"], ["mallard"])


def test_p37_the_owners_first_pick_stays_secret_when_the_cards_run_short():
    rival = {"hand": all_but("american_oystercatcher", "mallard", "willet", "osprey", "blue_jay")}
    rival["forest"] = [{"bird": "blue_jay", "tucked": 1}]
    table = oystercatcher(rivals=[rival], tray=[], deck=["mallard", "willet"])

    table.play("use american_oystercatcher", "draw deck", "draw deck", "keep willet")

    assert table.view(1)["players"][0]["seen"] == []
