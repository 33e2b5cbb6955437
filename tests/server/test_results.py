"""A player's history, which is honest, and their ratings."""

import math
import statistics
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

import tomarigi
from server.players import Player, names
from server.serving import in_thread, play_until
from tomarigi._games import modules
from tomarigi._kit.bots import LEVELS
from tomarigi._server import limits
from tomarigi._server.people import ratings

BROUGHT = {"id": "old", "game": "hens", "ended": 5.0, "seat": 0, "totals": [31], "winners": []} | {
    "seats": [{"name": "Aoi", "bot": None}],
    "facts": {"goal": 2},
}


SHEET = {
    "players": [
        {"name": "Ben", "totals": {"birds": 40, "nectar": 0}},
        {"totals": {"birds": 30, "nectar": 5}},
    ]
}


def finish(own):
    return play_until([own], Random(1))


def outcome(player):
    latest = player.results()[0]
    return latest["notes"], latest["counts"], latest["rating"] is not None


def test_a_game_that_ends_while_a_player_is_away_is_in_both_histories(server):
    aoi, ben = Player(server), Player(server, "Ben")
    own = aoi.lay("human", "human")
    view = play_until([own, ben.sit(own.table)], Random(1))["view"]
    own.ok("POST", "/rematch")

    [hers], [his] = aoi.results(), ben.results()

    assert (hers["seat"], his["seat"], names(hers)) == (0, 1, ["Aoi", "Ben"])
    assert hers["totals"] == [player["score"]["total"] for player in view["players"]]
    assert (hers["winners"], hers["facts"]["goal"]) == (view["winners"], view["goal"])
    [winner] = view["winners"]
    gains = [after - before for before, after in (hers["rating"], his["rating"])]
    assert gains[winner] == -gains[1 - winner] > 0
    rating = aoi.me()["ratings"]["hens"]
    assert (rating["rating"], rating["games"]) == (hers["rating"][1], 1)
    assert aoi.ok("GET", "/me/results", game="wingspan") == []


def test_a_game_with_a_hint_counts_but_is_not_rated(server):
    aoi = Player(server)
    finish(aoi.lay("human", "bot:random"))
    assert outcome(aoi) == ([], True, True)

    own = aoi.lay("human", "bot:random")
    own.choice(), own.ok("GET", "/hint"), finish(own)

    assert outcome(aoi) == (["hints"], True, False)
    assert aoi.me()["ratings"]["hens"]["games"] == 1


def test_a_game_that_a_bot_played_for_you_is_not_yours(server, fixed_deal):
    aoi, ben = Player(server), Player(server, "Ben")
    own = aoi.lay("human", "human")
    rival = ben.sit(own.table)
    own.ok("PUT", "/seats/0/away", {"away": True})
    rival.choice()
    own.ok("PUT", "/seats/0/away", {"away": False})
    play_until([own, rival], Random(1))

    assert outcome(aoi) == (["minded"], False, False)
    assert outcome(ben) == (["stand_in"], True, False)


def test_a_game_played_on_from_a_position_or_with_an_own_deck_does_not_count(server):
    aoi = Player(server)
    finish(first := aoi.lay("human"))
    assert outcome(aoi) == ([], True, False)
    last = len(first.ok("GET", "/record")["moves"]) - 1

    finish(aoi.visit(aoi.ok("POST", f"/replays/{first.table}/{last}/tables", {"seat": 0})["id"]))
    assert outcome(aoi) == (["played_on"], False, False)

    finish(aoi.lay("human", position=tomarigi.new_game("hens", 1, seed=1).position()))
    assert outcome(aoi) == (["position"], False, False)

    deck = server.http.post("/files/deck", content=server.http.get("/files/deck").content).json()
    finish(aoi.lay("human", options=deck))
    assert outcome(aoi) == (["own_deck"], False, False)


def test_a_browser_brings_its_results_but_cannot_rewrite_the_servers(server, monkeypatch):
    aoi = Player(server)
    finish(own := aoi.lay("human"))
    [seen] = aoi.results()

    def bring(*results):
        return aoi.ask("POST", "/me/results", {"results": results}).status_code

    assert bring(BROUGHT, BROUGHT, BROUGHT | {"id": own.table}) == 204
    assert aoi.results() == [
        seen,
        BROUGHT | {"options": {}, "notes": ["brought"], "counts": True, "rating": None, "pad": []},
    ]
    assert bring(BROUGHT | {"seat": 1}) == 422
    monkeypatch.setattr(limits, "RESULTS_BROUGHT", 2)
    assert bring(BROUGHT | {"id": "more"}) == 409


def test_games_that_end_at_once_on_two_servers_are_each_rated_once(database):
    with in_thread(database) as here, in_thread(database) as there:
        aoi, ben = Player(here), Player(here, "Ben")

        def play(server):
            own = aoi.at(server).lay("human", "human")
            play_until([own, ben.at(server).sit(own.table)], Random(1))

        with ThreadPoolExecutor() as threads:
            list(threads.map(play, [here, there, here, there]))

        changes = [result["rating"] for result in aoi.results()]
        rating = aoi.me()["ratings"]["hens"]

    assert rating["games"] == 4
    starts, ends = zip(*changes, strict=True)
    assert sorted([*starts, rating["rating"]]) == sorted([1500, *ends])


@pytest.mark.parametrize("game", [game.name for game in modules()])
def test_the_anchors_are_levels_and_rise_with_them(game):
    anchors = ratings.anchors(game)
    assert len(anchors) > 1
    assert sorted(anchors, key=anchors.get) == [it for it in LEVELS.ids if it in anchors]


@pytest.mark.parametrize("rivals", [1, 3, 6])
def test_a_rating_finds_a_players_strength_within_its_uncertainty(rivals):
    random, errors, covered = Random(rivals), [], 0
    levels = [ratings.of_bot("wingspan", level) for level in ("easy", "medium", "hard")]

    def showing(strength):
        """The difference of two of these is logistic, as Elo's scale has it."""
        return strength - 400 * math.log10(random.expovariate(1))

    for _ in range(40):
        strength, rating = random.gauss(1500, 250), ratings.Rating()
        for _ in range(30):
            own, bots = showing(strength), random.choices(levels, k=rivals)
            ranked = [(bot, 2 * (showing(bot.rating) < own)) for bot in bots]
            rating = ratings.after_game(rating, 1, ranked)
        errors.append(abs(rating.rating - strength))
        covered += errors[-1] <= rating.shown()["uncertainty"]

    assert covered >= 36
    assert statistics.mean(errors) < 90


def test_a_real_tables_sheet_is_kept_corrected_and_removed_by_its_player_alone(server):
    aoi, ben = Player(server), Player(server, "Ben")
    kept = {"game": "wingspan", "seat": 0, "sheet": SHEET}
    aoi.ok("PUT", "/me/sheets/friday", kept)
    aoi.ok("PUT", "/me/sheets/friday", kept | {"seat": 1})
    ben.ok("DELETE", "/me/sheets/friday")

    [result] = aoi.results()
    assert (result["seat"], result["totals"], result["winners"]) == (1, [40, 35], [0])
    assert (result["pad"][1]["nectar"], result["options"]["sets"]) == (5, ["base", "oceania"])
    assert outcome(aoi) == (["real_table"], True, False)
    for bad in ({"seat": 2}, {"sheet": SHEET | {"goals": [], "duet": False}}):
        assert aoi.ask("PUT", "/me/sheets/monday", kept | bad).status_code == 422
    aoi.ok("DELETE", "/me/sheets/friday")
    assert aoi.results() == []
