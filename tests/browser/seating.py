"""Seats a browser at a table whose game is under way."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from browser.screens import await_turn
from tomarigi._server import tokens
from tomarigi._server.database import read_url
from tomarigi._server.seating import Seat
from tomarigi._server.store import Store
from tomarigi._server.table import Table

SEED = 7


def take_seat(page, server, game, rival="random", name="Aoi"):
    """The first seat is the browser's, and the others are bots."""
    seats = [Seat(), *(Seat(bot=rival) for _ in range(game._state.seats - 1))]
    lay_table(page, server, game, seats, [name])
    page.locator(".board > *").wait_for()
    await_turn(page)


def share_device(page, server, game, names=("Aoi", "Ben")):
    """Every seat is the browser's, and nobody has taken it up yet."""
    lay_table(page, server, game, [Seat() for _ in names], names)
    page.locator(".hand-over").wait_for()


def lay_table(page, server, game, seats, names):
    table = Table.lay(tokens.new_id(), game._rules.name, seats, {}, clock=None, host_hash="")
    table.seating.seed, table.game = SEED, game
    held = dict(table.sit(name, None) for name in names)
    store = Store(read_url(server.database))
    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, store.add(table)).result()
    store.close()
    saved = [{"id": table.id, "tokens": held, "read": {}}]
    page.evaluate("(saved) => localStorage.setItem('tomarigi.tables', saved)", json.dumps(saved))
    page.goto(f"/#/table/{table.id}")
