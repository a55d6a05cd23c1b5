"""Arithmetic, comparisons, logic and the joining of text."""

import operator
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench import memory
from workbench.data.columns import composed
from workbench.data.conditions import reals_in_order
from workbench.data.dates import parse_date, sort_key
from workbench.data.expressions.values import (
    AS_IN_RAPIDMINER,
    DIFFER,
    STAY_MISSING,
    TEXT,
    Date,
    Rows,
    Values,
    check_length,
    finite,
    numbers,
    one_by_one,
    reals,
    written,
)
from workbench.data.periods import padded
from workbench.errors import UserError
from workbench.wording import Message

Evaluate = Callable[[Rows], Values]
_MIRRORED = str.maketrans("<>", "><")
COMPARISONS = {
    "==": ("equal", operator.eq),
    "!=": ("not_equal", operator.ne),
    "<": ("less", operator.lt),
    "<=": ("less_equal", operator.le),
    ">": ("greater", operator.gt),
    ">=": ("greater_equal", operator.ge),
}
_EXACT = {"+": "add", "-": "subtract", "*": "multiply"}
_INEXACT = _EXACT | {"/": "divide", "^": "power"}


def _truth(value: Any) -> bool:
    if value not in ("true", "false", 0, 1):
        raise UserError(
            "'{value}' is neither true nor false. Compare it with something, as in x > 0.", value=str(value)[:40]
        )
    return value in ("true", 1)


def truths(values: Values, rows: Rows) -> Any:
    found = values if values.data.type == pa.bool_() else one_by_one(_truth, [values], rows)
    return found.data.cast(pa.bool_())


def as_date(value: Any, orders: Sequence[bool] = (True, False)) -> str:
    """`orders` says whether the day may come first, or the month."""
    if isinstance(value, Date):
        return str(value)
    readings = {date for day_first in orders if (date := parse_date(written(value), day_first))}
    if not readings:
        raise UserError("'{value}' is not a date such as \"1900-05-31\".", value=str(value)[:40])
    if len(readings) > 1:
        raise UserError(
            "'{value}' may have its day or its month first. Write it as \"1900-05-31\", or use Nominal to Date.",
            value=value,
        )
    return readings.pop()


def as_dates(rows: Rows, values: Values, needs_order: bool = True) -> Values:
    """The order of day and month is that under which most are dates."""
    if values.are_dates:
        return values
    texts = pc.unique(Values(values.as_text()).column(rows.count).drop_null()).to_pylist()
    counts = {order: sum(bool(parse_date(text, order)) for text in texts) for order in (True, False)}
    orders = [order for order, count in counts.items() if count == max(counts.values())]
    orders = orders if needs_order else orders[:1]
    return one_by_one(lambda value: Date(as_date(value, orders)), [values], rows)


def are_whole(*data: Any) -> bool:
    return all(own.type == pa.int64() for own in data)


def calculated(mark: str, one: Values, other: Values, rows: Rows) -> Values:
    """Whole numbers stay whole, unless they grow too large."""
    both = numbers(one, rows), numbers(other, rows)
    if mark in _EXACT and are_whole(*both):
        try:
            return Values(pc.call_function(f"{_EXACT[mark]}_checked", both))
        except pa.ArrowInvalid:
            pass
    found = pc.call_function(_INEXACT[mark], [reals(one, rows), reals(other, rows)])
    if rows.missing_rule == AS_IN_RAPIDMINER:  # A missing value would not be larger than any, but 5 / 0 is.
        return Values(pc.if_else(pc.is_nan(found), None, found))
    return finite(found)


def remainder(rows: Rows, one: Values, other: Values) -> Values:
    """With the sign of the first."""
    both = numbers(one, rows), numbers(other, rows)
    if not are_whole(*both):
        dividends, divisors = (Values(reals(own, rows)).column(rows.count) for own in (one, other))
        with np.errstate(all="ignore"):
            return finite(pa.array(np.fmod(*(own.to_numpy(zero_copy_only=False) for own in (dividends, divisors)))))
    divisors = pc.if_else(pc.equal(both[1], 0), None, both[1])
    return Values(pc.subtract(both[0], pc.multiply(pc.divide(both[0], divisors), divisors)))


def joined(rows: Rows, *parts: Values, skips_missing: bool = True) -> Values:
    texts = [part.as_text() for part in parts]
    lengths = sum(Values(pc.binary_length(text)).column(rows.count).fill_null(0).to_numpy() for text in texts)
    check_length(int(np.max(lengths, initial=0)))
    memory.require(int(np.sum(lengths)), Message("The joined text"), Message("Join less."))
    handling = "replace" if skips_missing else "emit_null"
    return Values(pc.binary_join_element_wise(*texts, pa.scalar("", TEXT), null_handling=handling))


def _compare_dates(compare: Callable[[str, str], bool], one: Any, other: Any) -> bool:
    """As precisely as both are known."""
    one, other = sort_key(as_date(one)), sort_key(as_date(other))
    return compare(one[: len(other)], other[: len(one)])


def _as_precise_as(dates: Values, bound: Values) -> Values:
    """Beside one bound, most dates of a column then are alike. As in a plain condition, 1900 lies before 1900-07."""
    if not (dates.are_dates and bound.is_constant and (date := parse_date(written(bound.data.as_py())))):
        return dates
    whole, size = dates.data if dates.is_constant else padded(dates.data), len(date.lstrip("-"))
    before_christ, since = (pc.utf8_slice_codeunits(whole, 0, own) for own in (size + 1, size))
    return Values(pc.if_else(pc.starts_with(dates.data, "-"), before_christ, since), True)


def _mixed(mark: str, rule: str, one: Any, other: Any) -> bool:
    """A text and a number. RapidMiner's macros are text, and it lets them equal a number."""
    if mark in ("==", "!=") and rule != STAY_MISSING:
        with suppress(ValueError):
            return bool(COMPARISONS[mark][1](float(one), float(other)))
    raise UserError(
        "{one!r} and {other!r} cannot be compared: one is text. parse() turns text into a number.", one=one, other=other
    )


def compared(mark: str, one: Values, other: Values, rows: Rows) -> Values:
    kernel, compare = COMPARISONS[mark]
    if one.is_void or other.is_void:
        found = pa.scalar(None, pa.bool_())
    elif one.are_dates or other.are_dates:
        one, other = (as_dates(rows, own) if own.is_text and not own.is_constant else own for own in (one, other))
        cut = [_as_precise_as(one, other), _as_precise_as(other, one)]
        found = one_by_one(partial(_compare_dates, compare), cut, rows).data
    elif one.is_text != other.is_text:
        found = one_by_one(partial(_mixed, mark, rows.missing_rule), [one, other], rows).data
    elif one.is_text:
        found = pc.call_function(kernel, [composed(one.data), composed(other.data)])
    elif are_whole(one.data, other.data):
        found = pc.call_function(kernel, [one.data, other.data])
    elif other.is_constant and (bound := reals(other, rows).as_py()) is not None:
        found = reals_in_order(reals(one, rows), kernel, bound)
    elif one.is_constant and (bound := reals(one, rows).as_py()) is not None:
        found = reals_in_order(reals(other, rows), COMPARISONS[mark.translate(_MIRRORED)][0], bound)
    else:
        found = pc.call_function(kernel, [reals(one, rows), reals(other, rows)])
    found = found.cast(pa.bool_())
    if mark in ("==", "!=") and rows.missing_rule != STAY_MISSING:
        lack_both = pc.and_(pc.is_null(one.data), pc.is_null(other.data))
        return Values(pc.coalesce(found, lack_both if mark == "==" else pc.invert(lack_both)))
    return Values(pc.coalesce(found, False) if rows.missing_rule == AS_IN_RAPIDMINER else found)


def _connected(mark: str, first: Values, following: Evaluate, rows: Rows) -> Values:
    """The second is computed only where the first does not decide."""
    one, kernel = truths(first, rows), "and" if mark == "&&" else "or"
    undecided = rows.where(pc.coalesce(one if mark == "&&" else pc.invert(one), True))
    other = truths(following(undecided), undecided)
    return Values(pc.call_function(f"{kernel}_kleene", [one, other]))


def _refuse_stray_words(texts: Values, amounts: Values) -> None:
    """One word has made text of a column of numbers. Its 5 and a 12 are meant to give 17, and not 512."""
    if not texts.is_text or texts.is_constant or texts.are_dates or amounts.data.type not in (pa.int64(), pa.float64()):
        return
    are_numbers = pc.match_substring_regex(texts.data, r"^-?[0-9]+([.,][0-9]+)?$")
    if 0.5 < (pc.mean(are_numbers).as_py() or 0) < 1:
        raise UserError(
            "'{value}' stands among numbers, so they are text and cannot be added. Correct it, or join with concat().",
            value=texts.data.filter(pc.invert(are_numbers))[0].as_py()[:40],
        )


def _spells_a_number(text: Values) -> bool:
    return (
        text.is_text and text.is_constant and bool(re.fullmatch(r"-?(?:[1-9]\d*|\d+[.,]\d+)", text.data.as_py() or ""))
    )


def _refuse_number_as_text(text: Values, amounts: Values) -> None:
    """A macro is text, so 5 + %{k} would be 51."""
    if _spells_a_number(text) and (amounts.data.type in (pa.int64(), pa.float64()) or _spells_a_number(amounts)):
        raise UserError(
            "'{value}' is text, as every macro is. Add it with parse(), or join it with concat().",
            value=text.data.as_py(),
        )


def applied(mark: str, first: Values, following: Evaluate, rows: Rows) -> Values:
    if mark in ("&&", "||"):
        return _connected(mark, first, following, rows)
    other = following(rows)
    if mark in COMPARISONS:
        return compared(mark, first, other, rows)
    if mark == "+" and any(own.is_text and not own.are_dates for own in (first, other)):
        for texts, amounts in ((first, other), (other, first)):
            _refuse_stray_words(texts, amounts)
            if rows.missing_rule == DIFFER:  # Under the other rules, as in RapidMiner, they are joined.
                _refuse_number_as_text(texts, amounts)
        return joined(rows, first, other, skips_missing=rows.missing_rule != STAY_MISSING)
    return remainder(rows, first, other) if mark == "%" else calculated(mark, first, other, rows)


def chosen(test: Evaluate, then: Evaluate, otherwise: Evaluate, rows: Rows) -> Values:
    """Its type is that of the branches that some row takes."""
    met = truths(test(rows), rows)
    branches = [
        (evaluate(own), own) for evaluate, own in ((then, rows.where(met)), (otherwise, rows.where(pc.invert(met))))
    ]
    is_taken = [own.first_with(values) is not None for values, own in branches]
    taken = [values for (values, _), is_used in zip(branches, is_taken, strict=True) if is_used]
    if not taken:
        return Values.constant(None)
    types = {values.data.type for values in taken}
    if types == {pa.int64(), pa.float64()}:
        data = [reals(values, rows) for values in taken]
    else:
        data = [values.as_text() if len(types) > 1 else values.data for values in taken]
    sides = [data[0] if is_taken[0] else None, data[-1] if is_taken[1] else None]
    return Values(pc.if_else(met, *sides), all(values.are_dates for values in taken))
