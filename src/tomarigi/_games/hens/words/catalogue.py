"""The printed components in one language, for a client to draw.

title
parts     {key: name}: the lines of the score pad, in order
breeds    {colour: {colour: its word, name, cards: how many}}
cards     {id: {id, colour, value, eggs, medals, copies, name}}; a view repeats the figures,
          and its own are the ones that count
goals     {"1": {name, top: half, bottom: half}, ...}
half      {text, points, needs: how many, or null for points each, size: of a group, or null,
          counts: "groups" | "lone_hens" | "breeds" | "coop_contacts" | "one_egg_rows" |
          "two_egg_columns" | "mixed_rows" | "one_breed_columns"}
rounds    12; rooster_round 6; hand_size 4
stand_in  the notice that eggs and medals are not the printed ones (H3)
solo      {name, text}: the house solo, which is ours (H40 to H42)
"""

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text
from tomarigi._games.hens.module import HENS
from tomarigi._games.hens.rules import goals
from tomarigi._games.hens.rules.goals import EACH, GOALS, Half
from tomarigi._games.hens.rules.state import HAND, ROOSTER_ROUND
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.cards import KINDS, breed_of
from tomarigi._games.hens.sets.printed import BREEDS, CARD_IDS, COPIES, STANDARD_BOX, card_name
from tomarigi._games.hens.view import describe_card

PART_NAMES = {
    "largest_group": Text("Largest group", "最大グループ"),
    "rooster": Text("Rooster", "おんどり"),
    "medals": Text("Medals", "メダル"),
    "coops": Text("Coops", "鶏小屋"),
    "goal_top": Text("Upper goal", "上の目標"),
    "goal_bottom": Text("Lower goal", "下の目標"),
}
_STAND_IN = Text(
    "The eggs and medals on these cards are stand-ins, not the printed figures.",
    "カードの卵とメダルの数は仮のもので、製品版の数値とは異なります。",
)
_SOLO_NAME = Text("House solo", "ハウスルールのソロ")
_SOLO_TEXT = Text(
    "Our own solo game, not the published one. From round 2, a neighbour discards one card each "
    "round for you to take. Nobody wins: try to beat your best score for the goal card.",
    "製品版のソロルールではなく、止まり木独自のルールです。第2ラウンドから、お隣さんが毎ラウンド"
    "1枚捨てるので、それを引くこともできます。勝ち負けはありません。目標カードごとの自己ベストに"
    "挑戦しましょう。",
)


_COUNTED = {
    goals.GROUPS: "groups",
    goals.LONE_HENS: "lone_hens",
    goals.BREEDS_KEPT: "breeds",
    goals.COOP_CONTACTS: "coop_contacts",
    goals.ONE_EGG_ROWS: "one_egg_rows",
    goals.TWO_EGG_COLUMNS: "two_egg_columns",
    goals.MIXED_ROWS: "mixed_rows",
    goals.ONE_BREED_COLUMNS: "one_breed_columns",
}
_FOR_EACH = {
    goals.GROUPS: Text("for each group of {size} or more hens", "{size}羽以上のグループ1つにつき"),
    goals.LONE_HENS: Text("for each lone hen", "グループでない鶏1羽につき"),
    goals.BREEDS_KEPT: Text("for each breed", "品種1種類につき"),
    goals.COOP_CONTACTS: Text(
        "for each side where a hen touches a coop", "鶏と鶏小屋が隣接する辺1つにつき"
    ),
}
_ONCE = {
    goals.GROUPS: Text(
        "if you have at least {needs} groups of {size} or more hens",
        "{size}羽以上のグループが{needs}つ以上あれば",
    ),
    goals.BREEDS_KEPT: Text("if you have at least {needs} breeds", "品種が{needs}種類以上あれば"),
    goals.ONE_EGG_ROWS: Text(
        "if a full row is all hens with exactly 1 egg", "卵1個の鶏だけでそろえた行があれば"
    ),
    goals.TWO_EGG_COLUMNS: Text(
        "if a full column is all hens with exactly 2 eggs", "卵2個の鶏だけでそろえた列があれば"
    ),
    goals.MIXED_ROWS: Text(
        "if a full row is all hens, each of a different breed",
        "すべて違う品種の鶏でそろえた行があれば",
    ),
    goals.ONE_BREED_COLUMNS: Text(
        "if a full column is all hens of one breed", "同じ品種の鶏だけでそろえた列があれば"
    ),
}


def catalogue(language: Language) -> Json:
    return {
        "title": HENS.title.to(language),
        "parts": {key: name.to(language) for key, name in PART_NAMES.items()},
        "breeds": {
            breed.colour.en: {
                "colour": breed.colour.to(language),
                "name": breed.name.to(language),
                "cards": sum(breed_of(int(card)) == index for card in STANDARD_BOX.cards),
            }
            for index, breed in enumerate(BREEDS)
        },
        "cards": {
            CARD_IDS[card]: describe_card(card, STANDARD_BOX)
            | {"copies": COPIES[card], "name": card_name(card).to(language)}
            for card in range(KINDS)
        },
        "goals": {
            str(goal.number): {
                "name": Text(f"Goal {goal.number}", f"目標{goal.number}").to(language),
                "top": _half(goal.top, language),
                "bottom": _half(goal.bottom, language),
            }
            for goal in GOALS
        },
        "hand_size": HAND,
        "rounds": FULL_YARD,
        "rooster_round": ROOSTER_ROUND,
        "stand_in": _STAND_IN.to(language),
        "solo": {"name": _SOLO_NAME.to(language), "text": _SOLO_TEXT.to(language)},
    }


def half_text(half: Half) -> Text:
    wording = (_FOR_EACH if half.needs == EACH else _ONCE)[half.counts]
    english, japanese = (words.format(size=half.size, needs=half.needs) for words in wording)
    points = f"{half.points:+}".replace("-", "\N{MINUS SIGN}")
    return Text(f"{points} {english}", f"{japanese}{points}点")


def _half(half: Half, language: Language) -> Json:
    return {
        "text": half_text(half).to(language),
        "points": half.points,
        "needs": None if half.needs == EACH else half.needs,
        "size": half.size or None,
        "counts": _COUNTED[half.counts],
    }
