"""The lines of a CSV file with word vectors. Nearly all cells are 0, and Arrow would format each of them."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc


def _text(value: str) -> pa.Scalar:
    return pa.scalar(value, pa.large_string())


def _lines(written: pa.Buffer) -> pa.Array:
    """Without their ends. A line break within quotation marks belongs to its cell."""
    marks = np.frombuffer(written, np.uint8)
    breaks, quotes = np.flatnonzero(marks == ord("\n")), np.flatnonzero(marks == ord('"'))
    ends = breaks[quotes.searchsorted(breaks) % 2 == 0] + 1
    lines = pa.LargeStringArray.from_buffers(len(ends), pa.py_buffer(np.append(0, ends).astype(np.int64)), written)
    return pc.utf8_replace_slice(lines, -1, 2**62, "")


def continued(written: pa.Buffer, matrix: Any, separator: str) -> pa.Buffer:
    """These lines, each with the cells of its row of a CSR array."""
    matrix, zero, nothing = matrix.sorted_indices(), _text(f"{separator}0"), _text("")
    starts, columns = matrix.indptr.astype(np.int64), matrix.indices.astype(np.int64)
    has_cells = starts[1:] > starts[:-1]
    zeros_before = np.diff(columns, prepend=-1) - 1
    zeros_before[starts[:-1][has_cells]] = columns[starts[:-1][has_cells]]
    zeros_after = np.full(len(has_cells), matrix.shape[1])
    zeros_after[has_cells] -= columns[starts[1:][has_cells] - 1] + 1
    values = pa.array(matrix.data).cast(pa.large_string())
    cells = pc.binary_join_element_wise(pc.binary_repeat(zero, zeros_before), values, _text(separator))
    rows = pc.binary_join(pa.LargeListArray.from_arrays(starts, cells), nothing)
    lines = pc.binary_join_element_wise(
        _lines(written), rows, pc.binary_repeat(zero, zeros_after), _text("\n"), nothing
    )
    return lines.buffers()[2][: pc.sum(pc.binary_length(lines)).as_py()]
