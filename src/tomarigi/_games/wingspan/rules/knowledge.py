"""What a seat knows (W56-W60), and whole games made up to fit it. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i32, i64, u8

from tomarigi._core.chance import Random
from tomarigi._games.wingspan.rules.draft import PICKS, make_pick, open_picks, pick_move
from tomarigi._games.wingspan.rules.notes import (
    note,
    noted_card,
    noted_holder,
    noted_tucks_before,
    noted_witnesses,
    witness,
)
from tomarigi._games.wingspan.rules.piles import face_down, without
from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.rules.table import ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import NO_CARD, UNKNOWN

_NO_MARKS: Final = vec[u8]([0] * (UNKNOWN + 1))  # by card


def _with_card(entry: i32, card: i64) -> i32:
    return note(card, noted_holder(entry), noted_witnesses(entry), noted_tucks_before(entry))


def show(table: Table, seat: i64, seen: Table) -> None:
    """Fill a new table with what the seat may know. Other cards are there, but UNKNOWN."""
    seen.copy_public(table)
    own = witness(seat)
    hands_shown = table.ruleset.open_hands and not table.drafting
    for owner in range(table.seats):
        player = table.players[owner]
        if owner == seat:
            shown = player.clone()
        else:
            shown = player.as_rivals_see(hands_shown, table.round == ROUNDS)
        seen.players = append(seen.players, shown)
    seen.deck = face_down(table.deck)
    seen.bonus_deck = face_down(table.bonus_deck)
    seen.pack = table.pack[:] if seat == table.to_move else face_down(table.pack)
    for tuck in table.tucks:
        known = noted_witnesses(tuck) & own != 0
        seen.tucks = append(seen.tucks, tuck if known else _with_card(tuck, UNKNOWN))
    for sighting in table.sightings:
        if noted_witnesses(sighting) & own != 0:
            seen.sightings = append(seen.sightings, sighting)


def make_up(table: Table, seat: i64, random: Random) -> None:
    """Replace every UNKNOWN card on a copy of a seat's view."""
    _place_sighted(table, seat, random)
    _place_birds(table, random)
    _place_bonus_cards(table, random)
    for player in table.players:
        if table.drafting and not player.drafting and player.picks == 0:
            _pick_at_random(player, random)


def _place_sighted(table: Table, seat: i64, random: Random) -> None:
    """A card seen to enter a rival's hand is still there, or is among their later tucks.

    The latest sighting has the fewest places to be, so it goes first, and then all fit.
    """
    for index in range(len(table.sightings) - 1, -1, -1):
        sighting = table.sightings[index]
        holder = noted_holder(sighting)
        if holder == seat:
            continue
        hand = table.players[holder].hand
        in_hand = [place for place in range(len(hand)) if hand[place] == UNKNOWN]
        from_hand = [
            place
            for place in range(len(table.tucks))
            if noted_witnesses(table.tucks[place]) == 1 << holder
        ]
        tucked = [
            place
            for place in from_hand[noted_tucks_before(sighting) :]
            if noted_card(table.tucks[place]) == UNKNOWN
        ]
        choice = random.below(len(in_hand) + len(tucked))
        if choice < len(in_hand):
            hand[in_hand[choice]] = i16(noted_card(sighting))
        else:
            place = tucked[choice - len(in_hand)]
            table.tucks[place] = _with_card(table.tucks[place], noted_card(sighting))


def _mark(marks: vec[u8], pile: vec[i16]) -> None:
    for card in pile:
        marks[i64(card)] = 1


def unseen_birds(table: Table) -> vec[i16]:
    placed = _NO_MARKS[:]
    _mark(placed, table.tray)
    _mark(placed, table.discard)
    _mark(placed, table.pack)
    placed[table.playing] = 1
    for tuck in table.tucks:
        placed[noted_card(tuck)] = 1
    for player in table.players:
        _mark(placed, player.hand)
        for slot in range(SLOTS):
            placed[player.bird_at(slot)] = 1
    automa = table.automa
    if automa is not None:
        _mark(placed, automa.face_up)
    return vec[i16]([card for card in table.ruleset.birds if placed[i64(card)] == 0])


def _fill(pile: vec[i16], unseen: vec[i16], random: Random) -> vec[i16]:
    """Deal into a pile's UNKNOWN places, and return the cards left over."""
    for place in range(len(pile)):
        if pile[place] == UNKNOWN:
            index = random.below(len(unseen))
            pile[place] = unseen[index]
            unseen = without(unseen, index)
    return unseen


def _place_birds(table: Table, random: Random) -> None:
    unseen = unseen_birds(table)
    if len(table.reshuffled) > 0:
        # Everyone saw which discards became the deck, so it holds nothing else.
        recycled = vec[i16]([card for card in unseen if card in table.reshuffled])
        _fill(table.deck, recycled, random)
        unseen = vec[i16]([card for card in unseen if card not in table.deck])
    unseen = _fill(table.pack, unseen, random)
    for player in table.players:
        unseen = _fill(player.hand, unseen, random)
    tucked = vec[i16]([i16(noted_card(tuck)) for tuck in table.tucks])
    unseen = _fill(tucked, unseen, random)
    for place in range(len(tucked)):
        table.tucks[place] = _with_card(table.tucks[place], i64(tucked[place]))
    if len(table.reshuffled) == 0:
        table.deck = unseen


def _place_bonus_cards(table: Table, random: Random) -> None:
    placed = _NO_MARKS[:]
    for player in table.players:
        _mark(placed, player.bonus)
        _mark(placed, player.bonus_offer)
        _mark(placed, player.bonus_discards)
    automa = table.automa
    placed[NO_CARD if automa is None else automa.bonus] = 1
    unseen = vec[i16]([card for card in table.ruleset.bonus_cards if placed[i64(card)] == 0])
    for player in table.players:
        unseen = _fill(player.bonus, unseen, random)
        unseen = _fill(player.bonus_offer, unseen, random)
        unseen = _fill(player.bonus_discards, unseen, random)
    table.bonus_deck = unseen


def _pick_at_random(player: Player, random: Random) -> None:
    player.drafting = True
    while player.drafting:
        pick = random.below(PICKS)
        if (open_picks(player) >> pick) & 1 != 0:
            make_pick(player, pick_move(player, pick))
