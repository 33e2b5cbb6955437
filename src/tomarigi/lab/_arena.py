"""A match between bots, in which each deal is played from every seat."""

import hashlib
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from tomarigi._bots import bot
from tomarigi._core.fields import Json
from tomarigi._games import new_game
from tomarigi.lab._tally import Tally
from tomarigi.lab._workers import map_in_order

_MOST_DEALS_PER_TASK = 25


class Match(NamedTuple):
    game: str
    bots: Sequence[str]
    options: Json
    deals: int
    seed: int


@dataclass
class Showing:
    """How one bot did over all the seatings of one deal."""

    win_share: float = 0
    score: float = 0
    seconds: float = 0
    turns: float = 0


@dataclass
class Standing:
    """A bot's results so far. The games of one deal are alike, so a deal counts as one sample."""

    name: str
    wins: Tally = field(default_factory=Tally)
    scores: Tally = field(default_factory=Tally)
    seconds: float = 0
    turns: float = 0

    def add(self, showing: Showing) -> None:
        self.wins.add(showing.win_share)
        self.scores.add(showing.score)
        self.seconds += showing.seconds
        self.turns += showing.turns

    def to_dict(self) -> Json:
        return {
            "name": self.name,
            "win_rate": self.wins.mean,
            "win_rate_interval": self.wins.share_interval(),
            "mean_score": self.scores.mean,
            "mean_score_interval": self.scores.interval(),
            "seconds_per_turn": self.seconds / self.turns,
        }


def play_match(match: Match, workers: int, on_deal: Callable[[], None] = lambda: None) -> Json:
    """The result depends on the match alone, never on the number of workers."""
    size = max(1, min(_MOST_DEALS_PER_TASK, match.deals // (workers * 20)))
    deals = range(match.deals)
    tasks = (deals[first : first + size] for first in deals[::size])
    standings = [Standing(name) for name in match.bots]
    for played in map_in_order(partial(_play_deals, match), tasks, min(workers, match.deals)):
        for showings in played:
            for standing, showing in zip(standings, showings, strict=True):
                standing.add(showing)
            on_deal()
    return {
        "game": match.game,
        "options": match.options,
        "seed": match.seed,
        "deals": match.deals,
        "games": match.deals * len(match.bots),
        "bots": [standing.to_dict() for standing in standings],
    }


def _play_deals(match: Match, deals: range) -> list[list[Showing]]:
    return [play_deal(match, deal) for deal in deals]


def play_deal(match: Match, deal: int) -> list[Showing]:
    """One game for each rotation of the bots round the table. The result is listed by bot."""
    seats = len(match.bots)
    showings = [Showing() for _ in match.bots]
    for rotation in range(seats):
        game = new_game(match.game, seats, _seed(match.seed, deal), **match.options)
        entrants = [(seat + rotation) % seats for seat in range(seats)]
        players = [
            bot(match.bots[entrant], _seed(match.seed, deal, rotation, entrant))
            for entrant in entrants
        ]
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            began = time.process_time()
            move = players[seat].choose(view)
            showings[entrants[seat]].seconds += time.process_time() - began
            game.apply(move)
        scores, winners = game.scores(), game.winners()
        for seat, entrant in enumerate(entrants):
            showing = showings[entrant]
            showing.win_share += 1 / len(winners) / seats if seat in winners else 0
            showing.score += scores[seat] / seats
            showing.turns += game.turn / seats
    return showings


def _seed(*path: int) -> int:
    """Hashed, so that matches with neighbouring seeds share no deals."""
    return int.from_bytes(hashlib.blake2b(repr(path).encode(), digest_size=8).digest())
