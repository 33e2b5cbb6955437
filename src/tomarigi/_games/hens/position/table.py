"""Reads and writes a whole position."""

from typing import NamedTuple

from librt.vecs import vec
from mypy_extensions import i16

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
from tomarigi._core.gaps import is_count, unknown_count
from tomarigi._core.text import Text
from tomarigi._games.hens.position.cards import (
    POSITION,
    card_in,
    cards_in,
    is_short,
    read_hen,
    read_hens,
    spare_hens,
    write_hen,
    write_hens,
)
from tomarigi._games.hens.position.yards import Layout, read_layout, write_cell
from tomarigi._games.hens.rules.goals import GOALS, Goal
from tomarigi._games.hens.rules.grid import MIDDLE, NOWHERE, ROW
from tomarigi._games.hens.rules.moves import CARD_STREAM, DISCARDING, FIRST_DRAW, GOAL_STREAM
from tomarigi._games.hens.rules.player import Player
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import EMPTY_YARD, FULL_YARD
from tomarigi._games.hens.sets.cards import Box
from tomarigi._games.hens.sets.deck import cards_to_finish, read_deck, write_deck
from tomarigi._games.hens.sets.printed import (
    STANDARD_BOX,
    STANDARD_HENS,
    Hen,
    card_name,
    hen_of,
    hens_in,
    pack,
)
from tomarigi._games.hens.words.notation import cell_name

MOST_SEATS = 4

_KEYS = ("game", "goal", "to_move", "deck", "players", "neighbour", "shuffled", "redrawn", "box")
_PLAYER_KEYS = ("name", "yard", "rooster", "hand", "discard", "corner", "coops", "seen")


class _Seat(NamedTuple):
    """A player as written."""

    where: Text
    layout: Layout
    hand: list[Hen]
    unknown: int  # cards in hand that are only counted
    discard: list[Hen]
    coops: list[Hen]
    seen: list[tuple[Hen, int]]

    def places(self) -> list[tuple[Text, list[Hen]]]:
        yard = list(filter(None, self.layout.cards.values()))
        hens = {"yard": yard, "hand": self.hand, "discard": self.discard, "coops": self.coops}
        return [(inside(self.where, key), cards) for key, cards in hens.items()]


def read_goal(number: object, where: Text) -> int | None:
    return None if number is None else read_number(number, inside(where, "goal"), 1, len(GOALS))


def deal_goal(number: int | None, chance: Chance) -> Goal:
    return GOALS[chance.roll(GOAL_STREAM, len(GOALS)) if number is None else number - 1]


def read_position(position: Json, chance: Chance) -> HensState:
    fields = read_object(position, POSITION, _KEYS, required=("players",))
    written = read_list(fields["players"], inside(POSITION, "players"), MOST_SEATS)
    if not written:
        refuse(POSITION, "it needs at least one player.", "プレイヤーが1人以上必要です。")
    printed = STANDARD_BOX
    if fields.get("box") is not None:
        printed = pack(read_deck(fields["box"], inside(POSITION, "box")))
    seats = [_read_seat(one, player_place(seat, one), printed) for seat, one in enumerate(written)]
    piles = [
        (inside(POSITION, key), read_hens(fields.get(key), inside(POSITION, key), printed))
        for key in ("deck", "shuffled", "neighbour")
    ]
    stacked, shuffled, neighbour = (hens for _, hens in piles)
    if neighbour and len(seats) > 1:
        refuse(
            POSITION,
            "only the house solo has a neighbour.",
            "お隣さんがいるのは、ハウスルールのソロだけです。",
        )
    places = [*piles, *(place for seat in seats for place in seat.places())]
    spare = spare_hens(places, printed)
    box = pack([*spare, *(hen for _, hens in places for hen in hens)])
    goal = deal_goal(read_goal(fields.get("goal"), POSITION), chance)
    unnamed = sorted(cards_in(spare, box))
    state = HensState([_seat(seat, box, unnamed, chance) for seat in seats], box, goal, chance)
    state.deck = vec[i16](sorted([*unnamed, *cards_in(shuffled, box)]))
    state.stacked = cards_in(reversed(stacked), box)
    state.neighbour = cards_in(neighbour, box)
    _read_redrawn(fields.get("redrawn"), state, printed)
    _require_cards_to_finish(state)
    first = 0 if fields.get("to_move") is None else fields["to_move"]
    state.begin(read_number(first, inside(POSITION, "to_move"), 0, state.seats - 1))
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
        "deck": write_hens(state.stacked, box)[::-1],
        "players": [_write_player(player, box) for player in state.players],
    }
    if state.seats == 1:
        position["neighbour"] = write_hens(state.neighbour, box)
    if is_short(box):
        position["box"] = write_deck(hens_in(box))
    elif unusual := [card for card in sorted(state.deck) if hen_of(card, box) not in STANDARD_HENS]:
        position["shuffled"] = write_hens(unusual, box)
    if len(state.reshuffled):
        position["redrawn"] = [write_hens(player.redrawn, box) for player in state.players]
    return position


def _read_redrawn(written: object, state: HensState, printed: Box) -> None:
    if written is None:
        return
    where = inside(POSITION, "redrawn")
    reshuffled = [*state.deck, *state.stacked]
    for player, cards in zip(state.players, read_list(written, where, state.seats), strict=False):
        drawn = sorted(cards_in(read_hens(cards, where, printed), state.box, where))
        player.redrawn = vec[i16](drawn)
        reshuffled += drawn
    state.reshuffled = vec[i16](sorted(reshuffled))


def _require_cards_to_finish(state: HensState) -> None:
    turns = sum(FULL_YARD - player.yard.size for player in state.players)
    loose = state.deck_size() + len(state.neighbour) + sum(len(p.pile) for p in state.players)
    needed = cards_to_finish(turns, state.seats)
    if turns and loose < needed:
        refuse(
            POSITION,
            f"the hands hold too many cards, or the box too few: finishing the game takes "
            f"{needed} in the deck and the discard piles, which have {loose}.",
            f"カードが足りません。最後まで遊ぶには山札と捨て札に{needed}枚必要ですが、"
            f"{loose}枚しかありません。",
        )


# Players.


def _read_seat(written: object, where: Text, printed: Box) -> _Seat:
    fields = read_object(written, where, _PLAYER_KEYS)
    read_player_name(fields.get("name", ""), inside(where, "name"))
    layout = read_layout(fields, where, printed)
    unknown = unknown_count(fields.get("hand"), inside(where, "hand"), len(STANDARD_HENS))
    if is_count(fields.get("hand")):
        del fields["hand"]
    hand, discard, coops = (
        read_hens(fields.get(key), inside(where, key), printed)
        for key in ("hand", "discard", "coops")
    )
    built = list(layout.cards.values()).count(None)
    read_list(coops, inside(where, "coops"), built)
    seen, at = [], inside(where, "seen")
    for entry in read_list(fields.get("seen", []), at, len(STANDARD_HENS)):
        taken = read_object(entry, at, ("card", "coops_before"), required=("card",))
        before = read_number(taken.get("coops_before", built), inside(at, "coops_before"), 0, built)
        seen.append((read_hen(taken["card"], at, printed), before))
    seen.sort(key=lambda entry: entry[1])
    # Of a hand that is only counted, the cards seen to enter it are known.
    known = _unaccounted(seen, coops, hand)[:unknown]
    seat = _Seat(where, layout, hand + known, unknown - len(known), discard, coops, seen)
    _require_seen_cards(seat)
    return seat


def _unaccounted(seen: list[tuple[Hen, int]], coops: list[Hen], hand: list[Hen]) -> list[Hen]:
    """The cards seen taken that are neither in the hand nor under a later coop."""
    held: list[Hen | None] = [*coops, *hand]
    lost = []
    for hen, coops_before in reversed(seen):
        first = min(coops_before, len(coops))
        if hen in held[first:]:
            held[held.index(hen, first)] = None
        else:
            lost.append(hen)
    return lost


def _require_seen_cards(seat: _Seat) -> None:
    if lost := _unaccounted(seat.seen, seat.coops, seat.hand):
        name = card_name(lost[0].kind)
        refuse(
            inside(seat.where, "seen"),
            f"{name.en} is neither in the hand nor under a later coop.",
            f"{name.ja}が、手札にも、その後に出した鶏小屋にもありません。",
        )


def _seat(seat: _Seat, box: Box, unnamed: list[int], chance: Chance) -> Player:
    """Lay out a player's cards. Unknown cards, in hand or as coops, come from `unnamed`."""
    yard = EMPTY_YARD
    for cell, hen in seat.layout.cards.items():
        yard = yard.with_hen(cell, card_in(hen, box), box) if hen else yard.with_coop(cell)
    faces = [card_in(hen, box) for hen in seat.coops]
    for _ in range(list(seat.layout.cards.values()).count(None) - len(faces)):
        if not unnamed:
            refuse(
                seat.where,
                "every card is named elsewhere, so none is left to be a coop.",
                "すべてのカードがほかの場所にあるため、鶏小屋にするカードが残っていません。",
            )
        faces.append(unnamed.pop(chance.draw(CARD_STREAM, vec[i16](unnamed))))
    if seat.unknown > len(unnamed):
        refuse(
            inside(seat.where, "hand"),
            f"it has {seat.unknown} unknown cards, but only {len(unnamed)} are left.",
            f"不明なカードが{seat.unknown}枚ありますが、残りのカードは{len(unnamed)}枚です。",
        )
    dealt = [unnamed.pop(chance.draw(CARD_STREAM, vec[i16](unnamed))) for _ in range(seat.unknown)]
    player = Player(yard.with_rooster(seat.layout.rooster))
    player.hand = vec[i16](sorted([*cards_in(seat.hand, box), *dealt]))
    player.pile = cards_in(seat.discard, box)
    player.coop_faces = vec[i16](faces)
    player.taken = cards_in((hen for hen, _ in seat.seen), box)
    player.coops_before = vec[i16]([before for _, before in seat.seen])
    return player


def _write_player(player: Player, box: Box) -> Json:
    yard = player.yard
    corner = yard.top * ROW + yard.left
    rows = range(yard.top, yard.bottom + 1) if yard.size else range(0)
    columns = range(yard.left, yard.right + 1)
    written: Json = {
        "yard": [[write_cell(yard, row * ROW + col, box) for col in columns] for row in rows],
        "rooster": None
        if yard.rooster == NOWHERE
        else list(divmod(int(yard.rooster - corner), int(ROW))),
        "hand": write_hens(player.hand, box),
        "discard": write_hens(player.pile, box),
    }
    extras = {
        "corner": None if corner == MIDDLE else cell_name(corner),
        "coops": write_hens(player.coop_faces, box),
        "seen": [
            {"card": write_hen(card, box), "coops_before": before}
            for card, before in zip(player.taken, player.coops_before, strict=True)
        ],
    }
    return written | {key: value for key, value in extras.items() if value}
