"""Turn clocks stand still while nobody can move: no server is running, or none can write.

While a clock runs, the servers share one pulse in the database. Whoever finds that it has
stopped gives the lost time back, in the transaction that starts it again.
"""

import time

import sqlalchemy as sa

from tomarigi._server.storage.database import transaction
from tomarigi._server.storage.schema import pulse, tables
from tomarigi._server.tables.seating import Seating

_LATE_SECONDS = 2.0  # a busy server may be this late with a beat
_SHORTEST_REST, _LONGEST_REST = 1.0, 60.0
_REST_SHARE = 0.01  # of the time to the next deadline: a clock of days need not wear the disk

_NEXT_DUE = sa.select(sa.func.min(tables.c.due)).scalar_subquery()


def keep_time(connection: sa.Connection) -> float:
    """Beat if it is time to. Returns a moment up to which any lost time has been given back."""
    now = time.time()
    last, due = connection.execute(sa.select(pulse.c.last, _NEXT_DUE)).one()
    if due is not None and now - last >= _rest(due):
        beat(connection)
    return now


def beat(connection: sa.Connection, starting: bool = False) -> None:
    """A server that is `starting` gives back even a short silence, as it may be the only one."""
    with transaction(connection):
        last, rest = connection.execute(
            sa.select(pulse.c.last, pulse.c.rest).with_for_update()
        ).one()
        now, usual = time.time(), 0 if starting else rest + _LATE_SECONDS
        if now - last > usual:
            timed = connection.scalars(sa.select(tables.c.id).where(tables.c.due.is_not(None)))
            for table_id in sorted(timed):  # the order in which moves take their locks
                _give_back(connection, table_id, last, now, usual)
        due = connection.scalar(sa.select(_NEXT_DUE))
        connection.execute(pulse.update().values(last=time.time(), rest=_rest(due or now)))


def _rest(due: float) -> float:
    return min(max(_SHORTEST_REST, (due - time.time()) * _REST_SHARE), _LONGEST_REST)


def _give_back(
    connection: sa.Connection, table_id: str, last: float, now: float, usual: float
) -> None:
    this = tables.c.id == table_id
    row = connection.execute(
        sa.select(tables.c.seating, tables.c.due).where(this).with_for_update()
    ).first()
    if row is None:  # it has just been deleted
        return
    try:
        seating = Seating.model_validate_json(row.seating)
    except ValueError:  # one damaged row must not stop the rest
        return
    before, moved = seating.next_alarm, False
    for seat in seating.seats:
        if seating.clock and seat.deadline is not None and seat.away is None:
            # There is no pulse until a clock runs, so this one may be younger than the last beat.
            lost = now - max(last, seat.deadline - seating.clock)
            if lost > usual:
                seat.deadline, moved = seat.deadline + lost, True
    if moved:
        due = seating.next_alarm if row.due == before else row.due  # unless a bot is to move
        change = tables.update().where(this).values(version=tables.c.version + 1, due=due)
        connection.execute(change.values(seating=seating.model_dump_json()))
