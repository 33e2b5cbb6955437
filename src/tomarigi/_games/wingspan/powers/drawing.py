"""Drawing, tucking and discarding birds, and drawing bonus cards (W37, P24-P29). Compiled."""

from typing import Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i64, u8

from tomarigi._games.wingspan.powers.base import (
    FORCED,
    NOTHING,
    Effect,
    Unchosen,
    again,
    again_as_it_was,
    bird_of,
    follow,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import (
    DISCARD,
    DRAW_DECK,
    DRAW_TRAY,
    KEEP_BONUS,
    TUCK,
    subject_of,
)
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.table import EVERYONE, TRAY_SLOTS, Table
from tomarigi._games.wingspan.sets.birds import NO_CARD


def offer_draws(table: Table) -> None:
    for card in table.tray:
        if card != NO_CARD:
            table.offer(DRAW_TRAY + i64(card))
    if table.can_draw():
        table.offer(DRAW_DECK)


def _offer_hand(table: Table, step: i64, kind: i64) -> None:
    for card in table.players[seat_of(step)].hand:
        table.offer(kind + i64(card))


def _take_from_tray(table: Table, step: i64, move: i64) -> None:
    table.take_from_tray(subject_of(move))
    table.give(seat_of(step), subject_of(move), EVERYONE)


@final
class DealCard(Effect):
    def run(self, table: Table, step: i64) -> None:
        card = table.draw()
        table.give(seat_of(step), card, 0)
        table.tell(events.DREW, seat_of(step), card, i64(table.open_hands))


DEAL_CARD: Final = DealCard(uses_chance=True)


@final
class DrawCards(Effect):
    def __init__(self, times: i64, deck_only: bool = False, discard_later: bool = False) -> None:
        super().__init__(times)
        self.deck_only = deck_only
        self.discard_later = discard_later

    def offer(self, table: Table, step: i64) -> None:
        if not self.deck_only:
            offer_draws(table)
        elif table.can_draw():
            table.offer(DRAW_DECK)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if self.discard_later and left_of(step) == self.times:
            table.discards_owed += 1
        again(table, step)
        if move == DRAW_DECK:
            follow(table, step, DEAL_CARD)
        else:
            _take_from_tray(table, step, move)


@final
class TakeTray(Effect):
    """Asks about one card at a time. The memo is the first slot not yet asked about."""

    def next_slot(self, table: Table, step: i64) -> i64:
        slot = memo_of(step)
        while slot < TRAY_SLOTS and table.tray[slot] == NO_CARD:
            slot += 1
        return slot

    def offer(self, table: Table, step: i64) -> None:
        slot = self.next_slot(table, step)
        if slot < TRAY_SLOTS:
            table.offer(DRAW_TRAY + i64(table.tray[slot]))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        _take_from_tray(table, step, move)
        table.push(step)

    def skip(self, table: Table, step: i64) -> None:
        table.push(with_memo(step, self.next_slot(table, step) + 1))


@final
class Discard(Effect):
    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        _offer_hand(table, step, DISCARD)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.show_from_hand(seat_of(step), subject_of(move))
        table.discard_bird(subject_of(move))
        again_as_it_was(table, step)
        if self.then is not NOTHING:
            follow(table, step, self.then)


@final
class TuckFromHand(Effect):
    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        _offer_hand(table, step, TUCK)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, card = seat_of(step), subject_of(move)
        player = table.players[seat]
        # A sighting of the card stays, since rivals cannot tell that it was this one.
        player.hand = remove(player.hand, u8(card))
        player.hand_tucks += 1
        table.tuck_behind(
            seat, bird_of(step), card, EVERYONE if table.open_hands else i64(1) << seat
        )
        table.tell(events.TUCKED, seat, bird_of(step) * 256 + card, i64(table.open_hands))
        if self.then is not NOTHING:
            follow(table, step, self.then)


@final
class TuckFromDeck(Unchosen):
    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw()

    def happen(self, table: Table, step: i64) -> None:
        table.tuck_behind(seat_of(step), bird_of(step), table.draw(), 0)
        table.tell(events.TUCKED_BLIND, seat_of(step), bird_of(step), 0)
        again(table, step)


@final
class DrawBonus(Unchosen):
    def __init__(self, drawn: i64, kept: i64) -> None:
        super().__init__(uses_chance=True)
        self.drawn = drawn
        self.kept = kept

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw_bonus()

    def happen(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        for _ in range(self.drawn):
            card = table.draw_bonus()
            if card != NO_CARD:
                player.bonus_offer = append(player.bonus_offer, u8(card))
        table.tell(events.DREW_BONUS, seat_of(step), len(player.bonus_offer), 0)
        kept = min(self.kept, len(player.bonus_offer))
        table.push(KEEP_DRAWN_BONUS.repeated(seat_of(step), bird_of(step), kept) | FORCED)


def keep_bonus(player: Player, card: i64) -> None:
    player.bonus_offer = remove(player.bonus_offer, u8(card))
    player.bonus = append(player.bonus, u8(card))


def discard_bonus_offer(player: Player) -> None:
    for card in player.bonus_offer:
        player.bonus_discards = append(player.bonus_discards, card)
    player.bonus_offer = vec[u8]()


@final
class KeepBonus(Effect):
    def offer(self, table: Table, step: i64) -> None:
        for card in table.players[seat_of(step)].bonus_offer:
            table.offer(KEEP_BONUS + i64(card))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = table.players[seat_of(step)]
        keep_bonus(player, subject_of(move))
        again_as_it_was(table, step)
        if left_of(step) == 1:
            discard_bonus_offer(player)


KEEP_DRAWN_BONUS: Final = KeepBonus()
