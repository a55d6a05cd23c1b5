"""Arrow's columns as numbers that stand for their different values."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.tokens import Whole

_LARGEST_KEY = 2**62
_STARTS_AN_ACCENT = 0xCC
"""In UTF-8."""


def whole(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    if isinstance(column, pa.Array):
        return column
    return column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()


def without_minus_zero(reals: Any) -> Any:
    """Rounding -0.04 gives -0.0, which Arrow would show, and group apart from 0."""
    return pc.add(reals, 0.0)


def encoded(column: pa.Array | pa.ChunkedArray) -> tuple[Whole, pa.Array]:
    """Each row's place among the different values, which come in the order of their first rows. Missing is one."""
    column = without_minus_zero(column) if column.type == pa.float64() else column
    found = whole(pc.dictionary_encode(column, null_encoding="encode"))
    return found.indices.to_numpy().astype(np.int64), found.dictionary


def combined(codes: Sequence[tuple[Whole, int]], rows: int) -> tuple[Whole, int]:
    """From several such places, each with their count, those of the combinations that occur."""
    if len(codes) == 1:
        return codes[0]
    keys, count = np.zeros(rows, np.int64), 1
    for own, size in codes:
        if count * size > _LARGEST_KEY:
            keys, count = _renumbered(keys)
        keys, count = keys * size + own, count * size
    return _renumbered(keys)


def _renumbered(keys: Whole) -> tuple[Whole, int]:
    places, distinct = encoded(pa.array(keys))
    return places, len(distinct)


def combinations(columns: Sequence[pa.Array | pa.ChunkedArray], rows: int) -> tuple[Whole, int]:
    """Rows that agree in all these columns have one number, in the order of their first rows."""
    return combined([(places, len(distinct)) for places, distinct in map(encoded, columns)], rows)


def first_rows(places: Whole) -> Whole:
    """Of each number, if they first occur in their order."""
    return np.flatnonzero(np.diff(np.maximum.accumulate(places), prepend=-1))


def mapped(column: pa.Array | pa.ChunkedArray, change: Callable[[Any], Any], kind: pa.DataType) -> pa.Array:
    """Each different value is changed once. A missing one stays so."""
    places, distinct = encoded(column)
    return pa.array([None if value is None else change(value) for value in distinct.to_pylist()], kind).take(places)


def composed(texts: Any) -> Any:
    """A column or a scalar of text, with a ü for the two characters that a Mac writes."""
    compose = partial(unicodedata.normalize, "NFC")
    if isinstance(texts, pa.Scalar):
        return pa.scalar(compose(texts.as_py()), texts.type) if texts.is_valid else texts
    letters = np.frombuffer(whole(texts).buffers()[2] or b"", np.uint8)
    return mapped(texts, compose, texts.type) if (letters == _STARTS_AN_ACCENT).any() else texts


def encoded_keys(column: pa.ChunkedArray) -> tuple[Whole, pa.Array]:
    """As `encoded`, with one value for a ü and the two characters that a Mac writes for it."""
    places, distinct = encoded(column)
    if not pa.types.is_large_string(distinct.type) or pc.all(pc.string_is_ascii(distinct)).as_py():
        return places, distinct
    of_spelling = encoded(pc.utf8_normalize(distinct, "NFD"))[0]
    return of_spelling[places], distinct.take(first_rows(of_spelling))
