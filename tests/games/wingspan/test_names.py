"""Cards by the names that people have for them."""

import pytest

import tomarigi
from games.wingspan.scenario import GOALS, position, scenario
from tomarigi._games.wingspan.finder.search import find
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES, GOAL_NAMES


def found(query, **filters):
    result = find(query, filters, "ja")
    assert not result.near
    return [card for _, card in result.cards]


@pytest.mark.parametrize("lexicon", [BIRD_NAMES, BONUS_NAMES, GOAL_NAMES])
def test_no_two_cards_share_a_name_once_folded(lexicon):
    for index, names in enumerate(lexicon.names):
        assert [lexicon.find(name) for name in names] == [index] * len(names)


def test_every_spelling_of_a_move_still_names_it_alone():
    assert all(
        RULES.find_move(way) == move
        for move in RULES.moves.values()
        for way in RULES.spellings(move)
    )


@pytest.mark.parametrize(
    ("key", "name", "card"),
    [
        ("bonus", "Omnivore Expert", "omnivore_specialist"),
        ("bonus", "紅白装飾家", "photographer"),
        ("hand", "ウィルソンタシギ", "wilsons_snipe"),
        ("hand", "真鴨", "mallard"),
        ("hand", "アメリカカラス", "american_crow"),
        ("hand", "カナダ鶴", "sandhill_crane"),
    ],
)
def test_other_printings_and_spellings(key, name, card):
    assert scenario(**{key: [name]}).game.position()["players"][0][key] == [card]
    assert found(name)[0] == card


@pytest.mark.parametrize(
    ("words", "goal"),
    [
        ("Eggs on birds in wetland", "eggs_in_wetland"),
        ("wetland eggs", "eggs_in_wetland"),
        ("[bird] in [wetland]", "birds_in_wetland"),
        ("Number of birds in your grassland row", "birds_in_grassland"),
        ("Eggs on birds with a bowl nest", "eggs_in_bowl_nests"),
        ("Birds with a bowl nest with at least 1 egg", "bowl_birds_with_eggs"),
        ("[cavity] [bird] with [egg]", "cavity_birds_with_eggs"),
        ("Sets of eggs in wetland, grassland and forest", "egg_sets"),
        ("Total number of birds played", "total_birds"),
        ("湿地の鳥の上にある卵の数", "eggs_in_wetland"),
        ("森にいる鳥", "birds_in_forest"),
        ("卵が1個以上ある皿型の巣の鳥の数", "platform_birds_with_eggs"),
        ("鳥の合計", "total_birds"),
        ("birds with no eggs", "birds_without_eggs"),
        ("卵のない鳥", "birds_without_eggs"),
        ("[bird] in one row", "birds_in_one_row"),
        ("Filled columns", "filled_columns"),
        ("[bird] with tucked cards", "birds_with_tucked_cards"),
        ("Food cost of played birds", "food_cost_of_birds"),
        ("Birds worth >4 points", "birds_over_4_points"),
        ("Birds worth ≤3 points", "birds_up_to_3_points"),
        ("Food in personal supply", "food_in_stock"),
        ("手札の枚数", "cards_in_hand"),
        ("Brown powers", "brown_birds"),
        ("White & no powers", "white_or_plain_birds"),
        ("[seed] + [fruit] in food cost of your birds", "fruit_and_seed_in_costs"),
        ("Beak pointing left", "beaks_left"),
        ("右向きの鳥", "beaks_right"),
        ('Cubes on "play a bird"', "cubes_on_play_a_bird"),
        ("Duet tokens in [wetland]", "duet_in_wetland"),
        ("Tokens in any one horizontal row", "duet_best_row"),
        ("Horizontal rows with at least one token", "duet_rows"),
        ("Tokens not on edge of map", "duet_interior"),
        ("外周のトークン", "duet_edge"),
        ("Tokens on nest symbols", "duet_on_nests"),
        ("Pairs of matching symbols", "duet_pairs"),
        ("Fewest tokens on bonus spaces", "duet_fewest_bonus"),
    ],
)
def test_a_goals_words_in_any_natural_order(words, goal):
    assert GOAL_NAMES.id_of(words) == goal
    assert found(words)[0] == goal


def test_a_goal_is_read_so_in_a_position():
    goals = [*GOALS[:3], "Eggs on birds in wetland"]
    assert scenario(goals=goals).game.position()["goals"][3] == "eggs_in_wetland"


@pytest.mark.parametrize(
    "words",
    [
        "birds with no eggs in the forest",
        "tokens",
        "brown birds in the wetland",
        "fish in costs",
        "birds with eggs in the wetland",
        "eggs in forest and wetland",
        "food in the forest",
        "birds",
    ],
)
def test_words_for_some_other_goal_are_not_guessed_at(words):
    assert GOAL_NAMES.id_of(words) is None


@pytest.mark.parametrize(
    ("query", "bird"),
    [("カラス", "american_crow"), ("烏", "common_raven"), ("梟", "barn_owl"), ("鳩", "inca_dove")],
)
def test_the_finder_knows_voiced_kana_and_kanji(query, bird):
    assert bird in found(query)[:24]


def test_a_suggestion_is_a_cards_name_in_the_readers_language():
    with pytest.raises(tomarigi.InvalidInput, match=r"Did you mean Barn Owl\b") as error:
        tomarigi.from_position(position(hand=["barn own"]))
    assert "もしかして：メンフクロウ" in error.value.text.ja
