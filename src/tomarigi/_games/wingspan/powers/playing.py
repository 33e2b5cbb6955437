"""Playing, moving and imitating birds (W21-W28, P38-P41). Compiled."""

from typing import Final, final

from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import (
    FORCED,
    NOTHING,
    POWERS,
    Effect,
    bird_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.powers.laying import ANY_BIRD, PayEgg
from tomarigi._games.wingspan.powers.pink import BIRD_PLAYED, let_rivals_react, seat_bird
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import PAYMENTS, covers, total
from tomarigi._games.wingspan.rules.moves import (
    MOVE,
    PAY,
    REPEAT,
    SKIP,
    play,
    played_bird,
    played_habitat,
    subject_of,
)
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, habitat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, HABITATS, NO_CARD, NO_HABITAT, WHITE


def egg_cost(column: i64) -> i64:
    """0, 1, 1, 2, 2."""
    return (column + 1) >> 1


def open_rows(player: Player) -> i64:
    """A bit for each habitat that has an open slot whose eggs the player can pay."""
    rows: i64 = 0
    for habitat in range(HABITATS):
        column = player.row_size(habitat)
        if column < COLUMNS and egg_cost(column) <= player.eggs:
            rows |= 1 << habitat
    return rows


def offer_plays(table: Table, player: Player, rows: i64) -> None:
    for card in player.hand:
        bird = BIRDS[i64(card)]
        homes = bird.habitats & rows
        if homes != 0 and bird.cost.affordable(player.food):
            for habitat in range(HABITATS):
                if (homes >> habitat) & 1 != 0:
                    table.offer(play(i64(card), habitat))


def begin_play(table: Table, seat: i64, move: i64) -> None:
    """Eggs, then food, then the bird lands."""
    bird, habitat = played_bird(move), played_habitat(move)
    table.show_from_hand(seat, bird)
    table.playing = bird
    table.push(with_memo(PLACE_BIRD.step(seat, bird), habitat))
    table.push(PAY_FOOD_COST.step(seat, bird) | FORCED)
    eggs = egg_cost(table.players[seat].row_size(habitat))
    if eggs > 0:
        table.push(PAY_EGG_COST.repeated(seat, bird, eggs) | FORCED)


@final
class PayFoodCost(Effect):
    def offer(self, table: Table, step: i64) -> None:
        stock = table.players[seat_of(step)].food
        tokens = total(stock)
        for index in BIRDS[bird_of(step)].cost.payments:
            payment = PAYMENTS[index]
            if covers(stock, payment):
                table.offer(PAY + index)
            elif total(payment) > tokens:
                break

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.players[seat_of(step)].food -= PAYMENTS[subject_of(move)]


@final
class PlaceBird(Effect):
    """The memo is the habitat."""

    def run(self, table: Table, step: i64) -> None:
        seat, bird, habitat = seat_of(step), bird_of(step), memo_of(step)
        table.playing = NO_CARD
        seat_bird(table, seat, bird, habitat)
        table.tell(events.PLAYED, seat, bird, habitat)
        let_rivals_react(table, BIRD_PLAYED << habitat)
        if BIRDS[bird].timing == WHITE:
            table.push(POWERS[bird].step(seat, bird))


PAY_EGG_COST: Final = PayEgg(ANY_BIRD, NOTHING)
PAY_FOOD_COST: Final = PayFoodCost()
PLACE_BIRD: Final = PlaceBird()


def row_of(table: Table, step: i64) -> i64:
    return habitat_of(table.players[seat_of(step)].slot_of(bird_of(step)))


@final
class PlayExtraBird(Effect):
    """With NO_HABITAT, in the row where this bird is."""

    def __init__(self, habitat: i64) -> None:
        super().__init__()
        self.habitat = habitat

    def offer(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        habitat = row_of(table, step) if self.habitat == NO_HABITAT else self.habitat
        rows = open_rows(player) & 1 << habitat
        if rows != 0 and len(player.hand) > 0:
            offer_plays(table, player, rows)
            table.offer(SKIP)  # even alone: not to ask would tell rivals about the hand

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        begin_play(table, seat_of(step), move)


@final
class MoveHabitat(Effect):
    def offer(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        row = row_of(table, step)
        if player.bird_at(row * COLUMNS + player.row_size(row) - 1) == bird_of(step):
            for habitat in range(HABITATS):
                if habitat != row and player.row_size(habitat) < COLUMNS:
                    table.offer(MOVE + habitat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        table.players[seat_of(step)].move_last(row_of(table, step), subject_of(move))


@final
class RepeatPower(Effect):
    def __init__(self, hunts_only: bool) -> None:
        super().__init__()
        self.hunts_only = hunts_only

    def offer(self, table: Table, step: i64) -> None:
        seat = seat_of(step)
        player = table.players[seat]
        row = row_of(table, step)
        for column in range(player.row_size(row)):
            bird = player.bird_at(row * COLUMNS + column)
            if self.may_repeat(bird) and POWERS[bird].is_possible(table, seat, bird):
                table.offer(REPEAT + bird)

    def may_repeat(self, bird: i64) -> bool:
        card = BIRDS[bird]
        if card.timing != BROWN or isinstance(POWERS[bird], RepeatPower):
            return False
        return card.predator or not self.hunts_only

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        bird = subject_of(move)
        table.push(POWERS[bird].step(seat_of(step), bird) | FORCED)
