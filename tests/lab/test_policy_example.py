"""The example's policy trains, and then takes a seat in an arena and at a server."""

import json

import numpy as np
import pytest

from manual.pages import ROOT
from server.serving import eventually, in_thread
from tomarigi._kit.bots import own


@pytest.fixture
def policy(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from examples import wingspan_policy  # noqa: PLC0415

    monkeypatch.setattr(wingspan_policy, "GAMES", 4)
    weights = wingspan_policy.train(updates=2, seed=1)
    assert all(np.isfinite(part).all() and part.any() for part in weights.values())
    np.savez(tmp_path / "policy.npz", **weights)
    return f"examples.wingspan_policy:Policy,checkpoint={tmp_path / 'policy.npz'}"


def test_it_plays_in_the_arena(run, policy):
    result = run(["arena", "wingspan", policy, "random", "--games=2", "--workers=1", "--json"])
    assert json.loads(result.stdout)["bots"][0]["name"] == policy


def test_it_drafts_at_a_server_while_a_person_is_still_choosing(policy, tmp_path, monkeypatch):
    monkeypatch.setattr(own, "_offered", {})
    monkeypatch.chdir(ROOT)
    own.offer(policy)
    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        (person,) = server.start("human", "bot:Policy", game="wingspan")
        body = eventually(lambda: (seen := person.look())["view"]["waiting"] == [0] and seen)
    assert (body["seats"][1]["name"], body["seats"][1].get("stand_in")) == ("Policy", None)
