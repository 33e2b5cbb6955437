"""The Automa's turn (A6-A15, E58, O68, O69, S37). Compiled."""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i16, i64

from tomarigi._games.wingspan.powers.effect import Effect
from tomarigi._games.wingspan.powers.pink import EVERY_TRIGGER, let_react
from tomarigi._games.wingspan.rules import events, tray
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, ENTRIES, LEVELS, Automa
from tomarigi._games.wingspan.rules.automa_map import place_token
from tomarigi._games.wingspan.rules.bonus import BIRDS_WITH_TUCKS, CACHED_FOOD, BonusCard
from tomarigi._games.wingspan.rules.dice import FACE_IDS, all_alike, showing
from tomarigi._games.wingspan.rules.piles import without
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import AUTOMA_STREAM, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, NO_CARD, UNKNOWN

_CACHES: Final = ("cache", "hunt_dice", "hunt_costs", "hunt_any", "push_dice", "score_bonus_now")
_NECTAR_FACES: Final = {
    FACE_IDS.index(food): FACE_IDS.index(f"{food}/nectar") for food in ("seed", "fruit")
}


def _take_face_down(table: Table, automa: Automa) -> None:
    card = table.draw()
    if card != NO_CARD:
        table.tuck(AUTOMA_SIDE, NO_CARD, card, 0)
        automa.face_down += 1
        table.tell(events.AUTOMA_TOOK_BIRD, AUTOMA_SIDE, UNKNOWN, 0)


def automa_wants(automa: Automa, bonus: BonusCard, bird: i64) -> bool:
    card, values = BIRDS[bird], bonus.condition.values
    if bonus.automas_own:
        level = automa.bird_value - LEVELS["eagle"] if values.get("by_level") else i64(0)
        return bool(values["min"] <= int(card.points - level) <= values["max"])
    if bonus.counts == BIRDS_WITH_TUCKS:
        return card.row["tucks"] == "1"
    if bonus.counts == CACHED_FOOD:
        return any(word in card.row["power"] for word in _CACHES)
    return bonus.likes(bird)


def _play_bird(table: Table, automa: Automa) -> None:
    bonus = table.ruleset.bonus[automa.bonus]
    cards = [i64(table.tray[slot]) for slot in range(TRAY_SLOTS)]
    matches = [card for card in cards if card != NO_CARD and automa_wants(automa, bonus, card)]
    if not matches:
        _take_face_down(table, automa)
        return
    values = bonus.condition.values
    order: i64 = 1 if values.get("first") == "lowest" else -1
    ranked = sorted([(int(order * BIRDS[card].points), at) for at, card in enumerate(matches)])
    kept = [matches[at] for _, at in ranked[: values.get("keep", 1)]]
    for card in kept:
        automa.face_up = append(automa.face_up, i16(card))
        table.tell(events.AUTOMA_TOOK_BIRD, AUTOMA_SIDE, card, 0)
    for card in matches:
        table.take_from_tray(card)
        if card not in kept:
            table.discard_bird(card)
            table.tell(events.AUTOMA_DISCARDED, AUTOMA_SIDE, card, 0)


def _take_dice(table: Table, faces: list[int]) -> None:
    if all_alike(table.feeder):
        table.tell(events.AUTOMA_REROLLED, AUTOMA_SIDE, 0, 0)
        table.roll_feeder()
    for printed in faces:
        face = _NECTAR_FACES.get(printed, printed) if table.ruleset.nectar else printed
        count = showing(table.feeder, face)
        if count > 0:
            for _die in range(count):
                table.take_die(face)
            table.tell(events.AUTOMA_TOOK_DICE, AUTOMA_SIDE, face, count)
            break
    if table.feeder == 0:
        table.tell(events.AUTOMA_REROLLED, AUTOMA_SIDE, 1, 0)
        table.roll_feeder()


def _turn_up(table: Table, automa: Automa) -> i64:
    index = table.chance.draw(AUTOMA_STREAM, automa.deck)
    card = i64(automa.deck[index])
    automa.deck = without(automa.deck, index)
    return card


def spend_nectar(table: Table) -> None:
    """At the end of a round, two more cards change its piles (O68)."""
    automa = table.automa
    if automa is None or not table.ruleset.nectar:
        return
    card: i64 = NO_CARD
    for _card in range(2):
        if len(automa.deck) == 0:
            automa.deck = vec[i16]([c for c in automa.cards_for(table.round) if i64(c) != card])
        card = _turn_up(table, automa)
        piles: i64 = 0
        for habitat in range(HABITATS):
            entry = ENTRIES.get((card, habitat))
            change = i64(0) if entry is None else entry.cubes
            automa.spent_nectar[habitat] = max(automa.spent_nectar[habitat] + change, i64(0))
            piles |= automa.spent_nectar[habitat] << (habitat * 10)
        table.tell(events.AUTOMA_SPENT_NECTAR, AUTOMA_SIDE, card, piles)


@final
class AutomaTurn(Effect):
    kind = "automa_turn"
    is_stage = True
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        automa = table.automa
        assert automa is not None
        tray.refill(table)  # the end of the player's own turn
        automa.last_card = _turn_up(table, automa)
        automa.last_round = table.round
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

        if table.ruleset.duet:
            if entry.action in ("draw", "play"):
                place_token(table, automa, entry.action == "play")
        elif entry.cubes != 0 and automa.cubes + entry.cubes >= 0:
            automa.cubes += entry.cubes
            table.tell(events.AUTOMA_MOVED_CUBE, AUTOMA_SIDE, entry.cubes, automa.cubes)
        if entry.pink:
            let_react(table, 0, EVERY_TRIGGER)


AUTOMA_TURN: Final = AutomaTurn()
