"""A side's column of the score pad, with the reasons for each total."""

from collections.abc import Callable

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text, all_of
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.position.doubts import slots_of
from tomarigi._games.wingspan.rules import scoring
from tomarigi._games.wingspan.rules.automa import Automa
from tomarigi._games.wingspan.rules.bonus import (
    BIRDS_WITH_EGGS,
    FOOD_IN_STOCK,
    LIKED_BIRDS,
    BonusCard,
)
from tomarigi._games.wingspan.rules.goals import (
    COUNT_NOTHING,
    MOST_BLUE_POINTS,
    goal_count,
    goal_of,
    goal_points,
)
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.scorer.entries import Entry, Held, Sheet
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS
from tomarigi._games.wingspan.sets.boards import NECTAR_PLACES, GoalBoard
from tomarigi._games.wingspan.words.terms import bird_name, goal_name, habitat_name, say
from tomarigi._kit.scorer.sheets import Reason, column

_UNKNOWN_CARD = Text("An unknown card", "不明なカード")
_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")


def side_column(table: Wingspan, sheet: Sheet, side: int, language: Language) -> Json:
    entry, worked_out = sheet.entries[side], RULES.score_parts(table, side)
    held = [_bonus(table, side, entry, one) for one in entry.bonus]
    copies = [_bonus(table, side, entry, one) for one in entry.copies or []]
    copied = [
        Reason(say("A copy of {it}", "コピーした{it}", it=r.text), r.points) for r, _ in copies
    ]
    reasons: dict[str, list[Reason]] = {part: [] for part in worked_out}
    reasons |= {
        "bonus": [reason for reason, _ in held] + copied,
        "goals": [_goal(table, round_, side, goal) for round_, goal in enumerate(sheet.goals)],
        "nectar": [_nectar(table, side, row) for row in range(HABITATS) if table.ruleset.nectar],
        "duet": [_largest_group(table, side)],
    }
    if side < table.seats:
        reasons |= _on_mat(table.players[side])
    elif table.automa:
        reasons |= _of_automa(table.automa)
    worked_out["bonus"] = sum(reason.points or 0 for reason in reasons["bonus"])
    for part, total in entry.totals.items():
        reasons[part] = [Reason(_typed(worked_out[part], total), total)]
    more: Json = {
        "worked_out": worked_out,
        "bonus": [{"on_mat": on_mat, "points": reason.points} for reason, on_mat in held],
        "goals": [
            {"count": goal_count(table, round_, side), "points": goal_points(table, round_, side)}
            for round_ in range(ROUNDS)
        ],
    }
    if copies:
        more["bonus_copies"] = [{"on_mat": n, "points": reason.points} for reason, n in copies]
    if table.ruleset.nectar:
        more["nectar"] = [scoring.nectar_points_in(table, side, row) for row in range(HABITATS)]
    return column(entry.name, worked_out | entry.totals, reasons, language) | more


def count_for(card: BonusCard, player: Player, entry: Entry, held: Held) -> int:
    return _untyped_count(card, player, entry) if held.counted is None else held.counted


def _untyped_count(card: BonusCard, player: Player, entry: Entry) -> int:
    return (entry.food or 0) if card.counts == FOOD_IN_STOCK else card.count(player)


def _on_mat(player: Player) -> dict[str, list[Reason]]:
    def by_bird(points: Callable[[int], int]) -> list[Reason]:
        return [Reason(bird_name(player.bird_at(slot)), points(slot)) for slot in slots_of(player)]

    return {
        "birds": by_bird(lambda slot: BIRDS[player.bird_at(slot)].points),
        "eggs": [reason for reason in by_bird(player.eggs_at) if reason.points],
        "cached": [reason for reason in by_bird(player.cached_at) if reason.points],
        "tucked": [reason for reason in by_bird(player.tucked_at) if reason.points],
    }


def _of_automa(automa: Automa) -> dict[str, list[Reason]]:
    down, each, rate = automa.face_down, automa.bird_value, automa.tokens_an_egg()
    face_down = say("{n} face down × {each}", "裏向きの鳥{n}羽 × {each}点", n=down, each=each)
    tokens = say(
        "Tokens: {n} ÷ {rate}, rounded down",
        "トークン{n}個 ÷ {rate}、端数切り捨て",
        n=automa.hoard,
        rate=rate,
    )
    eggs = [Reason(Text("Laid", "産んだ卵"), automa.eggs), Reason(tokens, automa.hoard // rate)]
    face_up = [Reason(bird_name(bird), BIRDS[int(bird)].points) for bird in automa.face_up]
    return {
        "birds": [*face_up, Reason(face_down, down * each)],
        "eggs": eggs[: 1 + bool(automa.hoard)],
    }


def _typed(worked_out: int, total: int) -> Text:
    if worked_out in (0, total):
        return Text("Typed in", "入力した合計")
    return say(
        "Typed in, in place of the {n} worked out", "入力した合計（計算では{n}点）", n=worked_out
    )


def _bonus(table: Wingspan, seat: int, entry: Entry, held: Held) -> tuple[Reason, int]:
    """A card's line, and its count were none typed."""
    if held.card is None:
        return Reason(_UNKNOWN_CARD, held.points or 0), 0
    player, card = table.players[seat], table.ruleset.bonus[held.card]
    count = count_for(card, player, entry, held)
    birds = [
        bird_name(player.bird_at(slot))
        for slot in slots_of(player)
        if (card.counts == LIKED_BIRDS and card.likes(player.bird_at(slot)))
        or (card.counts == BIRDS_WITH_EGGS and player.eggs_at(slot) >= card.least_eggs)
    ]
    if held.points is not None:
        form = "{card}: its points, as typed in", "{card}：得点は手入力"
    elif held.counted is not None:
        form = "{card}: {n} counted, as typed in", "{card}：対象の数は{n}（手入力）"
    elif birds:
        form = "{card}: {n} counted ({birds})", "{card}：対象は{n}羽（{birds}）"
    else:
        form = "{card}: {n} counted", "{card}：対象の数は{n}"
    title = Text(card.row["name_en"], card.row["name_ja"])
    if card.printing.startswith("ja"):
        title = Text(f"{title.en}, Japanese edition", title.ja)
    points = card.points(count) if held.points is None else held.points
    text = say(*form, card=title, n=count, birds=all_of(birds))
    return Reason(text, points), _untyped_count(card, player, entry)


def _standing(
    table: Wingspan, counts: list[int], side: int, board: GoalBoard, round_: int, fewest: bool
) -> Text:
    """A count, its place, and how a tie was paid (W50, S19, S34)."""
    count = counts[side]
    if count == 0 and not fewest:
        return Text("none counted", "対象なし")
    ahead = [other for other in counts if (other < count if fewest else other > count)]
    in_full = table.ruleset.flock or (table.ruleset.duet and board is not NECTAR_PLACES)
    place, tied = len(set(ahead) if in_full else ahead), counts.count(count)
    if tied == 1:
        form = "{n} counted, {nth} place", "{n}個で{place}位"
    elif in_full:
        form = (
            "{n} counted, tied for {nth}, which each scores in full",
            "{n}個で同率{place}位（得点は分けません）",
        )
    else:
        form = (
            "{n} counted, tied for {nth}: ({shared}) ÷ {tied}, rounded down",
            "{n}個で同率{place}位。({shared}) ÷ {tied}、端数切り捨て",
        )
    shared = " + ".join(str(board.points(round_, place + step)) for step in range(tied))
    return say(*form, n=count, place=place + 1, nth=_PLACES[place], tied=tied, shared=shared)


def _goal(table: Wingspan, round_: int, side: int, named: int | None) -> Reason:
    counts = [goal_count(table, round_, other) for other in range(table.sides())]
    goal, ruleset = goal_of(table, round_), table.ruleset
    title = Text(f"Round {round_ + 1}", f"第{round_ + 1}ラウンド")
    if named is not None:
        title = say("{round} ({goal})", "{round}（{goal}）", round=title, goal=goal_name(named))
    if goal.counts == COUNT_NOTHING:
        return Reason(title, 0)
    if ruleset.blue_side and counts[side]:
        how = say(
            "{n} counted, 1 point each up to {most}",
            "{n}個（1個1点、最大{most}点）",
            n=counts[side],
            most=MOST_BLUE_POINTS,
        )
    else:
        how = _standing(table, counts, side, ruleset.goal_board, round_, goal.fewest_wins)
    return Reason(_line(title, how), goal_points(table, round_, side))


def _nectar(table: Wingspan, side: int, habitat: int) -> Reason:
    piles = [scoring.spent_nectar(table, other, habitat) for other in range(table.sides())]
    name = habitat_name(habitat)
    how = _standing(table, piles, side, NECTAR_PLACES, 0, fewest=False)
    points = scoring.nectar_points_in(table, side, habitat)
    return Reason(_line(Text(name.en.capitalize(), name.ja), how), points)


def _largest_group(table: Wingspan, side: int) -> Reason:
    text = say(
        "The largest joined group, out of {n} on the map",
        "マップ上の{n}個のうち、最大のつながり",
        n=int(scoring.tokens_of(table, side)).bit_count(),
    )
    return Reason(text, scoring.duet_points(table, side))


def _line(title: Text, how: Text) -> Text:
    return say("{title}: {how}", "{title}：{how}", title=title, how=how)
