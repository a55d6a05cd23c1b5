"""From a file with one token a line to its paragraphs. Its tokens stay arrays, which the paragraphs share."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.regions import Regions
from workbench.data.tokens import Ids, Labels, Tokens, Whole
from workbench.linguistics.formats.columns import Mask, as_mask, having
from workbench.linguistics.formats.passages import (
    BETWEEN_PARAGRAPHS,
    CLINGS_RIGHT,
    ENDS_OF_SENTENCES,
    Chapter,
    Origin,
    Paragraph,
    clings_left,
)
from workbench.linguistics.language.sentences import Span
from workbench.linguistics.language.spelling import normalized

_GAPS = "", " ", BETWEEN_PARAGRAPHS
"""Each is as long as its place here."""


@dataclass(frozen=True)
class Chunk:
    """Some lines of a file in UTF-8, or all of them."""

    content: bytes
    opening: str = ""
    """The start of the file, if this is not all of it."""
    lines_before: int = 0
    documents_before: int = 0
    """Those without an id."""


class Section(NamedTuple):
    """What holds from this word on."""

    first: int
    origin: Origin
    posting: object = None
    chapter: Chapter | None = None


class Structures(NamedTuple):
    """As `Regions`, in words."""

    firsts: Whole
    stops: Whole
    tags: Labels


@dataclass(frozen=True)
class Words:
    """Each array has a value for each word."""

    forms: Labels
    labels: Mapping[str, Labels]
    """By the fields of `Tokens`."""
    further: Mapping[str, Labels]
    sentences: Ids
    """Numbers that rise with each sentence, as `paragraphs` do."""
    paragraphs: Ids
    glued: Mask | None
    """Whether no space stands before it. None if the file does not say."""
    heads: Whole | None = None
    """The number of a word, or -1."""
    continues: Mask | None = None
    """Whether it is a later word of a multiword token."""
    marks_sentences: bool = True

    def only(self, kept: Mask) -> "Words":
        """A paragraph that loses words loses its dependencies."""
        heads = self.heads
        if heads is not None:
            is_whole = ~np.isin(self.paragraphs, self.paragraphs[~kept])
            heads = np.where(is_whole & (heads >= 0), np.cumsum(kept)[heads] - 1, -1)[kept]
        return Words(
            self.forms.take(kept).compacted(),
            {name: own.take(kept).compacted() for name, own in self.labels.items()},
            {name: own.take(kept).compacted() for name, own in self.further.items()},
            self.sentences[kept],
            self.paragraphs[kept],
            None if self.glued is None else self.glued[kept],
            heads,
            marks_sentences=self.marks_sentences,
        )


def numbers_from(firsts: Whole, size: int) -> Ids:
    """For each of so many words, a number that rises at these."""
    opens = np.zeros(size + 1, np.int32)
    opens[firsts] = 1
    return np.cumsum(opens[:size], dtype=np.int32)


def _opening(numbers: Ids) -> Mask:
    return np.asarray(np.r_[True, numbers[1:] != numbers[:-1]][: len(numbers)])


class _Layout:
    """Where the words stand in the text that is made of them."""

    def __init__(self, words: Words) -> None:
        multiwords = words.labels.get("multiwords")
        self._written = words.forms if multiwords is None else words.forms.unless(~multiwords.missing(), multiwords)
        self._words, self._names = words, pa.array(self._written.names, pa.large_string())
        self.opens_paragraph, self._opens_sentence = _opening(words.paragraphs), _opening(words.sentences)
        self._gaps = (~self._glued()).astype(np.int8)
        self._gaps[self.opens_paragraph] = len(BETWEEN_PARAGRAPHS)
        self._gaps[:1] = 0
        lengths = pc.utf8_length(self._names).to_numpy().astype(np.int32)[self._written.ids]
        steps = lengths + self._gaps
        if words.continues is not None:
            steps[words.continues] = 0
        self.ends: Ids = np.cumsum(steps, dtype=np.int32)
        self.starts: Ids = self.ends - lengths

    def _glued(self) -> Mask:
        if self._words.glued is not None:
            return self._words.glued
        marks = np.flatnonzero(~as_mask(pc.utf8_is_alnum(self._names)))
        sides = np.zeros(len(self._names), np.uint8)
        sides[marks] = [clings_left(name) + 2 * (name in CLINGS_RIGHT) for name in self._names.take(marks).to_pylist()]
        own = sides[self._written.ids]
        own[1:] |= own[:-1] >> 1
        return np.asarray((own & 1).view(bool) & ~self._opens_sentence)

    def text(self) -> str:
        gaps = (pa.scalar(gap, pa.large_string()) for gap in _GAPS)
        nothing = pa.scalar("", pa.large_string())
        pieces = pa.concat_arrays([pc.binary_join_element_wise(gap, self._names, nothing) for gap in gaps])
        chosen = self._gaps.astype(np.int32) * len(self._names) + self._written.ids
        taken = pieces.take(chosen if self._words.continues is None else chosen[~self._words.continues])
        _, bounds, letters = taken.buffers()
        return str(memoryview(letters or b"")[: np.frombuffer(bounds, np.int64)[len(taken)]], "utf-8")

    def sentence_firsts(self) -> Whole:
        """Where the file marks none, one ends with a token such as a full stop and the marks that cling to that."""
        if self._words.marks_sentences:
            return np.flatnonzero(self._opens_sentence)
        spaced = np.flatnonzero((self._gaps > 0) | self.opens_paragraph)
        ending = np.logical_or.reduceat(having(self._written, ENDS_OF_SENTENCES.issuperset), spaced)
        return np.union1d(spaced[1:][ending[:-1]], np.flatnonzero(self.opens_paragraph))


@dataclass(frozen=True)
class Marks:
    """What a file marks in the text of all its paragraphs, laid end to end, as one row."""

    tokens: Tokens
    regions: Regions | None

    @cached_property
    def sentences(self) -> tuple[Ids, Ids]:
        assert self.tokens.sentences is not None
        firsts = np.flatnonzero(_opening(self.tokens.sentences))
        return self.tokens.starts[firsts], self.tokens.ends[np.r_[firsts[1:], len(self.tokens)] - 1]


@dataclass(eq=False, slots=True)
class MarkedParagraph(Paragraph):
    """It may be a run of paragraphs that nothing tells apart."""

    marks: Marks = field(kw_only=True)
    start: int = field(kw_only=True)
    """Where it stands among the marks."""

    def sentences(self) -> list[Span]:
        starts, ends = self.marks.sentences
        own = slice(*starts.searchsorted(np.array([self.start, self.start + len(self.text)], np.int32)))
        return list(zip((starts[own] - self.start).tolist(), (ends[own] - self.start).tolist(), strict=True))


def _normal(labels: Labels) -> Labels:
    return labels.renamed(normalized(labels.names))


def _tokens(words: Words, layout: _Layout) -> Tokens:
    forms, firsts = _normal(words.forms), layout.sentence_firsts()
    layers: dict[str, Any] = {name: _normal(own) for name, own in words.labels.items() if any(own.names)}
    if "relations" in layers:
        heads = np.full(len(forms.ids), -1) if words.heads is None else words.heads
        layers["heads"] = np.where(heads >= 0, layout.starts[heads], -1).astype(np.int32)
    further = {name: _normal(own) for name, own in words.further.items() if any(own.names)}
    return Tokens(
        np.array([0, len(forms.ids)]),
        forms.ids,
        layout.starts,
        layout.ends,
        forms.names,
        sentences=np.repeat(layout.starts[firsts], np.diff(np.r_[firsts, len(forms.ids)])),
        further_names=tuple(further),
        further=tuple(further.values()),
        **layers,
    )


def _regions(structures: Structures, layout: _Layout) -> Regions | None:
    firsts, stops, tags = structures
    if not len(firsts):
        return None
    starts = np.r_[layout.starts, layout.ends[-1:]][firsts]
    ends = np.where(stops > firsts, layout.ends[stops - 1], starts)
    return Regions(np.array([0, len(firsts)]), starts, ends, tags.compacted(), np.zeros(len(firsts), bool))


def paragraphs_of(
    words: Words,
    sections: Sequence[Section],
    structures: Structures,
    finely: bool,
    kept: Mask | None = None,
    sources: Whole | None = None,
) -> Iterator[Paragraph]:
    """Unless `finely`, those of a section come as one.

    Words that are not `kept` are only in the full text. `sources` are the words' places in that, if it holds more.
    """
    size = len(words.forms.ids)
    if not size:
        return
    layout = whole = _Layout(words)
    in_full = whole.starts if sources is None else sources
    section_firsts = np.array([section.first for section in sections])
    firsts = np.flatnonzero(whole.opens_paragraph) if finely else np.unique(section_firsts[section_firsts < size])
    among_kept = np.arange(size + 1)
    if kept is not None:
        among_kept, bounds = np.r_[0, np.cumsum(kept)], np.r_[np.flatnonzero(whole.opens_paragraph), size]
        emptied = np.flatnonzero(np.diff(among_kept[bounds]) == 0)
        firsts = np.setdiff1d(np.r_[firsts, bounds[emptied], bounds[emptied + 1]], [size])
        layout = _Layout(words := words.only(kept))
        structures = structures._replace(firsts=among_kept[structures.firsts], stops=among_kept[structures.stops])
    stops = np.r_[firsts[1:], size]
    own_sections = [sections[number] for number in (section_firsts.searchsorted(firsts, "right") - 1).tolist()]
    offsets = (
        _offsets(own_sections, whole.ends[stops - 1] - whole.starts[firsts]) if sources is None else in_full[firsts]
    )
    if not len(layout.starts):
        yield from (
            Paragraph("", one.origin, one.posting, one.chapter, int(at))
            for one, at in zip(own_sections, offsets, strict=True)
        )
        return

    text, marks = layout.text(), Marks(_tokens(words, layout), _regions(structures, layout))
    of_kept = in_full if kept is None else in_full[kept]
    jumps = np.flatnonzero(_opening(of_kept - layout.starts))
    numbers = np.column_stack([offsets, in_full[firsts], among_kept[firsts], among_kept[stops]]).tolist()
    for (_, origin, posting, chapter), (offset, source, first, stop) in zip(own_sections, numbers, strict=True):
        if first == stop:
            yield Paragraph("", origin, posting, chapter, offset)
            continue
        start = int(layout.starts[first])
        paragraph = MarkedParagraph(
            text[start : layout.ends[stop - 1]], origin, posting, chapter, offset, marks=marks, start=start
        )
        if kept is not None or sources is not None:
            own = np.r_[first, jumps[jumps.searchsorted(first, "right") : jumps.searchsorted(stop)]]
            places = list(zip((layout.starts[own] - start).tolist(), (of_kept[own] - source).tolist(), strict=True))
            paragraph = replace(paragraph, places=() if places == [(0, 0)] else places)
        yield paragraph


def _offsets(sections: Sequence[Section], lengths: Ids) -> list[int]:
    """Each in its document."""
    reached: dict[str, int] = {}
    offsets = []
    for section, length in zip(sections, lengths.tolist(), strict=True):
        offsets.append(reached.get(section.origin.document, 0))
        reached[section.origin.document] = offsets[-1] + length + len(BETWEEN_PARAGRAPHS)
    return offsets
