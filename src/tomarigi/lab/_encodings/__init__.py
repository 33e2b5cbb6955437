"""Views and moves as numbers, for learning programs. docs/research.md has the layouts."""

from importlib import import_module

from tomarigi.lab._encodings.base import Encoding


def encoding_of(game: str, seats: int) -> Encoding:
    encoding: Encoding = import_module(f"tomarigi.lab._encodings.{game}").Version1(seats)
    return encoding
