"""What every request brings: a language, perhaps a token, and the hall that it is sent to."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated

from fastapi import Depends, Request, Response
from starlette.requests import HTTPConnection

from tomarigi._core.text import Language
from tomarigi._server import problems
from tomarigi._server.api.waiting import watch_for
from tomarigi._server.club.door import Door
from tomarigi._server.limits import Allowance
from tomarigi._server.people.tokens import Bearer
from tomarigi._server.tables.hall import Hall, Room
from tomarigi._server.tables.table import Table
from tomarigi._server.workers.queue import Watch

_LANGUAGES: dict[str, Language] = {"en": "en", "ja": "ja"}


def language_of(connection: HTTPConnection) -> Language:
    """`?lang=`, else the better liked of our two in Accept-Language, else English."""
    if (asked := _ours(connection.query_params.get("lang", ""))) is not None:
        return asked
    wishes = connection.headers.get("accept-language", "").split(",")[:20]
    return next(filter(None, map(_ours, sorted(wishes, key=_weight, reverse=True))), "en")


def _ours(tag: str) -> Language | None:
    return _LANGUAGES.get(tag.partition(";")[0].partition("-")[0].strip().lower())


def _weight(wish: str) -> float:
    try:
        return float(wish.partition("q=")[2] or 1)
    except ValueError:
        return 0


@dataclass(frozen=True, slots=True)
class Caller:
    hall: Hall
    allowance: Allowance
    language: Language
    who: Bearer
    watch: Watch
    door: Door

    @property
    def owner(self) -> str:
        """Whose turn a job takes in a queue. Any other token could be made up, so it is no one."""
        return self.who.player or self.allowance.network

    def will_lay(self, tables: int = 1) -> None:
        """Raises unless this caller may add that many tables to the database."""
        self.door.require_member(self.who)
        self.allowance.tables.spend(tables)

    def sees(self, room: Room, status: int = 200) -> Response:
        body = room.body(room.table.seating.viewer(self.who), self.language)
        return Response(body, status, media_type="application/json")

    async def changes(self, table_id: str, act: Callable[[Table], object]) -> Response:
        """Change a table, and reply with it as the caller then sees it."""
        async with self.hall.visit(table_id, fresh=False) as room:
            await self.hall.change(room, act)
            return self.sees(room)


async def _caller(request: Request) -> Caller:
    token = None
    if header := request.headers.get("authorization"):
        scheme, _, credentials = header.partition(" ")
        # A reverse proxy's own Basic log-in may be passed on to us, and is not ours to judge.
        if scheme.lower() == "bearer" and not (token := credentials.strip()):
            raise problems.no_token()
    hall: Hall = request.app.state.hall
    who = await hall.players.bearer(token)
    return Caller(
        hall,
        request.state.allowance,
        language_of(request),
        who,
        watch_for(request),
        request.app.state.door,
    )


Asker = Annotated[Caller, Depends(_caller)]


async def _player(asker: Asker) -> str:
    if asker.who.player is None:
        raise problems.no_player()
    return asker.who.player


Me = Annotated[str, Depends(_player)]
