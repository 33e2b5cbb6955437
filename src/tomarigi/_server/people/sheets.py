"""A game on a real table, kept among a player's results."""

from tomarigi._core.fields import Json, read_number
from tomarigi._core.text import Language, same
from tomarigi._kit.module import GameModule
from tomarigi._server.people.results import Result
from tomarigi._server.tables.seating import Side


def result_id(sheet_id: str) -> str:
    """No table's id has a dot, so a sheet can neither replace nor remove a table's result."""
    return f"sheet.{sheet_id}"


def result_of(
    game: GameModule, sheet_id: str, sheet: Json, seat: int, ended: float, language: Language
) -> Result:
    """It is scored here, and refused while a blank could change it."""
    scored = game.scorer().score(sheet, language)
    sides, position = scored["players"], scored["position"]
    seated = sides[: len(position["players"])]
    return Result(
        id=result_id(sheet_id),
        game=game.name,
        ended=ended,
        seat=read_number(seat, same("seat"), 0, len(seated) - 1),
        seats=[Side(name=side["name"]) for side in seated],
        totals=[side["total"] for side in sides],
        winners=scored["winners"] if len(sides) > 1 else [],
        options={k: v for k, v in game.rules().options_in(position).items() if v is not None},
        notes=["real_table"],
        pad=[side["parts"] for side in sides],
    )
