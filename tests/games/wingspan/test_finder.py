import unicodedata

import pytest

import tomarigi
from tomarigi._games.wingspan.finder.search import details, find, printed


def ids(query="", **filters):
    found = find(query, filters, "en")
    assert not found.near
    return [card for _, card in found.cards]


@pytest.mark.parametrize(
    "query",
    [
        "Barn Owl",
        " BARN　ＯＷＬ ",
        "barn_owl",
        "owl barn",
        "メンフクロウ",
        "めんふくろう",
        "ﾒﾝﾌｸﾛｳ",
        "tyto",
    ],
)
def test_a_bird_is_found_by_any_name_however_typed(query):
    assert ids(query) in (["barn_owl"], ["barn_owl", "oriental_bay_owl"])  # ニセメンフクロウ


def test_voicing_marks_and_apostrophes_do_not_matter():
    assert ids(unicodedata.normalize("NFD", "どんぐりきつつき")) == ["acorn_woodpecker"]
    assert ids("cooper’s hawk") == ids("coopers") == ["coopers_hawk"]


def test_every_card_comes_first_for_its_own_names():
    for shelf in ("birds", "bonus", "goals"):
        for language in ("en", "ja"):
            for card, face in list(printed(language)[shelf].items())[::3]:
                assert ids(face["name"])[0] == card


def test_names_come_before_card_text():
    found = ids("fish")
    assert set(found[:2]) == {"fish_crow", "fishery_manager"}
    assert "osprey" in found


def test_a_misspelt_name_gets_the_nearest():
    assert find("malard", {}, "en") == ([("bird", "mallard")], True)
    assert ids("zzzzqq") == ids("???") == []


def test_filters_narrow_one_another():
    found = ids(habitat="湿地", food="fish", power="predator", bonus="Falconer", nest="platform")
    assert "anhinga" in found
    for bird in (details("bird", card, "en") for card in found):
        assert "wetland" in bird["habitats"]
        assert "fish" in bird["cost"]
        assert bird["predator"]
    assert [len(ids(kind=kind)) for kind in ("bird", "bonus", "goal")] == [446, 51, 46]
    assert set(ids(nest="star")) < set(ids(nest="bowl"))
    with pytest.raises(tomarigi.InvalidInput, match="Use forest, grassland or wetland"):
        ids(habitat="desert")


OTHER_WORDS = {
    "鳥の台": "カードトレイ",
    "餌入れ": "餌箱",
    "供給先": "共通在庫",
    "ダミー": "鳥の山",
    "活性化": "起動",
    "行動キューブ": "アクション",
    "保存": "蓄え",
    "ラウンド終了目標": "ラウンド終了時目的",
    "皿形": "皿型",
    "器形": "椀型",
    "穴型": "樹洞型",
    "床形": "地上型",
}


@pytest.mark.parametrize("word", OTHER_WORDS)
def test_other_translations_are_understood_and_never_shown(word):
    assert ids(word) == ids(OTHER_WORDS[word]) != []
    assert word not in str(printed("ja"))


def test_every_dealt_card_has_its_measured_worth():
    for kind, shelf in (("bird", "birds"), ("bonus", "bonus")):
        for card in (card for card, face in printed("en")[shelf].items() if face["set"] == "base"):
            worth = details(kind, card, "ja")["worth"]
            assert worth["interval"][0] < worth["change"] < worth["interval"][1]
            assert f"{worth['change'] * 100:+.1f}ポイント" in worth["text"]
    assert details("goal", "egg_sets", "en")["worth"] is None
