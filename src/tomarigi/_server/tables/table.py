"""One table and what can happen at it. No I/O: `Hall` changes a draft, stores it, then shows it."""

import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from tomarigi._core import start
from tomarigi._core.backstage import call_players, rules_in
from tomarigi._core.errors import IllegalMove
from tomarigi._core.fields import LONGEST_NAME, Json
from tomarigi._core.game import Game
from tomarigi._core.names import quoted
from tomarigi._core.rules import Habits
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Language, Text
from tomarigi._games import rules_of
from tomarigi._kit.bots import require_level
from tomarigi._kit.registry import module_of
from tomarigi._server import problems
from tomarigi._server.people import tokens
from tomarigi._server.people.tokens import NOBODY, Bearer
from tomarigi._server.problems import Problem
from tomarigi._server.tables import foresight, laying
from tomarigi._server.tables.log import Log
from tomarigi._server.tables.seating import Origin, Seat, Seating
from tomarigi._server.tables.transcript import Transcript


@dataclass(slots=True)
class Table:
    id: str
    version: int
    seating: Seating
    game: Game
    before: Seating | None = None  # of the version that this one was drafted from
    log: Log = field(default_factory=Log)
    _transcript: Transcript = field(default_factory=Transcript)

    @classmethod
    def lay(
        cls,
        table_id: str,
        game: str,
        seats: list[Seat],
        options: object,
        *,
        clock: int | None,
        host_hash: str,
        seed: int | None = None,
        hints: bool | None = None,
        host_player: str | None = None,
        position: Json | None = None,
    ) -> "Table":
        seed = read_seed(seed)
        if position is None:
            dealt = laying.dealt(game, len(seats), options, seed)
        else:
            dealt = laying.set_up(game, len(seats), position, seed)
        seating = Seating(
            game=rules_in(dealt).name,
            options=laying.options_of(dealt.record()),
            origin="deal" if position is None else "position",
            notes_help=True,
            host_player=host_player,
            seats=seats,
            seed=seed,
            secret=tokens.new_token(),
            host_hash=host_hash,
            clock=clock,
            hints=hints,
        )
        return cls(table_id, 1, seating, dealt)._opened()

    @classmethod
    def take_up(cls, record: Json, seats: list[Seat], origin: Origin) -> "Table":
        """A new table whose game so far is a record's. What comes next is drawn afresh."""
        if origin == "upload":
            for seat, name in zip(seats, start.checked_names(record), strict=True):
                seat.name = name
        seating = Seating(
            game=record["game"],
            options=laying.options_of(record),
            seats=seats,
            seed=read_seed(None),
            secret=tokens.new_token(),
            host_hash="",
            origin=origin,
            notes_help=True,
        )
        return cls.resume(tokens.new_id(), 1, seating, record)._opened()

    def _opened(self) -> "Table":
        for seat, place in enumerate(self.seating.seats):
            if place.bot is not None:
                require_level(module_of(self.game), place.bot)
            self._renew(seat)
        if self.seating.origin == "upload":  # it is only looked at, so not one move may be added
            self._take_stock()
        else:
            self.carry_on()
        return self

    @classmethod
    def resume(cls, table_id: str, version: int, seating: Seating, record: Json) -> "Table":
        game = start.replay(rules_of(seating.game), record, seating.seed, narrate=True)
        return cls(table_id, version, seating, game)

    def draft(self) -> "Table":
        """The next version, to change without anyone seeing it."""
        return replace(
            self,
            version=self.version + 1,
            seating=self.seating.draft(),
            before=self.seating,
            game=self.game.clone(),
            log=self.log.copy(),
        )

    def record(self, language: Language) -> Json:
        """The record to hand out: it names the players as the table does."""
        game, shown = self.game.clone(), self.seating.names(language)
        call_players(
            game,
            [
                name[:LONGEST_NAME] if seat.name or seat.bot else ""
                for name, seat in zip(shown, self.seating.seats, strict=True)
            ],
        )
        return game.record()

    def record_as_text(self) -> str:
        self._transcript = self._transcript.extended(self.game)
        return self._transcript.text

    # Seats.

    def sit(self, name: str, key: str | None, who: Bearer = NOBODY) -> tuple[int, str]:
        """Take the lowest free seat. The same key, or the same player, gets the same seat again."""
        seating = self.seating
        if seating.attempts:
            raise problems.no_table()
        token = tokens.new_token()
        if key or who.player:
            purpose = f"seat {key}" if key else f"player {who.token}"
            token = tokens.derived_token(seating.secret, purpose)
        number = seating.holder(Bearer(token, who.player))
        if number is None and (own := seating.holder(who)) is not None and not who.player:
            number = own if seating.seats[own].invited else None
        if number is None:
            number = self._free_seat(name)
            seating.seats[number].token_hash = tokens.hashed(token)
        place = seating.seats[number]
        if place.token_hash != tokens.hashed(token):
            place.spare_hash = tokens.hashed(token)
        if who.player and place.player is None and seating.seat_held_by(who.player) is None:
            place.player = who.player
        self.accept(number)
        return number, token

    def _free_seat(self, name: str) -> int:
        for number, seat in enumerate(self.seating.seats):
            if seat.bot is None and seat.token_hash is None:
                self.rename(number, name)
                return number
        raise Problem(409, "Every seat is taken.", "席はすべて埋まっています。")

    def accept(self, seat: int) -> None:
        """Take up a seat that is one's own already, and start the game if it was the last."""
        self.seating.seats[seat].invited = False
        if not self.seating.waiting and not self.seating.over:
            self.carry_on()

    def rename(self, seat: int, name: str) -> None:
        seats = self.seating.seats
        if name and any(other.name == name for other in seats if other is not seats[seat]):
            raise Problem(
                409,
                f"Someone called {quoted(name)} is already seated. Choose another name.",
                f"「{name}」さんはすでに席に着いています。別の名前にしてください。",
            )
        seats[seat].name, self.log = name, Log()

    def deal_again(self) -> None:
        """For as many seats as the table now has."""
        seating = self.seating
        self.game = laying.dealt(seating.game, len(seating.seats), seating.options, seating.seed)
        seating.options = self.game.record()["options"]
        self.log, self._transcript = Log(), Transcript()
        self.carry_on()

    def set_habits(self, seat: int, habits: Habits) -> None:
        self.seating.seats[seat].habits = rules_in(self.game).read_habits(habits)
        self.carry_on()

    def set_away(self, seat: int, away: bool) -> None:
        place = self.seating.seats[seat]
        if away != (place.away is not None) and not self.seating.over:
            place.away, place.deadline = "left" if away else None, None
            self._wind_clocks()

    # Moves.

    def move(self, seat: int, decision: str, written: str, hold: bool = False) -> bool:
        """A person's move. With `hold`, False means that it ends the turn and was not made."""
        place, rules = self.seating.seats[seat], rules_in(self.game)
        number = rules.find_move(written)
        move = written if number is None else rules.notations[number]
        if place.accepted == (decision, move):
            return True
        self._require_current(seat, decision)
        if hold and foresight.hands_turn_on(self.game.view(seat), move, place.habits):
            return False
        before = self.game.clone()
        self._play(seat, move)
        place.accepted = (decision, move)
        place.come_back()
        earlier = self.seating.undo_points if self.seating.undo_seat == seat else ()
        self.seating.undo_seat = seat
        self.seating.undo_points = (*earlier, foresight.moves_made(before))
        self.carry_on(before, [(seat, move)])
        return True

    def can_undo(self, seat: int | None) -> bool:
        return seat == self.seating.undo_seat and bool(self.seating.undo_points)

    def undo(self, seat: int, decision: str) -> None:
        seating, place = self.seating, self.seating.seats[seat]
        if place.accepted == (decision, None):
            return
        self._require_current(seat, decision)
        if not self.can_undo(seat):
            raise Problem(
                409,
                "There is nothing to take back: undo stops at anything revealed "
                "and at another player's decision.",
                "戻せる手がありません。カードやダイスが公開されたあとや、"
                "ほかのプレイヤーが選んだあとは戻せません。",
            )
        record, length = self.game.record(), seating.undo_points[-1]
        movers = {step["seat"] for step in record["moves"][length:]}
        del record["moves"][length:]
        self.game = start.replay(rules_in(self.game), record, seating.seed, narrate=True)
        self.log, self._transcript = Log(), Transcript()
        seating.undo_points = seating.undo_points[:-1]
        for mover in movers:
            self._renew(mover)
        place.accepted = (decision, None)
        place.come_back()
        self._take_stock()

    # Bots and clocks.

    def play_for_bot(
        self, seat: int, decision: str, moves: Sequence[str], stand_in: str | None = None
    ) -> None:
        """Moves that a bot thought of earlier. Any that the table has outrun are dropped."""
        place = self.seating.seats[seat]
        if place.decision != decision or (place.bot is None and place.away is None):
            return
        for move in moves:
            if move not in self.game.legal_moves(seat):
                break
            self._play(seat, move)
            self.seating.undo_points, place.minded = (), place.bot is None
            if stand_in is not None and place.stand_in not in {stand_in, "random"}:
                place.stand_in, self.log = stand_in, Log()  # the seat's name has changed
        self.carry_on()

    def call_time(self, now: float) -> None:
        for seat in self.seating.seats:
            if seat.deadline is not None and seat.deadline <= now:
                seat.away = "clock"
            elif (warning := self.seating.warning_time(seat)) and warning <= now:
                seat.warned = True

    # What follows every move.

    def _require_current(self, seat: int, decision: str) -> None:
        if not self.seating.started:
            raise problems.not_started()
        if decision == self.seating.seats[seat].decision:
            return
        if any(decision == other.decision for other in self.seating.seats):
            raise Problem(403, "That decision is another seat's.", "それはほかの席の手番です。")
        raise problems.stale()

    def _renew(self, seat: int) -> None:
        # The random part keeps it fresh even after an older backup is restored.
        self.seating.seats[seat].decision = f"{self.version}-{secrets.token_hex(4)}"

    def _play(self, seat: int, move: str) -> None:
        turn, waiting = self.game.turn, self.game.waiting
        if waiting and seat not in waiting:
            raise IllegalMove(Text("It is not your turn.", "いまはあなたの番ではありません。"))
        self.game.apply(move, seat)
        self._renew(seat)
        if len(waiting) > 1:
            self.seating.secret_choices = True
        elif self.game.turn != turn:
            self.seating.seats[seat].deadline = None

    def carry_on(self, before: Game | None = None, made: Sequence[tuple[int, str]] = ()) -> None:
        """Play the obvious moves, and close the way back if they or `made` revealed anything."""
        seating = self.seating
        if not seating.started:
            return
        before, steps = before or self.game.clone(), list(made)
        habits = [None if seat.bot else seat.habits for seat in seating.seats]
        while step := foresight.obvious_step(self.game, habits):
            self._play(*step)
            steps.append(step)
        if steps and seating.undo_points and seating.undo_seat is not None:
            seat, secret = seating.undo_seat, seating.secret_choices
            if foresight.reveals(before, steps, self.game, seat, secret):
                seating.undo_points = ()
                if secret and before.waiting == [seat]:  # the choosing is over, and a turn begins
                    seating.secret_choices, seating.seats[seat].deadline = False, None
        if self.game.turn != seating.turn and len(self.game.waiting) <= 1:
            seating.secret_choices = False
        self._take_stock()

    def _take_stock(self) -> None:
        seating, waiting = self.seating, tuple(self.game.waiting)
        for seat in set(waiting) ^ set(seating.waiting):
            self._renew(seat)
        seating.turn, seating.waiting, seating.over = self.game.turn, waiting, self.game.is_over
        seating.scores = tuple(self.game.scores()) if seating.over else None
        if seating.over and seating.ended is None:
            seating.ended = time.time()
        self._wind_clocks()

    def _wind_clocks(self) -> None:
        clock = self.seating.clock
        for number, seat in enumerate(self.seating.seats):
            if number not in self.seating.waiting:
                seat.deadline = None
            elif clock and seat.deadline is None and seat.bot is None and seat.away is None:
                seat.deadline, seat.warned = time.time() + clock, False
