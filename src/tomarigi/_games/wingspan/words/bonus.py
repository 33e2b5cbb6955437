"""What is written on a bonus card, derived from its condition. Its points stand beside it."""

from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.words.terms import say

_FLAGS = {
    "anatomist": Text("Birds whose English name has a body part", "英名に体の部位が入っている鳥"),
    "cartographer": Text(
        "Birds whose English name has a place or landscape", "英名に地名や地形が入っている鳥"
    ),
    "historian": Text("Birds whose English name honours a person", "英名が人名にちなむ鳥"),
    "photographer": Text("Birds whose English name has a colour", "英名に色が入っている鳥"),
    "flocking": Text("Birds with a flocking power", "群れの能力を持つ鳥"),
    "predator": Text("Birds with a predator power", "捕食の能力を持つ鳥"),
}

# By the condition's kind and the name of its value.
_CONDITIONS = {
    ("points", "max"): ("Birds worth {max} points or fewer", "勝利点が{max}点以下の鳥"),
    ("wingspan", "min"): ("Birds with a wingspan of {min} cm or more", "翼長が{min}cm以上の鳥"),
    ("wingspan", "max"): ("Birds with a wingspan of {max} cm or less", "翼長が{max}cm以下の鳥"),
    ("cost_has", "food"): ("Birds whose cost shows [{food}]", "餌コストに[{food}]がある鳥"),
    ("cost_only", "food"): ("Birds whose cost shows only [{food}]", "餌コストが[{food}]だけの鳥"),
    ("nest", "nest"): ("Birds with a [{nest}] nest", "[{nest}]の巣を持つ鳥"),
    ("habitat_only", "habitat"): (
        "Birds that live only in the [{habitat}]",
        "[{habitat}]にしか住めない鳥",
    ),
    ("eggs", "min"): ("Birds holding {min} [egg] or more", "[egg]が{min}個以上ある鳥"),
    ("smallest_row",): ("Birds in your emptiest habitat", "鳥が最も少ない生息地にいる鳥"),
    ("cards_in_hand",): ("Bird cards in your hand at the end", "ゲーム終了時の手札の鳥カード"),
}


def bonus_text(card: BonusCard) -> Text:
    kind, values = card.condition
    if kind == "flag":
        return _FLAGS[values["column"]]
    if values.get("food") == "wild":
        return Text(
            "Birds whose cost has a wild symbol ([wild])", "餌コストに[wild]のマークがある鳥"
        )
    english, japanese = _CONDITIONS[kind, *values]
    return say(english, japanese, **values)
