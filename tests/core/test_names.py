import pytest

from tomarigi import InvalidInput
from tomarigi._core.names import Lexicon, fold, quoted
from tomarigi._core.text import Text, all_of, one_of, plural, same

BIRDS = Lexicon(
    Text("bird", "鳥"), [("barn_owl", "メンフクロウ"), *((f"gull_{n}",) for n in range(9))]
)


@pytest.mark.parametrize(
    "name", ["Barn Owl", "barn-owl", "ＢＡＲＮ　ＯＷＬ", "めんふくろう", "ﾒﾝﾌｸﾛｳ"]
)
def test_names_match_in_any_case_width_or_kana(name):
    assert BIRDS.find(name) == 0


def test_apostrophes_do_not_matter():
    assert fold("Anna's") == fold("Anna’s") == fold("Annaʼs") == "annas"


def test_an_unknown_name_suggests_the_nearest_in_both_languages():
    with pytest.raises(InvalidInput) as error:
        BIRDS.read("barn own", Text("Hand", "手札"))
    assert str(error.value) == "Hand: 'barn own' is not a known bird. Did you mean barn_owl?"
    assert error.value.text.ja == "手札：'barn own' という鳥はありません。もしかして：barn_owl"


def test_quoted_input_is_short_and_has_no_control_characters():
    assert len(quoted("x" * 10_000)) < 70
    assert quoted("\x1b[2J\n").isprintable()
    assert quoted(10**5000) == "…"


def test_lists_and_counts_read_naturally():
    letters = [same(letter) for letter in "abc"]
    assert all_of(letters) == ("a, b and c", "a、b、c")
    assert one_of(letters[:2]) == ("a or b", "aかb")
    assert [plural(count, "egg") for count in (0, 1)] == ["0 eggs", "1 egg"]
