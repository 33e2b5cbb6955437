"""The stored text of a record grows move by move, and always says what the record does."""

import json
from random import Random

import pytest

from tomarigi._server.tables.laying import read_seats
from tomarigi._server.tables.table import Table


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_the_text_is_the_record_through_moves_undos_and_abandoned_drafts(game):
    random, undos = Random(1), 0
    table = Table.lay("id", game, read_seats(["human"] * 2), {}, clock=None, host_hash="", seed=1)
    table.record_as_text()
    for name in ("Aoi", "Ben"):
        table.sit(name, None)
    while (seat := table.game.to_move) is not None:
        draft, decision = table.draft(), table.seating.seats[seat].decision
        if draft.can_undo(seat) and random.random() < 0.2:
            draft.undo(seat, decision)
            undos += 1
        else:
            draft.move(seat, decision, random.choice(draft.game.legal_moves(seat)))

        assert json.loads(draft.record_as_text()) == draft.game.record()
        assert draft.record_as_text() == draft.record_as_text()
        if random.random() < 0.9:
            table = draft
    assert undos
