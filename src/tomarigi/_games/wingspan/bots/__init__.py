"""The bots that play Wingspan. Each takes `(seen, seat, random)` and gives a move's number."""

import json
from functools import cache, partial
from importlib import resources

from tomarigi._core.chance import Random
from tomarigi._games.wingspan.bots import heuristic
from tomarigi._games.wingspan.rules.state import Wingspan

choose_easy = partial(heuristic.choose, tastes=heuristic.EASY)


@cache
def _expanded_tastes() -> heuristic.Tastes:
    """The same rules of thumb, with prices tuned by self-play over the expansions."""
    tastes = heuristic.Tastes(heuristic.MEDIUM.foresight, heuristic.MEDIUM.whim)
    prices = resources.files(__package__).joinpath("tastes_expanded.json").read_bytes()
    for name, price in json.loads(prices).items():
        setattr(tastes, name, price)
    return tastes


def choose_medium(seen: Wingspan, seat: int, random: Random) -> int:
    tastes = _expanded_tastes() if seen.ruleset.expanded else heuristic.MEDIUM
    return heuristic.choose(seen, seat, random, tastes)
