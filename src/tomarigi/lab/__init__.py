"""The games on the standard research tools. Each function needs the extra that it names."""

from typing import Any

from tomarigi._core.extras import extra as _extra
from tomarigi._kit.bots import Bot

__all__ = ["gymnasium_env", "openspiel_game", "pettingzoo_env"]


def pettingzoo_env(
    game: str, players: int = 2, *, render_mode: str | None = None, **options: object
) -> Any:
    """A PettingZoo AEC environment with action masks. Options are `new_game`'s. Extra: `rl`."""
    with _extra("rl"):
        from tomarigi.lab._pettingzoo import TableEnv
    from tomarigi.lab._setting import Setting

    return TableEnv(Setting(game, players, options), render_mode)


def gymnasium_env(
    game: str,
    players: int = 2,
    *,
    opponent: str | Bot = "easy",
    render_mode: str | None = None,
    **options: object,
) -> Any:
    """A Gymnasium environment for one seat; a level or a bot plays the others. Extra: `rl`."""
    table = pettingzoo_env(game, players, render_mode=render_mode, **options)
    from tomarigi.lab._gymnasium import SeatEnv

    return SeatEnv(table, opponent)


def openspiel_game(game: str, players: int = 2) -> Any:
    """Register `tomarigi_wingspan` and `tomarigi_hens`, and load one. Extra: `openspiel`."""
    with _extra("openspiel"):
        import pyspiel

        from tomarigi.lab._openspiel import setting_of

    name = setting_of(game, players).rules.name
    return pyspiel.load_game(f"tomarigi_{name}", {"players": players})
