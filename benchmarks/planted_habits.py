"""Bots that play as `hard` does but for one bad habit, listed by the theme that should find it.

A habit is given the moves in the order that `hard` likes them, and gives the one to play, or None
to leave the choice alone.
"""

from collections.abc import Callable

import tomarigi
from tomarigi._core.backstage import moves_in, rules_in, seen_in, viewer_of
from tomarigi._core.view import View
from tomarigi._games.hens.rules import moves as hens
from tomarigi._games.hens.rules.grid import beside
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.sets.cards import breed_of
from tomarigi._games.wingspan.bots.routine import position_after, turns_to_play
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.food import total
from tomarigi._games.wingspan.rules.goals import goal_points
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS
from tomarigi._kit.bots.learned import judge_of

Habit = Callable[[View, list[int]], int | None]

_GAIN_FOOD = moves.ACTION + HABITAT_IDS.index("forest")
_LAY_EGGS = moves.ACTION + HABITAT_IDS.index("grassland")


def _table(view: View) -> Wingspan:
    seen = seen_in(view)
    assert isinstance(seen, Wingspan)
    return seen


def _yards(view: View) -> HensState:
    seen = seen_in(view)
    assert isinstance(seen, HensState)
    return seen


def _first(liked: list[int], wanted: Callable[[int], object]) -> int | None:
    return next(filter(wanted, liked), None)


def keeps_every_bird(view: View, liked: list[int]) -> int | None:
    """Keeps all five birds."""
    return _first(
        liked, lambda move: _table(view).drafting and moves.kind_of(move) == moves.KEEP_BIRD
    )


def builds_late(view: View, liked: list[int]) -> int | None:
    """Plays no bird in its first seven turns."""
    if _table(view).drafting or turns_to_play(_table(view), viewer_of(view)) <= 19:
        return None
    return _first(liked, lambda move: moves.kind_of(move) != moves.PLAY)


def shuns_goals(view: View, liked: list[int]) -> int | None:
    """In a round's last three turns, makes no move that gains on its goal, if it has another."""
    table, seat = _table(view), viewer_of(view)
    if table.drafting or table.active != seat or table.players[seat].turns_left > 3:
        return None
    world = table.sample(seat, 0)
    assert isinstance(world, Wingspan)

    def lead(state: Wingspan) -> int:
        return int(
            goal_points(state, table.round, seat) - goal_points(state, table.round, 1 - seat)
        )

    return _first(liked, lambda move: lead(position_after(world, move)) <= lead(world))


def hoards_food(view: View, liked: list[int]) -> int | None:
    """In the last round, gains food whenever it has fewer than five."""
    table = _table(view)
    short = table.round == 3 and total(table.players[viewer_of(view)].food) < 5
    return _first(liked, lambda move: short and move == _GAIN_FOOD)


def lays_early(view: View, liked: list[int]) -> int | None:
    """In the first two rounds, lays eggs whenever it has room for one."""
    table, own = _table(view), view.to_dict()["players"][viewer_of(view)]
    player = table.players[viewer_of(view)]
    slots = [5 * row + n for row, name in enumerate(HABITAT_IDS) for n in range(len(own[name]))]
    room = sum(BIRDS[player.bird_at(slot)].egg_limit for slot in slots) - player.eggs
    return _first(liked, lambda move: table.round < 2 and room > 0 and move == _LAY_EGGS)


def declines_powers(view: View, liked: list[int]) -> int | None:
    """In the last two rounds, uses no power or trade that it may skip."""
    decision = view.to_dict()["decision"]
    optional = _table(view).round >= 2 and (decision["bird"] or decision["kind"] == "trade")
    return _first(liked, lambda move: optional and move == moves.SKIP)


def feeds_the_rival(view: View, liked: list[int]) -> int | None:
    """Discards a hen of the colour of its rival's largest group, when it holds one."""
    yard = _yards(view).players[1 - viewer_of(view)].yard
    largest = Tally(yard).largest
    return _first(
        liked,
        lambda move: (
            hens.DISCARD <= move < hens.PLACE
            and yard.breeds[breed_of(move - hens.DISCARD)] & largest
        ),
    )


def crowds_the_rooster(view: View, liked: list[int]) -> int | None:
    """Puts a hen of another colour beside its rooster's group, when it can."""
    yard = _yards(view).players[viewer_of(view)].yard
    group = Tally(yard).roosters_group
    return _first(
        liked,
        lambda move: (
            hens.PLACE <= move < hens.COOP
            and beside(group) >> hens.placed_cell(move) & 1
            and not yard.breeds[breed_of(hens.placed_card(move))] & group
        ),
    )


def builds_coops(view: View, liked: list[int]) -> int | None:
    """Makes its fourth and eighth cards coops."""
    due = _yards(view).players[viewer_of(view)].yard.size in (3, 7)
    return _first(liked, lambda move: due and move >= hens.COOP)


HABITS: dict[str, dict[str, Habit]] = {
    "wingspan": {
        "kept_too_many_birds": keeps_every_bird,
        "late_engine": builds_late,
        "ignored_goal": shuns_goals,
        "food_unspent": hoards_food,
        "eggs_too_early": lays_early,
        "passed_up_power": declines_powers,
    },
    "hens": {
        "fed_rival": feeds_the_rival,
        "boxed_rooster": crowds_the_rooster,
        "avoidable_coop": builds_coops,
    },
}


def play(name: str, subject: str, seed: int) -> tomarigi.Game:
    """A habit or a level, in seat `seed % 2`, against `hard`."""
    game, habit = tomarigi.new_game(name, 2, seed), HABITS[name].get(subject)
    own, rival = tomarigi.bot("hard" if habit else subject, seed), tomarigi.bot("hard", seed)
    while (seat := game.to_move) is not None:
        view, planted = game.view(seat), None
        if habit and seat == seed % 2 and len(moves_in(view)) > 1:
            liked = judge_of(view).choices(seen_in(view), seat).moves
            planted = habit(view, list(dict.fromkeys([*liked, *moves_in(view)])))
        if planted is None:
            game.apply((own if seat == seed % 2 else rival).choose(view))
        else:
            game.apply(rules_in(game).notations[planted])
    return game
