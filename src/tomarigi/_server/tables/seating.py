"""All that is stored about a table besides its game's record.

Stored tables must keep opening: a new field needs a default, and any other change a migration.
"""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel

from tomarigi._core.player_names import with_note
from tomarigi._core.text import Language, Text
from tomarigi._server import problems
from tomarigi._server.people import tokens
from tomarigi._server.people.tokens import Bearer

Away = Literal["left", "clock"]
Origin = Literal["deal", "upload", "replay", "position"]  # "replay" is played on from one
Phrase = Literal["hello", "good_luck", "nice_move", "one_moment", "thanks", "good_game"]

MINDING_LEVEL = "medium"
SHORTEST_WARNED_CLOCK = 300
_WARNED_SHARE = 0.2  # of the clock, which is left when its player is warned
NO_TOKEN = "-"  # in place of a hash: the seat is taken, and no seat's token plays it

_BOT_NAMES = {
    "random": Text("Random bot", "ランダムボット"),
    "easy": Text("Easy bot", "やさしいボット"),
    "medium": Text("Medium bot", "ふつうのボット"),
    "skilled": Text("Skilled bot", "ややつよいボット"),
    "hard": Text("Hard bot", "つよいボット"),
    "expert": Text("Expert bot", "達人ボット"),
}


class Viewer(NamedTuple):
    seat: int | None
    host: bool = False


class Message(BaseModel, frozen=True):
    number: int
    seat: int
    at: float
    text: str | None = None
    phrase: Phrase | None = None  # which each reader sees in their own language


class Side(BaseModel):
    """What a seat's name is made from."""

    bot: str | None = None
    stand_in: str | None = None  # the level that has played for a bot that could not
    name: str = ""


class Seat(Side):
    token_hash: str | None = None
    spare_hash: str | None = None  # of the token given when its player sat down a second time
    player: str | None = None
    formers: tuple[str, ...] = ()  # the players who held it before the host reissued it
    invited: bool = False  # kept for someone who has not yet accepted a rematch
    erased: bool = False
    reissued: int = 0
    hinted: bool = False
    minded: bool = False  # a bot has moved for this person
    habits: dict[str, str] = {}
    decision: str = ""
    accepted: tuple[str, str | None] | None = None  # the last decision and its move; None: undo
    away: Away | None = None
    deadline: float | None = None
    warned: bool = False  # that this deadline is near

    @property
    def taken(self) -> bool:
        return self.bot is not None or (self.token_hash is not None and not self.invited)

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
    host_player: str | None = None
    clock: int | None = None
    rematch: str | None = None
    challenge: str | None = None  # the challenge that this solo game is an attempt at
    attempts: tuple[str, ...] = ()  # only a challenge has these: the tables that play its deal
    league: str | None = None
    sealed_with: tuple[str, ...] = ()  # the tables with this deal, until all of them are over
    hints: bool | None = None  # None leaves it to `allows_hints`
    origin: Origin = "deal"
    notes_help: bool = False  # false on a table so old that hints and minded moves went unnoted
    messages: tuple[Message, ...] = ()
    said: int = 0  # how many messages there have been

    undo_seat: int | None = None
    undo_points: tuple[int, ...] = ()  # lengths that the record may go back to
    secret_choices: bool = False  # seats have chosen at once, and not yet seen each other's choice

    # Copied from the game, so that a list of tables needs no replay.
    turn: int = 0
    waiting: tuple[int, ...] = ()
    over: bool = False
    scores: tuple[int, ...] | None = None  # once it is over
    ended: float | None = None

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
    def is_laid_open(self) -> bool:
        """Whether its record, which shows every hand, may be handed out."""
        return self.over and not self.sealed_with

    def require_open_to(self, seat: int | None) -> None:
        if self.sealed_with and seat is None:
            raise problems.sealed()

    @property
    def next_alarm(self) -> float | None:
        """When a clock next runs low or out."""
        timed = [
            (self.warning_time(s), s.deadline) for s in self.seats if s.deadline and not s.away
        ]
        return min((warning or deadline for warning, deadline in timed), default=None)

    def warning_time(self, seat: Seat) -> float | None:
        clock = self.clock or 0
        if seat.warned or not (seat.player and seat.deadline) or clock < SHORTEST_WARNED_CLOCK:
            return None
        return seat.deadline - clock * _WARNED_SHARE

    @property
    def bot_to_move(self) -> tuple[int, str] | None:
        """A seat that a bot should play now, and the bot's level."""
        # Once everyone has gone, the game waits for them rather than finishing without them.
        # A league's does not, since the next round waits for it.
        company = self.league or any(seat.bot is None and seat.away is None for seat in self.seats)
        for number in self.waiting:
            seat = self.seats[number]
            if seat.bot is not None:
                return number, seat.bot
            if seat.away is not None and (company or seat.deadline is not None):
                return number, MINDING_LEVEL
        return None

    @property
    def paused(self) -> bool:
        everyone_away = all(seat.bot or seat.away for seat in self.seats)
        return everyone_away and bool(self.waiting) and self.bot_to_move is None

    @property
    def players(self) -> set[str]:
        """Every player whom the table names."""
        named = [self.host_player]
        for seat in self.seats:
            named += [seat.player, *seat.formers]
        return set(filter(None, named))

    def is_due(self, seat: int | None) -> bool:
        """Whether the seat owes a decision that no bot will make for it."""
        return seat is not None and seat in self.waiting and self.seats[seat].away is None

    def draft(self) -> "Seating":
        """A copy to change. Its other fields are replaced whole, never changed in place."""
        return self.model_copy(update={"seats": [seat.model_copy() for seat in self.seats]})

    def is_host(self, who: Bearer) -> bool:
        if who.player is not None:
            return who.player == self.host_player
        return who.token is not None and tokens.hashed(who.token) == self.host_hash

    def holder(self, who: Bearer) -> int | None:
        if who.token is None:
            return None
        hashed = tokens.hashed(who.token)
        for number, seat in enumerate(self.seats):
            if hashed in (seat.token_hash, seat.spare_hash):
                return number
        return None if who.player is None else self.seat_held_by(who.player)

    def seat_held_by(self, player: str) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player == player), None)

    def knows(self, who: Bearer) -> bool:
        """A player may watch any table, as may someone with no token."""
        watches = who.token is None or who.player is not None
        return watches or self.is_host(who) or self.holder(who) is not None

    def seat_of(self, who: Bearer) -> int:
        if who.token is None:
            raise problems.no_token()
        seat = self.holder(who)
        if seat is None:
            raise problems.wrong_token()
        return seat

    def viewer(self, who: Bearer) -> Viewer:
        """Whose view a token gives. Without a seat, it is the spectator's."""
        if not self.knows(who):
            raise problems.wrong_token()
        return Viewer(self.holder(who), self.is_host(who))

    def names(self, language: Language) -> list[str]:
        return names_of(self.seats, language)


def names_of(seats: Sequence[Side], language: Language) -> list[str]:
    levels = [seat.bot for seat in seats]
    names = []
    for number, seat in enumerate(seats):
        name = seat.name or nameless(number, language)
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


def nameless(number: int, language: Language) -> str:
    return Text(f"Player {number + 1}", f"プレイヤー{number + 1}").to(language)
