"""Wingspan behind the game interface."""

from collections.abc import Iterable, Iterator, Sequence

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json
from tomarigi._core.rules import Habits, Passage, RoundEnd, Rules, Stream
from tomarigi._core.state import Event
from tomarigi._core.text import Language, Text
from tomarigi._games.wingspan import view
from tomarigi._games.wingspan.habits import obvious_move
from tomarigi._games.wingspan.options import OPTION_KEYS, read_options
from tomarigi._games.wingspan.position.known import position_known_to
from tomarigi._games.wingspan.position.needs import with_edition, with_needed_sets
from tomarigi._games.wingspan.position.read import read_position
from tomarigi._games.wingspan.position.write import write_position
from tomarigi._games.wingspan.rules.automa import AUTOMA_CARDS
from tomarigi._games.wingspan.rules.ruleset import FEWEST_IN_FLOCK
from tomarigi._games.wingspan.rules.setting_up import dealt_table
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import MOST_SEATS
from tomarigi._games.wingspan.words import cautions, decisions, log, story
from tomarigi._games.wingspan.words.catalogue import components
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES, FACE_NAMES, GOAL_NAMES
from tomarigi._games.wingspan.words.moves import NOTATIONS, spellings

_PART_NAMES = {
    "birds": Text("Birds", "鳥"),
    "bonus": Text("Bonus cards", "ボーナスカード"),
    "goals": Text("End-of-round goals", "ラウンド終了時目的"),
    "eggs": Text("Eggs", "卵"),
    "cached": Text("Cached food", "蓄えた餌"),
    "tucked": Text("Tucked cards", "差し込んだカード"),
}
_MORE_PARTS = {"nectar": Text("Nectar", "花蜜"), "duet": Text("Duet map", "デュエットマップ")}


class WingspanRules(Rules[Wingspan]):
    name = "wingspan"
    title = Text("Wingspan", "ウイングスパン")
    seat_counts = range(1, MOST_SEATS + 1)
    notations = NOTATIONS
    part_names = _PART_NAMES | _MORE_PARTS
    streams = (  # in the order of their numbers in table.py
        Stream("bird", BIRD_NAMES.ids, BIRD_NAMES.names),
        Stream("bonus", BONUS_NAMES.ids, BONUS_NAMES.names),
        Stream("die", FACE_NAMES.ids, FACE_NAMES.names),
        Stream("goal", GOAL_NAMES.ids, GOAL_NAMES.names),
        Stream("first", [str(seat) for seat in range(MOST_SEATS)]),
        Stream("automa", [str(card + 1) for card in range(AUTOMA_CARDS)]),
    )

    def read_options(self, seats: int, given: object) -> Json:
        return read_options(seats, given)

    def options_for(self, seats: int) -> Json:
        return {"sets": ["base", "asia"]} if seats >= FEWEST_IN_FLOCK else {}

    def deal(self, seats: int, options: Json, chance: Chance) -> Wingspan:
        return dealt_table(seats, options, chance)

    def read_position(self, position: Json, chance: Chance) -> Wingspan:
        return read_position(position, chance)

    def spell_out(self, position: Json) -> Json:
        return with_edition(position)

    def write_position(self, state: Wingspan) -> Json:
        return write_position(state)

    def position_known_to(self, sample: Wingspan, seat: int) -> Json:
        return position_known_to(sample, seat)

    def describe(self, seen: Wingspan, seat: int) -> Json:
        return view.describe(seen, seat)

    def score_parts(self, state: Wingspan, side: int) -> dict[str, int]:
        return view.score_parts(state, side)

    def spellings(self, move: int) -> Iterable[str]:
        return spellings(move)

    def catalogue(self, language: Language) -> Json:
        parts = {key: name.to(language) for key, name in _PART_NAMES.items()}
        more = {key: name.to(language) for key, name in _MORE_PARTS.items()}
        title = self.title.to(language)
        return {"title": title, "parts": parts, "more_parts": more, **components(language)}

    def prompt(self, seen: Wingspan, seat: int, names: Sequence[str]) -> Text:
        return decisions.prompt(seen, seat, names)

    def label(self, seen: Wingspan, seat: int, move: int, names: Sequence[str]) -> Text:
        return decisions.label(seen, move, names)

    def caution(self, seen: Wingspan, seat: int, move: int) -> Text | None:
        return cautions.caution(seen, seat, move)

    def refusal(self, seen: Wingspan, seat: int, move: int) -> Text:
        return decisions.refusal(seen, seat, move)

    def narrate(self, event: Event, seat: int, names: Sequence[str]) -> Text | None:
        return log.narrate(event, seat, names)

    def passages(self, state: Wingspan, events: Sequence[Event]) -> Iterator[Passage]:
        return story.passages(state, events)

    def gist(self, turn: Sequence[Event], finished: bool) -> list[Text]:
        return story.gist(turn, finished)

    def round_end(self, state: Wingspan, passage: Sequence[Event]) -> RoundEnd | None:
        return story.round_end(state, passage)

    def options_in(self, position: Json) -> Json:
        players = position.get("players")
        fields = with_needed_sets(position, len(players) if isinstance(players, list) else 0)
        return {"automa": None} | {key: fields[key] for key in OPTION_KEYS if key in fields}

    def read_habits(self, habits: Habits) -> dict[str, str]:
        where = Text("Habits", "能力の設定")
        return {BIRD_NAMES.ids[BIRD_NAMES.read(name, where)]: how for name, how in habits.items()}

    def obvious_move(self, seen: Wingspan, seat: int, habits: Habits) -> int | None:
        return obvious_move(seen, seat, habits)


RULES = WingspanRules()
