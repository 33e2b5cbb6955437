"""What is written on a bonus card, derived from its condition. Its points stand beside it."""

from typing import Any

from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.words.phrases import diet_marks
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
    ("columns", "colours"): (
        "Columns whose three birds have powers of {colours} different colours",
        "3羽の能力の色が{colours}色に分かれているタテ列",
    ),
    ("colours_in_best_row",): (
        "Different colours of power in any one habitat",
        "1つの生息地にいる鳥の、能力の色の種類",
    ),
    ("habitats", "min"): (
        "Birds that can live in {min} habitats or more",
        "{min}つ以上の生息地に住める鳥",
    ),
    ("tucked", "min"): ("Birds with a tucked [card]", "[card]が差し込まれている鳥"),
    ("cost_size", "n"): ("Birds whose cost is exactly {n} foods", "餌コストがちょうど{n}個の鳥"),
    ("wingspan_run", "habitat"): (
        "Consecutive birds in your [{habitat}] whose wingspans rise or fall",
        "[{habitat}]で、翼長の長い順か短い順に続けて並んだ鳥",
    ),
    ("points_run", "habitat"): (
        "Consecutive birds in your [{habitat}] whose points rise or fall",
        "[{habitat}]で、勝利点の高い順か低い順に続けて並んだ鳥",
    ),
    ("nest_sets",): (
        "Sets of [bowl], [cavity], [ground] and [platform] nests",
        "[bowl]、[cavity]、[ground]、[platform]の巣がそろった組",
    ),
    ("column_nest_points", "pair", "trio"): (
        "For each column: {pair} if two birds share a nest type, {trio} if all three do",
        "タテ列ごとに、同じ種類の巣が2羽なら{pair}、3羽なら{trio}",
    ),
    ("nest_types", "habitat"): (
        "Different nest types in your [{habitat}]",
        "[{habitat}]にある巣の種類",
    ),
    ("full_nests",): ("Birds whose nests are full", "[egg]が配置上限まである鳥"),
    ("bonus_card_powers",): (
        "Birds whose power draws, scores or copies a [bonus]",
        "[bonus]を引く、得点する、まねる能力を持つ鳥",
    ),
    ("egg_limit", "max"): (
        "Birds with an egg limit of {max} or less",
        "卵の配置上限が{max}個以下の鳥",
    ),
    ("food_in_stock",): ("Food in your stock at the end", "ゲーム終了時に手元にある餌"),
}


def bonus_text(card: BonusCard) -> Text:
    kind, values = card.condition
    if kind == "flag":
        return _FLAGS[values["column"]]
    if kind == "name_holds":
        words = values["words"].split("|")
        return Text(
            f"Birds whose Japanese name holds {', '.join(words[:-1])} or {words[-1]}",
            f"和名に{'、'.join(words)}のどれかが入っている鳥",
        )
    if kind == "cached":
        foods = diet_marks(card.diet)
        return say("Cached {foods} on your birds", "鳥に蓄えた{foods}", foods=foods)
    if card.automas_own:
        return _automas_text(values)
    if values.get("food") == "wild":
        return Text(
            "Birds whose cost has a wild symbol ([wild])", "餌コストに[wild]のマークがある鳥"
        )
    english, japanese = _CONDITIONS[kind, *values]
    return say(english, japanese, **values)


def _automas_text(values: dict[str, Any]) -> Text:
    return say(
        "The Automa keeps {some} worth {min} to {max} points, {order} first{level}",
        "カードトレイの{min}〜{max}点の鳥から、点の{order}{keep}羽をオートマが獲得する{level}",
        some="1 tray bird" if values["keep"] == 1 else f"up to {values['keep']} tray birds",
        order=Text("lowest", "低い") if values["first"] == "lowest" else Text("highest", "高い"),
        level=Text(
            " (1 less for Eaglet, 1 more for Eagle-eyed)",
            "（子ワシは1点低く、鋭い眼光のワシは1点高く）",
        )
        if values.get("by_level")
        else "",
        **{key: values[key] for key in ("keep", "min", "max")},
    )
