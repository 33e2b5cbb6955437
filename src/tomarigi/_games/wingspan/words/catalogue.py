"""The printed components as JSON data, for a client to draw."""

from tomarigi._core.fields import Json
from tomarigi._core.text import Language
from tomarigi._games.wingspan.options import TOURNAMENT_BANS
from tomarigi._games.wingspan.position.doubts import copies_bonus
from tomarigi._games.wingspan.position.read_sides import may_lie_sideways, may_stray
from tomarigi._games.wingspan.powers.effect import POWERS
from tomarigi._games.wingspan.rules.bonus import (
    BIRDS_WITH_EGGS,
    BIRDS_WITH_TUCKS,
    BONUS_CARDS,
    FULL_NESTS,
    LIKED_BIRDS,
    NAME_CARDS,
    POINTS_RUN,
    SMALLEST_ROW,
    WINGSPAN_RUN,
    BonusCard,
)
from tomarigi._games.wingspan.rules.dice import BASE_DIE, DICE, FACE_IDS, NECTAR_DIE
from tomarigi._games.wingspan.rules.duet_map import SPACES
from tomarigi._games.wingspan.rules.goals import COUNT_IDS, GOALS, MOST_TURNS
from tomarigi._games.wingspan.rules.player import COLUMNS, egg_cost
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, HABITAT_IDS, NO_HABITAT
from tomarigi._games.wingspan.sets.boards import (
    BASE_MAT,
    DUET_BOARD,
    FLOCK_BOARD,
    GREEN_SIDE,
    NECTAR_PLACES,
    OCEANIA_MAT,
    GoalBoard,
    Mat,
)
from tomarigi._games.wingspan.sets.tables import SETS
from tomarigi._games.wingspan.words.bonus import bonus_text
from tomarigi._games.wingspan.words.rulings import bird_rulings, bonus_rulings, goal_rulings
from tomarigi._games.wingspan.words.terms import (
    NEST_IDS,
    bird_name,
    goal_name,
    plain,
    space_symbol,
)

_COUNTS_OF_BIRDS = (
    LIKED_BIRDS,
    BIRDS_WITH_EGGS,
    BIRDS_WITH_TUCKS,
    FULL_NESTS,
    SMALLEST_ROW,
    WINGSPAN_RUN,
    POINTS_RUN,
)


def components(language: Language) -> Json:
    return {
        "birds": {bird.id: _bird(number, language) for number, bird in enumerate(BIRDS)},
        "bonus": {card.id: _bonus(card, language) for card in BONUS_CARDS},
        "printings": {
            printing: {
                card.id: _name_card(card, language)
                for card in NAME_CARDS
                if card.printing == printing
            }
            for printing in dict.fromkeys(card.printing for card in NAME_CARDS)
        },
        "sets": {box: row[f"name_{language}"] for box, row in SETS.items()},
        "goals": {goal.id: _goal(number, language) for number, goal in enumerate(GOALS)},
        "mat": _mat(BASE_MAT),
        "oceania_mat": _mat(OCEANIA_MAT),
        "green_points": _board(GREEN_SIDE),
        "flock_points": _board(FLOCK_BOARD),
        "duet_points": _board(DUET_BOARD),
        "nectar_points": _board(NECTAR_PLACES, 1)[0],
        "duet_map": {space.id: _space(at, language) for at, space in enumerate(SPACES)},
        "turns": [MOST_TURNS - round_ for round_ in range(ROUNDS)],
        "tray_size": TRAY_SLOTS,
        "feeder": {"dice": DICE, "faces": [FACE_IDS[face] for face in BASE_DIE]},
        "nectar_faces": [FACE_IDS[face] for face in NECTAR_DIE],
        "tournament_bans": list(TOURNAMENT_BANS),
    }


def _bird(number: int, language: Language) -> Json:
    bird = BIRDS[number]
    power = POWERS[number].text()
    return {
        "name": bird_name(number).to(language),
        **{
            key: bird.row[key]
            for key in ("name_en", "name_ja", "scientific_name", "set", "nest", "timing", "beak")
        },
        "points": bird.points,
        "egg_limit": bird.egg_limit,
        "wingspan": None if bird.flightless else bird.wingspan,
        "habitats": [name for row, name in enumerate(HABITAT_IDS) if bird.lives_in(row)],
        "cost": list(bird.cost.symbols),
        "cost_any_one": bird.cost.any_one,
        "predator": bird.predator,
        "flocking": bird.row["flocking"] == "1",
        "power": power.to(language),
        "power_plain": plain(power).to(language),
        "may_lie_sideways": may_lie_sideways(number),
        "may_stray": may_stray(number),
        "copies_bonus": copies_bonus(number),
        "rulings": [ruling.to(language) for ruling in bird_rulings(bird)],
        "bonus": [card.id for card in BONUS_CARDS if card.likes(number)],
    }


def _board(board: GoalBoard, rounds: int = ROUNDS) -> list[list[int]]:
    return [[board.points(at, place) for place in range(board.places)] for at in range(rounds)]


def _space(at: int, language: Language) -> Json:
    space = SPACES[at]
    return {
        "row": int(space.row["row"]),
        "column": int(space.row["column"]),
        "habitat": space.row["habitat"],
        "symbol": {"kind": space.condition.kind, **space.condition.values},
        "text": space_symbol(at).to(language),
        "bonus": space.has_bonus,
        "neighbours": space.row["neighbours"].split("|"),
    }


def _name_card(card: BonusCard, language: Language) -> Json:
    birds = [bird.id for number, bird in enumerate(BIRDS) if card.likes(number)]
    return {**_bonus(card, language), "birds": birds}


def _bonus(card: BonusCard, language: Language) -> Json:
    text = bonus_text(card)
    return {
        "name": card.row[f"name_{language}"],
        "set": card.row["box"],
        "automas_own": card.automas_own,
        "text": text.to(language),
        "text_plain": plain(text).to(language),
        "rulings": [ruling.to(language) for ruling in bonus_rulings(card)],
        "counts_birds": card.counts in _COUNTS_OF_BIRDS,
        "each": card.each or None,
        "tiers": [list(tier) for tier in zip(card.tier_counts, card.tier_points, strict=True)],
    }


def _goal(number: int, language: Language) -> Json:
    goal = GOALS[number]
    return {
        "name": goal_name(number).to(language),
        "rulings": [ruling.to(language) for ruling in goal_rulings(goal)],
        "set": goal.row["box"],
        "counts": COUNT_IDS[goal.counts],
        "of": goal.call.values,
        "fewest_wins": goal.fewest_wins,
        "habitat": None if goal.habitat == NO_HABITAT else HABITAT_IDS[goal.habitat],
        "nest": None if goal.nest == ANY_NEST else NEST_IDS[goal.nest],
    }


def _mat(mat: Mat) -> Json:
    rows = {
        name: [
            {"amount": mat.amount(row, filled), "trade": mat.trades(row, filled) > 0}
            | (
                {}
                if mat is BASE_MAT
                else {"trades": mat.trades(row, filled), "reset": mat.has_reset(row, filled)}
            )
            for filled in range(COLUMNS + 1)
        ]
        for row, name in enumerate(HABITAT_IDS)
    }
    return {**rows, "egg_cost": [egg_cost(column) for column in range(COLUMNS)]}
