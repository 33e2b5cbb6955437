"""An *effect* is an unchanging value, such as `TuckFromHand(then=DrawCards(1))`. Compiled.

Its class holds all that there is to know of it: what it does, what is said of it, and what bots and
tables may assume. The `@power` function below a class is how a card table spells it.
"""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.text import Text, same, sentences
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import PAY, PAY_EGG, SKIP, USE, kind_of
from tomarigi._games.wingspan.rules.player import Player, habitat_of
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    MOST_EFFECTS,
    MOST_REPEATS,
    bird_of,
    effect_number,
    is_forced,
    left_of,
    memo_of,
    new_step,
    one_fewer,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.moves import usual_label, usual_line
from tomarigi._games.wingspan.words.phrases import (
    capital,
    clause,
    if_you_do,
    in_order_to,
    is_one_sentence,
    source,
    you_may,
)
from tomarigi._games.wingspan.words.terms import bird_name, plain, say


class Effect:
    """The table asks the top step's effect to `offer` moves, and calls `run` if it has none.

    Only `run` may draw or roll, and only where `uses_chance` says so. A bot can therefore weigh
    what a move leads to before any luck is involved.
    """

    kind = ""  # a view's `decision.kind`, which never changes once released
    uses_chance = False
    free = False  # it costs nothing, so no bot declines it
    piecemeal = False  # it asks about one thing at a time, and a skip declines only that one
    compulsory = False  # as a later part of a power, it cannot be declined
    shared = False  # rivals take part in it
    picky = False  # nobody may pay for it in vain: see `can_follow`
    shapes_play = False  # it changes how its own bird is played: see manners.py
    is_stage = False  # it belongs to the course of the game, and to no power or action

    def __init__(self, times: i64 = 1) -> None:
        self.times = times
        self.spelling = ""  # as in a card table
        self.occasion: Text | None = None  # what to thank, if it is neither a bird nor a row
        self.number: i64 = len(_NUMBERED)  # within this process only
        self._bare_step = new_step(self.number, 0, 0, times)
        _NUMBERED.append(self)
        EFFECTS[self.number] = self

    # What it does.

    def offer(self, table: Table, step: i64) -> None:
        """Offer the step's moves. Whether it has any must not depend on a secret."""

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        """Carry out one of those moves."""

    def skip(self, table: Table, step: i64) -> None:
        """The seat has declined."""

    def run(self, table: Table, step: i64) -> None:
        """There was nothing to decide."""

    def after_payment(self, table: Table, step: i64, paid: i64) -> None:
        """Begin as what the step's effect has paid so many things for."""
        follow(table, step, self)

    def can_follow(self, table: Table, step: i64) -> bool:
        """Whether a `picky` effect would do anything now. This may depend on a secret."""
        return True

    def allows_reset(self, step: i64) -> bool:
        """Whether a Duet token may first reset the feeder or the tray (S17)."""
        return False

    def manners(self, table: Table, seat: i64) -> "list[Effect]":
        """Those that an effect which `shapes_play` opens to its bird."""
        return []

    def goods(self) -> list[str]:
        """What it gives, and with a minus sign what it costs, for the Automa: see hoard.py."""
        return []

    # What is said of it. `seen` is a seat's view, so it holds no secret.

    def text(self) -> Text:
        """As on a card, with icons as marks such as [egg]."""
        return same("")

    def text_after(self, price: Text) -> Text:
        """The text, where it has to be paid for."""
        if self.shared or not is_one_sentence(self.text()):
            return if_you_do(price, self.text())
        return in_order_to(price, self.text())

    def text_per(self, thing: Text) -> Text:
        """The text, where its `times` are counted when it is used."""
        return say(
            "For every {thing}, {do}", "{thing}につき、{do}", thing=thing, do=clause(self.text())
        )

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        """What the seat is deciding, and why. Without `names`, other players go unnamed."""
        why = source(seen, step, names) if self.occasion is None else capital(self.occasion)
        return say("{why}: {ask}", "{why}：{ask}", why=why, ask=self.ask(seen, step))

    def ask(self, seen: Table, step: i64) -> Text:
        """The prompt, after the name of the bird or row."""
        return you_may(self.text())

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        return self.declined(seen, step) if move == SKIP else usual_label(move, names)

    def declined(self, seen: Table, step: i64) -> Text:
        """The label of `skip`."""
        if self.is_whole_power(step) and self.is_untouched(step):
            return say("Don't use {it}", "{it}の能力を使わない", it=bird_name(bird_of(step)))
        return self.enough()

    def enough(self) -> Text:
        """The label of `skip` in the middle of a power or an action."""
        return Text("Don't do this", "これは行わない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        """Why the move is not on offer; None if it does not even answer the question."""
        return None

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        """The log's line for a move, as in words/moves.py; None if `narrate` tells it."""
        return usual_line(move)

    def why(self, step: i64, move: i64) -> Text:
        """The reason in that line."""
        if self.occasion is not None:
            return say(", thanks to {it}", "{it}で、", it=self.occasion)
        if bird_of(step) == NO_CARD:
            return same("")
        bird = bird_name(bird_of(step))
        if kind_of(move) == PAY or kind_of(move) == PAY_EGG:
            return say(" to use {bird}", "{bird}の能力を使うために、", bird=bird)
        return say(", thanks to {bird}", "{bird}の能力で、", bird=bird)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        """The log's line for what the effect gave to `tell`, with only what the reader knows."""
        raise NotImplementedError

    # What bots, and tables that move unasked, may assume.

    def worth(self) -> Worth:
        """Of one of its `times`."""
        return Worth()

    def is_gain(self, step: i64) -> bool:
        """Whether the step costs its seat nothing."""
        return self.free

    def helped(self, seen: Table, step: i64) -> list[int]:
        """The seats that stand to gain by it."""
        return [seat_of(step)]

    def ends_alike(self, seen: Table, step: i64) -> bool:
        """Whether the moves differ only in the order in which everything is taken or paid."""
        return False

    # What is built on those.

    def step(self, seat: i64, bird: i64) -> i64:
        return self._bare_step | new_step(0, seat, bird, 0)

    def part(self, seat: i64, bird: i64) -> i64:
        """Its step as a later part of a power."""
        return self.step(seat, bird) | (FORCED if self.compulsory else i64(0))

    def repeated(self, seat: i64, bird: i64, times: i64) -> i64:
        return new_step(self.number, seat, bird, times)

    def mat_step(self, seat: i64) -> i64:
        return self.step(seat, NO_CARD)

    def is_possible(self, table: Table, seat: i64, bird: i64) -> bool:
        return self.has_moves(table, self.step(seat, bird))

    def offers(self, table: Table, step: i64, move: i64) -> bool:
        before = table.move_count
        self.offer(table, step)
        found = False
        for index in range(before, table.move_count):
            found = found or i64(table.moves[index]) == move
        table.move_count = before
        return found

    def has_moves(self, table: Table, step: i64) -> bool:
        before = table.move_count
        self.offer(table, step)
        possible = table.move_count > before
        table.move_count = before
        return possible

    def is_whole_power(self, step: i64) -> bool:
        return bird_of(step) != NO_CARD and POWERS[bird_of(step)] is self

    def is_untouched(self, step: i64) -> bool:
        return left_of(step) == self.times and memo_of(step) == 0

    def whole_worth(self) -> Worth:
        return self.worth().scaled(float(self.times))


class Unchosen(Effect):
    """An effect with no choice in it: its seat can only `use` it or not."""

    def is_ready(self, table: Table, step: i64) -> bool:
        return True

    def happen(self, table: Table, step: i64) -> None:
        raise NotImplementedError

    def offer(self, table: Table, step: i64) -> None:
        if not is_forced(step) and self.is_ready(table, step):
            table.offer(USE + bird_of(step))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.push(step | FORCED)

    def run(self, table: Table, step: i64) -> None:
        if is_forced(step) and self.is_ready(table, step):
            self.happen(table, step)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        if not self.is_whole_power(step):
            return super().prompt(seen, step, names)
        return say(
            "Use {bird}? {power}",
            "{bird}の能力を使いますか？「{power}」",
            bird=bird_name(bird_of(step)),
            power=plain(self.text()),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        return say("do this? {it}", "次の効果を使いますか？「{it}」", it=plain(self.text()))

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if move == SKIP or self.is_whole_power(step):
            return super().label(seen, step, move, names)
        return Text("Do this", "この効果を使う")


class Payment(Effect):
    """Pay up to `times` things, and then do something once.

    The lowest eight bits of the memo count what has been paid.
    """

    def __init__(self, then: Effect, times: i64 = 1) -> None:
        super().__init__(times)
        self.then = then

    def paid_one(self, table: Table, step: i64) -> None:
        step = with_memo(step, memo_of(step) + 1)
        if left_of(step) > 1:
            again(table, step)
        else:
            self.run(table, step)

    def skip(self, table: Table, step: i64) -> None:
        self.run(table, step)

    def run(self, table: Table, step: i64) -> None:
        paid = memo_of(step) & 0xFF
        if paid > 0:
            self.then.after_payment(table, step, paid)

    def text_with(self, pay: Text) -> Text:
        """From the sentence for the payment alone."""
        then = self.then.text()
        if self.then is NOTHING:
            return pay
        if self.times == 1:
            return self.then.text_after(pay)
        if isinstance(self.then, PerPayment):
            return sentences(pay, self.then.text_for_each())
        return if_you_do(pay, then)


@final
class PerPayment(Effect):
    """An effect, once for each thing that was just paid, taken or rolled."""

    def __init__(self, effect: Effect) -> None:
        super().__init__()
        self.effect = effect

    def after_payment(self, table: Table, step: i64, paid: i64) -> None:
        times = min(paid * self.effect.times, MOST_REPEATS)
        table.push(self.effect.repeated(seat_of(step), bird_of(step), times))

    def text(self) -> Text:
        return self.effect.text()

    def text_for_each(self) -> Text:
        return say("For each, {do}", "1つにつき、{do}", do=clause(self.text()))

    def worth(self) -> Worth:
        return self.effect.whole_worth()


_NUMBERED: Final[list[Effect]] = []
EFFECTS: Final = vec[Effect | None]([None] * MOST_EFFECTS)
NOTHING: Final = Effect()
POWERS: Final = vec[Effect]([NOTHING] * len(BIRDS))  # by bird; reading.py fills it in


def effect_of(step: i64) -> Effect:
    effect = EFFECTS[effect_number(step)]
    return NOTHING if effect is None else effect


def again(table: Table, step: i64) -> None:
    """Come back for the rest of a gain, which the seat may stop taking (P2)."""
    again_as_it_was(table, step & ~FORCED)


def again_as_it_was(table: Table, step: i64) -> None:
    if left_of(step) > 1:
        table.push(one_fewer(step))


def follow(table: Table, step: i64, then: Effect) -> None:
    """Go on to the next effect of the same power."""
    if then is not NOTHING:
        table.push(then.part(seat_of(step), bird_of(step)))


def tell(table: Table, step: i64, value: i64) -> None:
    """Have the step's effect `narrate` this in the log."""
    table.tell(events.HAPPENED, seat_of(step), step, value)


def owner_of(table: Table, step: i64) -> Player:
    return table.players[seat_of(step)]


def row_of(table: Table, step: i64) -> i64:
    return habitat_of(owner_of(table, step).slot_of(bird_of(step)))


def offer_skip_if_secret(table: Table, step: i64, picky: Effect, offered_before: i64) -> None:
    """A payment that would be in vain is not offered (E49). Not to ask would tell of the hand."""
    if table.move_count == offered_before and picky.is_possible(
        table, seat_of(step), bird_of(step)
    ):
        table.offer(SKIP)
