"""The `tomarigi` command. Each subcommand is a module, which imports its heavy parts late."""

import io
import sys
from typing import Annotated

import typer

from tomarigi._cli import arena, backup, bench, cards, coach, play, score, serve, stats, train

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
for command in (
    serve.serve,
    backup.backup,
    play.play,
    score.score,
    cards.cards,
    coach.hint,
    coach.review,
    arena.arena,
    bench.bench,
    train.train,
    stats.stats,
):
    app.command()(command)


@app.callback(invoke_without_command=True)
def tomarigi(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    """An unofficial table for Wingspan and Hens. With no command, it opens in the browser."""
    if version:
        from importlib import metadata

        typer.echo(f"tomarigi {metadata.version('tomarigi')}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main() -> None:
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # not every console can spell every name
    arguments = sys.argv[1:]
    if arguments and arguments[0].startswith("--") and arguments[0] not in ("--help", "--version"):
        arguments.insert(0, "serve")
    app(arguments, prog_name="tomarigi")
