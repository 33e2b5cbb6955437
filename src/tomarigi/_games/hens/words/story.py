"""Where the turns and rounds lie among the events, each turn's gist, and what a round decided."""

from collections.abc import Iterator, Sequence

from tomarigi._core.rules import Passage, RoundEnd, Standing
from tomarigi._core.state import Event
from tomarigi._core.text import Text
from tomarigi._games.hens.rules import events
from tomarigi._games.hens.rules.scoring import Tally
from tomarigi._games.hens.rules.state import ROOSTER_ROUND, HensState
from tomarigi._games.hens.rules.yard import FULL_YARD
from tomarigi._games.hens.sets.printed import card_name
from tomarigi._games.hens.words.catalogue import PART_NAMES, half_text

_DRAWS = (events.DREW, events.TOOK)
_ROOSTERS = (events.CHOSE_ROOSTER, events.SHOWED_ROOSTER, events.HAD_NO_HEN)


def passages(state: HensState, told: Sequence[Event]) -> Iterator[Passage]:
    """Counted back from the yards as they stand, since a position's log begins in mid-game."""
    placed, finished = [player.yard.size for player in state.players], False
    for at in reversed(range(len(told))):
        kind, seat, first, _ = told[at]
        before = next((told[n][0] for n in range(at - 1, -1, -1) if _is_a_step(told[n])), None)
        if kind == events.DISCARDED:
            finished = True
        elif kind in (events.PLACED, events.BUILT_COOP):
            placed[seat] -= 1
        elif kind in _DRAWS and before not in _DRAWS:
            yield Passage(at, placed[seat] + 1, seat, None, finished)
        elif kind in _ROOSTERS and before not in _ROOSTERS:
            yield Passage(at, ROOSTER_ROUND)
        elif kind == events.SCORED and before != events.SCORED:
            yield Passage(at, FULL_YARD)
        elif kind == events.ROUND_BEGAN:
            yield Passage(at, first)


def _is_a_step(event: Event) -> bool:
    """A reshuffle can come between a turn's two draws."""
    return event[0] != events.RESHUFFLED


def gist(turn: Sequence[Event]) -> list[Text]:
    """The placement matters most, and then the discard, which the reader may take."""
    deeds = {}
    for kind, _, card, _ in turn:
        if kind in (events.TOOK, events.PLACED, events.DISCARDED):
            name = card_name(card)
            english, japanese = {
                events.TOOK: ("took", "を取得"),
                events.PLACED: ("placed", "を配置"),
                events.DISCARDED: ("discarded", "を捨て札に"),
            }[kind]
            deeds[kind, card] = Text(f"{english} {name.en}", name.ja + japanese)
        elif kind == events.BUILT_COOP:
            deeds[events.PLACED, 0] = Text("built a coop", "鶏小屋を配置")
    later = [deed for (kind, _), deed in deeds.items() if kind != events.TOOK]
    if not later:
        return [Text("is drawing", "カードを引いています"), Text("is drawing", "手番中")]
    return [_listed(list(deeds.values())), _listed(later), later[0]]


def _listed(deeds: list[Text]) -> Text:
    return Text(", ".join(deed.en for deed in deeds), "、".join(deed.ja for deed in deeds))


def round_end(state: HensState, told: Sequence[Event]) -> RoundEnd | None:
    """Only two rounds decide anything: the sixth the roosters, and the last the goal."""
    if told[-1][0] == events.SCORED:
        return _goal_met(state)
    standings = [
        Standing(
            seat, [card_name(card) if kind == events.SHOWED_ROOSTER else Text("no hen", "なし")]
        )
        for kind, seat, card, _ in told
        if kind in (events.SHOWED_ROOSTER, events.HAD_NO_HEN)
    ]
    if not standings:
        return None
    note = Text(
        "A rooster's group scores its eggs at the end, unless it is then the largest.",
        "おんどりのいるグループは、終了時に最大グループでなければ、卵の数だけ得点になります。",
    )
    subject = Text("The roosters are placed", "おんどりの置き場所が決まりました")
    return RoundEnd(ROOSTER_ROUND, subject, [Text("On the hen", "置いた鶏")], standings, [note])


def _goal_met(state: HensState) -> RoundEnd:
    goal = state.goal
    halves = {PART_NAMES["goal_top"]: goal.top, PART_NAMES["goal_bottom"]: goal.bottom}
    standings = []
    for seat, player in enumerate(state.players):
        points = [Tally(player.yard).goal_half(half) for half in halves.values()]
        signed = [f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0" for n in points]
        standings.append(Standing(seat, [Text(n, f"{n}点") for n in signed]))
    notes = [
        Text(f"{name.en}: {half_text(half).en}.", f"{name.ja}：{half_text(half).ja}")
        for name, half in halves.items()
    ]
    subject = Text(f"Goal {goal.number}", f"目標{goal.number}の結果")
    return RoundEnd(FULL_YARD, subject, list(halves), standings, notes)
