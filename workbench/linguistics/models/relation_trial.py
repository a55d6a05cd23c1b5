"""Whether a relation has any pattern beyond how much each name sends and receives."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from workbench.kernels.aliases import Reals

_MOST_NAMES, _LOTS = 200, 99
"""The busiest names are enough. The pattern must be stronger than in all the lots, which tests it at 1%."""
_SCALINGS, _FEW_NAMES, _LARGEST_COUNT = 10, 20, 1e12
_OF_LONG_THREADS = 20
"""The mean squared residual if mails come ten at a time. Among few names, dealt residuals form groups by chance."""


def _by_totals(counts: Reals) -> Reals:
    """By iterative scaling, and without the diagonal: few write to themselves."""
    others = 1 - np.eye(len(counts))
    sent, received, expected = (counts * others).sum(axis=1), (counts * others).sum(axis=0), others.copy()
    for _ in range(_SCALINGS):
        expected *= (sent / np.maximum(expected.sum(axis=1), 1e-30))[:, None]
        expected *= received / np.maximum(expected.sum(axis=0), 1e-30)
    return expected


def _residuals(counts: Reals, expected: Reals) -> Reals:
    """Freeman and Tukey's."""
    residuals: Reals = np.sqrt(counts) + np.sqrt(counts + 1) - np.sqrt(4 * expected + 1)
    np.fill_diagonal(residuals, 0)
    return residuals


def _dealt_out(counts: Reals, expected: Reals, random: np.random.RandomState) -> Reals:
    """Each pair gets the residual of another of about its size, since a contact may bring many mails at once."""
    size = len(counts)
    cells = np.flatnonzero(~np.eye(size, dtype=bool))
    cells = cells[np.argsort(-expected.flat[cells], kind="stable")]
    donors = cells[np.lexsort((random.rand(len(cells)), np.arange(len(cells)) // size))]
    roots = np.sqrt(4 * expected.flat[cells] + 1) + _residuals(counts, expected).flat[donors]
    roots, dealt = np.maximum(roots, 1), np.zeros_like(counts)
    dealt.flat[cells] = ((roots - 1 / roots) / 2) ** 2
    return dealt


def _strongest_pattern(counts: Reals, as_share: bool) -> float:
    """Its part of the squared residuals."""
    residuals = _residuals(counts, _by_totals(counts))
    squares = np.linalg.eigvalsh(residuals.T @ residuals)
    return float(squares[-1] / (max(squares.sum(), 1e-300) if as_share else 1))


def is_like_noise(relation: Any, seed: int) -> bool:
    """Beside relations that are drawn by lot with about the same totals."""
    busiest = np.argsort(-relation.sum(axis=0) - relation.sum(axis=1), kind="stable")[:_MOST_NAMES]
    counts = relation[busiest][:, busiest].toarray().astype(float)
    counts /= max(counts[counts > 0].min(initial=1), counts.max() / _LARGEST_COUNT)  # The least of some shares is one.
    expected = _by_totals(counts)
    random = np.random.RandomState(seed)

    def is_reached(lot: Callable[[], Any], as_share: bool) -> bool:
        found = _strongest_pattern(counts, as_share)
        return any(_strongest_pattern(lot(), as_share) >= found for _ in range(_LOTS))

    drawn, dealt = partial(random.poisson, expected), partial(_dealt_out, counts, expected, random)
    are_few = len(counts) < _FEW_NAMES
    if are_few and (_residuals(counts, expected) ** 2).mean() > _OF_LONG_THREADS:
        return False
    return is_reached(drawn, as_share=not are_few) or is_reached(dealt, as_share=True)
