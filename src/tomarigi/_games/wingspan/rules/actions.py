"""A turn's one action: playing a bird, or using a row of the mat (W14-W19). Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.powers.base import POWERS, Effect, seat_of
from tomarigi._games.wingspan.powers.drawing import Discard, DrawCards
from tomarigi._games.wingspan.powers.feeding import GainFromFeeder, PayFood
from tomarigi._games.wingspan.powers.laying import ANY_BIRD, LayEggs, PayEgg
from tomarigi._games.wingspan.powers.pink import EGGS_ACTION, FOOD_ACTION, let_rivals_react
from tomarigi._games.wingspan.powers.playing import begin_play, offer_plays, open_rows
from tomarigi._games.wingspan.rules.food import ANY_FOOD
from tomarigi._games.wingspan.rules.moves import ACTION, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, BROWN, HABITATS, NO_CARD


@final
class Trade(Effect):
    """A row's exchange. It is offered only to a player who can both pay and receive (W17)."""

    def __init__(self, payment: Effect, gain: Effect) -> None:
        super().__init__()
        self.payment = payment
        self.gain = gain

    def offer(self, table: Table, step: i64) -> None:
        if self.gain.is_possible(table, seat_of(step), NO_CARD):
            self.payment.offer(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        self.payment.resolve(table, step, move)


@final
class Row:
    """What is printed along one row of the mat (W15)."""

    def __init__(self, gain: Effect, least: i64, payment: Effect, trigger: i64) -> None:
        self.gain = gain
        self.least = least
        self.trade = Trade(payment, gain)
        self.trigger = trigger

    def amount(self, birds: i64) -> i64:
        return self.least + (birds >> 1)

    def has_trade(self, birds: i64) -> bool:
        return birds & 1 == 1


_DIE: Final = GainFromFeeder(ANY_FOOD, False)
_EGG: Final = LayEggs(ANY_BIRD, ANY_NEST)
_CARD: Final = DrawCards(1)
ROWS: Final = vec[Row](
    [
        Row(_DIE, 1, Discard(_DIE), FOOD_ACTION),
        Row(_EGG, 2, PayFood(ANY_FOOD, _EGG), EGGS_ACTION),
        Row(_CARD, 1, PayEgg(ANY_BIRD, _CARD), 0),
    ]
)


def _use_row(table: Table, seat: i64, habitat: i64) -> None:
    """Push the steps of W16, last first."""
    player = table.players[seat]
    row = ROWS[habitat]
    birds = player.row_size(habitat)
    table.row = habitat
    for column in range(birds):
        bird = player.bird_at(habitat * COLUMNS + column)
        if BIRDS[bird].timing == BROWN:
            table.push(POWERS[bird].step(seat, bird))
    let_rivals_react(table, row.trigger)
    if row.has_trade(birds):
        table.push(row.trade.mat_step(seat))
    table.push(row.gain.repeated(seat, NO_CARD, row.amount(birds)))


@final
class ChooseAction(Effect):
    def offer(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        offer_plays(table, player, open_rows(player))
        for habitat in range(HABITATS):
            table.offer(ACTION + habitat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat = seat_of(step)
        table.players[seat].turns_left -= 1
        if kind_of(move) == ACTION:
            _use_row(table, seat, subject_of(move))
        else:
            begin_play(table, seat, move)


CHOOSE_ACTION: Final = ChooseAction()
