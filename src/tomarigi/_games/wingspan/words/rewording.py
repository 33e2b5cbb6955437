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


def in_kana(name: str) -> str:
    return _KANJI.sub(lambda found: _KANA[found[0]], name)


def goal_meant(name: str) -> str:
    """The id of the goal that these words describe. An unknown word may change it: no guess."""
    text = unicodedata.normalize("NFKC", name).casefold()
    words = [found.lastgroup for found in _GOAL_WORD.finditer(text) if found.lastgroup]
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
