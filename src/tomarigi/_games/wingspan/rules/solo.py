"""The Automa's turn (A6-A15). Compiled."""

from typing import Final, final

from librt.vecs import append
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.powers.effect import Effect
from tomarigi._games.wingspan.powers.pink import EVERY_TRIGGER, let_react
from tomarigi._games.wingspan.rules import events, tray
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, ENTRIES, Automa
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.dice import all_alike, die, showing
from tomarigi._games.wingspan.rules.piles import without
from tomarigi._games.wingspan.rules.table import AUTOMA_STREAM, TRAY_SLOTS, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD, UNKNOWN


def _take_face_down(table: Table, automa: Automa) -> None:
    card = table.draw()
    if card != NO_CARD:
        table.tuck(AUTOMA_SIDE, card, 0)
        automa.face_down += 1
        table.tell(events.AUTOMA_TOOK_BIRD, AUTOMA_SIDE, UNKNOWN, 0)


def _play_bird(table: Table, automa: Automa) -> None:
    bonus = BONUS_CARDS[automa.bonus]
    cards = [i64(table.tray[slot]) for slot in range(TRAY_SLOTS)]
    matches = [card for card in cards if card != NO_CARD and bonus.likes(card)]
    if not matches:
        _take_face_down(table, automa)
        return
    best = matches[0]
    for card in matches:
        if BIRDS[card].points > BIRDS[best].points:
            best = card
    automa.face_up = append(automa.face_up, i16(best))
    table.tell(events.AUTOMA_TOOK_BIRD, AUTOMA_SIDE, best, 0)
    for card in matches:
        table.take_from_tray(card)
        if card != best:
            table.discard_bird(card)
            table.tell(events.AUTOMA_DISCARDED, AUTOMA_SIDE, card, 0)


def _take_dice(table: Table, faces: list[int]) -> None:
    if all_alike(table.feeder):
        table.tell(events.AUTOMA_REROLLED, AUTOMA_SIDE, 0, 0)
        table.roll_feeder()
    for face in faces:
        count = showing(table.feeder, face)
        if count > 0:
            table.feeder -= count * die(face)
            table.tell(events.AUTOMA_TOOK_DICE, AUTOMA_SIDE, face, count)
            break
    if table.feeder == 0:
        table.tell(events.AUTOMA_REROLLED, AUTOMA_SIDE, 1, 0)
        table.roll_feeder()


@final
class AutomaTurn(Effect):
    kind = "automa_turn"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        automa = table.automa
        assert automa is not None
        tray.refill(table)  # the end of the player's own turn
        index = table.chance.draw(AUTOMA_STREAM, automa.deck)
        automa.last_card = i64(automa.deck[index])
        automa.last_round = table.round
        automa.deck = without(automa.deck, index)
        table.tell(events.AUTOMA_TURNED, AUTOMA_SIDE, automa.last_card, table.round)

        entry = ENTRIES[automa.last_card, table.round]
        if entry.action == "draw":
            tray.clear(table, AUTOMA_SIDE)
            _take_face_down(table, automa)
        elif entry.action == "play":
            _play_bird(table, automa)
        elif entry.action == "eggs":
            automa.eggs += entry.eggs
            table.tell(events.AUTOMA_LAID, AUTOMA_SIDE, entry.eggs, 0)
        else:
            _take_dice(table, entry.faces)

        if entry.cubes != 0 and automa.cubes + entry.cubes >= 0:
            automa.cubes += entry.cubes
            table.tell(events.AUTOMA_MOVED_CUBE, AUTOMA_SIDE, entry.cubes, automa.cubes)
        if entry.pink:
            let_react(table, 0, EVERY_TRIGGER)


AUTOMA_TURN: Final = AutomaTurn()
