"""What a position leaves out, and whether it matters. Each position here has already been read."""

from collections.abc import Iterator, Sequence

from mypy_extensions import i16

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, as_number
from tomarigi._core.gaps import is_count
from tomarigi._core.text import Text, all_of, same
from tomarigi._games.wingspan.position import doubts
from tomarigi._games.wingspan.position.needs import with_edition
from tomarigi._games.wingspan.position.read import read_position
from tomarigi._games.wingspan.rules.bonus import (
    CACHED_FOOD,
    CARDS_IN_HAND,
    FOOD_IN_STOCK,
    BonusCard,
)
from tomarigi._games.wingspan.rules.goals import (
    COUNT_NOTHING,
    GOALS,
    Goal,
    goal_of,
    goal_points,
    turns_in,
)
from tomarigi._games.wingspan.rules.scoring import score
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.words.terms import bird_name, bonus_name, say

AUTOMA = Text("the Automa", "オートマ")
_AUTOMA_HOLDS = ("face_up", "face_down", "eggs", "tokens", "spent_nectar", "duet")
# What a player's key holds, for a sentence that asks for it.
HOLDS = {
    "spent_nectar": Text("spent nectar", "使った花蜜"),
    "duet": Text("spaces on the Duet map", "デュエットマップのマス"),
    "tokens": Text("tokens", "トークン"),
    "bonus_copies": Text("copied bonus cards", "まねたボーナスカード"),
    "food": Text("food", "餌"),
    "hand": Text("cards in hand", "手札"),
    "cubes": Text("turns of this round", "このラウンドの手番の内訳"),
}


def missing(position: Json, table: Wingspan, names: Sequence[Text]) -> list[Text]:
    """What the score, or the winner of a finished game, cannot do without."""
    needs = [*_missing_goals(position, table, [*names, AUTOMA])]
    for seat, name in enumerate(names):
        needs += _missing_cards(position, table, seat, name)
    sides = table.seats if lacks_automa_holds(position, table) else table.sides()
    for side, name in zip(range(sides), [*names, AUTOMA], strict=False):
        needs += (
            say(
                "Give the {what} of {who} as '{key}'.",
                "{who}の{what}を '{key}' に書いてください。",
                what=HOLDS[key],
                who=name,
                key=key,
            )
            for key in unknown_keys(position, table, side)
        )
    if lacks_automa_holds(position, table):
        needs.append(
            Text(
                "Give the Automa's birds and eggs as 'automa_holds'.",
                "オートマの鳥と卵を 'automa_holds' に書いてください。",
            )
        )
    return needs or [*_missing_food(position, table, names)]


def stand_in(start: Json, _table: Wingspan) -> Text | None:
    """A record from before there were editions may name a Japanese card, and play the English."""
    position = start.get("position", {})
    if "edition" in position or "edition" not in with_edition(position):
        return None
    return Text(
        "This game's name cards were counted and scored as the English ones. "
        "The Japanese edition's differ.",
        "このゲームの名前系のボーナスカードは、英語版の対象と得点で計算しました。"
        "日本語版のカードとは異なります。",
    )


def is_given(by_round: Sequence[object], round_: int) -> bool:
    return round_ < len(by_round) and by_round[round_] is not None


def rounds_named(rounds: Sequence[int]) -> Text:
    numbers = all_of(same(str(round_ + 1)) for round_ in rounds)
    return Text(f"round{'s' * (len(rounds) > 1)} {numbers.en}", f"第{numbers.ja}ラウンド")


def written_side(position: Json, side: int) -> Json:
    players: list[Json] = [*position["players"], position.get("automa_holds", {})]
    return players[side]


def ended_round(position: Json, table: Wingspan) -> int | None:
    """The round that ended as the position was read, whose goal was counted on the mats."""
    return table.round - 1 if table.round == as_number(position.get("round", 1)) else None


def unknown_counts(position: Json, table: Wingspan, side: int) -> list[int]:
    """The finished rounds for which a side's count is a guess that may change the score."""
    rounds = uncounted(position, table, side)
    counts = written_side(position, side).get("goal_counts", [])
    unsure = last_goal_decides(position, table) or _changed_late(position, table, side)
    if (unsure or _key_for_goal(position, table, side)) and not is_given(counts, table.round - 1):
        rounds.append(table.round - 1)
    return rounds


def unknown_keys(position: Json, table: Wingspan, side: int) -> list[str]:
    """The keys that a side leaves out, though its score rests on them."""
    if side == table.seats and lacks_automa_holds(position, table):
        return list(_AUTOMA_HOLDS)
    ruleset, written = table.ruleset, written_side(position, side)
    keys = ["spent_nectar"] * ruleset.nectar + ["duet"] * ruleset.duet
    if side == table.seats:
        keys += ["tokens"] * bool(table.automa and (table.automa.hoards or ruleset.asia))
    elif table.round == ROUNDS and doubts.copiers(table.players[side]):
        keys.append("bonus_copies")
    keys = (keys if _has_begun(table) else []) + _key_for_goal(position, table, side)
    return [key for key in dict.fromkeys(keys) if key not in written]


def _has_begun(table: Wingspan) -> bool:
    return table.round > 0 or any(p.turns_left < turns_in(table, 0) for p in table.players)


def lacks_automa_holds(position: Json, table: Wingspan) -> bool:
    return table.automa is not None and _has_begun(table) and "automa_holds" not in position


# The score.


def uncounted(position: Json, table: Wingspan, side: int) -> list[int]:
    """Finished rounds for which neither the position nor the mat has a count."""
    counts = written_side(position, side).get("goal_counts", [])
    ended = ended_round(position, table)
    scored = [at for at in range(table.round) if goal_of(table, at).counts != COUNT_NOTHING]
    return [at for at in scored if at != ended and not is_given(counts, at)]


def _goal_to_count(position: Json, table: Wingspan, side: int) -> Goal | None:
    """The named goal that was counted for this player as the position was read."""
    ended, counts = (
        ended_round(position, table),
        written_side(position, side).get("goal_counts", []),
    )
    if ended is None or side == table.seats or is_given(counts, ended):
        return None
    return goal_of(table, ended) if is_given(position.get("goals", []), ended) else None


def _key_for_goal(position: Json, table: Wingspan, side: int) -> list[str]:
    """The key, if it is left out, that holds what that goal counts."""
    goal = _goal_to_count(position, table, side)
    key = goal and ("duet" if goal.on_map else doubts.COUNTED_IN.get(goal.counts))
    return [key] if key and key not in written_side(position, side) else []


def _changed_late(position: Json, table: Wingspan, side: int) -> list[int]:
    goal = _goal_to_count(position, table, side)
    return doubts.late_changers(table, goal, side) if goal and table.round == ROUNDS else []


def _missing_goals(position: Json, table: Wingspan, names: Sequence[Text]) -> Iterator[Text]:
    for side in range(table.sides()):
        if rounds := uncounted(position, table, side):
            yield say(
                "Give the goal count of {who} for {rounds} in 'goal_counts'.",
                "{who}の{rounds}の目的の達成数を 'goal_counts' に書いてください。",
                who=names[side],
                rounds=rounds_named(rounds),
            )
        if birds := _changed_late(position, table, side):
            yield say(
                "The fourth goal is counted before game-end powers, and that of {birds} "
                "may have changed it: give the count of {who} in 'goal_counts'.",
                "第4ラウンドの目的は、{birds}のゲーム終了時の能力より先に数えます。"
                "{who}の達成数を 'goal_counts' に書いてください。",
                birds=all_of(map(bird_name, birds)),
                who=names[side],
            )
    unnamed = [not is_given(position.get("goals", []), at) for at in range(ROUNDS)]
    named = [int(goal) for goal, made_up in zip(table.goals, unnamed, strict=True) if not made_up]
    if rounds := doubts.may_be_fewest(table, named, unnamed):
        yield say(
            "Name the goal of {rounds} in 'goals': one of Duet's is won by the lower count.",
            "デュエットには少ないほうが勝つ目的もあります。"
            "{rounds}の目的を 'goals' に書いてください。",
            rounds=rounds_named(rounds),
        )
    elif last_goal_decides(position, table):
        yield say(
            "Name the goal of round {n} in 'goals', or give each count for it in 'goal_counts'.",
            "第{n}ラウンドの目的を 'goals' に書くか、達成数を 'goal_counts' に書いてください。",
            n=table.round,
        )


def last_goal_decides(position: Json, table: Wingspan) -> bool:
    """Whether the round that has just ended has no goal, and two goals would score it unalike."""
    ended, named = ended_round(position, table), position.get("goals", [])
    if ended is None or is_given(named, ended):
        return False
    tiles = {GOALS[int(table.goals[at])].tile for at in range(ROUNDS) if is_given(named, at)}
    faces = [int(goal) for goal in table.ruleset.goals if GOALS[int(goal)].tile not in tiles]
    # "No goal" would have left no count to give.
    faces = [face for face in faces if GOALS[face].counts != COUNT_NOTHING]
    off_mat = any(GOALS[face].counts in doubts.COUNTED_IN for face in faces)
    sides = (written_side(position, seat) for seat in range(table.seats))
    if off_mat and not all(is_given(side.get("goal_counts", []), ended) for side in sides):
        return True
    return len({_points_for(face, ended, position, table) for face in faces}) > 1


def _points_for(goal: int, ended: int, position: Json, table: Wingspan) -> tuple[int, ...]:
    goals = [*position.get("goals", []), *[None] * ROUNDS][:ROUNDS]
    goals[ended] = GOALS[goal].id
    trial = read_position({**position, "goals": goals}, Chance(0, False))
    return tuple(goal_points(trial, ended, side) for side in range(table.sides()))


def _missing_cards(position: Json, table: Wingspan, seat: int, name: Text) -> Iterator[Text]:
    written, player = position["players"][seat], table.players[seat]
    held = [int(card) for card in player.bonus]
    if is_count(written.get("bonus")) and held:
        cards = [table.ruleset.bonus[card] for card in _unnamed_bonus_cards(position, table)]
        points = {card.points(card.count(player)) for card in cards}
        unsure = any(_card_needs(table, seat, card, written) for card in cards)
        if len(cards) > len(held) and (len(points) > 1 or unsure):
            yield say(
                "Name the bonus cards of {who} in 'bonus'.",
                "{who}のボーナスカードの名前を 'bonus' に書いてください。",
                who=name,
            )
            return
    for card in dict.fromkeys([*held, *map(int, player.bonus_copies)]):
        if form := _card_needs(table, seat, table.ruleset.bonus[card], written):
            yield say(*form, card=bonus_name(card), who=name)


def _card_needs(table: Wingspan, seat: int, card: BonusCard, written: Json) -> Text | None:
    if card.counts == CARDS_IN_HAND and "hand" not in written:
        return Text(
            "{card} counts the cards in hand: give those of {who}, or their number, as 'hand'.",
            "「{card}」は手札を数えます。{who}の手札か、その枚数を 'hand' に書いてください。",
        )
    if card.counts == FOOD_IN_STOCK and "food" not in written:
        return Text(
            "{card} counts the food left: give that of {who} as 'food'.",
            "「{card}」は残った餌を数えます。{who}の餌を 'food' に書いてください。",
        )
    if card.counts == CACHED_FOOD and doubts.cache_is_unclear(table, seat, card, written):
        return Text(
            "{card} counts some cached foods only: give each bird of {who} its 'cache', by food.",
            "「{card}」は蓄えた餌の種類を見ます。"
            "{who}の鳥の 'cache' に、種類ごとの数を書いてください。",
        )
    return None


def _unnamed_bonus_cards(position: Json, table: Wingspan) -> list[int]:
    cards = list(table.bonus_deck)[: len(table.bonus_deck) - table.bonus_stacked]
    for written, player in zip(position["players"], table.players, strict=True):
        if is_count(written.get("bonus")):
            cards += player.bonus
    if table.automa and "bonus" not in position.get("automa_holds", {}):
        cards.append(i16(table.automa.bonus))
    return [int(card) for card in cards]


def _missing_food(position: Json, table: Wingspan, names: Sequence[Text]) -> Iterator[Text]:
    scores = [score(table, side) for side in range(table.sides())]
    level = [side for side, points in enumerate(scores) if points == max(scores)]
    unknown = [at for at in level if at < table.seats and "food" not in position["players"][at]]
    # More food only helps, so one player who wins with none wins with any.
    settled = len(unknown) == 1 and table.winners() == unknown
    if table.round == ROUNDS and len(level) > 1 and unknown and not settled:
        yield say(
            "The game is tied, and food left breaks the tie: give that of {who} as 'food'.",
            "同点のため、残った餌で勝敗が決まります。{who}の餌を 'food' に書いてください。",
            who=all_of(names[seat] for seat in unknown),
        )
