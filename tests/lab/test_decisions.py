import json

import numpy as np
import pyarrow.parquet
import pytest

from tomarigi import lab
from tomarigi._core.start import replay_steps
from tomarigi._games import rules_of
from tomarigi.lab import _decision_files

VALUED = """
class Valued:
    def choose(self, view):
        return view.legal_moves()[-1]

    def value(self, view):
        return view.to_dict()["turn"]
"""


@pytest.mark.parametrize(("name", "option"), [("hens", ""), ("wingspan", "-o sets=asia")])
def test_each_decision_is_a_row_as_its_seat_saw_it(run, tmp_path, monkeypatch, name, option):
    (tmp_path / "valued_bots.py").write_text(VALUED)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(_decision_files, "_ROWS_PER_PIECE", 100)
    command = f"arena {name} valued_bots:Valued random {option} --games 4 --workers 1 --decisions d"
    assert run(f"{command} --parquet games.parquet").exit_code == 0
    assert sorted(piece.name for piece in (tmp_path / "d").iterdir()) == [
        f"part-00000{number}.parquet" for number in (0, 1)
    ]

    table, games = map(pyarrow.parquet.read_table, ("d", "games.parquet"))
    assert table.num_rows == sum(map(len, games["moves"].to_pylist()))
    last = games.to_pylist()[3]
    record = json.loads(last["record"])
    code = lab.encoding(name, **record["options"])
    rows = table.filter(np.array(table["game"]) == 3).to_pylist()
    for row, game in zip(rows, replay_steps(rules_of(name), record, 0), strict=False):
        seat, view = row["seat"], game.view(game.to_move)
        assert (row["deal"], seat, row["bot"]) == (1, game.to_move, last["bots"][seat])
        assert row["observation"] == code.observe(view).tolist()
        assert row["mask"] == code.mask(view).tolist()
        assert code.move(view, row["action"]) == row["move"] == last["moves"][row["step"]]["move"]
        assert row["value"] == (None if row["bot"] == "random" else game.turn)
        assert (row["score"], row["win_share"]) == (last["scores"][seat], last["win_shares"][seat])
        assert row["margin"] == row["score"] - last["scores"][1 - seat]
    assert len(rows) == len(last["moves"])

    again = run(command)
    assert (again.exit_code, "not empty" in again.stderr) == (2, True)


def test_hards_value_is_the_margin_that_it_expects(run):
    assert run("arena hens hard --games 1 --seed 1 --workers 1 --decisions d").exit_code == 0
    last = pyarrow.parquet.read_table("d").to_pylist()[-1]
    assert last["value"] == pytest.approx(last["margin"], abs=3)
    assert last["margin"] > 10
