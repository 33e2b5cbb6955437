"""The help pages and argument errors, in the user's language. Typer has them only in English."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

import typer
from rich.cells import cell_len
from typer.core import TyperCommand, TyperGroup

from tomarigi._cli import japanese
from tomarigi._cli.terminal import locale_language, printable, read_language
from tomarigi._core.build import own_command
from tomarigi._core.errors import Refusal
from tomarigi._core.text import Language, Text

_WIDEST_NAME = 26
# A line may break at a space or between Japanese characters, but never before closing marks.
_UNBREAKABLE = re.compile(r" *（?(?:[!-~…]+|\S)[、。）ーァィゥェォッャュョっ]*")


class Command(TyperCommand):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write(_page(ctx, formatter.width))


class Program(TyperGroup):
    def format_help(self, ctx: Any, formatter: Any) -> None:
        formatter.write(_page(ctx, formatter.width))

    def main(self, args: Sequence[str] | None = None, *_: Any, **__: Any) -> Any:
        arguments = sys.argv[1:] if args is None else args
        language = _asked_language(arguments)
        try:
            status = super().main(arguments, own_command(), standalone_mode=False, obj=language)
        except typer.Abort:
            typer.echo(Text("Stopped.", "中断しました。").to(language), err=True)
            status = 1
        except typer.TyperException as error:
            typer.echo(_complaint(error, language), err=True)
            status = error.exit_code
        sys.exit(status or 0)


def _asked_language(arguments: Sequence[str]) -> Language:
    """Read by hand, because the arguments around it may be the ones that cannot be parsed."""
    language = locale_language()
    for word, following in zip(arguments, [*arguments[1:], ""], strict=False):
        name, equals, value = word.partition("=")
        if name == "--lang":
            with suppress(Refusal):  # the command refuses it
                language = read_language(value if equals else following)
    return language


def _say(english: str, language: Language) -> str:
    return japanese.HELP.get(english, english) if language == "ja" else english


def _usage(context: Any) -> str:
    command = context.command
    pieces = [context.command_path, "[OPTIONS]"]
    pieces += [one.metavar for one in command.params if one.param_type_name == "argument"]
    if isinstance(command, Program):
        pieces.append("[COMMAND] [ARGS]...")
    return _say("Usage: ", context.obj) + " ".join(pieces)


def _page(context: Any, width: int) -> str:
    command, language = context.command, context.obj
    sections: dict[str, list[tuple[str, str]]] = {"Arguments:": [], "Options:": []}
    for parameter in command.get_params(context):
        is_option = parameter.param_type_name == "option"
        name = parameter.get_help_record(context)[0] if is_option else parameter.metavar
        sections["Options:" if is_option else "Arguments:"].append(
            (name, _meaning(parameter, language))
        )
    sections["Commands:"] = [
        (name, _say(one.help, language)) for name, one in getattr(command, "commands", {}).items()
    ]
    lines = [_usage(context), ""]
    lines += [f"  {line}" for line in _wrapped(_say(command.help, language), width - 2)]
    for heading, rows in sections.items():
        if rows:
            lines += ["", _say(heading, language), *_columns(rows, width)]
    return "\n".join(lines)


def _meaning(parameter: Any, language: Language) -> str:
    meaning, default = _say(parameter.help, language), parameter.default
    if isinstance(default, int | float) and not isinstance(default, bool):
        meaning += Text(f" By default {default}.", f"省略すると{default}です。").to(language)
    return meaning


def _columns(rows: list[tuple[str, str]], width: int) -> Iterator[str]:
    left = min(max(len(name) for name, _ in rows), _WIDEST_NAME)
    for name, meaning in rows:
        beside = name
        if len(name) > left:
            yield f"  {name}"
            beside = ""
        for line in _wrapped(meaning, max(width - left - 4, 20)):
            yield f"  {beside:{left}}  {line}"
            beside = ""


def _wrapped(text: str, width: int) -> Iterator[str]:
    """textwrap would count a Japanese character as one column, and it takes two."""
    line = ""
    for piece in _UNBREAKABLE.findall(text):
        if line and cell_len(line + piece) > width:
            yield line
            line = ""
        line = (line + piece).lstrip()
    yield line


def _complaint(error: typer.TyperException, language: Language) -> str:
    cause, lines = error.format_message(), []
    if context := getattr(error, "ctx", None):
        asking = f"{context.command_path} --help"
        advice = Text(f"For help: {asking}", f"詳しい使い方：{asking}")
        lines = [_usage(context), advice.to(language), ""]
    if language == "ja":
        for english, translated in japanese.ERRORS:
            cause = re.sub(english, translated, cause)
    return "\n".join([*lines, _say("Error: ", language) + printable(cause)])
