"""What players read during a game of Hens."""

from games.hens.tables import about_to_place, play, player, table
from logs import log_of
from tomarigi._core.backstage import labels_of
from tomarigi._core.start import narrated
from tomarigi._games.hens.interface import RULES

NAMES = ["Aoi", "{Ben}"]


def test_a_placement_is_labelled_by_its_neighbour():
    labels = labels_of(about_to_place("red 3", ["red 4"]).view(0), NAMES)
    assert labels["place red 4 d3"] == (
        "Place red 4 above red 3 (d3)",
        "赤の4を赤の3の上（d3）に出す",
    )
    assert labels["coop red 4 c4"].en == "Turn red 4 into a coop left of red 3 (c4)"


def test_the_log_shows_hidden_faces_only_to_their_owner():
    game = narrated(table(player("red 3"), player(discard=["blue 1"]), deck=["green 6"]))
    play(game, "draw deck", "draw pile 1", "coop green 6 e4", "discard blue 1")
    assert [text.en for _, text in log_of(game, 1, NAMES)] == [
        "Aoi drew a card from the deck.",
        "Aoi took blue 1 from {Ben}'s pile.",
        "Aoi placed a card face down as a coop at e4.",
        "Aoi discarded blue 1.",
    ]
    assert log_of(game, 0, NAMES)[0][1].ja == "Aoiが山札から緑の6を引きました。"


def test_goal_cards_are_worded_from_their_rules():
    english, japanese = (RULES.catalogue(language)["goals"]["1"] for language in ("en", "ja"))
    assert english["top"]["text"] == "+4 if you have at least 3 groups of 2 or more hens"
    assert japanese["bottom"]["text"] == "グループでない鶏1羽につき−2点"
