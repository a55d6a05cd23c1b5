"""Predicting a word from its cosine with the words before it (Coccaro and Jurafsky 1998).

p(w) ∝ base(w) (cos(w, history) - the least cosine + 0.01)^gamma
"""

import numpy as np

from workbench.kernels.aliases import Floats, Reals, Whole
from workbench.kernels.compiling import kernel
from workbench.kernels.lanes import LANES, add, last, least, load, multiply, root, running_sum, spread, store, subtract

_ABOVE_THE_LEAST = 0.01
_CELLS_AT_ONCE = 2_000_000


class CosineOdds:
    def __init__(self, directions: Floats, base: Reals, gamma: float) -> None:
        self._base, self._gamma = base, gamma
        # All words that occur in just the same row have one direction.
        distinct, self._places = np.unique(directions, axis=0, return_inverse=True)
        padding = 0, -len(distinct) % LANES  # Copies of the last direction, which weigh nothing.
        self._across = np.ascontiguousarray(np.pad(distinct.T, ((0, 0), padding), "edge"))
        self._weights = np.pad(np.bincount(self._places, base), padding).astype(np.float32)
        self._room = np.empty((max(_CELLS_AT_ONCE // len(self._weights), 1), len(self._weights)), np.float32)

    def predictions(self, histories: Reals, words: Whole) -> Reals:
        """Of each history's next word."""
        lengths = np.linalg.norm(histories, axis=1, keepdims=True)
        directions = (histories / np.where(lengths > 0, lengths, 1)).astype(np.float32)
        cuts = range(len(self._room), len(words), len(self._room))
        return np.concatenate(list(map(self._of_few, np.split(directions, cuts), np.split(words, cuts))))

    def _of_few(self, histories: Floats, words: Whole) -> Reals:
        cosines = np.matmul(histories, self._across, out=self._room[: len(words)])
        floors = _least_of_each(cosines) - np.float32(_ABOVE_THE_LEAST)
        odds = (cosines[np.arange(len(words)), self._places[words]] - floors).astype(float) ** self._gamma
        if self._gamma % 0.5:
            sums = np.power(cosines - floors[:, None], np.float32(self._gamma)) @ self._weights
        else:  # Without AVX-512, a general power takes ten times as long as a root and a few products.
            sums = _sums_of_powers(cosines, floors, self._weights, int(2 * self._gamma))
        return np.asarray(odds * self._base[words] / sums)


@kernel
def _least_of_each(rows: Floats) -> Floats:
    found, lanes = np.empty(len(rows), np.float32), np.empty(LANES, np.float32)
    for number, row in enumerate(rows):
        lowest = load(row, 0)
        for start in range(LANES, len(row), LANES):
            lowest = least(lowest, load(row, start))
        store(lanes, 0, lowest)
        found[number] = lanes.min()
    return found


@kernel
def _sums_of_powers(rows: Floats, floors: Floats, weights: Floats, halves: int) -> Reals:
    """For each row, the sum of weight · (value - floor)^(halves / 2)."""
    found = np.empty(len(rows))
    for number, row in enumerate(rows):
        total, floor = spread(0.0), spread(floors[number])
        for start in range(0, len(row), LANES):
            above, term = subtract(load(row, start), floor), load(weights, start)
            for _ in range(halves >> 1):
                term = multiply(term, above)
            total = add(total, multiply(term, root(above)) if halves & 1 else term)
        found[number] = last(running_sum(total, spread(0.0)))
    return found
