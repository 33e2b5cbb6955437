import unicodedata

import pytest

import tomarigi
from tomarigi._games.wingspan.finder import worth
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


def test_the_filter_by_set_parts_the_birds():
    sizes = [len(ids(kind="bird", set=box)) for box in ("base", "欧州", "oceania", "Asia")]
    assert sizes == [180, 81, 95, 90]
    assert ids("owl", set="european") == ["little_owl", "snowy_owl"]


@pytest.mark.parametrize("word", ["烏", "からす"])
def test_true_crows_come_first(word):
    genera = [
        details("bird", card, "en")["scientific_name"].split()[0] for card in ids(word, kind="bird")
    ]
    assert 8 < genera.count("Corvus") < len(genera)
    assert set(genera[: genera.count("Corvus")]) == {"Corvus"}


def test_every_base_card_has_its_measured_worth():
    cards = [card for card in find("", {"set": "base"}, "ja").cards if card[0] != "goal"]
    for hit in worth.weigh(cards, {}, "ja")["cards"]:
        assert hit["worth"]["interval"][0] < hit["worth"]["change"] < hit["worth"]["interval"][1]
    assert worth.weigh([("goal", "egg_sets")], {}, "en")["cards"][0]["worth"] is None


def test_each_table_is_measured_in_every_round_and_for_nearly_all_its_birds():
    rounds = {}
    for study in worth.studies():
        rounds.setdefault((*study.sets, study.players), []).append(study.round)
        birds = [card for box in study.sets for card in find("", {"set": box}, "en").cards]
        ranked = [study.measure(*card) is not None for card in birds if card[0] == "bird"]
        assert sum(ranked) > 0.85 * len(ranked)
    assert {table[-1] for table in rounds} == {2, 3, 4, 5}
    assert all(found == [1, 2, 3, 4] for found in rounds.values())


@pytest.fixture
def measured(monkeypatch):
    def study(birds, **keys):
        entries = [
            {"id": bird, "worth": change, "interval": margin and [change - margin, change + margin]}
            for bird, change, margin in birds
        ]
        return worth.Study(
            {"options": {}, "players": 2, "games": 9, "bot": "hard", "birds": entries} | keys
        )

    opening = [
        ("mallard", 0.1, 0.03),
        ("osprey", 0.2, 0.03),
        ("killdeer", 0.13, 0.03),
        ("emu", 0.9, None),
    ]
    later = [("mallard", 2.0, 0.5), ("osprey", 0.5, 0.5)]
    studies = [study(opening), study(later, round=3, unit="points")]
    monkeypatch.setattr(worth, "studies", lambda: studies)
    cards = [("bird", bird) for bird in ("emu", "killdeer", "mallard", "osprey")]
    return lambda **asked: worth.weigh(cards, asked, "en")["cards"]


def test_the_tier_list_marks_cards_that_cannot_be_told_apart(measured):
    hits = measured(sort="worth")
    assert [hit["id"] for hit in hits] == ["osprey", "killdeer", "mallard", "emu"]
    assert [hit["worth"] and hit["worth"]["like_the_last"] for hit in hits] == [
        False,
        False,
        True,
        None,
    ]
    assert hits[1]["worth"]["text"] == (
        "Being dealt this card changes the chance of winning by +13.0 percentage points (95% "
        "interval +10.0 to +16.0): rank 2 of 3. It cannot be told apart from 1 other card, "
        "between ranks 2 and 3."
    )
    _, killdeer, _, osprey = measured(against="Mallard")
    assert "cannot be told apart" in killdeer["worth"]["comparison"]
    assert osprey["worth"]["comparison"] == "Osprey is worth more than Mallard."


def test_a_study_is_chosen_or_said_to_be_lacking(measured):
    first = measured(sort="worth", round="3")[0]
    assert first["id"] == "mallard"
    assert "in round 3 changes the expected lead by +2.0 points" in first["worth"]["text"]
    with pytest.raises(tomarigi.InvalidInput, match=r"not been measured\. These have: Base game"):
        measured(players="4")
