"""A table's record as JSON text, which grows by the new moves instead of being written afresh."""

from typing import NamedTuple

from pydantic_core import to_json

from tomarigi._core import record
from tomarigi._core.backstage import rules_in, state_of
from tomarigi._core.game import Game


class Transcript(NamedTuple):
    text: str = ""
    entries: int = 0  # how much of the game's tape the text holds

    def extended(self, game: Game) -> "Transcript":
        """`game` must be the one that the text is of, at the same move or a later one."""
        tape = state_of(game).chance.tape
        if not self.text or self.text.endswith("[]}"):
            return Transcript(to_json(game.record()).decode(), len(tape))
        moves = record.write(rules_in(game), {}, tape[self.entries :])["moves"]
        if not moves:
            return self
        # The list of moves is the record's last key.
        added = to_json(moves).decode().removeprefix("[")
        return Transcript(f"{self.text.removesuffix(']}')},{added}}}", len(tape))
