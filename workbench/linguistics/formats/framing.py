"""Where the table lies in a grid of cells: its header and its rows, without titles, units and sums."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile

import numpy as np

from workbench.data.dates import parse_date
from workbench.data.tokens import Whole
from workbench.errors import UserError
from workbench.linguistics.formats import kwic
from workbench.linguistics.formats.cells import decimal_marks, present
from workbench.linguistics.formats.grid import Grid, filled
from workbench.linguistics.formats.kwic import KwicColumns, Rows, word_count
from workbench.linguistics.formats.sum_rows import without_sums
from workbench.wording import Message, counted

KNOWN_NAMES = ("id", "document", "text", "match", "date", "genre", "author", "title", "source", "language", "label")
MOST_COLUMNS = 100_000
_HEADER_WITHIN = 30
_LINES_OF_A_TITLE = 5
_SAMPLED_ROWS = 200
_FALLING_COUNTS, _YEARS = 4, range(1400, 2100)


@dataclass
class Frame:
    header: list[str]
    places: Whole
    """Of the rows with data."""
    kwic: KwicColumns | None = None
    remarks: list[str] = field(default_factory=list)


def _has_values(row: Sequence[str]) -> bool:
    return any(decimal_marks([cell.strip()]) or parse_date(cell) for cell in row)


def header_place(rows: Rows) -> int:
    """A note beside the table makes one row of data fuller than the header. The usual columns then decide."""
    places = _without_captions(rows, [place for place, row in enumerate(rows) if filled(row)])
    if not places:
        return 0
    usual = Counter(len(rows[place]) for place in reversed(places)).most_common(1)[0][0]
    uses = Counter(column for place in places for column, cell in enumerate(rows[place][:usual]) if cell.strip())
    found = _first_full_row(rows, places, len(uses), usual)
    dense = sorted(column for column, count in uses.items() if count > len(places) / 2)
    if 0 < len(dense) < len(uses):
        narrow = [[row[column] if column < len(row) else "" for column in dense] for row in rows]
        kept = [place for place in places if filled(narrow[place])]
        other = _first_full_row(narrow, kept, len(dense), len(dense))
        if other is not None and (found is None or _is_among_data(narrow, other, found)):
            return other
    return places[0] if found is None else found


def _looks(rows: Rows) -> list[tuple[bool, bool]]:
    """For each column, whether it mostly holds numbers or dates, and whether it mostly holds sentences."""
    columns = ([cell for cell in column if cell.strip()] for column in zip(*rows, strict=True))
    return [
        (
            2 * sum(_has_values([cell]) for cell in own) > len(own),
            2 * sum(word_count(cell) > 3 for cell in own) > len(own),
        )
        for own in columns
    ]


def _is_among_data(rows: Rows, header: int, place: int) -> bool:
    """Whether this row is one of a table that starts at `header`, rather than a header under titles."""
    if place <= header or not filled(rows[place - 1]):
        return False
    between, below = [row for row in rows[header + 1 : place] if filled(row)], rows[place + 1 : place + 20]
    own = [has_values for has_values, _ in _looks([rows[place]])]
    if below and own != [has_values for has_values, _ in _looks(below)]:
        return False
    if any(own):
        return bool(between) or not _has_values(rows[header])
    if any(cell.strip() and cell in later for cell, *later in zip(rows[place], *below, strict=True)):
        return True
    return len(between) > _LINES_OF_A_TITLE and _looks(between) == _looks([rows[place], *below])


def _without_captions(rows: Rows, places: list[int]) -> list[int]:
    """Such as `Corpus: | BNC`, if a row of names follows them, and values follow that."""

    def is_caption(place: int) -> bool:
        row = rows[place]
        return filled(row) == 2 and row[0].strip().endswith(":") and not row[1].strip().endswith(":")

    count = len(list(takewhile(is_caption, places[:_HEADER_WITHIN])))
    if not count or len(places) < count + 2:
        return places
    names, first = rows[places[count]], rows[places[count + 1]]
    are_names = len(present(map(str.strip, names))) > 1 and not _has_values(names) and not is_caption(places[count])
    return places[count:] if are_names and _has_values(first) else places


def _first_full_row(rows: Rows, places: list[int], width: int, usual: int) -> int | None:
    """Titles and notes above a table fill fewer cells than its header, or are set off by an empty row."""
    for number, place in enumerate(places[:_HEADER_WITHIN]):
        row, following = rows[place], places[number + 1 : number + 2]
        if row[0].lower().startswith("sep=") and filled(row) == 1:
            continue
        set_off = bool(following) and following[0] > place + 1
        if width == 1:
            if not set_off or following[0] + 1 not in places or row[0].strip().lower() in KNOWN_NAMES:
                return place
        elif filled(row) >= width or (filled(row) == width - 1 and not row[0].strip()):
            return place
        elif set_off or _has_values(row):
            continue
        elif filled(row) > width / 2 or (len(row) >= usual and _is_partial_header(row, rows[place + 1 : place + 3])):
            return place
    return None


def _is_partial_header(row: Sequence[str], below: Rows) -> bool:
    """A row that names only some columns, such as `id,text,,`. A title would have a header below it, and not data."""
    names = [cell.strip().lower() for cell in row]
    if not below or any(cell.strip().lower() in KNOWN_NAMES for cell in below[0]):
        return False
    if "id" in names or "text" in names:
        return True
    if filled(row) < 2 or len(below) < 2:
        return False
    named = [cells for name, *cells in zip(names, *below, strict=False) if name]
    return filled(below[0]) > filled(row) and any(
        all(word_count(cell) > 3 for cell in cells) or all(_has_values([cell]) for cell in cells) for cells in named
    )


def _is_units(row: Sequence[str], below: Rows) -> bool:
    """A row under the header with words only above columns of numbers or dates."""
    named = [column for column, cell in enumerate(row) if present([cell.strip()])]
    numeric = all(_has_values(other[column : column + 1]) for column in named for other in below)
    return len(below) > 1 and len(row) > len(named) > 0 and numeric and not _has_values(row)


def _is_frequency_list(rows: Rows) -> bool:
    """One without a header: its counts fall from the first row on. A year, or several numbers, may name columns."""
    if sum(_has_values([cell]) for cell in rows[0]) != 1:
        return False
    for column in zip(*rows, strict=False):
        if all(cell.strip().isdecimal() and len(cell) < 16 for cell in column):
            counts = list(map(int, column))
            is_falling = counts == sorted(counts, reverse=True) and len(set(counts)) >= _FALLING_COUNTS
            if is_falling and counts[0] <= 10 * counts[1] and counts[0] not in _YEARS:
                return True
    return False


def _sample(rows: Rows, first: int) -> Rows:
    """From all over the table, since a concordance is often sorted by its context."""
    step = max(1, (len(rows) - first) // _SAMPLED_ROWS)
    return [row for row in rows[first::step] if filled(row)]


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
                if columns and (place <= first or not any(filled(row) > 2 for row in rows[:place])):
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
    is_bare_list = has_header and find_header and not columns and _is_frequency_list(rows.at(places[:20].tolist()))
    has_header = has_header and not is_bare_list
    header = rows[places[0]] if has_header else [""] * int(rows.widths[places].max())
    if len(header) > MOST_COLUMNS:
        raise UserError("It has {count:,} columns. The limit is {limit:,}.", count=len(header), limit=MOST_COLUMNS)
    frame = Frame(header, places[has_header:], columns)
    if above := sum(bool(filled(row)) for row in rows[:first]):
        if has_header:
            frame.remarks.append(Message("passed over {rows} above the header", rows=counted(above, "row")))
        else:
            frame.remarks.append(Message("passed over {rows} above the lines", rows=counted(above, "row")))
    if is_bare_list:
        frame.remarks.append(Message("the first row was taken for data, since the counts fall from there on"))
    if find_header and any(cell.strip().isdecimal() for cell in header[1:]) and len(header) <= 2:
        frame.remarks.append(Message("the first row was taken for the header, although it has a number"))
    if find_header:
        _drop_units(grid, frame)
        frame.places, remarks = without_sums(grid, frame.places, filled(header))
        frame.remarks += remarks
    too_wide = frame.places[rows.widths[frame.places] > len(header)].tolist()
    for place, row in zip(too_wide, rows.at(too_wide), strict=True):
        if filled(row[len(header) :]):
            raise UserError(
                "Line {line:,} has {cells} cells, but the header has {columns}. Put text that holds the "
                "separator in quotation marks, or set 'column separators'.",
                line=grid.lines[place],
                cells=len(row),
                columns=len(header),
            )
    return frame


def _drop_units(grid: Grid, frame: Frame) -> None:
    top = grid.rows.at(frame.places[:20].tolist())
    if top and _is_units(top[0], top[1:]):
        frame.remarks.append(Message("passed over the units in line {line:,}", line=grid.lines[frame.places[0]]))
        frame.places = frame.places[1:]
