"""What a move can be about, and how each such thing is spelt and named."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text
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


NOTHING = Subjects([0], lambda _: [""], lambda *_: {})
OF_BIRDS = _named(BIRD_NAMES, bird_name)
OF_BONUS_CARDS = _named(BONUS_NAMES, bonus_name)
OF_FOODS = _named(FOOD_NAMES, _one_food)
OF_PLAIN_FOODS = _named(FOOD_NAMES, _one_food, PLAIN_FOODS)
OF_HABITATS = _named(HABITAT_NAMES, habitat_name)
OF_SEATS = Subjects(
    range(MOST_SEATS),
    lambda seat: [str(seat)],
    lambda seat, names: {"it": object_name(seat, names)},
)
OF_ACTIONS = Subjects(
    range(HABITATS),
    lambda row: [("gain food", "lay eggs", "draw cards")[row]],
    lambda row, _: {"it": ACTIONS[row]},
)
OF_PLAYS = Subjects(
    [moves.subject_of(moves.play(b, row)) for b in range(len(BIRDS)) for row in range(HABITATS)],
    _spell_play,
    _name_play,
)
OF_PAYMENTS = Subjects(
    range(len(PAYMENTS)), _spell_payment, lambda index, _: {"it": basket_name(PAYMENTS[index])}
)
OF_SPLITS = Subjects(
    [
        moves.subject_of(moves.take_split(face, food))
        for face in range(FIRST_SPLIT_FACE, FACES)
        for food in range(FOODS)
        if gives(face, food)
    ],
    _spell_split,
    _name_split,
)
OF_NESTS = Subjects(
    range(NEST_TYPES),
    lambda nest: [NEST_IDS[1 << nest]],
    lambda nest, _: {"it": nest_name(1 << nest)},
)
OF_FACES = _named(FACE_NAMES, face_name)
OF_THEFTS = Subjects(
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


def listed(*subjects: tuple[str, Text]) -> Subjects:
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


OF_DICE = listed(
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
OF_SPACES = listed(
    *((SPACES[at].id, _space_name(at)) for at in range(len(SPACES))),
    ("reset", Text("the reset space", "リセットのマス")),
)
