"""Chance for a search's worlds, whose copies draw alike whatever was played. Compiled."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i16, i64, mypyc_attr, u64

from tomarigi._core.chance import Chance, Random

_MIX: Final[i64] = 0x45D9F3B
_LOW: Final[i64] = 0xFFFFFFFF


@final
@mypyc_attr(acyclic=True)
class TurnsLuck(Chance):
    """Each turn has draws of its own, and each draw ranks the cards, whichever are left."""

    def __init__(self, world: u64, turn: i64) -> None:
        super().__init__(Random(world ^ u64(turn)).seed(), False)
        self.world = world
        self.turn = turn

    def clone(self) -> "TurnsLuck":
        """It begins the turn's draws again, so clone a world before playing in it."""
        return TurnsLuck(self.world, self.turn)

    def draw(self, stream: i64, pile: vec[i16]) -> i64:
        key = self.roll(stream, 1 << 30)
        first: i64 = 0
        least = _LOW
        for index in range(len(pile)):
            rank = ((i64(pile[index]) ^ key) * _MIX) & _LOW
            rank = ((rank ^ rank >> 16) * _MIX) & _LOW
            rank = ((rank ^ rank >> 16) * _MIX) & _LOW
            if rank < least:
                first, least = index, rank
        return first
