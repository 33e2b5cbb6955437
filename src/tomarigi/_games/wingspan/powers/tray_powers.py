"""Powers that take from the tray alone, or change it (E44, E45, O53, S75, S76). Compiled."""

from typing import Any, Final, final

from mypy_extensions import i16, i64

from tomarigi._core.text import Text, sentences
from tomarigi._games.wingspan.powers.drawing import why_no_draw
from tomarigi._games.wingspan.powers.effect import NOTHING, Effect, Unchosen, follow
from tomarigi._games.wingspan.powers.goods import tuck_card
from tomarigi._games.wingspan.powers.pink import HUNT_SUCCEEDED, stir
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.which import Wanted
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import tray
from tomarigi._games.wingspan.rules.moves import (
    DISCARD,
    DRAW_TRAY,
    REFILL_TRAY,
    RESET,
    RESET_TRAY,
    TUCK,
    kind_of,
    subject_of,
)
from tomarigi._games.wingspan.rules.notes import EVERYONE
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, memo_of, seat_of, with_memo
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.phrases import and_then, choose_for, clause, you_may
from tomarigi._games.wingspan.words.terms import say


@final
class RefillTray(Effect):
    kind = "refill_tray"
    uses_chance = True

    def run(self, table: Table, step: i64) -> None:
        tray.refill(table)


FILL_TRAY: Final = RefillTray()


def renew_tray(table: Table, step: i64) -> None:
    tray.clear(table, seat_of(step))
    follow(table, step, FILL_TRAY)


def _can_refill(table: Table) -> bool:
    return i16(NO_CARD) in table.tray and table.can_draw()


@final
class ResetTray(Unchosen):
    kind = "reset_tray"
    compulsory = True

    def __init__(self, then: Effect) -> None:
        super().__init__()
        self.then = then
        self.free = then.free

    def happen(self, table: Table, step: i64) -> None:
        follow(table, step, self.then)
        renew_tray(table, step)

    def text(self) -> Text:
        english, japanese = self.then.text()
        then = Text(
            english.replace("the tray", "it"), japanese.replace("カードトレイから", "そこから")
        )
        return and_then(Text("Reset the tray.", "カードトレイをリセットする。"), then)

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(1.1)

    def is_gain(self, step: i64) -> bool:
        return False  # it may discard a card that the player wants later in the turn


RENEW_TRAY: Final = ResetTray(NOTHING)

_RESET_RULING: Final = Text(  # E20
    "To reset the tray, discard its cards and deal three new ones.",
    "リセットでは、カードトレイのカードをすべて捨てて、新しく3枚並べます。",
)


@power(_RESET_RULING)
def reset_tray(then: Effect) -> Effect:
    return ResetTray(then)


@final
class TakeFromTray(Effect):
    """The memo is 1 once the tray has been refreshed."""

    kind = "take_from_tray"
    free = True

    def __init__(
        self, wanted: Wanted, place: str, to_tuck: bool, may_refresh: bool, hunt: bool
    ) -> None:
        super().__init__()
        self.wanted = wanted
        self.place = place  # any, middle or smallest
        self.to_tuck = to_tuck
        self.may_refresh = may_refresh
        self.hunt = hunt

    def _fits(self, table: Table, slot: i64) -> bool:
        card = i64(table.tray[slot])
        if card == NO_CARD or not self.wanted.fits(card):
            return False
        if self.place == "smallest":
            others = [BIRDS[i64(other)] for other in table.tray if other != NO_CARD]
            return all(BIRDS[card].spans(0, it.wingspan) or it.flightless for it in others)
        return self.place != "middle" or slot == 1

    def offer(self, table: Table, step: i64) -> None:
        for slot in range(TRAY_SLOTS):
            if self._fits(table, slot):
                table.offer((TUCK if self.to_tuck else DRAW_TRAY) + i64(table.tray[slot]))
        if self.may_refresh and memo_of(step) == 0:
            table.offer(RESET_TRAY)
            if _can_refill(table):
                table.offer(REFILL_TRAY)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if kind_of(move) == RESET:
            table.push(with_memo(step & ~FORCED, 1))
            if move == RESET_TRAY:
                tray.clear(table, seat_of(step))
            follow(table, step, FILL_TRAY)
            return
        table.take_from_tray(subject_of(move))
        if self.to_tuck:
            tuck_card(table, step, bird_of(step), subject_of(move), EVERYONE)
        else:
            table.give(seat_of(step), subject_of(move), EVERYONE)
        if self.hunt:
            stir(table, step, HUNT_SUCCEEDED)

    def allows_reset(self, step: i64) -> bool:
        return True

    def _card(self) -> Text:
        if self.place == "smallest":
            return Text("the smallest [card]", "翼長が最も短い[card]")
        if self.place == "middle":
            return Text("the middle [card]", "中央の[card]")
        return say("1 [card]{it}", "{it}[card]1枚", it=self.wanted.quality())

    def _take(self) -> Text:
        if self.to_tuck:
            return say(
                "Tuck {it} from the tray here.", "カードトレイから{it}を差し込む。", it=self._card()
            )
        return say("Take {it} from the tray.", "カードトレイから{it}を獲得する。", it=self._card())

    def text(self) -> Text:
        return sentences(self._take(), _REFRESH) if self.may_refresh else self._take()

    def ask(self, seen: Table, step: i64) -> Text:
        ask = you_may(self._take())
        return sentences(ask, _REFRESH_NOW) if RESET_TRAY in seen.offered() else ask

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != (TUCK if self.to_tuck else DRAW_TRAY):
            return None
        absent = why_no_draw(seen, DRAW_TRAY + subject_of(move))
        return absent or (None if self.wanted.fits(subject_of(move)) else self.wanted.refusal(move))

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if kind_of(move) != TUCK:
            return usual_line(move)
        return Text(
            "{who} tucked {it} from the tray behind {bird}.",
            "{who}がカードトレイの{it}を{bird}に差し込みました。",
        )

    def worth(self) -> Worth:
        found = min(0.9, (3.0 if self.may_refresh else 1.8) * self.wanted.share())
        return Worth(points=found) if self.to_tuck else Worth(cards=found)


_REFRESH: Final = Text("You may first reset or refill it.", "先にリセットか補充をしてもよい。")
_REFRESH_NOW: Final = Text(
    "You may first reset or refill the tray.", "先にリセットか補充もできます。"
)


@power(
    Text(
        "If no card fits, you get nothing: the deck is no substitute.",
        "条件に合うカードがなければ何も得ません。鳥の山からは取れません。",
    )
)
def take_from_tray(
    to: str,
    *,
    slot: str = "any",
    smallest: bool = False,
    may_refresh: bool = False,
    hunt: bool = False,
    **wanted: Any,
) -> Effect:
    place = "smallest" if smallest else slot
    return TakeFromTray(Wanted(**wanted), place, to == "tuck", may_refresh, hunt)


_BEGUN: Final[i64] = 1
_FOUND: Final[i64] = 2


@final
class CycleTray(Effect):
    """The memo says whether a card has been discarded, and whether one was wanted."""

    kind = "cycle_tray"

    def __init__(self, wanted: Wanted, then: Effect) -> None:
        super().__init__()
        self.wanted = wanted
        self.then = then

    def offer(self, table: Table, step: i64) -> None:
        for card in table.tray:
            if card != NO_CARD:
                table.offer(DISCARD + i64(card))
        if _can_refill(table):
            table.offer(REFILL_TRAY)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        if move == REFILL_TRAY:
            if memo_of(step) & _FOUND != 0:
                follow(table, step, self.then)
            follow(table, step, FILL_TRAY)
            return
        table.take_from_tray(subject_of(move))
        table.discard_bird(subject_of(move))
        found = _FOUND if self.wanted.fits(subject_of(move)) else i64(0)
        table.push(with_memo(step, memo_of(step) | _BEGUN | found) | FORCED)

    def allows_reset(self, step: i64) -> bool:
        return memo_of(step) == 0

    def text(self) -> Text:
        return say(
            "Discard any number of [card] from the tray, and refill it. "
            "If one was a bird{it}, {do}",
            "カードトレイの[card]を好きなだけ捨てて補充する。{it}鳥を捨てていたら、{do}",
            it=self.wanted.quality(),
            do=clause(self.then.text()),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if memo_of(step) == 0:
            return choose_for(
                Text("a tray card to discard", "カードトレイから捨てるカード"), self.text()
            )
        return Text(
            "discard another tray card, or refill the tray.",
            "さらに捨てるか、カードトレイを補充してください。",
        )

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if move == REFILL_TRAY:
            return None
        return Text(
            "{who} discarded {it} from the tray{why}.",
            "{who}が{why}カードトレイの{it}を捨てました。",
        )

    def worth(self) -> Worth:
        return self.then.whole_worth().scaled(min(0.9, 2.0 * self.wanted.share()))


@power()
def cycle_tray(then: Effect, **wanted: Any) -> Effect:
    return CycleTray(Wanted(**wanted), then)
