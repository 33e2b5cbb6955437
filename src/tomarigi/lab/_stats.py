"""What each card and seat is worth in win chance, measured on what the deal hands out.

Who *plays* a bird says little, since players who are doing well can afford more. Who is *dealt* it
is pure chance, so the change in their win rate is the card's own doing.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from tomarigi._core.backstage import state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.workers import Workers
from tomarigi._games import new_game
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.search import play_out
from tomarigi._kit.registry import module_of
from tomarigi.lab._arena import mixed_seed, win_shares
from tomarigi.lab._tally import Tally

_GAMES_PER_TASK = 128
_ENOUGH_GAMES = 10  # with fewer, a run of wins would pass for certainty

Holding = tuple[str, str]  # a kind, such as "birds" or "places", and which one


class Study(NamedTuple):
    game: str
    players: int
    options: Json
    games: int
    seed: int


def measure(study: Study, workers: Workers, on_games: Callable[[int], None]) -> Json:
    numbers = range(study.games)
    tasks = (numbers[first : first + _GAMES_PER_TASK] for first in numbers[::_GAMES_PER_TASK])
    tallies: dict[Holding, Tally] = defaultdict(Tally)
    for games in workers.map(partial(_play, study), tasks):
        for edges in games:
            for holding, edge in edges.items():
                tallies[holding].add(edge)
        on_games(len(games))
    result: Json = {**study._asdict(), "bot": "hard"}
    for (kind, name), tally in sorted(tallies.items(), key=lambda item: (-item[1].mean, item[0])):
        entry = {
            "id": name,
            "worth": tally.mean,
            "interval": tally.interval() if tally.count >= _ENOUGH_GAMES else None,
            "games": tally.count,
        }
        result.setdefault(kind, []).append(entry)
    return result


def _play(study: Study, numbers: range) -> list[dict[Holding, float]]:
    games = [
        new_game(study.game, study.players, mixed_seed(study.seed, number), **study.options)
        for number in numbers
    ]
    dealt = [[_dealt(game, seat) for seat in range(study.players)] for game in games]
    firsts = [_first_seat(game) for game in games]
    play_out(judge_of(games[0]), [state_of(game) for game in games])
    return [_edges(*each) for each in zip(games, dealt, firsts, strict=True)]


def _first_seat(game: Game) -> int:
    """Chance alone decides it, so any way through the opening choices tells."""
    game = game.clone()
    while (first := game.view(None).to_dict()["active"]) is None:
        game.apply(game.legal_moves()[0])
    return int(first)


def _dealt(game: Game, seat: int) -> set[Holding]:
    player = game.view(seat).to_dict()["players"][seat]
    return {
        (cards.kind, card if isinstance(card, str) else card["id"])
        for cards in module_of(game).dealt
        for card in player[cards.held_in]
    }


def _edges(game: Game, hands: list[set[Holding]], first: int) -> dict[Holding, float]:
    """For each holding, its holders' win share less a fair one. A game counts once."""
    seats = len(hands)
    edges: dict[Holding, list[float]] = defaultdict(list)
    for seat, share in enumerate(win_shares(game)):
        for holding in {*hands[seat], ("places", str((seat - first) % seats + 1))}:
            edges[holding].append(share - 1 / seats)
    return {holding: sum(shares) / len(shares) for holding, shares in edges.items()}
