"""A league as it stands: its members, its rounds and what they add up to. No I/O."""

import csv
import io
from dataclasses import dataclass
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from pydantic import BaseModel

from tomarigi._core.fields import Json
from tomarigi._core.player_names import told_apart
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Language, Text
from tomarigi._server.club.pairing import draw_tables
from tomarigi._server.people import tokens
from tomarigi._server.people.results import Result
from tomarigi._server.problems import Problem
from tomarigi._server.tables.seating import MINDING_LEVEL, NO_TOKEN, Seat, nameless
from tomarigi._server.tables.table import Table

POINTS_FOR_A_WIN = 3
_COLUMNS = {
    "rank": Text("rank", "順位"),
    "name": Text("name", "名前"),
    "points": Text("points", "勝ち点"),
    "played": Text("played", "試合数"),
    "wins": Text("wins", "勝利数"),
    "score": Text("score", "総得点"),
}


class Season(BaseModel):
    """It is stored as JSON, so a new field needs a default."""

    name: str
    game: str
    options: dict[str, Any]
    seats: int
    rounds: int
    clock: int | None
    same_deal: bool


class Member(NamedTuple):
    id: str
    playing: bool


class Place(NamedTuple):
    player: str
    seat: int
    result: Result | None


@dataclass
class Fixture:
    id: str
    round: int
    kept: bool  # the operator has not deleted it
    places: list[Place]

    @property
    def over(self) -> bool:
        return not self.kept or any(place.result for place in self.places)


@dataclass
class League:
    id: str
    season: Season
    open: bool
    laid: int
    members: list[Member]  # the first is the organiser
    names: dict[str, str]  # of members, and of those who have played and left
    fixtures: list[Fixture]

    @property
    def in_play(self) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if not fixture.over]

    def has(self, player: str | None) -> bool:
        return any(member.id == player for member in self.members)

    def require_organiser(self, player: str) -> None:
        if self.members[0].id != player:
            raise Problem(
                403, "Only the organiser may do that.", "その操作ができるのは主催者だけです。"
            )

    def next_round(self) -> list[Table]:
        season = self.season
        playing = [member.id for member in self.members if member.playing]
        if self.laid >= season.rounds:
            raise Problem(409, "Every round has been laid.", "すべての節を作成済みです。")
        if self.in_play:
            raise Problem(
                409, "This round is still being played.", "今の節がまだ終わっていません。"
            )
        if len(playing) < 2:
            raise Problem(409, "A round needs two players.", "節を始めるには2人以上が必要です。")
        earlier = [[place.player for place in fixture.places] for fixture in self.fixtures]
        drawn = draw_tables(playing, season.seats, earlier, Random())
        # A deal is the same only for the same number of seats, so bots fill the short tables.
        least = max(map(len, drawn)) if season.same_deal else 2
        seed, ids = read_seed(None), tuple(tokens.new_id() for _ in drawn)
        tables = []
        for table_id, people in zip(ids, drawn, strict=True):
            names = told_apart([self.names[player] for player in people])
            seats = [
                Seat(name=name if self.names[player] else "", token_hash=NO_TOKEN, player=player)
                for name, player in zip(names, people, strict=True)
            ]
            seats += [Seat(bot=MINDING_LEVEL) for _ in range(least - len(seats))]
            table = Table.lay(
                table_id,
                season.game,
                seats,
                season.options,
                clock=season.clock,
                host_hash="",  # a host could reissue a rival's seat, and so see the deal
                seed=seed if season.same_deal else None,
                hints=False,
            )
            table.seating.league = self.id
            if season.same_deal and len(ids) > 1:
                table.seating.sealed_with = ids
            tables.append(table)
        return tables

    def shown(self, player: str | None, language: Language) -> Json:
        """A table's id goes to its own players, and to members once it shows no deal in play."""
        names, is_member = self._names(language), self.has(player)
        secret = {it.round for it in self.in_play} if self.season.same_deal else set()
        rounds: list[list[Json]] = [[] for _ in range(self.laid)]
        for fixture in self.fixtures:
            own = any(place.player == player for place in fixture.places)
            may_open = fixture.kept and (own or (is_member and fixture.round not in secret))
            seats = [
                {
                    "name": names[it.player],
                    "member": it.player if is_member else None,
                    "score": it.result and it.result.totals[it.seat],
                    "points": it.result and _rounded(points_of(it.result)),
                    "absent": bool(it.result and it.seat in it.result.absent),
                }
                for it in fixture.places
            ]
            table = fixture.id if may_open else None
            rounds[fixture.round - 1].append(
                {"table": table, "yours": own, "over": fixture.over, "seats": seats}
            )
        return {
            **self.season.model_dump(),
            "id": self.id,
            "open": self.open,
            "over": self.laid == self.season.rounds and not self.in_play,
            "organiser": names[self.members[0].id],
            "you": player if is_member else None,
            "members": [
                {"id": it.id, "name": names[it.id], "playing": it.playing}
                for it in (self.members if is_member else ())
            ],
            "tables": rounds,
            "standings": self.standings(language, player),
        }

    def standings(self, language: Language, player: str | None = None) -> list[Json]:
        """By points, then wins, then the sum of the scores."""
        names = self._names(language)
        own: dict[str, dict[int, Result]] = {known: {} for known in names}
        for fixture in self.fixtures:
            for place in fixture.places:
                if place.result:
                    own[place.player][fixture.round] = place.result

        def merit(results: dict[int, Result]) -> tuple[Fraction, int, int]:
            present = [it for it in results.values() if it.seat not in it.absent]
            points = sum(map(points_of, present), Fraction())
            wins = sum(it.seat in it.winners for it in present)
            return points, wins, sum(it.totals[it.seat] for it in present)

        merits = {known: merit(results) for known, results in own.items()}
        return [
            {
                "rank": 1 + sum(other > merits[known] for other in merits.values()),
                "name": names[known],
                "you": known == player,
                "points": _rounded(merits[known][0]),
                "played": len(own[known]),
                "wins": merits[known][1],
                "score": merits[known][2],
                "rounds": [
                    _rounded(points_of(own[known][n])) if n in own[known] else None
                    for n in range(1, self.laid + 1)
                ],
            }
            for known in sorted(merits, key=merits.__getitem__, reverse=True)
        ]

    def as_csv(self, language: Language) -> bytes:
        """With the mark by which Excel knows UTF-8."""
        out = io.StringIO()
        sheet = csv.writer(out)
        rounds = [Text(f"round {n}", f"第{n}節") for n in range(1, self.laid + 1)]
        sheet.writerow(heading.to(language) for heading in (*_COLUMNS.values(), *rounds))
        for row in self.standings(language):
            if row["name"].startswith(tuple("=+-@＝＋－＠")):  # a spreadsheet would run it
                row["name"] = f"'{row['name']}"
            sheet.writerow([*(row[key] for key in _COLUMNS), *row["rounds"]])
        return out.getvalue().encode("utf-8-sig")

    def _names(self, language: Language) -> dict[str, str]:
        given = [name or nameless(n, language) for n, name in enumerate(self.names.values())]
        return dict(zip(self.names, told_apart(given), strict=True))


def points_of(result: Result) -> Fraction:
    """A share for each rival beaten, and half for a tie, so that tables of any size compare.

    Whoever left a bot to finish for them comes last, with nothing.
    """
    if result.seat in result.absent:
        return Fraction()
    merits = [
        (seat not in result.absent, seat in result.winners, result.totals[seat])
        for seat in range(len(result.seats))
    ]
    own = merits.pop(result.seat)
    halves = sum(2 * (own > other) + (own == other) for other in merits)
    return Fraction(POINTS_FOR_A_WIN * halves, 2 * len(merits))


def _rounded(points: Fraction) -> int | float:
    return int(points) if points.denominator == 1 else round(float(points), 2)
