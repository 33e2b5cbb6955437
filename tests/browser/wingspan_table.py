"""Seats a browser at a Wingspan table that starts from a position."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor

from playwright.sync_api import expect

from browser.screens import await_turn, keyed, moving
from tomarigi._core import start
from tomarigi._core.chance import Chance
from tomarigi._server import tokens
from tomarigi._server.database import read_url
from tomarigi._server.seating import Seat
from tomarigi._server.store import Store
from tomarigi._server.table import Table
from tomarigi._wingspan.rules import RULES

SEED = 7


def sit_at(page, server, *players, rival="random", moves=(), **position):
    """The first player is the browser's, and the others are bots. Without any, deal for two.

    `moves` are made before anyone sits down.
    """
    seats = [Seat(), *(Seat(bot=rival) for _ in players[1:] or [{}])]
    table = Table.lay(tokens.new_id(), "wingspan", seats, {}, clock=None, host_hash="")
    table.seating.seed, chance = SEED, Chance(SEED, True)
    if players:
        position = {"game": "wingspan", "players": list(players), **position}
        table.game = start.narrated(start.set_up(RULES, position, chance))
    else:
        table.game = start.narrated(start.deal(RULES, len(seats), {}, chance))
    for move in moves:
        table.game.apply(move)
    _, token = table.sit("Aoi", None)
    store = Store(read_url(server.database))
    # Playwright holds this thread's event loop.
    with ThreadPoolExecutor(1) as thread:
        thread.submit(asyncio.run, store.add(table)).result()
    store.close()
    saved = [{"id": table.id, "tokens": {0: token}, "read": {}}]
    page.evaluate("(saved) => localStorage.setItem('tomarigi.tables', saved)", json.dumps(saved))
    page.goto(f"/#/table/{table.id}")
    page.locator(".wingspan.layout").wait_for()
    await_turn(page)


def tap(page, *keys):
    """Each tap makes a move."""
    for key in keys:
        with moving(page):
            keyed(page, key).click()


def expect_food(page, **counts):
    for food, count in counts.items():
        expect(keyed(page, f"food:{food}").locator("b")).to_have_text(str(count))


def eggs_on(page, bird):
    return page.locator(f'[data-key^="egg:{bird}:"]')


def perch(bird, eggs=0, **more):
    return {"bird": bird, "eggs": eggs, **more}


def crowded_table():
    """Five players in round 4, the first with a full mat and a hand of 15."""
    birds = RULES.catalogue("en")["birds"]
    # The longest names are the hardest to fit.
    unused = sorted(
        (bird for bird in birds if birds[bird]["set"] == "base"),
        key=lambda bird: -len(birds[bird]["name_en"]) - 2 * len(birds[bird]["name_ja"]),
    )

    def row(habitat, length):
        homed = [bird for bird in unused if habitat in birds[bird]["habitats"]][:length]
        for bird in homed:
            unused.remove(bird)
        return [
            perch(bird, min(2, birds[bird]["egg_limit"]), cached=n % 2 * 3, tucked=n % 3 * 2)
            for n, bird in enumerate(homed)
        ]

    def player(*lengths):
        rows = dict(zip(("forest", "grassland", "wetland"), lengths, strict=True))
        return {
            **{habitat: row(habitat, length) for habitat, length in rows.items()},
            "food": {"seed": 2, "invertebrate": 1, "fish": 1},
            "goal_counts": list(lengths),
        }

    me = player(5, 4, 4)
    me["hand"] = [unused.pop(0) for _ in range(15)]
    me["bonus"] = ["large_bird_specialist", "falconer", "visionary_leader"]
    return me, player(3, 4, 2), player(5, 1, 3), player(2, 2, 5), player(4, 3, 3)
