"""95% intervals that come from the variation between units, such as documents, of any sizes."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.kernels.aliases import Reals, Whole
from workbench.kernels.sums import sums_by

Interval = tuple[float, float]
NO_INTERVAL = np.nan, np.nan
_Z = 1.959964
_OF_ALL_GROUPS = 0.5
"""A group's mean has at least this part of the dispersion of all groups. The whole would cover 99%."""
_WORDS_OF_A_PASSAGE = 30
"""Chosen by the coverage of words' rates in plays and papers."""
_MOST_LEVERAGE = 0.95
_FOR_SKEW = 1.25
"""Normal residuals would give 3. This was chosen by the coverage of shares and rates in four corpora."""


def wilson_interval(share: float, size: float, t: float) -> Interval:
    middle = share + t**2 / (2 * size)
    half = t * (share * (1 - share) / size + t**2 / (4 * size**2)) ** 0.5
    low, high = (middle - half) / (1 + t**2 / size), (middle + half) / (1 + t**2 / size)
    return max(0.0, low) if share > 0 else 0.0, min(1.0, high) if share < 1 else 1.0


def spread(residuals: Reals, weights: Reals, units: Whole, leverages: Reals | None = None) -> tuple[float, float]:
    """The variance of Σ weights · values, and the t that goes with it. NaN for one unit.

    It is the jackknife's, since a large unit draws the estimate towards itself. Units that dominate by their size or by
    their residual cost degrees of freedom (Satterthwaite 1946). `leverages` are the units' in a regression.
    """
    from scipy.special import stdtrit

    parts, sums = np.bincount(units, np.abs(weights)), np.bincount(units, weights * residuals)
    is_there = parts > 0
    parts, sums = parts[is_there] / max(parts.sum(), 1e-300), sums[is_there]
    if len(parts) < 2:
        return np.nan, np.nan
    pulls = parts if leverages is None else np.maximum(parts, np.minimum(leverages[is_there], _MOST_LEVERAGE))
    squares = (sums / np.maximum(1 - pulls, 1e-9)) ** 2 * (1 - parts @ parts)
    freedom = 1 / (parts @ parts) - 1
    if squares.max() > 1e-24:
        freedom = min(freedom, _FOR_SKEW * squares.sum() ** 2 / (squares @ squares))
    return float(squares.sum()), float(stdtrit(max(freedom, 1), 0.975))


def dispersion(hits: NDArray[Any], sizes: NDArray[Any], units: Whole, groups: Whole) -> float:
    """How many observations are worth one independent one, from how far the units of each group lie from its share.

    A small group may lack the few units in which a rare thing abounds, so this is learnt from all. -1 is no group.
    If `hits` has a column for each topic, it is their mean (Rao and Scott 1981): a few units that all lack a topic
    hardly vary in its weight, but the other topics show how much units differ.
    """
    hits, sizes, units, groups = (own[(groups >= 0) & (sizes > 0)] for own in (hits, sizes, units, groups))
    _, firsts, cells = np.unique(units * (groups.max(initial=0) + 1) + groups, return_index=True, return_inverse=True)
    if not len(cells):
        return 0.0
    hits, sizes = (sums_by(cells, own.reshape(len(cells), -1)) for own in (hits, sizes))
    groups = groups[firsts]
    totals = sums_by(groups, sizes)[groups]
    shares = sums_by(groups, hits)[groups] / totals
    expected = (sizes * shares * (1 - shares) * (1 - sizes / totals)).sum()
    return float(((hits - sizes * shares) ** 2).sum() / expected) if expected > 1e-12 else 0.0


def rate_dispersion(hits: Whole, sizes: Whole, units: Whole, groups: Whole) -> float:
    """The least that a group's rate is taken to have.

    A few units may all lack a word that abounds in others, and the longer they are, the more that hides.
    """
    lengths = np.bincount(units[groups >= 0], sizes[groups >= 0])
    usual = float(lengths @ lengths) / max(float(lengths.sum()), 1)
    unseen = (usual / _WORDS_OF_A_PASSAGE) ** 0.5 / max(int(np.count_nonzero(lengths)) - 1, 1)
    return float(max(_OF_ALL_GROUPS * dispersion(hits, sizes, units, groups), 1 + unseen))


def _habits(hits: NDArray[Any], sizes: NDArray[Any], groups: Whole) -> tuple[float, int]:
    """The relative variance of the rates of these authors within their groups, and its degrees of freedom."""
    totals = np.bincount(groups, sizes)[groups]
    shares, parts = np.bincount(groups, hits)[groups] / totals, sizes / totals
    by_tokens = sizes * shares * (1 - shares)
    scale = by_tokens @ (1 - 2 * parts + np.bincount(groups, parts**2)[groups])
    excess = ((hits - sizes * shares) ** 2 / np.maximum(by_tokens, 1e-300) - (1 - parts))[by_tokens > 0].sum()
    return max(float(excess), 0) / max(float(scale), 1e-9), len(groups) - len(np.unique(groups))


def of_habits(hits: NDArray[Any], sizes: NDArray[Any], authors: Whole | None, periods: Whole, count: int) -> Reals:
    """The least dispersion of each of so many periods, from how far the authors within all periods differ.

    One or two authors cannot show that, however many documents they have. Each is taken to multiply the rate.
    If hardly any share a period, each is compared with the next. Fewer than four tell nothing.
    """
    from scipy.special import stdtrit

    if authors is None or not (is_known := (periods >= 0) & (sizes > 0)).any():
        return np.zeros(count)
    hits, sizes, authors, periods = (own[is_known] for own in (hits, sizes, authors, periods))
    pairs, cells = np.unique(authors * count + periods, return_inverse=True)
    of_cells = np.bincount(cells, hits), np.bincount(cells, sizes), pairs % count
    variance, freedom = _habits(*of_cells)
    authors = np.unique(authors, return_inverse=True)[1]
    if freedom < (couples := (authors.max() + 1) // 2):
        ranks = np.bincount(authors, periods * sizes) / np.bincount(authors, sizes)
        neighbours = np.minimum(ranks.argsort(kind="stable").argsort() // 2, couples - 1)
        variance, freedom = _habits(np.bincount(authors, hits), np.bincount(authors, sizes), neighbours)
    if freedom < 2:
        return np.zeros(count)
    totals = np.maximum(np.bincount(periods, sizes, count), 1)
    shares, squares = np.bincount(periods, hits, count) / totals, np.bincount(of_cells[2], of_cells[1] ** 2, count)
    return np.asarray((1 + variance * shares * (1 - shares) * squares / totals) * (stdtrit(freedom, 0.975) / _Z) ** 2)


def around(share: float, variance: float, t: float, most: float, without_variance: float, least: float = 0) -> Interval:
    """Wilson's interval with the effective number of observations (as Korn and Graubard 1998 do for the exact one).

    It is no narrower than that of `most` independent ones, and never wider than that of `least`.
    """
    if np.isnan(variance):
        return NO_INTERVAL
    size = share * (1 - share) / variance if variance > 1e-24 and 0 < share < 1 else without_variance
    return wilson_interval(share, max(min(size * (_Z / t) ** 2, most), least), _Z)


def mean_interval(values: Reals, units: Whole, bounded: bool, dispersed: float = 0, habits: float = 0) -> Interval:
    """If `bounded`, the values lie from 0 to 1. `dispersed` is the `dispersion` of all groups. See also `of_habits`."""
    mean = float(values.mean())
    variance, t = spread(values - mean, np.full(len(values), 1 / len(values)), units)
    if not bounded:
        return mean - t * variance**0.5, mean + t * variance**0.5
    if_independent = 1 if np.isin(values, (0, 1)).all() else 1e-12
    most = len(values) / max(_OF_ALL_GROUPS * dispersed, if_independent, habits)
    # Values cannot vary more than if each unit had only zeros or only ones, and so were one observation.
    least = len(values) ** 2 / (np.bincount(units) ** 2).sum()
    without_variance = len(values) / dispersed if dispersed else least
    return around(mean, variance, t, most, without_variance, min(least, most) if habits else least)


def rate_interval(hits: Whole, sizes: Whole, units: Whole, dispersed: float = 0) -> Interval:
    """Of hits per word. `dispersed` is the `rate_dispersion` of all groups."""
    total = float(sizes.sum())
    rate = float(hits.sum()) / total
    variance, t = spread(hits / np.maximum(sizes, 1) - rate, sizes / total, units)
    return around(min(rate, 1), variance, t, total / max(dispersed, 1), np.inf)
