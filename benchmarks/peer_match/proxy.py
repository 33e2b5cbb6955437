"""A Tomarigi bot as one of the peer's agents: each decision is put to the shadow game."""

from collections import Counter
from collections.abc import Callable
from typing import Any

import notation
from notation import Json
from transcript import DRAFT, HERON, Transcript


class Untranslated(Exception):
    """The shadow game has no such decision, or the bot's move is none of the peer's choices."""


class Proxy:
    def __init__(self, transcript: Transcript, call: Callable[..., Any]) -> None:
        self.transcript = transcript
        self.call = call
        self.decisions = 0
        self.untranslated: Counter[str] = Counter()
        self._kept: list[str] = []

    def __call__(self, engine: Any, decision: Any) -> Any:
        self.decisions += 1
        try:
            return self._choose(decision) if self.transcript.in_play else self._draft(decision)
        except Untranslated:
            self.untranslated[f"{type(decision).__name__} of {self.transcript.scope.power}"] += 1
            return decision.choices[0]

    def _draft(self, decision: Any) -> Any:
        if hasattr(decision, "dealt_cards"):
            self._kept = self.call(
                "draft",
                **notation.shared_parts(self.transcript.state),
                hand=notation.ids(decision.dealt_cards),
                bonus=notation.ids(decision.dealt_bonus),
            )
            birds = set(self._kept) & set(notation.ids(decision.dealt_cards))
            return _first(decision, lambda choice: set(notation.ids(choice.kept_cards)) == birds)
        if hasattr(decision.choices[0], "bonus_card"):
            return _first(decision, lambda c: notation.card_id(c.bonus_card.name) in self._kept)
        return _first(decision, lambda choice: set(notation.tokens(choice.plain)) <= {*self._kept})

    def _ask(self, allowed: list[str] | None = None, moves: list[Json] | None = None) -> str:
        """The bot's move in the current scope, after these moves: by default the turn's so far."""
        scope = self.transcript.scope
        return self._ask_about(scope.bird, allowed, moves or self.transcript.moves)

    def _ask_about(self, bird: str | None, allowed: list[str] | None, moves: list[Json]) -> str:
        dice, pink = self.transcript.dice, self.transcript.scope.pink
        move = self.call("choose", moves=moves, dice=dice, bird=bird, pink=pink, allowed=allowed)
        if move is None:
            raise Untranslated
        return str(move)

    def _choose(self, decision: Any) -> Any:
        scope, question = self.transcript.scope, type(decision).__name__
        if question == "MainActionDecision":
            move = self._ask()
            action = "play_bird" if move.startswith("play") else move.replace(" ", "_")
            return _first(decision, lambda choice: choice.action.value == action)
        if question == "ResetBirdfeederDecision":
            return _answer(decision, self._ask() == "reroll")
        if question in ("AcceptExchangeDecision", "ActivateTuckDecision"):
            return _answer(decision, self._accepts())
        if hasattr(decision.choices[0], "plain"):
            return self._choose_subset(decision)
        if scope.power == DRAFT:
            kept = self._ask().removeprefix("keep ")
            return _first(decision, lambda choice: notation.card_id(choice.bird.name) != kept)
        state = self.transcript.state
        choices = {
            notation.move_of(state, decision, choice, scope.from_supply) or "skip": choice
            for choice in decision.choices
        }
        move = self._trade(list(choices)) if scope.power == HERON else self._ask(list(choices))
        return choices[move]

    def _accepts(self) -> bool:
        """The peer asks whether, then how. The shadow remembers the move for the second part."""
        opening, moves = self.transcript.scope.opening, self.transcript.moves
        if opening is None:
            return self._ask() not in ("skip", "keep seed")
        first = moves[opening]
        return self._ask_about(first["bird"], [first["move"], "skip"], moves[:opening]) != "skip"

    def _trade(self, allowed: list[str]) -> str:
        """The peer's Green Heron must trade, but may take back the food that it paid."""
        if allowed[0].startswith("pay"):
            move = self._ask([*allowed, "skip"])
            return allowed[0] if move == "skip" else move
        *before, paid = self.transcript.moves
        if self._ask([paid["move"], "skip"], before) == "skip":
            return str(paid["move"]).replace("pay", "gain")
        return self._ask(allowed)

    def _choose_subset(self, decision: Any) -> Any:
        """Several foods at once: the bot picks them one by one, up to the next roll."""
        transcript = self.transcript
        from_supply = transcript.scope.from_supply
        subsets = [notation.moves_in_subset(choice, from_supply) for choice in decision.choices]
        allowed = sorted({move for subset in subsets for move in subset})
        picks: list[str] = []
        while len(picks) < max(map(len, subsets)):
            planned = [transcript.entry(decision.player_id, pick) for pick in picks]
            move = self._ask([*allowed, "reroll"] if picks else allowed, transcript.moves + planned)
            if move == "reroll":
                break
            picks.append(move)
        if sorted(picks) not in subsets:
            raise Untranslated
        return decision.choices[subsets.index(sorted(picks))]


def _first(decision: Any, fits: Callable[[Any], bool]) -> Any:
    for choice in filter(fits, decision.choices):
        return choice
    raise Untranslated


def _answer(decision: Any, yes: bool) -> Any:
    return _first(decision, lambda choice: (type(choice).__name__ != "SkipChoice") == yes)
