"""What the rule-of-thumb bots take an effect to be worth."""

from typing import NamedTuple


class Worth(NamedTuple):
    points: float = 0.0
    food: float = 0.0
    cards: float = 0.0

    def scaled(self, factor: float) -> "Worth":
        return Worth(self.points * factor, self.food * factor, self.cards * factor)

    def plus(self, other: "Worth") -> "Worth":
        return Worth(self.points + other.points, self.food + other.food, self.cards + other.cards)
