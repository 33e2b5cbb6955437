"""Positions for the analysis board: where they come from, and a line of moves tried on one."""

from collections.abc import Sequence
from contextlib import suppress

from tomarigi._core import start
from tomarigi._core.backstage import labels_of, obvious_move_of, rules_in, seen_in
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.gaps import is_count
from tomarigi._core.text import Text


def known_position(game: Game, seat: int) -> Json:
    """Raises InvalidInput in the middle of a turn."""
    return rules_in(game).position_known_to(seen_in(game.view(seat)).sample(seat, 0), seat)


def latest_position(game: Game, seat: int | None) -> Json:
    """As the game's last turn began. With no seat, as the one then to move knew it."""
    found = None
    for moment in start.replay_steps(rules_in(game), game.record(), 0):
        # Only the latest is wanted, and none can lie further back than the turn before the last.
        if moment.turn >= game.turn - 1 and moment.to_move is not None:
            with suppress(InvalidInput):
                found = known_position(moment, moment.to_move if seat is None else seat)
    if found is None:
        raise InvalidInput(
            Text("There is no turn left to analyse.", "検討できる手番が残っていません。")
        )
    return found


def tidied(written: Json, game: Game) -> Json:
    """A file's position with ids for names. What it left unknown stays unknown."""
    if game.to_move is None:
        raise InvalidInput(Text("That game is over.", "そのゲームは終わっています。"))
    try:
        position = game.position()
    except InvalidInput:  # the opening draft
        position = known_position(game, _first_named(written))
    for key in ("tray", "feeder", "goal", "neighbour", "second_group"):
        if key not in written:
            position.pop(key, None)
    if "goals" in position:
        given = [*written.get("goals", []), *[None] * len(position["goals"])]
        position["goals"] = [
            own and goal for goal, own in zip(position["goals"], given, strict=False)
        ]
    for player, own in zip(position["players"], written["players"], strict=True):
        player |= {key: own[key] for key in ("hand", "bonus") if is_count(own.get(key))}
        player["name"] = own.get("name", "")
    return position


def _first_named(written: Json) -> int:
    hands = [isinstance(player.get("hand"), list) for player in written["players"]]
    return hands.index(True) if any(hands) else 0


def play_line(
    game: Game, line: Sequence[Sequence[str]], seat: int, names: Sequence[str]
) -> list[Text]:
    """Each step is what one tap made, and is told by its first move. Obvious moves follow."""
    told = []
    for step in line:
        mover = seat_shown(game, seat)
        labels = labels_of(game.view(mover), names)
        game.apply(step[0], mover)
        told.append(labels[game.record()["moves"][-1]["move"]])
        _carry_on(game)
        for move in step[1:]:
            if move not in game.legal_moves(mover):
                break
            game.apply(move, mover)
            _carry_on(game)
    return told


def _carry_on(game: Game) -> None:
    while game.to_move is not None and (move := obvious_move_of(game.view(game.to_move), {})):
        game.apply(move)


def seat_shown(game: Game, studied: int) -> int:
    """The studied seat while it has a decision to make, and otherwise whoever has."""
    return studied if game.to_move is None or studied in game.waiting else game.to_move
