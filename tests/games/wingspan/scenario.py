"""A small table for worked examples. It uses the public interface alone."""

import pytest

import tomarigi
from games.wingspan.printed import BASE_BIRDS, FOODS, HABITATS, homes

_PLAYER_KEYS = {
    *(*HABITATS, "name", "turns_left", "hand", "food", "bonus", "goal_counts"),
    *("bonus_discards", "cubes", "spent_nectar", "duet_resets"),
}
_ACTIONS = dict(zip(HABITATS, ["gain food", "lay eggs", "draw cards"], strict=True))

PLENTY = dict.fromkeys(FOODS, 5)
GOALS = ["total_birds", "eggs_in_forest", "birds_in_grassland", "birds_in_wetland"]

# Birds that do nothing once they are on a mat.
FOREST = ["hooded_warbler", "cassins_finch", "cerulean_warbler", "carolina_wren", "spotted_owl"]
GRASSLAND = ["wild_turkey", "bobolink", "inca_dove", "says_phoebe", "spragues_pipit"]
WETLAND = ["trumpeter_swan", "king_rail", "wood_stork", "roseate_spoonbill", "brown_pelican"]
QUIET = {"forest": FOREST, "grassland": GRASSLAND, "wetland": WETLAND}


def bird(name, **on_it):
    return {"bird": name, **on_it}


def mat(birds, **on_each):
    """Rows that hold these birds, the choosiest placed first."""
    rows = {habitat: [] for habitat in HABITATS}
    for name in sorted(birds, key=lambda name: len(homes(name))):
        min((rows[home] for home in homes(name)), key=len).append(bird(name, **on_each))
    return rows


def all_but(*birds):
    """The rest of the base game's birds. In a rival's hand, they leave the deck empty."""
    return [name for name in BASE_BIRDS if name not in birds]


def position(rivals=({},), **keys):
    """A player's keys describe seat 0, and the others the table."""
    player = {key: keys.pop(key) for key in list(keys) if key in _PLAYER_KEYS}
    shared = {"game": "wingspan", "feeder": FOODS, "goals": GOALS}
    return {**shared, **keys, "players": [player, *rivals]}


def scenario(seed=0, **keys):
    return Table(tomarigi.from_position(position(**keys), seed=seed))


def ending(*players, **keys):
    """The table once these players have used the round's last turn."""
    spent = [{**player, "turns_left": 0} for player in players]
    return scenario(**spent[0], rivals=spent[1:], **keys)


def deal(players=2, seed=0, **options):
    return Table(tomarigi.new_game("wingspan", players=players, seed=seed, **options))


class Table:
    def __init__(self, game):
        self.game = game

    def play(self, *moves):
        for move in moves:
            self.game.apply(move)
        return self

    def roll(self, move, *faces):
        """Make a move whose dice fall as told, by rewriting the record."""
        record = self.play(move).game.record()
        outcomes = record["moves"][-1]["chance"]
        dice = [index for index, outcome in enumerate(outcomes) if outcome.startswith("die ")]
        for index, face in zip(dice, faces, strict=True):
            outcomes[index] = f"die {face}"
        self.game = tomarigi.load(record, seed=0)
        return self

    def until(self, move, wanted):
        """Make a move with the first seed whose dice are `wanted`, where their number may vary."""
        record = self.game.record()
        for seed in range(500):
            self.game = tomarigi.load(record, seed=seed)
            outcomes = self.play(move).game.record()["moves"][-1]["chance"]
            if wanted([outcome[4:] for outcome in outcomes if outcome.startswith("die ")]):
                return self
        raise AssertionError("The dice never fall so.")

    def activate(self, habitat):
        """Take a row's action, but nothing that the mat itself offers."""
        seat, turn = self.to_move, self.game.turn
        self.play(_ACTIONS[habitat])
        while (self.to_move, self.game.turn) == (seat, turn) and self.asking is None:
            if self.kind == "end_powers":
                break
            self.play("skip")
        return self

    def play_bird(self, name, habitat):
        """Play a bird, and pay in the first way offered."""
        self.play(f"play {name} {habitat}")
        while self.view()["playing"]:
            self.play(self.game.legal_moves()[0])
        return self

    def pass_turn(self):
        return self.play("draw cards", "skip")

    def agree(self, times=99):
        """Use the power being asked about, for as long as it offers no choice."""
        while times and self.asking and self.moves - {"skip"} == {f"use {self.asking}"}:
            times -= 1
            self.play(f"use {self.asking}")
        return self

    def finish_draft(self):
        while self.view()["phase"] == "draft":
            self.play(self.game.legal_moves()[0])
        return self

    def refuses(self, move):
        before = self.game.record()
        with pytest.raises(tomarigi.IllegalMove):
            self.game.apply(move)
        return self.game.record() == before

    def view(self, seat=0):
        return self.game.view(seat).to_dict()

    def player(self, seat=0):
        return self.view(seat)["players"][seat]

    def hand(self, seat=0):
        return self.player(seat)["hand"]

    def food(self, seat=0):
        return {food: count for food, count in self.player(seat)["food"].items() if count}

    def row(self, habitat, seat=0):
        return [slot["bird"] for slot in self.player(seat)[habitat]]

    def bird(self, name):
        slots = (s for player in self.view()["players"] for h in HABITATS for s in player[h])
        return next(slot for slot in slots if slot["bird"] == name)

    def parts(self, seat=0):
        return self.player(seat)["score"]["parts"]

    def offered(self, verb):
        """What the moves that begin with a verb go on to name."""
        return {move.removeprefix(f"{verb} ") for move in self.moves if move.startswith(f"{verb} ")}

    @property
    def moves(self):
        return set(self.game.legal_moves())

    @property
    def to_move(self):
        return self.game.to_move

    @property
    def asking(self):
        """The bird whose power or cost is being decided."""
        return (self.view()["decision"] or {}).get("bird")

    @property
    def kind(self):
        return (self.view()["decision"] or {}).get("kind")

    @property
    def between_turns(self):
        return "gain food" in self.moves

    @property
    def feeder(self):
        return sorted(self.view()["feeder"])

    @property
    def tray(self):
        return self.view()["tray"]

    @property
    def discard(self):
        return self.view()["discard"]
