"""Drawing and keeping bonus cards (P27). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import append, remove, vec
from mypy_extensions import i16, i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import Effect, Unchosen, again_as_it_was, owner_of, tell
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.moves import KEEP_BONUS, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import Player
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, left_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.words.phrases import NOT_DRAWN, about, of_step
from tomarigi._games.wingspan.words.terms import bonus_name, counted, say


def keep_bonus(player: Player, card: i64) -> None:
    player.bonus_offer = remove(player.bonus_offer, i16(card))
    player.bonus = append(player.bonus, i16(card))


def tell_bonus(table: Table, step: i64, card: i64) -> None:
    """The log has no table at hand, so it is told which edition's title the card bears."""
    tell(table, step, events.pair(card, i64(table.ruleset.japanese)))


def told_bonus(value: i64) -> Text:
    card, japanese = events.unpair(value)
    return bonus_name(card, japanese != 0)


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
        drawn = look_at_bonus_cards(table, step, self.drawn * left_of(step))
        kept = min(self.kept, drawn)
        table.push(KEEP_DRAWN_BONUS.repeated(seat_of(step), bird_of(step), kept) | FORCED)

    def goods(self) -> list[str]:
        return ["bonus"] * self.kept

    def text_per(self, thing: Text) -> Text:
        return say(
            "Look at 1 [bonus] for every {thing}, and keep {kept}.",
            "{thing}につき[bonus]を1枚引き、{kept}枚を獲得する。",
            thing=thing,
            kept=self.kept,
        )

    def text(self) -> Text:
        if self.drawn == self.kept:
            return say("Gain {n} [bonus].", "[bonus]を{n}枚獲得する。", n=self.kept)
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


_LOOK: Final = DrawBonus(1, 1)


def look_at_bonus_cards(table: Table, step: i64, count: i64) -> i64:
    """Draw into the offer, and say how many there were."""
    player = owner_of(table, step)
    drawn: i64 = 0
    while drawn < count and table.can_draw_bonus():
        player.bonus_offer = append(player.bonus_offer, i16(table.draw_bonus()))
        drawn += 1
    if drawn > 0:
        tell(table, _LOOK.step(seat_of(step), bird_of(step)), drawn)
    return drawn


@final
class KeepBonus(Effect):
    kind = "keep_bonus"

    def offer(self, table: Table, step: i64) -> None:
        for card in owner_of(table, step).bonus_offer:
            table.offer(KEEP_BONUS + i64(card))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        player = owner_of(table, step)
        keep_bonus(player, subject_of(move))
        tell_bonus(table, step, subject_of(move))
        again_as_it_was(table, step)
        if left_of(step) == 1:
            discard_bonus_offer(player)

    def ask(self, seen: Table, step: i64) -> Text:
        return Text("choose a bonus card to keep.", "獲得するボーナスカードを選んでください。")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return about(move, NOT_DRAWN) if kind_of(move) == KEEP_BONUS else None

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        line = Text("{who} kept a bonus card.", "{who}がボーナスカードを1枚獲得しました。")
        if reader == seat_of(step):
            line = Text(
                "{who} kept the bonus card {it}.", "{who}がボーナスカード「{it}」を獲得しました。"
            )
        return of_step(step, names, line, it=told_bonus(value))


KEEP_DRAWN_BONUS: Final = KeepBonus()
