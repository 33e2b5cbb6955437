"""The bots' routine for the expansions' book-keeping, and what the coach says of the expansions."""

from collections import Counter

import pytest

import tomarigi
from games.wingspan.scenario import bird, scenario
from tomarigi._games.wingspan.bots import traits
from tomarigi._games.wingspan.bots.luck import TurnsLuck
from tomarigi._games.wingspan.sets.birds import BIRDS
from tomarigi._games.wingspan.sets.tables import read_csv
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.coach.plans import plan_for
from tomarigi._kit.coach.reasons import differences

ALL_SETS = ["base", "european", "oceania", "asia"]
GOALS = ["eggs_in_forest", "eggs_in_bowl_nests", "birds_in_grassland", "beaks_right"]
DUET = {"sets": ALL_SETS, "duet": True}
DUET["goals"] = ["duet_in_forest", "duet_total", "duet_rows", "duet_edge"]


def with_all_sets(**keys):
    return scenario(**{"sets": ALL_SETS, "feeder": ["fish", "rodent"], "goals": GOALS, **keys})


def choice(table, level):
    return tomarigi.bot(level, 1).choose(table.game.view(table.to_move))


def moves_after(table, move):
    game = table.game.clone()
    game.apply(move)
    return game.legal_moves()


def told(table, own, other):
    view, moves = table.game.view(0), table.game._rules.moves
    plans = (plan_for(view, *(moves[move] for move in line)) for line in (own, other))
    return [text.en for text in differences(*plans)]


@pytest.mark.parametrize("level", ["medium", "hard"])
@pytest.mark.parametrize(("first", "goes_on"), [("annas_hummingbird", True), ("mallard", False)])
def test_a_hunter_turns_up_another_card_only_while_it_is_likely_to_fit(level, first, goes_on):
    table = with_all_sets(forest=["eurasian_eagle_owl"], deck=[first])
    table.activate("forest").play("use eurasian_eagle_owl")
    assert (choice(table, level) != "skip") == goes_on


def test_one_die_is_rolled_again_for_one_catch_but_not_for_two():
    table = with_all_sets(forest=["white_throated_kingfisher"])
    table.activate("forest")
    assert choice(table, "medium") == "roll outside die"
    table.roll("roll outside die", "fish").play("cache fish")
    assert choice(table, "medium") == "use white_throated_kingfisher"
    table.roll("use white_throated_kingfisher", "fish").play("cache fish")
    assert choice(table, "medium") == "skip"


@pytest.mark.parametrize("level", ["easy", "medium", "skilled", "hard"])
def test_a_game_end_power_is_never_wasted(level):
    birds = ["little_pied_cormorant", "brown_pelican"]
    table = with_all_sets(wetland=birds, round=4, turns_left=1, rivals=[{"turns_left": 0}])
    table.pass_turn()
    while not table.game.is_over:
        table.play(choice(table, level))
    assert table.bird("brown_pelican")["eggs"] == 1


@pytest.mark.parametrize(
    ("feeder", "resets"), [(["invertebrate", "rodent"], True), (["fish", "rodent"], False)]
)
def test_a_duet_token_is_spent_only_on_a_feeder_that_is_of_no_use(feeder, resets):
    table = scenario(**DUET, duet_resets=1, hand=["brown_pelican"], feeder=feeder)

    def weighed():
        judge = judge_of(table.game)
        batch = judge.network.new_batch()
        judge.lens.add_choices(table.game._state, 0, batch)
        notations = [table.game._rules.notations[batch.moves[row]] for row in range(batch.size)]
        return [move for move in notations if "token" in move]

    assert weighed() == []
    table.play("gain food")
    assert len(weighed()) == resets


def test_a_searchs_luck_is_fair_and_owes_nothing_to_the_order_of_the_deck():
    deck = tomarigi.new_game("wingspan", seed=1)._state.deck
    few, others = deck[:6], deck[:6]
    others[0], others[5] = others[5], others[0]
    drawn = [few[TurnsLuck(7, turn).draw(0, few)] for turn in range(1200)]
    assert drawn == [others[TurnsLuck(7, turn).draw(0, others)] for turn in range(1200)]
    assert all(160 < count < 240 for count in Counter(drawn).values())


def test_the_networks_numbers_name_powers_that_exist():
    listed = read_csv("tomarigi._games.wingspan.bots", "traits.csv")
    powers = {row["name"] for row in listed if row["by"] == "power"}
    assert powers <= {card.row["power"] for card in BIRDS}
    limits = {"power": traits.POWER_KINDS, "part": traits.PART_KINDS, "step": traits.STEP_KINDS}
    assert all(0 < int(row["number"]) < limits[row["by"]] for row in listed)


def test_the_coach_tells_of_nectar_and_of_a_power_to_come():
    food = {"nectar": 1, "invertebrate": 1}
    table = with_all_sets(hand=["little_pied_cormorant"], food=food, round=4)
    reasons = told(table, ["play little_pied_cormorant wetland"], ["lay eggs"])
    assert "Scores 5 more points for the nectar majorities, as things stand." in reasons
    table = with_all_sets(hand=["little_pied_cormorant"], food={"fish": 1, "invertebrate": 1})
    reasons = told(table, ["play little_pied_cormorant wetland"], ["lay eggs"])
    assert "Lets you use Little Pied Cormorant at the game's end." in reasons


@pytest.mark.parametrize(("turns", "pays"), [(2, True), (1, False)])
def test_nectar_pays_for_a_bird_next_turn_only_if_the_round_lasts(turns, pays):
    keys = {"hand": ["bald_eagle"], "food": {"fish": 2}, "turns_left": turns}
    table = with_all_sets(**keys, feeder=["seed/nectar", "fish"])
    [nectar] = [move for move in moves_after(table, "gain food") if move.endswith("as nectar")]
    reasons = told(table, ["gain food", nectar, "skip"], ["lay eggs"])
    assert ("Lets you play Bald Eagle next turn." in reasons) == pays


def test_a_covered_bird_is_told_as_lost():
    table = with_all_sets(hand=["red_kite"], forest=[bird("hooded_warbler")])
    reasons = told(table, ["play red_kite forest", "cover hooded_warbler"], ["draw cards", "skip"])
    assert "Loses Hooded Warbler (7 points) from your mat." in reasons
