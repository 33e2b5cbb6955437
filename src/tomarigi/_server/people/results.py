"""A finished game as one of its players' history keeps it."""

from typing import Any, Literal

from pydantic import BaseModel

from tomarigi._core.backstage import head_of
from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._kit.decks import has_own_deck
from tomarigi._server.tables.seating import Seating, Side, names_of
from tomarigi._server.tables.table import Table

Note = Literal[
    "minded",
    "played_on",
    "position",
    "own_deck",
    "hints",
    "stand_in",
    "reissued",
    "brought",
    "real_table",
]
# With one of these, the score is not the player's own or not that of an ordinary game.
_UNCOUNTED: set[Note] = {"minded", "played_on", "position", "own_deck"}


class Result(BaseModel):
    """It is stored as JSON, so a new field needs a default."""

    id: str
    game: str
    ended: float
    seat: int
    seats: list[Side]
    totals: list[int]
    winners: list[int]
    options: dict[str, Any] = {}
    facts: dict[str, Any] = {}  # the last view's single values, such as a goal card's number
    notes: list[Note] = []
    absent: list[int] = []  # the seats that a bot was minding at the end
    rating: tuple[int, int] | None = None  # before and after, if the game was rated
    pad: list[dict[str, int]] = []  # by side, the parts of a score on a real table

    @property
    def counts(self) -> bool:
        return _UNCOUNTED.isdisjoint(self.notes)

    def shown(self, language: Language) -> Json:
        names = names_of(self.seats, language)
        return self.model_dump(exclude={"absent"}) | {
            "seats": [
                {"name": name, "bot": side.bot}
                for name, side in zip(names, self.seats, strict=True)
            ],
            "counts": self.counts,
        }


def results_of(table: Table) -> dict[str, Result]:
    """By player."""
    seating, view = table.seating, table.game.view(None).to_dict()
    shared = Result(
        id=table.id,
        game=seating.game,
        ended=seating.ended or 0,
        seat=0,
        seats=[Side(bot=s.bot, stand_in=s.stand_in, name=s.name) for s in seating.seats],
        totals=table.game.scores(),
        winners=view["winners"],
        absent=[n for n, seat in enumerate(seating.seats) if seat.away and seat.minded],
        options={name: value for name, value in seating.options.items() if name != "deck"},
        facts={name: value for name, value in view.items() if isinstance(value, int | str)},
    )
    own_deck = has_own_deck(head_of(table.game))
    return {
        seat.player: shared.model_copy(update={"seat": n, "notes": _notes(seating, n, own_deck)})
        for n, seat in enumerate(seating.seats)
        if seat.player is not None
    }


def _notes(seating: Seating, own: int, own_deck: bool) -> list[Note]:
    """Why the game is not rated. A rival's hints or stand-in count too."""
    seats = seating.seats
    minded = [seat.minded or (not seating.notes_help and seat.away) for seat in seats]
    found: dict[Note, object] = {
        "minded": minded[own],
        "played_on": seating.origin == "replay",
        "position": seating.origin == "position",
        "own_deck": own_deck,
        "hints": any(seat.hinted for seat in seats),
        "stand_in": any(s.stand_in or minded[n] for n, s in enumerate(seats) if n != own),
        "reissued": any(seat.reissued for seat in seats),
    }
    return [note for note, holds in found.items() if holds]
