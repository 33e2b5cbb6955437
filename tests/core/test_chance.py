from collections import Counter

import pytest
from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._core.chance import NO_CHANCE, Chance, Random, Script, ScriptError, _scramble


def rolls(chance, stream=0):
    return [chance.roll(stream, 1000) for _ in range(8)]


def test_the_generator_is_splitmix64():
    assert [_scramble(0, index) for index in (1, 2)] == [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4]


def test_random_numbers_are_even_and_in_range():
    random = Random(2**64 - 1)
    counts = Counter(random.below(6) for _ in range(6000))
    assert sorted(counts) == [0, 1, 2, 3, 4, 5]
    assert all(900 < count < 1100 for count in counts.values())
    assert all(0 <= random.fraction() < 1 for _ in range(100))


def test_one_stream_does_not_disturb_another():
    busy = Chance(7, False)
    assert rolls(busy, stream=1) != rolls(Chance(7, False))
    assert rolls(busy) == rolls(Chance(7, False))


def test_a_clone_has_the_same_future_and_its_own_tape():
    chance = Chance(7, True)
    rolls(chance)
    clone = chance.clone()
    future = rolls(clone)
    assert (len(chance.tape), len(clone.tape)) == (8, 16)
    assert rolls(chance) == future


def test_a_script_gives_its_outcomes_and_keeps_the_generator_in_step():
    script, plain = Script(7), Chance(7, False)
    script.outcomes = [(0, 30)]
    assert script.draw(0, vec[i16]([10, 20, 30])) == 2
    plain.roll(0, 3)
    assert rolls(script.clone()) == rolls(plain)


@pytest.mark.parametrize("outcomes", [[], [(1, 0)], [(0, 6)]])
def test_a_script_refuses_a_missing_or_impossible_outcome(outcomes):
    script = Script(7)
    script.outcomes = outcomes
    with pytest.raises(ScriptError):
        script.roll(0, 6)


def test_a_view_has_no_chance_to_draw_on():
    with pytest.raises(RuntimeError, match="sample it"):
        NO_CHANCE.roll(0, 6)
