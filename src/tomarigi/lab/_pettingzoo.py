"""The games as PettingZoo environments, in which agents act one at a time."""

from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from tomarigi._core.backstage import state_of
from tomarigi._core.chance import Random
from tomarigi._core.errors import IllegalMove, InvalidInput
from tomarigi._core.fields import read_object
from tomarigi._core.names import quoted
from tomarigi._core.seeds import read_seed
from tomarigi._core.state import NOBODY
from tomarigi._core.text import same
from tomarigi.lab._setting import Setting

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi", "human"]
_RESET_OPTIONS = ("position", "options")  # PettingZoo's own api_test passes the second

_array: Any = np.frombuffer


class TableEnv(AECEnv):  # type: ignore[misc]
    """`game` is the game in progress. `observation_parts` names an observation's slices."""

    def __init__(self, setting: Setting, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidInput(f"render_mode must be 'ansi' or 'human', not {quoted(render_mode)}.")
        encoding = setting.encoding
        self._setting = setting
        self._seeds = Random(read_seed(None))
        self.render_mode = render_mode
        self.metadata = {
            "name": f"tomarigi_{setting.rules.name}_v{encoding.version}",
            "render_modes": RENDER_MODES,
            "render_fps": 1,
            "is_parallelizable": False,
        }
        self.possible_agents = [f"player_{seat}" for seat in range(setting.seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.observation_parts = setting.observation_parts()
        self.action_spaces = {agent: spaces.Discrete(encoding.actions) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (encoding.size,), np.uint8),
                action_mask=spaces.Box(0, 1, (encoding.actions,), np.int8),
            )
            for agent in self._seats
        }
        self.reset()

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed deals as `new_game` does, and also decides the deals of later resets.

        With `options={"position": …}` the game begins there, as `from_position` sets it up.
        """
        given = read_object(options or {}, same("reset, options"), _RESET_OPTIONS)
        seeds = self._seeds if seed is None else Random(read_seed(seed))
        seed = seeds.seed() if seed is None else seed
        if "position" in given:
            self.game = self._setting.set_up(given["position"], seed)
        else:
            self.game = self._setting.deal(seed)
        self._seeds = seeds
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[state_of(self.game).to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self._skip_agent_selection = None

    def observe(self, agent: str) -> Observation:
        seat, encoding, state = self._seats[agent], self._setting.encoding, state_of(self.game)
        return {
            "observation": _array(encoding.observe(state, seat), np.uint8),
            "action_mask": _array(encoding.mask(state, seat), np.int8),
        }

    def step(self, action: Any) -> None:
        """An illegal action raises `IllegalMove` and changes nothing."""
        state, agent = state_of(self.game), self.agent_selection
        if self.terminations.get(agent, True) or self.truncations[agent]:
            self._leave(action)
            return
        state.play(state.to_move, self._setting.move_of(self.game, action))
        self._hand_on()

    def action_names(self) -> dict[int, str]:
        """The legal actions, each with its move in the game's notation."""
        return self._setting.action_names(self.game)

    def render(self) -> str | None:
        """The table as the agent to act sees it."""
        if self.render_mode is None:
            return None
        drawing = self._setting.draw(self.game, self.game.to_move)
        if self.render_mode == "ansi":
            return drawing
        print(drawing)
        return None

    def close(self) -> None:
        """There is nothing to release."""

    def play(self, move: str) -> None:
        """Like `step`, with a move in the game's notation."""
        self.game.apply(move)
        self._hand_on()

    def _leave(self, action: Any) -> None:
        """A game cannot go on without a seat, so if a wrapper stops one, the rest are truncated."""
        if not self.agents:
            raise IllegalMove("The episode is over. Call reset.")
        self._was_dead_step(action)
        for agent in self.agents:
            self.truncations[agent] = self.truncations[agent] or not self.terminations[agent]
        self._skip_agent_selection = None
        if self.agents:
            self.agent_selection = self.agents[0]

    def _hand_on(self) -> None:
        seat = state_of(self.game).to_move
        if seat == NOBODY:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[seat]
        if self.render_mode == "human":
            self.render()

    def _finish(self) -> None:
        self.rewards = dict(zip(self.agents, self._setting.rewards(self.game), strict=True))
        self._accumulate_rewards()
        self.terminations = dict.fromkeys(self.agents, True)
        scores = zip(self.agents, self.game.scores(), strict=False)
        self.infos = {agent: {"score": score} for agent, score in scores}
        self.agent_selection = self.agents[0]
