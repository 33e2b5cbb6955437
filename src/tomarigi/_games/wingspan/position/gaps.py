"""What a position leaves out, and whether it matters. Each position here has already been read."""

from collections.abc import Iterator, Sequence

from mypy_extensions import i16

from tomarigi._core.chance import Chance
from tomarigi._core.fields import Json, as_number
from tomarigi._core.gaps import is_count
from tomarigi._core.names import fold
from tomarigi._core.text import Text, all_of, same
from tomarigi._games.wingspan.position.read import read_position
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS, CARDS_IN_HAND
from tomarigi._games.wingspan.rules.goals import GOALS, goal_points, turns_in
from tomarigi._games.wingspan.rules.scoring import score
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import NO_CARD
from tomarigi._games.wingspan.words.terms import bird_name, bonus_name, goal_name, say

AUTOMA = Text("the Automa", "オートマ")
# The Japanese edition prints these cards with other words to count.
JAPANESE_TITLES = {
    "anatomist": "部位分類者",
    "cartographer": "製図家",
    "photographer": "紅白装飾家",
}


def missing(position: Json, table: Wingspan, names: Sequence[Text]) -> list[Text]:
    """What the score, or the winner of a finished game, cannot do without."""
    needs = [*_missing_goals(position, table, [*names, AUTOMA])]
    for seat, name in enumerate(names):
        needs += _missing_cards(position, table, seat, name)
    if lacks_automa_holds(position, table):
        needs.append(
            Text(
                "Give the Automa's birds and eggs as 'automa_holds'.",
                "オートマの鳥と卵を 'automa_holds' に書いてください。",
            )
        )
    return needs or [*_missing_food(position, table, names)]


def made_up(position: Json, table: Wingspan, seat: int, names: Sequence[Text]) -> Iterator[Text]:
    """What a hint for this seat takes as given, though the position does not say it."""
    for round_ in range(table.round - _last_goal_decides(position, table), ROUNDS):
        if not is_given(position.get("goals", []), round_):
            yield say(
                "The goal of round {n} is made up: {goal}.",
                "第{n}ラウンドの目的は「{goal}」と仮定しました。",
                n=round_ + 1,
                goal=goal_name(table.goals[round_]),
            )
    for side, name in zip(range(table.sides()), [*names, AUTOMA], strict=False):
        if rounds := _uncounted(position, table, side):
            yield say(
                "No goal count is given for {who} in {rounds}: it is taken to be 0.",
                "{who}の{rounds}の目的の達成数は、指定がないため0と仮定しました。",
                who=name,
                rounds=rounds_named(rounds),
            )
    yield from _made_up_supply(position, table)
    yield from _made_up_holdings(position, table, seat, names)
    yield from _made_up_automa(position, table)


def stand_in(start: Json, table: Wingspan) -> Text | None:
    players = start.get("position", {}).get("players", [])
    held = [player["bonus"] for player in players if isinstance(player.get("bonus"), list)]
    titles = [card for cards in held for card in cards if fold(card) in JAPANESE_TITLES.values()]
    return None if table.ruleset.japanese else english_list_notice(titles)


def english_list_notice(titles: Sequence[str]) -> Text | None:
    if not titles:
        return None
    return say(
        "{cards}: counted and scored as the English card is. The Japanese edition's differs.",
        "{cards}は、英語版のカードの対象と得点で計算しました。日本語版のカードとは異なります。",
        cards=all_of(map(same, titles)),
    )


def is_given(by_round: Sequence[object], round_: int) -> bool:
    return round_ < len(by_round) and by_round[round_] is not None


def rounds_named(rounds: Sequence[int]) -> Text:
    numbers = all_of(same(str(round_ + 1)) for round_ in rounds)
    return Text(f"round{'s' * (len(rounds) > 1)} {numbers.en}", f"第{numbers.ja}ラウンド")


def written_side(position: Json, side: int) -> Json:
    players: list[Json] = [*position["players"], position.get("automa_holds", {})]
    return players[side]


def ended_round(position: Json, table: Wingspan) -> int | None:
    """The round that ended as the position was read, whose goal was counted on the mats."""
    return table.round - 1 if table.round == as_number(position.get("round", 1)) else None


def unknown_counts(position: Json, table: Wingspan, side: int) -> list[int]:
    """The finished rounds for which a side's count is a guess that may change the score."""
    rounds = _uncounted(position, table, side)
    counts = written_side(position, side).get("goal_counts", [])
    if _last_goal_decides(position, table) and not is_given(counts, table.round - 1):
        rounds.append(table.round - 1)
    return rounds


def lacks_automa_holds(position: Json, table: Wingspan) -> bool:
    begun = table.round > 0 or table.players[0].turns_left < turns_in(table, 0)
    return table.automa is not None and begun and "automa_holds" not in position


# The score.


def _uncounted(position: Json, table: Wingspan, side: int) -> list[int]:
    """Finished rounds for which neither the position nor the mat has a count."""
    counts = written_side(position, side).get("goal_counts", [])
    ended = ended_round(position, table)
    return [at for at in range(table.round) if at != ended and not is_given(counts, at)]


def _missing_goals(position: Json, table: Wingspan, names: Sequence[Text]) -> Iterator[Text]:
    for side in range(table.sides()):
        if rounds := _uncounted(position, table, side):
            yield say(
                "Give the goal count of {who} for {rounds} in 'goal_counts'.",
                "{who}の{rounds}の目的の達成数を 'goal_counts' に書いてください。",
                who=names[side],
                rounds=rounds_named(rounds),
            )
    if _last_goal_decides(position, table):
        yield say(
            "Name the goal of round {n} in 'goals', or give each count for it in 'goal_counts'.",
            "第{n}ラウンドの目的を 'goals' に書くか、達成数を 'goal_counts' に書いてください。",
            n=table.round,
        )


def _last_goal_decides(position: Json, table: Wingspan) -> bool:
    """Whether the round that has just ended has no goal, and two goals would score it unalike."""
    ended, named = ended_round(position, table), position.get("goals", [])
    if ended is None or is_given(named, ended):
        return False
    tiles = {GOALS[int(table.goals[at])].tile for at in range(ROUNDS) if is_given(named, at)}
    faces = [int(goal) for goal in table.ruleset.goals if GOALS[int(goal)].tile not in tiles]
    return len({_points_for(face, ended, position, table) for face in faces}) > 1


def _points_for(goal: int, ended: int, position: Json, table: Wingspan) -> tuple[int, ...]:
    goals = [*position.get("goals", []), *[None] * ROUNDS][:ROUNDS]
    goals[ended] = GOALS[goal].id
    trial = read_position({**position, "goals": goals}, Chance(0, False))
    return tuple(goal_points(trial, ended, side) for side in range(table.sides()))


def _missing_cards(position: Json, table: Wingspan, seat: int, name: Text) -> Iterator[Text]:
    written, player = position["players"][seat], table.players[seat]
    held = [int(card) for card in player.bonus]
    if is_count(written.get("bonus")) and held:
        cards = [table.ruleset.bonus[card] for card in _unnamed_bonus_cards(position, table)]
        points = {card.points(card.count(player)) for card in cards}
        by_hand = "hand" not in written and any(card.counts == CARDS_IN_HAND for card in cards)
        if len(cards) > len(held) and (len(points) > 1 or by_hand):
            yield say(
                "Name the bonus cards of {who} in 'bonus'.",
                "{who}のボーナスカードの名前を 'bonus' に書いてください。",
                who=name,
            )
            return
    for card in held:
        if BONUS_CARDS[card].counts == CARDS_IN_HAND and "hand" not in written:
            yield say(
                "{card} counts the cards in hand: give those of {who}, or their number, as 'hand'.",
                "「{card}」は手札を数えます。{who}の手札か、その枚数を 'hand' に書いてください。",
                card=bonus_name(card),
                who=name,
            )


def _unnamed_bonus_cards(position: Json, table: Wingspan) -> list[int]:
    cards = list(table.bonus_deck)[: len(table.bonus_deck) - table.bonus_stacked]
    for written, player in zip(position["players"], table.players, strict=True):
        if is_count(written.get("bonus")):
            cards += player.bonus
    if table.automa and "bonus" not in position.get("automa_holds", {}):
        cards.append(i16(table.automa.bonus))
    return [int(card) for card in cards]


def _missing_food(position: Json, table: Wingspan, names: Sequence[Text]) -> Iterator[Text]:
    scores = [score(table, side) for side in range(table.sides())]
    level = [side for side, points in enumerate(scores) if points == max(scores)]
    unknown = [at for at in level if at < table.seats and "food" not in position["players"][at]]
    # More food only helps, so one player who wins with none wins with any.
    settled = len(unknown) == 1 and table.winners() == unknown
    if table.round == ROUNDS and len(level) > 1 and unknown and not settled:
        yield say(
            "The game is tied, and food left breaks the tie: give that of {who} as 'food'.",
            "同点のため、残った餌で勝敗が決まります。{who}の餌を 'food' に書いてください。",
            who=all_of(names[seat] for seat in unknown),
        )


# The hint.


def _made_up_supply(position: Json, table: Wingspan) -> Iterator[Text]:
    dealt = "tray" not in position or ended_round(position, table) is not None
    if dealt and (tray := [bird_name(bird) for bird in table.tray if bird != NO_CARD]):
        yield say(
            "The bird tray is made up: {birds}.",
            "カードトレイは{birds}と仮定しました。",
            birds=all_of(tray),
        )
    if not position.get("feeder"):
        yield Text("The dice in the birdfeeder are made up.", "餌箱のダイスは、仮の出目です。")


def _made_up_holdings(
    position: Json, table: Wingspan, seat: int, names: Sequence[Text]
) -> Iterator[Text]:
    players = position["players"]
    for key, what in (
        ("hand", Text("cards in hand", "手札")),
        ("food", Text("food", "餌")),
        ("bonus", Text("bonus cards", "ボーナスカード")),
    ):
        if silent := [names[at] for at, player in enumerate(players) if key not in player]:
            yield say(
                "The {what} of {who}: not given, so taken to be none.",
                "{who}の{what}は、指定がないため持っていないと仮定しました。",
                what=what,
                who=all_of(silent),
            )
    # A rival's unknown cards stay unknown to the coach, unless hands are open.
    for at, player in enumerate(table.players):
        if (
            (at == seat or table.ruleset.open_hands)
            and is_count(players[at].get("hand"))
            and player.hand
        ):
            yield say(
                "The hand of {who} is made up: {birds}.",
                "{who}の手札は{birds}と仮定しました。",
                who=names[at],
                birds=all_of(map(bird_name, player.hand)),
            )
    if is_count(players[seat].get("bonus")) and (held := list(table.players[seat].bonus)):
        yield say(
            "The bonus {cards} of {who} {are} made up: {held}.",
            "{who}のボーナスカードは{held}と仮定しました。",
            cards="cards" if len(held) > 1 else "card",
            are="are" if len(held) > 1 else "is",
            who=names[seat],
            held=all_of(map(bonus_name, held)),
        )


def _made_up_automa(position: Json, table: Wingspan) -> Iterator[Text]:
    if not (automa := table.automa):
        return
    holds = position.get("automa_holds", {})
    if lacks_automa_holds(position, table):
        yield Text(
            "The Automa is taken to have no birds, eggs or cubes.",
            "オートマは鳥も卵もコマも持っていないと仮定しました。",
        )
    if "bonus" not in holds:
        yield say(
            "The Automa's bonus card is made up: {card}.",
            "オートマのボーナスカードは{card}と仮定しました。",
            card=bonus_name(automa.bonus),
        )
    if "deck" not in holds and table.players[0].turns_left < turns_in(table, table.round):
        yield Text(
            "Any of this round's Automa cards is taken to be still undrawn.",
            "このラウンドのオートマカードは、どれもまだ引かれていないと仮定しました。",
        )
