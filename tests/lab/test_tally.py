import random

import pytest

from tomarigi.lab._tally import Tally


def tally_of(values):
    tally = Tally()
    for value in values:
        tally.add(value)
    return tally


def test_the_interval_of_a_mean_is_about_two_standard_errors_wide():
    # The standard deviation is 12.91, so the standard error of four is 6.455.
    assert tally_of([60, 70, 80, 90]).interval() == pytest.approx((62.35, 87.65), abs=0.01)
    assert tally_of([60]).interval() is None


def test_a_clean_sweep_of_five_deals_is_not_certainty():
    low, high = tally_of([1] * 5).share_interval()
    assert 0.45 < low < 0.6
    assert high == 1


def test_deals_that_split_evenly_narrow_the_interval():
    split = tally_of([0.5] * 100).share_interval()
    swept = tally_of([0, 1] * 50).share_interval()
    assert swept[0] < split[0] < 0.5 < split[1] < swept[1]


@pytest.mark.parametrize("deals", [10, 100])
@pytest.mark.parametrize("weights", [(1, 2, 1), (1, 0, 1), (1, 4, 15)])
def test_the_interval_covers_the_true_win_rate_about_95_times_in_100(deals, weights):
    generator = random.Random(1)
    truth = (weights[1] / 2 + weights[2]) / sum(weights)
    matches = (tally_of(generator.choices([0, 0.5, 1], weights, k=deals)) for _ in range(500))
    covered = sum(low <= truth <= high for low, high in map(Tally.share_interval, matches))
    assert covered >= 465
