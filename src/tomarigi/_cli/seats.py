"""Who sits at a terminal table."""

from collections.abc import Sequence
from typing import NamedTuple

from tomarigi._cli.score_pad import seat_name
from tomarigi._cli.terminal import Terminal, printable
from tomarigi._core.backstage import call_players, names_in
from tomarigi._core.chance import Random
from tomarigi._core.fields import read_player_name, refuse
from tomarigi._core.game import Game
from tomarigi._core.names import Lexicon
from tomarigi._core.player_names import read_name, with_note
from tomarigi._core.text import Text
from tomarigi._kit.bots import LEVELS, Bot, bot, require_level
from tomarigi._kit.registry import module_of

_SEATS = Text("Seats", "席")
_KINDS = Lexicon(Text("kind of seat", "席の種類"), [("human", "you", "me", "人間"), *LEVELS.names])


class Seat(NamedTuple):
    name: str
    bot: Bot | None


def read_seats(terminal: Terminal, game: Game, written: Sequence[str], seed: int) -> list[Seat]:
    """Seat everyone, and keep their names in the game's record.

    A seat that nobody is named for goes to the bot that had it, or else to an easy one.
    """
    saved, seeds = names_in(game), Random(seed)
    if len(written) > len(saved):
        refuse(
            _SEATS,
            f"{len(written)} are named, but this game has {len(saved)}.",
            f"{len(written)}席分の指定がありますが、このゲームは{len(saved)}人です。",
        )
    seats, names = [], []
    for seat, before in enumerate(saved):
        owner, level = _who_sat(seat, _tidy(before))
        entry = written[seat] if seat < len(written) else level
        first, _, given = entry.removeprefix("bot:").partition(":")
        kind, name = _KINDS.ids[_KINDS.read(first, _SEATS)], _tidy(given)
        if kind == "human":
            name = name or owner
        elif not name and owner:  # a bot never passes for whoever had the seat
            name = with_note(owner, _played_by(kind).to(terminal.language))
        elif not name:
            name = _bot_name(seat, kind).to(terminal.language)
        require_level(module_of(game), kind)
        player = None if kind == "human" else bot(kind, seeds.seed())
        seats.append(Seat(seat_name(terminal, seat, name), player))
        names.append(name)
    call_players(game, names)
    return seats


def _tidy(name: str) -> str:
    return read_name(printable(read_player_name(name, _SEATS).strip()), _SEATS)


def _bot_name(seat: int, level: str) -> Text:
    return Text(f"Bot {seat} ({level})", f"ボット{seat}（{level}）")


def _played_by(level: str) -> Text:
    return Text(f" ({level} bot)", f"（{level}ボット）")


def _who_sat(seat: int, name: str) -> tuple[str, str]:
    """From a saved name: whose seat it is, if anyone's, and the level to play it."""
    for level in LEVELS.ids:
        if name in _bot_name(seat, level):
            return "", level
        for note in _played_by(level):
            if name.endswith(note):
                return name.removesuffix(note), level
    return name, "easy"
