"""The tables can grow, and a card's words follow from its power."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import tomarigi
from games.wingspan.printed import BIRDS
from tomarigi._games.wingspan.powers.reading import read_power

FINGERPRINT = """
import hashlib, json, random
import tomarigi
from tomarigi._games.wingspan.encodings.version_1 import Version1
from tomarigi._games.wingspan.sets.birds import BIRDS

code, found = Version1(2), hashlib.sha256()
game, chooser = tomarigi.new_game("wingspan", players=2, seed=7), random.Random(7)
hard = tomarigi.bot("hard", seed=1)
while not game.is_over:
    seat, view = game.to_move, game.view(game.to_move)
    found.update(json.dumps(view.to_dict()).encode())
    found.update(bytes(code.observe(game._state, seat)) + bytes(code.mask(game._state, seat)))
    thinks = seat == 0 and game.turn < 12
    game.apply(hard.choose(view) if thinks else chooser.choice(game.legal_moves()))
found.update(json.dumps(game.record()).encode())
print(len(BIRDS), found.hexdigest())
"""


def fingerprint(folder):
    environment = {**os.environ, "PYTHONPATH": str(folder)}
    command = [sys.executable, "-P", "-c", FINGERPRINT]
    birds, digest = subprocess.check_output(command, env=environment, text=True).split()
    return int(birds), digest


def test_a_bird_in_a_new_set_changes_nothing_in_a_base_game(tmp_path):
    package = Path(tomarigi.__file__).parent
    shutil.copytree(package, tmp_path / "tomarigi", ignore=shutil.ignore_patterns("*web"))
    sets = tmp_path / "tomarigi/_games/wingspan/sets"
    birds, before = fingerprint(tmp_path)

    heading = (sets / "base/birds.csv").read_text(encoding="utf-8").splitlines()[0]
    # Its id and its power both sort before all the others.
    dodo = {
        **{key: str(value) for key, value in BIRDS["mallard"].items()},
        "number": str(birds),
        "id": "a_dodo",
        "set": "mauritius",
        "name_en": "Dodo",
        "name_ja": "ドードー",
        "scientific_name": "Raphus cucullatus",
        "power": "all_gain_from_supply(food=any)",
    }
    (sets / "mauritius").mkdir()
    (sets / "mauritius/birds.csv").write_text(
        f"{heading}\n{','.join(dodo[key] for key in heading.split(','))}\n", encoding="utf-8"
    )
    with (sets / "sets.csv").open("a", encoding="utf-8") as listed:
        listed.write("mauritius,Mauritius,モーリシャス\n")

    assert fingerprint(tmp_path) == (birds + 1, before)


def test_a_power_inside_another_keeps_its_own_words():
    text = read_power("fewest_birds(habitat=wetland, then=draw_cards(n=2))").text()
    assert text.en == "Whoever has the fewest [wetland] birds draws 2 [card]."
    assert text.ja == "[wetland]の鳥が最も少ない人は、[card]を2枚獲得する。"


CELLS = sorted({card["power"] for card in BIRDS.values()} - {"none"})
FIGURE = re.compile(r"(?<==)(\d+|seed|fish|forest|bowl)\b")
OTHER = {"seed": "rodent", "fish": "rodent", "forest": "grassland", "bowl": "platform"}


@pytest.mark.parametrize("cell", [cell for cell in CELLS if FIGURE.search(cell)])
def test_every_figure_of_a_power_shows_in_its_text(cell):
    printed = read_power(cell).text()
    for found in FIGURE.finditer(cell):
        other = OTHER.get(found[0]) or str(int(found[0]) + 1)
        changed = read_power(cell[: found.start()] + other + cell[found.end() :]).text()
        assert changed.en != printed.en
        assert changed.ja != printed.ja


def test_games_with_the_same_options_share_one_ruleset():
    first, second = (tomarigi.new_game("wingspan", players=2, seed=seed) for seed in (1, 2))
    banning = tomarigi.new_game("wingspan", players=2, seed=1, banned=["killdeer"])
    assert first._state.ruleset is second._state.ruleset is first.clone()._state.ruleset
    assert len(banning._state.ruleset.birds) == len(first._state.ruleset.birds) - 1
