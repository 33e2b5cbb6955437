"""An owner's corrected deck, from the file to the record."""

import json
from importlib import resources

import pytest

import tomarigi

STAND_INS = (
    resources.files("tomarigi._games.hens.sets").joinpath("cards.csv").read_text(encoding="utf-8")
)
# Three breeds, every card with 3 eggs, and two red 3s that differ.
SMALL = (
    "colour,value,copies,eggs,medals\n"
    + "".join(f"{colour},{value},2,3,0\n" for colour in ("brown", "blue") for value in range(1, 7))
    + "red,1,1,3,0\nred,2,2,3,0\nred,3,1,3,0\nred,3,1,3,2\nred,4,2,3,0\nred,5,2,3,0\nred,6,0,3,0\n"
)
JAPANESE = {
    "colour,value,copies,eggs,medals": "色,数字,枚数,卵,メダル",
    "brown": "茶色",
    "blue": "わいあんどっと",
    "red": "ｼｰﾌﾞﾗｲﾄ",
    "3": "３",
}


def deck_of(deck, players=1):
    return tomarigi.new_game("hens", players, deck=deck).record()["options"]["deck"]


def in_japanese(text):
    for english, japanese in JAPANESE.items():
        text = text.replace(english, japanese)
    return text


def test_a_deck_is_a_path_its_text_or_its_rows(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(SMALL, encoding="utf-8")
    rows = deck_of(SMALL)
    assert deck_of(path) == deck_of(str(path)) == deck_of(rows) == rows
    assert sum(row["copies"] for row in rows) == 33
    assert {"colour": "red", "value": 3, "copies": 1, "eggs": 3, "medals": 2} in rows


SAVED = {
    "BOM and CRLF": SMALL.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": SMALL.replace("\n", "\r").encode(),
    "tabs in UTF-16": SMALL.replace(",", "\t").encode("utf-16"),
    "Shift_JIS": in_japanese(SMALL).encode("cp932"),
    "semicolons under a title": "My hens, 2024;;\n\n" + SMALL.replace(",", ";"),
    "empty rows": SMALL.replace("\n", "\n,,,,\n\n"),
    "case and spaces": SMALL.upper().replace(",", " , "),
    "empty medals": SMALL.replace(",0\n", ",\n"),
    "decimals": SMALL.replace(",3,", ",3.0,"),
    "notes": SMALL.replace("\n", ',"a, b"\n').replace('medals,"a, b"', "medals,Checked by"),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_deck_is_the_same_however_it_was_saved(form):
    assert deck_of(SAVED[form]) == deck_of(SMALL)


def test_without_copies_each_card_has_its_usual_number():
    cells = [line.split(",") for line in STAND_INS.splitlines()]
    text = "\n".join(",".join([*row[:2], *row[3:]]) for row in cells)
    assert deck_of(text) == deck_of(STAND_INS)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("copies", "copys", "line 1: 'copys' is not a known column"),
        (",medals", "", "the column 'medals' is missing"),
        ("red,2,2,3", "red,2,2,4", "line 15, eggs: expected a whole number from 1 to 3, not 4"),
        ("red,2,2,3", "red,2,2,", "line 15: 'eggs' is missing"),
        ("red,2,2,3,0", "red,2,2,3", "line 15: the header has 5 cells, and this row has 4"),
        ("red,2,2,3,0", "red,2,2,3,0,1", "line 15: the header has 5 cells, and this row has 6"),
        ("red,2,", "pink,2,", "line 15: 'pink' is not a known colour"),
        ("red,2,2,3,0\n", "", "red 2 has no row"),
        ("red,3,1,3,0", "red,3,2,3,0", "line 17: this makes 3 of red 3"),
        ("colour,value,copies,eggs,medals\n", "", "no line is a header"),
        ("colour", "\n" * 3000 + "colour", "over 2000 lines"),
    ],
    ids=lambda text: text[:20],
)
def test_a_faulty_deck_is_refused_with_its_line(old, new, cause):
    with pytest.raises(tomarigi.InvalidInput, match=cause):
        deck_of(SMALL.replace(old, new))


def test_a_deck_must_last_the_game():
    with pytest.raises(tomarigi.InvalidInput, match="a game for 2 needs 35 cards, and it has 33"):
        deck_of(SMALL, players=2)


@pytest.mark.parametrize(
    ("players", "deck"),
    [(1, SMALL), (2, SMALL.replace("red,6,0", "red,6,1") + "".join(
        f"green,{value},{int(value == 1)},3,0\n" for value in range(1, 7)
    ))],
    ids=["solo", "the fewest cards for two"],
)  # fmt: skip
@pytest.mark.parametrize("level", ["random", "hard"])
def test_the_deck_travels_in_records_and_positions(players, deck, level):
    game, bot = tomarigi.new_game("hens", players, seed=4, deck=deck), tomarigi.bot(level, seed=4)
    while not game.is_over:
        turn = game.turn
        game.apply(bot.choose(game.view(game.to_move)))
        if game.turn > turn and not game.is_over:
            assert tomarigi.from_position(game.position()).position() == game.position()
    view = game.view(0).to_dict()
    assert {cell["card"]["eggs"] for cell in view["players"][0]["yard"] if cell["card"]} == {3}
    assert tomarigi.load(json.loads(json.dumps(game.record()))).view(0).to_dict() == view


def test_a_positions_box_gives_its_named_hens_their_figures():
    def scores(*yard):
        position = {"game": "hens", "goal": 8, "box": SMALL, "players": [{"yard": [yard]}]}
        return tomarigi.from_position(position).scores()

    assert scores("red 3", "red 3b") == [6]
    with pytest.raises(tomarigi.InvalidInput, match=r"Seat 0, yard, .0, 0.: 'box' has no grey 1"):
        scores("grey 1")
    with pytest.raises(tomarigi.InvalidInput, match="no further red 3"):
        scores("red 3", "red 3")


def test_a_file_is_never_opened_because_a_record_names_it(tmp_path):
    path = tmp_path / "deck.csv"
    path.write_text(STAND_INS, encoding="utf-8")
    record = tomarigi.new_game("hens").record() | {"options": {"deck": str(path)}}
    with pytest.raises(tomarigi.InvalidInput, match="no line is a header"):
        tomarigi.load(record)


def test_an_extra_column_needs_no_copies_beside_it():
    cells = [line.split(",") for line in STAND_INS.splitlines()]
    rows = [",".join([*row[:2], *row[3:], "yes"]) for row in cells]
    text = "\n".join(rows).replace("yes", "Checked", 1)
    assert deck_of(text) == deck_of(STAND_INS)
