"""All that the rest of Tomarigi knows of a game.

Each `load_` function imports its part when it is called, so that a command pays only for what it
uses. One that takes a state, or a seat's view of one, may choose by that game's options.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple, TypeVar

from tomarigi._core.build import notice_if_interpreted
from tomarigi._core.chance import Random
from tomarigi._core.errors import InvalidInput
from tomarigi._core.rules import Rules
from tomarigi._core.state import State
from tomarigi._core.text import Text

if TYPE_CHECKING:
    from tomarigi._kit.bots.learned import Brain
    from tomarigi._kit.bots.learning.training import TrainingPlan
    from tomarigi._kit.coach.plans import Coach
    from tomarigi._kit.decks import OwnDeck
    from tomarigi._kit.encoding import Encoding
    from tomarigi._kit.finder import Finder
    from tomarigi._kit.gifts import Gifts
    from tomarigi._kit.scorer.guesses import Gaps
    from tomarigi._kit.scorer.sheets import Scorer
    from tomarigi._kit.study.themes import Themes
    from tomarigi._kit.terminal import Drawing

Part = TypeVar("Part")

_NETWORK = Text(
    "trained network, which the skilled, hard and expert bots need",
    "skilled、hard、expert のボットが使う学習済みネットワーク",
)


class Bots(NamedTuple):
    """The levels that need no training. Each takes `(seen, seat, random)` and gives a move."""

    easy: Callable[[Any, int, Random], int]
    medium: Callable[[Any, int, Random], int]


class Dealt(NamedTuple):
    """A kind of card that the deal hands out, whose worth `tomarigi stats` measures."""

    kind: str  # its key in the result
    held_in: str  # the key of a player's view that lists those dealt
    shelf: str  # the key of the catalogue that names them
    heading: Text


@dataclass(frozen=True, kw_only=True, eq=False)
class GameModule:
    name: str
    title: Text
    load_rules: Callable[[], Rules[Any]]
    load_bots: Callable[[], Bots]
    load_board: Callable[[], "type[Drawing]"]  # the table in the terminal

    # A game can be played without the rest.
    web: Path | None = None  # the folder of its browser files
    ratings: Path | None = None  # a JSON file whose `levels` anchor players' ratings
    load_brain: Callable[[State], "Brain"] | None = None
    load_training: Callable[[], "TrainingPlan"] | None = None
    load_coach: Callable[[State], "Coach"] | None = None  # it needs a brain too
    load_encoding: Callable[[State], "Encoding"] | None = None
    load_themes: Callable[[], "Themes"] | None = None  # for leaks and puzzles; it needs a coach
    load_scorer: Callable[[], "Scorer"] | None = None
    load_gaps: Callable[[], "Gaps"] | None = None  # without it, a position leaves nothing out
    load_finder: Callable[[], "Finder"] | None = None
    load_deck: Callable[[], "OwnDeck"] | None = None
    dealt: Sequence[Dealt] = ()
    load_gifts: Callable[[], "Gifts"] | None = None

    def rules(self) -> Rules[Any]:
        notice_if_interpreted()
        return self.load_rules()

    def require_brain(self) -> None:
        self._have(self.load_brain, _NETWORK)

    def brain(self, state: State) -> "Brain":
        return self._have(self.load_brain, _NETWORK)(state)

    def training(self) -> "TrainingPlan":
        return self._have(self.load_training, Text("network to train", "学習させるネットワーク"))()

    def coach(self, state: State) -> "Coach":
        return self._have(self.load_coach, Text("coach", "コーチ"))(state)

    def encoding(self, state: State) -> "Encoding":
        what = Text("encoding for learning programs", "学習プログラム用のエンコーディング")
        return self._have(self.load_encoding, what)(state)

    def themes(self) -> "Themes":
        return self._have(self.load_themes, Text("lessons", "レッスン"))()

    def scorer(self) -> "Scorer":
        return self._have(self.load_scorer, Text("score sheet", "スコアシート"))()

    def finder(self) -> "Finder":
        return self._have(self.load_finder, Text("card finder", "カード検索"))()

    def gifts(self) -> "Gifts":
        return self._have(
            self.load_gifts, Text("card values by round", "ラウンド別のカードの価値")
        )()

    def deck(self) -> "OwnDeck":
        return self._have(self.load_deck, Text("deck to correct", "修正できるデッキ"))()

    def _have(self, part: Part | None, what: Text) -> Part:
        if part is None:
            title = self.title
            raise InvalidInput(
                Text(f"{title.en} has no {what.en}.", f"{title.ja}には{what.ja}がありません。")
            )
        return part
