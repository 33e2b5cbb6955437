"""A seat learns nothing that it should not, and a sample forgets nothing that it knows."""

import random
from collections import Counter
from itertools import islice

import pytest

import tomarigi
from conformance.pieces import pieces_of
from conformance.tables import NAMES, TABLES, bots_moves, finish, moments, steps, viewers
from logs import log_of
from tomarigi._core.backstage import labels_of, prompt_of
from tomarigi._core.start import replay


def experience(game, seat, tries):
    """All that a seat can get out of a game: its view, words, refusals, samples and bots' moves."""
    view = game.view(seat)
    learnt = [view.to_dict(), view.legal_moves(), prompt_of(view, NAMES), labels_of(view, NAMES)]
    learnt.append(log_of(game, seat, NAMES))
    sample = view.sample(3)
    learnt.append([sample.view(other).to_dict() for other in viewers(game)])
    if seat is not None:
        for move in tries:
            try:
                game.clone().apply(move, seat)
            except tomarigi.IllegalMove as error:
                learnt.append(error.text)
    if view.legal_moves():
        learnt += bots_moves(view, seed=3)
    return learnt


def swaps(game, holder, dice):
    """Each card that only its holder has seen, with one of its deck that was never drawn."""
    record, pieces = game.record(), pieces_of(game)
    drawn = Counter(record["chance"])
    in_private = set(record["chance"])
    shown = set()
    for step in record["moves"]:
        drawn.update(step.get("chance", []))
        if step["seat"] == holder and step["move"] == "draw deck":
            in_private.update(step.get("chance", [])[:1])
        if step["move"].split()[0] not in pieces.discreet_verbs:
            shown.add(f"{step['move']} ")
    changes = []
    for outcome in pieces.private_cards(game, holder):
        deck, card = outcome.split(" ", 1)
        if drawn[outcome] > 1 or outcome not in in_private or any(f" {card} " in m for m in shown):
            continue
        stream = next(stream for stream in game._rules.streams if stream.name == deck)
        undrawn = [other for other in stream.values if f"{deck} {other}" not in drawn]
        if others := [other for other in undrawn if pieces.is_boxed(game, deck, other)]:
            other = dice.choice(others)
            drawn[f"{deck} {other}"] = 1
            changes.append((deck, card, other))
    return changes


def swap(record, deck, card, other):
    """Make it the record of the same game, had `other` been drawn in place of `card`."""
    for step in [record, *record["moves"]]:
        outcomes = step.get("chance", [])
        step["chance"] = [f"{deck} {other}" if o == f"{deck} {card}" else o for o in outcomes]
    for step in record["moves"]:
        step["move"] = f"{step['move']} ".replace(f" {card} ", f" {other} ").strip()


@pytest.mark.parametrize("name", TABLES)
def test_games_that_differ_only_in_secrets_are_the_same_to_everyone_else(name):
    """The twin is made by editing the record, so it owes nothing to the code that makes views."""
    dice = random.Random(1)
    *_, last = moments(name, count=2)
    tries = dice.sample(sorted({step["move"] for step in last.record()["moves"]}), 20)
    compared = 0
    for game in moments(name, count=9):
        holder = dice.randrange(TABLES[name].players)
        record = game.record()
        if not (changes := swaps(game, holder, dice)):
            continue
        for change in changes:
            swap(record, *change)
        twin = replay(game._rules, record, seed=99, narrate=True)
        assert twin.record() != game.record()
        for seat in set(viewers(game)) - {holder}:
            assert experience(twin, seat, tries) == experience(game, seat, tries)
        compared += 1
    assert compared >= 3


@pytest.mark.parametrize("name", [name for name in TABLES if TABLES[name].players > 1])
def test_a_choice_made_at_once_stays_secret_until_all_have_chosen(name):
    compared = 0
    for game in moments(name):
        if len(game.waiting) > 1 and len(moves := game.legal_moves(game.waiting[-1])) > 1:
            chooser, twin = game.waiting[-1], game.clone()
            game.apply(moves[0], chooser)
            twin.apply(moves[-1], chooser)
            for seat in (game.waiting[0], None):
                assert experience(twin, seat, moves) == experience(game, seat, moves)
            if (compared := compared + 1) == 3:
                break
    assert compared


@pytest.mark.parametrize("name", TABLES)
def test_a_sample_is_a_whole_game_that_fits_the_view(name):
    for number, game in enumerate(moments(name, count=40)):
        pieces = pieces_of(game)
        for seat in viewers(game):
            view = game.view(seat)
            sample = view.sample(number)
            assert sample.view(seat).to_dict() == view.to_dict()
            assert sample.view(seat).legal_moves() == view.legal_moves()
            assert pieces.cards(sample) == pieces.boxed(game)


@pytest.mark.parametrize("name", TABLES)
def test_a_sample_plays_on_and_can_itself_be_sampled_by_anyone(name):
    for number, game in enumerate(moments(name, count=6)):
        pieces = pieces_of(game)
        sample = game.view(game.to_move).sample(number)
        list(islice(steps(sample, number), 8))
        for seat in viewers(game):
            assert pieces.cards(sample.view(seat).sample(number)) == pieces.boxed(game)
        assert pieces.cards(finish(sample, number)) == pieces.boxed(game)
