"""The cards and components by name, and the notation of moves."""

from collections.abc import Iterator, Sequence

from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.food import FOOD_IDS, PAYMENTS, SEED, foods_in
from tomarigi._games.wingspan.rules.goals import GOALS
from tomarigi._games.wingspan.rules.table import MOST_SEATS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS
from tomarigi._games.wingspan.sets.tables import read_table
from tomarigi._games.wingspan.words.rewording import goal_meant, in_kana

_OTHER_NAMES = read_table("other_names.csv")


def _names(row: dict[str, str]) -> list[str]:
    own = [row[key] for key in ("id", "name_en", "name_ja", "scientific_name") if key in row]
    return own + [other["name"] for other in _OTHER_NAMES if other["id"] == row["id"]]


# Each thing's names begin: id, English, Japanese.
BIRD_NAMES = Lexicon(
    Text("bird", "鳥"), (_names(bird.row) for bird in BIRDS), titled=True, reword=in_kana
)
BONUS_NAMES = Lexicon(
    Text("bonus card", "ボーナスカード"), (_names(card.row) for card in BONUS_CARDS), titled=True
)
GOAL_NAMES = Lexicon(
    Text("goal", "目的"), (_names(goal.row) for goal in GOALS), titled=True, reword=goal_meant
)
HABITAT_NAMES = Lexicon(
    Text("habitat", "生息地"), zip(HABITAT_IDS, HABITAT_IDS, ("森林", "草原", "湿地"), strict=True)
)
_FOODS_JA = (
    ("無脊椎動物", "虫"),
    ("種子", "麦"),
    ("魚",),
    ("果実",),
    ("げっ歯類", "齧歯類", "ねずみ"),
)
FOOD_NAMES = Lexicon(
    Text("food", "餌"), ((food, food, *ja) for food, ja in zip(FOOD_IDS, _FOODS_JA, strict=True))
)
FACE_NAMES = Lexicon(
    Text("die face", "出目"),
    [
        *FOOD_NAMES.names,
        ("invertebrate/seed", "invertebrate/seed", "無脊椎動物/種子", "seed/invertebrate"),
    ],
)

_ACTIONS = ("gain food", "lay eggs", "draw cards")
_WITH_NAME = {
    moves.PAY_EGG: ("pay egg", BIRD_NAMES),
    moves.TAKE: ("take", FOOD_NAMES),
    moves.GAIN: ("gain", FOOD_NAMES),
    moves.LAY: ("lay", BIRD_NAMES),
    moves.DRAW_TRAY: ("draw", BIRD_NAMES),
    moves.DISCARD: ("discard", BIRD_NAMES),
    moves.TUCK: ("tuck", BIRD_NAMES),
    moves.USE: ("use", BIRD_NAMES),
    moves.REPEAT: ("repeat", BIRD_NAMES),
    moves.MOVE: ("move", HABITAT_NAMES),
    moves.KEEP_BIRD: ("keep", BIRD_NAMES),
    moves.KEEP_FOOD: ("keep", FOOD_NAMES),
    moves.KEEP_BONUS: ("keep", BONUS_NAMES),
}


def _spellings() -> Iterator[tuple[int, Sequence[str]]]:
    """Each move with the ways to write it, its notation first."""
    yield moves.SKIP, ["skip"]
    yield moves.REROLL, ["reroll"]
    yield moves.CACHE, ["cache"]
    yield moves.DRAW_DECK, ["draw deck"]
    for habitat, action in enumerate(_ACTIONS):
        yield moves.ACTION + habitat, [action]
    for seat in range(MOST_SEATS):
        yield moves.START + seat, [f"start {seat}"]
    for food, names in enumerate(FOOD_NAMES.names[: SEED + 1]):
        yield moves.TAKE_SPLIT + food, [f"take invertebrate/seed as {name}" for name in names]
    for kind, (verb, lexicon) in _WITH_NAME.items():
        for subject, names in enumerate(lexicon.names):
            yield kind + subject, [f"{verb} {name}" for name in names]
    for bird, names in enumerate(BIRD_NAMES.names):
        for habitat, (row, _, row_ja) in enumerate(HABITAT_NAMES.names):
            yield moves.play(bird, habitat), [f"play {n} {h}" for n in names for h in (row, row_ja)]
    for index, basket in enumerate(PAYMENTS):
        foods = [FOOD_NAMES.names[food] for food in foods_in(basket)]
        yield moves.PAY + index, ["pay " + "+".join(f[i] for f in foods) for i in (0, 2)]


SPELLINGS = dict(_spellings())
NOTATIONS = [SPELLINGS[move][0] if move in SPELLINGS else "" for move in range(moves.MOVE_LIMIT)]
