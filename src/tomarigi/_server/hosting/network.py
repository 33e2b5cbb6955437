"""The home network: whether phones may join, and at which of this computer's addresses."""

import asyncio
import socket

from tomarigi._core.names import quoted
from tomarigi._server.api import schemas
from tomarigi._server.hosting import addresses
from tomarigi._server.hosting.doors import Doors
from tomarigi._server.problems import Problem


class HomeNetwork:
    """A server on loopback opens one more socket for it. One that listens everywhere is open."""

    doors: Doors

    def __init__(self, host: str, port: int, switch_port: int) -> None:
        self.host, self.port, self.switch_port = host, port, switch_port
        self._always_open = host in addresses.EVERYWHERE
        self._chosen: str | None = None
        self._listener: socket.socket | None = None
        self._reached = False
        self._changing = asyncio.Lock()

    def serve_through(self, doors: Doors) -> None:
        self.doors, doors.on_arrival = doors, self._note_arrival

    async def look(self) -> tuple[str | None, schemas.Phones]:
        """The URL to invite phones to, if they may join, and what the host's page shows."""
        choices = await asyncio.to_thread(addresses.of_this_computer)
        ips = [choice.ip for choice in choices]
        # A socket outlasts a break in the Wi-Fi, but on another network nobody can reach it.
        offered = self._chosen if self._chosen in ips else None
        if self._always_open:
            offered = offered or next(iter(ips), None)
        return offered and addresses.url(offered, self.port), schemas.Phones(
            switch=addresses.url(addresses.LOOPBACK, self.switch_port),
            choices=[schemas.Choice(ip=ip, adapter=adapter) for ip, adapter in choices],
            can_close=not self._always_open,
            reached=self._reached,
        )

    async def open(self, wanted: str | None) -> None:
        """At the address wanted; else where it is open already; else at the best one."""
        async with self._changing:
            choices = [choice.ip for choice in await asyncio.to_thread(addresses.of_this_computer)]
            if not choices:
                raise _no_network()
            ip = wanted or (self._chosen if self._chosen in choices else choices[0])
            if ip not in choices:
                raise _not_ours(ip)
            if ip != self._chosen:
                listener = None if self._always_open else self._listen(ip)
                await self._close()
                self._chosen, self._listener = ip, listener
                if listener:
                    self.doors.open(listener)

    async def close(self) -> None:
        if self._always_open:
            raise Problem(
                409,
                "This server was started for the whole network, and stays open until it stops.",
                "ネットワークに公開する設定で起動しているため、終了するまで閉じられません。",
            )
        async with self._changing:
            await self._close()

    async def _close(self) -> None:
        listener, self._listener, self._chosen, self._reached = self._listener, None, None, False
        if listener:
            await self.doors.close(listener)

    def _listen(self, ip: str) -> socket.socket:
        try:
            return socket.create_server((ip, self.port), backlog=2048)
        except OSError as error:
            raise Problem(
                409,
                f"Cannot open port {self.port} at {ip}. Another program may be using it. "
                f"(Error {error.errno})",
                f"{ip} のポート{self.port}を開けません。"
                f"ほかのプログラムが使っている可能性があります（エラー {error.errno}）。",
            ) from None

    def _note_arrival(self, caller: str, called: str) -> None:
        # This computer's own calls pass any firewall, so they prove nothing.
        if caller != called and not addresses.is_loopback(caller):
            self._reached = True


def _no_network() -> Problem:
    return Problem(
        409,
        "This computer is on no network. Connect it to the phones' Wi-Fi, then try again.",
        "このパソコンはネットワークにつながっていません。"
        "スマホと同じ Wi-Fi につないでから、もう一度お試しください。",
    )


def _not_ours(ip: str) -> Problem:
    return Problem(
        422,
        f"{quoted(ip)} is not one of this computer's addresses.",
        f"{quoted(ip)} は、このパソコンのアドレスではありません。",
    )
