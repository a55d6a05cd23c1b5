"""Adding up counts that arrive in pieces, in memory that grows with the different keys alone."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Whole

_FEWEST_WAITING = 4_000_000


def counted_keys(keys: NDArray[Any]) -> tuple[NDArray[Any], Whole]:
    """The different ones in order, and how often each is there."""
    keys = np.sort(keys)
    firsts = np.flatnonzero(np.r_[True, keys[1:] != keys[:-1]][: len(keys)])
    return keys[firsts], np.diff(firsts, append=len(keys))


class Tally:
    """Each key has a count, and the further values that it came with first."""

    def __init__(self) -> None:
        self._pieces: list[tuple[NDArray[Any], ...]] = []
        self._merged = self.size = 0

    def add(self, keys: NDArray[Any], counts: Whole, *further: NDArray[Any]) -> None:
        self._pieces.append((keys, counts, *further))
        self.size += len(keys)
        if self.size > 2 * self._merged + _FEWEST_WAITING:
            self.total()

    def total(self) -> tuple[NDArray[Any], ...]:
        keys, counts, *further = map(np.concatenate, zip(*self._pieces, strict=True))
        order = np.argsort(keys, kind="stable")
        keys = keys[order]
        firsts = np.flatnonzero(np.r_[True, keys[1:] != keys[:-1]][: len(keys)])
        sums = np.add.reduceat(counts[order], firsts) if len(keys) else counts
        self._pieces = [(keys[firsts], sums, *(own[order[firsts]] for own in further))]
        self._merged = self.size = len(firsts)
        return self._pieces[0]
