"""What a part of an expression gives: a column, or one value for all rows."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.attributes import Kind
from workbench.data.columns import combinations, first_rows, mapped, whole
from workbench.errors import UserError
from workbench.wording import Message

TEXT = pa.large_string()
AS_IN_RAPIDMINER, DIFFER, STAY_MISSING = MISSING_RULES = ("as in RapidMiner", "differ from all", "stay missing")
LONGEST_TEXT = 100_000_000


class Date(str):
    """In ISO 8601."""


@dataclass(frozen=True)
class Values:
    data: Any
    """An array of Arrow's, or a scalar."""
    are_dates: bool = False

    @classmethod
    def of(cls, values: Sequence[Any]) -> "Values":
        """Values of several types become text, unless all are numbers."""
        types = set(map(type, values)) - {type(None)}
        if types == {float, int}:
            return cls(pa.array([None if value is None else float(value) for value in values], pa.float64()))
        if types <= {int} or types in ({float}, {bool}):
            return cls(pa.array(values))
        return cls(pa.array([None if value is None else written(value) for value in values], TEXT), types == {Date})

    @classmethod
    def constant(cls, value: Any) -> "Values":
        found = cls.of([value])
        return replace(found, data=found.data[0])

    @property
    def is_constant(self) -> bool:
        return isinstance(self.data, pa.Scalar)

    @property
    def is_text(self) -> bool:
        return bool(self.data.type == TEXT)

    @property
    def is_truth(self) -> bool:
        return bool(self.data.type == pa.bool_())

    @property
    def is_void(self) -> bool:
        """Whether it has no type, as it has only missing values."""
        return bool(pa.types.is_null(self.data.type))

    def without_infinity(self) -> "Values":
        return finite(self.data) if self.data.type == pa.float64() else self

    def column(self, rows: int) -> pa.Array:
        return pa.repeat(self.data, rows) if self.is_constant else whole(self.data)

    def as_text(self) -> Any:
        if not pa.types.is_floating(self.data.type):
            return self.data.cast(TEXT)
        if self.is_constant:
            return pa.scalar(written(self.data.as_py()) if self.data.is_valid else None, TEXT)
        return mapped(self.data, written, TEXT)

    def as_attribute(self, rows: int) -> tuple[Kind, pa.Array]:
        column = self.without_infinity().column(rows)
        if column.null_count < rows and self.are_dates:
            return Kind.DATE, column
        if column.null_count < rows and column.type in (pa.int64(), pa.float64()):
            return Kind.INTEGER if column.type == pa.int64() else Kind.REAL, column
        return Kind.NOMINAL, Values(column).as_text()


@dataclass(frozen=True)
class Rows:
    """What an expression is computed on."""

    columns: Sequence[Values]
    count: int
    missing_rule: str
    progress: Callable[[float], None]
    wanted: NDArray[np.bool_] | None = None
    """In a branch of `if`, those that take it. What goes wrong in the others is no error."""

    def where(self, test: Any) -> "Rows":
        met = Values(test).column(self.count).fill_null(False).to_numpy(zero_copy_only=False)
        return replace(self, wanted=met if self.wanted is None else met & self.wanted)

    @property
    def has_any(self) -> bool:
        return self.count > 0 and (self.wanted is None or bool(self.wanted.any()))

    def first_with(self, values: Values) -> int | None:
        """The first wanted row that has a value."""
        rows = self.where(pc.is_valid(values.data))
        return int(np.argmax(rows.wanted)) if rows.wanted is not None and rows.has_any else None


def in_row(row: int, error: UserError | Message) -> UserError:
    return UserError("In row {row:,}: {error}", row=row + 1, error=error)


def written(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:z.15g}"
    return str(value).lower() if isinstance(value, bool) else str(value)


def check_length(length: int) -> None:
    if length > LONGEST_TEXT:
        raise UserError("The expression makes a text of more than {limit:,} characters.", limit=LONGEST_TEXT)


def not_a_number(text: str) -> Message:
    return Message("'{value}' is not a number. parse() turns text into one, and year() a date.", value=text[:40])


def numbers(values: Values, rows: Rows) -> Any:
    if values.is_text and (row := rows.first_with(values)) is not None:
        raise in_row(row, not_a_number(values.column(rows.count)[row].as_py()))
    if values.is_text or values.is_void:
        return pa.scalar(None, pa.int64())
    return values.data.cast(pa.int64()) if values.data.type == pa.bool_() else values.data


def reals(values: Values, rows: Rows) -> Any:
    return numbers(values, rows).cast(pa.float64(), safe=False)


def finite(data: Any) -> Values:
    """What is infinite, or no number, is missing."""
    is_finite = pc.is_finite(data)
    are_all = is_finite.as_py() if isinstance(data, pa.Scalar) else pc.all(is_finite).as_py()
    return Values(data if are_all else pc.if_else(is_finite, data, None))


def one_by_one(function: Callable[..., Any], arguments: Sequence[Values], rows: Rows) -> Values:
    """A function of Python's values, which is called once for each different combination of them.

    The result is missing where an argument is, and where the function finds no value.
    """
    varying = [values.data for values in arguments if not values.is_constant]
    places = combinations(varying, rows.count)[0] if varying else np.zeros(rows.count, np.int64)
    firsts = first_rows(places)
    is_wanted = np.bincount(places if rows.wanted is None else places[rows.wanted], minlength=len(firsts)) > 0
    cells = [_cells(values, firsts) for values in arguments]
    results: list[Any] = [None] * len(firsts)
    for place, (wanted, *own) in enumerate(zip(is_wanted.tolist(), *cells, strict=True)):
        if not place % 1024:
            rows.progress(place / len(firsts))
        try:
            results[place] = _checked(function(*own)) if wanted and None not in own else None
        except UserError as error:
            raise in_row(int(np.argmax(np.asarray(rows.where(pa.array(places == place)).wanted))), error) from None
        except (ArithmeticError, ValueError):
            continue
    found = Values.of(results)
    return replace(found, data=found.data.take(places) if varying or not results else found.data[0])


def _cells(values: Values, firsts: NDArray[np.int64]) -> list[Any]:
    cells = [values.data.as_py()] * len(firsts) if values.is_constant else values.data.take(firsts).to_pylist()
    return [cell and Date(cell) for cell in cells] if values.are_dates else cells


def _checked(result: Any) -> Any:
    result = float(result) if isinstance(result, int) and abs(result) >= 2**63 else result
    return None if isinstance(result, float) and not math.isfinite(result) else result
