"""What sets two plans apart in nectar, on the Duet map, and in round-end and game-end powers.

Each function takes the seat, and its views of where the two plans end.
"""

from collections.abc import Iterator

from tomarigi._core.text import Text, plural
from tomarigi._games.wingspan.bots.prospects import ends_left
from tomarigi._games.wingspan.bots.yields import BY_ACTIONS, MEASURE_OF, amount_now
from tomarigi._games.wingspan.powers.effect import POWERS
from tomarigi._games.wingspan.powers.laying import LayEggOnEach
from tomarigi._games.wingspan.powers.tucking import TuckUnderEach
from tomarigi._games.wingspan.rules.food import NECTAR, amount
from tomarigi._games.wingspan.rules.player import PLAY_ACTION, SLOTS
from tomarigi._games.wingspan.rules.scoring import duet_points, nectar_points
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import IN_TURN, ROUNDS
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITATS, NO_CARD, TEAL
from tomarigi._games.wingspan.words.terms import bird_name, habitat_name, say
from tomarigi._kit.coach.plans import Fact
from tomarigi._kit.coach.reasons import count_for, points_for

_MAJORITIES = Text("the nectar majorities", "花蜜")
_MAP = Text("your largest group on the map", "マップの最大グループ")
_ROUND_END = Text("the round's end", "ラウンド終了時")
_GAME_END = Text("the game's end", "ゲーム終了時")


def so_far(text: Text) -> Text:
    return Text(f"{text.en[:-1]}, as things stand.", f"現時点では、{text.ja}")


def nectar_lapses(table: Wingspan, seat: int) -> bool:
    """Whether the round will end before the seat's next turn."""
    return table.players[seat].turns_left == 0


def facts(seat: int, ours: Wingspan, theirs: Wingspan) -> Iterator[Fact]:
    yield from _nectar(seat, ours, theirs)
    yield from _map(seat, ours, theirs)
    yield from _end_powers(seat, ours, theirs)


def _scores(gap: int, what: Text, table: Wingspan) -> Text:
    return points_for(gap, what) if table.round == ROUNDS else so_far(points_for(gap, what))


def _nectar(seat: int, ours: Wingspan, theirs: Wingspan) -> Iterator[Fact]:
    own, other = ours.players[seat], theirs.players[seat]
    if gap := int(nectar_points(ours, seat) - nectar_points(theirs, seat)):
        weight = gap * (1.2 if ours.round >= ROUNDS - 1 else 0.5)
        yield Fact(weight, _scores(gap, _MAJORITIES, ours), ours.automa is None)
    elif ours.round < ROUNDS:
        for habitat in range(HABITATS):
            counts = int(own.spent_nectar(habitat)), int(other.spent_nectar(habitat))
            if counts[0] != counts[1]:
                pile = say(
                    "nectar spent in the {row}", "{row}で使った花蜜", row=habitat_name(habitat)
                )
                yield Fact(0.8 * (counts[0] - counts[1]), count_for(*counts, pile))
    left, rather = (int(amount(player.food, NECTAR)) for player in (own, other))
    if left != rather and nectar_lapses(ours, seat) and nectar_lapses(theirs, seat):
        text = Text(
            f"Leaves {left} nectar unspent after your last turn of the round, not {rather}.",
            f"このラウンド最後の手番のあとに残る花蜜が、{rather}個ではなく{left}個になります。",
        )
        yield Fact(0.8 * (rather - left), text)


def _map(seat: int, ours: Wingspan, theirs: Wingspan) -> Iterator[Fact]:
    if gap := int(duet_points(ours, seat) - duet_points(theirs, seat)):
        yield Fact(1.3 * gap, _scores(gap, _MAP, ours))
    own, other = (int(table.players[seat].resets) for table in (ours, theirs))
    if own != other and ours.round < ROUNDS:
        text = Text(
            f"Leaves you {plural(own, 'token')} on the reset space, not {other}.",
            f"リセットのマスのトークンが、{other}個ではなく{own}個になります。",
        )
        yield Fact(0.4 * (own - other), text)


def _end_powers(seat: int, ours: Wingspan, theirs: Wingspan) -> Iterator[Fact]:
    if ours.round == ROUNDS or ours.stage != IN_TURN or theirs.stage != IN_TURN:
        return
    for bird in (int(ours.players[seat].bird_at(slot)) for slot in range(SLOTS)):
        if bird == NO_CARD or BIRDS[bird].timing < TEAL or BIRDS[bird].counts_double:
            continue
        if theirs.players[seat].slot_of(bird) < 0:
            yield _power_to_come(bird, int(ends_left(ours, seat, BIRDS[bird].timing, False)))
        elif MEASURE_OF[bird] == BY_ACTIONS or isinstance(
            POWERS[bird], LayEggOnEach | TuckUnderEach
        ):
            own, other = (int(amount_now(table, seat, bird)) for table in (ours, theirs))
            if own != other:
                yield _power_fed(bird, own, other)


def _power_to_come(bird: int, ends: int) -> Fact:
    when = _GAME_END
    if BIRDS[bird].timing == TEAL:
        when = Text(f"the end of the {plural(ends, 'round')} left", f"あと{ends}回、ラウンド終了時")
    wording = "Lets you use {bird} at {when}.", "{bird}の能力を、{when}に使えます。"
    return Fact(1 + ends, say(*wording, bird=bird_name(bird), when=when))


def _power_fed(bird: int, own: int, other: int) -> Fact:
    if MEASURE_OF[bird] == BY_ACTIONS:
        wording = (
            "Makes {own} of the {all} actions that {bird} needs this round, not {other}.",
            "{bird}に必要な{all}種類のアクションのうち、{other}種類ではなく{own}種類が済みます。",
        )
        text = say(*wording, bird=bird_name(bird), own=own, other=other, all=int(PLAY_ACTION) + 1)
        return Fact(1.2 * (own - other), text)
    text = say(
        "Lets {bird} score {points} at {when}, not {other}.",
        "{when}の{bird}の能力による得点が、{other}点ではなく{own}点になります。",
        bird=bird_name(bird),
        points=plural(own, "point"),
        own=own,
        other=other,
        when=_ROUND_END if BIRDS[bird].timing == TEAL else _GAME_END,
    )
    return Fact(1.1 * (own - other), so_far(text))
