"""What a column of cells holds: numbers, dates or words. Where two readings differ, it asks instead of guessing."""

import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from operators.formats.dates import parse_date
from workbench.data.attributes import Kind
from workbench.errors import UserError

MISSING = frozenset(["", "?", "-", "–", "—", "na", "n/a", "#n/a", "#nv", "nan", "null", "none", "k.a.", "n.a.", "n.d."])
_SPACES = "[ \u00a0\u202f\u2009'’]"


def _number_form(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:0|[1-9][0-9]{{0,17}}|[1-9][0-9]{{0,2}}(?:(?:\{group}|{_SPACES})[0-9]{{3}}){{1,5}})"
    return re.compile(rf"[-+−]?(?:{whole}(?:\{decimal}[0-9]+)?|\{decimal}[0-9]+)(?:[eE][-+]?[0-9]{{1,3}})?")


_FORMS = {".": _number_form(".", ","), ",": _number_form(",", ".")}


class CellError(UserError):
    """The cell that is at fault is known by its text."""

    def __init__(self, cell: str, message: str) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class Conventions:
    decimal: str = ""
    """`.` or `,`, if known."""
    date_format: str = ""
    """A pattern such as dd/MM/yy. It decides the order of day and month, and allows years of two digits."""


def present(cells: Iterable[str]) -> list[str]:
    """The distinct cells that hold a value."""
    return [cell for cell in dict.fromkeys(cells) if len(cell) > 4 or cell.lower() not in MISSING]


def decimal_marks(values: Sequence[str]) -> list[str]:
    """The decimal marks under which all of these are numbers."""
    return [mark for mark, form in _FORMS.items() if all(map(form.fullmatch, values))]


def _number(cell: str, decimal: str) -> int | float:
    plain = re.sub(_SPACES, "", cell).replace("," if decimal == "." else ".", "").replace(",", ".").replace("−", "-")
    return float(plain) if any(mark in plain for mark in ".eE") else int(plain)


def as_numbers(values: Sequence[str], conventions: Conventions) -> tuple[Kind, dict[str, Any]] | None:
    marks = decimal_marks(values)
    if not marks:
        return None
    if len(marks) == 2 and conventions.decimal:
        marks = [conventions.decimal]
    if len(marks) == 2 and (unclear := next((cell for cell in values if "," in cell or "." in cell), None)):
        raise CellError(unclear, "may have a decimal mark or a thousands mark. Set 'decimal character'.")
    numbers = {cell: _number(cell, marks[0]) for cell in values}
    if not all(map(math.isfinite, numbers.values())):
        return None
    return Kind.INTEGER if all(isinstance(number, int) for number in numbers.values()) else Kind.REAL, numbers


def _all_dates(values: Sequence[str], day_first: bool) -> dict[str, str] | None:
    dates = {}
    for cell in values:
        if (date := parse_date(cell, day_first, short_years=True)) is None:
            return None
        dates[cell] = date
    return dates


def as_dates(values: Sequence[str], conventions: Conventions) -> tuple[Kind, dict[str, Any]] | None:
    if pattern := conventions.date_format:
        dates = _all_dates(values, day_first=pattern.lower().find("d") < pattern.lower().find("m"))
        return (Kind.DATE, dates) if dates else None
    by_day, by_month = _all_dates(values, day_first=True), _all_dates(values, day_first=False)
    dates = by_day or by_month
    if not dates:
        return None
    if by_day and by_month and (unclear := next((cell for cell in values if by_day[cell] != by_month[cell]), None)):
        raise CellError(unclear, "may have its day or its month first. Set 'date format' to dd/MM/yyyy or MM/dd/yyyy.")
    if short := next((cell for cell in values if not parse_date(cell, day_first=bool(by_day))), None):
        raise CellError(
            short, "has no century. Write the years in full, or set 'date format' (dd.MM.yy) to read them as 1969-2068."
        )
    return Kind.DATE, dates
