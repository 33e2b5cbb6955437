"""What the Hens network is trained on."""

from tomarigi._kit.bots.learning.training import TrainingPlan

PLAN = TrainingPlan(
    games=110_000,
    seats={1: 0.06, 2: 0.8, 3: 0.08, 4: 0.06},
    options=lambda _seats, _random: {},
    trace=(0.85, 0.55),
    rate=(9e-4, 2e-5),
    noise=(0.2, 0.08),
    careless=(0.08, 1.0),
)
