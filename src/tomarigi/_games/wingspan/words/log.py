"""The log: one sentence for each thing that happened, holding only what its reader may know."""

from collections.abc import Sequence

from tomarigi._core.state import Event
from tomarigi._core.text import Text, plural, same
from tomarigi._games.wingspan.powers import hunting, playing, sharing
from tomarigi._games.wingspan.powers.base import POWERS, bird_of, effect_of
from tomarigi._games.wingspan.rules import actions, events, moves
from tomarigi._games.wingspan.rules.food import FOOD_IDS, showing
from tomarigi._games.wingspan.rules.rounds import DISCARD_OWED
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.rules.tray import cards_in
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words import automa
from tomarigi._games.wingspan.words.terms import (
    bird_name,
    both,
    counted,
    dice_name,
    food_name,
    goal_name,
    move_parts,
    player_name,
    say,
    tokens,
)

_A_CARD = Text("a card", "鳥カード1枚")

_ACTIONS = (
    Text("{who} chose to gain food.", "{who}が餌の獲得を選びました。"),
    Text("{who} chose to lay eggs.", "{who}が産卵を選びました。"),
    Text("{who} chose to draw cards.", "{who}が鳥カードの獲得を選びました。"),
)

# {it} is the move's subject, {bird} has the power, and {why} is the reason for a gain or a cost.
# A kind of move that is not here is told by the event that it leads to.
_MOVES = {
    moves.PLAY: Text(
        "{who} played {it} in the {row}{why}.", "{who}が{why}{it}を{row}にプレイしました。"
    ),
    moves.PAY: Text("{who} paid {it}{why}.", "{who}が{why}{it}を支払いました。"),
    moves.PAY_EGG: Text(
        "{who} paid an egg from {it}{why}.", "{who}が{why}{it}の卵を1個支払いました。"
    ),
    moves.TAKE: Text(
        "{who} took {it} from the feeder{why}.", "{who}が{why}餌箱から{it}を獲得しました。"
    ),
    moves.TAKE_SPLIT: Text(
        "{who} took {it} from the feeder with a split die{why}.",
        "{who}が{why}餌箱の無脊椎動物／種子の目から{it}を獲得しました。",
    ),
    moves.REROLL: Text("{who} rerolled the feeder.", "{who}が餌箱のダイスを振り直しました。"),
    moves.GAIN: Text("{who} gained {it}{why}.", "{who}が{why}{it}を獲得しました。"),
    moves.LAY: Text("{who} laid an egg on {it}{why}.", "{who}が{why}{it}に卵を1個産みました。"),
    moves.DRAW_TRAY: Text(
        "{who} took {it} from the tray{why}.", "{who}が{why}カードトレイから{it}を獲得しました。"
    ),
    moves.DISCARD: Text("{who} discarded {it}{why}.", "{who}が{why}{it}を捨てました。"),
    moves.REPEAT: Text(
        "{who} used {bird} to repeat the power of {it}.",
        "{who}が{bird}の能力で、{it}の能力を繰り返しました。",
    ),
    moves.MOVE: Text("{who} moved {bird} to the {it}.", "{who}が{bird}を{it}へ移動しました。"),
    moves.START: Text(
        "{who} used {bird}, starting with {it}.",
        "{who}が{bird}の能力を使い、{it}から始めることにしました。",
    ),
    moves.KEEP_BIRD: Text(
        "{who} kept {it} from those passed round.", "{who}が回ってきた中から{it}を獲得しました。"
    ),
    moves.KEEP_BONUS: Text(
        "{who} kept the bonus card {it}.", "{who}がボーナスカード「{it}」を獲得しました。"
    ),
}
_KEPT_A_BONUS = Text("{who} kept a bonus card.", "{who}がボーナスカードを1枚獲得しました。")
_SHARED = Text("{who} used the power of {bird}.", "{who}が{bird}の能力を使いました。")
_WENT_FIRST = Text(
    "{who} used {bird} and went first.", "{who}が{bird}の能力を使い、自分から始めることにしました。"
)
_LAID_ON_ITSELF = Text(
    "{who}'s {it} laid an egg by its own power.", "{who}の{it}が、自分の能力で卵を1個産みました。"
)
_TO_PASS_ROUND = Text(
    "{who} took {it} from the tray to pass round.",
    "{who}が全員で分けるカードとして、カードトレイから{it}を引きました。",
)
_TRADED_FOR = (
    Text(" for an extra die", "餌ダイスを追加で取るために、"),
    Text(" for an extra egg", "卵を追加で産むために、"),
    Text(" for an extra card", "カードを追加で引くために、"),
)


def narrate(event: Event, seat: int, names: Sequence[str]) -> Text | None:
    kind, actor, first, second = event
    if kind == events.DECIDED:
        return _decided(first, second, actor, seat, names)
    who = player_name(actor, names) if actor >= 0 else same("")
    return (
        _of_the_table(event, who)
        or _of_the_cards(event, who, own=actor == seat)
        or _of_the_food(event, who)
        or automa.narrate(event)
    )


def _decided(move: int, step: int, actor: int, seat: int, names: Sequence[str]) -> Text | None:
    kind, subject = moves.kind_of(move), moves.subject_of(move)
    effect, bird = effect_of(step), bird_of(step)
    line, parts = _MOVES.get(kind), move_parts(move, names)
    if kind == moves.ACTION:
        line = _ACTIONS[subject]
    elif kind == moves.USE and isinstance(effect, sharing.Everyone | sharing.DraftCards):
        line = _SHARED
    elif kind == moves.START and subject == actor:
        line = _WENT_FIRST
    elif kind == moves.LAY and subject == bird:
        line = _LAID_ON_ITSELF
    elif kind == moves.DRAW_TRAY and effect is sharing.DRAW_FOR_PACK:
        line = _TO_PASS_ROUND
    elif kind == moves.KEEP_BONUS and actor != seat:
        line = _KEPT_A_BONUS
    elif kind == moves.KEEP_BIRD and actor != seat:
        parts["it"] = _A_CARD
    if line is None:
        return None
    if bird != NO_CARD:
        parts["bird"] = bird_name(bird)
    return say(*line, who=player_name(actor, names), why=_why(kind, step), **parts)


def _why(kind: int, step: int) -> Text:
    effect, bird = effect_of(step), bird_of(step)
    if isinstance(effect, actions.Trade):
        return _TRADED_FOR[[row.trade for row in actions.ROWS].index(effect)]
    if effect is DISCARD_OWED:
        return Text(" at the end of the turn", "手番の終わりに")
    if bird == NO_CARD:
        return same("")
    if effect in (playing.PAY_EGG_COST, playing.PAY_FOOD_COST):
        return say(" to play {bird}", "{bird}のコストとして、", bird=bird_name(bird))
    if kind in (moves.PAY, moves.PAY_EGG):
        return say(" to use {bird}", "{bird}の能力を使うために、", bird=bird_name(bird))
    return say(", thanks to {bird}", "{bird}の能力で、", bird=bird_name(bird))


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
            (goal, round_), (count, points) = divmod(first, ROUNDS), divmod(second, 256)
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
        case events.PACK_DISCARDED:
            line = "{bird} was left over, and discarded.", "残った{bird}は捨て札になりました。"
            return say(*line, bird=bird_name(first))
        case events.RESHUFFLED:
            return say(
                "The deck ran out, so a new one was shuffled from {cards}.",
                "鳥の山がなくなったので、捨て札{count}枚を混ぜて新しい山にしました。",
                cards=plural(first, "discard"),
                count=first,
            )
    return None


def _of_the_cards(event: Event, who: Text, own: bool) -> Text | None:
    kind, _, first, second = event

    def secret(card: int) -> Text:
        hands_are_open = second == 1
        return bird_name(card) if own or hands_are_open else _A_CARD

    match kind:
        case events.DREW:
            line = "{who} drew {card} from the deck.", "{who}が鳥の山から{card}を獲得しました。"
            return say(*line, who=who, card=secret(first))
        case events.DREW_FOR_PACK:
            return say(
                "{who} drew {card} from the deck to pass round.",
                "{who}が全員で分けるカードとして、鳥の山から{card}を引きました。",
                who=who,
                card=secret(first),
            )
        case events.DREW_BONUS:
            line = "{who} looked at {cards}.", "{who}が{cards}を引きました。"
            return say(*line, who=who, cards=counted(first, "bonus"))
        case events.TUCKED:
            bird, card = divmod(first, 256)
            line = (
                "{who} tucked {card} behind {bird}.",
                "{who}が手札の{card}を{bird}に差し込みました。",
            )
            return say(*line, who=who, card=secret(card), bird=bird_name(bird))
        case events.TUCKED_BLIND:
            return say(
                "{who} tucked a card from the deck behind {bird}.",
                "{who}が鳥の山のカードを1枚、{bird}に差し込みました。",
                who=who,
                bird=bird_name(first),
            )
        case events.CAUGHT | events.MISSED:
            line = (
                (
                    "{who}'s {bird} caught {prey} ({cm} cm).",
                    "{who}の{bird}が{prey}（{cm}cm）を捕らえました。",
                )
                if kind == events.CAUGHT
                else (
                    "{who}'s {bird} hunted, but {prey} ({cm} cm) was too big.",
                    "{who}の{bird}が{prey}（{cm}cm）を狙いましたが、大きすぎました。",
                )
            )
            prey, span = bird_name(second), BIRDS[second].wingspan
            return say(*line, who=who, bird=bird_name(first), prey=prey, cm=span)
    return None


def _of_the_food(event: Event, who: Text) -> Text | None:
    kind, _, first, second = event
    match kind:
        case events.ROLLED:
            line = "The feeder now shows {dice}.", "餌箱の出目は{dice}になりました。"
            return say(*line, dice=dice_name(first))
        case events.CACHED:
            line = "{who} cached {food} on {bird}.", "{who}が{bird}に{food}を蓄えました。"
            return say(*line, who=who, bird=bird_name(first), food=counted(1, FOOD_IDS[second]))
        case events.HUNTED_DICE:
            hunt = POWERS[first]
            assert isinstance(hunt, hunting.HuntDice)
            line = (
                (
                    "{who}'s {bird} caught a {food} (rolled {dice}).",
                    "{who}の{bird}が{food}を捕らえました（出目：{dice}）。",
                )
                if showing(second, hunt.food)
                else (
                    "{who}'s {bird} hunted, but found no {food} (rolled {dice}).",
                    "{who}の{bird}は{food}を捕らえられませんでした（出目：{dice}）。",
                )
            )
            food, dice = food_name(hunt.food), dice_name(second)
            return say(*line, who=who, bird=bird_name(first), food=food, dice=dice)
    return None
