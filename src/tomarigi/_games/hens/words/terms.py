"""Prompts, labels and the log, in both languages."""

from collections.abc import Sequence

from tomarigi._core.bits import bit_count
from tomarigi._core.state import Event
from tomarigi._core.text import Text, plural
from tomarigi._games.hens.rules import events, moves
from tomarigi._games.hens.rules.grid import ROW, beside, cells_of, only
from tomarigi._games.hens.rules.moves import (
    COOP,
    DISCARD,
    DRAW_DECK,
    DRAW_NEIGHBOUR,
    DRAW_PILE,
    PLACE,
    ROOSTER,
)
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import Yard
from tomarigi._games.hens.sets.printed import card_name
from tomarigi._games.hens.words.notation import cell_name

_SIDES = {
    -ROW: Text("above", "上"),
    -1: Text("left of", "左"),
    1: Text("right of", "右"),
    ROW: Text("below", "下"),
}
_PROMPTS = {
    moves.PLACING: Text(
        "Place a card in your barnyard: face up as a hen, or face down as a coop.",
        "カードを1枚、鶏舎に出してください。表向きなら鶏、裏向きなら鶏小屋になります。",
    ),
    moves.DISCARDING: Text("Discard a card.", "手札を1枚捨ててください。"),
    moves.ROOSTERS: Text(
        "Put your rooster on a hen. Her group will score its eggs, unless it ends up the largest.",
        "おんどりを鶏の上に置いてください。そのグループは、最大グループにならなければ卵の数だけ"
        "得点になります。",
    ),
}

# By event. {who} did it; {card}, {cell} and {number} come from the event's values.
_LOG = {
    events.ROUND_BEGAN: Text("Round {number} begins.", "第{number}ラウンドが始まりました。"),
    events.DREW: Text("{who} drew {card} from the deck.", "{who}が山札から{card}を引きました。"),
    events.TOOK: Text("{who} took {card} from {pile}.", "{who}が{pile}から{card}を引きました。"),
    events.PLACED: Text("{who} placed {card} at {cell}.", "{who}が{card}を{cell}に出しました。"),
    events.BUILT_COOP: Text(
        "{who} placed {card} face down as a coop at {cell}.",
        "{who}が{card}を裏向きで{cell}に出し、鶏小屋にしました。",
    ),
    events.DISCARDED: Text("{who} discarded {card}.", "{who}が{card}を捨てました。"),
    events.RESHUFFLED: Text(
        "The deck ran out, so {number} discards were shuffled into a new one.",
        "山札がなくなったので、捨て札{number}枚を混ぜて新しい山札にしました。",
    ),
    events.CHOSE_ROOSTER: Text(
        "{who} chose a hen for the rooster.", "{who}がおんどりの置き場所を決めました。"
    ),
    events.SHOWED_ROOSTER: Text(
        "{who} put the rooster on {card} at {cell}.",
        "{who}が{cell}の{card}におんどりを置きました。",
    ),
    events.HAD_NO_HEN: Text(
        "{who} had no hen to put the rooster on.",
        "{who}の鶏舎には鶏がいないため、おんどりは置けませんでした。",
    ),
    events.NEIGHBOUR_DISCARDED: Text(
        "The neighbour discarded {card}.", "お隣さんが{card}を捨てました。"
    ),
    events.SCORED: Text("{who} finished with {points}.", "{who}の最終得点は{number}点です。"),
}
_FACE_DOWN = (events.DREW, events.BUILT_COOP)
_WITHOUT_A_CARD = (events.ROUND_BEGAN, events.RESHUFFLED, events.SCORED)


def prompt(seen: HensState, seat: int) -> Text:
    if seen.step in _PROMPTS:
        return _PROMPTS[seen.step]
    which = Text("first", "1") if seen.step == moves.FIRST_DRAW else Text("second", "2")
    if len(seen.moves_of(seat)) == 1:
        source = Text("the deck", "山札")
    elif seen.seats == 1:
        source = Text("the deck or the neighbour's pile", "山札かお隣さんの捨て札")
    else:
        source = Text("the deck or a rival's discard pile", "山札か相手の捨て札")
    return Text(
        f"Draw your {which.en} card from {source.en}.",
        f"{source.ja}から{which.ja}枚目のカードを引いてください。",
    )


def label(seen: HensState, seat: int, move: int, names: Sequence[str]) -> Text:
    yard = seen.players[seat].yard
    if move >= PLACE:
        return _placement(yard, move)
    if move >= DISCARD:
        card = card_name(move - DISCARD)
        return Text(f"Discard {card.en}", f"{card.ja}を捨てる")
    if move >= ROOSTER:
        return _rooster(yard, move - ROOSTER)
    if move == DRAW_DECK:
        return Text("Draw from the deck", "山札から引く")
    card, pile = card_name(seen.pile_for(move)[-1]), _pile(move, names)
    return Text(f"Take {card.en} from {pile.en}", f"{pile.ja}から{card.ja}を引く")


def narrate(event: Event, seat: int, names: Sequence[str]) -> Text:
    kind, actor, first, second = event
    secret = kind in _FACE_DOWN and actor != seat
    card = Text("a card", "カード") if secret or kind in _WITHOUT_A_CARD else card_name(first)
    pile = _pile(second, names) if kind == events.TOOK else Text("", "")
    facts = {"who": names[actor], "cell": cell_name(second), "number": first}
    return Text(
        _LOG[kind].en.format(card=card.en, pile=pile.en, points=plural(first, "point"), **facts),
        _LOG[kind].ja.format(card=card.ja, pile=pile.ja, **facts),
    )


def _pile(move: int, names: Sequence[str]) -> Text:
    if move == DRAW_NEIGHBOUR:
        return Text("the neighbour's pile", "お隣さんの捨て札")
    owner = names[move - DRAW_PILE]
    return Text(f"{owner}'s pile", f"{owner}の捨て札")


def _placement(yard: Yard, move: int) -> Text:
    card, where = card_name(moves.placed_card(move)), _whereabouts(yard, moves.placed_cell(move))
    if move >= COOP:
        return Text(
            f"Turn {card.en} into a coop {where.en}", f"{card.ja}を鶏小屋として{where.ja}に出す"
        )
    return Text(f"Place {card.en} {where.en}", f"{card.ja}を{where.ja}に出す")


def _whereabouts(yard: Yard, cell: int) -> Text:
    around, name = beside(only(cell)), cell_name(cell)
    if hens := cells_of(around & yard.hens):
        other, landmark = hens[0], card_name(yard.cards[hens[0]])
    elif coops := cells_of(around & yard.coops):
        other, landmark = coops[0], Text("a coop", "鶏小屋")
    else:
        return Text("as your first card", "最初の1枚として鶏舎")
    side = _SIDES[cell - other]
    return Text(f"{side.en} {landmark.en} ({name})", f"{landmark.ja}の{side.ja}（{name}）")


def _rooster(yard: Yard, cell: int) -> Text:
    card, name, group = card_name(yard.cards[cell]), cell_name(cell), yard.group_at(cell)
    size, eggs = bit_count(group), yard.eggs_in(group)
    return Text(
        f"Put the rooster on {card.en} ({name}): {plural(size, 'hen')}, {plural(eggs, 'egg')}",
        f"{card.ja}（{name}）におんどりを置く：{size}羽、卵{eggs}個",
    )
