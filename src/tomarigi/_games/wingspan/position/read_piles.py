"""Reads the goals, the feeders and the piles, and deals out whatever is only counted."""

from typing import NoReturn

from mypy_extensions import i16

from tomarigi._core.fields import inside, read_list, read_number, read_object, refuse
from tomarigi._core.text import Text
from tomarigi._games.wingspan.position.box import Box, pile
from tomarigi._games.wingspan.position.reading import POSITION, Reading, at, unknown_cards
from tomarigi._games.wingspan.rules import draft
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.dice import BASE_DIE, DICE, NECTAR_DIE, die
from tomarigi._games.wingspan.rules.goals import COUNT_NOTHING, GOALS, Goal
from tomarigi._games.wingspan.rules.setting_up import ruleset_of
from tomarigi._games.wingspan.rules.supply import TRAY_SLOTS
from tomarigi._games.wingspan.rules.table import GOAL_STREAM, ROUNDS, Table
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.lexicon import FACE_NAMES, GOAL_NAMES
from tomarigi._games.wingspan.words.terms import face_name

_GROUP_KEYS = ("feeder", "tray", "deck", "discard", "deck_size")


def read_goals(reading: Reading) -> None:
    where, box, table = at("goals"), Box(GOAL_NAMES), reading.table
    written = read_list(reading.fields.get("goals", []), where, ROUNDS)
    named = {n: box.take(goal, where) for n, goal in enumerate(written) if goal is not None}
    by_tile: dict[int, int] = {}
    for goal in named.values():
        _admit_goal(reading, GOALS[goal], where)
        if (other := by_tile.setdefault(GOALS[goal].tile, goal)) != goal:
            front, back = box.name(other), box.name(goal)
            refuse(
                where,
                f"“{front.en}” and “{back.en}” are the two faces of one tile.",
                f"「{front.ja}」と「{back.ja}」は同じタイルの表と裏です。",
            )
    for round_ in range(ROUNDS):
        if round_ not in named:
            # A made-up goal must not change how many turns there are.
            faces = pile(
                goal
                for goal in map(int, table.ruleset.goals)
                if GOALS[goal].tile not in by_tile and GOALS[goal].counts != COUNT_NOTHING
            )
            named[round_] = int(faces[table.chance.draw(GOAL_STREAM, faces)])
            by_tile[GOALS[named[round_]].tile] = named[round_]
    table.goals = pile(named[round_] for round_ in range(ROUNDS))


def _admit_goal(reading: Reading, goal: Goal, where: Text) -> None:
    reading.admit(goal.row, where)
    english, japanese = goal.row["name_en"], goal.row["name_ja"]
    if goal.on_map != reading.table.ruleset.duet:
        refuse(
            where,
            f"“{english}” is for games {'with' if goal.on_map else 'without'} the Duet map.",
            f"「{japanese}」は、デュエット{'用' if goal.on_map else '以外'}の目的です。",
        )


def read_supplies(reading: Reading) -> None:
    table = reading.table
    groups = [(reading.fields, POSITION)]
    if table.ruleset.flock:
        where = at("second_group")
        groups.append(
            (read_object(reading.fields.get("second_group", {}), where, _GROUP_KEYS), where)
        )
    elif "second_group" in reading.fields:
        refuse(
            at("second_group"), "it is for six or seven players.", "6〜7人のゲームでのみ使えます。"
        )
    stacks = []
    for fields, where in groups:
        _read_feeder(table, fields.get("feeder", []), inside(where, "feeder"))
        tray = reading.birds.take_all(fields.get("tray", []), inside(where, "tray"), TRAY_SLOTS)
        table.tray = pile([*tray, *[NO_CARD] * (TRAY_SLOTS - len(tray))])
        table.discard = reading.birds.take_all(fields.get("discard", []), inside(where, "discard"))
        stacks.append(reading.birds.take_all(fields.get("deck", []), inside(where, "deck")))
        table.turn_round()
    _deal_unnamed_birds(reading)
    for fields, where in groups[1:]:
        left, named = len(table.deck), len(stacks[1])
        size = fields.get("deck_size", named + left // 2)
        draft.split_deck(
            table, read_number(size, inside(where, "deck_size"), named, named + left) - named
        )
    for (fields, _), stack in zip(groups, stacks, strict=True):
        for slot in range(0 if "tray" in fields else min(TRAY_SLOTS, len(table.deck))):
            table.tray[slot] = i16(table.draw())
        table.deck = pile([*table.deck, *reversed(list(stack))])
        table.stacked = len(stack)
        table.turn_round()


def _read_feeder(table: Table, written: object, where: Text) -> None:
    faces = [FACE_NAMES.read(face, where) for face in read_list(written, where, DICE)]
    nectar = table.ruleset.nectar_dice
    kinds = {"base": (BASE_DIE, DICE - nectar), "nectar": (NECTAR_DIE, nectar)}
    left = {kind: count for kind, (_, count) in kinds.items()}
    # The faces that only one kind of die has are placed first.
    for face in sorted(faces, key=lambda face: face in BASE_DIE and face in NECTAR_DIE):
        kind = next(
            (kind for kind, (sides, _) in kinds.items() if face in sides and left[kind]), None
        )
        if kind is None:
            _refuse_face(table, face, where)
        left[kind] -= 1
        table.feeder += die(face)
        table.nectar_dice += die(face) if kind == "nectar" else 0
    if not faces:
        table.roll_feeder()


def _refuse_face(table: Table, face: int, where: Text) -> NoReturn:
    why = Text("It needs 'oceania' in 'sets'.", "'sets' に 'oceania' が必要です。")
    if table.ruleset.flock and table.ruleset.nectar:
        why = Text(
            "Each feeder has two of Oceania's dice and three of the base game's.",
            "餌箱ごとに、大洋の翼のダイス2個と基本セットのダイス3個を使います。",
        )
    elif table.ruleset.nectar:
        why = Text(
            "Oceania's dice show it only together with another food.",
            "大洋の翼のダイスでは、ほかの餌と組になった目だけです。",
        )
    name = face_name(face)
    refuse(
        where,
        f"this game has no {name.en} die to spare. {why.en}"
        if table.ruleset.flock
        else f"this game has no {name.en} face. {why.en}",
        f"このゲームに{name.ja}の目はありません。{why.ja}",
    )


def _deal_unnamed_birds(reading: Reading) -> None:
    table = reading.table
    _admit_named_birds(reading)
    table.deck = reading.birds.rest(table.ruleset.birds)
    tucked, left = len(reading.face_down), len(table.deck)
    if tucked > left:
        refuse(
            POSITION,
            f"{tucked} cards are tucked, but only {left} are left.",
            f"差し込んだカードが{tucked}枚ありますが、残りのカードは{left}枚です。",
        )
    for side, bird in reading.face_down:
        table.tuck(side, bird, table.draw(), 0)
    for seat, count, where in reading.birds.owed:
        table.players[seat].hand = unknown_cards(count, len(table.deck), table.draw, where)


def _admit_named_birds(reading: Reading) -> None:
    """Naming a swift-start bird shuffles that pack in, unless the position says otherwise."""
    named, table = reading.birds.taken, reading.table
    if "swift_start" not in reading.fields and any(BIRDS[bird].swift_start for bird in named):
        table.ruleset = ruleset_of(table.seats, {**reading.options, "swift_start": True})
    for bird, where in named.items():
        reading.admit(BIRDS[bird].row, where)
        if bird not in table.ruleset.birds:
            name = reading.birds.name(bird)
            refuse(
                where,
                f"'banned' or 'swift_start' leaves {name.en} out of this game.",
                f"{name.ja}は 'banned' か 'swift_start' の指定でゲームから外されています。",
            )


def read_bonus_deck(reading: Reading) -> None:
    table, box, automa = reading.table, reading.bonus_cards, reading.table.automa
    stacked = box.take_all(reading.fields.get("bonus_deck", []), at("bonus_deck"))
    for card, where in box.taken.items():
        if card not in table.ruleset.bonus_cards:
            reading.admit(BONUS_CARDS[card].row, where)
        if BONUS_CARDS[card].automas_own and not (automa and automa.bonus == card):
            name = box.name(card)
            refuse(
                where,
                f"{name.en} is for the Automa alone.",
                f"{name.ja}はオートマ専用のカードです。",
            )
    table.bonus_deck = box.rest(table.ruleset.bonus_cards)
    if automa and automa.bonus == NO_CARD:
        own = table.ruleset.automa_bonus_cards if automa.own_bonus else pile([])
        if not any(BONUS_CARDS[int(card)].suits_automa for card in [*own, *table.bonus_deck]):
            refuse(
                POSITION,
                "no bonus card is left for the Automa.",
                "オートマに渡すボーナスカードが残っていません。",
            )
        automa.bonus = draft.deal_automa_bonus(table, automa)
    for seat, count, where in box.owed:
        table.players[seat].bonus = unknown_cards(
            count, len(table.bonus_deck), table.draw_bonus, where
        )
    table.bonus_deck = pile([*table.bonus_deck, *reversed(list(stacked))])
    table.bonus_stacked = len(stacked)
