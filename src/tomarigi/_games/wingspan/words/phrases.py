"""The pieces that effects build their words from."""

import re
from collections.abc import Sequence

from tomarigi._core.text import Text, one_of, same, sentences
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS
from tomarigi._games.wingspan.rules.notes import witness
from tomarigi._games.wingspan.rules.steps import bird_of, left_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.moves import move_parts
from tomarigi._games.wingspan.words.terms import (
    basket_name,
    bird_name,
    diet_name,
    foods_of,
    habitat_name,
    plain,
    player_name,
    say,
)

# {it} is a move's subject; see `about`.
NOT_IN_HAND = Text("{it} is not in your hand.", "{it}は手札にありません。")
NOT_ON_MAT = Text("{it} is not on your mat.", "{it}はあなたの個人ボードにいません。")
NOT_DRAWN = Text(
    "{it} is not one of the bonus cards on offer.",
    "「{it}」は、いま選べるボーナスカードにありません。",
)
NO_EFFECT = Text(
    "The power of {it} can do nothing just now.", "{it}の能力は、いま使っても何も起きません。"
)
NOBODY_THERE = Text("Nobody sits in that seat.", "その席には誰もいません。")
NO_MORE_FOOD = Text("Take no more food", "これ以上餌を取らない")
CACHED_RULING = Text(
    "Cached food scores 1 point and cannot be spent.", "蓄えた餌は1個1点で、支払いには使えません。"
)

NO_MORE_EGGS = Text("Lay no more eggs", "これ以上産まない")
NOTHING_TO_PLAY = Text(
    "you have no other bird that you can play there.", "続けてプレイできる鳥が手札にいません。"
)
USED_POWER = Text("{who} used the power of {bird}.", "{who}が{bird}の能力を使いました。")
KEEP_OR_CACHE = Text("Keep it or cache it here.", "この鳥に蓄えてもよい。")
STAR_RULING = Text("A star nest counts as every type.", "星の巣は、どの種類の巣としても数えます。")
LEFT_RULING = Text(  # O29
    "The player to your left plays after you, and the one to your right before you.",
    "左隣はあなたの次に、右隣はあなたの前に手番を行う人です。",
)
NEIGHBOURS = {
    "left": Text("the player to your left", "左隣の人"),
    "right": Text("the player to your right", "右隣の人"),
    "left|right": Text("either neighbour", "両隣のどちらか"),
}

# The form in which a Japanese verb leads on to the next.
_LEADING_ON = {
    "する": "し",
    "える": "え",
    "てる": "て",
    "る": "り",
    "む": "み",
    "く": "き",
    "う": "い",
    "す": "し",
}
_A_CARD = Text("a card", "鳥カード1枚")


# Card text.


def diet_marks(diet: int) -> Text:
    if diet == ANY_FOOD:
        return same("[wild]")
    return one_of(same(f"[{FOOD_IDS[food]}]") for food in foods_of(diet))


def clause(text: Text) -> Text:
    """Card text as the second half of a sentence."""
    return Text(text.en[:1].lower() + text.en[1:], text.ja)


def capital(text: Text) -> Text:
    return Text(text.en[:1].upper() + text.en[1:], text.ja)


def is_one_sentence(text: Text) -> bool:
    return text.ja.count("。") == 1 and not text.ja.endswith("よい。")


def unfinished(text: Text) -> Text:
    """A sentence of card text, ready to go on after a comma."""
    japanese = text.ja.removesuffix("。")
    ending = next(ending for ending in _LEADING_ON if japanese.endswith(ending))
    return Text(text.en.removesuffix("."), japanese.removesuffix(ending) + _LEADING_ON[ending])


def and_then(first: Text, then: Text) -> Text:
    if not then.en:
        return first
    return say(
        "{first}, then {then}", "{first}、{then}", first=unfinished(first), then=clause(then)
    )


def in_order_to(price: Text, gain: Text) -> Text:
    return say("{price} to {gain}", "{price}、{gain}", price=unfinished(price), gain=clause(gain))


def if_you_do(price: Text, gain: Text) -> Text:
    return sentences(price, say("If you do, {gain}", "そうしたら、{gain}", gain=clause(gain)))


def either(options: list[Text]) -> Text:
    ways = [options[0], *map(clause, options[1:])]
    if " to " in ways[-1].en:  # a price must not seem to go with both
        return Text(" Or ".join(way.en for way in ways), "または、".join(way.ja for way in ways))
    return Text(
        ", or ".join(way.en.removesuffix(".") for way in ways) + ".",
        "か、".join(way.ja.removesuffix("。") for way in ways) + "。",
    )


def you_may_then(text: Text) -> Text:
    """A part of a power that is plainly optional."""
    return Text(f"You may {clause(text).en}", text.ja.removesuffix("。") + "ことができる。")


def of_others(text: Text) -> Text:
    """Card text after "everyone may"."""
    return Text(re.sub(r"\byour\b", "their", clause(text).en), text.ja)


def third_person(text: Text) -> Text:
    """Card text that is said of someone else: "draws 2 [card]"."""
    verb, rest = clause(text).en.split(" ", 1)
    rest = re.sub(r"\byour\b", "their", rest)
    return Text(f"{verb}s {rest}", text.ja)


def house_ruling(english: str, japanese: str) -> Text:
    """Our own choice, where we found no official word."""
    return Text(f"House ruling: {english}", f"独自の裁定：{japanese}")


# Prompts.


def source(seen: Table, step: int, names: Sequence[str]) -> Text:
    """The row or the bird that a step is for."""
    bird = bird_of(step)
    if bird == NO_CARD:
        row = habitat_name(seen.row)
        return Text(row.en.capitalize(), f"{row.ja}のアクション")
    keepers = [seat for seat in range(seen.seats) if seen.players[seat].slot_of(bird) >= 0]
    if names and keepers and keepers != [seat_of(step)]:
        owner = names[keepers[0]]
        return say(
            "{bird} ({owner}'s bird)", "{owner}の{bird}の能力", bird=bird_name(bird), owner=owner
        )
    return say("{bird}", "{bird}の能力", bird=bird_name(bird))


def still_left(step: int, counter: str) -> Text:
    count = left_of(step)
    return Text(f" ({count} left)", f"（あと{count}{counter}）") if count > 1 else same("")


def you_may(text: Text) -> Text:
    """One sentence of card text, as an offer."""
    english, japanese = clause(plain(text))
    if not is_one_sentence(text):
        return say("do this? {it}", "次の効果を使いますか？「{it}」", it=plain(text))
    japanese = (japanese.removesuffix("。") + "ことができます。").replace("することができ", "でき")
    return Text(f"you may {english}", japanese)


def choose_for(what: Text, text: Text) -> Text:
    """The first choice of a power, with what it is for."""
    return say("choose {what}. {it}", "{what}を選んでください。「{it}」", what=what, it=plain(text))


# Refusals.


def about(move: int, line: Text, **parts: Text | int) -> Text:
    return say(*line, **move_parts(move, ()), **parts)


def gives_only(diet: int) -> Text:
    line = "This power gives only {foods}.", "この能力で獲得できるのは{foods}だけです。"
    return say(*line, foods=diet_name(diet))


def short_of(basket: int) -> Text:
    line = "To pay that you are short of {foods}.", "その支払いには、{foods}が足りません。"
    return say(*line, foods=basket_name(basket))


def row_full(row: int) -> Text:
    return say("Your {row} is full.", "{row}にはもう空きがありません。", row=habitat_name(row))


# The log.


def of_step(step: int, names: Sequence[str], line: Text, /, **parts: Text | int) -> Text:
    """Fill in a line, with the step's seat as {who} and its bird as {bird}."""
    if bird_of(step) != NO_CARD:
        parts["bird"] = bird_name(bird_of(step))
    return say(*line, who=player_name(seat_of(step), names), **parts)


def card_as_seen(card_and_witnesses: int, reader: int) -> Text:
    card, witnesses = events.unpair(card_and_witnesses)
    return bird_name(card) if witnesses & witness(reader) else _A_CARD
