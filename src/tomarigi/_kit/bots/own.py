"""People's own bots, written `module:Class`.

Loading one runs its code, so such a name is taken only from the command line, never from a request
or a file. A server's tables know an own bot by its class name alone.
"""

import os
import sys
from contextlib import redirect_stdout
from importlib import import_module

from tomarigi._core.fields import refuse
from tomarigi._core.names import Lexicon, quoted
from tomarigi._core.text import Text
from tomarigi._kit.bots import LEVELS, Bot, bot

_offered: dict[str, str] = {}  # by class name


def is_own(name: str) -> bool:
    return ":" in name


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A level, or an own bot: a class that takes no arguments and has `choose(view)`."""
    if not is_own(name):
        return bot(name, seed)
    module, _, class_name = name.partition(":")
    where = Text(f"Bot {quoted(name)}", f"ボット {quoted(name)}")
    if os.curdir not in sys.path:
        sys.path.append(os.curdir)  # last, so that it shadows no library
    try:
        with redirect_stdout(sys.stderr):
            made: Bot = getattr(import_module(module), class_name)()
    except Exception as error:  # noqa: BLE001 (it is anyone's code)
        cause = f"{type(error).__name__}: {error}"
        refuse(where, f"it cannot be loaded ({cause}).", f"読み込めません（{cause}）。")
    if not callable(getattr(made, "choose", None)):
        refuse(where, "it has no method choose(view).", "choose(view) メソッドがありません。")
    return made


def offer(name: str) -> None:
    """Let this process's tables seat an own bot."""
    where = Text(f"Bot {quoted(name)}", f"ボット {quoted(name)}")
    if not is_own(name):
        refuse(where, "write it as module:Class.", "module:Class の形で指定してください。")
    make_bot(name)
    class_name = name.partition(":")[2]
    if on_offer().find(class_name) is not None:
        refuse(where, "another bot has that name.", "同じ名前のボットがすでにあります。")
    _offered[class_name] = name


def on_offer() -> Lexicon:
    return Lexicon(LEVELS.kind, [*LEVELS.names, *((name,) for name in _offered)])


def offered_as(level: str) -> str:
    """What `make_bot` needs for a level that a table has stored."""
    return _offered.get(level, level.replace(":", " "))
