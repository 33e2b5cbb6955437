"""How Wingspan's network is trained and searched."""

from tomarigi._bots.learning.search import Effort
from tomarigi._bots.wingspan.lens import LENS

__all__ = ["EFFORT", "LENS", "RIVALRY"]

RIVALRY = 0.5
EFFORT = Effort(moves=4, margin=2.5, turns=2, worlds=12, passes=4, trust=8, win=8, spread=2.8)
