"""The peer's cards, states and choices in Tomarigi's notation."""

import re
from functools import cache
from typing import Any

Json = dict[str, Any]

SPLIT = "invertebrate/seed"
ACTIONS = ["gain food", "lay eggs", "draw cards"]
_NESTS = ("bowl", "cavity", "ground", "platform")
_GOALS = {
    "egg_sets_3habitats": "egg_sets",
    **{f"eggs_{nest}": f"eggs_in_{nest}_nests" for nest in _NESTS},
    **{
        f"{item}_{row}": f"{item}_in_{row}"
        for item in ("birds", "eggs")
        for row in ("forest", "grassland", "wetland")
    },
}


@cache
def card_id(name: str) -> str:
    return re.sub("[^a-z]+", "_", name.lower().replace("'", ""))


def ids(cards: Any) -> list[str]:
    return [card_id(card.name) for card in cards if card is not None]


def tokens(pool: Any) -> list[str]:
    return [food.value for food, count in pool.items() for _ in range(count)]


def take(food: str, split: bool) -> str:
    return f"take {SPLIT} as {food}" if split else f"take {food}"


def play(bird: Any, habitat: Any) -> str:
    return f"play {card_id(bird.name)} {habitat.value}"


def shared_parts(state: Any) -> Json:
    feeder = state.birdfeeder
    return {
        "goals": [_GOALS.get(goal.category, goal.category) for goal in state.round_goals],
        "feeder": tokens(feeder.counts) + [SPLIT] * feeder.choice_dice,
        "tray": ids(state.tray),
    }


def position(state: Any, bonus_discards: list[list[str]]) -> Json:
    """The whole table between turns, secrets included."""
    return {
        "game": "wingspan",
        "swift_start": True,
        "round": state.round_idx + 1,
        "to_move": 0 if state.game_over else state.current_player,
        "first_player": (state.start_player + state.round_idx) % 2,
        **shared_parts(state),
        "deck": ids(reversed(state.bird_deck)),
        "discard": ids(state.bird_discard),
        "bonus_deck": ids(reversed(state.bonus_deck)),
        "players": [
            {
                "turns_left": player.action_cubes_left,
                **{row.value: list(map(_bird, birds)) for row, birds in player.board.items()},
                "hand": ids(player.hand),
                "food": {food.value: count for food, count in player.food.items()},
                "bonus": ids(player.bonus_cards),
                "bonus_discards": bonus_discards[player.id],
                "goal_counts": [goal.counts[player.id] for goal in state.scored_goals],
            }
            for player in state.players
        ],
    }


def _bird(played: Any) -> Json:
    return {
        "bird": card_id(played.bird.name),
        "eggs": played.eggs,
        "cached": played.cached_food.total(),
        "tucked": played.tucked_cards,
        **({"used": True} if played.pink_fired else {}),
    }


def move_of(state: Any, decision: Any, choice: Any, from_supply: bool) -> str | None:
    """The one move that a choice stands for. None if it is only a yes, or several moves."""
    question = type(decision).__name__
    match type(choice).__name__:
        case "PlayBirdChoice":
            return play(choice.bird, choice.habitat)
        case "FoodPaymentChoice":
            return "pay " + "+".join(tokens(choice.payment))
        case "BoardTargetChoice":
            bird = state.players[decision.player_id].board[choice.habitat][choice.slot].bird
            return f"{'lay' if question == 'LayEggDecision' else 'pay egg'} {card_id(bird.name)}"
        case "FoodChoice" if question != "GainFoodDecision":
            return f"pay {choice.food.value}"
        case "FoodChoice":
            food = choice.food.value
            return f"gain {food}" if from_supply else take(food, choice.from_choice_die)
        case "DrawSourceChoice":
            return f"draw {card_id(choice.bird.name) if choice.bird else 'deck'}"
        case "BirdChoice":
            return f"{'tuck' if 'Tuck' in question else 'discard'} {card_id(choice.bird.name)}"
        case "BonusCardChoice":
            return f"keep {card_id(choice.bonus_card.name)}"
        case "PlayedBirdChoice":
            return f"repeat {card_id(choice.played_bird.bird.name)}"
        case "HabitatChoice":
            stays = choice.habitat == decision.from_habitat
            return "skip" if stays else f"move {choice.habitat.value}"
        case "PlayerIdChoice":
            return f"start {choice.player_id}"
    return None


def moves_in_subset(choice: Any, from_supply: bool) -> list[str]:
    foods = tokens(choice.plain)
    if from_supply:
        return sorted(f"gain {food}" for food in foods)
    split = ["invertebrate"] * choice.choice_inv + ["seed"] * choice.choice_seed
    return sorted([take(food, False) for food in foods] + [take(food, True) for food in split])
