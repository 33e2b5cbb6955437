"""Who sits with whom in a league's round."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from random import Random

_TRIES = 30


def draw_tables(
    members: Sequence[str], size: int, earlier: Sequence[Sequence[str]], random: Random
) -> list[list[str]]:
    """As even in size as can be, with few meetings repeated. Who has sat late sits early."""
    met: Counter[tuple[str, str]] = Counter()
    lateness: Counter[str] = Counter()
    for table in earlier:
        for one, other in combinations(table, 2):
            met.update([(one, other), (other, one)])
        if len(table) == 1:  # they played a bot, which should not fall to them again
            met[table[0], table[0]] += 1
        lateness.update({member: 2 * seat + 1 - len(table) for seat, member in enumerate(table)})

    def repeats(table: list[str]) -> int:
        pairs = [(table[0], table[0])] if len(table) == 1 else combinations(table, 2)
        return sum(met[pair] for pair in pairs)

    count = math.ceil(len(members) / size)
    sizes = [len(members[first::count]) for first in range(count)]

    def attempt() -> list[list[str]]:
        left, drawn = random.sample(members, len(members)), []
        for seats in sizes:
            table = [left.pop()]
            while len(table) < seats:
                costs = [sum(met[it, seated] for seated in table) for it in left]
                table.append(left.pop(costs.index(min(costs))))
            drawn.append(table)
        return drawn

    best = min((attempt() for _ in range(_TRIES)), key=lambda drawn: sum(map(repeats, drawn)))
    return [sorted(table, key=lambda member: -lateness[member]) for table in best]
