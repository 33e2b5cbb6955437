"""Slow steps of setting up: one at a time, into a log, and told in the user's language."""

import locale
import os
import sqlite3
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"


class Failed(Exception):
    """A step failed. `advice` says what to do, and `log` holds what it printed."""

    def __init__(self, advice: str, log: Path) -> None:
        super().__init__(f"{advice}\n{words('The whole log:', 'ログの全文：')} {log}")
        self.advice = advice
        self.log = log


def words(english: str, japanese: str) -> str:
    arguments = " ".join(sys.argv).replace("--lang=", "--lang ")
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    asked = arguments.partition("--lang ")[2]
    language = asked or next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return japanese if language.lower().startswith(("ja", "jp", "日本語")) else english


def report(text: str, end: str = "\n") -> None:
    """Progress goes to standard error, which leaves standard output to `--json`."""
    print(text, end=end, file=sys.stderr, flush=True)


def read_log(log: Path) -> str:
    return log.read_text(encoding="utf-8", errors="replace")


def run(
    title: str | None,
    command: Sequence[str | Path],
    log: Path,
    settings: Mapping[str, str] | None = None,
) -> int:
    """Run a command into the log, with a ticking clock beside its title. Returns its status."""
    began = time.monotonic()
    with log.open("wb") as file:
        process = subprocess.Popen(
            command,
            cwd=ROOT,
            # Without UTF-8 mode, pip trips over a folder whose name the code page cannot spell.
            env={**os.environ, "PYTHONUTF8": "1", **(settings or {})},
            stdin=subprocess.DEVNULL,
            stdout=file,
            stderr=file,
        )
    with process:
        if title is None:
            return process.wait()
        report(f"{title} ", end="")
        while process.returncode is None:
            try:
                process.wait(timeout=1 if sys.stderr.isatty() else 5)
            except subprocess.TimeoutExpired:
                clock = f"\r{title} {time.monotonic() - began:.0f} s "
                report(clock if sys.stderr.isatty() else ".", end="")
    start = f"\r{title}" if sys.stderr.isatty() else ""
    report(f"{start} {time.monotonic() - began:.0f} s ")
    return process.returncode


@contextmanager
def alone(job: str, waiting: str | None) -> Iterator[None]:
    """Wait until no other process is doing this job, saying `waiting` if one is.

    SQLite is the standard library's only portable lock, and the system frees it after a kill.
    """
    BUILD.mkdir(exist_ok=True)
    with closing(sqlite3.connect(BUILD / f"{job}.lock", timeout=0.2)) as lock:
        while True:
            try:
                lock.execute("BEGIN IMMEDIATE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if waiting is not None:
                    report(waiting)
                    waiting = None
        yield
