"""Writes down the peer's turn, as it happens, in Tomarigi's moves.

The peer's engine tells its event recorder of every decision and every change to the table. A
`Transcript` takes that recorder's place.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import notation
from notation import Json, card_id
from wingspan import cards  # type: ignore[import-not-found]
from wingspan.engine import actions  # type: ignore[import-not-found]

POWERS = {
    card_id(bird.name): bird.power.effects[0].kind.value
    for bird in cards.load_all()[0]
    if bird.power.effects
}
HERON = "trade_wild_food"
DRAFT = "draw_n_plus_one_draft"
MAY_CACHE = "gain_food_feeder_may_cache"
_FROM_SUPPLY = {HERON, "discard_egg_for_wild", "tuck_from_hand_then_gain_food_choice"}
_HUNTS = {"predator_hunt", "roll_not_in_feeder_cache"}
# The powers that Tomarigi begins with `use`.
_USED = {
    *_HUNTS,
    *(DRAFT, "cache_food", "draw_bonus_keep", "fewest_wetland_draws_card"),
    *("all_players_draw", "all_players_gain_food", "all_players_lay_egg_on_nest"),
}
# The choices that are a move in themselves. Other moves are read from what they change.
_MOVES = ("PlayBird", "FoodPayment", "BonusCard", "PlayedBird", "PlayerId")


@dataclass
class Scope:
    """Whose power, or cost, the peer is working through; the mat's if `bird` is None."""

    bird: str | None = None
    power: str | None = None
    pink: str | None = None
    # Where the moves that begin the power stand, until it does something: if it never does,
    # they are taken back.
    opening: int | None = None

    @property
    def from_supply(self) -> bool:
        return self.power in _FROM_SUPPLY


class Transcript:
    def __init__(self, state: Any, on_turn: Callable[[], None]) -> None:
        self.state = state
        self.on_turn = on_turn
        self.bonus_discards: list[list[str]] = [[], []]
        self.scopes = [Scope()]
        self.in_play = False
        self._last_white: str | None = None
        self._pack: list[str] = []
        self._new_turn()

    def _new_turn(self) -> None:
        self.moves: list[Json] = []
        self.dice: list[str] = []
        self.declined: list[str | None] = []  # the birds whose power somebody said no to
        self._offered: list[str] | None = None
        self._feeder = notation.shared_parts(self.state)["feeder"]

    @property
    def scope(self) -> Scope:
        return self.scopes[-1]

    def entry(self, seat: int, move: str, **more: object) -> Json:
        scope = self.scope
        return {"seat": seat, "move": move, "bird": scope.bird, "pink": scope.pink, **more}

    def _write(self, seat: int, move: str, **more: object) -> None:
        self.moves.append(self.entry(seat, move, offered=self._offered, **more))
        self._offered = None

    def _open(self, seat: int, move: str) -> None:
        if self.scope.opening is None:
            self.scope.opening = len(self.moves)
        self._write(seat, move)

    def _enter(self, seat: int, bird: str, repeated: bool = False) -> None:
        self.scope.bird, self.scope.power = bird, POWERS.get(bird)
        if self.scope.power in _USED and not repeated:
            self._open(seat, f"use {bird}")
        elif self.scope.power == "fewest_forest_gains_die":
            birds = [len(player.board[cards.Habitat.FOREST]) for player in self.state.players]
            self._open(seat, f"start {birds.index(min(birds))}")

    # The recorder's interface.

    def _ignore(self, *arguments: object) -> None:
        pass

    begin_game = end_game = record_round_goal = _ignore

    def _begin(self, *arguments: object) -> None:
        self.scopes.append(Scope())

    begin_deal = begin_setup = begin_main_action = begin_activate_base = _begin
    begin_turn_end = begin_refill_tray = _begin

    def begin_phase(self, phase: str, **details: object) -> None:
        if phase == "turn":
            self.on_turn()
            self.in_play = True
            self._new_turn()

    def begin_play_bird(self, seat: int) -> None:
        self.scopes.append(Scope(self.scope.bird))

    def begin_extra_play(self, seat: int, habitat: str | None) -> None:
        self.scopes.append(Scope(self._last_white))

    def begin_white_power(self, seat: int, name: str) -> None:
        self._last_white = card_id(name)
        self.begin_activate_brown(seat, name, is_brown=True)

    def begin_activate_brown(self, seat: int, name: str, is_brown: bool) -> None:
        self._begin()
        if is_brown:
            self._enter(seat, card_id(name))

    def begin_reaction(self, seat: int, name: str) -> None:
        bird = card_id(name)
        self.scopes.append(Scope(pink=bird))
        self._open(seat, f"use {bird}")
        self._enter(seat, bird)

    def end_event(self) -> None:
        if (opening := self.scopes.pop().opening) is not None:
            self.declined += [e["bird"] for e in self.moves[opening:] if "repeat" in e["move"]]
            del self.moves[opening:]
        self._offered = None

    def record_decision(self, engine: Any, decision: Any, choice: Any) -> None:
        seat, scope = decision.player_id, self.scope
        kind = type(choice).__name__.removesuffix("Choice")
        move = notation.move_of(self.state, decision, choice, scope.from_supply)
        if move and scope.power != DRAFT:
            self._offered = [
                notation.move_of(self.state, decision, other, scope.from_supply) or "skip"
                for other in decision.choices
            ]
        if kind == "MainAction" or (kind == "PlayBird" and scope.bird is None):
            plays = actions.playable_bird_plays(self.state.players[seat], None)
            self._offered = [*(notation.play(*play) for play in plays), *notation.ACTIONS]
        if kind == "MainAction" and choice.action.value != "play_bird":
            self._write(seat, choice.action.value.replace("_", " "))
        elif scope.power == MAY_CACHE and type(decision).__name__ == "AcceptExchangeDecision":
            self._write(seat, "keep seed" if kind == "Skip" else "cache")
        elif kind == "Skip" or move == "skip":
            self.declined.append(scope.bird)
        elif move and kind in _MOVES:
            self._write_choice(decision, choice, move)

    record_forced = record_decision

    def _write_choice(self, decision: Any, choice: Any, move: str) -> None:
        seat = decision.player_id
        verb, subject = move.split(" ")[:2]
        if verb == "repeat":
            self._open(seat, move)
            self._enter(seat, subject, repeated=True)
            return
        self.scope.opening = None
        if subject:
            self._write(seat, move)
        else:  # a free bird has no payment
            self._offered = None
        if verb == "play":
            self.scope.bird = subject
        elif verb == "keep":
            others = [other.bonus_card for other in decision.choices if other is not choice]
            self.bonus_discards[seat] += notation.ids(others)

    def record_effect(self, effect: Any) -> None:
        if self.in_play:
            self.scope.opening = None
            if listener := getattr(self, f"_on_{effect.kind}", None):
                listener(effect.player_id, effect)

    def _on_gain_food(self, seat: int, effect: Any) -> None:
        if effect.source == "feeder":
            split = self._feeder.count(notation.SPLIT) > self.state.birdfeeder.choice_dice
            self._feeder.remove(notation.SPLIT if split else effect.food)
            self._write(seat, notation.take(effect.food, split))
        elif self.scope.power == HERON and self.moves[-1]["move"] == f"pay {effect.food}":
            self.moves.pop()  # the peer's way to decline the trade
            self.declined.append(self.scope.bird)
            if self.moves[-1]["move"] == f"repeat {self.scope.bird}":
                self.declined.append(self.moves.pop()["bird"])
        else:
            for _ in range(effect.amount):
                self._write(seat, f"gain {effect.food}")

    def _on_spend_food(self, seat: int, effect: Any) -> None:
        if effect.purpose != "play_bird" and self.scope.power != MAY_CACHE:
            self._write(seat, f"pay {effect.food}")

    def _on_feeder_reroll(self, seat: int, effect: Any) -> None:
        if self._feeder:
            self._write(seat, "reroll")
        self._feeder = list(effect.faces)
        self.dice += effect.faces

    def _on_dice_roll(self, seat: int, effect: Any) -> None:
        self.dice += effect.faces

    def _on_lay_egg(self, seat: int, effect: Any) -> None:
        for _ in range(effect.count):
            self._write(seat, f"lay {card_id(effect.bird)}")

    def _on_remove_egg(self, seat: int, effect: Any) -> None:
        self._write(seat, f"pay egg {card_id(effect.bird)}")

    def _on_draw_card(self, seat: int, effect: Any) -> None:
        card = card_id(effect.card)
        if effect.source == "tray":
            self._write(seat, f"draw {card}")
        else:
            self._write(seat, "draw deck", card=card)
        if self.scope.power == DRAFT:
            self._pack.append(card)

    def _on_discard_card(self, seat: int, effect: Any) -> None:
        if self.scope.power not in _HUNTS:
            self._write(seat, f"discard {card_id(effect.card)}")

    def _on_tuck_card(self, seat: int, effect: Any) -> None:
        if effect.source == "hand":
            self._write(seat, f"tuck {card_id(effect.card)}")
        elif self.scope.power not in _HUNTS:
            self._write(seat, f"use {self.scope.bird}")

    def _on_move_bird(self, seat: int, effect: Any) -> None:
        self._write(seat, f"move {effect.to_habitat}")

    def _on_pass_card(self, seat: int, effect: Any) -> None:
        """The Oystercatcher's draft: the peer names the cards passed on, Tomarigi the one kept."""
        hand = notation.ids(self.state.players[seat].hand)
        held = [card for card in self._pack if card in hand]
        if len(held) == 1:
            self._pack.remove(held[0])
            self._write(seat, f"keep {held[0]}")
            if len(self._pack) == 1:
                self._write(1 - seat, f"keep {self._pack.pop()}")
