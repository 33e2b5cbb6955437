"""What a Wingspan turn does, in the players' words: the difference between two views."""

from collections.abc import Iterator

from tomarigi._coach.plans import Fact
from tomarigi._core.fields import Json
from tomarigi._core.state import State
from tomarigi._core.text import Text, plural
from tomarigi._core.view import View
from tomarigi._wingspan import moves
from tomarigi._wingspan.birds import BIRDS, BROWN, HABITAT_IDS, PINK
from tomarigi._wingspan.bonus import BONUS_CARDS, LIKED_BIRDS
from tomarigi._wingspan.lexicon import BIRD_NAMES, BONUS_NAMES, GOAL_NAMES
from tomarigi._wingspan.state import Wingspan
from tomarigi._wingspan.words.terms import (
    bird_name,
    bonus_name,
    both,
    counted,
    goal_name,
    habitat_name,
    say,
)

AT_ONCE = Text("Opening hand", "最初の手札")

_PLACES = ("first", "second", "third")
_PIECES = {
    "eggs": ("Scores {n} from eggs.", "卵で{n}点増えます。"),
    "tucked": ("Scores {n} from tucked cards.", "差し込んだカードで{n}点増えます。"),
    "cached": ("Scores {n} from cached food.", "蓄えた餌で{n}点増えます。"),
}


def choosing_at_once(state: State) -> bool:
    return isinstance(state, Wingspan) and state.drafting


def prospect(move: int) -> Text | None:
    if moves.kind_of(move) != moves.PLAY:
        return None
    bird = bird_name(moves.played_bird(move))
    return say("Lets you play {bird} next turn.", "次の手番で{bird}をプレイできます。", bird=bird)


def changes(before: View, after: View) -> list[Fact]:
    seat, old, new = before._seat, before.to_dict(), after.to_dict()
    was, now = old["players"][seat], new["players"][seat]
    if old["phase"] == "draft":
        return list(_opening(now))
    facts = [*_birds(was, now), *_pieces(was, now), *_bonus_cards(was, now)]
    facts += _goals(old["goals"], new["goals"], seat, old["goal_side"] == "green")
    if new["phase"] != "over":
        facts += _supplies(was, now, old["tray"])
    return facts


def _points(count: int) -> Text:
    return Text(plural(count, "point"), str(count))


def _opening(player: Json) -> Iterator[Fact]:
    hand = [BIRD_NAMES.ids.index(bird) for bird in player["hand"]]
    card = BONUS_NAMES.ids.index(player["bonus"][0]["id"])
    bonus = BONUS_CARDS[card]
    if liked := [bird for bird in hand if bonus.counts == LIKED_BIRDS and bonus.likes(bird)]:
        english = "Counts {birds} toward {card}."
        japanese = "{birds}が「{card}」の対象になります。"
        birds = both(map(bird_name, liked))
        yield Fact(len(liked), say(english, japanese, birds=birds, card=bonus_name(card)))
    if lasting := [bird for bird in hand if BIRDS[bird].timing in (BROWN, PINK)]:
        powers = "power works" if len(lasting) == 1 else "powers work"
        english = f"Keeps {{birds}}, whose {powers} all game."
        japanese = "能力を繰り返し使える{birds}を残します。"
        yield Fact(1.5, say(english, japanese, birds=both(map(bird_name, lasting))))
    cards, food = counted(len(hand), "card"), sum(player["food"].values())
    english, japanese = "Starts with {cards} and {food} food.", "{cards}と餌{food}個で始めます。"
    yield Fact(0.5, say(english, japanese, cards=cards, food=food))


def _birds(was: Json, now: Json) -> Iterator[Fact]:
    earlier = {slot["bird"] for row in HABITAT_IDS for slot in was[row]}
    for habitat, row in enumerate(HABITAT_IDS):
        for place, slot in enumerate(now[row], start=1):
            if slot["bird"] in earlier:
                continue
            bird = BIRD_NAMES.ids.index(slot["bird"])
            points = int(BIRDS[bird].points)
            english = "Scores {n} with {bird}, bird {place} in your {row}."
            japanese = "{row}の{place}羽目となる{bird}で{n}点入ります。"
            if not points:
                english = "Adds {bird}, bird {place} in your {row}."
                japanese = "{bird}が{row}の{place}羽目になります。"
            text = say(
                english,
                japanese,
                n=_points(points),
                bird=bird_name(bird),
                place=place,
                row=habitat_name(habitat),
            )
            yield Fact(points + 1, text)


def _pieces(was: Json, now: Json) -> Iterator[Fact]:
    for part, wording in _PIECES.items():
        if (gain := now["score"]["parts"][part] - was["score"]["parts"][part]) > 0:
            yield Fact(gain, say(*wording, n=_points(gain)))


def _bonus_cards(was: Json, now: Json) -> Iterator[Fact]:
    held = {card["id"]: card for card in was["bonus"]}
    offered = was["bonus_offer"]
    for card in now["bonus"]:
        name = bonus_name(BONUS_NAMES.ids.index(card["id"]))
        if card["id"] not in held and card["id"] not in offered:
            yield Fact(2, Text("Gains a bonus card.", "ボーナスカードを獲得します。"))
            continue
        old = held.get(card["id"], {"count": 0, "points": 0})
        if (gain := card["points"] - old["points"]) > 0:
            wording = "Scores {n} for {card}.", "ボーナス「{card}」で{n}点増えます。"
            yield Fact(gain + 1, say(*wording, n=_points(gain), card=name))
        elif card["count"] > old["count"]:
            wording = (
                "Brings your count for {card} to {n}.",
                "ボーナス「{card}」の対象の数が{n}になります。",
            )
            yield Fact(1.2, say(*wording, n=card["count"], card=name))


def _goals(old: list[Json], new: list[Json], seat: int, ranked: bool) -> Iterator[Fact]:
    ahead = [(number, goal) for number, goal in enumerate(old) if not goal["finished"]]
    for distance, (number, was) in enumerate(ahead[:2]):
        now = new[number]
        count, gain = now["counts"][seat], now["points"][seat] - was["points"][seat]
        if count <= was["counts"][seat]:
            continue
        name = goal_name(GOAL_NAMES.ids.index(now["id"]))
        rivals = [other for side, other in enumerate(now["counts"]) if side != seat]
        place = sum(other > count for other in rivals)
        if distance:
            wording = (
                "Brings your count for next round's goal ({goal}) to {n}.",
                "次のラウンドの目的（{goal}）の数が{n}になります。",
            )
            yield Fact(0.8, say(*wording, goal=name, n=count))
        elif gain > 0 and ranked and rivals and place < len(_PLACES):
            verb = Text("Ties for", "タイ") if count in rivals else Text("Takes", "")
            wording = (
                "{verb} {place} place in this round's goal, +{n}.",
                "このラウンドの目的で{place}位{verb}になります（+{n}点）。",
            )
            rank = Text(_PLACES[place], str(place + 1))
            yield Fact(gain + 1, say(*wording, verb=verb, place=rank, n=gain))
        else:
            plus = Text(f", +{gain}", f"（+{gain}点）") if gain > 0 else ""
            wording = (
                "Brings your count for this round's goal to {n}{plus}.",
                "このラウンドの目的の数が{n}になります{plus}。",
            )
            yield Fact(gain + 1, say(*wording, n=count, plus=plus))


def _supplies(was: Json, now: Json, tray: list[str | None]) -> Iterator[Fact]:
    if (food := sum(now["food"].values()) - sum(was["food"].values())) > 0:
        wording = "Takes your food from {old} to {new}.", "手元の餌が{old}個から{new}個に増えます。"
        old = sum(was["food"].values())
        yield Fact(0.7 * food, say(*wording, old=old, new=old + food))
    for bird in (BIRD_NAMES.ids.index(bird) for bird in now["hand"] if bird in tray):
        wording = "Secures {bird}, worth {n}.", "{n}点の{bird}を確保します。"
        yield Fact(1.5, say(*wording, bird=bird_name(bird), n=_points(int(BIRDS[bird].points))))
    if (cards := now["hand_size"] - was["hand_size"]) > 0:
        wording = "Takes your hand from {old} to {new}.", "手札が{old}枚から{new}枚に増えます。"
        old, new = was["hand_size"], now["hand_size"]
        yield Fact(0.7 * cards, say(*wording, old=old, new=Text(plural(new, "card"), str(new))))
