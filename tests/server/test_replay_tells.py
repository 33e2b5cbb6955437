"""A replay says what every move was, and all that followed from it."""

import pytest

from conformance.tables import TABLES, finish
from logs import log_of


@pytest.mark.parametrize("name", ["hens-2", "wingspan-1"])
def test_every_move_and_every_line_of_the_log_is_shown(server, name):
    game = finish(TABLES[name].deal(1), 1)
    record = game.record()
    replay = f"/replays/{server.http.post('/files/replay', json=record).json()['id']}"
    names = [seat["name"] for seat in server.http.get(replay).json()["seats"]]
    assert server.http.get(f"{replay}/0?seat=0").json()["last_move"] == []

    shown = []
    for moment, made in enumerate(record["moves"], start=1):
        told = server.http.get(f"{replay}/{moment}?seat=0").json()["last_move"]
        assert told[0].startswith(names[made["seat"]]), made
        if name == "hens-2" and made["move"].startswith("discard"):
            assert told[0].endswith(f"{made['move'].replace('discard', 'discarded')}.")
        if made["move"] == "skip":
            assert "chose “" in told[0]
        shown += [sentence for sentence in told if "chose “" not in sentence]

    assert shown == [text.en for _, text in log_of(game, 0, names)]
