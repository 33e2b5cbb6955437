"""The shapes of requests, which are checked, and of replies, which document the API."""

from typing import Annotated, Any, Literal

from fastapi import Body
from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tomarigi._core import player_names
from tomarigi._core.fields import LONGEST_NAME
from tomarigi._core.text import Text
from tomarigi._games import modules
from tomarigi._kit.bots import LEVELS
from tomarigi._server.tables.seating import Away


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


class _Request(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(_Request):
    game: GameName
    seats: list[SeatKind] = Field(
        max_length=16, examples=[["human", "bot:easy"]], json_schema_extra={"minItems": 1}
    )
    options: dict[str, Any] = {}
    clock: int | None = Field(None, ge=1, le=30 * 24 * 3600, description="Seconds for each turn.")
    hints: bool | None = Field(None, description="By default, on only if one person plays.")


class Sit(_Request):
    name: Annotated[
        str,
        Field(max_length=LONGEST_NAME, json_schema_extra={"pattern": player_names.PATTERN}),
        AfterValidator(_read_name),
    ]
    key: str | None = Field(
        None,
        min_length=16,
        max_length=200,
        description="A random secret. Sending it again gives the same seat and token.",
    )


class Move(_Request):
    decision: Short
    move: Short
    hold: bool = Field(False, description="If the move would end the turn, reply 202 instead.")


class Undo(_Request):
    decision: Short


class Retry(_Request):
    seat: int
    moves: list[Short] = Field(min_length=1, max_length=6)


class PlayOn(_Request):
    seat: int
    bot: Annotated[Short, Field(json_schema_extra={"enum": [*LEVELS.ids]})] = "hard"


class SetAway(_Request):
    away: bool


class QrText(_Request):
    text: str = Field(pattern=r"^[ -~]{1,500}$", examples=["http://192.168.1.20:8642/"])


class TableHeld(_Request):
    id: Short
    token: Short | None = None


class TablesHeld(_Request):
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


class Accepted(BaseModel):
    id: str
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


class Listed(Summary):
    updated: float


class TableBody(Summary):
    options: dict[str, Any]
    challenge: str | None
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
