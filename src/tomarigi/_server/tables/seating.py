"""All that is stored about a table besides its game's record.

Stored tables must keep opening: a new field needs a default, and any other change a migration.
"""

from typing import Any, Literal

from pydantic import BaseModel

from tomarigi._core.player_names import with_note
from tomarigi._core.text import Language, Text
from tomarigi._server import problems
from tomarigi._server.people import tokens

Away = Literal["left", "clock"]
Origin = Literal["deal", "upload", "replay"]  # the last is played on from a replay

_BOT_NAMES = {
    "random": Text("Random bot", "ランダムボット"),
    "easy": Text("Easy bot", "やさしいボット"),
    "medium": Text("Medium bot", "ふつうのボット"),
    "hard": Text("Hard bot", "つよいボット"),
    "expert": Text("Expert bot", "達人ボット"),
}


class Seat(BaseModel):
    bot: str | None = None
    stand_in: str | None = None  # the level that has played for a bot that could not
    name: str = ""
    token_hash: str | None = None
    habits: dict[str, str] = {}
    decision: str = ""
    accepted: tuple[str, str | None] | None = None  # the last decision and its move; None: undo
    away: Away | None = None
    deadline: float | None = None

    @property
    def taken(self) -> bool:
        return self.bot is not None or self.token_hash is not None

    def come_back(self) -> None:
        if self.away is not None:
            self.away = self.deadline = None


class Seating(BaseModel):
    game: str
    options: dict[str, Any]
    seats: list[Seat]
    seed: int
    secret: str
    host_hash: str
    clock: int | None = None
    rematch: str | None = None
    challenge: str | None = None  # the challenge that this solo game is an attempt at
    attempts: tuple[str, ...] = ()  # only a challenge has these: the tables that play its deal
    hints: bool | None = None  # None leaves it to `allows_hints`
    origin: Origin = "deal"

    undo_seat: int | None = None
    undo_points: tuple[int, ...] = ()  # lengths that the record may go back to
    secret_choices: bool = False  # seats have chosen at once, and not yet seen each other's choice

    # Copied from the game, so that a list of tables needs no replay.
    turn: int = 0
    waiting: tuple[int, ...] = ()
    over: bool = False
    scores: tuple[int, ...] | None = None  # once it is over

    @property
    def started(self) -> bool:
        return all(seat.taken for seat in self.seats)

    @property
    def allows_hints(self) -> bool:
        """Unless the host chose, only where nobody else is competing."""
        if self.hints is not None:
            return self.hints
        return sum(seat.bot is None for seat in self.seats) == 1 and self.challenge is None

    @property
    def next_deadline(self) -> float | None:
        return min((s.deadline for s in self.seats if s.deadline and not s.away), default=None)

    def draft(self) -> "Seating":
        """A copy to change. Its other fields are replaced whole, never changed in place."""
        return self.model_copy(update={"seats": [seat.model_copy() for seat in self.seats]})

    def is_host(self, token: str | None) -> bool:
        return token is not None and tokens.hashed(token) == self.host_hash

    def holder(self, token: str) -> int | None:
        hashed = tokens.hashed(token)
        return next((n for n, seat in enumerate(self.seats) if seat.token_hash == hashed), None)

    def knows(self, token: str | None) -> bool:
        return token is None or self.is_host(token) or self.holder(token) is not None

    def seat_of(self, token: str | None) -> int:
        if token is None:
            raise problems.no_token()
        seat = self.holder(token)
        if seat is None:
            raise problems.wrong_token()
        return seat

    def viewer(self, token: str | None) -> int | None:
        """Whose view a token gives. No token, and the host's, give the spectator's."""
        return None if token is None or self.is_host(token) else self.seat_of(token)

    def names(self, language: Language) -> list[str]:
        levels = [seat.bot for seat in self.seats]
        names = []
        for number, seat in enumerate(self.seats):
            name = seat.name or Text(f"Player {number + 1}", f"プレイヤー{number + 1}").to(language)
            if seat.bot is not None:
                name = _BOT_NAMES.get(seat.bot, Text(seat.bot, seat.bot)).to(language)
                if levels.count(seat.bot) > 1:
                    ordinal = levels[: number + 1].count(seat.bot)
                    name = Text(f"{name} {ordinal}", f"{name}{ordinal}").to(language)
                if seat.stand_in is not None:
                    other = _BOT_NAMES[seat.stand_in]
                    note = Text(f" ({other.en} stood in)", f"（代打：{other.ja}）")
                    name = with_note(name, note.to(language))
            names.append(name)
        return names
