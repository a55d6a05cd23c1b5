"""Predicting a word from its cosine with the words before it (Coccaro and Jurafsky 1998).

p(w) ∝ base(w) (cos(w, history) - the least cosine + 0.01)^gamma
"""

import numpy as np

from workbench.kernels.aliases import Floats, Reals, Whole
from workbench.kernels.compiling import kernel
from workbench.kernels.lanes import LANES, add, last, least, load, multiply, root, running_sum, spread, store, subtract

_ABOVE_THE_LEAST = 0.01
_CELLS_AT_ONCE = 2_000_000


def predictions(directions: Floats, histories: Reals, words: Whole, base: Reals, gamma: float) -> Reals:
    """Of each history's next word."""
    lengths = np.linalg.norm(histories, axis=1, keepdims=True)
    histories = (histories / np.where(lengths > 0, lengths, 1)).astype(np.float32)
    padding = 0, -len(base) % LANES  # Copies of the last word, which weigh nothing.
    across = np.ascontiguousarray(np.pad(directions.T, ((0, 0), padding), "edge"))
    weights = np.pad(base, padding).astype(np.float32)
    step = max(_CELLS_AT_ONCE // len(weights), 1)
    room, found = np.empty((step, len(weights)), np.float32), np.empty(len(words))
    for first in range(0, len(words), step):
        own = words[first : first + step]
        cosines = np.matmul(histories[first : first + step], across, out=room[: len(own)])
        floors = _least_of_each(cosines) - np.float32(_ABOVE_THE_LEAST)
        odds = (cosines[np.arange(len(own)), own] - floors).astype(float) ** gamma
        if gamma % 0.5:
            sums = np.power(cosines - floors[:, None], np.float32(gamma)) @ weights
        else:  # Without AVX-512, a general power takes ten times as long as a root and a few products.
            sums = _sums_of_powers(cosines, floors, weights, int(2 * gamma))
        found[first : first + step] = odds * base[own] / sums
    return found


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
