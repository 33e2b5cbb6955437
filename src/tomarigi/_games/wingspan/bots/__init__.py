"""The bots that play Wingspan. Each takes `(seen, seat, random)` and gives a move's number."""

from functools import partial

from tomarigi._games.wingspan.bots import heuristic

choose_easy = partial(heuristic.choose, tastes=heuristic.EASY)
choose_medium = partial(heuristic.choose, tastes=heuristic.MEDIUM)
