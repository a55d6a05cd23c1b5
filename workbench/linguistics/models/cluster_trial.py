"""Whether clusters of word vectors hold for rows that they were not found in."""

import warnings
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.significance import is_above_zero
from workbench.linguistics.corpus.copies import units_to_hold_out

_FOLDS, _MOST_ROWS, _ALIKE_IN_LENGTH = 3, 6000, 5
_TRIED = 5
"""The folds learn from each other's rows, so their gains are not independent. This asks for 1%."""


def _beyond_neighbours(agreement: Reals, chosen: Whole, lengths: Whole) -> Reals:
    """How much better each row fits its chosen cluster than rows of its length fit it, and than it fits theirs.

    Long rows choose other clusters than short ones whatever their words, and fit those better too.
    """
    gains = np.zeros(len(chosen))
    for own in np.array_split(np.argsort(lengths, kind="stable"), max(len(chosen) // _ALIKE_IN_LENGTH, 1)):
        fits = agreement[np.ix_(own, chosen[own])]
        gains[own] = fits.diagonal() - fits.mean(axis=0) - fits.mean(axis=1) + fits.mean()
    return gains


def _gains(fitted: Any, tested: Any, counts: Any, clusters: int, seed: int) -> Reals:
    """Half of the words choose a row's cluster. A gain is how much better the other half fits it than others."""
    from sklearn.cluster import KMeans
    from sklearn.preprocessing import normalize

    with warnings.catch_warnings(action="ignore"):  # A part may have fewer different rows than clusters.
        found = KMeans(min(clusters, fitted.shape[0]), init="random", n_init=1, random_state=seed).fit(fitted)
    centres, gains = found.cluster_centers_.astype(np.float32), np.zeros(tested.shape[0])
    is_first = np.random.RandomState(seed).permutation(fitted.shape[1]) % 2 == 0
    for seen in (is_first, ~is_first):
        # By cosines, since the scale of a row of length 1 would tell one half about the other.
        own, other = (normalize(tested[:, half]) @ normalize(centres[:, half]).T for half in (seen, ~seen))
        gains += _beyond_neighbours(other, own.argmax(axis=1), counts @ ~seen)
    return gains


def are_like_noise(rows: ExampleSet, matrix: Any, clusters: int, seed: int) -> bool | None:
    """Each third of the documents, or of the rows if those are few, is tried with clusters from the others.

    None if there are too few rows too.
    """
    random = np.random.RandomState(seed)
    drawn = np.sort(random.permutation(len(rows))[:_MOST_ROWS])
    rows, matrix = rows.take(drawn), matrix[drawn]
    if (units := units_to_hold_out(rows)) is None:
        return None
    folds, gains = random.permutation(units.max() + 1)[units] % _FOLDS, np.zeros(len(rows))
    assert rows.vectors is not None
    counts = rows.vectors.matrix()
    for is_tested in (folds == fold for fold in range(_FOLDS)):
        gains[is_tested] = _gains(matrix[~is_tested], matrix[is_tested], counts[is_tested], clusters, seed)
    return not is_above_zero(np.bincount(units, gains), _TRIED)
