"""A seat's view as JSON data (docs/views.md). Built from `seen_by`, it cannot hold a secret."""

from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan import view_parts as more
from tomarigi._games.wingspan.options import options_of
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules import draft, scoring
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, ENTRIES, NO_AUTOMA_CARD, Automa
from tomarigi._games.wingspan.rules.dice import FACE_IDS
from tomarigi._games.wingspan.rules.food import FOOD_IDS, amount
from tomarigi._games.wingspan.rules.goals import GOALS, goal_count, goal_points
from tomarigi._games.wingspan.rules.notes import noted_card, noted_holder
from tomarigi._games.wingspan.rules.player import COLUMNS, Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of, left_of
from tomarigi._games.wingspan.rules.supply import group_of
from tomarigi._games.wingspan.rules.table import IN_TURN, ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, NO_CARD, NO_HABITAT, TEAL
from tomarigi._games.wingspan.view_parts import named
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES, GOAL_NAMES
from tomarigi._games.wingspan.words.moves import NOTATIONS
from tomarigi._games.wingspan.words.terms import foods_of
from tomarigi._kit.ties import tie_break


def score_parts(table: Wingspan, side: int) -> dict[str, int]:
    parts = dict(zip(scoring.PART_IDS, scoring.score_parts(table, side), strict=True))
    if table.ruleset.nectar:
        parts["nectar"] = scoring.nectar_points(table, side)
    if table.ruleset.duet:
        parts["duet"] = scoring.duet_points(table, side)
    return parts


def describe_rows(table: Wingspan, player: Player) -> Json:
    return {
        name: [
            {
                "bird": BIRD_NAMES.ids[player.bird_at(slot)],
                "eggs": player.eggs_at(slot),
                "cached": player.cached_at(slot),
                "tucked": player.tucked_at(slot),
                "used": player.pink_used_at(slot),
                **(more.on_bird(player, slot) if table.ruleset.expanded else {}),
            }
            for slot in range(habitat * COLUMNS, habitat * COLUMNS + player.row_size(habitat))
        ]
        for habitat, name in enumerate(HABITAT_IDS)
    }


def describe_food(table: Wingspan, player: Player) -> dict[str, int]:
    return {FOOD_IDS[food]: amount(player.food, food) for food in foods_of(table.ruleset.foods)}


def is_between_turns(table: Wingspan) -> bool:
    return not table.drafting and (
        table.to_move == NOBODY or effect_of(table.top()) is CHOOSE_ACTION
    )


def describe(seen: Wingspan, seat: int) -> Json:
    over = seen.round == ROUNDS
    supply = seen.far if seen.far and group_of(seat) != seen.group else seen
    return {
        **options_of(seen),
        "phase": "draft" if seen.drafting else "over" if over else "play",
        "round": min(seen.round + 1, ROUNDS),
        "active": None if seen.active == NOBODY else seen.active,
        "first_player": None if seen.drafting else seen.first_player,
        "action": _action(seen),
        "goals": [_goal(seen, round_) for round_ in range(ROUNDS)],
        **more.supply(supply),
        "bonus_deck_size": len(seen.bonus_deck),
        "pack": named(seen.pack),
        "decision": _decision(seen, seat),
        "playing": _playing(seen),
        "discards_owed": seen.discards_owed,
        "players": [_player(seen, owner, seat) for owner in range(seen.seats)],
        "automa": seen.automa and _automa(seen, seen.automa),
        "tie_break": _tie_break(seen) if over else None,
        **more.on_table(seen),
    }


def _tie_break(seen: Wingspan) -> Json | None:
    sides = range(seen.sides())
    food = [scoring.spare_food(seen, side) for side in sides]
    return tie_break([scoring.score(seen, side) for side in sides], {"food": food})


def _action(seen: Wingspan) -> str | None:
    if seen.stage != IN_TURN:
        return "round_end" if seen.stage == TEAL else "game_end"
    if seen.row != NO_HABITAT:
        return HABITAT_IDS[seen.row]
    steps = list(seen.steps)[: seen.step_count]
    return "play" if any(bird_of(step) != NO_CARD for step in steps) else None


def _goal(seen: Wingspan, round_: int) -> Json:
    sides = range(seen.sides())
    return {
        "id": GOAL_NAMES.ids[seen.goals[round_]],
        "finished": round_ < seen.goals_scored,
        "counts": [goal_count(seen, round_, side) for side in sides],
        "points": [goal_points(seen, round_, side) for side in sides],
    }


def _decision(seen: Wingspan, seat: int) -> Json | None:
    if seen.drafting:
        if seat < 0 or not seen.is_waiting(seat):
            return None
        left = draft.KEPT - draft.picks_made(seen.players[seat])
        kind = "draft" if left else "draft_bonus"
        return {"kind": kind, "seat": seat, "bird": None, "left": left or 1}
    if seen.to_move == NOBODY:
        return None
    step = seen.top()
    return {
        "kind": effect_of(step).kind,
        "seat": seen.to_move,
        "bird": None if bird_of(step) == NO_CARD else BIRD_NAMES.ids[bird_of(step)],
        "left": left_of(step),
        **more.of_decision(seen),
    }


def _playing(seen: Wingspan) -> Json | None:
    if seen.playing == NO_CARD:
        return None
    return {"bird": BIRD_NAMES.ids[seen.playing], "habitat": HABITAT_IDS[seen.playing_in]}


def _score(seen: Wingspan, side: int) -> Json:
    parts = score_parts(seen, side)
    return {"total": sum(parts.values()), "parts": parts}


def _player(seen: Wingspan, owner: int, seat: int) -> Json:
    player = seen.players[owner]
    own = owner == seat
    picks = [pick for pick in range(draft.PICKS) if draft.has_picked(player, pick)]
    kept = [NOTATIONS[draft.pick_move(player, pick)].removeprefix("keep ") for pick in picks]
    hand_shown = own or (seen.ruleset.open_hands and not seen.drafting)
    return {
        "turns_left": player.turns_left,
        **describe_rows(seen, player),
        "food": describe_food(seen, player),
        "hand_size": len(player.hand),
        "hand": named(player.hand) if hand_shown else None,
        "seen": named(
            noted_card(entry) for entry in seen.sightings if noted_holder(entry) == owner != seat
        ),
        "bonus_count": len(player.bonus),
        "bonus": more.scored(seen, player, player.bonus) if own or seen.round == ROUNDS else None,
        "bonus_offer": named(player.bonus_offer, BONUS_NAMES.ids) if own else None,
        "kept": kept if own and seen.drafting else None,
        "score": _score(seen, owner),
        **more.of_player(seen, owner, seat),
    }


def _automa(seen: Wingspan, automa: Automa) -> Json:
    card, round_ = None, min(seen.round, ROUNDS - 1)
    if automa.last_card != NO_AUTOMA_CARD:
        entry = ENTRIES[automa.last_card, automa.last_round]
        card = {
            "number": automa.last_card + 1,
            "round": automa.last_round + 1,
            "action": entry.action,
            "eggs": entry.eggs,
            "dice": [FACE_IDS[face] for face in entry.faces],
            "cubes": entry.cubes,
            "pink": entry.pink,
        }
    return {
        "level": options_of(seen)["automa"],
        "bird_value": automa.bird_value,
        "bonus": BONUS_NAMES.ids[automa.bonus],
        "card": card,
        "deck_size": len(automa.deck),
        "face_up": named(automa.face_up),
        "face_down": automa.face_down,
        "eggs": automa.eggs,
        "base": GOALS[int(seen.goals[round_])].automa_base[round_],
        "cubes": automa.cubes,
        "score": _score(seen, AUTOMA_SIDE),
        **more.of_automa(seen, automa),
    }
