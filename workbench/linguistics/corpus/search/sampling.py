"""The ids of hits, and the sample that they decide on."""

import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Ids, Whole
from workbench.linguistics.corpus.concordance import hit_id, sampling_key
from workbench.linguistics.corpus.index.shard import COMPILED_FROM, MULTIWORD, ON_DISK_FROM, read_only
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.search.hits import Hits
from workbench.linguistics.corpus.search.searching import Search
from workbench.linguistics.corpus.store.corpus import Corpus

Keys = NDArray[np.uint64]
BY_PLACE, BY_ID = DRAWS = ("by place", "by id")
_COMPILED_FROM = 10_000
"""About so many hits, from which compiled code pays for being loaded."""
_AT_ONCE = 100_000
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


def _in_full_text(search: Search, part: Part, sizes: Whole, places: Ids) -> Whole:
    """Of characters of the part's rows, so many of each."""
    source, offsets = source_of(search, part), search.index.offsets[part.rows]
    if source.rows.source_places is None:
        return np.repeat(offsets, sizes) + places
    rows, shifts = np.repeat(np.arange(len(sizes)), sizes), 0 if source.shifts is None else source.shifts
    found = source.rows.source_places.in_source(source.first + rows, places, np.repeat(offsets - shifts, sizes))
    return found if source.shifts is None else found + np.repeat(shifts, sizes)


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
        shard, sizes = part.shard, part.shard.hits_by_row(hits.firsts)
        rows = np.repeat(np.arange(shard.row_count), sizes)
        lasts = np.minimum(hits.lasts, np.repeat(shard.row_starts[1:] - 1, sizes))
        starts = _in_full_text(search, part, sizes, shard.starts.take(hits.firsts))
        ends = _in_full_text(search, part, sizes, shard.ends(lasts) - 1) + 1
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


def _keys_by_id(search: Search, part: Part, hits: Hits, seed: int) -> Keys:
    """In the order of `sampling_key`."""
    placed = Placed.of(search, part, hits)
    fewest = 1 if "workbench.kernels.hashing" in sys.modules else _COMPILED_FROM
    if len(placed) * len(search.parts) >= fewest and search.index.size >= COMPILED_FROM:
        from workbench.kernels import hashing

        first, kind = int(placed.rows[0]), pa.large_string()
        keys = search.index.places["key"][part.rows][first : int(placed.rows[-1]) + 1].combine_chunks()
        prefixes = pc.binary_join_element_wise(pa.scalar(str(seed), kind), keys, pa.scalar(" ", kind))
        bounds = np.frombuffer(prefixes.buffers()[1], np.int64, len(prefixes) + 1).copy()
        if np.diff(bounds).max() <= hashing.LONGEST_PREFIX and min(placed.starts.min(), placed.ends.min()) >= 0:
            letters = np.frombuffer(prefixes.buffers()[2], np.uint8).copy()
            numbers = placed.rows - first, placed.starts, placed.ends, placed.later
            return hashing.sampling_keys(letters, bounds, *numbers).byteswap()
    return _as_numbers(seed, placed.ids(search))


def _as_numbers(seed: int, names: Iterable[str]) -> Keys:
    return np.frombuffer(b"".join([sampling_key(seed, one) for one in names]), ">u8").astype(np.uint64)


def _document_numbers(search: Search, part: Part, sizes: Whole) -> Keys:
    """For each row with hits, a hash of the key that their ids start with. The others may have 0."""
    numbers: Keys = part.kept(_document_numbers, lambda: np.zeros(len(sizes), np.uint64))
    if len(rows := np.flatnonzero((numbers == 0) & (sizes > 0))):
        keys = search.index.places["key"][part.rows].take(rows).combine_chunks().dictionary_encode()
        numbers[rows] = _as_numbers(0, keys.dictionary.to_pylist())[keys.indices.to_numpy()]
    return numbers


def _keys_by_place(search: Search, part: Part, hits: Hits, seed: int) -> Keys:
    """SplitMix64 (Steele, Lea and Flood 2014) at the hit's start, in a stream that the document and seed choose."""
    shard, sizes = part.shard, part.shard.hits_by_row(hits.firsts)
    streams = _document_numbers(search, part, sizes) ^ _as_numbers(seed, [""])
    if search.index.size >= ON_DISK_FROM:  # Its place counts in tokens, since the characters would have to be read.
        shifts = search.index.offsets[part.rows] - shard.row_starts[:-1]
        return _mixed(hits.firsts.astype(np.uint64) + np.repeat(streams + shifts.astype(np.uint64), sizes))
    is_plain = source_of(search, part).rows.source_places is None and not shard.layer(MULTIWORD)
    if is_plain and len(hits.firsts) >= _COMPILED_FROM and "workbench.kernels.matching" in sys.modules:
        from workbench.kernels import hashing

        streams += search.index.offsets[part.rows].astype(np.uint64)
        return hashing.keys_by_place(read_only(hits.firsts), read_only(shard.starts), sizes, streams)
    keys = _in_full_text(search, part, sizes, shard.starts.take(hits.firsts)).view(np.uint64)
    keys += np.repeat(streams, sizes)
    if shard.layer(MULTIWORD):
        keys += shard.numbers_in_multiword(hits.firsts).view(np.uint64) << 48
    return _mixed(keys)


def _mixed(keys: Keys) -> Keys:
    """In place. SplitMix64's last step is left out, since that keeps the upper bits, which decide on the order."""
    keys *= 0x9E3779B97F4A7C15
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys ^= keys >> shift
        keys *= factor
    return keys


class Draw(NamedTuple):
    """A sample holds the hits with the lowest keys. A key follows from the seed and the hit's place alone."""

    method: str
    seed: int

    def keys(self, search: Search, part: Part, hits: Hits) -> Keys:
        if not len(hits.firsts):
            return np.zeros(0, np.uint64)
        return (_keys_by_place if self.method == BY_PLACE else _keys_by_id)(search, part, hits, self.seed)

    def order(self, search: Search, found: Sequence[Placed], ids: Sequence[str]) -> Whole:
        """Of these hits, by their keys. Their ids have been made unique."""
        if self.method == BY_ID or not found:
            return np.argsort(_as_numbers(self.seed, ids), kind="stable")
        return np.argsort(np.concatenate([self.keys(search, one.part, one.hits) for one in found]), kind="stable")

    def lowest_of(self, search: Search, part: Part, hits: Hits, count: int) -> tuple[Whole, Keys]:
        """The places of so many hits with the lowest keys, and these keys."""
        places, keys = np.zeros(0, np.int64), np.zeros(0, np.uint64)
        for first in range(0, len(hits.firsts), size := max(_AT_ONCE, 4 * count)):
            own = self.keys(search, part, hits.only(slice(first, first + size)))
            low = np.flatnonzero(own <= keys.max()) if len(keys) >= count else lowest(own, count)
            places, keys = np.concatenate([places, first + low]), np.concatenate([keys, own[low]])
            places, keys = places[kept := lowest(keys, count)], keys[kept]
        return places, keys


def lowest(keys: Keys, count: int) -> Whole:
    """The places of so many, and of any that equal the last of them."""
    if len(keys) <= count:
        return np.arange(len(keys))
    return np.flatnonzero(keys <= np.partition(keys, count - 1)[count - 1])
