"""From a grid of cells, out of a CSV file or a workbook, to an example set: the header, the kinds and the roles."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Any

from operators.formats.cells import CellError, Conventions, as_dates, as_numbers, decimal_marks, present
from operators.formats.dates import parse_date
from operators.formats.delimited import Grid
from workbench.data.attributes import ID, LABEL, REGULAR, TEXT_ROLE, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError

KNOWN_NAMES = ("id", "document", "text", "match", "date", "genre", "author", "title", "source", "language", "label")
MOST_COLUMNS = 100_000
_HEADER_WITHIN = 30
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


def _filled(row: Sequence[str]) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _has_values(row: Sequence[str]) -> bool:
    return any(decimal_marks([cell.strip()]) or parse_date(cell) for cell in row)


def header_place(rows: Sequence[Sequence[str]]) -> int:
    """Titles and notes above a table fill fewer cells than its header, or are set off by an empty row."""
    places = [place for place, row in enumerate(rows[: 20 * _HEADER_WITHIN]) if _filled(row)]
    if not places:
        return next((place for place, row in enumerate(rows) if _filled(row)), 0)
    usual = Counter(len(rows[place]) for place in reversed(places)).most_common(1)[0][0]
    width = len({column for place in places for column, cell in enumerate(rows[place][:usual]) if cell.strip()})
    for place, following in zip_longest(places[:_HEADER_WITHIN], places[1 : _HEADER_WITHIN + 1]):
        row = rows[place]
        if row[0].lower().startswith("sep=") and _filled(row) == 1:
            continue
        set_off = following is not None and following > place + 1
        if width == 1:
            if not set_off or following + 1 not in places or row[0].strip().lower() in KNOWN_NAMES:
                return place
        elif (
            _filled(row) >= width
            or (_filled(row) == width - 1 and not row[0].strip())
            or (_filled(row) > width / 2 and not set_off and not _has_values(row))
        ):
            return place
    return places[0]


def _names(header: Sequence[str]) -> list[str]:
    names: dict[str, None] = {}
    for number, cell in enumerate(header, 1):
        stem = " ".join(cell.split()) or f"att{number}"
        name = stem = stem.lower() if stem.lower() in KNOWN_NAMES else stem
        if name in names:
            name = f"{stem} (column {number})"
        names[name] = None
    return list(names)


def _typed(name: str, cells: list[str], kind: Kind | None, conventions: Conventions) -> tuple[Kind, list[Any]]:
    values = present(cells)
    found = None
    if values and kind not in (Kind.NOMINAL, Kind.TEXT):
        dates_first = kind is Kind.DATE or (kind is None and name == "date")
        for reading in (as_dates, as_numbers) if dates_first else (as_numbers, as_dates):
            found = found or reading(values, conventions)
    if found and (kind is None or kind.is_number == found[0].is_number):
        return Kind.REAL if kind is Kind.REAL else found[0], [found[1].get(cell) for cell in cells]
    if values and kind and kind not in (Kind.NOMINAL, Kind.TEXT):
        reading = as_numbers if kind.is_number else as_dates
        odd = next((cell for cell in values if not reading([cell], Conventions(".", "d/M"))), values[0])
        raise CellError(odd, f"is not a {'number' if kind.is_number else 'date'} like the others in its column.")
    if kind is None and name == "date" and sum(bool(parse_date(cell)) for cell in values) > len(values) / 2:
        odd = next(cell for cell in values if not parse_date(cell))
        raise CellError(odd, "is not a date. Correct it or leave the cell empty.")
    return kind or Kind.NOMINAL, [cell or None for cell in cells]


def to_example_set(grid: Grid, layout: Layout) -> tuple[ExampleSet, int]:
    """The table, and the number of rows with text above it that were passed over."""
    first = header_place(grid.rows) if layout.find_header else 0
    kept = [place for place in range(first, len(grid.rows)) if any(map(str.strip, grid.rows[place]))]
    if not kept:
        raise UserError("It holds no table.")
    header = grid.rows[kept.pop(0)] if layout.has_header else [""] * max(len(grid.rows[place]) for place in kept)
    if len(header) > MOST_COLUMNS:
        raise UserError(f"It has {len(header):,} columns. The limit is {MOST_COLUMNS:,}.")
    for place in kept:
        if len(grid.rows[place]) > len(header) and _filled(grid.rows[place][len(header) :]):
            raise UserError(
                f"Line {grid.lines[place]:,} has {len(grid.rows[place])} cells, but the header has {len(header)}. "
                "Put text that holds the separator in quotation marks, or set 'column separators'."
            )
    names = _names(header)
    # Offsets count the white space at the start of a text.
    exact = "text" if {"match", "start", "end"} <= set(names) else None
    columns = [
        [cell if name == exact else cell.strip() for cell in cells[1:]]
        for name, cells in zip(names, zip_longest(header, *(grid.rows[p] for p in kept), fillvalue=""), strict=False)
    ]
    conventions = layout.conventions
    if not conventions.decimal:
        certain = {marks[0] for cells in columns if len(marks := decimal_marks(present(cells))) == 1}
        conventions = replace(conventions, decimal=certain.pop() if len(certain) == 1 else "")

    typed: dict[Attribute, list[Any]] = {}
    for number, (name, cells) in enumerate(zip(names, columns, strict=True)):
        declared = layout.declared.get(number, Declared(name, bool(header[number].strip() or any(cells)), None, ""))
        if not declared.selected:
            continue
        kind = declared.kind or (Kind.TEXT if name == "text" else None)
        kind = kind or (None if layout.parse_values and name != "match" else Kind.NOMINAL)
        usual = layout.usual_decimal if not any("," in cell for cell in cells) else ""
        try:
            kind, values = _typed(name, cells, kind, replace(conventions, decimal=conventions.decimal or usual))
        except CellError as error:
            line = grid.lines[kept[cells.index(error.cell)]]
            raise UserError(f"In line {line:,}, column '{name}', the value '{error.cell[:60]}' {error}") from None
        if any(other.name == declared.name for other in typed) if layout.declared else False:
            raise UserError(f"Two columns are called '{declared.name}'.")
        typed[Attribute(declared.name, kind, declared.role or _role(name, values))] = values
    return ExampleSet.of(_with_text(typed)), sum(map(bool, map(_filled, grid.rows[:first])))


def _role(name: str, values: list[Any]) -> str:
    if name == "id" and None not in values and len(set(values)) == len(values):
        return ID
    return {"label": LABEL, "text": TEXT_ROLE}.get(name, REGULAR)


def _with_text(typed: dict[Attribute, list[Any]]) -> dict[Attribute, list[Any]]:
    """Unless a column is known to be the text, it is the one with the most words."""
    if any(attribute.kind is Kind.TEXT for attribute in typed):
        return typed

    def words(attribute: Attribute) -> float:
        sample = [cell for cell in typed[attribute][:: max(1, len(typed[attribute]) // 1000)] if cell]
        return sum(len(re.findall(r"[\u3040-\u9fff]|\S+", cell[:2000])) for cell in sample) / max(len(sample), 1)

    free = [attribute for attribute in typed if attribute.kind is Kind.NOMINAL and attribute.role == REGULAR]
    best = max(free, key=words, default=None)
    if best is None or words(best) < _WORDS_IN_A_TEXT:
        return typed
    return {Attribute(best.name, Kind.TEXT, TEXT_ROLE) if old == best else old: values for old, values in typed.items()}
