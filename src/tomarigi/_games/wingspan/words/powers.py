"""What is written on a bird's card, derived from its effect. Icons are marks such as [egg]."""

from tomarigi._core.text import Text, one_of, same, sentences
from tomarigi._games.wingspan.powers import (
    drawing,
    feeding,
    hunting,
    laying,
    pink,
    playing,
    sharing,
)
from tomarigi._games.wingspan.powers.base import NOTHING, Effect
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS
from tomarigi._games.wingspan.sets.birds import ANY_NEST, HABITAT_IDS, NO_HABITAT
from tomarigi._games.wingspan.words.terms import NEST_IDS, foods_of, say


def power_text(effect: Effect) -> Text:
    """Without the timing word, which stands beside it."""
    if effect is NOTHING:
        return same("")
    for wording in (_food, _eggs, _cards, _birds, _shared, _pink):
        if text := wording(effect):
            return text
    raise NotImplementedError(type(effect).__name__)


def _diet(diet: int) -> Text:
    if diet == ANY_FOOD:
        return same("[wild]")
    return one_of(same(f"[{FOOD_IDS[food]}]") for food in foods_of(diet))


def _clause(effect: Effect) -> Text:
    """An effect's text as the second half of a sentence."""
    english, japanese = power_text(effect)
    return Text(english[0].lower() + english[1:], japanese)


def _food(effect: Effect) -> Text | None:
    match effect:
        case feeding.GainFromSupply():
            return say(
                "Gain {n} {food} from the supply.",
                "共通在庫から{food}を{n}個獲得する。",
                n=effect.times,
                food=_diet(effect.diet),
            )
        case feeding.GainFromFeeder():
            take = say(
                "Take 1 {food} from the feeder.",
                "餌箱から{food}を1個獲得する。",
                food=same("[die]") if effect.diet == ANY_FOOD else _diet(effect.diet),
            )
            choice = Text("Keep it or cache it here.", "この鳥に蓄えてもよい。")
            return sentences(take, choice) if effect.may_cache else take
        case feeding.EmptyFeederOf():
            return say(
                "Take every {food} in the feeder.",
                "餌箱の{food}をすべて獲得する。",
                food=_diet(effect.diet),
            )
        case feeding.CacheFromSupply():
            return say(
                "Cache 1 [{food}] here from the supply.",
                "共通在庫の[{food}]を1個蓄える。",
                food=FOOD_IDS[effect.food],
            )
        case feeding.TradeFood():
            return Text(
                "Swap 1 [wild] for a different food.", "[wild]1個を別の種類の餌と交換する。"
            )
        case feeding.PayFood():
            return say(
                "Pay 1 {food} to {then}",
                "{food}を1個支払い、{then}",
                food=_diet(effect.diet),
                then=_clause(effect.then),
            )
        case hunting.HuntDice():
            return say(
                "Roll the [die] outside the feeder. On any [{food}], cache 1 here.",
                "餌箱の外の[die]を振る。[{food}]が出たら、この鳥に1個蓄える。",
                food=FOOD_IDS[effect.food],
            )
    return None


def _eggs(effect: Effect) -> Text | None:
    match effect:
        case laying.LayEggs(which=laying.THIS_BIRD):
            return Text("Lay 1 [egg] here.", "この鳥に[egg]を1個産む。")
        case laying.LayEggs() if effect.nest == ANY_NEST:
            return Text("Lay 1 [egg] on any of your birds.", "自分の好きな鳥に[egg]を1個産む。")
        case laying.LayEggs():
            other = effect.which == laying.OTHER_BIRD
            return say(
                "Lay 1 [egg] on {which} [{nest}] nester.",
                "{which}[{nest}]の巣の鳥に[egg]を1個産む。",
                which=Text("another", "ほかの") if other else Text("a", ""),
                nest=NEST_IDS[effect.nest],
            )
        case laying.LayEggOnEach():
            return say(
                "Each of your [{nest}] nesters lays 1 [egg].",
                "自分の[{nest}]の巣の鳥すべてに[egg]を1個ずつ産む。",
                nest=NEST_IDS[effect.nest],
            )
        case laying.PayEgg(which=laying.OTHER_BIRD):
            return say(
                "Pay 1 [egg] from another bird to {then}",
                "ほかの鳥の[egg]を1個支払い、{then}",
                then=_clause(effect.then),
            )
        case laying.PayEgg():
            return say(
                "Pay 1 [egg] to {then}", "[egg]を1個支払い、{then}", then=_clause(effect.then)
            )
    return None


def _cards(effect: Effect) -> Text | None:
    match effect:
        case drawing.DrawCards():
            draw = say("Draw {n} [card].", "[card]を{n}枚獲得する。", n=effect.times)
            debt = Text("When your turn ends, discard 1.", "手番の終わりに手札を1枚捨てる。")
            return sentences(draw, debt) if effect.discard_later else draw
        case drawing.TakeTray():
            return Text("Take every [card] in the tray.", "カードトレイの[card]をすべて獲得する。")
        case drawing.DrawBonus():
            return say(
                "Look at {drawn} [bonus] and keep {kept}.",
                "[bonus]を{drawn}枚引き、{kept}枚を獲得する。",
                drawn=effect.drawn,
                kept=effect.kept,
            )
        case drawing.TuckFromHand() if effect.then is NOTHING:
            return Text("Tuck 1 [card] from your hand here.", "手札の[card]を1枚差し込む。")
        case drawing.TuckFromHand():
            return say(
                "Tuck 1 [card] from your hand to {then}",
                "手札の[card]を1枚差し込み、{then}",
                then=_clause(effect.then),
            )
        case drawing.TuckFromDeck():
            return say(
                "Tuck {n} [card] from the deck here.",
                "鳥の山から[card]を{n}枚、この鳥に差し込む。",
                n=effect.times,
            )
        case hunting.HuntDeck():
            return say(
                "Reveal the top [card]. Under {cm} cm, tuck it here; otherwise discard it.",
                "鳥の山を1枚めくる。翼長{cm}cm未満ならこの鳥に差し込み、それ以外は捨てる。",
                cm=effect.under_cm,
            )
    return None


def _birds(effect: Effect) -> Text | None:
    match effect:
        case playing.PlayExtraBird():
            return say(
                "Play another bird in {row}, at its usual cost.",
                "通常のコストで、{row}に鳥をもう1羽プレイする。",
                row=Text("this habitat", "この生息地")
                if effect.habitat == NO_HABITAT
                else say("your [{id}]", "[{id}]", id=HABITAT_IDS[effect.habitat]),
            )
        case playing.MoveHabitat():
            return Text(
                "If last in its row, this bird may move to another habitat.",
                "この鳥が右端にいれば、別の生息地へ移動できる。",
            )
        case playing.RepeatPower(hunts_only=True):
            return Text(
                "Copy a predator's hunt in this row.", "同じ生息地の捕食能力を1つ繰り返す。"
            )
        case playing.RepeatPower():
            return Text(
                "Copy another brown power in this row.",
                "同じ生息地のほかの起動時能力を1つ繰り返す。",
            )
    return None


def _shared(effect: Effect) -> Text | None:
    match effect:
        case sharing.Everyone() | sharing.EveryoneInTurn() if effect.fewest_in != NO_HABITAT:
            draws = isinstance(effect.then, drawing.DrawCards)
            return say(
                "Whoever has the fewest [{row}] birds {gains}.",
                "[{row}]の鳥が最も少ない人は、{gains}。",
                row=HABITAT_IDS[effect.fewest_in],
                gains=Text("draws 1 [card]", "[card]を1枚獲得する")
                if draws
                else Text("takes 1 [die] from the feeder", "餌箱から[die]を1個獲得する"),
            )
        case sharing.EveryoneInTurn():
            return Text(
                "Everyone takes 1 [die] from the feeder. You pick who starts.",
                "あなたが選んだ人から順に、全員が餌箱から[die]を1個獲得する。",
            )
        case sharing.Everyone(then=feeding.GainFromSupply(diet=diet)):
            return say(
                "Everyone gains 1 {food} from the supply.",
                "全員が共通在庫から{food}を1個獲得する。",
                food=_diet(diet),
            )
        case sharing.Everyone(then=laying.LayEggs(nest=nest)):
            return say(
                "Everyone lays 1 [egg] on a [{nest}] nester; you may lay on a second one too.",
                "全員が[{nest}]の巣の鳥1羽に[egg]を1個産む。あなたは別の1羽にも産める。",
                nest=NEST_IDS[nest],
            )
        case sharing.Everyone(then=drawing.DrawCards()):
            return Text(
                "Everyone draws 1 [card] from the deck.", "全員が鳥の山から[card]を1枚獲得する。"
            )
        case sharing.DraftCards():
            return Text(
                "Draw 1 [card] per player, plus 1. Each picks one, you first; the last is yours.",
                "[card]を人数＋1枚引く。あなたから順に1枚ずつ選び、残りもあなたが獲得する。",
            )
    return None


def _pink(effect: Effect) -> Text | None:
    if not isinstance(effect, pink.Reaction):
        return None
    return say("{when}, {then}", "{when}、{then}", when=_trigger(effect), then=_clause(effect.then))


def _trigger(reaction: pink.Reaction) -> Text:
    match reaction.trigger:
        case pink.EGGS_ACTION:
            return Text("When a rival uses the egg action", "ほかの人が産卵アクションをしたら")
        case pink.HUNT_SUCCEEDED:
            return Text("When a rival's hunt succeeds", "ほかの人の捕食が成功したら")
        case pink.FOOD_ACTION:
            return say(
                "When a rival's food action takes a [{food}]",
                "ほかの人が餌の獲得で[{food}]を取ったら",
                food=FOOD_IDS[reaction.food],
            )
    return say(
        "When a rival plays a bird in their [{row}]",
        "ほかの人が[{row}]に鳥をプレイしたら",
        row=HABITAT_IDS[int(reaction.trigger // pink.BIRD_PLAYED).bit_length() - 1],
    )
