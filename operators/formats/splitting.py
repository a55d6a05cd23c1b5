"""Cutting texts into tokens, on whole arrays of characters."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache

import numpy as np
import pyarrow as pa
import regex
from numpy.typing import NDArray

from operators.formats.sentences import Span
from operators.formats.spelling import normalize
from workbench.data.tokens import Tokens, Whole, starts_of

GAP, PART, ALONE = 0, 1, 2
"""A character lies between tokens, is part of a run, or is a token by itself."""
Classes = NDArray[np.uint8]
Cut = Callable[[Sequence[str], NDArray[np.uint32], Whole], tuple[Whole, Whole]]
"""From some texts, their characters laid end to end and each text's start there, to the tokens' starts and ends."""
_BATCH = 1_000_000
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
    return _characters(r"[\p{L}\p{M}\u00ad\u200c]").astype(np.uint8)


@cache
def _word_classes() -> Classes:
    visible = np.where(_characters(r"[\s\u200b-\u200f\ufeff]"), GAP, ALONE)
    return np.where(letters() | _characters(r"\p{N}"), PART, visible).astype(np.uint8)


def words_and_marks(texts: Sequence[str], codes: NDArray[np.uint32], text_starts: Whole) -> tuple[Whole, Whole]:
    """Runs of letters and digits, and every other mark alone. 1,000.5 is one token, and so are 's, 't and 've."""
    starts, ends = by_class(_word_classes())(texts, codes, text_starts)
    marks = np.flatnonzero(np.isin(codes[starts[1:-1]], list(map(ord, ".,'’")))) + 1
    marks = marks[(starts[marks] == ends[marks - 1]) & (ends[marks] == starts[marks + 1])]
    before, mark, first, second = (codes[starts[marks] + step] for step in (-1, 0, 1, 2))
    is_point = np.isin(mark, list(map(ord, ".,")))
    in_number = marks[is_point & (before - ord("0") < 10) & (first - ord("0") < 10)]
    lengths = ends[marks + 1] - starts[marks + 1]
    spelt = (first.astype(np.int64) | 32) << 32 | np.where(lengths > 1, second | 32, 0)
    clitics = [ord(one[0]) << 32 | ord(one[1:] or "\0") for one in ("s", "t", "d", "m", "re", "ve", "ll")]
    clitic = marks[~is_point & (_word_classes()[before] == PART) & (lengths < 3) & np.isin(spelt, clitics)]
    joined = np.concatenate([in_number - 1, in_number, clitic])
    return np.delete(starts, joined + 1), np.delete(ends, joined)


def all_but(separators: str) -> Classes:
    classes = np.full(_CODE_POINTS, PART, np.uint8)
    classes[[ord(character) for character in separators]] = GAP
    return classes


def by_class(classes: Classes) -> Cut:
    def cut(texts: Sequence[str], codes: NDArray[np.uint32], text_starts: Whole) -> tuple[Whole, Whole]:
        kinds = classes.take(codes)
        kinds[text_starts[1:] - 1] = GAP
        part = kinds == PART
        continued = part[1:] & part[:-1]
        starts, lasts = kinds != GAP, kinds != GAP
        starts[1:] &= ~continued
        lasts[:-1] &= ~continued
        return np.flatnonzero(starts), np.flatnonzero(lasts) + 1

    return cut


def by_spans(find: Callable[[str], Iterable[Span]]) -> Cut:
    def cut(texts: Sequence[str], codes: NDArray[np.uint32], text_starts: Whole) -> tuple[Whole, Whole]:
        found = [np.array(list(find(text)), np.int64).reshape(-1, 2) for text in texts]
        spans = np.concatenate([own + start for own, start in zip(found, text_starts, strict=False)])
        return spans[:, 0], spans[:, 1]

    return cut


def _batches(texts: Sequence[str]) -> Iterator[Sequence[str]]:
    first = size = 0
    for row, text in enumerate(texts, 1):
        size += len(text) + 1
        if size >= _BATCH or row == len(texts):
            yield texts[first:row]
            first, size = row, 0


def completed_tokens(tokens: Tokens, texts: Sequence[str], cut: Cut) -> Tokens:
    """With tokens for the texts that came with none, as in a corpus of tagged and plain files."""
    bare = np.flatnonzero(np.diff(tokens.row_starts) == 0)
    if not len(added := split([texts[row] for row in bare.tolist()], cut)):
        return tokens
    order = np.arange(len(texts))
    order[bare] = len(texts) + np.arange(len(bare))
    return Tokens.joined([tokens, added]).take(order)


def split(texts: Sequence[str], cut: Cut, progress: Callable[[float], None] = lambda share: None) -> Tokens:
    """The tokens of each text. Words are normalized, so that equal words count as one; offsets are the text's own."""
    places: dict[bytes, int] = {}
    empty = np.zeros(0, np.int32)
    lengths, words, starts, ends, done = [empty], [empty], [empty], [empty], 0
    for batch in _batches(texts):
        codes = np.frombuffer(("\n".join(batch) + "\n").encode("utf-32-le"), "<u4")
        text_starts = starts_of(np.fromiter(map(len, batch), np.int64, len(batch)) + 1)
        firsts, lasts = cut(batch, codes, text_starts)
        # Arrow finds the distinct tokens. The gaps between them are masked, so the characters need no copying.
        bounds = np.column_stack([firsts, lasts]).ravel() * 4
        valid = np.full(len(firsts) // 4 + 1, 0b01010101, np.uint8)
        buffers = [pa.py_buffer(part) for part in (valid, np.append(bounds, 4 * len(codes)), codes)]
        encoded = pa.Array.from_buffers(pa.large_binary(), len(bounds), buffers).dictionary_encode()
        known = np.array([places.setdefault(word, len(places)) for word in encoded.dictionary.to_pylist()], np.int32)
        words.append(known[np.frombuffer(encoded.indices.buffers()[1] or b"", np.int32, len(bounds))[::2]])
        per_text = np.diff(np.searchsorted(firsts, text_starts))
        own_start = np.repeat(text_starts[:-1], per_text)
        lengths.append(per_text.astype(np.int32))
        starts.append((firsts - own_start).astype(np.int32))
        ends.append((lasts - own_start).astype(np.int32))
        done += len(batch)
        progress(done / len(texts))
    vocabulary = tuple(word.decode("utf-32-le") for word in places)
    columns = (np.concatenate(column) for column in (words, starts, ends))
    tokens = Tokens(starts_of(np.concatenate(lengths)), next(columns), next(columns), next(columns), vocabulary)
    return tokens.map_words(lambda word: filter(None, [normalize(word)]))
