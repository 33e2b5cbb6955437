"""The HTTP contract, one promise at a time."""

from random import Random

import pytest
from websockets.exceptions import ConnectionClosed

import tomarigi
from logs import log_of
from server.serving import Person, play_until
from tomarigi._core import start
from tomarigi._games import rules_of
from tomarigi._server.api import schemas

GAMES = ["hens", "wingspan"]


def narrated_log(record, seat, names):
    game = start.replay(rules_of(record["game"]), record, 0, narrate=True)
    return [text.en for _, text in log_of(game, seat, names)]


def test_play_starts_once_every_seat_is_taken(server):
    host = server.lay("human", "bot:easy", "human")
    aoi = host.sit("Aoi")

    body = aoi.look()
    assert (body["seat"], body["started"], body["view"], body["moves"]) == (0, False, None, [])
    assert [seat["taken"] for seat in body["seats"]] == [True, True, False]
    early = aoi.ask("POST", "/moves", {"decision": body["decision"], "move": "draw deck"})
    assert early.status_code == 409

    body = host.sit("").look()
    assert (body["seat"], body["started"]) == (2, True)
    assert [seat["name"] for seat in body["seats"]] == ["Aoi", "Easy bot", "Player 3"]
    assert host.ask("POST", "/seats", {"name": "Chie"}).status_code == 409


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_against_a_bot_ends_with_a_record_that_replays(server, game):
    [aoi] = server.start("human", "bot:random", game=game)
    assert aoi.ask("GET", "/record").status_code == 403

    body = play_until([aoi], Random(1))

    record = aoi.spectator.ok("GET", "/record")
    assert tomarigi.load(record).view(0).to_dict() == body["view"]
    assert not body["can_undo"]
    log = aoi.ok("GET", "/log")
    assert len(log) == body["log_length"]
    assert log[-60:] == body["log"]
    told = narrated_log(record, seat=0, names=["Aoi", "Random bot"])
    assert [line["text"] for line in log] == told
    assert set(body) == set(schemas.TableBody.model_fields)


def test_a_repeated_move_applies_once_and_a_stale_one_not_at_all(pair):
    mover, _ = pair
    request = mover.choice()
    after = mover.ok("POST", "/moves", request)

    assert after["decision"] != request["decision"]
    assert mover.ok("POST", "/moves", request) == after
    stale = mover.ask("POST", "/moves", {**request, "move": after["moves"][-1]["move"]})
    assert stale.status_code == 409
    assert mover.look() == after


def test_only_the_seats_token_moves_it(server, pair):
    mover, rival = pair
    request, before = mover.choice(), mover.look()
    stranger = Person(server, mover.table, server.start("human", "human")[0].token)

    assert mover.spectator.ask("POST", "/moves", request).status_code == 401
    assert stranger.ask("POST", "/moves", request).status_code == 403
    assert stranger.ask("GET").status_code == 403
    assert rival.ask("POST", "/moves", request).status_code == 403
    out_of_turn = rival.ask("POST", "/moves", {**request, "decision": rival.look()["decision"]})
    assert (out_of_turn.status_code, out_of_turn.json()["detail"]) == (422, "It is not your turn.")
    assert mover.look() == before


@pytest.mark.parametrize(("lang", "words"), [("en", "is not a move"), ("ja", "の手ではありません")])
def test_an_illegal_move_says_why_and_changes_nothing(pair, lang, words):
    mover, _ = pair
    before = mover.look()

    reply = mover.ask("POST", "/moves", {"decision": before["decision"], "move": "fly"}, lang=lang)

    assert reply.status_code == 422
    assert words in reply.json()["detail"]
    assert mover.look() == before


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({"game": "chess", "seats": ["human"]}, "'chess' is not a known game"),
        ({"game": "hens", "seats": ["human"] * 5}, "to 4, not 5"),
        ({"game": "hens", "seats": ["human", "cat"]}, "not 'cat'"),
        ({"game": "hens", "seats": ["human", "bot:sly"]}, "'sly' is not a known bot"),
        ({"game": "hens", "seats": ["human"] * 2, "options": {"seed": 1}}, "'seed' is not known"),
        ({"game": "hens", "seats": ["human"] * 2, "seed": 1}, "'seed' is not known"),
        ({"game": "hens"}, "'seats' is missing"),
        ({"game": "hens", "seats": "human"}, "'seats': Input should be a valid list"),
        ([], "must be a JSON object"),
    ],
)
def test_a_bad_table_is_refused_with_its_cause(server, body, cause):
    reply = server.http.post("/tables", json=body)
    assert reply.status_code == 422
    assert cause in reply.json()["detail"]


@pytest.mark.parametrize("path", ["/tables/" + "a" * 22, "/tables/%00", "/games/chess", "/nothing"])
def test_what_does_not_exist_is_404(server, path):
    reply = server.http.get(path)
    assert (reply.status_code, list(reply.json())) == (404, ["detail"])


@pytest.mark.parametrize(
    ("query", "header", "japanese"),
    [
        ("", "", False),
        ("", "ja-JP,en;q=0.5", True),
        ("", "fr, ja;q=0.3, en;q=0.8", False),
        ("en", "ja", False),
        ("ja", "en;q=oops", True),
    ],
)
def test_the_language_comes_from_the_query_then_the_header(server, query, header, japanese):
    reply = server.http.get("/nothing", params={"lang": query}, headers={"Accept-Language": header})
    assert reply.json()["detail"].isascii() != japanese


def test_each_watcher_is_pushed_their_own_view_in_their_own_language(pair):
    mover, rival = pair
    with rival.watching(lang="ja") as rivals, mover.spectator.watching() as spectators:
        assert rivals() == rival.look(lang="ja")
        assert spectators()["seat"] is None

        mover.play()

        assert rivals() == rival.look(lang="ja") != rival.look(lang="en")
        assert spectators() == mover.spectator.look()


@pytest.mark.parametrize(("hello", "code"), [('{"token": "x"}', 4403), ("[", 4400), (b"1", 4400)])
def test_a_socket_with_a_bad_first_message_is_closed(pair, hello, code):
    with pair[0].socket() as live:
        live.send(hello)
        with pytest.raises(ConnectionClosed) as closed:
            live.recv(10)
    assert closed.value.rcvd.code == code


def test_habits_stay_with_their_seat_and_take_any_name_of_a_bird(server, pair):
    mover, rival = server.start("human", "human", game="wingspan")
    habits = {"mallard": "never", "barn_owl": "ask"}
    assert mover.ok("PUT", "/habits", {"マガモ": "never", "Barn Owl": "ask"})["habits"] == habits
    assert mover.ask("PUT", "/habits", {"mallard": "often"}).status_code == 422
    assert "Did you mean" in mover.ask("PUT", "/habits", {"malard": "ask"}).json()["detail"]
    assert (mover.look()["habits"], rival.look()["habits"]) == (habits, {})
    assert "no powers" in pair[0].ask("PUT", "/habits", habits).json()["detail"]


def test_a_wrong_method_is_told_every_right_one(server):
    reply = server.http.delete("/files/deck")
    assert (reply.status_code, reply.headers["Allow"]) == (405, "GET, POST")


@pytest.mark.parametrize(
    ("mistake", "cause"),
    [({"options": None}, "オブジェクト"), ({"clock": 0}, "1以上"), ({"hints": 1}, "true か false")],
)
def test_a_wrong_value_is_explained_in_japanese(server, mistake, cause):
    body = {"game": "hens", "seats": ["human"], **mistake}
    detail = server.http.post("/tables?lang=ja", json=body).json()["detail"]
    assert cause in detail
    assert "should" not in detail


@pytest.mark.parametrize("game", GAMES)
def test_the_catalogue_comes_in_both_languages(server, game):
    english, japanese = (server.http.get(f"/games/{game}?lang={lang}") for lang in ("en", "ja"))
    assert english.json().keys() == japanese.json().keys()
    assert english.json()["title"] != japanese.json()["title"]
