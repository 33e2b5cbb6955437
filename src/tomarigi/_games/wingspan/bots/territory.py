"""The Duet map as bots read it. Spaces are bits, as in `Player.tokens`. Compiled."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._games.wingspan.rules.duet_map import SPACES, largest_group, spaces_where
from tomarigi._games.wingspan.rules.food import diet_in
from tomarigi._games.wingspan.rules.goals import goal_of
from tomarigi._games.wingspan.rules.moves import TOKEN_TO_RESET, subject_of
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.scoring import tokens_of
from tomarigi._games.wingspan.rules.table import ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, Bird

_ALL: Final[i64] = spaces_where({})
WITH_BONUS: Final[i64] = spaces_where({"bonus": True})
REGIONS: Final = vec[i64]([spaces_where({"habitat": habitat}) for habitat in HABITAT_IDS])


def _spaces_for(bird: Bird) -> i64:
    spaces: i64 = 0
    spent = diet_in(bird.cost.named)
    for at in range(len(SPACES)):
        space = SPACES[at]
        spaces |= i64(bird.lives_in(space.habitat) and space.matches(bird, spent)) << at
    return spaces


_SPACES_FOR: Final = vec[i64]([-1] * len(BIRDS))  # filled as needed, since few games use the map


def spaces_for(card: i64) -> i64:
    if _SPACES_FOR[card] < 0:
        _SPACES_FOR[card] = _spaces_for(BIRDS[card])
    return _SPACES_FOR[card]


def free_spaces(table: Table) -> i64:
    return _ALL & ~(tokens_of(table, 0) | tokens_of(table, table.sides() - 1))


def around(spaces: i64) -> i64:
    near: i64 = 0
    while spaces != 0:
        near |= SPACES[lowest(spaces)].neighbours
        spaces &= spaces - 1
    return near


def main_group(tokens: i64) -> i64:
    largest: i64 = 0
    while tokens != 0:
        group: i64 = 0
        reached = tokens & -tokens
        while reached != 0:
            group |= reached
            reached = around(reached) & tokens & ~group
        tokens -= group
        if bit_count(group) > bit_count(largest):
            largest = group
    return largest


def token_worth(table: Table, player: Player, move: i64) -> i64:
    """A rule of thumb, in eighths of a point."""
    if move == TOKEN_TO_RESET:
        return 8 * largest_group(player.tokens) + 2
    space = SPACES[subject_of(move)]
    tokens = player.tokens | 1 << subject_of(move)
    worth = 8 * largest_group(tokens) + 6 * i64(space.has_bonus)
    worth += bit_count(space.neighbours & (free_spaces(table) | tokens))
    for round_ in range(table.goals_scored, ROUNDS):
        goal = goal_of(table, round_)
        gain = goal.count_tokens(tokens) - goal.count_tokens(player.tokens)
        worth += (-gain if goal.fewest_wins else gain) * (8 - 2 * (round_ - table.round))
    return worth
