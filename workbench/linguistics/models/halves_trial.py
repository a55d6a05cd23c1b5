"""Whether clusters or factors of word vectors hold for rows that they were not found in.

Half of the words place such a row, and the other half must agree.
"""

import warnings
from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.significance import is_above_zero
from workbench.kernels.unit_rows import unit_rows
from workbench.linguistics.corpus.copies import units_to_hold_out

_FOLDS, _MOST_ROWS, _ALIKE_IN_LENGTH = 3, 6000, 5
_TRIED = 5
"""The folds learn from each other's rows, so their gains are not independent. This asks for 1%."""
_ROWS_AT_FIRST, _TRIED_AT_FIRST = 450, 500
"""Most real text shows its factors in these, even at a hundredth of the level."""
_MOST_FACTORS, _SIZE_FOR_A_FACTOR = 8, 10
Directions = Callable[[Any], Reals]
"""From some rows, the centres or the factors, each as a row of weights of the words."""


def _beyond_neighbours(agreement: Reals, places: Reals, lengths: Whole) -> Reals:
    """How much better each row fits its place than rows of its length fit it, and than it fits theirs.

    Long rows get other places than short ones whatever their words, and fit those better too.
    """
    gains = np.zeros(len(places))
    for own in np.array_split(np.argsort(lengths, kind="stable"), max(len(places) // _ALIKE_IN_LENGTH, 1)):
        fits = agreement[own] @ places[own].T
        gains[own] = fits.diagonal() - fits.mean(axis=0) - fits.mean(axis=1) + fits.mean()
    return gains


def _cosines(rows: Any, directions: Reals) -> Reals:
    """The scale of a row of length 1 would tell one half about the other."""
    lengths = np.sqrt((rows * rows).sum(axis=1)).clip(1e-30)
    return np.asarray(rows @ unit_rows(directions).T / lengths[:, None])


def _gains(directions: Reals, placed: Callable[[Reals], Reals], tested: Any, counts: Any, seed: int) -> Reals:
    is_first = np.random.RandomState(seed).permutation(tested.shape[1]) % 2 == 0
    first, second = (_cosines(tested[:, half], directions[:, half]) for half in (is_first, ~is_first))
    by_first = _beyond_neighbours(second, placed(first), counts @ ~is_first)
    return by_first + _beyond_neighbours(first, placed(second), counts @ is_first)


def _holds(
    rows: ExampleSet, matrix: Any, fit: Directions, placed: Callable[[Reals], Reals], seed: int, at_first: bool = False
) -> bool | None:
    """Each third of the documents, or of the rows if those are few, is tried with what the others give."""
    random = np.random.RandomState(seed)
    drawn = np.sort(random.permutation(len(rows))[: _ROWS_AT_FIRST if at_first else _MOST_ROWS])
    rows, matrix = rows.take(drawn), matrix[drawn]
    if (units := units_to_hold_out(rows)) is None:
        return None
    folds, gains = random.permutation(units.max() + 1)[units] % _FOLDS, np.zeros(len(rows))
    assert rows.vectors is not None
    counts = rows.vectors.matrix()
    for is_tested in (folds == fold for fold in range(_FOLDS)):
        gains[is_tested] = _gains(fit(matrix[~is_tested]), placed, matrix[is_tested], counts[is_tested], seed)
    return is_above_zero(np.bincount(units, gains), _TRIED_AT_FIRST if at_first else _TRIED)


def are_like_noise(rows: ExampleSet, matrix: Any, clusters: int, seed: int) -> bool | None:
    """Of clusters. None if there are too few rows to tell."""
    from sklearn.cluster import KMeans

    def centres(fitted: Any) -> Reals:
        with warnings.catch_warnings(action="ignore"):  # A part may have fewer different rows than clusters.
            found = KMeans(min(clusters, fitted.shape[0]), init="random", n_init=1, random_state=seed).fit(fitted)
        return np.asarray(found.cluster_centers_)

    holds = _holds(rows, matrix, centres, lambda cosines: np.eye(cosines.shape[1])[cosines.argmax(axis=1)], seed)
    return None if holds is None else not holds


def has_no_factors(rows: ExampleSet, matrix: Any, seed: int) -> bool:
    """Whether even the leading principal components fail. With too few rows to tell, nothing is claimed."""
    from workbench.kernels.factoring import centred, top_singular

    def components(fitted: Any) -> Reals:
        # With nearly all of them, the two halves of the words would have nothing to agree on.
        number = min(_MOST_FACTORS, max(min(fitted.shape) // _SIZE_FOR_A_FACTOR, 1))
        return top_singular(centred(fitted), number)[1].T

    if matrix.shape[1] < 2 or (len(rows) > _ROWS_AT_FIRST and _holds(rows, matrix, components, unit_rows, seed, True)):
        return False
    return _holds(rows, matrix, components, unit_rows, seed) is False
