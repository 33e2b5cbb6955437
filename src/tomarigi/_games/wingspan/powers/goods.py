"""The one way in and out for each thing that a player holds. Compiled.

Whatever else must happen when food is gained or a card is tucked, it happens here. The step says
for whom, and by which power.
"""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    POWERS,
    Effect,
    again_as_it_was,
    owner_of,
    row_of,
    tell,
)
from tomarigi._games.wingspan.powers.pink import CARD_TUCKED, NECTAR_GAINED, stir
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import NECTAR, ONE_NECTAR, SEED, amount, token
from tomarigi._games.wingspan.rules.moves import PAY, SPEND_CACHED, subject_of
from tomarigi._games.wingspan.rules.notes import (
    EVERYONE,
    note,
    noted_card,
    noted_place,
    noted_witnesses,
    witness,
)
from tomarigi._games.wingspan.rules.player import LAID_ON, SLOTS, Player
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, left_of, seat_of
from tomarigi._games.wingspan.rules.supply import BIRD_STREAM
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD, NO_HABITAT
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import of_step, still_left
from tomarigi._games.wingspan.words.terms import bird_name, say


def gain_food(table: Table, step: i64, food: i64) -> None:
    player = owner_of(table, step)
    player.food += token(food)
    player.gained |= 1 << food
    if food == NECTAR:
        stir(table, step, NECTAR_GAINED)


def spend_food(table: Table, step: i64, basket: i64, row: i64 = NO_HABITAT) -> None:
    """Call this last: it may have to ask where seeds come from. `row` is for nectar (O17)."""
    player = owner_of(table, step)
    if basket >= ONE_NECTAR:
        row = _row_paid_in(table, step) if row == NO_HABITAT else row
        player.add_spent_nectar(row, amount(basket, NECTAR))
    if player.has_larder and amount(basket, SEED) > 0 and player.purse() != player.food:
        seeds = amount(basket, SEED)
        table.push(FIND_SEEDS.repeated(seat_of(step), bird_of(step), seeds) | FORCED)
        basket -= seeds * token(SEED)
    player.food -= basket


def _row_paid_in(table: Table, step: i64) -> i64:
    if bird_of(step) == NO_CARD:
        return table.row
    return table.playing_in if bird_of(step) == table.playing else row_of(table, step)


@final
class FindSeeds(Effect):
    """Which seeds make up a payment: those in the stock, or those in a larder (E18)."""

    kind = "find_seeds"

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        if amount(player.food, SEED) > 0:
            table.offer(PAY + SEED)
        for slot in range(SLOTS):
            if player.larder_seeds(slot) > 0:
                table.offer(SPEND_CACHED + player.bird_at(slot))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        if move == PAY + SEED:
            player.food -= token(SEED)
        else:
            player.take_cached(player.slot_of(subject_of(move)), SEED)
        again_as_it_was(table, step)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        return say(
            "Choose the seed to pay{left}. One that is cached on a bird is worth 1 point there.",
            "支払う種子を選んでください{left}。鳥に蓄えた種子は、残しておけば1点です。",
            left=still_left(step, "個"),
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return None if move == PAY + SEED else usual_line(move)

    def ends_alike(self, seen: Table, step: i64) -> bool:
        return amount(owner_of(seen, step).purse(), SEED) == left_of(step)


FIND_SEEDS: Final = FindSeeds()


def cache_food(table: Table, seat: i64, bird: i64, food: i64) -> None:
    """From the supply."""
    table.players[seat].gained |= 1 << food
    _put_in_cache(table, seat, bird, food)


def cache_own_food(table: Table, seat: i64, bird: i64, food: i64) -> None:
    table.players[seat].food -= token(food)
    _put_in_cache(table, seat, bird, food)


def _put_in_cache(table: Table, seat: i64, bird: i64, food: i64) -> None:
    player = table.players[seat]
    player.add_cached(player.slot_of(bird), token(food))
    table.tell(events.CACHED, seat, bird, food)


def add_egg(player: Player, slot: i64) -> None:
    player.add_eggs(slot, 1)
    player.mark(slot, LAID_ON)


def spend_egg(player: Player, slot: i64) -> None:
    player.add_eggs(slot, -1)


def spend_card(table: Table, seat: i64, card: i64) -> None:
    table.show_from_hand(seat, card)
    table.discard_bird(card)


def hand_over(table: Table, seat: i64, card: i64, witnesses: i64) -> None:
    """Give a card to a player who may not be the one whose turn it is."""
    if table.is_yet_to_play(seat):
        table.players[seat].parcel = append(table.players[seat].parcel, i16(card))
    else:
        table.give(seat, card, witnesses)


def tuck_card(table: Table, step: i64, bird: i64, card: i64, witnesses: i64) -> None:
    player = owner_of(table, step)
    player.add_tucked(player.slot_of(bird), 1)
    table.tuck(seat_of(step), bird, card, witnesses)
    stir(table, step, CARD_TUCKED)


def take_to_tuck(table: Table, seat: i64, card: i64) -> i64:
    """Take a card out of a hand unseen, and say who knows which it was."""
    player = table.players[seat]
    # A sighting of the card stays, since rivals cannot tell that it was this one.
    player.hand = remove(player.hand, i16(card))
    player.hand_tucks += 1
    return who_sees_hand(table, seat)


def who_sees_hand(table: Table, seat: i64) -> i64:
    """As witnesses."""
    return EVERYONE if table.ruleset.open_hands else witness(seat)


def cancel_activation(table: Table, seat: i64, bird: i64) -> None:
    """For a bird that leaves the mat before its row has reached it (E70)."""
    for at in range(table.step_count):
        if table.steps[at] == POWERS[bird].step(seat, bird):
            table.steps[at] = NOTHING.mat_step(seat)


def pass_on_tucks(table: Table, seat: i64, bird: i64, heir: i64) -> None:
    for at in range(len(table.tucks)):
        tuck = table.tucks[at]
        if noted_place(tuck) == bird:
            table.tucks[at] = note(noted_card(tuck), seat, noted_witnesses(tuck), heir)


@final
class DiscardTucked(Effect):
    """The cards of a bird that has left its mat (O83, S86).

    Turning one up is a draw, so that no move before it can be taken back.
    """

    kind = "discard_tucked"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        for at in range(len(table.tucks)):
            tuck = table.tucks[at]
            if noted_place(tuck) == bird_of(step):
                card = noted_card(tuck)
                table.chance.draw(BIRD_STREAM, vec[i16]([i16(card)]))
                table.discard_bird(card)
                table.forget_sighting(card)
                tell(table, step, card)
                # An emptied note stays, since sightings count the tucks before them.
                table.tucks[at] = note(NO_CARD, seat_of(step), noted_witnesses(tuck), NO_CARD)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} discarded {card}, which was tucked behind {bird}.",
            "{who}が、{bird}に差し込んであった{card}を捨てました。",
        )
        return of_step(step, names, line, card=bird_name(value))


DISCARD_TUCKED: Final = DiscardTucked()


def close_pack(table: Table) -> None:
    """Its cards have all gone somewhere."""
    table.pack = vec[i16]()
    table.face_up = vec[i64]([card for card in table.face_up if i16(card) in table.aside])
