"""`tomarigi play`: a game in the terminal."""

import shlex
import signal
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from tomarigi._cli import flags
from tomarigi._cli.files import SaveFile
from tomarigi._cli.keeping import Keeper
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._core import start
from tomarigi._core.backstage import rules_in
from tomarigi._core.build import own_command
from tomarigi._core.chance import Chance
from tomarigi._core.fields import refuse
from tomarigi._core.game import Game
from tomarigi._core.rules import Rules
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Text, same
from tomarigi._games import open_game, rules_of


def play(
    game: flags.GameName,
    seats: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[SEAT]...",
            help="Who sits in each seat: human, human:NAME, or a bot's level. "
            "By default, you and then easy bots.",
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(help="The number of seats; by default 2.")] = None,
    option: flags.Options = None,
    seed: flags.Seed = None,
    save: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Keep the record here, move by move.")
    ] = None,
    resume: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Go on from a record or a position.")
    ] = None,
    lang: flags.Lang = None,
) -> None:
    """Play in the terminal. A game that you leave is saved."""
    from tomarigi._cli.seats import read_seats
    from tomarigi._cli.table import Table

    with open_terminal(lang) as terminal:
        rules, written, chance = rules_of(game), seats or ["human"], read_seed(seed)
        file = None
        if resume is None:
            size = max(2, len(written)) if players is None else players
            options = flags.read_options(rules, size, option)
            begun = start.narrated(start.deal(rules, size, options, Chance(chance, True)))
        else:
            source = SaveFile(resume)
            data = source.read()
            begun = open_game(data, chance)
            _check_resumed(begun, rules, resume, bool(option) or players is not None)
            if start.is_record(data) and resume.is_file() and _saves_to(resume, save):
                file = source
        table = Table(terminal, begun, read_seats(terminal, begun, written, chance))
        if file is None and save is not None:
            file = SaveFile(save)
            if save.exists() or not file.write(begun.record()):
                refuse(
                    same(str(save)),
                    "that file exists. Choose another name, or go on with it by --resume.",
                    "すでにあるファイルです。別の名前にするか、--resume で続きを遊んでください。",
                )
        again = [*(seats or []), *([] if seed is None else ["--seed", str(seed)])]
        _play_and_keep(terminal, begun, table.moves(), file, again)


def _saves_to(resume: Path, save: Path | None) -> bool:
    return save is None or (save.exists() and save.samefile(resume))


def _check_resumed(game: Game, rules: Rules[Any], file: Path, has_settings: bool) -> None:
    if rules_in(game) is not rules:
        found = rules_in(game).title
        refuse(
            same(str(file)),
            f"this is a game of {found.en}, not {rules.title.en}.",
            f"{rules.title.ja}ではなく、{found.ja}のゲームです。",
        )
    if has_settings:
        refuse(
            same("--resume"),
            "the file sets the players and options, so leave out --players and --option.",
            "人数とオプションはファイルで決まります。--players と --option は外してください。",
        )


def _play_and_keep(
    terminal: Terminal, game: Game, moves: Iterator[str], file: SaveFile | None, again: list[str]
) -> None:
    """However play ends, the record up to the last whole move is kept."""
    keeper, finished = Keeper(terminal, file, game.record()), False
    try:
        with _one_interruption():
            for _ in moves:
                keeper.keep(game.record())
        finished = True
    except (EOFError, KeyboardInterrupt):
        pass
    finally:
        if not finished:
            _tell_how_to_resume(terminal, rules_in(game).name, keeper.leave(), again)


@contextmanager
def _one_interruption() -> Iterator[None]:
    """A closing terminal sends both an end of input and a signal. Neither may stop the saving."""

    def handle_by(handler: Callable[..., None] | signal.Handlers) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            if hasattr(signal, name):
                signal.signal(getattr(signal, name), handler)

    def interrupt(*_: object) -> None:
        handle_by(signal.SIG_IGN)
        raise KeyboardInterrupt

    handle_by(interrupt)
    try:
        yield
    finally:
        handle_by(signal.SIG_IGN)


def _tell_how_to_resume(terminal: Terminal, game: str, path: Path, again: list[str]) -> None:
    spell = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    program = own_command()
    terminal.show()
    terminal.say(Text("The game is saved. To go on:", "ゲームを保存しました。続きを遊ぶには："))
    terminal.say(
        same(f"  {program} {spell(['play', game, *again, '--resume', str(path)])}"), "bold"
    )
