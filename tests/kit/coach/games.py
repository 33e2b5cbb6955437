"""Positions and short games for the coach. They are near the end, so it has little to search."""

from functools import cache

import tomarigi

WINNING_MOVE = "play trumpeter_swan wetland"


def last_turn():
    """Seat 0 has the last turn of Wingspan. The swan wins it 9 to 8, and nothing else can."""
    return {
        "game": "wingspan",
        "round": 4,
        "goals": [f"eggs_in_{nest}_nests" for nest in ("bowl", "cavity", "ground", "platform")],
        "players": [
            {"name": "Aoi", "turns_left": 1, "hand": ["trumpeter_swan"], "food": {"seed": 3}},
            {"name": "Ben", "turns_left": 0, "grassland": [{"bird": "wild_turkey"}]},
        ],
    }


def played(game, *levels, until=None):
    bots = [tomarigi.bot(level, seed) for seed, level in enumerate(levels)]
    while not game.is_over and game.turn != until:
        game.apply(bots[game.to_move].choose(game.view(game.to_move)))
    return game


@cache
def ending(name, *levels, turns=3, **options):
    """The record of the last few turns each of a game between these bots."""
    game = tomarigi.new_game(name, len(levels), 3, **options)
    left = {"wingspan": 26, "hens": 12}[name] - turns
    played(game, *["medium"] * len(levels), until=left * len(levels))
    return played(tomarigi.from_position(game.position(), 1), *levels).record()


def thrown_away():
    """The record of seat 0 drawing a card when the swan would have won."""
    game = tomarigi.from_position(last_turn(), 1)
    game.apply("draw cards")
    game.apply("draw deck")
    return game.record()
