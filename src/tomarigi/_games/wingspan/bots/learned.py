"""How Wingspan's network is trained and searched."""

from tomarigi._games.wingspan.bots.lens import LENS
from tomarigi._kit.bots.learning.search import Effort

__all__ = ["EFFORT", "LENS", "PATIENCE", "RIVALRY"]

RIVALRY = 0.5
PATIENCE = 0.38  # for about 85 points at two players
EFFORT = Effort(
    lines=10,
    margin=3.5,
    passes=(2, 2, *[3] * 9),
    worlds=5,
    trust=3,
    trifle=0.08,
    win=14,
    spread=2.8,
)
