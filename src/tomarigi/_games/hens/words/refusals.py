"""Why a move is not allowed, told from what its seat may know."""

from tomarigi._core.bits import lowest
from tomarigi._core.text import Text, all_of, sentences
from tomarigi._games.hens.rules import moves
from tomarigi._games.hens.rules.grid import MIDDLE, beside, cells_of, holds, only
from tomarigi._games.hens.rules.moves import DISCARD, DRAW_NEIGHBOUR, DRAW_PILE, PLACE, ROOSTER
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import Yard
from tomarigi._games.hens.sets.cards import is_among, kinds_that_suit
from tomarigi._games.hens.sets.printed import card_name
from tomarigi._games.hens.words.notation import cell_name

_DUE = {
    moves.FIRST_DRAW: Text("You must draw two cards first.", "先にカードを2枚引いてください。"),
    moves.SECOND_DRAW: Text(
        "You must draw your second card first.", "先に2枚目のカードを引いてください。"
    ),
    moves.PLACING: Text(
        "You have drawn both cards, and must now place one.",
        "カードはもう2枚引きました。次は1枚を場に出してください。",
    ),
    moves.DISCARDING: Text(
        "You have placed this turn's card, and must now discard one.",
        "この手番のカードはもう場に出しました。次は1枚捨ててください。",
    ),
    moves.ROOSTERS: Text("You must place your rooster first.", "先におんどりを置いてください。"),
}
_ROOSTER_TIME = Text(
    "The rooster is placed once, when round 6 is over.",
    "おんどりを置くのは、第6ラウンド終了時の1回だけです。",
)
_SUITING = Text(
    "Adjacent hens must be of one breed, or have values exactly 1 apart.",
    "隣接する鶏は、同じ品種か、数字の差がちょうど1でなければなりません。",
)


def refusal(seen: HensState, seat: int, move: int) -> Text:
    player, step = seen.players[seat], seen.step
    if move < ROOSTER:
        return _draw(seen, seat, move) if step < moves.PLACING else _DUE[step]
    if move < DISCARD:
        return _rooster(player.yard, move - ROOSTER) if step == moves.ROOSTERS else _ROOSTER_TIME
    if step != (moves.PLACING if move >= PLACE else moves.DISCARDING):
        return _DUE[step]
    card = moves.placed_card(move) if move >= PLACE else move - DISCARD
    if card not in player.hand:
        name = card_name(card)
        return Text(f"You have no {name.en} in your hand.", f"{name.ja}は手札にありません。")
    cell = moves.placed_cell(move)
    if holds(player.yard.open_cells(), cell):
        return _clash(player.yard, card, cell)
    return _closed(player.yard, cell)


def _draw(seen: HensState, seat: int, move: int) -> Text:
    owner = move - DRAW_PILE
    if move == DRAW_NEIGHBOUR and seen.seats > 1:
        return Text(
            "Only the house solo has a neighbour.",
            "お隣さんがいるのは、ハウスルールのソロだけです。",
        )
    if move != DRAW_NEIGHBOUR and owner >= seen.seats:
        return Text(f"This game has no seat {owner}.", f"このゲームに席{owner}はありません。")
    if owner == seat:
        return Text(
            "You may not draw from your own discard pile.", "自分の捨て札からは引けません。"
        )
    if seen.round == 1:
        return Text(
            "In round 1 both cards come from the deck.", "第1ラウンドは2枚とも山札から引きます。"
        )
    return Text("That discard pile is empty.", "その捨て札の山にはカードがありません。")


def _rooster(yard: Yard, cell: int) -> Text:
    name = cell_name(cell)
    if holds(yard.hens, cell):
        first = cell_name(lowest(yard.group_at(cell)))
        return Text(
            f"The rooster marks a whole group, and this one is chosen with 'rooster {first}'.",
            f"おんどりはグループ全体の目印です。このグループは 'rooster {first}' で選びます。",
        )
    if holds(yard.coops, cell):
        return Text(
            f"The rooster must go on a hen, and {name} is a coop.",
            f"おんどりは鶏の上に置きます。{name}は鶏小屋です。",
        )
    return Text(
        f"The rooster must go on a hen, and {name} is empty.",
        f"おんどりは鶏の上に置きます。{name}にはカードがありません。",
    )


def _closed(yard: Yard, cell: int) -> Text:
    name, cards = cell_name(cell), yard.hens | yard.coops
    if not cards:
        middle = cell_name(MIDDLE)
        return Text(f"Your first card goes at {middle}.", f"最初のカードは{middle}に出します。")
    if holds(cards, cell):
        return Text(f"There is already a card at {name}.", f"{name}にはもうカードがあります。")
    if not holds(beside(cards), cell):
        return Text(
            f"A card must share a side with one of yours, and {name} does not.",
            f"カードは自分のカードに隣接させて出します。{name}はどのカードとも隣接していません。",
        )
    return Text(
        f"A card at {name} would not fit: a barnyard is 3 rows by 4 columns, or 4 by 3.",
        f"{name}に出すとはみ出します。鶏舎は3行4列か4行3列に収めてください。",
    )


def _clash(yard: Yard, card: int, cell: int) -> Text:
    clashing = []
    for other in cells_of(beside(only(cell)) & yard.hens):
        if not is_among(card, kinds_that_suit(int(yard.cards[other]))):
            hen, name = card_name(yard.cards[other]), cell_name(other)
            clashing.append(Text(f"{hen.en} ({name})", f"{hen.ja}（{name}）"))
    placed, hens = card_name(card), all_of(clashing)
    clash = Text(
        f"{placed.en.capitalize()} does not suit {hens.en}.",
        f"{placed.ja}は{hens.ja}の隣には出せません。",
    )
    return sentences(clash, _SUITING)
