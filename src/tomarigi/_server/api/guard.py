"""The front door: who may call and how much, and the headers that go on every reply."""

import asyncio
import ipaddress
import logging
import re
from collections.abc import Collection, Mapping
from functools import lru_cache
from urllib.parse import urlsplit

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tomarigi._core import files
from tomarigi._core.names import quoted
from tomarigi._server import limits
from tomarigi._server.api.replies import refusal
from tomarigi._server.hosting import addresses, switch
from tomarigi._server.hosting.network import HomeNetwork
from tomarigi._server.problems import Problem

logger = logging.getLogger("tomarigi")

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'{switch}; manifest-src 'self'; base-uri 'none'; form-action 'none'; "
    "frame-ancestors 'none'"
)
_HEADERS = [
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_NOT_STORED = (b"cache-control", b"no-store")
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]+))(?::[0-9]{1,5})?")
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.?)*+"?|[\[\]{}]', re.DOTALL)


class Guard:
    def __init__(
        self,
        app: ASGIApp,
        names: Collection[str],
        public_url: str | None,
        network: HomeNetwork | None,
    ) -> None:
        self._app, self._network = app, network
        self._names = {"localhost", *names}
        self._origin = None
        if public_url is not None:
            public = urlsplit(public_url)
            self._origin = f"{public.scheme}://{public.netloc}"
            self._names.add(public.hostname or "")
        self._allowances = limits.Allowances()
        self._warned_of_proxy = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        connection = HTTPConnection(scope)
        send, allowance = _with_headers(send, self._policy(connection)), self._allowance(connection)
        connection.state.allowance = allowance
        headers = {
            name.decode(): value.decode("latin-1").lower() for name, value in scope["headers"]
        }
        try:
            self._check_host(headers.get("host", ""))
            self._check_origin(headers)
            allowance.requests.spend()
            if scope["type"] == "http":
                receive = _replaying(await _read_body(scope["path"], headers, receive), receive)
        except Problem as problem:
            if scope["type"] == "http":
                await refusal(connection, problem)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})  # before the handshake, this is a 403
            return
        await self._app(scope, receive, send)

    def _policy(self, connection: HTTPConnection) -> str:
        """Only the host's own page may call the switch for the home network."""
        network = self._network
        is_page = not connection.scope["path"].startswith("/api/")
        if network and is_page and switch.is_offered_to(connection, network):
            return _POLICY.format(switch=f" http://{addresses.LOOPBACK}:{network.switch_port}")
        return _POLICY.format(switch="")

    def _allowance(self, connection: HTTPConnection) -> limits.Allowance:
        host = connection.client.host if connection.client else ""
        if self._origin is None:
            return self._allowances.of(host, addresses.is_from_this_computer(connection))
        # A proxy that names no client cannot be told from a program on this machine.
        if (
            not self._warned_of_proxy
            and addresses.is_loopback(host)
            and "x-forwarded-for" not in connection.headers
            and connection.headers.get("origin") == self._origin
        ):
            self._warned_of_proxy = True
            logger.warning(
                "The proxy sends no X-Forwarded-For, so all visitors share one address's limits."
            )
        return self._allowances.of(host)

    def _check_host(self, host: str) -> None:
        """Another site can point a name of its own at this machine, but never a bare address."""
        if parts := _HOST.fullmatch(host):
            name = (parts[1] or parts[2]).removesuffix(".")
            if name in self._names or _is_address(name):
                return
        raise Problem(
            403,
            f"This server does not answer to {quoted(host)}. Its owner can allow a name with "
            "--public-url.",
            f"このサーバーは {quoted(host)} という名前では応答しません。"
            "管理者は --public-url で名前を許可できます。",
        )

    def _check_origin(self, headers: Mapping[str, str]) -> None:
        host, origin = headers["host"], headers.get("origin")
        foreign = origin is not None and origin not in {
            f"http://{host}",
            f"https://{host}",
            self._origin,
        }
        # Another site may link to the table, but not fetch from it.
        embedded = (
            headers.get("sec-fetch-site") in {"cross-site", "same-site"}
            and headers.get("sec-fetch-mode") != "navigate"
        )
        if foreign or embedded:
            raise Problem(
                403,
                "Other websites may not use this server. Behind a proxy, set --public-url.",
                "ほかのウェブサイトからは利用できません。"
                "プロキシを使う場合は --public-url を指定してください。",
            )


@lru_cache(maxsize=64)
def _is_address(name: str) -> bool:
    try:
        ipaddress.ip_address(name)
    except ValueError:
        return False
    return True


def _with_headers(send: Send, policy: str) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message.get("headers", ()), *_HEADERS]
            headers.append((b"content-security-policy", policy.encode()))
            if all(name != b"cache-control" for name, _ in headers):
                headers.append(_NOT_STORED)
            message = {**message, "headers": headers}
        await send(message)

    return sending


async def _read_body(path: str, headers: Mapping[str, str], receive: Receive) -> bytes:
    body, more = bytearray(), True
    declared = headers.get("content-length", "0")
    # A file comes in any encoding, and its reader has a nesting limit of its own.
    is_file = path.startswith("/api/v1/files/")
    studies = path.startswith(("/api/v1/hint", "/api/v1/analysis"))
    most = limits.RECORD_BYTES if studies else limits.BODY_BYTES
    most = files.MOST_BYTES if is_file else most
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            while more and max(int(declared), len(body)) <= most:
                message = await receive()
                if message["type"] == "http.disconnect":
                    raise TimeoutError
                body += message.get("body", b"")
                more = message.get("more_body", False)
    except TimeoutError:
        raise Problem(
            408, "The request took too long to arrive.", "リクエストの受信が時間切れになりました。"
        ) from None
    if more or len(body) > most:
        if is_file:
            size = most // 1_000_000
            raise Problem(413, f"A file can be up to {size} MB.", f"ファイルは{size}MBまでです。")
        size = most // 1024
        raise Problem(413, f"A request can be up to {size} kB.", f"リクエストは{size}kBまでです。")
    if not is_file:
        _check_nesting(body)
    return bytes(body)


def _check_nesting(body: bytearray) -> None:
    if body.count(b"[") + body.count(b"{") <= limits.NESTING:
        return
    depth = 0
    for token in _STRING_OR_BRACKET.findall(body):
        depth += (token in (b"[", b"{")) - (token in (b"]", b"}"))
        if depth > limits.NESTING:
            raise Problem(
                422,
                f"JSON can be nested up to {limits.NESTING} deep.",
                f"JSON の入れ子は{limits.NESTING}段までです。",
            )


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receiving() -> Message:
        return unread.pop() if unread else await receive()

    return receiving
