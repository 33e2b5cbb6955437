""".venv: the libraries that playing needs, and a link to the copy of Tomarigi that it runs."""

import os
import platform
import re
import subprocess
import sys
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from bootstrap import steps
from bootstrap.steps import BUILD, ROOT, Failed, words

VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
PIP = [str(PYTHON), "-m", "pip", "--disable-pip-version-check", "--no-input"]
SOURCE = ROOT / "src"
LOG = BUILD / "setup.log"
STAMP = VENV / "tomarigi-libraries.txt"

_NO_NETWORK = re.compile(r"Retrying \(|Connection\w*Error|ProxyError|SSLError|[Tt]imed out")
_NO_WHEEL = re.compile(
    r"(?:No matching distribution found for|Failed building wheel for|Failed to build) '?([\w.-]+)"
)


def project() -> dict[str, Any]:
    return tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))


def requirements(extras: Iterable[str]) -> set[str]:
    settings = project()["project"]
    optional, wanted = settings["optional-dependencies"], set(settings["dependencies"])
    for extra in extras:
        if extra not in optional:
            known = ", ".join(optional)
            steps.report(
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


def prepare(extras: Iterable[str]) -> None:
    """Do only the steps whose inputs have changed since they last succeeded."""
    wanted = requirements(extras)
    waiting = words(
        "Waiting for another window's set-up.", "ほかのウィンドウの準備を待っています。"
    )
    with steps.alone("setup", waiting):
        if not _can_import("pip, tomllib"):
            _make_environment()
        had = set(STAMP.read_text(encoding="utf-8").splitlines() if STAMP.exists() else ())
        if not wanted <= had:
            _install_libraries(wanted)
        if (_site_packages() / "tomarigi").exists():  # it would be found before the link
            steps.run(None, [*PIP, "uninstall", "--yes", "tomarigi"], LOG)


def link(folder: Path) -> None:
    """Have .venv import Tomarigi from this folder. Programs already running keep their own."""
    file = _site_packages() / "tomarigi.pth"
    # Relative, because Python reads this in the system's code page, which may not spell ROOT.
    line = os.path.relpath(folder.resolve(), file.parent.resolve()) + "\n"
    if not file.exists() or file.read_text() != line:
        draft = file.with_suffix(f".{os.getpid()}")
        draft.write_text(line)
        draft.replace(file)


def why_pip_failed(log: Path) -> str:
    printed = steps.read_log(log)
    if _NO_NETWORK.search(printed):
        return words(
            "The download failed. Check the network, then run this again.",
            "ダウンロードに失敗しました。ネットワークを確認して、やり直してください。",
        )
    if missing := _NO_WHEEL.search(printed):
        system = f"{platform.system()} {platform.machine()}, Python {platform.python_version()}"
        return words(
            f"pip found no build of {missing[1]} for this computer ({system}).",
            f"このコンピューター（{system}）用の {missing[1]} が見つかりません。",
        )
    return words(
        "pip could not install the libraries.", "ライブラリをインストールできませんでした。"
    )


def _site_packages() -> Path:
    return max(VENV.glob("Lib/site-packages" if os.name == "nt" else "lib/*/site-packages"))


def _can_import(modules: str) -> bool:
    try:
        command = [str(PYTHON), "-P", "-c", f"import {modules}"]
        return subprocess.run(command, capture_output=True, check=False).returncode == 0
    except OSError:
        return False


def _make_environment() -> None:
    title = words(
        "[1/2] Making a Python environment in .venv", "[1/2] .venv に Python の環境を作成中"
    )
    broken = [] if _can_import("tomllib") else ["--clear"]
    if steps.run(title, [sys.executable, "-m", "venv", *broken, VENV], LOG):
        advice = words(
            "Could not make .venv. On Debian and Ubuntu, first: "
            "sudo apt install python3-venv python3-dev",
            ".venv を作れませんでした。Debian や Ubuntu では、先に次を実行してください："
            "sudo apt install python3-venv python3-dev",
        )
        raise Failed(advice, LOG)


def _install_libraries(wanted: set[str]) -> None:
    title = words("[2/2] Installing libraries", "[2/2] ライブラリをインストール中")
    # Python compiles what it imports, which is far less than pip would.
    if steps.run(title, [*PIP, "install", "--no-compile", "--prefer-binary", *sorted(wanted)], LOG):
        raise Failed(why_pip_failed(LOG), LOG)
    STAMP.write_text("\n".join(sorted(wanted)), encoding="utf-8")
