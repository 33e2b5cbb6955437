"""Wingspan as numbers. Version 2 has the same parts, wider, and then more. Compiled."""

from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from tomarigi._core.bits import lowest
from tomarigi._core.state import SPECTATOR, State
from tomarigi._games.wingspan.encodings.numbering import numbering
from tomarigi._games.wingspan.rules import draft
from tomarigi._games.wingspan.rules.automa import AUTOMUBON
from tomarigi._games.wingspan.rules.dice import showing
from tomarigi._games.wingspan.rules.food import amount
from tomarigi._games.wingspan.rules.goals import goal_count
from tomarigi._games.wingspan.rules.moves import START, kind_of, subject_of
from tomarigi._games.wingspan.rules.notes import noted_card, noted_holder, noted_witnesses, witness
from tomarigi._games.wingspan.rules.player import SLOTS, Player, habitat_of
from tomarigi._games.wingspan.rules.scoring import bonus_points, public_score
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of, effect_number, left_of, seat_of
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITATS, NO_CARD, NO_HABITAT
from tomarigi._kit.encoding import Encoding, byte

_PER_SLOT: Final[i64] = 5
_COUNTS: Final[i64] = 7
_NOTES_PER_SEAT: Final[i64] = 3  # a stamp, and the public score and goal counts that go with it


class Widths(NamedTuple):
    birds: int = 180
    bonus_cards: int = 26
    goals: int = 16
    foods: int = 5
    faces: int = 6
    steps: int = 96


def mark(out: vec[u8], start: i64, cards: vec[i16], value: u8) -> None:
    for card in cards:
        if i64(card) < NO_CARD:
            out[start + i64(card)] = value


def stamped(stamp: i64, value: i64) -> i64:
    """A running hash. It changes whenever one of its values does."""
    return (stamp * 0x2545F4914F6CDD1D + value) & 0x3FFFFFFFFFFFFFFF


class Version1(Encoding):
    def __init__(self, seats: i64, version: i64 = 1, widths: Widths | None = None) -> None:
        numbers, wide = numbering(version), widths or Widths()
        super().__init__(seats, version, numbers.actions)
        self._by_move = numbers.by_move
        self._by_effect = numbers.by_effect
        self._birds: i64 = wide.birds
        self._bonus_cards: i64 = wide.bonus_cards
        self._goal_faces: i64 = wide.goals
        self._foods: i64 = wide.foods
        self._faces: i64 = wide.faces
        self._table = self.part("table", 9)
        self._round = self.part("round", ROUNDS)
        self._row = self.part("row", HABITATS)
        self._goals = self.part("goals", ROUNDS * self._goal_faces)
        self._feeder = self.part("feeder", self._faces)
        self._tray = self.part("tray", self._birds)
        self._discard = self.part("discard", self._birds)
        self._pack = self.part("pack", self._birds)
        self._decision = self.part("decision", wide.steps)
        self._decision_bird = self.part("decision_bird", self._birds)
        self._pending = self.part("pending", wide.steps)
        self._automa = self.part("automa", 4 + ROUNDS + self._bonus_cards)
        self._counts = self.part("counts", seats * _COUNTS)
        self._food = self.part("food", seats * self._foods)
        self._goal_counts = self.part("goal_counts", seats * ROUNDS)
        self._hands = self.part("hands", seats * self._birds)
        self._mats = self.part("mats", seats * self._birds)
        self._slots = self.part("slots", seats * SLOTS * _PER_SLOT)
        self._bonus = self.part("bonus", seats * self._bonus_cards)

    def action_of(self, state: State, move: i64) -> i64:
        if kind_of(move) == START:
            move = START + self.relative(subject_of(move), state.to_move)
        return i64(self._by_move[move])

    def encode(self, state: State, viewer: i64, out: vec[u8], row: i64, notes: vec[i64]) -> None:
        assert isinstance(state, Wingspan)
        seat = i64(0) if viewer == SPECTATOR else viewer
        self._encode_table(state, out, row)
        self._encode_supply(state, seat, out, row)
        self._encode_steps(state, seat, out, row)
        if viewer == state.to_move:
            mark(out, row + self._pack, state.pack, 1)
        for sighting in state.sightings:
            place = self.relative(noted_holder(sighting), seat)
            if place != 0 and noted_witnesses(sighting) & witness(viewer) != 0:
                out[row + self._hands + place * self._birds + noted_card(sighting)] = 2
        stage = self._stage_of(state)
        for owner in range(self.seats):
            place, at = self.relative(owner, seat), owner * _NOTES_PER_SEAT
            stamp = self._encode_mat(state.players[owner], place, out, row, stage)
            if notes[at] != stamp:  # most moves change no mat, and counting is the slow part
                notes[at], notes[at + 1], notes[at + 2] = stamp, public_score(state, owner), 0
                for round_ in range(ROUNDS):
                    notes[at + 2] |= i64(byte(goal_count(state, round_, owner))) << (8 * round_)
            for round_ in range(ROUNDS):
                count = u8((notes[at + 2] >> (8 * round_)) & 255)
                out[row + self._goal_counts + place * ROUNDS + round_] = count
            self._encode_player(state, owner, owner == viewer, notes[at + 1], place, out, row)
        if state.drafting and viewer != SPECTATOR:
            self._encode_picks(state.players[viewer], out, row)

    def _stage_of(self, table: Wingspan) -> i64:
        """A stamp of all but a player's own mat that their public score depends on."""
        return 1 + table.goals_scored

    def _encode_table(self, table: Wingspan, out: vec[u8], row: i64) -> None:
        at = row + self._table
        out[at] = u8(table.drafting)
        out[at + 1] = u8(table.ruleset.blue_side)
        out[at + 2] = u8(table.ruleset.open_hands)
        out[at + 4] = byte(len(table.bonus_deck))
        out[at + 5] = byte(table.discards_owed)
        out[at + 6] = byte(len(table.pack))
        out[at + 7] = byte(table.foods_taken)
        if table.round < ROUNDS:
            out[row + self._round + table.round] = 1
        if table.row != NO_HABITAT:
            out[row + self._row + table.row] = 1
        for round_ in range(ROUNDS):
            out[row + self._goals + round_ * self._goal_faces + i64(table.goals[round_])] = 1
        automa = table.automa
        if automa is not None:
            at = row + self._automa
            out[at] = byte(automa.bird_value)
            out[at + 1] = u8(automa.uses(AUTOMUBON))
            out[at + 2] = byte(automa.cubes)
            out[at + 3] = byte(table.score(table.seats))
            for round_ in range(ROUNDS):
                out[at + 4 + round_] = byte(goal_count(table, round_, table.seats))
            out[at + 4 + ROUNDS + automa.bonus] = 1

    def _encode_supply(self, table: Wingspan, seat: i64, out: vec[u8], row: i64) -> None:
        out[row + self._table + 3] = byte(len(table.deck))
        self._encode_dice(table.feeder, out, row + self._feeder)
        mark(out, row + self._tray, table.tray, 1)
        mark(out, row + self._discard, table.discard, 1)

    def _encode_dice(self, dice: i64, out: vec[u8], at: i64) -> None:
        for face in range(self._faces):
            out[at + face] = u8(showing(dice, face))

    def _encode_steps(self, table: Wingspan, seat: i64, out: vec[u8], row: i64) -> None:
        for index in range(table.step_count - 1):
            self._encode_pending(table.steps[index], seat, out, row)
        if table.step_count > 0 and seat_of(table.top()) == seat:
            step = table.top()
            out[row + self._decision + i64(self._by_effect[effect_number(step)])] = 1
            out[row + self._table + 8] = byte(left_of(step))
            if bird_of(step) != NO_CARD:
                out[row + self._decision_bird + bird_of(step)] = 1

    def _encode_pending(self, step: i64, seat: i64, out: vec[u8], row: i64) -> None:
        if seat_of(step) == seat:
            at = row + self._pending + i64(self._by_effect[effect_number(step)])
            out[at] = byte(i64(out[at]) + left_of(step))

    def _encode_player(
        self, table: Wingspan, owner: i64, own: bool, score: i64, place: i64, out: vec[u8], row: i64
    ) -> None:
        player = table.players[owner]
        bonus = row + self._bonus + place * self._bonus_cards
        if own or table.round == ROUNDS:
            score += bonus_points(table, player)
            mark(out, bonus, player.bonus_copies, 4)
            mark(out, bonus, player.bonus, 1)
        if own:
            mark(out, bonus, player.bonus_offer, 2)
        if own or (table.ruleset.open_hands and not table.drafting):
            mark(out, row + self._hands + place * self._birds, player.hand, 1)
            mark(out, row + self._hands + place * self._birds, player.parcel, 4)
        at = row + self._counts + place * _COUNTS
        out[at] = u8(table.is_waiting(owner))
        out[at + 1] = u8(owner == table.active)
        out[at + 2] = u8(owner == table.first_player and not table.drafting)
        out[at + 3] = byte(player.turns_left)
        out[at + 4] = byte(len(player.hand))
        out[at + 5] = byte(len(player.bonus))
        out[at + 6] = byte(score)
        at = row + self._food + place * self._foods
        for food in range(self._foods):
            out[at + food] = byte(amount(player.food, food))

    def _encode_mat(self, player: Player, place: i64, out: vec[u8], row: i64, stamp: i64) -> i64:
        """Give the stamp with the mat added."""
        mats, slots = row + self._mats + place * self._birds, player.occupied()
        while slots != 0:
            slot = lowest(slots)
            slots &= slots - 1
            bird, eggs = player.bird_at(slot), player.eggs_at(slot)
            cached, tucked = player.cached_at(slot), player.tucked_at(slot)
            stamp = stamped(stamp, slot | eggs << 4 | bird << 8 | tucked << 18 | cached << 28)
            out[mats + bird] = u8(1 + habitat_of(slot))
            at = row + self._slots + (place * SLOTS + slot) * _PER_SLOT
            out[at] = u8((1 + bird) & 255)
            out[at + 1] = byte(eggs)
            out[at + 2] = byte(cached)
            out[at + 3] = byte(tucked)
            out[at + 4] = u8(player.pink_used_at(slot))
        return stamp

    def _encode_picks(self, player: Player, out: vec[u8], row: i64) -> None:
        """What the observer has kept so far in the draft."""
        for pick in range(draft.PICKS):
            if draft.has_picked(player, pick):
                at = row + subject_of(draft.pick_move(player, pick))
                if pick < draft.FIRST_FOOD_PICK:
                    out[at + self._hands] = 3
                elif pick < draft.FIRST_BONUS_PICK:
                    out[at + self._food] = 3
                else:
                    out[at + self._bonus] = 3
