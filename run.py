"""Sets Tomarigi up in .venv and runs it. It needs nothing but Python 3.11 or newer.

python run.py                  open the table in the browser
python run.py play hens        any other arguments go to `tomarigi` (try --help)
python run.py test [ARGS]      run the tests; ARGS go to pytest
python run.py setup [EXTRAS]   only set up, with these extras of pyproject.toml
"""

from __future__ import annotations

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this file is run by whatever Python is at hand)
    sys.exit("Tomarigi needs Python 3.11 or newer: https://www.python.org/downloads/")

import hashlib
import locale
import os
import shutil
import signal
import subprocess
import time
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--no-input"]
LOG = ROOT / "build" / "setup.log"
LIBRARIES_STAMP = VENV / "tomarigi-libraries.txt"
SOURCE_STAMP = VENV / "tomarigi-source.txt"
BUILD_SETTINGS = ("CC", "CFLAGS", "LDFLAGS", "TOMARIGI_COMPILE")


def words(english: str, japanese: str) -> str:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    language = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return japanese if language.lower().startswith("ja") else english


def report(text: str, end: str = "\n") -> None:
    """Progress goes to standard error, which leaves standard output to `--json`."""
    print(text, end=end, file=sys.stderr, flush=True)


def step(title: str, command: list[str], advice: str) -> None:
    """Run a command into the log, with a ticking clock. Exit with its last lines if it fails."""
    LOG.parent.mkdir(exist_ok=True)
    began = time.monotonic()
    report(f"{title} ", end="")
    with LOG.open("wb") as log:
        process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=log, stderr=log)
    with process:
        while process.returncode is None:
            try:
                process.wait(timeout=1 if sys.stderr.isatty() else 5)
            except subprocess.TimeoutExpired:
                clock = f"\r{title} {time.monotonic() - began:.0f} s "
                report(clock if sys.stderr.isatty() else ".", end="")
    start = f"\r{title}" if sys.stderr.isatty() else ""
    report(f"{start} {time.monotonic() - began:.0f} s ")
    if process.returncode:
        report("\n".join(LOG.read_text(errors="replace").splitlines()[-25:]))
        sys.exit(f"\n{advice}\n{words('The whole log:', 'ログの全文：')} {LOG}")


def succeeds(command: list[str]) -> bool:
    try:
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def read_stamp(stamp: Path) -> str:
    return stamp.read_text(encoding="utf-8") if stamp.exists() else ""


def requirements(extras: list[str]) -> set[str]:
    """The build's own needs are installed too, so that a rebuild is quick and works offline."""
    settings = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    optional = settings["project"]["optional-dependencies"]
    wanted = {*settings["build-system"]["requires"], *settings["project"]["dependencies"]}
    for extra in extras:
        if extra not in optional:
            known = ", ".join(optional)
            report(
                words(
                    f"There is no extra called {extra!r}. Use {known}.",
                    f"{extra!r} という追加パッケージはありません。使えるのは {known} です。",
                )
            )
            sys.exit(2)
        for line in optional[extra]:
            # Our own extras are looked up here: a registry's "tomarigi" would be a stranger's.
            ours = line.removeprefix("tomarigi[")
            wanted |= {line} if ours == line else requirements(ours.rstrip("]").split(","))
    return wanted


def source_fingerprint() -> str:
    """Changes with any file that is installed, and when a C compiler turns up."""
    compilers = [bool(shutil.which(name)) for name in ("cc", "gcc", "clang")]
    digest = hashlib.sha256(repr([compilers, *map(os.environ.get, BUILD_SETTINGS)]).encode())
    sources = sorted((ROOT / "src" / "tomarigi").rglob("*"))
    for path in [ROOT / "pyproject.toml", ROOT / "setup.py", *sources]:
        if path.is_file() and "__pycache__" not in path.parts:
            digest.update(os.fsencode(path.relative_to(ROOT)))
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def make_environment() -> None:
    broken = [] if succeeds([str(PYTHON), "-c", "import tomllib"]) else ["--clear"]
    step(
        words("[1/3] Making a Python environment in .venv", "[1/3] .venv に Python の環境を作成中"),
        [sys.executable, "-m", "venv", *broken, str(VENV)],
        words(
            "Could not make .venv. On Debian and Ubuntu, first: sudo apt install python3-venv",
            ".venv を作れませんでした。Debian や Ubuntu では、先に次を実行してください："
            "sudo apt install python3-venv",
        ),
    )


def install_libraries(wanted: set[str]) -> None:
    LIBRARIES_STAMP.unlink(missing_ok=True)
    step(
        words("[2/3] Installing libraries", "[2/3] ライブラリをインストール中"),
        [*PIP, "install", *sorted(wanted)],
        words(
            "Could not install the libraries. Check the network, then run this again.",
            "ライブラリをインストールできませんでした。ネットワークを確認して、やり直してください。",
        ),
    )
    LIBRARIES_STAMP.write_text("\n".join(sorted(wanted)), encoding="utf-8")


def install_tomarigi(fingerprint: str) -> None:
    SOURCE_STAMP.unlink(missing_ok=True)
    step(
        words(
            "[3/3] Building Tomarigi (a few minutes the first time)",
            "[3/3] 止まり木をビルド中（初回は数分かかります）",
        ),
        [
            *PIP,
            "install",
            "-v",
            "--no-deps",
            "--no-build-isolation",
            "--force-reinstall",
            str(ROOT),
        ],
        words("Could not build Tomarigi.", "止まり木をビルドできませんでした。"),
    )
    SOURCE_STAMP.write_text(fingerprint, encoding="utf-8")


def set_up(extras: list[str]) -> None:
    """Do only the steps whose inputs have changed since they last succeeded."""
    wanted, fingerprint = requirements(extras), source_fingerprint()
    if not succeeds([str(PYTHON), "-c", "import pip, tomllib"]):
        make_environment()
    if not wanted <= set(read_stamp(LIBRARIES_STAMP).splitlines()):
        install_libraries(wanted)
    if fingerprint != read_stamp(SOURCE_STAMP):
        install_tomarigi(fingerprint)


def become(module: str, arguments: list[str]) -> None:
    command = [str(PYTHON), "-P", "-m", module, *arguments]
    if os.name != "nt":
        os.execv(PYTHON, command)
    # Windows cannot replace a process. Ctrl-C reaches the child, which decides what to do.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    command, rest = arguments[:1], arguments[1:]
    if command == ["setup"] and {"-h", "--help"} & set(rest):
        print(__doc__)
    elif command == ["setup"]:
        set_up(rest)
    elif command == ["test"]:
        set_up(["test"])
        os.chdir(ROOT)
        become("pytest", rest)
    else:
        if command in (["-h"], ["--help"]):
            print(__doc__, flush=True)
        set_up([])
        os.environ["TOMARIGI_COMMAND"] = f"{Path(sys.executable).stem} {sys.argv[0]}"
        become("tomarigi", arguments)


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        report(
            words("\nStopped. Run it again to go on.", "\n中断しました。再実行すると続行します。")
        )
        sys.exit(130)
