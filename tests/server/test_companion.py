"""The routes for a real table. They need no database, so one kind is enough."""

import json

import pytest

import tomarigi
from server.serving import in_thread


@pytest.fixture(scope="module")
def http(tmp_path_factory):
    with in_thread(f"sqlite:///{tmp_path_factory.mktemp('companion')}/tables.sqlite") as running:
        yield running.http


def test_a_sheet_is_scored_in_the_callers_language(http):
    sheet = {"players": [{"name": "葵", "forest": ["メンフクロウ"]}, {}]}
    assert (
        http.post("/games/wingspan/score?lang=ja", json=sheet).json()["verdict"] == "葵の勝ちです。"
    )
    refused = http.post("/games/hens/score", json=sheet)
    assert refused.status_code == 422
    assert "'forest' is not known here" in refused.json()["detail"]
    assert http.post("/games/chess/score", json=sheet).status_code == 404


def test_cards_are_found(http):
    found = http.get("/cards", params={"q": "ふくろう", "habitat": "wetland", "set": "base"}).json()
    assert "95% interval" in found["cards"][0].pop("worth")["text"]
    assert found == {"cards": [{"kind": "bird", "id": "barn_owl"}], "near": False}
    assert http.get("/cards", params={"q": "x" * 101}).status_code == 422


def test_an_uploaded_record_may_be_larger_than_other_requests(http):
    game, bot = tomarigi.new_game("hens", 4, seed=1), tomarigi.bot("random", seed=1)
    while not game.is_over:
        game.apply(bot.choose(game.view(game.to_move)))
    saved = json.dumps(game.record(), indent=12).encode("utf-16")
    assert len(saved) > 64 * 1024
    opened = http.post("/files/game", content=saved).json()
    assert opened["data"] == game.record()
    scored = http.post("/games/hens/score", json=opened["sheet"]).json()
    assert [player["total"] for player in scored["players"]] == game.scores()
    assert "20 levels" in http.post("/files/game", content=b"[" * 21).json()["detail"]


def test_an_uploaded_deck_lays_a_table(http):
    # In Shift_JIS, the second byte of each ー is a bracket.
    text = (
        http.get("/files/deck").text.replace("red", "シーブライト").replace("brown", "パドヴァーナ")
    )
    deck = http.post("/files/deck", content=text.encode("cp932")).json()["deck"]
    table = {"game": "hens", "seats": ["human", "human"], "options": {"deck": deck}}
    laid = http.post("/tables", json=table).json()
    assert http.get(f"/tables/{laid['id']}").json()["options"]["deck"] == deck


def test_a_table_never_opens_a_file_on_the_server(http, tmp_path):
    path = tmp_path / "deck.csv"
    path.write_bytes(http.get("/files/deck").content)
    table = {"game": "hens", "seats": ["human", "human"], "options": {"deck": str(path)}}
    assert "no line is a header" in http.post("/tables", json=table).json()["detail"]


def test_a_sheet_with_a_gap_is_refused_unless_the_totals_so_far_are_asked_for(http):
    sheet = {"players": [{"goal_counts": [1, 0, 0]}, {"goal_counts": [1, 2, 0, 0]}]}
    refused = http.post("/games/wingspan/score", json=sheet)
    assert refused.status_code == 422
    assert "Player 1 for round 4" in refused.json()["detail"]
    so_far = http.post("/games/wingspan/score?partial=true", json=sheet).json()
    assert ([player["total"] for player in so_far["players"]], so_far["winners"]) == ([2, 7], [])
