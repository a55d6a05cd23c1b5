"""Where the table lies in a grid of cells: its header and its rows, without titles, units and sums."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile, zip_longest

import numpy as np
import pyarrow.compute as pc

from workbench.data.dates import parse_date
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.formats import kwic
from workbench.linguistics.formats.cells import Conventions, as_numbers, decimal_marks, present
from workbench.linguistics.formats.grid import Cells, Grid
from workbench.linguistics.formats.kwic import KwicColumns, Rows, word_count
from workbench.wording import Message, counted

KNOWN_NAMES = ("id", "document", "text", "match", "date", "genre", "author", "title", "source", "language", "label")
MOST_COLUMNS = 100_000
_TOTALS = ("total", "totals", "grand total", "sum", "summe", "gesamt", "insgesamt", "gesamtergebnis")
_MEANS = ("mean", "average", "median", "mittelwert", "durchschnitt")
_SUBTOTAL, _MOST_NOTES = r"\S (Total|Ergebnis)$", 5
_HEADER_WITHIN = 30
_SAMPLED_ROWS = 200


@dataclass
class Frame:
    header: list[str]
    places: Whole
    """Of the rows with data."""
    kwic: KwicColumns | None = None
    remarks: list[str] = field(default_factory=list)


def _filled(row: Sequence[str]) -> int:
    return sum(map(bool, map(str.strip, row)))


def _has_values(row: Sequence[str]) -> bool:
    return any(decimal_marks([cell.strip()]) or parse_date(cell) for cell in row)


def header_place(rows: Rows) -> int:
    """Titles and notes above a table fill fewer cells than its header, or are set off by an empty row."""
    places = [place for place, row in enumerate(rows) if _filled(row)]
    if not places:
        return 0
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
        elif _filled(row) >= width or (_filled(row) == width - 1 and not row[0].strip()):
            return place
        elif set_off or _has_values(row):
            continue
        elif _filled(row) > width / 2 or (len(row) >= usual and _is_partial_header(row, rows[place + 1 : place + 3])):
            return place
    return places[0]


def _is_partial_header(row: Sequence[str], below: Rows) -> bool:
    """A row that names only some columns, such as `id,text,,`. A title would have a header below it, and not data."""
    names = [cell.strip().lower() for cell in row]
    if not below or any(cell.strip().lower() in KNOWN_NAMES for cell in below[0]):
        return False
    if "id" in names or "text" in names:
        return True
    if _filled(row) < 2 or len(below) < 2:
        return False
    named = [cells for name, *cells in zip(names, *below, strict=False) if name]
    return _filled(below[0]) > _filled(row) and any(
        all(word_count(cell) > 3 for cell in cells) or all(_has_values([cell]) for cell in cells) for cells in named
    )


def _is_summary(row: Sequence[str]) -> bool:
    """A last row that adds up the others, or closes a block of Markdown."""
    first, *rest = (cell.strip() for cell in row if cell.strip())
    return first == "```" or (first.lower().rstrip(":") in _TOTALS and bool(rest) and bool(decimal_marks(rest)))


def _adds_up(row: Sequence[str], above: Cells) -> bool:
    """Whether some cell is the sum of its column."""
    for number, cell in enumerate(map(str.strip, row)):
        cells = [*filter(None, map(str.strip, above.column(number).to_pylist())), cell]
        values = present(cells)
        for mark in decimal_marks(values) if cell in values and len(cells) > 2 else ():
            if found := as_numbers(values, Conventions(mark)):
                *parts, total = (found[1].get(one, 0) for one in cells)
                if total and math.isclose(math.fsum(parts), total):
                    return True
    return False


def _is_units(row: Sequence[str], below: Rows) -> bool:
    """A row under the header with words only above columns of numbers or dates."""
    filled = [column for column, cell in enumerate(row) if present([cell.strip()])]
    numeric = all(_has_values(other[column : column + 1]) for column in filled for other in below)
    return len(below) > 1 and len(row) > len(filled) > 0 and numeric and not _has_values(row)


def _sample(rows: Rows, first: int) -> Rows:
    """From all over the table, since a concordance is often sorted by its context."""
    step = max(1, (len(rows) - first) // _SAMPLED_ROWS)
    return [row for row in rows[first::step] if _filled(row)]


def _find_kwic(rows: Rows, first: int, has_header: bool, movable: bool) -> tuple[KwicColumns | None, int, bool]:
    """The columns of a concordance, if it is one; then the table's first row, and whether that is a header."""
    if first >= len(rows) or len(rows[first]) > kwic.MOST_COLUMNS:
        return None, first, has_header
    if has_header:
        if {"text", "match", "start", "end"} <= {cell.strip().lower() for cell in rows[first]}:
            return None, first, has_header  # One of our own.
        for place in [first, *range(min(_HEADER_WITHIN, len(rows)))] if movable else [first]:
            is_short = all(word_count(cell) <= 5 for cell in rows[place])
            if is_short and kwic.by_headings(rows[place], []):
                columns = kwic.by_headings(rows[place], _sample(rows, place + 1))
                if columns and (place <= first or not any(_filled(row) > 2 for row in rows[:place])):
                    return columns, place, True
    sample = _sample(rows, first)
    columns = kwic.by_content(sample)
    if not columns or not movable or not kwic.is_line(rows[first], columns, sample[1:]):
        return columns, first, has_header
    while first and kwic.is_line(rows[first - 1], columns, sample):  # Lines with empty cells were taken for titles.
        first -= 1
    above = rows[first - 1] if first else []
    if len(above) > columns.right and all(above[column].strip() for column in columns):
        return columns, first - 1, True
    return columns, first, False


def frame_of(grid: Grid, has_header: bool, find_header: bool, find_kwic: bool) -> Frame:
    rows = grid.rows
    find_header = find_header and not grid.is_exact
    places = np.arange(len(rows)) if grid.is_exact else rows.filled_places()
    top = int(places[0]) if len(places) and places[0] > _SAMPLED_ROWS else 0
    first = top + header_place(rows[top : top + 20 * _HEADER_WITHIN]) if find_header else 0
    columns = None
    if find_kwic:
        columns, first, has_header = _find_kwic(rows, first, has_header, movable=find_header or grid.is_exact)
    places = places[places >= first]
    if not len(places):
        raise UserError("It holds no table.")
    header = rows[places[0]] if has_header else [""] * int(rows.widths[places].max())
    if len(header) > MOST_COLUMNS:
        raise UserError("It has {count:,} columns. The limit is {limit:,}.", count=len(header), limit=MOST_COLUMNS)
    frame = Frame(header, places[has_header:], columns)
    if above := sum(bool(_filled(row)) for row in rows[:first]):
        if has_header:
            frame.remarks.append(Message("passed over {rows} above the header", rows=counted(above, "row")))
        else:
            frame.remarks.append(Message("passed over {rows} above the lines", rows=counted(above, "row")))
    if find_header:
        _drop_units_and_sum(grid, frame)
    too_wide = frame.places[rows.widths[frame.places] > len(header)].tolist()
    for place, row in zip(too_wide, rows.at(too_wide), strict=True):
        if _filled(row[len(header) :]):
            raise UserError(
                "Line {line:,} has {cells} cells, but the header has {columns}. Put text that holds the "
                "separator in quotation marks, or set 'column separators'.",
                line=grid.lines[place],
                cells=len(row),
                columns=len(header),
            )
    return frame


def _drop_units_and_sum(grid: Grid, frame: Frame) -> None:
    top = grid.rows.at(frame.places[:20].tolist())
    if top and _is_units(top[0], top[1:]):
        frame.remarks.append(Message("passed over the units in line {line:,}", line=grid.lines[frame.places[0]]))
        frame.places = frame.places[1:]
    _drop_notes_below_a_sum(grid, frame)
    # In a list of word frequencies, "total" is a word like any other: a sum leaves some cell empty, or adds up.
    last = grid.rows[frame.places[-1]] if len(frame.places) > 1 else []
    if not _filled(last) or not _is_summary(last):
        return
    if _filled(last) < _filled(frame.header) or _adds_up(last, grid.rows.only(frame.places[:-1])):
        frame.remarks.append(Message("passed over the closing row in line {line:,}", line=grid.lines[frame.places[-1]]))
        frame.places = frame.places[:-1]
        _drop_subtotals(grid, frame)


def _is_note(row: Sequence[str]) -> bool:
    return _filled(row) == 1 or row[0].strip().lower().rstrip(":") in _MEANS


def _drop_notes_below_a_sum(grid: Grid, frame: Frame) -> None:
    """Such as the source, or the mean."""
    rows = grid.rows.at(frame.places[-_MOST_NOTES - 1 :].tolist())
    count = len(list(takewhile(_is_note, reversed(rows))))
    if not 0 < count < len(rows):
        return
    if _is_summary(row := rows[-count - 1]) and _adds_up(row, grid.rows.only(frame.places[: -count - 1])):
        frame.remarks.append(Message("passed over {rows} below the sum", rows=counted(count, "row")))
        frame.places = frame.places[:-count]


def _drop_subtotals(grid: Grid, frame: Frame) -> None:
    """Excel writes them as *news Total*, with empty cells beside it."""
    named = pc.match_substring_regex(grid.rows.column(0).take(frame.places), _SUBTOTAL)
    places = frame.places[np.asarray(named)].tolist()
    rows = zip(places, grid.rows.at(places), strict=True)
    if sums := [place for place, row in rows if _filled(row) < _filled(frame.header)]:
        frame.remarks.append(Message("passed over {rows} with subtotals", rows=counted(len(sums), "row")))
        frame.places = np.setdiff1d(frame.places, sums)
