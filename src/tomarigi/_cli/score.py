"""`tomarigi score`: the score pad of a position or record."""

from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import files, flags
from tomarigi._cli.terminal import open_terminal


def score(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A position or record; - is standard input.")
    ],
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Score a position or a record as it stands."""
    from tomarigi._cli import score_pad

    with open_terminal(lang) as terminal:
        # What a position leaves out is dealt from a fixed seed, so a file has one score.
        game = files.open_game(files.read_json(file), seed=0)
        if as_json:
            terminal.write_json(score_pad.to_dict(game))
        else:
            score_pad.show(terminal, game, game._names())
