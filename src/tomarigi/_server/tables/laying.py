"""What a new table is laid with: its seats, and a deal or a position."""

from collections.abc import Sequence
from contextlib import suppress

from tomarigi._core import start
from tomarigi._core.backstage import state_of
from tomarigi._core.chance import Chance
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json, inside, refuse
from tomarigi._core.game import Game
from tomarigi._core.names import quoted
from tomarigi._core.text import Text
from tomarigi._games import rules_of
from tomarigi._kit.bots.own import on_offer
from tomarigi._server.tables.seating import Seat


def read_seats(kinds: Sequence[str]) -> list[Seat]:
    seats = []
    for number, kind in enumerate(kinds):
        where = inside(Text("Seats", "席"), str(number))
        if kind == "human":
            seats.append(Seat())
        elif kind.startswith("bot:"):
            levels = on_offer()
            seats.append(Seat(bot=levels.ids[levels.read(kind.removeprefix("bot:"), where)]))
        else:
            refuse(
                where,
                f"expected 'human' or a bot such as 'bot:easy', not {quoted(kind)}.",
                f"'human' か、'bot:easy' の形が必要ですが、{quoted(kind)} になっています。",
            )
    return seats


def dealt(game: str, seats: int, options: object, seed: int) -> Game:
    return start.narrated(start.deal(rules_of(game), seats, options, Chance(seed, True)))


def set_up(game: str, seats: int, position: Json, seed: int) -> Game:
    rules, where = rules_of(game), Text("The position", "局面")
    start.refuse_record(position)
    if rules_of(position.get("game", game)) is not rules:
        refuse(where, "it is of another game.", "別のゲームの局面です。")
    position = {**position, "game": rules.name}
    if isinstance(listed := position.get("players"), list):
        # The seats name the players, so that a name can be changed or erased.
        position["players"] = [
            {key: value for key, value in one.items() if key != "name"}
            if isinstance(one, dict)
            else one
            for one in listed
        ]
    laid = start.narrated(start.set_up(rules, position, Chance(seed, True)))
    if (players := state_of(laid).seats) != seats:
        refuse(
            where,
            f"it needs a seat for each of its players ({players}), not {seats}.",
            f"この局面は{players}人用ですが、席が{seats}個あります。",
        )
    return laid


def options_of(record: Json) -> Json:
    options: Json = record.get("options", {})
    if "position" in record:
        rules = rules_of(record["game"])
        with suppress(InvalidInput):  # a position may hold too few cards for a new deal
            options = rules.read_options(record["players"], rules.options_in(record["position"]))
    return options
