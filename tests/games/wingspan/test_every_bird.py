"""Every bird's power, in every row where it can live.

Each kind of power has a function here that reads the bird's cell of the card table, makes the
moves that the rules call for, and notes what they should change. Nothing else may change.
"""

from collections import Counter

import pytest

from games.wingspan.printed import (
    BIRDS,
    FOODS,
    HABITATS,
    NESTS,
    has_nest,
    homes,
    read_cell,
    symbols,
)
from games.wingspan.scenario import PLENTY, bird, scenario

OWNER, RIVAL = 0, 1
HUNTERS = ["barn_owl", "red_tailed_hawk"]  # they live anywhere
KINDS = {}


def kind(function):
    KINDS[function.__name__] = function
    return function


def ledger(table):
    """Everything that the players have, as counts."""
    counts = Counter()
    for seat in (OWNER, RIVAL):
        player = table.player(seat)
        counts.update({(seat, food): count for food, count in player["food"].items()})
        counts.update({(seat, "hand"): player["hand_size"], (seat, "bonus"): player["bonus_count"]})
        for habitat in HABITATS:
            for slot in player[habitat]:
                counts[slot["bird"], habitat] = 1
                counts.update({(slot["bird"], k): slot[k] for k in ("eggs", "cached", "tucked")})
    return counts


class Example:
    """Two players, each with food, cards, and a bird of every nest that holds one egg."""

    def __init__(self, name, habitat, prey_cm=None):
        self.name, self.habitat = name, habitat
        self.taken = {name, *HUNTERS}
        card = BIRDS[name]
        self.deck = [self.take(lambda b: BIRDS[b]["wingspan_cm"] == prey_cm)] if prey_cm else []
        self.hands = [{h: self.take_quiet(h, cheap=True) for h in HABITATS} for _ in range(2)]
        self.nested = [[], []]
        players = [self.player(OWNER), self.player(RIVAL)]
        if card["timing"] in ("white", "none"):
            players[OWNER]["hand"].append(name)
        else:
            players[OWNER][habitat] = [name]
        if "repeat" in card["power"]:
            players[OWNER][habitat].insert(0, "barn_owl")
        if "predator_success" in card["power"]:
            players[RIVAL][habitat] = ["barn_owl"]
        if "fewest" in card["power"]:
            players[RIVAL][habitat] = [self.take_quiet(habitat)]
        self.table = scenario(
            **players[OWNER],
            rivals=[players[RIVAL]],
            deck=self.deck,
            feeder=FOODS[:3] if "repeat" in card["power"] else self.feeder(card["power"]),
            to_move=RIVAL if card["timing"] == "pink" else OWNER,
        )
        self.expected = ledger(self.table)

    @staticmethod
    def feeder(power):
        return FOODS[:3] if "hunt_dice" in power or "predator_success" in power else FOODS

    def take(self, fits):
        name = next((name for name in BIRDS if name not in self.taken and fits(name)), None)
        self.taken.add(name)
        return name

    def take_quiet(self, habitat, cheap=False):
        """A bird for a hand is brown, so silent when played; one for a mat is not."""
        timings = ["brown"] if cheap else ["white", "none"]
        return self.take(
            lambda b: (
                BIRDS[b]["timing"] in timings
                and habitat in homes(b)
                and (not cheap or BIRDS[b]["cost"] in FOODS)
            )
        )

    def player(self, seat):
        rows = {habitat: [] for habitat in HABITATS}
        for nest in [*NESTS, "star"]:
            name = self.take(
                lambda b, nest=nest: (
                    BIRDS[b]["timing"] in ("white", "none")
                    and BIRDS[b]["nest"] == nest
                    and BIRDS[b]["egg_limit"] > 1
                    and homes(b) != [self.habitat]
                )
            )
            if name:
                row = min((rows[h] for h in homes(name) if h != self.habitat), key=len)
                row.append(bird(name, eggs=1))
                self.nested[seat].append(name)
        return {**rows, "hand": list(self.hands[seat].values()), "food": PLENTY}

    def do(self, cell, seat=OWNER):
        if cell:
            name, values = read_cell(cell)
            KINDS[name](self, seat, **values)

    def choose(self, seat, verb, options, choice=None):
        """The seat must be offered just these, and takes the last unless told."""
        assert (self.table.to_move, self.table.offered(verb)) == (seat, set(options))
        choice = choice or options[-1]
        self.table.play(f"{verb} {choice}")
        return choice

    def use(self):
        self.choose(OWNER, "use", [self.name])

    def birds_with_room(self, seat, nest):
        birds = self.nested[seat] + [self.name] * (seat == OWNER)
        roomy = [b for b in birds if self.expected[b, "eggs"] < BIRDS[b]["egg_limit"]]
        return [b for b in roomy if has_nest(b, nest)]

    def play_bird(self, seat, name, habitat):
        eggs = [0, 1, 1, 2, 2][len(self.table.row(habitat, seat))]
        self.table.play(f"play {name} {habitat}")
        for _ in range(eggs):
            laid = [b for b in self.nested[seat] if self.expected[b, "eggs"]]
            self.expected[self.choose(seat, "pay egg", laid), "eggs"] -= 1
        cost = symbols(name)[: 1 if "/" in BIRDS[name]["cost"] else None]
        foods = sorted(("fruit" if food == "wild" else food for food in cost), key=FOODS.index)
        if foods:
            self.table.play("pay " + "+".join(foods))
        self.expected.subtract([(seat, "hand"), *((seat, food) for food in foods)])
        self.expected[name, habitat] = 1


def diet(food):
    return FOODS if food == "any" else food.split("|")


@kind
def gain_from_supply(ex, seat, food, n=1):
    for _ in range(n):
        ex.expected[seat, ex.choose(seat, "gain", diet(food))] += 1


@kind
def gain_from_feeder(ex, seat, food, may_cache=None):
    before = ex.table.feeder
    taken = ex.choose(seat, "take", [face for face in before if face in diet(food)])
    assert ex.table.feeder == [face for face in before if face != taken]
    if may_cache:
        assert ex.table.moves == {"cache", f"keep {taken}"}
        ex.table.play("cache")
    ex.expected[(ex.name, "cached") if may_cache else (seat, taken)] += 1


@kind
def empty_feeder_of(ex, seat, food):
    gain_from_feeder(ex, seat, food)


@kind
def cache_from_supply(ex, seat, food):
    if BIRDS[ex.name]["timing"] != "pink":
        ex.use()
    ex.expected[ex.name, "cached"] += 1


@kind
def trade_food(ex, seat):
    paid = ex.choose(seat, "pay", FOODS)
    ex.expected[seat, paid] -= 1
    gain_from_supply(ex, seat, "|".join(food for food in FOODS if food != paid))


@kind
def lay_egg(ex, seat, on, nest=None):
    birds = ex.birds_with_room(seat, nest)
    allowed = [b for b in birds if on == "any" or (b == ex.name) == (on == "self")]
    ex.expected[ex.choose(seat, "lay", allowed), "eggs"] += 1


@kind
def lay_egg_on_each(ex, seat, nest):
    for name in ex.birds_with_room(seat, nest):
        ex.expected[name, "eggs"] += 1
    while laying := ex.table.offered("lay") - {"eggs"}:
        ex.table.play(f"lay {laying.pop()}")


@kind
def pay_egg(ex, seat, source, then):
    ex.expected[ex.choose(seat, "pay egg", ex.nested[seat]), "eggs"] -= 1
    ex.do(then)


@kind
def draw_cards(ex, seat, n):
    for _ in range(n):
        drawn = ex.choose(seat, "draw", ["deck", *filter(None, ex.table.tray)])
        assert drawn in ex.table.hand(seat)
        ex.expected[seat, "hand"] += 1


@kind
def draw_then_discard(ex, seat, n):
    draw_cards(ex, seat, n)
    assert [ex.choose(seat, "discard", ex.table.hand(seat))] == ex.table.discard
    ex.expected[seat, "hand"] -= 1


@kind
def take_tray(ex, seat):
    for card in ex.table.tray:
        ex.choose(seat, "draw", [card])
    ex.expected[seat, "hand"] += 3


@kind
def draw_bonus(ex, seat, n, keep):
    ex.use()
    offer = ex.table.player(seat)["bonus_offer"]
    assert len(offer) == n
    kept = ex.choose(seat, "keep", offer)
    assert [card["id"] for card in ex.table.player(seat)["bonus"]] == [kept]
    ex.expected[seat, "bonus"] += keep


@kind
def tuck_from_hand(ex, seat, then=None):
    ex.choose(seat, "tuck", ex.table.hand(seat))
    ex.expected.update({(seat, "hand"): -1, (ex.name, "tucked"): 1})
    ex.do(then)


@kind
def pay_food_to_tuck(ex, seat, food, n):
    before = ex.table.view()["deck_size"]
    ex.choose(seat, "pay", [food])
    while "use" in {move.split()[0] for move in ex.table.moves}:
        ex.use()
    assert ex.table.view()["deck_size"] == before - n
    ex.expected.update({(seat, food): -1, (ex.name, "tucked"): n})


@kind
def hunt_dice(ex, seat, food):
    miss = type(ex.table)(ex.table.game.clone())
    miss.roll(f"use {ex.name}", "seed", "rodent" if food == "fish" else "fish")
    assert ledger(miss) == ex.expected
    ex.table.roll(f"use {ex.name}", food, food)
    ex.expected[ex.name, "cached"] += 1


@kind
def hunt_deck(ex, seat, under_cm):
    spans = {card["wingspan_cm"] for name, card in BIRDS.items() if name != ex.name}
    miss = Example(ex.name, ex.habitat, min(span for span in spans if span >= under_cm))
    miss.table.activate(ex.habitat).play(f"use {ex.name}")
    assert (ledger(miss.table), miss.table.discard) == (miss.expected, miss.deck)

    hit = Example(ex.name, ex.habitat, max(span for span in spans if span < under_cm))
    ex.table, ex.expected = hit.table.activate(ex.habitat), hit.expected
    ex.use()
    ex.expected[ex.name, "tucked"] += 1


@kind
def all_gain_from_supply(ex, seat, food):
    ex.use()
    gain_from_supply(ex, OWNER, food)
    gain_from_supply(ex, RIVAL, food)


@kind
def all_draw_from_deck(ex, seat):
    ex.use()
    for drawer in (OWNER, RIVAL):
        ex.choose(drawer, "draw", ["deck"])
        ex.expected[drawer, "hand"] += 1


@kind
def all_gain_from_feeder(ex, seat):
    ex.choose(OWNER, "start", ["0", "1"])
    gain_from_feeder(ex, RIVAL, "any")
    gain_from_feeder(ex, OWNER, "any")


@kind
def all_lay_egg(ex, seat, nest):
    ex.use()
    first = ex.choose(OWNER, "lay", ex.birds_with_room(OWNER, nest))
    second = ex.choose(OWNER, "lay", [b for b in ex.birds_with_room(OWNER, nest) if b != first])
    ex.expected.update([(first, "eggs"), (second, "eggs")])
    lay_egg(ex, RIVAL, "any", nest)


@kind
def fewest_birds(ex, seat, habitat, then):
    assert habitat == ex.habitat
    ex.table.play("start 0" if "feeder" in then else f"use {ex.name}")
    ex.do(then, OWNER)
    ex.do(then, RIVAL)


@kind
def draft_cards(ex, seat):
    ex.use()
    ex.table.play("draw deck", "draw deck", "draw deck")
    for picker in (OWNER, RIVAL, OWNER):
        ex.choose(picker, "keep", ex.table.view(picker)["pack"])
        ex.expected[picker, "hand"] += 1


@kind
def move_habitat(ex, seat):
    home = ex.choose(seat, "move", [h for h in homes(ex.name) if h != ex.habitat])
    ex.expected.update({(ex.name, ex.habitat): -1, (ex.name, home): 1})


@kind
def repeat_power(ex, seat, which):
    assert ex.table.offered("repeat") == {"barn_owl"}
    ex.table.roll("repeat barn_owl", "rodent", "seed")
    ex.table.roll("use barn_owl", "rodent", "seed")
    ex.expected["barn_owl", "cached"] += 2


@kind
def play_extra_bird(ex, seat, habitat):
    habitat = ex.habitat if habitat == "same" else habitat
    fitting = [name for name in ex.table.hand() if habitat in homes(name)]
    assert ex.table.offered("play") == {f"{name} {habitat}" for name in fitting}
    ex.play_bird(seat, ex.hands[seat][habitat], habitat)


@kind
def on_lay_eggs_action(ex, seat, then):
    ex.table.activate("grassland")
    ex.use()
    ex.do(then)


@kind
def on_bird_played(ex, seat, habitat, then):
    ex.play_bird(RIVAL, ex.hands[RIVAL][habitat], habitat)
    ex.use()
    ex.do(then)


@kind
def on_predator_success(ex, seat, then):
    ex.table.activate(ex.habitat).roll("use barn_owl", "rodent", "seed")
    ex.expected["barn_owl", "cached"] += 1
    ex.use()
    ex.do(then)


@kind
def on_gain_food_action(ex, seat, food, then):
    ex.table.play("gain food", f"take {food}")
    ex.expected[RIVAL, food] += 1
    while ex.table.to_move == RIVAL:
        ex.table.play("skip")
    ex.use()
    ex.do(then)


@pytest.mark.parametrize(("name", "habitat"), [(b, h) for b in BIRDS for h in homes(b)])
def test_a_bird_does_what_its_card_says(name, habitat):
    example, card = Example(name, habitat), BIRDS[name]

    if card["timing"] == "brown":
        example.table.activate(habitat)
    elif card["timing"] != "pink":
        example.play_bird(OWNER, name, habitat)
    if card["power"] != "none":
        example.do(card["power"])

    assert example.table.between_turns
    assert example.table.game.turn == 1
    assert ledger(example.table) == example.expected
