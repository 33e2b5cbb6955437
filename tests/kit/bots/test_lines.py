"""The lines that `hard` and `expert` choose among are what the rules would really give."""

import numpy as np
import pytest

import tomarigi
from tomarigi._core.chance import Random
from tomarigi._kit.bots.learned import brain_of, judge_of
from tomarigi._kit.bots.learning import lines as lines_module
from tomarigi._kit.bots.learning import search as search_module
from tomarigi._kit.bots.learning.lines import best_lines, draft_lines, first_moves
from tomarigi._kit.bots.learning.search import _contenders, search

ALL_SETS = "base,european,oceania,asia"
TABLES = [
    (2, {}),
    (1, {}),
    (4, {"sets": ALL_SETS}),
    (2, {"sets": ALL_SETS, "duet": True}),
    (6, {"sets": ALL_SETS}),
]


def decisions(players, options, turns=40):
    """After the draft: the judge, the seat to move, and what it sees."""
    game, player = tomarigi.new_game("wingspan", players, 4, **options), tomarigi.bot("medium", 1)
    while not game.is_over and game.turn < turns:
        if not game._state.drafting:
            yield judge_of(game), game.to_move, game._state.seen_by(game.to_move)
        game.apply(player.choose(game.view(game.to_move)))


def mat_of(state, seat):
    player = state.players[seat]
    return [player.bird_at(slot) for slot in range(15)]


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_a_line_plays_the_same_birds_in_any_world(players, options):
    longer = 0
    for judge, seat, seen in decisions(players, options, turns=16):
        for line in best_lines(judge, seen.sample(seat, 0), seat, 4, 3):
            worlds = [seen.sample(seat, seed) for seed in (1, 2)]
            for world in worlds:
                judge.lens.play_line(world, seat, list(line.moves))
                assert world.move_count > 0
            assert mat_of(worlds[0], seat) == mat_of(worlds[1], seat)
            if len(line.moves) > 1:
                longer += 1
                assert set(mat_of(line.state, seat)) <= set(mat_of(worlds[0], seat))
    assert longer > 10


@pytest.mark.parametrize(("players", "options"), TABLES[:4])
def test_the_next_turn_begins_with_nothing_drawn_and_each_rival_a_turn_shorter(players, options):
    begun = 0
    for judge, seat, seen in decisions(players, options):
        world = seen.sample(seat, 0)
        for move in world.offered():
            turn = judge.lens.next_turn(world, seat, move)
            if turn is None:
                continue
            begun += 1
            assert (turn.to_move, turn.active, turn.round) == (seat, seat, world.round)
            assert turn.players[seat].turns_left > 0
            assert list(turn.deck) == list(world.deck)
            for rival in set(range(players)) - {seat}:
                assert turn.players[rival].turns_left == world.players[rival].turns_left - 1
    assert begun > 10


def test_looking_at_the_next_turn_reorders_lines_and_keeps_their_mean(monkeypatch):
    reordered = 0
    for judge, seat, seen in decisions(2, {}):
        world = seen.sample(seat, 0)
        looked = best_lines(judge, world, seat, 5, 2.5)
        with monkeypatch.context() as patch:
            patch.setattr(lines_module, "_with_next_turn", lambda *given: given[-1])
            plain = best_lines(judge, world, seat, 5, 2.5)
        values = [line.value for line in looked]
        assert values == sorted(values, reverse=True)
        assert np.mean(values) == pytest.approx(np.mean([it.value for it in plain]), abs=1e-3)
        assert first_moves(looked) == first_moves(plain)
        reordered += looked[0].moves != plain[0].moves
    assert reordered > 0


def test_a_line_stays_in_the_search_only_while_it_might_prove_best():
    effort = brain_of(tomarigi.new_game("wingspan")).effort
    luck = np.array([9, -9, 4, -4], np.float32)
    doubtful = luck - 0.5 + np.array([3, -3, 3, -3], np.float32)
    results = np.array([luck - 0.5, doubtful, luck, luck])
    assert _contenders(results.sum(axis=1), results, effort) == [2, 1]


@pytest.mark.parametrize(("players", "options"), TABLES)
def test_each_draft_line_ends_the_draft_with_a_hand_of_its_own(players, options):
    game = tomarigi.new_game("wingspan", players, 4, **options)
    seat = game.waiting[-1]
    game.apply(game.view(seat).legal_moves()[0], seat=seat)
    judge, seen = judge_of(game), game._state.seen_by(seat)
    lines = draft_lines(judge, seen.sample(seat, 0), seat, margin=100)
    kept = set()
    for line in lines:
        world = seen.sample(seat, 1)
        judge.lens.play_line(world, seat, list(line.moves))
        assert not world.players[seat].drafting
        kept.add(frozenset(line.moves))
    assert len(kept) == len(lines) > 20
    assert lines[0].moves[0] == best_lines(judge, seen.sample(seat, 0), seat, 5, 2.5)[0].moves[0]


def test_a_search_begins_no_pass_once_it_has_judged_its_share_of_positions(monkeypatch):
    game = tomarigi.new_game("wingspan", 2, 4)
    judge, seen = judge_of(game), game._state.seen_by(0)
    undecided = brain_of(game).effort._replace(margin=100, worlds=1, trifle=-np.inf, positions=8000)
    passes, forecast = [], search_module.forecast

    def counted(*given):
        passes.append(forecast(*given))
        return passes[-1]

    monkeypatch.setattr(search_module, "forecast", counted)
    search(judge, seen, 0, Random(1), undecided)
    judged = np.cumsum([one.positions for one in passes])
    assert judged[-2] < 8000 <= judged[-1]
