"""Positions queued for the network, with its first layer already summed. Compiled.

The first layer adds up one row of weights per feature. Two things make that quick. Two sums share
each integer, so one addition does both. And a position differs little from the one before it, so
only the features that changed are added or taken away.

A weight has 16 bits and a sum 32, so no network can overflow it with `MOST_FEATURES`.
"""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i16, i32, i64

HIDDEN: Final[i64] = 128
WORDS: Final[i64] = HIDDEN // 2
MOST_FEATURES: Final[i64] = 1024  # of one position


@final
class Batch:
    """A game adds a position's features, then closes it. Buffers are reused after `clear`."""

    def __init__(self, weights: vec[i64]) -> None:
        self._weights = weights
        self.size: i64 = 0
        self.moves = vec[i32]([0] * 64)
        self.banked = vec[i32]([0] * 128)  # by position: own points so far, the best rival's
        self.rival_rows = vec[i32]([0] * 64)  # by position: whose forecast of the rival it takes
        self.sums = vec[i64]([0] * (64 * WORDS))
        self.starts = vec[i32]([0] * 65)  # of each position in `features`
        self.features = vec[i16]([0] * (2 * MOST_FEATURES))
        self._end: i64 = 0
        self._unmatched = vec[i16]([0] * (len(weights) // WORDS))  # of the previous position
        self._added = vec[i64]([0] * MOST_FEATURES)
        self._removed = vec[i64]([0] * MOST_FEATURES)

    def clear(self) -> None:
        self.size = 0
        self._end = 0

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
            self.sums = extend(self.sums, self.sums[:])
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
        start = i64(self.starts[row])
        before = i64(self.starts[row - 1]) if row > 0 else start
        for index in range(before, start):
            unmatched[i64(features[index])] += 1
        added: i64 = 0
        for index in range(start, self._end):
            feature = i64(features[index])
            if unmatched[feature] > 0:
                unmatched[feature] -= 1
            else:
                to_add[added] = feature * WORDS
                added += 1
        removed: i64 = 0
        for index in range(before, start):
            feature = i64(features[index])
            if unmatched[feature] > 0:
                unmatched[feature] -= 1
                to_remove[removed] = feature * WORDS
                removed += 1

        afresh = row == 0 or added + removed > self._end - start
        if afresh:
            added, removed = self._end - start, 0
            for index in range(added):
                to_add[index] = i64(features[start + index]) * WORDS
        sums = self.sums
        for word in range(row * WORDS, (row + 1) * WORDS):
            sums[word] = i64(0) if afresh else sums[word - WORDS]
        self._accumulate(row, to_add, added, 1)
        self._accumulate(row, to_remove, removed, -1)

    def _accumulate(self, row: i64, offsets: vec[i64], count: i64, sign: i64) -> None:
        weights, sums = self._weights, self.sums
        for word in range(0, WORDS, 8):  # eight running sums stay in registers
            a: i64 = 0
            b = c = d = e = f = g = h = a
            for index in range(count):
                at = offsets[index] + word
                a += weights[at]
                b += weights[at + 1]
                c += weights[at + 2]
                d += weights[at + 3]
                e += weights[at + 4]
                f += weights[at + 5]
                g += weights[at + 6]
                h += weights[at + 7]
            at = row * WORDS + word
            sums[at] += sign * a
            sums[at + 1] += sign * b
            sums[at + 2] += sign * c
            sums[at + 3] += sign * d
            sums[at + 4] += sign * e
            sums[at + 5] += sign * f
            sums[at + 6] += sign * g
            sums[at + 7] += sign * h
