"""H24 and H25: what a seat may know, and that a sampled game keeps it."""

from collections import Counter

import tomarigi
from games.hens.tables import ids, own, play, play_until, player, seen, table

SEEDS = range(40)


def rival_takes_green_six(*then):
    rival = player("blue 3 | coop", hand=["red 1", "red 2"])
    game = table(player("red 3", discard=["green 6"]), rival, to_move=1, deck=["black 1"])
    play(game, "draw pile 0", "draw deck", *then)
    return game


def test_h24_h25_a_card_from_a_pile_is_public_and_one_from_the_deck_is_not():
    game = rival_takes_green_six()
    rival = seen(game, 0)["players"][1]
    assert (rival["hand"], rival["hand_size"], ids(rival["seen"])) == (None, 4, ["green 6"])
    assert "black 1" not in str(seen(game, 0))
    assert "black 1" in ids(own(game, 1)["hand"])


def test_h24_the_order_of_a_pile_is_public():
    game = table(player(discard=["red 1", "blue 1", "grey 1"]), player())
    assert ids(seen(game, None)["players"][0]["discard"]) == ["red 1", "blue 1", "grey 1"]


def test_h25_the_order_of_the_deck_is_hidden_from_everyone():
    one, other = (table(player(), player(), deck=[card]) for card in ("red 1", "green 6"))
    assert seen(one) == seen(other)


def test_h25_a_coop_does_not_show_whether_it_is_the_card_that_was_taken():
    hidden, kept = (rival_takes_green_six(f"coop {card} c4") for card in ("green 6", "red 1"))
    assert seen(hidden, 0) == seen(kept, 0)
    assert ids(own(hidden, 1)["coop_faces"])[-1] == "green 6"


def test_a_taken_card_is_forgotten_once_it_is_shown():
    game = rival_takes_green_six("coop red 1 c4", "discard green 6")
    assert seen(game, 0)["players"][1]["seen"] == []


def test_samples_keep_a_taken_card_in_the_hand_and_vary_the_rest():
    view = rival_takes_green_six().view(0)
    hands = [ids(own(view.sample(seed), 1)["hand"]) for seed in SEEDS]
    assert all("green 6" in hand for hand in hands)
    assert len(set(map(tuple, hands))) > 30


def test_samples_may_put_a_taken_card_under_a_later_coop_but_not_an_earlier_one():
    view = rival_takes_green_six("coop red 1 c4").view(0)
    places = set()
    for seed in SEEDS:
        rival = own(view.sample(seed), 1)
        old_coop, new_coop = ids(rival["coop_faces"])
        holders = {"old": [old_coop], "new": [new_coop], "hand": ids(rival["hand"])}
        places.add(next(place for place, cards in holders.items() if "green 6" in cards))
    assert places == {"new", "hand"}


def test_h24_samples_keep_reshuffled_cards_in_the_deck_or_with_whoever_has_drawn_since():
    game = tomarigi.new_game("hens", 4, seed=1)
    play_until(game, lambda: seen(game)["reshuffled"])
    play_until(game, lambda: seen(game)["draws_left"] == 2)
    drawer = game.to_move
    play(game, "draw deck", "draw deck")
    view = game.view((drawer + 1) % 4)
    reshuffled = Counter(ids(view.to_dict()["reshuffled"]))
    for seed in range(10):
        sample = view.sample(seed)
        deck = Counter()
        hand = Counter(ids(own(sample, drawer)["hand"]))
        for _ in range(view.to_dict()["deck_size"]):
            play_until(sample, lambda: "draw deck" in sample.legal_moves())  # noqa: B023
            seat = sample.to_move
            before = Counter(ids(own(sample, seat)["hand"]))
            sample.apply("draw deck")
            deck += Counter(ids(own(sample, seat)["hand"])) - before
        assert deck <= reshuffled
        assert (reshuffled - deck).total() == 2
        assert reshuffled - deck <= hand
