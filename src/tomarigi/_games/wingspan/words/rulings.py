"""Answers to the questions that players ask about a card, by its kind of power or condition."""

from tomarigi._core.text import Text
from tomarigi._games.wingspan.rules.bonus import BonusCard
from tomarigi._games.wingspan.rules.goals import COUNT_EGG_SETS, Goal
from tomarigi._games.wingspan.sets.birds import ANY_NEST, PINK, Bird
from tomarigi._games.wingspan.sets.tables import read_call


def _house(english: str, japanese: str) -> Text:
    """Our own choice, where we found no official word."""
    return Text(f"House ruling: {english}", f"独自の裁定：{japanese}")


_STAR = Text("A star nest counts as every type.", "星の巣は、どの種類の巣としても数えます。")
_REROLL = Text(
    "If the feeder's dice all match, you may reroll before taking one.",
    "餌箱の出目がすべて同じなら、取る前に振り直せます。",
)
_CACHED = Text(
    "Cached food scores 1 point and cannot be spent.", "蓄えた餌は1個1点で、支払いには使えません。"
)
_TUCKED = Text("Each tucked card scores 1 point.", "差し込んだカードは1枚1点です。")
_TRAY = Text(
    "Each card may come from the tray or the deck. The tray refills when the turn ends.",
    "1枚ごとにカードトレイか鳥の山を選べます。カードトレイの補充は手番の終わりです。",
)
_SHARED = Text(
    "If you decline this power, nobody gets anything.", "この能力を使わなければ、誰も何も得ません。"
)
_PINK = (
    Text(
        "It works once between two of your turns, and never on your own turn.",
        "自分の手番と次の手番の間に1回だけ使えます。自分の手番中は使えません。",
    ),
    _house("declining it does not use it up.", "見送っても使用済みにはなりません。"),
)

_BY_POWER = {
    "gain_from_feeder": (_REROLL,),  # P9
    "cache_from_supply": (  # P18
        Text(
            "The food comes from the supply, not from your own.",
            "蓄える餌は、手元ではなく共通在庫から取ります。",
        ),
        _CACHED,
    ),
    "empty_feeder_of": (  # P19
        _REROLL,
        _house(
            "if this empties the feeder, you take none of the new dice.",
            "これで餌箱が空になっても、振り直したダイスは取れません。",
        ),
    ),
    "lay_egg": (
        Text("A full nest takes no more eggs.", "配置上限に達した鳥には産めません。"),
    ),  # P7
    "lay_egg_on_each": (  # P22
        Text(
            "This covers all three habitats, and this bird too if its nest matches.",
            "3つの生息地すべてが対象です。巣の種類が合えば、この鳥にも産みます。",
        ),
    ),
    "pay_egg": (
        Text("The egg may come from any habitat.", "卵はどの生息地から支払ってもかまいません。"),
    ),  # P23
    "draw_cards": (_TRAY,),  # P11
    "draw_then_discard": (  # P25
        _TRAY,
        Text(
            "Any card in your hand may be discarded. With an empty hand you owe nothing.",
            "捨てるのは手札のどのカードでもかまいません。手札がなければ捨てずに済みます。",
        ),
    ),
    "take_tray": (  # P26
        Text(
            "The tray stays empty until the turn ends.",
            "カードトレイは手番の終わりまで補充しません。",
        ),
    ),
    "draw_bonus": (  # P27
        Text(
            "You keep the bonus cards that you already hold.",
            "すでに持っているボーナスカードはそのまま残ります。",
        ),
    ),
    "tuck_from_hand": (
        _TUCKED,
        _house("rivals do not see the card.", "差し込むカードはほかの人に見せません。"),
    ),  # P14
    "pay_food_to_tuck": (  # P14, P15
        _TUCKED,
        Text(
            "Two other foods cannot stand in for this one.",
            "この支払いは、ほかの餌2個では代用できません。",
        ),
        _house("nobody sees the cards.", "差し込むカードは誰も見ません。"),
    ),
    "hunt_dice": (  # P30
        Text(
            "You cache only 1, however many dice show it.", "目がいくつ出ても、蓄えるのは1個です。"
        ),
        Text(
            "The dice stay outside. With all five in the feeder, there is no hunt.",
            "振ったダイスは餌箱に戻しません。5個とも餌箱にあるときは捕食できません。",
        ),
    ),
    "hunt_deck": (  # P31
        Text("A wingspan exactly at the limit is too big.", "翼長がちょうど同じ数字なら失敗です。"),
        _house(
            "everyone sees the card, and the result stands.",
            "めくったカードは全員に見せ、結果は取り消せません。",
        ),
    ),
    "all_gain_from_supply": (_SHARED,),  # P1
    "all_draw_from_deck": (  # P33
        _SHARED,
        Text("Nobody may draw from the tray.", "カードトレイからは引けません。"),
    ),
    "all_gain_from_feeder": (  # P34
        _SHARED,
        Text(
            "Play goes clockwise, and an empty feeder is refilled, so everyone gets a die.",
            "時計回りに取ります。餌箱が空になれば振り直すので、全員が1個ずつ取れます。",
        ),
    ),
    "all_lay_egg": (  # P35
        _SHARED,
        Text(
            "Your two eggs must go on different birds.", "あなたの2個の卵は、別々の鳥に産みます。"
        ),
        _house(
            "you lay first, then the others clockwise.", "あなたが先に産み、あとは時計回りです。"
        ),
    ),
    "fewest_birds": (  # P36
        Text(
            "All who tie take part, even with no birds there, and even if you are not among them.",
            "同数なら該当する全員が対象です。0羽も数え、あなたが対象外になることもあります。",
        ),
        _SHARED,
    ),
    "draft_cards": (  # P37
        Text(
            "The cards may come from the tray or the deck.",
            "カードトレイと鳥の山のどちらからでも引けます。",
        ),
        Text(
            "Against the Automa, draw 3 and keep 2.", "オートマ戦では、3枚引いて2枚を獲得します。"
        ),
        _house(
            "each player sees only what is left, and must pick.",
            "見られるのは回ってきたカードだけで、必ず1枚選びます。",
        ),
    ),
    "move_habitat": (  # P38
        Text(
            "Moving is free, and the bird keeps its eggs, food and tucked cards.",
            "移動にコストはかからず、卵、蓄えた餌、差し込んだカードも一緒に移ります。",
        ),
        Text(
            "The old row carries on activating, and the new row does not activate.",
            "元の生息地の起動はそのまま続き、移動先は起動しません。",
        ),
    ),
    "repeat_power": (  # P39, P40
        Text(
            "Choose a bird on either side. Its cost, if any, is paid again.",
            "左右どちらの鳥でも選べます。コストがあれば、もう一度支払います。",
        ),
        _house(
            "eggs, food and tucked cards go on the chosen bird.",
            "卵、蓄える餌、差し込むカードは、選んだ鳥に置きます。",
        ),
        _house("a power that repeats cannot be repeated.", "繰り返す能力そのものは選べません。"),
    ),
    "play_extra_bird": (  # P41
        Text(
            "It takes no turn, but you pay the bird's food and its slot's eggs.",
            "手番は使いませんが、餌コストと、置く枠の卵は支払います。",
        ),
        Text("The new bird's when-played power works too.", "その鳥のプレイ時能力も使えます。"),
    ),
    "on_lay_eggs_action": (  # P44
        Text("Eggs laid by a power do not trigger it.", "能力による産卵では使えません。"),
        _house(
            "it triggers even if the rival lays nothing.", "相手が卵を1個も産まなくても使えます。"
        ),
    ),
    "on_bird_played": (  # P38, P45
        Text(
            "A bird played by a power counts; a bird that moves does not.",
            "能力でプレイされた鳥も対象です。移動してきた鳥は対象外です。",
        ),
    ),
    "on_predator_success": (  # P46
        Text(
            "Hunts with dice and with cards both count.",
            "ダイスによる捕食も、カードによる捕食も対象です。",
        ),
    ),
    "on_gain_food_action": (  # P47
        _house(
            "only the action's own dice count, not food from brown powers.",
            "対象はアクションそのもので取ったダイスだけで、起動時能力で得た餌は数えません。",
        ),
    ),
}

_BY_NAME = (  # P48
    Text(
        "A bird counts once, however many words fit.",
        "当てはまる語がいくつあっても、1羽は1羽と数えます。",
    ),
    _house(
        "the English names decide, in every language.", "どの言語で遊ぶときも、英名で判定します。"
    ),
)
_BY_BONUS_CARD = {  # P49, P51
    "anatomist": (
        *_BY_NAME,
        _house(
            "Canvasback and Tufted Titmouse do not count.",
            "オオホシハジロとエボシガラは数えません。",
        ),
    ),
    "cartographer": _BY_NAME,
    "historian": _BY_NAME,
    "photographer": (
        *_BY_NAME,
        _house(
            "the top tier is 6 points; some sources say 7.",
            "最高点は6点とします（7点とする資料もあります）。",
        ),
    ),
    "backyard_birder": (
        _house(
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
    calls = [read_call(bird.row["power"])]
    while "then" in calls[-1].values:
        calls.append(calls[-1].values["then"])
    rulings = list(_PINK) if bird.timing == PINK else []
    for kind, values in calls:
        rulings += _BY_POWER.get(kind, ())
        if "nest" in values:
            rulings.append(_STAR)
        if "may_cache" in values:
            rulings.append(_CACHED)
    return rulings


def bonus_rulings(card: BonusCard) -> list[Text]:
    return [*_BY_CONDITION.get(card.condition.kind, ()), *_BY_BONUS_CARD.get(card.id, ())]
