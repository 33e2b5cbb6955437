"""The two errors that a caller can cause. `str()` gives English; `text` has both languages."""

from tomarigi._core.text import Text, same


class Refusal(ValueError):
    def __init__(self, text: Text | str) -> None:
        super().__init__(text)
        self.text = same(text) if isinstance(text, str) else text

    def __str__(self) -> str:
        return self.text.en


class IllegalMove(Refusal):
    """The rules do not allow this move now. The game is unchanged."""

    __module__ = "tomarigi"


class InvalidInput(Refusal):
    """An option, position, record or name cannot be used."""

    __module__ = "tomarigi"
