"""Plain text: its paragraphs, and what in it is not the author's."""

import re
from collections.abc import Iterator
from itertools import pairwise

from workbench.linguistics.formats import inline_markup, line_ends, subtitles, time_codes, transcripts
from workbench.linguistics.formats.chat_logs import EDITED
from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.full_text import blocks_of, full_text
from workbench.linguistics.formats.gutenberg import gutenberg_book, remove_producers_markup
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph
from workbench.linguistics.formats.turns import turns_by_labels, turns_in_chat, turns_in_markup
from workbench.linguistics.language.sentences import Span, trimmed

_HEADING = re.compile(
    r"((chapter|kapitel|chapitre|capítulo) ([0-9]+|[IVXLC]+)\b|(\d+\.|\w+es) kapitel\b).{0,80}", re.IGNORECASE
)
_EMPHASIS = re.compile(r"(?<!\w)_(?=[^\s_])([^_]{1,500})(?<=\S)_(?!\w)")
_UNDERSCORE = re.compile(r"_(?<!__)(?!_)")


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


def _without_emphasis(excerpt: Excerpt, is_gutenberg: bool) -> None:
    """In Project Gutenberg's books every single underscore marks italics, also within a word or across paragraphs."""
    if is_gutenberg:
        excerpt.replace(_UNDERSCORE, "")
        return
    marks = {place for found in _EMPHASIS.finditer(excerpt.text) for place in (found.start(), found.end() - 1)}
    excerpt.replace(_UNDERSCORE, lambda found: "" if found.start() in marks else "_")


def _without_codes(full: str, has_cues: bool, has_markup: bool, selection: Selection) -> str:
    """Of the same length, without time codes and a header."""
    untimed = subtitles.blanked(full) if has_cues else time_codes.blanked(full)
    if untimed != full:
        selection.takes(Part.TIME_CODES)
    bare = untimed if has_markup else inline_markup.without_header(untimed)
    if bare != untimed:
        selection.takes(Part.MARKUP)
    return bare


def read_plain(text: str, name: str, selection: Selection, keeps_markup: bool = False) -> Iterator[Paragraph]:
    full = full_text(text)
    book = gutenberg_book(full)
    origin = Origin(name, {"source": name} | (book.metadata if book else {}))
    has_cues = not keeps_markup and subtitles.are_subtitles(full)
    has_markup = not (keeps_markup or has_cues) and inline_markup.has_markup(full)
    if is_numbered := not keeps_markup and transcripts.has_line_numbers(full):
        full = transcripts.without_line_numbers(full)
    spans = paragraph_spans(full, not has_markup)
    chat = [] if keeps_markup else turns_in_chat(full, origin)
    written = full
    if not (keeps_markup or chat or book):
        full = _without_codes(full, has_cues, has_markup, selection)
    has_gaps = full != written
    if has_markup:
        selection.takes(Part.MARKUP)
        turns = turns_in_markup(full, origin)
        full = inline_markup.blanked(full)
    else:
        turns = [] if book else chat or turns_by_labels(text, full, spans, origin, is_numbered)
    if has_cues and not turns:
        spans = subtitles.by_sentences(full, spans)
    cuts = [turn.start for turn in turns] + ([book.start, book.end] if book else [])
    whole, spans = spans, list(cut_at(full, spans, cuts))
    if is_numbered or has_gaps:  # A paragraph's id is the place of its number or its time.
        firsts = {trimmed(full, start, end)[0]: start for start, end in whole if not full[start:end].isspace()}
        spans = [(firsts.get(start, start), end) for start, end in spans]
    may_have_marks = turns and not (keeps_markup or has_markup or chat)
    if is_transcribed := is_numbered or (
        may_have_marks and transcripts.has_marks([full[slice(*own)] for own in spans])
    ):
        selection.takes(Part.MARKUP)
    unwrapper, chapter, posting = line_ends.Unwrapper(full), None, None
    turns = turns[::-1]
    for start, end in spans:
        excerpt = Excerpt(full[start:end])
        while turns and turns[-1].start < end:
            turn = turns.pop()
            origin, posting = turn.origin, turn if turn.label_end or "speaker" in turn.origin.metadata else None
            if turn.label_end and not selection.takes(Part.SPEAKERS):
                excerpt = Excerpt(full[turn.label_end : end].lstrip())
                excerpt.places = [(0, end - start - len(excerpt.text))]
        part = book.part_of(excerpt.text, start) if book else None
        if has_markup:
            inline_markup.remove_markup(excerpt)
        if has_cues:
            subtitles.read_references(excerpt)
        if has_gaps:
            excerpt.close_gaps()
        if chat:
            excerpt.replace(EDITED, "")
        if is_transcribed:
            transcripts.remove_marks(excerpt)
        if book and not keeps_markup:
            remove_producers_markup(excerpt)
        if not keeps_markup and "_" in excerpt.text:
            _without_emphasis(excerpt, book is not None)
        unwrapper.unwrap(excerpt)
        chapter = heading_chapter(excerpt.text, chapter)
        yield Paragraph(excerpt.text, origin, posting, chapter, start, excerpt.places, part)
