"""Reads a position. It checks physical limits only, never whether play could have led there."""

from collections.abc import Callable

from librt.vecs import vec
from mypy_extensions import i16

from tomarigi._core.chance import Chance
from tomarigi._core.fields import (
    Json,
    inside,
    player_place,
    read_flag,
    read_list,
    read_number,
    read_object,
    read_player_name,
    refuse,
)
from tomarigi._core.text import Text
from tomarigi._games.wingspan.options import OPTION_KEYS, bare_table, read_option_fields, ruleset_of
from tomarigi._games.wingspan.position.box import Box, pile
from tomarigi._games.wingspan.powers.pink import seat_bird
from tomarigi._games.wingspan.rules import draft
from tomarigi._games.wingspan.rules.automa import AUTOMA_SIDE, Automa
from tomarigi._games.wingspan.rules.bonus import BONUS_CARDS
from tomarigi._games.wingspan.rules.dice import DICE, die
from tomarigi._games.wingspan.rules.food import MOST_OF_A_FOOD, in_diet, token
from tomarigi._games.wingspan.rules.goals import GOALS, goal_count
from tomarigi._games.wingspan.rules.player import COLUMNS, MOST_CACHED, Player, new_player
from tomarigi._games.wingspan.rules.rounds import (
    announce_goal,
    begin_turn,
    close_round,
    next_to_play,
)
from tomarigi._games.wingspan.rules.ruleset import Ruleset
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.table import (
    GOAL_STREAM,
    MOST_SEATS,
    ROUNDS,
    TRAY_SLOTS,
    turns_in_round,
)
from tomarigi._games.wingspan.sets.birds import BIRDS, HABITAT_IDS, NO_CARD, PINK
from tomarigi._games.wingspan.words.lexicon import (
    BIRD_NAMES,
    BONUS_NAMES,
    FACE_NAMES,
    FOOD_NAMES,
    GOAL_NAMES,
    HABITAT_NAMES,
)
from tomarigi._games.wingspan.words.terms import face_name, food_name

_POSITION = Text("The position", "局面")
_KEYS = (
    *("game", "players", "round", "to_move", "first_player", "goals", "feeder", "tray", "deck"),
    *("discard", "bonus_deck", "automa_holds", *OPTION_KEYS),
)
_PLAYER_KEYS = (
    *("name", "turns_left", *HABITAT_IDS, "hand", "food", "bonus", "bonus_discards"),
    "goal_counts",
)
_BIRD_KEYS = ("bird", "eggs", "cached", "tucked", "used")
_AUTOMA_KEYS = ("bonus", "face_up", "face_down", "eggs", "cubes", "goal_counts", "deck")
_MOST_GOAL_ITEMS = 99
_MOST_AUTOMA_EGGS = 999


def read_position(position: Json, chance: Chance) -> Wingspan:
    return _Reader(read_object(position, _POSITION, _KEYS, required=["players"]), chance).read()


def _at(key: str) -> Text:
    return inside(_POSITION, key)


class _Reader:
    def __init__(self, fields: Json, chance: Chance) -> None:
        self.fields = fields
        self.players = read_list(fields["players"], _at("players"), MOST_SEATS)
        if not self.players:
            refuse(_at("players"), "there must be at least one.", "1人以上必要です。")
        self.options = read_option_fields(len(self.players), fields, _POSITION)
        self.table = bare_table(len(self.players), self.options, chance)
        self.birds = Box(BIRD_NAMES)
        self.bonus_cards = Box(BONUS_NAMES)
        self.face_down: list[int] = []  # the side of each card that is tucked but not named
        self.goal_counts: list[tuple[dict[int, int], Text]] = []  # by side

    def read(self) -> Wingspan:
        table, fields = self.table, self.fields
        table.round = read_number(fields.get("round", 1), _at("round"), 1, ROUNDS) - 1
        table.goals_scored = table.round
        table.first_player = self._seat("first_player")
        table.players = vec[Player]([new_player() for _ in self.players])
        for seat, player in enumerate(self.players):
            self._read_player(seat, player)
        if table.automa:
            self._read_automa(table.automa)
        elif "automa_holds" in fields:
            refuse(_at("automa_holds"), "'automa' is missing.", "'automa' がありません。")
        self._read_goals()
        self._read_feeder()
        self._read_bird_piles()
        self._read_bonus_deck()
        self._resume(self._seat("to_move"))
        return table

    def _seat(self, key: str) -> int:
        return read_number(self.fields.get(key, 0), _at(key), 0, self.table.seats - 1)

    def _read_player(self, seat: int, written: object) -> None:
        where = player_place(seat, written)
        fields = read_object(written, where, _PLAYER_KEYS)
        player = self.table.players[seat]
        read_player_name(fields.get("name", ""), inside(where, "name"))
        turns = turns_in_round(self.table.round)
        player.turns_left = read_number(
            fields.get("turns_left", turns), inside(where, "turns_left"), 0, turns
        )
        for habitat, names in enumerate(HABITAT_NAMES.names):
            row = inside(where, Text(*names[1:3]))
            for column, bird in enumerate(read_list(fields.get(names[0], []), row, COLUMNS), 1):
                slot = inside(row, Text(f"slot {column}", f"{column}列目"))
                self._read_bird(seat, habitat, bird, slot)
        player.hand = self.birds.take_held(fields.get("hand", []), inside(where, "hand"), seat)
        player.food = _read_food(fields.get("food", {}), inside(where, "food"), self.table.ruleset)
        player.bonus = self.bonus_cards.take_held(
            fields.get("bonus", []), inside(where, "bonus"), seat
        )
        player.bonus_discards = self.bonus_cards.take_all(
            fields.get("bonus_discards", []), inside(where, "bonus_discards")
        )
        self._read_goal_counts(fields, where)

    def _read_bird(self, seat: int, habitat: int, written: object, where: Text) -> None:
        written = {"bird": written} if isinstance(written, str) else written
        fields = read_object(written, where, _BIRD_KEYS, required=["bird"])
        bird = self.birds.take(fields["bird"], where)
        card, name = BIRDS[bird], self.birds.name(bird)
        if not card.lives_in(habitat):
            _, english, japanese = HABITAT_NAMES.names[habitat]
            refuse(
                where,
                f"{name.en} cannot live in the {english} habitat.",
                f"{name.ja}は{japanese}には置けません。",
            )
        eggs = read_number(fields.get("eggs", 0), inside(where, "eggs"), 0, _MOST_GOAL_ITEMS)
        if eggs > card.egg_limit:
            refuse(
                where,
                f"{name.en} has an egg limit of {card.egg_limit}, not {eggs} eggs.",
                f"{name.ja}の卵の配置上限は{card.egg_limit}個ですが、{eggs}個あります。",
            )
        cached = read_number(fields.get("cached", 0), inside(where, "cached"), 0, MOST_CACHED)
        tucked = read_number(fields.get("tucked", 0), inside(where, "tucked"), 0, len(BIRDS))
        player = self.table.players[seat]
        slot = seat_bird(self.table, seat, bird, habitat)
        player.add_eggs(slot, eggs)
        player.count_cached(slot, cached)
        player.add_tucked(slot, tucked)
        self.face_down += [seat] * tucked
        if read_flag(fields.get("used", False), inside(where, "used")):
            if card.timing != PINK:
                refuse(
                    where,
                    f"'used' is for pink powers, and {name.en} has none.",
                    f"'used' はピンクの能力用ですが、{name.ja}にはありません。",
                )
            player.use_pink(slot)

    def _read_goal_counts(self, fields: Json, where: Text) -> None:
        where = inside(where, "goal_counts")
        written = read_list(fields.get("goal_counts", []), where, ROUNDS)
        counts = {
            round_: read_number(count, where, 0, _MOST_GOAL_ITEMS)
            for round_, count in enumerate(written)
            if count is not None
        }
        self.goal_counts.append((counts, where))

    def _read_automa(self, automa: Automa) -> None:
        where = _at("automa_holds")
        fields = read_object(self.fields.get("automa_holds", {}), where, _AUTOMA_KEYS)

        def number(key: str, most: int) -> int:
            return read_number(fields.get(key, 0), inside(where, key), 0, most)

        automa.begin_round(self.table.round)
        automa.face_up = self.birds.take_all(fields.get("face_up", []), inside(where, "face_up"))
        automa.face_down = number("face_down", len(BIRDS))
        automa.eggs = number("eggs", _MOST_AUTOMA_EGGS)
        automa.cubes = number("cubes", turns_in_round(0))
        self.face_down += [AUTOMA_SIDE] * automa.face_down
        self._read_goal_counts(fields, where)
        if "bonus" in fields:
            automa.bonus = self.bonus_cards.take(fields["bonus"], inside(where, "bonus"))
            if not BONUS_CARDS[automa.bonus].suits_automa:
                name = self.bonus_cards.name(automa.bonus)
                refuse(
                    where, f"the Automa cannot use {name.en}.", f"オートマは{name.ja}を使えません。"
                )
        if "deck" in fields:
            self._read_automa_deck(automa, fields["deck"], inside(where, "deck"))

    def _read_automa_deck(self, automa: Automa, written: object, where: Text) -> None:
        first, last = automa.deck[0] + 1, automa.deck[-1] + 1
        numbers = read_list(written, where, len(automa.deck))
        cards = {read_number(number, where, first, last) - 1 for number in numbers}
        if len(cards) < max(len(numbers), self.table.players[0].turns_left):
            refuse(
                where,
                "it needs a different card for each turn left.",
                "残りの手番ごとに、異なるカードが1枚ずつ必要です。",
            )
        automa.deck = pile(sorted(cards))

    def _read_goals(self) -> None:
        where, box = _at("goals"), Box(GOAL_NAMES)
        written = read_list(self.fields.get("goals", []), where, ROUNDS)
        named = {at: box.take(goal, where) for at, goal in enumerate(written) if goal is not None}
        by_tile: dict[int, int] = {}
        for goal in named.values():
            if (other := by_tile.setdefault(GOALS[goal].tile, goal)) != goal:
                front, back = box.name(other), box.name(goal)
                refuse(
                    where,
                    f"“{front.en}” and “{back.en}” are the two faces of one tile.",
                    f"「{front.ja}」と「{back.ja}」は同じタイルの表と裏です。",
                )
        for round_ in range(ROUNDS):
            if round_ not in named:
                faces = pile(
                    at for at in map(int, self.table.ruleset.goals) if GOALS[at].tile not in by_tile
                )
                named[round_] = int(faces[self.table.chance.draw(GOAL_STREAM, faces)])
                by_tile[GOALS[named[round_]].tile] = named[round_]
        self.table.goals = pile(named[round_] for round_ in range(ROUNDS))

    def _read_feeder(self) -> None:
        faces = read_list(self.fields.get("feeder", []), _at("feeder"), DICE)
        for written in faces:
            face = FACE_NAMES.read(written, _at("feeder"))
            if face not in self.table.ruleset.die:
                _not_in_game(_at("feeder"), face_name(face))
            self.table.feeder += die(face)
        if not faces:
            self.table.roll_feeder()

    def _read_bird_piles(self) -> None:
        table, fields = self.table, self.fields
        tray = self.birds.take_all(fields.get("tray", []), _at("tray"), TRAY_SLOTS)
        table.tray = pile([*tray, *[NO_CARD] * (TRAY_SLOTS - len(tray))])
        table.discard = self.birds.take_all(fields.get("discard", []), _at("discard"))
        stacked = self.birds.take_all(fields.get("deck", []), _at("deck"))
        self._admit_named_birds()
        table.deck = self.birds.rest(table.ruleset.birds)
        if len(self.face_down) > len(table.deck):
            refuse(
                _POSITION,
                f"{len(self.face_down)} cards are tucked, but only {len(table.deck)} are left.",
                f"差し込んだカードが{len(self.face_down)}枚ありますが、"
                f"残りのカードは{len(table.deck)}枚です。",
            )
        for side in self.face_down:
            table.tuck(side, table.draw(), 0)
        for seat, count, where in self.birds.owed:
            table.players[seat].hand = _unknown_cards(count, len(table.deck), table.draw, where)
        for slot in range(0 if "tray" in fields else min(TRAY_SLOTS, len(table.deck))):
            table.tray[slot] = i16(table.draw())
        table.deck = pile([*table.deck, *reversed(list(stacked))])
        table.stacked = len(stacked)

    def _admit_named_birds(self) -> None:
        """Naming a swift-start bird shuffles that pack in, unless the position says otherwise."""
        named = self.birds.taken
        if "swift_start" not in self.fields and any(BIRDS[bird].swift_start for bird in named):
            self.table.ruleset = ruleset_of({**self.options, "swift_start": True})
        for bird, where in named.items():
            if bird not in self.table.ruleset.birds:
                name = self.birds.name(bird)
                refuse(
                    where,
                    f"'banned' or 'swift_start' leaves {name.en} out of this game.",
                    f"{name.ja}は 'banned' か 'swift_start' の指定でゲームから外されています。",
                )

    def _read_bonus_deck(self) -> None:
        table = self.table
        stacked = self.bonus_cards.take_all(self.fields.get("bonus_deck", []), _at("bonus_deck"))
        table.bonus_deck = self.bonus_cards.rest(table.ruleset.bonus_cards)
        if table.automa and table.automa.bonus == NO_CARD:
            if not any(BONUS_CARDS[int(card)].suits_automa for card in table.bonus_deck):
                refuse(
                    _POSITION,
                    "no bonus card is left for the Automa.",
                    "オートマに渡すボーナスカードが残っていません。",
                )
            table.automa.bonus = draft.deal_automa_bonus(table)
        for seat, count, where in self.bonus_cards.owed:
            left = len(table.bonus_deck)
            table.players[seat].bonus = _unknown_cards(count, left, table.draw_bonus, where)
        table.bonus_deck = pile([*table.bonus_deck, *reversed(list(stacked))])
        table.bonus_stacked = len(stacked)

    def _resume(self, to_move: int) -> None:
        table = self.table
        round_over = not any(player.turns_left for player in table.players)
        finished = table.round + round_over
        for side, (given, where) in enumerate(self.goal_counts):
            if (written := max(given, default=-1) + 1) > finished:
                refuse(
                    where,
                    f"there are {written} counts, but finished rounds number {finished}.",
                    f"終わったラウンドは{finished}回ですが、{written}個あります。",
                )
            for round_ in range(finished):
                # A count left out is 0 for an earlier round, and the mat's for the one ending.
                count = given.get(round_, goal_count(table, round_, side))
                if side < table.seats:
                    table.players[side].mark_goal(round_, count)
                elif table.automa:
                    table.automa.goal_counts[round_] = count
        if round_over:
            announce_goal(table)
            close_round(table)
        else:
            begin_turn(table, next_to_play(table, to_move))
        table.advance(True)


def _not_in_game(where: Text, what: Text) -> None:
    refuse(where, f"this game has no {what.en}.", f"このゲームに{what.ja}はありません。")


def _unknown_cards(count: int, left: int, draw: Callable[[], int], where: Text) -> "vec[i16]":
    if count > left:
        refuse(
            where,
            f"it has {count} unknown cards, but only {left} are left.",
            f"不明なカードが{count}枚ありますが、残りのカードは{left}枚です。",
        )
    return pile(draw() for _ in range(count))


def _read_food(written: object, where: Text, ruleset: Ruleset) -> int:
    counts: dict[int, int] = {}
    names = list(written) if isinstance(written, dict) else []
    for name, count in read_object(written, where, names).items():
        food = FOOD_NAMES.read(name, where)
        if not in_diet(ruleset.foods, food):
            _not_in_game(where, food_name(food))
        if food in counts:
            _, english, japanese, *_ = FOOD_NAMES.names[food]
            refuse(where, f"{english} appears twice.", f"{japanese}が2回書かれています。")
        counts[food] = read_number(count, inside(where, name), 0, MOST_OF_A_FOOD)
    return sum(token(food) * count for food, count in counts.items())
