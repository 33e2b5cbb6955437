"""The log's sentences about the Automa."""

from tomarigi._core.state import Event
from tomarigi._core.text import Text, plural, same
from tomarigi._games.wingspan.rules import events, moves
from tomarigi._games.wingspan.rules.automa import ENTRIES
from tomarigi._games.wingspan.rules.goals import GOALS
from tomarigi._games.wingspan.sets.birds import HABITAT_IDS, UNKNOWN
from tomarigi._games.wingspan.words.moves import move_parts, usual_line
from tomarigi._games.wingspan.words.terms import (
    AUTOMA,
    bird_name,
    counted,
    face_name,
    goal_name,
    say,
)


def narrate(event: Event) -> Text | None:
    return _of_its_deeds(event) or _of_its_cards(event) or _of_its_tokens(event)


def _of_its_deeds(event: Event) -> Text | None:
    kind, _, first, second = event
    match kind:
        case events.AUTOMA_TOOK_DICE:
            return say(
                "The Automa removed {dice} showing {face} from the feeder.",
                "オートマが餌箱から{face}の{dice}を取り除きました。",
                dice=counted(second, "die"),
                face=face_name(first),
            )
        case events.AUTOMA_TOOK_BIRD if first == UNKNOWN:
            return Text(
                "The Automa took a face-down card from the deck.",
                "オートマが鳥の山のカードを1枚、裏向きで獲得しました。",
            )
        case events.AUTOMA_TOOK_BIRD:
            line = (
                "The Automa took {bird} from the tray.",
                "オートマがカードトレイから{bird}を獲得しました。",
            )
            return say(*line, bird=bird_name(first))
        case events.AUTOMA_DISCARDED:
            return say(
                "The Automa discarded {bird} from the tray, which also fits its bonus card.",
                "オートマが、同じくボーナスカードの条件に合う{bird}をカードトレイから捨てました。",
                bird=bird_name(first),
            )
        case events.AUTOMA_REROLLED if first:
            return Text(
                "The Automa had emptied the feeder, so all the dice were rerolled.",
                "オートマが餌箱を空にしたので、ダイスをすべて振り直しました。",
            )
        case events.AUTOMA_REROLLED:
            return Text(
                "The Automa rerolled the feeder, which showed only one face.",
                "餌箱の出目が1種類だけだったので、オートマがダイスを振り直しました。",
            )
        case events.AUTOMA_LAID:
            line = "The Automa gained {eggs}.", "オートマが{eggs}を獲得しました。"
            return say(*line, eggs=counted(first, "egg"))
        case events.AUTOMA_MOVED_CUBE:
            return say(
                "The Automa {moved} this round's goal, and now has {cubes} there.",
                "オートマがこのラウンドの{moved}（現在{cubes}個）。",
                moved=Text("put a cube on", "目的にコマを1個置きました")
                if first > 0
                else Text("took a cube off", "目的からコマを1個取り除きました"),
                cubes=second or Text("none", "0"),
            )
    return None


def _of_its_cards(event: Event) -> Text | None:
    kind, _, first, second = event
    match kind:
        case events.AUTOMA_TURNED if ENTRIES[first, second].pink:
            return say(
                "The Automa turned up card {number}, which activates pink powers.",
                "オートマが{number}番のカードをめくりました。ピンクの能力が発動するカードです。",
                number=first + 1,
            )
        case events.AUTOMA_TURNED:
            line = (
                "The Automa turned up card {number}.",
                "オートマが{number}番のカードをめくりました。",
            )
            return say(*line, number=first + 1)
        case events.AUTOMA_BEGAN:
            return say(
                "The Automa's base value for this round's goal ({goal}) is {base}.",
                "このラウンドの目的「{goal}」で、オートマの基準値は{base}です。",
                goal=goal_name(first),
                base=_base(first, second),
            )
        case events.AUTOMA_COUNTED:
            return automa_sum(*events.unpair(first), second)
    return None


def _of_its_tokens(event: Event) -> Text | None:
    kind, _, first, second = event
    match kind:
        case events.AUTOMA_GOT_TOKENS:
            return say(
                "The Automa got {tokens} for its share, and now has {count}.",
                "オートマが分け前としてトークンを{n}個獲得しました（現在{count}個）。",
                tokens=plural(first, "token"),
                n=first,
                count=second,
            )
        case events.AUTOMA_TOOK_SPACE:
            line = usual_line(moves.TOKEN)
            return line and say(*line, who=AUTOMA, **move_parts(moves.TOKEN + first, ()))
        case events.AUTOMA_SPENT_NECTAR:
            return say(
                "The Automa turned up card {number}. Its spent nectar is now {forest} in the "
                "forest, {grassland} in the grassland and {wetland} in the wetland.",
                "オートマが{number}番のカードをめくり、使った花蜜は森林{forest}個、草原{grassland}個、"
                "湿地{wetland}個になりました。",
                number=first + 1,
                **{row: (second >> (at * 10)) & 0x3FF for at, row in enumerate(HABITAT_IDS)},
            )
    return None


def _base(goal: int, round_: int) -> str:
    return str(GOALS[goal].automa_base[round_]).replace("-", "\N{MINUS SIGN}")


def automa_sum(goal: int, round_: int, cubes: int) -> Text:
    """How the Automa's count for a goal comes about (A17)."""
    count = GOALS[goal].automa_count(round_, cubes)
    beyond = GOALS[goal].automa_base[round_] + cubes - count
    limit = same("")
    if beyond:
        limit = (
            Text(", the most allowed", "上限の")
            if beyond > 0
            else Text(", the least allowed", "下限の")
        )
    return say(
        "The Automa's base value of {base} and {cubes} on the goal count as {count}{limit}.",
        "オートマの達成数は、基準値{base}に{cubes}を足して、{limit}{count}です。",
        base=_base(goal, round_),
        cubes=Text(plural(cubes, "cube"), f"コマ{cubes}個"),
        count=count,
        limit=limit,
    )
