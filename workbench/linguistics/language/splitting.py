"""Cutting texts into tokens, on whole arrays of characters."""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import regex
from numpy.typing import NDArray

from workbench.data.tokens import FROM_INDEX, Ids, Labels, Tokens, Whole, runs, starts_of
from workbench.linguistics.language.spelling import APOSTROPHES, normalized, word_forms
from workbench.linguistics.language.words import SPACE, UNSPACED, Span, bounds_in, is_word, visible_part

GAP, ALONE, JOINING, PART, ACCENT, INTRICATE = range(6)
"""A character lies between tokens, is a token by itself, or may join two parts of a word. From `PART` on, characters
form runs: a letter or digit, an accent on one, or a character about which ICU must be asked."""
Classes = NDArray[np.uint8]
Progress = Callable[[float], None]
Spell = Callable[[Iterable[str]], list[str]]


@dataclass(frozen=True)
class Batch:
    """Some texts, laid end to end with a line break after each."""

    texts: Sequence[str]
    languages: Sequence[str]
    joined: str
    codes: NDArray[np.uint32]
    text_starts: Whole


Cut = Callable[[Batch], tuple[Whole, Whole]]
"""Gives the tokens' starts and ends in the joined texts."""
_BATCH = 2_000_000
_CODE_POINTS = 0x110000


def _characters(pattern: str) -> NDArray[np.bool_]:
    every = np.arange(_CODE_POINTS, dtype="<u4").tobytes().decode("utf-32-le", "surrogatepass")
    found = np.zeros(_CODE_POINTS, bool)
    for run in regex.finditer(f"{pattern}+", every):
        found[run.start() : run.end()] = True
    return found


@cache
def letters() -> Classes:
    """Runs of letters, with their accents, soft hyphens and joiners."""
    return np.where(_characters(r"[\p{L}\p{M}\u00ad\u200c]"), PART, GAP).astype(np.uint8)


@cache
def _word_classes() -> Classes:
    """Only the common characters are told apart, and only where ICU's rules for them are simple."""
    patterns = {
        ALONE: r"[[\p{P}$+<=>^|~]&&\p{Word_Break=Other}]",
        JOINING: rf"[.,:;\"·״{APOSTROPHES}--ʼ]",
        PART: rf"[\p{{L}}\d&&[\p{{WB=ALetter}}\p{{WB=Hebrew_Letter}}\p{{WB=Numeric}}]--[{UNSPACED}\p{{Hangul}}ʼ]]",
        ACCENT: rf"[\p{{M}}--[{UNSPACED}\p{{Hangul}}]]",
        GAP: f"[{SPACE}]",
    }
    common = "".join(map(chr, range(0x3004)))
    classes = np.full(_CODE_POINTS, INTRICATE, np.uint8)
    for kind, pattern in patterns.items():
        for run in regex.finditer(f"{pattern}+", common, regex.V1):
            classes[run.start() : run.end()] = kind
    return classes


def words_and_marks(batch: Batch) -> tuple[Whole, Whole]:
    """As `words.token_spans`. A run of plain letters and digits is a word, so ICU sees only the few other runs."""
    return _by_icu(batch, _kinds_in_context(batch), with_marks=True)


def words_alone(batch: Batch) -> tuple[Whole, Whole]:
    """As `words_and_marks`, without the marks."""
    kinds = _kinds_in_context(batch)
    return _by_icu(batch, kinds * (kinds >= PART).view(np.uint8), with_marks=False)


def _kinds_in_context(batch: Batch) -> Classes:
    kinds = _word_classes().take(batch.codes)
    special = np.flatnonzero(kinds >= ACCENT)
    # The place before the first character is that of the closing line break.
    after_mark = special[np.isin(kinds[special - 1], (ALONE, JOINING))]
    kinds[after_mark - 1] = INTRICATE
    kinds[special[kinds[special - 1] == GAP]] = INTRICATE
    joining = np.flatnonzero(kinds == JOINING)
    may_end_word = np.isin(batch.codes[joining], [ord("'"), ord("’")])
    kinds[joining[(kinds[joining - 1] >= PART) & (may_end_word | (kinds[joining + 1] >= PART))]] = INTRICATE
    return kinds


def _by_icu(batch: Batch, kinds: Classes, with_marks: bool) -> tuple[Whole, Whole]:
    starts, ends = _runs_and_singles(kinds)
    asked = starts.searchsorted(np.flatnonzero(kinds == INTRICATE), "right") - 1
    asked = asked[np.diff(asked, prepend=-1) > 0]
    rows = batch.text_starts.searchsorted(starts[asked], "right") - 1
    spoken = Labels.of(batch.languages)
    pieces, found = np.ones(len(starts), np.int64), []
    for number in np.unique(spoken.ids[rows]).tolist():
        own = asked[spoken.ids[rows] == number]
        kinds_of_runs, distinct = _numbered(batch.codes, starts[own], ends[own])
        firsts, spans = _tokens_of_runs(_decoded(distinct), spoken.names[number], with_marks)
        pieces[own] = np.diff(firsts)[kinds_of_runs]
        found.append((own, spans[runs(firsts[kinds_of_runs], firsts[kinds_of_runs + 1])[1]]))
    starts, ends, places = np.repeat(starts, pieces), np.repeat(ends, pieces), starts_of(pieces)
    for own, spans in found:
        inner = runs(places[own], places[own + 1])[1]
        ends[inner] = starts[inner] + spans[:, 1]
        starts[inner] += spans[:, 0]
    return starts, ends


def _tokens_of_runs(written: list[str], language: str, with_marks: bool) -> tuple[Whole, Whole]:
    """Which token is the first of each run, and each token's start and end in its run. ICU is asked once for all."""
    text, lefts = "\n".join(written) + "\n", starts_of(np.fromiter(map(len, written), np.int64, len(written)) + 1)
    bounds = np.array(bounds_in(text, language))
    spans = np.column_stack([bounds[:-1], bounds[1:]])
    owners = lefts.searchsorted(bounds[:-1], "right") - 1
    is_kept = bounds[1:] < lefts[owners + 1]
    if not with_marks:
        is_kept &= np.array([is_word(text[start:end]) for start, end in spans.tolist()])
    is_printable = np.fromiter(map(str.isprintable, written), bool, len(written))
    for token in np.flatnonzero(is_kept & ~is_printable[owners]).tolist():
        spans[token] = visible_part(text, *spans[token].tolist())
    is_kept &= spans[:, 0] < spans[:, 1]
    return owners[is_kept].searchsorted(np.arange(len(lefts))), (spans - lefts[owners, None])[is_kept]


def all_but(separators: str) -> Classes:
    classes = np.full(_CODE_POINTS, PART, np.uint8)
    classes[[ord(character) for character in separators]] = GAP
    return classes


def _runs_and_singles(kinds: Classes) -> tuple[Whole, Whole]:
    part = kinds >= PART
    continued = part[1:] & part[:-1]
    starts, lasts = kinds != GAP, kinds != GAP
    starts[1:] &= ~continued
    lasts[:-1] &= ~continued
    return np.flatnonzero(starts), np.flatnonzero(lasts) + 1


def by_class(classes: Classes) -> Cut:
    def cut(batch: Batch) -> tuple[Whole, Whole]:
        kinds = classes.take(batch.codes)
        kinds[batch.text_starts[1:] - 1] = GAP
        return _runs_and_singles(kinds)

    return cut


def by_spans(find: Callable[[str, str], Iterable[Span]]) -> Cut:
    """`find` takes a text and its language."""

    def cut(batch: Batch) -> tuple[Whole, Whole]:
        found = (np.array(list(spans), np.int64).reshape(-1, 2) for spans in map(find, batch.texts, batch.languages))
        spans = np.concatenate([own + start for own, start in zip(found, batch.text_starts, strict=False)])
        return spans[:, 0], spans[:, 1]

    return cut


def _batches(texts: Sequence[str], languages: Sequence[str]) -> Iterator[Batch]:
    own: list[str] = []
    size = 0
    for done, text in enumerate(texts, 1):
        own.append(text)
        size += len(text) + 1
        if size >= _BATCH or done == len(texts):
            joined = "\n".join(own) + "\n"
            codes = np.frombuffer(joined.encode("utf-32-le"), "<u4")
            text_starts = starts_of(np.fromiter(map(len, own), np.int64, len(own)) + 1)
            yield Batch(own, languages[done - len(own) : done] or [""] * len(own), joined, codes, text_starts)
            own, size = [], 0


def running_words(
    texts: Sequence[str], languages: Sequence[str], given: Tokens | None = None, progress: Progress = lambda share: None
) -> Tokens:
    """Each text's words and marks, as they are counted and found. Tokens that the corpus came with are kept."""
    if given is None:
        return replace(split(texts, words_and_marks, progress, languages, word_forms), origin=FROM_INDEX)
    respelt: dict[str, Any] = {}
    for name, labels in (("lemmas", given.lemmas), ("multiwords", given.multiwords)):
        if labels is not None:
            forms = Labels.of(word_forms(labels.names))
            respelt[name] = Labels(forms.ids[labels.ids], forms.names)
    spellings = [form or word for word, form in zip(given.vocabulary, word_forms(given.vocabulary), strict=True)]
    return completed_tokens(replace(given.respelt(spellings), **respelt), texts, words_and_marks, languages, word_forms)


def completed_tokens(
    tokens: Tokens, texts: Sequence[str], cut: Cut, languages: Sequence[str] = (), spell: Spell = normalized
) -> Tokens:
    """With tokens for the texts that came with none, as in a corpus of tagged and plain files."""
    bare = np.flatnonzero(np.diff(tokens.row_starts) == 0).tolist()
    own_languages = [languages[row] for row in bare] if languages else []
    added = split([texts[row] for row in bare], cut, languages=own_languages, spell=spell)
    if not len(added):
        return tokens
    order = np.arange(len(texts))
    order[bare] = len(texts) + np.arange(len(bare))
    return Tokens.joined([tokens, replace(added, origin=tokens.origin)]).take(order)


def _numbered(codes: NDArray[np.uint32], firsts: Whole, lasts: Whole) -> tuple[Ids, pa.Array]:
    """Each token's place among the distinct ones, and these in UTF-32.

    Arrow finds them in the characters as they lie, in as few bytes as hold them, with the gaps between tokens masked.
    """
    narrow = codes.astype(np.min_scalar_type(codes.max()))
    bounds = np.full(2 * len(firsts) + 1, len(codes))
    bounds[:-1:2], bounds[1::2] = firsts, lasts
    valid = np.full(len(firsts) // 4 + 1, 0b01010101, np.uint8)
    encoded = _binary(len(bounds) - 1, valid, bounds * narrow.itemsize, narrow).dictionary_encode()
    _, offsets, content = encoded.dictionary.buffers()
    cuts = np.frombuffer(offsets, np.int64, len(encoded.dictionary) + 1) // narrow.itemsize
    wide = np.frombuffer(content or b"", narrow.dtype, cuts[-1]).astype("<u4")
    numbers = np.frombuffer(encoded.indices.buffers()[1] or b"", np.int32, len(bounds) - 1)[::2]
    return numbers, _binary(len(cuts) - 1, None, 4 * cuts, wide)


def _decoded(distinct: pa.Array) -> list[str]:
    """From UTF-32."""
    _, offsets, content = distinct.buffers()
    cuts = (np.frombuffer(offsets, np.int64, len(distinct) + 1) // 4).tolist()
    joined = bytes(content or b"")[: 4 * cuts[-1]].decode("utf-32-le")
    return [joined[start:end] for start, end in pairwise(cuts)]


def _binary(length: int, *buffers: Any) -> pa.Array:
    return pa.Array.from_buffers(
        pa.large_binary(), length, [one if one is None else pa.py_buffer(one) for one in buffers]
    )


def split(
    texts: Sequence[str],
    cut: Cut,
    progress: Progress = lambda share: None,
    languages: Sequence[str] = (),
    spell: Spell = normalized,
) -> Tokens:
    """The tokens of each text. `spell` lets equal words count as one; offsets are the text's own."""
    distinct = [pa.array([], pa.large_binary())]
    done = known = 0
    lengths, words, starts, ends = (array("i") for _ in range(4))  # They grow in place.
    for batch in _batches(texts, languages):
        firsts, lasts = cut(batch)
        numbers, own = _numbered(batch.codes, firsts, lasts)
        words.frombytes((known + numbers).tobytes())
        distinct.append(own)
        known += len(own)
        per_text = np.diff(np.searchsorted(firsts, batch.text_starts))
        own_start = np.repeat(batch.text_starts[:-1], per_text)
        for column, values in ((lengths, per_text), (starts, firsts - own_start), (ends, lasts - own_start)):
            column.frombytes(values.astype(np.int32).tobytes())
        done += len(batch.texts)
        progress(done / len(texts))
    merged = pa.concat_arrays(distinct).dictionary_encode()
    places = np.frombuffer(merged.indices.buffers()[1] or b"", np.int32, known)
    spellings = spell(_decoded(merged.dictionary))
    labels = Labels.of(spellings)
    columns = [np.frombuffer(one, np.int32) for one in (lengths, words, starts, ends)]
    tokens = Tokens(starts_of(columns[0]), labels.ids[places][columns[1]], columns[2], columns[3], labels.names)
    return tokens.keep(tokens.where(bool)) if "" in spellings else tokens
