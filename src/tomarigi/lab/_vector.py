"""Many games stepped at once, into arrays that are used again at every step."""

from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from tomarigi._core.backstage import state_of
from tomarigi._core.chance import Random
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import read_number
from tomarigi._core.game import Game
from tomarigi._core.seeds import read_seed
from tomarigi._core.state import State
from tomarigi._core.text import same
from tomarigi._kit.encoding import Rows
from tomarigi.lab._encoding import Encoding
from tomarigi.lab._setting import Setting, not_legal

MOST_GAMES = 100_000

Seen = tuple[NDArray[np.uint8], NDArray[np.bool_], NDArray[np.int64]]


class VectorEnv:
    """Each row is a game, as its seat to move sees it. `encoding` describes the columns.

    `scores[game, side]` has the final scores of a game that is `done`, and 0 for the others.
    """

    def __init__(self, setting: Setting, games: int, seed: int | None) -> None:
        self.games = read_number(games, same("games"), 1, MOST_GAMES)
        self.encoding = Encoding(setting)
        self._setting = setting
        self._lay_out()
        self.reset(read_seed(seed))
        self._played = False

    def reset(self, seed: int | None = None) -> Seen:
        """Deal every game afresh. A row's deals depend on the seed and the row, never on play."""
        if seed is not None:
            seeds = Random(read_seed(seed))
            self._seeds = [Random(seeds.seed()) for _ in range(self.games)]
        if seed is not None or self._played:
            self._games = [self._setting.deal(seeds.seed()) for seeds in self._seeds]
        self._played = True
        self._write_all()
        return self._seen, self._masks, self._seats

    def step(self, actions: ArrayLike) -> tuple[*Seen, NDArray[np.float32], NDArray[np.bool_]]:
        """Play an action in each game. An illegal one raises `IllegalMove` and changes nothing.

        A game that ends is `done`, pays `rewards[game, seat]`, and has its row dealt afresh.
        """
        given = np.asarray(actions)
        if given.shape != (self.games,) or given.dtype.kind not in "iu":
            raise InvalidInput(
                f"step takes a whole number for each of the {self.games} games, "
                f"not {given.dtype} of shape {given.shape}."
            )
        self._actions[:] = given
        if (game := self._rows.step(self._wipe, self._deal_afresh)) >= 0:
            legal = self._setting.encoding.legal_actions(state_of(self._games[game]))
            raise IllegalMove(f"Game {game}: {not_legal(int(given[game]), legal)}")
        self._played = True
        return self._seen, self._masks, self._seats, self._rewards, self._done

    def game(self, row: int) -> Game:
        """A copy of a row's game, for its views or its record."""
        return self._games[read_number(row, same("game"), 0, self.games - 1)].clone()

    def __getstate__(self) -> dict[str, Any]:
        kept = ("games", "encoding", "_setting", "_seeds", "_games", "_played")
        return {name: getattr(self, name) for name in kept}

    def __setstate__(self, kept: dict[str, Any]) -> None:
        vars(self).update(kept)
        self._lay_out()
        self._write_all()

    def _lay_out(self) -> None:
        setting, games = self._setting, self.games
        self._rows = rows = Rows(setting.encoding, games)
        self._actions = _shared(rows.actions, np.int64)
        self._seats = _shared(rows.seats, np.int64)
        self._seen = _shared(rows.observations, np.uint8).reshape(games, -1)
        self._masks = _shared(rows.masks, np.bool_).reshape(games, -1)
        self._rewards = np.zeros((games, setting.seats), np.float32)
        self._done = np.zeros(games, np.bool_)
        self.scores = np.zeros((games, setting.sides), np.int64)

    def _write_all(self) -> None:
        self._wipe()
        self._rows.begin([state_of(game) for game in self._games])

    def _wipe(self) -> None:
        for array in (self._seen, self._masks, self._rewards, self._done, self.scores):
            array.fill(0)

    def _deal_afresh(self, row: int) -> State:
        finished = self._games[row]
        self._done[row] = True
        self._rewards[row] = self._setting.rewards(finished)
        self.scores[row] = finished.scores()
        self._games[row] = fresh = self._setting.deal(self._seeds[row].seed())
        return state_of(fresh)


def _shared(vector: Any, dtype: DTypeLike) -> NDArray[Any]:
    """A writable array on a `vec`'s own memory, which the `vec` itself lends only for reading."""
    lent = np.frombuffer(vector, dtype)
    layout = {**lent.__array_interface__, "data": (lent.ctypes.data, False)}
    return np.asarray(SimpleNamespace(__array_interface__=layout, keep_alive=lent))
