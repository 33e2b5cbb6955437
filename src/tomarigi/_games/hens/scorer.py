"""The Hens score sheet: yards of real cards. docs/companion.md lists its keys."""

from collections.abc import Iterator, Mapping
from typing import cast

from tomarigi._core.backstage import head_of, names_in, state_of
from tomarigi._core.bits import bit_count, lowest
from tomarigi._core.fields import Json, inside, read_flag, read_list, read_object, refuse
from tomarigi._core.game import Game
from tomarigi._core.text import Language, Text, all_of, plural, same
from tomarigi._games.hens.interface import RULES
from tomarigi._games.hens.position.gaps import stand_in_cells, stand_in_notice
from tomarigi._games.hens.position.table import MOST_SEATS
from tomarigi._games.hens.rules import goals
from tomarigi._games.hens.rules.goals import EACH, Goal, Half
from tomarigi._games.hens.rules.grid import (
    NOWHERE,
    ROW,
    beside,
    cells_of,
    column_at,
    holds,
    only,
    row_at,
)
from tomarigi._games.hens.rules.scoring import Tally, counts_rows, hens_agree, line_length
from tomarigi._games.hens.rules.state import ROOSTER_ROUND, HensState
from tomarigi._games.hens.rules.yard import FULL_YARD, LONG_SIDE, SHORT_SIDE, Yard
from tomarigi._games.hens.sets.cards import breed_of, is_among, kind_of, kinds_that_suit, value_of
from tomarigi._games.hens.sets.printed import BREEDS, card_name, colour_of
from tomarigi._games.hens.words.catalogue import half_text
from tomarigi._kit.scorer.guesses import unplayed_position
from tomarigi._kit.scorer.sheets import (
    SHEET,
    Measure,
    Reason,
    column,
    lay_out,
    outcome,
    read_players,
    undecided,
)

_NOTHING = Half(0, EACH, goals.LONE_HENS)
_NO_GOAL = Goal(0, _NOTHING, _NOTHING)
_YARD = Text("barnyard", "鶏舎")
_TIE_BREAKS = (  # H34
    Text("Hens in the largest group", "最大グループの大きさ"),
    Text("Hens in the second group", "2番目のグループの大きさ"),
    Text("Medals", "メダルの数"),
)


def score(sheet: object, language: Language, partial: bool = False) -> Json:
    fields = read_object(sheet, SHEET, ("goal", "players"), required=["players"])
    written = read_players(fields, ("yard", "rooster"), MOST_SEATS, language)
    corners = [_read_corner(player) for player in written]
    notice = stand_in_notice(sum(map(_lift_stand_in_marks, written)))
    position = {"game": RULES.name, "goal": fields.get("goal"), "players": written}
    state = lay_out(RULES, position)
    if position["goal"] is None:
        state.goal = _NO_GOAL  # not the one that a position would deal
    tallies = [Tally(player.yard) for player in state.players]
    players = [
        column(
            player["name"], RULES.score_parts(state, seat), _reasons(tally, state.goal), language
        )
        | _drawing(tally, state, corner)
        | {"warnings": [text.to(language) for text in _warnings(player["name"], tally.yard)]}
        for seat, (player, tally, corner) in enumerate(zip(written, tallies, corners, strict=True))
    ]
    figures = zip(*((t.largest_size, t.second_size, t.yard.medals) for t in tallies), strict=True)
    measures = [Measure(*measure) for measure in zip(_TIE_BREAKS, figures, strict=True)]
    if missing := [*_missing(position, state)]:
        result = undecided(players, missing, language, partial)
    else:
        result = outcome(players, measures, language)
    warnings = [text for player in players for text in player["warnings"]]
    result |= {"warnings": warnings, "position": position}
    return result | ({"stand_in": notice.to(language)} if notice else {})


def sheet_of(game: Game, language: Language) -> Json:  # noqa: ARG001
    """A game as it stands, without a goal that was only dealt to fill a gap."""
    state = cast(HensState, state_of(game))
    position = unplayed_position(game)
    stand_ins = stand_in_cells(head_of(game), state)

    def card_at(yard: Yard, cell: int, marked: set[int]) -> Json | str | None:
        if not holds(yard.hens, cell):
            return "coop" if holds(yard.coops, cell) else None
        card = int(yard.cards[cell])
        figures = {"eggs": state.box.eggs[card], "medals": state.box.medals[card]}
        mark = {"stand_in": True} if cell in marked else {}
        return {"colour": colour_of(card), "value": value_of(card), **figures, **mark}

    players = []
    for name, player, marked in zip(names_in(game), state.players, stand_ins, strict=True):
        yard = player.yard
        corner = yard.top * ROW + yard.left
        tall = yard.height() == LONG_SIDE
        height, width = (LONG_SIDE, SHORT_SIDE) if tall else (SHORT_SIDE, LONG_SIDE)
        rows = [
            [card_at(yard, corner + row * ROW + step, marked) for step in range(width)]
            for row in range(height)
        ]
        rooster = None if yard.rooster == NOWHERE else list(divmod(int(yard.rooster - corner), ROW))
        players.append({"name": name, "yard": rows, "rooster": rooster})
    dealt = position is not None and position.get("goal") is None
    return {"goal": None if dealt else state.goal.number, "players": players}


def _lift_stand_in_marks(player: Json) -> int:
    """Count the hens whose figures are marked as ours, and leave a yard that a position takes."""
    where, count = inside(same(player["name"]), _YARD), 0
    player["yard"] = [list(row) for row in player.get("yard", [])]
    for row in player["yard"]:
        for step, card in enumerate(row):
            if isinstance(card, Mapping) and "stand_in" in card:
                row[step] = dict(card)
                count += read_flag(row[step].pop("stand_in"), inside(where, "stand_in"))
    return count


def _missing(position: Json, state: HensState) -> Iterator[Text]:
    if position["goal"] is None:
        yield Text("Choose the goal card.", "目標カードを選んでください。")
    seats = zip(position["players"], state.players, strict=True)
    if empty := [same(written["name"]) for written, player in seats if not player.yard.size]:
        who = all_of(empty)
        yield Text(
            f"Enter the barnyard{'s' * (len(empty) > 1)} of {who.en}.",
            f"{who.ja}の鶏舎を入力してください。",
        )


def _clashes(yard: Yard) -> list[tuple[int, int]]:
    """The neighbours that H17 forbids."""
    return [
        (cell, other)
        for cell in cells_of(yard.hens)
        for other in cells_of(beside(only(cell)) & yard.hens)
        if cell < other
        and not is_among(int(yard.cards[other]), kinds_that_suit(int(yard.cards[cell])))
    ]


def _warnings(name: str, yard: Yard) -> Iterator[Text]:
    """What no game played by the rules could end with. Most often it is a slip in typing."""
    for pair in _clashes(yard):
        one, other = (card_name(kind_of(int(yard.cards[cell]))) for cell in pair)
        yield Text(
            f"{name}: {one.en} cannot lie beside {other.en}. "
            "Neighbours share a colour, or have values 1 apart.",
            f"{name}：{one.ja}と{other.ja}は隣り合わせにできません。"
            "隣の鶏とは、同じ色か、数字の差が1である必要があります。",
        )
    if yard.size == FULL_YARD and yard.rooster == NOWHERE and bit_count(yard.coops) < ROOSTER_ROUND:
        yield Text(f"{name}: no rooster is placed.", f"{name}：おんどりが置かれていません。")


def _read_corner(player: Json) -> tuple[int, int]:
    """Where the cards begin in the rows as written. Each hen must bring its own figures."""
    where = inside(same(player["name"]), _YARD)
    cards = {
        (row, step): card
        for row, line in enumerate(read_list(player.get("yard", []), where, LONG_SIDE))
        for step, card in enumerate(read_list(line, where, LONG_SIDE))
        if card is not None
    }
    for at, card in cards.items():
        if card != "coop" and not (isinstance(card, Mapping) and {"eggs", "medals"} <= set(card)):
            refuse(
                inside(where, str(list(at))),
                "give the eggs and medals that are printed on the card.",
                "カードに印刷されている卵とメダルの数が必要です。",
            )
    return min((row for row, _ in cards), default=0), min((step for _, step in cards), default=0)


def _reasons(tally: Tally, goal: Goal) -> dict[str, list[Reason]]:
    yard = tally.yard
    coops = bit_count(yard.coops)
    medals = Text(
        f"{plural(yard.medals, 'medal')}, at 2 points for every 3",
        f"メダル{yard.medals}個（3個につき2点）",
    )
    return {
        "largest_group": _largest(tally),
        "rooster": [Reason(_rooster(tally), tally.rooster())],
        "medals": [Reason(medals, tally.medals())],
        "coops": [
            Reason(
                Text(f"{plural(coops, 'coop')}, at −1 each", f"鶏小屋{coops}つ（1つにつき−1点）"),
                tally.coops(),
            )
        ],
        "goal_top": _half(tally, goal.top),
        "goal_bottom": _half(tally, goal.bottom),
    }


def _group(yard: Yard, group: int) -> Text:
    colour = BREEDS[breed_of(int(yard.cards[lowest(group)]))].colour
    size, eggs = bit_count(group), yard.eggs_in(group)
    return Text(
        f"{plural(size, f'{colour.en} hen')} with {plural(eggs, 'egg')}",
        f"{colour.ja}の鶏{size}羽、卵{eggs}個",
    )


def _largest(tally: Tally) -> list[Reason]:
    yard = tally.yard
    if not tally.largest:
        return [Reason(Text("No hens", "鶏がいません"), 0)]
    reasons = [Reason(_group(yard, tally.largest), tally.largest_group())]
    if tally.second_size == tally.largest_size:
        tie = Text(
            "Of groups of one size, the one with most eggs counts, then one without the rooster.",
            "同じ大きさなら卵の多いグループを、卵も同数ならおんどりのいないグループを数えます。",
        )
        reasons.append(Reason(tie))
    return reasons


def _rooster(tally: Tally) -> Text:
    if not tally.roosters_group:
        return Text("No rooster is placed", "おんどりが置かれていません")
    if tally.roosters_group == tally.largest:
        return Text(
            "It is in the largest group, which scores only once",
            "最大グループにいるため、重ねて得点することはできません",
        )
    return _group(tally.yard, tally.roosters_group)


def _half(tally: Tally, half: Half) -> list[Reason]:
    if half is _NOTHING:
        return [Reason(Text("No goal card is chosen", "目標カードが選ばれていません"), 0)]
    rule, count = half_text(half), tally.count(half)
    text = Text(f"{rule.en}: {count} counted", f"{rule.ja}（該当する数：{count}）")
    return [Reason(text, tally.goal_half(half))]


def _counted(yard: Yard, half: Half) -> int:
    """The cells that half of a goal counts."""
    groups = yard.groups()
    if half is _NOTHING:
        return 0
    if half.counts == goals.GROUPS:
        return sum(group for group in groups if bit_count(group) >= half.size)
    if half.counts == goals.LONE_HENS:
        return sum(group for group in groups if bit_count(group) == 1)
    if half.counts == goals.BREEDS_KEPT:
        return sum(hens & -hens for hens in yard.breeds)
    if half.counts == goals.COOP_CONTACTS:
        return yard.hens & beside(yard.coops)
    rows = counts_rows(half.counts)
    steps = range(yard.top, yard.bottom + 1) if rows else range(yard.left, yard.right + 1)
    lines = (yard.hens & (row_at(step) if rows else column_at(step)) for step in steps)
    full = (hens for hens in lines if bit_count(hens) == line_length(yard, rows))
    return sum(hens for hens in full if hens_agree(yard, hens, half.counts))


def _drawing(tally: Tally, state: HensState, corner: tuple[int, int]) -> Json:
    """What to draw on a yard, by the rows and columns of the sheet."""
    yard, medals = tally.yard, state.box.medals

    def places(cells: int) -> list[list[int]]:
        return [
            [cell // ROW - yard.top + corner[0], cell % ROW - yard.left + corner[1]]
            for cell in cells_of(cells)
        ]

    marks = {
        "largest_group": tally.largest,
        "rooster": tally.roosters_group,
        "medals": sum(1 << at for at in cells_of(yard.hens) if medals[int(yard.cards[at])]),
        "coops": yard.coops,
        "goal_top": _counted(yard, state.goal.top),
        "goal_bottom": _counted(yard, state.goal.bottom),
    }
    return {
        "groups": [
            {
                "colour": colour_of(yard.cards[lowest(group)]),
                "cells": places(group),
                "eggs": yard.eggs_in(group),
                "largest": group == tally.largest,
            }
            for group in yard.groups()
        ],
        "clashes": [places(only(cell) | only(other)) for cell, other in _clashes(yard)],
        "marks": {part: places(cells) for part, cells in marks.items()},
    }
