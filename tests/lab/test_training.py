"""Training learns, resumes, and leaves files that the bots can read."""

import sys

import numpy as np
import pytest
from typer.testing import CliRunner

import tomarigi
from tomarigi._cli import app
from tomarigi._kit.bots.learned import brain_of, judge_of
from tomarigi._kit.bots.learning.judge import one_thread
from tomarigi._kit.bots.learning.network import Network
from tomarigi.lab._training.learner import Learner
from tomarigi.lab._training.run import Run
from tomarigi.lab._training.self_play import Choices, Games, spans
from tomarigi.lab._training.sparse import traced


def train(game, folder, games, *more):
    arguments = [game, "--games", str(games), "--out", str(folder), "--workers", "1"]
    return CliRunner().invoke(app, ["train", *arguments, *more, "--lang", "en"])


def test_spans_lists_each_run_in_turn():
    assert spans(np.array([7, 2]), np.array([2, 3])).tolist() == [7, 8, 2, 3, 4]


def test_the_learner_finds_what_each_feature_is_worth():
    features = np.random.default_rng(0).integers(0, 20, (4096, 3))
    finals = np.stack([features.sum(axis=1), features.max(axis=1)], axis=1).astype(np.float32)
    rows, nothing = np.arange(4096, dtype=np.int32), 0 * finals
    choices = Choices(features.ravel().astype(np.uint16), 0 * rows + 3, rows, nothing, nothing)
    learner = Learner.untrained(20, seed=0)
    with one_thread():
        errors = [learner.study([Games(choices, finals)], 0.5, 3e-3, 0, seed) for seed in range(60)]
    assert errors[0] > 20
    assert errors[-1] < 1


def test_a_target_blends_later_forecasts_and_leaves_out_the_cost_of_exploring():
    expected = np.array([[10], [50], [12], [16]], np.float32)
    forgone = np.array([[0], [0], [0], [1]], np.float32)
    players, finals = np.array([0, 1, 0, 0], np.int32), np.array([[20], [40]], np.float32)
    assert traced(expected, forgone, players, finals, 0.5).ravel().tolist() == [15.5, 40, 19, 20]


def test_a_run_goes_on_from_a_network_of_its_own_game_only(tmp_path):
    shipped = brain_of(tomarigi.new_game("hens"))
    start = ("--start", str(shipped.network_file))
    assert train("hens", tmp_path, 1, *start).exit_code == 0
    with (tmp_path / "network.npz").open("rb") as file:
        assert np.abs(Network.read(file).first - shipped.judge.network.first).max() <= 2
    refused = train("wingspan", tmp_path / "other", 1, *start)
    assert (refused.exit_code, "is not a network" in " ".join(refused.output.split())) == (2, True)


def test_a_trained_network_is_refined_gently_after_resuming_too(tmp_path, monkeypatch):
    rates = []
    monkeypatch.setattr(
        Learner, "study", lambda _self, _games, _trace, rate, *_: rates.append(rate)
    )
    start = ("--start", str(brain_of(tomarigi.new_game("wingspan")).network_file))
    for folder, more in (("fresh", ()), ("refined", start)):
        train("wingspan", tmp_path / folder, 1, *more)
        train("wingspan", tmp_path / folder, 2)
    assert np.divide(rates[2:], rates[:2]) == pytest.approx([0.28, 0.28])


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_a_run_resumes_and_leaves_a_network_and_a_plot(game, tmp_path):
    assert train(game, tmp_path, 3).exit_code == 0
    assert train(game, tmp_path, 5).exit_code == 0
    shipped = judge_of(tomarigi.new_game(game)).network
    assert [point.games for point in Run(game, tmp_path, 0).curve] == [3, 5]
    with (tmp_path / "network.npz").open("rb") as file:
        assert Network.read(file).first.shape == shipped.first.shape
    assert (tmp_path / "curve.png").read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("damage", ["other game", "cut off"])
def test_a_checkpoint_that_does_not_fit_is_refused_and_kept(damage, tmp_path):
    train("hens", tmp_path, 1)
    checkpoint = tmp_path / "checkpoint.npz"
    if damage == "cut off":
        checkpoint.write_bytes(checkpoint.read_bytes()[:5000])
    before = checkpoint.read_bytes()
    result = train("wingspan" if damage == "other game" else "hens", tmp_path, 2)
    assert result.exit_code == 2
    assert "is not a checkpoint" in " ".join(result.output.split())
    assert checkpoint.read_bytes() == before


def test_a_missing_extra_is_named(tmp_path, monkeypatch):
    monkeypatch.delitem(sys.modules, "tomarigi.lab._training.plot", raising=False)
    monkeypatch.setitem(sys.modules, "matplotlib.figure", None)
    result = train("hens", tmp_path, 1)
    assert result.exit_code == 2
    assert "extra 'train'" in " ".join(result.output.split())


def test_a_run_does_not_save_over_another_in_its_folder(tmp_path):
    idle = Run("hens", tmp_path, 0)
    train("hens", tmp_path, 1)
    before = (tmp_path / "checkpoint.npz").read_bytes()
    with pytest.raises(tomarigi.InvalidInput, match="Another run"):
        idle.save()
    assert (tmp_path / "checkpoint.npz").read_bytes() == before
