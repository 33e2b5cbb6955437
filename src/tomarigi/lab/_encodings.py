"""Views and moves as numbers, for learning programs. docs/research.md has the layouts."""

from importlib import import_module

from tomarigi._kit.encoding import Encoding


def encoding_of(game: str, seats: int) -> Encoding:
    encoding: Encoding = import_module(f"tomarigi._games.{game}.encodings.version_1").Version1(
        seats
    )
    return encoding
