"""What Wingspan's network is trained on."""

from random import Random

from tomarigi._core.fields import Json
from tomarigi._games.wingspan.rules.ruleset import FEWEST_IN_FLOCK
from tomarigi._kit.bots.learning.training import TrainingPlan

_MIXES = {
    "base": 0.47,
    "base,european,oceania,asia": 0.24,
    "base,european": 0.06,
    "base,oceania": 0.06,
    "base,european,oceania": 0.04,
    "base,asia": 0.03,
    "base,european,asia": 0.02,
    "base,oceania,asia": 0.02,
    "asia": 0.06,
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
    games=125_000,
    seats={1: 0.07, 2: 0.76, 3: 0.08, 4: 0.05, 5: 0.024, 6: 0.008, 7: 0.008},
    options=_options,
    trace=(0.85, 0.6),
    rate=(1e-3, 2e-5),
    noise=(0.3, 0.1),
    memory=1,
)
