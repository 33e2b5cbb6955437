"""The bots' judgement in clear positions. Their strength is measured by the arena."""

import pytest

import tomarigi
from games.hens.tables import SIX_HENS, about_to_place, play, player, table
from tomarigi._games.hens.interface import RULES

ELEVEN = """
    brown 1 | brown 3 | brown 6 | red 5
    brown 2 | brown 4 | coop    | red 3
    black 3 | black 5 | grey 4  | .
"""


def choice(level, game):
    return tomarigi.bot(level, seed=1).choose(game.view(0))


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_rooster_goes_beside_the_largest_group_not_on_it(level):
    assert choice(level, table(player(SIX_HENS))) == "rooster f4"


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_the_last_hen_is_the_one_that_scores_most(level):
    game = table(player(ELEVEN, rooster=[0, 3], hand=["red 5"]), deck=["blue 1", "blue 2"])
    play(game, "draw deck", "draw deck")
    assert choice(level, game) == "place red 5 g6"


def test_medium_takes_the_discard_that_completes_its_yard_and_leaves_one_that_cannot():
    def draw_with(card):
        return choice("medium", table(player(ELEVEN, rooster=[0, 3]), player(discard=[card])))

    assert draw_with("red 5") == "draw pile 1"
    assert draw_with("blue 6") == "draw deck"


def test_medium_keeps_the_card_that_it_needs_next():
    game = about_to_place("red 3 | red 4", ["red 1", "red 6"])
    game.apply("place red 1 d5")
    assert choice("medium", game).startswith("discard yellow")


def test_a_choice_can_be_made_on_a_view_before_its_chance():
    seen = table(player(hand=["red 3"]), player()).view(0)._seen.clone()
    seen.decide(0, RULES.moves["draw deck"])
    assert (seen.card_owed, len(seen.players[0].hand)) == (True, 1)
    assert len(seen.sample(0, 1).players[0].hand) == 2
