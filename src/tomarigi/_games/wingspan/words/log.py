"""The log: one sentence for each thing that happened, holding only what its reader may know."""

from collections.abc import Sequence

from tomarigi._core.state import Event
from tomarigi._core.text import Text, plural, same, sentences
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules import events, moves
from tomarigi._games.wingspan.rules.food import FOOD_IDS
from tomarigi._games.wingspan.rules.goals import COUNT_NOTHING, GOALS
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.rules.tray import cards_in
from tomarigi._games.wingspan.words import automa
from tomarigi._games.wingspan.words.moves import move_parts, usual_line
from tomarigi._games.wingspan.words.phrases import of_step
from tomarigi._games.wingspan.words.terms import (
    bird_name,
    both,
    counted,
    dice_name,
    goal_name,
    player_name,
    say,
    tokens,
)


def narrate(event: Event, seat: int, names: Sequence[str]) -> Text | None:
    kind, actor, first, second = event
    if kind == events.DECIDED:
        return _decided(first, second, seat, names)
    if kind == events.HAPPENED:
        return effect_of(first).narrate(first, second, seat, names)
    who = player_name(actor, names) if actor >= 0 else same("")
    line = _of_the_table(event, who) or _of_the_expansions(event, who) or automa.narrate(event)
    if line is None or actor > events.FIRST_GROUP:
        return line
    group = events.FIRST_GROUP - actor + 1
    return say("Group {n}: {line}", "グループ{n}：{line}", n=group, line=line)


def _decided(move: int, step: int, seat: int, names: Sequence[str]) -> Text | None:
    effect = effect_of(step)
    if move == moves.SKIP or (line := effect.told(step, move, seat)) is None:
        return None
    return of_step(step, names, line, why=effect.why(step, move), **move_parts(move, names))


def _of_the_expansions(event: Event, who: Text) -> Text | None:
    kind, _, first, second = event
    match kind:
        case events.TRAY_CLEARED:
            return say(
                "{who} cleared the tray, discarding {birds}.",
                "{who}がカードトレイの{birds}を捨てました。",
                who=who,
                birds=both(map(bird_name, cards_in(first))),
            )
        case events.NECTAR_DEALT:
            return Text("Each player began with 1 nectar.", "全員が花蜜を1個受け取りました。")
        case events.NECTAR_LOST:
            return say(
                "{who} lost {nectar} as the round ended.",
                "ラウンドの終わりに、{who}が{nectar}を失いました。",
                who=who,
                nectar=counted(first, "nectar"),
            )
        case events.GOAL_DUE if GOALS[first].counts == COUNT_NOTHING:
            line = Text("Round {n} has no goal.", "第{n}ラウンドには目的がありません。")
            longer = Text(
                "Each later round has one more turn.", "以降のラウンドは、手番が1回ずつ増えます。"
            )
            return say(*(line if second == ROUNDS - 1 else sentences(line, longer)), n=second + 1)
        case events.TOKEN_SPENT:
            spent = usual_line(first)
            return spent and say(*spent, who=who, **move_parts(first, ()))
    return None


def _of_the_table(event: Event, who: Text) -> Text | None:
    kind, actor, first, second = event
    match kind:
        case events.DRAFTED:
            birds = [Text(plural(first, "bird"), f"鳥カード{first}枚")] if first else []
            kept = both(birds + tokens(second))
            return say("{who} kept {kept}.", "{who}が{kept}を残しました。", who=who, kept=kept)
        case events.ROUND_BEGAN:
            return say(
                "Round {round} began, with {who} to go first.",
                "第{round}ラウンドが始まりました。スタートプレイヤーは{who}です。",
                round=first + 1,
                who=who,
            )
        case events.GOAL_SCORED:
            (goal, round_), (count, points) = events.unpair(first), events.unpair(second)
            return say(
                "{who} scored {points} for the round {round} goal ({goal}: {count}).",
                "第{round}ラウンドの目的「{goal}」で、{who}の得点は{points}でした（達成数{count}）。",
                who=who,
                points=Text(plural(points, "point"), f"{points}点"),
                round=round_ + 1,
                goal=goal_name(goal),
                count=count,
            )
        case events.TRAY_REFILLED:
            new = [bird_name(card) for card in cards_in(second) if card not in cards_in(first)]
            line = "The tray was refilled with {birds}.", "カードトレイに{birds}が補充されました。"
            return say(*line, birds=both(new))
        case events.TRAY_CLEARED if actor < 0:
            return say(
                "The tray was cleared of {birds} for the next round.",
                "ラウンドの終わりに、カードトレイの{birds}を捨て札にしました。",
                birds=both(map(bird_name, cards_in(first))),
            )
        case events.ROLLED:
            line = "The feeder now shows {dice}.", "餌箱の出目は{dice}になりました。"
            return say(*line, dice=dice_name(first))
        case events.CACHED:
            line = "{who} cached {food} on {bird}.", "{who}が{bird}に{food}を蓄えました。"
            return say(*line, who=who, bird=bird_name(first), food=counted(1, FOOD_IDS[second]))
        case events.RESHUFFLED:
            return say(
                "The deck ran out, so a new one was shuffled from {cards}.",
                "鳥の山がなくなったので、捨て札{count}枚を混ぜて新しい山にしました。",
                cards=plural(first, "discard"),
                count=first,
            )
    return None
