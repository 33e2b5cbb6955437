"""Reads what a player or the Automa has."""

import re

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.fields import (
    Json,
    inside,
    player_place,
    read_flag,
    read_list,
    read_number,
    read_object,
    read_player_name,
    refuse,
)
from tomarigi._core.names import Lexicon
from tomarigi._core.text import Text
from tomarigi._games.wingspan.position.box import pile
from tomarigi._games.wingspan.position.reading import (
    MOST_GOAL_ITEMS,
    Reading,
    at,
    needs,
    read_counts,
)
from tomarigi._games.wingspan.powers.effect import POWERS
from tomarigi._games.wingspan.powers.manners import PayWithCards
from tomarigi._games.wingspan.powers.pink import seat_bird
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, Automa
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.draft import BIRDS_DEALT, BONUS_DEALT
from tomarigi._games.wingspan.rules.food import (
    MOST_NECTAR,
    MOST_OF_A_FOOD,
    NECTAR,
    NO_FOOD,
    diet_of,
    only_food,
    token,
    total,
)
from tomarigi._games.wingspan.rules.goals import turns_in
from tomarigi._games.wingspan.rules.player import COLUMNS, MOST_CACHED, SLOTS, Player
from tomarigi._games.wingspan.rules.ruleset import Ruleset
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, NESTS, NO_CARD, PINK
from tomarigi._games.wingspan.view_parts import ACTION_IDS
from tomarigi._games.wingspan.words.lexicon import BONUS_NAMES, FOOD_NAMES, HABITAT_NAMES

_PLAYER_KEYS = (
    *("name", "turns_left", *HABITAT_IDS, "hand", "food", "bonus", "bonus_discards"),
    *("goal_counts", "spent_nectar", "cubes", "duet", "duet_resets", "bonus_copies", "parcel"),
)
_BIRD_KEYS = ("bird", "eggs", "cached", "cache", "tucked", "used", "sideways")
_AUTOMA_KEYS = (
    *("bonus", "face_up", "face_down", "eggs", "cubes", "goal_counts", "deck"),
    *("card", "spent_nectar", "duet", "tokens"),
)
_DRAFT_KEYS = ("name", "hand", "bonus")
_ACTIONS = Lexicon(
    Text("action", "アクション"), [*HABITAT_NAMES.names, (ACTION_IDS[-1], ACTION_IDS[-1], "プレイ")]
)
_MOST_AUTOMA_EGGS = 999
_MOST_OVER_LIMIT = 3  # eggs that Asia's cuckoos can add (S97)


def read_player(reading: Reading, seat: int, written: object) -> None:
    where, table = player_place(seat, written), reading.table
    fields = read_object(written, where, _DRAFT_KEYS if table.drafting else _PLAYER_KEYS)
    if table.drafting:
        fields = {"hand": BIRDS_DEALT, "bonus": BONUS_DEALT} | fields
    player = table.players[seat]
    read_player_name(fields.get("name", ""), inside(where, "name"))
    turns = turns_in(table, table.round)
    player.turns_left = read_number(
        fields.get("turns_left", turns), inside(where, "turns_left"), 0, turns
    )
    for habitat, names in enumerate(HABITAT_NAMES.names):
        row = inside(where, Text(*names[1:3]))
        for column, bird in enumerate(read_list(fields.get(names[0], []), row, COLUMNS), 1):
            slot = inside(row, Text(f"slot {column}", f"{column}列目"))
            _read_bird(reading, seat, habitat, bird, slot)
    player.hand = reading.birds.take_held(fields.get("hand", []), inside(where, "hand"), seat)
    player.food = _read_food(fields.get("food", {}), inside(where, "food"), table.ruleset)
    cards = reading.bonus_cards
    player.bonus = cards.take_held(fields.get("bonus", []), inside(where, "bonus"), seat)
    player.bonus_discards = cards.take_all(
        fields.get("bonus_discards", []), inside(where, "bonus_discards")
    )
    reading.read_goal_counts(fields, where)
    _read_expansions(reading, player, fields, where)


def _read_expansions(reading: Reading, player: Player, fields: Json, where: Text) -> None:
    table = reading.table
    for habitat, count in enumerate(reading.read_spent_nectar(fields, where)):
        player.add_spent_nectar(habitat, count)
    turns, place = turns_in(table, table.round), inside(where, "cubes")
    cubes = read_counts(fields.get("cubes", {}), place, _ACTIONS, lambda _: turns)
    if sum(cubes.values()) > turns:
        refuse(place, f"this round has only {turns} turns.", f"このラウンドの手番は{turns}回です。")
    for action, count in cubes.items():
        player.add_cubes(action, count)
    player.tokens = reading.read_tokens(fields, where)
    player.resets = read_number(fields.get("duet_resets", 0), inside(where, "duet_resets"), 0, 99)
    if player.resets and not table.ruleset.duet:
        needs(inside(where, "duet_resets"), '"duet": true')
    place = inside(where, "bonus_copies")
    copies = read_list(fields.get("bonus_copies", []), place, SLOTS)
    player.bonus_copies = pile(BONUS_NAMES.read(name, place) for name in copies)
    player.parcel = reading.birds.take_all(fields.get("parcel", []), inside(where, "parcel"))
    if len(player.bonus_copies) + len(player.parcel) and not table.ruleset.asia:
        needs(inside(where, "bonus_copies" if copies else "parcel"), '"sets": ["base", "asia"]')


def _read_bird(reading: Reading, seat: int, habitat: int, written: object, where: Text) -> None:
    written = {"bird": written} if isinstance(written, str) else written
    fields = read_object(written, where, _BIRD_KEYS, required=["bird"])
    bird, table = reading.birds.take(fields["bird"], where), reading.table
    card, name, player = BIRDS[bird], reading.birds.name(bird), table.players[seat]
    if not card.lives_in(habitat) and not may_stray(bird):
        _, english, japanese = HABITAT_NAMES.names[habitat]
        refuse(
            where,
            f"{name.en} cannot live in the {english} habitat.",
            f"{name.ja}は{japanese}には置けません。",
        )
    eggs = read_number(fields.get("eggs", 0), inside(where, "eggs"), 0, MOST_GOAL_ITEMS)
    may_exceed = table.ruleset.asia and (card.nests & NESTS["platform"] or card.spans(0, 29))
    if eggs > card.egg_limit + (_MOST_OVER_LIMIT if may_exceed else 0):
        refuse(
            where,
            f"{name.en} has an egg limit of {card.egg_limit}, not {eggs} eggs.",
            f"{name.ja}の卵の配置上限は{card.egg_limit}個ですが、{eggs}個あります。",
        )
    sideways = read_flag(fields.get("sideways", False), inside(where, "sideways"))
    if sideways and not may_lie_sideways(bird):
        refuse(where, f"{name.en} cannot lie sideways.", f"{name.ja}は横向きには置けません。")
    if player.filled(habitat) + sideways >= COLUMNS:
        refuse(
            where,
            f"there is no room for {name.en}: a sideways bird fills two of a row's five slots.",
            f"{name.ja}を置く枠がありません。横向きの鳥は、5つの枠のうち2つを使います。",
        )
    tucked = read_number(fields.get("tucked", 0), inside(where, "tucked"), 0, len(BIRDS))
    slot = seat_bird(table, seat, bird, habitat)
    if sideways:
        player.turn_sideways(slot)
    player.add_eggs(slot, eggs)
    _read_cache(table.ruleset, player, slot, fields, where)
    player.add_tucked(slot, tucked)
    reading.face_down += [(seat, bird)] * tucked
    if read_flag(fields.get("used", False), inside(where, "used")):
        if card.timing != PINK:
            refuse(
                where,
                f"'used' is for pink powers, and {name.en} has none.",
                f"'used' はピンクの能力用ですが、{name.ja}にはありません。",
            )
        player.use_pink(slot)


def may_stray(bird: int) -> bool:
    """A copied power can move a bird to any row (O79)."""
    return BIRDS[bird].row["power"].startswith("copy_power")


def may_lie_sideways(bird: int) -> bool:
    """By its own power, or by taking the place of a bird that did (E10, O83)."""
    return POWERS[bird].shapes_play and not isinstance(POWERS[bird], PayWithCards)


def _read_cache(ruleset: Ruleset, player: Player, slot: int, fields: Json, where: Text) -> None:
    cache = _read_food(fields.get("cache", {}), inside(where, "cache"), ruleset)
    cached = read_number(
        fields.get("cached", total(cache)), inside(where, "cached"), 0, MOST_CACHED
    )
    if cached < total(cache):
        refuse(
            where,
            f"'cache' lists {total(cache)} foods, but 'cached' is {cached}.",
            f"'cache' の餌は{total(cache)}個ですが、'cached' は{cached}です。",
        )
    food = usual_cache(player.bird_at(slot))
    if ruleset.expanded and "cache" not in fields and food != NO_FOOD:
        cache = token(food) * min(cached, MOST_OF_A_FOOD)
    player.add_cached(slot, cache)
    player.count_cached(slot, cached - total(cache))


def usual_cache(bird: int) -> int:
    """The one food that a bird's own power caches; NO_FOOD if there is none, or a choice."""
    power = BIRDS[bird].row["power"]
    foods = set(re.findall(r"food=([\w|]+)", power))
    caches = re.search(r"cache|hunt_(any_)?dice|hunt_costs|score_bonus_now", power)
    return only_food(diet_of(foods.pop())) if caches and len(foods) == 1 else NO_FOOD


def _read_food(written: object, where: Text, ruleset: Ruleset) -> int:
    counts = read_counts(
        written, where, FOOD_NAMES, lambda food: MOST_NECTAR if food == NECTAR else MOST_OF_A_FOOD
    )
    if counts.get(NECTAR) and not ruleset.nectar:
        refuse(
            where,
            "this game has no nectar. It needs 'oceania' in 'sets'.",
            "このゲームに花蜜はありません。'sets' に 'oceania' が必要です。",
        )
    return sum(token(food) * count for food, count in counts.items())


def read_automa(reading: Reading, automa: Automa) -> None:
    where, table = at("automa_holds"), reading.table
    fields = read_object(reading.fields.get("automa_holds", {}), where, _AUTOMA_KEYS)

    def number(key: str, most: int, usual: int = 0) -> int:
        return read_number(fields.get(key, usual), inside(where, key), 0, most)

    automa.begin_round(table.round)
    automa.face_up = reading.birds.take_all(fields.get("face_up", []), inside(where, "face_up"))
    automa.face_down = number("face_down", len(BIRDS))
    automa.eggs = number("eggs", _MOST_AUTOMA_EGGS)
    automa.cubes = number("cubes", turns_in(table, 0))
    automa.hoard = number("tokens", _MOST_AUTOMA_EGGS)
    if automa.hoard and not (automa.hoards or table.ruleset.asia):
        needs(inside(where, "tokens"), '"hoard": true')
    automa.tokens = reading.read_tokens(fields, where)
    automa.spent_nectar = vec[i64](reading.read_spent_nectar(fields, where))
    if "spent_nectar" not in fields:
        automa.lay_out_nectar(table.ruleset.nectar)
    reading.face_down += [(AUTOMA_SIDE, NO_CARD)] * automa.face_down
    reading.read_goal_counts(fields, where)
    if "bonus" in fields:
        automa.bonus = reading.bonus_cards.take(fields["bonus"], inside(where, "bonus"))
        if not BONUS_CARDS[automa.bonus].suits_automa:
            name = reading.bonus_cards.name(automa.bonus)
            refuse(where, f"the Automa cannot use {name.en}.", f"オートマは{name.ja}を使えません。")
    if "card" in fields:
        automa.last_card = _read_automa_card(automa, fields["card"], inside(where, "card"))
        automa.last_round = table.round
    if "deck" in fields:
        _read_automa_deck(
            automa, table.players[0].turns_left, fields["deck"], inside(where, "deck")
        )


def _read_automa_card(automa: Automa, written: object, where: Text) -> int:
    card = read_number(written, where, automa.deck[0] + 1, automa.deck[-1] + 1) - 1
    if not automa.uses(card):
        refuse(
            where,
            f"card {card + 1} is not in this game.",
            f"{card + 1}番のカードは、このゲームでは使いません。",
        )
    return card


def _read_automa_deck(automa: Automa, turns: int, written: object, where: Text) -> None:
    numbers = read_list(written, where, len(automa.deck))
    cards = {_read_automa_card(automa, number, where) for number in numbers}
    if len(cards) < max(len(numbers), turns):
        refuse(
            where,
            "it needs a different card for each turn left.",
            "残りの手番ごとに、異なるカードが1枚ずつ必要です。",
        )
    automa.deck = pile(sorted(cards))
