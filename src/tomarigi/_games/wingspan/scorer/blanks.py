"""The blanks on a sheet that could change its result, each as a sentence that asks for it."""

from collections.abc import Callable, Iterator

from tomarigi._core.fields import Json
from tomarigi._core.text import Text, all_of
from tomarigi._games.wingspan.options import options_of
from tomarigi._games.wingspan.position import doubts
from tomarigi._games.wingspan.position.gaps import rounds_named
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE
from tomarigi._games.wingspan.rules.bonus import CACHED_FOOD, CARDS_IN_HAND, FOOD_IN_STOCK
from tomarigi._games.wingspan.rules.goals import COUNT_NOTHING, GOALS, goal_count
from tomarigi._games.wingspan.rules.scoring import spent_nectar
from tomarigi._games.wingspan.rules.setting_up import ruleset_of
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import ROUNDS
from tomarigi._games.wingspan.scorer.entries import Entry, Held, Sheet
from tomarigi._games.wingspan.scorer.reasons import count_for
from tomarigi._games.wingspan.sets.birds import HABITATS
from tomarigi._games.wingspan.words.terms import bird_name, bonus_name, habitat_name, say

_LAST = ROUNDS - 1


def missing(table: Wingspan, sheet: Sheet) -> Iterator[Text]:
    if sheet.has_goals:
        yield from _counts(table, sheet)
        yield from _duet_goals(table, sheet)
    yield from _edition(table, sheet)
    for seat, entry in enumerate(sheet.entries[: table.seats]):
        if "bonus" not in entry.totals:
            yield from _bonus(table, sheet, seat)
    if table.ruleset.nectar:
        yield from _nectar(table, sheet.entries)
    if table.ruleset.duet:
        yield from _map(sheet.entries)
    if table.automa:
        yield from _automa(table, sheet.entries[AUTOMA_SIDE])


def missing_for_a_tie(table: Wingspan, sheet: Sheet, columns: list[Json]) -> Iterator[Text]:
    best = max(column["total"] for column in columns)
    level = [side for side, column in enumerate(columns) if column["total"] == best]
    blank = [
        e.who for at, e in enumerate(sheet.entries[: table.seats]) if at in level and e.food is None
    ]
    if len(level) > 1 and blank:
        yield say(
            "It is a tie, which food left breaks. Enter that of {who} (0 for none).",
            "同点のため、残った餌で勝敗が決まります。{who}の餌の数（なければ0）を入力してください。",
            who=all_of(blank),
        )
    elif len(level) > 1 and table.automa and _lacks_tokens(table, sheet.entries[AUTOMA_SIDE]):
        yield _ask_for_tokens()


def is_counted(table: Wingspan, sheet: Sheet, side: int, round_: int) -> bool:
    """Whether a count that is left blank can be worked out."""
    goal = sheet.goals[round_]
    if goal is None:
        return False
    if GOALS[goal].counts == COUNT_NOTHING:
        return True
    if round_ < _LAST or (side < table.seats and doubts.late_changers(table, GOALS[goal], side)):
        return False
    if GOALS[goal].on_map:
        return "duet" in sheet.entries[side].position
    return side < table.seats and GOALS[goal].counts not in doubts.COUNTED_IN


def _by_places(
    entries: list[Entry], places: int, matters: Callable[[int, int], bool]
) -> Iterator[tuple[tuple[int, ...], Text]]:
    """Players with the same blanks are asked in one sentence."""
    asked: dict[tuple[int, ...], list[Text]] = {}
    for side, entry in enumerate(entries):
        if blanks := tuple(at for at in range(places) if matters(side, at)):
            asked.setdefault(blanks, []).append(entry.who)
    return ((blanks, all_of(names)) for blanks, names in asked.items())


def _counts(table: Wingspan, sheet: Sheet) -> Iterator[Text]:
    worked_out = [at for at, entry in enumerate(sheet.entries) if "goals" not in entry.totals]

    def matters(side: int, round_: int) -> bool:
        if sheet.entries[side].goal_counts[round_] is not None:
            return False
        # Where counts are ranked, one also moves a rival's place.
        moves_rival = any(goal_count(table, round_, rival) for rival in worked_out)
        return not is_counted(table, sheet, side, round_) and (
            side in worked_out or (moves_rival and not table.ruleset.blue_side)
        )

    for rounds, who in _by_places(sheet.entries, ROUNDS, matters):
        yield say(
            "Enter the goal counts of {who} for {rounds} (0 for none), or a total for goals.",
            "{who}の{rounds}の目的の達成数（なければ0）か、目的の合計点を入力してください。",
            who=who,
            rounds=rounds_named(rounds),
        )
    if (last := sheet.goals[_LAST]) is not None:
        seats = [seat for seat in range(table.seats) if matters(seat, _LAST)]
        birds = {bird for seat in seats for bird in doubts.late_changers(table, GOALS[last], seat)}
        if birds:
            yield say(
                "The fourth goal is counted before game-end powers, "
                "so enter the count as it was before that of {birds}.",
                "第4ラウンドの目的は、ゲーム終了時の能力より先に数えます。"
                "{birds}の能力を使う前の数を入力してください。",
                birds=all_of(map(bird_name, sorted(birds))),
            )


def _duet_goals(table: Wingspan, sheet: Sheet) -> Iterator[Text]:
    if table.ruleset.duet and any("goals" not in entry.totals for entry in sheet.entries):
        named = [goal for goal in sheet.goals if goal is not None]
        if rounds := doubts.may_be_fewest(table, named, [g is None for g in sheet.goals]):
            yield say(
                "Choose the goal of {rounds}, since one of Duet's is won by the lower count.",
                "デュエットには少ないほうが勝つ目的もあるため、{rounds}の目的を選んでください。",
                rounds=rounds_named(rounds),
            )


def _open_cards(entry: Entry) -> list[tuple[int, Held]]:
    """Those whose points have to be worked out."""
    held = [] if "bonus" in entry.totals else [*entry.bonus, *(entry.copies or [])]
    return [(one.card, one) for one in held if one.card is not None and one.points is None]


def _edition(table: Wingspan, sheet: Sheet) -> Iterator[Text]:
    if "edition" in sheet.position:
        return
    printings = (
        table.ruleset.bonus,
        ruleset_of(table.seats, options_of(table) | {"edition": "ja"}).bonus,
    )
    unlike = {
        card
        for player, entry in zip(table.players, sheet.entries, strict=False)
        for card, held in _open_cards(entry)
        if len(
            {cards[card].points(count_for(cards[card], player, entry, held)) for cards in printings}
        )
        > 1
    }
    for card in sorted(unlike):
        yield say(
            "Choose the edition of {card}: the Japanese card scores differently.",
            "「{card}」が英語版か、日本語版の「{title}」かを選んでください。得点が変わります。",
            card=bonus_name(card),
            title=bonus_name(card, japanese_edition=True).ja,
        )


def _bonus(table: Wingspan, sheet: Sheet, seat: int) -> Iterator[Text]:
    entry = sheet.entries[seat]
    if any(
        held.card is None and held.points is None for held in [*entry.bonus, *(entry.copies or [])]
    ):
        yield say(
            "Choose the unknown bonus cards of {who}.",
            "{who}の不明なボーナスカードを選んでください。",
            who=entry.who,
        )
    if entry.copies is None and (birds := doubts.copiers(table.players[seat])):
        yield say(
            "Choose the bonus card that {who} copied with {birds}.",
            "{who}が{birds}の能力でまねたボーナスカードを選んでください。",
            who=entry.who,
            birds=all_of(map(bird_name, birds)),
        )
    for number in dict.fromkeys(card for card, held in _open_cards(entry) if held.counted is None):
        card = table.ruleset.bonus[number]
        if card.counts == CARDS_IN_HAND:
            form = (
                "Enter how many cards {who} holds, as the count for {card}.",
                "「{card}」の対象の数に、{who}の手札の枚数を入力してください。",
            )
        elif card.counts == FOOD_IN_STOCK and entry.food is None:
            form = (
                "Enter the food that {who} has left, which {card} counts.",
                "「{card}」は残った餌を数えます。{who}の残った餌の数を入力してください。",
            )
        elif card.counts == CACHED_FOOD and (
            "cached" in entry.totals or doubts.cache_is_unclear(table, seat, card, entry.position)
        ):
            form = (
                "Enter how many fish and rodents {who} has cached, as the count for {card}.",
                "「{card}」の対象の数に、{who}が蓄えた魚とげっ歯類の数を入力してください。",
            )
        else:
            continue
        yield say(*form, who=entry.who, card=bonus_name(number))


def _nectar(table: Wingspan, entries: list[Entry]) -> Iterator[Text]:
    worked_out = [at for at, entry in enumerate(entries) if "nectar" not in entry.totals]

    def matters(side: int, habitat: int) -> bool:
        moves_rival = any(spent_nectar(table, rival, habitat) for rival in worked_out)
        return entries[side].nectar[habitat] is None and (side in worked_out or moves_rival)

    for habitats, who in _by_places(entries, HABITATS, matters):
        yield say(
            "Enter the nectar that {who} spent in the {rows} (0 for none), or a total for nectar.",
            "{who}が{rows}で使った花蜜の数（なければ0）か、花蜜の合計点を入力してください。",
            who=who,
            rows=all_of(map(habitat_name, habitats)),
        )


def _map(entries: list[Entry]) -> Iterator[Text]:
    if blank := [e.who for e in entries if "duet" not in e.position and "duet" not in e.totals]:
        yield say(
            "Mark the tokens of {who} on the Duet map, or enter a total for the map.",
            "{who}のトークンをデュエットマップに置くか、マップの合計点を入力してください。",
            who=all_of(blank),
        )


def _lacks_tokens(table: Wingspan, automa: Entry) -> bool:
    return table.ruleset.asia and "tokens" not in automa.position


def _ask_for_tokens() -> Text:
    return Text(
        "Enter the tokens that the Automa got in place of goods (0 for none).",
        "オートマが資源の代わりに得たトークンの数（なければ0）を入力してください。",
    )


def _automa(table: Wingspan, automa: Entry) -> Iterator[Text]:
    parts = {"birds": "face_down", "eggs": "eggs"}
    if any(part not in automa.totals and key not in automa.position for part, key in parts.items()):
        yield Text(
            "Enter the Automa's face-down birds and its eggs (0 for none), or their totals.",
            "オートマの裏向きの鳥と卵の数（なければ0）か、それぞれの合計点を入力してください。",
        )
    if "eggs" not in automa.totals and _lacks_tokens(table, automa):
        yield _ask_for_tokens()
