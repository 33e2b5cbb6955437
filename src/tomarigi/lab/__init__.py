"""The games for learning programs. A function that names an extra needs it."""

from typing import TYPE_CHECKING, Any

from tomarigi._core.extras import extra as _extra
from tomarigi._kit.bots import Bot

if TYPE_CHECKING:
    from tomarigi.lab._encoding import Encoding
    from tomarigi.lab._vector import VectorEnv

__all__ = ["encoding", "gymnasium_env", "openspiel_game", "pettingzoo_env", "vector_env"]


def encoding(game: str, players: int = 2, **options: object) -> "Encoding":
    """The environments' observations, masks and actions, for any view. Options are `new_game`'s."""
    from tomarigi.lab._encoding import Encoding
    from tomarigi.lab._setting import Setting

    return Encoding(Setting(game, players, options))


def vector_env(
    game: str,
    games: int = 256,
    players: int = 2,
    *,
    seed: int | None = None,
    reward: str = "win",
    **options: object,
) -> "VectorEnv":
    """Many games stepped in one compiled call, into arrays that each step overwrites."""
    from tomarigi.lab._setting import Setting
    from tomarigi.lab._vector import VectorEnv

    return VectorEnv(Setting(game, players, options, reward), games, seed)


def pettingzoo_env(
    game: str,
    players: int = 2,
    *,
    reward: str = "win",
    render_mode: str | None = None,
    **options: object,
) -> Any:
    """A PettingZoo AEC environment with action masks. Options are `new_game`'s. Extra: `rl`."""
    with _extra("rl"):
        from tomarigi.lab._pettingzoo import TableEnv
    from tomarigi.lab._setting import Setting

    return TableEnv(Setting(game, players, options, reward), render_mode)


def gymnasium_env(
    game: str,
    players: int = 2,
    *,
    opponent: str | Bot = "easy",
    reward: str = "win",
    render_mode: str | None = None,
    **options: object,
) -> Any:
    """A Gymnasium environment for one seat; a level or a bot plays the others. Extra: `rl`."""
    table = pettingzoo_env(game, players, reward=reward, render_mode=render_mode, **options)
    from tomarigi.lab._gymnasium import SeatEnv

    return SeatEnv(table, opponent)


def openspiel_game(game: str, players: int = 2, **options: object) -> Any:
    """Register `tomarigi_wingspan` and `tomarigi_hens`, and load one. Extra: `openspiel`."""
    with _extra("openspiel"):
        from tomarigi.lab._openspiel import load

    return load(game, players, options)
