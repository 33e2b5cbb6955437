"""Turns each bird's `power` cell into an effect."""

from collections.abc import Callable

from tomarigi._games.wingspan.powers import (
    drawing,
    feeding,
    hunting,
    laying,
    pink,
    playing,
    sharing,
)
from tomarigi._games.wingspan.powers.base import NOTHING, POWERS, Effect
from tomarigi._games.wingspan.rules.food import ANY_FOOD, FOOD_IDS
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, HABITAT_IDS, NESTS, NO_HABITAT
from tomarigi._games.wingspan.sets.tables import Call, read_call


def _diet(food: str) -> int:
    return ANY_FOOD if food == "any" else sum(1 << FOOD_IDS.index(one) for one in food.split("|"))


def _nest(nest: str) -> int:
    return ANY_NEST if nest == "any" else NESTS[nest]


def _habitat(habitat: str) -> int:
    return NO_HABITAT if habitat == "same" else HABITAT_IDS.index(habitat)


def _everyone(then: Effect, fewest_in: int = NO_HABITAT) -> Effect:
    if isinstance(then, feeding.GainFromFeeder):
        return sharing.EveryoneInTurn(then, fewest_in)
    return sharing.Everyone(then, then, fewest_in)


_which = laying.WHICH_IDS.index

_KINDS: dict[str, Callable[..., Effect]] = {
    "gain_from_supply": lambda food, n: feeding.GainFromSupply(_diet(food), n),
    "gain_from_feeder": lambda food, may_cache="false": feeding.GainFromFeeder(
        _diet(food), may_cache == "true"
    ),
    "cache_from_supply": lambda food: feeding.CacheFromSupply(FOOD_IDS.index(food)),
    "empty_feeder_of": lambda food: feeding.EmptyFeederOf(_diet(food)),
    "trade_food": feeding.TradeFood,
    "lay_egg": lambda on, nest="any": laying.LayEggs(_which(on), _nest(nest)),
    "lay_egg_on_each": lambda nest: laying.LayEggOnEach(_nest(nest)),
    "pay_egg": lambda source, then: laying.PayEgg(_which(source), then),
    "draw_cards": lambda n: drawing.DrawCards(times=n),
    "draw_then_discard": lambda n: drawing.DrawCards(n, discard_later=True),
    "take_tray": drawing.TakeTray,
    "draw_bonus": lambda n, keep: drawing.DrawBonus(drawn=n, kept=keep),
    "tuck_from_hand": lambda then=NOTHING: drawing.TuckFromHand(then),
    "pay_food_to_tuck": lambda food, n: feeding.PayFood(
        _diet(food), drawing.TuckFromDeck(n, uses_chance=True)
    ),
    "hunt_dice": lambda food: hunting.HuntDice(FOOD_IDS.index(food)),
    "hunt_deck": hunting.HuntDeck,
    "all_gain_from_supply": lambda food: _everyone(feeding.GainFromSupply(_diet(food), 1)),
    "all_draw_from_deck": lambda: _everyone(drawing.DrawCards(1, deck_only=True)),
    "all_gain_from_feeder": lambda: _everyone(feeding.GainFromFeeder(ANY_FOOD, False)),
    "all_lay_egg": lambda nest: sharing.Everyone(
        laying.LayEggs(laying.ANY_BIRD, _nest(nest)),
        for_owner=laying.LayEggs(laying.ANY_BIRD, _nest(nest), 2, one_each=True),
    ),
    "fewest_birds": lambda habitat, then: _everyone(then, _habitat(habitat)),
    "draft_cards": sharing.DraftCards,
    "move_habitat": playing.MoveHabitat,
    "repeat_power": lambda which: playing.RepeatPower(hunts_only=which == "predator"),
    "play_extra_bird": lambda habitat: playing.PlayExtraBird(_habitat(habitat)),
    "on_lay_eggs_action": lambda then: pink.Reaction(pink.EGGS_ACTION, then),
    "on_bird_played": lambda habitat, then: pink.Reaction(
        pink.BIRD_PLAYED << _habitat(habitat), then
    ),
    "on_predator_success": lambda then: pink.Reaction(pink.HUNT_SUCCEEDED, then),
    "on_gain_food_action": lambda food, then: pink.Reaction(
        pink.FOOD_ACTION, then, FOOD_IDS.index(food)
    ),
}

_built: dict[str, Effect] = {}  # so that equal powers are one effect


def _effect(call: Call) -> Effect:
    key = repr(call)
    if key not in _built:
        values = {n: _effect(v) if isinstance(v, Call) else v for n, v in call.values.items()}
        _built[key] = _KINDS[call.kind](**values)
    return _built[key]


def load_powers() -> None:
    for number, bird in enumerate(BIRDS):
        if bird.row["power"] != "none":
            POWERS[number] = _effect(read_call(bird.row["power"]))
