"""What a hint has to assume of a position that has gaps."""

from collections.abc import Iterator, Sequence

from tomarigi._core.fields import Json
from tomarigi._core.gaps import is_count
from tomarigi._core.text import Text, all_of
from tomarigi._games.wingspan.position.doubts import slots_of
from tomarigi._games.wingspan.position.gaps import (
    AUTOMA,
    HOLDS,
    ended_round,
    is_given,
    lacks_automa_holds,
    last_goal_decides,
    rounds_named,
    uncounted,
    unknown_keys,
)
from tomarigi._games.wingspan.rules.draft import BIRDS_DEALT, BONUS_DEALT
from tomarigi._games.wingspan.rules.goals import COUNT_CUBES, goal_of, turns_in
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.terms import bird_name, bonus_name, goal_name, say


def made_up(position: Json, table: Wingspan, seat: int, names: Sequence[Text]) -> Iterator[Text]:
    """What a hint for this seat takes as given, though the position does not say it."""
    for round_ in range(table.round - last_goal_decides(position, table), ROUNDS):
        if not is_given(position.get("goals", []), round_):
            yield say(
                "The goal of round {n} is made up: {goal}.",
                "第{n}ラウンドの目的は「{goal}」と仮定しました。",
                n=round_ + 1,
                goal=goal_name(table.goals[round_]),
            )
    for side, name in zip(range(table.sides()), [*names, AUTOMA], strict=False):
        if rounds := uncounted(position, table, side):
            yield say(
                "No goal count is given for {who} in {rounds}: it is taken to be 0.",
                "{who}の{rounds}の目的の達成数は、指定がないため0と仮定しました。",
                who=name,
                rounds=rounds_named(rounds),
            )
    yield from _made_up_supply(position, table)
    yield from _made_up_holdings(position, table, seat, names)
    if not position.get("draft"):
        yield from _made_up_piles(position, table, names)
    yield from _made_up_automa(position, table)


def _made_up_supply(position: Json, table: Wingspan) -> Iterator[Text]:
    dealt = "tray" not in position or ended_round(position, table) is not None
    if dealt and (tray := [bird_name(bird) for bird in table.tray if bird != NO_CARD]):
        yield say(
            "The bird tray is made up: {birds}.",
            "カードトレイは{birds}と仮定しました。",
            birds=all_of(tray),
        )
    if table.ruleset.flock and not {"tray", "feeder"} <= set(position.get("second_group", {})):
        yield Text(
            "What is not given of the second group's tray and birdfeeder is made up.",
            "2つ目のグループのカードトレイと餌箱のうち、指定のないものは仮の内容です。",
        )
    if not position.get("feeder"):
        yield Text("The dice in the birdfeeder are made up.", "餌箱のダイスは、仮の出目です。")


def _made_up_holdings(
    position: Json, table: Wingspan, seat: int, names: Sequence[Text]
) -> Iterator[Text]:
    players = position["players"]
    if position.get("draft"):
        players = [{"hand": BIRDS_DEALT, "bonus": BONUS_DEALT, "food": {}} | p for p in players]
    kinds = {"hand": HOLDS["hand"], "food": HOLDS["food"]}
    for key, what in (kinds | {"bonus": Text("bonus cards", "ボーナスカード")}).items():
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
    own = table.players[seat]
    if is_count(players[seat].get("bonus")) and (held := [*own.bonus, *own.bonus_offer]):
        yield say(
            "The bonus {cards} of {who} {are} made up: {held}.",
            "{who}のボーナスカードは{held}と仮定しました。",
            cards="cards" if len(held) > 1 else "card",
            are="are" if len(held) > 1 else "is",
            who=names[seat],
            held=all_of(map(bonus_name, held)),
        )


def _made_up_piles(position: Json, table: Wingspan, names: Sequence[Text]) -> Iterator[Text]:
    """What the expansions keep count of."""
    sides = table.seats if lacks_automa_holds(position, table) else table.sides()
    lacking: dict[tuple[str, ...], list[Text]] = {}
    for side, name in zip(range(sides), [*names, AUTOMA], strict=False):
        keys = [key for key in unknown_keys(position, table, side) if key not in ("hand", "food")]
        if side < table.seats and _cubes_matter(position, table, side):
            keys.append("cubes")
        if keys:
            lacking.setdefault(tuple(dict.fromkeys(keys)), []).append(name)
    for left_out, who in lacking.items():
        yield say(
            "The {what} of {who}: not given, so taken to be as at set-up.",
            "{who}の{what}は、指定がないため開始時のままと仮定しました。",
            who=all_of(who),
            what=all_of(HOLDS[key] for key in left_out),
        )


def _cubes_matter(position: Json, table: Wingspan, seat: int) -> bool:
    if table.round == ROUNDS or "cubes" in position["players"][seat]:
        return False
    powers = [BIRDS[p.bird_at(slot)].row["power"] for p in table.players for slot in slots_of(p)]
    return table.players[seat].turns_left < turns_in(table, table.round) and (
        goal_of(table, table.round).counts == COUNT_CUBES
        or any("cubes(" in power or "used_all_actions" in power for power in powers)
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
