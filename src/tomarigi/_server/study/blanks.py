"""What the coach stores names nobody, so that erasing or renaming a player leaves it right."""

import json
from collections.abc import Sequence
from typing import Any

_FIRST = 0xE000  # Unicode's private use area


def blanks(seats: int) -> list[str]:
    return [chr(_FIRST + seat) for seat in range(seats)]


def filled(data: object, names: Sequence[str]) -> Any:
    escaped = {_FIRST + seat: json.dumps(name)[1:-1] for seat, name in enumerate(names)}
    return json.loads(json.dumps(data, ensure_ascii=False).translate(escaped))
