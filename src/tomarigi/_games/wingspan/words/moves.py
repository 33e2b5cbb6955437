"""Each kind of move in words: its notation, its label and its line in the log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.dice import FACE_IDS, FACES, FIRST_SPLIT_FACE, gives
from tomarigi._games.wingspan.rules.duet_map import SPACES
from tomarigi._games.wingspan.rules.food import FOOD_IDS, FOODS, PAYMENTS, PLAIN_FOODS, foods_in
from tomarigi._games.wingspan.rules.patterns import NEST_TYPES
from tomarigi._games.wingspan.rules.table import MOST_SEATS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS
from tomarigi._games.wingspan.words.lexicon import (
    BIRD_NAMES,
    BONUS_NAMES,
    FACE_NAMES,
    FOOD_NAMES,
    HABITAT_NAMES,
)
from tomarigi._games.wingspan.words.terms import (
    ACTIONS,
    NEST_IDS,
    basket_name,
    bird_name,
    bonus_name,
    counted,
    face_name,
    habitat_name,
    nest_name,
    object_name,
    say,
    space_symbol,
)

Parts = dict[str, Text]


class Subjects(NamedTuple):
    """What one kind of move can be about."""

    numbers: Sequence[int]
    spell: Callable[[int], Iterable[str]]  # the ways to write one, its notation first
    name: Callable[[int, Sequence[str]], Parts]  # as {it}, given the players' names


def _named(lexicon: Lexicon, name: Callable[[int], Text], count: int | None = None) -> Subjects:
    numbers = range(count or len(lexicon.names))
    return Subjects(numbers, lexicon.names.__getitem__, lambda number, _: {"it": name(number)})


def _one_food(food: int) -> Text:
    return counted(1, FOOD_IDS[food])


def _spell_play(play: int) -> Iterator[str]:
    row, _, row_ja = HABITAT_NAMES.names[moves.played_habitat(play)]
    for bird in BIRD_NAMES.names[moves.played_bird(play)]:
        yield from (f"{bird} {row}", f"{bird} {row_ja}")


def _name_play(play: int, _: Sequence[str]) -> Parts:
    bird, row = moves.played_bird(play), moves.played_habitat(play)
    return {"it": bird_name(bird), "row": habitat_name(row)}


def _spell_payment(index: int) -> Iterator[str]:
    foods = [FOOD_NAMES.names[food] for food in foods_in(PAYMENTS[index])]
    return ("+".join(names[language] for names in foods) for language in (0, 2))


def _spell_split(subject: int) -> Iterator[str]:
    move = moves.TAKE_SPLIT + subject
    face = FACE_IDS[moves.taken_face(move)]
    return (f"{face} as {name}" for name in FOOD_NAMES.names[moves.taken_food(move)])


def _name_split(subject: int, _: Sequence[str]) -> Parts:
    move = moves.TAKE_SPLIT + subject
    return {"it": _one_food(moves.taken_food(move)), "face": face_name(moves.taken_face(move))}


_NOTHING = Subjects([0], lambda _: [""], lambda *_: {})
_BIRDS = _named(BIRD_NAMES, bird_name)
_BONUS_CARDS = _named(BONUS_NAMES, bonus_name)
_FOODS = _named(FOOD_NAMES, _one_food)
_PLAIN_FOODS = _named(FOOD_NAMES, _one_food, PLAIN_FOODS)
_HABITATS = _named(HABITAT_NAMES, habitat_name)
_SEATS = Subjects(
    range(MOST_SEATS),
    lambda seat: [str(seat)],
    lambda seat, names: {"it": object_name(seat, names)},
)
_ACTIONS = Subjects(
    range(HABITATS),
    lambda row: [("gain food", "lay eggs", "draw cards")[row]],
    lambda row, _: {"it": ACTIONS[row]},
)
_PLAYS = Subjects(
    [moves.subject_of(moves.play(b, row)) for b in range(len(BIRDS)) for row in range(HABITATS)],
    _spell_play,
    _name_play,
)
_PAYMENTS = Subjects(
    range(len(PAYMENTS)), _spell_payment, lambda index, _: {"it": basket_name(PAYMENTS[index])}
)
_SPLITS = Subjects(
    [
        moves.subject_of(moves.take_split(face, food))
        for face in range(FIRST_SPLIT_FACE, FACES)
        for food in range(FOODS)
        if gives(face, food)
    ],
    _spell_split,
    _name_split,
)
_NESTS = Subjects(
    range(NEST_TYPES),
    lambda nest: [NEST_IDS[1 << nest]],
    lambda nest, _: {"it": nest_name(1 << nest)},
)
_FACES = _named(FACE_NAMES, face_name)
_THEFTS = Subjects(
    [
        moves.subject_of(moves.steal(side, food))
        for side in range(MOST_SEATS)
        for food in range(FOODS)
    ],
    lambda theft: (
        f"{name} from {moves.robbed_side(theft)}"
        for name in FOOD_NAMES.names[moves.taken_food(theft)]
    ),
    lambda theft, names: {
        "it": _one_food(moves.taken_food(theft)),
        "rival": object_name(moves.robbed_side(theft), names),
    },
)


def _listed(*subjects: tuple[str, Text]) -> Subjects:
    return Subjects(
        range(len(subjects)), lambda at: [subjects[at][0]], lambda at, _: {"it": subjects[at][1]}
    )


def _space_name(at: int) -> Text:
    return say(
        "row {row}, space {column} ({symbol})",
        "{row}段目の{column}番目（{symbol}）",
        row=SPACES[at].row["row"],
        column=SPACES[at].row["column"],
        symbol=space_symbol(at),
    )


_DICE = _listed(
    *(
        (
            FACE_IDS[face],
            say("the {it} die from the feeder", "餌箱の{it}のダイス", it=face_name(face)),
        )
        for face in range(FACES)
    ),
    ("outside die", Text("a die from outside the feeder", "餌箱の外のダイス")),
    ("outside nectar die", Text("a nectar die from outside the feeder", "餌箱の外の花蜜のダイス")),
)
_SPACES = _listed(
    *((SPACES[at].id, _space_name(at)) for at in range(len(SPACES))),
    ("reset", Text("the reset space", "リセットのマス")),
)


class Wording(NamedTuple):
    """In a line, {who} moved, {bird} has the power, and {why} is the reason for a gain or cost."""

    verb: str
    subjects: Subjects
    label: Text
    line: Text | None = None  # None where what the move leads to is told instead


WORDINGS = {
    moves.SKIP: Wording("skip", _NOTHING, Text("Skip", "飛ばす")),
    moves.ACTION: Wording("", _ACTIONS, same("{it}")),
    moves.PLAY: Wording(
        "play",
        _PLAYS,
        Text("Play {it} in the {row}", "{it}を{row}にプレイする"),
        Text("{who} played {it} in the {row}{why}.", "{who}が{why}{it}を{row}にプレイしました。"),
    ),
    moves.PAY: Wording(
        "pay",
        _PAYMENTS,
        Text("Pay {it}", "{it}を支払う"),
        Text("{who} paid {it}{why}.", "{who}が{why}{it}を支払いました。"),
    ),
    moves.PAY_EGG: Wording(
        "pay egg",
        _BIRDS,
        Text("Pay an egg from {it}", "{it}の卵を支払う"),
        Text("{who} paid an egg from {it}{why}.", "{who}が{why}{it}の卵を1個支払いました。"),
    ),
    moves.TAKE: Wording(
        "take",
        _PLAIN_FOODS,
        Text("Take {it}", "{it}を取る"),
        Text("{who} took {it} from the feeder{why}.", "{who}が{why}餌箱から{it}を獲得しました。"),
    ),
    moves.TAKE_SPLIT: Wording(
        "take",
        _SPLITS,
        Text("Take {it} with the {face} die", "{face}の目で{it}を取る"),
        Text(
            "{who} took {it} from the feeder with a split die{why}.",
            "{who}が{why}餌箱の{face}の目から{it}を獲得しました。",
        ),
    ),
    moves.REROLL: Wording(
        "reroll",
        _NOTHING,
        Text("Reroll all five dice", "餌ダイスを5個とも振り直す"),
        Text("{who} rerolled the feeder.", "{who}が餌箱のダイスを振り直しました。"),
    ),
    moves.GAIN: Wording(
        "gain",
        _FOODS,
        Text("Gain {it}", "{it}を獲得する"),
        Text("{who} gained {it}{why}.", "{who}が{why}{it}を獲得しました。"),
    ),
    moves.CACHE: Wording("cache", _NOTHING, Text("Cache it on this bird", "この鳥に蓄える")),
    moves.LAY: Wording(
        "lay",
        _BIRDS,
        Text("Lay an egg on {it}", "{it}に卵を産む"),
        Text("{who} laid an egg on {it}{why}.", "{who}が{why}{it}に卵を1個産みました。"),
    ),
    moves.DRAW_TRAY: Wording(
        "draw",
        _BIRDS,
        Text("Take {it} from the tray", "カードトレイの{it}を取る"),
        Text(
            "{who} took {it} from the tray{why}.",
            "{who}が{why}カードトレイから{it}を獲得しました。",
        ),
    ),
    moves.DRAW_DECK: Wording("draw deck", _NOTHING, Text("Draw from the deck", "鳥の山から引く")),
    moves.DISCARD: Wording(
        "discard",
        _BIRDS,
        Text("Discard {it}", "{it}を捨てる"),
        Text("{who} discarded {it}{why}.", "{who}が{why}{it}を捨てました。"),
    ),
    moves.TUCK: Wording("tuck", _BIRDS, Text("Tuck {it}", "{it}を差し込む")),
    moves.USE: Wording("use", _BIRDS, Text("Use {it}", "{it}の能力を使う")),
    moves.REPEAT: Wording(
        "repeat",
        _BIRDS,
        Text("Repeat the power of {it}", "{it}の能力を繰り返す"),
        Text(
            "{who} used {bird} to repeat the power of {it}.",
            "{who}が{bird}の能力で、{it}の能力を繰り返しました。",
        ),
    ),
    moves.MOVE: Wording(
        "move",
        _HABITATS,
        Text("Move to the {it}", "{it}へ移動する"),
        Text("{who} moved {bird} to the {it}.", "{who}が{bird}を{it}へ移動しました。"),
    ),
    moves.START: Wording(
        "start",
        _SEATS,
        Text("Start with {it}", "{it}から始める"),
        Text(
            "{who} used {bird}, starting with {it}.",
            "{who}が{bird}の能力を使い、{it}から始めることにしました。",
        ),
    ),
    moves.KEEP_BIRD: Wording(
        "keep",
        _BIRDS,
        Text("Keep {it}", "{it}を手札に残す"),
        Text(
            "{who} kept {it} from those passed round.",
            "{who}が回ってきた中から{it}を獲得しました。",
        ),
    ),
    moves.KEEP_FOOD: Wording("keep", _FOODS, Text("Keep {it}", "{it}を手元に残す")),
    moves.KEEP_BONUS: Wording(
        "keep",
        _BONUS_CARDS,
        Text("Keep {it}", "「{it}」を残す"),
    ),
    moves.CHOOSE: Wording(
        "choose",
        _SEATS,
        Text("Choose {it}", "{it}を選ぶ"),
        Text(
            "{who} chose {it} for the power of {bird}.", "{who}が{bird}の能力で、{it}を選びました。"
        ),
    ),
    moves.CHOOSE_ROW: Wording("choose", _HABITATS, Text("Choose the {it}", "{it}を選ぶ")),
    moves.CHOOSE_NEST: Wording("choose", _NESTS, Text("Choose {it} nests", "{it}の巣を選ぶ")),
    moves.CACHE_FOOD: Wording("cache", _FOODS, Text("Cache {it}", "{it}を蓄える")),
    moves.CACHE_ON: Wording("cache on", _BIRDS, Text("Cache it on {it}", "{it}に蓄える")),
    moves.SPEND_CACHED: Wording(
        "pay cached",
        _BIRDS,
        Text("Pay a seed cached on {it}", "{it}に蓄えた種子を支払う"),
        Text(
            "{who} took a seed for that from {it}.", "{who}は、その種子を{it}の蓄えから出しました。"
        ),
    ),
    moves.TUCK_UNDER: Wording(
        "tuck behind", _BIRDS, Text("Tuck a card behind {it}", "{it}に差し込む")
    ),
    moves.PLACE: Wording(
        "place",
        _listed(
            ("upright", Text("Play it as usual", "通常どおりプレイする")),
            ("sideways", Text("Lay it sideways", "横向きに置く")),
        ),
        same("{it}"),
    ),
    moves.COVER: Wording(
        "cover",
        _BIRDS,
        Text("Play it on top of {it}", "{it}の上に重ねる"),
        Text("{who} put {bird} on top of {it}.", "{who}が{bird}を{it}の上に重ねました。"),
    ),
    moves.REPLACE: Wording(
        "replace",
        _BIRDS,
        Text("Discard {it} and take its slot", "{it}を捨ててその枠に置く"),
        Text(
            "{who} gave up {it} to make room for {bird}.",
            "{who}が{it}を捨て、その枠を{bird}に譲りました。",
        ),
    ),
    moves.WAIVE: Wording(
        "waive",
        _listed(("food", Text("a food", "餌")), ("egg", Text("an egg", "卵"))),
        Text("Leave out {it}", "{it}を1個省く"),
        Text(
            "{who} left {it} out of the cost of {bird}.",
            "{who}が{bird}のコストから{it}を1個省きました。",
        ),
    ),
    moves.RESET: Wording(
        "",
        _listed(
            ("reset tray", Text("Reset the tray", "カードトレイをリセットする")),
            ("refill tray", Text("Refill the tray", "カードトレイを補充する")),
        ),
        same("{it}"),
    ),
    moves.REMOVE: Wording(
        "remove",
        _FACES,
        Text("Remove the {it} die", "{it}のダイスを取り除く"),
        Text(
            "{who} removed the {it} die from the feeder{why}.",
            "{who}が{why}餌箱から{it}のダイスを取り除きました。",
        ),
    ),
    moves.ROLL: Wording(
        "roll",
        _DICE,
        Text("Roll {it}", "{it}を振る"),
        Text(
            "{who} took {it}, to roll it for {bird}.",
            "{who}が{bird}の能力で振るために、{it}を取り出しました。",
        ),
    ),
    moves.STEAL: Wording(
        "steal", _THEFTS, Text("Steal {it} from {rival}", "{rival}から{it}を奪う")
    ),
    moves.GIVE: Wording("give", _BIRDS, Text("Give {it}", "{it}を渡す")),
    moves.COPY: Wording(
        "copy",
        _BIRDS,
        Text("Copy the power of {it}", "{it}の能力をまねる"),
        Text(
            "{who}'s {bird} copied the power of {it}.", "{who}の{bird}が、{it}の能力をまねました。"
        ),
    ),
    moves.DISCARD_BONUS: Wording("discard", _BONUS_CARDS, Text("Discard {it}", "「{it}」を捨てる")),
    moves.SCORE_BONUS: Wording("score", _BONUS_CARDS, Text("Score {it}", "「{it}」で得点する")),
    moves.COPY_BONUS: Wording("copy", _BONUS_CARDS, Text("Copy {it}", "「{it}」をまねる")),
    moves.TOKEN: Wording(
        "token",
        _SPACES,
        Text("Put a token on {it}", "{it}にトークンを置く"),
        Text("{who} put a token on {it}.", "{who}が{it}にトークンを置きました。"),
    ),
    moves.SPEND_TOKEN: Wording(
        "spend token on",
        _listed(("feeder", Text("the feeder", "餌箱")), ("tray", Text("the tray", "カードトレイ"))),
        Text("Spend a token to reset {it}", "トークンを使って{it}をリセットする"),
        Text(
            "{who} spent a token to reset {it}.",
            "{who}がトークンを使って、{it}をリセットしました。",
        ),
    ),
}


def spellings(move: int) -> Iterator[str]:
    """The ways to write a move, its notation first."""
    verb, subjects, _, _ = WORDINGS[moves.kind_of(move)]
    return (f"{verb} {subject}".strip() for subject in subjects.spell(moves.subject_of(move)))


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
