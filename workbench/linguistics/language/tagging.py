"""Parts of speech for text that came without them."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from workbench.data.tokens import Labels, Tokens, Whole, runs
from workbench.errors import UserError
from workbench.linguistics.language import analysis, languages, words
from workbench.linguistics.language.tagger_models import TAGGERS
from workbench.wording import listed

_LONGEST_SENTENCE, _AT_ONCE = 250, 100_000
"""Longer sentences are cut. So many of them are tagged between two reports of progress."""
_LOADING = threading.Lock()


def _in_stts(tag: str) -> str:
    return {"NNA": "NN", "NNI": "NN"}.get(tag, tag).replace("(", "").replace(")", "")


def _tags(sentences: Tokens, language: str) -> Labels:
    """Each row is a sentence. The tagger knows *do* and *n't* but not *don't*, which gets the tag of its first part."""
    from workbench.linguistics.language.tagger import tagger_of

    with _LOADING:
        tagger = tagger_of(language)
    parts = sentences.map_words(
        lambda word: [part[-analysis.LONGEST_WORD :] for part in words.contracted_parts(word, language)]
    )
    bounds = parts.row_starts
    cuts = [
        np.arange(bounds[n], bounds[n + 1], _LONGEST_SENTENCE)
        for n in np.flatnonzero(np.diff(bounds) > _LONGEST_SENTENCE)
    ]
    found = tagger.tags(parts.vocabulary, parts.words, np.unique(np.concatenate([bounds, *cuts])) if cuts else bounds)
    if len(parts) > len(sentences):
        found = found[np.diff(parts.starts, prepend=-1) > 0]
    tags = Labels(found, tuple(tagger.names))
    return tags.renamed(map(_in_stts, tags.names)) if language == "de" else tags


def completed_tags(
    forms: Labels,
    given: Labels,
    bounds: NDArray[np.integer],
    spoken: Labels,
    known: Iterable[str],
    progress: analysis.Progress,
    strict: bool = False,
) -> Labels:
    """With tags in those of the sentences that have none. `spoken` are their languages, and `known` the corpus's tags.

    Unless `strict`, a language without a tagger is passed over.
    """
    if not len(forms.ids):
        return given
    is_untagged = np.logical_and.reduceat(given.missing(), bounds[:-1])
    ids, names, done = given.ids.copy(), list(given.names), 0
    for number, language in enumerate(map(languages.code_of, spoken.names)):
        own = np.flatnonzero(is_untagged & (spoken.ids == number))
        for first in range(0, len(own) if strict or language in TAGGERS else 0, _AT_ONCE):
            progress(done / is_untagged.sum())
            some = own[first : first + _AT_ONCE]
            starts, places = runs(bounds[some], bounds[some + 1])
            sentences, numbers = forms.take(places).compacted(), np.arange(len(places), dtype=np.int32)
            tags = _tags(Tokens(starts, sentences.ids, numbers, numbers, sentences.names), language)
            ids[places] = len(names) + tags.ids
            names += tags.names
            done += len(some)
    _require_one_set(Labels(ids[ids >= len(given.names)], tuple(names)), list(filter(None, known)))
    distinct = Labels.of(names)
    return Labels(distinct.ids[ids], distinct.names).compacted()


def _require_one_set(added: Labels, known: list[str]) -> None:
    if known and len(added.ids) and np.isin(added.names, known)[added.ids].mean() < 0.5:
        raise UserError(
            "Some texts came with tags such as {names}, and others with none. The tagger's tags are of another "
            "set, and cannot be mixed with these. Read the two kinds separately.",
            names=listed(known, 4),
        )


def with_tags(tokens: Tokens, row_languages: Sequence[str], progress: analysis.Progress) -> Tokens:
    """In the sentences that came with none. A few in a language without a tagger are passed over."""
    given, bounds = tokens.tags or Labels.empty(len(tokens)), analysis.sentence_starts(tokens)
    rows: Whole = tokens.row_starts.searchsorted(bounds[:-1], "right") - 1
    forms, spoken = Labels(tokens.words, tokens.vocabulary), Labels.of(row_languages).take(rows)
    lack_a_tagger = np.array([languages.code_of(name) not in TAGGERS for name in spoken.names], bool)[spoken.ids]
    strict = bool(10 * np.diff(bounds)[lack_a_tagger].sum() > len(tokens))
    return replace(tokens, tags=completed_tags(forms, given, bounds, spoken, given.names, progress, strict))
