"""Optional extras, and the message for one that is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager

from tomarigi._core.build import install_command
from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text


class MissingExtra(InvalidInput, ImportError):
    """An import error to a program, and a plain message to the command line."""


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Put round the imports that need an extra."""
    try:
        yield
    except ModuleNotFoundError as error:
        command = install_command(name)
        raise MissingExtra(
            Text(
                f"This needs the optional extra '{name}' ({error.name} is missing). "
                f"In Tomarigi's folder, run: {command}",
                f"この機能には追加パッケージ '{name}' が必要です（{error.name} がありません）。"
                f"止まり木のフォルダで次を実行してください：{command}",
            )
        ) from None
