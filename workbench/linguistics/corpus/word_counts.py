"""From tokens to word vectors."""

from collections.abc import Sequence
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
from workbench.linguistics.corpus.remnants import are_lines
from workbench.linguistics.corpus.rows import only_words
from workbench.linguistics.corpus.units import documents_by, numbered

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
    places = documents_by(lines, "document") << 36
    has_offsets = "offset" in lines and lines.attributes["offset"].kind.is_number
    if "document" in lines and has_offsets and not lines.table["offset"].null_count:
        starts = places + lines.table["offset"].to_numpy().astype(np.int64)
        if _start_alike(lines, starts):
            return np.asarray(starts)
    if found := places_by_id(lines):
        return np.asarray((found[0].dictionary_encode().indices.to_numpy().astype(np.int64) << 36) + found[1])
    # Only equal lines of a document are known to be the same.
    return np.asarray(np.unique(places + numbered(lines, lines.texts[0].name)[0], return_inverse=True)[1] << 36)


def _are_owned(rows: ExampleSet, tokens: Tokens) -> NDArray[np.bool_]:
    """The tokens whose line has a nearer hit than any other that holds them."""
    if not rows.is_concordance or not len(tokens) or ("document" not in rows and not places_by_id(rows)):
        return np.ones(len(tokens), bool)
    of_token, places = tokens.rows(), line_places(rows)
    starts, ends = (bounds[of_token] for bounds in rows.hits())
    keys = places[of_token] + tokens.starts
    order = np.lexsort((np.maximum(starts - tokens.starts, tokens.ends - ends), tokens.words, keys))
    is_first = np.r_[True, (np.diff(keys[order]) != 0) | (np.diff(tokens.words[order]) != 0)]
    owners = np.empty(len(tokens), np.int64)
    owners[order] = of_token[order][is_first][np.cumsum(is_first) - 1]
    return np.asarray(owners == of_token)


def counted_once(rows: ExampleSet, tokens: Tokens) -> Tokens:
    """The lines of a concordance overlap, but a token of the corpus counts once: in the line with the nearest hit."""
    are_owned = _are_owned(rows, tokens)
    return tokens if are_owned.all() else tokens.keep(are_owned)


def single_words(rows: ExampleSet) -> Tokens:
    """Without punctuation and n-grams, and each token of the corpus once."""
    tokens = only_words(tokens_of(rows))
    return counted_once(rows, tokens if tokens.run_lengths is None else tokens.keep(tokens.run_lengths == 1))


def count_words(examples: ExampleSet, without_hits: bool) -> WordVectors:
    """The counts of all words, in the order of their code points."""
    tokens = tokens_of(examples)
    if without_hits and examples.is_concordance:
        tokens = tokens.keep(~hit_tokens(examples))
    return _counted(counted_once(examples, tokens), without_hits)


def _counted(tokens: Tokens, without_hits: bool) -> WordVectors:
    row_count = len(tokens.row_starts) - 1
    order = sorted(range(len(tokens.vocabulary)), key=tokens.vocabulary.__getitem__)
    vocabulary, ranks = tuple(map(tokens.vocabulary.__getitem__, order)), np.argsort(order)
    # A stretch of rows at a time, so that the sorting stays in the processor's cache and needs little memory.
    cuts = np.unique(np.r_[0, np.searchsorted(tokens.row_starts, np.arange(0, len(tokens), _STRETCH)), row_count])
    parts, bits = [np.zeros((3, 0), np.int32)], len(vocabulary).bit_length()
    for first, end in pairwise(cuts.tolist()):
        bounds = tokens.row_starts[first : end + 1]
        keys = np.repeat(np.arange(first, end) << bits, np.diff(bounds)) | ranks[tokens.words[bounds[0] : bounds[-1]]]
        cells, times = np.unique(keys, return_counts=True)
        parts.append(np.array([cells >> bits, cells & ((1 << bits) - 1), times], np.int32))
    rows, words, counts = (np.concatenate([part[column] for part in parts]) for column in range(3))
    row_starts = np.searchsorted(rows, np.arange(row_count + 1, dtype=np.int32))
    idf = np.log(max(row_count, 1) / np.maximum(times_each(words, len(vocabulary)), 1))
    return WordVectors(row_starts, words, counts, vocabulary, OCCURRENCES, idf, without_hits)


def _spans(tokens: Tokens) -> Whole:
    """A number for each token's row, start and length."""
    return (tokens.rows().astype(np.int64) << 32 | tokens.starts) * 61 + (tokens.ends - tokens.starts) % 61


def _stem_from(made: Tokens, given: Tokens, are_meant: NDArray[np.bool_], by_first: bool = False) -> NDArray[np.bool_]:
    """The tokens that a step has made of these. A new n-gram goes by any of its words, or by its first."""
    spans, earlier = _spans(made), _spans(given)
    found = np.isin(spans, earlier[are_meant])
    if made.run_lengths is not None:
        starts, rows = np.sort((given.rows() << 32 | given.starts)[are_meant]), made.rows() << 32
        ends = made.starts + 1 if by_first else made.ends
        holds_one = starts.searchsorted(rows | made.starts) < starts.searchsorted(rows | ends)
        found |= holds_one & ~np.isin(spans, earlier)
    return found


def _counted_elsewhere(lines: ExampleSet, vectors: WordVectors, places: Whole) -> NDArray[np.bool_]:
    """The tokens beyond a line's count of their word. The line that counts them need not be among these any more."""
    tokens = tokens_of(lines)
    keys, cells = tokens.rows() << 32 | places, vectors.rows() << 32 | vectors.words
    order = np.lexsort((~_are_owned(lines, tokens), keys))
    ranks = np.empty(len(keys), np.int64)
    ranks[order] = np.arange(len(keys)) - keys[order].searchsorted(keys[order])
    counts = np.where(np.isin(keys, cells), np.r_[vectors.counts, 0][cells.searchsorted(keys)], 0)
    return np.asarray((places >= 0) & (ranks >= counts))


def recounted(before: ExampleSet, after: ExampleSet) -> WordVectors:
    """The word vectors after a step that has changed the tokens behind them. Tokens that were not counted stay out."""
    assert before.vectors is not None
    old, given, made = before.vectors, tokens_of(before), tokens_of(after)
    places, new_places = (places_in(old.vocabulary, own.vocabulary)[own.words] for own in (given, made))
    # A context feature has the span of its word, and may be pruned without it.
    stays = ~_stem_from(made, given, places < 0) | ((new_places >= 0) & _stem_from(made, given, places >= 0))
    if old.without_hits and after.is_concordance:
        stays &= ~hit_tokens(after)
    vocabulary = sorted(made.keep(stays).vocabulary)
    if are_lines(before):
        stays &= ~_stem_from(made, given, _counted_elsewhere(before, old, places), by_first=True)
    new, same = (with_vocabulary(own, vocabulary) for own in (_counted(made.keep(stays), old.without_hits), old))
    only_drops_words = np.array_equal(frequencies(same), frequencies(new))
    return replace(new, idf=same.idf if only_drops_words else new.idf, weighting=old.weighting)


def with_further_words(rows: ExampleSet, vocabulary: Sequence[str]) -> WordVectors:
    """Their word vectors over a larger vocabulary. The words that they lacked are counted."""
    assert rows.vectors is not None
    own, further = rows.vectors, sorted(set(vocabulary) - set(rows.vectors.vocabulary))
    more = with_vocabulary(with_vocabulary(count_words(rows, own.without_hits), further), vocabulary)
    both = (own := with_vocabulary(own, vocabulary)).matrix() + more.matrix()
    cells = {"row_starts": both.indptr.astype(np.int64), "words": both.indices.astype(np.int32), "counts": both.data}
    return replace(own, idf=own.idf + more.idf, **cells)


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
