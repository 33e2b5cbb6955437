"""What each effect is roughly worth, in points, food and cards, read from the effect itself."""

from typing import NamedTuple

from tomarigi._games.wingspan.powers import (
    drawing,
    feeding,
    hunting,
    laying,
    pink,
    playing,
    sharing,
)
from tomarigi._games.wingspan.powers.base import Effect
from tomarigi._games.wingspan.rules.actions import Trade
from tomarigi._games.wingspan.rules.food import ANY_FOOD


class Worth(NamedTuple):
    points: float = 0.0
    food: float = 0.0
    cards: float = 0.0

    def scaled(self, factor: float) -> "Worth":
        return Worth(self.points * factor, self.food * factor, self.cards * factor)

    def plus(self, other: "Worth") -> "Worth":
        return Worth(self.points + other.points, self.food + other.food, self.cards + other.cards)


_FLAT: dict[type[Effect], Worth] = {
    feeding.CacheFromSupply: Worth(points=1),
    feeding.CacheOrKeep: Worth(points=0.4),
    feeding.EmptyFeederOf: Worth(food=1),
    feeding.TradeFood: Worth(food=0.3),
    laying.LayEggs: Worth(points=0.8),
    laying.LayEggOnEach: Worth(points=2),
    drawing.DealCard: Worth(cards=1),
    drawing.TakeTray: Worth(cards=2),
    drawing.TuckFromDeck: Worth(points=1),
    drawing.DrawBonus: Worth(points=3),
    hunting.HuntDice: Worth(points=0.35),
    sharing.DraftCards: Worth(cards=1.5),
    playing.MoveHabitat: Worth(points=0.2, food=0.3),
    playing.RepeatPower: Worth(points=0.4, food=0.4),
    playing.PlayExtraBird: Worth(points=1),
    Trade: Worth(food=0.2),
}


def worth_once(effect: Effect) -> Worth:
    """Of one of the effect's `times`."""
    match effect:
        case _ if type(effect) in _FLAT:
            return _FLAT[type(effect)]
        case feeding.GainFromSupply():
            return Worth(food=1.1 if effect.diet == ANY_FOOD else 0.8)
        case feeding.GainFromFeeder():
            return Worth(0.3 * effect.may_cache, 1 if effect.diet == ANY_FOOD else 0.55)
        case drawing.DrawCards():
            return Worth(cards=1 - 0.6 * effect.discard_later / int(effect.times))
        case drawing.TuckFromHand():
            return Worth(points=1, cards=-0.5).plus(worth(effect.then)).scaled(0.8)
        case laying.PayEgg():
            return Worth(points=-0.5).plus(worth(effect.then))
        case feeding.PayFood():
            return Worth(food=-0.7).plus(worth(effect.then)).scaled(0.5)
        case hunting.HuntDeck():
            return Worth(points=effect.under_cm / 125)
        case sharing.Everyone():
            return worth(effect.for_owner).scaled(0.7)
        case sharing.EveryoneInTurn():
            return worth(effect.then).scaled(0.7)
        case pink.Reaction():
            return worth(effect.then).scaled(1 if effect.trigger == pink.EGGS_ACTION else 0.4)
        case _:
            return Worth()


def worth(effect: Effect) -> Worth:
    return worth_once(effect).scaled(int(effect.times))
