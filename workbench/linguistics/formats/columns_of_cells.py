"""Whole columns of cells, read by the rules of `cells`. Those rules see few cells, which stand for all."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import Kind
from workbench.data.columns import encoded, first_rows, mapped
from workbench.linguistics.formats.cells import (
    MISSING,
    CellError,
    Conventions,
    are_references,
    as_numbers,
    decimal_marks,
    present,
)
from workbench.linguistics.formats.grid import TEXT, bytes_of, may_have, trimmed

_FIRST_CELLS = 300
_CELLS_AT_ONCE = 20_000
"""Their bytes stay in the processor's cache."""
_ISO = re.compile(r"1111-[01]1-[01]1(?:[ T][01]1:[01]1(?::[01]1)?)?")
_WITH_POINTS = re.compile(r"[01]1\.[01]1\.1111(?: [01]1:[01]1(?::[01]1)?)?")
_MAY_BE_A_REFERENCE = re.compile(r"[01]{1,4}(?:[.,](?:0|1{1,3}))?")


def _with_bytes(cells: pa.Array, change: Callable[[Any, Any], Any]) -> pa.Array:
    """`change` gets their bytes, and where each starts, and gives as many bytes."""
    letters, starts = bytes_of(cells)
    return pa.LargeStringArray.from_buffers(len(cells), pa.py_buffer(starts), pa.py_buffer(change(letters, starts)))


def _with_points(cells: pa.Array) -> pa.Array:
    """In the place of commas."""
    step = np.uint8(ord(".") - ord(","))
    return _with_bytes(cells, lambda letters, _: letters + step * (letters == ord(",")))


def shapes_of(cells: pa.Array, keeps_last_zero: bool = False) -> list[str]:
    """The different ones, when each digit is written as 1, except a 0 that starts a run of digits."""

    def shaped(letters: Any, starts: Any) -> Any:
        is_digit = letters - np.uint8(ord("0")) < 10
        goes_on = np.r_[False, is_digit]
        goes_on[starts] = False
        stays = ~is_digit | ((letters == ord("0")) & ~goes_on[:-1])
        if keeps_last_zero:
            stays |= (letters == ord("0")) & ~(goes_on[1:] & np.r_[is_digit[1:], False])
        one = np.uint8(ord("1"))
        return (letters - one) * stays + one  # `np.where` takes five times as long.

    pieces = (cells[first : first + _CELLS_AT_ONCE] for first in range(0, len(cells), _CELLS_AT_ONCE))
    return list(dict.fromkeys(shape for own in pieces for shape in pc.unique(_with_bytes(own, shaped)).to_pylist()))


def restored(cells: pa.Array, restore: Callable[[str], str]) -> pa.Array:
    """With the change made to those that start with an apostrophe."""
    if not may_have(cells, "'"):
        return cells
    are_guarded = pc.starts_with(cells, "'").fill_null(False)
    if not pc.any(are_guarded).as_py():
        return cells
    changed = mapped(cells.filter(are_guarded), restore, TEXT)
    return pc.replace_with_mask(cells, are_guarded, changed)


@dataclass(frozen=True)
class Column:
    cells: pa.Array
    """As they are written."""
    is_stripped: bool = False

    @cached_property
    def stripped(self) -> pa.Array:
        return self.cells if self.is_stripped else trimmed(self.cells)

    @cached_property
    def _encoded(self) -> tuple[Any, list[str]]:
        places, distinct = encoded(self.stripped)
        return places, distinct.to_pylist()

    @cached_property
    def values(self) -> list[str]:
        """The different cells that hold a value."""
        return present(self._encoded[1])

    @cached_property
    def first_values(self) -> list[str]:
        """What does not hold of all these does not hold of all values."""
        return present(map(str.strip, self.cells[:_FIRST_CELLS].to_pylist()))

    @cached_property
    def _all_shapes(self) -> list[str]:
        return shapes_of(self.stripped)

    @cached_property
    def _shapes(self) -> list[str]:
        return present(self._all_shapes)

    @cached_property
    def decimal_marks(self) -> list[str]:
        return decimal_marks(self._shapes) if decimal_marks(self.first_values) else []

    @cached_property
    def are_percentages(self) -> bool:
        if not self.first_values or not all(cell.endswith("%") for cell in self.first_values):
            return False
        return all(cell.endswith("%") for cell in self.values)

    def are_references(self, name: str) -> bool:
        if not all(re.fullmatch(r"[0-9.,]+", value) for value in self.first_values):
            return False
        has_parts = any(not shape.isdecimal() for shape in self._shapes)
        return has_parts and all(map(_MAY_BE_A_REFERENCE.fullmatch, self._shapes)) and are_references(name, self.values)

    def has(self, mark: str) -> bool:
        return may_have(self.cells, mark)

    def first_rows(self) -> Any:
        """Of each of the values."""
        places, distinct = self._encoded
        return first_rows(places)[np.array([bool(present([cell])) for cell in distinct], bool)]

    def first_row(self, *values: str) -> int:
        return int(np.argmax(self.rows_with(*values)))

    def rows_with(self, *values: str) -> Any:
        return np.asarray(pc.is_in(self.stripped, pa.array(values, TEXT)))

    def as_text(self) -> pa.Array:
        is_empty = pc.equal(pc.binary_length(self.cells), 0)
        return pc.if_else(is_empty, None, self.cells) if pc.any(is_empty).as_py() else self.cells

    def read_as(self, kind: Kind, readings: dict[str, Any]) -> pa.Array:
        places, distinct = self._encoded
        values = (readings.get(cell) for cell in distinct)
        found = [value if value is None or kind is not Kind.REAL else float(value) for value in values]
        return pa.array(found, kind.arrow_type).take(places)

    def _without_missing(self, cells: pa.Array) -> pa.Array:
        marks = [shape for shape in self._all_shapes if shape.lower() in MISSING]
        return pc.if_else(self.rows_with(*marks), None, cells) if marks else cells

    def as_numbers(self, conventions: Conventions) -> tuple[Kind, pa.Array] | None:
        if not self.decimal_marks:
            return None
        try:
            found = as_numbers(self._shapes, conventions)
            decimal = conventions.decimal if len(self.decimal_marks) == 2 else self.decimal_marks[0]
            if found and all(re.fullmatch(rf"-?[01]+(?:[{decimal or '.'}][01]+)?", shape) for shape in self._shapes):
                pointed = _with_points(self.stripped) if decimal == "," else self.stripped
                return found[0], self._without_missing(pointed).cast(found[0].arrow_type)
        except CellError:
            pass  # It is raised again below, with a cell of the file.
        found = as_numbers(self.values, conventions)
        return found and (found[0], self.read_as(*found))

    def in_iso_order(self) -> "Column":
        """If it starts with dates such as 31.12.1999. Any other column stays as it is."""
        first = present(shapes_of(self.stripped[:_FIRST_CELLS]))
        if not first or not all(map(_WITH_POINTS.fullmatch, first)):
            return self
        return Column(pc.replace_substring_regex(self.stripped, r"^(\d\d)\.(\d\d)\.(\d{4})", r"\3-\2-\1"), True)

    def as_iso_dates(self) -> pa.Array | None:
        """If all are whole dates in ISO's form, perhaps with a time. Midnight and zero seconds are dropped."""
        first = present(shapes_of(self.stripped[:_FIRST_CELLS]))
        if not first or not all(map(_ISO.fullmatch, first)) or not all(map(_ISO.fullmatch, self._shapes)):
            return None
        cells = self._without_missing(self.stripped)
        try:
            cells.cast(pa.timestamp("s"))
        except pa.ArrowInvalid:
            return None
        if max(map(len, self._shapes)) == len("1900-01-01"):
            return cells
        cells = pc.replace_substring(cells, " ", "T")
        for ending, length in ((":00", 19), ("T00:00", 16)):
            is_idle = pc.and_(pc.ends_with(cells, ending), pc.equal(pc.binary_length(cells), length))
            cells = pc.if_else(is_idle, pc.utf8_slice_codeunits(cells, 0, length - len(ending)), cells)
        return cells
