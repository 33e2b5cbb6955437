"""How the Hens network is trained and searched."""

from tomarigi._games.hens.bots.lens import LENS
from tomarigi._kit.bots.learning.search import Effort

__all__ = ["EFFORT", "LENS", "RIVALRY"]

RIVALRY = 0.8
EFFORT = Effort(moves=4, margin=1.5, turns=3, worlds=16, passes=3, trust=12, win=4, spread=1.7)
