"""A match between bots, in which each deal is played from every seat."""

import hashlib
import json
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tomarigi import lab
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.errors import IllegalMove
from tomarigi._core.fields import Json, refuse
from tomarigi._core.game import Game
from tomarigi._core.text import Text
from tomarigi._core.workers import Workers
from tomarigi._games import new_game
from tomarigi._kit.bots.own import make_bot
from tomarigi.lab._tally import Tally

if TYPE_CHECKING:
    from tomarigi.lab._decisions import Notebook
    from tomarigi.lab._encoding import Encoding

_MOST_DEALS_PER_TASK = 25


class Match(NamedTuple):
    game: str
    bots: Sequence[str]
    options: Json
    deals: int
    seed: int

    def encoding(self) -> "Encoding":
        return lab.encoding(self.game, len(self.bots), **self.options)


class Keeping(NamedTuple):
    games: bool = False
    decisions: bool = False


def seatings(bots: Sequence[str]) -> int:
    """How many ways the bots sit as they go round the table. Swapping two alike changes nothing."""
    return len({(*bots[turn:], *bots[:turn]) for turn in range(len(bots))})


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


class Played(NamedTuple):
    """One deal."""

    showings: list[Showing]  # by bot
    games: list[Json]  # if they are kept
    decisions: list[Json]  # likewise


def play_deals(match: Match, workers: Workers, keep: Keeping) -> Iterator[Played]:
    """In order. They depend on the match alone, never on the workers."""
    most = 1 if keep.decisions else _MOST_DEALS_PER_TASK  # their rows are large
    size = max(1, min(most, match.deals // (workers.count * 20)))
    deals = range(match.deals)
    tasks = (deals[first : first + size] for first in deals[::size])
    for played in workers.map(partial(_play_task, match, keep), tasks):
        yield from played


def play_match(
    match: Match,
    workers: Workers,
    on_deal: Callable[[], None] = lambda: None,
    keep: Callable[[Json], None] | None = None,
    keep_decisions: Callable[[list[Json]], None] | None = None,
) -> Json:
    """`keep` gets each game, and `keep_decisions` those of each deal."""
    standings = [Standing(name) for name in match.bots]
    for played in play_deals(match, workers, Keeping(bool(keep), bool(keep_decisions))):
        for standing, showing in zip(standings, played.showings, strict=True):
            standing.add(showing)
        for game in played.games:
            assert keep is not None
            keep(game)
        if keep_decisions:
            keep_decisions(played.decisions)
        on_deal()
    return {
        "game": match.game,
        "options": match.options,
        "seed": match.seed,
        "deals": match.deals,
        "games": match.deals * seatings(match.bots),
        "bots": [standing.to_dict() for standing in standings],
    }


def _play_task(match: Match, keep: Keeping, deals: range) -> list[Played]:
    with redirect_stdout(sys.stderr):  # an own bot may print, and results go to standard output
        return [_play_deal(match, keep, deal) for deal in deals]


def _play_deal(match: Match, keep: Keeping, deal: int) -> Played:
    """One game for each seating."""
    seats, count = len(match.bots), seatings(match.bots)
    showings = [Showing() for _ in match.bots]
    games, decisions = [], []
    first = deal * count % seats  # bots that are alike change places from deal to deal
    for rotation in range(first, first + count):
        game = new_game(match.game, seats, mixed_seed(match.seed, deal), **match.options)
        entrants = [(seat + rotation) % seats for seat in range(seats)]
        names = [match.bots[entrant] for entrant in entrants]
        players = [
            make_bot(name, mixed_seed(match.seed, deal, rotation, entrant))
            for name, entrant in zip(names, entrants, strict=True)
        ]
        notebook = (
            _notebook(match, deal, deal * count + rotation - first) if keep.decisions else None
        )
        while (seat := game.to_move) is not None:
            view = game.view(seat)
            began = time.thread_time()
            move = players[seat].choose(view)
            showings[entrants[seat]].seconds += time.thread_time() - began
            try:
                game.apply(move)
            except IllegalMove as error:
                where = Text(f"Bot {names[seat]}", f"ボット {names[seat]} ")
                refuse(where, f"it chose an illegal move. {error.text.en}", error.text.ja)
            if notebook:
                notebook.note(view, names[seat], players[seat], move)
        scores, shares = game.scores(), win_shares(game)
        for seat, entrant in enumerate(entrants):
            showing = showings[entrant]
            showing.win_share += shares[seat] / count
            showing.score += scores[seat] / count
            showing.turns += game.turn / seats
        if keep.games:
            games.append(_row(game, deal, names))
        if notebook:
            decisions += notebook.close(game)
    return Played(showings, games, decisions)


def win_shares(game: Game) -> list[float]:
    """By seat: 1 for a win, split if it is shared."""
    winners = game.winners()
    return [1 / len(winners) if seat in winners else 0.0 for seat in range(state_of(game).seats)]


def _notebook(match: Match, deal: int, game: int) -> "Notebook":
    from tomarigi.lab._decisions import Notebook  # noqa: PLC0415 (NumPy is slow to import)

    return Notebook(match.encoding(), deal, game)


def _row(game: Game, deal: int, bots: list[str]) -> Json:
    record, scores = game.record(), game.scores()
    return {
        "deal": deal,
        "bots": bots,
        "scores": scores,
        "win_shares": win_shares(game),
        "parts": [rules_in(game).score_parts(state_of(game), side) for side in range(len(scores))],
        "moves": [{"seat": step["seat"], "move": step["move"]} for step in record["moves"]],
        "record": json.dumps(record),
    }


def mixed_seed(*path: int) -> int:
    """Hashed, so that matches with neighbouring seeds share no deals."""
    return int.from_bytes(hashlib.blake2b(repr(path).encode(), digest_size=8).digest())
