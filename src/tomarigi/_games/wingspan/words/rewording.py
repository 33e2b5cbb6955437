"""Names put another way: a bird's in kanji, and a goal's words in any order."""

import re
import unicodedata

from tomarigi._games.wingspan.sets.tables import read_table

_KANA = {row["kanji"]: row["kana"] for row in read_table("kanji.csv")}
_KANJI = re.compile("|".join(sorted(_KANA, key=len, reverse=True)))

_HABITATS = {"forest": "森林|森", "grassland": "草原|prairie", "wetland": "湿地"}
_NESTS = {
    "bowl": "椀型|椀形|お椀|椀|器形|cup",
    "cavity": "樹洞型|樹洞|穴型",
    "ground": "地上型|地上|床形",
    "platform": "皿型|皿形|皿",
}
_THINGS = {"egg": "卵|たまご|タマゴ", "bird": "鳥カード|鳥", "set": "セット|組"}
_GOAL_WORDS = _HABITATS | _NESTS | _THINGS
_FILLER = (
    "a|across|all|an|and|any|at|card|each|has|have|having|habitat|holding|in|laid|least|mat|more|"
    "most|nest|number|of|on|one|or|played|row|that|the|three|total|with|your|1|3|"
    "すべて|生息地|持つ|もつ|ある|いる|以上|合計|総数|個数|枚数|[巣数上各全個つのにがをと]"
)
_ALL = re.compile("total|all|number|most|played|合計|数|すべて|全")
_GOAL_WORD = re.compile(
    "|".join(f"(?P<{word}>{word}s?(?![a-z])|{others})" for word, others in _GOAL_WORDS.items())
    + rf"|(?:{_FILLER})s?(?![a-z])|(?P<unknown>[^\W_])"
)


# What the expansions' goals speak of. Each is taken out of the text in this order.
_IDEAS = {
    "cubes": r"action cubes?|cubes?|turns?(?: spent)?|アクションコマ|コマ|キューブ|手番",
    "play": r"(?<![a-z])play(?:ing)? a bird|鳥[のを]プレイ(?:に使った|した)?",
    "plain": r"(?:no|without(?: a)?) powers?|or none|能力[がの]?な[いし]|能力無し",
    "without": r"\bno\b|without|[がの]?な[いし]|無[いし]",
    "one_row": r"(?:\bone|\b1|single|same|best) (?:horizontal |map )?(?:row|habitat)|fullest"
    r"|largest|longest|[1一]つの生息地|横?[1一]列|最も(?=.*多い)|多い",
    "over_4": r"(?:over|more than|>) ?4|5 ?\+|(?:at least )?5(?= points)"
    r"|5点以上|4点超|4点より[高大]き?い",
    "under_4": r"(?:under|less than|fewer than|<) ?4|(?:≤|<=|up to|at most) ?3|3(?= points)"
    r"|3点以下|4点未満",
    "token": r"duet tokens?|tokens?|トークン",
    "goal": r"goals?|目的|目標",
    "column": r"columns?|縦の?列|タテ列",
    "tucked": r"tuck(?:ed)?|差し?込[みんま](?:だ|れた)?",
    "cost": r"costs?|コスト",
    "invertebrate": r"invertebrates?|worms?|無脊椎動物|虫",
    "fruit": r"fruits?|berr(?:y|ies)|果実",
    "seed": r"seeds?|wheat|種子|麦",
    "rodent": r"rodents?|mice|げっ歯類|齧歯類|ねずみ|ネズミ",
    "fish": r"fish|魚",
    "food": r"foods?|餌|エサ",
    "stock": r"stock|supply|unspent|手持ち|手元|在庫",
    "hand": r"hand|手札",
    "brown": r"brown|when activated|茶色?|起動時",
    "white": r"white|白色?",
    "left": r"left|左",
    "right": r"right|右",
    "pairs": r"pair(?:s|ed)?|ペア",
    "fewest": r"fewest|少な[いさ]",
    "bonus": r"bonus(?:es)?|ボーナス",
    "inside": r"inside(?: the)?(?: map)?(?: border)?|interior|not on(?: the)? edge|内側",
    "edge": r"edges?|border|外周|端",
    "map": r"map|マップ",
}
_IDEA_FILLER = re.compile(
    r"\b(?:are|beaks?|by|duet|facing|filled|full|horizontal|icons?|is|less|matching|personal|points?"
    r"|pointing|powers?|region|spaces?|symbols?|this round|whose|worth)\b"
    r"|くちばし|クチバシ|嘴|向き|向いて|能力|マス|地域|記号|同じ|埋まった|アイコン|このラウンド"
    r"|(?<!鳥)カード|横?列|置いた|なった|デュエット|[るで]"
)
# A goal's id, the words that it needs, and those that it may also have.
_NEW_GOALS = [
    ("birds_in_one_row", "bird one_row", ""),
    ("filled_columns", "column", "bird"),
    ("birds_with_tucked_cards", "bird tucked", ""),
    ("food_cost_of_birds", "food cost", "bird"),
    ("birds_over_4_points", "bird over_4", ""),
    ("birds_without_eggs", "bird without egg", ""),
    ("food_in_stock", "food stock", ""),
    ("cards_in_hand", "hand", "bird"),
    ("brown_birds", "brown", "bird"),
    ("white_or_plain_birds", "white plain", "bird"),
    ("invertebrates_in_costs", "invertebrate cost", "food bird"),
    ("fruit_and_seed_in_costs", "fruit seed cost", "food bird"),
    ("rodent_and_fish_in_costs", "rodent fish cost", "food bird"),
    ("no_goal", "without goal", ""),
    ("beaks_left", "left", "bird"),
    ("beaks_right", "right", "bird"),
    ("cubes_on_play_a_bird", "cubes play", ""),
    ("birds_up_to_3_points", "bird under_4", ""),
    *((f"duet_in_{habitat}", f"token {habitat}", "map") for habitat in _HABITATS),
    ("duet_pairs", "pairs", "token map"),
    ("duet_fewest_bonus", "fewest bonus", "token map"),
    ("duet_best_row", "token one_row", "map"),
    ("duet_edge", "edge", "token map"),
    ("duet_interior", "inside", "token map"),
    ("duet_on_food", "token food", "map"),
]
_TOKENS_ALONE = {"nest|巣": "duet_on_nests", r"rows|列": "duet_rows", _ALL.pattern: "duet_total"}


def in_kana(name: str) -> str:
    return _KANJI.sub(lambda found: _KANA[found[0]], name)


def goal_meant(name: str) -> str:
    """The id of the goal that these words describe. An unknown word may change it: no guess."""
    text = unicodedata.normalize("NFKC", name).casefold()
    ideas, rest = set(), text
    for idea, pattern in _IDEAS.items():
        rest, found = re.subn(pattern, " ", rest)
        ideas |= {idea} if found else set()
    if ideas:
        return _new_goal(ideas | set(_words(_IDEA_FILLER.sub(" ", rest))), rest) or name
    words = _words(text)
    things = [word for word in words if word in _THINGS]
    places = {word for word in words if word not in _THINGS}
    if "unknown" in places or not things:
        return name
    if "set" in things:
        return "egg_sets" if places in (set(), set(_HABITATS)) else name
    # What is counted comes first in English, and last in Japanese.
    counted = things[0] if text.isascii() else things[-1]
    match counted, sorted(places):
        case "egg", [place]:
            return f"eggs_in_{place}_nests" if place in _NESTS else f"eggs_in_{place}"
        case "bird", [place] if place in _NESTS:
            return f"{place}_birds_with_eggs"
        case "bird", [place] if "egg" not in things:
            return f"birds_in_{place}"
        case "bird", [] if "egg" not in things and _ALL.search(text):
            return "total_birds"
    return name


def _words(text: str) -> list[str]:
    return [found.lastgroup for found in _GOAL_WORD.finditer(text) if found.lastgroup]


def _new_goal(words: set[str], rest: str) -> str | None:
    if words - {"map"} == {"token"}:
        return next((goal for word, goal in _TOKENS_ALONE.items() if re.search(word, rest)), None)
    for goal, needed, optional in _NEW_GOALS:
        if words - set(optional.split()) == set(needed.split()):
            return goal
    return None
