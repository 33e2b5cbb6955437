"""What the clauses of a card's text mean. Each takes the example, the seat, and its groups.

`times` multiplies a clause's number. A clause that pays or takes says how many things it did.
"""

import re

from games.wingspan.expansions.example import (
    FACES,
    LEFT,
    OWNER,
    RIGHT,
    RIVAL_CUBES,
    SEATS,
    fits,
    foods_in,
)
from games.wingspan.printed import EVERY_BIRD, HABITATS, homes, symbols

WHOLE, JOINED, SIMPLE = range(3)  # the order in which they are tried
PATTERNS = []
MANY = r"(\d+|up to \d+|any number of)"


def reads(pattern, order=SIMPLE):
    def declare(function):
        PATTERNS.append((order, pattern, function))
        PATTERNS.sort(key=lambda entry: entry[0])
        return function

    return declare


def do(ex, text, seat, times=1):
    for _, pattern, function in PATTERNS:
        if found := re.fullmatch(pattern, text):
            return function(ex, seat, times, *found.groups())
    raise AssertionError(f"Nothing reads: {text}")


def repeat(ex, many, times, held, step):
    """As often as the words allow and the goods last. With no limit, stop at three."""
    unlimited = many == "any number of"
    count = min(3 if unlimited else int(many.split()[-1]) * times, held)
    for _ in range(count):
        step()
    if unlimited:
        ex.play("skip")
    return count


# How clauses are joined.


@reads(r"(.+?)\. then (?:you )?(.+)", JOINED)
def sentences(ex, seat, times, first, then):
    do(ex, first, seat)
    do(ex, then, seat)


@reads(r"when a rival (.+?), (.+)", JOINED)
def pink(ex, seat, times, trigger, then):
    table = ex.table
    if trigger == "tucks a card":
        table.activate("wetland").play(f"tuck {table.hand(LEFT)[0]}", "skip")
        ex.expected.update({(LEFT, "hand"): -1, ("american_coot", "tucked"): 1})
    elif trigger == "gains nectar":
        table.play("gain food", "take seed/nectar as nectar", "skip")
        ex.change(LEFT, "nectar")
    else:
        table.activate(
            {"uses the egg action": "grassland", "uses the food action": "forest"}[trigger]
        )
    assert (table.kind, table.offered("use")) == ("choose_reaction", {ex.here})
    do(ex, then.removesuffix(" when that turn ends"), seat)


@reads(r"(?:if (?!last)|with fewer)[^,]+, (.+)", JOINED)
def only_if(ex, seat, times, then):
    if ex.lucky:
        do(ex, then, seat)


@reads(r"(everyone|each rival) (?:may )?(.+)", JOINED)
def everyone(ex, seat, times, who, then):
    for player in SEATS[who == "each rival" :]:
        do(ex, then.replace("their", "your").replace("gains", "gain"), player)


@reads(r"(you and a rival may each|let a rival) (.+)", JOINED)
def one_rival(ex, seat, times, who, then):
    ex.faces = ex.feeder()
    ex.choose(seat, "choose", [str(LEFT), str(RIGHT)])
    for player in (OWNER, RIGHT)[who == "let a rival" :]:
        do(ex, then.replace(" and take", ", then take"), player)


@reads(r"for every ([^,]+), (.+)", JOINED)
def for_every(ex, seat, times, things, then):
    do(ex, then, seat, count(ex, things))


def count(ex, things):
    if cubes := re.search(r"cube on one rival's (\w+)", things):
        return max(RIVAL_CUBES[rival][cubes[1]] for rival in (LEFT, RIGHT))
    if "predator" in things:
        mats = [ex.birds("", seat) for seat in SEATS]
        return max(sum(EVERY_BIRD[name]["predator"] for name in mat) for mat in mats)
    if eggs := re.match(r"(\d+) egg in", things):
        return sum(ex.expected[name, "eggs"] for name in ex.birds(things)) // int(eggs[1])
    if "empty slot" in things:
        return 5 - len(ex.table.row(ex.habitat))
    return len(ex.birds(things))


@reads(r"(.+?)\. for each, (?:you may )?(.+)", JOINED)
def for_each(ex, seat, times, first, then):
    do(ex, then, seat, do(ex, first, seat))


@reads(r"(.+?)\. (?:if you do,|you may(?= give)) (.+)", JOINED)
@reads(r"(.+?), then (.+)", JOINED)
def and_then(ex, seat, times, first, then):
    do(ex, first, seat)
    return do(ex, then, seat)


@reads(r"(.+(?:, or|\. or) .+)", JOINED)
def either(ex, seat, times, text):
    ex.agree()
    *others, last = re.split(r"[,.] or ", text)
    for option in others:
        fork = ex.fork()
        do(fork, option, seat)
        fork.check()
    if "from the deck here" in last and " to " not in last:
        ex.play(f"use {ex.here}")
    do(ex, last, seat)


@reads(
    r"((?:pay|tuck|discard|give|cache|remove) .+?) to ((?:play|gain|draw|lay|tuck|take|look) .+)",
    JOINED,
)
def price(ex, seat, times, cost, gain):
    do(ex, cost, seat, times)
    do(ex, gain, seat, times)


# Food.


@reads(r"gain (\d+) (.+) from the supply(?:\. (?:you may cache up to (\d+) here|(keep it or.+)))?")
def gain(ex, seat, times, n, foods, most_cached=None, may_cache=None):
    for token in range(int(n) * times):
        if token < int(most_cached or bool(may_cache)):
            ex.change(ex.here, ex.choose(seat, "cache", foods_in(foods)))
        else:
            ex.change(seat, ex.choose(seat, "gain", foods_in(foods)))


def take_die(ex, seat, foods):
    ex.agree()
    ways = {
        face if face == food else f"{face} as {food}": (face, food)
        for face in ex.table.feeder
        for food in face.split("/")
        if food in foods
    }
    before = ex.table.feeder
    face, food = ways[ex.choose(seat, "take", ways)]
    before.remove(face)
    assert ex.table.feeder == before
    return food


def keep_or_cache(ex, food):
    assert ex.table.moves == {"cache", f"keep {food}"}
    ex.play("cache")
    ex.change(ex.here, food)


@reads(r"take (\d+) (.+) from (?:the feeder|it)( and cache it here)?(\. keep it or cache it here)?")
def take(ex, seat, times, n, foods, must_cache, may_cache):
    if foods == "card":
        return take_from_tray(ex, seat, times, "take", f"{n} card")
    for _ in range(int(n)):
        food = take_die(ex, seat, foods_in(foods))
        if may_cache:
            keep_or_cache(ex, food)
        else:
            ex.change(ex.here if must_cache else seat, food)
    return int(n)


@reads(r"take every (\w+) in (?:the feeder|it)(\. you may cache any of them here)?")
def take_every(ex, seat, times, food, may_cache=None):
    for _ in range(dice := ex.table.feeder.count(FACES[food])):
        take_die(ex, seat, [food])
        keep_or_cache(ex, food) if may_cache else ex.change(seat, food)
    return dice


@reads(r"reset the feeder")
def reset_feeder(ex, seat, times):
    if seat == OWNER:
        ex.faces = ex.feeder()
        ex.agree(1)
    assert (ex.faces, ex.table.feeder) == (None, sorted(ex.feeder()))


@reads(r"remove any 1 die from the feeder")
def remove_die(ex, seat, times):
    ex.choose(seat, "remove", ex.table.feeder)
    assert len(ex.table.feeder) == 4


def pay_token(ex, seat, food, row):
    ex.change(seat, food, by=-1)
    ex.change(seat, "spent", row, by=food == "nectar")


def held(ex, seat, foods):
    return [food for food in foods_in(foods) if ex.expected[seat, food]]


@reads(rf"pay {MANY} (?!egg)(\w+)(?: into your (\w+))?")
def pay_food(ex, seat, times, many, foods, row):
    def step():
        pay_token(ex, seat, ex.choose(seat, "pay", held(ex, seat, foods)), row or ex.habitat)

    return repeat(ex, many, times, 9, step)


def cache_on(ex, seat, foods, birds):
    """The food is chosen first, if there is a choice, and then the bird."""
    food, name = foods[0], birds[-1]
    if len(foods) > 1 or birds == [ex.here]:
        food = ex.choose(seat, "cache", foods)
    if birds != [ex.here]:
        ex.choose(seat, "cache on", birds)
    ex.change(name, food)
    return food, name


@reads(r"cache (\d+) (\w+) here from the supply(?:\. you may spend the seed cached here)?")
def cache_here(ex, seat, times, n, food):
    ex.agree()
    ex.change(ex.here, food, by=int(n) * times)


@reads(rf"cache {MANY} (\w+) from (the supply|your stock) (.+)")
def cache(ex, seat, times, many, foods, source, where):
    def step():
        food, _ = cache_on(ex, seat, held(ex, seat, foods), ex.birds(where, seat))
        ex.change(seat, food, by=-(source == "your stock"))

    return repeat(ex, many, times, 9, step)


@reads(r"give a rival 1 (?!card)(\w+)")
def give_food(ex, seat, times, food):
    rival = int(ex.choose(seat, "choose", [str(LEFT), str(RIGHT)]))
    ex.expected.update({(seat, food): -1, (rival, food): 1})


# Eggs.


@reads(r"lay (\d+) egg (here|on .+?)(?:, up to (\d+) over its limit)?")
def lay(ex, seat, times, n, where, over):
    for _ in range(int(n) * times):
        if birds := [b for b in ex.birds(where, seat) if ex.room(b) + int(over or 0) > 0]:
            ex.change(ex.choose(seat, "lay", birds), "eggs")


@reads(r"each (.+) lays (\d+) egg")
def lay_on_each(ex, seat, times, birds, n):
    for name in ex.birds(birds):
        for _ in range(min(int(n), ex.room(name))):
            ex.change(ex.choose(seat, "lay", [name]), "eggs")


@reads(r"pay (\d+) egg(.*?)(?<!has one)")
def pay_eggs(ex, seat, times, n, where):
    for _ in range(int(n)):
        payer = ex.choose(seat, "pay egg", ex.birds(f"{where} with an egg", seat))
        ex.change(payer, "eggs", by=-1)


@reads(r"pay all egg from (.+)")
def pay_clutch(ex, seat, times, birds):
    payers = ex.birds(f"{birds} with an egg")
    payer = max(payers, key=lambda name: ex.expected[name, "eggs"])
    ex.choose(seat, "pay egg", payers, payer)
    return ex.expected.pop((payer, "eggs"))


@reads(r"pay 1 egg from each (.+ that has one)")
def pay_from_each(ex, seat, times, birds):
    payers = ex.birds(birds)
    ex.expected.subtract((name, "eggs") for name in payers)
    return len(payers)


# Cards.


@reads(r"draw (\d+) card( from the deck)?")
def draw(ex, seat, times, n, deck_only):
    for _ in range(int(n) * times):
        tray = [] if deck_only else filter(None, ex.table.tray)
        ex.choose(seat, "draw", [*tray, "deck"])
        ex.change(seat, "hand")


@reads(r"discard 1 card")
def discard(ex, seat, times):
    ex.choose(seat, "discard", ex.table.hand(seat))
    ex.expected.update({(seat, "hand"): -1, "discard": 1})


@reads(r"tuck 1 card from your hand behind each of up to (\d+) (.+)")
def tuck_behind_each(ex, seat, times, n, birds):
    left = ex.birds(birds)
    for _ in range(min(int(n), len(left))):
        name = ex.choose(seat, "tuck behind", left)
        ex.choose(seat, "tuck", ex.table.hand(seat))
        ex.expected.update({(seat, "hand"): -1, (name, "tucked"): 1})
        left.remove(name)


@reads(rf"(?:must )?tuck (?:any )?{MANY} card from your hand(.*)")
def tuck(ex, seat, times, many, where):
    def step():
        birds = ex.birds(where or "here", seat)
        name = ex.choose(seat, "tuck behind", birds) if "behind" in where else ex.here
        ex.choose(seat, "tuck", ex.table.hand(seat))
        ex.expected.update({(seat, "hand"): -1, (name, "tucked"): 1})

    return repeat(ex, many, times, ex.expected[seat, "hand"], step)


@reads(r"tuck (\d+) card from the deck (?:behind each )?(.+)")
def tuck_from_deck(ex, seat, times, n, where):
    ex.agree()
    for name in ex.birds(where):
        ex.change(name, "tucked", by=int(n) * times)


@reads(r"give a rival 1 card from your hand")
def give_card(ex, seat, times, cards=None):
    ex.choose(seat, "choose", [str(LEFT), str(RIGHT)])
    assert ex.choose(seat, "give", cards or ex.table.hand(seat)) in ex.table.hand(RIGHT)
    ex.expected.update({(seat, "hand"): -(cards is None), (RIGHT, "hand"): 1})


@reads(r"reset the tray")
def reset_tray(ex, seat, times):
    ex.agree()
    assert ex.table.tray == ex.deck[:3]
    ex.change("discard", by=3)


@reads(r"(take|tuck) (.+) from the tray(?: here)?(?:\. you may (first reset) or refill it)?")
def take_from_tray(ex, seat, times, verb, card, may_reset=None):
    assert ("reset tray" in ex.table.moves) == bool(may_reset)
    assert card.startswith(("1 ", "the "))
    tray = ex.table.tray
    spans = [EVERY_BIRD[name]["wingspan_cm"] for name in tray]
    cards = {
        "the middle card": tray[1:2],
        "the smallest card": [b for b, span in zip(tray, spans, strict=True) if span == min(spans)],
    }.get(card) or [name for name in tray if fits(name, card)]
    ex.choose(seat, "tuck" if verb == "tuck" else "draw", cards)
    ex.change(*((ex.here, "tucked") if verb == "tuck" else (seat, "hand")))


@reads(r"gain 1 bonus()()")
@reads(r"look at (\d+) bonus and keep (\d+)")
def bonus(ex, seat, times, seen, kept):
    ex.agree()
    assert len(ex.table.player(seat)["bonus_offer"]) == int(seen or 1) * times
    for _ in range(int(kept or 1)):
        ex.choose(seat, "keep", ex.table.player(seat)["bonus_offer"])
        ex.change(seat, "bonus")


@reads(r"discard 1 bonus")
def discard_bonus(ex, seat, times):
    ex.choose(seat, "discard", [card["id"] for card in ex.table.player(seat)["bonus"]])
    ex.change(seat, "bonus", by=-1)


def pay_for(ex, name, row, eggs, foods):
    """Each symbol is paid in kind, and a wild with fruit."""
    pay_eggs(ex, OWNER, 1, eggs, "")
    foods = ["fruit" if food == "wild" else food for food in foods]
    if foods:
        ex.play("pay " + "+".join(sorted(foods, key=list(FACES).index)))
    for food in foods:
        pay_token(ex, OWNER, food, row)
    ex.expected.update({(OWNER, "hand"): -1, (name, OWNER, row): 1})


@reads(r"play another bird(?: in your (\w+))?, (.+)")
def play_another(ex, seat, times, row, terms):
    ex.agree()
    rows = [row] if row else HABITATS
    name, habitat = ex.hand[rows[-1]], rows[-1]
    plays = [f"{b} {h}" for b in ex.table.hand() for h in homes(b) if h in rows]
    eggs, foods = [0, 1, 1, 2, 2][len(ex.table.row(habitat))], symbols(name)
    ex.choose(seat, "play", plays, f"{name} {habitat}")
    if waiver := re.fullmatch(r"for 1 (\w+) or 1 egg less", terms):
        ex.choose(seat, "waive", ["food"] * (waiver[1] in foods) + ["egg"])
    less = 0 if terms == "at its usual cost" else eggs if terms == "paying no egg" else 1
    assert less != 1 or terms.endswith("1 egg less")
    pay_for(ex, name, habitat, eggs - less, foods)
