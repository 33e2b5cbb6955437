"""Optional extras, and the message for one that is not installed."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text


class MissingExtra(InvalidInput, ImportError):
    """An import error to a program, and a plain message to the command line."""


def _install_command(name: str) -> str:
    """A bare `pip` may belong to another Python than this one."""
    if Path(sys.prefix, "tomarigi-source.txt").exists():  # run.py made this environment
        return f"{'python' if sys.platform == 'win32' else 'python3'} run.py setup {name}"
    return f'"{sys.executable}" -m pip install ".[{name}]"'


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Put round the imports that need an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        command = _install_command(name)
        raise MissingExtra(
            Text(
                f"This needs the optional extra '{name}' ({error.name} is missing). "
                f"In Tomarigi's folder, run: {command}",
                f"この機能には追加パッケージ '{name}' が必要です（{error.name} がありません）。"
                f"止まり木のフォルダで次を実行してください：{command}",
            )
        ) from None
