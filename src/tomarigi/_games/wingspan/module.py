"""Wingspan's parts. Each is imported when it is first asked for."""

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
    from tomarigi._kit.encoding import Encoding
    from tomarigi._kit.finder import Finder
    from tomarigi._kit.gifts import Gifts
    from tomarigi._kit.scorer.guesses import Gaps
    from tomarigi._kit.scorer.sheets import Scorer
    from tomarigi._kit.study.themes import Themes
    from tomarigi._kit.terminal import Drawing

_FOLDER = Path(__file__).parent


@cache
def _rules() -> Rules[Any]:
    from tomarigi._games.wingspan.interface import RULES

    return RULES


@cache
def _bots() -> Bots:
    from tomarigi._games.wingspan.bots import choose_easy, choose_medium

    return Bots(choose_easy, choose_medium)


def _board() -> "type[Drawing]":
    from tomarigi._games.wingspan.terminal import Board

    return Board


@cache
def _brain() -> "Brain":
    from tomarigi._games.wingspan.bots.learned import EFFORT, LENS, PATIENCE, RIVALRY
    from tomarigi._kit.bots.learned import Brain

    return Brain(_FOLDER / "bots" / "network.npz", LENS, RIVALRY, EFFORT, PATIENCE)


def _training() -> "TrainingPlan":
    from tomarigi._games.wingspan.bots.training import PLAN

    return PLAN


@cache
def _coach(expanded: bool) -> "Coach":
    from tomarigi._games.wingspan import coach
    from tomarigi._kit.coach.plans import Coach

    odds = "odds_expanded.json" if expanded else "odds.json"
    return Coach(coach, _FOLDER / "bots" / odds, near_turns=2, far_turns=9)


def _is_expanded(state: State) -> bool:
    from tomarigi._games.wingspan.rules.table import Table

    return isinstance(state, Table) and state.ruleset.expanded


def _encoding(state: State) -> "Encoding":
    from tomarigi._games.wingspan.encodings.version_1 import Version1
    from tomarigi._games.wingspan.encodings.version_2 import Version2
    from tomarigi._games.wingspan.rules.state import Wingspan

    assert isinstance(state, Wingspan)
    return Version2(state.seats) if state.ruleset.expanded else Version1(state.seats)


def _themes() -> "Themes":
    from tomarigi._games.wingspan.themes import THEMES

    return THEMES


def _scorer() -> "Scorer":
    from tomarigi._games.wingspan import scorer

    return scorer


def _gaps() -> "Gaps":
    from tomarigi._games.wingspan.position.gaps import missing, stand_in
    from tomarigi._games.wingspan.position.made_up import made_up
    from tomarigi._kit.scorer.guesses import Gaps

    return Gaps(missing, made_up, stand_in)


def _finder() -> "Finder":
    from tomarigi._games.wingspan.finder.lines import lines
    from tomarigi._games.wingspan.finder.search import details, find
    from tomarigi._games.wingspan.finder.worth import weigh
    from tomarigi._kit.finder import Finder

    return Finder(find, weigh, details, lines)


def _gifts() -> "Gifts":
    from tomarigi._games.wingspan.bots.gifts import GIFTS

    return GIFTS


WINGSPAN = GameModule(
    name="wingspan",
    title=Text("Wingspan", "ウイングスパン"),
    load_rules=_rules,
    load_bots=_bots,
    load_board=_board,
    web=_FOLDER / "web",
    ratings=_FOLDER / "bots" / "ratings.json",
    load_brain=lambda _state: _brain(),
    load_training=_training,
    load_coach=lambda state: _coach(_is_expanded(state)),
    load_encoding=_encoding,
    load_themes=_themes,
    load_scorer=_scorer,
    load_gaps=_gaps,
    load_finder=_finder,
    load_gifts=_gifts,
    dealt=(
        Dealt("birds", "hand", "birds", Text("Bird dealt", "配られた鳥")),
        Dealt("bonus", "bonus_offer", "bonus", Text("Bonus card dealt", "配られたボーナスカード")),
    ),
)
