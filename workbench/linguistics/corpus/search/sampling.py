"""The ids of hits, and the sample that they decide on."""

import sys
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.concordance import hit_id, sampling_key
from workbench.linguistics.corpus.index.shard import COMPILED_FROM
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.store.corpus import Corpus

_COMPILED_FROM = 10_000
"""About so many hits, from which compiled code pays for being loaded."""
_AT_ONCE = 40_000
"""Hits whose arrays stay in the processor's cache."""


class Source(NamedTuple):
    """The example set that holds the text and layers of a part."""

    rows: ExampleSet
    first: int
    """The row at which the part starts in it."""
    shifts: Whole | None
    """For each of the part's rows, what to add to places in its source."""


def source_of(search: Search, part: Part) -> Source:
    if not isinstance(search.corpus, Corpus):
        return Source(search.corpus, part.rows.start, None)
    opened = search.corpus.stored.opened
    return Source(opened.rows(part.number), 0, opened.shifts[part.rows])


@dataclass(frozen=True)
class Placed:
    """Hits with what their ids are made of. A hit that runs on into the next row is cut at the end of its own."""

    part: Part
    hits: Hits
    rows: Whole
    """In the part."""
    lasts: Whole
    starts: Whole
    ends: Whole
    """In the full text."""
    later: Whole
    """Which word of a multiword token each starts with. They share its place."""

    @classmethod
    def of(cls, search: Search, part: Part, hits: Hits) -> "Placed":
        shard, source = part.shard, source_of(search, part)
        sizes = shard.hits_by_row(hits.firsts)
        rows = np.repeat(np.arange(shard.row_count), sizes)
        lasts = np.minimum(hits.lasts, np.repeat(shard.row_starts[1:] - 1, sizes))
        offsets = np.repeat(search.index.offsets[part.rows], sizes)
        in_row = shard.starts.take(hits.firsts), shard.ends(lasts)
        if (places := source.rows.source_places) is None:
            starts, ends = (offsets + own for own in in_row)
        else:
            shifts = 0 if source.shifts is None else source.shifts[rows]
            starts, ends = (
                places.in_source(source.first + rows, own.astype(np.int64), offsets - shifts) + shifts
                for own in (in_row[0], in_row[1] - 1)
            )
            ends += 1
        return cls(part, hits, rows, lasts, starts, ends, shard.numbers_in_multiword(hits.firsts))

    def __len__(self) -> int:
        return len(self.rows)

    def only(self, kept: Whole) -> "Placed":
        arrays = self.rows, self.lasts, self.starts, self.ends, self.later
        return Placed(self.part, self.hits.only(kept), *(own[kept] for own in arrays))

    def ids(self, search: Search) -> list[str]:
        keys = search.index.places["key"][self.part.rows].take(self.rows).to_pylist()
        ids = list(map(hit_id, keys, self.starts.tolist(), self.ends.tolist()))
        for hit in np.flatnonzero(self.later).tolist():
            ids[hit] += f"+{self.later[hit]}"
        return ids

    def sampling_keys(self, search: Search, seed: int) -> NDArray[np.uint64]:
        """As numbers, in the order of `sampling_key`."""
        fewest = 1 if "workbench.kernels.hashing" in sys.modules else _COMPILED_FROM
        if len(self) * len(search.parts) >= fewest and search.index.size >= COMPILED_FROM:
            from workbench.kernels import hashing

            first, kind = int(self.rows[0]), pa.large_string()
            keys = search.index.places["key"][self.part.rows][first : int(self.rows[-1]) + 1].combine_chunks()
            prefixes = pc.binary_join_element_wise(pa.scalar(str(seed), kind), keys, pa.scalar(" ", kind))
            bounds = np.frombuffer(prefixes.buffers()[1], np.int64, len(prefixes) + 1).copy()
            if np.diff(bounds).max() <= hashing.LONGEST_PREFIX and min(self.starts.min(), self.ends.min()) >= 0:
                letters = np.frombuffer(prefixes.buffers()[2], np.uint8).copy()
                rows = self.rows - first
                return hashing.sampling_keys(letters, bounds, rows, self.starts, self.ends, self.later).byteswap()
        joined = b"".join(sampling_key(seed, one) for one in self.ids(search))
        return np.frombuffer(joined, ">u8").astype(np.uint64)


def lowest_of(search: Search, part: Part, hits: Hits, seed: int, count: int) -> tuple[Whole, NDArray[np.uint64]]:
    """The places of so many hits with the lowest keys, and these keys."""
    places, keys = np.zeros(0, np.int64), np.zeros(0, np.uint64)
    for first in range(0, len(hits.firsts), size := max(_AT_ONCE, 4 * count)):
        own = Placed.of(search, part, hits.only(slice(first, first + size))).sampling_keys(search, seed)
        low = np.flatnonzero(own <= keys.max()) if len(keys) >= count else np.arange(len(own))
        places, keys = np.r_[places, first + low], np.r_[keys, own[low]]
        places, keys = places[kept := lowest(keys, count)], keys[kept]
    return places, keys


def lowest(keys: NDArray[np.uint64], count: int) -> Whole:
    """The places of so many, and of any that equal the last of them."""
    if len(keys) <= count:
        return np.arange(len(keys))
    return np.flatnonzero(keys <= np.partition(keys, count - 1)[count - 1])
