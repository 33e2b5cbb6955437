"""What sets two plans for a Wingspan turn apart, in the players' words."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator

from tomarigi._core.backstage import seen_in, viewer_of
from tomarigi._core.state import State
from tomarigi._core.text import Text, plural
from tomarigi._core.view import View
from tomarigi._games.wingspan import coach_expansions as expansions
from tomarigi._games.wingspan.bots.routine import turns_to_play
from tomarigi._games.wingspan.powers.effect import POWERS, effect_of
from tomarigi._games.wingspan.powers.playing import open_rows
from tomarigi._games.wingspan.rules import moves
from tomarigi._games.wingspan.rules.bonus import LIKED_BIRDS
from tomarigi._games.wingspan.rules.food import NECTAR, ONE_NECTAR, amount
from tomarigi._games.wingspan.rules.goals import COUNT_CARDS, COUNT_CUBES, COUNT_FOOD, goal_of
from tomarigi._games.wingspan.rules.player import COLUMNS
from tomarigi._games.wingspan.rules.solo import AUTOMA_TURN
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, HABITATS, NO_HABITAT
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES
from tomarigi._games.wingspan.words.terms import (
    bird_name,
    bonus_name,
    both,
    counted,
    goal_name,
    habitat_name,
    say,
)
from tomarigi._kit.coach.plans import Fact, Plan
from tomarigi._kit.coach.reasons import count_for, points_for

AT_ONCE = Text("Opening hand", "最初の手札")

_TURNS_TO_AFFORD = 4  # with fewer left, a bird is worth naming only if it can be played at once
_FLEETING = (COUNT_FOOD, COUNT_CARDS, COUNT_CUBES)  # goals that say little a round ahead
_THIS_GOAL = Text("this round's goal", "このラウンドの目的")
# Each with its weight, its English for one and for several, and its Japanese with a counter.
_STOCKS = {
    "eggs": (1.0, "egg", "eggs", "卵", "個"),
    "tucked": (1.0, "tucked card", "tucked cards", "差し込んだカード", "枚"),
    "cached": (1.0, "cached food", "cached food", "蓄えた餌", "個"),
    "bonus": (2.0, "bonus card", "bonus cards", "ボーナスカード", "枚"),
    "food": (0.7, "food", "food", "手元の餌", "個"),
    "hand": (0.7, "card in hand", "cards in hand", "手札", "枚"),
}


class _Seat:
    """What one seat has at one moment."""

    def __init__(self, view: View) -> None:
        table, self.number, self.table = _table(view), viewer_of(view), view.to_dict()
        self.own = own = self.table["players"][self.number]
        self.state, player = table, table.players[self.number]
        self.turns = 0 if self.table["over"] else int(turns_to_play(table, self.number))
        self.rows = {
            BIRD_NAMES.ids.index(slot["bird"]): habitat
            for habitat, row in enumerate(HABITAT_IDS)
            for slot in own[row]
        }
        self.hand = {int(card) for card in player.hand}
        self.bonus = {BONUS_NAMES.ids.index(card["id"]): card for card in own["bonus"]}
        purse = int(player.purse())
        if expansions.nectar_lapses(table, self.number):
            purse -= amount(purse, NECTAR) * ONE_NECTAR
        self.playable = {
            bird
            for bird in self.hand
            if BIRDS[bird].habitats & open_rows(player)
            and BIRDS[bird].cost.affordable(purse)
            and not POWERS[bird].shapes_play  # it has other ways to land, so nothing is claimed
        }
        room = sum(1 << row for row in range(HABITATS) if player.filled(row) < COLUMNS)
        in_time = self.turns >= _TURNS_TO_AFFORD
        self.in_reach = {bird for bird in self.hand if in_time and BIRDS[bird].habitats & room}
        self.stocks = {part: own["score"]["parts"][part] for part in ("eggs", "tucked", "cached")}
        if self.turns:  # after the last turn these are worth nothing of themselves
            food = sum(own["food"].values())
            self.stocks |= {"bonus": len(self.bonus), "food": food, "hand": len(self.hand)}


def choosing_at_once(state: State) -> bool:
    return isinstance(state, Wingspan) and state.drafting


def stage(state: State, seat: int) -> Hashable:
    assert isinstance(state, Wingspan)
    if state.drafting:
        return None
    if state.active != seat:
        return state.turn, state.stage, "reacting", state.to_move
    steps = list(state.steps)[: state.step_count]
    return state.turn, state.stage, any(effect_of(step) is AUTOMA_TURN for step in steps)


def differences(own: Plan, other: Plan) -> Iterator[list[Fact]]:
    start, sure = _Seat(own.start), own.certain and other.certain
    hunting = any(map(_hunts, (*own.moves, *other.moves)))
    tray = {int(card) for card in _table(own.start).tray}
    known = start.hand | tray | {int(card) for card in _table(own.start).pack}
    stops = [(plan, _Seat(plan.stop)) for plan in (own, other)]
    for ending, alternative in zip(own.endings, other.endings, strict=True):
        ours, theirs = _Seat(ending), _Seat(alternative)
        facts = [
            *_moved_birds(ours, theirs),
            *_lost_birds(start, ours, theirs),
            *_stocks(ours, theirs, hunting),
            *_bonus_cards(start, ours, theirs),
        ]
        if start.table["phase"] == "draft":
            facts += _liked_birds(ours, theirs)
        else:
            facts += _goals(start, ours, theirs)
            facts += expansions.facts(start.number, ours.state, theirs.state)
        if ours.turns and theirs.turns:
            facts += _kinds_of_food(ours, theirs)
            facts += _hands(start, ours, theirs, known - {*ours.rows, *theirs.rows})
        yield [
            *_played_birds(start, ours, theirs, stops),
            *(fact._replace(sure=sure and fact.sure) for fact in facts),
        ]


def _table(view: View) -> Wingspan:
    seen = seen_in(view)
    assert isinstance(seen, Wingspan)
    return seen


def _hunts(move: int) -> bool:
    kind = moves.kind_of(move)
    uses = kind in (moves.USE, moves.REPEAT, moves.COPY)
    return kind == moves.ROLL or (uses and BIRDS[moves.subject_of(move)].predator)


def _points(count: int) -> Text:
    return Text(plural(count, "point"), f"{count}点")


def _about(bird: int, english: str, japanese: str) -> Text:
    return say(english, japanese, bird=bird_name(bird), n=_points(int(BIRDS[bird].points)))


def _played_birds(
    start: _Seat, ours: _Seat, theirs: _Seat, stops: list[tuple[Plan, _Seat]]
) -> Iterator[Fact]:
    for bird in sorted((ours.rows.keys() ^ theirs.rows.keys()) - start.rows.keys()):
        # In the base game, no bird is played in the course of a row's action.
        sure = all(
            plan.certain
            or bird in seat.rows
            or (seat.state.row != NO_HABITAT and not seat.state.ruleset.expanded)
            for plan, seat in stops
        )
        weight = int(BIRDS[bird].points) + 1
        if bird in ours.rows:
            wording = "Plays {bird}, for {n}.", "{n}の{bird}をプレイします。"
        else:
            wording = "Does not play {bird} ({n}) now.", "{n}の{bird}は、いまはプレイしません。"
        yield Fact(weight if bird in ours.rows else -weight, _about(bird, *wording), sure)


def _lost_birds(start: _Seat, ours: _Seat, theirs: _Seat) -> Iterator[Fact]:
    for bird in sorted((ours.rows.keys() ^ theirs.rows.keys()) & start.rows.keys()):
        weight = int(BIRDS[bird].points) + 1
        if bird in ours.rows:
            wording = "Keeps {bird} ({n}) on your mat.", "{n}の{bird}が個人ボードに残ります。"
        else:
            wording = "Loses {bird} ({n}) from your mat.", "{n}の{bird}を個人ボードから失います。"
        yield Fact(weight if bird in ours.rows else -weight, _about(bird, *wording))


def _moved_birds(ours: _Seat, theirs: _Seat) -> Iterator[Fact]:
    for bird, row in ours.rows.items():
        if (other := theirs.rows.get(bird, row)) != row:
            english = "Puts {bird} in your {row}, not your {other}."
            japanese = "{bird}が{other}ではなく{row}に入ります。"
            rows = {"row": habitat_name(row), "other": habitat_name(other)}
            yield Fact(2, say(english, japanese, bird=bird_name(bird), **rows))


def _stocks(ours: _Seat, theirs: _Seat, hunting: bool) -> Iterator[Fact]:
    for stock, count in ours.stocks.items():
        if gap := count - theirs.stocks.get(stock, count):
            weight, one, several, japanese, counter = _STOCKS[stock]
            less = "less" if one == several else "fewer"
            size, way = abs(gap), Text("more", "多く") if gap > 0 else Text(less, "少なく")
            text = Text(
                f"Leaves you with {size} {way.en} {one if size == 1 else several}.",
                f"{japanese}が{size}{counter}{way.ja}なります。",
            )
            yield Fact(weight * gap, text, not (hunting and stock in ("tucked", "cached")))


def _kinds_of_food(ours: _Seat, theirs: _Seat) -> Iterator[Fact]:
    own, other = Counter(ours.own["food"]), Counter(theirs.own["food"])
    if own != other and own.total() == other.total():
        more, less = (
            both(counted(count, food) for food, count in extra.items())
            for extra in (own - other, other - own)
        )
        wording = (
            "Leaves you {more} in place of {less}.",
            "{less}の代わりに{more}が手元に残ります。",
        )
        yield Fact(0.5, say(*wording, more=more, less=less))


def _bonus_cards(start: _Seat, ours: _Seat, theirs: _Seat) -> Iterator[Fact]:
    offered = {BONUS_NAMES.ids.index(card) for card in start.own["bonus_offer"]}
    japanese = start.state.ruleset.japanese
    for card in (card for card in start.bonus if card in ours.bonus and card in theirs.bonus):
        own, other, title = ours.bonus[card], theirs.bonus[card], bonus_name(card, japanese)
        name = Text(title.en, f"ボーナス「{title.ja}」")
        if gap := own["points"] - other["points"]:
            yield Fact(1.3 * gap, points_for(gap, name))
        elif ours.turns and (gap := own["count"] - other["count"]):
            yield Fact(1.2 if gap > 0 else -1.2, count_for(own["count"], other["count"], name))
    for kept in offered & (ours.bonus.keys() - theirs.bonus.keys()):
        for left in offered & (theirs.bonus.keys() - ours.bonus.keys()):
            points, rival = ours.bonus[kept]["points"], theirs.bonus[left]["points"]
            if points != rival:
                text = say(
                    "Keeps {kept}, now worth {n}, and not {left}, now worth {m}.",
                    "いま{m}の「{left}」ではなく、いま{n}の「{kept}」を残します。",
                    kept=bonus_name(kept, japanese),
                    n=_points(points),
                    left=bonus_name(left, japanese),
                    m=_points(rival),
                )
                yield Fact(points - rival, text)


def _liked_birds(ours: _Seat, theirs: _Seat) -> Iterator[Fact]:
    cards = [seat.state.ruleset.bonus[next(iter(seat.bonus))] for seat in (ours, theirs)]
    if all(card.counts == LIKED_BIRDS for card in cards):
        own, other = sum(map(cards[0].likes, ours.hand)), sum(map(cards[1].likes, theirs.hand))
        if own != other:
            text = Text(
                f"Keeps {plural(own, 'bird')} that your bonus card counts, not {other}.",
                f"ボーナスカードの対象になる鳥が、{other}羽ではなく{own}羽残ります。",
            )
            yield Fact(1.2 * (own - other), text)


def _goals(start: _Seat, ours: _Seat, theirs: _Seat) -> Iterator[Fact]:
    seat, now = start.number, start.table["round"] - 1
    goals = list(zip(ours.table["goals"], theirs.table["goals"], strict=True))
    (own, other), *later = goals[now:]
    gap = own["points"][seat] - other["points"][seat]
    counts = own["counts"][seat], other["counts"][seat]
    if gap:
        text = points_for(gap, _THIS_GOAL)
        if not own["finished"]:
            text = expansions.so_far(text)
        yield Fact(1.3 * gap, text, start.table["automa"] is None)
    elif counts[0] != counts[1] and not own["finished"] and ours.own["turns_left"]:
        yield Fact(_leaning(start, now, *counts), count_for(*counts, _THIS_GOAL))
    for own, other in later[:1]:
        counts = own["counts"][seat], other["counts"][seat]
        if counts[0] != counts[1] and goal_of(start.state, now + 1).counts not in _FLEETING:
            goal = goal_name(int(start.state.goals[now + 1]))
            name = say("next round's goal ({goal})", "次のラウンドの目的（{goal}）", goal=goal)
            yield Fact(0.6 * _leaning(start, now + 1, *counts), count_for(*counts, name))


def _leaning(start: _Seat, round_: int, own: int, other: int) -> int:
    return 1 if (own > other) != goal_of(start.state, round_).fewest_wins else -1


def _hands(start: _Seat, ours: _Seat, theirs: _Seat, known: set[int]) -> Iterator[Fact]:
    """Only of birds that the seat can see now, and that neither plan plays."""
    ready = set() if start.table["phase"] == "draft" else start.playable
    gained, lost = ours.playable - theirs.playable, theirs.playable - ours.playable
    kinds = (
        (
            gained - ready,
            2.5,
            "Lets you play {bird} next turn.",
            "次の手番で{bird}をプレイできるようになります。",
        ),
        (
            gained & ready,
            2,
            "Keeps {bird} playable for next turn.",
            "次の手番でも{bird}をプレイできます。",
        ),
        (
            lost & ours.hand,
            -2,
            "Leaves you short of what {bird} needs.",
            "{bird}をプレイする条件がそろいません。",
        ),
        (
            lost - ours.hand,
            -2,
            "Goes without {bird}, which you could have played next turn.",
            "次の手番でプレイできたはずの{bird}が手札に残りません。",
        ),
        (
            ours.in_reach - theirs.hand - gained,
            0.9,
            "Leaves you holding {bird} ({n}).",
            "{n}の{bird}が手札に残ります。",
        ),
        (
            theirs.in_reach - ours.hand - lost,
            -0.9,
            "Goes without {bird} ({n}).",
            "{n}の{bird}が手札に残りません。",
        ),
    )
    for birds, weight, english, japanese in kinds:
        for bird in _best_of(birds & known):
            yield Fact(weight, _about(bird, english, japanese))


def _best_of(birds: Iterable[int]) -> list[int]:
    return sorted(birds, key=lambda bird: (-BIRDS[bird].points, bird))[:1]
