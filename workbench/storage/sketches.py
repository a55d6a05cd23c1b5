"""A result in a few numbers, by which a replay tells whether it got the same one."""

import dataclasses
import hashlib
import json
from functools import lru_cache
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.storage.classes import BY_TYPE
from workbench.storage.layouts import Layout, compared_fields
from workbench.wording import Message

TOLERANCE = 1e-6
Sketch = dict[str, Any]
_PROBES = np.random.RandomState(0).standard_normal((4099, 2))
_MANY_WORDS = range(1000, 1_000_000)
"""So many are worth remembering, and not too large for it."""


@lru_cache(4)
def _in_json(words: tuple[str, ...]) -> bytes:
    """Most outputs of a run hold the same vocabularies."""
    return json.dumps(words).encode()


class _Sketcher:
    """Independent of how Arrow has cut or padded its arrays, and of where files lie."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self.exact, self.rest, self.numbers, self._columns = hashlib.sha256(), hashlib.sha256(), np.zeros(3), 0

    def add(self, value: Any) -> None:
        if isinstance(value, pa.Table):
            for field, column in zip(value.schema, value.columns, strict=True):
                self.add([field.name, str([field.metadata[key] for key in (b"kind", b"role")])])
                self._column(column)
        elif isinstance(value, float | np.ndarray | np.floating):
            self.rest.update(repr((values := np.asarray(value)).shape).encode())
            if values.dtype.kind == "f":
                self._reals(values.ravel())
            else:
                self.rest.update(np.ascontiguousarray(values).data)
        elif dataclasses.is_dataclass(value):
            if self._layout and hasattr(value, "in_memory") and BY_TYPE[type(value)].name not in self._layout:
                value = value.in_memory()  # That run had no corpora on disk.
            for name in compared_fields(value, self._layout):
                self.add(getattr(value, name, None))
        elif isinstance(value, dict):
            self.add(list(value.items()))
        elif isinstance(value, tuple | list) and not set(map(type, value)) <= {str, Message}:
            for item in value:
                self.add(item)
        elif isinstance(value, tuple) and len(value) in _MANY_WORDS:
            self.rest.update(_in_json(value))
        else:
            self.rest.update(json.dumps(value).encode())

    def _column(self, column: pa.ChunkedArray) -> None:
        if pa.types.is_floating(column.type):
            self._reals(column.to_numpy())
        elif pa.types.is_integer(column.type):
            self.add([column.fill_null(0).to_numpy(), column.is_null().to_numpy()])
        else:
            self.add(pc.binary_length(column).fill_null(-1).to_numpy())
            for chunk in filter(len, column.chunks):
                _, offsets, letters = chunk.buffers()
                first, last = np.frombuffer(offsets, np.int64)[[chunk.offset, chunk.offset + len(chunk)]]
                self.rest.update(memoryview(letters or b"")[first:last])

    def _reals(self, values: Any) -> None:
        finite = np.isfinite(values)
        self.rest.update(np.packbits(finite).data)
        blocks = np.zeros((-(-len(values) // len(_PROBES)), len(_PROBES)))
        # Adding drops the sign of a zero.
        values = np.add(values if finite.all() else np.where(finite, values, 0), 0.0, out=blocks.ravel()[: len(values)])
        self.exact.update(values)
        length, self._columns = float(np.sqrt(np.einsum("i,i", values, values))), self._columns + 1
        folded = np.einsum("j,jk", np.einsum("i,ij", np.cos(np.arange(len(blocks))), blocks), _PROBES)
        self.numbers += np.r_[np.log(length + 1e-3), folded / (length + 1e-3)] * (1.5 + np.cos(self._columns) / 2)


def sketch(value: object, layout: Layout | None = None) -> Sketch:
    """A hash of all real numbers, one of everything else, and sums that rounding errors hardly move.

    With the layout of an earlier run, it covers just the fields that that run knew.
    """
    (sketcher := _Sketcher(layout or {})).add(value)
    return {
        "reals": sketcher.exact.hexdigest()[:16],
        "rest": sketcher.rest.hexdigest()[:16],
        "sums": sketcher.numbers.tolist(),
    }


def is_same(one: Sketch, other: Sketch) -> bool:
    return bool(one["rest"] == other["rest"] and one["reals"] == other["reals"])


def is_close(one: Sketch, other: Sketch) -> bool:
    return bool(one["rest"] == other["rest"] and np.allclose(one["sums"], other["sums"], 0, TOLERANCE))
