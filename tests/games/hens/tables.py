"""Small tables of Hens for worked examples. A yard's top left card is at d4."""

import pytest

import tomarigi

EXAMPLE = """
    brown 1 | brown 3 | brown 6 | red 5
    brown 2 | brown 4 | coop    | red 3
    black 3 | black 5 | grey 4  | red 3
"""
SIX_HENS = """
    brown 1 | brown 2 | red 3
    brown 3 | coop    | red 4
"""
OTHER_SIX = """
    blue 1 | blue 2   | grey 3
    blue 3 | purple 3 | purple 4
"""


def rows(drawing):
    """Rows of cards between bars; a dot is an empty cell."""
    lines = [line.split("|") for line in drawing.strip().splitlines()]
    return [[None if card.strip() == "." else card.strip() for card in line] for line in lines]


def player(yard="", **rest):
    return {"yard": rows(yard) if isinstance(yard, str) else yard, **rest}


def table(*players, goal=1, seed=0, **shared):
    position = {"game": "hens", "goal": goal, "players": list(players), **shared}
    return tomarigi.from_position(position, seed=seed)


def about_to_place(yard, hand):
    """Seat 0 has drawn yellow 1 and yellow 6 to this hand."""
    game = table(player(yard, hand=hand), player(), deck=["yellow 1", "yellow 6"])
    play(game, "draw deck", "draw deck")
    return game


def play(game, *moves):
    for move in moves:
        game.apply(move)


def play_until(game, done):
    """Always the first legal move, so every draw is from the deck."""
    while not game.is_over and not done():
        game.apply(game.legal_moves()[0])


def seen(game, seat=0):
    return game.view(seat).to_dict()


def own(game, seat=0):
    return seen(game, seat)["players"][seat]


def ids(cards):
    return [card["id"] for card in cards]


def cells_for(game, start):
    return {move.split()[-1] for move in game.legal_moves() if move.startswith(start)}


def parts(yard, goal=1, rooster=None):
    return own(table(player(yard, rooster=rooster), goal=goal))["score"]["parts"]


def halves(yard, goal):
    score = parts(yard, goal)
    return score["goal_top"], score["goal_bottom"]


def refusal(game, move, seat=None):
    with pytest.raises(tomarigi.IllegalMove) as error:
        game.apply(move, seat)
    return str(error.value)
