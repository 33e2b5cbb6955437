"""What each kind of sentence about Wingspan claims. `a` is the plan, and `b` its alternative."""

import re
from collections import Counter

from coach_truth import Claims, Json, Turn, signed

import tomarigi
from tomarigi._games import rules_of

CLAIMS = Claims()

_ROWS = ("forest", "grassland", "wetland")
_PRINTED = rules_of("wingspan").catalogue("en")
_BIRDS, _BONUS, _GOALS = (
    {card["name"]: key for key, card in _PRINTED[kind].items()}
    for kind in ("birds", "bonus", "goals")
)
_LAST_ROUND, _FULL_ROW = 4, 5


def _rows(player: Json) -> dict[str, str]:
    return {slot["bird"]: row for row in _ROWS for slot in player[row]}


def _worth(name: str, points: str) -> bool:
    return bool(_PRINTED["birds"][_BIRDS[name]]["points"] == int(points))


def _plays_on(turn: Turn) -> bool:
    return not turn.end["over"] and (turn.end["round"] < _LAST_ROUND or turn.own["turns_left"] > 0)


def _last_turn(view: Json, seat: int, food: Json) -> tomarigi.Game:
    """A table at which this player has the game's last turn, for asking the engine."""
    player, sets = view["players"][seat], sorted({"base", *view.get("sets", [])})
    kept = ("bird", "eggs", "cached", "cache", "sideways")
    seated = {row: [{k: s[k] for k in kept if k in s} for s in player[row]] for row in _ROWS}
    players = [{**seated, "hand": player["hand"], "food": food, "turns_left": 1}, {"turns_left": 0}]
    position = {"game": "wingspan", "sets": sets, "round": _LAST_ROUND, "players": players}
    return tomarigi.from_position(position, 0)


def _can_play(view: Json, seat: int, name: str) -> bool:
    player = view["players"][seat]
    food = {
        kind: n for kind, n in player["food"].items() if kind != "nectar" or player["turns_left"]
    }
    moves = _last_turn(view, seat, food).legal_moves()
    return any(move.startswith(f"play {_BIRDS[name]} ") for move in moves)


def _only_for(a: Turn, b: Turn, name: str) -> bool:
    played = _BIRDS[name] in _rows(b.own)
    ours, theirs = (_can_play(turn.end, turn.seat, name) for turn in (a, b))
    return _plays_on(a) and ours and not theirs and not played


def _could_already(turn: Turn, name: str) -> bool:
    return not turn.at_once and _can_play(turn.start, turn.seat, name)


def _bonus(turn: Turn, name: str) -> Json:
    return next((card for card in turn.own["bonus"] if card["id"] == _BONUS[name]), {})


def _goal(turn: Turn, ahead: int = 0) -> Json:
    goal: Json = turn.end["goals"][turn.start["round"] - 1 + ahead]
    return goal


@CLAIMS.of(r"Plays (.+), for (\d+) points?\.")
def plays(a: Turn, b: Turn, name: str, points: str) -> bool:
    return _BIRDS[name] in _rows(a.own).keys() - _rows(b.own).keys() and _worth(name, points)


@CLAIMS.of(r"Does not play (.+) \((\d+) points?\) now\.")
def does_not_play(a: Turn, b: Turn, name: str, points: str) -> bool:
    return plays(b, a, name, points)


@CLAIMS.of(r"Puts (.+) in your (\w+), not your (\w+)\.")
def habitat(a: Turn, b: Turn, name: str, row: str, other: str) -> bool:
    return _rows(a.own).get(_BIRDS[name]) == row != other == _rows(b.own).get(_BIRDS[name])


@CLAIMS.of(r"Leaves you with (\d+) (more|fewer|less) (egg|tucked|cached)(?:s| cards?| food)?\.")
def pieces(a: Turn, b: Turn, size: str, way: str, kind: str) -> bool:
    key = "eggs" if kind == "egg" else kind
    ours, theirs = (sum(slot[key] for row in _ROWS for slot in turn.own[row]) for turn in (a, b))
    return bool(ours - theirs == signed(size, way))


@CLAIMS.of(r"Leaves you with (\d+) (more|fewer|less) (food|cards? in hand|bonus cards?)\.")
def supplies(a: Turn, b: Turn, size: str, way: str, kind: str) -> bool:
    key = "hand_size" if "hand" in kind else "bonus_count"
    ours, theirs = (sum(t.own["food"].values()) if kind == "food" else t.own[key] for t in (a, b))
    return _plays_on(a) and ours - theirs == signed(size, way)


@CLAIMS.of(r"Leaves you (\d.+) in place of (\d.+)\.")
def kinds_of_food(a: Turn, b: Turn, more: str, less: str) -> bool:
    said = [
        {food.removesuffix("s"): int(count) for count, food in re.findall(r"(\d+) (\w+)", text)}
        for text in (more, less)
    ]
    ours, theirs = Counter[str](a.own["food"]), Counter[str](b.own["food"])
    return _plays_on(a) and said == [ours - theirs, theirs - ours]


@CLAIMS.of(r"Scores (\d+) (more|fewer) points? for this round's goal(, as things stand)?\.")
def goal_points(a: Turn, b: Turn, size: str, way: str, so_far: str | None) -> bool:
    gap = _goal(a)["points"][a.seat] - _goal(b)["points"][a.seat]
    return gap == signed(size, way) and bool(so_far or _goal(a)["finished"])


@CLAIMS.of(r"Scores (\d+) (more|fewer) points? for ([A-Z].+)\.")
def bonus_points(a: Turn, b: Turn, size: str, way: str, name: str) -> bool:
    return bool(_bonus(a, name)["points"] - _bonus(b, name)["points"] == signed(size, way))


@CLAIMS.of(r"Leaves your count for this round's goal at (\d+), not (\d+)\.")
def goal_count(a: Turn, b: Turn, own: str, other: str) -> bool:
    counts = [str(_goal(turn)["counts"][a.seat]) for turn in (a, b)]
    return own != other and counts == [own, other] and not _goal(a)["finished"]


@CLAIMS.of(r"Leaves your count for next round's goal \((.+)\) at (\d+), not (\d+)\.")
def next_goal_count(a: Turn, b: Turn, name: str, own: str, other: str) -> bool:
    counts = [str(_goal(turn, 1)["counts"][a.seat]) for turn in (a, b)]
    return own != other and counts == [own, other] and _goal(a, 1)["id"] == _GOALS[name]


@CLAIMS.of(r"Leaves your count for ([A-Z].+) at (\d+), not (\d+)\.")
def bonus_count(a: Turn, b: Turn, name: str, own: str, other: str) -> bool:
    counts = [str(_bonus(turn, name)["count"]) for turn in (a, b)]
    return own != other and counts == [own, other] and _plays_on(a)


@CLAIMS.of(r"Keeps (.+), now worth (\d+) points?, and not (.+), now worth (\d+) points?\.")
def bonus_kept(a: Turn, b: Turn, kept: str, points: str, left: str, other: str) -> bool:
    worths = [_bonus(a, kept).get("points"), _bonus(b, left).get("points")]
    return worths == [int(points), int(other)] and not _bonus(a, left) and not _bonus(b, kept)


@CLAIMS.of(r"Keeps (\d+) birds? that your bonus card counts, not (\d+)\.")
def liked_birds(a: Turn, b: Turn, own: str, other: str) -> bool:
    counts = [
        sum(t.own["bonus"][0]["id"] in _PRINTED["birds"][bird]["bonus"] for bird in t.own["hand"])
        for t in (a, b)
    ]
    return own != other and counts == [int(own), int(other)]


@CLAIMS.of(r"Lets you play (.+) next turn\.")
def newly_playable(a: Turn, b: Turn, name: str) -> bool:
    return _only_for(a, b, name) and not _could_already(a, name)


@CLAIMS.of(r"Keeps (.+) playable for next turn\.")
def still_playable(a: Turn, b: Turn, name: str) -> bool:
    return _only_for(a, b, name) and _could_already(a, name)


@CLAIMS.of(r"Leaves you short of what (.+) needs\.")
def unplayable(a: Turn, b: Turn, name: str) -> bool:
    return _only_for(b, a, name) and _BIRDS[name] in a.own["hand"]


@CLAIMS.of(r"Goes without (.+), which you could have played next turn\.")
def playable_forgone(a: Turn, b: Turn, name: str) -> bool:
    return _only_for(b, a, name) and _BIRDS[name] not in a.own["hand"]


@CLAIMS.of(r"Leaves you holding (.+) \((\d+) points?\)\.")
def bird_held(a: Turn, b: Turn, name: str, points: str) -> bool:
    """Worth saying only with room for it, and turns to gather its cost."""
    bird = _BIRDS[name]
    filled = {row: sum(1 + ("sideways" in slot) for slot in a.own[row]) for row in _ROWS}
    room = any(filled[row] < _FULL_ROW for row in _PRINTED["birds"][bird]["habitats"])
    time = a.end["round"] < _LAST_ROUND or a.own["turns_left"] >= _LAST_ROUND
    only = bird in a.own["hand"] and bird not in [*b.own["hand"], *_rows(b.own)]
    return only and room and time and _worth(name, points)


@CLAIMS.of(r"Goes without (.+) \((\d+) points?\)\.")
def bird_forgone(a: Turn, b: Turn, name: str, points: str) -> bool:
    return bird_held(b, a, name, points)


@CLAIMS.of(r"Keeps (.+) \((\d+) points?\) on your mat\.")
def bird_kept(a: Turn, b: Turn, name: str, points: str) -> bool:
    return plays(a, b, name, points) and _BIRDS[name] in _rows(a.start["players"][a.seat])


@CLAIMS.of(r"Loses (.+) \((\d+) points?\) from your mat\.")
def bird_lost(a: Turn, b: Turn, name: str, points: str) -> bool:
    return bird_kept(b, a, name, points)


@CLAIMS.of(
    r"Scores (\d+) (more|fewer) points? for "
    r"(the nectar majorities|your largest group on the map)(, as things stand)?\."
)
def nectar_or_map(a: Turn, b: Turn, size: str, way: str, what: str, so_far: str | None) -> bool:
    ours, theirs = (
        t.own["score"]["parts"]["nectar" if "nectar" in what else "duet"] for t in (a, b)
    )
    return ours - theirs == signed(size, way) and bool(so_far or a.end["over"])


@CLAIMS.of(r"Leaves your count for nectar spent in the (\w+) at (\d+), not (\d+)\.")
def nectar_spent(a: Turn, b: Turn, row: str, own: str, other: str) -> bool:
    return [str(turn.own["spent_nectar"][row]) for turn in (a, b)] == [own, other]


@CLAIMS.of(r"Leaves (\d+) nectar unspent after your last turn of the round, not (\d+)\.")
def nectar_unspent(a: Turn, b: Turn, own: str, other: str) -> bool:
    left = [str(turn.own["food"]["nectar"]) for turn in (a, b)]
    return left == [own, other] and a.own["turns_left"] == 0


@CLAIMS.of(r"Leaves you (\d+) tokens? on the reset space, not (\d+)\.")
def resets(a: Turn, b: Turn, own: str, other: str) -> bool:
    return [str(turn.own["duet_resets"]) for turn in (a, b)] == [own, other]


@CLAIMS.of(r"Lets you use (.+) at the (?:game's end|end of the (\d) rounds? left)\.")
def power_to_come(a: Turn, b: Turn, name: str, rounds: str | None) -> bool:
    bird, to_come = _BIRDS[name], sum(not goal["finished"] for goal in a.end["goals"])
    timely = _PRINTED["birds"][bird]["timing"] == ("teal" if rounds else "yellow")
    only = bird in _rows(a.own) and bird not in _rows(b.own)
    return only and timely and int(rounds or to_come) == to_come


@CLAIMS.of(r"Makes (\d) of the 4 actions that (.+) needs this round, not (\d)\.")
def actions_used(a: Turn, b: Turn, own: str, name: str, other: str) -> bool:
    used = [str(sum(map(bool, turn.own["cubes"].values()))) for turn in (a, b)]
    return used == [own, other] and _BIRDS[name] in _rows(a.own)


def _scored_at_the_end(turn: Turn, bird: str) -> int:
    """The eggs and tucks of that bird's power, if nothing else is done."""
    game, gains = _last_turn(turn.end, turn.seat, {}), 0
    game.apply("draw cards")
    while not game.is_over and f"use {bird}" not in game.legal_moves():
        game.apply("skip")
    while not game.is_over and (not gains or game.legal_moves()[0].startswith("lay ")):
        before = game.view(0).to_dict()["players"][0]["score"]["parts"]
        game.apply(f"use {bird}" if f"use {bird}" in game.legal_moves() else game.legal_moves()[0])
        after = game.view(0).to_dict()["players"][0]["score"]["parts"]
        gains += sum(after[part] - before[part] for part in ("eggs", "tucked"))
    return gains


@CLAIMS.of(r"Lets (.+) score (\d+) points? at the \w+'s end, not (\d+), as things stand\.")
def power_fed(a: Turn, b: Turn, name: str, own: str, other: str) -> bool:
    return [str(_scored_at_the_end(turn, _BIRDS[name])) for turn in (a, b)] == [own, other]
