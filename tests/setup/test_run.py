"""run.py does only the steps whose inputs changed. The steps themselves are run by CI."""

import ast
import importlib.util
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def launcher(tmp_path):
    """run.py in a small checkout of its own."""
    for name in ("run.py", "setup.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    (tmp_path / "src/tomarigi").mkdir(parents=True)
    (tmp_path / "src/tomarigi/table.css").write_text("a {}")
    (tmp_path / ".venv").mkdir()
    spec = importlib.util.spec_from_file_location("launcher", tmp_path / "run.py")
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    module.succeeds = lambda command: True
    return module


def steps_of(launcher, *extras):
    titles = []
    launcher.step = lambda title, command, advice: titles.append(title[:5])
    launcher.set_up(list(extras))
    return titles


def test_a_second_run_does_nothing(launcher):
    assert steps_of(launcher) == ["[2/3]", "[3/3]"]
    assert steps_of(launcher) == []


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text("b {}"),
        lambda file: file.rename(file.with_name("mat.css")),
        lambda file: file.unlink(),
    ],
    ids=["edited", "renamed", "deleted"],
)
def test_changed_source_is_installed_again(launcher, change):
    steps_of(launcher)
    change(launcher.ROOT / "src/tomarigi/table.css")
    assert steps_of(launcher) == ["[3/3]"]


def test_the_test_libraries_are_added_without_a_rebuild_and_then_kept(launcher):
    steps_of(launcher)
    assert steps_of(launcher, "test") == ["[2/3]"]
    assert steps_of(launcher) == steps_of(launcher, "test") == []


def test_a_step_that_fails_shows_its_log_and_is_tried_again(launcher, capsys):
    launcher.PIP = [sys.executable, "-c", "raise SystemExit('no network')"]
    with pytest.raises(SystemExit, match=r"setup\.log"):
        launcher.set_up([])
    assert "no network" in capsys.readouterr().err
    assert steps_of(launcher) == ["[2/3]", "[3/3]"]


def test_an_old_python_can_read_far_enough_to_ask_for_a_newer_one():
    assert ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 8)).body


def test_an_extra_that_includes_others_never_asks_a_registry_for_tomarigi(launcher):
    wanted = launcher.requirements(["test"])
    assert launcher.requirements(["train"]) < wanted
    assert not any("tomarigi" in line for line in wanted)
