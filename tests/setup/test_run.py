"""run.py does only the steps whose inputs changed. The steps themselves are run by CI."""

import ast
import importlib
import os
import shutil
import subprocess
import sys
import threading
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
SITE = "Lib/site-packages" if os.name == "nt" else "lib/python3/site-packages"


class Checkout:
    """run.py in a small checkout of its own, with each slow step noted in place of being done."""

    def __init__(self, root, monkeypatch):
        self.root, self.done, self.failing, self.compiler = root, [], {}, 0
        self.run = importlib.import_module("run")
        monkeypatch.setattr(self.run.environment.steps, "run", self._step)
        monkeypatch.setattr(self.run.environment, "_can_import", lambda _: True)
        monkeypatch.setattr(self.run.engine, "build_beside", self._beside)
        monkeypatch.setattr(self.run, "become", lambda module, _: self.done.append(module))

    def __call__(self, *arguments):
        self.done = []
        self.run.main(list(arguments))
        return self.done

    @property
    def linked(self):
        site = self.root / ".venv" / SITE
        return (site / (site / "tomarigi.pth").read_text(encoding="ascii").strip()).resolve()

    def _beside(self, arguments, table):
        self.done.append("beside")

    def _step(self, title, command, log, settings=None):
        line = " ".join(map(str, command))
        kinds = {"compilers": "probe", "ziglang": "zig", "--no-index": "compile"}
        kinds |= {"--target": "tools", "uninstall": "uninstall", "install": "libraries"}
        kind = next(kind for word, kind in kinds.items() if word in line)
        self.done.append(kind)
        log.write_text(self.failing.get(kind, ""))
        return self.compiler if kind == "probe" else int(kind in self.failing)


@pytest.fixture
def checkout(tmp_path, monkeypatch):
    root = tmp_path / "止まり木 copy"
    shutil.copytree(ROOT / "bootstrap", root / "bootstrap")
    for name in ("run.py", "setup.py", "pyproject.toml"):
        shutil.copy(ROOT / name, root)
    (root / "src/tomarigi").mkdir(parents=True)
    (root / "src/tomarigi/table.css").write_text("a {}")
    (root / ".venv" / SITE).mkdir(parents=True)
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(root)
    settings = {key: value for key, value in os.environ.items() if "TOMARIGI" not in key}
    monkeypatch.setattr(os, "environ", settings | {"LC_ALL": "C"})
    yield Checkout(root, monkeypatch)
    for name in [name for name in sys.modules if name.split(".")[0] in ("run", "bootstrap")]:
        del sys.modules[name]


def test_the_table_opens_from_the_source_while_the_engine_is_built(checkout):
    assert checkout() == ["libraries", "beside", "tomarigi"]
    assert checkout.linked == checkout.root / "src"
    assert os.environ["TOMARIGI_ENGINE"] == str(checkout.run.engine.folder())


@pytest.mark.parametrize("command", ["test", "bench", "arena", "setup"])
def test_tests_and_benchmarks_wait_for_the_engine(checkout, command):
    assert checkout(command)[:4] == ["libraries", "tools", "probe", "compile"]
    assert checkout.linked == checkout.run.engine.folder()


def test_a_later_start_fetches_and_builds_nothing(checkout):
    checkout("setup")
    assert checkout() == ["tomarigi"]
    assert checkout("test") == ["libraries", "pytest"]
    assert checkout("setup", "test") == checkout("setup") == []


@pytest.mark.parametrize(
    "change",
    [
        lambda file: file.write_text("b {}"),
        lambda file: file.rename(file.with_name("mat.css")),
        lambda file: file.unlink(),
    ],
    ids=["edited", "renamed", "deleted"],
)
def test_changed_source_is_used_at_once_and_built_again(checkout, change):
    checkout("setup")
    change(checkout.root / "src/tomarigi/table.css")
    assert checkout() == ["beside", "tomarigi"]
    assert checkout.linked == checkout.root / "src"
    assert checkout("setup") == ["probe", "compile"]


def test_zig_is_fetched_only_where_no_compiler_works_and_it_would_help(checkout, capsys):
    checkout.compiler = checkout.run.engine.compilers.NO_HEADERS
    assert checkout("setup") == ["libraries", "tools", "probe"]
    assert "python3-dev" in capsys.readouterr().err
    checkout.compiler = checkout.run.engine.compilers.NO_COMPILER
    assert checkout("setup") == ["probe", "zig", "compile"]


def test_a_failed_compile_leaves_the_source_and_is_retried_only_when_asked(checkout):
    checkout.failing = {"compile": "error"}
    assert checkout("bench")[-2:] == ["compile", "tomarigi"]
    assert checkout() == checkout("bench") == ["tomarigi"]
    assert checkout.linked == checkout.root / "src"
    os.environ["TOMARIGI_COMPILE"] = "1"
    with pytest.raises(checkout.run.Failed, match=r"engine\.log"):
        checkout("bench")


def test_a_second_start_waits_for_the_first_build_and_does_not_repeat_it(checkout):
    checkout("score")
    engine, waiting = checkout.run.engine, threading.Event()
    engine.steps.report = lambda text: waiting.set()
    with engine.steps.alone("engine", None):
        second = threading.Thread(target=checkout, args=["setup"])
        second.start()
        assert waiting.wait(60)
        engine.folder().mkdir(parents=True)
    second.join()
    assert (checkout.done, checkout.linked) == ([], engine.folder())


def test_a_build_waits_for_a_virus_scanner_to_let_go(checkout, monkeypatch):
    rename, refusals = Path.rename, [PermissionError()] * 3

    def held(draft, final):
        if refusals:
            raise refusals.pop()
        return rename(draft, final)

    monkeypatch.setattr(Path, "rename", held)
    monkeypatch.setattr(checkout.run.engine.time, "sleep", lambda _: None)
    checkout("setup")
    assert (checkout.linked, refusals) == (checkout.run.engine.folder(), [])


def test_messages_name_this_python_and_not_an_older_python3(checkout, monkeypatch):
    monkeypatch.setattr(sys, "executable", "/somewhere/python3.13")
    monkeypatch.setattr(sys, "argv", ["run.py"])
    monkeypatch.setattr(shutil, "which", lambda name: name != "py")
    assert checkout.run.own_command() == "python3.13 run.py"


def test_a_copy_that_would_hide_the_link_is_removed(checkout):
    (checkout.root / ".venv" / SITE / "tomarigi").mkdir()
    assert checkout("score") == ["libraries", "uninstall", "tomarigi"]


@pytest.mark.parametrize(
    ("printed", "advice"),
    [
        ("WARNING: Retrying (Retry(total=4))\nNo matching distribution found for x", "network"),
        ("ERROR: No matching distribution found for open_spiel<3", "no build of open_spiel for"),
        ("ERROR: Failed building wheel for open_spiel", "no build of open_spiel for"),
    ],
)
def test_a_failed_install_names_its_cause_and_is_tried_again(checkout, printed, advice):
    checkout.failing = {"libraries": printed}
    with pytest.raises(checkout.run.Failed, match=advice):
        checkout("setup", "openspiel")
    checkout.failing = {}
    assert checkout("score") == ["libraries", "tomarigi"]


def test_playing_needs_no_build_tool(checkout):
    wanted = checkout.run.environment.requirements([])
    assert not [line for line in wanted if line.startswith(("mypy=", "setuptools", "zig"))]


def test_an_extra_that_includes_others_never_asks_a_registry_for_tomarigi(checkout):
    wanted = checkout.run.environment.requirements(["test"])
    assert checkout.run.environment.requirements(["train"]) < wanted
    assert not any("tomarigi" in line for line in wanted)


def test_an_old_python_can_read_far_enough_to_ask_for_a_newer_one():
    assert ast.parse((ROOT / "run.py").read_bytes(), feature_version=(3, 8)).body


@pytest.mark.skipif(os.name == "nt", reason="CC chooses no compiler on Windows")
@pytest.mark.parametrize("stub", ["true", "false", "no-such-compiler"])
def test_a_stub_is_not_taken_for_a_compiler(stub):
    probe = [sys.executable, "-m", "bootstrap.compilers"]
    done = subprocess.run(probe, cwd=ROOT, env=os.environ | {"CC": stub}, check=False)
    assert done.returncode == 3
