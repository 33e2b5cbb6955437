"""How Wingspan's network is trained and searched."""

from tomarigi._games.wingspan.bots.lens import LENS
from tomarigi._kit.bots.learning.search import Effort

__all__ = ["EFFORT", "LENS", "PATIENCE", "RIVALRY"]

RIVALRY = 0.5
PATIENCE = 0.38  # for about 85 points at two players
EFFORT = Effort(moves=4, margin=2.5, turns=3, worlds=14, passes=5, trust=8, win=8, spread=2.8)
