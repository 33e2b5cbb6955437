"""The end-of-round goals and what they score (W48-W52, A17). Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._games.wingspan.rules.player import COLUMNS, Player
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import ANY_NEST, HABITAT_IDS, HABITATS, NESTS, NO_HABITAT
from tomarigi._games.wingspan.sets.tables import read_call, read_cards

COUNT_IDS: Final = ("birds", "eggs", "birds_with_eggs", "egg_sets")
COUNT_BIRDS: Final[i64] = 0
COUNT_EGGS: Final[i64] = 1
COUNT_BIRDS_WITH_EGGS: Final[i64] = 2
COUNT_EGG_SETS: Final[i64] = 3

MOST_BLUE_POINTS: Final[i64] = 5


@final
class Goal:
    def __init__(self, row: dict[str, str]) -> None:
        self.row = row
        self.id = row["id"]
        self.tile: i64 = int(row["tile"])
        kind, values = read_call(row["count"])
        self.counts: i64 = COUNT_IDS.index(kind)
        self.habitat: i64 = (
            HABITAT_IDS.index(values["habitat"]) if "habitat" in values else NO_HABITAT
        )
        self.nest: i64 = NESTS[values["nest"]] if "nest" in values else ANY_NEST
        self.automa_base = vec[i64]([int(base) for base in row["automa_base"].split("|")])

    def count(self, player: Player) -> i64:
        if self.habitat != NO_HABITAT:
            return self._count_in_row(player, self.habitat)
        count = self._count_in_row(player, 0)
        for habitat in range(1, HABITATS):
            in_row = self._count_in_row(player, habitat)
            count = min(count, in_row) if self.counts == COUNT_EGG_SETS else count + in_row
        return count

    def _count_in_row(self, player: Player, habitat: i64) -> i64:
        birds = player.row_size(habitat)
        if self.counts == COUNT_BIRDS:
            return birds
        count: i64 = 0
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + birds):
            if player.has_nest_at(slot, self.nest):
                eggs = player.eggs_at(slot)
                count += min(eggs, i64(1)) if self.counts == COUNT_BIRDS_WITH_EGGS else eggs
        return count

    def automa_count(self, round_: i64, cubes: i64) -> i64:
        count = max(self.automa_base[round_] + cubes, i64(0))
        one_row = self.counts == COUNT_BIRDS and self.habitat != NO_HABITAT
        return min(count, COLUMNS) if one_row else count


GOALS: Final = vec[Goal]([Goal(row) for row in read_cards("goals.csv")])


def goal_count(table: Table, round_: i64, side: i64) -> i64:
    """What was marked for a finished round; otherwise, the count as it stands."""
    goal = GOALS[i64(table.goals[round_])]
    finished = round_ < table.goals_scored
    if side < table.seats:
        player = table.players[side]
        return player.goal_count(round_) if finished else goal.count(player)
    automa = table.automa
    assert automa is not None
    if finished:
        return automa.goal_counts[round_]
    return goal.automa_count(round_, automa.cubes if round_ == table.round else i64(0))


def goal_points(table: Table, round_: i64, side: i64) -> i64:
    count = goal_count(table, round_, side)
    if table.ruleset.blue_side or count == 0:
        return min(count, MOST_BLUE_POINTS)
    ahead: i64 = 0
    tied: i64 = 1
    for rival in range(table.sides()):
        if rival != side:
            theirs = goal_count(table, round_, rival)
            ahead += i64(theirs > count)
            tied += i64(theirs == count)
    shared: i64 = 0
    for place in range(ahead, ahead + tied):
        shared += table.ruleset.goal_board.points(round_, place)
    return shared // tied
