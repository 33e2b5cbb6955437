"""Builds the compiled copy of Tomarigi, at once or beside a command that is already running.

Each finished stage is kept, so an interrupted build goes on from the stage that it had reached.
A copy has a folder of its own, which appears whole: nothing in use is ever replaced.
"""

import ctypes
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from bootstrap import compilers, environment, steps
from bootstrap.environment import PIP, PYTHON, SOURCE, VENV
from bootstrap.steps import BUILD, ROOT, Failed, words

ENGINES = VENV / "engines"
TOOLS = VENV / "tools"
LOG = BUILD / "engine.log"
STAYS_SLOW = words(
    "The engine was not compiled, so bots and the coach are slower.",
    "エンジンをコンパイルできなかったため、ボットとコーチは遅くなります。",
)
_SETTINGS = ("CC", "CFLAGS", "LDFLAGS")
_FOR_A_TABLE = "--table"
_SCANNER_SECONDS = 120


def folder() -> Path:
    """Where the copy of today's source belongs."""
    digest = hashlib.sha256(repr([*map(os.environ.get, _SETTINGS)]).encode())
    recipes = [ROOT / "pyproject.toml", ROOT / "setup.py", *sorted(ROOT.glob("bootstrap/*.py"))]
    for path in [*recipes, *sorted((SOURCE / "tomarigi").rglob("*"))]:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(os.fsencode(path.relative_to(ROOT)))
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return ENGINES / digest.hexdigest()[:12]


def has_failed(engine: Path) -> bool:
    """A compile that failed once is not tried again at every start."""
    return engine.with_suffix(".failed").exists()


def build(engine: Path, *, quietly: bool = False) -> None:
    def title(english: str, japanese: str) -> str | None:
        return None if quietly else words(english, japanese)

    waiting = title("Waiting for the engine's build.", "エンジンのビルドを待っています。")
    with steps.alone("engine", waiting):
        if not engine.exists():
            fetching = title("Fetching the build's tools", "ビルド用のツールを取得中")
            tools = [_fetch(environment.project()["build-system"]["requires"], fetching)]
            if _needs_zig(tools[0]):
                fetching = title("Fetching a C compiler (Zig)", "C コンパイラ（Zig）を取得中")
                tools.append(_fetch([compilers.ZIG], fetching))
            compiling = title(
                "Compiling the engine (a few minutes)", "エンジンをコンパイル中（数分）"
            )
            _compile(engine, tools, compiling)
        environment.link(engine)
        for script in (engine / "bin").glob("tomarigi*"):
            with suppress(PermissionError):  # on Windows, while it is running
                shutil.copy(script, PYTHON.parent)
        _keep_latest_two()


def build_beside(arguments: Sequence[str], table: bool) -> None:
    """Start a build that lasts only as long as this process, or the program that replaces it."""
    if sys.platform == "win32":
        apart = subprocess.CREATE_NEW_PROCESS_GROUP | subprocess.BELOW_NORMAL_PRIORITY_CLASS
    else:
        apart = 0
    reading, holding = os.pipe()
    subprocess.Popen(
        [PYTHON, "-m", "bootstrap.engine", _FOR_A_TABLE if table else "", *arguments],
        cwd=ROOT,
        stdin=reading,
        stdout=subprocess.DEVNULL,
        process_group=None if sys.platform == "win32" else 0,
        creationflags=apart,
    )
    os.close(reading)
    os.set_inheritable(holding, True)  # left open: its closing tells the build to stop


def _fetch(wanted: Sequence[str], title: str | None) -> Path:
    """Apart from .venv's libraries, which a running table has open."""
    tool = TOOLS / hashlib.sha256(repr(wanted).encode()).hexdigest()[:8]
    if not tool.exists():
        draft = _fresh_draft(tool)
        command = [*PIP, "install", "--no-compile", "--only-binary=:all:", "--target", str(draft)]
        if steps.run(title, [*command, *wanted], LOG):
            raise Failed(environment.why_pip_failed(LOG), LOG)
        _finish(draft, tool)
    return tool


def _needs_zig(tools: Path) -> bool:
    probe = [str(PYTHON), "-m", "bootstrap.compilers"]
    status = steps.run(None, probe, LOG, {"PYTHONPATH": str(tools)})
    if status == compilers.NO_HEADERS:
        advice = words(
            "Python's C headers are missing. On Debian and Ubuntu: sudo apt install python3-dev",
            "Python の C ヘッダーがありません。"
            "Debian や Ubuntu では次を実行してください：sudo apt install python3-dev",
        )
        raise Failed(advice, LOG)
    return status != 0


def _compile(engine: Path, tools: Sequence[Path], title: str | None) -> None:
    draft = _fresh_draft(engine)
    alone = ["--no-deps", "--no-build-isolation", "--no-index"]
    settings = {"PYTHONPATH": os.pathsep.join(map(str, tools)), "TOMARIGI_COMPILE": "1"}
    if steps.run(title, [*PIP, "install", "-v", *alone, "--target", draft, ROOT], LOG, settings):
        engine.with_suffix(".failed").touch()
        raise Failed(words("The compiler failed.", "コンパイルに失敗しました。"), LOG)
    if folder() != engine:
        raise Failed(words("The source changed meanwhile.", "途中でソースが変更されました。"), LOG)
    _finish(draft, engine)


def _fresh_draft(final: Path) -> Path:
    draft = final.with_suffix(".part")
    shutil.rmtree(draft, ignore_errors=True)
    draft.mkdir(parents=True)
    return draft


def _finish(draft: Path, final: Path) -> None:
    """Windows will not rename a folder while a virus scanner is reading its new files."""
    for _ in range(_SCANNER_SECONDS):
        with suppress(PermissionError):
            draft.rename(final)
            return
        time.sleep(1)
    draft.rename(final)


def _keep_latest_two() -> None:
    """A table may still be running on the copy before this one."""
    copies = sorted((path for path in ENGINES.iterdir() if path.is_dir()), key=os.path.getmtime)
    for old in copies[:-2]:
        with suppress(OSError):  # Windows will not rename one that is in use
            shutil.rmtree(old.rename(old.with_suffix(".old")))


def _stop_with_the_command() -> None:
    """From now on, this process and all that it starts end when its standard input closes."""
    if sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        job, this_process = (
            ctypes.c_void_p(kernel.CreateJobObjectW(None, None)),
            ctypes.c_void_p(-1),
        )
        kernel.AssignProcessToJobObject(job, this_process)
        stop_all = partial(kernel.TerminateJobObject, job, 1)
    else:
        stop_all = partial(os.killpg, 0, signal.SIGKILL)

    def watch() -> None:
        os.read(sys.stdin.fileno(), 1)
        stop_all()

    threading.Thread(target=watch, daemon=True).start()


def _main() -> None:
    if sys.platform != "win32":
        os.nice(10)
    _stop_with_the_command()
    try:
        build(folder(), quietly=True)
    except Failed as failure:
        steps.report(f"{STAYS_SLOW} {failure}")
    else:
        if _FOR_A_TABLE in sys.argv:
            steps.report(
                words(
                    "The engine is compiled: bots and the coach now run at full speed.",
                    "エンジンのコンパイルが終わりました。ボットとコーチが本来の速さで動きます。",
                )
            )


if __name__ == "__main__":
    _main()
