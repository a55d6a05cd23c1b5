"""The index of a whole corpus. Its rows, tokens and types are numbered through all its shards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.attributes import Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import FROM_CORPUS, Whole
from workbench.linguistics.corpus.concordance import places_by_id, row_keys
from workbench.linguistics.corpus.index.indexing import shard_of, with_tags
from workbench.linguistics.corpus.index.lexicon import Lexicon
from workbench.linguistics.corpus.index.shard import FURTHER, LEMMA, OWN_TAG, WORD, WRITTEN, Mask, Shard
from workbench.linguistics.corpus.index.stretches import DOCUMENT, Part, Seams
from workbench.linguistics.corpus.index.structures import PARAGRAPHS
from workbench.linguistics.corpus.remnants import with_documents
from workbench.linguistics.corpus.rows import require_memory_for_tokens, with_language
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS
from workbench.linguistics.language import analysis
from workbench.storage.classes import storable
from workbench.work import Work

SHARD_TEXT = 12_000_000
"""About so many bytes of text make a shard."""
_AFTER_A_GAP = "after a gap"
Keep = Callable[[str, Callable[[], Lexicon]], Lexicon]
"""Gives the lexicon of a layer from where it is kept, or else makes it."""


class Index:
    def __init__(self, shards: Sequence[Shard], places: pa.Table, keep: Keep = lambda name, make: make()) -> None:
        """`places` has each row's `document`, its `offset` there, and the `key` that its hits' ids start with.

        If rows may have been taken out or moved, it also says which of them stand `after a gap`.
        """
        self.shards, self.places, self._keep = shards, places, keep
        self.parts: list[Part] = []
        self.after_gaps = np.asarray(places[_AFTER_A_GAP]) if _AFTER_A_GAP in places.column_names else None
        for shard in shards:
            self.parts.append(Part(shard, self.parts[-1] if self.parts else None, places["document"], self.after_gaps))
        self.size = sum(map(len, shards))
        self._lexicons: dict[str, Lexicon] = {}

    @cached_property
    def layer_names(self) -> list[str]:
        return list(dict.fromkeys(name for shard in self.shards for name in shard.layer_names))

    @cached_property
    def token_layer_names(self) -> list[str]:
        return list(dict.fromkeys(name for shard in self.shards for name in shard.token_layer_names))

    @cached_property
    def structure_names(self) -> list[str]:
        """Those that the source marks."""
        return sorted({one.name for shard in self.shards for one in shard.structures} - {PARAGRAPHS})

    def has(self, layer: str) -> bool:
        return layer in self.layer_names

    def as_written(self, name: str) -> str:
        """The layer that has an attribute's values as the source writes them."""
        return WRITTEN + name if self.has(FURTHER + name) else name

    def lexicon(self, layer: str) -> Lexicon:
        if layer not in self._lexicons:
            self._lexicons[layer] = self._keep(layer, lambda: Lexicon.merged(self.shards, layer))
        return self._lexicons[layer]

    @property
    def words(self) -> Lexicon:
        return self.lexicon(WORD)

    @property
    def lemmas(self) -> Lexicon:
        return self.lexicon(LEMMA)

    @cached_property
    def has_own_lemmas(self) -> bool:
        return any(shard.has_own_lemmas for shard in self.shards)

    @cached_property
    def has_own_tokens(self) -> bool:
        return all(shard.origin == FROM_CORPUS for shard in self.shards)

    @cached_property
    def language_codes(self) -> list[str]:
        """Each of the rows' languages once."""
        return sorted(set(analysis.codes_of([name for shard in self.shards for name in shard.row_languages.names])))

    @cached_property
    def undecided_lemmas(self) -> dict[str, list[int]]:
        """For each that is one of several, as in TreeTagger's `fallen|fällen`, their places among the lemmas."""
        found: dict[str, list[int]] = {}
        places = np.flatnonzero(pc.match_substring(self.lemmas.names, "|").to_numpy(zero_copy_only=False))
        for place, name in zip(places.tolist(), self.lemmas.named(places), strict=True):
            for lemma in name.split("|"):
                found.setdefault(lemma, []).append(place)
        return found

    @cached_property
    def lacks_tags(self) -> bool:
        """A few sentences without any do not count."""
        return not self.has(OWN_TAG) or 100 * sum(shard.untagged for shard in self.shards) > self.size

    def own_tags(self) -> list[str]:
        return list(filter(None, self.lexicon(OWN_TAG).names.to_pylist())) if self.has(OWN_TAG) else []

    @cached_property
    def row_words(self) -> Whole:
        return np.concatenate([shard.row_words for shard in self.shards])

    @cached_property
    def offsets(self) -> Whole:
        return np.asarray(self.places["offset"].fill_null(0).to_numpy())

    @cached_property
    def is_in_order(self) -> bool:
        """Whether each document's rows stand together, and in the order of its text."""
        steps = np.diff(self.places["document"].combine_chunks().dictionary_encode().indices.to_numpy())
        return bool((steps >= 0).all() and (np.diff(self.offsets)[steps == 0] >= 0).all())

    def rows_without(self, layer: str) -> Mask:
        """Those whose first and last token have no value in it."""
        lexicon, found = self.lexicon(layer), np.zeros(len(self.places), bool)
        for none in lexicon.places([""]):
            for part in self.parts:
                starts = part.shard.row_starts
                rows = np.flatnonzero(np.diff(starts))
                for edges in (starts[:-1], starts[1:] - 1):
                    rows = rows[part.values(lexicon, edges[rows]) == none]
                found[part.rows.start + rows] = True
        return found

    @cached_property
    def is_given(self) -> Mask:
        """For each type, whether its rows came with their tokens."""
        return np.concatenate([shard.is_given for shard in self.shards])

    @cached_property
    def has_plain_text(self) -> bool:
        return not all(shard.is_given.all() for shard in self.shards)

    @cached_property
    def type_counts(self) -> NDArray[np.int32]:
        return np.concatenate([np.diff(shard.posting_starts) for shard in self.shards])

    @cached_property
    def seams(self) -> Seams:
        return Seams(self.parts)

    def frequencies(self, lexicon: Lexicon, rows: Mask, only_words: bool = False) -> Whole:
        """Of each name, in these rows."""
        found = np.zeros(len(lexicon), np.int64)
        for part in (part for part in self.parts if rows[part.rows].any()):
            counts = part.shard.type_counts(rows[part.rows])
            np.add.at(found, part.of_types(lexicon.ids), counts * part.shard.is_word if only_words else counts)
        return found

    def tokens_in(self, rows: Mask) -> int:
        return sum(int(np.diff(part.shard.row_starts) @ rows[part.rows]) for part in self.parts)

    def by_part(self, part: Part, positions: Whole) -> Iterator[tuple[Part, Mask | slice, Whole]]:
        """A part's positions may lie in those around it. Each such part, which lie in it, and where."""
        if not len(positions) or (positions.min() >= 0 and positions.max() < len(part)):
            yield part, slice(None), positions
            return
        for other in self.parts:
            own = positions + (part.first_token - other.first_token)
            if (is_inside := (own >= 0) & (own < len(other))).any():
                yield other, is_inside, own[is_inside]

    def values_at(self, lexicon: Lexicon, part: Part, positions: Whole) -> NDArray[Any]:
        found = np.empty(len(positions), lexicon.ids.dtype)
        for other, which, own in self.by_part(part, positions):
            found[which] = other.values(lexicon, own)
        return found

    def documents_around(self, part: Part, positions: Whole) -> tuple[Whole, Whole]:
        """Where the unbroken text of each one's document starts and stops, if need be in the part before or after."""
        documents = part.structure(DOCUMENT)
        firsts, stops = documents.firsts.astype(np.int64), documents.stops.astype(np.int64)
        own = np.minimum(stops.searchsorted(positions, "right"), len(stops) - 1)
        if part.before and part.goes_on:
            firsts[0] = part.before.structure(DOCUMENT).firsts[-1] - len(part.before)
        for after in self.parts[part.number + 1 : part.number + 2]:
            stops[-1] += after.structure(DOCUMENT).stops[0] if after.goes_on else 0
        return firsts[own], stops[own]


@storable("corpus index")
@dataclass(frozen=True, eq=False)
class _Cached:
    shards: tuple[Shard, ...]
    places: pa.Table

    @cached_property
    def index(self) -> Index:
        return Index(self.shards, self.places)


def index_of_rows(rows: ExampleSet, work: Work, tagged: bool) -> Index:
    """For an example set that is no corpus on disk. It is kept in the cache."""
    index = work.remember("index", rows, lambda: _build(with_language(rows), work)).index
    if not (tagged and index.lacks_tags):
        return index

    def tag() -> _Cached:
        known, shards = index.own_tags(), index.shards
        tagged = work.map(lambda one: with_tags(one.shard, known, share_of(work, one.number, len(shards))), index.parts)
        return _Cached(tuple(tagged), index.places)

    return work.remember("tagged index", rows, tag).index


def share_of(work: Work, done: int, count: int) -> analysis.Progress:
    return lambda share: work.progress((done + share) / count)


def _build(rows: ExampleSet, work: Work) -> _Cached:
    require_memory_for_tokens(rows)
    sizes = pc.binary_length(rows.table[rows.texts[0].name]).fill_null(0).to_numpy()
    cuts = [0, *(np.flatnonzero(np.diff((np.cumsum(sizes) - sizes) // SHARD_TEXT)) + 1).tolist(), len(rows)]
    pieces = (rows if len(cuts) == 2 else rows.take(np.arange(*pair)) for pair in pairwise(cuts))
    shards = [shard_of(piece, share_of(work, number, len(cuts) - 1)) for number, piece in enumerate(pieces)]
    return _Cached(tuple(shards), _places(with_documents(rows)))


def _places(corpus: ExampleSet) -> pa.Table:
    keys = row_keys(corpus)
    documents, offsets = keys, [0] * len(keys)
    if "document" in corpus:
        placed = "offset" in corpus and corpus.attributes["offset"].kind is Kind.INTEGER
        offsets = corpus.values("offset") if placed else [None] * len(keys)  # type: ignore[list-item]
        named = list(zip(keys, corpus.strings("document"), offsets, strict=True))
        keys = [document if document and offset is not None else key for key, document, offset in named]
        documents = [document or key for key, document, _ in named]
    if None in offsets and (found := places_by_id(corpus)):
        keys, offsets = found[0].to_pylist(), found[1].tolist()
    names = {"key": pa.array(keys, pa.large_string()), "document": pa.array(documents, pa.large_string())}
    places = pa.table(names | {"offset": pa.array(offsets, pa.int64())})
    if corpus.is_concordance or "offset" not in corpus or places["offset"].null_count or not len(corpus):
        return places
    after_gaps = _after_gaps(places, pc.utf8_length(corpus.table[corpus.texts[0].name]).fill_null(0).to_numpy())
    return places.append_column(_AFTER_A_GAP, pa.array(after_gaps)) if after_gaps.any() else places


def _after_gaps(places: pa.Table, lengths: Whole) -> Mask:
    """The rows that did not follow the one before. Once a document has a gap, none is known to have its end."""
    is_same = np.diff(places["document"].combine_chunks().dictionary_encode().indices.to_numpy()) == 0
    between = np.diff(places["offset"].to_numpy()) - lengths[:-1]
    gaps = is_same & ((between < 0) | (between > len(BETWEEN_PARAGRAPHS)))
    return np.append(False, gaps | ~is_same if gaps.any() else gaps)
