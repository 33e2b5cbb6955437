"""The players that come with Tomarigi, by level. Each sees only its seat's view."""

from typing import Protocol

from tomarigi._core.backstage import moves_in, rules_in, seen_in, viewer_of
from tomarigi._core.chance import Random
from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import Lexicon
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Text
from tomarigi._core.view import View
from tomarigi._kit.module import GameModule
from tomarigi._kit.registry import module_of

LEVELS = Lexicon(
    Text("bot", "ボット"),
    [
        ("random", "ランダム"),
        ("easy", "やさしい"),
        ("medium", "ふつう"),
        ("skilled", "ややつよい"),
        ("hard", "つよい"),
        ("expert", "達人"),
    ],
)
_LEARNED = ("skilled", "hard", "expert")


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View) -> str: ...


class _LevelBot:
    def __init__(self, level: str, seed: int) -> None:
        self._level = level
        self._random = Random(seed)

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise InvalidInput(f"A bot takes game.view(seat), not a {type(view).__name__}.")
        moves = moves_in(view)
        if not moves:
            raise InvalidInput(
                Text("This seat has no decision to make.", "この席にはいま決めることがありません。")
            )
        if len(moves) == 1:
            move = moves[0]
        elif self._level == "random":
            move = moves[self._random.below(len(moves))]
        elif self._level in _LEARNED:
            from tomarigi._kit.bots import learned  # noqa: PLC0415 (NumPy is slow to import)

            move = learned.choose(view, self._random, self._level)
        else:
            bots = module_of(view).load_bots()
            choose = bots.easy if self._level == "easy" else bots.medium
            move = choose(seen_in(view), viewer_of(view), self._random)
        return rules_in(view).notations[move]

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot for any game. With a seed it repeats itself."""
    return _LevelBot(LEVELS.ids[LEVELS.read(level, Text("Bot", "ボット"))], read_seed(seed))


def require_level(game: GameModule, level: str) -> None:
    """Refuse a bot that this game lacks before it sits down, not at its first decision."""
    if level in _LEARNED:
        game.require_brain()
