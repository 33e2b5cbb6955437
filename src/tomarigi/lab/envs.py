"""Importing this registers `tomarigi/Wingspan-v1` and `tomarigi/Hens-v1`. Extra: `rl`."""

from tomarigi._core.extras import extra as _extra
from tomarigi._games import modules as _modules

with _extra("rl"):
    import gymnasium as _gymnasium

for _game in _modules():
    if _game.load_encoding:
        _gymnasium.register(
            f"tomarigi/{_game.name.title()}-v1",
            "tomarigi.lab:gymnasium_env",
            kwargs={"game": _game.name},
        )
