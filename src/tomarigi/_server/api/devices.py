"""The routes for a player's tokens, and the cookies in which a browser keeps them.

Safari deletes what a page has stored after seven days away, but not a cookie that the server set.
A cookie authorises nothing: it only hands the token back to the page.
"""

from fastapi import APIRouter, Request, Response

from tomarigi._core.fields import Json
from tomarigi._server import limits
from tomarigi._server.api import player_schemas as shapes
from tomarigi._server.api import schemas
from tomarigi._server.api.asking import Asker, Me
from tomarigi._server.people import tokens
from tomarigi._server.problems import Problem

router = APIRouter()

_COOKIE = "tomarigi-"  # and the player's id, as servers on two ports of one host share cookies
_COOKIE_SECONDS = 400 * 24 * 3600  # the most that browsers allow


@router.post("/me/token")
async def renew_token(_: Me, asker: Asker) -> schemas.Token:
    """A new token for this device. The old one stops working."""
    asker.allowance.players.spend()
    return schemas.Token(token=await asker.hall.players.renew_token(asker.who))


@router.get("/me/devices", response_model=list[shapes.Device])
async def devices(me: Me, asker: Asker) -> list[Json]:
    """Everything that has a token of this player's, the oldest first."""
    found = await asker.hall.players.devices(me)
    return [device | {"current": device["id"] == asker.who.device} for device in found]


@router.post("/me/devices", status_code=201)
async def add_device(given: shapes.NewDevice, me: Me, asker: Asker) -> shapes.Keyed:
    """Another token for this player: for a device, or for a private link."""
    asker.allowance.players.spend()
    device, token = await asker.hall.players.add_device(me, given.name, given.link)
    return shapes.Keyed(id=device, token=token)


@router.delete("/me/devices/{device}", status_code=204)
async def lock_out(device: str, _: Me, asker: Asker) -> None:
    """Its token stops working. Locking another device out ends links and seat tokens too."""
    if not await asker.hall.players.lock_out(asker.who, device):
        raise Problem(404, "You have no such device.", "その端末は登録されていません。")


@router.put("/browser/players", status_code=204)
async def keep(me: Me, asker: Asker, request: Request, response: Response) -> None:
    """Keep this player's token in a cookie."""
    _set_cookie(request, response, me, asker.who.token or "", _COOKIE_SECONDS)


@router.get("/browser/players")
async def kept(asker: Asker, request: Request, response: Response) -> list[shapes.Kept]:
    """The players whose tokens this browser's cookies hold."""
    held = {
        name.removeprefix(_COOKIE): token
        for name, token in request.cookies.items()
        if name.startswith(_COOKIE) and tokens.is_id(name.removeprefix(_COOKIE))
    }
    newest = list(held)[-2 * limits.PLAYERS_PER_BROWSER :]
    for name in held.keys() - newest:
        _set_cookie(request, response, name, "", 0)
    found = await asker.hall.players.bearers([held[name] for name in newest])
    own = {who.player: who.token for who in found.values() if who.player and who.token}
    return [
        shapes.Kept(id=player, name=(await asker.hall.players.profile(player)).name, token=token)
        for player, token in own.items()
    ]


@router.delete("/browser/players", status_code=204)
async def forget(player: str, request: Request, response: Response) -> None:
    """Remove a player's cookie from this browser."""
    if tokens.is_id(player):
        _set_cookie(request, response, player, "", 0)


def _set_cookie(request: Request, response: Response, player: str, token: str, age: int) -> None:
    # With no path it goes only to these routes, under whatever prefix a proxy serves them.
    secure = request.url.scheme == "https" or request.headers.get("origin", "").startswith("https:")
    response.set_cookie(
        _COOKIE + player, token, age, path=None, secure=secure, httponly=True, samesite="strict"
    )
