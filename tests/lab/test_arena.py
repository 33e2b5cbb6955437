import pytest

from tomarigi._core.workers import Workers
from tomarigi.lab import _arena
from tomarigi.lab._arena import Match, play_match
from tomarigi.lab._workers import open_workers


def without_timing(result):
    return [{**bot, "seconds_per_turn": None} for bot in result["bots"]]


def test_a_seed_gives_the_same_result_at_any_worker_count():
    match = Match("hens", ["random", "random"], {}, deals=45, seed=5)
    alone = without_timing(play_match(match, Workers()))
    with open_workers(3) as three:
        assert without_timing(play_match(match, three)) == alone
    assert without_timing(play_match(match._replace(seed=6), Workers())) != alone


def test_every_bot_plays_the_same_deal_from_every_seat(monkeypatch):
    first_views = []

    class Watcher:
        def __init__(self, level, seed):
            self.level, self.fresh = level, True

        def choose(self, view):
            if self.fresh:
                first_views.append((self.level, view.seat, str(view.to_dict())))
            self.fresh = False
            return view.legal_moves()[0]

    monkeypatch.setattr(_arena, "make_bot", Watcher)
    result = play_match(Match("hens", ["a", "b", "c"], {}, deals=1, seed=1), Workers())

    assert sorted(seen[:2] for seen in first_views) == [(b, s) for b in "abc" for s in range(3)]
    assert len({seen[1:] for seen in first_views}) == 3
    # They play alike, so changing seats evens out the deal exactly.
    assert [bot["win_rate"] for bot in result["bots"]] == pytest.approx([1 / 3] * 3)


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_wins_are_credited_to_the_bot_and_not_to_the_seat(game):
    result = play_match(Match(game, ["random", "easy"], {}, deals=5, seed=1), Workers())
    weak, strong = result["bots"]
    assert strong["win_rate"] >= 0.8
    assert strong["win_rate"] + weak["win_rate"] == pytest.approx(1)
    assert strong["mean_score"] > weak["mean_score"]


def test_a_solo_game_of_hens_has_a_score_and_no_winner():
    (alone,) = play_match(Match("hens", ["easy"], {}, deals=2, seed=1), Workers())["bots"]
    assert alone["win_rate"] == 0
    assert alone["mean_score"] > 0
