"""From tokens to word vectors."""

from dataclasses import replace
from itertools import pairwise

import numpy as np
import pyarrow.compute as pc
from numpy.typing import NDArray

from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Tokens, Whole, places_in, times_each
from workbench.data.word_vectors import OCCURRENCES, WordVectors, with_vocabulary
from workbench.linguistics.corpus.concordance import places_by_id
from workbench.linguistics.corpus.preparing import tokens_of, treated_like
from workbench.linguistics.corpus.rows import only_words
from workbench.linguistics.corpus.units import documents_of, numbered

_STRETCH = 100_000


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


def _start_alike(lines: ExampleSet, places: Whole) -> bool:
    """Whether those at one place do. A table's `offset` may mean something else."""
    openings = pc.utf8_slice_codeunits(lines.table[lines.texts[0].name].fill_null(""), 0, 1).combine_chunks()
    order = np.argsort(places)
    differ = np.diff(openings.dictionary_encode().indices.to_numpy()[order]) != 0
    return not (differ & (np.diff(places[order]) == 0)).any()


def line_places(lines: ExampleSet) -> Whole:
    """A number for each line's start, such that a character has one number in all the lines that hold it."""
    places = documents_of(lines) << 36
    has_offsets = "offset" in lines and lines.attributes["offset"].kind.is_number
    if "document" in lines and has_offsets and not lines.table["offset"].null_count:
        starts = places + lines.table["offset"].to_numpy().astype(np.int64)
        if _start_alike(lines, starts):
            return np.asarray(starts)
    if found := places_by_id(lines):
        return np.asarray((found[0].dictionary_encode().indices.to_numpy().astype(np.int64) << 36) + found[1])
    # Only equal lines of a document are known to be the same.
    return np.asarray(np.unique(places + numbered(lines, lines.texts[0].name)[0], return_inverse=True)[1] << 36)


def counted_once(rows: ExampleSet, tokens: Tokens) -> Tokens:
    """The lines of a concordance overlap, but a token of the corpus counts once: in the line with the nearest hit."""
    if not rows.is_concordance or not len(tokens) or ("document" not in rows and not places_by_id(rows)):
        return tokens
    of_token, places = tokens.rows(), line_places(rows)
    starts, ends = (bounds[of_token] for bounds in rows.hits())
    keys = places[of_token] + tokens.starts
    order = np.lexsort((np.maximum(starts - tokens.starts, tokens.ends - ends), tokens.words, keys))
    is_first = np.r_[True, (np.diff(keys[order]) != 0) | (np.diff(tokens.words[order]) != 0)]
    owners = np.empty(len(tokens), np.int64)
    owners[order] = of_token[order][is_first][np.cumsum(is_first) - 1]
    return tokens if (owners == of_token).all() else tokens.keep(owners == of_token)


def single_words(rows: ExampleSet) -> Tokens:
    """Without punctuation and n-grams, and each token of the corpus once."""
    tokens = only_words(tokens_of(rows))
    return counted_once(rows, tokens if tokens.run_lengths is None else tokens.keep(tokens.run_lengths == 1))


def count_words(examples: ExampleSet, without_hits: bool) -> WordVectors:
    """The counts of all words, in the order of their code points."""
    tokens = tokens_of(examples)
    if without_hits and examples.is_concordance:
        tokens = tokens.keep(~hit_tokens(examples))
    tokens = counted_once(examples, tokens)
    order = sorted(range(len(tokens.vocabulary)), key=tokens.vocabulary.__getitem__)
    vocabulary, ranks = tuple(map(tokens.vocabulary.__getitem__, order)), np.argsort(order)
    # A stretch of rows at a time, so that the sorting stays in the processor's cache and needs little memory.
    cuts = np.unique(np.r_[0, np.searchsorted(tokens.row_starts, np.arange(0, len(tokens), _STRETCH)), len(examples)])
    parts, bits = [np.zeros((3, 0), np.int32)], len(vocabulary).bit_length()
    for first, end in pairwise(cuts.tolist()):
        bounds = tokens.row_starts[first : end + 1]
        keys = np.repeat(np.arange(first, end) << bits, np.diff(bounds)) | ranks[tokens.words[bounds[0] : bounds[-1]]]
        cells, times = np.unique(keys, return_counts=True)
        parts.append(np.array([cells >> bits, cells & ((1 << bits) - 1), times], np.int32))
    rows, words, counts = (np.concatenate([part[column] for part in parts]) for column in range(3))
    row_starts = np.searchsorted(rows, np.arange(len(examples) + 1, dtype=np.int32))
    idf = np.log(max(len(examples), 1) / np.maximum(times_each(words, len(vocabulary)), 1))
    return WordVectors(row_starts, words, counts, vocabulary, OCCURRENCES, idf, without_hits)


def _spans(tokens: Tokens) -> Whole:
    """A number for each token's row, start and length."""
    return (tokens.rows().astype(np.int64) << 32 | tokens.starts) * 61 + (tokens.ends - tokens.starts) % 61


def recounted(before: ExampleSet, after: ExampleSet) -> WordVectors:
    """The word vectors after a step that has changed the tokens behind them. Tokens that were pruned stay out."""
    assert before.vectors is not None
    old, given, made = before.vectors, tokens_of(before), tokens_of(after)
    was_counted, is_known = (places_in(old.vocabulary, own.vocabulary)[own.words] >= 0 for own in (given, made))
    spans, earlier = _spans(made), _spans(given)
    # A context feature has the span of its word, and may be pruned without it.
    is_pruned = np.isin(spans, earlier[~was_counted]) & ~(is_known & np.isin(spans, earlier[was_counted]))
    new = count_words(replace(after, tokens=made.keep(~is_pruned)), old.without_hits)
    same = with_vocabulary(old, new.vocabulary)
    return replace(new, idf=np.where(frequencies(same) == frequencies(new), same.idf, new.idf), weighting=old.weighting)


def without_repeats(rows: ExampleSet) -> ExampleSet:
    """Context Features gives a token more weight by repeating it. In a trial, one copy would predict the other."""
    tokens, vectors = rows.tokens, rows.vectors
    if not rows.is_concordance or tokens is None or vectors is None:
        return rows
    is_repeat = np.r_[
        False, (np.diff(tokens.starts) == 0) & (np.diff(tokens.words) == 0) & (np.diff(tokens.rows()) == 0)
    ]
    if not len(tokens) or not is_repeat.any():
        return rows
    counts = count_words(replace(rows, tokens=(once := tokens.keep(~is_repeat))), vectors.without_hits)
    return replace(
        rows, tokens=once, vectors=replace(with_vocabulary(counts, vectors.vocabulary), weighting=vectors.weighting)
    )


def row_frequencies(vectors: WordVectors) -> Whole:
    """In how many rows each word occurs."""
    return times_each(vectors.words, len(vectors.vocabulary))


def frequencies(vectors: WordVectors) -> Whole:
    return np.bincount(vectors.words, vectors.counts, len(vectors.vocabulary)).astype(np.int64)


def vectors_like(fitted: ExampleSet, examples: ExampleSet) -> WordVectors:
    """The word vectors of `examples`, made as those of `fitted` were. Their own pruning may have dropped words."""
    assert fitted.vectors is not None
    if examples.vectors and examples.steps == fitted.steps and examples.vectors.vocabulary == fitted.vectors.vocabulary:
        return examples.vectors
    treated = treated_like(fitted, examples)
    if treated.vectors and treated.tokens is None:
        return treated.vectors
    return count_words(treated, fitted.vectors.without_hits)
