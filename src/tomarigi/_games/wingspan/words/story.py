"""Where the turns and rounds lie among the events, each turn's gist, and a goal's result."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tomarigi._core.rules import Passage, RoundEnd, Standing
from tomarigi._core.state import Event
from tomarigi._core.text import Text, plural, same
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules import events, moves
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.food import FOOD_IDS
from tomarigi._games.wingspan.rules.goals import GOALS, turns_in
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import UNKNOWN
from tomarigi._games.wingspan.view import is_between_turns
from tomarigi._games.wingspan.words.automa import automa_sum
from tomarigi._games.wingspan.words.terms import bird_name, both, counted, face_name, goal_name, say

_PLACES = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th")
_UNDER_WAY = (
    Text("is gaining food", "餌を獲得中"),
    Text("is laying eggs", "産卵中"),
    Text("is drawing cards", "カードを獲得中"),
)
_COUNT, _PLACE, _POINTS = Text("Count", "達成数"), Text("Place", "順位"), Text("Points", "得点")


_TIES_SHARED = Text(
    "Tied players share their places' points, rounded down.",
    "同数のときは、並んだ順位の得点を合計して等分します（端数切り捨て）。",
)
_TIES_IN_FULL = Text(
    "Tied players each score their place in full.",
    "同数のときは、全員がその順位の得点をそのまま得ます。",
)


def passages(table: Wingspan, told: Sequence[Event]) -> Iterator[Passage]:
    """Counted back from the table as it stands, since a position's log begins in mid-game."""
    round_, left = table.goals_scored, [player.turns_left for player in table.players]
    finished = is_between_turns(table)
    for at in reversed(range(len(told))):
        kind, side, _, step = told[at]
        if kind == events.DECIDED and effect_of(step) is CHOOSE_ACTION:
            yield Passage(at, round_ + 1, side, turns_in(table, round_) - left[side], finished)
            left[side] += 1
            finished = True
        elif kind == events.AUTOMA_TURNED:
            yield Passage(at, round_ + 1, side, turns_in(table, round_) - left[0], finished)
            finished = True
        elif kind == events.GOAL_DUE:
            round_, left = round_ - 1, [0] * table.seats
            yield Passage(at, round_ + 1)
        elif kind == events.POWERS_DUE:
            finished = True
            if at + 1 < len(told) and told[at + 1][0] != events.GOAL_DUE:
                yield Passage(at, step + 1)
        elif kind == events.ROUND_BEGAN:
            yield Passage(at, round_ + 1)
        elif at == 0:
            yield Passage(at, 0 if kind == events.DRAFTED else round_ + 1)


def gist(turn: Sequence[Event], finished: bool) -> list[Text]:
    kind, side, action, _ = turn[0]
    if kind == events.AUTOMA_TURNED:
        return _automas_gist(turn)
    made = [move for kind, seat, move, _ in turn if kind == events.DECIDED and seat == side]

    def subjects(*kinds: int) -> list[int]:
        return [moves.subject_of(move) for move in made if moves.kind_of(move) in kinds]

    if moves.kind_of(action) == moves.PLAY:
        return _played([moves.played_bird(move) for move in subjects(moves.PLAY)])
    if not finished:
        return [_UNDER_WAY[moves.subject_of(action)]]
    forest, grassland = moves.ACTION, moves.ACTION + 1
    if action == forest:
        return _gained([*map(moves.taken_food, subjects(moves.TAKE, moves.TAKE_SPLIT, moves.GAIN))])
    if action == grassland:
        return _laid(len(subjects(moves.LAY)))
    return _drew(subjects(moves.DRAW_TRAY), len(subjects(moves.DRAW_DECK)))


def _played(birds: list[int]) -> list[Text]:
    count = Text(plural(len(birds), "bird") if birds[1:] else "a bird", f"鳥{len(birds)}羽")
    return [
        say("played {it}", "{it}をプレイ", it=it) for it in (both(map(bird_name, birds)), count)
    ]


def _gained(foods: list[int]) -> list[Text]:
    if not foods:
        return [Text("gained no food", "餌の獲得なし")]
    each = both(counted(count, FOOD_IDS[food]) for food, count in Counter(foods).items())
    count = Text(f"{len(foods)} food", f"餌{len(foods)}個")
    return [say("gained {it}", "{it}を獲得", it=it) for it in (each, count)]


def _laid(eggs: int) -> list[Text]:
    if not eggs:
        return [Text("laid no eggs", "産卵なし")]
    return [Text(f"laid {plural(eggs, 'egg')}", f"{eggs}個産卵")]


def _drew(from_tray: list[int], from_deck: int) -> list[Text]:
    count = len(from_tray) + from_deck
    if not count:
        return [Text("drew no cards", "カード獲得なし")]
    blind = Text(f"{plural(from_deck, 'card')} from the deck", f"山のカード{from_deck}枚")
    each = both([*map(bird_name, from_tray), *([blind] if from_deck else [])])
    return [
        say("drew {it}", "{it}を獲得", it=each),
        Text(f"drew {plural(count, 'card')}", f"カード{count}枚獲得"),
    ]


def _automas_gist(turn: Sequence[Event]) -> list[Text]:
    deeds, cube = [Text("took nothing", "獲得なし")], None
    for kind, _, first, second in turn:
        if kind == events.AUTOMA_TOOK_BIRD:
            bird = Text("a face-down bird", "裏向きの鳥") if first == UNKNOWN else bird_name(first)
            deeds = [say("took {it}", "{it}を獲得", it=bird), Text("took a bird", "鳥を獲得")]
        elif kind == events.AUTOMA_LAID:
            deeds = [say("gained {it}", "{it}を獲得", it=counted(first, "egg"))]
        elif kind == events.AUTOMA_TOOK_DICE:
            dice = counted(second, "die")
            deeds = [
                say("took {it} ({face})", "{face}の{it}を除去", it=dice, face=face_name(first)),
                say("took {it}", "{it}を除去", it=dice),
            ]
        elif kind == events.AUTOMA_MOVED_CUBE and first > 0:
            cube = Text("put a cube on the goal", "目的にコマを追加")
        elif kind == events.AUTOMA_MOVED_CUBE:
            cube = Text("took a cube off the goal", "目的からコマを除去")
    if cube:
        return [say("{deed} and {cube}", "{deed}、{cube}", deed=deeds[0], cube=cube), *deeds]
    return deeds


def round_end(table: Wingspan, told: Sequence[Event]) -> RoundEnd | None:
    scored = [event for event in told if event[0] == events.GOAL_SCORED]
    if not scored:
        return None
    goal, round_ = events.unpair(scored[0][2])
    results = {side: events.unpair(result) for _, side, _, result in scored}
    counts = [count for count, _ in results.values()]
    standings = []
    order = 1 if GOALS[goal].fewest_wins else -1
    in_full = table.ruleset.duet or table.ruleset.flock
    for side, (count, points) in sorted(results.items(), key=lambda result: order * result[1][0]):
        place = [] if table.ruleset.blue_side else [_place(count, counts, order, in_full)]
        cells = [same(str(count)), *place, Text(str(points), f"{points}点")]
        standings.append(Standing(side, cells))
    notes = [
        automa_sum(goal, round_, cubes)
        for kind, side, _, cubes in told
        if (kind, side) == (events.AUTOMA_COUNTED, AUTOMA_SIDE)
    ]
    if table.ruleset.blue_side:
        notes.append(Text("Each scores 1 point, up to 5.", "達成数1につき1点、最大5点です。"))
    elif any(count and counts.count(count) > 1 for count in counts):
        notes.append(_TIES_IN_FULL if in_full else _TIES_SHARED)
    subject = say("Goal: {goal}", "目的：{goal}", goal=goal_name(goal))
    columns = [_COUNT, _POINTS] if table.ruleset.blue_side else [_COUNT, _PLACE, _POINTS]
    return RoundEnd(round_ + 1, subject, columns, standings, notes)


def _place(count: int, counts: list[int], order: int, in_full: bool) -> Text:
    if count == 0 and order < 0:  # it takes at least one to be placed (W51)
        return same("\N{EN DASH}")
    ahead = sum(order * other < order * count for other in (set(counts) if in_full else counts))
    if counts.count(count) > 1:
        return Text(f"tied {_PLACES[ahead]}", f"同率{ahead + 1}位")
    return Text(_PLACES[ahead], f"{ahead + 1}位")
