"""The cold half of the game interface: set-up, files and words. One subclass per game."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, refuse
from tomarigi._core.names import fold
from tomarigi._core.state import Event, State
from tomarigi._core.text import Language, Text

S = TypeVar("S", bound=State)

# What to do with a power without asking, by card id: "always", "ask" or "never".
Habits = Mapping[str, str]


class Stream(NamedTuple):
    """One source of chance. A record spells its outcomes as "name value"."""

    name: str
    values: Sequence[str]
    spellings: Sequence[Sequence[str]] = ()  # by value, the other names that a record may use


class Passage(NamedTuple):
    """A run of events: one side's turn, or what comes between two turns."""

    start: int  # the index of its first event
    round: int  # from 1; 0 before the first
    active: int | None = None  # whose turn it is
    turn: int | None = None  # which of that side's turns in the round, where it has several
    finished: bool = True


class Standing(NamedTuple):
    side: int
    cells: list[Text]


class RoundEnd(NamedTuple):
    """What the end of a round decided, as a table with a row for each side. It is all public."""

    round: int
    subject: Text
    columns: list[Text]
    standings: list[Standing]
    notes: list[Text]


class Rules(ABC, Generic[S]):
    """Wherever a parameter is called `seen`, it is the result of `State.seen_by(seat)`."""

    name: str
    title: Text
    seat_counts: range
    notations: list[str]  # by move; "" where a number is no move
    streams: Sequence[Stream]
    part_names: Mapping[str, Text]  # the lines that a score pad can have, in order

    @abstractmethod
    def read_options(self, seats: int, given: object) -> Json:
        """Check a caller's options and fill in the defaults."""

    def options_for(self, seats: int) -> Json:
        """Those without which the game cannot be played by so many."""
        return {}

    @abstractmethod
    def deal(self, seats: int, options: Json, chance: Chance) -> S: ...

    @abstractmethod
    def read_position(self, position: Json, chance: Chance) -> S: ...

    def spell_out(self, position: Json) -> Json:
        """A new position, with every default written in that a record would read otherwise."""
        return position

    @abstractmethod
    def write_position(self, state: S) -> Json:
        """Raises InvalidInput in the middle of a turn."""

    def position_known_to(self, sample: S, seat: int) -> Json:
        """From a sample of the seat's view, with what it cannot know counted or left out."""
        return self.write_position(sample)

    @abstractmethod
    def describe(self, seen: S, seat: int) -> Json:
        """The game's own keys of a view. Every game has `round`, `active` and `players`."""

    @abstractmethod
    def score_parts(self, state: S, side: int) -> dict[str, int]: ...

    @abstractmethod
    def catalogue(self, language: Language) -> Json:
        """What is printed on the components, for a client to draw."""

    @abstractmethod
    def prompt(self, seen: S, seat: int, names: Sequence[str]) -> Text:
        """What a waiting seat is deciding, and why."""

    @abstractmethod
    def label(self, seen: S, seat: int, move: int, names: Sequence[str]) -> Text:
        """A legal move in a few words."""

    def caution(self, seen: S, seat: int, move: int) -> Text | None:
        """Why a legal move would gain nothing, for a table to ask about first."""
        return None

    @abstractmethod
    def refusal(self, seen: S, seat: int, move: int) -> Text:
        """Why a waiting seat may not make this move."""

    @abstractmethod
    def narrate(self, event: Event, seat: int, names: Sequence[str]) -> Text | None:
        """A sentence of the log, holding only what `seat` may know."""

    @abstractmethod
    def passages(self, state: S, events: Sequence[Event]) -> Iterator[Passage]:
        """A state's events cut into turns and what lies between them, the latest first."""

    @abstractmethod
    def gist(self, turn: Sequence[Event], finished: bool) -> list[Text]:
        """What anyone saw of a turn, to follow a name. The fullest wording comes first."""

    def round_end(self, state: S, passage: Sequence[Event]) -> RoundEnd | None:
        """What a passage between two turns decided, if anything."""
        return None

    def options_in(self, position: Json) -> Json:
        """The options for a new deal like a position's game, still to be checked."""
        return {}

    def read_habits(self, habits: Habits) -> dict[str, str]:
        """By card id, whatever names were given."""
        if habits:
            refuse(self.title, "this game has no powers.", "このゲームには能力がありません。")
        return {}

    def obvious_move(self, seen: S, seat: int, habits: Habits) -> int | None:
        """A move that a table may make for a waiting person unasked: here, a forced one."""
        moves = seen.moves_of(seat)
        return moves[0] if len(moves) == 1 else None

    def spellings(self, move: int) -> Iterable[str]:
        """The ways to write a move, with names in place of ids."""
        return [self.notations[move]]

    def __reduce__(self) -> str:
        return "RULES"  # pickled by name, as its module's one instance

    @cached_property
    def moves(self) -> dict[str, int]:
        return {notation: move for move, notation in enumerate(self.notations) if notation}

    def find_move(self, written: object) -> int | None:
        if not isinstance(written, str):
            return None
        return self.moves[written] if written in self.moves else self._loose.get(fold(written))

    @cached_property
    def _loose(self) -> dict[str, int]:
        found: dict[str, set[int]] = {}
        for move in self.moves.values():
            for spelling in self.spellings(move):
                found.setdefault(fold(spelling), set()).add(move)
        # Folding drops signs, so it can make two moves alike; those must be written exactly.
        return {key: moves.pop() for key, moves in found.items() if len(moves) == 1}
