"""The functions and constants of expressions."""

import math
from collections.abc import Callable
from decimal import ROUND_HALF_UP, Decimal
from functools import lru_cache, partial, reduce
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex

from workbench.data.columns import composed, without_minus_zero
from workbench.data.expressions.operations import are_whole, as_dates, calculated, joined, remainder
from workbench.data.expressions.values import (
    Rows,
    Values,
    check_length,
    finite,
    numbers,
    one_by_one,
    reals,
)
from workbench.data.numbers import parse_real
from workbench.data.periods import date_parts
from workbench.errors import UserError
from workbench.patterns import compile_pattern, fitting, substituted

Function = Callable[..., Values]
"""Of the rows, and the values of its arguments."""
_MANY = 1000
_IN_A_REPLACEMENT = regex.compile(r"\\\$|\$(\d)")
"""A dollar sign as itself, or the number of a group."""
_pattern = lru_cache(64)(compile_pattern)


def _replace(text: str, old: str, new: str) -> str:
    check_length(len(text) + text.count(old) * len(new))
    return text.replace(old, new)


def replace_all(text: str, pattern: str, new: str) -> str:
    length = len(text)

    def expand(found: regex.Match[str]) -> str:
        nonlocal length
        if any(int(group) > len(found.groups()) for group in _IN_A_REPLACEMENT.findall(new) if group):
            raise UserError("'{new}' names a group that '{pattern}' does not have.", new=new, pattern=pattern)
        check_length(length := length + len(new) + new.count("$") * len(found[0]))
        return _IN_A_REPLACEMENT.sub(lambda group: (found[int(group[1])] or "") if group[1] else "$", new)

    return substituted(_pattern(pattern), text, expand)


def _round(value: float, digits: int = 0) -> float:
    """Half away from zero, as at school."""
    rounded = Decimal(repr(value)).quantize(Decimal(1).scaleb(-int(digits)), ROUND_HALF_UP)
    return float(rounded) if digits > 0 else int(rounded)


def _parse(text: str) -> float:
    if regex.fullmatch(r"\s*[-+]?\d+,\d+\s*", text):
        return parse_real(text)
    return int(text) if regex.fullmatch(r"\s*-?\d{1,18}\s*", text) else float(text)


def _whole_if_small(data: Any) -> Values:
    found = finite(data)
    try:
        return Values(found.data.cast(pa.int64()))
    except pa.ArrowInvalid:
        return found


def _rounded(rows: Rows, values: Values, digits: Values | None = None) -> Values:
    """Only a number next to a half needs its decimal digits."""
    digits = Values.constant(0) if digits is None else Values(numbers(digits, rows))
    values, places = Values(numbers(values, rows)), digits.data.as_py() if digits.is_constant else None
    if values.is_constant or places is None or places not in range(10):
        return one_by_one(_round, [values, digits], rows)
    if are_whole(values.data) and not places:
        return values
    scaled = pc.multiply(reals(values, rows), 10.0**places)
    is_clear = pc.greater(pc.abs(pc.subtract(pc.subtract(scaled, pc.floor(scaled)), 0.5)), 1e-5)
    is_clear = pc.and_(is_clear, pc.less(pc.abs(scaled), 1e10))
    doubtful = one_by_one(_round, [Values(pc.if_else(is_clear, None, values.data)), digits], rows)
    found = pc.if_else(is_clear, pc.divide(pc.round(scaled), 10.0**places), reals(doubtful, rows))
    return finite(without_minus_zero(found)) if places else _whole_if_small(found)


def _of_a_real(kernel: str, rows: Rows, values: Values) -> Values:
    return finite(pc.call_function(kernel, [reals(values, rows)]))


def _to_whole(kernel: str, rows: Rows, values: Values) -> Values:
    data = numbers(values, rows)
    if are_whole(data):
        return Values(pc.sign(data).cast(pa.int64()) if kernel == "sign" else data)
    return _whole_if_small(pc.call_function(kernel, [data]))


def _extreme(kernel: Callable[..., Any], rows: Rows, *arguments: Values) -> Values:
    data = [numbers(values, rows) for values in arguments]
    return Values(kernel(*(data if are_whole(*data) else (reals(own, rows) for own in arguments)), skip_nulls=False))


def _sum(rows: Rows, *arguments: Values) -> Values:
    return reduce(lambda one, other: calculated("+", one, other, rows), arguments)


def _on_text(texts: int, counts: int, function: Callable[..., Any]) -> tuple[int, int, Function]:
    """Of so many texts, and then so many numbers, which are made whole and at least 0."""

    def of_row(*cells: Any) -> Any:
        return function(*cells[:texts], *(max(int(cell), 0) for cell in cells[texts:]))

    def call(rows: Rows, *arguments: Values) -> Values:
        typed = [Values(own.as_text() if place < texts else numbers(own, rows)) for place, own in enumerate(arguments)]
        return one_by_one(of_row if counts else function, typed, rows)

    return texts + counts, texts + counts, call


def _test_of_text(kernel: Callable[..., Any], function: Callable[[str, str], bool]) -> tuple[int, int, Function]:
    """Arrow's kernels look for one text in all rows."""

    def call(rows: Rows, text: Values, part: Values) -> Values:
        if part.is_constant and (wanted := part.as_text().as_py()):
            return Values(kernel(text.as_text(), wanted))
        return _on_text(2, 0, function)[2](rows, text, part)

    return 2, 2, call


def _composing(declared: tuple[int, int, Function]) -> tuple[int, int, Function]:
    """A test for which it does not matter whether an accent is a character of its own."""
    fewest, most, test = declared
    return fewest, most, lambda rows, *texts: test(rows, *(Values(composed(own.as_text())) for own in texts))


def _part_of_date(part: int, rows: Rows, values: Values) -> Values:
    found = date_parts(Values(as_dates(rows, values, needs_order=part > 0).as_text()).column(rows.count), part)
    return Values(pa.array(np.nan_to_num(found).astype(np.int64), mask=np.isnan(found)))


_KERNELS = {name: name for name in ("sqrt", "exp", "sin", "cos", "tan", "ln")} | {"log": "log10", "ld": "log2"}
CONSTANTS = {"true": True, "false": False, "pi": math.pi, "PI": math.pi} | dict.fromkeys(
    ["MISSING_NUMERIC", "MISSING_NOMINAL", "MISSING_DATE"]
)
FUNCTIONS: dict[str, tuple[int, int, Function]] = {
    "if": (3, 3, Values),  # These two are the parser's: they do not compute all their arguments first.
    "eval": (1, 1, Values),
    "missing": (1, 1, lambda rows, values: Values(pc.is_null(values.without_infinity().data))),
    "concat": (1, _MANY, joined),
    **{name: (1, 1, partial(_of_a_real, kernel)) for name, kernel in _KERNELS.items()},
    **{name: (1, 1, partial(_to_whole, name)) for name in ("floor", "ceil")},
    "sgn": (1, 1, partial(_to_whole, "sign")),
    "abs": (1, 1, lambda rows, values: Values(pc.abs(numbers(values, rows)))),
    "round": (1, 2, _rounded),
    "pow": (2, 2, lambda rows, base, exponent: calculated("^", base, exponent, rows)),
    "mod": (2, 2, remainder),
    "min": (2, _MANY, partial(_extreme, pc.min_element_wise)),
    "max": (2, _MANY, partial(_extreme, pc.max_element_wise)),
    "sum": (2, _MANY, _sum),
    "avg": (2, _MANY, lambda rows, *own: calculated("/", _sum(rows, *own), Values.constant(len(own)), rows)),
    "str": (1, 1, lambda rows, values: Values(values.as_text())),
    "parse": _on_text(1, 0, _parse),
    "length": (1, 1, lambda rows, values: Values(pc.utf8_length(values.as_text()))),
    "lower": _on_text(1, 0, str.lower),
    "upper": _on_text(1, 0, str.upper),
    "trim": (1, 1, lambda rows, values: Values(pc.utf8_trim_whitespace(values.as_text()))),
    "contains": _composing(_test_of_text(pc.match_substring, str.__contains__)),
    "equals": _composing((2, 2, lambda rows, one, other: Values(pc.equal(one.as_text(), other.as_text())))),
    "starts": _composing(_test_of_text(pc.starts_with, str.startswith)),
    "ends": _composing(_test_of_text(pc.ends_with, str.endswith)),
    "index": _on_text(2, 0, str.find),
    "matches": _composing(_on_text(2, 0, lambda text, pattern: fitting(_pattern(pattern), [text], whole=True)[0])),
    "finds": _composing(_on_text(2, 0, lambda text, pattern: fitting(_pattern(pattern), [text])[0])),
    "replace": _on_text(3, 0, _replace),
    "replaceAll": _on_text(3, 0, replace_all),
    "cut": _on_text(1, 2, lambda text, start, length: text[start : start + length]),
    "char": _on_text(1, 1, lambda text, place: text[place : place + 1]),
    "prefix": _on_text(1, 1, lambda text, length: text[:length]),
    "suffix": _on_text(1, 1, lambda text, length: text[max(len(text) - length, 0) :]),
    "date_parse": (1, 1, as_dates),
    **{name: (1, 1, partial(_part_of_date, part)) for part, name in enumerate(("year", "month", "day"))},
}
"""By name: the fewest and the most arguments, and the function."""
