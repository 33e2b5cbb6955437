"""Who sees what, in views and in the games sampled from them."""

from games.wingspan.scenario import Table, all_but, bird, deal, ending, scenario

TRAY = ["mallard", "osprey", "killdeer"]


def samples(table, seat, count=20):
    return [Table(table.game.view(seat).sample(seed)) for seed in range(count)]


def look_alike(one, other, seat):
    """Neither the seat's view, nor any game sampled from it, tells the two tables apart."""
    hands = [[s.hand(0) + s.hand(1) for s in samples(table, seat, 5)] for table in (one, other)]
    return one.view(seat) == other.view(seat) and hands[0] == hands[1]


def test_w56_mats_food_sizes_and_cards_taken_from_the_tray_are_public():
    jay = bird("blue_jay", eggs=1, cached=2, tucked=3)
    table = scenario(forest=[jay], food={"fish": 2}, hand=["willet"], bonus=["falconer"], tray=TRAY)

    table.play("draw cards", "draw osprey")

    for viewer in (1, None):
        player = table.view(viewer)["players"][0]
        assert player["forest"] == [{**jay, "used": False}]
        assert (player["food"]["fish"], player["turns_left"]) == (2, 7)
        assert (player["hand_size"], player["bonus_count"], player["seen"]) == (2, 1, ["osprey"])


def test_w56_a_sample_keeps_a_tray_card_that_a_rival_took():
    table = scenario(hand=["willet"], tray=TRAY).play("draw cards", "draw osprey")

    hands = [sample.hand(0) for sample in samples(table, 1)]

    assert all("osprey" in hand and len(hand) == 2 for hand in hands)
    assert len({card for hand in hands for card in hand}) > 10


def test_a_card_seen_in_a_hand_is_forgotten_once_it_is_played():
    table = scenario(food={"fish": 1}, tray=TRAY).play("draw cards", "draw osprey").pass_turn()

    table.play_bird("osprey", "wetland")

    assert table.view(1)["players"][0]["seen"] == []


def test_w57_anyone_may_look_through_the_discards():
    table = scenario(forest=["hooded_warbler"], hand=["willet"], discard=["bushtit"])

    table.play("gain food", "skip", "discard willet", "skip")

    assert table.view(1)["discard"] == table.view(None)["discard"] == ["bushtit", "willet"]


def test_a_sampled_deck_holds_only_the_discards_that_were_shuffled_into_it():
    discard = ["bushtit", "willet", "blue_jay"]
    table = scenario(hand=all_but(*TRAY, *discard), tray=TRAY, discard=discard)

    table.play("draw cards", "draw deck")

    drawn = {sample.play("draw cards", "draw deck").hand(1)[0] for sample in samples(table, 1)}
    assert drawn == set(discard)


def test_w58_hands_bonus_cards_and_the_order_of_the_deck_are_secret():
    one = scenario(hand=["willet"], bonus=["falconer"], forest=["barn_owl"], tray=TRAY)
    other = scenario(
        hand=["bushtit"], bonus=["forester"], forest=["barn_owl"], tray=TRAY, deck=["blue_jay"]
    )

    assert look_alike(one, other, 1)
    assert look_alike(one, other, None)
    assert not look_alike(one, other, 0)


def test_w58_bonus_cards_are_shown_at_the_end():
    table = ending({"forest": ["barn_owl"], "bonus": ["falconer"]}, {}, round=4)

    assert table.view(1)["players"][0]["bonus"] == [{"id": "falconer", "count": 1, "points": 2}]


def test_w59_p14_a_tuck_does_not_show_whether_it_was_the_card_that_rivals_saw():
    def tucking(card):
        table = scenario(wetland=["bushtit"], hand=["willet"], tray=TRAY)
        return table.play("draw cards", "draw osprey", f"tuck {card}", "skip")

    assert look_alike(tucking("osprey"), tucking("willet"), 1)
    assert {"osprey" in sample.hand(0) for sample in samples(tucking("osprey"), 1)} == {True, False}


def test_w59_nobody_sees_cards_tucked_from_the_deck():
    def tucking(*deck):
        table = scenario(wetland=["canada_goose"], food={"seed": 1}, tray=TRAY, deck=deck)
        table.activate("wetland").play("pay seed")
        while not table.between_turns:
            table.play("use canada_goose")
        return table

    for seat in (0, 1):
        assert look_alike(tucking("willet", "bushtit"), tucking("blue_jay", "barn_owl"), seat)


def test_w59_everyone_sees_a_hunts_prey_so_no_sample_deals_it_again():
    hidden = ["willet", "blue_jay"]
    rival = {"hand": all_but("barred_owl", "bushtit", *hidden, *TRAY)}
    table = scenario(forest=["barred_owl"], deck=["bushtit"], tray=TRAY, rivals=[rival])

    table.activate("forest").play("use barred_owl")

    drawn = {sample.play("draw cards", "draw deck").hand(1)[-1] for sample in samples(table, 1)}
    assert drawn == set(hidden)


def test_w59_only_its_owner_knows_a_discarded_bonus_card():
    def keeping(card):
        table = scenario(hand=["california_condor"], bonus_deck=["falconer", "forester"])
        table.play_bird("california_condor", "forest").play("use california_condor")
        assert table.view(1)["players"][0]["bonus_offer"] is None
        return table.play(f"keep {card}")

    assert look_alike(keeping("falconer"), keeping("forester"), 1)


def test_w60_open_hands_show_birds_after_the_draft_but_never_bonus_cards():
    table = deal(open_hands=True)
    assert table.view(1)["players"][0]["hand"] is None

    rival = table.finish_draft().view(1)["players"][0]

    assert (rival["hand"], rival["bonus"]) == (table.hand(0), None)
    assert deal().finish_draft().view(1)["players"][0]["hand"] is None
