"""An *effect* is an unchanging value, such as `TuckFromHand(then=DrawCards(1))`. Compiled.

Its class holds all that there is to know of it: what it does, what is said of it, and what bots and
tables may assume. The `@power` function below a class is how a card table spells it.
"""

from collections.abc import Sequence
from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.text import Text, same
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import PAY, PAY_EGG, SKIP, USE, kind_of
from tomarigi._games.wingspan.rules.player import Player, habitat_of
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    MOST_EFFECTS,
    bird_of,
    effect_number,
    is_forced,
    left_of,
    memo_of,
    new_step,
    one_fewer,
    seat_of,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.moves import usual_label, usual_line
from tomarigi._games.wingspan.words.phrases import source, you_may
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

    def __init__(self, times: i64 = 1) -> None:
        self.times = times
        self.number: i64 = len(_NUMBERED)  # within this process only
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

    # What is said of it. `seen` is a seat's view, so it holds no secret.

    def text(self) -> Text:
        """As on a card, with icons as marks such as [egg]."""
        return same("")

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        """What the seat is deciding, and why. Without `names`, other players go unnamed."""
        why = source(seen, step, names)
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
        return new_step(self.number, seat, bird, self.times)

    def repeated(self, seat: i64, bird: i64, times: i64) -> i64:
        return new_step(self.number, seat, bird, times)

    def mat_step(self, seat: i64) -> i64:
        return new_step(self.number, seat, NO_CARD, self.times)

    def is_possible(self, table: Table, seat: i64, bird: i64) -> bool:
        before = table.move_count
        self.offer(table, self.step(seat, bird))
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
        table.push(then.step(seat_of(step), bird_of(step)))


def tell(table: Table, step: i64, value: i64) -> None:
    """Have the step's effect `narrate` this in the log."""
    table.tell(events.HAPPENED, seat_of(step), step, value)


def owner_of(table: Table, step: i64) -> Player:
    return table.players[seat_of(step)]


def row_of(table: Table, step: i64) -> i64:
    return habitat_of(owner_of(table, step).slot_of(bird_of(step)))
