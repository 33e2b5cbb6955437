"""What the texts mean that make sense only as a whole: see `clauses.py`."""

import re

from games.wingspan.expansions import clauses
from games.wingspan.expansions.clauses import WHOLE, count, do, reads
from games.wingspan.expansions.example import (
    BONUS,
    BONUS_DISCARDS,
    FACES,
    LEFT,
    OWNER,
    RIGHT,
    SEATS,
    TEXTS,
    fits,
    foods_in,
)
from games.wingspan.expansions.tables import SIX_FOODS
from games.wingspan.printed import EVERY_BIRD, HABITATS, NESTS, has_nest, symbols

SIDES = {"left": LEFT, "right": RIGHT}
MISS = "fruit/nectar"  # nothing hunts either

# Ways to play a bird. It is the third of its row, which costs one egg.


def leave_mat(ex, name):
    ex.expected.pop((name, "eggs"))
    ex.change(name, OWNER, ex.habitat, by=-1)


@reads(r"you may play this bird sideways, over two slots, for the eggs of the first", WHOLE)
def sideways(ex, seat, times):
    ex.table.play(f"play {ex.here} {ex.habitat}")
    ex.choose(seat, "place", ["upright", "sideways"])
    clauses.pay_for(ex, ex.here, ex.habitat, 1, symbols(ex.here))
    ex.change(ex.here, OWNER, ex.habitat)


@reads(r"you may pay each (\w+) of its cost with 1 card from your hand, tucked here", WHOLE)
def pay_with_cards(ex, seat, times, food):
    ex.table.play(f"play {ex.here} {ex.habitat}")
    for _ in range(symbols(ex.here).count(food)):
        ex.choose(seat, "tuck", ex.table.hand())
        ex.expected.update({(seat, "hand"): -1, (ex.here, "tucked"): 1})
    clauses.pay_for(ex, ex.here, ex.habitat, 1, [f for f in symbols(ex.here) if f != food])


@reads(r"you may play this bird for free on top of one of yours, which is tucked here", WHOLE)
def on_top(ex, seat, times):
    row = ex.table.row(ex.habitat)
    ex.table.play(f"play {ex.here} {ex.habitat}")
    leave_mat(ex, ex.choose(seat, "cover", row))
    clauses.pay_for(ex, ex.here, ex.habitat, 0, [])
    ex.change(ex.here, "tucked")


@reads(
    r"you may discard a bird in your (\w+) to take its slot, paying no egg\. if you do, (.+)", WHOLE
)
def replace(ex, seat, times, habitat, then):
    row = ex.table.row(habitat)
    ex.table.play(f"play {ex.here} {habitat}")
    leave_mat(ex, ex.choose(seat, "replace", row))
    clauses.pay_for(ex, ex.here, habitat, 0, symbols(ex.here))
    ex.change("discard")
    do(ex, then, seat)


@reads(r"this bird counts as two for a goal that counts birds", WHOLE)
def counts_double(ex, seat, times):
    goal = ex.table.view()["goals"][0]
    assert (goal["id"], goal["counts"][seat]) == ("total_birds", len(ex.birds("")) + 1)


# Food.


@reads(r"steal 1 (\w+) from a rival( and cache it here)?\. they (take .+)", WHOLE)
def steal(ex, seat, times, foods, to_cache, amends):
    thefts = [f"{food} from {rival}" for rival in (LEFT, RIGHT) for food in foods_in(foods)]
    food = ex.choose(seat, "steal", thefts).split()[0]
    ex.expected.update({(RIGHT, food): -1, (ex.here if to_cache else seat, food): 1})
    do(ex, amends, RIGHT)


@reads(r"steal 1 (\w+) from each neighbour\. each one robbed gains (.+)", WHOLE)
def steal_from_neighbours(ex, seat, times, food, amends):
    for rival in (LEFT, RIGHT):
        ex.expected.update({(rival, food): -1, (seat, food): 1})
        do(ex, f"gain {amends}", rival)


@reads(r"name a food\. everyone gains 1 of it from the supply", WHOLE)
def name_food(ex, seat, times):
    food = ex.choose(seat, "gain", SIX_FOODS, "fish")
    ex.change(seat, food)
    for rival in (LEFT, RIGHT):
        do(ex, f"gain 1 {food} from the supply", rival)


@reads(r"gain 1 more of a food that you have gained this turn", WHOLE)
def gain_again(ex, seat, times):
    do(ex, "gain 1 invertebrate from the supply", seat)


@reads(
    r"(take every (\w+) .+)\. keep half, rounded up, and share the rest among your rivals", WHOLE
)
def share(ex, seat, times, take, food):
    for _ in range(do(ex, take, seat) // 2):
        clauses.give_food(ex, seat, times, food)


@reads(r"take 1 of each food that it shows", WHOLE)
def take_each(ex, seat, times):
    ex.table.play("take invertebrate", "take fish", "take rodent", "take seed/nectar as seed")
    ex.table.play("gain nectar", "take fruit/nectar as fruit")
    ex.expected.update((seat, food) for food in SIX_FOODS)


@reads(r"choose any (.+)\. cache 1 (\w+) from your stock on each", WHOLE)
def cache_on_each(ex, seat, times, birds, foods):
    left = ex.birds(birds)
    while left:
        ex.agree()
        food = foods_in(foods)[0]
        if len(foods_in(foods)) > 1:
            food = ex.choose(seat, "cache", clauses.held(ex, seat, foods))
        left.remove(name := ex.choose(seat, "cache on", left))
        ex.expected.update({(seat, food): -1, (name, food): 1})


@reads(r"you may move 1 (\w+) cached here to your stock")
def uncache(ex, seat, times, food):
    ex.agree()
    ex.expected.update({(ex.here, food): -1, (seat, food): 1})


@reads(r"pay any (\d+) of your foods, eggs and cards", WHOLE)
def pay_resources(ex, seat, times, n):
    ex.agree()
    assert {"pay nectar", f"discard {ex.table.hand(seat)[0]}"} <= ex.table.moves
    ex.play("pay nectar")
    clauses.pay_token(ex, seat, "nectar", "wetland")
    clauses.pay_eggs(ex, seat, times, int(n) - 1, "")


# Eggs.


@reads(r"choose a habitat with no egg\. each of your birds there lays 1", WHOLE)
def eggless(ex, seat, times):
    row = ex.choose(seat, "choose", ["wetland"])
    do(ex, f"each bird in your {row} lays 1 egg", seat)


@reads(r"choose a joined group of your birds with one nest type\. each lays 1 egg", WHOLE)
def group(ex, seat, times):
    rows = [ex.table.row(habitat) for habitat in HABITATS]
    ex.choose(seat, "choose", NESTS, "platform")
    places = {(r, c): b for r, row in enumerate(rows) for c, b in enumerate(row)}
    places = {at: name for at, name in places.items() if has_nest(name, "platform")}
    joined = [at for at, name in places.items() if name == ex.here]
    for r, c in joined:
        joined += [at for at in places if abs(at[0] - r) + abs(at[1] - c) == 1 and at not in joined]
    for name in (places[at] for at in joined):
        ex.play(f"lay {name}")
        ex.change(name, "eggs")


# Hunts.


def pick_dice(ex, seat, dice, faces):
    """From the feeder, which is full."""
    ex.agree()
    for die in range(dice):
        ex.faces = faces if die == dice - 1 else None
        ex.play(f"roll {ex.table.feeder[0]}")
    assert ex.faces is None


def reward(ex, seat, food, words, times=1):
    if ex.lucky:
        do(ex, words.replace("cache 1 here", f"cache 1 {food} here from the supply"), seat, times)


@reads(r"roll the die outside the feeder\. (on any|for each) (\w+), (.+)", WHOLE)
def hunt_outside(ex, seat, times, how, food, then):
    ex.faces = [food if ex.lucky else MISS] * 2
    ex.agree(1)
    reward(ex, seat, food, then, 2 if how == "for each" else 1)


@reads(r"roll any (\d+) die(?: once for every ([^.]+))?\. on any (\w+), ((?:(?!\. then).)+)", WHOLE)
def hunt_any(ex, seat, times, dice, rolls, food, then):
    ex.agree()
    rolls = count(ex, rolls) if rolls else 1
    faces = [MISS] * (int(dice) * rolls - 1) + [food if ex.lucky else MISS]
    if rolls == 1:
        pick_dice(ex, seat, int(dice), faces)
    else:
        ex.table.until(
            f"roll {ex.table.feeder[0]}", lambda got: shows(got, food) == shows(faces, food)
        )
    reward(ex, seat, food, then)


def shows(faces, food):
    return [food in face for face in faces]


@reads(
    r"roll any (\d+) die up to (\d+) times\. each time (.+) shows, cache 1 here\. "
    r"a miss loses them all",
    WHOLE,
)
def push_dice(ex, seat, times, dice, rolls, foods):
    faces = [FACES[food] for food in foods_in(foods) * 3][: int(dice)]
    pick_dice(ex, seat, int(dice), faces)
    for left in reversed(range(int(rolls))):
        food = ex.choose(seat, "cache", sorted(set(faces)))
        ex.change(ex.here, food, by=ex.lucky)
        if left:
            ex.faces = faces if ex.lucky or left > 1 else [MISS] * int(dice)
            ex.agree(1)
            if not ex.lucky and left == 1:
                return


@reads(r"roll any 1 die(?: for every (.+))?, then gain 1 food that shows from the supply", WHOLE)
def roll_for_food(ex, seat, times, birds):
    faces = ["fish", "seed/nectar", "fish"][: count(ex, birds) if birds else 1]
    pick_dice(ex, seat, len(faces), faces)
    ex.change(seat, ex.choose(seat, "gain", foods_in(" ".join(faces))))


@reads(
    r"roll all 5 die, and reroll any up to (\d+) times\. if (\d+) show (\w+), (.+)\. "
    r"reset the feeder",
    WHOLE,
)
def roll_for_set(ex, seat, times, rerolls, need, food, then):
    def as_wanted(faces):
        """All the rerolls were used, and the count was just met or just missed."""
        rolls, hits, rolled = 0, 0, faces[:-5]
        while rolled:
            rolls, dice = rolls + 1, 5 - hits
            hits, rolled = hits + rolled[:dice].count(food), rolled[dice:]
        return (rolls, hits) == (int(rerolls) + 1, int(need) - (not ex.lucky))

    ex.table.until(f"use {ex.here}", as_wanted)
    assert len(ex.table.feeder) == 5
    reward(ex, seat, food, then)


@reads(r"reveal the top card\. (.+?), tuck it here(?:, then (.+))?; otherwise discard it", WHOLE)
def hunt_deck(ex, seat, times, test, then):
    ex.agree()
    assert fits(ex.deck[0], test) == ex.lucky
    ex.change(*((ex.here, "tucked") if ex.lucky else ("discard",)))
    if then:
        reward(ex, seat, "", then)


@reads(r"discard the top (\d+) card\. cache 1 (\w+) here for each in their costs", WHOLE)
def hunt_costs(ex, seat, times, n, food):
    ex.change("discard", by=int(n))
    ex.change(ex.here, food, by=sum(symbols(name).count(food) for name in ex.deck[: int(n)]))


@reads(r"reveal up to (\d+) card, one by one\. stop under (\d+) cm in all to tuck them .+", WHOLE)
def push_deck(ex, seat, times, n, cm):
    spans = [EVERY_BIRD[name]["wingspan_cm"] for name in ex.deck[: int(n)]]
    assert (sum(spans) < int(cm)) == ex.lucky
    ex.change(ex.here, "tucked", by=int(n)) if ex.lucky else ex.change("discard", by=2)


@reads(r"use the brown power of each of your other predators", WHOLE)
def use_predators(ex, seat, times):
    ex.agree(1)
    hunter, ex.here = ex.here, "barn_owl"
    do(ex, TEXTS[ex.here], seat)
    ex.here = hunter


# Cards.


@reads(
    r"look at (\d+) card( from the deck| at random from the discards)?"
    r"(?: for every ([^.]+))?\. (.+)",
    WHOLE,
)
def look_at(ex, seat, times, n, pile, things, fates):
    ex.agree()
    cards = int(n) * (count(ex, things) if things else 1)
    for _ in range(0 if pile else cards):
        ex.choose(seat, "draw", [*ex.table.tray, "deck"])
    pack = ex.table.view()["pack"]
    assert len(pack) == cards
    ex.change("discard", by=0 if pile and "discards" in pile else cards)
    for verb, many in re.findall(r"(keep or tuck|keep|tuck|give) (\d+|the other)", fates):
        for _ in range(int(many) if many.isdigit() else 1):
            fitting = [name for name in ex.table.view()["pack"] if fits(name, fates)]
            ex.change("discard", by=-1)
            if verb == "give":
                clauses.give_card(ex, seat, times, fitting)
            elif verb == "keep":
                assert ex.choose(seat, "keep", fitting) in ex.table.hand()
                ex.change(seat, "hand")
            else:
                assert ex.table.offered("keep") == set(fitting if "keep" in verb else [])
                ex.choose(seat, "tuck", fitting)
                ex.change(ex.here, "tucked")


@reads(r"reveal 1 card from the deck, then keep it if it is a (.+)", WHOLE)
def reveal_and_keep(ex, seat, times, test):
    ex.agree()
    [card] = ex.table.view()["pack"]
    assert ex.table.moves == {"skip", *[f"keep {card}"] * fits(card, test)}
    ex.play(min(ex.table.moves))
    ex.change(*((seat, "hand") if fits(card, test) else ("discard",)))


@reads(r"draw (\d+) card from the deck\. then you (must tuck .+)", WHOLE)
def draw_then_tuck(ex, seat, times, n, then):
    ex.agree()
    ex.change(seat, "hand", by=int(n))
    assert "skip" not in ex.table.moves
    do(ex, then, seat)


@reads(r"discard any number of card from the tray, and refill it\. if one was a (.+?), (.+)", WHOLE)
def cycle_tray(ex, seat, times, test, then):
    misfit, fitting, _ = ex.table.tray
    ex.change("discard")
    miss = ex.fork()
    miss.table.play(f"discard {misfit}", "refill tray")
    miss.check()
    ex.table.play(f"discard {fitting}", "refill tray")
    assert fits(fitting, test)
    assert None not in ex.table.tray
    do(ex, then, seat)


# Bonus cards.


def bonus_held(ex):
    return [card["id"] for card in ex.table.player()["bonus"]]


@reads(r"gain (\d+) bonus, then discard any (\d+) of all that you hold", WHOLE)
def mix_bonus(ex, seat, times, drawn, discarded):
    ex.agree()
    ex.change(seat, "bonus", by=int(drawn))
    for _ in range(int(discarded)):
        clauses.discard_bonus(ex, seat, times)


@reads(r"look at 1 bonus\. (pay any number of wild) to look at that many more\. keep 1", WHOLE)
def buy_bonus(ex, seat, times, pay):
    do(ex, f"look at {1 + do(ex, pay, seat)} bonus and keep 1", seat)


@reads(r"look at 1 bonus for every (.+), and keep 1", WHOLE)
def bonus_for_every(ex, seat, times, birds):
    do(ex, "look at 1 bonus and keep 1", seat, count(ex, birds))


@reads(r"look through the discarded bonus and keep 1", WHOLE)
def discarded_bonus(ex, seat, times):
    assert ex.choose(seat, "keep", BONUS_DISCARDS) in bonus_held(ex)
    ex.change(seat, "bonus")


@reads(
    r"score 1 of your bonus now, by caching that many (\w+) here from the supply(\. then .+)?",
    WHOLE,
)
def score_now(ex, seat, times, foods, swap):
    [card] = ex.table.player()["bonus"]
    ex.choose(seat, "score", [card["id"]])
    for _ in range(card["points"]):
        ex.change(ex.here, ex.choose(seat, "cache", SIX_FOODS) if foods == "wild" else foods)
    if swap:
        ex.choose(seat, "keep", ex.table.player()["bonus_offer"])
    assert (bonus_held(ex) == [card["id"]]) != bool(swap)


@reads(r"copy 1 bonus of the player to your (\w+), and score it on your own mat", WHOLE)
def copy_bonus(ex, seat, times, side):
    before = ex.table.parts()["bonus"]
    ex.choose(seat, "copy", [BONUS[SIDES[side]]])
    [copied] = ex.table.player()["bonus_copies"]
    assert ex.table.parts()["bonus"] == before + copied["points"]


# Other birds.


@reads(r"copy a (brown|white) power (?:in the (\w+) )?of (?:the player to your )?(.+)", WHOLE)
def copy_power(ex, seat, times, colour, row, side):
    rivals = [SIDES[side]] if side in SIDES else SEATS[1:]
    birds = [b for rival in rivals for b in ex.birds(f"your {row}" if row else "", rival)]
    models = [name for name in birds if EVERY_BIRD[name]["timing"] == colour]
    do(ex, TEXTS[ex.choose(seat, "copy", models, models[0])], seat)


@reads(r"if last in its row, pass this bird to the player to your (\w+)")
def pass_bird(ex, seat, times, side):
    row = ex.choose(seat, "move", HABITATS)
    ex.expected.update({(ex.here, seat, ex.habitat): -1, (ex.here, SIDES[side], row): 1})
