"""Which mixes of sets are allowed, and positions with the expansions."""

import json

import pytest

import tomarigi
from games.wingspan.expansions.tables import EVERY_SET, asia, duet, every_set, flock, solo
from games.wingspan.scenario import FOREST, Table, bird, deal, position, scenario

ASIA, OCEANIA = ["base", "asia"], ["base", "oceania"]


def refused(make, *arguments, **keys):
    with pytest.raises(tomarigi.InvalidInput) as error:
        make(*arguments, **keys)
    assert not error.value.text.ja.isascii()
    return str(error.value)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (2, {"sets": ["european"]}, "need the base game"),
        (2, {"sets": ["oceania", "asia"]}, "need the base game"),
        (3, {"sets": ["asia"]}, "Asia alone is for one or two players"),
        (2, {"sets": ["asia"], "duet": False}, "with the Duet map"),
        (6, {}, "Flock mode, which needs 'base' and 'asia'"),
        (7, {"sets": ["asia"]}, "Flock mode, which needs 'base' and 'asia'"),
        (2, {"duet": True}, "the Duet map comes with Asia"),
        (3, {"sets": ASIA, "duet": True}, "the Duet map is for one or two"),
        (2, {"sets": ["asia"], "goal_side": "blue"}, "no blue side"),
        (6, {"sets": ASIA, "goal_side": "blue"}, "no blue side"),
        (2, {"sets": ["asia"], "swift_start": True}, "belong to the base game"),
        (1, {"raoutoma": True}, "needs 'oceania'"),
        (1, {"sets": OCEANIA, "raoutoma": True, "automubon": True}, "takes the place of"),
        (1, {"hoard": True}, "needs 'oceania' or 'asia'"),
        (2, {"sets": ASIA, "hoard": True}, "one player against the Automa"),
        (2, {"sets": []}, "at least one set"),
        (2, {"sets": ["base", "americas"]}, "americas"),
        (2, {"edition": "de"}, "edition"),
    ],
)
def test_a_mix_that_the_rules_forbid_is_refused_with_its_cause(players, options, cause):
    assert cause in refused(deal, players, **options)


@pytest.mark.parametrize("sets", ["oceania,base", "Base + Oceania", ["oceania", "base", "base"]])
def test_sets_may_be_listed_in_any_order_and_deal_alike(sets):
    assert deal(sets=sets).game.record() == deal(sets=OCEANIA).game.record()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"sets": ["base"], "hand": ["emu"]}, "Emu is from a set that is not in play"),
        ({"sets": ASIA, "bonus": ["ethologist"]}, "Add 'european' to 'sets'"),
        ({"sets": ["base"], "goals": ["no_goal"]}, "Add 'oceania' to 'sets'"),
        ({"food": {"nectar": 1}}, "no nectar"),
        ({"spent_nectar": {"forest": 1}}, "oceania"),
        ({"feeder": ["seed/nectar"]}, "needs 'oceania'"),
        ({"sets": OCEANIA, "feeder": ["seed"]}, "no seed face"),
        ({"duet": True}, "is for games without the Duet map"),
        ({"duet_resets": 1}, '"duet": true'),
        ({"bonus": ["autwitcher"]}, "for the Automa alone"),
        ({"forest": [bird("coal_tit", sideways=True)]}, "cannot lie sideways"),
        ({"forest": [*FOREST[:4], bird("long_tailed_tit", sideways=True)]}, "no room"),
        ({"forest": [bird("coal_tit", cached=1, cache={"seed": 2})]}, "'cached' is 1"),
        ({"sets": ["base", "european"], "wetland": [bird("osprey", eggs=3)]}, "egg limit of 2"),
        ({"cubes": {"play": 5, "forest": 4}}, "only 8 turns"),
        ({"second_group": {}}, "six or seven players"),
        ({"draft": True, "hand": ["mallard"]}, "the draft needs 5 birds"),
        ({"draft": True, "food": {}}, "food"),
    ],
)
def test_a_position_that_cannot_be_is_refused_with_its_cause(keys, cause):
    assert cause in refused(scenario, **keys)


def test_a_map_space_holds_one_token():
    assert "twice" in refused(duet, ["r1c1"], rivals=[{"duet": ["r1c1"]}])


@pytest.mark.parametrize(
    ("wait", "to_move", "cause"),
    [
        ({"effect": "fly()"}, 3, "nothing that can wait"),
        ({"effect": "draw_cards(n=1, pile=deck)"}, 0, "the second of two active players"),
    ],
)
def test_only_a_known_effect_can_wait_and_only_for_the_second_of_two(wait, to_move, cause):
    players = {0: {"turns_left": 7 if to_move else 8}}
    waiting = [{"seat": 3, "bird": "canvasback", **wait}]

    assert cause in refused(flock, players=players, waiting=waiting, to_move=to_move)


@pytest.mark.parametrize(
    ("keys", "options"),
    [
        ({"hand": ["ヒガラ"], "bonus": ["winter_feeder"]}, {"sets": ["base", "european", "asia"]}),
        ({"goals": ["duet_rows"]}, {"sets": ASIA, "duet": True}),
        ({"rivals": [{}] * 5}, {"sets": ASIA}),
        ({"bonus": ["紅白装飾家"]}, {"edition": "ja"}),
    ],
)
def test_a_position_takes_the_options_that_its_cards_need(keys, options):
    written = scenario(**keys).game.position()

    assert {key: written[key] for key in ("sets", "duet", "edition") if key in written} == options


def test_a_cache_that_is_only_counted_holds_the_birds_own_food():
    assert asia(forest=[bird("coal_tit", cached=2)]).bird("coal_tit")["cache"] == {"seed": 2}


@pytest.mark.parametrize(
    "table",
    [
        lambda: duet(
            ["r1c1", "r6c6"],
            sets=EVERY_SET,
            edition="ja",
            forest=[bird("red_kite", sideways=True, tucked=1, cached=3, cache={"nectar": 1})],
            wetland=[bird("osprey", eggs=5), "tui"],
            food={"nectar": 2},
            spent_nectar={"wetland": 3},
            cubes={"play": 1},
            turns_left=7,
            duet_resets=2,
            bonus_discards=["oologist"],
        ),
        lambda: solo(
            duet, holds={"card": 13, "tokens": 5, "duet": ["r2c2"]}, sets=EVERY_SET, hoard=True
        ),
        lambda: flock(7, sets=EVERY_SET, feeder=["seed", "fruit/nectar"], round=2),
        lambda: every_set(goals=["no_goal"], round=2, goal_counts=[0]),
    ],
)
def test_a_position_round_trips(table):
    game = table().game
    written = json.loads(json.dumps(game.position()))

    again = tomarigi.from_position(written, seed=9)

    assert again.position() == written
    assert again.view(0).to_dict() == game.view(0).to_dict()


def test_a_draft_position_begins_with_the_opening_choice():
    written = position(
        sets=OCEANIA, feeder=[], draft=True, hand=FOREST, bonus=["oologist", "falconer"]
    )
    table = Table(tomarigi.from_position(written, seed=1))
    assert (table.view()["phase"], table.game.waiting) == ("draft", [0, 1])

    table.play(*(f"keep {name}" for name in FOREST[:3]), "keep seed", "keep fish", "keep falconer")
    table.finish_draft()

    assert (table.hand(), table.food()) == (FOREST[:3], {"seed": 1, "fish": 1, "nectar": 1})
    assert tomarigi.load(table.game.record()).view(0).to_dict() == table.view()
