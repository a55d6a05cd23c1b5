"""Whether shares change over time, and where they are highest. Time runs from 0 to 1."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.sums import sums_by

_PERIODS, _PERMUTATIONS, _MOST_UNITS = 8, 399, 10_000
_SHORT_STEPS, _STEPS_OF_A_STRETCH = 64, (2, 4, 8)
_STEPS, _WIDTH, _TOWARDS_THE_MEAN = 400, 0.04, 0.1
_MOST_STRAYS, _OUTLYING = 3, 0.01


def _by_lot(times: Reals, sources: Whole) -> Iterator[Reals]:
    """Each source keeps the length of its span, but gets another's place in the whole, and its times in a new order."""
    random, count = np.random.RandomState(0), sources.max() + 1
    firsts, lasts = np.full(count, np.inf), np.full(count, -np.inf)
    np.minimum.at(firsts, sources, times)
    np.maximum.at(lasts, sources, times)
    room = np.ptp(times) - (lasts - firsts)
    places = np.divide(firsts - times.min(), room, out=np.full(count, 0.5), where=room > 1e-9)
    offsets, in_order = times - firsts[sources], np.argsort(sources, kind="stable")
    for _ in range(_PERMUTATIONS):
        drawn = (random.permutation(places) * room)[sources]
        drawn[in_order] += offsets[np.argsort(sources + random.random_sample(len(times)))]
        yield np.round(drawn + times.min(), 9)


def _between_periods(ranks: Reals, times: Reals) -> Reals:
    """Kruskal and Wallis's statistic for each column, over periods of equal size."""
    _, moments, at_once = np.unique(times, return_inverse=True, return_counts=True)
    count = min(_PERIODS, max(len(times) // 5, 2))
    middles = np.cumsum(at_once) - (at_once + 1) / 2
    periods = np.unique(middles * count // len(times), return_inverse=True)[1][moments]
    return np.asarray((1 / np.bincount(periods)) @ sums_by(periods, ranks) ** 2)


def _in_a_burst(ranks: Reals, times: Reals) -> Reals:
    """For each column, the standard deviations by which its highest short stretch of time stands out."""
    steps = ((times - times.min()) / max(np.ptp(times), 1e-9) * (_SHORT_STEPS - 1e-6)).astype(np.int64)
    running = np.cumsum(sums_by(steps + 1, np.column_stack([np.ones(len(times)), ranks])), axis=0)
    within = np.vstack([running[:1], *(running[width:] - running[:-width] for width in _STEPS_OF_A_STRETCH)])
    sizes, sums = within[:, :1], within[:, 1:]
    return np.asarray((sums / np.sqrt(np.maximum(sizes * (1 - sizes / len(times)), 1))).max(axis=0))


def have_trends(shares: Reals, times: Reals, sources: Whole) -> NDArray[np.bool_]:
    """For each column, whether the ranks of its units differ between periods, or are high in a burst.

    The times are dealt out by lot, and each column must beat the best column of a lot (Westfall and Young 1993).
    The units of one source, such as an author, stay near each other. The two tests share the level of 5%.
    """
    from scipy.stats import rankdata

    tested = np.sort(np.random.RandomState(0).permutation(len(times))[:_MOST_UNITS])
    times, sources = np.round(times[tested], 9), np.unique(sources[tested], return_inverse=True)[1]
    ranks = rankdata(np.round(shares[tested], 6), axis=0)
    ranks = (ranks - ranks.mean(axis=0)) / np.maximum(ranks.std(axis=0), 1e-9)
    lots, found = list(_by_lot(times, sources)), np.zeros(shares.shape[1], bool)
    for statistic, level in ((_between_periods, 0.04), (_in_a_burst, 0.01)):
        best = np.array([statistic(ranks, drawn).max() for drawn in lots])
        reached = (best[:, None] >= statistic(ranks, times) - 1e-9).sum(axis=0)
        found |= (reached + 1) / (_PERMUTATIONS + 1) <= level
    return found


def _are_usual(times: Reals, of_units: Reals) -> NDArray[np.bool_]:
    """All, unless a few mistyped dates take up much of the span, which would blur all the others."""
    strays = min(_MOST_STRAYS, int(_OUTLYING * len(of_units)))
    first, last = np.sort(of_units)[[strays, -1 - strays]]
    margin = last - first
    are_near = (times >= first - margin / 2) & (times <= last + margin / 2)
    return are_near if margin > 0 and are_near.mean() >= 1 - _OUTLYING else np.ones(len(times), bool)


def peaks(shares: Reals, times: Reals, units: Whole, sources: Whole | None = None) -> Reals:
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
    of_units = (units if sources is None else sources)[np.unique(units, return_index=True)[1]]
    return np.where(have_trends(means[:, 1:], means[:, 0], of_units), highest, np.nan)
