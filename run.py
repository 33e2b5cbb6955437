"""Sets Tomarigi up in .venv and runs it. It needs nothing but Python 3.11 or newer."""

from __future__ import annotations

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this file is run by whatever Python is at hand)
    sys.exit("Tomarigi needs Python 3.11 or newer: https://www.python.org/downloads/")

import os
import shutil
import signal
import subprocess
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent))

from bootstrap import engine, environment
from bootstrap.steps import ROOT, Failed, read_log, report, words

USAGE = words(
    """\
{0}                  open the table in the browser
{0} play hens        any other arguments go to `tomarigi` (try --help)
{0} test [ARGS]      run the tests; ARGS go to pytest
{0} setup [EXTRAS]   only set up, with these extras of pyproject.toml
""",
    """\
{0}                  ブラウザでテーブルを開く
{0} play hens        そのほかの引数は `tomarigi` に渡す（--help を参照）
{0} test [ARGS]      テストを実行する（ARGS は pytest に渡す）
{0} setup [EXTRAS]   準備だけを行う（EXTRAS は pyproject.toml の追加パッケージ）
""",
)
HELP = {"-h", "--help"}
MEASURING = {"arena", "bench", "round-robin", "stats", "train"}  # they wait for the engine
BRIEF = {"backup", "cards", "score"}  # these are over before a build would have begun
AT_LENGTH = {"hint", "play", "review"}


def own_command() -> str:
    """This program, as its user can type it."""
    names = (Path(sys.executable).name.removesuffix(".exe"), "python3", "python")
    python = next(filter(shutil.which, ("py", *names) if os.name == "nt" else names), names[0])
    script = sys.argv[0]
    return f'{python} "{script}"' if " " in script else f"{python} {script}"


def choose_engine(arguments: list[str]) -> None:
    """Point .venv at the compiled engine, or at the source while that is built."""
    named = next((word for word in arguments if word in MEASURING | BRIEF | AT_LENGTH), "serve")
    command = arguments[0] if arguments[:1] in (["setup"], ["test"]) else named
    asked, compiled = os.environ.get("TOMARIGI_COMPILE"), engine.folder()
    ready = asked != "0" and compiled.exists()
    environment.link(compiled if ready else environment.SOURCE)
    if ready or asked == "0" or command in BRIEF or {*HELP, "--version"} & set(arguments):
        return
    if asked == "1" or command == "setup":
        wait_for(compiled, insist=asked == "1")
    elif engine.has_failed(compiled):
        return
    elif command == "test" or command in MEASURING:
        wait_for(compiled, insist=False)
    else:
        os.environ["TOMARIGI_ENGINE"] = str(compiled)
        engine.build_beside(arguments, table=command == "serve")


def wait_for(compiled: Path, insist: bool) -> None:
    try:
        engine.build(compiled)
    except Failed as failure:
        if insist:
            raise
        report(f"{engine.STAYS_SLOW} {failure}")


def become(module: str, arguments: list[str]) -> None:
    command = [str(environment.PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(environment.PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches the child, which decides what to do.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    command, rest = arguments[0] if arguments else "", arguments[1:]
    typed = os.environ.get("TOMARIGI_COMMAND") or own_command()
    if command in HELP or (command == "setup" and HELP & set(rest)):
        print(USAGE.format(typed), flush=True)
        if command == "setup":
            return
    environment.prepare({"setup": rest, "test": ["test"]}.get(command, []))
    choose_engine(arguments)
    if command == "test":
        os.chdir(ROOT)
        become("pytest", rest)
    elif command != "setup":
        os.environ["TOMARIGI_COMMAND"] = typed
        become("tomarigi", arguments)


if __name__ == "__main__":
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        main(sys.argv[1:])
    except Failed as failure:
        report("\n".join(read_log(failure.log).splitlines()[-25:]))
        sys.exit(f"\n{failure}")
    except KeyboardInterrupt:
        report(
            words("\nStopped. Run it again to go on.", "\n中断しました。再実行すると続行します。")
        )
        sys.exit(130)
