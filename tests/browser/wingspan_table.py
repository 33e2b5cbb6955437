"""Seats a browser at a Wingspan table that starts from a position."""

from playwright.sync_api import expect

from browser.screens import keyed, moving
from browser.seating import SEED, take_seat
from tomarigi._core import start
from tomarigi._core.chance import Chance
from tomarigi._games.wingspan.interface import RULES


def sit_at(page, server, *players, rival="random", moves=(), **position):
    """The first player is the browser's, and the others are bots. Without any, deal for two.

    `moves` are made before anyone sits down.
    """
    chance = Chance(SEED, True)
    if players:
        position = {"game": "wingspan", "players": list(players), **position}
        game = start.narrated(start.set_up(RULES, position, chance))
    else:
        game = start.narrated(start.deal(RULES, 2, {}, chance))
    for move in moves:
        game.apply(move)
    take_seat(page, server, game, rival)


def choose(page, key):
    """Asks for a thing's move: by the button on a mat's bird, or in the sheet that it opens."""
    deed = keyed(page, key.replace("bird:", "deed:"))
    thing = deed if deed.count() else keyed(page, key)
    opens = thing.get_attribute("aria-haspopup")
    thing.click()
    if opens:
        keyed(page, "choose").click()


def tap(page, *keys):
    """Makes the move of each thing in turn."""
    for key in keys:
        with moving(page):
            choose(page, key)


def expect_food(page, **counts):
    for food, count in counts.items():
        expect(keyed(page, f"food:{food}").locator("b")).to_have_text(str(count))


def eggs_on(page, bird):
    return page.locator(f'[data-key^="egg:{bird}:"]')


def overlap(one, other):
    return all(
        min(one[start] + one[size], other[start] + other[size]) - max(one[start], other[start]) > 1
        for start, size in (("x", "width"), ("y", "height"))
    )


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
