"""Each kind of move in words: its notation, its label and its line in the log."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.dice import FACE_IDS, FACES, FIRST_SPLIT_FACE, gives
from tomarigi._games.wingspan.rules.food import FOOD_IDS, FOODS, PAYMENTS, PLAIN_FOODS, foods_in
from tomarigi._games.wingspan.rules.table import MOST_SEATS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS
from tomarigi._games.wingspan.words.lexicon import (
    BIRD_NAMES,
    BONUS_NAMES,
    FOOD_NAMES,
    HABITAT_NAMES,
)
from tomarigi._games.wingspan.words.terms import (
    ACTIONS,
    basket_name,
    bird_name,
    bonus_name,
    counted,
    face_name,
    habitat_name,
    player_name,
    say,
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
    lambda seat, names: {"it": player_name(seat, names)},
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
        Text("Take {it} with the split die", "{face}の目で{it}を取る"),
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
        Text("{who} kept the bonus card {it}.", "{who}がボーナスカード「{it}」を獲得しました。"),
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
