"""A Tomarigi game that follows the peer's, for our bot to look at and to compare with.

Each turn starts from the peer's position. The turn so far is replayed from there for every
question, with the peer's draws and rolls. The bot gets only its seat's `View`, as at any table.
"""

import time
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from typing import Any, cast

from librt.vecs import append

import tomarigi
from tomarigi._core.backstage import seen_in, state_of
from tomarigi._core.chance import Script, ScriptError
from tomarigi._core.fields import Json
from tomarigi._games.wingspan.rules.dice import FACE_IDS
from tomarigi._games.wingspan.rules.notes import EVERYONE, note
from tomarigi._games.wingspan.rules.state import Wingspan
from tomarigi._games.wingspan.rules.steps import bird_of
from tomarigi._games.wingspan.rules.supply import DICE_STREAM
from tomarigi._games.wingspan.sets.birds import BIRDS, NO_CARD
from tomarigi._games.wingspan.words.lexicon import BIRD_NAMES, BONUS_NAMES
from tomarigi._games.wingspan.words.moves import NOTATIONS
from tomarigi._kit.bots.learned import judge_of

_NUMBERS = {bird: number for number, bird in enumerate(BIRD_NAMES.ids)}
_UNORDERED = ("feeder", "tray", "discard", "hand", "bonus", "bonus_discards")


def _power(bird: str | None) -> str:
    return BIRDS[_NUMBERS[bird]].row["power"].partition("(")[0] if bird else "the mat"


def _verb(move: str) -> str:
    return move.partition(" ")[0]


class Replay:
    """The peer's moves, made in Tomarigi's order.

    The engines differ on who acts first within a turn, so each seat has a queue of moves, and so
    has each pink bird. Where no queue has a move for a decision, it is skipped.
    """

    def __init__(self, start: tomarigi.Game, moves: list[Json], dice: list[str]) -> None:
        self.game = start.clone()
        self.table = cast(Wingspan, state_of(self.game))
        self.script = self.table.chance = Script(0)
        self.script.outcomes = [(DICE_STREAM, FACE_IDS.index(face)) for face in dice]
        self.queues: dict[tuple[int, str | None], deque[Json]] = defaultdict(deque)
        for entry in moves:
            self.queues[entry["seat"], entry["pink"]].append(entry)
        self.made: list[str] = []
        self.skipped: list[tuple[str | None, str]] = []  # a bird, and a move that it had
        self.differences: set[str] = set()

    def decisions(self) -> Iterator[tuple[int, str | None, list[str]]]:
        """Yields the seat, bird and legal moves before each move, until the turn ends or jams."""
        while self.game.turn == 0 and (seat := self.game.to_move) is not None:
            number = bird_of(self.table.top())
            bird = None if number == NO_CARD else BIRD_NAMES.ids[number]
            legal = self.game.legal_moves()
            yield seat, bird, legal
            move = self._next_move(seat, bird, legal)
            if move not in legal:
                return
            self.made.append(move)
            try:
                self.game.apply(move)
            except ScriptError:
                return

    def _next_move(self, seat: int, bird: str | None, legal: list[str]) -> str:
        for (owner, _), queue in self.queues.items():
            if owner == seat and queue and queue[0]["bird"] == bird and queue[0]["move"] in legal:
                entry = queue.popleft()
                if entry.get("offered"):
                    self._compare_offers(bird, set(legal), set(entry["offered"]))
                if "card" in entry:
                    self._put_on_top(_NUMBERS[entry["card"]], bird)
                return str(entry["move"])
        if legal != ["skip"]:
            self.skipped.append((bird, legal[0]))
        return "skip"

    def _compare_offers(self, bird: str | None, ours: set[str], theirs: set[str]) -> None:
        for side, moves in (("Tomarigi", ours - theirs), ("the peer", theirs - ours)):
            for verb in {_verb(move) for move in moves} - {"skip", "reroll"}:
                self.differences.add(f"only {side} offers some `{verb}` for {self.subject(bird)}")

    def subject(self, bird: str | None) -> str:
        if self.table.playing == NO_CARD:
            return _power(bird)
        return "a `/` cost" if "/" in BIRDS[self.table.playing].row["cost"] else "a `+` cost"

    def _put_on_top(self, card: int, bird: str | None) -> None:
        deck = self.table.deck
        top = len(deck) - 1
        if top >= 0 and deck[top] != card and card in deck:
            self.differences.add(f"the seats draw in another order for {_power(bird)}")
            for place in range(list(deck).index(card), top):
                deck[place], deck[place + 1] = deck[place + 1], deck[place]


class Shadow:
    """Answers the referee's requests during one game."""

    def __init__(self, bot: tomarigi.Bot, seat: int) -> None:
        self.bot = bot
        self.seat = seat
        self.seconds = 0.0
        self.turns = 0
        self.overruled: Counter[str] = Counter()
        self.differences: Counter[str] = Counter()  # in turns; for scores, in games
        self.examples: dict[str, Json] = {}
        self._answers: dict[tuple[str, ...], str] = {}

    def draft(
        self,
        tray: list[str],
        feeder: list[str],
        goals: list[str],
        hand: list[str],
        bonus: list[str],
    ) -> list[str]:
        """The bot's picks. The rival's cards are made up."""
        other_birds = [bird for bird in BIRD_NAMES.ids if bird not in tray + hand][:5]
        other_bonus = [card for card in BONUS_NAMES.ids if card not in bonus][:2]
        dealt = [("bird", tray), ("die", feeder), ("goal", goals)]
        for seat in range(2):
            dealt.append(("bird", hand if seat == self.seat else other_birds))
            dealt.append(("bonus", bonus if seat == self.seat else other_bonus))
        record = tomarigi.new_game("wingspan", players=2, seed=0, swift_start=True).record()
        record["chance"] = [f"{source} {name}" for source, names in dealt for name in names]
        game, picks = tomarigi.load(record, 0), []
        while self.seat in game.waiting:
            picks.append(self._think(game.view(self.seat)))
            game.apply(picks[-1], self.seat)
        return [pick.removeprefix("keep ") for pick in picks]

    def set_up(self, position: Json, shown: list[list[str]]) -> None:
        """Begin a turn. `shown` has the cards that everyone saw go into each hand."""
        self._position = position
        self._start = tomarigi.from_position(position, 0)
        table = cast(Wingspan, state_of(self._start))
        for seat, birds in enumerate(shown):
            for bird in birds:
                table.sightings = append(table.sightings, note(_NUMBERS[bird], seat, EVERYONE, 0))
        self._answers.clear()

    def choose(
        self,
        moves: list[Json],
        dice: list[str],
        bird: str | None,
        pink: str | None,
        allowed: list[str] | None,
    ) -> str | None:
        """The bot's move at this bird's decision, out of `allowed`; None if there is none."""
        replay = Replay(self._start, moves, dice)
        for seat, asker, legal in replay.decisions():
            options = [move for move in legal if allowed is None or move in allowed]
            due = (seat, asker) == (self.seat, bird) and not replay.queues[seat, pink]
            if due and set(options) - {"skip"}:
                return self._pick(replay, options, bird)
        return None

    def _pick(self, replay: Replay, options: list[str], bird: str | None) -> str:
        """The peer may ask twice about one of our decisions, so answers are kept."""
        view, moment = replay.game.view(self.seat), tuple(replay.made)
        if moment not in self._answers:
            self._answers[moment] = self._think(view)
        if (wish := self._answers[moment]) in options:
            return wish
        self.overruled[f"`{_verb(wish)}` for {replay.subject(bird)}"] += 1
        second = self._second_choice(view, options)
        if wish != "skip":
            self._answers[moment] = second
        return second

    def _second_choice(self, view: tomarigi.View, options: list[str]) -> str:
        """A bot names only one move, so the network of `hard` ranks those that are left."""
        began = time.process_time()
        ranked = judge_of(view).choices(seen_in(view), self.seat).moves
        self.seconds += time.process_time() - began
        return next((NOTATIONS[move] for move in ranked if NOTATIONS[move] in options), options[0])

    def _think(self, view: tomarigi.View) -> str:
        began = time.process_time()
        move = self.bot.choose(view)
        self.seconds += time.process_time() - began
        return move

    def compare(
        self, moves: list[Json], dice: list[str], declined: list[str | None], result: Json
    ) -> None:
        """Replay a whole turn, and note how it differs from the peer's."""
        self.turns += 1
        replay = Replay(self._start, moves, dice)
        deque(replay.decisions(), maxlen=0)
        found = replay.differences
        for bird, move in replay.skipped:
            owner = move.removeprefix("use ") if _verb(move) == "use" else bird
            if owner not in declined:
                found.add(f"the peer never asks about `{_verb(move)}` for {_power(owner)}")
        refused = [queue[0] for queue in replay.queues.values() if queue]
        for entry in refused:
            power = _power(entry["pink"] or entry["bird"])
            found.add(f"Tomarigi refuses `{_verb(entry['move'])}` for {power}")
        if replay.game.turn == 0:
            found.add("the turn does not end" + ("" if len(replay.table.deck) else ": no deck"))
        elif not refused and (keys := sorted(set(_unequal(replay.game.position(), result)))):
            found.add(f"different {', '.join(keys)}{' at the end' * replay.game.is_over}")
        self.differences.update(found)
        for kind in found:
            self.examples.setdefault(kind, {"position": self._position, "moves": moves})

    def compare_scores(self, scores: list[int], bonus: dict[str, int], winners: list[int]) -> None:
        """Score the peer's final position. Bonus cards are compared one by one."""
        ours, found = self._start.scores(), []
        for seat, player in enumerate(self._start.view(None).to_dict()["players"]):
            for card in player["bonus"]:
                ours[seat] += bonus[card["id"]] - card["points"]
                if card["points"] != bonus[card["id"]]:
                    found.append(f"different points for {card['id']}")
        if ours != scores or (not found and self._start.winners() != winners):
            found.append("different score or winner")
        self.differences.update(found)
        for kind in found:
            self.examples[kind] = {"position": self._position, "scores": scores, "bonus": bonus}


def _unequal(ours: Json, theirs: Json) -> Iterator[str]:
    for key, value in theirs.items():
        mine: Any = ours.get(key, [])
        if key == "players":
            for pair in zip(mine, value, strict=True):
                yield from _unequal(*pair)
        elif sorted(mine) != sorted(value) if key in _UNORDERED else mine != value:
            yield key
