"""Answers to the questions that players ask about a card, by its kind of power or condition."""

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.printed import KINDS
from tomarigi._games.wingspan.powers.reading import calls_in
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.rules.goals import COUNT_EGG_SETS, Goal
from tomarigi._games.wingspan.sets.birds import ANY_NEST, PINK, Bird
from tomarigi._games.wingspan.sets.tables import read_call
from tomarigi._games.wingspan.words.phrases import CACHED_RULING, house_ruling

_STAR = Text("A star nest counts as every type.", "星の巣は、どの種類の巣としても数えます。")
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
    house_ruling(
        "the English names decide, in every language.", "どの言語で遊ぶときも、英名で判定します。"
    ),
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
    "nest": (_STAR,),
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


def goal_rulings(goal: Goal) -> list[Text]:
    own = [_EGG_SETS] if goal.counts == COUNT_EGG_SETS else []
    return [*own, *([] if goal.nest == ANY_NEST else [_STAR]), *_GOAL_SIDES]


def bird_rulings(bird: Bird) -> list[Text]:
    if bird.row["power"] == "none":
        return []
    rulings = list(_PINK) if bird.timing == PINK else []
    for kind, values in calls_in(read_call(bird.row["power"])):
        rulings += KINDS[kind].rulings
        if "nest" in values:
            rulings.append(_STAR)
        if "may_cache" in values:
            rulings.append(CACHED_RULING)
    return rulings


def bonus_rulings(card: BonusCard) -> list[Text]:
    return [*_BY_CONDITION.get(card.condition.kind, ()), *_BY_BONUS_CARD.get(card.id, ())]
