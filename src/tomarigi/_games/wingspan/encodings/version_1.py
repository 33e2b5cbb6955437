"""Wingspan as numbers. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from tomarigi._core.state import State
from tomarigi._games.wingspan.bots.kinds import STEP_KIND, STEP_KINDS
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules import draft
from tomarigi._games.wingspan.rules.automa import AUTOMUBON
from tomarigi._games.wingspan.rules.dice import showing
from tomarigi._games.wingspan.rules.food import amount
from tomarigi._games.wingspan.rules.goals import goal_count
from tomarigi._games.wingspan.rules.moves import (
    START,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.notes import noted_card, noted_holder
from tomarigi._games.wingspan.rules.player import SLOTS, Player, habitat_of
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of, left_of, seat_of
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITATS, NO_CARD, NO_HABITAT
from tomarigi._games.wingspan.sets.tables import read_csv
from tomarigi._games.wingspan.words.moves import NOTATIONS
from tomarigi._kit.encoding import Encoding, byte

CARDS: Final[i64] = 180
BONUS_CARDS: Final[i64] = 26
GOAL_FACES: Final[i64] = 16
_FOODS: Final[i64] = 5
_FACES: Final[i64] = 6
_PER_SLOT: Final[i64] = 5
_COUNTS: Final[i64] = 7


def _number_actions() -> vec[i64]:
    numbers = {row["move"]: int(row["action"]) for row in _LISTED}
    return vec[i64]([numbers.get(notation, -1) for notation in NOTATIONS])


_LISTED: Final = read_csv("tomarigi._games.wingspan.encodings", "version_1_actions.csv")
_ACTIONS: Final = _number_actions()  # by move


def _mark(out: vec[u8], start: i64, cards: vec[i16], value: u8) -> None:
    for card in cards:
        if i64(card) < CARDS:
            out[start + i64(card)] = value


@final
class Version1(Encoding):
    def __init__(self, seats: i64) -> None:
        super().__init__(seats, 1, len(_LISTED))
        self._table = self.part("table", 9)
        self._round = self.part("round", ROUNDS)
        self._row = self.part("row", HABITATS)
        self._goals = self.part("goals", ROUNDS * GOAL_FACES)
        self._feeder = self.part("feeder", _FACES)
        self._tray = self.part("tray", CARDS)
        self._discard = self.part("discard", CARDS)
        self._pack = self.part("pack", CARDS)
        self._decision = self.part("decision", STEP_KINDS)
        self._decision_bird = self.part("decision_bird", CARDS)
        self._pending = self.part("pending", STEP_KINDS)
        self._automa = self.part("automa", 4 + ROUNDS + BONUS_CARDS)
        self._counts = self.part("counts", seats * _COUNTS)
        self._food = self.part("food", seats * _FOODS)
        self._goal_counts = self.part("goal_counts", seats * ROUNDS)
        self._hands = self.part("hands", seats * CARDS)
        self._mats = self.part("mats", seats * CARDS)
        self._slots = self.part("slots", seats * SLOTS * _PER_SLOT)
        self._bonus = self.part("bonus", seats * BONUS_CARDS)

    def action_of(self, state: State, move: i64) -> i64:
        if kind_of(move) == START:
            return _ACTIONS[START + self.relative(subject_of(move), state.to_move)]
        return _ACTIONS[move]

    def encode(self, seen: State, seat: i64, out: vec[u8]) -> None:
        assert isinstance(seen, Wingspan)
        self._encode_table(seen, out)
        self._encode_steps(seen, seat, out)
        for sighting in seen.sightings:
            place = self.relative(noted_holder(sighting), seat)
            if place != 0:
                out[self._hands + place * CARDS + noted_card(sighting)] = 2
        for owner in range(self.seats):
            self._encode_player(seen, owner, self.relative(owner, seat), out)
        self._encode_picks(seen.players[seat], out)

    def _encode_table(self, seen: Wingspan, out: vec[u8]) -> None:
        at = self._table
        out[at] = u8(seen.drafting)
        out[at + 1] = u8(seen.ruleset.blue_side)
        out[at + 2] = u8(seen.ruleset.open_hands)
        out[at + 3] = byte(len(seen.deck))
        out[at + 4] = byte(len(seen.bonus_deck))
        out[at + 5] = byte(seen.discards_owed)
        out[at + 6] = byte(len(seen.pack))
        out[at + 7] = byte(seen.foods_taken)
        if seen.round < ROUNDS:
            out[self._round + seen.round] = 1
        if seen.row != NO_HABITAT:
            out[self._row + seen.row] = 1
        for round_ in range(ROUNDS):
            out[self._goals + round_ * GOAL_FACES + i64(seen.goals[round_])] = 1
        for face in range(_FACES):
            out[self._feeder + face] = byte(showing(seen.feeder, face))
        _mark(out, self._tray, seen.tray, 1)
        _mark(out, self._discard, seen.discard, 1)
        _mark(out, self._pack, seen.pack, 1)
        automa = seen.automa
        if automa is not None:
            at = self._automa
            out[at] = byte(automa.bird_value)
            out[at + 1] = u8(automa.uses(AUTOMUBON))
            out[at + 2] = byte(automa.cubes)
            out[at + 3] = byte(seen.score(seen.seats))
            for round_ in range(ROUNDS):
                out[at + 4 + round_] = byte(goal_count(seen, round_, seen.seats))
            out[at + 4 + ROUNDS + automa.bonus] = 1

    def _encode_steps(self, seen: Wingspan, seat: i64, out: vec[u8]) -> None:
        for index in range(seen.step_count):
            step = seen.steps[index]
            kind = STEP_KIND[effect_of(step).number]
            if seat_of(step) != seat:
                continue
            if index < seen.step_count - 1:
                out[self._pending + kind] = byte(i64(out[self._pending + kind]) + left_of(step))
                continue
            out[self._decision + kind] = 1
            out[self._table + 8] = byte(left_of(step))
            if bird_of(step) != NO_CARD:
                out[self._decision_bird + bird_of(step)] = 1

    def _encode_player(self, seen: Wingspan, owner: i64, place: i64, out: vec[u8]) -> None:
        player = seen.players[owner]
        at = self._counts + place * _COUNTS
        out[at] = u8(seen.is_waiting(owner))
        out[at + 1] = u8(owner == seen.active)
        out[at + 2] = u8(owner == seen.first_player and not seen.drafting)
        out[at + 3] = byte(player.turns_left)
        out[at + 4] = byte(len(player.hand))
        out[at + 5] = byte(len(player.bonus))
        out[at + 6] = byte(seen.score(owner))
        for food in range(_FOODS):
            out[self._food + place * _FOODS + food] = byte(amount(player.food, food))
        for round_ in range(ROUNDS):
            out[self._goal_counts + place * ROUNDS + round_] = byte(goal_count(seen, round_, owner))
        _mark(out, self._hands + place * CARDS, player.hand, 1)
        _mark(out, self._bonus + place * BONUS_CARDS, player.bonus, 1)
        _mark(out, self._bonus + place * BONUS_CARDS, player.bonus_offer, 2)
        for slot in range(SLOTS):
            bird = player.bird_at(slot)
            if bird != NO_CARD:
                out[self._mats + place * CARDS + bird] = byte(1 + habitat_of(slot))
                at = self._slots + (place * SLOTS + slot) * _PER_SLOT
                out[at] = byte(1 + bird)
                out[at + 1] = byte(player.eggs_at(slot))
                out[at + 2] = byte(player.cached_at(slot))
                out[at + 3] = byte(player.tucked_at(slot))
                out[at + 4] = u8(player.pink_used_at(slot))

    def _encode_picks(self, player: Player, out: vec[u8]) -> None:
        """What the observer has kept so far in the draft."""
        if player.picks == 0:
            return
        for pick in range(draft.PICKS):
            if draft.has_picked(player, pick):
                subject = subject_of(draft.pick_move(player, pick))
                if pick < draft.FIRST_FOOD_PICK:
                    out[self._hands + subject] = 3
                elif pick < draft.FIRST_BONUS_PICK:
                    out[self._food + subject] = 3
                else:
                    out[self._bonus + subject] = 3
