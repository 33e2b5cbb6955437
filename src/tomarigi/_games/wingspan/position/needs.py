"""The options that a position's cards call for, where it does not give them."""

from collections.abc import Iterator

from tomarigi._core.fields import Json
from tomarigi._core.names import fold
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, NAME_CARDS
from tomarigi._games.wingspan.rules.goals import GOALS
from tomarigi._games.wingspan.rules.ruleset import FEWEST_IN_FLOCK
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES, GOAL_NAMES

_BIRD_PILES = (*HABITAT_IDS, "hand", "parcel", "tray", "deck", "discard", "face_up")
_BONUS_PILES = ("bonus", "bonus_discards", "bonus_copies", "bonus_deck")
_JAPANESE_TITLES = {card.row["name_ja"] for card in NAME_CARDS if card.printing == "ja"}


def _holders(position: Json) -> list[Json]:
    """Nothing is checked yet: whatever has the wrong shape is refused when it is read."""
    players = position.get("players")
    others = [position, position.get("automa_holds"), position.get("second_group")]
    found = [*(players if isinstance(players, list | tuple) else []), *others]
    return [holder for holder in found if isinstance(holder, dict)]


def _written(position: Json, keys: tuple[str, ...]) -> Iterator[object]:
    for holder in _holders(position):
        for key in keys:
            cards = holder.get(key)
            for card in cards[: len(BIRDS)] if isinstance(cards, list | tuple) else [cards]:
                yield card.get("bird") if isinstance(card, dict) else card


def with_needed_sets(position: Json, seats: int) -> Json:
    goals = [GOAL_NAMES.find(name) for name in _written(position, ("goals",))]
    on_map = any(GOALS[goal].on_map for goal in goals if goal is not None)
    on_map = on_map or any(
        "duet" in holder for holder in _holders(position) if holder is not position
    )
    needs: Json = {"duet": True} if on_map else {}
    if "sets" not in position:
        birds = map(BIRD_NAMES.find, _written(position, _BIRD_PILES))
        cards = map(BONUS_NAMES.find, _written(position, _BONUS_PILES))
        rows = [BIRDS[bird].row for bird in birds if bird is not None]
        rows += [BONUS_CARDS[card].row for card in cards if card is not None]
        rows += [GOALS[goal].row for goal in goals if goal is not None]
        asia = on_map or position.get("duet") is True or seats >= FEWEST_IN_FLOCK
        needs["sets"] = ["base", *{row["box"] for row in rows}, *["asia"] * asia]
    return needs | position


def with_edition(position: Json) -> Json:
    """A name card under its Japanese printed title is the Japanese edition's."""
    titles = {fold(title) for title in _JAPANESE_TITLES}
    names = [name for name in _written(position, _BONUS_PILES) if isinstance(name, str)]
    return {"edition": "ja"} | position if any(fold(name) in titles for name in names) else position
