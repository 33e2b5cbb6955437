import json
from importlib import resources
from pathlib import Path


def test_a_card_is_shown_with_its_rulings(run):
    shown = run(["cards", "acorn", "woodpecker"]).stdout
    assert "5 points · forest · seed + seed + seed · cavity nest · 4 eggs · 46 cm" in shown
    assert "- Cached food scores 1 point" in shown
    assert "樹洞型の巣" in run(["cards", "acorn", "--lang", "ja"]).stdout


def test_json_is_a_list_of_cards_with_ids(run):
    found = json.loads(run(["cards", "barn owl", "--habitat", "wetland", "--json"]).stdout)
    assert [(card["id"], card["kind"]) for card in found] == [("barn_owl", "bird")]
    assert json.loads(run(["cards", "zzzzqq", "--json"]).stdout) == []


def test_every_card_can_be_listed(run):
    assert "543 cards." in run(["cards"]).stdout


def test_near_names_are_called_so_and_bad_filters_refused(run):
    result = run(["cards", "falconner", "--json"])
    assert "The nearest names" in result.stderr
    assert json.loads(result.stdout)[0].items() >= {"id": "falconer", "near": True}.items()
    assert run(["cards", "--nest", "hole"]).exit_code == 2


def test_a_corrected_deck_reaches_play_and_score(run):
    text = (
        resources.files("tomarigi._games.hens.sets")
        .joinpath("cards.csv")
        .read_text(encoding="utf-8")
    )
    Path("deck.csv").write_text(text.replace("red,3,2,1", "red,3,2,3"), encoding="utf-16")
    played = run(["play", "hens", "-o", "deck=deck.csv", "--save", "game.json"], ["quit"])
    assert "stand-ins" not in played.stdout
    deck = json.loads(Path("game.json").read_text(encoding="utf-8"))["options"]["deck"]
    assert {"colour": "red", "value": 3, "copies": 2, "eggs": 3, "medals": 0} in deck

    position = {"game": "hens", "goal": 8, "players": [{"yard": [["red 3"]]}]}
    Path("yard.json").write_text(json.dumps(position), encoding="utf-8")
    pad = json.loads(run(["score", "yard.json", "--deck", "deck.csv", "--json"]).stdout)
    assert pad["players"][0]["total"] == 3
    assert "carries its own deck" in run(["score", "game.json", "--deck", "deck.csv"]).stderr
    assert "no such file" in run(["play", "hens", "-o", "deck=lost.csv"]).stderr
