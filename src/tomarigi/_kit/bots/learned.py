"""The two levels that play by a trained network."""

from functools import cache
from importlib import import_module

from tomarigi._core.chance import Random
from tomarigi._core.view import View
from tomarigi._kit.bots.learning.judge import Judge, shipped_network
from tomarigi._kit.bots.learning.network import Network
from tomarigi._kit.bots.learning.search import Effort, search


def judge_with(game: str, network: Network) -> Judge:
    learned = import_module(f"tomarigi._games.{game}.bots.learned")
    return Judge(learned.LENS, network, learned.RIVALRY)


@cache
def judge_of(game: str) -> Judge:
    return judge_with(game, shipped_network(game))


def effort_of(game: str) -> Effort:
    effort: Effort = import_module(f"tomarigi._games.{game}.bots.learned").EFFORT
    return effort


def choose(view: View, random: Random, searching: bool) -> int:
    game = view._rules.name
    if searching:
        return search(judge_of(game), view._seen, view._seat, random, effort_of(game))
    return judge_of(game).choices(view._seen, view._seat).moves[0]
