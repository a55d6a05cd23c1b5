"""From a grid of cells, out of a CSV file or a workbook, to an example set: the names, the kinds and the roles."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from functools import cache, partial

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import ID, LABEL, REGULAR, TEXT_ROLE, Attribute, Kind
from workbench.data.columns import mapped
from workbench.data.date_patterns import swaps_iso
from workbench.data.dates import find_date, single_date, span_end
from workbench.data.example_set import ExampleSet
from workbench.data.export import unguarded
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.formats.cells import (
    CellError,
    Conventions,
    as_dates,
    as_numbers,
    decimal_marks,
    look_like_dates,
)
from workbench.linguistics.formats.columns_of_cells import Column, restored
from workbench.linguistics.formats.framing import KNOWN_NAMES, frame_of
from workbench.linguistics.formats.grid import Cells, Grid, trimmed
from workbench.linguistics.formats.kwic import word_count
from workbench.wording import Message, counted

_DIGITS_OF_A_NUMBER = 15
_OTHER_DATE_NAMES = ("datum", "year", "jahr")
_WORDS_IN_A_TEXT = 3


@dataclass(frozen=True)
class Declared:
    """What the user says about a column."""

    name: str
    selected: bool
    kind: Kind | None
    role: str


@dataclass(frozen=True)
class Layout:
    has_header: bool = True
    find_header: bool = True
    parse_values: bool = True
    conventions: Conventions = field(default_factory=Conventions)
    usual_decimal: str = ""
    """The decimal mark that the kind of file suggests, for a number such as 1.234."""
    declared: Mapping[int, Declared] = field(default_factory=dict)
    guesses_among_declared: bool = False
    """Whether a column that is declared nominal may be taken for the text."""
    find_kwic: bool = False
    """Whether to look for the three columns of a concordance."""
    may_be_guarded: bool = False
    """Whether an apostrophe before a formula was put there for spreadsheets, and is no part of the text."""


@dataclass(frozen=True)
class Table:
    examples: ExampleSet
    remarks: list[str]
    """On what was not read as it stands."""
    kwic: tuple[str, ...] = ()
    """The attributes with left context, hit and right context, if it has such."""


def _names(header: Sequence[str], is_exact: bool) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        name = cell if is_exact else " ".join(cell.split())
        if name.lower() in KNOWN_NAMES and not (is_exact and name.lower() in header):
            name = name.lower()
        name = name or f"att{number}"
        if name in names:
            name = f"{name} (column {number})"
        names[name] = None
    return list(names)


def _dates(column: Column, conventions: Conventions, lenient: bool = False) -> tuple[Kind, pa.Array] | None:
    found = as_dates(column.values, conventions, lenient)
    return found and (found[0], column.read_as(*found))


def _numbers(column: Column, conventions: Conventions) -> tuple[Kind, pa.Array] | None:
    """A percentage has the value that a workbook holds for it."""
    if not column.are_percentages:
        return column.as_numbers(conventions)
    bare = {cell: cell.removesuffix("%").strip() for cell in column.values}
    for mark in ".,":  # Not all of a column's percentages are in the thousands.
        if all(number.count(mark) == 1 for number in bare.values()):
            conventions = Conventions(mark)
    try:
        found = as_numbers(list(bare.values()), conventions)
    except CellError as error:
        error.cell = next(cell for cell in bare if bare[cell] == error.cell)
        raise
    shares = found and {cell: float(Decimal(str(found[1][number])) / 100) for cell, number in bare.items()}
    return (Kind.REAL, column.read_as(Kind.REAL, shares)) if shares else None


def _guessed(name: str, column: Column, conventions: Conventions) -> tuple[Kind, pa.Array] | None:
    if name == "date" and (dates := _dates(column, conventions, lenient=True)):
        return dates
    if column.are_references(name):
        return None
    if numbers := _numbers(column, conventions):
        return numbers
    if name.lower() in _OTHER_DATE_NAMES:
        return _dates(column, conventions, lenient=True)
    are_dates = look_like_dates(column.first_values) and look_like_dates(column.values)
    return _dates(column, conventions) if are_dates else None


def _typed(name: str, column: Column, kind: Kind | None, conventions: Conventions) -> tuple[Kind, pa.Array]:
    if kind in (Kind.NOMINAL, Kind.TEXT) or not (column.first_values or column.values):
        return kind or Kind.NOMINAL, column.as_text() if kind in (None, Kind.NOMINAL, Kind.TEXT) else pa.nulls(
            len(column.cells)
        )
    if kind is None:
        found = _guessed(name, column, conventions)
    elif not (found := _numbers(column, conventions) if kind.is_number else _dates(column, conventions)):
        reading, values = as_numbers if kind.is_number else as_dates, column.values
        if kind.is_number and all(map(str.isdecimal, values)) and max(map(len, values)) > _DIGITS_OF_A_NUMBER:
            return Kind.NOMINAL, column.as_text()  # Ids, which a number would cut off.
        plain = Conventions(".", conventions.date_format or "d/M")
        odd = next((cell for cell in values if not reading([cell], plain)), values[0])
        raise CellError(odd, _unlike_the_others(odd[:60], kind))
    if not found:
        return Kind.NOMINAL, column.as_text()
    return (Kind.REAL, found[1].cast(pa.float64(), safe=False)) if kind is Kind.REAL else found


def _unlike_the_others(value: str, kind: Kind) -> Message:
    if kind.is_number:
        return Message("the value '{value}' is not a number like the others in its column.", value=value)
    return Message("the value '{value}' is not a date like the others in its column.", value=value)


def _unguarded(cell: str) -> str:
    """In '-ung', the apostrophes are quotation marks."""
    return cell if cell.endswith("'") else unguarded(cell)


def _columns(grid: Grid, rows: Cells, names: list[str], layout: Layout) -> list[Column]:
    """Without the spaces around the cells, and the guards against formulas."""
    columns = []
    keeps_spaces = "text" if {"match", "start", "end"} <= set(names) else None  # Offsets count them too.
    for number, name in enumerate(names):
        cells = rows.column(number)
        if is_stripped := not grid.is_exact and name != keeps_spaces:
            cells = trimmed(cells)
        bare = restored(cells, unguarded if grid.is_exact else _unguarded) if layout.may_be_guarded else cells
        columns.append(Column(bare, is_stripped and bare is cells))
    return columns


def _conventions(layout: Layout, names: list[str], columns: list[Column]) -> Conventions:
    """A decimal mark that is certain in one column holds for the others too."""
    if layout.conventions.decimal:
        return layout.conventions
    certain = set()
    for name, column in zip(names, columns, strict=True):
        if len(marks := column.decimal_marks) == 1 and not column.are_references(name):
            certain.add(marks[0])
    return replace(layout.conventions, decimal=certain.pop() if len(certain) == 1 else "")


def to_example_set(grid: Grid, layout: Layout) -> Table:
    frame = frame_of(grid, layout.has_header, layout.find_header, layout.find_kwic)
    header = list(map(unguarded, frame.header)) if layout.may_be_guarded else frame.header
    names = _names(header, grid.is_exact)
    kwic = frame.kwic or ()
    if kwic and not any(header):
        for number, name in zip(kwic, ("left", "match", "right"), strict=True):
            names[number] = name
    lines, rows = grid.lines[frame.places], grid.rows.only(frame.places)
    columns = _columns(grid, rows, names, layout)
    conventions = cache(partial(_conventions, layout, names, columns))
    declared = [
        layout.declared.get(
            number,
            Declared(name, bool(header[number].strip() or columns[number].as_text().null_count < len(rows)), None, ""),
        )
        for number, name in enumerate(names)
    ]
    for name, count in Counter(one.name for one in declared if one.selected).items():
        if count > 1:
            raise UserError("Two columns are called '{name}'.", name=name)

    typed: dict[Attribute, pa.Array] = {}
    may_be_iso = not swaps_iso(layout.conventions.date_format)
    for number, (name, cells, column) in enumerate(zip(names, columns, declared, strict=True)):
        if not column.selected:
            continue
        asked = column.kind or _kind_by_name(name, layout.parse_values and number not in kwic)
        known = grid.known.get(number)
        if known and len(known[1]) == len(rows) and _suits(known[0], asked):
            typed[Attribute(column.name, asked or known[0], column.role or _role(name, known[1]))] = known[1]
            continue
        dated = cells if layout.conventions.date_format else cells.in_iso_order()
        if may_be_iso and asked in (None, Kind.DATE) and (dates := dated.as_iso_dates()) is not None:
            typed[Attribute(column.name, Kind.DATE, column.role or _role(name, dates))] = dates
            continue
        decimal = conventions().decimal or (layout.usual_decimal if cells.decimal_marks and not cells.has(",") else "")
        try:
            kind, values = _typed(name, cells, asked, replace(layout.conventions, decimal=decimal))
        except CellError as error:
            line = lines[cells.first_row(error.cell)]
            raise UserError("In line {line:,}, column '{name}', {error}", line=line, name=name, error=error) from None
        if grid.shorter and kind in (Kind.NOMINAL, Kind.TEXT):
            values = mapped(values, lambda cell: grid.shorter.get(cell, cell), kind.arrow_type)
        if kind.is_number and cells.are_percentages:
            frame.remarks.append(Message("'{name}' is read as shares, with 1 for 100%", name=name))
        values, remarks = _with_odd_dates(cells, values, lines) if kind is Kind.DATE else (values, [])
        typed[Attribute(column.name, kind, column.role or _role(name, values))] = values
        if remarks and f"{column.name} as written" not in names:
            typed[Attribute(f"{column.name} as written", Kind.NOMINAL, "original")] = cells.as_text()
        frame.remarks += remarks
        if kind is Kind.NOMINAL and asked is None and name not in KNOWN_NAMES and (stray := _stray_word(cells)):
            frame.remarks.append(
                Message(
                    "'{name}' is not read as numbers because of '{value}' in line {line:,}",
                    name=name,
                    value=stray[:30],
                    line=lines[cells.first_row(stray)],
                )
            )
    if kwic and all(declared[number].selected for number in kwic):
        return Table(ExampleSet.of(typed), frame.remarks, tuple(declared[number].name for number in kwic))
    fixed = () if layout.guesses_among_declared else [one.name for one in declared if one.kind]
    examples = ExampleSet.of(_with_text(typed, fixed))
    if layout.may_be_guarded and examples.is_concordance and "text" in names:
        examples = _without_guards_in_offsets(examples, rows.column(names.index("text")))
    return Table(examples, frame.remarks)


def _kind_by_name(name: str, parse_values: bool) -> Kind | None:
    if name == "text":
        return Kind.TEXT
    return None if parse_values and name != "match" else Kind.NOMINAL


def _suits(kind: Kind, asked: Kind | None) -> bool:
    return asked in (None, kind) or (asked in (Kind.NOMINAL, Kind.TEXT) and not kind.is_number)


def _without_guards_in_offsets(lines: ExampleSet, written: pa.Array) -> ExampleSet:
    """In the file, `start` and `end` count the apostrophe that the text has now lost."""
    shifts = pc.subtract(pc.utf8_length(written), pc.utf8_length(lines.table["text"]).fill_null(0))
    return lines.with_columns(
        {lines.attributes[name]: pc.subtract(lines.table[name], shifts) for name in ("start", "end")}
    )


def _with_odd_dates(column: Column, dates: pa.Array, lines: Whole) -> tuple[pa.Array, list[str]]:
    """With what can be read of cells such as `ca. 1850`, and remarks on these, and on spans."""
    reading = dict(zip(column.values, dates.take(column.first_rows()).to_pylist(), strict=True))
    spans = [cell for cell, date in reading.items() if date and date != single_date(cell) and date == span_end(cell)]
    odd = {cell: find_date(cell) for cell, date in reading.items() if date is None}
    remarks: list[str] = []
    if len(places := np.flatnonzero(column.rows_with(*odd))):
        dates = column.read_as(Kind.DATE, reading | odd)
        remarks.append(
            Message(
                "{dates} read in part or not at all, such as '{value}' in line {line:,}",
                dates=counted(len(places), "date"),
                value=next(iter(odd))[:30],
                line=lines[places[0]],
            )
        )
    if len(places := np.flatnonzero(column.rows_with(*spans))):
        remarks.append(
            Message(
                "{spans} dated by the end, such as '{value}' in line {line:,}",
                spans=counted(len(places), "span"),
                value=spans[0][:30],
                line=lines[places[0]],
            )
        )
    return dates, remarks


def _stray_word(column: Column) -> str:
    """The first cell that is no number, in a column where most are."""
    if column.first_values and not any(decimal_marks([cell]) for cell in column.first_values):
        return ""
    values = column.values[:5000]
    words = [cell for cell in values if not decimal_marks([cell])]
    if not 0 < len(words) < len(values) or words[0].isdecimal():
        return ""
    is_rare = len(words) < len(values) / 3 or column.rows_with(*words).sum() < column.rows_with(*values).sum() / 10
    return words[0] if is_rare else ""


def _role(name: str, values: pa.Array) -> str:
    if name == "id" and not values.null_count and (_ascends(values) or len(pc.unique(values)) == len(values)):
        return ID
    return {"label": LABEL, "text": TEXT_ROLE}.get(name, REGULAR)


def _ascends(values: pa.Array) -> bool:
    return len(values) < 2 or bool(pc.all(pc.less(values[:-1], values[1:])).as_py())


def _with_text(typed: dict[Attribute, pa.Array], declared: Sequence[str]) -> dict[Attribute, pa.Array]:
    """Unless a column is known to be the text, it is the one with the most words."""
    if any(attribute.kind is Kind.TEXT for attribute in typed):
        return typed

    def words(attribute: Attribute) -> float:
        sample = list(filter(None, typed[attribute][:: max(1, len(typed[attribute]) // 1000)].to_pylist()))
        return sum(map(word_count, sample)) / max(len(sample), 1)

    free = [one for one in typed if one.kind is Kind.NOMINAL and one.role == REGULAR and one.name not in declared]
    best = max(free, key=words, default=None)
    if best is None or words(best) < _WORDS_IN_A_TEXT:
        return typed
    return {Attribute(best.name, Kind.TEXT, TEXT_ROLE) if old == best else old: values for old, values in typed.items()}
