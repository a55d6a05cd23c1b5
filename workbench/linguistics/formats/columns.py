"""The lines of a file and the cells between their tabs, as arrays. Each different line is looked at once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.tokens import Ids, Labels, Whole

Mask = NDArray[np.bool_]


def as_mask(found: pa.Array) -> Mask:
    return np.asarray(found.fill_null(False).to_numpy(zero_copy_only=False))


def as_labels(values: pa.Array) -> Labels:
    encoded = values.fill_null("").dictionary_encode()
    return Labels(encoded.indices.to_numpy(), tuple(encoded.dictionary.to_pylist()))


def having(labels: Labels, test: Callable[[str], object]) -> Mask:
    return np.fromiter(map(bool, map(test, labels.names)), bool, len(labels.names))[labels.ids]


@dataclass(frozen=True)
class Lines:
    ids: Ids
    """Each line's place among the different ones."""
    different: pa.Array

    @classmethod
    def of(cls, content: bytes) -> "Lines":
        """From UTF-8. Files that were joined have a byte order mark at the start of each."""
        content = content if content.endswith(b"\n") else content + b"\n"
        bounds = np.r_[0, np.flatnonzero(np.frombuffer(content, np.uint8) == ord("\n")) + 1]
        buffers = [None, pa.py_buffer(bounds), pa.py_buffer(content)]
        encoded = pa.Array.from_buffers(pa.large_string(), len(bounds) - 1, buffers).dictionary_encode()
        return cls(encoded.indices.to_numpy(), pc.utf8_trim(encoded.dictionary, " \n\ufeff"))

    def where(self, kinds: Mask) -> tuple[Whole, "Lines"]:
        """The numbers of the lines that are of these different ones, and these lines."""
        numbers = np.flatnonzero(kinds[self.ids])
        return numbers, Lines((np.cumsum(kinds, dtype=np.int32) - 1)[self.ids[numbers]], self.different.filter(kinds))


class Cells:
    """Of some different lines."""

    def __init__(self, lines: pa.Array) -> None:
        split = pc.split_pattern(lines, "\t")
        bounds = split.offsets.to_numpy()
        self._cells, self._firsts = split.values, bounds[:-1]
        self.counts = np.diff(bounds)

    def column(self, place: int) -> Labels:
        """Empty in the lines that lack it."""
        return as_labels(self._cells.take(pa.array(self._firsts + place, mask=self.counts <= place)))
