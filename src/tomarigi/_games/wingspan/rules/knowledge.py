"""What a seat knows (W56-W60), and whole games made up to fit it. Compiled."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i16, i64, u8

from tomarigi._core.chance import Random
from tomarigi._games.wingspan.rules.draft import PICKS, make_pick, open_picks, pick_move
from tomarigi._games.wingspan.rules.notes import (
    noted_card,
    noted_holder,
    noted_place,
    noted_witnesses,
    with_card,
    witness,
)
from tomarigi._games.wingspan.rules.piles import face_down, without
from tomarigi._games.wingspan.rules.player import SLOTS, Player
from tomarigi._games.wingspan.rules.table import ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import NO_CARD, UNKNOWN

_NO_MARKS: Final = vec[u8]([0] * (UNKNOWN + 1))  # by card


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
    seen.pack = table.pack[:] if seat == table.to_move else _as_all_see(table, table.pack)
    for tuck in table.tucks:
        known = noted_witnesses(tuck) & own != 0 or noted_card(tuck) == NO_CARD
        seen.tucks = append(seen.tucks, tuck if known else with_card(tuck, UNKNOWN))
    for sighting in table.sightings:
        if noted_witnesses(sighting) & own != 0:
            seen.sightings = append(seen.sightings, sighting)
    if table.ruleset.expanded:
        _show_expansions(table, seat, seen)


def _as_all_see(table: Table, cards: vec[i16]) -> vec[i16]:
    return vec[i16]([card if i64(card) in table.face_up else i16(UNKNOWN) for card in cards])


def _show_expansions(table: Table, seat: i64, seen: Table) -> None:
    seen.aside = table.aside[:] if seat == table.active else _as_all_see(table, table.aside)
    far, seen_far = table.far, seen.far
    if far is not None and seen_far is not None:
        seen_far.deck = face_down(far.deck)
    for sighting in table.bonus_sightings:
        if noted_witnesses(sighting) & witness(seat) != 0:
            seen.bonus_sightings = append(seen.bonus_sightings, sighting)
            held, card = seen.players[noted_holder(sighting)].bonus, i16(noted_card(sighting))
            for place in range(len(held)):
                if held[place] == UNKNOWN and card not in held:
                    held[place] = card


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
            for place in from_hand[noted_place(sighting) :]
            if noted_card(table.tucks[place]) == UNKNOWN
        ]
        choice = random.below(len(in_hand) + len(tucked))
        if choice < len(in_hand):
            hand[in_hand[choice]] = i16(noted_card(sighting))
        else:
            place = tucked[choice - len(in_hand)]
            table.tucks[place] = with_card(table.tucks[place], noted_card(sighting))


def _mark(marks: vec[u8], pile: vec[i16]) -> None:
    for card in pile:
        marks[i64(card)] = 1


def unseen_birds(table: Table) -> vec[i16]:
    placed = _NO_MARKS[:]
    _mark(placed, table.tray)
    _mark(placed, table.discard)
    _mark(placed, table.pack)
    _mark(placed, table.aside)
    placed[table.playing] = 1
    for bird in table.passed:
        placed[bird] = 1
    far = table.far
    if far is not None:
        _mark(placed, far.tray)
        _mark(placed, far.discard)
    for tuck in table.tucks:
        placed[noted_card(tuck)] = 1
    for player in table.players:
        _mark(placed, player.hand)
        _mark(placed, player.parcel)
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


def _fill_recycled(
    deck: vec[i16], reshuffled: vec[i16], disputed: vec[i16], unseen: vec[i16], random: Random
) -> vec[i16]:
    """Everyone saw which discards became a deck, so it holds nothing else."""
    if len(reshuffled) == 0:
        return unseen
    recycled = vec[i16]([card for card in unseen if card in reshuffled and card not in disputed])
    for place in range(len(deck)):
        if len(recycled) == 0:
            recycled = vec[i16]([card for card in unseen if card not in deck])
        index = random.below(len(recycled))
        deck[place] = recycled[index]
        recycled = without(recycled, index)
    return vec[i16]([card for card in unseen if card not in deck])


def _place_birds(table: Table, random: Random) -> None:
    unseen = unseen_birds(table)
    far = table.far
    if far is not None:
        # A card can pass from one group's discards to the other's, so both may lay claim to it.
        unseen = _fill_recycled(far.deck, far.reshuffled, table.reshuffled, unseen, random)
    unseen = _fill_recycled(table.deck, table.reshuffled, vec[i16](), unseen, random)
    if far is not None:
        unseen = _fill(far.deck, unseen, random)
    unseen = _fill(table.pack, unseen, random)
    unseen = _fill(table.aside, unseen, random)
    for player in table.players:
        unseen = _fill(player.hand, unseen, random)
        unseen = _fill(player.parcel, unseen, random)
    tucked = vec[i16]([i16(noted_card(tuck)) for tuck in table.tucks])
    unseen = _fill(tucked, unseen, random)
    for place in range(len(tucked)):
        table.tucks[place] = with_card(table.tucks[place], i64(tucked[place]))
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
    for player in table.players:
        # A copy may be of any card, since its model may have been discarded since.
        if len(player.bonus_copies) > 0:
            _fill(player.bonus_copies, table.ruleset.bonus_cards[:], random)


def _pick_at_random(player: Player, random: Random) -> None:
    player.drafting = True
    while player.drafting:
        pick = random.below(PICKS)
        if (open_picks(player) >> pick) & 1 != 0:
            make_pick(player, pick_move(player, pick))
