"""The learning curve as a picture."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from tomarigi.lab._training.run import Point

_POINTS_DRAWN = 80


def plot_curve(curve: Sequence[Point], title: str, path: Path) -> None:
    scored = np.array([point[:2] for point in curve if point.mean_score is not None], float)
    figure = Figure(figsize=(6, 3.2), layout="constrained")
    axes = figure.subplots()
    if len(scored):
        runs = np.array_split(scored, min(len(scored), _POINTS_DRAWN))
        axes.plot(*np.array([run.mean(axis=0) for run in runs]).T, color="#2f6f4f")
    axes.set(title=title, xlabel="Games played", ylabel="Mean score, two players")
    axes.grid(alpha=0.3)
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(path, dpi=110)
