"""Where the Automa puts its tokens on the Duet map (S43-S45). Compiled."""

from typing import Final

from mypy_extensions import i64

from tomarigi._core.bits import bit_count
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, ENTRIES, Automa
from tomarigi._games.wingspan.rules.duet_map import MAP_SIDE, SPACES
from tomarigi._games.wingspan.rules.goals import goal_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.tables import read_table

MOST_AUTOMA_TOKENS: Final[i64] = 15
_TRACKER: Final = {
    (int(row["round"]) - 1, row["reads"]): row for row in read_table("automa_map.csv")
}


def _read(automa: Automa, what: str) -> str:
    """The corner, symbol or habitat that an icon elsewhere on its card stands for."""
    line = _TRACKER[automa.last_round, what]
    entry = ENTRIES.get((automa.last_card, int(line["icon_of_round"]) - 1))
    if entry is not None and entry.cubes != 0:
        return line["plus" if entry.cubes > 0 else "minus"]
    return line["pink" if entry is not None and entry.pink else "none"]


def _free_spaces(table: Table, automa: Automa) -> list[int]:
    corner, taken = _read(automa, "corner"), automa.tokens | table.players[0].tokens
    forwards = list(range(MAP_SIDE))
    rows = forwards if "top" in corner else forwards[::-1]
    columns = forwards if "left" in corner else forwards[::-1]
    scanned = [row * int(MAP_SIDE) + column for row in rows for column in columns]
    return [at for at in scanned if (taken >> at) & 1 == 0]


def _improves(table: Table, automa: Automa, at: i64) -> bool:
    goal = goal_of(table, table.round)
    if goal.fewest_wins:
        return not SPACES[at].has_bonus
    return goal.count_tokens(automa.tokens | 1 << at) > goal.count_tokens(automa.tokens)


def place_token(table: Table, automa: Automa, after_play: bool) -> None:
    free = _free_spaces(table, automa)
    if after_play:
        wanted = [at for at in free if _improves(table, automa, at)] or free
    else:
        sought = (_read(automa, "symbol"), _read(automa, "habitat"))
        wanted = [at for at in free if (SPACES[at].symbol, SPACES[at].row["habitat"]) == sought]
    if wanted and bit_count(automa.tokens) < MOST_AUTOMA_TOKENS:
        automa.tokens |= 1 << wanted[0]
        table.tell(events.AUTOMA_TOOK_SPACE, AUTOMA_SIDE, wanted[0], 0)
