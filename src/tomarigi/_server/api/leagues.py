"""The routes for a league. Its id is its invitation, and shows its standings."""

from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import AfterValidator, Field
from starlette.concurrency import run_in_threadpool

from tomarigi._core.backstage import rules_in
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.text import Text
from tomarigi._server import limits
from tomarigi._server.api.asking import Asker, Me
from tomarigi._server.api.schemas import GameName, Name, Request, Short
from tomarigi._server.club import leagues
from tomarigi._server.club.league import League, Season
from tomarigi._server.problems import Problem
from tomarigi._server.tables import laying
from tomarigi._server.tables.table import Table

router = APIRouter(prefix="/leagues")


def _not_blank(name: str) -> str:
    if not name:
        raise InvalidInput(Text("A league needs a name.", "リーグの名前を入力してください。"))
    return name


class NewLeague(Request):
    name: Annotated[Name, AfterValidator(_not_blank)]
    game: GameName
    options: dict[str, Any] = Field(default_factory=dict)
    seats: int = Field(2, ge=2, le=16, description="The most at one table.")
    rounds: int = Field(4, ge=1, le=limits.LEAGUE_ROUNDS)
    clock: int | None = Field(None, ge=1, le=limits.LONGEST_CLOCK)
    same_deal: bool = False


class SetOpen(Request):
    open: bool


class SetPlaying(Request):
    playing: bool


class NewRound(Request):
    round: int = Field(ge=1, description="Its number, so that asking twice lays it once.")


class Absent(Request):
    member: Short


async def _find(league_id: str, asker: Asker) -> League:
    asker.allowance.lookups.spend()
    return await leagues.load(asker.hall.store, league_id)


async def _as_organiser(league_id: str, me: str, asker: Asker, or_member: str = "") -> League:
    league = await _find(league_id, asker)
    if me != or_member:
        league.require_organiser(me)
    if or_member and not league.has(or_member):
        raise Problem(404, "The league has no such member.", "そのメンバーはリーグにいません。")
    return league


@router.post("", status_code=201)
async def found(wanted: NewLeague, me: Me, asker: Asker) -> Json:
    """Found a league, as its organiser and first member."""
    asker.will_lay()
    game = rules_in(laying.dealt(wanted.game, wanted.seats, wanted.options, 0)).name
    season = Season.model_validate(wanted.model_dump() | {"game": game})
    return await look(await leagues.found(asker.hall.store, season, me), asker)


@router.get("")
async def own(me: Me, asker: Asker) -> list[Json]:
    """The player's leagues."""
    return await leagues.of_player(asker.hall.store, me)


@router.get("/{league_id}")
async def look(league_id: str, asker: Asker) -> Json:
    """Its rounds and standings. Only members get the ids of members and tables."""
    return (await _find(league_id, asker)).shown(asker.who.player, asker.language)


@router.get("/{league_id}/standings.csv", response_class=Response)
async def standings(league_id: str, asker: Asker) -> Response:
    """The standings, with each round's points."""
    headers = {"Content-Disposition": 'attachment; filename="tomarigi-standings.csv"'}
    sheet = (await _find(league_id, asker)).as_csv(asker.language)
    return Response(sheet, media_type="text/csv", headers=headers)


@router.patch("/{league_id}")
async def set_open(league_id: str, given: SetOpen, me: Me, asker: Asker) -> Json:
    """The organiser says whether anyone more may join."""
    await _as_organiser(league_id, me, asker)
    await leagues.set_open(asker.hall.store, league_id, given.open)
    return await look(league_id, asker)


@router.delete("/{league_id}", status_code=204)
async def delete(league_id: str, me: Me, asker: Asker) -> None:
    """The organiser deletes the league. Its tables and its players' results stay."""
    await _as_organiser(league_id, me, asker)
    await leagues.remove(asker.hall.store, league_id, None)


@router.post("/{league_id}/members")
async def join(league_id: str, me: Me, asker: Asker) -> Json:
    """Join, and play from the next round."""
    await leagues.join(asker.hall.store, league_id, me)
    return await look(league_id, asker)


@router.put("/{league_id}/members/{member}")
async def set_playing(league_id: str, member: str, given: SetPlaying, me: Me, asker: Asker) -> Json:
    """Sit out the coming rounds, or play again. The organiser may say so for anyone."""
    await _as_organiser(league_id, me, asker, or_member=member)
    await leagues.set_playing(asker.hall.store, league_id, member, given.playing)
    return await look(league_id, asker)


@router.delete("/{league_id}/members/{member}", status_code=204)
async def leave(league_id: str, member: str, me: Me, asker: Asker) -> None:
    """Leave, or be removed by the organiser. Games already laid stay in the standings."""
    await _as_organiser(league_id, me, asker, or_member=member)
    await leagues.remove(asker.hall.store, league_id, member)


@router.post("/{league_id}/rounds")
async def lay_round(league_id: str, wanted: NewRound, me: Me, asker: Asker) -> Json:
    """The organiser lays the next round, once the last is over. Its games start at once."""
    league = await _as_organiser(league_id, me, asker)
    if wanted.round > league.laid + 1:
        number = league.laid + 1
        raise Problem(409, f"The next round is round {number}.", f"次は第{number}節です。")
    if wanted.round > league.laid:
        drawn = await run_in_threadpool(league.next_round)
        asker.will_lay(len(drawn))
        if await leagues.lay_round(asker.hall.store, league, drawn):
            for table in drawn:
                asker.hall.welcome(table)
    return await look(league_id, asker)


@router.post("/{league_id}/absent")
async def absent(league_id: str, given: Absent, me: Me, asker: Asker) -> Json:
    """The organiser gives a member's seat in this round to a bot, until they come back."""

    def mind(table: Table) -> None:
        if (seat := table.seating.seat_held_by(given.member)) is not None:
            table.set_away(seat, True)

    for fixture in (await _as_organiser(league_id, me, asker)).in_play:
        if any(place.player == given.member for place in fixture.places):
            async with asker.hall.visit(fixture.id, fresh=False) as room:
                await asker.hall.change(room, mind)
            return await look(league_id, asker)
    raise Problem(409, "That member has no game in play.", "そのメンバーは対局中ではありません。")
