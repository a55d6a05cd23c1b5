"""All that the vectors say about some lines, before the user has said anything."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Ids, Whole
from workbench.kernels.aliases import Reals
from workbench.kernels.sums import sums_by
from workbench.linguistics.models.senses import tree
from workbench.linguistics.models.senses.features import Features, unit
from workbench.linguistics.models.senses.neighbours import Neighbours, positions
from workbench.storage.classes import storable

FEWEST_LINES = 10
"""With fewer different lines, there is one sense."""
_LARGEST_SAMPLE, _DIMENSIONS, _KEPT_NEIGHBOURS, _MOST_PHRASES = 4000, 128, 12, 30
_LENGTH = 2**14
_ODD_FROM, _MAIN_GROUPS = 2.5, 8


@storable("sense space")
@dataclass(frozen=True, eq=False)
class SenseSpace:
    points: NDArray[np.int16]
    """Each line as a direction, drawn towards its neighbours."""
    neighbours: Ids
    leaves: Ids
    """Each line's smallest group."""
    joins: Ids
    """Pairs of leaves, in the order in which their groups become one."""
    natural_count: int
    is_odd: NDArray[np.bool_]
    """Whether a line is much less like its neighbours than the others are."""

    def is_sound(self) -> bool:
        size = len(self.leaves)
        fits = len(self.points) == len(self.neighbours) == len(self.is_odd) == size and self.points.ndim == 2
        numbers = (self.neighbours, size), (self.leaves, self.leaf_count), (self.joins, self.leaf_count)
        return fits and all(((own >= 0) & (own < limit)).all() for own, limit in numbers)

    @property
    def leaf_count(self) -> int:
        return len(self.joins) + 1

    def directions(self, lines: Any) -> Reals:
        return np.asarray(self.points[lines] / _LENGTH)

    @cached_property
    def all_directions(self) -> Reals:
        return self.directions(slice(None))

    @cached_property
    def middles(self) -> Reals:
        """Of the leaves."""
        return unit(sums_by(self.leaves, self.all_directions))

    def groups(self, count: int) -> Whole:
        """Each line's group among so many, the largest first."""
        groups = tree.after(self.joins[: max(self.leaf_count - count, 0)], self.leaf_count)[self.leaves]
        return np.asarray(np.argsort(np.argsort(-np.bincount(groups), kind="stable"))[groups])

    def centrality(self, groups: Whole) -> Reals:
        """Each line's cosine with the middle of its group."""
        middles = unit(sums_by(groups, self.all_directions))
        return np.take_along_axis(self.all_directions @ middles.T, groups[:, None], 1)[:, 0]

    @cached_property
    def main_groups(self) -> tuple[Whole, Reals]:
        """Few enough for the user to look at one line of each, and each line's centrality in them."""
        groups = self.groups(max(_MAIN_GROUPS, self.natural_count))
        return groups, self.centrality(groups)


def sample_of(count: int, seed: int) -> Whole:
    return np.sort(np.random.RandomState(seed).permutation(count)[:_LARGEST_SAMPLE])


def _principal(points: Any, sample: Whole) -> Reals:
    from scipy.linalg import eigh

    some = points[sample].astype(float)
    if min(some.shape) <= _DIMENSIONS:
        axes = np.linalg.svd(some, full_matrices=False)[2].T
    elif len(some) < some.shape[1]:
        vectors = eigh(some @ some.T, subset_by_index=[len(some) - _DIMENSIONS, len(some) - 1])[1]
        axes = unit(vectors.T @ some).T
    else:
        axes = eigh(some.T @ some, subset_by_index=[some.shape[1] - _DIMENSIONS, some.shape[1] - 1])[1]
    return unit(np.concatenate([points[first : first + 5000] @ axes for first in range(0, len(points), 5000)]))


def _with_phrases(leaves: Whole, phrases: Ids, sample: Whole) -> tuple[Whole, NDArray[np.bool_]]:
    """With a leaf for each of the commonest fixed phrases, and for each leaf whether it is one."""
    found, times = np.unique(phrases[sample][phrases[sample] >= 0], return_counts=True)
    kept = found[np.argsort(-times, kind="stable")][:_MOST_PHRASES]
    first = leaves.max() + 1
    marked = np.where(np.isin(phrases, kept), first + phrases, leaves)
    used = np.unique(marked[sample])
    return np.minimum(used.searchsorted(marked), len(used) - 1), used >= first


def _odd(closeness: Reals) -> NDArray[np.bool_]:
    logarithms = np.log(np.maximum(closeness, 1e-3))
    lower, middle = np.percentile(logarithms, [16, 50])
    return np.asarray(logarithms < middle - _ODD_FROM * max(middle - lower, 0.05))


def space_of(
    features: Features, kinds: Sequence[Ids], phrases: Ids, at_least: int, seed: int, leaves: Whole | None = None
) -> SenseSpace:
    """Of lines that all differ. The first of `kinds` are their word forms.

    There are `at_least` so many leaves, unless they are given.
    """
    size = len(phrases)
    if size < 3:
        own = np.arange(size, dtype=np.int32)
        apart, joins = (_LENGTH * np.eye(size)).astype(np.int16), np.array([[0, 1]][: size - 1], np.int32)
        return SenseSpace(apart, own[:, None], own, joins.reshape(-1, 2), 1, np.zeros(size, bool))
    places, sample = positions(features, kinds[0]), sample_of(size, seed)
    if leaves is not None:
        sample = np.union1d(sample, np.unique(leaves, return_index=True)[1])
    neighbours = Neighbours.of(places, sample)
    if leaves is None:
        fewest = max(at_least, features.sense_count)
        leaves = neighbours.extended(tree.small_groups(neighbours.spectrum(), fewest, features.more_groups))
    leaves, is_phrase = _with_phrases(leaves, phrases, sample)
    joins, count = tree.joins_of(leaves[sample], is_phrase, features, neighbours, kinds)
    points = unit(neighbours.smoothed(_principal(places, sample), 0.5))
    return SenseSpace(
        np.rint(_LENGTH * points).astype(np.int16),
        sample[neighbours.nearest[:, :_KEPT_NEIGHBOURS]].astype(np.int32),
        leaves.astype(np.int32),
        joins,
        count if size >= FEWEST_LINES else 1,
        _odd(neighbours.closeness),
    )
