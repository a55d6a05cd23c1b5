"""Dates as numbers, and periods of time."""

import re
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex
from numpy.typing import NDArray

from workbench.data.attributes import Attribute, Kind
from workbench.data.dates import sort_key, written_year
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.wording import Message

Reals = NDArray[np.float64]
_MOST_PERIODS, _PLEASANT_PERIODS = 1000, 30
_OF_OTHER_DATES = re.compile(r"(?i)birth|born|death|geburt|sterbe|todes|access|abruf|download|crawl|scan|study|school")
"""In the name of a date that is not the text's."""
_OF_DATES, _AGREEING = ("date", "datum", "year", "jahr", "date_year"), 0.9
_LEAST_YEAR = 100
"""Smaller numbers called year are rather those of a school or a study."""
_DAYS_IN_A_PERIOD, _FIRST_MONDAY = (1, 7), np.datetime64("0001-01-01")
_FEW_MONTHS = 4
"""So many are divided into weeks or days."""
_MOST_IMPRECISE = 0.02
"""Of the dates. A period is no shorter than the others are precise."""
_LACKING = {"year": Message("without a date"), "month": Message("without a month"), "day": Message("without a day")}
_STEPS = (1, 3, 6, 12, 24, 60, 120, 240, 300, 600, 1200, 2400, 6000, 12000)


def _range(examples: ExampleSet, attribute: Attribute) -> tuple[int, int]:
    low, high = pc.min_max(examples.table[attribute.name]).as_py().values()
    return low or 0, high or 0


def _may_date(examples: ExampleSet) -> list[Attribute]:
    """Dates, whole numbers called year, and those called date that hold years."""
    dates = [one for one in examples.attributes.values() if one.kind is Kind.DATE]
    whole = [one for one in examples.attributes.values() if one.kind is Kind.INTEGER]
    years = [one for one in whole if one.name.lower() in ("year", "jahr")]
    for one in (one for one in whole if one.name in ("date", "date_year")):
        low, high = _range(examples, one)
        if 1000 <= low <= high <= 2200:
            years.append(one)
    return [one for one in dates + years if examples.table[one.name].null_count < len(examples)]


def time_attribute(examples: ExampleSet) -> Attribute | None:
    """The date, or else what is called year, or else the first other date. One that most rows lack comes last.

    A date that agrees with the year takes its place, as the more precise. One of a scan or a birth does not.
    """

    def rank(one: Attribute) -> tuple[bool, ...]:
        is_rare = 2 * examples.table[one.name].null_count > len(examples)
        is_no_year = one.kind is Kind.INTEGER and _range(examples, one)[1] < _LEAST_YEAR
        return (
            one.name != "date",
            bool(_OF_OTHER_DATES.search(one.name)),
            is_rare,
            is_no_year,
            one.name.lower() not in _OF_DATES,
        )

    known = _may_date(examples)
    if len(known) < 2:
        return known[0] if known else None
    first, *others = sorted(known, key=rank)
    if first.kind is Kind.DATE or first.name == "date":
        return first
    dates = (one for one in others if one.kind is Kind.DATE and not rank(one)[2])
    return next((one for one in dates if _has_these_years(examples, one, first)), first)


def _has_these_years(examples: ExampleSet, dates: Attribute, years: Attribute) -> bool:
    wanted = np.asarray(examples.table[years.name].cast(pa.float64(), safe=False))
    gaps = date_parts(examples.table[dates.name], 0) - wanted
    return bool((gaps == 0).sum() > _AGREEING * (~np.isnan(gaps)).sum())


def remark_on_dates(examples: ExampleSet, attribute: Attribute) -> str:
    """Which attribute has been taken for the date, where there was a choice."""
    is_clear = attribute.name == "date" or len(_may_date(examples)) < 2
    return "" if is_clear else Message("dated by '{name}'", name=attribute.name)


def _unsigned(dates: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.utf8_ltrim(dates, "-")


def date_parts(dates: pa.Array | pa.ChunkedArray, part: int) -> Reals:
    """Their years, months or days, for part 0, 1 or 2. NaN where it is unknown."""
    start, stop = ((0, 4), (5, 7), (8, 10))[part]
    is_bc = pc.starts_with(dates, "-").fill_null(False)
    unsigned = _unsigned(dates) if pc.any(is_bc).as_py() else dates
    digits = pc.binary_slice(unsigned.cast(pa.large_binary()), start, stop)
    found = np.asarray(pc.if_else(pc.equal(digits, b""), None, digits).cast(pa.int64()).cast(pa.float64()), float)
    return found if part else np.where(np.asarray(is_bc), -found, found)


def _parts(examples: ExampleSet, attribute: Attribute) -> tuple[Reals, Reals, Reals]:
    """Year, month and day, each NaN where it is unknown."""
    column = examples.table[attribute.name]
    if attribute.kind.is_number:
        unknown = np.full(len(examples), np.nan)
        return np.floor(column.cast(pa.float64(), safe=False).to_numpy()), unknown, unknown
    if attribute.kind is not Kind.DATE:
        raise UserError("The attribute '{attribute}' holds neither dates nor years.", attribute=attribute.name)
    return date_parts(column, 0), date_parts(column, 1), date_parts(column, 2)


def dates_of(examples: ExampleSet, attribute: Attribute) -> pa.ChunkedArray:
    """Its dates, or its years as dates."""
    column = examples.table[attribute.name]
    if attribute.kind is Kind.DATE:
        return column
    years = [None if year is None else written_year(year) for year in column.to_pylist()]
    return Attribute(attribute.name, Kind.DATE).column(years)


def sortable(dates: pa.ChunkedArray) -> pa.ChunkedArray:
    """The `sort_key` of each date."""
    if not pc.any(pc.starts_with(dates, "-")).as_py():
        return dates
    distinct = pc.unique(dates).drop_null()
    keys = pa.array(map(sort_key, distinct.to_pylist()), dates.type)
    return pc.take(keys, pc.index_in(dates, distinct))


def padded(dates: pa.ChunkedArray) -> pa.ChunkedArray:
    """Each date as its first second, in full."""
    first = "0001-01-01T00:00:00"
    endings = pa.array([first[length:] for length in range(len(first) + 1)], pa.large_string())
    missing = endings.take(pc.utf8_length(_unsigned(dates)))
    return pc.binary_join_element_wise(dates, missing, pa.scalar("", pa.large_string()))


def compared(dates: pa.ChunkedArray, comparison: str, bound: str) -> NDArray[np.bool_]:
    """By one of Arrow's comparisons, as precisely as the bound is written: 1900-06 equals 1900. Missing dates fail."""
    cut = pc.utf8_slice_codeunits(padded(sortable(dates)), 0, len(bound))
    return np.asarray(pc.call_function(comparison, [cut, sort_key(bound)]).fill_null(False).to_numpy())


def decimal_years(examples: ExampleSet, attribute: Attribute) -> Reals:
    """Each date as the middle of what is known of it, so 1900 is 1900.5, and 405 BC is -404.5. NaN if missing."""
    year, month, day = _parts(examples, attribute)
    in_month = np.where(np.isnan(day), 0.5, (day - 0.5) / 31)
    return np.asarray(year + np.where(np.isnan(month), 0.5, (month - 1 + in_month) / 12))


def in_years(moments: np.ndarray) -> Reals:
    """Of numpy's dates or times."""
    years = moments.astype("datetime64[Y]")
    starts, ends = years.astype(moments.dtype), (years + 1).astype(moments.dtype)
    return np.asarray(1970 + years.astype(np.int64) + (moments - starts) / (ends - starts))


@dataclass(frozen=True, eq=False)
class Periods:
    """Periods of equal length, without gaps, from the first date to the last."""

    of_row: NDArray[np.int64]
    """-1 for a row without a date."""
    first: int
    """In months since the year 0, as is `step`."""
    step: int
    count: int

    @property
    def unit(self) -> str:
        """How precise the labels are."""
        return "year" if self.step >= 12 else "month"

    @property
    def lacking(self) -> str:
        """What is wrong with the rows that are in no period."""
        return _LACKING[self.unit]

    @staticmethod
    def of(examples: ExampleSet, attribute: Attribute, years: int = 0, most: int = _PLEASANT_PERIODS) -> "Periods":
        """Of so many years each. With 0, of a round length: down to a day, if nearly all dates are so precise."""
        year, month, day = _parts(examples, attribute)
        dated = ~np.isnan(year)
        if not dated.any():
            raise UserError("No row has a value for '{attribute}'.", attribute=attribute.name)
        months = (year * 12 + np.nan_to_num(month - 1))[dated].astype(np.int64)
        low, high = int(months.min()), int(months.max())
        if not years and high - low < _FEW_MONTHS and (days := _Days.between(year, month, day, most)):
            return days
        steps = [step for step in _STEPS if step >= 12 or np.isnan(month[dated]).mean() <= _MOST_IMPRECISE]
        step = 12 * years or next((s for s in steps if high // s - low // s < most), steps[-1])
        count = high // step - low // step + 1
        if count > _MOST_PERIODS:
            raise UserError(
                "'{attribute}' spans {count:,} periods, more than {most_periods:,}. Make them longer.",
                attribute=attribute.name,
                count=count,
                most_periods=_MOST_PERIODS,
            )
        of_row = np.full(len(examples), -1)
        of_row[dated] = months // step - low // step
        if step < 12:
            of_row[np.isnan(month)] = -1
        return Periods(of_row, low // step * step, step, count)

    @property
    def starts(self) -> Reals:
        """In years, as is `width`."""
        return (self.first + self.step * np.arange(self.count)) / 12

    @property
    def width(self) -> float:
        return self.step / 12

    @property
    def places(self) -> Reals:
        """On an axis, where a year, month or day stands at its own tick, and a longer period at its middle."""
        if self.step == 1 and self.unit == "month":
            return in_years((self.first - 1970 * 12 + np.arange(self.count)).astype("datetime64[M]").astype("M8[D]"))
        if self.step == 1:
            return self.starts
        return self.starts + self.width / 2 - (0.5 if self.width >= 1 else 0)

    def label(self, period: int) -> str:
        start = self.first + period * self.step
        end = start + self.step - 1
        if 0 <= start < 12 <= end:  # There is no year 0.
            start = 12
        months = (divmod(start, 12), divmod(end, 12))
        bounds = [str(abs(year)) if self.step >= 12 else f"{abs(year)}-{month + 1:02}" for year, month in months]
        span = "–".join(dict.fromkeys(bounds))
        return Message("{years} BC", years=span) if start < 0 else span


class _Days(Periods):
    """Days, or weeks from Monday. `first` and `step` count days, since the year 1."""

    @classmethod
    def between(cls, year: Reals, month: Reals, day: Reals, most: int) -> Periods | None:
        """None if there would be too many, or most of them empty."""
        is_known = ~np.isnan(day)
        if is_known.sum() < (1 - _MOST_IMPRECISE) * (~np.isnan(year)).sum() or np.nanmin(year) < 1:
            return None
        months = ((year - 1970) * 12 + month - 1)[is_known].astype(np.int64).astype("datetime64[M]")
        days = (months - _FIRST_MONDAY).astype(np.int64) + day[is_known].astype(np.int64) - 1
        for step in _DAYS_IN_A_PERIOD:
            first, last = int(days.min()) // step, int(days.max()) // step
            if 0 < last - first <= most and 2 * len(np.unique(days // step)) > last - first + 1:
                of_row = np.full(len(day), -1)
                of_row[is_known] = days // step - first
                return cls(of_row, first * step, step, last - first + 1)
        return None

    @property
    def unit(self) -> str:
        return "day"

    @property
    def starts(self) -> Reals:
        return in_years(_FIRST_MONDAY + self.first + self.step * np.arange(self.count))

    @property
    def width(self) -> float:
        return self.step / 365.25

    def label(self, period: int) -> str:
        start = _FIRST_MONDAY + self.first + period * self.step
        return "–".join(dict.fromkeys(map(str, (start, start + self.step - 1))))


def bounds_of(label: str) -> tuple[str, str]:
    """The first and the last year, month or day of the period with this label, as users would type them."""
    bounds, era = (
        regex.split(r"–|(?<=\d{4})-(?=\d{4})", label.removesuffix(" BC")),
        " BC" if label.endswith(" BC") else "",
    )
    return bounds[0] + era, bounds[-1] + era


def are_thin(sizes: NDArray[np.int64], upper_bounds: Reals) -> NDArray[np.bool_]:
    """The periods with under a fifth of the usual amount of text, or without an interval where others have one."""
    is_small, is_unbounded = 5 * sizes < np.median(sizes[sizes > 0] if sizes.any() else 0), np.isnan(upper_bounds)
    return np.asarray((sizes > 0) & (is_small | (is_unbounded & ~is_unbounded.all())))
