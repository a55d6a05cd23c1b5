"""Knowing texts again that something has learnt from, without keeping them."""

import zlib

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole

_REMEMBERED, _BY_ACCIDENT, _FEW_EDGES = 300, 2, 10
_WHOLE, _START, _END = "wsz"
"""What a mark is of. A text that was cut into parts, or has got a heading, is still known by its start or its end."""
_EDGE, _SCATTERING = 60, 40_503
_SEEN = {_WHOLE: 0.1, _START: 0.5, _END: 0.5}
"""The share of the rows that is too much. Corpora have some duplicates, and many texts start or end alike."""


def _hashes(edges: pa.ChunkedArray) -> Whole:
    return np.fromiter(map(zlib.crc32, map(bytes.lower, edges.to_numpy())), np.int64, len(edges))


def _marks(texts: pa.ChunkedArray) -> dict[str, Whole]:
    """The hashes of each kind, in order. A start or an end that several texts have is a formula, and tells none."""
    content = texts.cast(pa.large_binary())
    lengths = pc.binary_length(content).fill_null(0).to_numpy()
    start, end = (_hashes(pc.binary_slice(content, *own).filter(lengths > 0)) for own in ((0, _EDGE), (-_EDGE, 2**40)))
    of_whole = (start * _SCATTERING + end + lengths[lengths > 0]) % 2**32
    found = {}
    for kind, hashes in ((_WHOLE, of_whole), (_START, start), (_END, end)):
        distinct, times = np.unique(hashes, return_counts=True)
        found[kind] = distinct if kind == _WHOLE else distinct[times == 1]
    return found


def marks_of(*parts: ExampleSet) -> str:
    """The lowest hashes of their texts, by which `has_seen` knows them again."""
    columns = (rows.table[rows.texts[0].name] for rows in parts if rows.texts)
    texts = pa.chunked_array([chunk for column in columns for chunk in column.chunks], Kind.TEXT.arrow_type)
    return " ".join(f"{kind}{mark:x}" for kind, own in _marks(texts).items() for mark in own[:_REMEMBERED].tolist())


def has_seen(remembered: str, texts: pa.ChunkedArray) -> bool:
    for kind, own in _marks(texts).items():
        theirs = [int(mark[1:], 16) for mark in remembered.split() if mark.startswith(kind)]
        own = own[own <= max(theirs)] if len(theirs) == _REMEMBERED else own
        if kind == _WHOLE:
            enough = max(_SEEN[kind] * len(own), min(_BY_ACCIDENT, len(theirs) - 1), 0)
        else:  # Of a text that was cut into parts, only one has its start.
            enough = max(_SEEN[kind] * min(len(own), len(theirs)), _FEW_EDGES)
        if np.isin(own, theirs).sum() > enough:
            return True
    return False
