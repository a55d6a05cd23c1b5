"""How the values of a column are written on the screen."""

import math
from collections.abc import Callable

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import Attribute, Kind
from workbench.gui.language import regrouped

_SAMPLED, _MOST_DECIMALS, _LAST_YEAR = 2000, 6, 2200
_NAMING = ("id", "year", "jahr", "date", "from year")
"""Their numbers count nothing, so their thousands are not set apart."""


def shown(value: object) -> str:
    if isinstance(value, float):
        if 1e3 <= abs(value) < 1e12:
            return f"{value:.3f}"
        return f"{value:.2e}" if 0 < abs(value) < 1e-4 else f"{value:.6g}"
    return "" if value is None else " ".join(str(value)[:300].split())


def plain_heading(name: str) -> str:
    return name.replace("_", " ").strip() or name


def writer_for(attribute: Attribute, values: pa.ChunkedArray) -> Callable[[object], str]:
    """All of a column's numbers get the decimals that show three digits of a usual one, or of their differences."""
    if not attribute.kind.is_number:
        return shown
    some = values.take(np.arange(0, len(values), len(values) // _SAMPLED + 1))
    numbers = np.asarray(some.drop_null().cast(pa.float64(), safe=False))
    numbers = numbers[np.isfinite(numbers) & (numbers != 0)]
    are_years = len(numbers) > 0 and numbers.min() >= 1000 and numbers.max() <= _LAST_YEAR
    separator = "" if are_years or attribute.name.lower() in _NAMING or attribute.role == "id" else ","
    decimals = 0
    if attribute.kind is Kind.REAL and (numbers % 1).any():
        usual = float(np.median(np.abs(numbers)))
        decimals = min(max(2 - math.floor(math.log10(min(usual, np.ptp(numbers) or usual))), 1), _MOST_DECIMALS)

    if decimals and attribute.name == "percent":
        decimals = 1
    # Among positive numbers, such as p, a tiny one matters. Among those of both signs it is as good as 0.
    is_signed = 0 < decimals < _MOST_DECIMALS and numbers.min() < 0 < numbers.max()

    def write(value: object) -> str:
        if not isinstance(value, int | float):
            return ""
        if isinstance(value, int):
            return regrouped(f"{value:{separator}}")
        lacks_digits = 0 < abs(value) < min(10 ** (1 - decimals), 0.1)  # Fewer than two would show.
        if (lacks_digits and not is_signed) or abs(value) >= 1e15:
            return f"{value:.2g}"
        return regrouped(f"{value:z{separator}.{decimals}f}" if decimals or value.is_integer() else shown(value))

    return write


def widest_values(attribute: Attribute, values: pa.ChunkedArray) -> list[object]:
    """A few, among which is the one that takes most room."""
    if attribute.kind.is_number:
        return [*pc.min_max(values).as_py().values(), *values[:: len(values) // 25 + 1].to_pylist()]
    if attribute.kind is Kind.TEXT:
        starts = (values[row].as_buffer() for row in range(0, len(values), len(values) // 25 + 1))
        return [bytes(start[:100]).decode(errors="ignore") for start in starts if start]
    lengths = pc.utf8_length(values).fill_null(0).to_numpy()
    return list(
        values.take(np.argpartition(-lengths, min(8, len(lengths) - 1))[:8] if len(lengths) else lengths).to_pylist()
    )
