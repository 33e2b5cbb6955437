"""Writes a position."""

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._games.wingspan.options import options_of
from tomarigi._games.wingspan.position.doubts import copiers
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.dice import FACE_IDS, faces_in
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of, seat_of
from tomarigi._games.wingspan.rules.supply import FarSupply, Supply
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.view import describe_food, describe_rows, is_between_turns
from tomarigi._games.wingspan.view_parts import groups, holdings, named
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES, GOAL_NAMES

_MID_TURN = Text(
    "A position exists only between turns, once the opening draft is over.",
    "局面を書き出せるのは、最初の選択が終わったあとの、手番と手番の間だけです。",
)


def write_position(table: Wingspan) -> Json:
    if not is_between_turns(table):
        raise InvalidInput(_MID_TURN)
    position = {
        "game": "wingspan",
        "round": min(table.round + 1, ROUNDS),
        "to_move": max(table.to_move, 0),
        "first_player": table.first_player,
        **{key: value for key, value in options_of(table).items() if value},
        "goals": named(table.goals, GOAL_NAMES.ids),
        **_supply(groups(table)[0]),
        "players": [_player(table, seat) for seat in range(table.seats)],
    }
    for second in groups(table)[1:]:
        position["second_group"] = {**_supply(second), "deck_size": len(second.deck)}
    if len(table.held_back):
        position["waiting"] = [
            {
                "effect": effect_of(step).spelling,
                "seat": seat_of(step),
                "bird": BIRD_NAMES.ids[bird_of(step)],
            }
            for step in table.held_back
        ]
    if table.bonus_stacked:
        stacked = list(table.bonus_deck)[::-1][: table.bonus_stacked]
        position["bonus_deck"] = named(stacked, BONUS_NAMES.ids)
    if automa := table.automa:
        position["automa_holds"] = {
            "bonus": BONUS_NAMES.ids[automa.bonus],
            "face_up": named(automa.face_up),
            "face_down": automa.face_down,
            "eggs": automa.eggs,
            "cubes": automa.cubes,
            "goal_counts": list(automa.goal_counts)[: table.round],
            "deck": sorted(card + 1 for card in automa.deck) if table.round < ROUNDS else [],
            **holdings(table, AUTOMA_SIDE),
        }
        if automa.hoards or table.ruleset.asia:
            position["automa_holds"]["tokens"] = automa.hoard
        if table.ruleset.expanded and automa.last_card >= 0 and automa.last_round == table.round:
            position["automa_holds"]["card"] = automa.last_card + 1
    return position


def _supply(group: Supply | FarSupply) -> Json:
    return {
        "feeder": [FACE_IDS[face] for face in faces_in(group.feeder)],
        "tray": named(group.tray),
        # The deck has no order beyond what a position gave it.
        "deck": named(list(group.deck)[::-1][: group.stacked]),
        "discard": named(group.discard),
    }


def _player(table: Wingspan, seat: int) -> Json:
    player = table.players[seat]
    rows = describe_rows(table, player)
    for row in rows.values():
        for bird in row:
            if not bird["used"]:
                del bird["used"]
    written = {
        "name": "",
        "turns_left": player.turns_left,
        **rows,
        "hand": named(player.hand),
        "food": describe_food(table, player),
        "bonus": named(player.bonus, BONUS_NAMES.ids),
        "goal_counts": [player.goal_count(round_) for round_ in range(table.goals_scored)],
        **holdings(table, seat),
    }
    if len(player.bonus_copies) or (table.round == ROUNDS and copiers(player)):
        written["bonus_copies"] = named(player.bonus_copies, BONUS_NAMES.ids)
    if len(player.parcel):
        written["parcel"] = named(player.parcel)
    if len(player.bonus_discards):
        written["bonus_discards"] = named(player.bonus_discards, BONUS_NAMES.ids)
    return written
