"""The word-vector layer: a sparse matrix of counts, and the weighting that the user chose."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np
from numpy.typing import NDArray

from workbench.data.layers import Layer
from workbench.data.tokens import Ids, Whole, are_runs, places_in, select_runs, starts_of
from workbench.storage.classes import storable

TF_IDF, LOG_TF_IDF, TERM_FREQUENCY = "TF-IDF", "Sublinear TF-IDF", "Term Frequency"
OCCURRENCES, BINARY = "Term Occurrences", "Binary Term Occurrences"
WEIGHTINGS = (TF_IDF, LOG_TF_IDF, TERM_FREQUENCY, OCCURRENCES, BINARY)


@storable("word vectors")
@dataclass(frozen=True, eq=False)
class WordVectors(Layer):
    """Counts in compressed rows: row r has the cells `row_starts[r]` up to `row_starts[r + 1]`, ordered by word."""

    row_starts: Whole
    words: Ids
    counts: Ids
    vocabulary: tuple[str, ...]
    weighting: str
    idf: NDArray[np.float64]
    """ln(N / df) in the rows that the vocabulary was made from, so that taking rows changes no weight."""
    without_hits: bool
    """Whether the words that a query found were left out."""

    @property
    def row_count(self) -> int:
        return len(self.row_starts) - 1

    @classmethod
    def joined(cls, parts: Sequence["WordVectors"]) -> "WordVectors":
        """Words are matched by spelling. Parts of one set keep their weights; otherwise TF-IDF follows all the rows."""
        same = all(part.vocabulary == parts[0].vocabulary and (part.idf == parts[0].idf).all() for part in parts)
        vocabulary = parts[0].vocabulary if same else sorted({word for part in parts for word in part.vocabulary})
        aligned = [with_vocabulary(part, vocabulary) for part in parts]
        row_starts = starts_of(np.concatenate([np.diff(part.row_starts) for part in aligned]))
        words = np.concatenate([part.words for part in aligned])
        counts = np.concatenate([part.counts for part in aligned])
        idf = np.log(max(len(row_starts) - 1, 1) / np.maximum(np.bincount(words, minlength=len(vocabulary)), 1))
        return replace(aligned[0], row_starts=row_starts, words=words, counts=counts, idf=parts[0].idf if same else idf)

    def take(self, rows: NDArray[np.integer]) -> "WordVectors":
        row_starts, cells = select_runs(self.row_starts, rows)
        return replace(self, row_starts=row_starts, words=self.words[cells], counts=self.counts[cells])

    def is_sound(self) -> bool:
        fits = self.counts.shape == self.words.shape and self.idf.shape == (len(self.vocabulary),)
        return fits and bool((self.counts >= 0).all()) and are_runs(self.row_starts, self.words, len(self.vocabulary))

    def rows(self) -> Whole:
        """Each cell's row."""
        return np.repeat(np.arange(len(self.row_starts) - 1), np.diff(self.row_starts))

    def rows_with(self, word: str) -> NDArray[np.bool_]:
        found = np.zeros(self.row_count, bool)
        cells = np.flatnonzero(self.words == self.vocabulary.index(word))
        found[np.searchsorted(self.row_starts, cells, side="right") - 1] = True
        return found

    @cached_property
    def weights(self) -> NDArray[np.float64] | Ids:
        """Each cell's value. Term Frequency and TF-IDF scale a row to unit length, as RapidMiner does."""
        if self.weighting == OCCURRENCES:
            return self.counts
        if self.weighting == BINARY:
            return np.ones_like(self.counts)
        values = 1 + np.log(self.counts) if self.weighting == LOG_TF_IDF else self.counts
        values = values * (1.0 if self.weighting == TERM_FREQUENCY else self.idf[self.words])
        lengths = np.sqrt(np.bincount(self.rows(), values**2, self.row_count))
        values /= np.repeat(np.where(lengths > 0, lengths, 1.0), np.diff(self.row_starts))
        return np.asarray(values)

    def matrix(self, weighted: bool = False) -> Any:
        """The counts, or the weights, as a SciPy CSR array."""
        import scipy.sparse

        cells = (self.weights if weighted else self.counts, self.words, self.row_starts)
        return scipy.sparse.csr_array(cells, shape=(len(self.row_starts) - 1, len(self.vocabulary)))


def with_vocabulary(vectors: WordVectors, vocabulary: Sequence[str]) -> WordVectors:
    """The same rows over another vocabulary. Words are matched by spelling, and those that it lacks are dropped."""
    if vocabulary == vectors.vocabulary:
        return vectors
    places = places_in(vocabulary, vectors.vocabulary)
    known = places >= 0
    cells = np.flatnonzero(known[vectors.words])
    row_starts = np.searchsorted(cells, vectors.row_starts)
    if (np.diff(places[known]) < 0).any():
        cells = cells[np.lexsort((places[vectors.words[cells]], vectors.rows()[cells]))]
    idf = np.zeros(len(vocabulary))
    idf[places[known]] = vectors.idf[known]
    words = places[vectors.words[cells]].astype(np.int32)
    counts = vectors.counts[cells]
    return replace(vectors, row_starts=row_starts, words=words, counts=counts, vocabulary=tuple(vocabulary), idf=idf)
