"""What a table's change is worth telling a player who is not looking."""

from collections.abc import Iterator
from typing import Literal

from tomarigi._core.fields import Json
from tomarigi._core.text import Language, Text
from tomarigi._kit.registry import module_named
from tomarigi._server.tables.seating import Seating

Kind = Literal["turn", "clock", "over"]

_HINT_LETTERS = 6  # enough to pick one of a player's own tables, and no invitation
_TITLES: dict[Kind, Text] = {
    "turn": Text("Your turn in {game}", "あなたの番です（{game}）"),
    "clock": Text("Your time is running out in {game}", "持ち時間が残りわずかです（{game}）"),
    "over": Text("Your game of {game} is over", "ゲームが終わりました（{game}）"),
}


def news_of(before: Seating | None, after: Seating) -> Iterator[tuple[int, Kind]]:
    """By seat. Bots answer at once, so a person alone with them hears only of their clock."""
    company = after.league or sum(seat.bot is None for seat in after.seats) > 1
    if before is not None and not before.started:
        before = None
    for number, seat in enumerate(after.seats):
        if seat.player is None:
            continue
        if after.over:
            if company and before is not None and not before.over:
                yield number, "over"
        elif after.is_due(number):
            if before is None or not before.is_due(number):
                if company:
                    yield number, "turn"
            elif seat.warned and not before.seats[number].warned:
                yield number, "clock"


def message(table_id: str, game: str, kind: Kind, language: Language) -> Json:
    """It names no person, card or score."""
    title = _TITLES[kind].to(language).format(game=module_named(game).title.to(language))
    return {"kind": kind, "title": title, "table": table_id[:_HINT_LETTERS], "lang": language}
