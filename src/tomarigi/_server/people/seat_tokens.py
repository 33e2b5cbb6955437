"""Ending the seat and host tokens of a player, whose own token then alone holds their tables."""

from contextlib import suppress

import sqlalchemy as sa

from tomarigi._server.storage.schema import places, tables
from tomarigi._server.tables.seating import NO_TOKEN, Seating


def end_seat_tokens(connection: sa.Connection, player: str) -> None:
    """In the rows, since replaying years of games would take long. Servers follow the versions."""
    theirs = tables.c.id.in_(sa.select(places.c.id).where(places.c.player == player))
    query = sa.select(tables.c.id, tables.c.seating).where(theirs)
    found = {}
    for row in connection.execute(query.order_by(tables.c.id).with_for_update()):
        with suppress(ValueError):  # a damaged row opens for nobody
            found[row.id] = Seating.model_validate_json(row.seating)
    # A rematch keeps the host's token, even when someone else offers it.
    hosted = {it.host_hash for it in found.values() if it.host_player == player}
    for table_id, before in found.items():
        seating = before.draft()
        if seating.host_hash in hosted:
            seating.host_hash = ""
        for seat in seating.seats:
            if seat.player == player:
                seat.token_hash, seat.spare_hash = NO_TOKEN, None
        if seating != before:
            change = tables.update().where(tables.c.id == table_id)
            connection.execute(
                change.values(version=tables.c.version + 1, seating=seating.model_dump_json())
            )
