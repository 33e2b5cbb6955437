"""The games for OpenSpiel. Importing this registers them.

The opening chance nodes pick a seed, a byte at a time, and the seed decides every later draw and
roll. No player sees it, and `resample_from_infostate` makes up a new one.
"""

import hashlib
import json
from collections.abc import Callable
from functools import cache
from typing import Any
from urllib.parse import quote, unquote

import numpy as np
import pyspiel

from tomarigi._core.backstage import state_of
from tomarigi._core.errors import InvalidInput
from tomarigi._core.fields import Json
from tomarigi._core.game import Game
from tomarigi._core.state import SPECTATOR
from tomarigi._games import modules, rules_of
from tomarigi.lab._setting import Setting

SEED_BYTES = 4
_LONGEST_GAME = 5_000  # only an endless run of rerolls could pass it
_SOLO_SCORES = (-50.0, 100.0)


@cache
def setting_of(name: str, players: int, options: str) -> Setting:
    return Setting(name, players, json.loads(unquote(options)) if options else {})


def load(name: str, players: int, options: Json) -> Any:
    """The options go as percent-encoded JSON, since a game's string reserves its punctuation."""
    setting = Setting(name, players, options)
    params: Json = {"players": setting.seats}
    if options:
        params["options"] = quote(json.dumps(setting.options, separators=(",", ":")))
    return pyspiel.load_game(f"tomarigi_{setting.rules.name}", params)


def _game_type(name: str, players: int) -> Any:
    kinds, rules = pyspiel.GameType, rules_of(name)
    return kinds(
        short_name=f"tomarigi_{name}",
        long_name=f"{rules.title.en} (Tomarigi)",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if players > 1 else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=rules.seat_counts[-1],
        min_num_players=rules.seat_counts[0],
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, "options": ""},
    )


class _TableGame(pyspiel.Game):  # type: ignore[misc]
    NAME = ""

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        players, options = (params or {}).get("players", 2), (params or {}).get("options", "")
        self.kind = (self.NAME, players, options)
        setting = setting_of(*self.kind)
        lowest, highest = _SOLO_SCORES if setting.sides == 1 else (-1.0, 1.0)
        about = pyspiel.GameInfo(
            num_distinct_actions=setting.encoding.actions,
            max_chance_outcomes=256,
            num_players=players,
            min_utility=lowest,
            max_utility=highest,
            utility_sum=0.0 if players > 1 else None,
            max_game_length=_LONGEST_GAME,
        )
        super().__init__(_game_type(self.NAME, players), about, params or {})

    def new_initial_state(self) -> "TableState":
        return TableState(self)

    def max_chance_nodes_in_history(self) -> int:
        return SEED_BYTES

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        whose = pyspiel.PrivateInfoType
        private = getattr(kind, "private_info", whose.SINGLE_PLAYER)
        if private == whose.ALL_PLAYERS or not getattr(kind, "public_info", True):
            raise InvalidInput(
                "An observer gives what is public, alone or with one seat's secrets."
            )
        recalls = getattr(kind, "perfect_recall", False)
        return _Observer(setting_of(*self.kind), recalls, private == whose.NONE)


class TableState(pyspiel.State):  # type: ignore[misc]
    """`game` is the Tomarigi game, once the seed is complete."""

    def __init__(self, game: _TableGame) -> None:
        super().__init__(game)
        self._kind = game.kind
        self._seed = b""
        self.game: Game | None = None
        # Digests of all that each seat, and a spectator, saw and did.
        self._memories = dict.fromkeys([SPECTATOR, *range(game.num_players())], b"")

    def current_player(self) -> int:
        if self.game is None:
            return int(pyspiel.PlayerId.CHANCE)
        seat = self.game.to_move
        return int(pyspiel.PlayerId.TERMINAL) if seat is None else seat

    def is_terminal(self) -> bool:
        return self.game is not None and self.game.is_over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(outcome, 1 / 256) for outcome in range(256)]

    def returns(self) -> list[float]:
        setting = setting_of(*self._kind)
        if self.game is None or not self.game.is_over:
            return [0.0] * setting.seats
        return setting.rewards(self.game)

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> "TableState":
        state = TableState(self.get_game())
        if self.game is not None:
            state.game = self.game.view(player).sample(int(sampler() * 2**53))
            state._memories |= {seat: self._memories[seat] for seat in (SPECTATOR, player)}
        return state

    def _legal_actions(self, player: int) -> list[int]:
        assert self.game is not None
        return setting_of(*self._kind).encoding.legal_actions(state_of(self.game))

    def _apply_action(self, action: int) -> None:
        setting, mover = setting_of(*self._kind), self.current_player()
        if self.game is not None:
            state_of(self.game).play(mover, setting.move_of(self.game, action))
        else:
            self._seed += bytes([action])
            if len(self._seed) < SEED_BYTES:
                return
            self.game = setting.deal(int.from_bytes(self._seed))
        for seat, memory in self._memories.items():
            digest = hashlib.sha256(memory + (b"%d" % action if 0 <= seat == mover else b""))
            digest.update(setting.encoding.observe(state_of(self.game), seat))
            self._memories[seat] = digest.digest()[:16]

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return f"seed byte {action}"
        names = setting_of(*self._kind).action_names(self.game) if self.game else {}
        return names.get(action, f"action {action}")

    def __str__(self) -> str:
        return f"{self.game or 'Shuffling'} after {self.history()}"


class _Observer:
    def __init__(self, setting: Setting, recalls: bool, public: bool) -> None:
        self._encoding, self._recalls, self._public = setting.encoding, recalls, public
        self.tensor = np.zeros(0 if recalls else setting.encoding.size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: TableState, player: int) -> None:
        if not self._recalls:
            self.tensor[:] = self._observe(state, player)

    def string_from(self, state: TableState, player: int) -> str:
        if self._recalls:
            seat = SPECTATOR if self._public else player
            return f"{seat}:{state._memories[seat].hex()}"
        seen = self._observe(state, player)
        return " ".join(f"{index}={seen[index]}" for index in np.flatnonzero(seen))

    def _observe(self, state: TableState, player: int) -> Any:
        if state.game is None:
            return np.zeros(self._encoding.size, np.uint8)
        viewer = SPECTATOR if self._public else player
        seen: Any = self._encoding.observe(state_of(state.game), viewer)
        return np.frombuffer(seen, np.uint8)


def _register(name: str) -> None:
    kind = type(f"{name.title()}Game", (_TableGame,), {"NAME": name, "__module__": __name__})
    globals()[kind.__name__] = kind  # where pickle looks for it
    pyspiel.register_game(_game_type(name, 2), kind)


for _game in modules():
    if _game.load_encoding:
        _register(_game.name)
