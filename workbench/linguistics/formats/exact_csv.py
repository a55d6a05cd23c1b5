"""CSV in the very form that we write. There, every cell is meant as it stands, and nothing needs to be guessed."""

import re
from codecs import BOM_UTF8
from contextlib import suppress
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import Kind
from workbench.data.dates import single_date
from workbench.data.export import holds_dates, unguarded
from workbench.linguistics.formats.columns_of_cells import Column, restored, shapes_of
from workbench.linguistics.formats.grid import Cells, Grid, lengths_of, may_have
from workbench.linguistics.formats.regular_csv import RegularCsv

_QUOTED = r'"[^"]*+(?:""[^"]*+)*+"'
_BARE_NUMBER = r"-?(?:0|[1-9][0-9]{0,30})(?:\.[0-9]*[1-9])?(?:e[+-]?[0-9]+)?|-?inf|nan"


def read_exact(text: str, content: bytes, separator: str | None, has_header: bool) -> Grid | None:
    """None unless all text is quoted, numbers and missing values are bare, and each row ends in a line feed alone.

    `content` is the file that the text was decoded from.
    """
    if separator is None:
        opening = re.match(rf"(?:{_QUOTED}|{_BARE_NUMBER}|)([,;\t|\n])", text)
        separator = opening[1].strip("\n") if opening else ""
    cell, delimiter = rf"(?:{_QUOTED}|{_BARE_NUMBER}|)", separator or "\x1f"
    if not (first := re.match(rf"{cell}(?:{re.escape(delimiter)}{cell})*+\n", text)):
        return None
    # Read in any other encoding, the mark would have kept the first row from fitting.
    is_utf8 = content.startswith(BOM_UTF8) and not content.startswith(BOM_UTF8, 3)
    table = RegularCsv(memoryview(content)[len(BOM_UTF8) :] if is_utf8 else text.encode(), delimiter, '"')
    width = re.sub(_QUOTED, "", first[0]).count(delimiter) + 1
    if not (columns := table.columns(width)) or (are_quoted := table.quoted_cells(columns)) is None:
        return None
    names = [column[0].as_py() for column in columns]
    if has_header and not (are_quoted[0].all() and all(names)):
        return None
    below, quoting = [column[has_header:] for column in columns], are_quoted[has_header:].T
    are_bare = [~is_quoted & (lengths_of(cells) > 0) for cells, is_quoted in zip(below, quoting, strict=True)]
    are_numbers = [bool(is_bare.any()) for is_bare in are_bare]
    for cells, is_quoted, has_numbers in zip(below, quoting, are_numbers, strict=True):
        if has_numbers and (is_quoted.any() or not _are_written_as_ours(cells)):
            return None
    if not (has_header or quoting.any()):
        return None
    grid = Grid(Cells([names], [column[1:] for column in columns]), table.lines + 1, is_exact=True)
    for number, (cells, is_quoted) in enumerate(zip(below, quoting, strict=True)):
        name = names[number].lower() if has_header else ""
        values = _only(cells, is_quoted | are_bare[number])
        # Other programs quote every cell. Quotation marks mean text only if some numbers go without.
        known = _numbers(values) if are_numbers[number] else _texts(name, values, any(are_numbers))
        if known and len(cells) and (name != "date" or known[0] is Kind.DATE):
            grid.known[number] = known
    return grid


def _only(cells: pa.Array, are_kept: Any) -> pa.Array:
    """The others are missing."""
    return cells if are_kept.all() else pc.if_else(are_kept, cells, None)


def _are_written_as_ours(numbers: pa.Array) -> bool:
    return all(re.fullmatch(f"{_BARE_NUMBER}|", shape) for shape in shapes_of(numbers, keeps_last_zero=True))


def _numbers(cells: pa.Array) -> tuple[Kind, pa.Array]:
    if not any(may_have(cells, mark) for mark in ".en"):  # Of 0.5, 1e9, inf and nan.
        with suppress(pa.ArrowInvalid):  # They may be too large.
            return Kind.INTEGER, cells.cast(pa.int64())
    reals = cells.cast(pa.float64())
    return Kind.REAL, pc.if_else(pc.is_nan(reals), None, reals)


def _are_iso_dates(values: pa.Array) -> bool:
    def are_all(some: pa.Array) -> bool:
        return all(len(date) <= 20 and single_date(date) == date for date in filter(None, some.to_pylist()))

    if values.null_count == len(values) or not are_all(values[:100]):
        return False
    whole_dates = Column(values.fill_null("")).as_iso_dates()
    return (whole_dates is not None and whole_dates.equals(values)) or are_all(pc.unique(values))


def dates_or_texts(name: str, values: pa.Array) -> tuple[Kind, pa.Array]:
    return Kind.DATE if _are_iso_dates(values) and holds_dates(name, values) else Kind.NOMINAL, values


def _texts(name: str, written: pa.Array, quotes_mean_text: bool) -> tuple[Kind, pa.Array] | None:
    """None if they may be numbers or dates that another program has quoted."""
    values = restored(written, lambda cell: unguarded(cell, values_too=not quotes_mean_text))
    filled = _only(values, lengths_of(values) > 0)
    if (found := dates_or_texts(name, filled))[0] is Kind.DATE:
        return found
    if quotes_mean_text:
        return Kind.NOMINAL, values
    return None if values.equals(written) else (Kind.NOMINAL, filled)
