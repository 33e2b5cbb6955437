"""What Wingspan's network is trained on."""

from random import Random

from tomarigi._core.fields import Json
from tomarigi._games.wingspan.rules.ruleset import FEWEST_IN_FLOCK
from tomarigi._kit.bots.learning.training import TrainingPlan

_MIXES = {
    "base": 0.66,
    "base,european,oceania,asia": 0.16,
    "base,european": 0.04,
    "base,oceania": 0.04,
    "base,european,oceania": 0.02,
    "base,asia": 0.02,
    "base,european,asia": 0.01,
    "base,oceania,asia": 0.01,
    "asia": 0.04,
}


def _options(seats: int, random: Random) -> Json:
    [sets] = random.choices(list(_MIXES), list(_MIXES.values()))
    if seats >= FEWEST_IN_FLOCK or (sets == "asia" and seats > 2):
        sets = f"base,asia,{sets}"
    duet = sets == "asia" or ("asia" in sets and seats <= 2 and random.random() < 0.4)
    own_board = duet or seats >= FEWEST_IN_FLOCK
    options: Json = {
        "sets": sets,
        "duet": duet,
        "edition": "ja" if random.random() < 0.15 else "en",
        "goal_side": "blue" if random.random() < 0.12 and not own_board else "green",
        "swift_start": random.random() < 0.3 and "base" in sets,
        "banned": ["tournament"] if random.random() < 0.1 else [],
    }
    if seats == 1:
        options["automa"] = random.choice(["eaglet", "eagle", "eagle_eyed"])
        options["automubon"] = random.random() < 0.3
    return options


PLAN = TrainingPlan(
    games=165_000,
    seats={1: 0.04, 2: 0.87, 3: 0.045, 4: 0.025, 5: 0.012, 6: 0.004, 7: 0.004},
    options=_options,
    trace=(0.6, 0.45),
    rate=(1.8e-4, 0),
    noise=(0.2, 0.15),
    rereadings=1,
    decay=0.18,
    refining=0.28,  # decay shrinks the first layer and the rest grow, so each step tells more
    careless=(0.03, 1.5),
)
