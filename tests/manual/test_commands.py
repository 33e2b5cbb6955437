"""Every whole command in the manual runs, though with less work than it asks for."""

import json
import re
import shlex
import shutil
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest

import tomarigi
from kit.coach.games import last_turn, thrown_away
from manual.pages import PAGES, ROOT, blocks, read
from tomarigi import _server
from tomarigi._server.storage import data_folder, database

BRIEFLY = {
    "arena": ["--games", "1", "--workers", "1"],
    "round-robin": ["--games", "1", "--workers", "1"],
    "stats": ["--games", "4", "--workers", "1"],
    "train": ["--games", "2"],
    "bench": ["--seconds", "0.05"],
}


def commands():
    found = set()
    for page in PAGES:
        lines = "".join(blocks(page, "sh")).splitlines() + re.findall("`([^`\n]+)`", read(page))
        for line in lines:
            if line.startswith("tomarigi "):
                words = shlex.split(line, comments=True)[1:]
                # A lone word only names a command, and capitals stand for what the reader gives.
                if len(words) > 1 and not any(word.isupper() for word in words):
                    found.add(shlex.join(words))
    return sorted(found)


@pytest.fixture
def files(run, tmp_path, monkeypatch):
    """What the commands expect to find, and a default database of their own."""
    game = tomarigi.new_game("wingspan", seed=1).record()
    (yards,) = map(json.loads, blocks("docs/command-line.md", "json"))
    contents = {"game": game, "record": thrown_away(), "position": last_turn(), "yards": yards}
    for name, content in contents.items():
        Path(f"{name}.json").write_text(json.dumps(content), encoding="utf-8")
    Path("deck.csv").write_bytes((ROOT / "src/tomarigi/_games/hens/sets/cards.csv").read_bytes())
    shutil.copy(ROOT / "src/tomarigi/_games/wingspan/bots/network.npz", "start.npz")
    monkeypatch.syspath_prepend(ROOT)
    monkeypatch.setattr(data_folder, "games_file", lambda: tmp_path / "tables.sqlite")
    database.open_database(database.read_url(None)).dispose()


def test_the_commands_are_found():
    assert {"arena", "backup", "cards", "hint", "play", "review", "score", "serve"} < {
        command.split()[0] for command in commands()
    }


@pytest.mark.parametrize("command", commands())
def test_the_command_runs(run, files, command, monkeypatch):
    words = shlex.split(command)
    # Serving, clusters and PostgreSQL have tests of their own: here, only the flags are read.
    monkeypatch.setattr(_server, "serve", lambda *_: None)
    monkeypatch.setattr("tomarigi._kit.bots.own._offered", {})
    if words[0] != "serve" and re.search("(tcp|postgresql)://", command):
        words.append("--help")
    if "policy.npz" in command:
        train = import_module("examples.wingspan_policy").train
        np.savez("policy.npz", **train(updates=0, seed=1))
    if "--save" in words:
        Path(words[words.index("--save") + 1]).unlink()

    result = run([*words, *BRIEFLY.get(words[0], [])], typed=["quit"])

    assert result.exit_code == 0, result.output
