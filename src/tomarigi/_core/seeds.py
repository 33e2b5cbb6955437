"""Seeds as callers give them."""

import operator
import secrets

from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import quoted
from tomarigi._core.text import Text


def read_seed(seed: int | None) -> int:
    """Any whole number as 64 bits. None asks the operating system."""
    if seed is None:
        return secrets.randbits(64)
    try:
        return operator.index(seed) % (1 << 64)
    except TypeError:
        raise InvalidInput(
            Text(
                f"The seed must be a whole number, not {quoted(seed)}.",
                f"シードには整数が必要ですが、{quoted(seed)} になっています。",
            )
        ) from None
