"""The arguments that several commands share."""

import re
from pathlib import Path
from typing import Annotated, Any

import typer

from tomarigi._core import start
from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, refuse
from tomarigi._core.names import quoted
from tomarigi._core.rules import Rules
from tomarigi._core.text import Text, same
from tomarigi._kit.bots import LEVELS, own, require_level
from tomarigi._kit.decks import with_deck_read
from tomarigi._kit.registry import module_named

GameName = Annotated[str, typer.Argument(metavar="GAME", help="wingspan or hens.")]
Lang = Annotated[
    str | None,
    typer.Option("--lang", metavar="en|ja", help="The language; by default, the system's."),
]
AsJson = Annotated[bool, typer.Option("--json", help="Write the result as one JSON value.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same games.")]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        "-o",
        metavar="NAME=VALUE",
        help="A game option, such as sets=base,european, goal_side=blue or open_hands.",
    ),
]

WorkerCount = Annotated[
    int | None,
    typer.Option("--workers", min=1, max=1024, help="Processes; by default, one per core."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Use this Dask cluster, not the local cores.")
]

_OPTION = same("--option")
_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def read_bots(game: str, names: list[str]) -> list[str]:
    bots = [read_level(name) for name in names]
    for name in bots:
        require_level(module_named(game), name)
    return bots


def read_level(name: str) -> str:
    """A bot's level, which may be written as the HTTP API does, "bot:easy"; or module:Class."""
    if name.partition(",")[0].endswith(".py"):
        refuse(
            Text("Bot", "ボット"),
            f"name your own as module:Class, not by its file {quoted(name)}.",
            f"ファイル名 {quoted(name)} ではなく、module:Class の形で指定してください。",
        )
    if own.is_own(name) and (not name.startswith("bot:") or name[4:5].isupper()):
        own.make_bot(name)
        return name
    return LEVELS.ids[LEVELS.read(name.removeprefix("bot:"), Text("Bot", "ボット"))]


def read_options(rules: Rules[Any], seats: int, written: list[str] | None) -> Json:
    """A game's complete options. A trial deal checks them, and the number of players."""
    defaults = _dealt_with(rules, seats, rules.options_for(seats))
    given: Json = {}
    for option in written or []:
        name, equals, value = (part.strip() for part in option.partition("="))
        name = name.replace("-", "_")
        if name in given:
            refuse(_OPTION, f"{quoted(name)} is given twice.", f"{quoted(name)} が重複しています。")
        if name == "deck" and value:
            given[name] = Path(value).expanduser()
        else:
            given[name] = _read_value(value, defaults.get(name)) if equals else True
    return _dealt_with(rules, seats, with_deck_read(given))


def _dealt_with(rules: Rules[Any], seats: int, options: Json) -> Json:
    checked: Json = start.deal(rules, seats, options, Chance(0, True)).record()["options"]
    return checked


def _read_value(value: str, default: object) -> object:
    if isinstance(default, list):
        return [item.strip() for item in re.split("[,、]", value) if item.strip()]
    if re.fullmatch(r"-?\d{1,18}", value):
        return int(value)
    return _FLAGS.get(value.lower(), value)
