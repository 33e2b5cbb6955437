"""The routes for playing with people on other devices."""

import time
from itertools import groupby

import segno
from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool

from tomarigi._core.fields import Json
from tomarigi._kit.bots.own import on_offer
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker
from tomarigi._server.api.bodies import summary
from tomarigi._server.hosting import switch
from tomarigi._server.people import tokens

router = APIRouter()

_QUIET_ZONE = 4


@router.get("/server")
async def about(request: Request) -> schemas.About:
    """Where other devices reach this server, its time for a turn clock, and its bots."""
    address, network, phones = request.app.state.address, request.app.state.network, None
    if network is not None:
        address, shown = await network.look()
        phones = shown if switch.is_offered_to(request, network) else None
    return schemas.About(address=address, phones=phones, time=time.time(), levels=on_offer().ids)


@router.post("/qr")
async def qr_code(wanted: schemas.QrText, asker: Asker) -> schemas.QrCode:
    """A link as a QR code. It is a POST because a private link holds a token."""
    asker.allowance.qr_codes.spend()
    return await run_in_threadpool(_draw, wanted.text)


def _draw(text: str) -> schemas.QrCode:
    rows = list(segno.make_qr(text, error="m").matrix_iter(border=_QUIET_ZONE))
    path = []
    for y, row in enumerate(rows):
        x = 0
        for dark, run in groupby(row):
            width = len(list(run))
            if dark:
                path.append(f"M{x} {y}h{width}v1h-{width}z")
            x += width
    return schemas.QrCode(size=len(rows), path="".join(path))


@router.post("/summaries", response_model=list[schemas.Listed | None])
async def summaries(wanted: schemas.TablesHeld, asker: Asker) -> list[Json | None]:
    """Many tables at a glance, in the order asked; null for a table or token that is not known."""
    asker.allowance.requests.spend(len(wanted.tables) // 4)
    found = await asker.hall.store.listings(
        {held.id for held in wanted.tables if tokens.is_id(held.id)}
    )
    bearers = await asker.hall.players.bearers({held.token for held in wanted.tables})
    listed: list[Json | None] = []
    for held in wanted.tables:
        listing = found.get(held.id)
        if listing is None or not listing.seating.knows(bearers[held.token]):
            listed.append(None)
            continue
        viewer = listing.seating.viewer(bearers[held.token])
        brief = summary(held.id, listing.version, listing.seating, viewer, asker.language)
        listed.append({**brief, "updated": listing.updated})
    return listed
