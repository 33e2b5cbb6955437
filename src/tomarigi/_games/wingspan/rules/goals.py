"""The end-of-round goals and what they score (W48-W52, A17, S19, S34). Compiled."""

from typing import Any, Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr, u8

from tomarigi._core.bits import bit_count
from tomarigi._games.wingspan.rules import duet_map
from tomarigi._games.wingspan.rules.food import NECTAR, amount, diet_of, total
from tomarigi._games.wingspan.rules.player import COLUMNS, PLAY_ACTION, Player
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    HABITATS,
    NO_HABITAT,
    Bird,
    habitat_number,
    nest_of,
)
from tomarigi._games.wingspan.sets.boards import GoalBoard
from tomarigi._games.wingspan.sets.tables import read_call, read_cards

COUNT_IDS: Final = (
    *("birds", "eggs", "birds_with_eggs", "egg_sets", "birds_without_eggs", "birds_with_tucked"),
    *("cost_symbols", "largest_row", "filled_columns", "food_in_stock", "cards_in_hand", "cubes"),
    *("nothing", "tokens", "best_map_row", "map_rows", "paired_tokens"),
)
COUNT_BIRDS: Final[i64] = 0
COUNT_EGGS: Final[i64] = 1
COUNT_BIRDS_WITH_EGGS: Final[i64] = 2
COUNT_EGG_SETS: Final[i64] = 3
COUNT_BIRDS_WITHOUT_EGGS: Final[i64] = 4
COUNT_BIRDS_WITH_TUCKS: Final[i64] = 5
COUNT_COST_SYMBOLS: Final[i64] = 6
COUNT_LARGEST_ROW: Final[i64] = 7  # the last that is counted row by row
COUNT_FILLED_COLUMNS: Final[i64] = 8
COUNT_FOOD: Final[i64] = 9
COUNT_CARDS: Final[i64] = 10
COUNT_CUBES: Final[i64] = 11
COUNT_NOTHING: Final[i64] = 12
COUNT_TOKENS: Final[i64] = 13  # the first of the Duet map's
COUNT_BEST_MAP_ROW: Final[i64] = 14
COUNT_MAP_ROWS: Final[i64] = 15
COUNT_PAIRED_TOKENS: Final[i64] = 16

MOST_BLUE_POINTS: Final[i64] = 5
MOST_TURNS: Final[i64] = 8  # in a round


def _value(bird: Bird, kind: str, values: dict[str, Any]) -> i64:
    """What a bird adds for what is printed on it (E64)."""
    if kind == "cost_symbols":
        return bird.cost.shows(diet_of(values["food"])) if values else bird.cost.size
    fits = (
        values.get("min_points", 0) <= bird.points <= values.get("max_points", bird.points)
        and bird.row["timing"] in values.get("timing", bird.row["timing"]).split("|")
        and ("beak" not in values or bird.faces(values["beak"]))
        and bird.nests & nest_of(values.get("nest", "any")) != 0
    )
    return (1 + i64(bird.counts_double)) if fits else i64(0)


@final
class Goal:
    def __init__(self, row: dict[str, str]) -> None:
        self.row = row
        self.id = row["id"]
        self.tile: i64 = int(row["tile"])
        self.call = read_call(row["count"])
        kind, values = self.call
        self.counts: i64 = COUNT_IDS.index(kind)
        self.on_map = self.counts >= COUNT_TOKENS
        self.fewest_wins = row.get("wins") == "fewest"
        self.habitat: i64 = habitat_number(values.get("habitat", "any"))
        self.nest: i64 = nest_of(values.get("nest", "any"))
        self.spaces: i64 = duet_map.spaces_where(values) if self.on_map else 0
        bases = row["automa_base"] or "0|0|0|0"
        self.automa_base = vec[i64]([int(base) for base in bases.split("|")])
        by_bird = self.counts <= COUNT_LARGEST_ROW
        self._values = vec[u8]([u8(_value(bird, kind, values)) if by_bird else 0 for bird in BIRDS])

    def value_of(self, bird: i64) -> i64:
        """What the bird adds, in the right row and with the eggs or cards that the goal wants."""
        return i64(self._values[bird])

    def count(self, player: Player) -> i64:
        if self.counts > COUNT_LARGEST_ROW:
            return self._count_other(player)
        if self.habitat != NO_HABITAT:
            return self._count_in_row(player, self.habitat)
        count = self._count_in_row(player, 0)
        for habitat in range(1, HABITATS):
            in_row = self._count_in_row(player, habitat)
            if self.counts == COUNT_EGG_SETS:
                count = min(count, in_row)
            elif self.counts == COUNT_LARGEST_ROW:
                count = max(count, in_row)
            else:
                count += in_row
        return count

    def _count_in_row(self, player: Player, habitat: i64) -> i64:
        count: i64 = 0
        counts = self.counts
        for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat)):
            value, eggs = self.value_of(player.bird_at(slot)), player.eggs_at(slot)
            if counts in (COUNT_EGGS, COUNT_EGG_SETS):
                value = eggs * i64(value > 0)
            elif counts == COUNT_BIRDS_WITH_EGGS:
                value *= i64(eggs > 0)
            elif counts == COUNT_BIRDS_WITHOUT_EGGS:
                value *= i64(eggs == 0)
            elif counts == COUNT_BIRDS_WITH_TUCKS:
                value *= i64(player.tucked_at(slot) > 0)
            count += value
        return count

    def _count_other(self, player: Player) -> i64:
        if self.on_map:
            return self.count_tokens(player.tokens)
        if self.counts == COUNT_FILLED_COLUMNS:
            outer = min(player.filled(0), player.filled(2))
            return min(outer, player.filled(1))
        if self.counts == COUNT_FOOD:
            return total(player.food) - amount(player.food, NECTAR)  # it is lost first (O85)
        if self.counts == COUNT_CARDS:
            return len(player.hand)
        return player.cubes(PLAY_ACTION) if self.counts == COUNT_CUBES else i64(0)

    def count_tokens(self, tokens: i64) -> i64:
        if self.counts == COUNT_TOKENS:
            return bit_count(tokens & self.spaces)
        if self.counts == COUNT_PAIRED_TOKENS:
            return duet_map.paired(tokens)
        count: i64 = 0
        for row in range(duet_map.MAP_SIDE):
            in_row = duet_map.in_map_row(tokens, row)
            count = count + i64(in_row > 0) if self.counts == COUNT_MAP_ROWS else max(count, in_row)
        return count

    def automa_count(self, round_: i64, cubes: i64) -> i64:
        if self.counts == COUNT_NOTHING:
            return 0
        count = max(self.automa_base[round_] + cubes, i64(0))
        one_row = self.counts == COUNT_BIRDS and self.habitat != NO_HABITAT
        capped = one_row or self.counts in (COUNT_LARGEST_ROW, COUNT_FILLED_COLUMNS)
        return min(count, COLUMNS) if capped else count


GOALS: Final = vec[Goal]([Goal(row) for row in read_cards("goals.csv")])


def goal_of(table: Table, round_: i64) -> Goal:
    return GOALS[i64(table.goals[round_])]


def turns_in(table: Table, round_: i64) -> i64:
    """Each goal that is scored keeps a cube (W13, O26)."""
    turns = MOST_TURNS
    for earlier in range(round_):
        turns -= i64(goal_of(table, earlier).counts != COUNT_NOTHING)
    return turns


def goal_count(table: Table, round_: i64, side: i64) -> i64:
    """What was marked for a finished round; otherwise, the count as it stands."""
    goal = goal_of(table, round_)
    finished = round_ < table.goals_scored
    if side < table.seats:
        player = table.players[side]
        if finished:
            return player.goal_count(round_)
        return i64(0) if goal.counts == COUNT_CUBES and round_ > table.round else goal.count(player)
    automa = table.automa
    assert automa is not None
    if finished:
        return automa.goal_counts[round_]
    if goal.on_map:
        return goal.count_tokens(automa.tokens)
    return goal.automa_count(round_, automa.cubes if round_ == table.round else i64(0))


def goal_points(table: Table, round_: i64, side: i64) -> i64:
    count, ruleset, goal = goal_count(table, round_, side), table.ruleset, goal_of(table, round_)
    if goal.counts == COUNT_NOTHING or (count == 0 and not goal.fewest_wins):
        return 0
    if ruleset.blue_side:
        return min(count, MOST_BLUE_POINTS)
    ranking = Ranking(-count if goal.fewest_wins else count)
    for rival in range(table.sides()):
        if rival != side:
            theirs = goal_count(table, round_, rival)
            ranking.add(-theirs if goal.fewest_wins else theirs)
    return ranking.points(ruleset.goal_board, round_, ruleset.duet or ruleset.flock)


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Ranking:
    """Where one side's count stands among its rivals'."""

    def __init__(self, count: i64) -> None:
        self.count = count
        self.ahead: i64 = 0
        self.tied: i64 = 1
        self.higher = vec[i64]()  # the different counts ahead

    def add(self, theirs: i64) -> None:
        self.tied += i64(theirs == self.count)
        if theirs > self.count:
            self.ahead += 1
            if theirs not in self.higher:
                self.higher = append(self.higher, theirs)

    def points(self, board: GoalBoard, round_: i64, ties_in_full: bool) -> i64:
        """Tied sides share the places that they fill (W50), or all take the next one (S34)."""
        if ties_in_full:
            return board.points(round_, len(self.higher))
        shared: i64 = 0
        for place in range(self.ahead, self.ahead + self.tied):
            shared += board.points(round_, place)
        return shared // self.tied
