"""The three ways to begin a game: a deal, a position, or a record replayed."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from itertools import zip_longest
from numbers import Integral
from typing import Any

from tomarigi._core.backstage import call_players
from tomarigi._core.chance import Chance, Script, ScriptError
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import Json, inside, read_list, read_number, read_object, refuse
from tomarigi._core.game import Game
from tomarigi._core.names import Lexicon, quoted
from tomarigi._core.player_names import read_name, told_apart
from tomarigi._core.record import FORMAT, VERSION
from tomarigi._core.rules import Rules
from tomarigi._core.text import Text

RECORD = Text("The record", "棋譜")
_RECORD_KEYS = (
    "format",
    "version",
    "game",
    "players",
    "names",
    "options",
    "position",
    "chance",
    "moves",
)
_MOST_MOVES = 20_000
_MOST_OUTCOMES = 1_000


def deal(rules: Rules[Any], seats: object, options: object, chance: Chance) -> Game:
    where = Text(f"Players for {rules.title.en}", f"{rules.title.ja}の人数")
    count = read_number(seats, where, rules.seat_counts[0], rules.seat_counts[-1])
    checked = rules.read_options(count, options)
    return Game(rules, rules.deal(count, checked, chance), {"players": count, "options": checked})


def set_up(rules: Rules[Any], position: Json, chance: Chance) -> Game:
    return _lay_out(rules, rules.spell_out(position), chance)


def _lay_out(rules: Rules[Any], position: Json, chance: Chance) -> Game:
    state = rules.read_position(position, chance)
    return Game(rules, state, {"players": state.seats, "position": _plain(position)})


def _plain(data: Any) -> Any:
    """A copy for the record, with NumPy's integers as JSON can write them."""
    if isinstance(data, Mapping):
        return {key: _plain(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return [_plain(value) for value in data]
    return int(data) if isinstance(data, Integral) and not isinstance(data, bool) else data


def narrated(game: Game) -> Game:
    """Start keeping the events that a log is told from."""
    game._state.events = []
    return game


def is_record(data: object) -> bool:
    return isinstance(data, Mapping) and any(key in data for key in ("format", "version", "moves"))


def refuse_record(position: object) -> None:
    if is_record(position):
        where = Text("The position", "局面")
        refuse(where, "this is a record, not a position.", "これは局面ではなく棋譜です。")


def check_format(record: object) -> None:
    """Run first: a newer record may name a game or a key that this release has never met."""
    if isinstance(record, str | bytes | os.PathLike):
        refuse(
            RECORD,
            "expected its JSON data, as json.load gives it, not text or a file's name.",
            "文字列やファイル名ではなく、json.load で読み込んだデータが必要です。",
        )
    if isinstance(record, Mapping) and "players" in record and not is_record(record):
        refuse(
            RECORD,
            "this is not a Tomarigi record but a position, which has no moves.",
            "止まり木の棋譜ではありません。これは局面で、手の記録がありません。",
        )
    if not isinstance(record, Mapping) or record.get("format") != FORMAT:
        refuse(
            RECORD,
            f'this is not a Tomarigi record, which has "format": "{FORMAT}".',
            f'止まり木の棋譜ではありません（"format": "{FORMAT}" がありません）。',
        )
    version = read_number(record.get("version"), inside(RECORD, "version"), 1, 1_000_000)
    if version > VERSION:
        refuse(
            RECORD,
            f"its format version {version} is newer than this release reads ({VERSION}). "
            "Upgrade Tomarigi to open it.",
            f"形式のバージョン{version}は、この止まり木が読める{VERSION}より新しいものです。"
            "止まり木を更新してください。",
        )


def replay(rules: Rules[Any], record: object, seed: int, narrate: bool = False) -> Game:
    *_, game = replay_steps(rules, record, seed, narrate)
    game._state.chance = game._state.chance.clone()
    return game


def replay_steps(
    rules: Rules[Any], record: object, seed: int, narrate: bool = False
) -> Iterator[Game]:
    """Yield the one game after its set-up and after each move. Clone it to keep a moment."""
    fields = read_object(record, RECORD, _RECORD_KEYS, required=("players", "moves"))
    script = Script(seed)
    with _scripted(rules, script, fields, inside(RECORD, Text("set-up", "準備"))):
        if "position" in fields:
            if "options" in fields:
                refuse(
                    RECORD,
                    "it begins from 'options' or from a 'position', not both.",
                    "'options' と 'position' は、どちらか一方だけにしてください。",
                )
            game = _lay_out(rules, fields["position"], script)
            seats = game._state.seats
            read_number(fields["players"], inside(RECORD, "players"), seats, seats)
        else:
            game = deal(rules, fields["players"], fields.get("options", {}), script)
    if "names" in fields:
        call_players(game, _read_names(fields["names"], game._state.seats))
    yield narrated(game) if narrate else game
    entries = read_list(fields["moves"], inside(RECORD, "moves"), _MOST_MOVES)
    for number, entry in enumerate(entries, start=1):
        where = inside(RECORD, Text(f"move {number}", f"{number}手目"))
        step = read_object(entry, where, ("seat", "move", "chance"), required=("seat", "move"))
        seat = read_number(step["seat"], inside(where, "seat"), 0, game._state.seats - 1)
        with _scripted(rules, script, step, where):
            game.apply(step["move"], seat)
        yield game


def _read_names(value: object, seats: int) -> list[str]:
    where = inside(RECORD, "names")
    names = read_list(value, where, seats)
    if len(names) < seats:
        refuse(
            where,
            f'expected a name for each of the {seats} seats, or "" for a seat without one.',
            f'{seats}人全員の名前が必要です。名前のない席は "" にしてください。',
        )
    return [read_name(name, _name_of(seat)) for seat, name in enumerate(names)]


def _name_of(seat: int) -> Text:
    return inside(RECORD, Text(f"the name of seat {seat}", f"席{seat}の名前"))


def checked_names(record: Json) -> list[str]:
    """The names in a stranger's record that has replayed, held to the rules for a seat's name."""
    players = record.get("position", {}).get("players") or [{}] * record["players"]
    placed = [read_name(one.get("name", ""), _name_of(seat)) for seat, one in enumerate(players)]
    return told_apart(record.get("names", placed))


@contextmanager
def _scripted(rules: Rules[Any], script: Script, step: Json, where: Text) -> Iterator[None]:
    """Run one step of a record, which must use up exactly the outcomes listed with it."""
    names = read_list(step.get("chance", []), inside(where, "chance"), _MOST_OUTCOMES)
    script.outcomes = [_read_outcome(rules, name, where) for name in names]
    try:
        yield
    except IllegalMove as error:
        text = Text(f"{where.en}: {error.text.en}", f"{where.ja}：{error.text.ja}")
        raise InvalidInput(text) from None
    except ScriptError:
        if not script.outcomes:
            refuse(where, "a card or roll is missing.", "引いたカードや出目の記録が足りません。")
    if script.outcomes:
        name = quoted(names[-len(script.outcomes)])
        refuse(where, f"{name} cannot come up here.", f"{name} はここでは出ません。")


def _read_outcome(rules: Rules[Any], name: object, where: Text) -> tuple[int, int]:
    known = _outcomes(rules)
    if isinstance(name, str) and name in known:
        return known[name]
    names = _outcome_names(rules)
    return known[names.ids[names.read(name, where)]]


@cache
def _outcome_names(rules: Rules[Any]) -> Lexicon:
    names = [
        [f"{stream.name} {name}" for name in (value, *others)]
        for stream in rules.streams
        for value, others in zip_longest(stream.values, stream.spellings, fillvalue=())
    ]
    return Lexicon(Text("card or roll of this game", "カードや出目"), names)


@cache
def _outcomes(rules: Rules[Any]) -> dict[str, tuple[int, int]]:
    return {
        f"{stream.name} {name}": (source, value)
        for source, stream in enumerate(rules.streams)
        for value, name in enumerate(stream.values)
    }
