"""How much the uses of a word differ between two sides, and whether documents alone would differ as much."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.sums import sums_by
from workbench.linguistics.models.senses.features import unit

FEWEST_LINES = 3
"""On each side."""
_PERMUTATIONS, _FOR_EACH_WORD, _AT_ONCE = 10_000, 200, 1000
_ENOUGH_EXCEEDING = 100
_LEAST_SPREAD = 0.01
_TO_TRUST = 15
"""With so many lines a side, chance makes as much of a difference as a real change does."""


@dataclass(frozen=True)
class Uses:
    """The lines of one word."""

    vectors: Reals
    """Of length 1."""
    is_later: NDArray[np.bool_]
    documents: Whole
    """Numbered from 0. None is on both sides."""

    @property
    def shift(self) -> Reals:
        return np.asarray(self.vectors[self.is_later].mean(axis=0) - self.vectors[~self.is_later].mean(axis=0))

    @property
    def is_enough(self) -> bool:
        return bool(min(self.is_later.sum(), (~self.is_later).sum()) >= FEWEST_LINES)


def joined_parts(parts: Sequence[tuple[NDArray[np.floating], float]]) -> NDArray[np.float32]:
    """Each part with its weight, and with the same spread in each dimension over the lines of all words."""
    scaled = []
    for values, weight in parts:
        own = values.astype(np.float32)
        own -= own.mean(axis=0, dtype=float)
        own /= own.std(axis=0, dtype=float) + 1e-6
        own /= np.maximum(np.linalg.norm(own, axis=1, keepdims=True), 1e-6) / weight**0.5
        scaled.append(own)
    return np.hstack(scaled)


def without_drift(uses: Uses, drift: Reals) -> Uses:
    """Less the direction in which the other words have moved, as all do when spelling or style change."""
    direction = unit(drift)
    return Uses(unit(uses.vectors - np.outer(uses.vectors @ direction, direction)), uses.is_later, uses.documents)


def _across_and_excess(uses: Uses, distances: Reals) -> tuple[float, float]:
    """The mean distance across the sides, and how far it exceeds that within them.

    Pairs from one document are left out of the latter, since they are always alike.
    """
    across = float(distances[np.ix_(uses.is_later, ~uses.is_later)].mean())
    within = []
    for side in (uses.is_later, ~uses.is_later):
        documents, own = uses.documents[side], distances[np.ix_(side, side)]
        apart = documents[:, None] != documents
        within.append(own[apart if apart.any() else ~np.eye(len(own), dtype=bool)].mean())
    return across, max(across - float(np.mean(within)), 0)


def _trust(uses: Uses) -> float:
    """With few lines the excess is large by chance, and would put rare words first."""
    lines = 2 * uses.is_later.sum() * (~uses.is_later).mean()  # The harmonic mean of the sides.
    return float(lines / math.hypot(lines, _TO_TRUST))


def amount(uses: Uses) -> float:
    """a √(a - w), of the mean cosine distances across the sides and within them."""
    across, excess = _across_and_excess(uses, 1 - uses.vectors @ uses.vectors.T)
    return float(across * excess**0.5 * _trust(uses))


def amount_by_spread(uses: Uses) -> float:
    """a - w, in standard deviations of the pairs' distances, for lines that are compared by their words.

    Those of a word in set phrases are either alike or far apart, so that its sides differ more by chance.
    """
    distances = 1 - uses.vectors @ uses.vectors.T
    means = distances.mean(axis=0)
    spread = (distances - means - means[:, None])[uses.documents[:, None] != uses.documents].std()
    return float(_across_and_excess(uses, distances)[1] / max(spread, _LEAST_SPREAD) * _trust(uses))


def least_p(uses: Uses) -> float:
    """That so many documents can give."""
    later, documents = len(np.unique(uses.documents[uses.is_later])), int(uses.documents.max()) + 1
    return (1 + (2 * later == documents)) / math.comb(documents, later)


def p_value(uses: Uses, word_count: int, seed: int) -> float:
    """Of the distance between the sides' means, if whole documents are dealt to the sides by lot.

    The dealing stops early where the answer is clearly large (Besag and Clifford 1991). NaN for one document a side.
    """
    sums = sums_by(uses.documents, uses.vectors - uses.vectors.mean(axis=0))
    products, sizes = sums @ sums.T, np.bincount(uses.documents)
    sides = (np.bincount(uses.documents, uses.is_later) > 0).astype(float)
    if min(sides.sum(), len(sides) - sides.sum()) < 2:
        return np.nan

    def distances(dealt: Reals) -> Reals:
        later = dealt @ sizes
        return np.asarray(((dealt @ products) * dealt).sum(axis=1) / (later * (sizes.sum() - later)))

    observed, random = distances(sides[None])[0], np.random.RandomState(seed)
    exceeding = done = 0
    while done < max(_PERMUTATIONS, _FOR_EACH_WORD * word_count) and exceeding < _ENOUGH_EXCEEDING:
        dealt = sides[np.argsort(random.random_sample((_AT_ONCE, len(sides))), axis=1)]
        exceeding += int((distances(dealt) >= observed * (1 - 1e-6) - 1e-12).sum())
        done += _AT_ONCE
    return (exceeding + 1) / (done + 1)
