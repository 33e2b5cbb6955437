"""Over whole random games, everything said is in both languages and gives nothing away."""

import json
import random
import re
from collections import defaultdict

import pytest

import tomarigi
from logs import log_of
from tomarigi._core.backstage import labels_of, prompt_of
from tomarigi._core.start import narrated
from tomarigi._core.text import Text
from tomarigi._games.wingspan.interface import RULES
from tomarigi._games.wingspan.powers.effect import effect_of
from tomarigi._games.wingspan.rules import events, moves
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES

NAMES = ["Ａ", "Ｂ", "Ｃ", "Ｄ", "Ｅ", "Ｆ", "Ｇ"]  # neither English nor Japanese
JAPANESE = re.compile("[ぁ-ヿ一-鿿]")
CARD_IDS = {name: id_ for id_, *names in BIRD_NAMES.names + BONUS_NAMES.names for name in names[:2]}
CARD_NAME = re.compile("|".join(map(re.escape, sorted(CARD_IDS, key=len, reverse=True))))
MOVES_BY_KIND = defaultdict(list)
for any_move in RULES.moves.values():
    MOVES_BY_KIND[moves.kind_of(any_move)].append(any_move)

EVERY_SET = ["base", "european", "oceania", "asia"]
GAMES = [
    (1, {"automa": "eagle"}),
    (1, {"automa": "eaglet", "automubon": True, "goal_side": "blue"}),
    (2, {}),
    (2, {"open_hands": True, "swift_start": True}),
    (3, {"goal_side": "blue"}),
    (4, {"swift_start": True}),
    (5, {}),
    (2, {"sets": EVERY_SET, "duet": True, "edition": "ja"}),
    (1, {"sets": EVERY_SET, "duet": True, "hoard": True}),
    (3, {"sets": ["base", "european", "oceania"]}),
    (7, {"sets": EVERY_SET}),
]


TURNS_UP = ("hunt_deck", "hunt_costs", "push_deck", "score_bonus_now")  # for all to see


def check_wording(text, sentence=True):
    english, japanese = text
    assert not JAPANESE.search(english), text
    assert JAPANESE.search(japanese), text
    assert not re.search(r"[_{}\[\]\n]|  |None", english + japanese), text
    assert not re.search("[A-Za-z]", re.sub("cm|RASPB", "", japanese)), text
    assert english[0].isupper(), text
    if sentence:
        assert english.endswith((".", "?")), text
        assert japanese.removesuffix("」").endswith(("。", "？")), text


def cards_named(text):
    return {CARD_IDS[name] for words in text for name in CARD_NAME.findall(words)}


def cards_seen(game, seat):
    return set(re.findall(r'"(\w+)"', json.dumps(game.view(seat).to_dict())))


def check_decision(game, seat, names, chooser):
    view, known = game.view(seat), cards_seen(game, seat)
    prompt, labels = prompt_of(view, names), labels_of(view, names)
    check_wording(prompt)
    assert cards_named(prompt) <= known
    for label in labels.values():
        check_wording(label, sentence=False)
        assert cards_named(label) <= known
    for language in ("en", "ja"):
        assert len({label.to(language) for label in labels.values()}) == len(labels), labels

    legal = view._moves()
    for kind in {moves.kind_of(move) for move in legal} | {chooser.choice(list(MOVES_BY_KIND))}:
        if (move := chooser.choice(MOVES_BY_KIND[kind])) not in legal:
            refusal = RULES.refusal(view._seen, seat, move)
            check_wording(refusal)
            assert cards_named(refusal) <= known | set(RULES.notations[move].split())


def check_log(before, after, reader, names):
    """A line may name only cards that were in the reader's view just before or after it."""
    for event in after._state.events[len(before._state.events) :]:
        if (line := RULES.narrate(event, -1 if reader is None else reader, names)) is None:
            continue
        check_wording(line)
        turned_up = event[0] == events.HAPPENED and effect_of(event[2]).kind in TURNS_UP
        if not turned_up and (unseen := cards_named(line)):
            unseen -= cards_seen(after, reader)
            assert not unseen or unseen <= cards_seen(before, reader), (reader, line)


def choose(game, seat, chooser):
    """Birds are played where possible, and their powers used."""
    legal = game.legal_moves(seat)
    return chooser.choice([move for move in legal if move.startswith(("play", "use"))] or legal)


@pytest.mark.parametrize("seed", range(len(GAMES) + 7))
def test_a_whole_game_is_worded_without_a_leak(seed):
    players, options = GAMES[seed % len(GAMES)]
    game = narrated(tomarigi.new_game("wingspan", players=players, seed=seed, **options))
    chooser, names = random.Random(seed), NAMES[:players]
    while not game.is_over:
        seat = chooser.choice(game.waiting)
        check_decision(game, seat, names, chooser)
        before = game.clone()
        game.apply(choose(game, seat, chooser), seat)
        for reader in (seat, chooser.choice([None, *(set(range(players)) - {seat})])):
            check_log(before, game, reader, names)
    assert len(log_of(game, None, names)) > 26 * players


def test_every_card_is_worded_in_both_languages():
    english, japanese = RULES.catalogue("en"), RULES.catalogue("ja")
    assert json.loads(json.dumps(english)) == english
    assert (len(english["birds"]), len(english["bonus"]), len(english["goals"])) == (446, 51, 46)
    for group, key in (("birds", "power"), ("bonus", "text")):
        for id_, card in english[group].items():
            other = japanese[group][id_]
            if card.get("timing") == "none":
                assert (card[key], other[key], card["rulings"]) == ("", "", [])
                continue
            check_wording(Text(card[f"{key}_plain"], other[f"{key}_plain"]), group == "birds")
            assert len(card[key]) <= (90 if card["set"] in ("base", "swift_start") else 160)
            assert len(set(card["rulings"])) == len(card["rulings"])
            for ruling in zip(card["rulings"], other["rulings"], strict=True):
                check_wording(ruling)
