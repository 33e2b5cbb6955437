"""Cards that are passed round the table (P37). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, remove
from mypy_extensions import i16, i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import offer_draws, why_no_draw
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen, again_as_it_was, follow, tell
from tomarigi._games.wingspan.powers.goods import close_pack, hand_over
from tomarigi._games.wingspan.powers.hoard import let_automa_have
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.waiting import can_wait, group_from, other_group, share
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import DRAW_DECK, KEEP_BIRD, kind_of, subject_of
from tomarigi._games.wingspan.rules.notes import witness
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import (
    USED_POWER,
    about,
    card_as_seen,
    house_ruling,
    of_step,
    still_left,
)
from tomarigi._games.wingspan.words.terms import bird_name, say

_BOTH_SEATS: Final[i64] = 0b11


def _pass_round(table: Table, step: i64, pickers: list[int]) -> None:
    owner, bird = seat_of(step), bird_of(step)
    table.push(DISCARD_PACK.step(owner, bird))
    for places in range(len(pickers) - 1, -1, -1):
        table.push(with_memo(PICK_FROM_PACK.step(pickers[places], bird), places) | FORCED)
    cards = len(pickers) + table.sides() - table.seats
    table.push(DRAW_FOR_PACK.repeated(owner, bird, cards) | FORCED)


@final
class GroupDrafts(Effect):
    """In Flock mode, the other group has a pack of its own, with one card each (S33)."""

    kind = "group_drafts"

    def run(self, table: Table, step: i64) -> None:
        _pass_round(table, step, group_from(table, seat_of(step)))


GROUP_DRAFTS: Final = can_wait(GroupDrafts(), "group_drafts()")


@final
class DraftCards(Unchosen):
    kind = "draft_cards"
    shared = True

    def is_ready(self, table: Table, step: i64) -> bool:
        return DRAW_FOR_PACK.is_possible(table, seat_of(step), bird_of(step))

    def happen(self, table: Table, step: i64) -> None:
        others = other_group(table, seat_of(step))
        if others:
            share(table, step, others[0], GROUP_DRAFTS)
        _pass_round(table, step, [*group_from(table, seat_of(step)), seat_of(step)])
        let_automa_have(table, step, ["card"])

    def text(self) -> Text:
        return Text(
            "Draw 1 [card] per player, plus 1. Each picks one, you first; the last is yours.",
            "[card]を人数＋1枚引く。あなたから順に1枚ずつ選び、残りもあなたが獲得する。",
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return USED_POWER

    def worth(self) -> Worth:
        return Worth(cards=1.5)

    def is_gain(self, step: i64) -> bool:
        return True

    def helped(self, seen: Table, step: i64) -> list[int]:
        return list(range(seen.seats))


@power(
    Text(
        "The cards may come from the tray or the deck.",
        "カードトレイと鳥の山のどちらからでも引けます。",
    ),
    Text("Against the Automa, draw 3 and keep 2.", "オートマ戦では、3枚引いて2枚を獲得します。"),
    house_ruling(
        "each player sees only what is left, and must pick.",
        "見られるのは回ってきたカードだけで、必ず1枚選びます。",
    ),
)
def draft_cards() -> Effect:
    return DraftCards()


@final
class DrawForPack(Effect):
    kind = "draw_for_pack"

    def offer(self, table: Table, step: i64) -> None:
        offer_draws(table)

    def allows_reset(self, step: i64) -> bool:
        return True

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        again_as_it_was(table, step)
        if move == DRAW_DECK:
            follow(table, step, DEAL_TO_PACK)
        else:
            table.take_from_tray(subject_of(move))
            table.pack = append(table.pack, i16(subject_of(move)))

    def ask(self, seen: Table, step: i64) -> Text:
        return say(
            "draw a card to pass round, from the tray or the deck{left}.",
            "全員で分ける鳥カードを、カードトレイか鳥の山から引いてください{left}。",
            left=still_left(step, "枚"),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return why_no_draw(seen, move)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if move == DRAW_DECK:
            return None
        return Text(
            "{who} took {it} from the tray to pass round.",
            "{who}が全員で分けるカードとして、カードトレイから{it}を引きました。",
        )


@final
class DealToPack(Effect):
    kind = "deal_to_pack"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        card = table.draw()
        table.pack = append(table.pack, i16(card))
        tell(table, step, events.pair(card, witness(seat_of(step))))

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text(
            "{who} drew {card} from the deck to pass round.",
            "{who}が全員で分けるカードとして、鳥の山から{card}を引きました。",
        )
        return of_step(step, names, line, card=card_as_seen(value, reader))


@final
class PickFromPack(Effect):
    """The memo is how many picks came before."""

    kind = "pick_from_pack"

    def offer(self, table: Table, step: i64) -> None:
        for card in table.pack:
            table.offer(KEEP_BIRD + i64(card))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        # Two players can each work out the other's picks, except for the owner's first.
        deduced = table.seats == 2 and memo_of(step) > 0
        table.pack = remove(table.pack, i16(subject_of(move)))
        hand_over(table, seat_of(step), subject_of(move), _BOTH_SEATS if deduced else i64(0))

    def ask(self, seen: Table, step: i64) -> Text:
        return Text(
            "keep one of the cards being passed round.",
            "回ってきた鳥カードから、獲得する1枚を選んでください。",
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        line = Text(
            "{it} is not among the cards passed to you.", "{it}は回ってきたカードの中にありません。"
        )
        return about(move, line) if kind_of(move) == KEEP_BIRD else None

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if reader == seat_of(step):
            return usual_line(move)
        return Text(
            "{who} kept a card from those passed round.",
            "{who}が回ってきた中から鳥カード1枚を獲得しました。",
        )


@final
class DiscardPack(Effect):
    """Whatever nobody has picked."""

    kind = "discard_pack"

    def run(self, table: Table, step: i64) -> None:
        for card in table.pack:
            table.discard_bird(i64(card))
            tell(table, step, i64(card))
        close_pack(table)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return say(
            "{card} was left over, and discarded.",
            "残った{card}は捨て札になりました。",
            card=bird_name(value),
        )


DRAW_FOR_PACK: Final = DrawForPack()
DEAL_TO_PACK: Final = DealToPack()
PICK_FROM_PACK: Final = PickFromPack()
DISCARD_PACK: Final = DiscardPack()
