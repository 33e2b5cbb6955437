"""Wingspan with any expansion, as numbers. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, u8

from tomarigi._core.bits import lowest
from tomarigi._core.state import SPECTATOR, State
from tomarigi._games.wingspan.encodings.numbering import numbering
from tomarigi._games.wingspan.encodings.version_1 import Version1, Widths, mark, stamped
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.automa import RAOUTOMA
from tomarigi._games.wingspan.rules.goals import COUNT_LARGEST_ROW, goal_count, goal_of
from tomarigi._games.wingspan.rules.notes import noted_card, noted_holder, noted_witnesses, witness
from tomarigi._games.wingspan.rules.player import NO_SLOT, SLOTS, nectar_in
from tomarigi._games.wingspan.rules.scoring import nectar_piles, tokens_of
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.supply import group_of
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITATS, NO_CARD, TEAL, YELLOW
from tomarigi._kit.encoding import byte

_WIDTHS: Final = Widths(birds=446, bonus_cards=51, goals=46, foods=6, faces=8, steps=128)
_SPACES: Final[i64] = 36
_ACTION_SPACES: Final[i64] = 4
_MORE_COUNTS: Final[i64] = 9
_MORE_PER_SLOT: Final[i64] = 3


@final
class Version2(Version1):
    def __init__(self, seats: i64) -> None:
        super().__init__(seats, 2, _WIDTHS)
        sides = max(seats, i64(2))  # the second is the Automa's in a solo game
        self._by_slot = numbering(2).by_slot
        self._modes = self.part("modes", 9)
        self._stage = self.part("stage", 2 + HABITATS)
        self._other_group = self.part("other_group", 1 + self._faces)
        self._more_counts = self.part("more_counts", seats * _MORE_COUNTS)
        self._more_slots = self.part("more_slots", seats * SLOTS * _MORE_PER_SLOT)
        self._spent_nectar = self.part("spent_nectar", sides * HABITATS)
        self._duet = self.part("duet", sides * _SPACES)

    def action_of(self, state: State, move: i64) -> i64:
        assert isinstance(state, Wingspan)
        kind, subject = moves.kind_of(move), moves.subject_of(move)
        on_mat = i64(self._by_slot[kind // moves.ACTION])
        if on_mat >= 0:
            slot = state.players[state.to_move].slot_of(subject)
            if slot != NO_SLOT:
                return on_mat + slot
        elif kind in (moves.START, moves.CHOOSE):
            move = kind + self._place(subject, state.to_move)
        elif kind == moves.STEAL:
            robbed = self._place(moves.robbed_side(move), state.to_move)
            move = moves.steal(robbed, moves.taken_food(move))
        return i64(self._by_move[move])

    def _place(self, side: i64, seat: i64) -> i64:
        return side if side == self.seats else self.relative(side, seat)

    def encode(self, state: State, viewer: i64, out: vec[u8], row: i64, notes: vec[i64]) -> None:
        assert isinstance(state, Wingspan)
        seat = i64(0) if viewer == SPECTATOR else viewer
        for sighting in state.bonus_sightings:
            if noted_witnesses(sighting) & witness(viewer) != 0:
                place = self.relative(noted_holder(sighting), seat)
                out[row + self._bonus + place * self._bonus_cards + noted_card(sighting)] = 1
        super().encode(state, viewer, out, row, notes)
        for round_ in range(state.goals_scored, ROUNDS):
            if goal_of(state, round_).counts > COUNT_LARGEST_ROW:  # so the notes may be stale
                for owner in range(self.seats):
                    at = row + self._goal_counts + self.relative(owner, seat) * ROUNDS
                    out[at + round_] = byte(goal_count(state, round_, owner))
        self._encode_modes(state, out, row)
        self._encode_loose_cards(state, viewer, out, row + self._pack)
        for step in state.put_off:
            self._encode_pending(step, seat, out, row)
        for side in range(state.sides()):
            place, tokens = self._place(side, seat), tokens_of(state, side)
            piles, at = nectar_piles(state, side), row + self._spent_nectar + place * HABITATS
            for habitat in range(HABITATS):
                out[at + habitat] = byte(nectar_in(piles, habitat))
            while tokens != 0:
                out[row + self._duet + place * _SPACES + lowest(tokens)] = 1
                tokens &= tokens - 1
        for owner in range(self.seats):
            self._encode_more(state, owner, seat, out, row)

    def _stage_of(self, table: Wingspan) -> i64:
        stamp = 1 + table.goals_scored
        for side in range(table.sides()):
            stamp = stamped(stamped(stamp, tokens_of(table, side)), nectar_piles(table, side))
        return stamp

    def _encode_supply(self, table: Wingspan, seat: i64, out: vec[u8], row: i64) -> None:
        far = table.far
        if far is None:
            super()._encode_supply(table, seat, out, row)
            return
        faced, other = group_of(seat) == table.group, row + self._other_group
        out[row + self._table + 3] = byte(len(table.deck if faced else far.deck))
        out[other] = byte(len(far.deck if faced else table.deck))
        self._encode_dice(table.feeder if faced else far.feeder, out, row + self._feeder)
        self._encode_dice(far.feeder if faced else table.feeder, out, other + 1)
        mark(out, row + self._tray, table.tray, 2 - u8(faced))
        mark(out, row + self._tray, far.tray, 1 + u8(faced))
        mark(out, row + self._discard, table.discard, 2 - u8(faced))
        mark(out, row + self._discard, far.discard, 1 + u8(faced))

    def _encode_modes(self, table: Wingspan, out: vec[u8], row: i64) -> None:
        at, ruleset, automa = row + self._modes, table.ruleset, table.automa
        out[at] = u8(ruleset.base)
        out[at + 1] = u8(ruleset.european)
        out[at + 2] = u8(ruleset.nectar)
        out[at + 3] = u8(ruleset.asia)
        out[at + 4] = u8(ruleset.duet)
        out[at + 5] = u8(ruleset.japanese)
        if automa is not None:
            out[at + 6] = u8(automa.uses(RAOUTOMA))
            out[at + 7] = u8(automa.hoards)
            out[at + 8] = byte(automa.hoard)
        at = row + self._stage
        out[at] = u8(table.stage == TEAL)
        out[at + 1] = u8(table.stage == YELLOW)
        if table.playing != NO_CARD:
            out[at + 2 + table.playing_in] = 1
            out[row + self._pack + table.playing] = 3

    def _encode_loose_cards(self, table: Wingspan, viewer: i64, out: vec[u8], at: i64) -> None:
        if viewer == table.active:
            mark(out, at, table.aside, 2)
        for card in table.face_up:
            if i16(card) in table.pack:
                out[at + card] = 1
            elif i16(card) in table.aside:
                out[at + card] = 2

    def _encode_more(self, table: Wingspan, owner: i64, seat: i64, out: vec[u8], row: i64) -> None:
        player, place = table.players[owner], self.relative(owner, seat)
        at = row + self._more_counts + place * _MORE_COUNTS
        for action in range(_ACTION_SPACES):
            out[at + action] = byte(player.cubes(action))
        out[at + 4] = byte(player.resets)
        out[at + 5] = u8(table.ruleset.flock and group_of(owner) != group_of(seat))
        out[at + 6] = u8(owner == table.partner)
        out[at + 7] = byte(len(player.parcel))
        out[at + 8] = byte(player.gained)
        slots = player.occupied()
        while slots != 0:
            slot = lowest(slots)
            slots &= slots - 1
            at = row + self._more_slots + (place * SLOTS + slot) * _MORE_PER_SLOT
            out[at] = byte((1 + player.bird_at(slot)) >> 8)
            out[at + 1] = u8(player.is_sideways(slot))
            if player.has_larder:
                out[at + 2] = byte(player.larder_seeds(slot))
