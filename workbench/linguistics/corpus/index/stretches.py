"""What a pattern is matched in: one shard of an index, or the tokens around the borders of its shards."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from workbench.data.tokens import Ids, Labels, Whole, runs
from workbench.linguistics.corpus.index.lexicon import Lexicon
from workbench.linguistics.corpus.index.shard import Mask, Numbers, Shard, Structure, TypeLabels, read_only
from workbench.linguistics.corpus.index.structures import PARAGRAPHS

SENTENCE, PARAGRAPH, TEXT = "s", "p", "text"
ROW, UNIT = "a row", "a sentence"
"""The shard's own rows and sentences, whatever the source marks."""
DOCUMENT = "a document"
"""The rows of one that follow each other in its text."""
WRITTEN_TOKEN = "a multiword token"
USUAL_STRUCTURES = {"s": SENTENCE, "sentence": SENTENCE, "p": PARAGRAPH, "text": TEXT, "doc": TEXT, "file": TEXT}
"""What these names stand for where the source marks no such structure."""
LONGEST_MATCH = 501
"""In tokens, unless it lies within a structure. CQP has this limit too."""


class Stretch:
    types: Numbers
    postings: Numbers
    posting_starts: Ids

    def __init__(self) -> None:
        self._kept: dict[object, Any] = {}

    def __len__(self) -> int:
        return len(self.types)

    def kept(self, key: object, compute: Callable[[], Any]) -> Any:
        if key not in self._kept:
            self._kept[key] = compute()
        return self._kept[key]

    def of_types(self, values: NDArray[Any]) -> NDArray[Any]:
        """Of values for the types of the whole index, those for its own."""
        raise NotImplementedError

    def values(self, lexicon: Lexicon, positions: NDArray[np.integer]) -> NDArray[Any]:
        return np.asarray(self.of_types(lexicon.ids)[self.types[positions]])

    def structure(self, name: str) -> Structure:
        found: Structure = self.kept(name, lambda: self._structure(name))
        return found

    def _structure(self, name: str) -> Structure:
        raise NotImplementedError

    def regions_at(self, structure: str, positions: NDArray[np.integer]) -> Whole:
        """-1 outside any."""
        regions = self.structure(structure)
        found = regions.stops.searchsorted(positions.astype(np.int32), "right")
        return np.where(np.r_[regions.firsts, len(self)][found] <= positions, found, -1)

    def of_tokens(self, name: str) -> Labels:
        """One of the layers that the types leave out."""
        raise NotImplementedError

    def rows_at(self, positions: NDArray[np.integer]) -> Whole:
        """By their numbers in the whole index."""
        raise NotImplementedError


class Part(Stretch):
    """A shard in its place in an index."""

    def __init__(
        self, shard: Shard, before: "Part | None", documents: pa.ChunkedArray, after_gaps: Mask | None
    ) -> None:
        """The last two are of all rows of the index."""
        super().__init__()
        self.shard, self.before, self._documents = shard, before, documents
        self._after_gaps = after_gaps
        self.number: int = before.number + 1 if before else 0
        self.first_token: int = before.first_token + len(before) if before else 0
        self.first_type: int = before.first_type + before.shard.type_count if before else 0
        self.rows: slice = slice(first := before.rows.stop if before else 0, first + shard.row_count)
        self.types, self.postings = read_only(shard.types), read_only(shard.postings)
        self.posting_starts = read_only(shard.posting_starts)

    def __bool__(self) -> bool:
        return True

    def of_types(self, values: NDArray[Any]) -> NDArray[Any]:
        return values[self.first_type : self.first_type + self.shard.type_count]

    def of_tokens(self, name: str) -> Labels:
        return self.shard.of_tokens(name)

    def rows_at(self, positions: NDArray[np.integer]) -> Whole:
        return np.asarray(self.rows.start + np.minimum(self.shard.row_of(positions), self.shard.row_count - 1))

    @property
    def goes_on(self) -> bool:
        """Whether its first document has begun in the part before."""
        first = self.rows.start
        if not 0 < first < self.rows.stop or (self._after_gaps is not None and self._after_gaps[first]):
            return False
        return bool(self._documents[first - 1] == self._documents[first])

    def _structure(self, name: str) -> Structure:
        shard, marked = self.shard, {one.name: one for one in self.shard.structures}
        if name in marked:
            return marked[name]
        if name == WRITTEN_TOKEN:
            return Structure(name, *shard.multiword_ranges())
        usual, bounds = USUAL_STRUCTURES.get(name, name), np.zeros(1, np.int32)
        if usual == PARAGRAPH:
            return replace(marked[PARAGRAPHS], name=name)
        if usual in (SENTENCE, UNIT):
            bounds = shard.sentence_starts
        elif usual == ROW:
            bounds = shard.row_starts.astype(np.int32)
        elif usual in (TEXT, DOCUMENT):
            documents = self._documents[self.rows].combine_chunks().dictionary_encode().indices.to_numpy()
            is_first = np.diff(documents, prepend=-1, append=-1) != 0
            if usual == DOCUMENT and self._after_gaps is not None:
                is_first[:-1] |= self._after_gaps[self.rows]
            bounds = shard.row_starts[np.flatnonzero(is_first)].astype(np.int32)
        return Structure(name, bounds[:-1], bounds[1:])


@dataclass(frozen=True)
class _Piece:
    part: Part
    first: int
    stop: int
    shift: int
    """From its positions to those of the seams."""


class Seams(Stretch):
    """For each border between shards, as many tokens on both sides as a match may have. Each token is a type."""

    def __init__(self, parts: Sequence[Part]) -> None:
        super().__init__()
        self._parts, size = parts, parts[-1].first_token + len(parts[-1])
        self.borders = np.array([part.first_token for part in parts[1:]], np.int64)
        firsts = np.maximum(self.borders - LONGEST_MATCH - 2, 0)
        self.bounds, self.positions = runs(firsts, np.minimum(self.borders + LONGEST_MATCH + 2, size))
        """Where each seam starts, and each token's position in the whole index."""
        self.types = self.postings = read_only(np.arange(len(self.positions), dtype=np.uint32))
        self.posting_starts = read_only(np.arange(len(self.positions) + 1, dtype=np.int32))

    @cached_property
    def _pieces(self) -> list[_Piece]:
        owners = self.borders.searchsorted(self.positions, "right")
        cuts = np.union1d(self.bounds, np.flatnonzero(np.diff(owners)) + 1).tolist()
        pieces = []
        for start, end in pairwise(cuts):
            part = self._parts[owners[start]]
            first = int(self.positions[start]) - part.first_token
            pieces.append(_Piece(part, first, first + end - start, start - first))
        return pieces

    @cached_property
    def _types(self) -> Whole:
        own = (one.part.types[one.first : one.stop].astype(np.int64) + one.part.first_type for one in self._pieces)
        return np.concatenate([np.zeros(0, np.int64), *own])

    def of_types(self, values: NDArray[Any]) -> NDArray[Any]:
        return np.asarray(values[self._types])

    def of_tokens(self, name: str) -> Labels:
        own = (one.part.of_tokens(name).take(np.arange(one.first, one.stop)).compacted() for one in self._pieces)
        found: Labels = self.kept((name,), lambda: Labels.joined(own))
        return found

    @cached_property
    def _rows(self) -> Whole:
        return np.concatenate([one.part.rows_at(np.arange(one.first, one.stop)) for one in self._pieces])

    def rows_at(self, positions: NDArray[np.integer]) -> Whole:
        return np.asarray(self._rows.take(positions, mode="clip"))

    def _structure(self, name: str) -> Structure:
        """Where a seam cuts a region off, no match reaches."""
        firsts, stops, tags = [], [], []
        for piece in self._pieces:
            whole = piece.part.structure(name)
            stop = piece.stop + (piece.stop == len(piece.part))  # An empty one may follow the last token.
            own = np.arange(whole.stops.searchsorted(piece.first), whole.firsts.searchsorted(stop))
            own = own[(whole.stops[own] > piece.first) | (whole.firsts[own] == piece.first)]
            firsts.append(np.maximum(whole.firsts[own], piece.first) + piece.shift)
            stops.append(np.minimum(whole.stops[own], piece.stop) + piece.shift)
            nothing = pa.array([""] * len(firsts[-1]), pa.string())
            tags.append(nothing if whole.tags is None else whole.tags.names.take(whole.tags.ids[own]))
        names = pa.concat_arrays(tags)
        labels = TypeLabels(np.arange(len(names)), pa.table({"name": names}))
        return Structure(name, np.concatenate(firsts), np.concatenate(stops), labels)
