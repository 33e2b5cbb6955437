"""How Wingspan's network is trained and searched."""

from tomarigi._games.wingspan.bots.lens import LENS
from tomarigi._kit.bots.learning.search import Effort

__all__ = ["EFFORT", "LENS", "PATIENCE", "RIVALRY"]

RIVALRY = 0.5
PATIENCE = 0.38  # for about 85 points at two players
EFFORT = Effort(
    lines=10,
    margin=3,
    passes=(4, 4, 4, *[5] * 13),
    worlds=4,
    trust=6,
    doubt=1.5,
    trifle=0.2,
    win=24,
    spread=2.8,
    positions=20_000,
)
