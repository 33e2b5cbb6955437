"""The conversation at a terminal table: show a seat what it may know, and take its move."""

import re
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import suppress
from importlib import import_module

from rich.rule import Rule
from rich.text import Text as Styled

from tomarigi._cli import score_pad
from tomarigi._cli.seats import Seat
from tomarigi._cli.terminal import Terminal, printable
from tomarigi._core import story
from tomarigi._core.backstage import labels_of, obvious_move_of, prompt_of
from tomarigi._core.errors import IllegalMove
from tomarigi._core.game import Game
from tomarigi._core.rules import Passage
from tomarigi._core.text import Text, same
from tomarigi._core.view import View
from tomarigi._kit.decks import catalogue_of
from tomarigi._kit.registry import module_of
from tomarigi._kit.terminal import Choice

_HELP = Text(
    "Type a move's number or its notation. Several numbers, such as 1 4 7, pick several. "
    "Also: table (everyone's cards), log, help, quit (saves the game).",
    "手の番号か表記を入力してください。1 4 7 のように並べると、まとめて選べます。"
    "table で全員の場、log で経過、help でこの説明を表示し、quit で保存して終了します。",
)
_RECAP = 40  # sentences of a resumed game's log
_QUIT = ("q", "quit", "exit", "save", "終了")


def _heading(passage: Passage) -> Text:
    round_, turn = passage.round, passage.turn
    if turn is None:
        return Text(f"Round {round_}", f"第{round_}ラウンド")
    return Text(f"Round {round_}, turn {turn}", f"第{round_}ラウンド　手番{turn}")


class Table:
    def __init__(self, terminal: Terminal, game: Game, seats: Sequence[Seat]) -> None:
        self._terminal = terminal
        self._game = game
        self._seats = seats
        self._names = [seat.name for seat in seats]
        self._people = [number for number, seat in enumerate(seats) if seat.bot is None]
        catalogue = catalogue_of(game, terminal.language)
        self._board = module_of(game).load_board()(terminal.language, catalogue, self._names)
        self._told: dict[int | None, int] = {}  # by viewer, how much of the log it has read
        self._drawn: tuple[object, ...] = ()  # the viewer, turn and active seat last drawn in full
        self._queued: list[str] = []  # further moves typed on one line, for the same turn
        self._holder: int | None = None  # who has the keyboard
        if sys.stdin.isatty():
            with suppress(ImportError):
                import_module("readline")  # gives `input` editing keys and history

    def moves(self) -> Iterator[str]:
        """Play to the end, yielding each move once it is made. Leaving raises EOFError."""
        game = self._game
        if self._people and not game.is_over:
            for note in (_HELP, *map(same, self._board.opening())):
                self._terminal.say(note, "dim")
        while (seat := game.to_move) is not None:
            view, bot = game.view(seat), self._seats[seat].bot
            move = bot.choose(view) if bot else obvious_move_of(view, {})
            if move is None:
                move = self._ask_and_apply(seat, view)
            else:
                game.apply(move)
            yield move
            if not self._people:
                self._tell_news(None)
        viewer = self._people[0] if len(self._people) == 1 else None
        self._tell_news(viewer)
        self._terminal.show(Rule(self._terminal.words("The game is over", "ゲーム終了")))
        self._terminal.show(self._board.whole(game.view(viewer).to_dict()))
        score_pad.show(self._terminal, game, self._names)

    def _ask_and_apply(self, seat: int, view: View) -> str:
        same_turn = self._drawn[:2] == (seat, self._game.turn)
        if self._queued and same_turn and self._try(self._queued[0]):
            return self._queued.pop(0)
        self._hand_over(seat)
        self._tell_news(seat)
        self._draw(seat, view)
        moves = self._offer(view)
        by_number = {str(number): move for number, move in enumerate(moves, start=1)}
        while True:
            self._queued = []
            typed = unicodedata.normalize("NFKC", input("> ")).strip()
            if self._obey(typed.lower(), seat, view):
                continue
            numbers = re.findall(r"\d+", typed) if re.fullmatch(r"\d[\d\s,、]*", typed) else []
            if all(number in by_number for number in numbers):
                move, *self._queued = [by_number[number] for number in numbers] or [typed]
                if self._try(move):
                    return move
            else:
                last = len(moves)
                self._terminal.complain(
                    Text(
                        f"Choose a number from 1 to {last}.", f"1から{last}の番号を選んでください。"
                    )
                )

    def _try(self, move: str) -> bool:
        try:
            self._game.apply(move)
        except IllegalMove as refusal:
            self._terminal.complain(refusal.text)
            return False
        return True

    def _obey(self, word: str, seat: int, view: View) -> bool:
        """Carry out a word that is not a move, and say whether it was one."""
        if word in _QUIT:
            raise EOFError
        if word in ("t", "table"):
            self._terminal.show(self._board.whole(view.to_dict()))
        elif word in ("l", "log"):
            self._told[seat] = 0
            self._tell_news(seat)
        elif word in ("", "?", "h", "help"):
            self._terminal.say(_HELP, "dim")
        else:
            return False
        self._offer(view)
        return True

    def _hand_over(self, seat: int) -> None:
        """People who share a screen must not see each other's hands."""
        if len(self._people) > 1 and seat != self._holder and sys.stdin.isatty():
            name = self._names[seat]
            if self._holder is not None:
                self._terminal.out.clear()
            self._terminal.say(
                Text(
                    f"Pass the keyboard to {name}, then press Enter.",
                    f"{name}に交代して、Enter キーを押してください。",
                ),
                "bold",
            )
            if input().strip().lower() in _QUIT:
                raise EOFError
        self._holder = seat

    def _tell_news(self, viewer: int | None) -> None:
        log = story.lines(self._game, viewer, self._names)
        read = log[: self._told.get(viewer, 0)]
        turns = (line.passage for line in reversed(read) if line.passage.active is not None)
        heading = next(map(_heading, turns), None)
        for actor, sentence, passage in log[self._told.get(viewer, -_RECAP) :]:
            if passage.active is not None and _heading(passage) != heading:
                heading = _heading(passage)
                self._terminal.say(heading, "bold dim")
            self._terminal.say(sentence, "dim" if actor == viewer else "cyan")
        self._told[viewer] = len(log)

    def _draw(self, seat: int, view: View) -> None:
        """The table at the start of a turn; within one, only what the next choice needs."""
        seen = view.to_dict()
        moment = (seat, self._game.turn, seen["active"])
        if moment == self._drawn:
            self._terminal.show(self._board.reminder(seen))
        else:
            self._terminal.show(Rule(Styled(self._names[seat], "bold")))
            self._terminal.show(self._board.for_turn(seen))
        self._drawn = moment

    def _offer(self, view: View) -> list[str]:
        """Show the legal moves, and return them in the order of their numbers."""
        seen, labels = view.to_dict(), labels_of(view, self._names)
        moves = self._board.in_menu_order(seen, list(labels))
        choices = {
            move: Choice(number, printable(labels[move].to(self._terminal.language)))
            for number, move in enumerate(moves, start=1)
        }
        self._terminal.show()
        if prompt := prompt_of(view, self._names):
            self._terminal.say(prompt, "bold")
        self._terminal.show(self._board.menu(seen, choices))
        return moves
