"""A score never rests on what a position leaves out, and a hint names what it made up."""

import json
import re
from pathlib import Path

import pytest

import tomarigi
from tomarigi._games.hens import scorer as hens_sheet
from tomarigi._games.wingspan import scorer as wingspan_sheet
from tomarigi._kit.scorer.guesses import made_up

GOALS = ["total_birds", "eggs_in_forest", "birds_in_grassland", "birds_in_wetland"]
AOI = {"turns_left": 0, "wetland": [{"bird": "osprey", "eggs": 2}], "goal_counts": [1, 0, 0]}
REN = {"turns_left": 0, "forest": [{"bird": "barn_owl", "eggs": 2}], "goal_counts": [1, 2, 0]}
LEVEL = {"goal_counts": [1, 0, 0, 0]}
YARDS = [{"yard": [["red 3", "red 4"]]}, {"yard": [["blue 1", "grey 2"]]}]


def ended(aoi=(), ren=(), **keys):
    players = [AOI | {"name": "Aoi"} | dict(aoi), REN | {"name": "Ren"} | dict(ren)]
    return {"game": "wingspan", "round": 4, "goals": GOALS, "players": players, **keys}


def score(run, data, *flags):
    Path("table.json").write_text(json.dumps(data), encoding="utf-8")
    return run(["score", "table.json", *flags])


def wetland(*birds):
    return {"wetland": list(birds)}


SPENT = {"spent_nectar": {"forest": 1}}
TOKENS = {"duet": ["r1c1"]}
DUET = ["duet_total", "duet_in_forest", "duet_rows", "duet_edge"]
CRAKE = SPENT | wetland({"bird": "spotless_crake", "eggs": 2})
PELLETS = {"bonus": ["pellet_dissector"]}
ADJUTANT = wetland("greater_adjutant")
EUROPE = ["base", "european"]


def ends_with(goal, aoi=(), ren=()):
    return ended(aoi, ren, goals=[None, None, None, goal])


MISSING = [
    (ended(SPENT, sets=["base", "oceania"]), "spent nectar of Ren as 'spent_nectar'"),
    (ends_with("eggs_in_wetland", CRAKE, SPENT), "Spotless Crake may have.*of Aoi"),
    (ends_with("total_birds", SPENT | {"grassland": ["goulds_finch"]}, SPENT), "Gould's Finch"),
    (ends_with("cubes_on_play_a_bird", SPENT | {"cubes": {}}, SPENT), "of Ren as 'cubes'"),
    (ends_with("food_in_stock", {"food": {}}), "food of Ren as 'food'"),
    (ends_with("cards_in_hand", {"hand": 3}), "of Ren as 'hand'"),
    (ended({"wetland": []}, {"forest": []}, goals=[], sets=EUROPE), "goal of round 4"),
    (ended(TOKENS, goals=DUET), "Duet map of Ren as 'duet'"),
    (ended(TOKENS, {"duet": []}, goals=[DUET[0], None, *DUET[2:]]), "round 2.*lower count"),
    (ended({"bonus": ["winter_feeder"]}), "Winter Feeder.*Aoi as 'food'"),
    (ended(PELLETS | wetland({"bird": "mallard", "cached": 2})), "Pellet Dissector.*'cache'"),
    (ended(ADJUTANT, {"bonus": ["falconer"]}), "of Aoi as 'bonus_copies'"),
    (
        ended(players=[AOI], automa="eagle", sets=["base", "asia"], automa_holds=LEVEL),
        "tokens of the Automa as 'tokens'",
    ),
    (ended(goals=[]), "goal of round 4"),
    (ended(goals=GOALS[:3]), "goal of round 4"),
    (ended({"goal_counts": [1, 0, 0, 2]}, goals=[]), "goal of round 4"),
    (ended({"goal_counts": [1]}), "Aoi for rounds 2 and 3 in 'goal_counts'"),
    (ended(ren={"goal_counts": [None, 2, 0]}), "Ren for round 1"),
    (ended(ren={"bonus": 1}), "bonus cards of Ren"),
    (ended({"bonus": ["visionary_leader"]}), "Visionary Leader.*Aoi.*'hand'"),
    (ended(LEVEL, LEVEL), "tied.*Aoi and Ren as 'food'"),
    (ended(LEVEL | {"food": {"seed": 1}}, LEVEL), "that of Ren as 'food'"),
    (ended(players=[AOI], automa="eagle"), "'automa_holds'"),
    (ended(players=[AOI], automa="eagle", automa_holds={"eggs": 9}), "Automa for rounds 1, 2"),
    ({"game": "hens", "players": YARDS}, "goal card"),
]
KNOWN = [
    ends_with("eggs_in_forest", CRAKE, SPENT),
    ends_with("eggs_in_wetland", CRAKE | {"goal_counts": [1, 0, 0, 1]}, SPENT),
    ended(
        SPENT | {"goal_counts": []},
        SPENT | {"goal_counts": []},
        round=2,
        goals=["no_goal", GOALS[0]],
    ),
    ended(TOKENS, {"duet": []}, goals=DUET),
    ended(PELLETS | wetland({"bird": "mallard", "cache": {"fish": 3}})),
    ended(PELLETS | wetland({"bird": "anhinga", "cached": 2})),
    ended(ADJUTANT | {"bonus_copies": ["falconer"]}, {"bonus": ["falconer"]}),
    {"game": "wingspan", "sets": ["base", "oceania"], "players": [{}, {}]},
    ended(),
    ended(goals=[None, None, None, "birds_in_wetland"]),
    ended({"goal_counts": [1, 0, 0, 2]}, {"goal_counts": [1, 2, 0, 0]}, goals=[]),
    ended({"wetland": []}, {"forest": []}, goals=[]),
    ended({"turns_left": 1}, goals=[]),
    ended({"bonus": ["visionary_leader"], "hand": 8}, {"bonus": 0}),
    ended({"wetland": [], "bonus": 2, "hand": 1}),
    ended(LEVEL | {"food": {"seed": 1}}, LEVEL | {"food": {}}),
    {"game": "wingspan", "players": [{}, {}]},
    {"game": "hens", "goal": 3, "players": [YARDS[0] | {"hand": 4}, YARDS[1]]},
    {"game": "hens", "players": [{}, {}]},
]


@pytest.mark.parametrize(("position", "named"), MISSING)
def test_a_gap_that_matters_is_named(run, position, named):
    result = score(run, position, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert re.search(named, result.stderr)


@pytest.mark.parametrize(("position", "named"), MISSING)
def test_such_a_file_has_no_winner_in_the_scorer_either(position, named):
    scorer = hens_sheet if position["game"] == "hens" else wingspan_sheet
    sheet = scorer.sheet_of(tomarigi.from_position(position, seed=1), "en")
    with pytest.raises(tomarigi.InvalidInput, match="depends on what is missing"):
        scorer.score(sheet, "en")
    result = scorer.score(sheet, "en", partial=True)
    assert (result["winners"], result["verdict"]) == ([], None)
    assert result["missing"]


@pytest.mark.parametrize("position", KNOWN)
def test_what_is_scored_is_the_same_whatever_is_dealt(run, position):
    pad = json.loads(score(run, position, "--json").stdout)
    for seed in range(12):
        game = tomarigi.from_position(position, seed=seed)
        assert [player["total"] for player in pad["players"]] == game.scores()
        assert pad["winners"] == game.winners()


def test_a_record_is_scored_as_it_was_played(run):
    path = Path(__file__).parents[1] / "fixtures/records/v1-wingspan-short-goal-counts.json"
    saved = json.loads(path.read_text(encoding="utf-8"))
    pad = json.loads(score(run, saved["record"], "--json").stdout)
    assert [player["total"] for player in pad["players"]] == saved["outcome"]["scores"]


def test_stand_in_figures_are_owned_up_to(run):
    real = {"colour": "red", "value": 3, "eggs": 2, "medals": 0}
    position = {"game": "hens", "goal": 1, "players": [{"yard": [[real]], "hand": ["red 1"]}]}
    assert "stand" not in score(run, position, "--json").stdout
    position["players"][0]["yard"][0] += ["red 4", {"colour": "red", "value": 5, "medals": 1}]
    assert "for 2 hens" in json.loads(score(run, position, "--json").stdout)["stand_in"]
    assert "鶏2羽の卵とメダルに仮の数値" in score(run, position, "--lang", "ja").stdout
    sheet = hens_sheet.sheet_of(tomarigi.from_position(position), "en")
    assert "for 2 hens" in hens_sheet.score(sheet, "en")["stand_in"]


@pytest.mark.parametrize(
    ("game", "held"), [("wingspan", {"hand": 6, "bonus": 2}), ("hens", {"hand": 4})]
)
def test_unknown_cards_are_dealt_and_recorded(game, held):
    table = tomarigi.from_position({"game": game, "players": [held, held]}, seed=1)
    position = table.position()
    for player in position["players"]:
        assert {key: len(player[key]) for key in held} == held
    assert tomarigi.load(table.record(), seed=2).position() == position
    assert tomarigi.from_position(position).position() == position
    with pytest.raises(tomarigi.InvalidInput, match="70 unknown cards, but only"):
        tomarigi.from_position({"game": game, "players": [{"hand": 70}] * 3})


def test_a_hint_names_each_thing_that_it_made_up(run):
    aoi = {"turns_left": 1, "hand": ["mallard"], "food": {}, "bonus": ["falconer"]}
    ren = {"hand": 6, "food": {"seed": 7}, "bonus": 1}
    whole = ended(aoi, ren, tray=["willet"], feeder=["fish"])

    def told(position):
        return made_up(tomarigi.from_position(position, seed=1), 0, ["Aoi", "Ren"], "en")

    assert told(whole) == []
    for position, words in [
        (whole | {"goals": GOALS[:3]}, "The goal of round 4 is made up"),
        (whole | {"feeder": []}, "birdfeeder"),
        (ended(aoi, ren, feeder=["fish"]), "bird tray"),
        (whole | {"players": [AOI | aoi | {"hand": 2}, REN | ren]}, "The hand of Aoi"),
        (whole | {"players": [AOI | aoi | {"bonus": 1}, REN | ren]}, "bonus card of Aoi"),
        (whole | {"players": [AOI | aoi, REN | {"hand": 1, "bonus": 1}]}, "food of Ren"),
        (whole | {"players": [AOI | aoi, REN | ren | {"goal_counts": [1]}]}, "rounds 2 and 3"),
        (
            whole | {"players": [AOI | aoi | SPENT, REN | ren], "sets": ["base", "oceania"]},
            "nectar",
        ),
    ]:
        [line] = told(position)
        assert words in line
    Path("table.json").write_text(json.dumps(whole | {"feeder": []}), encoding="utf-8")
    assert "birdfeeder are made up" in run(["hint", "table.json"]).stdout


def test_a_hens_hint_names_its_goal_and_its_figures():
    game = tomarigi.from_position({"game": "hens", "players": [{"hand": ["red 1"]}, {"hand": 4}]})
    goal, figures = made_up(game, 0, ["Aoi", "Ren"], "en")
    assert f"card {game.position()['goal']} is made up" in goal
    assert "stand-in" in figures
