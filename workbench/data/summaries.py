"""The functions of Aggregate: one value for each group of rows."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.arranging import in_order
from workbench.data.columns import combined, encoded, first_rows, mapped
from workbench.data.periods import Reals
from workbench.data.tokens import Whole, starts_of


@dataclass(frozen=True)
class Grouped:
    """Rows that have a value."""

    values: pa.Array
    groups: Whole
    count: int
    """Of the groups. Some may be empty."""
    weights: Reals | None = None

    def only(self, rows: Any) -> "Grouped":
        weights = None if self.weights is None else self.weights[rows]
        values = self.values.filter(rows) if rows.dtype == bool else self.values.take(rows)
        return Grouped(values, self.groups[rows], self.count, weights)

    def _pairs(self) -> Whole:
        places, distinct = encoded(self.values)
        return combined([(self.groups, self.count), (places, len(distinct))], len(places))[0]

    def distinct(self) -> "Grouped":
        return self.only(first_rows(self._pairs()))

    @cached_property
    def numbers(self) -> Reals:
        return np.asarray(self.values.cast(pa.float64(), safe=False))

    @cached_property
    def sizes(self) -> Whole:
        return np.bincount(self.groups, minlength=self.count)

    @cached_property
    def total_weights(self) -> Any:
        return self.sizes if self.weights is None else self._added(self.weights)

    def _added(self, terms: Reals) -> Reals:
        """The terms' leading digits are added without any rounding, and then their rests."""
        largest = float(np.abs(terms).max(initial=0)) * len(terms)
        if not 0 < largest < 1e300:
            return np.bincount(self.groups, terms, self.count).astype(float)
        shift = 2.0 ** (math.ceil(math.log2(largest)) + 1)
        leading = (terms + shift) - shift
        rests = np.bincount(self.groups, terms - leading, self.count)
        return np.asarray(np.bincount(self.groups, leading, self.count) + rests, float)

    def sums(self, terms: Reals | None = None) -> Reals:
        terms = self.numbers if terms is None else terms
        return self._added(terms if self.weights is None else terms * self.weights)

    def means(self) -> Reals:
        return np.asarray(self.sums() / self.total_weights)

    def variances(self) -> Reals:
        """Of a sample."""
        squares = self.sums((self.numbers - self.means()[self.groups]) ** 2)
        return np.where(self.sizes > 1, squares / self.total_weights * self.sizes / (self.sizes - 1), np.nan)

    def products(self) -> Reals:
        found = np.where(self.sizes > 0, 1.0, np.nan)
        np.multiply.at(found, self.groups, self.numbers if self.weights is None else self.numbers**self.weights)
        return found

    def log_products(self) -> Reals:
        is_positive = self.numbers > 0
        has_all = np.bincount(self.groups, is_positive, self.count) == np.maximum(self.sizes, 1)
        return np.where(has_all, self.sums(np.log(np.where(is_positive, self.numbers, 1))), np.nan)

    def _by_group(self) -> Whole:
        """Narrow numbers are sorted by their digits, which is several times as quick."""
        return np.argsort(self.groups.astype(np.min_scalar_type(self.count)), kind="stable")

    def _ascending(self) -> "Grouped":
        by_value = self.only(np.argsort(self.numbers))
        return by_value.only(by_value._by_group())

    def _at(self, places: Reals) -> Reals:
        """Of ascending values: those at these places within the groups, which may lie between two."""
        values, starts = np.r_[self.numbers, np.nan], starts_of(self.sizes)[:-1]
        places = np.clip(places, 0, np.maximum(self.sizes - 1, 0))
        below, above = (values[starts + own(places).astype(np.int64)] for own in (np.floor, np.ceil))
        return np.where(self.sizes > 0, below + (above - below) * (places % 1), np.nan)

    def percentiles(self, percent: float) -> Reals:
        """By Weibull's rule, as RapidMiner has it."""
        return self._ascending()._at(percent / 100 * (self.sizes + 1) - 1)

    def medians(self) -> Reals:
        if self.weights is None:
            return self.percentiles(50)
        rows = self._ascending()
        assert rows.weights is not None
        totals = self.total_weights
        beyond_half = np.cumsum(rows.weights) - (np.cumsum(totals) - totals / 2)[rows.groups]
        tolerance = 1e-9 * totals[rows.groups]
        low, high = (
            rows._at(np.bincount(rows.groups, own, self.count).astype(float))
            for own in (beyond_half < -tolerance, beyond_half <= tolerance)
        )
        return np.where(totals > 0, np.add(low, high) / 2, np.nan)

    def _best(self, scores: Any) -> pa.Array:
        """The value of each group's first row with its highest score."""
        highest = np.full(self.count, scores.min(initial=0))
        np.maximum.at(highest, self.groups, scores)
        rows, winners = np.full(self.count, -1), np.flatnonzero(scores == highest[self.groups])[::-1]
        rows[self.groups[winners]] = winners
        return self.values.take(pa.array(rows, mask=rows < 0))

    def extremes(self, sign: int) -> pa.Array:
        """The largest for 1, and the smallest for -1. Text has the order of Sort."""
        if not pa.types.is_large_string(self.values.type):
            return self._best(sign * np.asarray(self.values))
        places, distinct = encoded(self.values)
        ranks = np.argsort(in_order(np.arange(len(distinct)), distinct))
        return self._best(sign * ranks[places])

    def commonest(self, sign: int) -> pa.Array:
        pairs = self._pairs()
        return self._best(sign * np.bincount(pairs, self.weights)[pairs])

    def concatenated(self) -> pa.Array:
        texts = (
            self.values if pa.types.is_large_string(self.values.type) else mapped(self.values, str, pa.large_string())
        )
        lists = pa.LargeListArray.from_arrays(
            starts_of(self.sizes), texts.take(self._by_group()), mask=pa.array(self.sizes == 0)
        )
        return pc.binary_join(lists, pa.scalar("|", pa.large_string()))


OF_NUMBERS: dict[str, Callable[[Grouped], Reals]] = {
    "average": Grouped.means,
    "sum": Grouped.sums,
    "sum (fractional)": Grouped.sums,
    "median": Grouped.medians,
    "variance": Grouped.variances,
    "standard_deviation": lambda rows: np.sqrt(rows.variances()),
    "product": Grouped.products,
    "log product": Grouped.log_products,
}
OF_ITS_KIND: dict[str, Callable[[Grouped], pa.Array]] = {
    "minimum": partial(Grouped.extremes, sign=-1),
    "maximum": partial(Grouped.extremes, sign=1),
    "mode": partial(Grouped.commonest, sign=1),
    **dict.fromkeys(["least", "least (only occurring)"], partial(Grouped.commonest, sign=-1)),
}
