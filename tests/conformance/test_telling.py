"""Over whole games: the log misses nothing, knows its round and turn, and sums up each rival."""

from collections import Counter
from itertools import pairwise

import pytest

import tomarigi
from conformance.tables import NAMES, TABLES, finish, moments, position_of
from logs import log_of
from tomarigi._core import story
from tomarigi._core.start import narrated
from tomarigi._games import rules_of

WINGSPAN = [name for name in TABLES if name.startswith("wingspan")]
BIRDS = {id_: bird["name"] for id_, bird in rules_of("wingspan").catalogue("en")["birds"].items()}
HABITATS = ("forest", "grassland", "wetland")
LONGEST_GIST = {"en": 16, "ja": 9}


def names_at(game):
    return NAMES[: game._state.seats]


def steps_of(name, seed=1):
    """For each move: the spectator's view before and after it, and the lines that it added."""
    for before, after in pairwise(moments(name, seed)):
        lines = story.lines(after, None, names_at(after), len(before._state.events))
        yield before.view(None).to_dict(), after.view(None).to_dict(), lines


def perched(player):
    return {bird["bird"]: bird | {"row": row} for row in HABITATS for bird in player[row]}


def wingspan_changes(before, after):
    """For each change on the table, words of which the log must have one."""
    for pile in ("tray", "discard"):
        gone = set(before[pile]) - set(after[pile]) if pile == "tray" else set()
        come = set(after[pile]) - set(before[pile]) if before["phase"] != "draft" else set()
        yield from ([BIRDS[bird]] for bird in (gone | come) - {None})
    if Counter(after["feeder"]) - Counter(before["feeder"]):
        yield ["rerolled", "from the feeder", "reset the feeder"]
        yield ["feeder now shows"]
    if before["feeder"] != after["feeder"]:
        yield ["feeder"]
    if before["round"] != after["round"]:
        yield [f"Round {after['round']} began"]
    for name, old, new in zip(NAMES, before["players"], after["players"], strict=False):
        if any(old[key] != new[key] for key in ("food", "hand_size", "bonus_count")):
            yield [name]
        for bird, perch in perched(new).items():
            if perch | {"used": 0} != perched(old).get(bird, {}) | {"used": 0}:
                yield [BIRDS[bird], "paid"] if bird not in perched(old) else [BIRDS[bird]]
    if (old := before["automa"]) and (new := after["automa"]):
        told_by = {"face_down": "face-down", "eggs": "Automa gained", "card": "turned up card"}
        yield from ([words] for key, words in told_by.items() if old[key] != new[key])
        began = before["round"] != after["round"] or before["phase"] == "draft" != after["phase"]
        if began and "duet" not in after:
            yield [f") is {new['base']}.".replace("-", "\N{MINUS SIGN}")]
        elif old["cubes"] != new["cubes"]:
            yield ["cube"]


def hens_changes(before, after):
    for name, old, new in zip(NAMES, before["players"], after["players"], strict=False):
        for place in new["yard"]:
            if place not in old["yard"]:
                yield [f"{name} placed {place['card']['id'] if place['card'] else 'a card'}"]
        if new["hand_size"] > old["hand_size"]:
            yield [f"{name} drew", f"{name} took"]
        if new["rooster"] != old["rooster"]:
            yield [f"{name} put the rooster"]
        if len(new["discard"]) > len(old["discard"]):
            yield [f"{name} discarded {new['discard'][-1]['id']}"]
        elif new["discard"] != old["discard"]:
            yield [f"{name}'s pile", "shuffled"]
    if before["neighbour"] != after["neighbour"]:
        yield ["neighbour", "shuffled"]


@pytest.mark.parametrize(
    ("name", "seed"), [*((name, 1) for name in TABLES), *(("wingspan-1", n) for n in range(2, 12))]
)
def test_nothing_changes_on_the_table_without_a_line(name, seed):
    changes, checked = wingspan_changes if name in WINGSPAN else hens_changes, 0
    for before, after, lines in steps_of(name, seed):
        told = " ".join(line.text.en for line in lines)
        for words in changes(before, after):
            assert any(word in told for word in words), (words, told)
            checked += 1
    assert checked > 40


def test_the_card_left_over_from_a_pack_is_told():
    food = {"invertebrate": 2}
    player = {"hand": ["american_oystercatcher"], "food": food}
    position = {"game": "wingspan", "automa": "eagle", "players": [player]}
    game = narrated(
        tomarigi.from_position(position | {"deck": ["mallard", "osprey", "anhinga"]}, 1)
    )
    game.apply("play american_oystercatcher wetland")
    while game.turn == 0:
        moves = game.legal_moves()
        game.apply(
            next((move for move in moves if move.endswith(("deck", "mallard", "osprey"))), moves[0])
        )

    assert "Anhinga was left over, and discarded." in [
        text.en for _, text in log_of(game, 0, NAMES[:1])
    ]


def test_each_of_the_automas_rerolls_is_told_with_its_cause():
    rerolls = 0
    for seed in range(1, 12):
        log = story.lines(list(moments("wingspan-1", seed))[-1], None, NAMES[:1])
        for cause, roll in pairwise(log):
            unasked = roll.passage.active == 1 and cause.seat != 0  # not for a pink power
            if unasked and roll.text.en.startswith("The feeder now shows"):
                assert "Automa" in cause.text.en
                assert "rerolled" in cause.text.en
                rerolls += 1
    assert rerolls >= 10


@pytest.mark.parametrize("name", TABLES)
def test_a_line_knows_the_round_and_turn_in_which_it_happened(name):
    whole = []
    for before, _, lines in steps_of(name):
        whole += lines
        if lines and lines[0].passage.active is not None and before["active"] is not None:
            passage = lines[0].passage
            assert passage.round == before["round"]
            assert passage.active == before["active"] or before.get("automa")
    game = list(moments(name))[-1]
    log = story.lines(game, None, names_at(game))
    assert [line.text for line in log] == [text for _, text in log_of(game, None, names_at(game))]
    # Told a move at a time, as a table does, each line has the same place.
    assert [(*line[:2], line.passage[:4]) for line in whole] == [
        (*line[:2], line.passage[:4]) for line in log
    ]
    for side in range(len(game.scores())):
        own = dict.fromkeys(line.passage for line in log if line.passage.active == side)
        assert [(passage.round, passage.turn) for passage in own] == (
            [(round_, turn) for round_ in range(1, 5) for turn in range(1, 10 - round_)]
            if name in WINGSPAN
            else [(round_, None) for round_ in range(1, 13)]
        )


@pytest.mark.parametrize("name", ["wingspan-1", "wingspan-3", "hens-3"])
def test_a_log_that_begins_from_a_position_has_the_true_rounds_and_turns(name):
    history = list(moments(name))
    game = next(game for game in history[len(history) // 2 :] if position_of(game))
    resumed = finish(narrated(tomarigi.from_position(game.position(), 1)), 1)

    def turns(game, first_event=0):
        log = story.lines(game, None, names_at(game), first_event)
        return list(dict.fromkeys(line.passage[1:4] for line in log))

    assert turns(resumed) == turns(history[-1], len(game._state.events))


@pytest.mark.parametrize("name", TABLES)
def test_the_news_has_one_short_line_for_each_rival_who_has_had_a_turn(name):
    turns, checked = [], 0
    for game in moments(name):
        view = game.view(None).to_dict()
        seat = view["active"]
        if seat is None or game.turn < len(turns):
            continue
        since = turns[len(turns) - turns[::-1].index(seat) :] if seat in turns else turns
        rivals = [1] if view.get("automa") and turns else list(dict.fromkeys(since))
        turns = [*turns, seat]

        news = [told for told in story.news(game, seat, names_at(game)) if told.seat is not None]

        assert [told.seat for told in news] == rivals
        for told in news:
            for language, most in LONGEST_GIST.items():
                assert len(told.wordings[-1].to(language)) <= most, told
        checked += 1
    assert checked >= 12


@pytest.mark.parametrize("name", WINGSPAN)
def test_every_seat_is_told_each_goals_counts_places_and_points(name):
    heard = set()
    for game in moments(name):
        for seat in range(game._state.seats):
            if (result := story.round_end(game, seat)) is None:
                continue
            view = game.view(None).to_dict()
            goal = view["goals"][result.round - 1]
            assert result.round == sum(goal["finished"] for goal in view["goals"])
            assert len(result.standings) == len(goal["counts"])
            for side, (count, *place, points) in result.standings:
                assert (int(count.en), int(points.en)) == (
                    goal["counts"][side],
                    goal["points"][side],
                )
                assert bool(place) == (view["goal_side"] == "green")
                if place and goal["counts"][side]:
                    counts = set(goal["counts"]) if "groups" in view else goal["counts"]
                    rank = sorted(counts, reverse=True).index(goal["counts"][side]) + 1
                    assert place[0].ja.endswith(f"{rank}位")
            if game.is_over or view["active"] == seat:
                heard.add((seat, result.round))
    assert len(heard) == 4 * game._state.seats


def test_hens_stops_for_the_roosters_once_all_are_placed_and_for_the_goal():
    results = {}
    for game in moments("hens-3"):
        view = game.view(None).to_dict()
        if result := story.round_end(game, 2):
            assert view["phase"] != "rooster"
            results[result.round] = [[cell.en for cell in cells] for _, cells in result.standings]

    def rooster(player):
        return next(at["card"]["id"] for at in player["yard"] if at["cell"] == player["rooster"])

    assert list(results) == [6, 12]
    assert results[6] == [[rooster(player)] for player in view["players"]]
    assert [[int(n.replace("\N{MINUS SIGN}", "-")) for n in row] for row in results[12]] == [
        [player["score"]["parts"][half] for half in ("goal_top", "goal_bottom")]
        for player in view["players"]
    ]
