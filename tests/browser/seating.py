"""Seats a browser at a table whose game is under way."""

import asyncio
import json
import random
from concurrent.futures import ThreadPoolExecutor

from browser.screens import await_turn
from tomarigi._core import start
from tomarigi._core.chance import Chance
from tomarigi._games import rules_of
from tomarigi._server.people import tokens
from tomarigi._server.storage.database import read_url
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.seating import Seat
from tomarigi._server.tables.table import Table

SEED = 7


def dealt(name, seats):
    return start.narrated(start.deal(rules_of(name), seats, {}, Chance(SEED, True)))


def finished(name, seats):
    game, choose = dealt(name, seats), random.Random(SEED).choice
    while not game.is_over:
        seat = game.waiting[0]
        game.apply(choose(game.legal_moves(seat)), seat)
    return game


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


def lay_table(page, server, game, seats, names, elsewhere=None):
    """The browser holds each named seat, but for the one whose number is `elsewhere`."""
    options = game._rules.options_for(len(seats))
    table = Table.lay(tokens.new_id(), game._rules.name, seats, options, clock=None, host_hash="")
    table.seating.seed, table.game = SEED, game
    held = dict(table.sit(name, None) for name in names)
    held.pop(elsewhere, None)
    store = Store(read_url(server.database))
    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, store.add(table)).result()
    store.close()
    saved = [{"id": table.id, "tokens": held, "read": {}}]
    page.evaluate("(saved) => localStorage.setItem('tomarigi.tables', saved)", json.dumps(saved))
    page.goto(f"/#/table/{table.id}")


def reload_as_guest(page):
    """A plain reload gives the seat to a new player, which raises the table's version."""
    saved = json.loads(page.evaluate("localStorage.getItem('tomarigi.tables')"))
    kept = json.dumps([table | {"offered": True} for table in saved])
    page.evaluate("(saved) => localStorage.setItem('tomarigi.tables', saved)", kept)
    page.reload()
