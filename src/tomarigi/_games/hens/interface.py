"""Hens behind the game interface. Its options are `goal`, by default dealt, and `deck`."""

from collections.abc import Iterable, Iterator, Sequence

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, read_object
from tomarigi._core.rules import Passage, RoundEnd, Rules, Stream
from tomarigi._core.state import Event
from tomarigi._core.text import Language, Text
from tomarigi._games.hens import view
from tomarigi._games.hens.module import HENS
from tomarigi._games.hens.position.cards import spell_out
from tomarigi._games.hens.position.table import (
    MOST_SEATS,
    deal_goal,
    read_goal,
    read_position,
    write_position,
)
from tomarigi._games.hens.rules.goals import GOALS
from tomarigi._games.hens.rules.player import Player
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import EMPTY_YARD
from tomarigi._games.hens.sets.deck import read_deck, require_enough, write_deck
from tomarigi._games.hens.sets.printed import CARD_IDS, HENS_AND_SECOND_COPIES, STANDARD_BOX, pack
from tomarigi._games.hens.words import notation, refusals, story, terms
from tomarigi._games.hens.words.catalogue import PART_NAMES, catalogue

_OPTIONS = Text("Options for Hens", "ヘンズのオプション")


class HensRules(Rules[HensState]):
    name = HENS.name
    title = HENS.title
    seat_counts = range(1, MOST_SEATS + 1)
    notations = notation.NOTATIONS
    streams = (
        Stream("card", CARD_IDS, HENS_AND_SECOND_COPIES.names),
        Stream("goal", [str(goal.number) for goal in GOALS]),
    )
    part_names = PART_NAMES

    def read_options(self, seats: int, given: object) -> Json:
        options = read_object(given, _OPTIONS, ("goal", "deck"))
        checked: Json = {"goal": read_goal(options.get("goal"), _OPTIONS)}
        if options.get("deck") is not None:
            hens = read_deck(options["deck"])
            require_enough(hens, seats)
            checked["deck"] = write_deck(hens)
        return checked

    def options_in(self, position: Json) -> Json:
        return {"goal": position.get("goal"), "deck": position.get("box")}

    def deal(self, seats: int, options: Json, chance: Chance) -> HensState:
        players = [Player(EMPTY_YARD) for _ in range(seats)]
        goal = deal_goal(options["goal"], chance)
        box = pack(read_deck(options["deck"])) if "deck" in options else STANDARD_BOX
        state = HensState(players, box, goal, chance)
        state.deal()
        return state

    def read_position(self, position: Json, chance: Chance) -> HensState:
        return read_position(position, chance)

    def spell_out(self, position: Json) -> Json:
        return spell_out(position)

    def write_position(self, state: HensState) -> Json:
        return write_position(state)

    def position_known_to(self, sample: HensState, seat: int) -> Json:
        position = self.write_position(sample)
        position.pop("redrawn", None)
        for rival in position["players"][:seat] + position["players"][seat + 1 :]:
            hidden = [*rival["hand"], *rival.pop("coops", [])]
            # Hens with figures of their own stay in the game, wherever they are.
            if own := [hen for hen in hidden if isinstance(hen, dict) and "box" not in position]:
                position.setdefault("shuffled", []).extend(own)
            rival["hand"] = len(rival["hand"])
            rival.pop("seen", None)
        return position

    def describe(self, seen: HensState, seat: int) -> Json:
        return view.describe(seen, seat)

    def score_parts(self, state: HensState, side: int) -> dict[str, int]:
        return view.score_parts(state.players[side].yard, state.goal)

    def catalogue(self, language: Language) -> Json:
        return catalogue(language)

    def prompt(self, seen: HensState, seat: int, names: Sequence[str]) -> Text:
        return terms.prompt(seen, seat)

    def label(self, seen: HensState, seat: int, move: int, names: Sequence[str]) -> Text:
        return terms.label(seen, seat, move, names)

    def refusal(self, seen: HensState, seat: int, move: int) -> Text:
        return refusals.refusal(seen, seat, move)

    def narrate(self, event: Event, seat: int, names: Sequence[str]) -> Text:
        return terms.narrate(event, seat, names)

    def passages(self, state: HensState, events: Sequence[Event]) -> Iterator[Passage]:
        return story.passages(state, events)

    def gist(self, turn: Sequence[Event], finished: bool) -> list[Text]:
        return story.gist(turn)

    def round_end(self, state: HensState, passage: Sequence[Event]) -> RoundEnd | None:
        return story.round_end(state, passage)

    def spellings(self, move: int) -> Iterable[str]:
        return notation.spellings(move)


RULES = HensRules()
