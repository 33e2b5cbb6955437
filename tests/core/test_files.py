"""Files as people save and type them."""

import json

import pytest

import tomarigi
from tomarigi._core.files import read_json
from tomarigi._core.text import same

WHERE = same("file")


def named(name, padding=0):
    players = [{"note": "lay eggs, " * (padding // 10)}, {"name": name}]
    return json.dumps({"game": "wingspan", "players": players}, ensure_ascii=False)


@pytest.mark.parametrize("padding", [0, 60_000])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp932"])
@pytest.mark.parametrize("name", ["花子", "ゆき", "お父さん", "髙橋", "葵", "蓮", "メンフクロウ"])
def test_one_japanese_name_in_an_english_file_is_read(name, encoding, padding):
    assert read_json(named(name, padding).encode(encoding), WHERE)["players"][1]["name"] == name


@pytest.mark.parametrize("name", ["Ö", "Özil", "Åsa", "Jörg", "Renée", "Anna’s"])
def test_windows_1252_is_not_taken_for_japanese(name):
    assert read_json(named(name).encode("cp1252"), WHERE)["players"][1]["name"] == name


@pytest.mark.parametrize("name", ["🦉🦉🦉", "Ã©", "★彡ﾖ™", "¿¡§¶", "Ωメaö", "\u200b"])
def test_utf_8_is_read_however_odd_its_text(name):
    assert read_json(f'{{"a":"{name}"}}'.encode(), WHERE) == {"a": name}


def test_trailing_commas_are_passed_over_but_not_inside_text():
    text = '{"a": [1, 2 ,\n ], "b": {"c": "x,]\\",}",},}'
    assert read_json(text.encode(), WHERE) == {"a": [1, 2], "b": {"c": 'x,]",}'}}


@pytest.mark.parametrize("text", ['{"a": [,]}', '{"a": [1,,]}', "{,}", '{"a": ,}'])
def test_a_comma_in_place_of_a_value_is_refused(text):
    with pytest.raises(tomarigi.InvalidInput, match="not valid JSON at line 1"):
        read_json(text.encode(), WHERE)


def test_numbers_and_flags_may_be_in_quotes():
    def table(round_, eggs, shown):
        players = [{"wetland": [{"bird": "osprey", "eggs": eggs}]}, {}]
        written = {"game": "wingspan", "round": round_, "open_hands": shown, "players": players}
        return tomarigi.from_position(written, seed=1)

    assert table("2", " ２ ", "True").position() == table(2, 2, True).position()
    assert (
        tomarigi.load(table("2", "2.0", "false").record()).scores() == table(2, 2, False).scores()
    )
    with pytest.raises(tomarigi.InvalidInput, match=r"eggs.*not '1\.5'"):
        table(2, "1.5", False)
