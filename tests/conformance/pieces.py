"""What the suite must know of each game: where its pieces can be, and which are secret."""

from collections import Counter

from tomarigi._games.hens.rules.grid import cells_of
from tomarigi._games.hens.sets.printed import CARD_IDS
from tomarigi._games.wingspan.rules.dice import dice_count
from tomarigi._games.wingspan.rules.notes import noted_card, noted_place
from tomarigi._games.wingspan.rules.player import SLOTS
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.view_parts import groups
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES


class Hens:
    # Moves that name a card without showing it.
    discreet_verbs = ("coop",)

    @staticmethod
    def cards(game):
        state = game._state
        found = [*state.deck, *state.stacked, *state.neighbour]
        for player in state.players:
            found += [*player.hand, *player.pile, *player.coop_faces]
            found += [player.yard.cards[cell] for cell in cells_of(player.yard.hens)]
            assert len(player.coop_faces) == len(cells_of(player.yard.coops))
        return Counter(found)

    @staticmethod
    def boxed(game):
        return Counter(game._state.box.cards)

    @staticmethod
    def is_boxed(game, deck, card):
        return CARD_IDS.index(card) in game._state.box.cards

    @staticmethod
    def private_cards(game, seat):
        """The seat's cards that lie face down, as a record spells them."""
        own = game.view(seat).to_dict()["players"][seat]
        return [f"card {card['id']}" for card in own["hand"] + own["coop_faces"]]


class Wingspan:
    discreet_verbs = ("keep", "tuck")

    @staticmethod
    def cards(game):
        """Birds count up from 0, and bonus cards down from -1."""
        table = game._state
        tucks = [card for card in map(noted_card, table.tucks) if card != NO_CARD]
        birds = [*table.pack, *table.aside, *table.passed, table.playing, *tucks]
        for group in groups(table):
            birds += [*group.deck, *group.discard, *group.tray]
            assert dice_count(group.nectar_dice) <= table.ruleset.nectar_dice
            assert dice_count(group.feeder - group.nectar_dice) <= 5 - table.ruleset.nectar_dice
        bonus = list(table.bonus_deck)
        paid = [tuck for tuck in table.tucks if noted_place(tuck) == table.playing != NO_CARD]
        tucked = len([tuck for tuck in paid if noted_card(tuck) != NO_CARD])
        for player in table.players:
            birds += [*player.hand, *player.parcel, *map(player.bird_at, range(SLOTS))]
            bonus += [*player.bonus, *player.bonus_offer, *player.bonus_discards]
            tucked += sum(map(player.tucked_at, range(SLOTS)))
        if table.automa:
            birds += table.automa.face_up
            bonus += {table.automa.bonus} - set(table.ruleset.automa_bonus_cards)
            tucked += table.automa.face_down
        assert tucked == len(tucks)
        return Counter([*(card for card in birds if card != NO_CARD), *(-1 - b for b in bonus)])

    @staticmethod
    def boxed(game):
        ruleset = game._state.ruleset
        return Counter([*ruleset.birds, *(-1 - card for card in ruleset.bonus_cards)])

    @staticmethod
    def is_boxed(game, deck, card):
        if deck == "bonus":
            return BONUS_NAMES.find(card) in game._state.ruleset.bonus_cards
        return BIRD_NAMES.find(card) in game._state.ruleset.birds

    @staticmethod
    def private_cards(game, seat):
        view = game.view(seat).to_dict()
        own = view["players"][seat]
        moves = [step["move"] for step in game.record()["moves"] if step["seat"] == seat]
        tucked = [move.removeprefix("tuck ") for move in moves if move.startswith("tuck ")]
        birds = [] if view["open_hands"] else own["hand"] + tucked
        bonus = [] if view["over"] else [card["id"] for card in own["bonus"]] + own["bonus_offer"]
        return [*(f"bird {bird}" for bird in birds), *(f"bonus {card}" for card in bonus)]


def pieces_of(game):
    return {"hens": Hens, "wingspan": Wingspan}[game._rules.name]
