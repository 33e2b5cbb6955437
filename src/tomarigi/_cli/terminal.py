"""The terminal in one language. Nothing printed here is ever read as markup or as an escape."""

import json
import locale
import os
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import typer
from rich.console import Console, RenderableType

from tomarigi._core.build import notice_if_interpreted
from tomarigi._core.errors import Refusal
from tomarigi._core.names import Lexicon
from tomarigi._core.text import Language, Text

_LANGUAGES = Lexicon(
    Text("language", "言語"), [("en", "English"), ("ja", "Japanese", "日本語", "jp")]
)
_CONTROLS = {"Cc", "Cs", "Zl", "Zp"}
_DIRECTION_OVERRIDES = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def printable(words: str) -> str:
    """Someone's text without the characters that would steer a terminal."""
    return "".join(
        "\ufffd"
        if unicodedata.category(letter) in _CONTROLS
        or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES
        else letter
        for letter in words
    )


def locale_language() -> Language:
    settings = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    name = next(filter(None, settings), None) or locale.getlocale()[0] or ""
    return "ja" if name.lower().startswith("ja") else "en"


def read_language(name: str) -> Language:
    return "ja" if _LANGUAGES.ids[_LANGUAGES.read(name, Text("--lang", "--lang"))] == "ja" else "en"


class Terminal:
    def __init__(self, language: Language) -> None:
        self.language = language
        self.out = Console(markup=False, emoji=False, highlight=False)
        self.err = Console(markup=False, emoji=False, highlight=False, stderr=True)

    def words(self, english: str, japanese: str) -> str:
        return Text(english, japanese).to(self.language)

    def say(self, text: Text, style: str = "") -> None:
        self.out.print(printable(text.to(self.language)), style=style, soft_wrap=True)

    def complain(self, text: Text) -> None:
        self.err.print(printable(text.to(self.language)), style="red", soft_wrap=True)

    def show(self, drawing: RenderableType = "") -> None:
        self.out.print(drawing)

    @contextmanager
    def progress(self, title: Text, total: int) -> Iterator[Callable[[int], None]]:
        """A bar on standard error, and the function that moves it on."""
        from rich.progress import MofNCompleteColumn, Progress

        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with Progress(*columns, console=self.err, refresh_per_second=2) as progress:
            bar = progress.add_task(title.to(self.language), total=total)
            yield lambda done: progress.advance(bar, done)

    def write_json(self, value: object) -> None:
        typer.echo(json.dumps(value, indent=2))


@contextmanager
def open_terminal(language: str | None) -> Iterator[Terminal]:
    """Inside, bad input ends the command with its cause and status 2."""
    terminal = Terminal(locale_language())
    try:
        if language is not None:
            terminal.language = read_language(language)
        notice_if_interpreted(terminal.language)
        yield terminal
    except Refusal as refusal:
        terminal.complain(refusal.text)
        raise typer.Exit(2) from None
