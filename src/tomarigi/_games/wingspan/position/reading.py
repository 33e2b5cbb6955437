"""What the parts of a position share while it is read."""

from collections.abc import Callable, Sequence
from typing import NoReturn

from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._core.fields import Json, inside, read_list, read_number, read_object, refuse
from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text
from tomarigi._games.wingspan.position.box import Box, pile
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITATS
from tomarigi._games.wingspan.sets.tables import SETS
from tomarigi._games.wingspan.words.lexicon import (
    BIRD_NAMES,
    BONUS_NAMES,
    HABITAT_NAMES,
    SPACE_NAMES,
)

POSITION = Text("The position", "局面")
MOST_GOAL_ITEMS = 255


def at(key: str) -> Text:
    return inside(POSITION, key)


def needs(where: Text, option: str) -> NoReturn:
    refuse(
        where,
        f"this needs {option} in the position.",
        f"これを使うには、局面に {option} が必要です。",
    )


class Reading:
    def __init__(self, fields: Json, options: Json, table: Wingspan) -> None:
        self.options = options
        self.fields = fields
        self.table = table
        self.birds = Box(BIRD_NAMES)
        self.bonus_cards = Box(BONUS_NAMES)
        self.spaces = Box(SPACE_NAMES)
        self.face_down: list[tuple[int, int]] = []  # the side and bird of each unnamed tuck
        self.goal_counts: list[tuple[dict[int, int], Text]] = []  # by side

    def read_goal_counts(self, fields: Json, where: Text) -> None:
        where = inside(where, "goal_counts")
        written = read_list(fields.get("goal_counts", []), where, ROUNDS)
        counts = {
            round_: read_number(count, where, 0, MOST_GOAL_ITEMS)
            for round_, count in enumerate(written)
            if count is not None
        }
        self.goal_counts.append((counts, where))

    def read_spent_nectar(self, fields: Json, where: Text) -> list[int]:
        """By habitat."""
        where = inside(where, "spent_nectar")
        piles = read_counts(fields.get("spent_nectar", {}), where, HABITAT_NAMES, lambda _: 999)
        if any(piles.values()) and not self.table.ruleset.nectar:
            needs(where, '"sets": ["base", "oceania"]')
        return [piles.get(habitat, 0) for habitat in range(HABITATS)]

    def read_tokens(self, fields: Json, where: Text) -> int:
        where = inside(where, "duet")
        spaces = self.spaces.take_all(fields.get("duet", []), where)
        if len(spaces) and not self.table.ruleset.duet:
            needs(where, '"duet": true')
        return sum(1 << int(space) for space in spaces)

    def admit(self, row: dict[str, str], where: Text) -> None:
        """Refuse a card of a set that is not in play."""
        if row["box"] not in self.table.ruleset.sets:
            box = SETS[row["box"]]
            refuse(
                where,
                f"{row['name_en']} is from a set that is not in play: {box['name_en']}. "
                f"Add '{box['id']}' to 'sets'.",
                f"{row['name_ja']}は「{box['name_ja']}」のものです。"
                f"'sets' に '{box['id']}' を加えてください。",
            )


def read_counts(
    written: object, where: Text, names: Lexicon, most: Callable[[int], int]
) -> dict[int, int]:
    """An object with a count for each of some things, by any of their names."""
    counts: dict[int, int] = {}
    keys: Sequence[str] = list(written) if isinstance(written, dict) else []
    for name, count in read_object(written, where, keys).items():
        thing = names.read(name, where)
        if thing in counts:
            _, english, japanese, *_ = names.names[thing]
            refuse(where, f"{english} appears twice.", f"{japanese}が2回書かれています。")
        counts[thing] = read_number(count, inside(where, name), 0, most(thing))
    return counts


def unknown_cards(count: int, left: int, draw: Callable[[], int], where: Text) -> "vec[i16]":
    if count > left:
        refuse(
            where,
            f"it has {count} unknown cards, but only {left} are left.",
            f"不明なカードが{count}枚ありますが、残りのカードは{left}枚です。",
        )
    return pile(draw() for _ in range(count))
