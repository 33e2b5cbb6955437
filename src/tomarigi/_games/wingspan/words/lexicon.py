"""The cards and components by name."""

from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.duet_map import SPACE_IDS
from tomarigi._games.wingspan.rules.food import FOOD_IDS, PLAIN_FOODS
from tomarigi._games.wingspan.rules.goals import GOALS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS
from tomarigi._games.wingspan.sets.tables import SETS, read_table
from tomarigi._games.wingspan.words.rewording import goal_meant, in_kana

_OTHER_NAMES: dict[str, list[str]] = {}
for _other in read_table("other_names.csv"):
    _OTHER_NAMES.setdefault(_other["id"], []).append(_other["name"])


def _names(row: dict[str, str]) -> list[str]:
    own = [row[key] for key in ("id", "name_en", "name_ja", "scientific_name") if key in row]
    return own + _OTHER_NAMES.get(row["id"], [])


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
SET_NAMES = Lexicon(Text("set", "セット"), (_names(row) for row in SETS.values()), titled=True)
SPACE_NAMES = Lexicon(
    Text("space of the Duet map", "デュエットマップのマス"), ([at] for at in SPACE_IDS)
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
    ("花蜜", "蜜", "ネクター"),
)
FOOD_NAMES = Lexicon(
    Text("food", "餌"), ((food, food, *ja) for food, ja in zip(FOOD_IDS, _FOODS_JA, strict=True))
)
FACE_NAMES = Lexicon(
    Text("die face", "出目"),
    [
        *FOOD_NAMES.names[:PLAIN_FOODS],
        ("invertebrate/seed", "invertebrate/seed", "無脊椎動物/種子", "seed/invertebrate"),
        ("seed/nectar", "seed/nectar", "種子/花蜜", "nectar/seed"),
        ("fruit/nectar", "fruit/nectar", "果実/花蜜", "nectar/fruit"),
    ],
)
