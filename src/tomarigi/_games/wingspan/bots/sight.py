"""What all the features of one position have in common. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tomarigi._games.wingspan.bots.routine import turns_to_play
from tomarigi._games.wingspan.bots.yields import EGGS, POINTS, row_yield, tenths
from tomarigi._games.wingspan.rules.dice import giving
from tomarigi._games.wingspan.rules.food import PLAIN_FOODS, token
from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import FOREST, GRASSLAND, WETLAND
from tomarigi._kit.bots.learning.batch import Batch

_STAGE_BY_TURNS: Final = vec[i64](
    [0] + [1] * 2 + [2] * 3 + [3] * 6 + [4] * 7 + [5] * 14  # by turns to play
)


def room_of(player: Player) -> i64:
    room: i64 = 0
    for slot in range(SLOTS):
        room += max(player.room_at(slot), i64(0))
    return room


@final
@mypyc_attr(acyclic=True)
class Sight:
    def __init__(self, table: Wingspan, seat: i64, batch: Batch) -> None:
        player = table.players[seat]
        turns = turns_to_play(table, seat)
        self.table = table
        self.seat = seat
        self.player = player
        self.batch = batch
        self.turns = turns
        self.stage = _STAGE_BY_TURNS[turns]
        self.third = _STAGE_BY_TURNS[turns] >> 1
        self.room = room_of(player)
        self.purse = player.purse()
        self.forest = row_yield(table, player, FOREST)
        self.grassland = row_yield(table, player, GRASSLAND)
        self.wetland = row_yield(table, player, WETLAND)
        self.drawing = False  # it is about to choose among the tray's cards
        self.picking = False  # or among those of the pack
        self.free: i64 = 0  # spaces of the Duet map
        self.front: i64 = 0  # those of them that would grow its largest group
        feeder: i64 = 0
        for food in range(PLAIN_FOODS):
            feeder += token(food) * giving(table.feeder, food)
        self.feeder = feeder  # a basket

    def harvest(self, turns: i64, room: i64) -> i64:
        """The tenths of a point that the rows as they are would give in so many turns."""
        return best_harvest(self.forest, self.grassland, self.wetland, turns, room)


def best_harvest(forest: i64, grassland: i64, wetland: i64, turns: i64, room: i64) -> i64:
    """Lay eggs while that pays best, and then use the row that scores most."""
    eggs, points = max(tenths(grassland, EGGS), i64(1)), tenths(grassland, POINTS)
    other = max(_scored(forest, room), _scored(wetland, room))
    other = max(other, points)  # with three arguments, `max` is not compiled
    if eggs + points <= other:
        return turns * other
    laying = min(turns, 10 * room // eggs)
    harvest = laying * (eggs + points)
    if laying < turns:
        harvest += max(10 * room - laying * eggs + points, other) + (turns - laying - 1) * other
    return harvest


def _scored(row: i64, room: i64) -> i64:
    return tenths(row, POINTS) + min(tenths(row, EGGS), 2 * room)
