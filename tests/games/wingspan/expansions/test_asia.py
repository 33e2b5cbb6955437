"""Asia's birds and bonus cards in any mix."""

import pytest

from games.wingspan.expansions.tables import (
    EVERY_SET,
    asia,
    bonus_score,
    boxed,
    every_set,
)
from games.wingspan.printed import EVERY_BIRD, FOODS, NEW_BIRDS
from games.wingspan.scenario import FOREST, GRASSLAND, bird, deal, mat, scenario
from tomarigi._games import rules_of

CATALOGUE = rules_of("wingspan").catalogue("en")
ASIAN = [name for name, card in NEW_BIRDS.items() if card["set"] == "asia"]


def counted_for(card, birds):
    return [name for name in birds if card in CATALOGUE["birds"][name]["bonus"]]


def test_s1_s4_asia_adds_birds_and_bonus_cards_to_any_game_but_takes_the_historian_out():
    table = deal(players=4, sets=["base", "asia"])

    assert (boxed(table, "birds"), boxed(table, "bonus")) == (260, 26 + 11 - 1)
    assert (list(table.player()["food"]), "duet" in table.view()) == (FOODS, False)
    assert boxed(deal(sets=EVERY_SET), "birds") == 436
    assert counted_for("historian", ASIAN) == []


def test_s2_asia_stands_alone_with_the_duet_map():
    table = deal(sets=["asia"])

    assert (boxed(table, "birds"), boxed(table, "bonus"), table.view()["duet"]) == (90, 14, True)


def test_s3_asias_anatomist_pays_six_at_the_top():
    birds = mat(counted_for("anatomist", EVERY_BIRD)[:4])

    assert [bonus_score(make, "anatomist", **birds)[1] for make in (scenario, asia)] == [7, 6]


def test_s5_s105_the_name_cards_count_by_the_flags():
    counts = [
        len(counted_for(card, ASIAN)) for card in ("anatomist", "cartographer", "photographer")
    ]

    assert counts == [20, 21, 34]
    assert bonus_score(asia, "anatomist", grassland=["desert_wheatear"])[0] == 1
    assert bonus_score(asia, "photographer", forest=["coppersmith_barbet"])[0] == 0


def test_s8_cached_nectar_is_not_spent():
    table = every_set(grassland=["rook"], food={"nectar": 1}).activate("grassland")

    table.play("cache nectar").agree()

    assert (table.bird("rook")["cache"], table.parts()["nectar"]) == ({"nectar": 1}, 0)


@pytest.mark.parametrize(
    ("card", "rows", "count"),
    [
        (
            "avian_theriogenologist",
            {"forest": [bird("spotted_owl", eggs=1), "common_cuckoo", bird(FOREST[0], eggs=2)]},
            1,
        ),
        (
            "endangered_species_protector",
            {"wetland": ["king_rail", "red_crowned_crane", "greater_adjutant", "osprey"]},
            3,
        ),
        (
            "forest_population_monitor",
            {"forest": [*FOREST[:2], "common_cuckoo", "long_tailed_tit", "common_tailorbird"]},
            3,
        ),
        ("forest_ranger", {"forest": FOREST}, 2),
        ("grassland_ranger", {"grassland": GRASSLAND}, 3),
        (
            "pellet_dissector",
            {"forest": [bird("barn_owl", cached=2), bird(FOREST[0], cache={"fish": 1, "seed": 3})]},
            3,
        ),
        ("small_clutch_specialist", {"forest": [*FOREST[:3], "common_cuckoo"]}, 2),
    ],
)
def test_s90_s91_s92_s93_s94_s95_its_bonus_cards_count(card, rows, count):
    assert bonus_score(asia, card, **rows)[0] == count


def test_s107_wingspans_are_those_of_the_card_data():
    assert [CATALOGUE["birds"][b]["wingspan"] for b in ("himalayan_monal", "satyr_tragopan")] == [
        33,
        26,
    ]
