"""The words of some rows as they are counted: from their tokens, or from an index."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Ids, Labels, Tokens, Whole, starts_of
from workbench.linguistics.corpus.counting.tally import Tally, counted_keys
from workbench.linguistics.corpus.index.index import Index
from workbench.linguistics.corpus.index.shard import LANGUAGE, Mask
from workbench.linguistics.corpus.index.stretches import Part
from workbench.linguistics.corpus.store.corpus import chosen_rows
from workbench.linguistics.language import analysis


class Cells(NamedTuple):
    """How often words stand in units, such as documents. They hold all of each unit."""

    units: Whole
    words: Whole
    counts: Whole

    @classmethod
    def of(cls, keys: Whole, counts: Whole) -> "Cells":
        return cls(keys >> 32, keys & 0xFFFFFFFF, counts)


@dataclass(frozen=True)
class Words:
    """`tokens` are all of them. What changes their words, and nothing else, is applied with `changed`."""

    tokens: Tokens
    languages: list[str]
    """The codes of the tokens' rows."""

    def changed(self, tokens: Tokens) -> "Words":
        return replace(self, tokens=tokens)

    @property
    def vocabulary(self) -> tuple[str, ...]:
        return self.tokens.vocabulary

    def frequencies(self) -> Whole:
        return np.bincount(self.tokens.words, minlength=len(self.vocabulary))

    def row_sizes(self) -> Whole:
        """The single words, unless only n-grams are left."""
        is_single = self.tokens.are_single()
        return np.diff(starts_of((is_single if is_single.any() else ~is_single).view(np.uint8))[self.tokens.row_starts])

    def cells(self, units: Whole, progress: Callable[[float], None]) -> Iterator[Cells]:
        """`units` are those of the rows."""
        yield Cells.of(*counted_keys(np.repeat(units, np.diff(self.tokens.row_starts)) << 32 | self.tokens.words))


@dataclass(frozen=True)
class IndexedWords(Words):
    """Here `tokens` has a row for each language, with each of its names in a layer once."""

    index: Index
    layer: str
    rows: Mask
    """Which of the index's."""
    places: Ids
    """For each language and name of the layer, its place among the tokens, or -1."""
    times: Whole
    """Of each of the tokens."""

    @classmethod
    def of(cls, corpus: ExampleSet, index: Index, layer: str) -> "IndexedWords":
        rows, lexicon, spoken = chosen_rows(corpus), index.lexicon(layer), index.lexicon(LANGUAGE)
        times = np.zeros(len(spoken) * len(lexicon), np.int64)
        for part in (part for part in index.parts if rows[part.rows].any()):
            np.add.at(times, _keys(index, layer, part), part.shard.type_counts(rows[part.rows]) * part.shard.is_word)
        present, places = np.flatnonzero(times), np.full(len(times), -1, np.int32)
        places[present] = np.arange(len(present))
        languages, names = np.divmod(present, max(len(lexicon), 1))
        used, words = np.unique(names, return_inverse=True)
        nowhere = np.zeros(len(present), np.int32)
        row_starts = languages.searchsorted(np.arange(len(spoken) + 1))
        tokens = Tokens(row_starts, words.astype(np.int32), nowhere, nowhere, tuple(lexicon.named(used)))
        return cls(tokens, analysis.codes_of(spoken.names.to_pylist()), index, layer, rows, places, times[present])

    def frequencies(self) -> Whole:
        return np.bincount(self.tokens.words, self.times, len(self.vocabulary)).astype(np.int64)

    def row_sizes(self) -> Whole:
        return np.asarray(self.index.row_words[self.rows])

    @property
    def parts(self) -> list[Part]:
        return [part for part in self.index.parts if self.rows[part.rows].any()]

    def words_in(self, part: Part) -> Ids:
        """Of each token. -1 for a mark, and in a row that does not count."""
        places = np.where(part.shard.is_word, self.places[_keys(self.index, self.layer, part)], -1)
        words = np.r_[self.tokens.words, np.int32(-1)][places][part.types]
        if not self.rows[part.rows].all():
            words[np.repeat(~self.rows[part.rows], np.diff(part.shard.row_starts))] = -1
        return np.asarray(words)

    def cells(self, units: Whole, progress: Callable[[float], None]) -> Iterator[Cells]:
        of_row, parts = np.full(len(self.rows), -1), self.parts
        of_row[self.rows] = units
        spread = np.concatenate([units[:0], *(np.unique(of_row[part.rows]) for part in parts)])
        is_spread, waiting = np.bincount(spread[spread >= 0]) > 1, Tally()
        for done, part in enumerate(parts):
            progress(done / len(parts))
            keys = np.repeat(of_row[part.rows] << 32, np.diff(part.shard.row_starts)) | self.words_in(part)
            keys, counts = counted_keys(keys[keys >= 0])
            waits = is_spread[keys >> 32]
            waiting.add(keys[waits], counts[waits])
            yield Cells.of(keys[~waits], counts[~waits])
        if parts:
            yield Cells.of(*waiting.total())


def _keys(index: Index, layer: str, part: Part) -> Whole:
    lexicon = index.lexicon(layer)
    return np.asarray(
        part.of_types(index.lexicon(LANGUAGE).ids).astype(np.int64) * len(lexicon) + part.of_types(lexicon.ids)
    )


def lemmatized(words: Words, keeps_lemmas: bool) -> Words:
    tokens = words.tokens if keeps_lemmas else replace(words.tokens, lemmas=None)
    lemmas: Labels | None = analysis.with_lemmas(tokens, words.languages).lemmas
    assert lemmas is not None
    return words.changed(tokens.with_words(lemmas.compacted()))
