"""A game as a sheet."""

from typing import cast

from tomarigi._core.backstage import names_in, state_of
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.gaps import is_count
from tomarigi._core.text import Language, Text
from tomarigi._games.wingspan.options import options_of
from tomarigi._games.wingspan.position import doubts, gaps
from tomarigi._games.wingspan.rules.automa import Automa
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, CARDS_IN_HAND
from tomarigi._games.wingspan.rules.goals import GOALS, goal_count
from tomarigi._games.wingspan.rules.scoring import spare_food
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS
from tomarigi._games.wingspan.view import describe_rows, score_parts
from tomarigi._games.wingspan.view_parts import holdings, named
from tomarigi._kit.scorer.guesses import unplayed_position


def sheet_of(game: Game, language: Language) -> Json:
    """A game as it stands, with blanks where its position has gaps."""
    table, position = cast(Wingspan, state_of(game)), unplayed_position(game)
    players = []
    for side in range(table.sides()):
        blanks = gaps.unknown_counts(position, table, side) if position else []
        counts = [
            None if at in blanks else goal_count(table, at, side) if at < table.goals_scored else 0
            for at in range(ROUNDS)
        ]
        held = holdings(table, side)
        player: Json = {key: held[key] for key in ("spent_nectar", "duet") if key in held}
        if side < table.seats:
            player |= {"name": names_in(game)[side], **_player(table, side, position)}
        elif table.automa:
            player |= {
                "name": Text("Automa", "オートマ").to(language),
                **_automa(table, table.automa),
            }
        for key in gaps.unknown_keys(position, table, side) if position else []:
            player.pop(key, None)
        players.append(player | {"goal_counts": counts})
    goals = [
        GOALS[int(goal)].id
        if not position or gaps.is_given(position.get("goals", []), at)
        else None
        for at, goal in enumerate(table.goals)
    ]
    if table.ruleset.duet and table.round < ROUNDS and all(goals[: table.goals_scored]):
        # A goal that is still to come might pay for the lowest count, which 0 would be.
        for side, player in enumerate(players):
            if None not in player["goal_counts"]:
                player["totals"] = {"goals": score_parts(table, side)["goals"]}
    options = options_of(table)
    return {
        "sets": list(table.ruleset.sets),
        **{key: options[key] for key in ("goal_side", "duet", "automa") if key in options},
        "edition": options.get("edition", "en"),
        "goals": goals,
        "players": players,
    }


def _player(table: Wingspan, seat: int, position: Json | None) -> Json:
    player, written = table.players[seat], position and gaps.written_side(position, seat)
    held = describe_rows(table, player)
    for habitat in HABITAT_IDS:
        for column, bird in enumerate(held[habitat]):
            del bird["used"]
            as_written = written[habitat][column] if written else bird
            if not (isinstance(as_written, dict) and "cache" in as_written):
                bird.pop("cache", None)
    in_hand = len(player.hand) if written is None or "hand" in written else None

    def card(number: int) -> Json:
        bonus = BONUS_CARDS[int(number)]
        return {"card": bonus.id, "count": in_hand if bonus.counts == CARDS_IN_HAND else None}

    unnamed = written is not None and is_count(written.get("bonus"))
    held["bonus"] = [{"card": None, "count": None} if unnamed else card(n) for n in player.bonus]
    if len(player.bonus_copies) or doubts.copiers(player):
        held["bonus_copies"] = [card(number) for number in player.bonus_copies]
    return held | {
        "food": spare_food(table, seat) if written is None or "food" in written else None
    }


def _automa(table: Wingspan, automa: Automa) -> Json:
    held = {"face_up": named(automa.face_up), "face_down": automa.face_down, "eggs": automa.eggs}
    return held | ({"tokens": automa.hoard} if automa.hoards or table.ruleset.asia else {})
