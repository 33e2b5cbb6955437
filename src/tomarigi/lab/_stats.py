"""What each card and seat is worth, measured on what chance hands out.

Who *plays* a bird says little, since players who are doing well can afford more. Who is *dealt* it
is pure chance, so the change in their win rate is the card's own doing.

Later rounds deal too few cards for that. There each card is tried in turn, in copies of one game.
"""

from collections import defaultdict
from collections.abc import Callable
from functools import partial
from statistics import fmean
from typing import NamedTuple

from tomarigi._core.backstage import state_of
from tomarigi._core.fields import Json, read_number
from tomarigi._core.game import Game
from tomarigi._core.text import same
from tomarigi._core.workers import Workers
from tomarigi._games import new_game
from tomarigi._kit.bots.learned import judge_of
from tomarigi._kit.bots.learning.network import OWN, RIVAL
from tomarigi._kit.bots.learning.search import forecast, play_out
from tomarigi._kit.bots.learning.together import STOP, play_together
from tomarigi._kit.registry import module_named, module_of
from tomarigi.lab._arena import mixed_seed, win_shares
from tomarigi.lab._tally import Tally

_GAMES_PER_TASK = 128
_TURNS_AHEAD = 2
_ENOUGH_GAMES = 10  # with fewer, a run of wins would pass for certainty

Holding = tuple[str, str]  # a kind, such as "birds" or "places", and which one


class Study(NamedTuple):
    game: str
    players: int
    options: Json
    games: int
    seed: int
    round: int | None = None  # in which to try each card; None for whole games, as they are dealt


def measure(study: Study, workers: Workers, on_games: Callable[[int], None]) -> Json:
    result: Json = {**study._asdict(), "bot": "hard"}
    if study.round is None:
        work, share = _play, _GAMES_PER_TASK
        del result["round"]
    else:
        read_number(study.round, same("round"), 1, module_named(study.game).gifts().rounds)
        work, share = _try_each_card, _GAMES_PER_TASK // 8
        result["unit"] = "points"
    numbers = range(study.games)
    tasks = (numbers[first : first + share] for first in numbers[::share])
    tallies: dict[Holding, Tally] = defaultdict(Tally)
    for games in workers.map(partial(work, study), tasks):
        for edges in games:
            for holding, edge in edges.items():
                tallies[holding].add(edge)
        on_games(len(games))
    for (kind, name), tally in sorted(tallies.items(), key=lambda item: (-item[1].mean, item[0])):
        entry = {
            "id": name,
            "worth": tally.mean,
            "interval": tally.interval() if tally.count >= _ENOUGH_GAMES else None,
            "games": tally.count,
        }
        result.setdefault(kind, []).append(entry)
    return result


def _deal(study: Study, numbers: range) -> list[Game]:
    return [
        new_game(study.game, study.players, mixed_seed(study.seed, number), **study.options)
        for number in numbers
    ]


def _try_each_card(study: Study, numbers: range) -> list[dict[Holding, float]]:
    """By game, how each card changes the lead that its holder expects, against an average card."""
    games, gifts = _deal(study, numbers), module_named(study.game).gifts()
    judge, states = judge_of(games[0]), [state_of(game) for game in games]
    assert study.round is not None
    for step in play_together(judge, states):
        for row, game in enumerate(step.games):
            if gifts.is_due(states[game], numbers[game] % study.players, study.round):
                step.chosen[row] = STOP
    found = []
    for number, state in zip(numbers, states, strict=True):
        seat = state.to_move
        world = state.seen_by(seat).sample(seat, mixed_seed(study.seed, number, study.round))
        judge.lens.pin_luck(world)  # so the copies differ by the card, and not by their draws
        given = list(gifts.each(world))
        copies = [gift.state for gift in given]
        scores = forecast(judge, copies, seat, world.turn, _TURNS_AHEAD, hasty_rivals=True).scores
        leads = (scores[:, OWN] - scores[:, RIVAL]).tolist()
        by_kind: dict[str, dict[str, float]] = defaultdict(dict)
        for gift, lead in zip(given, leads, strict=True):
            by_kind[gift.kind][gift.card] = lead
        usual = {kind: fmean(cards.values()) for kind, cards in by_kind.items()}
        found.append({(k, c): by_kind[k][c] - usual[k] for k, c, _ in given})
    return found


def _play(study: Study, numbers: range) -> list[dict[Holding, float]]:
    games = _deal(study, numbers)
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
