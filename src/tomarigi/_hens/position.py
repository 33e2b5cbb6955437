"""Positions: the table between two turns, as JSON data.

    goal, to_move   the goal card, dealt if left out, and the next seat, by default 0
    deck            the top cards, in drawing order
    players         [{name, yard, rooster, hand, discard}]
    neighbour       the house solo's pile, with this round's card already on it

A yard lists rows from the top, each of hens, "coop" and null, and `rooster` is a row and a column
of that list. A hen is "red 3", or {"colour", "value", "eggs", "medals"} for other figures.

These keep the rest of a game in play, and a writer of positions can leave them out:

    shuffled        hens with other figures that lie somewhere under `deck`
    redrawn         after a reshuffle, what each seat has drawn from the new deck
    player.corner   the top left cell of the yard's cards, by default "d4"
    player.coops    the faces of its coops, in the order built
    player.seen     [{card, coops_before}]: taken from a pile, and not shown since
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import u8

from tomarigi._core.chance import Chance
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import (
    Json,
    inside,
    player_place,
    read_list,
    read_number,
    read_object,
    read_player_name,
    refuse,
)
from tomarigi._core.names import fold
from tomarigi._core.text import Text, plural
from tomarigi._hens.cards import KINDS, VALUES, Box, value_of
from tomarigi._hens.goals import GOALS, Goal
from tomarigi._hens.grid import MIDDLE, NOWHERE, ROW, SIDE, holds, joined, only
from tomarigi._hens.moves import CARD_STREAM, DISCARDING, FIRST_DRAW, GOAL_STREAM
from tomarigi._hens.notation import CELL_NAMES, cell_name
from tomarigi._hens.player import Player
from tomarigi._hens.printed import (
    CARD_IDS,
    COLOURS,
    COPIES,
    HENS,
    STANDARD_BOX,
    STANDARD_HENS,
    Hen,
    card_name,
    colour_of,
    hen_of,
    pack,
)
from tomarigi._hens.state import HensState
from tomarigi._hens.yard import EMPTY_YARD, FULL_YARD, LONG_SIDE, SHORT_SIDE, Yard

MOST_SEATS = 4

_POSITION = Text("The position", "局面")
_KEYS = ("game", "goal", "to_move", "deck", "players", "neighbour", "shuffled", "redrawn")
_PLAYER_KEYS = ("name", "yard", "rooster", "hand", "discard", "corner", "coops", "seen")
_COOP_WORDS = ("coop", "鶏小屋")
_MOST_EGGS = 3
_MOST_MEDALS = 2


class _Layout(NamedTuple):
    """A yard as written. None is a coop."""

    cards: dict[int, Hen | None]
    rooster: int


class _Seat(NamedTuple):
    """A player as written."""

    where: Text
    layout: _Layout
    hand: list[Hen]
    discard: list[Hen]
    coops: list[Hen]
    seen: list[tuple[Hen, int]]

    def hens(self) -> list[Hen]:
        return [*filter(None, self.layout.cards.values()), *self.hand, *self.discard, *self.coops]


def read_goal(number: object, where: Text) -> int | None:
    return None if number is None else read_number(number, inside(where, "goal"), 1, len(GOALS))


def deal_goal(number: int | None, chance: Chance) -> Goal:
    return GOALS[chance.roll(GOAL_STREAM, len(GOALS)) if number is None else number - 1]


def read_position(position: Json, chance: Chance) -> HensState:
    fields = read_object(position, _POSITION, _KEYS, required=("players",))
    written = read_list(fields["players"], inside(_POSITION, "players"), MOST_SEATS)
    if not written:
        refuse(_POSITION, "it needs at least one player.", "プレイヤーが1人以上必要です。")
    seats = [_read_seat(player, player_place(seat, player)) for seat, player in enumerate(written)]
    stacked, shuffled, neighbour = (
        _read_hens(fields.get(key), inside(_POSITION, key))
        for key in ("deck", "shuffled", "neighbour")
    )
    if neighbour and len(seats) > 1:
        refuse(
            _POSITION,
            "only the house solo has a neighbour.",
            "お隣さんがいるのは、ハウスルールのソロだけです。",
        )
    named = [*stacked, *shuffled, *neighbour, *(hen for seat in seats for hen in seat.hens())]
    spare = _spare_hens(named)
    box = pack(named + spare)
    goal = deal_goal(read_goal(fields.get("goal"), _POSITION), chance)
    unnamed = sorted(_numbers(spare, box))
    state = HensState([_seat(seat, box, unnamed, chance) for seat in seats], box, goal, chance)
    state.deck = vec[u8](sorted([*unnamed, *_numbers(shuffled, box)]))
    state.stacked = _numbers(reversed(stacked), box)
    state.neighbour = _numbers(neighbour, box)
    _read_redrawn(fields.get("redrawn"), state)
    _require_cards_to_finish(state)
    first = 0 if fields.get("to_move") is None else fields["to_move"]
    state.begin(read_number(first, inside(_POSITION, "to_move"), 0, state.seats - 1))
    return state


def write_position(state: HensState) -> Json:
    if FIRST_DRAW < state.step <= DISCARDING:
        raise InvalidInput(
            Text(
                "A position describes the table between turns. Finish this turn first.",
                "局面を書き出せるのは手番と手番の間だけです。先にこの手番を終えてください。",
            )
        )
    box = state.box
    position: Json = {
        "game": "hens",
        "goal": state.goal.number,
        "to_move": state.active,
        "deck": _write_hens(state.stacked, box)[::-1],
        "players": [_write_player(player, box) for player in state.players],
    }
    if state.seats == 1:
        position["neighbour"] = _write_hens(state.neighbour, box)
    if unusual := [card for card in sorted(state.deck) if hen_of(card, box) not in STANDARD_HENS]:
        position["shuffled"] = _write_hens(unusual, box)
    if len(state.reshuffled):
        position["redrawn"] = [_write_hens(player.redrawn, box) for player in state.players]
    return position


# Cards.


def _read_hen(written: object, where: Text) -> Hen:
    if not isinstance(written, Mapping):
        return hen_of(HENS.read(written, where), STANDARD_BOX)
    keys = ("colour", "value", "eggs", "medals")
    card = read_object(written, where, keys, required=keys[:2])
    breed = COLOURS.read(card["colour"], where)
    value = read_number(card["value"], inside(where, "value"), 1, VALUES)
    usual = hen_of(breed * VALUES + value - 1, STANDARD_BOX)
    return Hen(
        usual.kind,
        read_number(card.get("eggs", usual.eggs), inside(where, "eggs"), 1, _MOST_EGGS),
        read_number(card.get("medals", usual.medals), inside(where, "medals"), 0, _MOST_MEDALS),
    )


def _read_hens(written: object, where: Text) -> list[Hen]:
    cards = [] if written is None else read_list(written, where, len(STANDARD_HENS))
    return [_read_hen(card, where) for card in cards]


def _write_hen(card: int, box: Box) -> str | Json:
    hen = hen_of(card, box)
    if hen in STANDARD_HENS:
        return CARD_IDS[hen.kind]
    figures = {"eggs": hen.eggs, "medals": hen.medals}
    return {"colour": colour_of(card), "value": value_of(card), **figures}


def _write_hens(cards: Iterable[int], box: Box) -> list[str | Json]:
    return [_write_hen(card, box) for card in cards]


def _spare_hens(named: list[Hen]) -> list[Hen]:
    """The copies that are named nowhere."""
    used = Counter(hen.kind for hen in named)
    spare = []
    for kind, copies in enumerate(COPIES):
        if used[kind] > copies:
            name = card_name(kind)
            refuse(
                _POSITION,
                f"{name.en} appears {used[kind]} times, "
                f"but the game has {plural(copies, 'copy', 'copies')}.",
                f"{name.ja}が{used[kind]}枚ありますが、このカードは{copies}枚しかありません。",
            )
        spare += [hen_of(kind, STANDARD_BOX)] * (copies - used[kind])
    return spare


def _numbers(hens: Iterable[Hen], box: Box, where: Text = _POSITION) -> vec[u8]:
    return vec[u8]([_number(hen, box, where) for hen in hens])


def _number(hen: Hen, box: Box, where: Text = _POSITION) -> int:
    card = hen.kind if hen_of(hen.kind, box) == hen else hen.kind + KINDS
    if hen_of(card, box) != hen:
        name = card_name(hen.kind)
        refuse(
            where,
            f"no {name.en} in this game has those eggs and medals.",
            f"卵とメダルがその数の{name.ja}は、このゲームにありません。",
        )
    return card


def _read_redrawn(written: object, state: HensState) -> None:
    if written is None:
        return
    where = inside(_POSITION, "redrawn")
    reshuffled = [*state.deck, *state.stacked]
    for player, cards in zip(state.players, read_list(written, where, state.seats), strict=False):
        drawn = sorted(_numbers(_read_hens(cards, where), state.box, where))
        player.redrawn = vec[u8](drawn)
        reshuffled += drawn
    state.reshuffled = vec[u8](sorted(reshuffled))


def _require_cards_to_finish(state: HensState) -> None:
    turns = sum(FULL_YARD - player.yard.size for player in state.players)
    loose = state.deck_size() + len(state.neighbour) + sum(len(p.pile) for p in state.players)
    # Each turn uses one up, and the last must still find a card beside the tops of the piles.
    needed = turns + max(state.seats, 2) + 1
    if turns and loose < needed:
        refuse(
            _POSITION,
            f"the hands hold too many cards: finishing the game takes {needed} in the deck and "
            f"the discard piles, which have {loose}.",
            f"手札が多すぎます。最後まで遊ぶには山札と捨て札に{needed}枚必要ですが、"
            f"{loose}枚しかありません。",
        )


# Players.


def _read_seat(written: object, where: Text) -> _Seat:
    fields = read_object(written, where, _PLAYER_KEYS)
    read_player_name(fields.get("name", ""), inside(where, "name"))
    layout = _read_layout(fields, where)
    hand, discard, coops = (
        _read_hens(fields.get(key), inside(where, key)) for key in ("hand", "discard", "coops")
    )
    built = list(layout.cards.values()).count(None)
    read_list(coops, inside(where, "coops"), built)
    seen, at = [], inside(where, "seen")
    for entry in read_list(fields.get("seen", []), at, len(STANDARD_HENS)):
        taken = read_object(entry, at, ("card", "coops_before"), required=("card",))
        before = read_number(taken.get("coops_before", built), inside(at, "coops_before"), 0, built)
        seen.append((_read_hen(taken["card"], at), before))
    seat = _Seat(where, layout, hand, discard, coops, sorted(seen, key=lambda entry: entry[1]))
    _require_seen_cards(seat)
    return seat


def _require_seen_cards(seat: _Seat) -> None:
    held: list[Hen | None] = [*seat.coops, *seat.hand]
    for hen, coops_before in reversed(seat.seen):
        first = min(coops_before, len(seat.coops))
        if hen not in held[first:]:
            name = card_name(hen.kind)
            refuse(
                inside(seat.where, "seen"),
                f"{name.en} is neither in the hand nor under a later coop.",
                f"{name.ja}が、手札にも、その後に出した鶏小屋にもありません。",
            )
        held[held.index(hen, first)] = None


def _seat(seat: _Seat, box: Box, unnamed: list[int], chance: Chance) -> Player:
    """Lay out a player's cards. Coops without a face take theirs from `unnamed`."""
    yard = EMPTY_YARD
    for cell, hen in seat.layout.cards.items():
        yard = yard.with_hen(cell, _number(hen, box), box) if hen else yard.with_coop(cell)
    faces = [_number(hen, box) for hen in seat.coops]
    for _ in range(list(seat.layout.cards.values()).count(None) - len(faces)):
        if not unnamed:
            refuse(
                seat.where,
                "every card is named elsewhere, so none is left to be a coop.",
                "すべてのカードがほかの場所にあるため、鶏小屋にするカードが残っていません。",
            )
        faces.append(unnamed.pop(chance.draw(CARD_STREAM, vec[u8](unnamed))))
    player = Player(yard.with_rooster(seat.layout.rooster))
    player.hand = vec[u8](sorted(_numbers(seat.hand, box)))
    player.pile = _numbers(seat.discard, box)
    player.coop_faces = vec[u8](faces)
    player.taken = _numbers((hen for hen, _ in seat.seen), box)
    player.coops_before = vec[u8]([before for _, before in seat.seen])
    return player


def _write_player(player: Player, box: Box) -> Json:
    yard = player.yard
    corner = yard.top * ROW + yard.left
    rows = range(yard.top, yard.bottom + 1) if yard.size else range(0)
    columns = range(yard.left, yard.right + 1)
    written: Json = {
        "yard": [[_write_cell(yard, row * ROW + col, box) for col in columns] for row in rows],
        "rooster": None if yard.rooster == NOWHERE else list(divmod(yard.rooster - corner, ROW)),
        "hand": _write_hens(player.hand, box),
        "discard": _write_hens(player.pile, box),
    }
    extras = {
        "corner": None if corner == MIDDLE else cell_name(corner),
        "coops": _write_hens(player.coop_faces, box),
        "seen": [
            {"card": _write_hen(card, box), "coops_before": before}
            for card, before in zip(player.taken, player.coops_before, strict=True)
        ],
    }
    return written | {key: value for key, value in extras.items() if value}


# Yards.


def _write_cell(yard: Yard, cell: int, box: Box) -> str | Json | None:
    if holds(yard.hens, cell):
        return _write_hen(yard.cards[cell], box)
    return "coop" if holds(yard.coops, cell) else None


def _read_layout(fields: Json, player: Text) -> _Layout:
    where = inside(player, "yard")
    cards: dict[tuple[int, int], Hen | None] = {}
    for row, line in enumerate(read_list(fields.get("yard", []), where, SIDE)):
        for column, card in enumerate(read_list(line, where, SIDE)):
            if isinstance(card, str) and fold(card) in _COOP_WORDS:
                cards[row, column] = None
            elif card is not None:
                cards[row, column] = _read_hen(card, inside(where, f"[{row}, {column}]"))
    rooster = _read_rooster(fields.get("rooster"), cards, inside(player, "rooster"))
    if not cards:
        return _Layout({}, NOWHERE)
    rows, columns = zip(*cards, strict=True)
    height, width = max(rows) - min(rows) + 1, max(columns) - min(columns) + 1
    if max(height, width) > LONG_SIDE or min(height, width) > SHORT_SIDE:
        refuse(
            where,
            f"it must fit in 3 rows by 4 columns, or 4 by 3, but is {height} by {width}.",
            f"3行4列か4行3列に収める必要がありますが、{height}行{width}列あります。",
        )
    corner = _read_corner(fields.get("corner"), height, width, inside(player, "corner"))
    cells = {at: corner + (at[0] - min(rows)) * ROW + at[1] - min(columns) for at in cards}
    whole = sum(map(only, cells.values()))
    if joined(whole & -whole, whole) != whole:
        refuse(
            where,
            "its cards must all be joined side to side.",
            "すべてのカードが辺でつながっている必要があります。",
        )
    by_cell = {cells[at]: card for at, card in cards.items()}
    return _Layout(by_cell, cells[rooster] if rooster else NOWHERE)


def _read_rooster(
    written: object, cards: Mapping[tuple[int, int], Hen | None], where: Text
) -> tuple[int, int] | None:
    if written is None:
        return None
    if not isinstance(written, list | tuple) or len(written) != 2:
        refuse(where, "expected a row and a column.", "行と列の2つの数が必要です。")
    row, column = (read_number(number, where, 0, SIDE - 1) for number in written)
    if not cards.get((row, column)):
        refuse(
            where,
            f"it must stand on a hen, and there is none at [{row}, {column}].",
            f"おんどりは鶏の上に置きますが、[{row}, {column}] に鶏はいません。",
        )
    return row, column


def _read_corner(written: object, height: int, width: int, where: Text) -> int:
    corners = [cell_name(MIDDLE - up * ROW - left) for up in range(height) for left in range(width)]
    if written is not None and written not in corners:
        refuse(
            where,
            f"a yard reaches {corners[0]}, so this one begins at one of {', '.join(corners)}.",
            f"鶏舎は{corners[0]}を含むので、左上は {'、'.join(corners)} のどれかです。",
        )
    return MIDDLE if written is None else CELL_NAMES[str(written)]
