"""A turn's one action: playing a bird, or using a row of the mat (W14-W19). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.drawing import Discard, DrawCards
from tomarigi._games.wingspan.powers.effect import POWERS, Effect
from tomarigi._games.wingspan.powers.feeder import GainFromFeeder
from tomarigi._games.wingspan.powers.laying import ANY_BIRD, LayEggs, PayEgg
from tomarigi._games.wingspan.powers.pink import EGGS_ACTION, FOOD_ACTION, let_rivals_react
from tomarigi._games.wingspan.powers.playing import begin_play, offer_plays, open_rows
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import ANY_FOOD
from tomarigi._games.wingspan.rules.moves import ACTION, PLAY, kind_of, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS
from tomarigi._games.wingspan.rules.steps import seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import ANY_NEST, BIRDS, BROWN, HABITATS, NO_CARD
from tomarigi._games.wingspan.words.costs import why_unplayable
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.terms import say


@final
class Trade(Effect):
    """A row's exchange. It is offered only to a player who can both pay and receive (W17)."""

    kind = "trade"

    def __init__(self, payment: Effect, gain: Effect, asked: Text, bought: Text) -> None:
        super().__init__()
        self.payment = payment
        self.gain = gain
        self.asked = asked
        self.bought = bought

    def offer(self, table: Table, step: i64) -> None:
        if self.gain.is_possible(table, seat_of(step), NO_CARD):
            self.payment.offer(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        self.payment.resolve(table, step, move)

    def ask(self, seen: Table, step: i64) -> Text:
        return self.asked

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Don't trade", "交換しない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return self.payment.refusal(seen, step, move)

    def why(self, step: i64, move: i64) -> Text:
        return self.bought

    def worth(self) -> Worth:
        return Worth(food=0.2)


@final
class Row:
    """What a row's action does. The ruleset's mat says how much of it."""

    def __init__(self, trade: Trade, trigger: i64) -> None:
        self.gain = trade.gain
        self.trade = trade
        self.trigger = trigger


_DIE: Final = GainFromFeeder(ANY_FOOD, False)
_EGG: Final = LayEggs(ANY_BIRD, ANY_NEST)
_CARD: Final = DrawCards(1)
_CARD_FOR_DIE: Final = Trade(
    Discard(_DIE),
    _DIE,
    Text(
        "you may discard a card to take one more die.",
        "手札を1枚捨てると、餌ダイスをもう1個取れます。",
    ),
    Text(" for an extra die", "餌ダイスを追加で取るために、"),
)
_FOOD_FOR_EGG: Final = Trade(
    PayFood(ANY_FOOD, _EGG),
    _EGG,
    Text("you may pay a food to lay one more egg.", "餌を1個支払うと、卵をもう1個産めます。"),
    Text(" for an extra egg", "卵を追加で産むために、"),
)
_EGG_FOR_CARD: Final = Trade(
    PayEgg(ANY_BIRD, _CARD),
    _CARD,
    Text(
        "you may pay an egg to draw one more card.",
        "卵を1個支払うと、鳥カードをもう1枚獲得できます。",
    ),
    Text(" for an extra card", "カードを追加で引くために、"),
)
ROWS: Final = vec[Row](
    [Row(_CARD_FOR_DIE, FOOD_ACTION), Row(_FOOD_FOR_EGG, EGGS_ACTION), Row(_EGG_FOR_CARD, 0)]
)


def _use_row(table: Table, seat: i64, habitat: i64) -> None:
    """Push the steps of W16, last first."""
    player, row, mat = table.players[seat], ROWS[habitat], table.ruleset.mat
    filled = player.row_size(habitat)
    table.row = habitat
    for column in range(filled):
        bird = player.bird_at(habitat * COLUMNS + column)
        if BIRDS[bird].timing == BROWN:
            table.push(POWERS[bird].step(seat, bird))
    let_rivals_react(table, row.trigger)
    for _trade in range(mat.trades(habitat, filled)):
        table.push(row.trade.mat_step(seat))
    table.push(row.gain.repeated(seat, NO_CARD, mat.amount(habitat, filled)))


_CHOSE: Final = (
    Text("{who} chose to gain food.", "{who}が餌の獲得を選びました。"),
    Text("{who} chose to lay eggs.", "{who}が産卵を選びました。"),
    Text("{who} chose to draw cards.", "{who}が鳥カードの獲得を選びました。"),
)


@final
class ChooseAction(Effect):
    kind = "choose_action"

    def offer(self, table: Table, step: i64) -> None:
        player = table.players[seat_of(step)]
        offer_plays(table, player, open_rows(player))
        for habitat in range(HABITATS):
            table.offer(ACTION + habitat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat = seat_of(step)
        table.players[seat].turns_left -= 1
        if kind_of(move) == ACTION:
            _use_row(table, seat, subject_of(move))
        else:
            begin_play(table, seat, move)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        turns = seen.players[seat_of(step)].turns_left
        return say(
            "{turn}: play a bird, gain food, lay eggs or draw cards.",
            "{turn}。鳥カードのプレイ、餌の獲得、産卵、鳥カードの獲得から1つ選んでください。",
            turn=Text("Your last turn of the round", "このラウンド最後の手番です")
            if turns == 1
            else Text(f"Your turn ({turns} left this round)", f"あなたの手番です（残り{turns}回）"),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return why_unplayable(seen.players[seat_of(step)], move) if kind_of(move) == PLAY else None

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return _CHOSE[subject_of(move)] if kind_of(move) == ACTION else usual_line(move)


CHOOSE_ACTION: Final = ChooseAction()
