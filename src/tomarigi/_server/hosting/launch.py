"""Starting the server: finding a port, saying where it is, and opening the browser."""

import errno
import gc
import socket
import sys
import threading
import webbrowser
from contextlib import ExitStack, suppress
from itertools import zip_longest

import segno
import uvicorn
from fastapi import FastAPI
from rich.console import Console

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Language, Text
from tomarigi._server import limits
from tomarigi._server.api import app
from tomarigi._server.club.door import OPEN, Door
from tomarigi._server.hosting import addresses, switch
from tomarigi._server.hosting.doors import Doors
from tomarigi._server.hosting.network import HomeNetwork
from tomarigi._server.hosting.stopping import on_closed_terminal
from tomarigi._server.storage.database import read_url, shown

DEFAULT_PORT = 8642
_PORTS_TO_TRY = 20
_PARTIAL_COLLECTIONS = 200  # between full ones: minutes of the heaviest use


def serve(
    host: str,
    port: int | None,
    database: str | None,
    open_browser: bool,
    public_url: str | None,
    language: Language,
    door: Door = OPEN,
) -> None:
    public_url = None if public_url is None else addresses.read_public_url(public_url)
    with ExitStack() as sockets:
        listeners = [sockets.enter_context(listen(host, port))]
        bound, network = listeners[0].getsockname()[1], None
        if public_url is None and (host in addresses.EVERYWHERE or addresses.is_loopback(host)):
            listeners.append(sockets.enter_context(switch.listen(bound)))
            network = HomeNetwork(host, bound, listeners[1].getsockname()[1])
        own = addresses.url(addresses.EVERYWHERE.get(host, host), bound)
        nearby = [addresses.url(address, bound) for address in addresses.for_others(host)]
        shared = [public_url] if public_url else nearby
        names = [host.lower(), *addresses.machine_names()] if nearby else []
        application = app.create(
            database, public_url, next(iter(nearby), None), names, network, door
        )
        config = configure(application)

        console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        if port is None and bound != DEFAULT_PORT:
            console.print(_PORT_TAKEN.to(language).format(port=DEFAULT_PORT))
        console.print(_HERE.to(language).format(address=own))
        if shared:
            console.print(_FRIENDS.to(language).format(addresses="  ".join(shared)))
            _print_qr(console, shared[0] + addresses.OWN_BROWSER)
        elif host in addresses.EVERYWHERE:
            console.print(_NO_NETWORK.to(language))
        if door.closed:
            console.print((_PASSPHRASE if door.passphrase_hash else _INVITED).to(language))
        if application.state.hall.store.is_new:
            console.print(_NEW.to(language))
        console.print(_KEPT.to(language).format(database=shown(read_url(database))))

        if open_browser:
            threading.Thread(target=webbrowser.open, args=[own], daemon=True).start()
        _make_room_for_sockets()
        config.load()
        _shorten_pauses()
        server = Doors(config)
        if network is not None:
            network.serve_through(server)

        def stop() -> None:
            server.should_exit = True

        with suppress(KeyboardInterrupt), on_closed_terminal(stop):
            server.run(listeners)


def configure(application: FastAPI) -> uvicorn.Config:
    return uvicorn.Config(
        application,
        http="h11",  # httptools is quicker, but takes headers of any size
        log_level="warning",
        access_log=False,  # a table's id is its invitation
        server_header=False,
        ws_max_size=limits.SOCKET_MESSAGE_BYTES,
        ws_per_message_deflate=False,  # a compressor for each socket would dwarf the tables
        timeout_keep_alive=30,
        timeout_graceful_shutdown=3,
    )


def listen(host: str, port: int | None) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    ports = range(DEFAULT_PORT, DEFAULT_PORT + _PORTS_TO_TRY) if port is None else [port]
    for number in ports:
        try:
            return socket.create_server(
                (host, number), family=family, backlog=2048, dualstack_ipv6=host == "::"
            )
        except (OSError, OverflowError, TypeError, ValueError) as error:
            # Windows refuses a port that Hyper-V has reserved, or that another program holds alone.
            taken = {errno.EADDRINUSE, errno.EACCES} if port is None else {errno.EADDRINUSE}
            if getattr(error, "errno", None) not in taken:
                raise InvalidInput(
                    Text(
                        f"Cannot listen on {host!r}, port {number}: {error}",
                        f"{host!r} のポート{number}で待ち受けできません：{error}",
                    )
                ) from None
    raise InvalidInput(
        Text(
            f"Port {ports[0]} is in use. Stop what uses it, or choose another with --port.",
            f"ポート{ports[0]}は使用中です。--port で別のポートを指定してください。",
        )
    )


def _print_qr(console: Console, address: str) -> None:
    """Two rows to a line, black on white whatever the terminal's own colours."""
    rows = list(segno.make_qr(address).matrix_iter(border=2))
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=[0] * len(rows)):
        line = "".join(" ▀▄█"[top + 2 * bottom] for top, bottom in zip(upper, lower, strict=True))
        console.print(line, style="#000000 on #ffffff")


def _shorten_pauses() -> None:
    """Every table waits while the collector walks the whole heap, and it finds next to nothing."""
    gc.freeze()  # the libraries
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _PARTIAL_COLLECTIONS)


def _make_room_for_sockets() -> None:
    if sys.platform != "win32":
        import resource  # noqa: PLC0415 (Windows has no such module)

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 2 * limits.SOCKETS + 1000
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                allowed = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
                resource.setrlimit(resource.RLIMIT_NOFILE, (allowed, hard))


_PORT_TAKEN = Text(
    "Port {port} is taken, perhaps by another Tomarigi. "
    "A browser lists only the games that it joined at the same address.",
    "ポート{port}は使用中です（止まり木がすでに動いているかもしれません）。"
    "ブラウザの一覧には、同じアドレスで参加したゲームだけが表示されます。",
)
_HERE = Text("Tomarigi is at {address}", "止まり木のアドレス： {address}")
_FRIENDS = Text("Friends can join at {addresses}", "友だちはここから参加できます： {addresses}")
_NO_NETWORK = Text(
    "This machine is on no network, so nobody else can join yet.",
    "ネットワークにつながっていないため、ほかの端末からはまだ参加できません。",
)
_PASSPHRASE = Text(
    "New players need the club's passphrase or an invitation.",
    "新しくプレイヤーになるには、合言葉か招待が必要です。",
)
_INVITED = Text(
    "New players need an invitation. Make one with: tomarigi club invite",
    "新しくプレイヤーになるには招待が必要です。招待は tomarigi club invite で作れます。",
)
_NEW = Text(
    "Created a new database, with no games in it yet.",
    "新しいデータベースを作成しました。ゲームはまだ入っていません。",
)
_KEPT = Text(
    "Games are kept in {database}. Press Ctrl+C to stop.",
    "ゲームは {database} に保存されます。終了するには Ctrl+C を押してください。",
)
