"""Who sits at a terminal table."""

from collections.abc import Sequence
from typing import NamedTuple

from tomarigi._bots import LEVELS, Bot, bot
from tomarigi._cli.score_pad import seat_name
from tomarigi._cli.terminal import Terminal
from tomarigi._core.chance import Random
from tomarigi._core.fields import read_player_name, refuse
from tomarigi._core.game import Game
from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text

_SEATS = Text("Seats", "席")
_KINDS = Lexicon(Text("kind of seat", "席の種類"), [("human", "you", "me", "人間"), *LEVELS.names])


class Seat(NamedTuple):
    name: str
    bot: Bot | None


def read_seats(terminal: Terminal, game: Game, written: Sequence[str], seed: int) -> list[Seat]:
    """Easy bots take the seats that nobody is named for."""
    names, seeds = game._names(), Random(seed)
    if len(written) > len(names):
        refuse(
            _SEATS,
            f"{len(written)} are named, but this game has {len(names)}.",
            f"{len(written)}席分の指定がありますが、このゲームは{len(names)}人です。",
        )
    seats = []
    for seat, entry in enumerate([*written, *["easy"] * (len(names) - len(written))]):
        first, _, given = entry.removeprefix("bot:").partition(":")
        kind = _KINDS.ids[_KINDS.read(first, _SEATS)]
        name = read_player_name(given, _SEATS) or names[seat]
        if kind == "human":
            seats.append(Seat(seat_name(terminal, seat, name), None))
        else:
            name = name or terminal.words(f"Bot {seat} ({kind})", f"ボット{seat}（{kind}）")
            seats.append(Seat(seat_name(terminal, seat, name), bot(kind, seeds.seed())))
    return seats
