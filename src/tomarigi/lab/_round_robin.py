"""Every bot plays every other, and the results are fitted with ratings on Elo's scale."""

import math
from collections import Counter
from collections.abc import Callable
from itertools import combinations

import choix
import numpy as np
from numpy.typing import NDArray

from tomarigi._core.fields import Json
from tomarigi._core.workers import Workers
from tomarigi.lab._arena import Keeping, Match, Standing, play_deals

_ELO = 400 / math.log(10)
_MIDDLE = 1500
_ANCHOR = "medium"  # as in the players' ratings
_RESAMPLES = 1000

Pair = tuple[int, int]
Outcomes = Counter[float]  # how many deals gave the pair's first bot each share of the wins


def play_round_robin(field: Match, workers: Workers, on_deal: Callable[[], None]) -> Json:
    """Each pair of `field.bots` plays `field.deals` deals of its own, from both seats."""
    standings = [Standing(name) for name in field.bots]
    outcomes: dict[Pair, Outcomes] = {}
    pairs = []
    for number, pair in enumerate(combinations(range(len(field.bots)), 2)):
        match = field._replace(bots=[field.bots[at] for at in pair], seed=field.seed + number)
        first, outcomes[pair] = Standing(match.bots[0]), Counter()
        for played in play_deals(match, workers, Keeping()):
            for at, showing in zip(pair, played.showings, strict=True):
                standings[at].add(showing)
            first.add(played.showings[0])
            outcomes[pair][played.showings[0].win_share] += 1
            on_deal()
        wins = {"win_rate": first.wins.mean, "win_rate_interval": first.wins.share_interval()}
        pairs.append({"bots": match.bots, "seed": match.seed, "games": 2 * match.deals, **wins})

    ratings, intervals = rate(len(standings), outcomes)
    shift = _MIDDLE - (ratings[field.bots.index(_ANCHOR)] if _ANCHOR in field.bots else 0)
    bots = [
        {**standing.to_dict(), "rating": float(rating), "rating_interval": interval.tolist()}
        for standing, rating, interval in zip(
            standings, ratings + shift, intervals + shift, strict=True
        )
    ]
    return {
        "game": field.game,
        "options": field.options,
        "seed": field.seed,
        "games": 2 * field.deals * len(pairs),
        "bots": sorted(bots, key=lambda bot: -bot["rating"]),
        "pairs": pairs,
    }


def rate(
    bots: int, outcomes: dict[Pair, Outcomes]
) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
    """Bradley-Terry ratings around 0, and their 95% intervals from resampling whole deals.

    Each bot is given half a won deal and half a lost one, spread over its rivals. Otherwise a
    clean sweep would be infinitely good, and a few deals would pass for certainty.
    """
    prior = 0.5 / (bots - 1)
    random = np.random.default_rng(0)
    wins = np.zeros((1 + _RESAMPLES, bots, bots))  # the real results come first
    for (first, second), seen in outcomes.items():
        shares, counts = np.array([*seen, 0, 1]), np.array([*seen.values(), 0, 0])
        deals, chances = seen.total(), np.array([*seen.values(), 2 * prior, 2 * prior])
        resampled = random.multinomial(deals, chances / chances.sum(), _RESAMPLES)
        won = np.vstack([counts, resampled]) @ shares
        wins[:, first, second], wins[:, second, first] = won + prior, deals - won + prior
    fits = _ELO * np.array(
        [choix.ilsr_pairwise_dense(one, max_iter=1000, tol=1e-4) for one in wins]
    )
    low, high = np.percentile(fits[1:], [2.5, 97.5], axis=0)
    return fits[0], np.stack([np.minimum(low, fits[0]), np.maximum(high, fits[0])], axis=1)
