"""Positions queued for the network, with its first layer already summed. Compiled.

The first layer adds up one row of weights per feature. A position differs little from the one
before it, so only the features that changed are added or taken away.

A weight has 16 bits and a sum 32, so no network can overflow it with `MOST_FEATURES`.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i16, i32, i64

from tomarigi._core.build import COMPILED

HIDDEN: Final[i64] = 128
MOST_FEATURES: Final[i64] = 1024  # of one position
_ZEROS: Final = vec[i16]([0] * (1 << 15))  # a slice of it is quicker than making more
_NOTHING: Final = _ZEROS[:HIDDEN]
_NO_SUMS: Final = vec[i32]([0] * HIDDEN)


@final
class Batch:
    """A game adds a position's features, then closes it. Buffers are reused after `clear`."""

    def __init__(self, weights: vec[vec[i16]]) -> None:
        self._weights = weights  # a row for each feature
        self.size: i64 = 0
        self.moves = vec[i32]([0] * 16)
        self.banked = vec[i32]([0] * 32)  # by position: own points so far, the best rival's
        self.rival_rows = vec[i32]([0] * 16)  # by position: whose forecast of the rival it takes
        self.sums = vec[i32]()
        self.starts = vec[i32]([0] * 17)  # of each position in `features`
        self.features = _ZEROS[: 2 * MOST_FEATURES]
        self._end: i64 = 0
        self._latest = _NO_SUMS[:]
        self._unmatched = _ZEROS[: len(weights)]  # the previous position's features
        self._added = _ZEROS[:MOST_FEATURES]
        self._removed = _ZEROS[:MOST_FEATURES]

    def clear(self) -> None:
        self.size = 0
        self._end = 0
        self.sums = vec[i32](capacity=len(self.sums))

    def add(self, feature: i64) -> None:
        self.features[self._end] = i16(feature)
        self._end += 1

    def close(self, move: i64, own_points: i64, rival_points: i64) -> None:
        """Finish the position that `move` leads to."""
        row = self.size
        self.moves[row] = i32(move)
        self.banked[2 * row] = i32(own_points)
        self.banked[2 * row + 1] = i32(rival_points)
        self.rival_rows[row] = i32(row)
        self.starts[row + 1] = i32(self._end)
        self._sum(row)
        self.size += 1
        if self.size == len(self.moves):
            self.moves = extend(self.moves, self.moves[:])
            self.banked = extend(self.banked, self.banked[:])
            self.rival_rows = extend(self.rival_rows, self.rival_rows[:])
            self.starts = extend(self.starts, self.starts[:])
        if self._end + MOST_FEATURES > len(self.features):
            self.features = extend(self.features, self.features[:])

    def share_rival(self, first: i64) -> None:
        """The moves from this row on leave the rivals alike, so differences there are noise."""
        for row in range(first, self.size):
            self.rival_rows[row] = i32(first)

    def _sum(self, row: i64) -> None:
        features, unmatched = self.features, self._unmatched
        to_add, to_remove = self._added, self._removed
        start, end = i64(self.starts[row]), self._end
        before = i64(self.starts[row - 1]) if row > 0 else start
        for index in range(before, start):
            unmatched[i64(features[index])] += 1
        added: i64 = 0
        for index in range(start, end):  # each is written down, and kept only if it counts
            to_add[added] = feature = features[index]
            matches = i16(unmatched[i64(feature)] > 0)
            unmatched[i64(feature)] -= matches
            added += 1 - i64(matches)
        removed: i64 = 0
        for index in range(before, start):
            to_remove[removed] = feature = features[index]
            left = i16(unmatched[i64(feature)] > 0)
            unmatched[i64(feature)] -= left
            removed += i64(left)

        if row == 0 or added + removed > end - start:
            self._latest = _NO_SUMS[:]
            self._accumulate(features[start:end], end - start, to_remove, 0)
        else:
            self._accumulate(to_add, added, to_remove, removed)
        self.sums = extend(self.sums, self._latest)

    def _accumulate(self, to_add: vec[i16], added: i64, to_remove: vec[i16], removed: i64) -> None:
        weights, sums = self._weights, self._latest
        if not COMPILED:  # the interpreter is many times quicker this way
            for sign, features in ((1, to_add[:added]), (-1, to_remove[:removed])):
                rows = [weights[i64(feature)] for feature in features]
                for place, column in enumerate(zip(*rows, strict=True)):
                    sums[place] += sign * sum(column)
            return
        for at in range(0, max(added, removed), 2):
            a = weights[i64(to_add[at])] if at < added else _NOTHING
            b = weights[i64(to_add[at + 1])] if at + 1 < added else _NOTHING
            c = weights[i64(to_remove[at])] if at < removed else _NOTHING
            d = weights[i64(to_remove[at + 1])] if at + 1 < removed else _NOTHING
            # Once it knows the lengths, the C compiler adds many units in one instruction.
            assert len(sums) == HIDDEN
            assert len(a) == HIDDEN
            assert len(b) == HIDDEN
            assert len(c) == HIDDEN
            assert len(d) == HIDDEN
            for unit in range(HIDDEN):
                sums[unit] += i32(a[unit]) + i32(b[unit]) - i32(c[unit]) - i32(d[unit])
