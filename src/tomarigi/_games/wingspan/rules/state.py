"""A game of Wingspan: the table, and the loop that works through its steps. Compiled."""

from typing import final

from mypy_extensions import i64, mypyc_attr, u64

from tomarigi._core.chance import NO_CHANCE, Chance, Random
from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.powers.duet import offer_resets, spend_token
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.reading import load_powers
from tomarigi._games.wingspan.rules import draft, events, knowledge, scoring
from tomarigi._games.wingspan.rules.moves import SKIP, SPEND_TOKEN
from tomarigi._games.wingspan.rules.steps import is_forced, seat_of
from tomarigi._games.wingspan.rules.table import Table

load_powers()


@final
@mypyc_attr(acyclic=True)
class Wingspan(Table):
    def resolve(self, seat: i64, move: i64) -> None:
        self.decide(seat, move)
        self.advance(True)

    def decide(self, seat: i64, move: i64) -> None:
        """A move's direct result, which involves no chance. `advance` must follow."""
        if self.drafting:
            draft.make_pick(self.players[seat], move)
            return
        step = self.top()
        if move >= SPEND_TOKEN:
            spend_token(self, step, move)
            return
        self.step_count -= 1
        self.tell(events.DECIDED, seat, move, step)
        if move == SKIP:
            effect_of(step).skip(self, step)
        else:
            effect_of(step).resolve(self, step, move)

    def advance(self, through_chance: bool) -> None:
        """Run on to the next decision and offer its moves; or stop short of a draw or roll."""
        self.move_count = 0
        self.to_move = NOBODY
        if self.drafting and self._offer_picks():
            return
        duet, flock = self.ruleset.duet, self.ruleset.flock
        while self.step_count > 0:
            step = self.top()
            effect = effect_of(step)
            if flock:
                self.face(seat_of(step))
            effect.offer(self, step)
            if duet:
                offer_resets(self, step)
            if self.move_count > 0:
                if not is_forced(step) and self.moves[self.move_count - 1] != SKIP:
                    self.offer(SKIP)
                self.to_move = seat_of(step)
                return
            if effect.uses_chance and not through_chance:
                return
            self.step_count -= 1
            effect.run(self, step)

    def _offer_picks(self) -> bool:
        for seat in range(self.seats):
            player = self.players[seat]
            if player.drafting:
                draft.offer_picks(self, player)
                self.to_move = seat
                return True
        draft.end_draft(self)
        return False

    def is_waiting(self, seat: i64) -> bool:
        return self.players[seat].drafting if self.drafting else seat == self.to_move

    def moves_of(self, seat: i64) -> list[int]:
        if seat == self.to_move:
            return self.offered()
        player = self.players[seat]
        picks = draft.open_picks(player)
        return [draft.pick_move(player, i) for i in range(draft.PICKS) if (picks >> i) & 1 != 0]

    def clone(self) -> "Wingspan":
        return self.copy_with(self.chance.clone())

    def copy_with(self, chance: Chance) -> "Wingspan":
        copy = Wingspan(self.seats, chance, self.ruleset)
        copy.copy_progress(self)
        copy.copy_public(self)
        copy.copy_secrets(self)
        return copy

    def seen_by(self, seat: i64) -> "Wingspan":
        seen = Wingspan(self.seats, NO_CHANCE, self.ruleset)
        knowledge.show(self, seat, seen)
        if seat == self.to_move:
            for index in range(self.move_count):
                seen.offer(i64(self.moves[index]))
        return seen

    def sample(self, seat: i64, seed: u64) -> "Wingspan":
        random = Random(seed)
        whole = self.copy_with(Chance(random.seed(), False))
        knowledge.make_up(whole, seat, random)
        whole.advance(True)
        return whole

    def sides(self) -> i64:
        return self.seats if self.automa is None else self.seats + 1

    def score(self, side: i64) -> i64:
        return scoring.score(self, side)

    def standing(self, side: i64) -> i64:
        return scoring.score(self, side) * 4096 + scoring.spare_food(self, side)
