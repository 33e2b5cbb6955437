"""A legal move in a few words."""

from collections.abc import Sequence

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers import drawing, feeding, laying, pink, playing
from tomarigi._games.wingspan.powers.base import POWERS, bird_of, effect_of, left_of, memo_of
from tomarigi._games.wingspan.rules import actions, moves
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.terms import ACTIONS, bird_name, move_parts, say

# {it} is the move's subject.
_LABELS = {
    moves.PLAY: Text("Play {it} in the {row}", "{it}を{row}にプレイする"),
    moves.PAY: Text("Pay {it}", "{it}を支払う"),
    moves.PAY_EGG: Text("Pay an egg from {it}", "{it}の卵を支払う"),
    moves.TAKE: Text("Take {it}", "{it}を取る"),
    moves.TAKE_SPLIT: Text("Take {it} with the split die", "無脊椎動物／種子の目で{it}を取る"),
    moves.REROLL: Text("Reroll all five dice", "餌ダイスを5個とも振り直す"),
    moves.GAIN: Text("Gain {it}", "{it}を獲得する"),
    moves.CACHE: Text("Cache it on this bird", "この鳥に蓄える"),
    moves.LAY: Text("Lay an egg on {it}", "{it}に卵を産む"),
    moves.DRAW_TRAY: Text("Take {it} from the tray", "カードトレイの{it}を取る"),
    moves.DRAW_DECK: Text("Draw from the deck", "鳥の山から引く"),
    moves.DISCARD: Text("Discard {it}", "{it}を捨てる"),
    moves.TUCK: Text("Tuck {it}", "{it}を差し込む"),
    moves.USE: Text("Use {it}", "{it}の能力を使う"),
    moves.REPEAT: Text("Repeat the power of {it}", "{it}の能力を繰り返す"),
    moves.MOVE: Text("Move to the {it}", "{it}へ移動する"),
    moves.START: Text("Start with {it}", "{it}から始める"),
    moves.KEEP_BIRD: Text("Keep {it}", "{it}を手札に残す"),
    moves.KEEP_FOOD: Text("Keep {it}", "{it}を手元に残す"),
    moves.KEEP_BONUS: Text("Keep {it}", "「{it}」を残す"),
}


def label(seen: Table, move: int, names: Sequence[str]) -> Text:
    kind = moves.kind_of(move)
    if kind == moves.SKIP:
        return _declined(seen)
    if kind == moves.ACTION:
        return ACTIONS[moves.subject_of(move)]
    return say(*_LABELS[kind], **move_parts(move, names))


def _declined(seen: Table) -> Text:
    step = seen.top()
    effect, bird = effect_of(step), bird_of(step)
    first = moves.subject_of(seen.offered()[0])
    match effect:
        case actions.Trade():
            return Text("Don't trade", "交換しない")
        case pink.ChooseReaction():
            return Text("Don't use a pink power now", "いまはピンクの能力を使わない")
        case laying.LayEggOnEach():
            return say("Lay no egg on {it}", "{it}には産まない", it=bird_name(first))
        case drawing.TakeTray():
            return say("Leave {it} in the tray", "{it}は取らない", it=bird_name(first))
        case playing.PlayExtraBird():
            return Text("Don't play another bird", "続けてプレイしない")
        case playing.MoveHabitat():
            return Text("Stay in this habitat", "移動しない")
    untouched = left_of(step) == effect.times and memo_of(step) == 0
    if bird != NO_CARD and effect is POWERS[bird] and untouched:
        return say("Don't use {it}", "{it}の能力を使わない", it=bird_name(bird))
    match effect:
        case laying.LayEggs():
            return Text("Lay no more eggs", "これ以上産まない")
        case drawing.DrawCards():
            return Text("Draw no more cards", "これ以上引かない")
        case feeding.TakeDice() | feeding.GainFromSupply():
            return Text("Take no more food", "これ以上餌を取らない")
    return Text("Tuck no more cards", "これ以上差し込まない")
