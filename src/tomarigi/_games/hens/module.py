"""The parts of Hens. Each is imported when it is first asked for."""

from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from tomarigi._core.rules import Rules
from tomarigi._core.state import State
from tomarigi._core.text import Text
from tomarigi._kit.module import Bots, Dealt, GameModule

if TYPE_CHECKING:
    from tomarigi._kit.bots.learned import Brain
    from tomarigi._kit.bots.learning.training import TrainingPlan
    from tomarigi._kit.coach.plans import Coach
    from tomarigi._kit.decks import OwnDeck
    from tomarigi._kit.encoding import Encoding
    from tomarigi._kit.scorer.guesses import Gaps
    from tomarigi._kit.scorer.sheets import Scorer
    from tomarigi._kit.study.themes import Themes
    from tomarigi._kit.terminal import Drawing

_FOLDER = Path(__file__).parent


@cache
def _rules() -> Rules[Any]:
    from tomarigi._games.hens.interface import RULES

    return RULES


@cache
def _bots() -> Bots:
    from tomarigi._games.hens.bots.easy import choose_easy
    from tomarigi._games.hens.bots.medium import choose_medium

    return Bots(choose_easy, choose_medium)


def _board() -> "type[Drawing]":
    from tomarigi._games.hens.terminal import Board

    return Board


@cache
def _brain() -> "Brain":
    from tomarigi._games.hens.bots.learned import BRAIN

    return BRAIN


def _training() -> "TrainingPlan":
    from tomarigi._games.hens.bots.training import PLAN

    return PLAN


@cache
def _coach() -> "Coach":
    from tomarigi._games.hens import coach
    from tomarigi._kit.coach.plans import Coach

    return Coach(
        coach, _FOLDER / "bots" / "odds.json", near_turns=1.5, far_turns=6, world_share=2 / 3
    )


def _encoding(state: State) -> "Encoding":
    from tomarigi._games.hens.encodings.version_1 import Version1

    return Version1(state.seats)


def _themes() -> "Themes":
    from tomarigi._games.hens.themes import THEMES

    return THEMES


def _scorer() -> "Scorer":
    from tomarigi._games.hens import scorer

    return scorer


def _gaps() -> "Gaps":
    from tomarigi._games.hens.position.gaps import made_up, missing, stand_in
    from tomarigi._kit.scorer.guesses import Gaps

    return Gaps(missing, made_up, stand_in)


def _deck() -> "OwnDeck":
    from tomarigi._games.hens.sets.deck import OWN_DECK

    return OWN_DECK


HENS = GameModule(
    name="hens",
    title=Text("Hens", "ヘンズ"),
    load_rules=_rules,
    load_bots=_bots,
    load_board=_board,
    web=_FOLDER / "web",
    ratings=_FOLDER / "bots" / "ratings.json",
    load_brain=lambda _state: _brain(),
    load_training=_training,
    load_coach=lambda _state: _coach(),
    load_encoding=_encoding,
    load_themes=_themes,
    load_scorer=_scorer,
    load_gaps=_gaps,
    load_deck=_deck,
    dealt=(Dealt("hens", "hand", "cards", Text("Hen dealt", "配られた鶏")),),
)
