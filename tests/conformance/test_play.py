"""Games end, keep their pieces, and are not disturbed by clones or refused moves."""

import random
from collections import Counter
from itertools import islice, pairwise

import pytest

import tomarigi
from conformance.pieces import pieces_of
from conformance.tables import (
    NAMES,
    TABLES,
    everything,
    finish,
    moments,
    steps,
    through_json,
    viewers,
)
from logs import log_of
from tomarigi._core.backstage import labels_of, prompt_of

every_table = pytest.mark.parametrize("name", TABLES)
LONGEST_GAME = 5000


@every_table
def test_games_end_and_every_card_is_always_in_one_place(name):
    for seed in range(4):
        game = TABLES[name].deal(seed)
        pieces = pieces_of(game)
        boxed = pieces.boxed(game)
        for _ in islice(steps(game, seed), LONGEST_GAME):
            assert pieces.cards(game) == boxed
        assert pieces.cards(game) == boxed
        assert game.is_over
        assert (game.to_move, game.waiting, game.legal_moves()) == (None, [], [])
        assert all(game.scores()[winner] == max(game.scores()) for winner in game.winners())


@pytest.mark.parametrize("name", ["hens-4", "wingspan-3-banned"])
def test_the_suites_games_reach_a_reshuffle(name):
    assert any(len(game._state.reshuffled) for game in moments(name))


@pytest.mark.parametrize("name", [name for name in TABLES if TABLES[name].game == "wingspan"])
def test_dice_enter_the_feeder_only_by_a_roll_of_all_five(name):
    *_, last = moments(name, count=2)
    feeders = [Counter(game.view(None).to_dict()["feeder"]) for game in moments(name)]
    for (before, after), step in zip(pairwise(feeders), last.record()["moves"], strict=True):
        rolled = [roll[4:] for roll in step.get("chance", []) if roll.startswith("die ")]
        throws = [Counter(rolled[first : first + 5]) for first in range(len(rolled) - 4)]
        assert any(after <= dice for dice in [before, *throws]), step


@every_table
def test_each_waiting_seat_has_distinct_moves_that_can_all_be_made(name):
    for game in moments(name, count=25):
        assert game.to_move == min(game.waiting, default=None)
        for seat in range(TABLES[name].players):
            moves = game.legal_moves(seat)
            assert bool(moves) == (seat in game.waiting)
            assert len(set(moves)) == len(moves)
            assert game.view(seat).legal_moves() == moves
            for move in moves:
                game.clone().apply(move, seat)


@every_table
def test_a_clone_is_independent_and_has_the_same_future(name):
    for game in moments(name, count=5):
        before = everything(game), game.record()
        clone = finish(game.clone(), seed=2)
        assert (everything(game), game.record()) == before
        ending = everything(clone), clone.record()
        finish(game, seed=2)
        assert (everything(game), game.record()) == ending == (everything(clone), clone.record())


@every_table
def test_an_illegal_move_says_why_in_both_languages_and_changes_nothing(name):
    dice = random.Random(1)
    *_, last = moments(name, count=2)
    plausible = sorted({step["move"] for step in last.record()["moves"]})
    notations = list(last._rules.moves)
    for game in moments(name, count=25):
        untouched = game.clone()
        for seat in range(TABLES[name].players):
            tries = [*dice.sample(plausible, 8), *dice.sample(notations, 4), "fly", None]
            for move in set(tries) - set(game.legal_moves(seat)):
                with pytest.raises(tomarigi.IllegalMove) as error:
                    game.apply(move, seat)
                assert "." in error.value.text.en
                assert "。" in error.value.text.ja
        for both in (game, untouched):
            list(islice(steps(both, seed=2), 10))
        assert (everything(game), game.record()) == (everything(untouched), untouched.record())


@every_table
def test_views_are_json_and_everything_is_worded_in_both_languages(name):
    for game in moments(name):
        for seat in game.waiting:
            view = game.view(seat)
            assert all(
                all(text) for text in [prompt_of(view, NAMES), *labels_of(view, NAMES).values()]
            )
    for game in moments(name, count=10):
        for seat in viewers(game):
            view = game.view(seat).to_dict()
            assert through_json(view) == view
    for seat in viewers(game):
        assert all(text.en and not text.ja.isascii() for _, text in log_of(game, seat, NAMES))


@every_table
def test_the_final_views_show_the_scores_part_by_part(name):
    *_, game = moments(name, count=2)
    view = game.view(None).to_dict()
    for player, total in zip(view["players"], game.scores(), strict=False):
        assert sum(player["score"]["parts"].values()) == player["score"]["total"] == total
    assert view["winners"] == game.winners()
