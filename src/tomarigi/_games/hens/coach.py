"""What sets two plans for a Hens turn apart, in the players' words."""

from collections.abc import Hashable, Iterator

from tomarigi._core.backstage import moves_in, seen_in, viewer_of
from tomarigi._core.bits import bit_count
from tomarigi._core.state import State
from tomarigi._core.text import Text, plural
from tomarigi._core.view import View
from tomarigi._games.hens.rules import moves
from tomarigi._games.hens.rules.grid import beside, cells_of
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import HensState
from tomarigi._games.hens.rules.yard import FULL_YARD, Yard
from tomarigi._games.hens.sets.cards import breed_of, is_among
from tomarigi._games.hens.sets.printed import BREEDS, card_name
from tomarigi._games.hens.view import score_parts
from tomarigi._kit.coach.plans import Fact, Plan
from tomarigi._kit.coach.reasons import count_for, points_for

AT_ONCE = Text("Rooster", "おんどり")

_PARTS = {
    "largest_group": Text("your largest group", "最大グループ"),
    "rooster": Text("your rooster's group", "おんどりのグループ"),
    "medals": Text("medals", "メダル"),
    "coops": Text("coops", "鶏小屋"),
    "goal_top": Text("the upper goal", "上の目標"),
    "goal_bottom": Text("the lower goal", "下の目標"),
}


def choosing_at_once(state: State) -> bool:
    return isinstance(state, HensState) and state.step == moves.ROOSTERS


def stage(state: State, _seat: int) -> Hashable:
    return state.turn, choosing_at_once(state)


def differences(own: Plan, other: Plan) -> list[list[Fact]]:
    """Once a card is drawn unseen, nothing is known of the placement, so only draws are told."""
    facts = list(_draws(own, other))
    if own.certain and other.certain:
        seat, ours, theirs = viewer_of(own.start), _table(own.stop), _table(other.stop)
        yard, alternative = ours.players[seat].yard, theirs.players[seat].yard
        facts += _scores(ours, yard, alternative)
        if yard.size < FULL_YARD:
            facts += _groups(yard, alternative)
            facts += _room(yard, alternative)
            facts += _cards_kept(own, other)
        facts += _discards(own, other)
    return [facts]


def _table(view: View) -> HensState:
    seen = seen_in(view)
    assert isinstance(seen, HensState)
    return seen


def _places(yard: Yard, card: int) -> int:
    """The cells where this hen may go next."""
    cells = cells_of(yard.open_cells())
    return sum(1 << cell for cell in cells if is_among(card, yard.kinds_for(cell)))


def _joins(yard: Yard, card: int, group: int) -> bool:
    return bool(beside(group & yard.breeds[breed_of(card)]) & _places(yard, card))


def _scoring_groups(yard: Yard) -> dict[str, int]:
    tally = Tally(yard)
    groups = {"rooster": tally.roosters_group, "largest_group": tally.largest}
    return {part: group for part, group in groups.items() if group}


def _taken(plan: Plan) -> list[int]:
    drawn = [step for step in plan.steps if moves.DRAW_DECK < step[0] < moves.ROOSTER]
    return [int(_table(view).pile_for(move)[-1]) for move, view in drawn]


def _on_offer(plan: Plan) -> list[int]:
    """The cards on top of piles that the seat may still take when the plan stops."""
    table, left = _table(plan.stop), [] if plan.certain else moves_in(plan.stop)
    return [int(table.pile_for(one)[-1]) for one in left if moves.DRAW_DECK < one < moves.ROOSTER]


def _draws(own: Plan, other: Plan) -> Iterator[Fact]:
    yard = _table(own.start).players[viewer_of(own.start)].yard
    for taker, leaver, sign in ((own, other, 1), (other, own, -1)):
        for card in [card for card in _taken(taker) if card not in _taken(leaver)][:1]:
            name, (use, weight) = card_name(card), _use_of(yard, card)
            if card in _on_offer(leaver):
                weight = -1
                english = f"Sees a new card first, and can still take {name.en}."
                japanese = f"先に山札のカードを見てから、{name.ja}を引くかどうか選べます。"
                if taker is own:
                    english = f"Commits to {name.en} before seeing a new card."
                    japanese = f"山札のカードを見る前に、{name.ja}を引くと決めてしまいます。"
            elif taker is own:
                english = f"Takes {name.en}, which {use.en}."
                japanese = f"{use.ja}{name.ja}を引きます。"
            else:
                english = f"Passes up {name.en}, which {use.en}."
                japanese = f"{use.ja}{name.ja}を見送ります。"
            yield Fact(sign * weight, Text(english, japanese))


def _use_of(yard: Yard, card: int) -> tuple[Text, float]:
    if _joins(yard, card, yard.hens):
        return Text("can go beside a hen of its colour", "同じ色の鶏の隣に出せる"), 1.5
    if _places(yard, card):
        english = "fits your yard, but beside no hen of its colour"
        return Text(english, "鶏舎には出せても同じ色の鶏の隣には出せない"), 0.3
    return Text("fits nowhere in your yard now", "いまは鶏舎のどこにも合わない"), -0.3


def _scores(table: HensState, yard: Yard, other: Yard) -> Iterator[Fact]:
    ours, theirs = score_parts(yard, table.goal), score_parts(other, table.goal)
    halves = {"goal_top": table.goal.top, "goal_bottom": table.goal.bottom}
    for part, name in _PARTS.items():
        if gap := ours[part] - theirs[part]:
            yield Fact(1.5 * gap, points_for(gap, name))
        elif part in halves and yard.size < FULL_YARD:
            count, rival = (Tally(each).count(halves[part]) for each in (yard, other))
            if count != rival:
                yield Fact(0.8 if count > rival else -0.8, count_for(count, rival, name))


def _groups(yard: Yard, other: Yard) -> Iterator[Fact]:
    for number, breed in enumerate(BREEDS):
        size, rival = (
            max((bit_count(group & each.breeds[number]) for group in each.groups()), default=0)
            for each in (yard, other)
        )
        if size != rival and max(size, rival) > 1:
            colour = breed.colour
            text = Text(
                f"Leaves your biggest {colour.en} group at {plural(size, 'hen')}, not {rival}.",
                f"{colour.ja}のいちばん大きなグループが、{rival}羽ではなく{size}羽になります。",
            )
            yield Fact(1.2 * int(size - rival), text)


def _room(yard: Yard, other: Yard) -> Iterator[Fact]:
    ours, theirs = _scoring_groups(yard), _scoring_groups(other)
    for part in [part for part in ours if part in theirs]:
        if part == "largest_group" and ours[part] == ours.get("rooster"):
            continue
        free = bit_count(beside(ours[part]) & yard.open_cells())
        rival = bit_count(beside(theirs[part]) & other.open_cells())
        if free != rival:
            name = _PARTS[part]
            text = Text(
                f"Leaves {plural(free, 'free place')} beside {name.en}, not {rival}.",
                f"{name.ja}の隣の空きが、{rival}か所ではなく{free}か所になります。",
            )
            yield Fact(int(free - rival) * (0.4 if free and rival else 1.4), text)


def _cards_kept(own: Plan, other: Plan) -> Iterator[Fact]:
    """A card that one plan keeps for a scoring group, and the other lets go."""
    seat = viewer_of(own.start)
    for keeper, spender in ((own, other), (other, own)):
        player = _table(keeper.stop).players[seat]
        for card in dict.fromkeys(map(_let_go, spender.moves)):
            if card is None or card not in list(player.hand):
                continue
            if card in list(_table(spender.stop).players[seat].hand):
                continue
            groups = _scoring_groups(player.yard).items()
            for part in [part for part, group in groups if _joins(player.yard, card, group)][:1]:
                name, which = card_name(card), _PARTS[part]
                if keeper is own:
                    english = f"Keeps {name.en}, which can join {which.en} next turn."
                    japanese = f"次の手番で{which.ja}につなげられる{name.ja}が手札に残ります。"
                else:
                    english = f"Lets go of {name.en}, which could have joined {which.en} next turn."
                    japanese = f"次の手番で{which.ja}につなげられたはずの{name.ja}を手放します。"
                yield Fact(1.3 if keeper is own else -1.3, Text(english, japanese))


def _let_go(move: int) -> int | None:
    if move >= moves.COOP:
        return moves.placed_card(move)
    return move - moves.DISCARD if moves.DISCARD <= move < moves.PLACE else None


def _discards(own: Plan, other: Plan) -> Iterator[Fact]:
    ours, theirs = _gift(own), _gift(other)
    if ours and not theirs:
        english = f"Discards {ours.en}, which a rival can add to a scoring group."
        yield Fact(
            -1, Text(english, f"相手が得点になるグループにつなげられる{ours.ja}を捨てます。")
        )
    elif theirs and not ours:
        english = f"Does not discard {theirs.en}, which a rival can add to a scoring group."
        japanese = f"相手が得点になるグループにつなげられる{theirs.ja}を捨てずにすみます。"
        yield Fact(1, Text(english, japanese))


def _gift(plan: Plan) -> Text | None:
    card, players = _let_go(plan.moves[-1]), list(_table(plan.stop).players)
    del players[viewer_of(plan.start)]
    for yard in (player.yard for player in players if player.yard.size < FULL_YARD):
        groups = [group for group in _scoring_groups(yard).values() if bit_count(group) > 1]
        if card is not None and any(_joins(yard, card, group) for group in groups):
            return card_name(card)
    return None
