"""A turn's one action: playing a bird, or using a row of the mat (W14-W19, O9-O12). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.combining import Either
from tomarigi._games.wingspan.powers.dice_powers import RESET_FEEDER
from tomarigi._games.wingspan.powers.drawing import Discard, DrawCards
from tomarigi._games.wingspan.powers.effect import NOTHING, POWERS, Effect, again
from tomarigi._games.wingspan.powers.feeder import GainFromFeeder
from tomarigi._games.wingspan.powers.laying import LayEggs, PayEgg
from tomarigi._games.wingspan.powers.pink import EGGS_ACTION, FOOD_ACTION, let_rivals_react
from tomarigi._games.wingspan.powers.playing import ALL_ROWS, begin_play, offer_plays
from tomarigi._games.wingspan.powers.supply import PayFood
from tomarigi._games.wingspan.powers.tray_powers import RENEW_TRAY
from tomarigi._games.wingspan.powers.which import ANY_BIRD
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules.food import ANY_FOOD, NECTAR
from tomarigi._games.wingspan.rules.moves import ACTION, PLAY, kind_of, played_habitat, subject_of
from tomarigi._games.wingspan.rules.player import COLUMNS, PLAY_ACTION, egg_cost
from tomarigi._games.wingspan.rules.steps import seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import BIRDS, BROWN, HABITATS, NO_CARD
from tomarigi._games.wingspan.words.costs import why_unplayable
from tomarigi._games.wingspan.words.moves import usual_line
from tomarigi._games.wingspan.words.terms import say


@final
class Trade(Effect):
    """A row's exchange. It is offered only to a player who can both pay and receive (W17)."""

    def __init__(self, payment: Effect, gain: Effect, asked: Text, bought: Text) -> None:
        super().__init__()
        self.is_reset = gain is RESET_FEEDER or gain is RENEW_TRAY
        self.kind = "reset" if self.is_reset else "trade"
        self.payment = payment
        self.gain = gain
        self.asked = asked
        self.bought = bought

    def offer(self, table: Table, step: i64) -> None:
        if self.gain.is_possible(table, seat_of(step), NO_CARD):
            self.payment.offer(table, step)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        again(table, step)
        self.payment.resolve(table, self.mat_step(seat_of(step)), move)

    def ask(self, seen: Table, step: i64) -> Text:
        return self.asked

    def declined(self, seen: Table, step: i64) -> Text:
        return (
            Text("Don't reset", "リセットしない")
            if self.is_reset
            else Text("Don't trade", "交換しない")
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        return self.payment.refusal(seen, step, move)

    def why(self, step: i64, move: i64) -> Text:
        return self.bought

    def worth(self) -> Worth:
        return Worth(food=0.0 if self.is_reset else 0.2)


@final
class Row:
    """What a row's action does. The ruleset's mat says how much of it."""

    def __init__(self, trade: Trade, trigger: i64, reset: Effect = NOTHING) -> None:
        self.reset = reset
        self.gain = trade.gain
        self.trade = trade
        self.trigger = trigger


_DIE: Final = GainFromFeeder(ANY_FOOD)
_EGG: Final = LayEggs(ANY_BIRD)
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

_CARD_OR_FOOD_FOR_EGG: Final = Trade(
    Either([_FOOD_FOR_EGG.payment, Discard(_EGG)]),
    _EGG,
    Text(
        "you may pay a food or discard a card to lay one more egg.",
        "餌を1個支払うか手札を1枚捨てると、卵をもう1個産めます。",
    ),
    _FOOD_FOR_EGG.bought,
)
_EGG_OR_NECTAR_FOR_CARD: Final = Trade(
    Either([_EGG_FOR_CARD.payment, PayFood(1 << NECTAR, _CARD)]),
    _CARD,
    Text(
        "you may pay an egg or a nectar to draw one more card.",
        "卵か花蜜を1個支払うと、鳥カードをもう1枚獲得できます。",
    ),
    _EGG_FOR_CARD.bought,
)
_NEW_DICE: Final = Trade(
    PayFood(ANY_FOOD, RESET_FEEDER),
    RESET_FEEDER,
    Text(
        "you may first pay a food to reset the feeder.",
        "先に餌を1個支払うと、餌箱をリセットできます。",
    ),
    Text(" to reset the feeder", "餌箱をリセットするために、"),
)
_NEW_TRAY: Final = Trade(
    PayFood(ANY_FOOD, RENEW_TRAY),
    RENEW_TRAY,
    Text(
        "you may first pay a food to reset the tray.",
        "先に餌を1個支払うと、カードトレイをリセットできます。",
    ),
    Text(" to reset the tray", "カードトレイをリセットするために、"),
)
OCEANIA_ROWS: Final = vec[Row](
    [
        Row(_CARD_FOR_DIE, FOOD_ACTION, _NEW_DICE),
        Row(_CARD_OR_FOOD_FOR_EGG, EGGS_ACTION),
        Row(_EGG_OR_NECTAR_FOR_CARD, 0, _NEW_TRAY),
    ]
)


def _use_row(table: Table, seat: i64, habitat: i64) -> None:
    """Push the steps of W16, last first."""
    player, mat = table.players[seat], table.ruleset.mat
    row = OCEANIA_ROWS[habitat] if table.ruleset.nectar else ROWS[habitat]
    filled = player.filled(habitat)
    table.row = habitat
    for column in range(player.row_size(habitat)):
        bird = player.bird_at(habitat * COLUMNS + column)
        if BIRDS[bird].timing == BROWN:
            table.push(POWERS[bird].step(seat, bird))
    let_rivals_react(table, row.trigger, seat)
    trades = mat.trades(habitat, filled)
    if trades > 0:
        table.push(row.trade.repeated(seat, NO_CARD, trades))
    table.push(row.gain.repeated(seat, NO_CARD, mat.amount(habitat, filled)))
    if table.ruleset.nectar and mat.has_reset(habitat, filled):
        table.push(row.reset.mat_step(seat))


_CHOSE: Final = (
    Text("{who} chose to gain food.", "{who}が餌の獲得を選びました。"),
    Text("{who} chose to lay eggs.", "{who}が産卵を選びました。"),
    Text("{who} chose to draw cards.", "{who}が鳥カードの獲得を選びました。"),
)


@final
class ChooseAction(Effect):
    kind = "choose_action"

    def offer(self, table: Table, step: i64) -> None:
        offer_plays(table, seat_of(step), ALL_ROWS, 0)
        for habitat in range(HABITATS):
            table.offer(ACTION + habitat)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat = seat_of(step)
        player = table.players[seat]
        player.turns_left -= 1
        if kind_of(move) == ACTION:
            player.add_cubes(subject_of(move), 1)
            _use_row(table, seat, subject_of(move))
        else:
            player.add_cubes(PLAY_ACTION, 1)
            begin_play(table, seat, move, 0)

    def allows_reset(self, step: i64) -> bool:
        return True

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
        if kind_of(move) != PLAY:
            return None
        player = seen.players[seat_of(step)]
        return why_unplayable(player, move, egg_cost(player.filled(played_habitat(move))))

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        return _CHOSE[subject_of(move)] if kind_of(move) == ACTION else usual_line(move)


CHOOSE_ACTION: Final = ChooseAction()
