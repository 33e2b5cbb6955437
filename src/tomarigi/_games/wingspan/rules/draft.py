"""The deal and the opening draft (W6-W12). Compiled.

Each player picks five of their five birds and five foods, then a bonus card. Until all have
finished, a pick only sets a bit of `Player.picks`, so nothing shows.
"""

from typing import Final

from librt.vecs import append, remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.bits import bit_count, lowest
from tomarigi._core.state import NOBODY
from tomarigi._games.wingspan.powers.bonus_cards import discard_bonus_offer, keep_bonus
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.automa import Automa
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.food import ONE_NECTAR, ONE_OF_EACH, PLAIN_FOODS, token
from tomarigi._games.wingspan.rules.goals import GOALS, turns_in
from tomarigi._games.wingspan.rules.moves import (
    KEEP_BIRD,
    KEEP_BONUS,
    KEEP_FOOD,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.player import Player, new_player
from tomarigi._games.wingspan.rules.rounds import BEGIN_GAME
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import BONUS_STREAM, GOAL_STREAM, ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import NO_CARD

BIRDS_DEALT: Final[i64] = 5
BONUS_DEALT: Final[i64] = 2
KEPT: Final[i64] = 5
FIRST_FOOD_PICK: Final[i64] = BIRDS_DEALT
FIRST_BONUS_PICK: Final[i64] = 10
PICKS: Final[i64] = FIRST_BONUS_PICK + BONUS_DEALT
_ROOM: Final[i64] = 16  # a pile that starts with none is moved each time that it doubles


def deal_goals(table: Table) -> None:
    """Up to four, each from a tile of its own (W8)."""
    faces = table.ruleset.goals[:]
    for round_ in range(ROUNDS):
        if round_ == len(table.goals):
            table.goals = append(table.goals, faces[table.chance.draw(GOAL_STREAM, faces)])
        tile = GOALS[i64(table.goals[round_])].tile
        for face in table.ruleset.goals:
            if GOALS[i64(face)].tile == tile:
                faces = remove(faces, face)


def deal_automa_bonus(table: Table, automa: Automa) -> i64:
    """One of its own cards (E58, S37), or else of those that name birds (A3)."""
    own = table.ruleset.automa_bonus_cards
    if automa.own_bonus and len(own) > 0:
        return i64(own[table.chance.draw(BONUS_STREAM, own)])
    cards = vec[i16]([card for card in table.bonus_deck if BONUS_CARDS[i64(card)].suits_automa])
    card = cards[table.chance.draw(BONUS_STREAM, cards)]
    table.bonus_deck = remove(table.bonus_deck, card)
    return i64(card)


def split_deck(table: Table, count: i64) -> None:
    """Give so many cards to the group that the table is not facing (S24)."""
    far = table.far
    if far is not None:
        far.deck = vec[i16]([i16(table.draw()) for _ in range(count)])


def deal(table: Table) -> None:
    table.deck = table.ruleset.birds[:]
    table.bonus_deck = table.ruleset.bonus_cards[:]
    table.tray = vec[i16]([i16(NO_CARD)] * TRAY_SLOTS)
    table.discard = vec[i16](capacity=2 * _ROOM)
    table.sightings = vec[i64](capacity=_ROOM)
    split_deck(table, len(table.deck) // 2)
    for _group in range(table.groups()):
        table.refill_tray()
        table.roll_feeder()
        table.turn_round()
    deal_goals(table)
    automa = table.automa
    if automa is not None:
        automa.bonus = deal_automa_bonus(table, automa)
        automa.lay_out_nectar(table.ruleset.nectar)
    table.players = vec[Player]([new_player() for _ in range(table.seats)])
    for seat in range(table.seats):
        table.face(seat)
        player = table.players[seat]
        player.hand = vec[i16](capacity=BIRDS_DEALT)
        for _bird in range(BIRDS_DEALT):
            player.hand = append(player.hand, i16(table.draw()))
        for _card in range(BONUS_DEALT):
            player.bonus_offer = append(player.bonus_offer, i16(table.draw_bonus()))
        player.food = ONE_OF_EACH
        player.turns_left = turns_in(table, 0)
        player.drafting = True
    table.drafting = True


def has_picked(player: Player, pick: i64) -> bool:
    return (player.picks >> pick) & 1 != 0


def picks_made(player: Player) -> i64:
    return bit_count(player.picks)


def pick_move(player: Player, pick: i64) -> i64:
    if pick < FIRST_FOOD_PICK:
        return KEEP_BIRD + i64(player.hand[pick])
    if pick < FIRST_BONUS_PICK:
        return KEEP_FOOD + pick - FIRST_FOOD_PICK
    return KEEP_BONUS + i64(player.bonus_offer[pick - FIRST_BONUS_PICK])


def open_picks(player: Player) -> i64:
    """A bit for each pick that the player may make now."""
    if not player.drafting:
        return 0
    if picks_made(player) < KEPT:
        return ((1 << FIRST_BONUS_PICK) - 1) & ~player.picks
    return (1 << PICKS) - (1 << FIRST_BONUS_PICK)


def offer_picks(table: Table, player: Player) -> None:
    picks = open_picks(player)
    while picks != 0:
        table.offer(pick_move(player, lowest(picks)))
        picks &= picks - 1


def make_pick(player: Player, move: i64) -> None:
    pick = FIRST_FOOD_PICK + subject_of(move)
    if kind_of(move) != KEEP_FOOD:
        pick = 0 if kind_of(move) == KEEP_BIRD else FIRST_BONUS_PICK
        while pick_move(player, pick) != move:
            pick += 1
    player.picks |= 1 << pick
    player.drafting = pick < FIRST_BONUS_PICK


def keep_picks(table: Table, seat: i64) -> None:
    player = table.players[seat]
    table.face(seat)
    kept = vec[i16](capacity=_ROOM)
    for pick in range(BIRDS_DEALT):
        if has_picked(player, pick):
            kept = append(kept, player.hand[pick])
        else:
            table.discard_bird(i64(player.hand[pick]))
    player.hand = kept
    for food in range(PLAIN_FOODS):
        if not has_picked(player, FIRST_FOOD_PICK + food):
            player.food -= token(food)
    keep_bonus(player, i64(player.bonus_offer[0 if has_picked(player, FIRST_BONUS_PICK) else 1]))
    discard_bonus_offer(player)
    player.picks = 0
    table.tell(events.DRAFTED, seat, len(kept), player.food)
    if table.ruleset.nectar:
        player.food += ONE_NECTAR  # O3


def end_draft(table: Table) -> None:
    for seat in range(table.seats):
        keep_picks(table, seat)
    if table.ruleset.nectar:
        table.tell(events.NECTAR_DEALT, NOBODY, 0, 0)
    table.drafting = False
    table.push(BEGIN_GAME.mat_step(0))
