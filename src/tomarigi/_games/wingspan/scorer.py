"""The Wingspan score sheet. docs/companion.md lists its keys."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from tomarigi._core.backstage import names_in, state_of
from tomarigi._core.fields import Json, inside, read_list, read_number, read_object
from tomarigi._core.game import Game
from tomarigi._core.gaps import is_count
from tomarigi._core.names import fold
from tomarigi._core.text import Language, Text, all_of, same, sentences
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.position.gaps import (
    JAPANESE_TITLES,
    english_list_notice,
    is_given,
    lacks_automa_holds,
    rounds_named,
    unknown_counts,
    written_side,
)
from tomarigi._games.wingspan.rules.bonus import (
    BIRDS_WITH_EGGS,
    BONUS_CARDS,
    CARDS_IN_HAND,
    LIKED_BIRDS,
)
from tomarigi._games.wingspan.rules.goals import GOALS, MOST_BLUE_POINTS, goal_count, goal_points
from tomarigi._games.wingspan.rules.player import COLUMNS, SLOTS, Player
from tomarigi._games.wingspan.rules.scoring import PART_IDS, spare_food
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import MOST_SEATS, ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, NO_CARD
from tomarigi._games.wingspan.sets.boards import GREEN_SIDE
from tomarigi._games.wingspan.words.lexicon import GOAL_NAMES
from tomarigi._games.wingspan.words.terms import bird_name, bonus_name, goal_name, say
from tomarigi._kit.scorer.guesses import unplayed_position
from tomarigi._kit.scorer.sheets import (
    SHEET,
    Measure,
    Reason,
    column,
    lay_out,
    outcome,
    read_players,
    undecided,
)

_PLAYER_KEYS = (*HABITAT_IDS, "bonus", "goal_counts", "food", "totals")
_MOST_TYPED = 999
_MOST_COUNTED = 99
_FOOD_LEFT = Text("Food left", "手元に残った餌")
_UNKNOWN_CARD = Text("An unknown card", "不明なカード")
_NO_GOALS = Text(
    "The sheet has no end-of-round goals, so none is scored.",
    "シートにラウンド終了時目的がないため、目的の得点は含まれていません。",
)


class _Entry(NamedTuple):
    """A player as written: what a position can hold, and what only a sheet can."""

    position: Json
    goal_counts: list[int | None]
    bonus: list[tuple[bool, int | None]]  # whether the card is named, and any count typed for it
    food: int | None
    totals: dict[str, int]


def score(sheet: object, language: Language, partial: bool = False) -> Json:
    fields = read_object(sheet, SHEET, ("goal_side", "goals", "players"), required=["players"])
    where = inside(SHEET, "goals")
    goals = [
        None if goal is None else GOAL_NAMES.read(goal, where)
        for goal in _by_round(fields.get("goals", []), where)
    ]
    written = read_players(fields, _PLAYER_KEYS, MOST_SEATS, language)
    entries = [_read_entry(player) for player in written]
    position = {
        "game": RULES.name,
        "round": ROUNDS,
        "goal_side": fields.get("goal_side", "green"),
        "goals": [None if goal is None else GOALS[goal].id for goal in goals],
        "players": [entry.position for entry in entries],
    }
    table = lay_out(RULES, position if goals[-1] is not None else _with_zeros(position))
    players = [_column(table, seat, entry, goals, language) for seat, entry in enumerate(entries)]
    has_goals = "goals" in fields or any(
        "goal_counts" in player or "goals" in entry.totals
        for player, entry in zip(written, entries, strict=True)
    )
    missing = [*_missing_counts(table, entries, goals[-1] is not None)] if has_goals else []
    missing += _missing_bonus(table, entries)
    if missing := missing or [*_missing_food(players, entries)]:
        result = undecided(players, missing, language, partial)
    else:
        food = Measure(_FOOD_LEFT, [entry.food or 0 for entry in entries])  # W55
        result = outcome(players, [food], language)
    warnings = [] if has_goals else [_NO_GOALS.to(language)]
    warnings += [text.to(language) for text in _name_cards(table, entries, language)]
    return result | {"warnings": warnings, "position": position}


def sheet_of(game: Game, language: Language) -> Json:
    """A game as it stands, with blanks where its position has gaps.

    The Automa has no mat, so its totals are typed in.
    """
    state = cast(Wingspan, state_of(game))
    position = unplayed_position(game)
    goals = [
        GOALS[int(goal)].id if not position or is_given(position.get("goals", []), at) else None
        for at, goal in enumerate(state.goals)
    ]
    players = []
    for side in range(state.sides()):
        written = written_side(position, side) if position else None
        blanks = unknown_counts(position, state, side) if position else []
        counts = [
            None if at in blanks else goal_count(state, at, side) if at < state.round else 0
            for at in range(ROUNDS)
        ]
        player: Json = {"goal_counts": counts, "food": spare_food(state, side)}
        if side < state.seats:
            player |= {"name": names_in(game)[side], **_holdings(state.players[side], written)}
            if written is not None and "food" not in written and game.is_over:
                player["food"] = None
        else:
            parts = RULES.score_parts(state, side)
            player["name"] = Text("Automa", "オートマ").to(language)
            if not (position and lacks_automa_holds(position, state)):
                player["totals"] = {part: parts[part] for part in ("birds", "eggs")}
        players.append(player)
    return {
        "goal_side": "blue" if state.ruleset.blue_side else "green",
        "goals": goals,
        "players": players,
    }


def _holdings(player: Player, written: Json | None) -> Json:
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
    unnamed = written is not None and is_count(written.get("bonus"))
    in_hand = len(player.hand) if written is None or "hand" in written else None
    held["bonus"] = [
        {"card": None, "count": None}
        if unnamed
        else {"card": card.id, "count": in_hand if card.counts == CARDS_IN_HAND else None}
        for card in (BONUS_CARDS[int(number)] for number in player.bonus)
    ]
    return held


# Reading.


def _by_round(written: object, where: Text) -> list[object]:
    given = read_list(written, where, ROUNDS)
    return [*given, *[None] * (ROUNDS - len(given))]


def _optional(written: object, where: Text, most: int) -> int | None:
    return None if written is None else read_number(written, where, 0, most)


def _read_entry(player: Json) -> _Entry:
    who = same(player["name"])
    where = inside(who, RULES.part_names["goals"])
    counts = [
        _optional(count, where, _MOST_COUNTED)
        for count in _by_round(player.get("goal_counts", []), where)
    ]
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
        "bonus": [card["card"] for card in held if card["card"] is not None],
        "goal_counts": counts,
    }
    return _Entry(
        position,
        counts,
        [
            (card["card"] is not None, _optional(card.get("count"), where, _MOST_COUNTED))
            for card in held
        ],
        _optional(player.get("food"), inside(who, _FOOD_LEFT), _MOST_TYPED),
        totals,
    )


def _with_zeros(position: Json) -> Json:
    """For the totals so far: a blank must not be counted by a goal that is dealt by chance."""
    players = [
        player | {"goal_counts": [count or 0 for count in player["goal_counts"]]}
        for player in position["players"]
    ]
    return position | {"players": players}


# Blanks that would change the result.


def _name(entry: _Entry) -> Text:
    return same(entry.position["name"])


def _missing_counts(table: Wingspan, entries: list[_Entry], last_named: bool) -> Iterator[Text]:
    def matters(seat: int, round_: int) -> bool:
        if entries[seat].goal_counts[round_] is not None or (last_named and round_ == ROUNDS - 1):
            return False
        worked_out = [at for at, entry in enumerate(entries) if "goals" not in entry.totals]
        # On the green side a count also moves a rival's place.
        moves_rival = any(goal_count(table, round_, rival) for rival in worked_out)
        return seat in worked_out or (moves_rival and not table.ruleset.blue_side)

    by_rounds: dict[tuple[int, ...], list[Text]] = {}
    for seat, entry in enumerate(entries):
        if rounds := tuple(at for at in range(ROUNDS) if matters(seat, at)):
            by_rounds.setdefault(rounds, []).append(_name(entry))
    for rounds, names in by_rounds.items():
        yield say(
            "Enter the goal counts of {who} for {rounds} (0 for none), or a total for goals.",
            "{who}の{rounds}の目的の達成数（なければ0）か、目的の合計点を入力してください。",
            who=all_of(names),
            rounds=rounds_named(rounds),
        )


def _missing_bonus(table: Wingspan, entries: list[_Entry]) -> Iterator[Text]:
    for player, entry in zip(table.players, entries, strict=True):
        if "bonus" in entry.totals:
            continue
        if not all(named for named, _ in entry.bonus):
            yield say(
                "Choose the unknown bonus cards of {who}.",
                "{who}の不明なボーナスカードを選んでください。",
                who=_name(entry),
            )
        typed = (count for named, count in entry.bonus if named)
        for card, count in zip(player.bonus, typed, strict=True):
            if count is None and BONUS_CARDS[int(card)].counts == CARDS_IN_HAND:
                yield say(
                    "Enter how many cards {who} holds, as the count for {card}.",
                    "「{card}」の対象の数に、{who}の手札の枚数を入力してください。",
                    who=_name(entry),
                    card=bonus_name(card),
                )


def _missing_food(players: list[Json], entries: list[_Entry]) -> Iterator[Text]:
    best = max(player["total"] for player in players)
    level = [entry for entry, one in zip(entries, players, strict=True) if one["total"] == best]
    if len(level) > 1 and (blank := [_name(entry) for entry in level if entry.food is None]):
        yield say(
            "It is a tie, which food left breaks. Enter that of {who} (0 for none).",
            "同点のため、残った餌で勝敗が決まります。{who}の餌の数（なければ0）を入力してください。",
            who=all_of(blank),
        )


def _name_cards(table: Wingspan, entries: list[_Entry], language: Language) -> Iterator[Text]:
    """Says so where a card that may be the Japanese edition's is scored as the English one."""
    for player, entry in zip(table.players, entries, strict=True):
        titles = [
            bonus_name(card).to(language)
            for card, title in zip(player.bonus, entry.position["bonus"], strict=True)
            if (printed := JAPANESE_TITLES.get(BONUS_CARDS[int(card)].id))
            and (language == "ja" or fold(title) == printed)
        ]
        if "bonus" not in entry.totals and (notice := english_list_notice(titles)):
            advice = say(
                "With that edition, type the bonus total of {who}.",
                "日本語版では、{who}のボーナスカードの合計点を直接入力してください。",
                who=_name(entry),
            )
            yield sentences(notice, advice)


# Scoring, with reasons.


def _slots(player: Player) -> list[int]:
    return [slot for slot in range(SLOTS) if player.bird_at(slot) != NO_CARD]


def _column(
    table: Wingspan, seat: int, entry: _Entry, goals: list[int | None], language: Language
) -> Json:
    player = table.players[seat]

    def by_bird(points: Callable[[int], int]) -> list[Reason]:
        return [Reason(bird_name(player.bird_at(slot)), points(slot)) for slot in _slots(player)]

    cards = iter(list(player.bonus))
    held = [
        _bonus(player, int(next(cards)), count) if named else (Reason(_UNKNOWN_CARD, 0), 0)
        for named, count in entry.bonus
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
    elif table.ruleset.blue_side:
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
        shared=" + ".join(str(GREEN_SIDE.points(round_, ahead + step)) for step in range(tied)),
    )
    return Reason(text, goal_points(table, round_, seat))
