"""Running means with 95% confidence intervals."""

import math
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass
class Tally:
    """Independent observations, kept as sums."""

    count: float = 0
    total: float = 0
    squares: float = 0

    def add(self, value: float) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value

    @property
    def mean(self) -> float:
        return self.total / self.count

    def interval(self) -> tuple[float, float] | None:
        """The normal interval of the mean. One observation gives none."""
        return None if self.count < 2 else self._around_mean()

    def share_interval(self) -> tuple[float, float]:
        """The interval of a mean of shares between 0 and 1.

        As in Agresti and Coull's interval, about two wins and two losses are added first, so that
        a clean sweep of a few deals does not pass for certainty.
        """
        added = _Z**2 / 2
        padded = Tally(self.count + 2 * added, self.total + added, self.squares + added)
        low, high = padded._around_mean()
        return max(0.0, min(low, self.mean)), min(1.0, max(high, self.mean))

    def _around_mean(self) -> tuple[float, float]:
        variance = max(0.0, self.squares - self.total * self.mean) / (self.count - 1)
        margin = _Z * math.sqrt(variance / self.count)
        return self.mean - margin, self.mean + margin
