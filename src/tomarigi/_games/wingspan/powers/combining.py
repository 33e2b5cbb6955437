"""Powers made of other powers (E23-E25, E57). Compiled."""

from collections import abc
from typing import final

from mypy_extensions import i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.counts import Counted, Test
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen, effect_of, follow
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import USE, kind_of
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import (
    USED_POWER,
    and_then,
    clause,
    either,
    if_you_do,
    is_one_sentence,
)
from tomarigi._games.wingspan.words.terms import plain, say


@final
class Sequence(Unchosen):
    """The second part does not depend on the first."""

    kind = "sequence"
    compulsory = True  # each part may still be declined

    def __init__(self, first: Effect, then: Effect) -> None:
        super().__init__()
        self.first = first
        self.then = then
        self.shared = first.shared or then.shared
        self.free = not self.shared and (first.free or then.free)

    def is_ready(self, table: Table, step: i64) -> bool:
        seat, bird = seat_of(step), bird_of(step)
        return self.first.is_possible(table, seat, bird) or self.then.is_possible(table, seat, bird)

    def happen(self, table: Table, step: i64) -> None:
        follow(table, step, self.then)
        follow(table, step, self.first)

    def text(self) -> Text:
        first, then = self.first.text(), self.then.text()
        if self.first.shared:
            return sentences(first, say("Then you {do}", "その後、あなたは{do}", do=clause(then)))
        apart = isinstance(self.first, Counted) or isinstance(self.then, Either)
        if apart or self.then.shared or not is_one_sentence(first):
            return sentences(first, say("Then {do}", "その後、{do}", do=clause(then)))
        return and_then(first, then)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return USED_POWER if self.shared else None

    def goods(self) -> list[str]:
        return self.first.goods() + self.then.goods()

    def worth(self) -> Worth:
        return self.first.whole_worth().plus(self.then.whole_worth())

    def is_gain(self, step: i64) -> bool:
        return True

    def helped(self, seen: Table, step: i64) -> list[int]:
        return list(range(seen.seats)) if self.shared else [seat_of(step)]


@power()
def sequence(first: Effect, then: Effect) -> Effect:
    return Sequence(first, then)


@final
class Either(Effect):
    """The first moves of all its options at once. No two of them may offer the same move."""

    kind = "either"

    def __init__(self, options: list[Effect]) -> None:
        super().__init__()
        self.options = options
        self.free = any(option.free for option in options)

    def offer(self, table: Table, step: i64) -> None:
        for option in self.options:
            option.offer(table, option.step(seat_of(step), bird_of(step)))

    def chosen(self, table: Table, step: i64, move: i64) -> i64:
        """The step of the option that offers the move."""
        for option in self.options:
            begun = option.step(seat_of(step), bird_of(step))
            if option.offers(table, begun, move):
                return begun
        raise AssertionError(move)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        begun = self.chosen(table, step, move)
        told = table.events
        if told is not None and effect_of(step) is self:
            told[-1] = (events.DECIDED, seat_of(step), move, begun)
        effect_of(begun).resolve(table, begun, move)

    def allows_reset(self, step: i64) -> bool:
        return any(option.allows_reset(step) for option in self.options)

    def text(self) -> Text:
        return either([option.text() for option in self.options])

    def text_after(self, price: Text) -> Text:
        return if_you_do(price, self.text())

    def label(self, seen: Table, step: i64, move: i64, names: abc.Sequence[str]) -> Text:
        if kind_of(move) == USE:
            english, japanese = plain(effect_of(self.chosen(seen, step, move)).text())
            return Text(english.removesuffix("."), japanese.removesuffix("。"))
        return super().label(seen, step, move, names)

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        for option in self.options:
            cause = option.refusal(seen, option.step(seat_of(step), bird_of(step)), move)
            if cause is not None:
                return cause
        return None

    def worth(self) -> Worth:
        return max([option.whole_worth() for option in self.options], key=sum)

    def is_gain(self, step: i64) -> bool:
        return all(option.free for option in self.options)


@power()
def choose(**options: Effect) -> Effect:
    return Either(list(options.values()))


@final
class OnlyIf(Unchosen):
    kind = "only_if"

    def __init__(self, test: Test, then: Effect) -> None:
        super().__init__()
        self.test = test
        self.then = then
        self.free = then.free or then.picky

    def is_ready(self, table: Table, step: i64) -> bool:
        return self.test.holds(table, step) and self.then.is_possible(
            table, seat_of(step), bird_of(step)
        )

    def happen(self, table: Table, step: i64) -> None:
        table.push(self.then.step(seat_of(step), bird_of(step)) | FORCED)

    def text(self) -> Text:
        return say(
            "{test}, {do}", "{test}、{do}", test=self.test.text(), do=clause(self.then.text())
        )

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(0.55)


@power()
def only_if(test: Test, then: Effect) -> Effect:
    return OnlyIf(test, then)


@final
class AtTurnEnd(Unchosen):
    kind = "at_turn_end"
    free = True
    compulsory = True

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def happen(self, table: Table, step: i64) -> None:
        table.put_off = plus(table.put_off, self.then.step(seat_of(step), bird_of(step)))

    def text(self) -> Text:
        english, japanese = self.then.text()
        return Text(
            f"{english.removesuffix('.')} when that turn ends.", f"その手番の終わりに{japanese}"
        )

    def worth(self) -> Worth:
        return self.then.whole_worth()


@power(
    Text(  # E57
        "The bird is used up even if there is nothing to take by then.",
        "そのとき取れるものがなくても、この能力は使用済みになります。",
    )
)
def at_turn_end(then: Effect) -> Effect:
    return AtTurnEnd(then)
