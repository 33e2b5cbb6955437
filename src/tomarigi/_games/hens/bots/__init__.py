"""The bots that play Hens. Each takes `(seen, seat, random)` and gives a move's number."""

from tomarigi._games.hens.bots.easy import choose_easy
from tomarigi._games.hens.bots.medium import choose_medium

__all__ = ["choose_easy", "choose_medium"]
