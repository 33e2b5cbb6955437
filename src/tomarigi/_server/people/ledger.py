"""What a table's change means for its players. It is written in the same transaction."""

import time
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tomarigi._server.people import ratings
from tomarigi._server.people.ratings import Rating
from tomarigi._server.people.results import Result, results_of
from tomarigi._server.storage import schema
from tomarigi._server.storage.schema import places, players, results
from tomarigi._server.tables.seating import Seating
from tomarigi._server.tables.table import Table


class Entry(NamedTuple):
    table: str
    players: set[str]
    ended: float | None
    results: dict[str, Result]  # of the players who have none for this table yet
    rated: bool


def entry_for(table: Table, before: Seating | None) -> Entry | None:
    """None for nearly every move: only the end of a game and a change of players are entered."""
    seating = table.seating
    was_over = before is not None and before.over
    if (seating.over == was_over or not seating.players) and _owners(seating) == _owners(before):
        return None
    due = results_of(table) if seating.over else {}
    if before is not None and was_over:
        due = {player: it for player, it in due.items() if before.seat_held_by(player) is None}
    rated = seating.notes_help and not was_over and not any(it.notes for it in due.values())
    return Entry(table.id, seating.players, seating.ended, due, rated)


def _owners(seating: Seating | None) -> tuple[set[str], set[str]]:
    if seating is None:
        return set(), set()
    return seating.players, {seat.player for seat in seating.seats if seat.player}


def enter(connection: sa.Connection, entries: Sequence[Entry]) -> None:
    if not entries:
        return
    # All at once and in order, so that two servers neither deadlock nor rate from a stale figure.
    named = players.c.id.in_(set().union(*(entry.players for entry in entries)))
    known = set(
        connection.scalars(
            sa.select(players.c.id).where(named).order_by(players.c.id).with_for_update()
        )
    )
    for entry in entries:
        connection.execute(places.delete().where(places.c.id == entry.table))
        since, finished = entry.ended or time.time(), entry.ended is not None
        for player in entry.players & known:
            place = {"player": player, "id": entry.table, "finished": finished, "since": since}
            connection.execute(places.insert(), place)
        due = {player: it for player, it in entry.results.items() if player in known}
        if entry.rated and due:
            _rate(connection, due)
        for player, result in due.items():
            add_result(connection, player, result)
            study = {"player": player, "id": result.id, "due": result.ended, "tries": 0}
            insert = schema.insert(connection.engine.name, schema.studies)
            connection.execute(insert.on_conflict_do_nothing(), study)


def add_result(connection: sa.Connection, player: str, result: Result) -> None:
    """What the server saw replaces what a browser brought, and never the other way round."""
    row = {"game": result.game, "ended": result.ended, "result": result.model_dump_json()}
    insert = schema.insert(connection.engine.name, results)
    insert = insert.values(player=player, id=result.id, **row)
    if "brought" in result.notes:
        connection.execute(insert.on_conflict_do_nothing())
    else:
        connection.execute(insert.on_conflict_do_update(index_elements=["player", "id"], set_=row))


def _rate(connection: sa.Connection, due: Mapping[str, Result]) -> None:
    """Against each other and the bots. A guest, or a bot with no anchor, is passed over."""
    game, table = next(iter(due.values())), schema.ratings
    query = table.select().where(table.c.player.in_(due), table.c.game == game.game)
    stored = {r.player: Rating(r.rating, r.deviation, r.games) for r in connection.execute(query)}
    by_seat = {it.seat: stored.get(player, Rating()) for player, it in due.items()}
    for seat, side in enumerate(game.seats):
        if side.bot is not None and (anchor := ratings.of_bot(game.game, side.bot)):
            by_seat[seat] = anchor
    merits = [(seat in game.winners, total) for seat, total in enumerate(game.totals)]
    ranks = [sum(other > merit for other in merits) for merit in merits]
    for player, result in due.items():
        rivals = [(rating, ranks[seat]) for seat, rating in by_seat.items() if seat != result.seat]
        if not rivals:
            continue
        before = by_seat[result.seat]
        after = ratings.after_game(before, ranks[result.seat], rivals)
        result.rating = round(before.rating), round(after.rating)
        insert = schema.insert(connection.engine.name, table)
        connection.execute(
            insert.values(player=player, game=game.game, **after._asdict()).on_conflict_do_update(
                index_elements=["player", "game"], set_=after._asdict()
            )
        )
