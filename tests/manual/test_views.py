"""The page on views names every key, and exactly the kinds of decision that occur."""

import re

import pytest

import tomarigi
from manual.pages import read
from tomarigi._games import rules_of
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules.steps import MOST_EFFECTS

PAGE = read("docs/views.md")
BY_ID = {"birds", "bonus", "goals", "breeds", "cards", "duet_map"}
BY_NAME = {"parts", "more_parts", "sets", "printings", "of", "symbol"}  # their keys are data
EVERY_SET = {"sets": ["base", "european", "oceania", "asia"]}


def views(game, players, seeds, **options):
    for seed in seeds:
        table, bot = tomarigi.new_game(game, players, seed, **options), tomarigi.bot("easy", seed)
        while not table.is_over:
            view = table.view(table.to_move)
            yield view.to_dict()
            table.apply(bot.choose(view))


def keys_in(data):
    if isinstance(data, dict):
        for key, value in data.items():
            yield key
            yield from () if key in BY_NAME else keys_in(value)
    elif isinstance(data, list):
        for value in data:
            yield from keys_in(value)


def named(text):
    return set(re.findall(r"`(\w+)`", text))


@pytest.mark.parametrize(
    ("game", "players", "options"),
    [
        ("wingspan", 2, {}),
        ("wingspan", 1, {"automa": "eagle"}),
        ("wingspan", 1, {**EVERY_SET, "duet": True, "hoard": True, "edition": "ja"}),
        ("wingspan", 6, EVERY_SET),
        ("hens", 2, {}),
    ],
)
def test_every_key_is_documented(game, players, options):
    catalogue = {
        key: list(value.values()) if key in BY_ID else value
        for key, value in rules_of(game).catalogue("en").items()
    }
    common, *sections = PAGE.split("\n## ")
    (own,) = (section for section in sections if section.lower().startswith(game))

    used = set(keys_in([catalogue, *views(game, players, [1], **options)]))

    assert used - named(common + own) == set()


def test_the_kinds_of_decision_are_those_documented():
    table = PAGE.partition("| decision about | `kind` |")[2].partition("\n\n")[0]
    unseen = named(table)
    for view in views("wingspan", 3, range(300), swift_start=True):
        assert view["decision"]["kind"] in named(table)
        unseen.discard(view["decision"]["kind"])
        if not unseen:
            break
    assert not unseen


def test_the_expansions_kinds_of_decision_are_documented():
    listed = named(PAGE.partition("With the expansions, a `kind`")[2].partition("\n\n")[0])
    assert listed <= {effect_of(number).kind for number in range(MOST_EFFECTS)}
    for view in views("wingspan", 2, range(4), duet=True, **EVERY_SET):
        assert view["decision"]["kind"] in named(PAGE)
