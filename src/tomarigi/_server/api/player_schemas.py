"""The shapes of requests and replies about a player."""

import json
import time
from typing import Annotated, Any, Self

from pydantic import BaseModel, Field, model_validator

from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._server.api.schemas import Listed, Name, Request, Short
from tomarigi._server.people.results import Note

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,32}$")]
_Figure = Annotated[int, Field(ge=-9999, le=9999)]


def storable(data: Json) -> Json:
    try:
        json.dumps(data, allow_nan=False, ensure_ascii=False).encode()
    except ValueError:
        raise InvalidInput(
            Text(
                "A value is not valid JSON, or holds half of a character.",
                "JSON として正しくない値か、壊れた文字が含まれています。",
            )
        ) from None
    return data


class NewPlayer(Request):
    name: Name
    device: Name = Field("", description="What to call this device in the player's list.")
    passphrase: str = Field("", max_length=500, description="A club's, or an invitation.")


class NewDevice(Request):
    name: Name = ""
    link: bool = Field(False, description="Whether the token is for a private link.")


class OtherSelf(Request):
    token: Short


class SeatHeld(Request):
    id: Short
    token: Short


class SeatsHeld(Request):
    tables: list[SeatHeld] = Field(max_length=20)


class SideBrought(Request):
    name: Name
    bot: Name | None = None


class ResultBrought(Request):
    id: _Id
    game: _Id
    ended: float = Field(ge=0, le=10**11)
    seat: int = Field(ge=0)
    seats: list[SideBrought] = Field(max_length=8)
    totals: list[_Figure] = Field(max_length=9)
    winners: list[_Figure] = Field(max_length=9)
    facts: dict[_Id, _Id | bool | _Figure | None] = Field({}, max_length=8)

    @model_validator(mode="after")
    def _has_its_seat(self) -> Self:
        if not self.seat < len(self.seats) <= len(self.totals):
            raise InvalidInput(
                Text(
                    "A result needs a total for each seat, and 'seat' must be one of them.",
                    "戦績には席ごとの得点が必要で、'seat' はそのどれかにしてください。",
                )
            )
        return self


class ResultsBrought(Request):
    results: list[ResultBrought] = Field(max_length=100)


class SheetKept(Request):
    game: _Id
    seat: int = Field(description="The player's own column.")
    ended: float = Field(default_factory=time.time, ge=0, le=10**11)
    sheet: dict[str, Any]


class Keyed(BaseModel):
    id: str
    token: str


class Kept(Keyed):
    name: str


class Device(BaseModel):
    id: str
    name: str
    link: bool
    push: bool
    created: float
    seen: float
    current: bool


class OwnTable(Listed):
    your_turn: bool


class RatingShown(BaseModel):
    rating: int
    uncertainty: int
    games: int


class Profile(BaseModel):
    id: str
    name: str
    tables: list[OwnTable]
    ratings: dict[str, RatingShown]
    settings: dict[str, Any]


class SideShown(BaseModel):
    name: str
    bot: str | None


class ResultShown(BaseModel):
    id: str
    game: str
    ended: float
    seat: int
    seats: list[SideShown]
    totals: list[int]
    winners: list[int]
    options: dict[str, Any]
    facts: dict[str, Any]
    notes: list[Note]
    counts: bool
    rating: tuple[int, int] | None
    pad: list[dict[str, int]]
