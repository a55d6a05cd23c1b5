"""Making the shard of some rows."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from workbench.data.example_set import ExampleSet
from workbench.data.regions import DESCRIBED
from workbench.data.tokens import FROM_CORPUS, Ids, Labels, Tokens, Whole
from workbench.linguistics.corpus.index.shard import (
    FIELDS,
    FURTHER,
    GIVEN,
    LANGUAGE,
    LEMMA,
    MULTIWORD,
    OF_TOKENS,
    OWN_TAG,
    UNIVERSAL_TAG,
    WORD,
    WRITTEN,
    Mask,
    Numbers,
    Shard,
    Structure,
    TypeLabels,
)
from workbench.linguistics.corpus.index.stretches import USUAL_STRUCTURES
from workbench.linguistics.corpus.index.structures import PARAGRAPHS, structures_of
from workbench.linguistics.corpus.rows import are_words, with_language
from workbench.linguistics.language import analysis, splitting, tagging
from workbench.linguistics.language.spelling import word_forms


def _types(columns: Iterable[NDArray[np.integer]]) -> tuple[Ids, Ids]:
    """Each token's number among the different combinations of these values, and a token of each."""
    first, *others = columns
    types, count = first.astype(np.int64), int(first.max(initial=0)) + 1
    for column in (own for own in others if len(own) and own.min() < own.max()):
        usual = np.zeros(count, column.dtype)
        usual[types] = column
        differing = np.flatnonzero(usual[types] != column)  # Most layers follow from the word, or nearly so.
        added = pa.array(types[differing] << 32 | column[differing]).dictionary_encode()
        types[differing] = count + added.indices.to_numpy()
        count += len(added.dictionary)
    examples = np.full(count, -1, np.int32)
    examples[types] = np.arange(len(types), dtype=np.int32)
    if (is_used := examples >= 0).all():
        return types.astype(np.int32), examples
    return (np.cumsum(is_used, dtype=np.int32) - 1)[types], examples[is_used]


def _postings(types: Ids, count: int) -> tuple[Numbers, Ids]:
    keys = np.empty((len(types), 2), "<u4")
    keys[:, 0], keys[:, 1] = np.arange(len(types), dtype=np.uint32), types
    keys.view("<u8").ravel().sort()
    return keys[:, 0].copy(), keys[:, 1].searchsorted(np.arange(count + 1, dtype=np.uint32)).astype(np.int32)


def _in_word_forms(labels: Labels) -> Labels:
    forms = word_forms(labels.names)
    return labels.renamed(
        [form or name for name, form in zip(labels.names, forms, strict=True)] if "" in forms else forms
    )


def _completed_lemmas(words: Labels, lemmas: Labels | None, languages: Labels) -> Labels:
    """A mark is its own lemma, so it needs no dictionary."""
    lemmas = lemmas or Labels.empty(len(words.ids))
    if not len(lacking := np.flatnonzero(lemmas.missing())):
        return lemmas
    lacking = lacking[np.argsort(languages.ids[lacking], kind="stable")]
    found = words.take(lacking).compacted()
    if any(map(str.isalpha, "".join(found.names))):
        row_starts = languages.ids[lacking].searchsorted(np.arange(len(languages.names) + 1))
        by_language = Tokens(row_starts, found.ids, found.ids, found.ids, found.names)
        found = analysis.with_lemmas(by_language, languages.names).lemmas or found
    ids = np.zeros(len(words.ids), np.int32)
    ids[lacking] = found.ids
    return lemmas.unless(lemmas.missing(), Labels(ids, found.names))


def _layers(own: dict[str, Labels], are_given: bool) -> dict[str, Labels]:
    """From each type's labels as the rows have them."""
    layers = dict(own)
    if are_given:
        layers |= {GIVEN + name: own[name] for name in (WORD, *FIELDS) if name in own}
        layers |= {name: _in_word_forms(own[name]) for name in (WORD, LEMMA, MULTIWORD) if name in own}
    layers[LEMMA] = _completed_lemmas(layers[WORD], layers.get(LEMMA), own[LANGUAGE])
    for name in (WORD, *FIELDS):
        if name in layers and (over := own.get(FURTHER + name)):
            layers[WRITTEN + name] = layers[name].unless(~over.missing(), over)
    return layers


def _stored(layers: dict[str, Labels]) -> dict[str, TypeLabels]:
    """What is one object is stored once."""
    distinct = {labels: TypeLabels.of(labels) for labels in set(layers.values())}
    return {name: distinct[labels] for name, labels in layers.items()}


def _in_bytes(texts: pa.ChunkedArray, rows: Whole, characters: Ids) -> tuple[Ids, Mask]:
    """Where these characters of these rows stand in UTF-8, and whether an empty line comes before them."""
    whole = texts.fill_null("").combine_chunks()
    _, offsets, content = whole.buffers()
    bounds = np.frombuffer(offsets, np.int64)[whole.offset :][: len(whole) + 1]
    letters, bounds = np.frombuffer(content or b"", np.uint8)[bounds[0] : bounds[-1]], bounds - bounds[0]
    inner = np.flatnonzero(letters.view(np.int8) < -64)  # The bytes that go on with a character.
    places = (bounds - inner.searchsorted(bounds))[rows] + characters
    places += (inner - np.arange(len(inner))).searchsorted(places, "right")
    follows_break = (letters.take(places - 1, mode="clip") == 10) & (letters.take(places - 2, mode="clip") == 10)
    return (places - bounds[rows]).astype(np.int32), follows_break


def _structures(rows: ExampleSet, tokens: Tokens, sentences: Ids, paragraphs: Ids) -> Iterator[Structure]:
    yield Structure(PARAGRAPHS, paragraphs[:-1], paragraphs[1:])
    if rows.regions:
        documents = Labels.of(rows.strings("document") if "document" in rows else map(str, range(len(rows))))
        files = documents.renamed(name.partition("#")[0] for name in documents.names)
        texts = tokens.row_starts[np.flatnonzero(np.diff(documents.ids, prepend=-1, append=-1))].astype(np.int32)
        usual = dict(zip(DESCRIBED, (sentences, paragraphs, texts), strict=True))
        usual |= {name: usual[meant] for name, meant in USUAL_STRUCTURES.items()}
        yield from structures_of(rows.regions, tokens, usual, files.ids.astype(np.int64))


def _untagged(has_tag: Mask, sentence_starts: Ids) -> int:
    if not len(has_tag):
        return 0
    return int(np.diff(sentence_starts)[~np.logical_or.reduceat(has_tag, sentence_starts[:-1])].sum())


def _running(rows: ExampleSet, given: Tokens | None, languages: list[str], progress: analysis.Progress) -> Tokens:
    texts, codes = rows.texts_of(rows.texts[0].name), analysis.codes_of(languages)
    if given is None:
        tokens = splitting.running_words(texts, codes, None, lambda share: progress(0.4 * share))
    else:
        tokens = splitting.completed_tokens(given, texts, splitting.words_and_marks, codes, word_forms)
    return analysis.with_sentences(tokens, texts, languages, lambda share: progress(0.4 + 0.3 * share))


def shard_of(rows: ExampleSet, progress: analysis.Progress = lambda share: None) -> Shard:
    """Tokens that steps have changed are of no use here, so the text is cut anew."""
    languages = with_language(rows).strings("language")
    given = None if rows.stepped_tokens is not None else rows.tokens
    tokens = _running(rows, given, languages, progress)
    own = {WORD: Labels(tokens.words, tokens.vocabulary)}
    own |= {name: labels for name, field in FIELDS.items() if (labels := getattr(tokens, field))}
    further = tokens.further_by_name()
    of_tokens = {name: TypeLabels.of(further.pop(name)) for name in OF_TOKENS if name in further}
    own |= {FURTHER + name: labels for name, labels in further.items()}

    row_languages, sizes = Labels.of(languages), np.diff(tokens.row_starts)
    is_given = np.zeros(len(rows), bool) if given is None else np.diff(given.row_starts) > 0
    has_lemmas = np.zeros(len(rows), bool)
    if tokens.lemmas is not None and len(tokens):
        has_lemmas[sizes > 0] = np.logical_or.reduceat(~tokens.lemmas.missing(), tokens.row_starts[:-1][sizes > 0])
    lengths, of_rows = tokens.ends - tokens.starts, np.repeat(4 * row_languages.ids + 2 * is_given + has_lemmas, sizes)
    types, examples = _types([*(labels.ids for labels in own.values()), lengths, of_rows])
    example_rows = tokens.row_starts.searchsorted(examples, "right") - 1
    own = {name: labels.take(examples).compacted() for name, labels in own.items()}
    own[LANGUAGE] = row_languages.take(example_rows)
    layers = _layers(own, given is not None)
    stored = _stored(layers)
    progress(0.9)

    is_unlemmatized = np.zeros(len(examples), bool)
    if LEMMA in own and UNIVERSAL_TAG in own:
        is_unlemmatized = own[LEMMA].missing() & has_lemmas[example_rows] & ~own[UNIVERSAL_TAG].missing()
    is_word = are_words(stored[WORD].names)[layers[WORD].ids]
    bounds = analysis.sentence_starts(tokens).astype(np.int32)
    sentence_rows = tokens.row_starts.searchsorted(bounds[:-1], "right") - 1
    in_bytes, follows_break = _in_bytes(rows.table[rows.texts[0].name], sentence_rows, tokens.starts[bounds[:-1]])
    paragraphs = np.r_[bounds[:-1][follows_break | (np.diff(sentence_rows, prepend=-1) > 0)], bounds[-1:]]
    tags = layers.get(WRITTEN + OWN_TAG) or layers.get(OWN_TAG)
    assert tokens.sentences is not None
    return Shard(
        types.view(np.uint32),
        tokens.starts,
        tokens.heads,
        *_postings(types, len(examples)),
        tuple(layers),
        tuple(stored.values()),
        lengths[examples],
        is_word,
        is_given[example_rows],
        is_unlemmatized,
        tokens.row_starts,
        np.diff(tokens.row_starts - np.flatnonzero(~is_word[types]).searchsorted(tokens.row_starts)),
        row_languages,
        has_lemmas,
        bounds,
        tokens.sentences[bounds[:-1]],
        in_bytes,
        tuple(_structures(rows, tokens, bounds, paragraphs)),
        tokens.origin,
        tokens.origin == FROM_CORPUS and tokens.lemmas is not None,
        len(tokens) if tags is None else _untagged(~tags.missing()[types], bounds),
        tuple(of_tokens),
        tuple(of_tokens.values()),
    )


def with_tags(shard: Shard, known: Iterable[str], progress: analysis.Progress) -> Shard:
    """The tagger's, in the sentences that have none and whose language it knows. `known` are the corpus's own tags."""
    tags = shard.layer(OWN_TAG)
    found = tagging.completed_tags(
        shard.by_name[WORD].of_types(shard.types),
        Labels.empty(len(shard)) if tags is None else tags.of_types(shard.types),
        shard.sentence_starts,
        shard.row_languages.take(shard.row_of(shard.sentence_starts[:-1])),
        known,
        progress,
    )
    types, examples = _types([shard.types, found.ids])
    old = shard.types[examples]
    kept = {name: own for name, own in shard.by_name.items() if not name.startswith(GIVEN)}
    layers = {name: TypeLabels(own.ids[old], own.table) for name, own in kept.items()}
    layers[OWN_TAG] = TypeLabels.of(found.take(examples).compacted())
    layers.pop(WRITTEN + OWN_TAG, None)
    postings, posting_starts = _postings(types, len(examples))
    return replace(
        shard,
        types=types.view(np.uint32),
        postings=postings,
        posting_starts=posting_starts,
        layer_names=tuple(layers),
        layers=tuple(layers.values()),
        lengths=shard.lengths[old],
        is_word=shard.is_word[old],
        is_given=shard.is_given[old],
        is_unlemmatized=shard.is_unlemmatized[old],
    )
