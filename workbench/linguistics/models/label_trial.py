"""How much of a label is told in rows that were not learnt from."""

from collections.abc import Callable
from typing import Any

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.kernels.aliases import Reals
from workbench.kernels.significance import is_above_zero
from workbench.linguistics.corpus.copies import units_to_hold_out
from workbench.linguistics.corpus.units import authors_to_compare
from workbench.linguistics.models.projections import Projection

_PARTS, _TRIED = 3, 5
"""A third is held out, and must gain at 1%."""


def explained_when_held_out(
    rows: ExampleSet, matrix: Any, labels: Reals, learn: Callable[[Any, Reals], Projection]
) -> float | None:
    """The share of the labels' variance, or 0 if that may be chance.

    None if the rows are too few, or their words were chosen with a look at them all.
    """
    if rows.texts and rows.texts[0].learnt_from:
        return None
    classes = np.unique(labels, axis=0, return_inverse=True)[1].ravel()
    if (units := units_to_hold_out(rows, authors_to_compare(rows, classes))) is None:
        return None
    is_held = np.random.RandomState(0).permutation(units.max() + 1)[units] % _PARTS == 0
    if not np.ptp(labels[~is_held], axis=0).any() or not matrix[~is_held].data.any():
        return None
    before = ((labels[is_held] - labels[~is_held].mean(axis=0)) ** 2).sum(axis=1)
    after = ((labels[is_held] - learn(matrix[~is_held], labels[~is_held])(matrix[is_held])) ** 2).sum(axis=1)
    gains = np.bincount(np.unique(units[is_held], return_inverse=True)[1], before - after)
    return float(gains.sum() / before.sum()) if is_above_zero(gains, _TRIED) else 0.0
