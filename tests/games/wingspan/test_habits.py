"""What a table plays for a person unasked, and what it leaves to them."""

import random

import pytest

import tomarigi
from tomarigi._core.backstage import obvious_move_of
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES


def row(*birds, eggs=0):
    return [{"bird": bird, "eggs": eggs} for bird in birds]


def after(*moves, rival=None, feeder=("seed", "fish", "invertebrate"), **player):
    position = {
        "game": "wingspan",
        "feeder": list(feeder),
        "tray": ["bushtit", "bobolink", "anhinga"],
        "players": [player, rival or {}],
    }
    game = tomarigi.from_position(position, seed=1)
    for move in moves:
        game.apply(move)
    return game


def unasked(game, **habits):
    """The moves made before someone is asked."""
    made = []
    while not game.is_over and (move := obvious_move_of(game.view(game.to_move), habits)):
        game.apply(move)
        made.append(move)
    return made


def in_the_forest(*birds, **rest):
    return after("gain food", "skip", forest=row(*birds), **rest)


def test_the_draft_and_the_turns_action_are_always_asked():
    assert unasked(tomarigi.new_game("wingspan", players=2, seed=1)) == []
    assert unasked(after()) == []


def test_eggs_are_laid_when_only_one_bird_has_room():
    assert unasked(after("lay eggs", wetland=row("mallard"))) == ["lay mallard"] * 2
    assert unasked(after("lay eggs", wetland=row("mallard", "killdeer"))) == []


@pytest.mark.parametrize(
    ("bird", "moves"),
    [
        ("carolina_chickadee", ["use carolina_chickadee"]),
        ("blue_gray_gnatcatcher", ["gain invertebrate"]),
        ("barred_owl", ["use barred_owl"]),
        ("great_crested_flycatcher", ["take invertebrate"]),
        ("acorn_woodpecker", ["take seed"]),  # and then asks whether to cache it
    ],
)
def test_a_pure_gain_is_taken(bird, moves):
    assert unasked(in_the_forest(bird)) == moves


def test_a_reroll_is_left_to_the_player():
    assert unasked(in_the_forest("acorn_woodpecker", feeder=["fish"])) == []
    assert unasked(in_the_forest("acorn_woodpecker", feeder=["seed"])) == []


def test_a_trade_is_asked_even_with_one_way_to_pay():
    game = in_the_forest("carolina_chickadee", hand=["mallard"])

    assert unasked(game, carolina_chickadee="always") == []
    assert game.legal_moves() == ["discard mallard", "skip"]


def test_a_committed_cost_is_paid_when_there_is_one_way():
    def playing(food, eggs):
        wetland = row("killdeer", "ruddy_duck", eggs=eggs) + row("black_tern")
        return after("play mallard wetland", hand=["mallard"], food=food, wetland=wetland)

    eggs = ["pay egg killdeer", "pay egg ruddy_duck"]
    assert unasked(playing({"seed": 1}, eggs=1)) == [*eggs, "pay seed"]
    assert unasked(playing({"seed": 1, "invertebrate": 1}, eggs=1)) == eggs
    assert unasked(playing({"seed": 1}, eggs=2)) == []


def crane():
    return after("draw cards", "skip", wetland=row("sandhill_crane"), food={"seed": 1})


def test_a_power_with_a_cost_is_asked_unless_there_is_a_habit():
    assert unasked(crane()) == []
    assert unasked(crane(), sandhill_crane="never") == ["skip"]
    assert unasked(crane(), sandhill_crane="always") == ["pay seed", *["use sandhill_crane"] * 2]


def test_always_does_not_make_a_choice():
    game = after("lay eggs", "skip", grassland=row("american_robin"), hand=["mallard", "killdeer"])

    assert unasked(game, american_robin="always") == []


def test_ask_stops_at_the_first_step_of_a_pure_gain_only():
    game = after("play brown_pelican wetland", hand=["brown_pelican"], food={"fish": 2})
    assert unasked(game, brown_pelican="ask") == ["pay fish+fish"]

    game.apply("gain fish")

    assert unasked(game, brown_pelican="ask") == ["gain fish"] * 2


def test_never_declines_the_whole_tray():
    def brant():
        return after("play brant wetland", "pay seed+seed", hand=["brant"], food={"seed": 2})

    assert unasked(brant()) == ["draw bushtit", "draw bobolink", "draw anhinga"]
    assert unasked(brant(), brant="never") == ["skip"] * 3


def test_a_shared_power_is_asked_of_its_owner_and_taken_by_rivals():
    game = in_the_forest("eastern_phoebe")
    assert unasked(game) == []

    game.apply("use eastern_phoebe")

    assert unasked(game, eastern_phoebe="never") == ["gain invertebrate"] * 2


def test_a_fewest_birds_power_is_used_only_when_no_rival_gains():
    def bittern(*rivals_birds):
        rival = {"wetland": row(*rivals_birds)}
        return after("draw cards", "skip", wetland=row("american_bittern"), rival=rival)

    assert unasked(bittern("mallard", "killdeer")) == ["use american_bittern"]
    assert unasked(bittern("mallard")) == []
    assert unasked(bittern("mallard"), american_bittern="always") == ["use american_bittern"]
    assert unasked(bittern(), american_bittern="always") == []


@pytest.mark.parametrize("mimic", ["northern_mockingbird", "gray_catbird"])
@pytest.mark.parametrize(
    ("own", "hawks", "first"),
    [
        ("", "", ["repeat coopers_hawk"]),
        ("", "never", ["skip"]),
        ("", "ask", []),
        ("always", "never", []),
        ("always", "ask", []),
        ("always", "", ["repeat coopers_hawk"]),
    ],
)
def test_a_repeat_heeds_the_habit_of_the_bird_that_it_repeats(mimic, own, hawks, first):
    game = in_the_forest("coopers_hawk", mimic)
    assert unasked(game, coopers_hawk=hawks, **{mimic: own})[:1] == first


@pytest.mark.parametrize("birds", [["barred_owl"], ["barred_owl", "gray_catbird"]])
def test_a_hunt_is_asked_while_a_rivals_scavenger_would_gain_by_it(birds):
    def hunt(**vulture):
        return in_the_forest(*birds, rival={"forest": [{"bird": "turkey_vulture", **vulture}]})

    assert unasked(hunt()) == []
    assert unasked(hunt(used=True))
    assert unasked(hunt(), **dict.fromkeys(birds, "always"))


def test_a_pink_power_is_used_when_it_costs_nothing():
    def answering(bird, habitat):
        rival = {habitat: row(bird), "hand": ["mallard"]}
        moves = f"play killdeer {habitat}", "pay seed"
        return after(*moves, hand=["killdeer"], food={"seed": 1}, rival=rival)

    kingfisher, lark = ("belted_kingfisher", "wetland"), ("horned_lark", "grassland")
    assert unasked(answering(*kingfisher)) == ["use belted_kingfisher", "gain fish"]
    assert unasked(answering(*kingfisher), belted_kingfisher="ask") == []
    assert unasked(answering(*kingfisher), belted_kingfisher="never") == ["skip"]
    assert unasked(answering(*lark)) == []
    assert unasked(answering(*lark), horned_lark="always") == ["use horned_lark", "tuck mallard"]


@pytest.mark.parametrize("players", range(1, 6))
def test_whatever_the_habits_an_unasked_move_is_legal_and_never_the_action(players):
    chooser = random.Random(players)
    habits = {bird: chooser.choice(["always", "ask", "never", ""]) for bird in BIRD_NAMES.ids}
    game = tomarigi.new_game("wingspan", players=players, seed=players)
    made = []
    while not game.is_over:
        made += unasked(game, **habits)
        if legal := game.legal_moves():
            game.apply(chooser.choice([m for m in legal if m.startswith("play")] or legal))

    assert made
    assert not [m for m in made if m in ("gain food", "lay eggs", "draw cards")]


def test_a_reset_token_asks_only_if_the_die_that_is_wanted_is_missing():
    def with_token(*feeder):
        return in_the_forest("indigo_bunting", feeder=feeder, duet=["r1c1"], duet_resets=1)

    assert unasked(with_token("fruit", "fish")) == ["take fruit"]
    assert unasked(with_token("rodent", "fish")) == []
    assert unasked(with_token("rodent", "fish"), indigo_bunting="never") == ["skip"]


def test_the_order_of_round_end_powers_is_asked_unless_all_are_always_used():
    birds = ["black_stork", "ruddy_shelduck"]

    def at_the_rounds_end(*birds):
        wetland = row("mallard", *birds)
        return after("gain food", "skip", turns_left=1, wetland=wetland, rival={"turns_left": 0})

    assert unasked(at_the_rounds_end(birds[0])) == ["use black_stork", "lay mallard"]
    assert unasked(at_the_rounds_end(*birds)) == []
    assert (
        unasked(at_the_rounds_end(*birds), **dict.fromkeys(birds, "always"))[0] == "use black_stork"
    )
