"""The pieces that effects build their words from."""

import re
from collections.abc import Sequence

from tomarigi._core.text import Text, one_of, same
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

_A_CARD = Text("a card", "鳥カード1枚")


# Card text.


def diet_marks(diet: int) -> Text:
    if diet == ANY_FOOD:
        return same("[wild]")
    return one_of(same(f"[{FOOD_IDS[food]}]") for food in foods_of(diet))


def clause(text: Text) -> Text:
    """Card text as the second half of a sentence."""
    return Text(text.en[:1].lower() + text.en[1:], text.ja)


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
    if names and seen.players[seat_of(step)].slot_of(bird) < 0:
        owner = names[seen.active]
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
    japanese = (japanese.removesuffix("。") + "ことができます。").replace("することができ", "でき")
    return Text(f"you may {english}", japanese)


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
