"""What Wingspan's network is trained on."""

from random import Random

from tomarigi._core.fields import Json
from tomarigi._kit.bots.learning.training import TrainingPlan


def _options(seats: int, random: Random) -> Json:
    options: Json = {
        "goal_side": "blue" if random.random() < 0.15 else "green",
        "swift_start": random.random() < 0.4,
        "banned": ["tournament"] if random.random() < 0.1 else [],
    }
    if seats == 1:
        options["automa"] = random.choice(["eaglet", "eagle", "eagle_eyed"])
        options["automubon"] = random.random() < 0.3
    return options


PLAN = TrainingPlan(
    games=100_000,
    seats={1: 0.08, 2: 0.7, 3: 0.1, 4: 0.07, 5: 0.05},
    options=_options,
    trace=(0.85, 0.85),
    rate=(1e-3, 1e-4),
    noise=(0.3, 0.1),
)
