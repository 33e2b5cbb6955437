"""Sets, as the bits of one number. Compiled."""

from mypy_extensions import i64


def bit_count(bits: i64) -> i64:
    """Counted in twos, fours and eights, which one multiplication adds up."""
    bits -= (bits >> 1) & 0x5555555555555555
    bits = (bits & 0x3333333333333333) + ((bits >> 2) & 0x3333333333333333)
    return ((((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101) >> 56) & 0x7F


def lowest(bits: i64) -> i64:
    """The number of the lowest bit, of a set that is not empty."""
    return bit_count((bits & -bits) - 1)
