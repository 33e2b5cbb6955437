"""Playing birds (W21-W28, P41). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from mypy_extensions import i16, i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.effect import NOTHING, POWERS, Effect, owner_of, row_of
from tomarigi._games.wingspan.powers.goods import spend_food
from tomarigi._games.wingspan.powers.laying import ANY_BIRD, PayEgg
from tomarigi._games.wingspan.powers.pink import BIRD_PLAYED, let_rivals_react, seat_bird
from tomarigi._games.wingspan.powers.printed import power
from tomarigi._games.wingspan.powers.worth import Worth
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.food import PAYMENTS, covers, total
from tomarigi._games.wingspan.rules.moves import (
    PAY,
    PLAY,
    SKIP,
    kind_of,
    play,
    played_bird,
    played_habitat,
    subject_of,
)
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, egg_cost
from tomarigi._games.wingspan.rules.steps import FORCED, bird_of, left_of, seat_of
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    HABITAT_IDS,
    HABITATS,
    NO_CARD,
    NO_HABITAT,
    WHITE,
)
from tomarigi._games.wingspan.words.costs import why_unpaid, why_unplayable
from tomarigi._games.wingspan.words.phrases import still_left
from tomarigi._games.wingspan.words.terms import bird_name, cost_name, habitat_name, say


def open_rows(player: Player) -> i64:
    """A bit for each habitat that has an open slot whose eggs the player can pay."""
    rows: i64 = 0
    for habitat in range(HABITATS):
        column = player.row_size(habitat)
        if column < COLUMNS and egg_cost(column) <= player.eggs:
            rows |= 1 << habitat
    return rows


def offer_plays(table: Table, player: Player, rows: i64) -> None:
    for card in player.hand:
        bird = BIRDS[i64(card)]
        homes = bird.habitats & rows
        if homes != 0 and bird.cost.affordable(player.food):
            for habitat in range(HABITATS):
                if (homes >> habitat) & 1 != 0:
                    table.offer(play(i64(card), habitat))


def begin_play(table: Table, seat: i64, move: i64) -> None:
    """Eggs, then food, then the bird lands."""
    bird, habitat = played_bird(move), played_habitat(move)
    table.show_from_hand(seat, bird)
    table.playing = bird
    table.playing_in = habitat
    table.push(PLACE_BIRD.step(seat, bird))
    table.push(PAY_FOOD_COST.step(seat, bird) | FORCED)
    eggs = egg_cost(table.players[seat].row_size(habitat))
    if eggs > 0:
        table.push(PAY_EGG_COST.repeated(seat, bird, eggs) | FORCED)


def _to_play(step: i64) -> Text:
    return say(" to play {bird}", "{bird}のコストとして、", bird=bird_name(bird_of(step)))


@final
class PayEggCost(PayEgg):
    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        return say(
            "Playing {bird} in the {row}: choose an egg to pay{left}.",
            "{bird}を{row}にプレイします。支払う卵を選んでください{left}。",
            bird=bird_name(bird_of(step)),
            row=habitat_name(seen.playing_in),
            left=still_left(step, "個"),
        )

    def why(self, step: i64, move: i64) -> Text:
        return _to_play(step)

    def ends_alike(self, seen: Table, step: i64) -> bool:
        return owner_of(seen, step).eggs == left_of(step)


@final
class PayFoodCost(Effect):
    kind = "pay_food_cost"

    def offer(self, table: Table, step: i64) -> None:
        stock = owner_of(table, step).food
        tokens = total(stock)
        for index in BIRDS[bird_of(step)].cost.payments:
            payment = PAYMENTS[index]
            if covers(stock, payment):
                table.offer(PAY + index)
            elif total(payment) > tokens:
                break

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        spend_food(table, step, PAYMENTS[subject_of(move)])

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        return say(
            "Playing {bird}: choose how to pay {cost}.",
            "{bird}の餌コスト（{cost}）の支払い方を選んでください。",
            bird=bird_name(bird_of(step)),
            cost=cost_name(bird_of(step)),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PAY:
            return None
        return why_unpaid(owner_of(seen, step).food, bird_of(step), PAYMENTS[subject_of(move)])

    def why(self, step: i64, move: i64) -> Text:
        return _to_play(step)


@final
class PlaceBird(Effect):
    kind = "place_bird"

    def run(self, table: Table, step: i64) -> None:
        seat, bird, habitat = seat_of(step), bird_of(step), table.playing_in
        table.playing = NO_CARD
        seat_bird(table, seat, bird, habitat)
        table.tell(events.PLAYED, seat, bird, habitat)
        let_rivals_react(table, BIRD_PLAYED << habitat)
        if BIRDS[bird].timing == WHITE:
            table.push(POWERS[bird].step(seat, bird))


PAY_EGG_COST: Final = PayEggCost(ANY_BIRD, NOTHING)
PAY_FOOD_COST: Final = PayFoodCost()
PLACE_BIRD: Final = PlaceBird()


@final
class PlayExtraBird(Effect):
    """With NO_HABITAT, in the row where this bird is."""

    kind = "play_extra_bird"

    def __init__(self, habitat: i64) -> None:
        super().__init__()
        self.habitat = habitat

    def _row(self, table: Table, step: i64) -> i64:
        return row_of(table, step) if self.habitat == NO_HABITAT else self.habitat

    def offer(self, table: Table, step: i64) -> None:
        player = owner_of(table, step)
        rows = open_rows(player) & 1 << self._row(table, step)
        if rows != 0 and len(player.hand) > 0:
            offer_plays(table, player, rows)
            table.offer(SKIP)  # even alone: not to ask would tell rivals about the hand

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        begin_play(table, seat_of(step), move)

    def text(self) -> Text:
        return say(
            "Play another bird in {row}, at its usual cost.",
            "通常のコストで、{row}に鳥をもう1羽プレイする。",
            row=Text("this habitat", "この生息地")
            if self.habitat == NO_HABITAT
            else say("your [{id}]", "[{id}]", id=HABITAT_IDS[self.habitat]),
        )

    def ask(self, seen: Table, step: i64) -> Text:
        if seen.move_count == 1:
            return Text(
                "you have no other bird that you can play there.",
                "続けてプレイできる鳥が手札にいません。",
            )
        return say(
            "you may play another bird in the {row}, at its usual cost.",
            "通常のコストを支払って、{row}に鳥をもう1羽プレイできます。",
            row=habitat_name(self._row(seen, step)),
        )

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Don't play another bird", "続けてプレイしない")

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PLAY:
            return None
        player, only = owner_of(seen, step), self._row(seen, step)
        if played_habitat(move) == only or i16(played_bird(move)) not in player.hand:
            return why_unplayable(player, move)
        return say(
            "This power plays a bird only in the {row}.",
            "この能力でプレイできるのは{row}だけです。",
            row=habitat_name(only),
        )

    def worth(self) -> Worth:
        return Worth(points=1.0)


@power(
    Text(
        "It takes no turn, but you pay the bird's food and its slot's eggs.",
        "手番は使いませんが、餌コストと、置く枠の卵は支払います。",
    ),
    Text("The new bird's when-played power works too.", "その鳥のプレイ時能力も使えます。"),
)
def play_extra_bird(habitat: str) -> Effect:
    return PlayExtraBird(NO_HABITAT if habitat == "same" else HABITAT_IDS.index(habitat))
