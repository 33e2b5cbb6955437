"""Moves that throw an action away carry a caution, and no others do."""

import pytest

from games.wingspan.scenario import all_but, bird, deal, scenario
from tomarigi._core.backstage import cautions_of


def cautions(table):
    return {move: text.en for move, text in cautions_of(table.game.view(0)).items()}


@pytest.mark.parametrize("row", [[], [bird("wild_turkey", eggs=5)]])
def test_laying_with_no_room_for_an_egg(row):
    told = cautions(scenario(grassland=row))
    assert list(told) == ["lay eggs"]
    assert told["lay eggs"].endswith("lays none. It still uses up your turn.")


def test_a_row_with_powers_says_that_they_are_left():
    told = cautions(scenario(grassland=[bird("american_crow", eggs=2)]))
    assert told["lay eggs"].endswith("Only the row's powers can be used.")


def test_drawing_with_no_card_left():
    table = scenario(grassland=["wild_turkey"], tray=[], rivals=[{"hand": all_but("wild_turkey")}])
    assert list(cautions(table)) == ["draw cards"]


@pytest.mark.parametrize("action", ["gain food", "lay eggs", "draw cards"])
def test_skipping_all_of_a_gain(action):
    table = scenario(grassland=["wild_turkey"])
    assert cautions(table) == {}
    assert list(cautions(table.play(action))) == ["skip"]


def test_stopping_part_way_and_the_draft_need_none():
    assert (
        cautions(scenario(forest=["hooded_warbler"]).play("lay eggs", "lay hooded_warbler")) == {}
    )
    assert cautions(deal()) == {}
