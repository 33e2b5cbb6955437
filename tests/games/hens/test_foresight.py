"""What the network is told of a hand's future, and the worlds that the search plays in."""

from itertools import combinations
from statistics import fmean

import pytest

import tomarigi
from games.hens.tables import SIX_HENS, own, play, player, table
from tomarigi._games.hens.bots.learned import BRAIN
from tomarigi._games.hens.bots.lines import Lines
from tomarigi._games.hens.bots.plan import Plan
from tomarigi._games.hens.bots.survey import Supply, Survey
from tomarigi._games.hens.interface import RULES
from tomarigi._games.hens.sets.cards import listed, on_top
from tomarigi._kit.bots.learning.network import RIVAL
from tomarigi._kit.bots.learning.search import play_ahead

TEN = """
    brown 1 | brown 3 | brown 6 | red 5
    brown 2 | brown 4 | coop    | red 3
    black 3 | black 5 | .       | .
"""
ELEVEN = TEN.replace(".      ", "grey 4")


def plan_of(game, *more):
    state = game._state
    hand = state.players[0].hand
    for card in more:
        hand = on_top(hand, card)
    return Plan(state.players[0].yard, hand, state.box, state.goal)


def test_a_plan_lays_hens_beside_their_kin_and_keeps_a_stray_in_hand():
    yard = "red 3 | blue 4 \n blue 4 | blue 5"
    plan = plan_of(table(player(yard, hand=["red 1", "red 2", "red 6", "grey 1"])))
    assert (plan.yard.size, plan.tally.largest_size) == (7, 4)


def test_a_plan_does_not_let_the_rooster_s_group_overtake_the_largest():
    game = table(player(SIX_HENS, rooster=[0, 2], hand=["red 1", "red 6"]), goal=8)
    assert plan_of(game).tally.rooster() > 0


@pytest.mark.parametrize("goal", range(1, 11))
def test_the_plan_for_the_last_cells_is_the_best_that_the_hand_can_be_played(goal):
    hand = ["red 2", "red 4", "black 1", "grey 4"]

    def best(yard, cards):
        game = table(player(yard, rooster=[0, 3], hand=cards), goal=goal, deck=["blue 1"] * 2)
        if game.is_over:
            return game.scores()[0]
        play(game, "draw deck", "draw deck")
        scores = []
        for move in game.legal_moves():
            verb, *card, _ = move.split()
            if (card := " ".join(card)) != "blue 1":
                after = game.clone()
                play(after, move, "discard blue 1")
                left = [held for held in cards if held != card or verb == "coop"]
                scores.append(best(after.position()["players"][0]["yard"], left))
        return max(scores)

    game = table(player(TEN, rooster=[0, 3], hand=hand), goal=goal)
    assert plan_of(game).points == best(TEN, hand)


@pytest.mark.parametrize("yard", [ELEVEN, TEN])
def test_the_hope_of_two_draws_is_the_mean_over_every_pair_of_cards(yard):
    game = table(player(yard, rooster=[0, 3], hand=["grey 2"]), goal=10)
    plan = plan_of(game)
    gains = [plan_of(game, card).points - plan.points for card in listed(game._state.unseen(0))]
    mean = fmean(map(max, combinations(gains, 2)))
    assert plan.hoped_for(Supply(game._state, 0), 2) == pytest.approx(mean)
    assert mean > 0.1


@pytest.mark.parametrize(
    ("hand", "held", "wanted"), [(["red 2"], 1, 0), (["red 4"], 0, 1), (["blue 1"], 0, 1)]
)
def test_a_line_counts_the_hens_in_hand_that_agree_and_fit(hand, held, wanted):
    yard = "brown 1 | red 2 \n brown 6 | red 5 \n coop | ."
    state = table(player(yard, hand=hand), goal=5)._state
    seat = state.players[0]
    lines = Lines(Survey(seat.yard), seat.hand, state.goal.top.counts, Supply(state, 0), 8)
    assert (lines.held, lines.wanted) == (held, wanted)


def test_hard_copes_with_a_hand_of_most_of_the_deck():
    game = table(player(ELEVEN, rooster=[0, 3], hand=55))
    bot = tomarigi.bot("hard")
    while not game.is_over:
        game.apply(bot.choose(game.view(0)))
    assert own(game)["score"]["parts"]["coops"] == -1


def test_hard_keeps_from_its_rival_the_hens_that_would_finish_their_yard():
    rival = """
        blue 1   | blue 2   | blue 3   | blue 4
        purple 2 | purple 3 | purple 4 | blue 5
        purple 1 | purple 2 | purple 3 | .
    """
    mine = player(ELEVEN, rooster=[0, 3], hand=["red 5", "blue 2", "purple 4", "blue 4"])
    game = table(mine, player(rival, rooster=[0, 0]), deck=["green 1", "purple 6"])
    play(game, "draw deck", "draw deck", "place red 5 g6")
    assert tomarigi.bot("hard").choose(game.view(0)) == "discard green 1"


def test_only_a_discard_changes_the_forecast_of_the_rival():
    game = table(player(SIX_HENS, rooster=[0, 2], hand=["red 1", "blue 5"]), player("blue 4"))
    play(game, "draw deck", "draw deck")
    placing = BRAIN.judge.choices(game.view(0)._seen, 0)
    game.apply(RULES.notations[placing.moves[0]])
    discarding = BRAIN.judge.choices(game.view(0)._seen, 0)
    assert len(placing.moves) > len(set(placing.scores[:, RIVAL])) == 1
    assert len(set(discarding.scores[:, RIVAL])) > 1


def test_with_its_luck_pinned_a_turn_draws_the_same_whatever_was_drawn_before():
    game = table(player("red 3", discard=["red 1"]), player("blue 3", discard=["blue 1"]))

    def rival_s_hand(first_draw):
        world = game.view(0)._seen.sample(0, 5)
        for move in (first_draw, "draw deck", None, None, "draw deck", "draw deck"):
            BRAIN.lens.pin_luck(world)
            world.play(world.to_move, RULES.moves[move] if move else world.offered()[0])
        return list(world.players[1].hand)

    assert rival_s_hand("draw deck") == rival_s_hand("draw pile 1")


def test_half_a_turn_more_is_judged_once_that_turn_is_played():
    seen = table(player(TEN, rooster=[0, 3], hand=["grey 2"])).view(0)._seen
    begun, played, finished = (
        play_ahead(BRAIN.judge, seen, 0, [RULES.moves["draw deck"]], range(4), turns)
        for turns in (1, 1.5, 9)
    )
    assert played == pytest.approx(finished, abs=0.3)
    assert begun != pytest.approx(finished, abs=0.3)
