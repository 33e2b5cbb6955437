"""The one line that says what a seat is deciding, and why."""

from collections.abc import Sequence

from tomarigi._core.text import Text, plural, same, sentences
from tomarigi._games.wingspan.powers import drawing, feeding, laying, pink, playing, sharing
from tomarigi._games.wingspan.powers.base import (
    POWERS,
    Unchosen,
    bird_of,
    effect_of,
    is_forced,
    left_of,
    memo_of,
    seat_of,
)
from tomarigi._games.wingspan.rules import actions, draft
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS
from tomarigi._games.wingspan.rules.moves import REROLL, SKIP, subject_of
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.rounds import DISCARD_OWED
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import ANY_NEST, NO_CARD, NO_HABITAT
from tomarigi._games.wingspan.words.powers import power_text
from tomarigi._games.wingspan.words.terms import (
    bird_name,
    cost_name,
    counted,
    diet_name,
    food_name,
    foods_of,
    habitat_name,
    nest_name,
    plain,
    played_row,
    say,
)

_TRADES = (
    Text(
        "you may discard a card to take one more die.",
        "手札を1枚捨てると、餌ダイスをもう1個取れます。",
    ),
    Text("you may pay a food to lay one more egg.", "餌を1個支払うと、卵をもう1個産めます。"),
    Text(
        "you may pay an egg to draw one more card.",
        "卵を1個支払うと、鳥カードをもう1枚獲得できます。",
    ),
)


def prompt(seen: Table, seat: int, names: Sequence[str]) -> Text:
    """Without `names`, other players go unnamed."""
    if seen.drafting:
        return _draft(seen.players[seat])
    step = seen.top()
    if text := _of_the_turn(seen, step, names):
        return text
    for wording in (_food, _eggs, _cards, _birds):
        if ask := wording(seen, step):
            return say("{why}: {ask}", "{why}：{ask}", why=_source(seen, step, names), ask=ask)
    raise NotImplementedError(type(effect_of(step)).__name__)


def _draft(player: Player) -> Text:
    if left := draft.KEPT - draft.picks_made(player):
        return say(
            "Keep {kept} of your birds and foods, in any mix ({left} left to pick).",
            "最初に持つ鳥カードと餌を、合わせて{kept}つ選んでください（あと{left}つ）。",
            kept=draft.KEPT,
            left=left,
        )
    return Text(
        "Keep one of your two bonus cards.", "ボーナスカード2枚のうち、残す1枚を選んでください。"
    )


def _of_the_turn(seen: Table, step: int, names: Sequence[str]) -> Text | None:
    effect, left = effect_of(step), left_of(step)
    if effect is actions.CHOOSE_ACTION:
        turns = seen.players[seat_of(step)].turns_left
        return say(
            "{turn}: play a bird, gain food, lay eggs or draw cards.",
            "{turn}。鳥カードのプレイ、餌の獲得、産卵、鳥カードの獲得から1つ選んでください。",
            turn=Text("Your last turn of the round", "このラウンド最後の手番です")
            if turns == 1
            else Text(f"Your turn ({turns} left this round)", f"あなたの手番です（残り{turns}回）"),
        )
    if effect is playing.PAY_EGG_COST:
        return say(
            "Playing {bird} in the {row}: choose an egg to pay{left}.",
            "{bird}を{row}にプレイします。支払う卵を選んでください{left}。",
            bird=bird_name(bird_of(step)),
            row=habitat_name(played_row(seen)),
            left=_left(left, "個"),
        )
    if effect is playing.PAY_FOOD_COST:
        return say(
            "Playing {bird}: choose how to pay {cost}.",
            "{bird}の餌コスト（{cost}）の支払い方を選んでください。",
            bird=bird_name(bird_of(step)),
            cost=cost_name(bird_of(step)),
        )
    if effect is DISCARD_OWED:
        return say(
            "End of your turn: discard {cards}, the price of drawing with a bird's power.",
            "手番の終わりです。能力でカードを獲得した代わりに、手札を{left}枚捨ててください。",
            cards=plural(left, "card"),
            left=left,
        )
    if isinstance(effect, Unchosen) and effect is POWERS[bird_of(step)]:
        ask = say("Use {bird}?", "{bird}の能力を使いますか？", bird=bird_name(bird_of(step)))
        return say("{ask} {power}", "{ask}「{power}」", ask=ask, power=plain(power_text(effect)))
    return _reaction(seen, step, names) if effect is pink.CHOOSE_REACTION else None


def _reaction(seen: Table, step: int, names: Sequence[str]) -> Text:
    trigger = memo_of(step)
    who = same(names[seen.active]) if names else Text("A rival", "ほかの人")
    english, japanese = {
        pink.EGGS_ACTION: ("{who} used the egg action.", "{who}が産卵アクションをしました。"),
        pink.FOOD_ACTION: ("{who} took food from the feeder.", "{who}が餌箱から餌を取りました。"),
        pink.HUNT_SUCCEEDED: ("{who}'s hunt succeeded.", "{who}の捕食が成功しました。"),
        pink.EVERY_TRIGGER: (
            "The Automa's card triggers your pink powers.",
            "オートマカードにピンクの能力のマークが出ました。",
        ),
    }.get(trigger, ("{who} played a bird.", "{who}が鳥をプレイしました。"))
    birds = [subject_of(move) for move in seen.offered() if move != SKIP]
    if len(birds) > 1:
        offer = Text("Choose a pink power to use.", "使うピンクの能力を選んでください。")
    else:
        offer = say(
            "With {bird}, {may}",
            "{bird}の能力で、{may}",
            bird=bird_name(birds[0]),
            may=_you_may(power_text(pink.reaction_of(birds[0]).then)),
        )
    return sentences(say(english, japanese, who=who), offer)


def _source(seen: Table, step: int, names: Sequence[str]) -> Text:
    bird = bird_of(step)
    if bird == NO_CARD:
        row = habitat_name(seen.row)
        return Text(row.en.capitalize(), f"{row.ja}のアクション")
    if names and seen.players[seat_of(step)].slot_of(bird) < 0:
        owner = names[seen.active]
        return say(
            "{bird} ({owner}'s bird)", "{owner}の{bird}の能力", bird=bird_name(bird), owner=owner
        )
    return say("{bird}", "{bird}の能力", bird=bird_name(bird))


def _left(count: int, counter: str) -> Text:
    return Text(f" ({count} left)", f"（あと{count}{counter}）") if count > 1 else same("")


def _you_may(power: Text) -> Text:
    """One sentence of card text, as an offer."""
    english, japanese = plain(power)
    japanese = (japanese.removesuffix("。") + "ことができます。").replace("することができ", "でき")
    return Text(f"you may {english[0].lower()}{english[1:]}", japanese)


def _food(seen: Table, step: int) -> Text | None:
    left = _left(left_of(step), "個")
    match effect := effect_of(step):
        case actions.Trade():
            return _TRADES[seen.row]
        case feeding.GainFromSupply() if len(foods := foods_of(effect.diet)) == 1:
            return say(
                "gain {food} from the supply{left}.",
                "共通在庫から{food}を獲得できます{left}。",
                food=counted(1, FOOD_IDS[foods[0]]),
                left=left,
            )
        case feeding.GainFromSupply():
            return say(
                "choose a food to gain from the supply{left}.",
                "共通在庫から獲得する餌を選んでください{left}。",
                left=left,
            )
        case feeding.TakeDice():
            return _dice(seen, effect, left)
        case feeding.CacheOrKeep():
            return say(
                "cache the {food} on this bird for 1 point, or keep it to spend.",
                "{food}をこの鳥に蓄える（1点）か、手元に残すかを選んでください。",
                food=food_name(memo_of(step)),
            )
        case feeding.PayFood():
            return _you_may(power_text(effect))
    return None


def _dice(seen: Table, effect: feeding.TakeDice, left: Text) -> Text:
    moves, foods = seen.offered(), diet_name(effect.diet)
    if all(move in (REROLL, SKIP) for move in moves):
        return say(
            "the feeder has no {foods}, but its dice all match, so you may reroll.",
            "餌箱に取れる餌はありませんが、出目がすべて同じなので振り直せます。",
            foods=foods,
        )
    ask = say(
        "take {what} from the feeder{left}.",
        "餌箱から{what}を取ってください{left}。",
        what=Text("a die", "餌ダイス")
        if effect.diet == ANY_FOOD
        else say("a die showing {foods}", "{foods}の餌ダイス", foods=foods),
        left=left,
    )
    if REROLL in moves:
        return sentences(ask, Text("You may reroll first.", "先に振り直すこともできます。"))
    return ask


def _eggs(seen: Table, step: int) -> Text | None:
    match effect := effect_of(step):
        case laying.LayEggs(which=laying.THIS_BIRD):
            return Text("lay an egg on this bird.", "この鳥に卵を1個産めます。")
        case laying.LayEggs():
            return say(
                "choose a bird{nest} to lay an egg on{left}.",
                "{nest}卵を産む鳥を選んでください{left}。",
                nest=""
                if effect.nest == ANY_NEST
                else say(
                    " with a {nest} nest", "{nest}の巣の鳥から、", nest=nest_name(effect.nest)
                ),
                left=_left(left_of(step), "個"),
            )
        case laying.LayEggOnEach():
            return say(
                "each of your {nest} nesters may lay an egg. Next is {bird}.",
                "{nest}の巣の鳥に卵を1個ずつ産めます。次は{bird}です。",
                nest=nest_name(effect.nest),
                bird=bird_name(subject_of(seen.offered()[0])),
            )
        case laying.PayEgg():
            return _you_may(power_text(effect))
    return None


def _cards(seen: Table, step: int) -> Text | None:
    left = _left(left_of(step), "枚")
    match effect := effect_of(step):
        case drawing.DrawCards(deck_only=True):
            return Text("draw a card from the deck.", "鳥の山から鳥カードを1枚獲得できます。")
        case drawing.DrawCards():
            ask = say(
                "draw a card from the tray or the deck{left}.",
                "カードトレイか鳥の山から、鳥カードを獲得してください{left}。",
                left=left,
            )
            debt = Text(
                "If you do, you discard one when your turn ends.",
                "獲得すると、手番の終わりに手札を1枚捨てます。",
            )
            owes = effect.discard_later and left_of(step) == effect.times
            return sentences(ask, debt) if owes else ask
        case drawing.TakeTray():
            return say(
                "you may take every card in the tray. Next is {bird}.",
                "カードトレイの鳥カードをすべて獲得できます。次は{bird}です。",
                bird=bird_name(subject_of(seen.offered()[0])),
            )
        case drawing.TuckFromHand() if is_forced(step):
            return Text(
                "choose a card from your hand to tuck behind this bird.",
                "この鳥に差し込む手札を選んでください。",
            )
        case drawing.TuckFromHand():
            return _you_may(power_text(effect))
        case drawing.TuckFromDeck():
            return say(
                "tuck a card from the deck behind this bird{left}.",
                "鳥の山のカードをこの鳥に差し込めます{left}。",
                left=left,
            )
        case drawing.KeepBonus():
            return Text("choose a bonus card to keep.", "獲得するボーナスカードを選んでください。")
        case sharing.DrawForPack():
            return say(
                "draw a card to pass round, from the tray or the deck{left}.",
                "全員で分ける鳥カードを、カードトレイか鳥の山から引いてください{left}。",
                left=left,
            )
        case sharing.PickFromPack():
            return Text(
                "keep one of the cards being passed round.",
                "回ってきた鳥カードから、獲得する1枚を選んでください。",
            )
    return None


def _birds(seen: Table, step: int) -> Text | None:
    match effect := effect_of(step):
        case playing.PlayExtraBird() if seen.offered() == [SKIP]:
            return Text(
                "you have no other bird that you can play there.",
                "続けてプレイできる鳥が手札にいません。",
            )
        case playing.PlayExtraBird():
            row = playing.row_of(seen, step) if effect.habitat == NO_HABITAT else effect.habitat
            return say(
                "you may play another bird in the {row}, at its usual cost.",
                "通常のコストを支払って、{row}に鳥をもう1羽プレイできます。",
                row=habitat_name(row),
            )
        case playing.MoveHabitat():
            return Text(
                "you may move this bird to another habitat.", "この鳥を別の生息地へ移動できます。"
            )
        case playing.RepeatPower():
            return Text(
                "choose a bird in this row whose power to repeat.",
                "同じ生息地から、能力を繰り返す鳥を選んでください。",
            )
        case sharing.EveryoneInTurn():
            return say(
                "{who} takes a die from the feeder. Choose who starts.",
                "{who}が餌箱から餌ダイスを1個ずつ取ります。最初に取る人を選んでください。",
                who=Text("everyone", "全員")
                if effect.fewest_in == NO_HABITAT
                else say(
                    "whoever has the fewest {row} birds",
                    "{row}の鳥が最も少ない人",
                    row=habitat_name(effect.fewest_in),
                ),
            )
    return None
