"""`tomarigi score`: the score pad of a position or record."""

from pathlib import Path
from typing import Annotated

import typer

from tomarigi._cli import files, flags
from tomarigi._cli.terminal import open_terminal
from tomarigi._core import start
from tomarigi._core.backstage import names_in
from tomarigi._core.fields import Json, refuse
from tomarigi._core.files import read_bytes
from tomarigi._core.text import same
from tomarigi._games import open_game
from tomarigi._kit.decks import game_with_a_deck
from tomarigi._kit.registry import module_named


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
        if deck is not None and "game" in data:  # without one, the file is refused next
            data = _with_box(data, deck)
        game = open_game(data, seed=0)
        names = [score_pad.seat_name(terminal, *seat) for seat in enumerate(names_in(game))]
        guesses.require_known_score(game, names)
        if as_json:
            terminal.write_json(score_pad.to_dict(game, terminal.language))
        else:
            score_pad.show(terminal, game, names_in(game))


def _with_box(position: Json, deck: Path) -> Json:
    game = module_named(position.get("game"))
    if game.load_deck is None or start.is_record(position) or "box" in position:
        title = (game if game.load_deck else game_with_a_deck()).title
        refuse(
            same("--deck"),
            f"it is for a {title.en} position without a 'box'. A record carries its own deck.",
            f"'box' のない{title.ja}の局面でのみ使えます。棋譜には、使ったデッキが含まれています。",
        )
    where = same(str(deck))
    return {**position, "box": game.deck().read(read_bytes(deck, where), where)}
