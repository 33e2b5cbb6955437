"""Worked examples of what Wingspan says to its players."""

import pytest

import tomarigi
from logs import log_of
from tomarigi._core.backstage import labels_of, prompt_of
from tomarigi._core.start import narrated
from tomarigi._games.wingspan.interface import RULES

NAMES = ["Aoi", "Ben"]
FEEDER = ["seed", "fish", "invertebrate/seed"]


def on_mat(bird, eggs=0):
    return {"bird": bird, "eggs": eggs}


def after(*moves, rival=None, shared=None, **player):
    position = {
        "game": "wingspan",
        "feeder": FEEDER,
        "tray": ["brant", "bobolink", "anhinga"],
        "deck": ["barn_owl", "bushtit"],
        "players": [player, rival or {}],
        **(shared or {}),
    }
    game = narrated(tomarigi.from_position(position, seed=1))
    for move in moves:
        game.apply(move)
    return game


def prompt(game):
    return prompt_of(game.view(game.to_move), NAMES)


def label(game, move):
    return labels_of(game.view(game.to_move), NAMES)[move]


def log(game, seat, language="en"):
    return [text.to(language) for _, text in log_of(game, seat, NAMES)]


def refusal(game, move):
    with pytest.raises(tomarigi.IllegalMove) as refused:
        game.apply(move)
    return refused.value.text


def test_a_card_has_its_power_with_icons_and_in_plain_words():
    english, japanese = (RULES.catalogue(tongue)["birds"]["killdeer"] for tongue in ("en", "ja"))

    assert english["power"] == "Pay 1 [egg] to draw 2 [card]."
    assert english["power_plain"] == "Pay 1 egg to draw 2 cards."
    assert japanese["power"] == "[egg]を1個支払い、[card]を2枚獲得する。"
    assert japanese["power_plain"] == "卵を1個支払い、鳥カードを2枚獲得する。"


def test_a_pink_card_names_its_trigger():
    assert RULES.catalogue("en")["birds"]["belted_kingfisher"]["power"] == (
        "When a rival plays a bird in their [wetland], gain 1 [fish] from the supply."
    )


def test_a_bonus_card_says_what_it_counts_and_marks_house_rulings():
    card = RULES.catalogue("en")["bonus"]["backyard_birder"]

    assert card["text"] == "Birds worth 3 points or fewer"
    assert (card["each"], card["tiers"]) == (None, [[5, 3], [7, 6]])
    assert card["rulings"] == ["House ruling: the top tier needs 7 birds; some sources say 6."]


def test_the_catalogue_has_the_mat_and_the_goal_board():
    catalogue = RULES.catalogue("en")

    assert [slot["amount"] for slot in catalogue["mat"]["grassland"]] == [2, 2, 3, 3, 4, 4]
    assert [slot["trade"] for slot in catalogue["mat"]["forest"]] == [False, True] * 3
    assert catalogue["mat"]["egg_cost"] == [0, 1, 1, 2, 2]
    assert catalogue["green_points"] == [[4, 1, 0], [5, 2, 1], [6, 3, 2], [7, 4, 3]]


def test_a_prompt_says_how_many_are_left():
    game = after("lay eggs", wetland=[on_mat("mallard")])

    assert prompt(game) == (
        "Grassland: choose a bird to lay an egg on (2 left).",
        "草原のアクション：卵を産む鳥を選んでください（あと2個）。",
    )
    assert label(game, "lay mallard") == ("Lay an egg on Mallard", "マガモに卵を産む")
    assert label(game, "skip") == ("Lay no more eggs", "これ以上産まない")


def test_a_prompt_names_the_bird_and_a_skip_says_what_it_declines():
    game = after("draw cards", "skip", wetland=[on_mat("killdeer", eggs=1)])
    assert prompt(game).en == "Wetland: you may pay an egg to draw one more card."
    assert label(game, "skip").en == "Don't trade"

    game.apply("skip")

    assert prompt(game) == (
        "Killdeer: you may pay 1 egg to draw 2 cards.",
        "フタオビチドリの能力：卵を1個支払い、鳥カードを2枚獲得できます。",
    )
    assert label(game, "skip").en == "Don't use Killdeer"


def test_a_pink_prompt_says_what_set_it_off():
    rival = {"grassland": [on_mat("bronzed_cowbird"), on_mat("american_robin")]}

    assert prompt(after("lay eggs", rival=rival)).en == (
        "Aoi used the egg action. With Bronzed Cowbird, you may lay 1 egg on another bowl nester."
    )


FULL_ROW = [
    on_mat(bird, 1) for bird in ("killdeer", "ruddy_duck", "black_tern", "king_rail", "willet")
]


@pytest.mark.parametrize(
    ("player", "moves", "cause"),
    [
        ({}, ["play mallard wetland"], "Mallard is not in your hand."),
        (
            {"hand": ["mallard"]},
            ["play mallard forest"],
            "Mallard lives in the wetland, not the forest.",
        ),
        (
            {"hand": ["mallard"], "wetland": FULL_ROW},
            ["play mallard wetland"],
            "Your wetland is full.",
        ),
        (
            {"hand": ["mallard"], "food": {"seed": 1}, "wetland": [on_mat("killdeer")]},
            ["play mallard wetland"],
            "Mallard needs 1 more egg: the next slot in your wetland costs 1.",
        ),
        (
            {"hand": ["bald_eagle"], "food": {"fish": 1, "rodent": 1, "seed": 1}},
            ["play bald_eagle wetland"],
            "For Bald Eagle you are short of 1 fish. Any 2 foods can stand in for 1.",
        ),
        (
            {"hand": ["belted_kingfisher"], "food": {"fish": 1}},
            ["play belted_kingfisher wetland"],
            "For Belted Kingfisher you are short of 1 food of any kind.",
        ),
        (
            {"hand": ["black_tern"], "food": {"seed": 1}},
            ["play black_tern wetland"],
            "Black Tern needs 1 invertebrate or 1 fish, or else any 2 foods.",
        ),
        (
            {"wetland": [on_mat("bald_eagle", 1), on_mat("mallard")]},
            ["lay eggs", "lay bald_eagle"],
            "Bald Eagle has a full nest: its limit is 1 egg.",
        ),
        ({}, ["gain food", "take rodent"], "No die in the feeder shows rodent."),
        (
            {},
            ["gain food", "reroll"],
            "You may reroll only when all the dice in the feeder show the same face.",
        ),
        ({}, ["draw cards", "draw mallard"], "Mallard is not in the tray."),
        (
            {},
            ["gain food", "draw deck"],
            "You cannot do that now. Forest: take a die from the feeder.",
        ),
        (
            {"hand": ["mallard"], "food": {"seed": 1}},
            ["play mallard wetland", "skip"],
            "This cannot be skipped. Playing Mallard: choose how to pay 1 invertebrate or 1 seed.",
        ),
    ],
)
def test_a_refusal_names_its_cause(player, moves, cause):
    assert refusal(after(*moves[:-1], **player), moves[-1]).en == cause


def test_a_refusal_is_the_same_wherever_an_unseen_card_is():
    held = after(rival={"hand": ["mallard"]})
    in_deck = after(rival={"hand": ["killdeer"]})

    assert refusal(held, "play mallard wetland") == refusal(in_deck, "play mallard wetland")
    assert refusal(held, "play mallard wetland").ja == "マガモは手札にありません。"


def test_the_log_tells_a_play_once_with_its_costs():
    game = after(
        "play mallard wetland",
        "pay egg killdeer",
        "pay seed",
        hand=["mallard"],
        food={"seed": 1},
        wetland=[on_mat("killdeer", 1)],
    )

    assert log(game, 1) == [
        "Aoi played Mallard in the wetland.",
        "Aoi paid an egg from Killdeer to play Mallard.",
        "Aoi paid 1 seed to play Mallard.",
    ]
    assert log(game, 1, "ja")[0] == "Aoiがマガモを湿地にプレイしました。"


def tuck_and_draw(**shared):
    moves = "lay eggs", "skip", "tuck mallard", "draw deck"
    return after(*moves, grassland=[on_mat("american_robin")], hand=["mallard"], shared=shared)


def test_the_log_names_a_hidden_card_to_its_owner_alone_and_leaves_out_skips():
    game = tuck_and_draw()

    assert log(game, 0) == [
        "Aoi chose to lay eggs.",
        "Aoi tucked Mallard behind American Robin.",
        "Aoi drew Barn Owl from the deck.",
    ]
    assert log(game, 1) == log(game, None)
    assert log(game, 1)[1:] == [
        "Aoi tucked a card behind American Robin.",
        "Aoi drew a card from the deck.",
    ]


def test_with_open_hands_everyone_reads_the_same_log():
    game = tuck_and_draw(open_hands=True)

    assert log(game, 1) == log(game, 0)


def test_a_kept_bonus_card_is_named_to_its_owner_alone():
    moves = "play cerulean_warbler forest", "pay invertebrate+seed", "use cerulean_warbler"
    game = after(*moves, hand=["cerulean_warbler"], food={"invertebrate": 1, "seed": 1})
    keep = game.legal_moves()[0]
    card = RULES.catalogue("en")["bonus"][keep.removeprefix("keep ")]["name"]

    game.apply(keep)

    assert log(game, 0)[-1] == f"Aoi kept the bonus card {card}."
    assert log(game, 1)[-2:] == ["Aoi looked at 2 bonus cards.", "Aoi kept a bonus card."]


def test_a_hunt_shows_its_prey_to_everyone():
    game = after("gain food", "skip", "use barred_owl", forest=[on_mat("barred_owl")])

    assert log(game, 1)[-1] == "Aoi's Barred Owl hunted, but Barn Owl (107 cm) was too big."


def test_a_name_is_never_read_as_a_template_or_an_icon():
    game = after("gain food")

    assert log_of(game, 1, ["{who} [egg]", "Ben"])[0][1].en == "{who} [egg] chose to gain food."
