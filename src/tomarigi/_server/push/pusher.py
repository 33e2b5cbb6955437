"""Sending pushes, well after the move that called for them and apart from it."""

import asyncio
import logging
import time
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import urlsplit

import sqlalchemy as sa

from tomarigi._core.fields import Json
from tomarigi._server import limits
from tomarigi._server.push import news, subscriptions
from tomarigi._server.push.subscriptions import Subscription
from tomarigi._server.storage.schema import devices
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.table import Table

if TYPE_CHECKING:
    import httpx
    from webpush import WebPush

logger = logging.getLogger("tomarigi")

GRACE_SECONDS = 4.0  # in which a page that is being looked at says so
RETRY_SECONDS = (5.0, 60.0)
_PATIENCE_SECONDS = 10.0
_KEPT_SECONDS = 3 * 24 * 3600  # by the push service, for a device that is off
_GONE = {404, 410}


class _Pending(NamedTuple):
    due: float
    player: str
    game: str
    kind: news.Kind


class Pusher:
    def __init__(self, store: Store, public_url: str | None = None) -> None:
        self._store = store
        self._key = store.now(subscriptions.own_key)
        # Whom a push service may write to. Apple's refuses a name such as localhost.
        host = urlsplit(public_url or "").hostname or ""
        self._contact = f"postmaster@{host if '.' in host else 'example.com'}"
        self._pending: dict[tuple[str, int], _Pending] = {}
        self._sending: set[asyncio.Task[None]] = set()
        self._client: httpx.AsyncClient | None = None

    @property
    def public_key(self) -> str:
        vapid = self._library.vapid
        return str(vapid.get_application_server_key(vapid.public_key))

    @cached_property
    def _library(self) -> "WebPush":
        from webpush import WebPush  # noqa: PLC0415 (slow, and most servers never push)

        private, public = self._key
        return WebPush(private.encode(), public.encode(), self._contact, _KEPT_SECONDS)

    def note(self, table: Table) -> None:
        """Of a change that this server has stored."""
        seating = table.seating
        for seat in table.before.waiting if table.before else ():
            if not seating.is_due(seat) and not seating.over:
                self.seen(table.id, seat)
        for seat, kind in news.news_of(table.before, seating):
            due, player = time.monotonic() + GRACE_SECONDS, seating.seats[seat].player or ""
            self._pending[table.id, seat] = _Pending(due, player, seating.game, kind)

    def seen(self, table_id: str, seat: int) -> bool:
        """False if this server had nothing to tell that seat, though another may have."""
        return self._pending.pop((table_id, seat), None) is not None

    async def send_due(self) -> None:
        now = time.monotonic()
        due = {key: it for key, it in self._pending.items() if it.due <= now}
        if not due:
            return
        query = sa.select(devices.c.id, devices.c.player, devices.c.push).where(
            devices.c.push.is_not(None), devices.c.player.in_({it.player for it in due.values()})
        )
        found = await self._store.run(query)
        # Another server may have taken the move since, or deleted the table.
        listings = await self._store.listings({key[0] for key in due}) if found else {}
        for (table_id, seat), it in due.items():
            if self._pending.get((table_id, seat)) is not it:
                continue
            del self._pending[table_id, seat]
            listing = listings.get(table_id)
            if listing is None or not (it.kind == "over" or listing.seating.is_due(seat)):
                continue
            for device in found:
                if device.player == it.player and len(self._sending) < limits.PUSHES_UNDER_WAY:
                    task = asyncio.create_task(self._send(device.id, device.push, table_id, it))
                    self._sending.add(task)
                    task.add_done_callback(self._sending.discard)

    async def _send(self, device: str, stored: str, table_id: str, told: _Pending) -> None:
        to = Subscription.model_validate_json(stored)
        message = news.message(table_id, told.game, told.kind, to.language)
        if not subscriptions.SERVICES.fullmatch(to.endpoint):
            return
        still = (devices.c.id == device) & (devices.c.push == stored)
        outcome: object = None
        try:
            for pause in (0, *RETRY_SECONDS):
                await asyncio.sleep(pause)
                if pause and not await self._store.run(sa.select(devices.c.id).where(still)):
                    return
                outcome = await self._post(to, message)
                if outcome in _GONE:
                    await self._store.run(devices.update().where(still).values(push=None))
                    return
                if isinstance(outcome, int) and outcome < 300:
                    return
                if isinstance(outcome, int) and outcome < 500 and outcome != 429:
                    break
        except Exception as error:  # noqa: BLE001 (its text may hold the device's address)
            outcome = type(error).__name__
        logger.warning("A push to %s failed: %s", urlsplit(to.endpoint).hostname, outcome)

    async def _post(self, to: Subscription, message: Json) -> int | str:
        """The status, or the kind of failure. A redirect is not followed."""
        headers, body = await asyncio.to_thread(self._seal, to, message)
        import httpx  # noqa: PLC0415

        if self._client is None:
            self._client = httpx.AsyncClient(timeout=httpx.Timeout(_PATIENCE_SECONDS, pool=None))
        try:
            async with self._client.stream(
                "POST", to.endpoint, headers=headers, content=body
            ) as reply:
                return reply.status_code
        except httpx.TransportError as error:
            return type(error).__name__

    def _seal(self, to: Subscription, message: Json) -> tuple[dict[str, str], bytes]:
        from webpush import WebPushSubscription  # noqa: PLC0415

        keys = {"p256dh": to.p256dh, "auth": to.auth}
        address = WebPushSubscription.model_validate({"endpoint": to.endpoint, "keys": keys})
        sealed = self._library.get(message, address)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        return headers | {"urgency": "high"}, sealed.encrypted

    async def close(self) -> None:
        for task in self._sending:
            task.cancel()
        await asyncio.gather(*self._sending, return_exceptions=True)
        if self._client is not None:
            await self._client.aclose()
