"""What a position leaves out, and whether it matters. Each position here has already been read."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tomarigi._core.bits import bit_count
from tomarigi._core.fields import Json
from tomarigi._core.gaps import is_count
from tomarigi._core.text import Text, all_of, plural
from tomarigi._games.hens.position.cards import POSITION, read_hen
from tomarigi._games.hens.rules.goals import GOALS
from tomarigi._games.hens.rules.grid import NOWHERE, cells_of
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import ROOSTER_ROUND, HensState
from tomarigi._games.hens.sets.printed import STANDARD_BOX, Hen, card_name, hen_of
from tomarigi._kit.decks import has_own_deck


def missing(position: Json, state: HensState, names: Sequence[Text]) -> Iterator[Text]:  # noqa: ARG001
    """What the score cannot do without."""
    tallies = [Tally(player.yard) for player in state.players]
    scores = {tuple(tally.total(goal) for tally in tallies) for goal in GOALS}
    if position.get("goal") is None and len(scores) > 1:
        yield Text(
            f"Give the goal card's number, 1 to {len(GOALS)}, as 'goal'.",
            f"目標カードの番号（1〜{len(GOALS)}）を 'goal' に書いてください。",
        )


def made_up(position: Json, state: HensState, seat: int, names: Sequence[Text]) -> Iterator[Text]:
    """What a hint for this seat takes as given, though the position does not say it."""
    players = position["players"]
    if position.get("goal") is None:
        yield Text(
            f"The goal card is not given, so card {state.goal.number} is made up.",
            f"目標カードの指定がないため、{state.goal.number}番のカードと仮定しました。",
        )
    if empty := [names[at] for at, player in enumerate(players) if player.get("hand") is None]:
        who = all_of(empty)
        yield Text(
            f"No hand is given for {who.en}: it is taken to be empty.",
            f"{who.ja}の手札は、指定がないため0枚と仮定しました。",
        )
    for name, player in zip(names, state.players, strict=True):
        if player.yard.size > ROOSTER_ROUND and player.yard.rooster == NOWHERE:
            yield Text(
                f"No rooster is given for {name.en}, who is taken to have none.",
                f"{name.ja}のおんどりは、指定がないため置かれていないと仮定しました。",
            )
    who, own = names[seat], state.players[seat]
    if is_count(players[seat].get("hand")) and len(own.hand):
        cards = all_of(map(card_name, own.hand))
        yield Text(
            f"The hand of {who.en} is made up: {cards.en}.",
            f"{who.ja}の手札は{cards.ja}と仮定しました。",
        )
    if bit_count(own.yard.coops) > len(players[seat].get("coops") or []):
        yield Text(
            f"The cards that lie face down as {who.en}'s coops are made up.",
            f"{who.ja}が鶏小屋として伏せたカードは、仮のものです。",
        )


def stand_in(start: Json, state: HensState) -> Text | None:
    return stand_in_notice(sum(map(len, stand_in_cells(start, state))))


def stand_in_notice(hens: int) -> Text | None:
    if not hens:
        return None
    return Text(
        f"This score uses our stand-in eggs and medals for {plural(hens, 'hen')}, "
        "not the printed figures.",
        f"この得点は、鶏{hens}羽の卵とメダルに仮の数値を使っています。製品版の数値とは異なります。",
    )


def stand_in_cells(start: Json, state: HensState) -> list[set[int]]:
    """By seat, the hens whose eggs or medals are ours, and not from a real card."""
    if has_own_deck(start):
        return [set() for _ in state.players]
    position = start.get("position", {})
    seats = position.get("players", [{}] * state.seats)
    loose = [position.get(key) for key in ("deck", "shuffled", "neighbour")]
    loose += [seat.get(key) for seat in seats for key in ("hand", "discard")]
    drawn = _figured(loose) if state.turn else Counter()
    found = []
    for seat, player in zip(seats, state.players, strict=True):
        laid, cells = _figured(seat.get("yard", [])), set()
        for cell in cells_of(player.yard.hens):
            hen = hen_of(player.yard.cards[cell], state.box)
            if real := next((hens for hens in (laid, drawn) if hens[hen]), None):
                real[hen] -= 1
            else:
                cells.add(cell)
        found.append(cells)
    return found


def _figured(piles: Sequence[Any]) -> Counter[Hen]:
    cards = (card for pile in piles if isinstance(pile, list) for card in pile)
    return Counter(
        read_hen(card, POSITION, STANDARD_BOX)
        for card in cards
        if isinstance(card, Mapping) and {"eggs", "medals"} <= set(card)
    )
