"""The `tomarigi` command. Each subcommand is a module, which imports its heavy parts late."""

import io
import sys
from typing import Annotated

import typer

from tomarigi import __version__
from tomarigi._cli import (
    arena,
    backup,
    bench,
    cards,
    club,
    coach,
    flags,
    play,
    round_robin,
    score,
    serve,
    stats,
    train,
)
from tomarigi._cli.usage import Command, Program

app = typer.Typer(
    cls=Program,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # its boxes cut long words short
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (
    serve.serve,
    backup.backup,
    play.play,
    score.score,
    cards.cards,
    coach.hint,
    coach.review,
    arena.arena,
    round_robin.round_robin,
    bench.bench,
    train.train,
    stats.stats,
):
    app.command(cls=Command)(command)
app.add_typer(club.app, name="club")


@app.callback(invoke_without_command=True)
def tomarigi(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    lang: flags.Lang = None,
) -> None:
    """An unofficial table for Wingspan and Hens. With no command, it opens in the browser."""
    if version:
        typer.echo(f"tomarigi {__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve(lang=lang)


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can spell every name
    app(_with_command_first(sys.argv[1:]))


def _with_command_first(arguments: list[str]) -> list[str]:
    """`--lang` may come before the command, and flags without a command are `serve`'s."""
    first = arguments[0] if arguments else ""
    length = 2 if first == "--lang" else int(first.startswith("--lang="))
    language, rest = arguments[:length], arguments[length:]
    if rest and rest[0] in ("-h", "--help", "--version"):
        return arguments
    if not rest or rest[0].startswith("--"):
        rest = ["serve", *rest]
    words = 2 if rest[0] == "club" else 1
    return [*rest[:words], *language, *rest[words:]]
