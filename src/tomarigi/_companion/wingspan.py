"""The Wingspan score sheet. docs/companion.md lists its keys."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from tomarigi._companion.sheets import (
    SHEET,
    Measure,
    Reason,
    column,
    lay_out,
    outcome,
    read_players,
)
from tomarigi._core.fields import Json, inside, read_list, read_number, read_object
from tomarigi._core.text import Language, Text, all_of, same
from tomarigi._wingspan.birds import BIRDS, HABITAT_IDS, NO_CARD
from tomarigi._wingspan.bonus import BIRDS_WITH_EGGS, BONUS_CARDS, CARDS_IN_HAND, LIKED_BIRDS
from tomarigi._wingspan.goals import GOALS, MOST_BLUE_POINTS, goal_count, goal_points, green_points
from tomarigi._wingspan.lexicon import GOAL_NAMES
from tomarigi._wingspan.player import COLUMNS, SLOTS, Player
from tomarigi._wingspan.rules import RULES
from tomarigi._wingspan.scoring import PART_IDS, spare_food
from tomarigi._wingspan.state import Wingspan
from tomarigi._wingspan.table import MOST_SEATS, ROUNDS
from tomarigi._wingspan.words.terms import bird_name, bonus_name, goal_name, say

_PLAYER_KEYS = (*HABITAT_IDS, "bonus", "goal_counts", "food", "totals")
_MOST_TYPED = 999
_MOST_COUNTED = 99
_FOOD_LEFT = Text("Food left", "手元に残った餌")


class _Entry(NamedTuple):
    """A player as written: what a position can hold, and what only a sheet can."""

    position: Json
    bonus_counts: list[int | None]
    food: int
    totals: dict[str, int]


def score(sheet: object, language: Language) -> Json:
    fields = read_object(sheet, SHEET, ("goal_side", "goals", "players"), required=["players"])
    where = inside(SHEET, "goals")
    goals = [
        None if goal is None else GOAL_NAMES.read(goal, where)
        for goal in _by_round(fields.get("goals", []), where)
    ]
    written = read_players(fields, _PLAYER_KEYS, MOST_SEATS, language)
    entries = [_read_entry(player, last_goal_known=goals[-1] is not None) for player in written]
    position = {
        "game": RULES.name,
        "round": ROUNDS,
        "goal_side": fields.get("goal_side", "green"),
        "goals": list(_without_gaps(goals)),
        "players": [entry.position for entry in entries],
    }
    table = lay_out(RULES, position)
    players = [_column(table, seat, entry, goals, language) for seat, entry in enumerate(entries)]
    food = Measure(_FOOD_LEFT, [entry.food for entry in entries])  # W55
    return outcome(players, [food], language) | {"position": position}


def sheet_of(state: Wingspan, names: Sequence[str], language: Language) -> Json:
    """A game as it stands. The Automa has no mat, so its totals are typed in."""
    players = []
    for side in range(state.sides()):
        counts = [goal_count(state, at, side) if at < state.round else 0 for at in range(ROUNDS)]
        player: Json = {"goal_counts": counts, "food": spare_food(state, side)}
        if side < state.seats:
            player |= {"name": names[side], **_holdings(state.players[side])}
        else:
            parts = RULES.score_parts(state, side)
            player["name"] = Text("Automa", "オートマ").to(language)
            player["totals"] = {part: parts[part] for part in ("birds", "eggs")}
        players.append(player)
    return {
        "goal_side": "blue" if state.blue_side else "green",
        "goals": [GOALS[int(goal)].id for goal in state.goals],
        "players": players,
    }


def _holdings(player: Player) -> Json:
    held: Json = {habitat: [] for habitat in HABITAT_IDS}
    for slot in _slots(player):
        held[HABITAT_IDS[slot // COLUMNS]].append(
            {
                "bird": BIRDS[player.bird_at(slot)].id,
                "eggs": player.eggs_at(slot),
                "cached": player.cached_at(slot),
                "tucked": player.tucked_at(slot),
            }
        )
    held["bonus"] = [
        {"card": card.id, "count": card.count(player) if card.counts == CARDS_IN_HAND else None}
        for card in (BONUS_CARDS[int(number)] for number in player.bonus)
    ]
    return held


# Reading.


def _by_round(written: object, where: Text) -> list[object]:
    given = read_list(written, where, ROUNDS)
    return [*given, *[None] * (ROUNDS - len(given))]


def _optional(written: object, where: Text, most: int) -> int | None:
    return None if written is None else read_number(written, where, 0, most)


def _without_gaps(goals: list[int | None]) -> Iterator[str]:
    """A position needs a goal for each round. Where only counts are given, any tile will do."""
    tiles = {GOALS[goal].tile for goal in goals if goal is not None}
    spare = iter({goal.tile: goal.id for goal in GOALS if goal.tile not in tiles}.values())
    return (next(spare) if goal is None else GOALS[goal].id for goal in goals)


def _read_entry(player: Json, last_goal_known: bool) -> _Entry:
    who = same(player["name"])
    where = inside(who, RULES.part_names["goals"])
    counts = [
        _optional(count, where, _MOST_COUNTED)
        for count in _by_round(player.get("goal_counts", []), where)
    ]
    if last_goal_known and counts[-1] is None:
        counts.pop()  # the engine counts it on the mat
    where = inside(who, RULES.part_names["bonus"])
    held = [
        read_object(card, where, ("card", "count"), required=["card"])
        for card in read_list(player.get("bonus", []), where, len(BONUS_CARDS))
    ]
    totals = {
        part: read_number(total, inside(who, RULES.part_names[part]), 0, _MOST_TYPED)
        for part, total in read_object(player.get("totals", {}), who, PART_IDS).items()
        if total is not None
    }
    position = {
        "name": player["name"],
        "turns_left": 0,
        **{habitat: player.get(habitat, []) for habitat in HABITAT_IDS},
        "bonus": [card["card"] for card in held],
        "goal_counts": [count or 0 for count in counts],
    }
    return _Entry(
        position,
        [_optional(card.get("count"), where, _MOST_COUNTED) for card in held],
        _optional(player.get("food"), inside(who, _FOOD_LEFT), _MOST_TYPED) or 0,
        totals,
    )


# Scoring, with reasons.


def _slots(player: Player) -> list[int]:
    return [slot for slot in range(SLOTS) if player.bird_at(slot) != NO_CARD]


def _column(
    table: Wingspan, seat: int, entry: _Entry, goals: list[int | None], language: Language
) -> Json:
    player = table.players[seat]

    def by_bird(points: Callable[[int], int]) -> list[Reason]:
        return [Reason(bird_name(player.bird_at(slot)), points(slot)) for slot in _slots(player)]

    held = [
        _bonus(player, int(card), count)
        for card, count in zip(player.bonus, entry.bonus_counts, strict=True)
    ]
    reasons = {
        "birds": by_bird(lambda slot: BIRDS[player.bird_at(slot)].points),
        "bonus": [reason for reason, _ in held],
        "goals": [_goal(table, round_, seat, goal) for round_, goal in enumerate(goals)],
        "eggs": [reason for reason in by_bird(player.eggs_at) if reason.points],
        "cached": [reason for reason in by_bird(player.cached_at) if reason.points],
        "tucked": [reason for reason in by_bird(player.tucked_at) if reason.points],
    }
    worked_out = RULES.score_parts(table, seat)
    worked_out["bonus"] = sum(reason.points or 0 for reason, _ in held)
    for part, total in entry.totals.items():
        reasons[part] = [Reason(_typed(worked_out[part], total), total)]
    return column(entry.position["name"], worked_out | entry.totals, reasons, language) | {
        "worked_out": worked_out,
        "bonus": [{"on_mat": on_mat, "points": reason.points} for reason, on_mat in held],
        "goals": [
            {"count": goal_count(table, round_, seat), "points": goal_points(table, round_, seat)}
            for round_ in range(ROUNDS)
        ],
    }


def _typed(worked_out: int, total: int) -> Text:
    if worked_out in (0, total):
        return Text("Typed in", "入力した合計")
    return say(
        "Typed in, in place of the {n} worked out", "入力した合計（計算では{n}点）", n=worked_out
    )


def _bonus(player: Player, number: int, typed: int | None) -> tuple[Reason, int]:
    """A card's line, and its count on the mat."""
    card = BONUS_CARDS[number]
    on_mat = card.count(player)
    count = on_mat if typed is None else typed
    birds = [
        bird_name(player.bird_at(slot))
        for slot in _slots(player)
        if (card.counts == LIKED_BIRDS and card.likes(player.bird_at(slot)))
        or (card.counts == BIRDS_WITH_EGGS and player.eggs_at(slot) >= card.least_eggs)
    ]
    if typed is not None:
        form = "{card}: {n} counted, as typed in", "{card}：対象の数は{n}（手入力）"
    elif birds:
        form = "{card}: {n} counted ({birds})", "{card}：対象は{n}羽（{birds}）"
    else:
        form = "{card}: {n} counted", "{card}：対象の数は{n}"
    text = say(*form, card=bonus_name(number), n=count, birds=all_of(birds))
    return Reason(text, card.points(count)), on_mat


def _goal(table: Wingspan, round_: int, seat: int, goal: int | None) -> Reason:
    counts = [goal_count(table, round_, side) for side in range(table.seats)]
    count = counts[seat]
    ahead, tied = sum(other > count for other in counts), counts.count(count)
    if count == 0:
        form = "{round}: none counted", "{round}：対象なし"
    elif table.blue_side:
        form = (
            "{round}: {n} counted, 1 point each up to {most}",
            "{round}：{n}個（1個1点、最大{most}点）",
        )
    elif tied == 1:
        form = "{round}: {n} counted, {nth} place", "{round}：{n}個で{place}位"
    else:
        form = (
            "{round}: {n} counted, tied for {nth}: ({shared}) ÷ {tied}, rounded down",
            "{round}：{n}個で同率{place}位。({shared}) ÷ {tied}、端数切り捨て",
        )
    title = Text(f"Round {round_ + 1}", f"第{round_ + 1}ラウンド")
    if goal is not None:
        title = say("{round} ({goal})", "{round}（{goal}）", round=title, goal=goal_name(goal))
    text = say(
        *form,
        round=title,
        n=count,
        most=MOST_BLUE_POINTS,
        place=ahead + 1,
        nth=("1st", "2nd", "3rd", "4th", "5th")[ahead],
        tied=tied,
        shared=" + ".join(str(green_points(round_, ahead + step)) for step in range(tied)),
    )
    return Reason(text, goal_points(table, round_, seat))
