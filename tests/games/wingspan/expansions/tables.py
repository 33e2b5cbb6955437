"""Small tables with the expansions, made as `scenario` makes the base game's."""

import tomarigi
from games.wingspan.printed import EXPANSIONS, FOODS
from games.wingspan.scenario import Table, position, scenario
from logs import log_of
from tomarigi._core.backstage import rules_in
from tomarigi._core.start import replay

EVERY_SET = ["base", *EXPANSIONS]
SIX_FOODS = [*FOODS, "nectar"]
NECTAR_FEEDER = ["invertebrate", "seed/nectar", "fish", "fruit/nectar", "rodent"]
DUET_GOALS = ["duet_total", "duet_in_forest", "duet_in_wetland", "duet_rows"]
ALL_ACTIONS = {"play": 1, "forest": 1, "grassland": 1, "wetland": 1}
DONE = {"turns_left": 0}
NAMES = ["Aoi", "Ben", "Chie", "Dan", "Emi", "Fay", "Gen"]


def european(**keys):
    return scenario(**{"sets": ["base", "european"], **keys})


def oceania(**keys):
    return scenario(**{"sets": ["base", "european", "oceania"], "feeder": NECTAR_FEEDER, **keys})


def asia(**keys):
    return scenario(**{"sets": ["base", "european", "asia"], **keys})


def every_set(**keys):
    return oceania(**{"sets": EVERY_SET, **keys})


def duet(tokens=(), seed=0, **keys):
    """`tokens` are seat 0's."""
    keys = {"sets": ["base", "european", "asia"], "duet": True, "goals": DUET_GOALS, **keys}
    if "oceania" in keys["sets"]:
        keys.setdefault("feeder", NECTAR_FEEDER)
    written = position(**keys)
    written["players"][0]["duet"] = list(tokens)
    return Table(tomarigi.from_position(written, seed=seed))


def flock(seats=6, players=None, **keys):
    """`players` holds those that have anything, by seat."""
    first, *rivals = ((players or {}).get(seat, {}) for seat in range(seats))
    return asia(**first, rivals=rivals, **keys)


def solo(make, card=None, holds=None, **keys):
    """Against the Automa. With `card`, that is the one that it turns up, in the last turn."""
    holds = {**({"deck": [card]} if card else {}), **(holds or {})}
    last = {"turns_left": 1} if card else {}
    return make(**{"rivals": [], "automa": "eagle", "automa_holds": holds, **last, **keys})


def last_turn(make, rivals=({},), **keys):
    """Seat 0 has just spent the round's last turn on nothing, in a row with no brown power."""
    rivals = [{**rival, **DONE} for rival in rivals]
    return make(turns_left=1, rivals=rivals, **keys).activate("wetland")


def goal_count(make, goal, **keys):
    return make(goals=[goal], **keys).view()["goals"][0]["counts"][0]


def bonus_score(make, card, **keys):
    """The card's count and points."""
    [held] = make(bonus=[card], **keys).player()["bonus"]
    return held["count"], held["points"]


def boxed(table, deck):
    """The birds or bonus cards of a game that has just been dealt, counted."""
    view = table.view()
    if deck == "birds":
        return view["deck_size"] + 3 + 5 * len(view["players"])
    return view["bonus_deck_size"] + 2 * len(view["players"])


def eggs(table, *names):
    return [table.bird(name)["eggs"] for name in names]


def log(table, seat=None, language="en"):
    names = NAMES[: len(table.view()["players"])]
    game = replay(rules_in(table.game), table.game.record(), seed=0, narrate=True)
    return [text.to(language) for _, text in log_of(game, seat, names)]


def refusal(table, move):
    try:
        table.game.clone().apply(move)
    except tomarigi.IllegalMove as error:
        return str(error)
    raise AssertionError(f"{move} is legal")
