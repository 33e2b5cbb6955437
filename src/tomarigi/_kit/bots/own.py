"""People's own bots, written `module:Class`, or `Name=module:Class,key=value,key=value` in full.

Loading one runs its code, so such a name is taken only from the command line, never from a request
or a file. A server's tables know an own bot by its name alone, which by default is its class's.
"""

import json
import os
import re
import sys
from contextlib import redirect_stdout
from importlib import import_module
from typing import NamedTuple

from tomarigi._core.fields import Json, refuse
from tomarigi._core.names import Lexicon, quoted
from tomarigi._core.text import Text
from tomarigi._kit.bots import LEVELS, Bot, bot

_offered: dict[str, str] = {}  # as written, by name
_WRITTEN = re.compile(r"(?:([\w -]{1,24})=)?([^:,=]*):([^:,=]*)(?:,(\s*\w+\s*=.*))?", re.DOTALL)
_NEXT_ARGUMENT = re.compile(r",(?=\s*\w+\s*=)")  # so a value may hold a comma


class _Own(NamedTuple):
    name: str
    module: str
    class_name: str
    arguments: Json


def is_own(name: str) -> bool:
    return ":" in name


def _where(written: str) -> Text:
    return Text(f"Bot {quoted(written)}", f"ボット {quoted(written)}")


def _read(written: str) -> _Own:
    if not (parts := _WRITTEN.fullmatch(written)):
        refuse(
            _where(written),
            "write it as module:Class, or with arguments as module:Class,key=value.",
            "module:Class の形で指定してください。引数は module:Class,key=value と続けます。",
        )
    name, module, class_name, listed = (part.strip() for part in parts.groups(""))
    arguments: Json = {}
    for argument in _NEXT_ARGUMENT.split(listed) if listed else []:
        key, _, value = (part.strip() for part in argument.partition("="))
        if key in arguments:
            refuse(
                _where(written),
                f"{quoted(key)} is given twice.",
                f"{quoted(key)} が重複しています。",
            )
        arguments[key] = _read_value(value)
    return _Own(name or class_name, module, class_name, arguments)


def _read_value(written: str) -> object:
    """JSON or Python's True, False and None; anything else is text."""
    try:
        return json.loads(written)
    except ValueError:
        return {"True": True, "False": False, "None": None}.get(written, written)


def make_bot(name: str, seed: int | None = None) -> Bot:
    """A level, or an own bot: a class that has `choose(view)`."""
    if not is_own(name):
        return bot(name, seed)
    own, where = _read(name), _where(name)
    if os.curdir not in sys.path:
        sys.path.append(os.curdir)  # last, so that it shadows no library
    try:
        with redirect_stdout(sys.stderr):
            made: Bot = getattr(import_module(own.module), own.class_name)(**own.arguments)
    except Exception as error:  # noqa: BLE001 (it is anyone's code)
        cause = f"{type(error).__name__}: {error}"
        refuse(where, f"it cannot be loaded ({cause}).", f"読み込めません（{cause}）。")
    if not callable(getattr(made, "choose", None)):
        refuse(where, "it has no method choose(view).", "choose(view) メソッドがありません。")
    return made


def offer(written: str) -> None:
    """Let this process's tables seat an own bot."""
    name = _read(written).name
    make_bot(written)
    if on_offer().find(name) is not None:
        refuse(
            _where(written),
            "another bot has that name. Give it its own, as Name=module:Class.",
            "同じ名前のボットがすでにあります。名前=module:Class の形で別の名前を付けてください。",
        )
    _offered[name] = written


def on_offer() -> Lexicon:
    return Lexicon(LEVELS.kind, [*LEVELS.names, *((name,) for name in _offered)])


def offered_as(level: str) -> str:
    """What `make_bot` needs for a level that a table has stored."""
    return _offered.get(level, level.replace(":", " "))
