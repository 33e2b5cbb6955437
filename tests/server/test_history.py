"""The scores over time, for the end screen's chart."""

from random import Random

import pytest

from server.serving import play_until


@pytest.mark.parametrize(
    ("game", "turns_by_round"), [("wingspan", [8, 7, 6, 5]), ("hens", [1] * 12)]
)
def test_a_finished_game_has_its_scores_after_every_turn(server, fixed_deal, game, turns_by_round):
    people = server.start("human", "human", game=game)
    assert people[0].ask("GET", "/scores").status_code == 403
    view = play_until(people, Random(2))["view"]

    dealt, *moments = people[0].spectator.ok("GET", "/scores")

    assert dealt == {"round": 1, "scores": [0, 0]}
    assert [moment["round"] for moment in moments] == [
        number for number, turns in enumerate(turns_by_round, start=1) for _ in range(turns)
    ]
    assert moments[-1]["scores"] == [player["score"]["total"] for player in view["players"]]
