"""Reading, writing and refusing positions."""

import json
import random

import pytest

import tomarigi
from games.wingspan.printed import BONUS_CARDS, FOODS
from games.wingspan.scenario import FOREST, Table, all_but, bird, deal, ending, position, scenario

SOLO = {"rivals": [], "automa": "eagle"}


def bare(players=2, seed=0):
    return Table(tomarigi.from_position({"game": "wingspan", "players": [{}] * players}, seed))


def test_what_is_left_out_is_empty_or_dealt_from_the_seed():
    written = bare().game.position()

    assert (written["round"], written["to_move"], written["first_player"]) == (1, 0, 0)
    assert [len(written[key]) for key in ("goals", "feeder", "tray", "deck")] == [4, 5, 3, 0]
    assert written["goal_side"] == "green"
    assert written["players"][0] == {
        "name": "",
        "turns_left": 8,
        "food": dict.fromkeys(FOODS, 0),
        **{key: [] for key in ("forest", "grassland", "wetland", "hand", "bonus", "goal_counts")},
    }
    assert written == bare().game.position() != bare(seed=1).game.position()


def test_turns_left_defaults_to_the_rounds_full_count():
    assert scenario(round=3).player()["turns_left"] == 6


def test_a_seat_with_no_turn_left_is_passed_over():
    assert scenario(turns_left=0).to_move == 1


def test_tucked_cards_come_from_those_named_nowhere():
    table = scenario(forest=[bird("bushtit", tucked=7)], deck=["mallard"])

    assert table.view()["deck_size"] == 170 - 1 - 7 - 3
    assert table.play("draw cards", "draw deck").hand() == ["mallard"]


@pytest.mark.parametrize(
    "names",
    [
        ("Anna's Hummingbird", "Bird Feeder", "All birds on the mat", "Fish"),
        ("annas hummingbird", "BIRD-FEEDER", "total birds", "FISH"),
        ("アンナハチドリ", "給餌家", "鳥の総数", "魚"),
    ],
)
def test_names_are_read_in_both_languages_and_written_as_ids(names):
    def written(card, bonus, goal, food):
        keys = {"forest": [card], "bonus": [bonus], "goals": [goal], "feeder": [food]}
        return scenario(food={food: 2}, **keys).game.position()

    assert written(*names) == written("annas_hummingbird", "bird_feeder", "total_birds", "fish")


def test_a_players_name_is_kept_as_written():
    assert scenario(name="<葵>").pass_turn().game.position()["players"][0]["name"] == "<葵>"


def test_naming_a_swift_start_bird_brings_in_the_pack():
    assert scenario(hand=["brant"]).view()["deck_size"] == 180 - 1 - 3


@pytest.mark.parametrize(("counts", "points"), [([0, 0, 0], 7), ([0, 0, 0, 0], 0), ([2], 4 + 7)])
def test_a_finished_games_last_goal_is_counted_on_the_mat_unless_given(counts, points):
    table = ending({"wetland": ["mallard"], "goal_counts": counts}, {}, round=4)

    assert (table.game.is_over, table.to_move, table.moves) == (True, None, set())
    assert table.game.scores() == [points, 0]


def test_one_player_has_no_automa_unless_it_is_asked_for():
    table = bare(players=1)

    while not table.game.is_over:
        table.pass_turn()

    assert (table.game.turn, table.game.scores(), table.game.winners()) == (26, [0], [0])
    assert len(scenario(**SOLO).game.scores()) == 2


def test_a_used_pink_power_lasts_in_a_position():
    table = scenario(rivals=[{}, {"grassland": ["bronzed_cowbird", "says_phoebe"]}])
    table.play("lay eggs", "use bronzed_cowbird", "lay says_phoebe")

    copy = Table(tomarigi.from_position(table.game.position()))

    assert copy.play("lay eggs").between_turns


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (1, {"automa": "eaglet", "automubon": True}),
        (2, {"goal_side": "blue", "banned": "tournament"}),
        (3, {"open_hands": True, "swift_start": True}),
    ],
)
def test_a_position_survives_a_round_trip_after_every_turn(players, options):
    table, chooser = deal(players, **options).finish_draft(), random.Random(players)

    while True:
        if table.between_turns or table.game.is_over:
            written = json.loads(json.dumps(table.game.position()))
            copy = tomarigi.from_position(written, seed=1)
            assert copy.position() == written
            assert (copy.scores(), set(copy.legal_moves())) == (table.game.scores(), table.moves)
            assert copy.view(0).to_dict()["deck_size"] == table.view()["deck_size"]
        if table.game.is_over:
            break
        table.play(chooser.choice(table.game.legal_moves()))


def test_there_is_no_position_during_the_draft_or_a_turn():
    for table in (deal(), scenario().play("gain food")):
        with pytest.raises(tomarigi.InvalidInput, match="between turns"):
            table.game.position()


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"rund": 2}, "Did you mean 'round'"),
        ({"round": 5}, "round.*1 to 4, not 5"),
        ({"round": "two"}, "round.*not 'two'"),
        ({"to_move": 2}, "to_move.*0 to 1"),
        ({"first_player": -1}, "first_player.*0 to 1"),
        ({"rivals": [{}] * 7}, "players.*7, not 8"),
        ({"rivals": ["Ren"]}, "Seat 1.*an object"),
        ({"rivals": [{"name": "Ren", "eggs": 1}]}, "Seat 1 .'Ren'.*'eggs' is not known"),
        ({"name": "x" * 41}, "name.*40 characters"),
        ({"round": 2, "turns_left": 8}, "turns_left.*0 to 7"),
        ({"goal_side": "red"}, "goal_side.*'red'"),
        ({"goals": ["most_owls"]}, "'most_owls' is not a known goal"),
        ({"goals": ["egg_sets", "egg_sets"]}, "“Egg sets across.*twice"),
        ({"goals": ["egg_sets", "total_birds"]}, "two faces of one tile"),
        ({"goals": ["egg_sets"] * 5}, "goals.*4, not 5"),
        ({"goal_counts": [1]}, "goal_counts.*finished rounds"),
        ({"round": 2, "goal_counts": [-1]}, "goal_counts.*not -1"),
        ({"feeder": ["fish"] * 6}, "feeder.*5, not 6"),
        ({"feeder": ["nectar"]}, "feeder.*'nectar'"),
        ({"tray": FOREST[:4]}, "tray.*3, not 4"),
        ({"hand": "mallard"}, "hand.*a list"),
        ({"hand": ["malard"]}, "'malard'.*Did you mean [Mm]allard"),
        ({"hand": ["mallard"], "deck": ["Mallard"]}, "deck.*only one Mallard.*hand"),
        ({"wetland": ["mallard"], "discard": ["マガモ"]}, "only one Mallard"),
        ({"forest": ["mallard"]}, "Mallard.*cannot live in the forest"),
        ({"forest": [*FOREST, "bushtit"]}, "forest.*5, not 6"),
        ({"forest": [{"eggs": 1}]}, "slot 1.*'bird' is missing"),
        ({"forest": [bird("bushtit", egg=1)]}, "Did you mean 'eggs'"),
        ({"forest": [bird("bushtit", eggs=6)]}, "Bushtit.*egg limit of 5"),
        ({"forest": [bird("bushtit", eggs=1.5)]}, "eggs.*whole number"),
        ({"forest": [bird("bushtit", cached=-1)]}, "cached.*not -1"),
        ({"forest": [bird("bushtit", tucked=170)]}, "170 cards are tucked.*169"),
        ({"forest": [bird("bushtit", used=True)]}, "pink.*Bushtit"),
        ({"food": ["seed"]}, "food.*an object"),
        ({"food": {"nectar": 1}}, "this game has no nectar"),
        ({"food": {"seed": -1}}, "seed.*not -1"),
        ({"food": {"seed": 10**30}}, "seed.*whole number"),
        ({"food": {"seed": 1, "種子": 1}}, "seed appears twice"),
        ({"food": {"seed": 0, "Seed": 1}}, "seed appears twice"),
        ({"bonus": ["juggler"]}, "'juggler' is not a known bonus card"),
        ({"bonus": ["falconer"], "rivals": [{"bonus": ["falconer"]}]}, "only one Falconer"),
        ({"hand": ["killdeer"], "banned": ["tournament"]}, "banned.*Killdeer"),
        ({"hand": ["brant"], "swift_start": False}, "swift_start.*Brant"),
        ({"automa": "eagle"}, "one player"),
        ({"automa_holds": {}}, "'automa' is missing"),
        ({**SOLO, "automa_holds": {"bonus": "oologist"}}, "cannot use Oologist"),
        ({**SOLO, "automa_holds": {"deck": [4, 5]}}, "card for each turn left"),
        ({**SOLO, "automa_holds": {"deck": [11]}, "turns_left": 1}, "1 to 10, not 11"),
        ({**SOLO, "automa_holds": {"face_down": 1}, "hand": all_but()}, "only 0 are left"),
        ({**SOLO, "bonus": list(BONUS_CARDS)}, "no bonus card is left"),
    ],
)
def test_a_bad_position_is_refused_with_its_cause(keys, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        tomarigi.from_position(position(**keys))


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ({"players": [{}]}, "'game'"),
        ({"game": "wingspan"}, "'players' is missing"),
        ({"game": "wingspan", "players": []}, "at least one"),
        ({"game": "wingspan", "players": 2}, "players.*a list"),
    ],
)
def test_a_position_needs_a_game_and_players(written, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        tomarigi.from_position(written)
