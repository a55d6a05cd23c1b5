"""A sheet of a workbook, as a grid of cells."""

import datetime
import re
import zipfile
from pathlib import Path
from typing import Any

import numpy as np

from workbench.errors import UserError
from workbench.linguistics.formats.collection import check_size, unpacking
from workbench.linguistics.formats.grid import Cells, Grid
from workbench.wording import listed

MOST_CELLS = 100_000_000
_CELL = r"\$?([A-Z]{1,3})\$?([1-9][0-9]{0,8})?"


def _column(letters: str) -> int:
    return sum((ord(letter) - 64) * 26**power for power, letter in enumerate(reversed(letters)))


def _written(value: object) -> str:
    if isinstance(value, float):
        text = str(int(value)) if value.is_integer() and abs(value) < 1e15 else repr(value)
        # With a fourth decimal, the point cannot pass for a thousands mark.
        return text + "0" if re.search(r"\.\d{3}$", text) else text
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
    sheets = (workbook.get_sheet_by_name(name, load_merged_cells=False) for name in names)
    return str(max(sheets, key=lambda one: one.height * one.width).name)


def read_sheet(path: Path, sheet: int | str, cells: str) -> tuple[Grid, str]:
    """The grid, and the sheet's name. Sheets count from 1, and 0 is the largest."""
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
            rows = workbook.get_sheet_by_name(name, load_merged_cells=False).to_python(skip_empty_area=False)
    except (CalamineError, OSError) as error:
        raise UserError("{file} cannot be read as a workbook: {error}.", file=path.name, error=error) from None
    top = int(area[2] or 1)
    columns = slice(_column(area[1]) - 1, _column(area[3]) if area[3] else None)
    rows = rows[top - 1 : int(area[4]) if area[4] else None]
    return Grid(Cells([[_written(cell) for cell in row[columns]] for row in rows]), top + np.arange(len(rows))), name
