"""A sheet of a workbook, as a grid of cells."""

import datetime
import re
import zipfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa

from workbench.data.attributes import Kind
from workbench.data.export import UNTOUCHED
from workbench.errors import UserError
from workbench.linguistics.formats.cells import decimal_marks
from workbench.linguistics.formats.collection import check_size, unpacking
from workbench.linguistics.formats.exact_csv import dates_or_texts
from workbench.linguistics.formats.grid import TEXT, Cells, Grid
from workbench.linguistics.formats.ods_merges import merged_in_ods
from workbench.wording import listed

MOST_CELLS = 100_000_000
_MOST_HEADINGS = 1
"""With more words in it, a column is not one of numbers."""
_WITH_A_MARK = re.compile(r"\s*[-+−]?[0-9]+[.,][0-9.,]+\s*")
_LIKE_THOUSANDS = re.compile(r"-?[1-9][0-9]{0,2}\.[0-9]{3}")
_BEYOND_A_CELL = re.compile(r"-?(?:[1-9][0-9]{15,17}|inf)")
"""Numbers that we write as text."""
_CELL = r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,8})?"


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _written(value: object, decimal: str) -> str:
    if isinstance(value, float):
        text = str(int(value)) if value.is_integer() and abs(value) < 1e15 else repr(value)
        # With a fourth decimal, the point cannot pass for a thousands mark.
        return (text + "0" if _LIKE_THOUSANDS.fullmatch(text) else text).replace(".", decimal)
    if isinstance(value, datetime.timedelta) and value >= datetime.timedelta():
        minutes, seconds = divmod(round(value.total_seconds(), 3), 60)
        return f"{minutes // 60:02.0f}:{minutes % 60:02.0f}:{seconds:06.3f}".removesuffix(".000")
    if isinstance(value, datetime.date | datetime.time):
        return value.isoformat()
    return str(value).lower() if isinstance(value, bool) else str(value).replace("\r\n", "\n")


def _check_extent(path: Path) -> None:
    """Before anything is unpacked: one stray cell far out would make a grid of billions."""
    with unpacking(path.name), zipfile.ZipFile(path) as archive:
        check_size(path.name, sum(entry.file_size for entry in archive.infolist()), path.stat().st_size)
        for entry in (name for name in archive.namelist() if name.startswith("xl/worksheets/")):
            with archive.open(entry) as sheet:
                found = re.search(rf'<dimension ref="\w+:{_CELL}"', sheet.read(4096).decode(errors="replace"))
            if found and _column(found[1]) * int(found[2] or 0) > MOST_CELLS:
                raise UserError(
                    "{file} has a sheet that reaches to {cell}. Delete its unused rows and columns.",
                    file=path.name,
                    cell=found[1] + found[2],
                )


def _chosen(workbook: Any, sheet: int | str) -> str | None:
    names: list[str] = workbook.sheet_names
    if isinstance(sheet, str):
        return next((name for name in names if name.casefold() == sheet.strip().casefold()), None)
    if sheet or len(names) < 2:
        return next(iter(names[max(sheet - 1, 0) :]), None)
    from python_calamine import SheetVisibleEnum

    visible = [one.name for one in workbook.sheets_metadata if one.visible == SheetVisibleEnum.Visible]
    sheets = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in visible or names)
    return str(max(sheets, key=lambda one: one.height * one.width).name)


def _with_merged_cells(path: Path, workbook: Any, name: str) -> list[list[Any]]:
    """A cell that is merged down its column holds for all those rows, unless it is a heading."""
    from python_calamine import MergedCellsNotSupported

    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=True)
        merged = sheet.merged_cell_ranges
    except MergedCellsNotSupported:
        sheet, merged = workbook.get_sheet_by_name(name, load_merged_cells=False), list(merged_in_ods(path, name))
    rows: list[list[Any]] = sheet.to_python(skip_empty_area=False)
    under_titles = next((top for top, row in enumerate(rows) if len(row) - row.count("") > 1), 0)
    with_numbers = next(
        (top for top, row in enumerate(rows) if not all(isinstance(cell, str) for cell in row)), len(rows)
    )
    last_heading = max(under_titles, with_numbers - 1)
    headings = {top for (top, left), (_, right) in merged if left < right and top <= last_heading}
    headings.add(sheet.start and sheet.start[0])
    for (top, left), (bottom, _) in merged:
        if top not in headings and top < len(rows) and left < len(rows[top]):
            for row in rows[top + 1 : bottom + 1]:
                row[left] = rows[top][left]
    return rows


def _typed_numbers(column: Sequence[object]) -> dict[str, list[str]]:
    """Those that were typed as text with a point or a comma, and the decimal marks that each may have."""
    texts = {cell.strip() for cell in column if isinstance(cell, str) and _WITH_A_MARK.fullmatch(cell)}
    found = {text: marks for text in sorted(texts) if (marks := decimal_marks([text]))}
    if not found:
        return found
    others = sum(isinstance(cell, str) and bool(cell.strip()) and not decimal_marks([cell.strip()]) for cell in column)
    return found if others <= _MOST_HEADINGS else {}


def _decimal_marks(rows: list[list[Any]], given: str) -> list[str]:
    """For each column, the one to write its numeric cells with. These do not tell what was meant in a text."""
    typed = list(map(_typed_numbers, zip(*rows, strict=True)))
    certain = [{marks[0] for marks in own.values() if len(marks) == 1} for own in typed]
    has_fractions = any(typed) and any(isinstance(cell, float) and cell % 1 for row in rows for cell in row)
    if has_fractions and not given and not any(certain):
        raise UserError(
            "The text '{value}' may have a decimal mark or a thousands mark. Set 'decimal character'.",
            value=next(text for own in typed for text in own),
        )
    return ["," if own and (given == "," or marks == {","}) else "." for own, marks in zip(typed, certain, strict=True)]


def _is_untouched(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return archive.comment == UNTOUCHED


def _texts_of(rows: list[list[Any]]) -> Iterator[tuple[int, tuple[Kind, pa.Array]]]:
    """The columns that hold only text, in a workbook that we wrote."""
    for number, (name, *cells) in enumerate(zip(*rows, strict=True)):
        if cells and all(isinstance(cell, str) and not _BEYOND_A_CELL.fullmatch(cell) for cell in cells):
            kind, values = dates_or_texts(str(name).lower(), pa.array([cell or None for cell in cells], TEXT))
            if kind is Kind.DATE or str(name).lower() != "date":
                yield number, (kind, values)


def read_sheet(
    path: Path, sheet: int | str, cells: str, decimal: str = "", may_be_ours: bool = True
) -> tuple[Grid, str]:
    """The grid, and the sheet's name. Sheets count from 1, and 0 is the largest visible one."""
    from python_calamine import CalamineError, CalamineWorkbook

    area = re.fullmatch(f"{_CELL}(?::{_CELL})?", cells.strip().upper() or "A1")
    if not area:
        raise UserError("'{cells}' is not a cell or a range of cells, such as A1 or B3:F200.", cells=cells)
    if zipfile.is_zipfile(path):
        _check_extent(path)
    try:
        with path.open("rb") as file, CalamineWorkbook.from_filelike(file) as workbook:
            name = _chosen(workbook, sheet)
            if name is None:
                raise UserError(
                    "{file} has no sheet '{sheet}'. It has {sheet_names}.",
                    file=path.name,
                    sheet=sheet,
                    sheet_names=listed(workbook.sheet_names),
                )
            rows = _with_merged_cells(path, workbook, name)
    except (CalamineError, OSError) as error:
        raise UserError("{file} cannot be read as a workbook: {error}.", file=path.name, error=error) from None
    top = int(area[2] or 1)
    columns = slice(_column(area[1]) - 1, _column(area[3]) if area[3] else None)
    rows = [row[columns] for row in rows[top - 1 : int(area[4]) if area[4] else None]]
    is_exact = may_be_ours and any(rows) and decimal != "," and top == 1 and _is_untouched(path)
    marks = ["."] * max(map(len, rows), default=0) if is_exact else _decimal_marks(rows, decimal)
    grid = Grid(Cells([list(map(_written, row, marks)) for row in rows]), top + np.arange(len(rows)), is_exact)
    for mark, column in zip(marks, zip(*rows, strict=True), strict=True):
        unclear = {cell for cell in column if isinstance(cell, float) and _LIKE_THOUSANDS.fullmatch(repr(cell))}
        grid.shorter |= {_written(cell, mark): _written(cell, mark)[:-1] for cell in unclear}
    if is_exact:
        grid.known = dict(_texts_of(rows))
    return grid, name
