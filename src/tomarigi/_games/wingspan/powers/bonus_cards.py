"""Drawing and keeping bonus cards (P27). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen, again_as_it_was, owner_of, tell
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.moves import KEEP_BONUS, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, left_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import NOT_DRAWN, about, of_step
from tomarigi._games.wingspan.words.terms import counted, say


def keep_bonus(player: Player, card: i64) -> None:
    player.bonus_offer = remove(player.bonus_offer, i16(card))
    player.bonus = append(player.bonus, i16(card))


def discard_bonus_offer(player: Player) -> None:
    for card in player.bonus_offer:
        player.bonus_discards = append(player.bonus_discards, card)
    player.bonus_offer = vec[i16]()


@final
class DrawBonus(Unchosen):
    kind = "draw_bonus"
    uses_chance = True
    free = True

    def __init__(self, drawn: i64, kept: i64) -> None:
        super().__init__()
        self.drawn = drawn
        self.kept = kept

    def is_ready(self, table: Table, step: i64) -> bool:
        return table.can_draw_bonus()

    def happen(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        for _ in range(self.drawn):
            card = table.draw_bonus()
            if card != NO_CARD:
                player.bonus_offer = append(player.bonus_offer, i16(card))
        tell(table, step, len(player.bonus_offer))
        kept = min(self.kept, len(player.bonus_offer))
        table.push(KEEP_DRAWN_BONUS.repeated(seat_of(step), bird_of(step), kept) | FORCED)

    def text(self) -> Text:
        return say(
            "Look at {drawn} [bonus] and keep {kept}.",
            "[bonus]を{drawn}枚引き、{kept}枚を獲得する。",
            drawn=self.drawn,
            kept=self.kept,
        )

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who} looked at {cards}.", "{who}が{cards}を引きました。")
        return of_step(step, names, line, cards=counted(value, "bonus"))

    def worth(self) -> Worth:
        return Worth(points=3.0)


@power(
    Text(
        "You keep the bonus cards that you already hold.",
        "すでに持っているボーナスカードはそのまま残ります。",
    )
)
def draw_bonus(n: int, keep: int) -> Effect:
    return DrawBonus(n, keep)


@final
class KeepBonus(Effect):
    kind = "keep_bonus"

    def offer(self, table: Table, step: i64) -> None:
        for card in owner_of(table, step).bonus_offer:
            table.offer(KEEP_BONUS + i64(card))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        keep_bonus(player, subject_of(move))
        again_as_it_was(table, step)
        if left_of(step) == 1:
            discard_bonus_offer(player)

    def ask(self, seen: Table, step: i64) -> Text:
        return Text("choose a bonus card to keep.", "獲得するボーナスカードを選んでください。")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return about(move, NOT_DRAWN) if kind_of(move) == KEEP_BONUS else None

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if reader == seat_of(step):
            return usual_line(move)
        return Text("{who} kept a bonus card.", "{who}がボーナスカードを1枚獲得しました。")


KEEP_DRAWN_BONUS: Final = KeepBonus()
