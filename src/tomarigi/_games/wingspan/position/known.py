"""A position that holds only what one seat knows."""

from tomarigi._core.fields import Json
from tomarigi._games.wingspan.options import options_of
from tomarigi._games.wingspan.position.write import write_position
from tomarigi._games.wingspan.rules.draft import BIRDS_DEALT, BONUS_DEALT
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.view_parts import groups, named, supply
from tomarigi._games.wingspan.words.lexicon import BONUS_NAMES, GOAL_NAMES


def position_known_to(sample: Wingspan, seat: int) -> Json:
    if sample.drafting:
        return _opening(sample, seat)
    position = write_position(sample)
    for rival in position["players"][:seat] + position["players"][seat + 1 :]:
        if not sample.ruleset.open_hands:
            rival["hand"] = len(rival["hand"]) + len(rival.pop("parcel", []))
        rival["bonus"] = len(rival["bonus"])
        rival.pop("bonus_discards", None)
        rival.pop("bonus_copies", None)
    return position


def _opening(sample: Wingspan, seat: int) -> Json:
    """As dealt, before any pick."""
    own = sample.players[seat]
    players: list[Json] = [{"hand": BIRDS_DEALT, "bonus": BONUS_DEALT} for _ in sample.players]
    players[seat] = {"hand": named(own.hand), "bonus": named(own.bonus_offer, BONUS_NAMES.ids)}
    first, *second = (
        {"feeder": supply(group)["feeder"], "tray": named(group.tray)} for group in groups(sample)
    )
    position = {
        "game": "wingspan",
        "draft": True,
        "to_move": seat,
        **{key: value for key, value in options_of(sample).items() if value},
        "goals": named(sample.goals, GOAL_NAMES.ids),
        **first,
        "players": players,
    }
    if second:
        position["second_group"] = second[0]
    if sample.automa:
        position["automa_holds"] = {"bonus": BONUS_NAMES.ids[sample.automa.bonus]}
    return position
