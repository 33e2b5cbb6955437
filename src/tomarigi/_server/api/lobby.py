"""The routes that keep a table from getting stuck: its seats, its rematch and its messages."""

from collections.abc import Callable

from fastapi import APIRouter, Response

from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker
from tomarigi._server.people import tokens
from tomarigi._server.problems import Problem
from tomarigi._server.tables import seats
from tomarigi._server.tables.table import Table

router = APIRouter(prefix="/tables/{table_id}")


async def _as_host(table_id: str, asker: Asker, act: Callable[[Table], None]) -> Response:
    def checked(table: Table) -> None:
        seats.require_host(table.seating, asker.who)
        act(table)

    return await asker.changes(table_id, checked)


@router.put("/seats/{seat}", response_model=schemas.TableBody)
async def seat_a_bot(table_id: str, seat: int, given: schemas.SeatBot, asker: Asker) -> Response:
    """The host gives an open seat to a bot."""
    return await _as_host(table_id, asker, lambda table: seats.give_to_bot(table, seat, given.bot))


@router.post("/start", response_model=schemas.TableBody)
async def start_short(table_id: str, asker: Asker) -> Response:
    """The host starts the game without the seats that are not taken."""
    return await _as_host(table_id, asker, seats.start_short)


@router.delete("/seats/{seat}", status_code=204)
async def free_seat(table_id: str, seat: int, asker: Asker) -> None:
    """Before the start, leave one's seat or decline a rematch. The host may free any seat."""

    def free(table: Table) -> None:
        seats.require_holder_or_host(table.seating, seat, asker.who)
        seats.free(table, seat)

    async with asker.hall.visit(table_id, fresh=False) as room:
        await asker.hall.change(room, free)


@router.delete("", status_code=204)
async def delete_table(table_id: str, asker: Asker) -> None:
    """The host deletes the table. Its players keep their results."""
    async with asker.hall.visit(table_id) as room:
        seats.require_host(room.table.seating, asker.who)
        await asker.hall.delete(room)


@router.put("/name", response_model=schemas.TableBody)
async def rename(table_id: str, given: schemas.Named, asker: Asker) -> Response:
    """Change this seat's name, until the game is over."""

    def act(table: Table) -> None:
        seat = table.seating.seat_of(asker.who)
        seats.require_unfinished(table.seating)
        table.rename(seat, given.name)

    return await asker.changes(table_id, act)


@router.put("/seats/{seat}/away", response_model=schemas.TableBody)
async def set_away(table_id: str, seat: int, given: schemas.SetAway, asker: Asker) -> Response:
    """Leave a seat to a bot, or take it back. The seat's own token or the host's may."""

    def act(table: Table) -> None:
        seats.require_holder_or_host(table.seating, seat, asker.who)
        if seats.person_in(table.seating, seat).erased and not given.away:
            raise Problem(
                409,
                "That player has left for good. Reissue the seat to give it to someone else.",
                "そのプレイヤーは退会しました。ほかの人に渡すには、席を再発行してください。",
            )
        table.set_away(seat, given.away)

    return await asker.changes(table_id, act)


@router.post("/seats/{seat}/token")
async def reissue(table_id: str, seat: int, asker: Asker) -> schemas.Token:
    """The host gets a new token for a lost seat. Whoever held it is locked out."""
    token = tokens.new_token()

    def act(table: Table) -> None:
        seats.require_host(table.seating, asker.who)
        seats.reissue(table, seat, token)

    async with asker.hall.visit(table_id, fresh=False) as room:
        await asker.hall.change(room, act)
    return schemas.Token(token=token)


@router.post("/messages", response_model=schemas.TableBody)
async def say(table_id: str, said: schemas.Say, asker: Asker) -> Response:
    """A short text, or a ready phrase, for the other seats."""
    return await asker.changes(
        table_id,
        lambda table: seats.say(table, table.seating.seat_of(asker.who), said.text, said.phrase),
    )


@router.post("/rematch")
async def rematch(table_id: str, asker: Asker) -> schemas.Rematch:
    """Offer a rematch, or accept it. It starts once everyone has asked."""
    hall, who = asker.hall, asker.who
    async with hall.visit(table_id) as room:
        seating = room.table.seating
        if not seating.is_host(who):
            seating.seat_of(who)
        next_id = seating.rematch
        if next_id is None or not await hall.store.versions([next_id]):
            again = seats.rematch(room.table, who)
            asker.will_lay()
            await hall.add(again)
            next_id = again.id

            def announce(table: Table) -> None:
                table.seating.rematch = again.id

            await hall.change(room, announce)

    def accept(table: Table) -> None:
        if (seat := table.seating.holder(who)) is not None:
            table.accept(seat)

    async with hall.visit(next_id, fresh=False) as room:
        await hall.change(room, accept)
    return schemas.Rematch(id=next_id)
