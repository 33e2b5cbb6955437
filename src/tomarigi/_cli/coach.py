"""`tomarigi hint` and `tomarigi review`: the coach in the terminal."""

from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import files, flags
from tomarigi._cli.terminal import Terminal, open_terminal
from tomarigi._core.backstage import names_in
from tomarigi._core.game import Game
from tomarigi._core.text import Text, same
from tomarigi._games import load, open_game


def hint(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A position or record; - is standard input.")
    ],
    seat: Annotated[
        int | None, typer.Option(help="Whose moves, while several seats choose at once.")
    ] = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Rank the moves of the seat to move, with win chances and reasons."""
    from tomarigi._cli import coach_pages
    from tomarigi._kit.coach.hint import hint as rank_moves
    from tomarigi._kit.scorer.guesses import made_up

    with open_terminal(lang) as terminal:
        # What a position leaves out is dealt from a fixed seed, so a file has one hint.
        game = open_game(files.read_json(file), seed=0)
        view = game.view(game.to_move if seat is None else seat)
        names = _names(terminal, game)
        advice = rank_moves(view, names, terminal.language)
        assumed = made_up(game, view.seat, names, terminal.language)
        if as_json:
            terminal.write_json({**advice, "made_up": assumed})
        else:
            if assumed:
                terminal.say(Text("Made up for this hint", "このヒントで仮定したこと"), "bold")
                for line in assumed:
                    terminal.say(same(f"- {line}"))
                terminal.show()
            coach_pages.show_hint(terminal, advice, names)


def review(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A record; - is standard input.")],
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Grade every decision of a recorded game, and tell skill from luck."""
    from rich.progress import Progress

    from tomarigi._cli import coach_pages
    from tomarigi._kit.coach.review import Review

    with open_terminal(lang) as terminal:
        record = files.read_json(file)
        game = load(record, seed=0)
        if not game.is_over:
            last = len(record["moves"])
            terminal.complain(
                Text(
                    f"The record is cut off after move {last}, before the end of the game. "
                    "It is reviewed that far.",
                    f"棋譜はゲームの途中、{last}手目で終わっています。そこまでを振り返ります。",
                )
            )
        with Progress(console=terminal.err, refresh_per_second=2, transient=True) as progress:
            bar = progress.add_task(terminal.words("Reviewing", "振り返り中"), total=1)
            graded = Review(record, lambda done: progress.update(bar, completed=done))
        result = graded.to_dict(_names(terminal, game), terminal.language)
        if as_json:
            terminal.write_json(result)
        else:
            coach_pages.show_review(terminal, result)


def _names(terminal: Terminal, game: Game) -> list[str]:
    from tomarigi._cli.score_pad import seat_name

    return [seat_name(terminal, seat, given) for seat, given in enumerate(names_in(game))]
