"""Answers to the questions that players ask about a card, by its kind of power or condition."""

from collections.abc import Iterator
from typing import Any

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import TRAY_OR_DECK
from tomarigi._games.wingspan.powers.printed import KINDS
from tomarigi._games.wingspan.powers.reading import calls_in
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.rules.goals import COUNT_NOTHING, Goal
from tomarigi._games.wingspan.sets.birds import ANY_NEST, PINK, TEAL, YELLOW, Bird
from tomarigi._games.wingspan.sets.tables import read_call
from tomarigi._games.wingspan.words.phrases import CACHED_RULING, STAR_RULING, house_ruling

_PINK = (
    Text(
        "It works once between two of your turns, and never on your own turn.",
        "自分の手番と次の手番の間に1回だけ使えます。自分の手番中は使えません。",
    ),
    house_ruling("declining it does not use it up.", "見送っても使用済みにはなりません。"),
)

_BY_NAME = (  # P48
    Text(
        "A bird counts once, however many words fit.",
        "当てはまる語がいくつあっても、1羽は1羽と数えます。",
    ),
    Text(
        "This is the English edition's card, so the English names decide.",
        "これは英語版のカードなので、英名で判定します。",
    ),
)
_BY_JAPANESE_NAME = house_ruling(  # J2
    "this is the Japanese edition's card. We match its words against the names shown here.",
    "日本語版のカードです。この画面に表示される和名で判定します。",
)
_NO_POWER_IS_WHITE = Text(
    "A bird without a power counts as white.", "能力のない鳥は、白として数えます。"
)
_BY_BONUS_CARD = {  # P49, P51
    "anatomist": (
        *_BY_NAME,
        house_ruling(
            "Canvasback and Tufted Titmouse do not count.",
            "オオホシハジロとエボシガラは数えません。",
        ),
    ),
    "cartographer": _BY_NAME,
    "historian": _BY_NAME,
    "photographer": (
        *_BY_NAME,
        house_ruling(
            "the top tier is 6 points; some sources say 7.",
            "最高点は6点とします（7点とする資料もあります）。",
        ),
    ),
    "backyard_birder": (
        house_ruling(
            "the top tier needs 7 birds; some sources say 6.",
            "最高点には7羽必要とします（6羽とする資料もあります）。",
        ),
    ),
}
_BY_CONDITION = {
    "nest": (STAR_RULING,),
    "columns": (_NO_POWER_IS_WHITE,),
    "colours_in_best_row": (_NO_POWER_IS_WHITE,),
    "nest_sets": (
        Text("A star nest stands for any one type.", "星の巣は、好きな1種類として数えます。"),
    ),
    "column_nest_points": (STAR_RULING,),
    "nest_types": (
        Text("Each star nest is one more type.", "星の巣は、1つごとに別の1種類と数えます。"),
    ),
    "wingspan_run": (
        Text(
            "Only your longest run scores. Equal wingspans and flightless birds continue it.",
            "最も長い並びだけを数えます。同じ翼長の鳥や飛べない鳥がいても、並びは続きます。",
        ),
    ),
    "points_run": (
        Text(
            "Only your longest run scores. Equal points break it.",
            "最も長い並びだけを数えます。同じ点数の鳥が続くと、並びは途切れます。",
        ),
    ),
    "cost_has": (
        Text(
            "Only the printed symbol counts, even as one of a choice, whatever you paid.",
            "実際に支払った餌ではなく、カードのマークで判定します。選択式のコストも数えます。",
        ),
    ),
    "smallest_row": (
        Text(
            "Tied habitats count once, and an empty habitat makes it zero.",
            "同数の生息地は1つだけ数えます。鳥のいない生息地があれば0点です。",
        ),
    ),
}


_EGG_SETS = Text(
    "A set is one egg in each habitat, so the habitat with the fewest eggs decides.",
    "3つの生息地の卵1個ずつで1セットです。卵が最も少ない生息地で数が決まります。",
)
_GOAL_SIDES = (  # W50 to W52
    Text(
        "Green side: tied players share their places' points, rounded down. A count of 0 scores 0.",
        "緑の面：同数の人は、該当する順位の得点を合計して等分します（端数切り捨て）。0個なら0点です。",
    ),
    Text("Blue side: 1 point each, up to 5.", "青の面：1つにつき1点で、最大5点です。"),
)


_DUET_GOAL = Text(  # S19, S21
    "The winner scores 2, 3, 4 or 5 by round, and on a tie both do. "
    "The loser starts the next round.",
    "勝者はラウンド順に2、3、4、5点を得ます。同数なら2人とも得点します。敗者が次のラウンドを先に始めます。",
)
_BY_COUNT = {
    "egg_sets": _EGG_SETS,
    "cost_symbols": Text(
        "The printed symbols count, whatever you paid. A choice of foods is one symbol.",
        "実際に支払った餌ではなく、カードのマークを数えます。選択式のコストは1個と数えます。",
    ),
    "filled_columns": Text(
        "A sideways bird fills both of its slots.", "横向きの鳥は、2つの枠をどちらも埋めます。"
    ),
    "food_in_stock": Text(
        "Cached food does not count, and nectar is lost first.",
        "蓄えた餌は数えません。花蜜は数える前に失います。",
    ),
    "cubes": Text("A bird played by a power does not count.", "能力でプレイした鳥は数えません。"),
    "nothing": Text(
        "Nobody scores, and every later round has one more turn.",
        "誰も得点しません。以降のラウンドは、手番が1回ずつ増えます。",
    ),
}


def goal_rulings(goal: Goal) -> list[Text]:
    own = [_BY_COUNT[goal.call.kind]] if goal.call.kind in _BY_COUNT else []
    if goal.counts == COUNT_NOTHING:
        return own
    scoring = [_DUET_GOAL] if goal.on_map else _GOAL_SIDES
    return [*own, *([] if goal.nest == ANY_NEST else [STAR_RULING]), *scoring]


_BY_TIMING = {
    PINK: _PINK,
    TEAL: (
        Text(  # E5, E7
            "It works at the end of each round, before the goal. It triggers no pink power.",
            "各ラウンドの終わり、目的の得点の前に使います。ピンクの能力の対象にはなりません。",
        ),
    ),
    YELLOW: (
        Text(  # O22
            "It works once, after the last goal and before the final scoring.",
            "最後の目的の得点のあと、最終得点の前に1回だけ使います。",
        ),
    ),
}
_FLIGHTLESS = Text(  # O27
    "A flightless bird meets every condition on wingspan.",
    "飛べない鳥は、翼長の条件をすべて満たします。",
)


def _by_values(kind: str, values: dict[str, Any]) -> Iterator[Text]:
    """Those that hold for only some powers of a kind."""
    if values.get("nest", "star") != "star":
        yield STAR_RULING
    if "may_cache" in values or (kind == "cache_from_supply" and "spendable" not in values):
        yield CACHED_RULING
    if "spendable" in values:
        yield Text(  # E18
            "A seed here scores 1 point until you spend it. For all else it is not in your stock.",
            "この鳥の種子は、支払わなければ1個1点です。支払い以外では、手元の餌として数えません。",
        )
    if kind.startswith("draw_") and kind != "draw_bonus" and values.get("pile", "any") == "any":
        yield from [] if kind == "draw_then_tuck" else [TRAY_OR_DECK]
    if "under_cm" in values or "over_cm" in values:
        yield Text(
            "A wingspan exactly at the limit does not fit.",
            "翼長がちょうど同じ数字なら、条件に合いません。",
        )
    if kind == "hunt_dice" and "reward" not in values:
        yield Text(
            "You cache only 1, however many dice show it.", "目がいくつ出ても、蓄えるのは1個です。"
        )
    if kind == "pay_egg" and values.keys() == {"source", "then"}:
        yield Text(
            "The egg may come from any habitat.", "卵はどの生息地から支払ってもかまいません。"
        )
    if kind == "draw_bonus" and "mix_held" not in values:
        yield Text(
            "You keep the bonus cards that you already hold.",
            "すでに持っているボーナスカードはそのまま残ります。",
        )
    if kind == "on_gain_food_action" and "food" in values:
        yield house_ruling(  # P47
            "only the action's own dice count, not food from brown powers.",
            "対象はアクションそのもので取ったダイスだけで、起動時能力で得た餌は数えません。",
        )


def bird_rulings(bird: Bird) -> list[Text]:
    rulings = [*_BY_TIMING.get(bird.timing, ()), *([_FLIGHTLESS] if bird.flightless else [])]
    if bird.row["power"] != "none":
        for kind, values in calls_in(read_call(bird.row["power"])):
            rulings += [*KINDS[kind].rulings, *_by_values(kind, values)]
    return list(dict.fromkeys(rulings))


def bonus_rulings(card: BonusCard) -> list[Text]:
    if card.condition.kind == "name_holds":
        return [_BY_NAME[0], _BY_JAPANESE_NAME]
    own = _BY_NAME if card.printing else _BY_BONUS_CARD.get(card.id, ())
    return [*_BY_CONDITION.get(card.condition.kind, ()), *own]
