"""Conditions on rows, such as `date < 1900 && genre = spoken`, for Filter Examples and for the filters of views."""

import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import regex
from numpy.typing import NDArray

from workbench.data.attributes import Attribute, Kind
from workbench.data.columns import composed, encoded
from workbench.data.dates import single_date
from workbench.data.numbers import parse_real
from workbench.data.periods import compared
from workbench.errors import UserError
from workbench.patterns import compile_pattern, fitting
from workbench.wording import listed

Mask = NDArray[np.bool_]
Columns = Callable[[str], tuple[Attribute, pa.ChunkedArray]]
"""Gives the attribute that a name means, and its values."""

_ORDERS = {"eq": "equal", "ne": "not_equal", "lt": "less", "le": "less_equal", "gt": "greater", "ge": "greater_equal"}
_SIGNS = {"==": "eq", "!=": "ne", "<>": "ne", "<=": "le", ">=": "ge", "=": "eq", "<": "lt", ">": "gt"}
_OF_TEXT = {"contains": pc.match_substring, "starts_with": pc.starts_with, "ends_with": pc.ends_with}
COMPARING = r"[<>=]| contains | is (?:not )?missing\b"
"""What every comparison has."""
_QUOTED = regex.compile(r"[\"„“”].*[\"“”]|['‚‘’].*['‘’]")
_IN_QUOTES = r'(?:[<>=]|\scontains)\s*"[^"\s][^"]*"(?=\s*(?:$|[&|])|\s+(?:and|und|or|oder)\s)'
"""A whole value, within which nothing joins."""
_ROUNDING = 1e-12
"""Reals that differ by this share are equal, as 0.1 + 0.2 and 0.3 are."""
_FOR_MISSING = ("?", "\\?")
_OF_WHOLE_VALUES = ("equals", "does_not_equal", "is_in", "is_not_in")
_OPPOSITES = {"does_not_equal": "equals", "is_not_in": "is_in", "does_not_contain": "contains"}
_COMPARATORS = (*_ORDERS, "equals", "is_in", *_OF_TEXT, *_OPPOSITES, "matches", "is_missing", "is_not_missing")


@dataclass(frozen=True)
class Comparison:
    attribute: str
    comparator: str
    """By RapidMiner's name, such as `lt` or `contains`."""
    value: str = ""
    quoted: str = ""
    """The value with its quotation marks, if it had any."""


Condition = Sequence[Sequence[Comparison]]
"""Alternatives, each of comparisons that must all hold."""


def parse_condition(text: str) -> Condition:
    return [
        [_comparison(part) for part in _parts(alternative, "&", "and|und")]
        for alternative in _parts(text, "|", "or|oder")
    ]


def _parts(text: str, mark: str, words: str) -> list[str]:
    """A word, or a single mark, joins only where another comparison follows. Otherwise it belongs to a value."""
    return regex.split(
        rf"(?i){_IN_QUOTES}(*SKIP)(*FAIL)|[{mark}]{{2}}|(?:[{mark}]|\s(?:{words})\s)(?=[^&|]*?(?:{COMPARING}))", text
    )


def _comparison(text: str) -> Comparison:
    if lacking := regex.fullmatch(r"(?i)([^<>=]+?) is (not )?missing", text.strip()):
        return Comparison(lacking[1].strip("[] "), "is_not_missing" if lacking[2] else "is_missing")
    found = regex.fullmatch(rf"(.+?)({'|'.join(_SIGNS)}| contains )(.+)", text.strip())
    if not found:
        raise UserError("'{text}' is not a condition such as genre = spoken or date < 1900.", text=text.strip())
    name, comparator, value = found[1].strip().strip("[]"), _SIGNS.get(found[2], "contains"), found[3].strip()
    if _QUOTED.fullmatch(value):
        return Comparison(name, comparator, value[1:-1], value)
    return Comparison(name, comparator, value)


def parse_filter_entry(text: str) -> Comparison:
    """RapidMiner's `attribute.comparator.value`."""
    found = regex.fullmatch(rf"(.+?)(?<!\\)\.({'|'.join(_COMPARATORS)})(?:\.(.*))?", text, regex.DOTALL)
    if not found:
        raise UserError(
            "'{text}' must be attribute.comparator.value. The comparators are {comparators}.",
            text=text,
            comparators=listed(_COMPARATORS, 20),
        )
    return Comparison(found[1].replace("\\.", "."), found[2], regex.sub(r"\\([.\\])", r"\1", found[3] or ""))


@dataclass(frozen=True)
class Reading:
    """How a condition is meant."""

    ignores_case: bool = False
    missing_differs: bool = False
    """Whether a missing value is unequal to all others. Otherwise it passes only `is_missing`."""
    has_patterns: bool = False
    """Whether, as in RapidMiner, a text to equal may be a regular expression, and ? stands for a missing value."""
    names_missing: bool = False
    """Whether ? does so in a list of filters."""


PLAINLY = Reading()


def meeting(condition: Condition, columns: Columns, row_count: int, reading: Reading = PLAINLY) -> Mask:
    """Whether each row meets the condition."""
    met = np.zeros(row_count, bool)
    for alternative in condition:
        passed = np.ones(row_count, bool)
        for comparison in alternative:
            passed &= _meeting(*columns(comparison.attribute), comparison, reading)
        met |= passed
    return met


def _are_marks_meant(comparison: Comparison, values: pa.ChunkedArray) -> bool:
    """If some row has them: single ones, as in 'n', and double ones unless a row has the value without them."""

    def occurs(value: str) -> bool:
        return bool(pc.index(values, value).as_py() >= 0)

    quoted = comparison.quoted
    return bool(quoted) and occurs(quoted) and (quoted[0] == "'" or not occurs(comparison.value))


def _meeting(attribute: Attribute, values: pa.ChunkedArray, comparison: Comparison, reading: Reading) -> Mask:
    comparator, wanted = comparison.comparator, comparison.value
    is_text = attribute.kind in (Kind.NOMINAL, Kind.TEXT)
    if is_text and comparator in ("eq", "ne") and _are_marks_meant(comparison, values):
        wanted = comparison.quoted
    if reading.ignores_case and is_text:
        values, wanted = pc.utf8_lower(values), pc.utf8_lower(pa.scalar(wanted)).as_py()
    if reading.has_patterns and comparator in ("eq", "ne") and (is_text or wanted in _FOR_MISSING):
        is_equal = _like(attribute, values, wanted)
        passing = is_equal if comparator == "eq" else ~is_equal & as_mask(values.is_valid())
        if wanted in _FOR_MISSING:
            return passing
    elif reading.names_missing and comparator in _OF_WHOLE_VALUES and is_text and "?" in wanted.split(";"):
        return _passing(attribute, values.fill_null("?"), comparator, wanted)
    else:
        passing = _passing(attribute, values, comparator, wanted)
    if reading.missing_differs and values.null_count and comparator in ("ne", *_OPPOSITES):
        return passing | as_mask(values.is_null())
    return passing


def _like(attribute: Attribute, values: pa.ChunkedArray, wanted: str) -> Mask:
    if wanted in _FOR_MISSING:
        is_text = attribute.kind in (Kind.NOMINAL, Kind.TEXT)
        return as_mask(values.is_null()) | (is_text and _passing(attribute, values, "eq", "?"))
    is_equal = _passing(attribute, values, "eq", wanted)
    if regex.escape(wanted, literal_spaces=True) == wanted:
        return is_equal
    try:
        compile_pattern(wanted)
    except UserError:
        return is_equal
    return is_equal | _passing(attribute, values, "matches", wanted)


def as_mask(found: pa.Array | pa.ChunkedArray) -> Mask:
    return np.asarray(found.fill_null(False).to_numpy(zero_copy_only=False), bool)


def _passing(attribute: Attribute, values: pa.ChunkedArray, comparator: str, wanted: str) -> Mask:
    known = as_mask(values.is_valid())
    if comparator in ("is_missing", "is_not_missing"):
        return known if comparator == "is_not_missing" else ~known
    if comparator in _OPPOSITES:
        return known & ~_passing(attribute, values, _OPPOSITES[comparator], wanted)
    if comparator == "is_in":
        members = (one.replace("\\;", ";").strip() for one in regex.split(r"(?<!\\);", wanted))
        return reduce(np.logical_or, (_passing(attribute, values, "eq", one) for one in members))
    if order := _ORDERS.get("eq" if comparator == "equals" else comparator):
        return _in_order(attribute, values, order, wanted)
    texts, wanted = composed(values.cast(pa.large_string())), unicodedata.normalize("NFC", wanted)
    if comparator != "matches":
        return as_mask(_OF_TEXT[comparator](texts, wanted))
    places, distinct = encoded(texts.fill_null(""))
    return np.asarray(
        known & np.array(fitting(compile_pattern(wanted), distinct.to_pylist(), whole=True), bool)[places]
    )


def reals_in_order(values: Any, order: str, bound: float) -> Any:
    """As Arrow's function of that name, but for rounding."""
    margin = 0 if bound.is_integer() and abs(bound) > 1e9 else abs(bound) * _ROUNDING  # Such may be ids.
    if order in ("equal", "not_equal"):
        is_equal = pc.less_equal(pc.abs(pc.subtract(values, bound)), margin)
        return is_equal if order == "equal" else pc.invert(is_equal)
    return pc.call_function(order, [values, bound + (margin if order in ("less_equal", "greater") else -margin)])


def _in_order(attribute: Attribute, values: pa.ChunkedArray, order: str, bound: str) -> Mask:
    if attribute.kind is Kind.DATE:
        # RapidMiner writes 06/01/1900 with the month first.
        if not (date := single_date(bound, day_first=False) or single_date(bound)):
            raise UserError("'{bound}' is not a date such as 1900, 1900-05-31 or 405 BC.", bound=bound)
        return compared(values, order, date)
    if attribute.kind is Kind.INTEGER and regex.fullmatch(r"[1-9]\d{0,2}\.\d{3}", bound):
        raise UserError("'{bound}' could be two numbers. Write it without the point.", bound=bound)
    if attribute.kind is Kind.INTEGER and regex.fullmatch(r"\s*-?[0-9]{1,19}\s*", bound) and abs(int(bound)) < 2**63:
        return as_mask(pc.call_function(order, [values, int(bound)]))  # As reals, long ids would be alike.
    if attribute.kind.is_number:
        is_share = attribute.kind is Kind.REAL and bound.endswith("%")
        number = parse_real(bound[:-1]) / 100 if is_share else parse_real(bound)
        return as_mask(reals_in_order(values.cast(pa.float64(), safe=False), order, number))
    if order not in ("equal", "not_equal"):
        raise UserError(
            "'{attribute}' is {kind}, so no value of it is larger than another.",
            attribute=attribute.name,
            kind=attribute.kind.term,
        )
    spellings = dict.fromkeys([bound, *(unicodedata.normalize(form, bound) for form in ("NFC", "NFD"))])
    each = (as_mask(pc.call_function(order, [values, one])) for one in spellings)  # A Mac writes ü as two characters.
    return reduce(np.logical_or if order == "equal" else np.logical_and, each)
