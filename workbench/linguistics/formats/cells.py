"""What a column of cells holds: numbers, dates or words. Where two readings differ, it asks instead of guessing."""

import datetime
import math
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from workbench.data.attributes import Kind
from workbench.data.date_patterns import date_by_pattern
from workbench.data.dates import single_date, span_end, year_of
from workbench.errors import UserError
from workbench.wording import Message

_SPREADSHEET_ERRORS = "#n/a #nv #div/0! #value! #wert! #ref! #bezug! #num! #name?"
MISSING = frozenset(["", *f"? - – — na n/a nan null none k.a. n.a. n.d. {_SPREADSHEET_ERRORS}".split()])
_REFERENCE_NAMES = "id verse vers line zeile section paragraph chapter kapitel ref reference stelle locus".split()
_SPREADSHEET_EPOCH = datetime.date(1899, 12, 30)
_USUAL_EARLIEST = 1969
_SPACES = "[ \u00a0\u202f\u2009'’]"


def _number_form(decimal: str, group: str) -> re.Pattern[str]:
    whole = rf"(?:0|[1-9][0-9]{{0,17}}|[1-9][0-9]{{0,2}}(?:(?:\{group}|{_SPACES})[0-9]{{3}}){{1,5}})"
    return re.compile(rf"[-+−]?(?:{whole}(?:\{decimal}[0-9]+)?|\{decimal}[0-9]+)(?:[eE][-+]?[0-9]{{1,3}})?")


_FORMS = {".": _number_form(".", ","), ",": _number_form(",", ".")}


class CellError(UserError):
    """The cell that is at fault is known by its text. The message goes on a sentence such as `In line 3, …`."""

    def __init__(self, cell: str, message: Message) -> None:
        super().__init__(message)
        self.cell = cell


@dataclass(frozen=True)
class Conventions:
    decimal: str = ""
    """`.` or `,`, if known."""
    date_format: str = ""
    """A pattern such as dd/MM/yy. For cells of another form too, it decides the order of day and month, and
    allows years of two digits."""


def present(cells: Iterable[str]) -> list[str]:
    """The distinct cells that hold a value."""
    return [cell for cell in dict.fromkeys(cells) if len(cell) > 7 or cell.lower() not in MISSING]


def decimal_marks(values: Sequence[str]) -> list[str]:
    """The decimal marks under which all of these are numbers."""
    return [mark for mark, form in _FORMS.items() if all(form.fullmatch(_signed(cell)) for cell in values)]


def _signed(cell: str) -> str:
    """With plain digits, and with a minus in front for the accountants' (3.5) and 3.5-. The label (3) stays one."""
    if not cell.isascii() and len(cell) <= 40:
        cell = re.sub(r"[\uff0b-\uff19]", lambda wide: chr(ord(wide[0]) - 0xFEE0), cell)
    if cell[-1:] in (")", "-") and (found := re.fullmatch(r"\((\d[\d.,]*[.,]\d+)\)|(\d[\d.,]*[.,]\d+)-", cell)):
        return f"-{found[1] or found[2]}"
    return cell


def _number(cell: str, decimal: str) -> int | float:
    plain = (
        re.sub(_SPACES, "", _signed(cell))
        .replace("," if decimal == "." else ".", "")
        .replace(",", ".")
        .replace("−", "-")
    )
    return float(plain) if any(mark in plain for mark in ".eE") else int(plain)


def are_references(name: str, values: Sequence[str]) -> bool:
    """Whether they count chapter and verse or the like, so that 1.10 comes after 1.9 and is not 1.1."""
    if not all(re.fullmatch(r"[0-9]{1,4}(?:[.,](?:0|[1-9][0-9]{0,2}))?", cell) for cell in values):
        return False
    pairs = {(found[1], int(found[2])) for cell in values if (found := re.fullmatch(r"(\d+)[.,](\d+)", cell))}
    tens = [(chapter, verse) for chapter, verse in pairs if verse and verse % 10 == 0]
    if tens and name.lower() in _REFERENCE_NAMES:
        return True
    chapters_from_the_start = {chapter for chapter, verse in pairs if verse < 10}
    return any(
        (chapter, verse // 10) in pairs or (chapter in chapters_from_the_start and (chapter, verse - 1) in pairs)
        for chapter, verse in tens
    )


def as_numbers(values: Sequence[str], conventions: Conventions) -> tuple[Kind, dict[str, Any]] | None:
    marks = decimal_marks(values)
    if not marks:
        return None
    if len(marks) == 2 and conventions.decimal:
        marks = [conventions.decimal]
    if len(marks) == 2 and (unclear := next((cell for cell in values if "," in cell or "." in cell), None)):
        raise CellError(
            unclear,
            Message(
                "the value '{value}' may have a decimal mark or a thousands mark. Set 'decimal character'.",
                value=unclear,
            ),
        )
    numbers = {cell: _number(cell, marks[0]) for cell in values}
    if not all(map(math.isfinite, numbers.values())):
        return None
    return Kind.INTEGER if all(isinstance(number, int) for number in numbers.values()) else Kind.REAL, numbers


def look_like_dates(values: Sequence[str]) -> bool:
    """Whether they are dates even if nobody says so. 0012, 1.2.100 and 1201-1215 may be an id, a version and pages."""

    def is_date(cell: str) -> bool:
        date = single_date(cell, True, _USUAL_EARLIEST) or single_date(cell, False, _USUAL_EARLIEST)
        return date is not None and (year_of(date) >= 1000 or any(map(str.isalpha, cell)))

    return all(map(is_date, values))


def as_dates(
    values: Sequence[str], conventions: Conventions, lenient: bool = False
) -> tuple[Kind, dict[str, Any]] | None:
    """Leniently, it is enough that most are dates. The others are then missing from the answer."""
    if lenient and all(re.fullmatch(r"[1-6][0-9]{4}", cell) for cell in values):  # A spreadsheet's count of days.
        return Kind.DATE, {cell: str(_SPREADSHEET_EPOCH + datetime.timedelta(int(cell))) for cell in values}
    pattern, read = conventions.date_format.lower(), partial(date_by_pattern, conventions.date_format)
    orders = [pattern.find("d") < pattern.find("m")] if "m" in pattern else [True, False]
    if not lenient and not all(any(read(cell, order, _USUAL_EARLIEST) for order in orders) for cell in values):
        return None
    # Years written in full settle the century of the others, if they lie close together.
    years = sorted(year_of(date) for cell in values if (date := read(cell) or read(cell, False)))
    close = years and years[len(years) * 99 // 100] - years[len(years) // 100] < 50
    earliest = max(years[len(years) // 2] - 50, 1) if close else _USUAL_EARLIEST
    readings = [{cell: date for cell in values if (date := read(cell, order, earliest))} for order in orders]
    dates, other = max(readings, key=len), min(reversed(readings), key=len)
    if len(dates) <= len(values) / 2 or (len(dates) < len(values) and not lenient):
        return None
    unclear = next((cell for cell in other if other[cell] != dates.get(cell)), None)
    if unclear and (len(other) == len(dates) or other.keys() - dates.keys()):
        raise CellError(
            unclear,
            Message(
                "the value '{value}' may have its day or its month first. "
                "Set 'date format' to dd/MM/yyyy or MM/dd/yyyy.",
                value=unclear,
            ),
        )
    short = (cell for cell in dates if not read(cell) and not read(cell, False))
    if not ("m" in pattern or pattern == "yy" or close) and (unclear := next(short, None)):
        raise CellError(
            unclear,
            Message(
                "the value '{value}' has no century. Write the years in full, or set 'date format' (dd.MM.yy) "
                "to read them as 1969-2068.",
                value=unclear,
            ),
        )
    return Kind.DATE, dates | _spans_among_months(dates, pattern)


def _spans_among_months(dates: dict[str, str], pattern: str) -> dict[str, str]:
    """1901-02 is a month or two years. The format decides, or else the other dates."""
    short = [cell for cell in dates if re.fullmatch(r"\d{4}[-/]\d\d", cell)]
    doubtful = {cell: end for cell in short if single_date(cell) and (end := span_end(cell))}
    if not doubtful or "m" in pattern:
        return {}
    has_spans = any(not single_date(cell) for cell in short)
    has_months = any(len(date) > 5 for cell, date in dates.items() if cell not in doubtful)
    if re.fullmatch("yyyy[-/]yy", pattern) or (has_spans and not has_months):
        return doubtful
    are_seasons = len(doubtful) > 1 and all(year_of(end) == int(cell[:4]) + 1 for cell, end in doubtful.items())
    if not has_spans and (has_months or (len(doubtful) == len(dates) and not are_seasons)):
        return {}
    cell = next(iter(doubtful))
    raise CellError(
        cell,
        Message(
            "the value '{value}' may be a month or a span of years. Set 'date format' to yyyy-MM for months, "
            "or to yyyy-yy for spans.",
            value=cell,
        ),
    )
