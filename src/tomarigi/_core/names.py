"""Names as people type them: any case, width, kana or punctuation, in English or Japanese."""

import difflib
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from tomarigi._core.errors import InvalidInput
from tomarigi._core.text import Text, one_of, same

_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
_LONGEST_QUOTE = 60
_LONGEST_NAME = 200
_FEW = 8


def fold(name: str) -> str:
    """The form in which names are compared: letters and digits alone.

    Accents and voicing marks go too, since a Japanese word is voiced inside a longer name.
    """
    letters = unicodedata.normalize("NFKD", name).casefold().translate(_TO_KATAKANA)
    # U+02BC is an apostrophe that Unicode counts as a letter.
    return "".join(letter for letter in letters if letter.isalnum() and letter != "\u02bc")


def quoted(value: object) -> str:
    """Someone's input, made short and safe to print."""
    if isinstance(value, list | tuple | dict):
        return "{…}" if isinstance(value, dict) else "[…]"
    if isinstance(value, int) and value.bit_length() > 128:
        return "…"
    shown = repr(value)
    return shown if len(shown) <= _LONGEST_QUOTE else shown[:_LONGEST_QUOTE] + "…"


class Lexicon:
    """Finds things of one kind by any of their names. The first name of each is its id.

    Things that are `titled` have their English and Japanese names next, which errors then use.
    `reword` gives a known name for one that is put another way.
    """

    def __init__(
        self,
        kind: Text,
        names: Iterable[Sequence[str]],
        *,
        titled: bool = False,
        reword: Callable[[str], str] = str,
    ) -> None:
        self.kind = kind
        self.names = list(names)
        self.ids = [spellings[0] for spellings in self.names]
        self._titled = titled
        self._reword = reword
        self._indexes = {
            fold(name): index for index, spellings in enumerate(self.names) for name in spellings
        }

    def find(self, name: object) -> int | None:
        if not isinstance(name, str):
            return None
        index = self._indexes.get(fold(name))
        if index is None and len(name) <= _LONGEST_NAME:
            return self._indexes.get(fold(self._reword(name)))
        return index

    def id_of(self, name: object) -> str | None:
        index = self.find(name)
        return None if index is None else self.ids[index]

    def nearest(self, name: str, likeness: float = 0.6) -> list[int]:
        key = fold(self._reword(name[:_LONGEST_NAME]))
        close = difflib.get_close_matches(key, self._indexes, n=6, cutoff=likeness)
        close += [known for known in self._indexes if len(key) > 2 and key in known]
        return list(dict.fromkeys(self._indexes[known] for known in close))[:3]

    def read(self, name: object, where: Text) -> int:
        """The index of the thing named, or an error that suggests what was meant."""
        index = self.find(name)
        if index is not None:
            return index
        english = f"{where.en}: {quoted(name)} is not a known {self.kind.en}."
        japanese = f"{where.ja}：{quoted(name)} という{self.kind.ja}はありません。"
        if len(self.ids) <= _FEW:
            english += f" Use {one_of(map(same, self.ids)).en}."
            japanese += f"使えるのは {'、'.join(self.ids)} です。"
        elif isinstance(name, str) and (close := [self._title(n) for n in self.nearest(name)]):
            english += f" Did you mean {one_of(close).en}?"
            japanese += f"もしかして：{'、'.join(title.ja for title in close)}"
        raise InvalidInput(Text(english, japanese))

    def _title(self, index: int) -> Text:
        return Text(*self.names[index][1:3]) if self._titled else same(self.ids[index])
