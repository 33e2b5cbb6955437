"""The tables that every conformance test runs on, and seeded games at them."""

import json
import random
from functools import cache
from typing import NamedTuple

import tomarigi
from tomarigi._core.start import narrated
from tomarigi._games import rules_of
from tomarigi._kit.bots import LEVELS

NAMES = ["Aoi", "Ben", "Chie", "Dan", "Emi", "Fay", "Gen"]
EVERY_SET = ["base", "european", "oceania", "asia"]


class Table(NamedTuple):
    name: str
    game: str
    players: int
    options: dict

    def deal(self, seed):
        return narrated(tomarigi.new_game(self.game, self.players, seed, **self.options))


def _all_birds_but(count):
    return sorted(rules_of("wingspan").catalogue("en")["birds"])[count:]


TABLES = {
    table.name: table
    for table in [
        *(Table(f"hens-{players}", "hens", players, {}) for players in range(1, 5)),
        Table("hens-2-goal", "hens", 2, {"goal": 9}),
        *(Table(f"wingspan-{players}", "wingspan", players, {}) for players in range(1, 6)),
        Table("wingspan-1-hard", "wingspan", 1, {"automa": "eagle_eyed", "automubon": True}),
        Table("wingspan-2-blue", "wingspan", 2, {"goal_side": "blue", "swift_start": True}),
        Table("wingspan-3-open", "wingspan", 3, {"open_hands": True}),
        # So few birds that the deck is reshuffled.
        Table("wingspan-3-banned", "wingspan", 3, {"banned": _all_birds_but(36)}),
        Table("wingspan-3-expanded", "wingspan", 3, {"sets": EVERY_SET, "edition": "ja"}),
        Table("wingspan-1-duet", "wingspan", 1, {"sets": EVERY_SET, "duet": True, "hoard": True}),
        Table("wingspan-6-flock", "wingspan", 6, {"sets": ["base", "asia"]}),
    ]
}


def _kind(move):
    return move if move == "draw deck" else move.split()[0]


def pick(game, dice):
    """Any waiting seat, then a kind of move, then one of those. It builds, and empties decks."""
    seat = dice.choice(game.waiting)
    moves = game.legal_moves(seat)
    kinds = sorted(set(map(_kind, moves)))
    weights = [5 if kind in ("play", "place", "draw deck") else 1 for kind in kinds]
    [kind] = dice.choices(kinds, weights)
    return seat, dice.choice([move for move in moves if _kind(move) == kind])


def steps(game, seed):
    """Play a game out, yielding each (seat, move) just before it is made."""
    dice = random.Random(seed)
    while not game.is_over:
        seat, move = pick(game, dice)
        yield seat, move
        game.apply(move, seat)


def finish(game, seed):
    for _ in steps(game, seed):
        pass
    return game


@cache
def _history(name, seed):
    game = TABLES[name].deal(seed)
    return [*(game.clone() for _ in steps(game, seed)), game]


def moments(name, seed=1, count=None):
    """One game at every decision and at its end; or `count` of those, first and last included."""
    history = _history(name, seed)
    if count is not None:
        history = [history[index * (len(history) - 1) // (count - 1)] for index in range(count)]
    return (game.clone() for game in history)


def viewers(game):
    return [*range(game._state.seats), None]


def everything(game):
    """All that every seat can see."""
    return [(game.view(s).to_dict(), game.view(s).legal_moves()) for s in viewers(game)]


def bots_moves(view, seed, levels=LEVELS.ids):
    """What each level would play."""
    return [tomarigi.bot(level, seed).choose(view) for level in levels]


def through_json(data):
    return json.loads(json.dumps(data))


def position_of(game):
    """None in the middle of a turn."""
    try:
        return game.position()
    except tomarigi.InvalidInput:
        return None
