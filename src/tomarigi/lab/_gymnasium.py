"""One seat of a game, against bots, as a Gymnasium environment."""

from collections import Counter
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from tomarigi._core.backstage import state_of
from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import quoted
from tomarigi._kit.bots import Bot, bot
from tomarigi.lab._pettingzoo import TableEnv

Observation = NDArray[np.uint8]

MOST_REPEATS = 50  # of one masked action at one decision; more than chance would ever try


class SeatEnv(gymnasium.Env[Observation, int]):
    """The learner's seat is drawn for each game. `game` and `seat` tell of the current one."""

    def __init__(self, table: TableEnv, opponent: str | Bot) -> None:
        if not isinstance(opponent, str) and not callable(getattr(opponent, "choose", None)):
            raise InvalidInput(f"opponent must be a level or a bot, not {quoted(opponent)}.")
        self._table = table
        self._opponent = opponent
        self.metadata = table.metadata
        self.render_mode = table.render_mode
        self.observation_parts = table.observation_parts
        self.action_space = table.action_space("player_0")
        self.observation_space = table.observation_space("player_0")["observation"]
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        deal, whim = self.np_random.integers(2**63, size=2).tolist()
        self._table.reset(deal, options)
        self.game = self._table.game
        self.seat = int(self.np_random.integers(len(self._table.possible_agents)))
        if options and "position" in options:
            self.seat = state_of(self.game).to_move
        self._refused: Counter[str] = Counter()
        self._agent = self._table.possible_agents[self.seat]
        self._bot = bot(self._opponent, whim) if isinstance(self._opponent, str) else self._opponent
        return self._let_bots_play()

    def step(self, action: int) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """A masked action changes nothing and sets `info["illegal"]`, as Gymnasium expects.

        A policy that keeps to one would never finish, so its episode is truncated.
        """
        if self.game.is_over or action not in self.action_space or not self._mask[action]:
            self._refused[str(action)] += 1
            stuck = self._refused[str(action)] >= MOST_REPEATS and not self.game.is_over
            observation, info = self._let_bots_play()
            return observation, 0.0, self.game.is_over, stuck, info | {"illegal": True}
        self._refused.clear()
        self._table.step(action)
        observation, info = self._let_bots_play()
        return observation, self._table.rewards[self._agent], self.game.is_over, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """The legal actions, as sb3-contrib asks for them."""
        return self._mask

    def action_names(self) -> dict[int, str]:
        """The legal actions, each with its move in the game's notation."""
        return self._table.action_names()

    def render(self) -> Any:
        return self._table.render()

    def _let_bots_play(self) -> tuple[Observation, dict[str, Any]]:
        table, game = self._table, self.game
        while game.to_move not in (self.seat, None):
            table.play(self._bot.choose(game.view(game.to_move)))
        seen = table.observe(self._agent)
        self._mask = seen["action_mask"].astype(bool)
        return seen["observation"], {"action_mask": seen["action_mask"], **table.infos[self._agent]}
