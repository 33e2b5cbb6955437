"""Powers that involve everyone (P32-P37). Compiled."""

from typing import Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i64, u8

from tomarigi._games.wingspan.powers.base import (
    FORCED,
    Effect,
    Unchosen,
    again_as_it_was,
    bird_of,
    follow,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.powers.drawing import offer_draws
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import DRAW_DECK, KEEP_BIRD, START, subject_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_HABITAT

_BOTH_SEATS: Final[i64] = 0b11


def takes_part(table: Table, seat: i64, fewest_in: i64) -> bool:
    """Everyone does, unless only those with the fewest birds in some habitat do."""
    if fewest_in != NO_HABITAT:
        birds = table.players[seat].row_size(fewest_in)
        for player in table.players:
            if player.row_size(fewest_in) < birds:
                return False
    return True


@final
class Everyone(Unchosen):
    """The owner does `for_owner`, then each rival clockwise does `then`."""

    def __init__(self, then: Effect, for_owner: Effect, fewest_in: i64 = NO_HABITAT) -> None:
        super().__init__()
        self.then = then
        self.for_owner = for_owner
        self.fewest_in = fewest_in

    def happen(self, table: Table, step: i64) -> None:
        for places in range(table.seats - 1, i64(-1), -1):
            seat = table.seat_after(seat_of(step), places)
            if takes_part(table, seat, self.fewest_in):
                effect = self.for_owner if places == 0 else self.then
                table.push(effect.step(seat, bird_of(step)))


@final
class EveryoneInTurn(Effect):
    """As `Everyone`, but the order matters, so the owner names who starts."""

    def __init__(self, then: Effect, fewest_in: i64 = NO_HABITAT) -> None:
        super().__init__()
        self.then = then
        self.fewest_in = fewest_in

    def offer(self, table: Table, step: i64) -> None:
        for places in range(table.seats):
            seat = table.seat_after(seat_of(step), places)
            if takes_part(table, seat, self.fewest_in):
                table.offer(START + seat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        for places in range(table.seats - 1, i64(-1), -1):
            seat = table.seat_after(subject_of(move), places)
            if takes_part(table, seat, self.fewest_in):
                table.push(self.then.step(seat, bird_of(step)))


@final
class DraftCards(Unchosen):
    """Draw a pack of one card more than there are players, and pass it round (P37)."""

    def is_ready(self, table: Table, step: i64) -> bool:
        return DRAW_FOR_PACK.is_possible(table, seat_of(step), bird_of(step))

    def happen(self, table: Table, step: i64) -> None:
        owner, bird = seat_of(step), bird_of(step)
        table.push(DISCARD_PACK.step(owner, bird))
        for places in range(table.seats, i64(-1), -1):
            pick = PICK_FROM_PACK.step(table.seat_after(owner, places), bird)
            table.push(with_memo(pick, places) | FORCED)
        table.push(DRAW_FOR_PACK.repeated(owner, bird, table.sides() + 1) | FORCED)


@final
class DrawForPack(Effect):
    def offer(self, table: Table, step: i64) -> None:
        offer_draws(table)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        again_as_it_was(table, step)
        if move == DRAW_DECK:
            follow(table, step, DEAL_TO_PACK)
        else:
            table.take_from_tray(subject_of(move))
            table.pack = append(table.pack, u8(subject_of(move)))


@final
class DealToPack(Effect):
    def run(self, table: Table, step: i64) -> None:
        card = table.draw()
        table.pack = append(table.pack, u8(card))
        table.tell(events.DREW_FOR_PACK, seat_of(step), card, 0)


@final
class PickFromPack(Effect):
    """The memo is how many picks came before."""

    def offer(self, table: Table, step: i64) -> None:
        for card in table.pack:
            table.offer(KEEP_BIRD + i64(card))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        # Two players can each work out the other's picks, except for the owner's first.
        deduced = table.seats == 2 and memo_of(step) > 0
        table.pack = remove(table.pack, u8(subject_of(move)))
        table.give(seat_of(step), subject_of(move), _BOTH_SEATS if deduced else i64(0))


@final
class DiscardPack(Effect):
    """Only against the Automa, which takes no card, is one left over."""

    def run(self, table: Table, step: i64) -> None:
        for card in table.pack:
            table.discard_bird(i64(card))
            table.tell(events.PACK_DISCARDED, seat_of(step), i64(card), 0)
        table.pack = vec[u8]()


DRAW_FOR_PACK: Final = DrawForPack()
DEAL_TO_PACK: Final = DealToPack(uses_chance=True)
PICK_FROM_PACK: Final = PickFromPack()
DISCARD_PACK: Final = DiscardPack()
