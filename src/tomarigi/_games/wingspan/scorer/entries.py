"""Reads a sheet: the position that it describes, and what only a sheet can hold."""

from typing import NamedTuple

from tomarigi._core.fields import (
    Json,
    inside,
    read_flag,
    read_list,
    read_number,
    read_object,
    refuse,
)
from tomarigi._core.text import Language, Text, same
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.options import read_sets
from tomarigi._games.wingspan.position.needs import with_edition, with_needed_sets
from tomarigi._games.wingspan.position.reading import MOST_GOAL_ITEMS
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.goals import GOALS
from tomarigi._games.wingspan.rules.table import MOST_SEATS, ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS
from tomarigi._games.wingspan.words.lexicon import BONUS_NAMES, GOAL_NAMES, HABITAT_NAMES
from tomarigi._kit.scorer.sheets import SHEET, read_players

FOOD_LEFT = Text("Food left", "手元に残った餌")

_OPTIONS = ("sets", "duet", "edition", "goal_side", "automa")
_SHARED_KEYS = ("goal_counts", "spent_nectar", "duet", "totals")
_PLAYER_KEYS = (*HABITAT_IDS, "bonus", "bonus_copies", "food")
_AUTOMA_KEYS = ("face_up", "face_down", "eggs", "tokens")
_MOST_TYPED = 999
_MOST_COUNTED = 99


class Held(NamedTuple):
    """A bonus card, or None for an unknown one, with whatever was typed for it."""

    card: int | None
    counted: int | None
    points: int | None


class Entry(NamedTuple):
    """A player or the Automa, as written. None is a blank."""

    name: str
    position: Json
    goal_counts: list[int | None]
    bonus: list[Held]
    copies: list[Held] | None
    nectar: list[int | None]  # by habitat
    food: int | None
    totals: dict[str, int]

    @property
    def who(self) -> Text:
        return same(self.name)


class Sheet(NamedTuple):
    position: Json
    goals: list[int | None]
    entries: list[Entry]
    has_goals: bool


def read_sheet(sheet: object, language: Language) -> Sheet:
    fields = read_object(sheet, SHEET, (*_OPTIONS, "goals", "players"), required=["players"])
    where = inside(SHEET, "goals")
    goals = [
        None if goal is None else GOAL_NAMES.read(goal, where)
        for goal in _by_round(fields.get("goals", []), where)
    ]
    keys = (*_SHARED_KEYS, *_PLAYER_KEYS, *_AUTOMA_KEYS)
    written = read_players(fields, keys, MOST_SEATS, language)
    solo = fields.get("automa") is not None
    if solo and len(written) != 2:
        refuse(
            SHEET,
            "with 'automa', it has two players, of whom the Automa is the second.",
            "'automa' を使うときは、プレイヤーを2人にして、2人目をオートマにしてください。",
        )
    entries = [_read_entry(player, solo and seat == 1) for seat, player in enumerate(written)]
    sides = [entry.position for entry in entries]
    position = {
        "game": RULES.name,
        "round": ROUNDS,
        "goal_side": "green",
        **{key: fields[key] for key in _OPTIONS if fields.get(key) is not None},
        "goals": [None if goal is None else GOALS[goal].id for goal in goals],
        **({"players": sides[:1], "automa_holds": sides[1]} if solo else {"players": sides}),
    }
    has_goals = "goals" in fields or any(
        "goal_counts" in player or "goals" in entry.totals
        for player, entry in zip(written, entries, strict=True)
    )
    return Sheet(_with_options(position, entries), goals, entries, has_goals)


def _with_options(position: Json, entries: list[Entry]) -> Json:
    """What is on the sheet tells the options that it does not give."""
    typed = {part for entry in entries for part in entry.totals}
    whole = with_edition({"duet": True} | position if "duet" in typed else position)
    whole = with_needed_sets(whole, len(position["players"]))
    sets = read_sets(whole["sets"], inside(SHEET, "sets"))
    nectar = "nectar" in typed or any("spent_nectar" in entry.position for entry in entries)
    if nectar and "sets" not in position:
        sets = read_sets([*sets, "oceania"], SHEET)
    if "tokens" in position.get("automa_holds", {}) and "asia" not in sets:
        whole["hoard"] = True  # without Asia, only this variant gives it tokens
    in_play = {
        "nectar": "oceania" in sets,
        "duet": read_flag(whole.get("duet", sets == ["asia"]), inside(SHEET, "duet")),
    }
    for part in typed:
        if not in_play.get(part, True):
            name = RULES.part_names[part]
            refuse(
                SHEET,
                f"“{name.en}” has a total, but is not part of a game with these options.",
                f"「{name.ja}」の合計がありますが、この設定のゲームでは使いません。",
            )
    del whole["sets"]
    return whole if sets == ["base"] else whole | {"sets": sets}


def _by_round(written: object, where: Text) -> list[object]:
    given = read_list(written, where, ROUNDS)
    return [*given, *[None] * (ROUNDS - len(given))]


def _optional(written: object, where: Text, most: int) -> int | None:
    return None if written is None else read_number(written, where, 0, most)


def _read_entry(player: Json, is_automa: bool) -> Entry:
    who = same(player["name"])
    read_object(
        player, who, ("name", *_SHARED_KEYS, *(_AUTOMA_KEYS if is_automa else _PLAYER_KEYS))
    )
    given = {key: value for key, value in player.items() if value is not None}
    where = inside(who, RULES.part_names["goals"])
    counts = [
        _optional(count, where, MOST_GOAL_ITEMS)
        for count in _by_round(player.get("goal_counts", []), where)
    ]
    totals = {
        part: read_number(total, inside(who, RULES.part_names[part]), 0, _MOST_TYPED)
        for part, total in read_object(player.get("totals", {}), who, RULES.part_names).items()
        if total is not None
    }
    nectar = _read_nectar(given.get("spent_nectar", {}), inside(who, RULES.part_names["nectar"]))
    position: Json = {"goal_counts": counts}
    if "duet" in given:
        position["duet"] = given["duet"]
    if "spent_nectar" in given:
        piles = zip(HABITAT_IDS, nectar, strict=True)
        position["spent_nectar"] = {habitat: n for habitat, n in piles if n is not None}
    where = inside(who, RULES.part_names["bonus"])
    bonus, copies = (_read_cards(given.get(key, []), where) for key in ("bonus", "bonus_copies"))
    if is_automa:
        position |= {key: given[key] for key in _AUTOMA_KEYS if key in given}
    else:
        position |= {
            "name": player["name"],
            "turns_left": 0,
            **{habitat: player.get(habitat, []) for habitat in HABITAT_IDS},
            "bonus": _named(given.get("bonus", [])),
            **({"bonus_copies": _named(given["bonus_copies"])} if copies else {}),
        }
    food = _optional(player.get("food"), inside(who, FOOD_LEFT), _MOST_TYPED)
    answered = copies if "bonus_copies" in given else None
    return Entry(player["name"], position, counts, bonus, answered, nectar, food, totals)


def _named(cards: list[Json]) -> list[object]:
    """As they are written, since a title can tell the edition."""
    return [card["card"] for card in cards if card["card"] is not None]


def _read_cards(written: object, where: Text) -> list[Held]:
    cards = (
        read_object(card, where, ("card", "count", "points"), required=["card"])
        for card in read_list(written, where, len(BONUS_CARDS))
    )
    return [
        Held(
            None if card["card"] is None else BONUS_NAMES.read(card["card"], where),
            _optional(card.get("count"), where, _MOST_COUNTED),
            _optional(card.get("points"), where, _MOST_TYPED),
        )
        for card in cards
    ]


def _read_nectar(written: object, where: Text) -> list[int | None]:
    piles = read_object(written, where, list(written) if isinstance(written, dict) else [])
    counts = {
        HABITAT_NAMES.read(name, where): _optional(count, where, _MOST_TYPED)
        for name, count in piles.items()
    }
    return [counts.get(habitat) for habitat in range(len(HABITAT_IDS))]
