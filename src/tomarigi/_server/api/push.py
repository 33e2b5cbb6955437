"""The routes for Web Push."""

from typing import Annotated

from fastapi import APIRouter
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from tomarigi._server.api.asking import Asker, Me
from tomarigi._server.api.schemas import Request
from tomarigi._server.push.subscriptions import Subscription

router = APIRouter()

_Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,90}={0,2}$")]


class PushKeys(Request):
    p256dh: _Key
    auth: _Key


class Subscribe(Request):
    """As a browser's `PushSubscription.toJSON()` gives it."""

    endpoint: str = Field(max_length=2000)
    keys: PushKeys
    expiration: float | None = Field(None, alias="expirationTime")


@router.get("/push")
async def key(asker: Asker) -> dict[str, str]:
    """The `applicationServerKey` to subscribe with."""
    return {"key": await run_in_threadpool(lambda: asker.hall.pusher.public_key)}


@router.put("/me/push", status_code=204)
async def subscribe(given: Subscribe, _: Me, asker: Asker) -> None:
    """Push to this device, in the language of this request."""
    asker.allowance.lookups.spend()
    wanted = Subscription(
        endpoint=given.endpoint, **given.keys.model_dump(), language=asker.language
    )
    wanted.check()
    await asker.hall.players.set_push(asker.who, wanted.model_dump_json())


@router.delete("/me/push", status_code=204)
async def unsubscribe(_: Me, asker: Asker) -> None:
    """Push to this device no more."""
    await asker.hall.players.set_push(asker.who, None)


@router.post("/tables/{table_id}/seen", status_code=204)
async def seen(table_id: str, asker: Asker) -> None:
    """This seat's player is looking at the table, and needs no push about what it shows."""
    async with asker.hall.visit(table_id, fresh=False) as room:
        seat = room.table.seating.seat_of(asker.who)
    if not asker.hall.pusher.seen(table_id, seat):
        await asker.hall.store.tell_seen(table_id, seat)
