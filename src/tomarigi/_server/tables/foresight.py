"""Questions about what a move leads to, answered the same way for every game."""

from collections.abc import Sequence

from tomarigi._core.backstage import head_of, obvious_move_of, state_of
from tomarigi._core.chance import TAPE_IS_MOVE
from tomarigi._core.errors import IllegalMove
from tomarigi._core.game import Game
from tomarigi._core.rules import Habits
from tomarigi._core.view import View

Step = tuple[int, str]

# Even a secret with two values is guessed right by all of these under once in a million.
_GUESSES = 20


def moves_made(game: Game) -> int:
    return sum(1 for entry in state_of(game).chance.tape if int(entry) & TAPE_IS_MOVE)


def obvious_step(game: Game, habits: Sequence[Habits | None]) -> Step | None:
    """A move to make for someone unasked. Seats without habits are bots, which choose their own."""
    for seat in game.waiting:
        if (own := habits[seat]) is not None and (move := obvious_move_of(game.view(seat), own)):
            return seat, move
    return None


def hands_turn_on(view: View, move: str, habits: Habits) -> bool:
    """Tried on a game made up from the view, so the answer can give nothing away."""
    if move not in view.legal_moves():
        return False
    game = view.sample(0)
    turn = game.turn
    everyone = [habits if seat == view.seat else {} for seat in range(state_of(game).seats)]
    game.apply(move, view.seat)
    while game.turn == turn and (step := obvious_step(game, everyone)):
        game.apply(step[1], step[0])
    return game.turn != turn or view.seat not in game.waiting


def reveals(
    before: Game, steps: Sequence[Step], after: Game, seat: int, secret_choices: bool
) -> bool:
    """Whether the steps from one game to the other showed the seat anything new."""
    tape = state_of(after).chance.tape
    if after.is_over or len(tape) - len(state_of(before).chance.tape) > len(steps):
        return True  # the tape holds a draw or a roll besides the moves
    last_to_choose = secret_choices and before.waiting == [seat]
    stacked = "position" in head_of(before)  # its deck's top cards are drawn without the tape
    if not last_to_choose and not stacked and all(mover == seat for mover, _ in steps):
        return False
    # A rival's choice or card may have been turned over. If so, other secrets would look different.
    known, shown = before.view(seat), after.view(seat).to_dict()
    for guess in range(_GUESSES):
        game = known.sample(guess)
        try:
            for mover, move in steps:
                game.apply(move, mover)
        except IllegalMove:
            return True
        if game.view(seat).to_dict() != shown:
            return True
    return False
