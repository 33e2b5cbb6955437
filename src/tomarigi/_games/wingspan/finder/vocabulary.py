"""The words that the card finder understands."""

from functools import lru_cache

from tomarigi._core.names import Lexicon, fold
from tomarigi._core.text import Text
from tomarigi._games.wingspan.words.lexicon import BONUS_NAMES, FOOD_NAMES, HABITAT_NAMES, SET_NAMES
from tomarigi._games.wingspan.words.rewording import in_kana

# Each thing's names begin: id, English, Japanese.
KINDS = Lexicon(
    Text("kind of card", "カードの種類"),
    [
        ("bird", "bird", "鳥カード", "birds"),
        ("bonus", "bonus card", "ボーナスカード", "bonus cards"),
        ("goal", "end-of-round goal", "ラウンド終了時目的", "goals", "目的"),
    ],
)
FILTERS = {
    "kind": KINDS,
    "set": SET_NAMES,
    "habitat": HABITAT_NAMES,
    "food": Lexicon(FOOD_NAMES.kind, [*FOOD_NAMES.names, ("wild", "any food", "任意の餌")]),
    "nest": Lexicon(
        Text("nest", "巣"),
        [
            ("bowl", "bowl nest", "椀型の巣", "椀型", "器形"),
            ("cavity", "cavity nest", "樹洞型の巣", "樹洞型", "穴型"),
            ("ground", "ground nest", "地上型の巣", "地上型", "床形"),
            ("platform", "platform nest", "皿型の巣", "皿型", "皿形"),
            ("star", "star nest", "星の巣", "星"),
            ("none", "no nest", "巣なし"),
        ],
    ),
    "power": Lexicon(
        Text("kind of power", "能力の種類"),
        [
            ("brown", "when activated", "起動時", "茶"),
            ("white", "when played", "プレイ時", "白"),
            ("pink", "once between turns", "次の手番までに１回", "ピンク"),
            ("teal", "round end", "ラウンド終了時", "青緑"),
            ("yellow", "game end", "ゲーム終了時", "黄"),
            ("none", "no power", "能力なし"),
            ("predator", "predator", "捕食"),
            ("flocking", "flocking", "群れ"),
        ],
    ),
    "bonus": BONUS_NAMES,
}

# Accepted and never shown: players' slang and a machine translation's terms, each with our word.
_OTHER_WORDS = {
    "鳥の台": "カードトレイ",
    "餌入れ": "餌箱",
    "供給先": "共通在庫",
    "ダミー": "鳥の山",
    "山札": "鳥の山",
    "活性化": "起動",
    "行動キューブ": "アクション",
    "保存": "蓄え",
    "ラウンド終了目標": "ラウンド終了時目的",
    "ラウンドゴール": "ラウンド終了時目的",
    "皿形": "皿型",
    "器形": "椀型",
    "穴型": "樹洞型",
    "床形": "地上型",
    "虫": "無脊椎動物",
    "麦": "種子",
    "齧歯類": "げっ歯類",
    "ねずみ": "げっ歯類",
    "grey": "gray",
    "color": "colour",
}


@lru_cache(maxsize=256)
def readings(term: str) -> tuple[str, str, str]:
    """A folded term as typed, in our words, and as a bird's name is written."""
    ours = term
    for other, word in _OTHER_WORDS.items():
        ours = ours.replace(fold(other), fold(word))
    return term, ours, fold(in_kana(term))
