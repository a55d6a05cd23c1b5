"""Whether clusters of word vectors hold for rows that they were not found in."""

import warnings
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.kernels.aliases import Reals
from workbench.kernels.significance import is_above_zero
from workbench.linguistics.corpus.copies import units_to_hold_out

_FOLDS, _MOST_ROWS = 3, 6000
_TRIED = 5
"""The folds learn from each other's rows, so their gains are not independent. This asks for 1%."""


def _gains(fitted: Any, tested: Any, clusters: int, seed: int) -> Reals:
    """Half of the words choose a row's cluster. A gain is how much better the other half fits it than others."""
    from sklearn.cluster import KMeans

    with warnings.catch_warnings(action="ignore"):  # A part may have fewer different rows than clusters.
        found = KMeans(min(clusters, fitted.shape[0]), init="random", n_init=1, random_state=seed).fit(fitted)
    centres, gains = found.cluster_centers_.astype(np.float32), np.zeros(tested.shape[0])
    is_first = np.random.RandomState(seed).permutation(fitted.shape[1]) % 2 == 0
    for seen in (is_first, ~is_first):
        own, other = centres[:, seen], centres[:, ~seen]
        chosen = (tested[:, seen] @ own.T - (own**2).sum(axis=1) / 2).argmax(axis=1)
        agreement = tested[:, ~seen] @ other.T
        agreement -= agreement.mean(axis=0)
        gains += agreement[np.arange(len(chosen)), chosen] - agreement @ (
            np.bincount(chosen, minlength=len(centres)) / len(chosen)
        )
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
    for fold in range(_FOLDS):
        gains[folds == fold] = _gains(matrix[folds != fold], matrix[folds == fold], clusters, seed)
    return not is_above_zero(np.bincount(units, gains), _TRIED)
