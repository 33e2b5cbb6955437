"""How this copy was installed: whether its engine is compiled, and what its user types."""

import logging
import os
import sys
import threading
from pathlib import Path

from tomarigi._core import state
from tomarigi._core.text import Language, Text

COMPILED = not state.__file__.endswith(".py")

_COMPILING = Text(
    "The engine is compiling in the background. Until it is done, bots and the coach are slower.",
    "エンジンをバックグラウンドでコンパイルしています。終わるまで、ボットとコーチは遅くなります。",
)
_INTERPRETED = Text(
    "Tomarigi's engine is not compiled: the rules are the same, but bots are slower. "
    "To compile it, or see why that fails, run in Tomarigi's folder: {command}",
    "止まり木のエンジンはコンパイルされていません。ルールは同じですが、ボットが遅くなります。"
    "コンパイルするには、止まり木のフォルダで次を実行してください：{command}",
)
_unsaid = threading.Lock()


def own_command() -> str:
    """What this user types to run Tomarigi. run.py gives its own name."""
    return os.environ.get("TOMARIGI_COMMAND", "tomarigi")


def install_command(extra: str = "") -> str:
    """A bare `pip` may belong to another Python than this one."""
    if Path(sys.prefix, "tomarigi-libraries.txt").exists():  # run.py made this environment
        usual = f"{'py' if sys.platform == 'win32' else 'python3'} run.py"
        return f"{os.environ.get('TOMARIGI_COMMAND', usual)} setup {extra}".rstrip()
    return f'"{sys.executable}" -m pip install ' + (f'".[{extra}]"' if extra else "-v .")


def newer_engine() -> str | None:
    """The folder of a compiled copy that run.py has finished since this process began."""
    folder = os.environ.get("TOMARIGI_ENGINE")
    return folder if folder and not COMPILED and Path(folder).exists() else None


def notice_if_interpreted(language: Language = "en") -> None:
    """Said once, and not by worker processes, whose parent has said it."""
    if COMPILED or not _unsaid.acquire(blocking=False):
        return
    import multiprocessing  # noqa: PLC0415 (slow, and a compiled engine never gets here)

    if multiprocessing.parent_process() is None:
        notice = _COMPILING if "TOMARIGI_ENGINE" in os.environ else _INTERPRETED
        logging.getLogger("tomarigi").warning(notice.to(language).format(command=install_command()))
