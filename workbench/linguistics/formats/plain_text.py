"""Plain text: its paragraphs, and what in it is not the author's."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from workbench.linguistics.formats import inline_markup, line_ends, transcripts
from workbench.linguistics.formats.chat_logs import stamps_in
from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.full_text import blocks_of, full_text
from workbench.linguistics.formats.gutenberg import gutenberg_book, remove_producers_markup
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph
from workbench.linguistics.language.sentences import Span, trimmed

_HEADING = re.compile(
    r"((chapter|kapitel|chapitre|capítulo) ([0-9]+|[IVXLC]+)\b|(\d+\.|\w+es) kapitel\b).{0,80}", re.IGNORECASE
)
_EMPHASIS = re.compile(r"(?<!\w)_(?=[^\s_])([^_]{1,500})(?<=\S)_(?!\w)")
_UNDERSCORE = re.compile(r"_(?<!__)(?!_)")
_NAME = r"[^\W\d_][\w.'’-]{0,24}(?: [\w.'’-]{1,25}){0,2}(?: [A-ZÄÖÜ]{2,25}){0,3}"
_MANNER = r" ?[(\[](?:[^()\[\]\n]|\n(?!\n)){1,300}[)\]]"
_LABEL = re.compile(rf"^({_NAME})({_MANNER})? ?:(?: |$)", re.MULTILINE)
"""As in FAUST (alone):"""
_BEFORE_A_TAB = re.compile(rf"^({_NAME})\t(?=[^\t\n]*$)", re.MULTILINE)
_FEWEST_TURNS, _MOST_SPEAKERS = 4, 1000


def heading_chapter(paragraph: str, current: Chapter | None) -> Chapter | None:
    return Chapter(paragraph) if _HEADING.fullmatch(paragraph) else current


def paragraph_spans(full: str, may_be_wrapped: bool = True) -> list[Span]:
    """Where no empty line tells the paragraphs of wrapped text, the lengths of its lines do."""
    blocks = list(blocks_of(full))
    width = 0
    if may_be_wrapped and not any("\n" in block for _, block in blocks):
        width = line_ends.wrapping_width([block for _, block in blocks])
    spans: list[Span] = []
    before = ""
    for offset, block in blocks:
        if before and (line_ends.breaks_word(before, block) or (width and line_ends.runs_on(before, block, width))):
            offset_of_first = spans.pop()[0]
            spans.append((offset_of_first, offset + len(block)))
        else:
            spans.append((offset, offset + len(block)))
        before = block
    return spans


def cut_at(full: str, spans: list[Span], cuts: list[int]) -> Iterator[Span]:
    """The spans, each in pieces if some of these places lie in it."""
    waiting = sorted(cuts, reverse=True)
    for start, end in spans:
        if not waiting or waiting[-1] >= end:
            yield start, end
            continue
        inner = []
        while waiting and waiting[-1] < end:
            inner.append(max(waiting.pop(), start))
        pieces = (trimmed(full, *piece) for piece in pairwise([start, *inner, end]))
        yield from (piece for piece in pieces if piece[0] < piece[1])


@dataclass(frozen=True)
class Turn:
    """A place from which the text has another origin."""

    start: int
    origin: Origin
    label_end: int = 0


def turns_in_markup(full: str, whole: Origin) -> list[Turn]:
    """The texts of one file stay one document, whose key is in the ids of their hits."""
    turns, document = [], whole
    tags = [*inline_markup.DOCUMENT_TAG.finditer(full), *inline_markup.SPEAKER_TAG.finditer(full)]
    for tag in sorted(tags, key=lambda tag: tag.start()):
        if tag.re is inline_markup.DOCUMENT_TAG:
            own = as_metadata(inline_markup.attributes_in(tag[1]))
            document = Origin(whole.document, whole.metadata | own, section=tag.start())
            turns.append(Turn(tag.start(), document))
        else:
            turns.append(Turn(tag.start(), _spoken_by(tag[1] or tag[2], document)))
    return turns


def _spoken_by(speaker: str, document: Origin) -> Origin:
    return replace(document, metadata=document.metadata | {"speaker": speaker}, section=(document.section, speaker))


def _labels_in(text: str, full: str, fewest: float) -> Iterator[re.Match[str]]:
    """Each with its name and manner. The full text has no tabs."""
    names = _BEFORE_A_TAB.findall(text) if "\t" in text else []
    if len(names) >= fewest and len(set(names)) <= _MOST_SPEAKERS:
        either = "|".join(map(re.escape, sorted(set(names), key=len, reverse=True)))
        return re.finditer(f"^({either})()(?: |$)", full, re.MULTILINE)
    return _LABEL.finditer(full if full.count(":") >= fewest else "")


def _turns_by_labels(text: str, full: str, spans: list[Span], whole: Origin) -> list[Turn]:
    """In a transcript, most paragraphs start with one of a few names, and a colon or a tab."""
    fewest = max(_FEWEST_TURNS, len(spans) / 2)
    if not (labels := [label for label in _labels_in(text, full, fewest) if not label[1][0].islower()]):
        return []
    counts = Counter(label[1] for label in labels if not label[2])  # In a glossary, all have brackets.
    recurring = [count for count in counts.values() if count > 1]
    if len(recurring) < 2 or sum(recurring) < max(fewest, 0.7 * counts.total()):
        return []
    starts = {start for start, _ in spans}
    return [
        Turn(label.start(), _spoken_by(label[1], whole), label.end())
        for label in labels
        if counts[label[1]] > 1 or (label.start() in starts and label[1].isupper())
    ]


def _turns_in_chat(full: str, whole: Origin) -> list[Turn]:
    return [
        Turn(start, replace(whole, metadata=whole.metadata | as_metadata(own), section=start), end)
        for start, end, own in stamps_in(full)
    ]


def _without_emphasis(excerpt: Excerpt, is_gutenberg: bool) -> None:
    """In Project Gutenberg's books every single underscore marks italics, also within a word or across paragraphs."""
    if is_gutenberg:
        excerpt.replace(_UNDERSCORE, "")
        return
    marks = {place for found in _EMPHASIS.finditer(excerpt.text) for place in (found.start(), found.end() - 1)}
    excerpt.replace(_UNDERSCORE, lambda found: "" if found.start() in marks else "_")


def read_plain(text: str, name: str, selection: Selection, keeps_markup: bool = False) -> Iterator[Paragraph]:
    full = full_text(text)
    book = gutenberg_book(full)
    origin = Origin(name, {"source": name} | (book.metadata if book else {}))
    has_markup = not keeps_markup and inline_markup.has_markup(full)
    spans = paragraph_spans(full, not has_markup)
    if has_markup:
        selection.takes(Part.MARKUP)
        turns = turns_in_markup(full, origin)
        full = inline_markup.blanked(full)
    else:
        turns = [] if book else _turns_in_chat(full, origin) or _turns_by_labels(text, full, spans, origin)
    may_have_marks = turns and not keeps_markup and not has_markup
    if is_transcribed := may_have_marks and transcripts.has_marks([full[start:end] for start, end in spans]):
        selection.takes(Part.MARKUP)
    cuts = [turn.start for turn in turns] + ([book.start, book.end] if book else [])
    unwrapper, chapter, posting = line_ends.Unwrapper(full), None, None
    turns.reverse()
    for start, end in cut_at(full, spans, cuts):
        excerpt = Excerpt(full[start:end])
        while turns and turns[-1].start <= start:
            turn = turns.pop()
            origin, posting = turn.origin, turn if turn.label_end or "speaker" in turn.origin.metadata else None
            if turn.label_end and not selection.takes(Part.SPEAKERS):
                excerpt = Excerpt(full[turn.label_end : end].lstrip())
                excerpt.places = [(0, end - start - len(excerpt.text))]
        part = book.part_of(excerpt.text, start) if book else None
        if has_markup:
            inline_markup.remove_markup(excerpt)
        if is_transcribed:
            transcripts.remove_marks(excerpt)
        if book and not keeps_markup:
            remove_producers_markup(excerpt)
        if not keeps_markup and "_" in excerpt.text:
            _without_emphasis(excerpt, book is not None)
        unwrapper.unwrap(excerpt)
        chapter = heading_chapter(excerpt.text, chapter)
        yield Paragraph(excerpt.text, origin, posting, chapter, start, excerpt.places, part)
