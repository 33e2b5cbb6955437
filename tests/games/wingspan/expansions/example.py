"""A table at which one bird's power can be used in full, and a ledger of what it should change.

A *lucky* table meets every condition of the card's text, and an unlucky one just misses it.
"""

import copy
import re
from collections import Counter

from games.wingspan.expansions.tables import ALL_ACTIONS, NECTAR_FEEDER, SIX_FOODS, every_set
from games.wingspan.printed import EVERY_BIRD, HABITATS, NESTS, has_nest, homes, symbols
from games.wingspan.scenario import Table, bird
from tomarigi._games import rules_of

OWNER, LEFT, RIGHT = SEATS = 0, 1, 2
TEXTS = {
    name: re.sub(r"[][]", "", card["power"]).lower().removesuffix(".")
    for name, card in rules_of("wingspan").catalogue("en")["birds"].items()
}
FACES = dict(zip(SIX_FOODS, [*NECTAR_FEEDER, "seed/nectar"], strict=True))
RIVAL_MATS = {
    LEFT: {
        "forest": ["blue_gray_gnatcatcher"],
        "grassland": ["spotted_towhee", "american_goldfinch"],
        "wetland": ["king_rail", "anhinga", "red_tailed_hawk"],
    },
    RIGHT: {"forest": ["northern_cardinal"], "grassland": ["bobolink"], "wetland": ["wood_stork"]},
}
RIVAL_CUBES = {LEFT: {"grassland": 2, "wetland": 1}, RIGHT: {"grassland": 1, "wetland": 3}}
BONUS = ["ecologist", "oologist", "falconer"]  # by seat
BONUS_DISCARDS = ["forester", "rodentologist"]
# The game waits at these, so that a round's end does not sweep up what a power left.
LAST_WORD = {"teal": ["house_crow", "ruff"], "yellow": ["australian_raven", "goulds_finch"]}


def foods_in(words):
    named = [food for food in SIX_FOODS if re.search(rf"\b{food}\b", words)]
    return SIX_FOODS if re.search(r"\b(wild|die)\b", words) else named


def fits(name, words):
    """Whether a card has all that some words ask of its printing."""
    card = EVERY_BIRD[name]
    span = card["wingspan_cm"]
    tests = {
        r"under (\d+) cm": lambda cm: span == "any" or span < int(cm),
        r"over (\d+) cm": lambda cm: span == "any" or span > int(cm),
        r"can live in (\w+)": lambda row: row in homes(name),
        r"with (.+) in its cost": lambda foods: set(foods_in(foods)) & set(symbols(name)),
        r"(\w+(?: or \w+)?) nest": lambda nests: any(
            has_nest(name, nest) for nest in nests.split(" or ")
        ),
        r"with a (predator)": lambda _: card["predator"],
    }
    return all(test(found[1]) for ask, test in tests.items() if (found := re.search(ask, words)))


def ledger(table):
    counts = Counter({"discard": len(table.discard)})
    for seat in SEATS:
        player = table.player(seat)
        counts.update({(seat, food): count for food, count in player["food"].items()})
        counts.update({(seat, "spent", row): n for row, n in player["spent_nectar"].items()})
        counts.update({(seat, "hand"): player["hand_size"], (seat, "bonus"): player["bonus_count"]})
        for habitat in HABITATS:
            for slot in player[habitat]:
                name = slot["bird"]
                counts[name, seat, habitat] = 1 + slot.get("sideways", False)
                counts.update({(name, key): slot[key] for key in ("eggs", "tucked")})
                counts.update({(name, food): n for food, n in slot.get("cache", {}).items()})
    return counts


class Example:
    def __init__(self, name, habitat, lucky=True):
        self.here, self.habitat, self.lucky = name, habitat, lucky
        self.text, self.timing = TEXTS[name], EVERY_BIRD[name]["timing"]
        self.faces = None  # how the next dice fall
        self.taken = {name, "barn_owl", "american_coot"}
        self.taken |= {b for mat in RIVAL_MATS.values() for row in mat.values() for b in row}
        self.taken |= {b for birds in LAST_WORD.values() for b in birds}
        self.hand = {habitat: self._take_cheap(habitat) for habitat in HABITATS}
        owner, rivals = self._owner(), [self._rival(LEFT), self._rival(RIGHT)]
        self.deck, tray = self._cards()
        self.table = every_set(
            **owner,
            rivals=rivals,
            deck=self.deck,
            tray=tray,
            discard=[self._take(), self._take(), self._take()],
            feeder=self.feeder()[: 3 if re.search("outside|predators", self.text) else 5],
            round=4 if self.timing == "yellow" else 1,
            to_move=LEFT if self.timing == "pink" else OWNER,
        )
        self.expected = ledger(self.table)

    def _take(self, wanted=lambda _: True, among=EVERY_BIRD):
        name = next(name for name in among if name not in self.taken and wanted(name))
        self.taken.add(name)
        return name

    def _take_cheap(self, habitat):
        return self._take(
            lambda b: (
                EVERY_BIRD[b]["timing"] == "brown"
                and habitat in homes(b)
                and EVERY_BIRD[b]["cost"] in ("invertebrate", "seed", "fish")
            )
        )

    def _quiet(self, habitat, nest, eggs):
        name = self._take(
            lambda b: (
                EVERY_BIRD[b]["timing"] in ("white", "none")
                and habitat in homes(b)
                and (EVERY_BIRD[b]["nest"], True) == (nest, EVERY_BIRD[b]["egg_limit"] > eggs)
            )
        )
        return bird(name, eggs=eggs)

    def _owner(self):
        """Three birds a row, with two eggs, one and none. The bird's own row has two others."""
        nests = iter([*NESTS, "star", "platform", "cavity", "ground", "platform"])
        rows = {h: [self._quiet(h, next(nests), eggs) for eggs in (2, 1, 0)] for h in HABITATS}
        hand = [*self.hand.values(), self._take(), self._take()]
        del rows[self.habitat][2]
        if self.timing == "white":
            hand.append(self.here)
        else:
            place = 2 if re.search("last in its row|left of this", self.text) else 1
            rows[self.habitat].insert(place, bird(self.here))
        if "cached here to your stock" in self.text:
            rows[self.habitat][1]["cache"] = {"fish": 1}
        if "behind each of up to" in self.text:
            rows[self.habitat].append(self._quiet(self.habitat, "ground", 0))
        if "other predators" in self.text:
            rows["grassland"].append(bird("barn_owl"))
        if "habitat with no egg" in self.text:
            rows["wetland"] = [{**slot, "eggs": 0} for slot in rows["wetland"]]
        if limit := re.search(r"fewer than (\d+) egg", self.text):
            spare = 9 - int(limit[1]) + self.lucky
            for slot in (slot for row in rows.values() for slot in row):
                gone = min(spare, slot.get("eggs", 0))
                slot["eggs"], spare = slot.get("eggs", 0) - gone, spare - gone
        food = dict.fromkeys(SIX_FOODS, 9 if self.lucky or "you hold" not in self.text else 0)
        return {
            **rows,
            "hand": hand,
            "food": food,
            "bonus": [BONUS[OWNER]],
            "cubes": {**ALL_ACTIONS, "wetland": 0, "play": int(self.lucky)},
            "turns_left": 1 if self.timing in LAST_WORD else 4,
        }

    def _rival(self, seat):
        rows = {h: [bird(b, eggs=1) for b in row] for h, row in RIVAL_MATS[seat].items()}
        if self.timing == "pink":
            rows = {"wetland": ["american_coot"]} if seat == LEFT else {}
        if self.timing in LAST_WORD and seat == RIGHT:
            rows["grassland"].append(next(b for b in LAST_WORD[self.timing] if b != self.here))
        watched = "either" in self.text or ("left", "right")[seat - 1] in self.text
        fed = " has any " not in self.text or watched == self.lucky
        return {
            **rows,
            "hand": [self._take_cheap("grassland"), self._take()],
            "food": dict.fromkeys(SIX_FOODS, 2 if fed else 0),
            "bonus": [BONUS[seat]],
            "bonus_discards": [BONUS_DISCARDS[seat - 1]],
            "cubes": RIVAL_CUBES[seat],
            "turns_left": 0 if self.timing in LAST_WORD else 4,
        }

    def _cards(self):
        """Cards that fit the text and cards that do not, by turns, the closest calls first."""
        limit = re.search(r"(\d+) cm", self.text)
        spans = {b: card["wingspan_cm"] for b, card in EVERY_BIRD.items()}
        cm = 0 if not limit or "in all" in self.text else int(limit[1])
        order = sorted((b for b in spans if spans[b] != "any"), key=lambda b: abs(spans[b] - cm))
        if "in all" in self.text and not self.lucky:
            order = [b for b in order if int(limit[1]) / 2 <= spans[b] < int(limit[1])]
        if "in their costs" in self.text:
            order.sort(key=lambda b: ("fish" not in symbols(b), b))
        words = "" if "in all" in self.text or self.timing == "pink" else self.text
        choosy = not all(fits(b, words) for b in order)

        def card(fitting):
            return self._take(lambda b: not choosy or fits(b, words) == fitting, order)

        deck = [card((at % 2 == 0) == self.lucky) for at in range(6)]
        return deck, [card(False), card(True), card(True)]

    def feeder(self):
        """Every food shows, unless the text takes all of one."""
        if every := re.search(r"take every (\w+)", self.text):
            other = "fish" if every[1] != "fish" else "rodent"
            return [FACES[every[1]]] * 3 + [other] * 2
        return NECTAR_FEEDER

    def fork(self):
        other = copy.copy(self)
        other.table, other.expected = Table(self.table.game.clone()), self.expected.copy()
        return other

    # Moves.

    def play(self, move):
        before = Table(self.table.game.clone())
        outcomes = self.table.play(move).game.record()["moves"][-1].get("chance", [])
        if self.faces and any(outcome.startswith("die ") for outcome in outcomes):
            self.table, self.faces = before.roll(move, *self.faces), None

    def agree(self, times=99):
        """Say yes where there is nothing else to say."""
        for _ in range(times):
            if self.table.moves - {"skip"} != {f"use {self.here}"}:
                return
            self.play(f"use {self.here}")

    def choose(self, seat, verb, options, choice=None):
        """The seat must be offered just these, and takes the last unless told."""
        self.agree()
        options = list(options)
        assert (self.table.to_move, self.table.offered(verb)) == (seat, set(options))
        choice = choice or options[-1]
        self.play(f"{verb} {choice}")
        return choice

    def stop(self):
        """Decline the rest of the step, if there is any."""
        if self.table.kind not in ("choose_action", "end_powers"):
            self.play("skip")

    def change(self, *key, by=1):
        self.expected[key if len(key) > 1 else key[0]] += by

    def check(self):
        self.agree()
        waiting = (self.table.kind, self.table.to_move)
        assert waiting in {("choose_action", LEFT), ("choose_action", RIGHT), ("end_powers", RIGHT)}
        assert ledger(self.table) == self.expected

    # The mat.

    def birds(self, words, seat=OWNER):
        """Those that some words describe, in the order of the mat."""
        places = {
            name: (row, column)
            for row, habitat in enumerate(HABITATS)
            for column, name in enumerate(self.table.row(habitat, seat))
        }
        row, column = places.get(self.here, (9, 9))
        tests = {
            r"\b(an)?other\b": lambda b, r, c: b != self.here,
            r"this row or column": lambda b, r, c: r == row or c == column,
            r"this row(?! or)": lambda b, r, c: r == row,
            r"this column": lambda b, r, c: c == column,
            r"adjacent to": lambda b, r, c: abs(r - row) + abs(c - column) == 1,
            r"next to this one in its row": lambda b, r, c: (r, abs(c - column)) == (row, 1),
            r"left of this one": lambda b, r, c: r == row and c < column,
            r"with an egg|that has one": lambda b, r, c: self.expected[b, "eggs"],
            r"your (forest|grassland|wetland)": lambda b, r, c: f"your {HABITATS[r]}" in words,
            r"\bhere\b": lambda b, r, c: b == self.here,
        }
        asked = [test for ask, test in tests.items() if re.search(ask, words)]
        return [b for b, at in places.items() if fits(b, words) and all(t(b, *at) for t in asked)]

    def room(self, name):
        return EVERY_BIRD[name]["egg_limit"] - self.expected[name, "eggs"]
