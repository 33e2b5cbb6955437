"""What the Hens network is trained on."""

from tomarigi._kit.bots.learning.training import TrainingPlan

PLAN = TrainingPlan(
    games=160_000,
    seats={1: 0.1, 2: 0.7, 3: 0.1, 4: 0.1},
    options=lambda _seats, _random: {},
    trace=(0.7, 0.7),
    rate=(1e-3, 1e-4),
    noise=(0.3, 0.1),
)
