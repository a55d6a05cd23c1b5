"""CSV and its relatives, as a grid of cells."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterator
from itertools import islice, takewhile
from typing import Any

import numpy as np

from workbench.errors import UserError
from workbench.linguistics.formats.grid import Cells, Grid
from workbench.linguistics.formats.regular_csv import RegularCsv

SEPARATORS = ",;\t|"
_SAMPLED_LINES, _SAMPLED_CHARACTERS = 200, 60_000
_MOST_TITLES, _ROWS_AT_THE_TOP = 30, 600
_ONE_COLUMN_OF_NUMBERS = re.compile(r"(?:(?![-+−\d])[^,;\t|\n]*+\n)++(?:(?:[-+−]?\d++(?:,\d++)?)?(?:\n|$))++")
"""Below a heading without a separator, so that their commas are decimal marks."""
csv.field_size_limit(2**31 - 1)


def find_separator(text: str) -> str:
    """The separator, or nothing for a file with one column."""
    sample = "\n".join(text[:_SAMPLED_CHARACTERS].replace("\0", "").split("\n")[:_SAMPLED_LINES])
    if sample[:4].lower() == "sep=" and sample[5:6] == "\n":  # Excel's own declaration.
        return sample[4]
    if sample.lstrip().partition("\n")[0].strip(' "').lower() == "text":  # Its commas are those of sentences.
        return ""
    if "," in sample and _ONE_COLUMN_OF_NUMBERS.fullmatch(sample):
        return ""
    # CleverCSV prefers many short cells, so the bars and commas in tagged text could beat the real separator.
    marks = [mark for mark in SEPARATORS if mark in sample]
    fitting = [mark for mark in marks if _fits(sample, mark)]
    if "\t" in fitting or (not fitting and _ends_in_a_table_with_tabs(sample)):
        return "\t"
    if len(fitting) == 1:
        return fitting[0]
    from clevercsv import Detector

    with warnings.catch_warnings(action="ignore"):
        dialect = Detector().detect(sample, delimiters=fitting or marks)
    return (dialect.delimiter or "") if dialect else ""


def _fits(sample: str, mark: str) -> bool:
    """Whether the mark cuts every row, the first included, into the same number of cells."""
    quote = None if mark == "\t" else '"'
    widths = [len(row) for row in csv.reader(io.StringIO(sample), delimiter=mark, quotechar=quote) if row]
    return len(widths) > 1 and widths[0] > 1 and len(set(widths[: max(len(widths) - 1, 2)])) == 1


def _ends_in_a_table_with_tabs(sample: str) -> bool:
    """Whether, below some titles, every line has the same number of tabs. The last one may be cut off."""
    counts = [line.count("\t") for line in sample.split("\n")[:-1] if line.strip()]
    table = list(takewhile(lambda count: count == counts[-1], reversed(counts)))
    return len(table) > 1 and table[0] > 0 and len(counts) - len(table) <= _MOST_TITLES


def _rows(text: str, **dialect: Any) -> Iterator[tuple[list[str], int]]:
    """Each with the number of lines up to its end."""
    reader = csv.reader(_lines(text), strict=True, skipinitialspace=dialect["delimiter"] != " ", **dialect)
    done = 0
    try:
        for row in reader:
            yield row, (done := reader.line_num)
    except csv.Error:
        raise UserError(
            "In the row that starts in line {line:,}, a quotation mark opens a cell but does not close it at the "
            "cell's end. If quotation marks are ordinary text in this file, switch off 'use quotes'.",
            line=done + 1,
        ) from None


def _lines(text: str) -> Iterator[str]:
    return (found[0] for found in re.finditer(r"[^\n]+\n?|\n", text))


def _parse(text: str, **dialect: Any) -> Grid:
    """Titles and a header are read row by row, and so is all the rest unless it is regular."""
    rows = _rows(text, **dialect)
    head = list(islice(rows, _ROWS_AT_THE_TOP))
    if len(head) == _ROWS_AT_THE_TOP and "escapechar" not in dialect:
        done = head[-1][1]
        start = len("".join(islice(_lines(text), done)).encode())
        rest = memoryview((text if text.endswith("\n") else text + "\n").encode())[start:]
        body = RegularCsv(rest, dialect["delimiter"], dialect.get("quotechar", ""))
        width = Counter(len(row) for row, _ in head[_ROWS_AT_THE_TOP // 2 :]).most_common(1)[0][0]
        if rest[1:] and width and (columns := body.columns(width)):
            lines = np.r_[0, [ended for _, ended in head[:-1]], done + body.lines]
            return Grid(Cells([row for row, _ in head], columns), lines + 1)
    head += rows
    return Grid(Cells([row for row, _ in head]), np.array([0, *(ended for _, ended in head)][:-1], np.int64) + 1)


def _is_rectangle(grid: Grid) -> bool:
    widths = grid.rows.widths[_SAMPLED_LINES if len(grid.rows) > 10 * _SAMPLED_LINES else 0 :]
    return bool(np.count_nonzero(np.bincount(widths)[1:]) == 1)


def read_grid(text: str, separator: str, quote: str = '"', escape: str = "") -> Grid:
    """Cells are quoted as in RFC 4180, or with the escape character, or, between tabs, perhaps not at all."""
    delimiter = separator or "\x1f"
    if not quote or quote not in text:
        return _parse(text, delimiter=delimiter, quoting=csv.QUOTE_NONE)
    bare = _parse(text, delimiter=delimiter, quoting=csv.QUOTE_NONE) if separator in ("\t", "") else None
    try:
        quoted = _parse(text, delimiter=delimiter, quotechar=quote)
    except UserError:
        if bare and _is_rectangle(bare):
            return bare
        if escape and escape + quote in text:
            return _parse(text, delimiter=delimiter, quotechar=quote, escapechar=escape)
        raise
    # Between tabs, a mark that opens speech in one row and one that closes it in another must not fuse those rows.
    return bare if separator and bare and len(quoted.rows) < len(bare.rows) and _is_rectangle(bare) else quoted


_SEPARATORS = {"\\t": "\t", "tab": "\t", "\\|": "|", "\\s": " ", "space": " ", "none": ""}


def require_one_character(text: str) -> None:
    if len(text) > 1 or text in "\r\n":
        raise UserError("'{text}' must be a single character.", text=text)


def separator_of(text: str) -> str | None:
    """None stands for auto."""
    separator = _SEPARATORS.get(text.lower(), text)
    if text.lower() in ("", "auto"):
        return None
    if separator:
        require_one_character(separator)
    return separator
