"""Whether a relation has any pattern beyond how much each name sends and receives."""

from typing import Any

import numpy as np

from workbench.kernels.aliases import Reals

_MOST_NAMES, _LOTS = 200, 99
"""The busiest names are enough. The pattern must be stronger than in all the lots, which tests it at 1%."""
_SCALINGS, _FEW_NAMES, _LARGEST_COUNT = 10, 20, 1e12


def _by_totals(counts: Reals) -> Reals:
    """By iterative scaling, and without the diagonal: few write to themselves."""
    others = 1 - np.eye(len(counts))
    sent, received, expected = (counts * others).sum(axis=1), (counts * others).sum(axis=0), others.copy()
    for _ in range(_SCALINGS):
        expected *= (sent / np.maximum(expected.sum(axis=1), 1e-30))[:, None]
        expected *= received / np.maximum(expected.sum(axis=0), 1e-30)
    return expected


def _strongest_pattern(counts: Reals) -> float:
    """Its share of the squared residuals, which are Freeman and Tukey's. Among few names, its size itself."""
    residuals = np.sqrt(counts) + np.sqrt(counts + 1) - np.sqrt(4 * _by_totals(counts) + 1)
    np.fill_diagonal(residuals, 0)
    squares = np.linalg.eigvalsh(residuals.T @ residuals)
    return float(squares[-1] / (max(squares.sum(), 1e-300) if len(counts) >= _FEW_NAMES else 1))


def is_like_noise(relation: Any, seed: int) -> bool:
    """Beside relations that are drawn by lot with about the same totals."""
    busiest = np.argsort(-relation.sum(axis=0) - relation.sum(axis=1), kind="stable")[:_MOST_NAMES]
    counts = relation[busiest][:, busiest].toarray().astype(float)
    counts /= max(counts[counts > 0].min(initial=1), counts.max() / _LARGEST_COUNT)  # The least of some shares is one.
    expected = _by_totals(counts)
    found, random = _strongest_pattern(counts), np.random.RandomState(seed)
    return any(_strongest_pattern(random.poisson(expected).astype(float)) >= found for _ in range(_LOTS))
