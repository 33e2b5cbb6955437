"""Bots and the coach move to the compiled engine when run.py has finished it."""

import shutil
from pathlib import Path

import tomarigi
from server.serving import in_thread
from tomarigi._core import build

# The copy leaves a mark for each process that imports it.
MARK = "\nimport os\nopen(f'{__path__[0]}/../{os.getpid()}.used', 'w').close()\n"


def test_running_workers_are_replaced_and_the_game_goes_on(tmp_path, monkeypatch):
    engine, draft = tmp_path / "engine", tmp_path / "draft"
    shutil.copytree(Path(tomarigi.__file__).parent, draft / "tomarigi")
    with (draft / "tomarigi/__init__.py").open("a") as file:
        file.write(MARK)
    monkeypatch.setenv("TOMARIGI_ENGINE", str(engine))
    monkeypatch.setattr(build, "COMPILED", False)

    with in_thread(f"sqlite:///{tmp_path}/tables.sqlite") as server:
        (person,) = server.start("bot:hard", "human")

        def take_a_turn():
            person.when(lambda seen: seen["moves"])
            person.ok("GET", "/hint")
            person.finish_turn()
            assert person.when(lambda seen: seen["moves"])["seats"][0]["stand_in"] is None

        take_a_turn()
        draft.rename(engine)
        take_a_turn()
    assert len(list(engine.glob("*.used"))) == 2
