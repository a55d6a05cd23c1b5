"""The cells of a table as text. A few rows at its top may be ragged, and the rest are held by columns."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import Kind
from workbench.data.tokens import Whole

TEXT = pa.large_string()
_BLANK = ("", "-")


def filled(row: Sequence[str]) -> int:
    return sum(map(bool, map(str.strip, row)))


def bytes_of(cells: pa.Array) -> tuple[Any, Whole]:
    """Those of all cells in UTF-8, and the bounds between the cells. A missing cell may have some too."""
    bounds = _bounds(cells)
    return _letters(cells), bounds - bounds[0] if bounds[0] else bounds


def lengths_of(cells: pa.Array) -> Whole:
    """In bytes."""
    return np.diff(_bounds(cells))


def _bounds(cells: pa.Array) -> Whole:
    if not len(cells):
        return np.zeros(1, np.int64)
    return np.frombuffer(cells.buffers()[1], np.int64)[cells.offset : cells.offset + len(cells) + 1]


def _letters(cells: pa.Array) -> Any:
    bounds = _bounds(cells)
    return np.frombuffer(cells.buffers()[2] or b"", np.uint8)[bounds[0] : bounds[-1]]


def may_have(cells: pa.Array, mark: str) -> bool:
    """Whether this character of ASCII is among their bytes. That is ten times as quick as to search each cell."""
    return bool((_letters(cells) == ord(mark)).any())


def trimmed(cells: pa.Array) -> pa.Array:
    """Without the spaces around each. Most columns have none, and are not copied."""
    letters, bounds = bytes_of(cells)
    signed, space = letters.view(np.int8), ord(" ")  # Bytes beyond ASCII are below 0.
    if signed.min(initial=space + 1) > space:
        return cells
    if min(signed.take(places, mode="clip").min() for places in (bounds, bounds - 1)) > space:
        return cells
    return pc.utf8_trim_whitespace(cells)


class Cells(Sequence[list[str]]):
    """As rows, of which only those that are asked for are made."""

    def __init__(self, head: list[list[str]], body: Sequence[pa.Array] = ()) -> None:
        self._head, self._body = head, body

    def __len__(self) -> int:
        return len(self._head) + (len(self._body[0]) if self._body else 0)

    def __getitem__(self, place: Any) -> Any:
        places = range(len(self))[place]
        return self.at(places) if isinstance(places, range) else self.at([places])[0]

    def at(self, places: Sequence[int]) -> list[list[str]]:
        """Of ascending places."""
        above = len(self._head)
        below = pa.array([place - above for place in places if place >= above], pa.int64())
        columns = [column.take(below).to_pylist() for column in self._body] if len(below) else []
        return [self._head[place] for place in places if place < above] + list(map(list, zip(*columns, strict=True)))

    def only(self, kept: Whole) -> "Cells":
        above = kept.searchsorted(len(self._head))
        below = kept[above:] - len(self._head)
        if len(below) and below[-1] - below[0] == len(below) - 1:
            body = [column.slice(int(below[0]), len(below)) for column in self._body]
        else:
            body = [column.take(below) for column in self._body]
        return Cells([self._head[place] for place in kept[:above].tolist()], body)

    @cached_property
    def widths(self) -> Whole:
        head = np.fromiter(map(len, self._head), np.int64, len(self._head))
        return np.append(head, np.full(len(self) - len(head), len(self._body)))

    def column(self, number: int) -> pa.Array:
        """A row that is too short has an empty cell."""
        head = pa.array([row[number] if number < len(row) else "" for row in self._head], TEXT)
        if not self._body:
            return head
        body = self._body[number] if number < len(self._body) else pa.repeat(pa.scalar("", TEXT), len(self._body[0]))
        return pa.concat_arrays([head, body]) if len(head) else body

    def filled_places(self) -> Whole:
        """Of the rows that hold more than spaces and dashes."""
        blank = np.arange(len(self) - len(self._head))
        for column in self._body:
            cells = trimmed(column if len(blank) == len(column) else column.take(blank))
            short = np.flatnonzero(lengths_of(cells) < 2)
            blank = blank[short[np.asarray(pc.is_in(cells.take(short), pa.array(_BLANK, TEXT)))]]
        is_filled = np.ones(len(self), bool)
        is_filled[: len(self._head)] = [any(cell.strip() not in _BLANK for cell in row) for row in self._head]
        is_filled[blank + len(self._head)] = False
        return np.flatnonzero(is_filled)


@dataclass
class Grid:
    rows: Cells
    lines: Whole
    """The line of the file in which each row starts."""
    is_exact: bool = False
    """Whether a program wrote it: there are no titles or sums, and spaces and empty rows are meant."""
    known: dict[int, tuple[Kind, pa.Array]] = field(default_factory=dict)
    """The kind and values of those columns for which the file itself settles them."""
    shorter: dict[str, str] = field(default_factory=dict)
    """Numbers that were given a last zero so as not to be misread, and how they are spelt in a column of text."""

    def only(self, kept: Whole) -> "Grid":
        return Grid(self.rows.only(kept), self.lines[kept])
