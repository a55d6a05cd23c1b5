"""From tokens to word vectors."""

import numpy as np
from numpy.typing import NDArray

from operators.text.steps import tokens_of, treated_like
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole, places_in
from workbench.data.word_vectors import OCCURRENCES, WordVectors


def hit_tokens(examples: ExampleSet) -> NDArray[np.bool_]:
    """The tokens that touch their row's hit, and all others of a word that is a whole hit in some row.

    A hit's neighbours in the context are often hits too, and would carry the word to the top of every topic.
    """
    tokens = tokens_of(examples)
    starts, ends = (np.repeat(bounds, np.diff(tokens.row_starts)) for bounds in examples.hits())
    touching = (tokens.starts < ends) & (tokens.ends > starts)
    searched = np.zeros(len(tokens.vocabulary), bool)
    searched[tokens.words[(tokens.starts == starts) & (tokens.ends == ends)]] = True
    return np.asarray(touching | searched[tokens.words])


def count_words(examples: ExampleSet, without_hits: bool) -> WordVectors:
    """The counts of all words, in the order of their code points."""
    tokens = tokens_of(examples)
    if without_hits and examples.is_concordance:
        tokens = tokens.keep(~hit_tokens(examples))
    vocabulary = tuple(sorted(tokens.vocabulary))
    ranks = places_in(vocabulary, tokens.vocabulary)
    width = max(len(vocabulary), 1)
    cells, counts = np.unique(tokens.rows() * width + ranks[tokens.words], return_counts=True)
    row_starts = np.searchsorted(cells, np.arange(len(examples) + 1) * width)
    words = (cells % width).astype(np.int32)
    idf = np.log(max(len(examples), 1) / np.maximum(np.bincount(words, minlength=len(vocabulary)), 1))
    return WordVectors(row_starts, words, counts.astype(np.int32), vocabulary, OCCURRENCES, idf, without_hits)


def row_frequencies(vectors: WordVectors) -> Whole:
    """In how many rows each word occurs."""
    return np.bincount(vectors.words, minlength=len(vectors.vocabulary))


def frequencies(vectors: WordVectors) -> Whole:
    return np.bincount(vectors.words, vectors.counts, len(vectors.vocabulary)).astype(np.int64)


def vectors_like(fitted: ExampleSet, examples: ExampleSet) -> WordVectors:
    """The word vectors of `examples`; if they have none, made as those of `fitted` were."""
    assert fitted.vectors is not None
    return examples.vectors or count_words(treated_like(fitted, examples), fitted.vectors.without_hits)
