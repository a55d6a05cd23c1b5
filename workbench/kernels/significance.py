"""Tests between two sets of units, and corrections for the number of tests."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.ranks import Cells

_FOR_ZEROS = 0.2
"""The share of a value's usual size that serves as its offset, so that one unit without it spoils no product."""
_LEAST_WORTH = 1.01


class Moments(NamedTuple):
    """Of weighted units: how many of equal weight they are worth, and each value's mean and variance."""

    units: float
    means: Reals
    variances: Reals

    @classmethod
    def of(cls, weights: Reals, once: Reals, twice: Reals, squares: Reals) -> "Moments":
        """From the sums of w x, w² x and w² x²."""
        means, norm = once / weights.sum(), weights @ weights
        units = max(weights.sum() ** 2 / norm, _LEAST_WORTH)
        spread = np.maximum(squares - 2 * means * twice + norm * means**2, 0) / norm
        return cls(units, means, spread * units / (units - 1))


class Sums(NamedTuple):
    """Over units of these sizes, of some values."""

    sizes: Reals
    values: Reals
    moments: Moments
    weighted: Moments
    having: Reals
    """How many units have a value above 0."""
    logs: Reals
    """Of 1 + value / offset."""
    offsets: Reals

    @classmethod
    def of(cls, cells: Iterable[Cells], sizes: Reals, weights: Reals, usual: Reals) -> "Sums":
        """`weights` are by the units' numbers. `usual` is about each item's mean on both sides together."""
        offsets, sums = np.maximum(_FOR_ZEROS * usual, 1e-300), np.zeros((7, len(usual)))
        for units, items, values in cells:
            weighted = weights[units] * values
            plain = values, values**2, np.ones(len(values)), np.log1p(values / offsets[items])
            for total, own in zip(sums, (*plain, weighted, weights[units] * weighted, weighted**2), strict=True):
                np.add.at(total, items, own)
        values, squares, having, logs, *with_weights = sums
        alike = Moments.of(np.ones(len(sizes)), values, values, squares)
        return cls(sizes, values, alike, Moments.of(weights, *with_weights), having, logs, offsets)

    @property
    def units(self) -> int:
        return len(self.sizes)


def t_tests(one: Moments, other: Moments) -> tuple[Reals, Reals]:
    """For each value, the difference of its means, and its p.

    That is the larger of Welch's and Student's. Welch's alone trusts a few units in which a word happens to be absent.
    Two units can also agree closely by chance, so k units on the smaller side allow k(k - 1) degrees of freedom.
    """
    from scipy.special import stdtr

    (n, first, of_first), (m, second, of_second) = one, other
    apart = np.maximum(of_first / n + of_second / m, 1e-100)
    freedom = apart**2 / np.maximum((of_first / n) ** 2 / (n - 1) + (of_second / m) ** 2 / (m - 1), 1e-200)
    freedom = np.minimum(freedom, min(n, m) * (min(n, m) - 1))
    pooled = np.maximum(((n - 1) * of_first + (m - 1) * of_second) / (n + m - 2) * (1 / n + 1 / m), 1e-100)
    gaps = first - second
    tails = stdtr(freedom, -np.abs(gaps) / apart**0.5), stdtr(n + m - 2, -np.abs(gaps) / pooled**0.5)
    return gaps, 2 * np.maximum(*tails)


def _largest_share(own: Reals, others: Reals) -> float:
    """That units of these sizes may have by chance, of all units in which something occurs.

    A unit that is twice as long is at least as likely to have it, and at most twice as likely. Any such chance is a
    mixture of min(size, limit) for some limits, so the share is largest for one of these.
    """
    limits = np.unique(np.r_[own, others])

    def capped_sums(sizes: Reals) -> Reals:
        below = np.sort(sizes).searchsorted(limits)
        return np.asarray(np.r_[0, np.sort(sizes).cumsum()][below] + (len(sizes) - below) * limits)

    ours, theirs = capped_sums(own), capped_sums(others)
    return float((ours / (ours + theirs)).max())


def presence_test(more: Sums, fewer: Sums) -> Reals:
    """For each value, the one-sided binomial p that so many of the units that have it are on the first side.

    A t-test is blind to a word that abounds in a quarter of a few units, even if hundreds of others all lack it.
    """
    from scipy.special import bdtrc

    both = (more.having + fewer.having).astype(np.int64)
    return np.asarray(bdtrc(more.having - 1, both, _largest_share(more.sizes, fewer.sizes)))


def product_test(more: Sums, fewer: Sums) -> Reals:
    """For each value, a one-sided p that it is so high in all units of the first side together.

    A few units give a t-test too few degrees of freedom, even if each has ten times what all others have. By lot, the
    product of their values over the mean of all is at most 1 on average (Maclaurin), so its inverse is a p (Markov).
    """
    means = (more.values + fewer.values) / (more.units + fewer.units)
    return np.asarray(np.exp(np.minimum(more.units * np.log1p(means / more.offsets) - more.logs, 0)))


def by_holm(p: Reals) -> Reals:
    """Corrected for the number of those that are not NaN, so that any false finding is unlikely."""
    order = np.argsort(p, kind="stable")[: int((~np.isnan(p)).sum())]
    found = np.full(len(p), np.nan)
    found[order] = np.minimum(np.maximum.accumulate(p[order] * np.arange(len(order), 0, -1)), 1)
    return found


def by_false_discoveries(p: Reals, untested: int = 0) -> Reals:
    """Benjamini and Hochberg's, with so many more that count as 1. SciPy's takes half a second to load."""
    order, found = np.argsort(-p, kind="stable"), np.ones(len(p))
    found[order] = np.minimum.accumulate(p[order] * (len(p) + untested) / np.arange(len(p), 0, -1))
    return np.minimum(found, 1)


def rights_beyond_chance(truths: Whole, answers: Whole) -> Reals:
    """For each row, 1 or 0 as it is right, less what the same answers get by lot. An answer of -1 is none."""
    size = int(max(truths.max(), answers.max())) + 2
    of_truths, of_answers = (np.bincount(own % size, minlength=size) / len(own) for own in (truths, answers))
    return np.asarray((truths == answers) - of_answers[truths] - of_truths[answers] + of_truths @ of_answers)


def is_above_zero(sums: NDArray[Any], tried: int = 1) -> bool:
    """Whether these sums of independent units add up to more than chance allows the best of so many, at 5%."""
    from scipy.special import stdtrit

    if len(sums) < 2:
        return False
    return bool(sums.mean() > stdtrit(len(sums) - 1, 1 - 0.05 / tried) * sums.std(ddof=1) / len(sums) ** 0.5)
