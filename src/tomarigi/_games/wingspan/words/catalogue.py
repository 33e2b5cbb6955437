"""The printed components as JSON data, for a client to draw."""

from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._games.wingspan.options import TOURNAMENT_BANS
from tomarigi._games.wingspan.powers.effect import POWERS
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.dice import BASE_DIE, DICE, FACE_IDS
from tomarigi._games.wingspan.rules.goals import COUNT_IDS, GOALS
from tomarigi._games.wingspan.rules.player import COLUMNS, egg_cost
from tomarigi._games.wingspan.rules.table import ROUNDS, TRAY_SLOTS, turns_in_round
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, HABITAT_IDS, NO_HABITAT
from tomarigi._games.wingspan.sets.boards import BASE_MAT, GREEN_SIDE, Mat
from tomarigi._games.wingspan.words.bonus import bonus_text
from tomarigi._games.wingspan.words.rulings import bird_rulings, bonus_rulings, goal_rulings
from tomarigi._games.wingspan.words.terms import NEST_IDS, bird_name, bonus_name, goal_name, plain


def components(language: Language) -> Json:
    return {
        "birds": {bird.id: _bird(number, language) for number, bird in enumerate(BIRDS)},
        "bonus": {card.id: _bonus(number, language) for number, card in enumerate(BONUS_CARDS)},
        "goals": {goal.id: _goal(number, language) for number, goal in enumerate(GOALS)},
        "mat": _mat(BASE_MAT),
        "green_points": [
            [GREEN_SIDE.points(round_, place) for place in range(GREEN_SIDE.places)]
            for round_ in range(ROUNDS)
        ],
        "turns": [turns_in_round(round_) for round_ in range(ROUNDS)],
        "tray_size": TRAY_SLOTS,
        "feeder": {"dice": DICE, "faces": [FACE_IDS[face] for face in BASE_DIE]},
        "tournament_bans": list(TOURNAMENT_BANS),
    }


def _bird(number: int, language: Language) -> Json:
    bird = BIRDS[number]
    power = POWERS[number].text()
    return {
        "name": bird_name(number).to(language),
        **{
            key: bird.row[key]
            for key in ("name_en", "name_ja", "scientific_name", "set", "nest", "timing")
        },
        "points": bird.points,
        "egg_limit": bird.egg_limit,
        "wingspan": bird.wingspan,
        "habitats": [name for row, name in enumerate(HABITAT_IDS) if bird.lives_in(row)],
        "cost": list(bird.cost.symbols),
        "cost_any_one": bird.cost.any_one,
        "predator": bird.predator,
        "flocking": bird.row["flocking"] == "1",
        "power": power.to(language),
        "power_plain": plain(power).to(language),
        "rulings": [ruling.to(language) for ruling in bird_rulings(bird)],
        "bonus": [card.id for card in BONUS_CARDS if card.likes(number)],
    }


def _bonus(number: int, language: Language) -> Json:
    card = BONUS_CARDS[number]
    text = bonus_text(card)
    return {
        "name": bonus_name(number).to(language),
        "text": text.to(language),
        "text_plain": plain(text).to(language),
        "rulings": [ruling.to(language) for ruling in bonus_rulings(card)],
        "each": card.each or None,
        "tiers": [list(tier) for tier in zip(card.tier_counts, card.tier_points, strict=True)],
    }


def _goal(number: int, language: Language) -> Json:
    goal = GOALS[number]
    return {
        "name": goal_name(number).to(language),
        "rulings": [ruling.to(language) for ruling in goal_rulings(goal)],
        "counts": COUNT_IDS[goal.counts],
        "habitat": None if goal.habitat == NO_HABITAT else HABITAT_IDS[goal.habitat],
        "nest": None if goal.nest == ANY_NEST else NEST_IDS[goal.nest],
    }


def _mat(mat: Mat) -> Json:
    rows = {
        name: [
            {"amount": mat.amount(row, filled), "trade": mat.trades(row, filled) > 0}
            for filled in range(COLUMNS + 1)
        ]
        for row, name in enumerate(HABITAT_IDS)
    }
    return {**rows, "egg_cost": [egg_cost(column) for column in range(COLUMNS)]}
