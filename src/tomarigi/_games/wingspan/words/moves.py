"""Each kind of move in words: its notation, its label and its line in the log."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.words import subjects
from tomarigi._games.wingspan.words.subjects import Parts, Subjects
from tomarigi._games.wingspan.words.terms import (
    say,
)


class Wording(NamedTuple):
    """In a line, {who} moved, {bird} has the power, and {why} is the reason for a gain or cost."""

    verb: str
    subjects: Subjects
    label: Text
    line: Text | None = None  # None where what the move leads to is told instead


WORDINGS = {
    moves.SKIP: Wording("skip", subjects.NOTHING, Text("Skip", "飛ばす")),
    moves.ACTION: Wording("", subjects.OF_ACTIONS, same("{it}")),
    moves.PLAY: Wording(
        "play",
        subjects.OF_PLAYS,
        Text("Play {it} in the {row}", "{it}を{row}にプレイする"),
        Text("{who} played {it} in the {row}{why}.", "{who}が{why}{it}を{row}にプレイしました。"),
    ),
    moves.PAY: Wording(
        "pay",
        subjects.OF_PAYMENTS,
        Text("Pay {it}", "{it}を支払う"),
        Text("{who} paid {it}{why}.", "{who}が{why}{it}を支払いました。"),
    ),
    moves.PAY_EGG: Wording(
        "pay egg",
        subjects.OF_BIRDS,
        Text("Pay an egg from {it}", "{it}の卵を支払う"),
        Text("{who} paid an egg from {it}{why}.", "{who}が{why}{it}の卵を1個支払いました。"),
    ),
    moves.TAKE: Wording(
        "take",
        subjects.OF_PLAIN_FOODS,
        Text("Take {it}", "{it}を取る"),
        Text("{who} took {it} from the feeder{why}.", "{who}が{why}餌箱から{it}を獲得しました。"),
    ),
    moves.TAKE_SPLIT: Wording(
        "take",
        subjects.OF_SPLITS,
        Text("Take {it} with the {face} die", "{face}の目で{it}を取る"),
        Text(
            "{who} took {it} from the feeder with a split die{why}.",
            "{who}が{why}餌箱の{face}の目から{it}を獲得しました。",
        ),
    ),
    moves.REROLL: Wording(
        "reroll",
        subjects.NOTHING,
        Text("Reroll all five dice", "餌ダイスを5個とも振り直す"),
        Text("{who} rerolled the feeder.", "{who}が餌箱のダイスを振り直しました。"),
    ),
    moves.GAIN: Wording(
        "gain",
        subjects.OF_FOODS,
        Text("Gain {it}", "{it}を獲得する"),
        Text("{who} gained {it}{why}.", "{who}が{why}{it}を獲得しました。"),
    ),
    moves.CACHE: Wording(
        "cache", subjects.NOTHING, Text("Cache it on this bird", "この鳥に蓄える")
    ),
    moves.LAY: Wording(
        "lay",
        subjects.OF_BIRDS,
        Text("Lay an egg on {it}", "{it}に卵を産む"),
        Text("{who} laid an egg on {it}{why}.", "{who}が{why}{it}に卵を1個産みました。"),
    ),
    moves.DRAW_TRAY: Wording(
        "draw",
        subjects.OF_BIRDS,
        Text("Take {it} from the tray", "カードトレイの{it}を取る"),
        Text(
            "{who} took {it} from the tray{why}.",
            "{who}が{why}カードトレイから{it}を獲得しました。",
        ),
    ),
    moves.DRAW_DECK: Wording(
        "draw deck", subjects.NOTHING, Text("Draw from the deck", "鳥の山から引く")
    ),
    moves.DISCARD: Wording(
        "discard",
        subjects.OF_BIRDS,
        Text("Discard {it}", "{it}を捨てる"),
        Text("{who} discarded {it}{why}.", "{who}が{why}{it}を捨てました。"),
    ),
    moves.TUCK: Wording("tuck", subjects.OF_BIRDS, Text("Tuck {it}", "{it}を差し込む")),
    moves.USE: Wording("use", subjects.OF_BIRDS, Text("Use {it}", "{it}の能力を使う")),
    moves.REPEAT: Wording(
        "repeat",
        subjects.OF_BIRDS,
        Text("Repeat the power of {it}", "{it}の能力を繰り返す"),
        Text(
            "{who} used {bird} to repeat the power of {it}.",
            "{who}が{bird}の能力で、{it}の能力を繰り返しました。",
        ),
    ),
    moves.MOVE: Wording(
        "move",
        subjects.OF_HABITATS,
        Text("Move to the {it}", "{it}へ移動する"),
        Text("{who} moved {bird} to the {it}.", "{who}が{bird}を{it}へ移動しました。"),
    ),
    moves.START: Wording(
        "start",
        subjects.OF_SEATS,
        Text("Start with {it}", "{it}から始める"),
        Text(
            "{who} used {bird}, starting with {it}.",
            "{who}が{bird}の能力を使い、{it}から始めることにしました。",
        ),
    ),
    moves.KEEP_BIRD: Wording(
        "keep",
        subjects.OF_BIRDS,
        Text("Keep {it}", "{it}を手札に残す"),
        Text(
            "{who} kept {it} from those passed round.",
            "{who}が回ってきた中から{it}を獲得しました。",
        ),
    ),
    moves.KEEP_FOOD: Wording("keep", subjects.OF_FOODS, Text("Keep {it}", "{it}を手元に残す")),
    moves.KEEP_BONUS: Wording(
        "keep",
        subjects.OF_BONUS_CARDS,
        Text("Keep {it}", "「{it}」を残す"),
    ),
    moves.CHOOSE: Wording(
        "choose",
        subjects.OF_SEATS,
        Text("Choose {it}", "{it}を選ぶ"),
        Text(
            "{who} chose {it} for the power of {bird}.", "{who}が{bird}の能力で、{it}を選びました。"
        ),
    ),
    moves.CHOOSE_ROW: Wording(
        "choose", subjects.OF_HABITATS, Text("Choose the {it}", "{it}を選ぶ")
    ),
    moves.CHOOSE_NEST: Wording(
        "choose", subjects.OF_NESTS, Text("Choose {it} nests", "{it}の巣を選ぶ")
    ),
    moves.CACHE_FOOD: Wording("cache", subjects.OF_FOODS, Text("Cache {it}", "{it}を蓄える")),
    moves.CACHE_ON: Wording(
        "cache on", subjects.OF_BIRDS, Text("Cache it on {it}", "{it}に蓄える")
    ),
    moves.SPEND_CACHED: Wording(
        "pay cached",
        subjects.OF_BIRDS,
        Text("Pay a seed cached on {it}", "{it}に蓄えた種子を支払う"),
        Text(
            "{who} took a seed for that from {it}.", "{who}は、その種子を{it}の蓄えから出しました。"
        ),
    ),
    moves.TUCK_UNDER: Wording(
        "tuck behind", subjects.OF_BIRDS, Text("Tuck a card behind {it}", "{it}に差し込む")
    ),
    moves.PLACE: Wording(
        "place",
        subjects.listed(
            ("upright", Text("Play it as usual", "通常どおりプレイする")),
            ("sideways", Text("Lay it sideways", "横向きに置く")),
        ),
        same("{it}"),
    ),
    moves.COVER: Wording(
        "cover",
        subjects.OF_BIRDS,
        Text("Play it on top of {it}", "{it}の上に重ねる"),
        Text("{who} put {bird} on top of {it}.", "{who}が{bird}を{it}の上に重ねました。"),
    ),
    moves.REPLACE: Wording(
        "replace",
        subjects.OF_BIRDS,
        Text("Discard {it} and take its slot", "{it}を捨ててその枠に置く"),
        Text(
            "{who} gave up {it} to make room for {bird}.",
            "{who}が{it}を捨て、その枠を{bird}に譲りました。",
        ),
    ),
    moves.WAIVE: Wording(
        "waive",
        subjects.listed(("food", Text("a food", "餌")), ("egg", Text("an egg", "卵"))),
        Text("Leave out {it}", "{it}を1個省く"),
        Text(
            "{who} left {it} out of the cost of {bird}.",
            "{who}が{bird}のコストから{it}を1個省きました。",
        ),
    ),
    moves.RESET: Wording(
        "",
        subjects.listed(
            ("reset tray", Text("Reset the tray", "カードトレイをリセットする")),
            ("refill tray", Text("Refill the tray", "カードトレイを補充する")),
        ),
        same("{it}"),
    ),
    moves.REMOVE: Wording(
        "remove",
        subjects.OF_FACES,
        Text("Remove the {it} die", "{it}のダイスを取り除く"),
        Text(
            "{who} removed the {it} die from the feeder{why}.",
            "{who}が{why}餌箱から{it}のダイスを取り除きました。",
        ),
    ),
    moves.ROLL: Wording(
        "roll",
        subjects.OF_DICE,
        Text("Roll {it}", "{it}を振る"),
        Text(
            "{who} took {it}, to roll it for {bird}.",
            "{who}が{bird}の能力で振るために、{it}を取り出しました。",
        ),
    ),
    moves.STEAL: Wording(
        "steal", subjects.OF_THEFTS, Text("Steal {it} from {rival}", "{rival}から{it}を奪う")
    ),
    moves.GIVE: Wording("give", subjects.OF_BIRDS, Text("Give {it}", "{it}を渡す")),
    moves.COPY: Wording(
        "copy",
        subjects.OF_BIRDS,
        Text("Copy the power of {it}", "{it}の能力をまねる"),
        Text(
            "{who}'s {bird} copied the power of {it}.", "{who}の{bird}が、{it}の能力をまねました。"
        ),
    ),
    moves.DISCARD_BONUS: Wording(
        "discard", subjects.OF_BONUS_CARDS, Text("Discard {it}", "「{it}」を捨てる")
    ),
    moves.SCORE_BONUS: Wording(
        "score", subjects.OF_BONUS_CARDS, Text("Score {it}", "「{it}」で得点する")
    ),
    moves.COPY_BONUS: Wording(
        "copy", subjects.OF_BONUS_CARDS, Text("Copy {it}", "「{it}」をまねる")
    ),
    moves.TOKEN: Wording(
        "token",
        subjects.OF_SPACES,
        Text("Put a token on {it}", "{it}にトークンを置く"),
        Text("{who} put a token on {it}.", "{who}が{it}にトークンを置きました。"),
    ),
    moves.SPEND_TOKEN: Wording(
        "spend token on",
        subjects.listed(
            ("feeder", Text("the feeder", "餌箱")), ("tray", Text("the tray", "カードトレイ"))
        ),
        Text("Spend a token to reset {it}", "トークンを使って{it}をリセットする"),
        Text(
            "{who} spent a token to reset {it}.",
            "{who}がトークンを使って、{it}をリセットしました。",
        ),
    ),
}


def spellings(move: int) -> Iterator[str]:
    """The ways to write a move, its notation first."""
    verb, about, _, _ = WORDINGS[moves.kind_of(move)]
    return (f"{verb} {subject}".strip() for subject in about.spell(moves.subject_of(move)))


def _notations() -> list[str]:
    notations = [""] * moves.MOVE_LIMIT
    for kind, wording in WORDINGS.items():
        for subject in wording.subjects.numbers:
            notations[kind + subject] = next(spellings(kind + subject))
    return notations


NOTATIONS = _notations()


def move_parts(move: int, names: Sequence[str]) -> Parts:
    return WORDINGS[moves.kind_of(move)].subjects.name(moves.subject_of(move), names)


def usual_label(move: int, names: Sequence[str]) -> Text:
    return say(*WORDINGS[moves.kind_of(move)].label, **move_parts(move, names))


def usual_line(move: int) -> Text | None:
    return WORDINGS[moves.kind_of(move)].line
