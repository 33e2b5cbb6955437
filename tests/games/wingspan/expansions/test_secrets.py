"""Each new way to see a card shows it to those who may see it, and then bars an undo.

A case is played twice, with a different secret. To everyone else the two games must be the same.
"""

import pytest

import tomarigi
from conformance.test_secrets import experience
from games.wingspan.expansions.tables import EVERY_SET, NECTAR_FEEDER
from games.wingspan.scenario import FOREST, PLENTY, Table, bird, position
from tomarigi._core.start import narrated
from tomarigi._server.tables.foresight import reveals

BIRDS, BONUS_CARDS = ("osprey", "mallard"), ("oologist", "falconer")
FLOCK = {"rivals": [{}] * 5, "feeder": ["fish"], "second_group": {"deck_size": 200}}


def start(**keys):
    keys = {"sets": EVERY_SET, "feeder": NECTAR_FEEDER, "rivals": [{}, {}], **keys}
    # The secret is named in one game and is in the deck in the other, so nothing else is dealt.
    keys.setdefault("tray", FOREST[:3])
    keys.get("second_group", {}).setdefault("tray", ["king_rail", "wood_stork", "anhinga"])
    return Table(narrated(tomarigi.from_position(position(**keys), seed=0)))


def picked(card):
    table = start(wetland=["audouins_gull"], deck=[card, "bobolink"]).activate("wetland")
    yield table.agree()
    yield table.play(f"tuck {card}")
    yield table.play("keep bobolink")


def picked_among_tray_cards(card):
    table = start(hand=["smew"], food=PLENTY, deck=[card]).play_bird("smew", "wetland").agree()
    yield table.play(*(f"draw {name}" for name in FOREST[:3]), "draw deck")
    yield table.play(f"tuck {card}", f"tuck {FOREST[0]}", f"keep {FOREST[1]}")


def set_aside(card):
    table = start(wetland=["savis_warbler", "great_crested_grebe"], deck=[card])
    yield table.activate("wetland").agree().play("draw deck", "skip")
    yield table.agree().play("skip")
    yield table.play("skip", "skip", f"keep {card}")


def given_from_the_hand(card):
    table = start(grassland=["red_avadavat"], hand=[card]).activate("grassland")
    yield table.play("choose 1", f"give {card}")


def given_from_a_pick(card):
    table = start(wetland=["pink_eared_duck"], deck=[card, "bobolink"]).activate("wetland")
    yield table.agree().play("keep bobolink", "choose 1", f"give {card}")


def given_to_the_partner(card):
    table = start(grassland=["red_avadavat"], hand=[card], **FLOCK).activate("grassland")
    yield table.play("choose 3", f"give {card}", "skip")
    yield table.activate("grassland")


def paid(card):
    table = start(hand=["northern_goshawk", card], food={"rodent": 1})
    yield table.play("play northern_goshawk forest", f"tuck {card}")
    yield table.play("pay rodent")


def covered_with_its_tucked_card(card):
    table = start(forest=["american_robin"], hand=["red_kite", card], rivals=[{"turns_left": 0}])
    table.activate("forest").play(f"tuck {card}", "skip")
    yield table.play("play red_kite forest", "cover american_robin")


def bonus_discarded(card):
    keys = {"hand": ["north_island_brown_kiwi"], "food": PLENTY, "bonus": [card]}
    yield start(**keys).play_bird("north_island_brown_kiwi", "forest").play(f"discard {card}")


def bonus_taken_from_the_discards(card):
    table = start(hand=["wrybill"], food=PLENTY, bonus_discards=[card])
    yield table.play_bird("wrybill", "wetland").agree()
    yield table.play(f"keep {card}")


def bonus_not_shown(card):
    table = start(hand=["great_indian_bustard"], food=PLENTY, bonus=["ecologist", card])
    yield table.play_bird("great_indian_bustard", "grassland")
    yield table.play("score ecologist")


def bonus_copied(card):
    rivals = [{"bonus": [card], "turns_left": 0}, {"forest": ["malleefowl"], "turns_left": 0}]
    table = start(wetland=["greater_adjutant"], rivals=rivals, round=4, turns_left=1)
    yield table.activate("forest").play("use greater_adjutant")
    yield table.play(f"copy {card}")


@pytest.mark.parametrize(
    ("case", "secrets", "knowing"),
    [
        (picked, BIRDS, {0}),
        (picked_among_tray_cards, BIRDS, {0}),
        (set_aside, BIRDS, {0}),
        (given_from_the_hand, BIRDS, {0, 1}),
        (given_from_a_pick, BIRDS, {0, 1}),
        (given_to_the_partner, BIRDS, {0, 3}),
        (paid, BIRDS, {0}),
        (covered_with_its_tucked_card, BIRDS, {0}),
        (bonus_discarded, BONUS_CARDS, {0}),
        (bonus_taken_from_the_discards, BONUS_CARDS, {0}),
        (bonus_not_shown, BONUS_CARDS, {0}),
        (bonus_copied, BONUS_CARDS, {0, 1}),
    ],
)
def test_a_secret_reaches_only_those_who_may_see_it(case, secrets, knowing):
    tries = [f"{verb} {card}" for verb in ("keep", "tuck", "give", "copy") for card in secrets]
    for one, other in zip(*map(case, secrets), strict=True):
        seats = [*range(min(len(one.view()["players"]), 4)), None]
        alike = [experience(one.game, s, tries) == experience(other.game, s, tries) for s in seats]
        assert alike == [seat not in knowing for seat in seats]


def bars_undo(table, move):
    before = table.game.clone()
    return reveals(before, [(0, move)], table.play(move).game, 0, secret_choices=False)


@pytest.mark.parametrize("tucked", [0, 1])
def test_no_undo_follows_the_sight_of_a_card_that_was_tucked_unseen(tucked):
    replaced = start(
        forest=[bird("carolina_wren", tucked=tucked)], hand=["southern_cassowary"], food=PLENTY
    ).play("play southern_cassowary forest", "replace carolina_wren")
    passed = start(forest=[bird("spotted_dove", tucked=tucked)]).activate("forest")

    assert bars_undo(replaced, "pay fruit+fruit+fruit") == bool(tucked)
    assert bars_undo(passed, "move forest") == bool(tucked)


def test_no_undo_follows_a_look_at_cards():
    wrybill = start(hand=["wrybill"], food=PLENTY, rivals=[{"bonus_discards": ["oologist"]}])
    rival = {"bonus": ["oologist"], "turns_left": 0}
    adjutant = start(wetland=["greater_adjutant"], rivals=[rival], round=4, turns_left=1)
    ibis = start(wetland=["australian_ibis"], discard=[*BIRDS, "bobolink"])

    assert bars_undo(wrybill.play_bird("wrybill", "wetland"), "use wrybill")
    assert bars_undo(adjutant.activate("forest"), "use greater_adjutant")
    assert bars_undo(ibis.activate("wetland"), "use australian_ibis")
    assert bars_undo(start(wetland=["grey_teal"]).activate("wetland"), "use grey_teal")
