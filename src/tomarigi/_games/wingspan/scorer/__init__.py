"""The Wingspan score sheet. docs/companion.md lists its keys."""

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.rules.goals import GOALS
from tomarigi._games.wingspan.rules.scoring import spare_food
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.scorer import blanks
from tomarigi._games.wingspan.scorer.entries import FOOD_LEFT, Sheet, read_sheet
from tomarigi._games.wingspan.scorer.of_game import sheet_of
from tomarigi._games.wingspan.scorer.reasons import side_column
from tomarigi._kit.scorer.sheets import Measure, lay_out, outcome, undecided

__all__ = ["score", "sheet_of"]

_NO_GOALS = Text(
    "The sheet has no end-of-round goals, so none is scored.",
    "シートにラウンド終了時目的がないため、目的の得点は含まれていません。",
)


def score(sheet: object, language: Language, partial: bool = False) -> Json:
    read = read_sheet(sheet, language)
    table = _laid_out(read)
    columns = [side_column(table, read, side, language) for side in range(table.sides())]
    missing = [*blanks.missing(table, read)] or [*blanks.missing_for_a_tie(table, read, columns)]
    if missing:
        result = undecided(columns, missing, language, partial)
    else:
        food = [
            (entry.food or 0) if side < table.seats else spare_food(table, side)
            for side, entry in enumerate(read.entries)
        ]
        result = outcome(columns, [Measure(FOOD_LEFT, food)], language)  # W55
    warnings = [] if read.has_goals else [_NO_GOALS.to(language)]
    return result | {"warnings": warnings, "position": read.position}


def _laid_out(sheet: Sheet) -> Wingspan:
    """For the totals so far, a blank counts for nothing, and no goal that chance deals decides."""
    table = lay_out(RULES, sheet.position)
    sides: list[Json] = []
    for side, entry in enumerate(sheet.entries):
        counts = [
            count or (count if blanks.is_counted(table, sheet, side, round_) else 0)
            for round_, count in enumerate(entry.goal_counts)
        ]
        sides.append({"spent_nectar": {}} | entry.position | {"goal_counts": counts})
    known = {"players": sides[: table.seats]} | (
        {"automa_holds": sides[-1]} if table.automa else {}
    )
    goals = _plain_goals(table, sheet.goals) if table.ruleset.duet else sheet.position["goals"]
    return lay_out(RULES, sheet.position | known | {"goals": goals})


def _plain_goals(table: Wingspan, named: list[int | None]) -> list[str]:
    """An unnamed goal is one that the higher count wins."""
    tiles = {GOALS[goal].tile for goal in named if goal is not None}
    faces = (GOALS[int(goal)] for goal in table.ruleset.goals)
    spare = {face.tile: face for face in faces if face.tile not in tiles and not face.fewest_wins}
    return [spare.popitem()[1].id if goal is None else GOALS[goal].id for goal in named]
