"""What a player may be called, at a seat or in a record."""

import re
import unicodedata
from collections.abc import Sequence

from tomarigi._core.fields import LONGEST_NAME, read_player_name, refuse
from tomarigi._core.text import Text

# No control characters, line breaks or marks that turn the text around them.
PATTERN = r"^[^\u0000-\u001f\u007f-\u009f\u2028-\u202e\u2066-\u2069]*$"


def read_name(value: object, where: Text) -> str:
    """The name as it is shown; "" if nothing of it would be seen."""
    name = unicodedata.normalize("NFC", read_player_name(value, where)).strip()
    kinds = {unicodedata.category(letter) for letter in name}
    if not re.fullmatch(PATTERN, name) or "Cs" in kinds:
        refuse(
            where,
            "a name cannot hold line breaks or control characters.",
            "名前に改行や制御文字は使えません。",
        )
    return name[:LONGEST_NAME] if kinds - {"Cf", "Zs"} else ""


def with_note(name: str, note: str) -> str:
    """The name gives way, so that the whole is still short enough to be read as a name."""
    return name[: LONGEST_NAME - len(note)] + note


def told_apart(names: Sequence[str]) -> list[str]:
    """A second Aoi becomes Aoi 2."""
    distinct: list[str] = []
    for name in names:
        shown, number = name, 1
        while name and (shown in distinct or (number > 1 and shown in names)):
            number += 1
            shown = with_note(name, f" {number}")
        distinct.append(shown)
    return distinct
