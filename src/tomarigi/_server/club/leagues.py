"""Leagues in the database. Names and scores are the players' own, so erasing one needs no more."""

import time
from collections.abc import Sequence

import sqlalchemy as sa

from tomarigi._core.fields import Json
from tomarigi._server import limits, problems
from tomarigi._server.club.league import Fixture, League, Member, Place, Season
from tomarigi._server.people import tokens
from tomarigi._server.people.results import Result
from tomarigi._server.problems import Problem
from tomarigi._server.storage.database import transaction
from tomarigi._server.storage.schema import fixtures, leagues, members, players, results, tables
from tomarigi._server.storage.store import Store
from tomarigi._server.tables.table import Table


async def found(store: Store, season: Season, organiser: str) -> str:
    league = tokens.new_id()

    def found(connection: sa.Connection) -> None:
        with transaction(connection):
            row = {"id": league, "season": season.model_dump_json(), "open": True, "laid": 0}
            connection.execute(leagues.insert(), row)
            _add_member(connection, league, organiser)

    await store.in_thread(found)
    return league


async def load(store: Store, league: str) -> League:
    if not tokens.is_id(league):
        raise _no_league()
    return await store.in_thread(lambda connection: _load(connection, league))


def _load(connection: sa.Connection, league: str) -> League:
    row = connection.execute(leagues.select().filter_by(id=league)).first()
    joined = connection.execute(
        sa.select(members.c.player, members.c.playing, players.c.name)
        .join_from(members, players, players.c.id == members.c.player)
        .where(members.c.league == league)
        .order_by(members.c.joined)
    ).all()
    if row is None or not joined:
        raise _no_league()
    its_result = (results.c.player == fixtures.c.player) & (results.c.id == fixtures.c.id)
    places = connection.execute(
        sa.select(fixtures, players.c.name, results.c.result, tables.c.version)
        .join_from(fixtures, players, players.c.id == fixtures.c.player)
        .outerjoin(results, its_result)
        .outerjoin(tables, tables.c.id == fixtures.c.id)
        .where(fixtures.c.league == league, fixtures.c.round <= row.laid)
        .order_by(fixtures.c.round, fixtures.c.id, fixtures.c.seat)
    ).all()
    laid: dict[str, Fixture] = {}
    for it in places:
        result = Result.model_validate_json(it.result) if it.result else None
        if result and "brought" in result.notes:  # anyone can bring any result
            result = None
        fixture = laid.setdefault(it.id, Fixture(it.id, it.round, it.version is not None, []))
        fixture.places.append(Place(it.player, it.seat, result))
    return League(
        league,
        Season.model_validate_json(row.season),
        row.open,
        row.laid,
        [Member(it.player, it.playing) for it in joined],
        {it.player: it.name for it in (*joined, *places)},
        list(laid.values()),
    )


async def of_player(store: Store, player: str) -> list[Json]:
    """The one joined last comes first."""
    query = sa.select(leagues, members.c.joined, members.c.playing)
    query = query.join_from(members, leagues, leagues.c.id == members.c.league)
    rows = await store.run(
        query.where(members.c.player == player).order_by(members.c.joined.desc())
    )
    return [
        Season.model_validate_json(row.season).model_dump(include={"name", "game", "rounds"})
        | {"id": row.id, "laid": row.laid, "joined": row.joined, "playing": row.playing}
        for row in rows
    ]


async def join(store: Store, league: str, player: str) -> None:
    def join(connection: sa.Connection) -> None:
        with transaction(connection):
            row = connection.execute(
                leagues.select().filter_by(id=league).with_for_update()
            ).first()
            known = connection.scalars(sa.select(members.c.player).filter_by(league=league)).all()
            if row is None or not known:
                raise _no_league()
            if player in known:
                return
            if not row.open or len(known) >= limits.LEAGUE_MEMBERS:
                raise Problem(
                    409,
                    "This league takes no more members.",
                    "このリーグは参加の受付を終えています。",
                )
            _add_member(connection, league, player)

    if not tokens.is_id(league):
        raise _no_league()
    await store.in_thread(join)


def _add_member(connection: sa.Connection, league: str, player: str) -> None:
    held = sa.select(players.c.id).filter_by(id=player).with_for_update()
    if connection.scalar(held) is None:
        raise problems.locked_out()
    count = sa.select(sa.func.count()).where(members.c.player == player)
    if connection.scalars(count).one() >= (most := limits.LEAGUES_PER_PLAYER):
        raise Problem(
            409,
            f"A player can be in up to {most} leagues. Leave an old one first.",
            f"参加できるリーグは{most}個までです。先に古いリーグから退会してください。",
        )
    row = {"player": player, "league": league, "joined": time.time(), "playing": True}
    connection.execute(members.insert(), row)


async def set_open(store: Store, league: str, is_open: bool) -> None:
    await store.run(leagues.update().filter_by(id=league).values(open=is_open))


async def set_playing(store: Store, league: str, player: str, playing: bool) -> None:
    await store.run(
        members.update().filter_by(league=league, player=player).values(playing=playing)
    )


async def remove(store: Store, league: str, player: str | None) -> None:
    """One member, or all. The league goes with its last member, and its tables stay."""

    def remove(connection: sa.Connection) -> None:
        with transaction(connection):
            gone = members.delete().filter_by(league=league)
            connection.execute(gone if player is None else gone.filter_by(player=player))
            drop_empty(connection)

    await store.in_thread(remove)


def drop_empty(connection: sa.Connection) -> None:
    empty = leagues.delete().where(~sa.exists().where(members.c.league == leagues.c.id))
    if gone := connection.scalars(empty.returning(leagues.c.id)).all():
        connection.execute(fixtures.delete().where(fixtures.c.league.in_(gone)))


async def lay_round(store: Store, league: League, drawn: Sequence[Table]) -> bool:
    """Whole or not at all. False if another request has laid it."""
    number = league.laid + 1

    def claim(connection: sa.Connection) -> bool:
        this = leagues.update().filter_by(id=league.id, laid=league.laid)
        if not connection.execute(this.values(laid=number)).rowcount:
            return False
        rows = [
            {"player": it.player, "id": table.id, "league": league.id, "round": number, "seat": n}
            for table in drawn
            for n, it in enumerate(table.seating.seats)
            if it.player
        ]
        connection.execute(fixtures.insert(), rows)
        return True

    return await store.add_together(drawn, claim)


def _no_league() -> Problem:
    return Problem(404, "There is no league at this address.", "このアドレスのリーグはありません。")
