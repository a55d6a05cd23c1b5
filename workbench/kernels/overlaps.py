"""Rows that have much of their wording in common, in the same order: a text and an abridged or revised one."""

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.compiling import kernel

SCATTERING = np.uint64(0x9E3779B97F4A7C15)
_TRIED = 3
"""Of the rows that share most rare words with one."""
_LEAST_COSINE, _FEWEST_IN_ORDER, _SHARE_IN_ORDER = 0.45, 7, 0.75


@kernel
def are_first_in_their_rows(rows: Whole, words: Whole, size: int) -> NDArray[np.bool_]:
    """`rows` are in order, and the words' numbers are below `size`."""
    latest, found = np.full(size, -1), np.empty(len(words), np.bool_)
    for place, word in enumerate(words):
        found[place], latest[word] = latest[word] != rows[place], rows[place]
    return found


@kernel
def least_hashes(starts: Whole, items: Whole, factors: NDArray[np.uint64]) -> NDArray[np.uint64]:
    """For each run of the items, the least of them under the hash function of each factor."""
    least = np.full((len(starts) - 1, len(factors)), ~np.uint64(0))
    for row, own in enumerate(least):
        for item in items[starts[row] : starts[row + 1]]:
            scattered = np.uint64(item + 1) * SCATTERING
            scattered ^= scattered >> np.uint64(29)
            for place in range(len(factors)):
                own[place] = min(own[place], scattered * factors[place])
    return least


@kernel
def _count_below(rising: Whole, value: int) -> int:
    """With np.searchsorted in it, a kernel would load SciPy's linear algebra."""
    low, high = 0, len(rising)
    while low < high:
        middle = (low + high) // 2
        low, high = (middle + 1, high) if rising[middle] < value else (low, middle)
    return low


@kernel
def _is_alike(words: Whole, places: Whole, weights: Reals, least_weight: float) -> bool:
    """`places` has each word's place in another row, or -1. The most in order are a longest rising subsequence."""
    ends, shared, in_order, weight = np.empty(len(words), np.int64), 0, 0, 0.0
    for word in words:
        if places[word] >= 0:
            shared, weight = shared + 1, weight + weights[word]
            length = _count_below(ends[:in_order], places[word])
            ends[length], in_order = places[word], max(in_order, length + 1)
    return weight >= least_weight and in_order >= max(_FEWEST_IN_ORDER, _SHARE_IN_ORDER * shared)


@kernel
def alike_in_order(starts: Whole, words: Whole, weights: Reals, rare_starts: Whole, rare_rows: Whole) -> Whole:
    """Pairs of rows. `words` has a row's words in order, each once, and `rare_rows` the rows of each rare word."""
    count = len(starts) - 1
    norms = np.zeros(count)
    for row in range(count):
        for word in words[starts[row] : starts[row + 1]]:
            norms[row] += weights[word]
    places, overlaps, met = np.full(len(weights), -1), np.zeros(count), np.empty(count, np.int64)
    pairs, found = np.empty((2, _TRIED * count), np.int64), 0
    for row in range(count):
        own, others = words[starts[row] : starts[row + 1]], 0
        for place, word in enumerate(own):
            places[word] = place
            for other in rare_rows[rare_starts[word] : rare_starts[word + 1]]:
                if other != row:
                    met[others], others = other, others + (overlaps[other] == 0)
                    overlaps[other] += weights[word] / np.sqrt(norms[other])
        for _ in range(min(_TRIED, others)):
            best = met[0]
            for other in met[:others]:
                if overlaps[other] > overlaps[best]:
                    best = other
            overlaps[best] = 0
            least_weight = _LEAST_COSINE * np.sqrt(norms[row] * norms[best])
            if _is_alike(words[starts[best] : starts[best + 1]], places, weights, least_weight):
                pairs[0, found], pairs[1, found], found = row, best, found + 1
        for other in met[:others]:
            overlaps[other] = 0
        for word in own:
            places[word] = -1
    return pairs[:, :found]
