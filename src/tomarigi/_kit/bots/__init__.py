"""The players that come with Tomarigi, by level. Each sees only its seat's view."""

from importlib import import_module
from typing import Protocol

from tomarigi._core.chance import Random
from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import Lexicon
from tomarigi._core.seeds import read_seed
from tomarigi._core.text import Text
from tomarigi._core.view import View

LEVELS = Lexicon(
    Text("bot", "ボット"),
    [
        ("random", "ランダム"),
        ("easy", "やさしい"),
        ("medium", "ふつう"),
        ("hard", "つよい"),
        ("expert", "達人"),
    ],
)


class Bot(Protocol):
    """Anything that picks one of a view's legal moves."""

    def choose(self, view: View) -> str: ...


class _LevelBot:
    """A game's bot package has `choose_easy` and `choose_medium`, and a module `learned`."""

    def __init__(self, level: str, seed: int) -> None:
        self._level = level
        self._random = Random(seed)

    def choose(self, view: View) -> str:
        if not isinstance(view, View):
            raise InvalidInput(f"A bot takes game.view(seat), not a {type(view).__name__}.")
        moves = view._moves()
        if not moves:
            raise InvalidInput(
                Text("This seat has no decision to make.", "この席にはいま決めることがありません。")
            )
        if len(moves) == 1:
            move = moves[0]
        elif self._level == "random":
            move = moves[self._random.below(len(moves))]
        elif self._level in ("hard", "expert"):
            from tomarigi._kit.bots import learned  # noqa: PLC0415 (NumPy is slow to import)

            move = learned.choose(view, self._random, self._level == "expert")
        else:
            package = import_module(f"tomarigi._games.{view._rules.name}.bots")
            move = getattr(package, f"choose_{self._level}")(view._seen, view._seat, self._random)
        return view._rules.notations[move]

    def __repr__(self) -> str:
        return f"<Bot {self._level}>"


def bot(level: str, seed: int | None = None) -> Bot:
    """A bot for either game. With a seed it repeats itself."""
    return _LevelBot(LEVELS.ids[LEVELS.read(level, Text("Bot", "ボット"))], read_seed(seed))
