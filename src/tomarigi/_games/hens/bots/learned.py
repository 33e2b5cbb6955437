"""The Hens network, and how it is searched."""

from pathlib import Path

from tomarigi._games.hens.bots.lens import LENS
from tomarigi._kit.bots.learned import Brain
from tomarigi._kit.bots.learning.search import Effort

BRAIN = Brain(
    Path(__file__).with_name("network.npz"),
    LENS,
    rivalry=0.8,
    effort=Effort(
        lines=5,
        margin=1.5,
        passes=(2.5, 2.5, 3.5, 3.5, 3.5, 4.5),
        worlds=12,
        trust=8,
        doubt=1.4,
        trifle=0.05,
        win=6,
        spread=1.7,
    ),
    patience=0.65,
)
