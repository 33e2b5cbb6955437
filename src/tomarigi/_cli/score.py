"""`tomarigi score`: the score pad of a position or record."""

from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import files, flags
from tomarigi._cli.terminal import open_terminal
from tomarigi._core import start
from tomarigi._core.fields import Json, refuse
from tomarigi._core.files import read_bytes
from tomarigi._core.text import same
from tomarigi._games import GAMES


def score(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A position or record; - is standard input.")
    ],
    deck: Annotated[
        Path | None, typer.Option(metavar="FILE", help="A corrected deck, for a Hens position.")
    ] = None,
    as_json: flags.AsJson = False,
    lang: flags.Lang = None,
) -> None:
    """Score a position or a record as it stands."""
    from tomarigi._cli import score_pad
    from tomarigi._kit.scorer import guesses

    with open_terminal(lang) as terminal:
        data = files.read_json(file)
        if deck is not None:
            data = _with_box(data, deck)
        game = files.open_game(data, seed=0)
        names = [score_pad.seat_name(terminal, *seat) for seat in enumerate(game._names())]
        guesses.require_known_score(game, names)
        if as_json:
            terminal.write_json(score_pad.to_dict(game, terminal.language))
        else:
            score_pad.show(terminal, game, game._names())


def _with_box(position: Json, deck: Path) -> Json:
    from tomarigi._games.hens.sets.deck import read_deck, write_deck

    is_hens = GAMES.find(position.get("game")) == GAMES.find("hens")
    if not is_hens or start.is_record(position) or "box" in position:
        refuse(
            same("--deck"),
            "it is for a Hens position without a 'box'. A record carries its own deck.",
            "'box' のないヘンズの局面でのみ使えます。棋譜には、使ったデッキが含まれています。",
        )
    where = same(str(deck))
    return {**position, "box": write_deck(read_deck(read_bytes(deck, where), where))}
