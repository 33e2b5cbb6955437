import random

from tomarigi._core.bits import bit_count, lowest


def test_bits_are_counted_and_found_as_python_does():
    chooser = random.Random(1)
    some = [chooser.getrandbits(63) >> shift << shift for shift in range(63) for _ in range(20)]
    for bits in filter(None, [*some, *(1 << place for place in range(63)), 2**63 - 1]):
        assert bit_count(bits) == bits.bit_count()
        assert lowest(bits) == (bits & -bits).bit_length() - 1
    assert bit_count(0) == 0
