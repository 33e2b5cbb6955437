"""Playing birds (W21-W28, P41, E10-E17, S15). Compiled."""

from collections.abc import Sequence
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from tomarigi._core.text import Text
from tomarigi._games.wingspan.powers.duet import earn_tokens
from tomarigi._games.wingspan.powers.effect import (
    NOTHING,
    POWERS,
    Effect,
    follow,
    owner_of,
    tell,
)
from tomarigi._games.wingspan.powers.goods import (
    DISCARD_TUCKED,
    cancel_activation,
    pass_on_tucks,
    spend_food,
    take_to_tuck,
)
from tomarigi._games.wingspan.powers.laying import PayEgg
from tomarigi._games.wingspan.powers.manners import Manner, PayWithCards, ReplaceBird
from tomarigi._games.wingspan.powers.pink import (
    BIRD_PLAYED,
    CARD_TUCKED,
    HUNT_SUCCEEDED,
    let_rivals_react,
    seat_bird,
)
from tomarigi._games.wingspan.powers.terms import (
    COVERING,
    FOOD_WAIVED,
    REPLACING,
    SIDEWAYS,
    UPRIGHT,
    can_pay,
    can_pay_exactly,
    cards_paid,
    egg_waived,
    eggs_due,
    food_due,
    slot_taken,
    waivable,
    way_of,
    with_cards,
    with_way,
)
from tomarigi._games.wingspan.powers.tucking import TUCKED_FROM_HAND
from tomarigi._games.wingspan.powers.which import ANY_BIRD
from tomarigi._games.wingspan.rules import events
from tomarigi._games.wingspan.rules.duet_map import foods_spent
from tomarigi._games.wingspan.rules.food import NO_FOOD, PAYMENTS, covers, tokens_needed, total
from tomarigi._games.wingspan.rules.moves import (
    COVER,
    PAY,
    PLACE,
    PLACE_SIDEWAYS,
    PLACE_UPRIGHT,
    REPLACE,
    SKIP,
    TUCK,
    WAIVE_EGG,
    WAIVE_FOOD,
    kind_of,
    play,
    played_bird,
    played_habitat,
    subject_of,
)
from tomarigi._games.wingspan.rules.notes import EVERYONE
from tomarigi._games.wingspan.rules.player import COLUMNS, Player, egg_cost
from tomarigi._games.wingspan.rules.steps import (
    FORCED,
    bird_of,
    left_of,
    memo_of,
    seat_of,
    with_memo,
)
from tomarigi._games.wingspan.rules.table import Table
from tomarigi._games.wingspan.sets.birds import (
    BIRDS,
    HABITATS,
    NO_CARD,
    WHITE,
)
from tomarigi._games.wingspan.words.costs import why_unpaid
from tomarigi._games.wingspan.words.moves import usual_label, usual_line
from tomarigi._games.wingspan.words.phrases import about, card_as_seen, either, of_step, still_left
from tomarigi._games.wingspan.words.terms import bird_name, cost_name, habitat_name, say

ALL_ROWS: Final[i64] = 7

# By bird, as plain numbers, since every hand is searched for plays in every turn.
_NAMED_FOOD: Final = vec[i64]([bird.cost.named for bird in BIRDS])
_NEEDS: Final = vec[i64](
    [bird.habitats | bird.cost.others << 3 | bird.cost.size << 6 for bird in BIRDS]
)


def open_rows(player: Player) -> i64:
    """A bit for each habitat that has an open slot whose eggs the player can pay."""
    rows: i64 = 0
    for habitat in range(HABITATS):
        column = player.filled(habitat)
        rows |= (i64(column < COLUMNS) & i64(egg_cost(column) <= player.eggs)) << habitat
    return rows


def offer_plays(table: Table, seat: i64, rows: i64, terms: i64) -> None:
    player, expanded = table.players[seat], table.ruleset.expanded
    opened, purse = rows & open_rows(player), player.purse()
    if opened == 0 and not expanded:
        return
    tokens = total(purse)
    for card in player.hand:
        needs = _NEEDS[i64(card)]
        due = tokens_needed(_NAMED_FOOD[i64(card)], needs >> 6, (needs >> 3) & 7, purse)
        homes = (needs & opened) * i64(due <= tokens)
        if expanded and (terms != 0 or POWERS[i64(card)].shapes_play):
            homes |= _other_homes(table, seat, i64(card), needs & rows & ~homes, terms)
        if homes != 0:
            for habitat in range(HABITATS):
                table.offer_if(play(i64(card), habitat), (homes >> habitat) & 1)


def _other_homes(table: Table, seat: i64, bird: i64, rows: i64, terms: i64) -> i64:
    homes: i64 = 0
    for habitat in range(HABITATS):
        if (rows >> habitat) & 1 != 0:
            before = table.move_count
            _offer_ways(table, seat, bird, habitat, terms)
            if table.move_count > before or can_pay(table.players[seat], bird, habitat, terms):
                homes |= 1 << habitat
            table.move_count = before
    return homes


def _offer_ways(table: Table, seat: i64, bird: i64, habitat: i64, terms: i64) -> None:
    for manner in POWERS[bird].manners(table, seat):
        assert isinstance(manner, Manner)
        manner.offer_ways(table, table.players[seat], bird, habitat, terms)


def begin_play(table: Table, seat: i64, move: i64, terms: i64) -> None:
    bird = played_bird(move)
    table.show_from_hand(seat, bird)
    table.playing = bird
    table.playing_in = played_habitat(move)
    if terms == 0 and not POWERS[bird].shapes_play:
        _pay_and_place(table, seat, terms)
    else:
        table.push(with_memo(CHOOSE_WAY.step(seat, bird), terms) | FORCED)


def _pay_and_place(table: Table, seat: i64, terms: i64) -> None:
    """Eggs, then food, then the bird lands."""
    bird = table.playing
    table.push(with_memo(PLACE_BIRD.step(seat, bird), terms))
    table.push(with_memo(PAY_FOOD_COST.step(seat, bird), terms) | FORCED)
    eggs = eggs_due(table.players[seat], table.playing_in, terms)
    if eggs > 0:
        table.push(PAY_EGG_COST.repeated(seat, bird, eggs) | FORCED)


@final
class ChooseWay(Effect):
    kind = "choose_way"

    def offer(self, table: Table, step: i64) -> None:
        bird, habitat, before = bird_of(step), table.playing_in, table.move_count
        _offer_ways(table, seat_of(step), bird, habitat, memo_of(step))
        if table.move_count > before and can_pay(
            owner_of(table, step), bird, habitat, memo_of(step)
        ):
            table.offer(PLACE_UPRIGHT)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        seat, bird, terms = seat_of(step), bird_of(step), memo_of(step)
        if kind_of(move) == TUCK:
            manner, witnesses = POWERS[bird], take_to_tuck(table, seat, subject_of(move))
            assert isinstance(manner, PayWithCards)
            table.tuck(seat, bird, subject_of(move), witnesses)
            tell(table, step, events.pair(subject_of(move), witnesses))
            table.push(with_memo(step, with_cards(terms, 1, manner.food)))
            return
        if move == PLACE_SIDEWAYS:
            terms = with_way(terms, SIDEWAYS, 0)
        elif move != PLACE_UPRIGHT:
            slot = table.players[seat].slot_of(subject_of(move))
            terms = with_way(terms, COVERING if kind_of(move) == COVER else REPLACING, slot)
        self.run(table, with_memo(step, terms))

    def run(self, table: Table, step: i64) -> None:
        waiver = CHOOSE_WAIVER.step(seat_of(step), bird_of(step))
        table.push(with_memo(waiver, memo_of(step)) | FORCED)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        offered = [kind_of(move) for move in seen.offered()]
        ways = [_WAYS[kind] for kind in (COVER, REPLACE, TUCK) if kind in offered]
        ways += [_WAYS[PLACE]] if PLACE_SIDEWAYS in seen.offered() else []
        if PLACE_UPRIGHT in seen.offered():
            ways.append(Text("play it as usual.", "通常どおりプレイする。"))
        return say(
            "Playing {bird}: {ways}",
            "{bird}のプレイの仕方を選んでください。{ways}",
            bird=bird_name(bird_of(step)),
            ways=either(ways),
        )

    def label(self, seen: Table, step: i64, move: i64, names: Sequence[str]) -> Text:
        if kind_of(move) == TUCK:
            return about(move, Text("Pay with {it}", "{it}で支払う"))
        if move == PLACE_UPRIGHT and cards_paid(memo_of(step)) > 0:
            return Text("Pay the rest with food", "残りは餌で支払う")
        return usual_label(move, names)

    def told(self, step: i64, move: i64, reader: i64) -> Text | None:
        if move == PLACE_SIDEWAYS:
            return Text("{who} laid {bird} sideways.", "{who}が{bird}を横向きに置きました。")
        return usual_line(move)

    def narrate(self, step: i64, value: i64, reader: i64, names: Sequence[str]) -> Text | None:
        return of_step(step, names, TUCKED_FROM_HAND, card=card_as_seen(value, reader))


_WAYS: Final[dict[int, Text]] = {
    COVER: Text("choose a bird to cover, for free.", "自分の鳥の上に無料で重ねる。"),
    REPLACE: Text("choose a bird to discard for its slot.", "自分の鳥を捨ててその枠に置く。"),
    TUCK: Text("choose a card to pay in place of a food.", "餌の代わりに手札で支払う。"),
    PLACE: Text("lay it sideways over two slots.", "横向きにして2枠に置く。"),
}


@final
class ChooseWaiver(Effect):
    """One egg or one food may be left out of the cost (S89)."""

    kind = "choose_waiver"

    def offer(self, table: Table, step: i64) -> None:
        player, bird, row, terms = (
            owner_of(table, step),
            bird_of(step),
            table.playing_in,
            memo_of(step),
        )
        if waivable(terms) == NO_FOOD:
            return
        before = table.move_count
        cheaper = food_due(bird, terms | FOOD_WAIVED) is not food_due(bird, terms)
        if cheaper and can_pay_exactly(player, bird, row, terms | FOOD_WAIVED):
            table.offer(WAIVE_FOOD)
        if eggs_due(player, row, terms) > 0 and can_pay_exactly(
            player, bird, row, egg_waived(terms)
        ):
            table.offer(WAIVE_EGG)
        if table.move_count > before and can_pay_exactly(player, bird, row, terms):
            table.offer(SKIP)

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        terms = memo_of(step)
        _pay_and_place(
            table, seat_of(step), terms | FOOD_WAIVED if move == WAIVE_FOOD else egg_waived(terms)
        )

    def skip(self, table: Table, step: i64) -> None:
        self.run(table, step)

    def run(self, table: Table, step: i64) -> None:
        _pay_and_place(table, seat_of(step), memo_of(step))

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        return say(
            "Playing {bird}: choose what to leave out of its cost.",
            "{bird}のコストから省くものを選んでください。",
            bird=bird_name(bird_of(step)),
        )

    def declined(self, seen: Table, step: i64) -> Text:
        return Text("Pay in full", "すべて支払う")

    def is_gain(self, step: i64) -> bool:
        return True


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
        stock = owner_of(table, step).purse()
        for index in food_due(bird_of(step), memo_of(step)).payments(stock):
            table.offer_if(PAY + index, i64(covers(stock, PAYMENTS[index])))

    def resolve(self, table: Table, step: i64, move: i64) -> None:
        payment = PAYMENTS[subject_of(move)]
        if table.ruleset.duet:
            table.foods_spent = foods_spent(food_due(bird_of(step), memo_of(step)), payment)
        spend_food(table, step, payment)

    def prompt(self, seen: Table, step: i64, names: Sequence[str]) -> Text:
        return say(
            "Playing {bird}: choose how to pay {cost}.",
            "{bird}の餌コスト（{cost}）の支払い方を選んでください。",
            bird=bird_name(bird_of(step)),
            cost=cost_name(food_due(bird_of(step), memo_of(step))),
        )

    def refusal(self, seen: Table, step: i64, move: i64) -> Text | None:
        if kind_of(move) != PAY:
            return None
        bird, purse = bird_of(step), owner_of(seen, step).purse()
        return why_unpaid(purse, bird, food_due(bird, memo_of(step)), PAYMENTS[subject_of(move)])

    def why(self, step: i64, move: i64) -> Text:
        return _to_play(step)


@final
class PlaceBird(Effect):
    kind = "place_bird"

    def run(self, table: Table, step: i64) -> None:
        seat, bird, habitat = seat_of(step), bird_of(step), table.playing_in
        terms, trigger = memo_of(step), BIRD_PLAYED << habitat
        table.playing = NO_CARD
        old: i64 = NO_CARD
        if way_of(terms) < COVERING:
            slot = seat_bird(table, seat, bird, habitat)
        else:
            old = table.players[seat].bird_at(slot_taken(terms))
            slot = self._take_slot(table, step, old)
        table.tell(events.PLAYED, seat, bird, habitat)
        if way_of(terms) == SIDEWAYS:
            table.players[seat].turn_sideways(slot)
        if way_of(terms) == COVERING or cards_paid(terms) > 0:
            table.players[seat].add_tucked(slot, cards_paid(terms))
            trigger |= CARD_TUCKED | HUNT_SUCCEEDED
        let_rivals_react(table, trigger, seat)
        if way_of(terms) == REPLACING:
            for manner in POWERS[bird].manners(table, seat):
                if isinstance(manner, ReplaceBird):
                    follow(table, step, manner.then)
        elif BIRDS[bird].timing == WHITE and way_of(terms) == UPRIGHT:
            table.push(POWERS[bird].step(seat, bird))
        if table.ruleset.duet:
            earn_tokens(table, step)
        if way_of(terms) == REPLACING:
            table.push(DISCARD_TUCKED.step(seat, old))

    def _take_slot(self, table: Table, step: i64, old: i64) -> i64:
        seat, bird, slot = seat_of(step), bird_of(step), slot_taken(memo_of(step))
        player = table.players[seat]
        under = player.tucked_at(slot)
        player.replace(slot, bird)
        cancel_activation(table, seat, old)
        if way_of(memo_of(step)) == COVERING:
            pass_on_tucks(table, seat, old, bird)
            table.tuck(seat, bird, old, EVERYONE)
            player.add_tucked(slot, under + 1)
        else:
            table.discard_bird(old)
        return slot


CHOOSE_WAY: Final = ChooseWay()
CHOOSE_WAIVER: Final = ChooseWaiver()
PAY_EGG_COST: Final = PayEggCost(ANY_BIRD, NOTHING)
PAY_FOOD_COST: Final = PayFoodCost()
PLACE_BIRD: Final = PlaceBird()
