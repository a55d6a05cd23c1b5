"""Whether shares change over time, and where they are highest. Time runs from 0 to 1."""

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.sums import sums_by

_PERIODS, _PERMUTATIONS, _LEVEL = 8, 399, 0.05
_STEPS, _WIDTH, _TOWARDS_THE_MEAN = 400, 0.04, 0.1
_MOST_STRAYS, _OUTLYING = 3, 0.01


def have_trends(shares: Reals, times: Reals) -> NDArray[np.bool_]:
    """For each column, whether the ranks of its units differ between periods, as in Kruskal and Wallis's test.

    The times are dealt out by lot, and each column must beat the best column of a lot (Westfall and Young 1993).
    """
    from scipy.stats import rankdata

    ranks = rankdata(np.round(shares, 6), axis=0)
    ranks = (ranks - ranks.mean(axis=0)) / np.maximum(ranks.std(axis=0), 1e-9)
    count = min(_PERIODS, max(len(times) // 5, 2))
    periods = np.unique((rankdata(times) - 1) * count // len(times), return_inverse=True)[1]

    def between(own: Whole) -> Reals:
        return np.asarray((1 / np.bincount(own)) @ sums_by(own, ranks) ** 2)

    random = np.random.RandomState(0)
    by_lot = np.array([between(random.permutation(periods)).max() for _ in range(_PERMUTATIONS)])
    reached = (by_lot[:, None] >= between(periods) - 1e-9).sum(axis=0)
    return np.asarray((reached + 1) / (_PERMUTATIONS + 1) <= _LEVEL)


def _are_usual(times: Reals, of_units: Reals) -> NDArray[np.bool_]:
    """All, unless a few mistyped dates take up much of the span, which would blur all the others."""
    strays = min(_MOST_STRAYS, int(_OUTLYING * len(of_units)))
    first, last = np.sort(of_units)[[strays, -1 - strays]]
    margin = last - first
    are_near = (times >= first - margin / 2) & (times <= last + margin / 2)
    return are_near if margin > 0 and are_near.mean() >= 1 - _OUTLYING else np.ones(len(times), bool)


def peaks(shares: Reals, times: Reals, units: Whole) -> Reals:
    """For each column, the time at which its smoothed mean is highest, or NaN if it has no trend.

    Where there are few rows, the mean is drawn towards that of all, so that one early document makes no peak.
    """
    if not len(times):
        return np.full(shares.shape[1], np.nan)
    means = sums_by(units, np.column_stack([times, shares])) / np.bincount(units)[:, None]
    places = times
    if not (are_usual := _are_usual(times, means[:, 0])).all():
        times, shares = times[are_usual], shares[are_usual]
        places = (times - times.min()) / np.ptp(times)
    _, firsts, steps = np.unique(np.floor(places * _STEPS), return_index=True, return_inverse=True)
    nearness = np.exp(-(((places[firsts, None] - places[firsts]) / _WIDTH) ** 2) / 2)
    rows = nearness @ np.bincount(steps)
    prior = _TOWARDS_THE_MEAN * rows.mean()
    smoothed = (nearness @ sums_by(steps, shares) + prior * shares.mean(axis=0)) / (rows + prior)[:, None]
    highest = times[firsts][np.round(smoothed, 9).argmax(axis=0)]
    return np.where(have_trends(means[:, 1:], means[:, 0]), highest, np.nan)
