"""What a Hens turn does, in the players' words: the difference between two views."""

from collections.abc import Iterator

from tomarigi._coach.plans import Fact
from tomarigi._core.fields import Json
from tomarigi._core.state import State
from tomarigi._core.text import Text, all_of, plural
from tomarigi._core.view import View
from tomarigi._hens import moves
from tomarigi._hens.printed import BREEDS, CARD_IDS, card_name
from tomarigi._hens.state import HensState

AT_ONCE = Text("Rooster", "おんどり")

_COLOURS = {breed.colour.en: breed.colour for breed in BREEDS}
_PARTS = {
    "largest_group": Text("your largest group", "最大グループ"),
    "rooster": Text("your rooster's group", "おんどりのグループ"),
    "medals": Text("medals", "メダル"),
    "coops": Text("coops", "鶏小屋"),
    "goal_top": Text("the upper goal", "上の目標"),
    "goal_bottom": Text("the lower goal", "下の目標"),
}


def choosing_at_once(state: State) -> bool:
    return isinstance(state, HensState) and state.step == moves.ROOSTERS


def prospect(move: int) -> Text | None:
    if not moves.PLACE <= move < moves.COOP:
        return None
    card = card_name(moves.placed_card(move))
    return Text(f"Lets you place {card.en} next turn.", f"次の手番で{card.ja}を出せます。")


def changes(before: View, after: View) -> list[Fact]:
    was, now = (view.to_dict()["players"][before._seat] for view in (before, after))
    return [*_groups(was, now), *_scores(was, now), *_hand(now)]


def _groups(was: Json, now: Json) -> Iterator[Fact]:
    filled = {place["cell"] for place in was["yard"]}
    for group in now["groups"]:
        colour, size = _COLOURS[group["colour"]], group["size"]
        if size > 1 and not filled.issuperset(group["cells"]):
            eggs = plural(group["eggs"], "egg")
            yield Fact(
                size / 2,
                Text(
                    f"Makes a {colour.en} group of {size} hens with {eggs}.",
                    f"{colour.ja}のグループが{size}羽、卵{group['eggs']}個になります。",
                ),
            )


def _scores(was: Json, now: Json) -> Iterator[Fact]:
    for part, name in _PARTS.items():
        gain = now["score"]["parts"][part] - was["score"]["parts"][part]
        points = plural(abs(gain), "point")
        if gain > 0:
            text = Text(f"Scores {points} for {name.en}.", f"{name.ja}で{gain}点増えます。")
            yield Fact(gain + 0.5, text)
        elif gain < 0:
            text = Text(f"Gives up {points} for {name.en}.", f"{name.ja}で{-gain}点減ります。")
            yield Fact(0.1, text)
        elif part.startswith("goal_"):
            old, new = (player["goal_counts"][part.removeprefix("goal_")] for player in (was, now))
            if new > old:
                english = f"Brings your count for {name.en} to {new}."
                yield Fact(1, Text(english, f"{name.ja}の対象の数が{new}になります。"))


def _hand(now: Json) -> Iterator[Fact]:
    """The cards in hand that could go on to join the groups that score."""
    if not now["open"]:
        return
    for group in now["groups"]:
        kept = [card for card in now["hand"] if card["colour"] == group["colour"]]
        if kept and (group["largest"] or group["rooster"]):
            names = [card_name(CARD_IDS.index(card["id"])) for card in kept]
            which = _PARTS["largest_group" if group["largest"] else "rooster"]
            yield Fact(
                0.6 * len(kept),
                Text(
                    f"Keeps {all_of(names).en} for {which.en}.",
                    f"{which.ja}用に{all_of(names).ja}を手札に残します。",
                ),
            )
