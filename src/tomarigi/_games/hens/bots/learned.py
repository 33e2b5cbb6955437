"""The Hens network, and how it is searched."""

from pathlib import Path

from tomarigi._games.hens.bots.lens import LENS
from tomarigi._kit.bots.learned import Brain
from tomarigi._kit.bots.learning.search import Effort

BRAIN = Brain(
    Path(__file__).with_name("network.npz"),
    LENS,
    rivalry=0.8,
    effort=Effort(moves=5, margin=1, turns=1.5, worlds=16, passes=5, trust=5, win=4, spread=1.7),
    patience=0.65,
)
