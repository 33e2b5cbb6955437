"""Parts of a view that positions share, and those that only some sets have (docs/views.md)."""

from collections import Counter
from collections.abc import Iterable, Sequence

from tomarigi._core.fields import Json
from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.powers.giving import GiveBird
from tomarigi._games.wingspan.rules import scoring
from tomarigi._games.wingspan.rules.actions import CHOOSE_ACTION, OCEANIA_ROWS
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, Automa
from tomarigi._games.wingspan.rules.dice import FACE_IDS, faces_in
from tomarigi._games.wingspan.rules.duet_map import SPACE_IDS
from tomarigi._games.wingspan.rules.food import FOOD_IDS, foods_in, total
from tomarigi._games.wingspan.rules.goals import turns_in
from tomarigi._games.wingspan.rules.player import PLAY_ACTION, Player
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.supply import FarSupply, Supply, group_of
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, HABITATS, NO_CARD, UNKNOWN
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES

ACTION_IDS = (*HABITAT_IDS, "play")  # by the number that `Player.cubes` takes


def named(cards: Iterable[int], ids: Sequence[str] = BIRD_NAMES.ids) -> list[str]:
    return [ids[card] for card in cards if card not in (NO_CARD, UNKNOWN)]


def supply(group: Supply | FarSupply) -> Json:
    return {
        "feeder": [FACE_IDS[face] for face in faces_in(group.feeder)],
        "tray": [None if card == NO_CARD else BIRD_NAMES.ids[card] for card in group.tray],
        "deck_size": len(group.deck),
        "discard": named(group.discard),
    }


def groups(table: Wingspan) -> list[Supply | FarSupply]:
    """In their own order, whichever the table is facing."""
    if table.far is None:
        return [table]
    return [table.far, table] if table.group else [table, table.far]


def scored(seen: Wingspan, player: Player, held: Iterable[int]) -> list[Json]:
    cards = [seen.ruleset.bonus[int(card)] for card in held if card != UNKNOWN]
    return [
        {"id": card.id, "count": card.count(player), "points": card.points(card.count(player))}
        for card in cards
    ]


def on_bird(player: Player, slot: int) -> Json:
    cache = Counter(FOOD_IDS[food] for food in foods_in(player.cache_at(slot)))
    keys = {"cache": dict(cache), "sideways": player.is_sideways(slot)}
    return {key: value for key, value in keys.items() if value}


def holdings(table: Wingspan, side: int) -> Json:
    """What a player or the Automa has for the nectar majorities and on the Duet map."""
    held: Json = {}
    if table.ruleset.nectar:
        piles = [scoring.spent_nectar(table, side, row) for row in range(HABITATS)]
        held["spent_nectar"] = dict(zip(HABITAT_IDS, piles, strict=True))
    if table.ruleset.duet:
        tokens = scoring.tokens_of(table, side)
        held["duet"] = [space for at, space in enumerate(SPACE_IDS) if (tokens >> at) & 1]
    if side < table.seats and table.ruleset.duet:
        held["duet_resets"] = table.players[side].resets
    if side < table.seats and table.ruleset.expanded:
        cubes = table.players[side].cubes
        held["cubes"] = {
            ACTION_IDS[action]: cubes(action) for action in (PLAY_ACTION, *range(HABITATS))
        }
    return held


def _nectar_points(seen: Wingspan, side: int) -> Json:
    if not seen.ruleset.nectar:
        return {}
    points = [scoring.nectar_points_in(seen, side, row) for row in range(HABITATS)]
    return {"nectar_points": dict(zip(HABITAT_IDS, points, strict=True))}


def of_player(seen: Wingspan, owner: int, seat: int) -> Json:
    player, keys = seen.players[owner], holdings(seen, owner) | _nectar_points(seen, owner)
    if seeds := total(player.purse()) - total(player.food):
        keys["spendable_seeds"] = seeds
    if seen.ruleset.asia:
        hidden = owner != seat and seen.round < ROUNDS
        keys["bonus_seen"] = scored(seen, player, player.bonus) if hidden else []
        keys["bonus_copies"] = scored(seen, player, player.bonus_copies)
    if seen.ruleset.flock:
        keys["group"] = group_of(owner)
        keys["parcel_size"] = len(player.parcel)
    return keys


def of_automa(seen: Wingspan, automa: Automa) -> Json:
    keys = holdings(seen, AUTOMA_SIDE) | _nectar_points(seen, AUTOMA_SIDE)
    if automa.hoards or seen.ruleset.asia:
        keys |= {"tokens": automa.hoard, "tokens_an_egg": automa.tokens_an_egg()}
    return keys


def of_decision(seen: Wingspan) -> Json:
    effect, seat = effect_of(seen.top()), seen.to_move
    if isinstance(effect, GiveBird):
        return {"receiver": seen.neighbour(seat, effect.side == "left")}
    if effect is CHOOSE_ACTION and seen.ruleset.nectar:
        rows = [
            name
            for row, name in enumerate(HABITAT_IDS)
            if seen.ruleset.mat.has_reset(row, seen.players[seat].filled(row))
            and OCEANIA_ROWS[row].reset.is_possible(seen, seat, NO_CARD)
        ]
        return {"resets": rows}
    return {}


def on_table(seen: Wingspan) -> Json:
    keys: Json = {}
    if printings := {card.id: card.printing for card in seen.ruleset.bonus if card.printing}:
        keys["printings"] = printings
    if seen.ruleset.expanded or seen.ruleset.japanese:
        keys["bonus_in_play"] = named(seen.ruleset.bonus_cards, BONUS_NAMES.ids)
    if seen.ruleset.expanded:
        keys["turns"] = [turns_in(seen, round_) for round_ in range(ROUNDS)]
        keys["aside"] = [None if card == UNKNOWN else BIRD_NAMES.ids[card] for card in seen.aside]
    if seen.ruleset.flock:
        keys["groups"] = [supply(group) for group in groups(seen)]
        keys["partner"] = None if seen.partner == NOBODY else seen.partner
    return keys
