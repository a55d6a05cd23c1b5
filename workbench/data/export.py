"""Example sets as files for other programs."""

import codecs
import math
import re
import zipfile
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import chain
from pathlib import Path
from typing import Any, Protocol, Self

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv

from workbench.data.attributes import Attribute, Kind
from workbench.data.dates import parse_date
from workbench.data.sparse_csv import continued
from workbench.data.word_vectors import WordVectors
from workbench.errors import UserError

_FORMULA = r"^('*(?:[ \t\n\f\r]*[=+\-@]|[\t\r]))"
"""Apostrophes in front get one more, so that reading can tell a guard from one that was there."""
_NUMBER = re.compile(r"[\W\deE]*")
_LONGEST_NUMBER = 200
_CELLS_AT_ONCE = 20_000_000
_SHEET_ROWS, _SHEET_COLUMNS, _CELL_LENGTH = 1_048_576, 16_384, 32_767
UNTOUCHED = b"Every cell is meant as it stands."
"""The comment of our workbooks' archives. Excel and LibreOffice drop it when they save."""


class Rows(Protocol):
    """What is needed here of an example set."""

    @property
    def table(self) -> pa.Table: ...
    @property
    def vectors(self) -> WordVectors | None: ...
    @property
    def attributes(self) -> dict[str, Attribute]: ...
    @property
    def is_concordance(self) -> bool: ...
    def with_columns(self, columns: Mapping[Attribute, Any]) -> Self: ...
    def __len__(self) -> int: ...


def column_names(examples: Rows) -> list[str]:
    """The attributes, then the words. A word that is spelt like an attribute becomes `word (word)`."""
    words = examples.vectors.vocabulary if examples.vectors else ()
    return [*examples.attributes, *(f"{word} (word)" if word in examples.attributes else word for word in words)]


def slices(examples: Rows) -> Iterator[pa.Table]:
    """The table with its word vectors as columns, a few rows at a time so that they are never dense as a whole."""
    if examples.vectors is None:
        yield examples.table
        return
    names, weights = column_names(examples), examples.vectors.matrix(weighted=True)
    step = max(1, _CELLS_AT_ONCE // len(names))
    for first in range(0, max(len(examples), 1), step):
        words = weights[first : first + step].toarray(order="F").T
        yield pa.table([*examples.table.slice(first, step).columns, *words], names=names)


def guarded(text: str) -> str:
    """With an apostrophe in front if a spreadsheet would run it as a formula."""
    return "'" + text if re.match(_FORMULA, text) else text


def _looks_like_a_value(text: str) -> bool:
    """Whether it could be taken for a number or a date."""
    text = text.lstrip("'")
    if len(text) > _LONGEST_NUMBER or not re.search(r"\d", text):
        return False
    return bool(_NUMBER.fullmatch(text) or any(parse_date(text, day_first, 1900) for day_first in (True, False)))


def unguarded(cell: str, values_too: bool = False) -> str:
    """Without the apostrophe that `write_csv` has put before a formula, or before text that looks like a value."""
    if cell.startswith("'") and (re.match(_FORMULA, cell) or (values_too and _looks_like_a_value(cell))):
        return cell[1:]
    return cell


def holds_dates(name: str, dates: pa.ChunkedArray) -> bool:
    """Whether a reader can tell that these are dates: bare years might be anything."""
    return name == "date" or bool(pc.any(pc.greater(pc.utf8_length(dates), 5)).as_py())


def _guarded_column(attribute: Attribute, texts: pa.ChunkedArray, values_too: bool) -> pa.ChunkedArray:
    guard = pc.match_substring_regex(texts, _FORMULA)
    if values_too and not (attribute.kind is Kind.DATE and holds_dates(attribute.name, texts)):
        lengths = pc.utf8_length(pc.utf8_ltrim(texts, "'"))
        short = pc.unique(texts.filter(pc.less_equal(lengths, _LONGEST_NUMBER))).to_pylist()
        guard = pc.or_(guard, pc.is_in(texts, pa.array(filter(_looks_like_a_value, short), texts.type)))
    if not pc.any(guard).as_py():
        return texts
    return pc.if_else(guard, pc.utf8_replace_slice(texts, 0, 0, "'"), texts)


def _with_guards(examples: Rows, quotes: bool) -> Rows:
    """Quotation marks tell text from numbers only if some number stands bare. Otherwise the apostrophe must do it."""
    table, attributes = examples.table, examples.attributes
    has_numbers = bool(examples.vectors and examples.vectors.vocabulary) or any(
        one.kind.is_number and table[name].null_count < len(table) for name, one in attributes.items()
    )
    columns = {
        one: _guarded_column(one, table[name], values_too=quotes and not has_numbers)
        for name, one in attributes.items()
        if not one.kind.is_number
    }
    if examples.is_concordance:  # The offsets must still fit the text as it is written.
        shift = pc.not_equal(columns[attributes["text"]], table["text"]).fill_null(False).cast(pa.int64())
        columns |= {attributes[name]: pc.add(table[name], shift) for name in ("start", "end")}
    return examples.with_columns(columns)


def write_csv(
    examples: Rows, path: Path, separator: str = ",", header: bool = True, quotes: bool = True, mark: bool = False
) -> None:
    """In UTF-8, which Excel sees only by the byte order `mark`. Text that would run as a formula gets an apostrophe."""
    names = list(map(guarded, column_names(examples)))
    style = {"delimiter": separator, "quoting_style": "needed" if quotes else "none"}
    table, options = _with_guards(examples, quotes).table, pyarrow.csv.WriteOptions(include_header=False, **style)
    with path.open("wb") as file:
        if mark:
            file.write(codecs.BOM_UTF8)
        if header:
            no_rows = pa.table([pa.nulls(0)] * len(names), names=names)
            pyarrow.csv.write_csv(no_rows, file, pyarrow.csv.WriteOptions(**style))
        if examples.vectors is None or not examples.vectors.vocabulary:
            pyarrow.csv.write_csv(table, file, options)
            return
        weights, step = examples.vectors.matrix(weighted=True), max(1, _CELLS_AT_ONCE // len(names))
        for first in range(0, len(examples), step):
            own, written = weights[first : first + step], pa.BufferOutputStream()
            # With the first word, so that a row without attributes has a line too.
            columns = [*table.slice(first, step).columns, own[:, :1].toarray().ravel()]
            pyarrow.csv.write_csv(pa.table(columns, names=names[: len(columns)]), written, options)
            file.write(continued(written.getvalue(), own[:, 1:], separator))


def write_xlsx(examples: Rows, path: Path) -> None:
    """Text is written as text, never as a formula. What a sheet cannot hold is refused rather than cut."""
    import xlsxwriter

    names = column_names(examples)
    if len(examples) >= _SHEET_ROWS or len(names) > _SHEET_COLUMNS:
        raise UserError(
            "A sheet holds {rows:,} rows and {columns:,} columns at most. Save it as CSV or Parquet instead.",
            rows=_SHEET_ROWS - 1,
            columns=_SHEET_COLUMNS,
        )
    for name, attribute in examples.attributes.items():
        if not attribute.kind.is_number:
            row = pc.index(pc.greater(pc.utf8_length(examples.table[name]), _CELL_LENGTH), True).as_py()
            if row >= 0:
                raise UserError(
                    "In row {row:,}, '{name}' has more than a cell's {limit:,} characters. "
                    "Save it as CSV or Parquet instead.",
                    row=row + 1,
                    name=name,
                    limit=_CELL_LENGTH,
                )
    with path.open("wb") as file, xlsxwriter.Workbook(file, {"constant_memory": True, "use_zip64": True}) as workbook:
        sheet, bold = workbook.add_worksheet(), workbook.add_format({"bold": True})
        sheet.freeze_panes(1, 0)
        for column, name in enumerate(names):
            sheet.write_string(0, column, name, bold)
        batches = (batch for table in slices(examples) for batch in table.to_batches(1000))
        rows = (row for batch in batches for row in zip(*(cells.to_pylist() for cells in batch.columns), strict=True))
        for number, cells in enumerate(rows, 1):
            for column, cell in enumerate(cells):
                if isinstance(cell, str) and cell.startswith("<r>") and cell.endswith("</r>"):
                    # XlsxWriter would take this for its own markup.
                    sheet.write_rich_string(number, column, cell[0], cell[1], cell[2:])
                elif isinstance(cell, str) or (
                    cell is not None and not abs(cell) < (10**15 if isinstance(cell, int) else math.inf)
                ):
                    sheet.write_string(number, column, str(cell))
                elif cell is not None:
                    sheet.write_number(number, column, cell)
    with zipfile.ZipFile(path, "a") as archive:
        archive.comment = UNTOUCHED


def write_parquet(examples: Rows, path: Path) -> None:
    import pyarrow.parquet

    tables = slices(examples)
    first = next(tables)
    with pyarrow.parquet.ParquetWriter(path, first.schema) as writer:
        for table in chain([first], tables):
            writer.write_table(table)


WRITERS: dict[str, Callable[[Rows, Path], None]] = {
    ".csv": partial(write_csv, mark=True),
    ".xlsx": write_xlsx,
    ".parquet": write_parquet,
}
