"""The shapes of requests, which are checked, and of replies, which document the API."""

import re
import unicodedata
from typing import Annotated, Any, Literal, Self

from fastapi import Body
from pydantic import AfterValidator, BaseModel, ConfigDict, Field, model_validator

from tomarigi._core import player_names
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import LONGEST_NAME
from tomarigi._core.text import Text
from tomarigi._games import modules
from tomarigi._kit.bots import LEVELS
from tomarigi._server import limits
from tomarigi._server.tables.seating import Away, Message, Origin, Phrase


def _list_games(schema: dict[str, Any]) -> None:
    names = [game.name for game in modules()]
    schema.update(enum=names, examples=names[:1])


Habit = Literal["always", "ask", "never"]
Short = Annotated[str, Field(max_length=200)]
HabitsByCard = Annotated[dict[Short, Habit], Body(max_length=500)]
# These are checked by hand, for a better message. The OpenAPI document states the same rules.
GameName = Annotated[Short, Field(json_schema_extra=_list_games)]
SeatKind = Annotated[
    Short, Field(json_schema_extra={"enum": ["human", *(f"bot:{level}" for level in LEVELS.ids)]})
]


def _read_name(given: str) -> str:
    return player_names.read_name(given, Text("Name", "名前"))


def _read_message(given: str) -> str:
    text = " ".join(unicodedata.normalize("NFC", given).split())
    if not text or not re.fullmatch(player_names.PATTERN, text):
        raise InvalidInput(
            Text(
                "A message needs some text, and cannot hold control characters.",
                "メッセージには文字が必要で、制御文字は使えません。",
            )
        )
    return text


Name = Annotated[
    str,
    Field(max_length=LONGEST_NAME, json_schema_extra={"pattern": player_names.PATTERN}),
    AfterValidator(_read_name),
]
Said = Annotated[str, Field(max_length=limits.MESSAGE_LETTERS), AfterValidator(_read_message)]


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Request):
    game: GameName
    seats: list[SeatKind] = Field(
        max_length=16, examples=[["human", "bot:easy"]], json_schema_extra={"minItems": 1}
    )
    options: dict[str, Any] = {}
    clock: int | None = Field(
        None, ge=1, le=limits.LONGEST_CLOCK, description="Seconds for each turn."
    )
    hints: bool | None = Field(None, description="By default, on only if one person plays.")
    position: dict[str, Any] | None = Field(None, description="Start from it instead of a deal.")

    @model_validator(mode="after")
    def _begins_one_way(self) -> Self:
        if self.options and self.position is not None:
            raise InvalidInput(
                Text(
                    "A table begins from 'options' or from a 'position', not both.",
                    "'options' と 'position' は、どちらか一方だけにしてください。",
                )
            )
        return self


class Named(Request):
    name: Name


class Sit(Request):
    name: Name
    key: str | None = Field(
        None,
        min_length=16,
        max_length=200,
        description="A random secret. Sending it again gives the same seat and token.",
    )


class Move(Request):
    decision: Short
    move: Short
    hold: bool = Field(False, description="If the move would end the turn, reply 202 instead.")


class Undo(Request):
    decision: Short


class Retry(Request):
    seat: int
    moves: list[Short] = Field(min_length=1, max_length=6)


class PlayOn(Request):
    seat: int
    bot: Annotated[Short, Field(json_schema_extra={"enum": [*LEVELS.ids]})] = "hard"


class SeatBot(Request):
    bot: Annotated[Short, Field(json_schema_extra={"enum": [*LEVELS.ids]})]


class Say(Request):
    text: Said | None = None
    phrase: Phrase | None = None

    @model_validator(mode="after")
    def _says_one_thing(self) -> Self:
        if (self.text is None) == (self.phrase is None):
            raise InvalidInput(
                Text(
                    "Send either 'text' or 'phrase'.", "'text' か 'phrase' の一方を送ってください。"
                )
            )
        return self


class SetAway(Request):
    away: bool


class QrText(Request):
    text: str = Field(pattern=r"^[ -~]{1,500}$", examples=["http://192.168.1.20:8642/"])


class TableHeld(Request):
    id: Short
    token: Short | None = None


class TablesHeld(Request):
    tables: list[TableHeld] = Field(max_length=200)


class Choice(BaseModel):
    ip: str
    adapter: str


class Phones(BaseModel):
    switch: str
    choices: list[Choice]
    can_close: bool
    reached: bool


class About(BaseModel):
    address: str | None
    phones: Phones | None
    time: float
    levels: list[str]


class QrCode(BaseModel):
    size: int
    path: str


class Rematch(BaseModel):
    id: str


class Challenged(BaseModel):
    id: str


class Attempt(BaseModel):
    name: str
    scores: tuple[int, ...] | None


class Challenge(BaseModel):
    game: str
    options: dict[str, Any]
    attempts: list[Attempt]
    hints: bool
    yours: int | None
    table: str | None


class Accepted(BaseModel):
    id: str
    token: str


class Token(BaseModel):
    token: str


class Uploaded(BaseModel):
    id: str


class Error(BaseModel):
    detail: str


class Created(BaseModel):
    id: str
    host_token: str


class Seated(BaseModel):
    seat: int
    token: str


class SeatShown(BaseModel):
    name: str
    bot: str | None
    stand_in: str | None
    taken: bool
    invited: bool
    reissued: int
    away: Away | None
    deadline: float | None


class Offer(BaseModel):
    move: str
    label: str
    caution: str | None


class Line(BaseModel):
    seat: int | None
    text: str
    round: int
    turn: int | None
    active: int | None


class News(BaseModel):
    seat: int | None
    wordings: list[str]


class Standing(BaseModel):
    seat: int
    cells: list[str]


class RoundEnd(BaseModel):
    round: int
    subject: str
    columns: list[str]
    rows: list[Standing]
    notes: list[str]


class Moment(BaseModel):
    round: int
    scores: list[int]


class Summary(BaseModel):
    id: str
    version: int
    game: str
    seat: int | None
    seats: list[SeatShown]
    started: bool
    over: bool
    waiting: list[int]
    clock: int | None
    rematch: str | None
    host: bool
    paused: bool


class Listed(Summary):
    updated: float


class TableBody(Summary):
    options: dict[str, Any]
    challenge: str | None
    league: str | None
    sealed: bool
    origin: Origin
    messages: list[Message]
    hints: bool
    decision: str | None
    habits: dict[str, Habit]
    can_undo: bool
    view: dict[str, Any] | None
    prompt: str | None
    moves: list[Offer]
    log: list[Line]
    log_length: int
    news: list[News]
    round_end: RoundEnd | None


class LookedBack(TableBody):
    last_move: list[str]
