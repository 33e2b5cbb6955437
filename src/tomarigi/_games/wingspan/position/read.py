"""Reads a position. It checks physical limits only, never whether play could have led there."""

from collections.abc import Sequence

from librt.vecs import vec

from tomarigi._core.chance import Chance
from tomarigi._core.fields import (
    Json,
    inside,
    player_place,
    read_flag,
    read_list,
    read_number,
    read_object,
    refuse,
)
from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.options import OPTION_KEYS, read_option_fields
from tomarigi._games.wingspan.position.box import pile
from tomarigi._games.wingspan.position.needs import with_needed_sets
from tomarigi._games.wingspan.position.read_piles import read_bonus_deck, read_goals, read_supplies
from tomarigi._games.wingspan.position.read_sides import read_automa, read_player
from tomarigi._games.wingspan.position.reading import POSITION, Reading, at
from tomarigi._games.wingspan.powers.giving import Arrive
from tomarigi._games.wingspan.powers.waiting import CAN_WAIT
from tomarigi._games.wingspan.rules import flock
from tomarigi._games.wingspan.rules.draft import BIRDS_DEALT, BONUS_DEALT
from tomarigi._games.wingspan.rules.food import ONE_OF_EACH
from tomarigi._games.wingspan.rules.goals import goal_count, turns_in
from tomarigi._games.wingspan.rules.piles import plus
from tomarigi._games.wingspan.rules.player import Player, new_player
from tomarigi._games.wingspan.rules.rounds import (
    announce_goal,
    begin_turn,
    close_round,
    lose_nectar,
    next_to_play,
)
from tomarigi._games.wingspan.rules.setting_up import bare_table
from tomarigi._games.wingspan.rules.solo import spend_nectar
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import MOST_SEATS, ROUNDS
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES

_KEYS = (
    *("game", "players", "round", "to_move", "first_player", "goals", "feeder", "tray", "deck"),
    *("discard", "bonus_deck", "automa_holds", "second_group", "waiting", "draft", *OPTION_KEYS),
)
_WAITING_KEYS = ("effect", "seat", "bird")
_MOST_WAITING = 99


def read_position(position: Json, chance: Chance) -> Wingspan:
    fields = read_object(position, POSITION, _KEYS, required=["players"])
    players = read_list(fields["players"], at("players"), MOST_SEATS)
    if not players:
        refuse(at("players"), "there must be at least one.", "1人以上必要です。")
    options = read_option_fields(len(players), with_needed_sets(fields, len(players)), POSITION)
    table = bare_table(len(players), options, chance)
    reading = Reading(fields, options, table)
    table.drafting = read_flag(fields.get("draft", False), at("draft"))
    last_round = 1 if table.drafting else ROUNDS
    table.round = read_number(fields.get("round", 1), at("round"), 1, last_round) - 1
    table.goals_scored = table.round
    table.first_player = _seat(reading, "first_player")
    table.players = vec[Player]([new_player() for _ in players])
    read_goals(reading)
    for seat, player in enumerate(players):
        read_player(reading, seat, player)
    if table.automa:
        read_automa(reading, table.automa)
    elif "automa_holds" in fields:
        refuse(at("automa_holds"), "'automa' is missing.", "'automa' がありません。")
    _read_waiting(reading)
    read_supplies(reading)
    read_bonus_deck(reading)
    if table.drafting:
        _begin_draft(table, players)
    else:
        _resume(reading)
    table.advance(True)
    return table


def _seat(reading: Reading, key: str) -> int:
    return read_number(reading.fields.get(key, 0), at(key), 0, reading.table.seats - 1)


def _read_waiting(reading: Reading) -> None:
    where, table = at("waiting"), reading.table
    for written in read_list(reading.fields.get("waiting", []), where, _MOST_WAITING):
        fields = read_object(written, where, _WAITING_KEYS, required=_WAITING_KEYS)
        effect = CAN_WAIT.get(str(fields["effect"]))
        if effect is None:
            refuse(
                where,
                "'effect' names nothing that can wait.",
                "'effect' に書かれた効果はありません。",
            )
        seat = read_number(fields["seat"], inside(where, "seat"), 0, table.seats - 1)
        bird = BIRD_NAMES.read(fields["bird"], where)
        if isinstance(effect, Arrive):
            table.passed = plus(table.passed, reading.birds.take(fields["bird"], where))
        table.held_back = plus(table.held_back, effect.part(seat, bird))


def _begin_draft(table: Wingspan, written: Sequence[object]) -> None:
    for seat, player in enumerate(table.players):
        if (len(player.hand), len(player.bonus)) != (BIRDS_DEALT, BONUS_DEALT):
            refuse(
                player_place(seat, written[seat]),
                f"the draft needs {BIRDS_DEALT} birds and {BONUS_DEALT} bonus cards, "
                f"not {len(player.hand)} and {len(player.bonus)}.",
                f"最初の選択には鳥カード{BIRDS_DEALT}枚とボーナスカード{BONUS_DEALT}枚が必要ですが、"
                f"{len(player.hand)}枚と{len(player.bonus)}枚です。",
            )
        player.bonus_offer, player.bonus = player.bonus, pile([])
        player.food = ONE_OF_EACH
        player.drafting = True


def _resume(reading: Reading) -> None:
    table = reading.table
    round_over = not any(player.turns_left for player in table.players)
    finished = table.round + round_over
    for side, (given, where) in enumerate(reading.goal_counts):
        if (written := max(given, default=-1) + 1) > finished:
            refuse(
                where,
                f"there are {written} counts, but finished rounds number {finished}.",
                f"終わったラウンドは{finished}回ですが、{written}個あります。",
            )
        for round_ in range(finished):
            # A count left out is 0 for an earlier round, and the mat's for the one ending.
            count = given.get(round_, goal_count(table, round_, side))
            if side < table.seats:
                table.players[side].mark_goal(round_, count)
            elif table.automa:
                table.automa.goal_counts[round_] = count
    to_move = next_to_play(table, _seat(reading, "to_move"))
    if round_over:
        _end_round(table)
    elif table.ruleset.flock:
        begin_turn(table, _set_dial(table, to_move, given="to_move" in reading.fields))
    else:
        begin_turn(table, to_move)
    parcels = [seat for seat, player in enumerate(table.players) if len(player.parcel)]
    second_of_two = table.partner != NOBODY and table.dial & 1
    if (len(table.held_back) or parcels) and not (
        second_of_two and parcels in ([], [table.active])
    ):
        refuse(
            POSITION,
            "'waiting' and 'parcel' are for the second of two active players in Flock mode.",
            "'waiting' と 'parcel' は、フロックモードで同時に手番の2人の後の人にだけ使えます。",
        )


def _end_round(table: Wingspan) -> None:
    """Its teal and yellow powers have been used. After the last round, so has the nectar."""
    if table.round < ROUNDS - 1:
        lose_nectar(table)
    announce_goal(table)
    if table.round < ROUNDS - 1:
        spend_nectar(table)
    close_round(table)


def _set_dial(table: Wingspan, to_move: int, given: bool) -> int:
    """Where the round's turns have led, if the turns left fit that; else at the seat to move."""
    left = [player.turns_left for player in table.players]
    for player in table.players:
        player.turns_left = turns_in(table, table.round)
    table.dial = flock.BEFORE_ROUND
    while any(player.turns_left for player in table.players):
        seat = flock.turn_dial(table)
        if [player.turns_left for player in table.players] == left and (
            seat == to_move or not given
        ):
            return seat
        table.players[seat].turns_left -= 1
    for player, turns in zip(table.players, left, strict=True):
        player.turns_left = turns
    table.dial = flock.BEFORE_ROUND
    while flock.turn_dial(table) != to_move:
        pass
    return to_move
