"""Why a move is not allowed. It is worked out from a seat's view, so it can hold no secret."""

from tomarigi._core.text import Text, plural, sentences
from tomarigi._games.wingspan.powers import drawing, feeding, laying, pink, playing, sharing
from tomarigi._games.wingspan.powers.base import (
    POWERS,
    Effect,
    bird_of,
    effect_of,
    memo_of,
    seat_of,
)
from tomarigi._games.wingspan.rules import actions, draft, moves
from tomarigi._games.wingspan.rules.food import (
    ANY_FOOD,
    FOOD_IDS,
    PAYMENTS,
    SPLIT_FACE,
    all_alike,
    in_diet,
    lacking,
    total,
)
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, habitat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, HABITATS, NO_HABITAT, PINK
from tomarigi._games.wingspan.words.prompts import prompt
from tomarigi._games.wingspan.words.terms import (
    basket_name,
    bird_name,
    both,
    cost_name,
    counted,
    diet_name,
    face_name,
    food_name,
    foods_of,
    habitat_name,
    move_parts,
    nest_name,
    say,
    tokens,
)

# {it} is the move's subject.
_NOT_NOW = Text("You cannot do that now.", "いまはできません。")
_NO_SKIPPING = Text("This cannot be skipped.", "この選択は飛ばせません。")
_NOT_IN_HAND = Text("{it} is not in your hand.", "{it}は手札にありません。")
_NOT_ON_MAT = Text("{it} is not on your mat.", "{it}はあなたの個人ボードにいません。")
_NOT_DRAWN = Text(
    "{it} is not one of the bonus cards on offer.",
    "「{it}」は、いま選べるボーナスカードにありません。",
)
_NO_EFFECT = Text(
    "The power of {it} can do nothing just now.", "{it}の能力は、いま使っても何も起きません。"
)


def refusal(seen: Table, seat: int, move: int) -> Text:
    if cause := _cause(seen, seat, move):
        return cause
    return sentences(_NO_SKIPPING if move == moves.SKIP else _NOT_NOW, prompt(seen, seat, ()))


def _cause(seen: Table, seat: int, move: int) -> Text | None:
    """None if the move does not answer the question that is being asked."""
    if seen.drafting:
        return _draft(seen.players[seat], move)
    step = seen.top()
    effect = effect_of(step)
    if isinstance(effect, actions.Trade):
        effect = effect.payment
    for reason in (_play, _pay, _gain, _egg, _card, _power):
        if cause := reason(seen, step, effect, move):
            return cause
    return None


def _about(move: int, line: Text, **parts: Text | int) -> Text:
    return say(*line, **move_parts(move, ()), **parts)


def _draft(player: Player, move: int) -> Text | None:
    kind = moves.kind_of(move)
    if kind not in (moves.KEEP_BIRD, moves.KEEP_FOOD, moves.KEEP_BONUS):
        return None
    picks = [draft.pick_move(player, pick) for pick in range(draft.PICKS)]
    if move not in picks:
        return _about(move, _NOT_DRAWN if kind == moves.KEEP_BONUS else _NOT_IN_HAND)
    if draft.has_picked(player, picks.index(move)):
        return Text("You have already kept that.", "それはもう選んであります。")
    if kind == moves.KEEP_BONUS:
        return Text(
            "Pick your five birds and foods first; the bonus card comes last.",
            "先に鳥カードと餌を5つ選んでください。ボーナスカードはそのあとです。",
        )
    return Text(
        "You have kept five birds and foods already. Now keep a bonus card.",
        "鳥カードと餌はもう5つ選びました。次はボーナスカードを選んでください。",
    )


def _play(seen: Table, step: int, effect: Effect, move: int) -> Text | None:
    playable = isinstance(effect, actions.ChooseAction | playing.PlayExtraBird)
    if moves.kind_of(move) != moves.PLAY or not playable:
        return None
    player = seen.players[seat_of(step)]
    bird, row = moves.played_bird(move), moves.played_habitat(move)
    if bird not in list(player.hand):
        return _about(move, _NOT_IN_HAND)
    if isinstance(effect, playing.PlayExtraBird):
        only = playing.row_of(seen, step) if effect.habitat == NO_HABITAT else effect.habitat
        if row != only:
            line = (
                "This power plays a bird only in the {row}.",
                "この能力でプレイできるのは{row}だけです。",
            )
            return say(*line, row=habitat_name(only))
    if not BIRDS[bird].lives_in(row):
        homes = [habitat_name(home) for home in range(HABITATS) if BIRDS[bird].lives_in(home)]
        line = (
            "{it} lives in the {homes}, not the {row}.",
            "{it}は{row}には住めません。生息地は{homes}です。",
        )
        return _about(move, Text(*line), homes=both(homes))
    if player.row_size(row) == COLUMNS:
        return _row_full(row)
    return _shortfall(player, bird, row)


def _row_full(row: int) -> Text:
    return say("Your {row} is full.", "{row}にはもう空きがありません。", row=habitat_name(row))


def _shortfall(player: Player, bird: int, row: int) -> Text:
    """The eggs and the food that a player still needs for a bird."""
    causes = []
    eggs = playing.egg_cost(player.row_size(row))
    if eggs > player.eggs:
        short = eggs - player.eggs
        causes.append(
            say(
                "{bird} needs {more}: the next slot in your {row} costs {eggs}.",
                "{bird}をプレイするには、卵があと{short}個必要です（{row}の次の枠は卵{eggs}個）。",
                bird=bird_name(bird),
                more=plural(short, "more egg"),
                short=short,
                row=habitat_name(row),
                eggs=eggs,
            )
        )
    if not BIRDS[bird].cost.affordable(player.food):
        causes.append(_missing_food(player.food, bird))
    return sentences(*causes)


def _missing_food(stock: int, bird: int) -> Text:
    cost = BIRDS[bird].cost
    if cost.any_one:
        return say(
            "{bird} needs {cost}, or else any 2 foods.",
            "{bird}には{cost}が必要です（ほかの餌2個でも代用できます）。",
            bird=bird_name(bird),
            cost=cost_name(bird),
        )
    missing = lacking(stock, cost.named)
    spare = total(stock) - total(cost.named - missing)
    wilds = cost.symbols.count("wild") - spare
    short = say(
        "For {bird} you are short of {foods}.",
        "{bird}の餌コストには、{foods}が足りません。",
        bird=bird_name(bird),
        foods=both(tokens(missing) + ([counted(wilds, "wild")] if wilds > 0 else [])),
    )
    swap = Text("Any 2 foods can stand in for 1.", "餌1個は、ほかの餌2個で代用できます。")
    return sentences(short, swap) if missing and wilds < 0 else short


def _pay(seen: Table, step: int, effect: Effect, move: int) -> Text | None:
    if moves.kind_of(move) != moves.PAY:
        return None
    payment = PAYMENTS[moves.subject_of(move)]
    if isinstance(effect, feeding.PayFood):
        if total(payment) > 1 or not in_diet(effect.diet, moves.subject_of(move)):
            food = "wild" if effect.diet == ANY_FOOD else FOOD_IDS[foods_of(effect.diet)[0]]
            price = counted(1, food)
            return say("This costs exactly {price}.", "支払うのは{price}だけです。", price=price)
    elif effect is not playing.PAY_FOOD_COST:
        return None
    if missing := lacking(seen.players[seat_of(step)].food, payment):
        line = "To pay that you are short of {foods}.", "その支払いには、{foods}が足りません。"
        return say(*line, foods=basket_name(missing))
    return say(
        "{bird} costs {cost}, and {paid} does not match that. Any 2 foods can stand in for 1.",
        "{bird}の餌コストは{cost}で、{paid}では合いません。餌1個は、ほかの餌2個で代用できます。",
        bird=bird_name(bird_of(step)),
        cost=cost_name(bird_of(step)),
        paid=basket_name(payment),
    )


def _gain(seen: Table, step: int, effect: Effect, move: int) -> Text | None:
    kind, food = moves.kind_of(move), moves.subject_of(move)
    if isinstance(effect, feeding.TakeDice) and kind == moves.REROLL:
        if all_alike(seen.feeder):
            return Text(
                "This power allows no reroll once you have taken a die.",
                "この能力では、ダイスを取り始めたあとは振り直せません。",
            )
        return Text(
            "You may reroll only when all the dice in the feeder show the same face.",
            "振り直せるのは、餌箱の出目がすべて同じときだけです。",
        )
    if isinstance(effect, feeding.TakeDice) and kind in (moves.TAKE, moves.TAKE_SPLIT):
        if not in_diet(effect.diet, food):
            return _only(effect.diet)
        face = face_name(food if kind == moves.TAKE else SPLIT_FACE)
        if kind == moves.TAKE and moves.TAKE_SPLIT + food in seen.offered():
            return say(
                "No die shows {face} alone. Take the invertebrate/seed die as {face}.",
                "{face}だけの目はありません。無脊椎動物／種子の目を{face}として取ってください。",
                face=face,
            )
        return say(
            "No die in the feeder shows {face}.", "餌箱に{face}の目はありません。", face=face
        )
    if isinstance(effect, feeding.GainFromSupply) and kind == moves.GAIN:
        if in_diet(memo_of(step), food):
            line = (
                "Choose a food other than the {food} you paid.",
                "支払った{food}とは別の餌を選んでください。",
            )
            return say(*line, food=food_name(food))
        return _only(effect.diet)
    return None


def _only(diet: int) -> Text:
    line = "This power gives only {foods}.", "この能力で獲得できるのは{foods}だけです。"
    return say(*line, foods=diet_name(diet))


def _egg(seen: Table, step: int, effect: Effect, move: int) -> Text | None:
    kind, bird = moves.kind_of(move), moves.subject_of(move)
    player = seen.players[seat_of(step)]
    slot = player.slot_of(bird)
    if kind == moves.PAY_EGG and isinstance(effect, laying.PayEgg):
        if slot < 0:
            return _about(move, _NOT_ON_MAT)
        if not laying.allows(effect.which, step, bird):
            line = (
                "The egg must come from a bird other than {it}.",
                "{it}以外の鳥の卵を支払ってください。",
            )
            return _about(move, Text(*line))
        return _about(move, Text("{it} has no egg.", "{it}には卵がありません。"))
    if kind == moves.LAY and isinstance(effect, laying.LayEggs | laying.LayEggOnEach):
        return _about(move, _NOT_ON_MAT) if slot < 0 else _no_laying(player, step, effect, bird)
    return None


def _no_laying(
    player: Player, step: int, effect: laying.LayEggs | laying.LayEggOnEach, bird: int
) -> Text | None:
    slot, name, limit = player.slot_of(bird), bird_name(bird), BIRDS[bird].egg_limit
    if isinstance(effect, laying.LayEggs) and not laying.allows(effect.which, step, bird):
        line = (
            ("This egg can go only on {bird}.", "この卵を産めるのは{bird}だけです。")
            if effect.which == laying.THIS_BIRD
            else (
                "This egg must go on a bird other than {bird}.",
                "この卵は{bird}以外の鳥に産みます。",
            )
        )
        return say(*line, bird=bird_name(bird_of(step)))
    if limit == 0:
        return say(
            "{bird} has no nest to lay in.", "{bird}には巣がないので、卵を産めません。", bird=name
        )
    if not player.has_nest_at(slot, effect.nest):
        line = "{bird} does not have a {nest} nest.", "{bird}の巣は{nest}ではありません。"
        return say(*line, bird=name, nest=nest_name(effect.nest))
    if player.room_at(slot) == 0:
        line = (
            "{bird} has a full nest: its limit is {eggs}.",
            "{bird}の巣はいっぱいです（上限は{eggs}）。",
        )
        return say(*line, bird=name, eggs=counted(limit, "egg"))
    if isinstance(effect, laying.LayEggs):
        line = (
            "{bird} has had its egg: choose a different bird.",
            "{bird}にはもう産みました。別の鳥を選んでください。",
        )
        return say(*line, bird=name)
    return None


def _card(seen: Table, _step: int, effect: Effect, move: int) -> Text | None:
    drawers = drawing.DrawCards | drawing.TakeTray | sharing.DrawForPack
    match moves.kind_of(move), effect:
        case (moves.DISCARD, drawing.Discard()) | (moves.TUCK, drawing.TuckFromHand()):
            return _about(move, _NOT_IN_HAND)
        case moves.DRAW_TRAY, drawing.DrawCards(deck_only=True):
            return Text(
                "This power draws only from the deck.", "この能力で引けるのは鳥の山からだけです。"
            )
        case moves.DRAW_TRAY, _ if isinstance(effect, drawers):
            if moves.subject_of(move) not in list(seen.tray):
                return _about(
                    move, Text("{it} is not in the tray.", "{it}はカードトレイにありません。")
                )
        case moves.DRAW_DECK, drawing.DrawCards() | sharing.DrawForPack():
            return Text(
                "The deck and the discard pile are empty.", "鳥の山も捨て札も残っていません。"
            )
        case moves.KEEP_BONUS, drawing.KeepBonus():
            return _about(move, _NOT_DRAWN)
        case moves.KEEP_BIRD, sharing.PickFromPack():
            line = (
                "{it} is not among the cards passed to you.",
                "{it}は回ってきたカードの中にありません。",
            )
            return _about(move, Text(*line))
    return None


def _power(seen: Table, step: int, effect: Effect, move: int) -> Text | None:
    subject = moves.subject_of(move)
    match moves.kind_of(move), effect:
        case moves.MOVE, playing.MoveHabitat() if subject == playing.row_of(seen, step):
            return _about(
                move, Text("This bird is already in the {it}.", "この鳥はすでに{it}にいます。")
            )
        case moves.MOVE, playing.MoveHabitat():
            return _row_full(subject)
        case moves.START, sharing.EveryoneInTurn() if subject >= seen.seats:
            return Text("Nobody sits in that seat.", "その席には誰もいません。")
        case moves.START, sharing.EveryoneInTurn(fewest_in=row):
            line = (
                "That player does not have the fewest {row} birds.",
                "その人より{row}の鳥が少ない人がいます。",
            )
            return say(*line, row=habitat_name(row))
        case moves.REPEAT, playing.RepeatPower() as repeat:
            return _about(move, _no_repeat(seen, step, repeat, subject))
        case moves.USE, pink.ChooseReaction():
            return _about(move, _no_reaction(seen, step, subject))
    return None


def _no_repeat(seen: Table, step: int, effect: playing.RepeatPower, bird: int) -> Text:
    slot = seen.players[seat_of(step)].slot_of(bird)
    if slot < 0:
        return _NOT_ON_MAT
    if habitat_of(slot) != playing.row_of(seen, step):
        return Text("{it} is in a different habitat.", "{it}は別の生息地にいます。")
    if isinstance(POWERS[bird], playing.RepeatPower):
        return Text(
            "A power that repeats cannot itself be repeated.",
            "繰り返す能力そのものは繰り返せません。",
        )
    if effect.hunts_only and not BIRDS[bird].predator:
        return Text("{it} is not a predator.", "{it}には捕食能力がありません。")
    if BIRDS[bird].timing != BROWN:
        return Text("{it} has no brown power.", "{it}には起動時能力がありません。")
    return _NO_EFFECT


def _no_reaction(seen: Table, step: int, bird: int) -> Text:
    player = seen.players[seat_of(step)]
    slot = player.slot_of(bird)
    if slot < 0:
        return _NOT_ON_MAT
    if BIRDS[bird].timing != PINK:
        return Text("{it} has no pink power.", "{it}にはピンクの能力がありません。")
    if player.pink_used_at(slot):
        return Text(
            "{it} has been used, and is ready again after your next turn.",
            "{it}の能力は使用済みです。次の手番のあとでまた使えます。",
        )
    if not pink.reaction_of(bird).answers(seen, memo_of(step)):
        return Text(
            "What just happened does not trigger {it}.",
            "{it}の能力は、いまは条件を満たしていません。",
        )
    return _NO_EFFECT
