"""The Japanese edition's name cards."""

import pytest

from games.wingspan.expansions.tables import (
    asia,
    bonus_score,
    boxed,
    duet,
    solo,
)
from games.wingspan.printed import EVERY_BIRD, NEW_BIRDS
from games.wingspan.scenario import deal, scenario
from tomarigi._games import rules_of

CATALOGUE = rules_of("wingspan").catalogue("en")
ASIAN = [name for name, card in NEW_BIRDS.items() if card["set"] == "asia"]


def test_j1_a_japanese_name_card_counts_a_bird_once_however_many_words_it_holds():
    birds = {"forest": ["red_cockaded_woodpecker"], "wetland": ["ruddy_duck", "whooping_crane"]}
    assert EVERY_BIRD["red_cockaded_woodpecker"]["name_ja"] == "ホオジロシマアカゲラ"

    assert bonus_score(scenario, "photographer", **birds, edition="ja") == (3, 6)
    assert bonus_score(scenario, "photographer", **birds, edition="en")[1] == 0


def test_j2_the_words_find_the_asian_birds_that_the_source_marks():
    cards = CATALOGUE["printings"]["ja"]

    counts = [len(set(cards[card]["birds"]) & set(ASIAN)) for card in sorted(cards)]

    assert counts == [14, 10, 11]


def test_j2_the_cartographer_pays_by_tiers_or_with_asia_alone_by_the_bird():
    birds = {
        "grassland": ["indian_vulture", "common_myna", "great_indian_bustard", "indian_peafowl"]
    }
    keys = {**birds, "edition": "ja"}

    assert bonus_score(asia, "cartographer", **keys) == (4, 8)
    del birds["grassland"][1:]
    assert bonus_score(asia, "cartographer", **keys) == (1, 0)
    assert bonus_score(duet, "cartographer", **keys, sets=["asia"]) == (1, 2)


def test_j3_the_japanese_edition_has_no_historian():
    assert boxed(deal(edition="ja"), "bonus") == 25


@pytest.mark.parametrize(("edition", "kept"), [("en", "green_heron"), ("ja", "ruddy_duck")])
def test_j4_the_automa_matches_by_the_editions_words(edition, kept):
    tray, holds = ["ruddy_duck", "green_heron", "osprey"], {"bonus": "photographer"}
    table = solo(scenario, card=7, holds=holds, tray=tray, edition=edition).activate("grassland")

    assert table.view()["automa"]["face_up"] == [kept]
