import json

import pytest

import tomarigi
from kit.coach.games import WINNING_MOVE, ending, last_turn
from server.serving import Person, in_thread

OPENING = {
    "game": "wingspan",
    "draft": True,
    "players": [
        {
            "hand": ["mallard", "chihuahuan_raven", "bald_eagle", "wild_turkey", "wood_stork"],
            "bonus": ["falconer", "oologist"],
        },
        {},
    ],
}
FOODS = [f"keep {food}" for food in ("invertebrate", "seed", "fish", "fruit", "rodent")]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with in_thread(f"sqlite:///{tmp_path_factory.mktemp('analysis')}/tables.sqlite") as running:
        yield running


def ok(server, path, body):
    reply = server.http.post(path, json=body)
    assert reply.is_success, reply.text
    return reply.json()


def opened(server, data):
    reply = server.http.post("/files/position", content=json.dumps(data))
    assert reply.is_success, reply.text
    return reply.json()["position"]


def test_a_line_is_tried_and_the_same_study_always_shows_the_same(server):
    study = {"position": last_turn()}
    assert ok(server, "/analysis", study)["view"] == ok(server, "/analysis", study)["view"]
    assert ok(server, "/analysis/hint", study)["moves"][0]["move"] == WINNING_MOVE
    after = ok(server, "/analysis", study | {"line": [[WINNING_MOVE]]})
    assert after["over"]
    assert after["line"] == ["Play Trumpeter Swan in the wetland"]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"hand": ["mallard", "mallard"]}, "Mallard"),
        ({"forest": ["mallard"]}, "Mallard"),
        ({"wetland": [{"bird": "mallard", "eggs": 9}]}, "eggs"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(server, change, cause):
    reply = server.http.post(
        "/analysis", json={"position": {"game": "wingspan", "players": [change]}}
    )
    assert reply.status_code == 422
    assert cause in reply.text


def test_an_illegal_line_and_a_record_are_refused(server):
    for study in (
        {"position": last_turn(), "line": [["keep mallard"]]},
        {"position": last_turn(), "line": [[WINNING_MOVE], [WINNING_MOVE]]},
        {"position": ending("hens", "random", "random")},
    ):
        assert server.http.post("/analysis", json=study).status_code in (409, 422)


def test_no_position_comes_from_a_table_in_play(server):
    first, _ = server.start("human", "human")
    assert server.http.get(f"/replays/{first.table}/0/position?seat=0").status_code == 403


@pytest.mark.parametrize("game", ["wingspan", "hens"])
def test_a_replay_gives_what_the_seat_knew_and_rivals_cards_as_counts(server, game):
    record = ending(game, "random", "random")
    replay = server.http.post("/files/replay", content=json.dumps(record)).json()["id"]
    for moment in (0, len(record["moves"]) // 2, len(record["moves"])):
        reply = server.http.get(f"/replays/{replay}/{moment}/position?seat=1")
        position = reply.json()["position"]
        rival, own = position["players"]
        assert isinstance(rival["hand"], int)
        assert isinstance(own["hand"], list)
        assert not any(position.get(key) for key in ("deck", "bonus_deck"))
        assert ok(server, "/analysis", {"position": position})["moves"]
    assert opened(server, record)["game"] == game


def test_a_file_keeps_what_it_left_unknown(server):
    written = {"game": "wingspan", "players": [{"hand": ["Mallard"]}, {"hand": 3, "bonus": 1}]}
    position = opened(server, written)
    assert [player["hand"] for player in position["players"]] == [["mallard"], 3]
    assert not {"tray", "feeder"} & set(position)
    assert opened(server, OPENING)["players"][0]["hand"] == OPENING["players"][0]["hand"]


def test_playing_on_lays_a_table_with_a_bot_at_the_end_of_the_line(server):
    position = {"game": "wingspan", "players": [{"hand": ["mallard"]}, {"hand": 3}]}
    move = ok(server, "/analysis", {"position": position})["moves"][0]["move"]
    study = {"position": position, "line": [[move]], "bot": "random"}
    laid = ok(server, "/analysis/tables", study)
    body = Person(server, laid["id"], laid["token"]).look()
    assert body["view"]["players"][0]["hand"] == ["mallard"]
    assert body["seats"][1]["bot"] == "random"


def test_every_keep_is_ranked_in_any_order_of_picks(server):
    nothing = [*FOODS, "keep falconer"]
    verdict = ok(server, "/analysis/keep", {"position": OPENING, "moves": nothing})
    assert verdict["keeps"] == 252 * 2
    assert verdict["own"]["rank"] > 20
    assert not verdict["as_good"]
    assert verdict["best"][0]["rank"] == 1
    assert any("Chihuahuan Raven" in json.dumps(keep) for keep in verdict["best"][:1])
    turned = [*reversed(FOODS), "keep falconer"]
    assert ok(server, "/analysis/keep", {"position": OPENING, "moves": turned}) == verdict
    for body in (
        {"position": OPENING, "moves": FOODS},
        {"position": last_turn(), "moves": nothing},
    ):
        assert server.http.post("/analysis/keep", json=body).status_code == 422


def test_a_hint_on_an_opening_is_the_whole_keep_and_assumes_no_holdings(server):
    advice = ok(server, "/hint", OPENING)
    game = tomarigi.from_position(OPENING)
    for step in advice["moves"][0]["plan"]:
        game.apply(step["move"], 0)
    assert 0 not in game.waiting
    assert not any("none" in line or "hand" in line for line in advice["made_up"])


def test_a_dealt_opening_names_only_the_first_seats_cards(server):
    wanted = {"game": "wingspan", "players": 3, "options": {"sets": ["base", "oceania"]}}
    position = ok(server, "/analysis/openings", wanted)["position"]
    own, *rivals = position["players"]
    assert (len(own["hand"]), len(own["bonus"])) == (5, 2)
    assert rivals == [{"hand": 5, "bonus": 2}] * 2
    assert ok(server, "/analysis", {"position": position})["view"]["phase"] == "draft"
