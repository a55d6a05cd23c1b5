"""What Project Gutenberg and its producers put around a book."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from workbench.linguistics.formats.excerpts import Excerpt
from workbench.linguistics.formats.parts import Part
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Paragraph

_START = re.compile(
    r"^(?:\*{3} ?START OF TH(?:E|IS) (?:COPYRIGHTED )?PROJECT GUTENBERG(?:[^*]{0,300}\*{3,}|.*)"
    r"|\*END\*? ?THE SMALL PRINT.*)$",
    re.MULTILINE | re.IGNORECASE,
)
_END = re.compile(r"^(?:\*{3} ?)?END OF (?:TH(?:E|IS) )?(?:COPYRIGHTED )?PROJECT GUTENBERG", re.MULTILINE | re.I)
_FIELD = re.compile(r"^(Title|Author) ?: ?(.+(?:\n(?![\w ]+:).+)?)", re.MULTILINE)
_FIRST_LINE = re.compile(r"Project Gutenberg(?:'s| E-?(?:book|text)(?:,| of)) ([^*\n]+?),? by ([^*\n]+)", re.IGNORECASE)
_CREDIT = re.compile(
    r"\W*(?:(?:html file )?produced by|credits:"
    r"|(?:this )?e-?(?:text|book) (?:was )?(?:prepared|produced|created|scanned)"
    r"|(?:scanned|prepared|digiti[sz]ed|html version)(?: and \w+)? by|transcribed (?:from|by))",
    re.IGNORECASE,
)
_OF_THE_PROJECT = re.compile(r"Project\sGutenberg|Distributed\sProofread|pgdp\.net|gutenberg\.(?:org|net)", re.I)
_TRANSCRIBERS_NOTE = re.compile(
    r"^[^\w\n]*(?:transcriber[’']?s?[’']? notes?|anmerkungen zur transkription"
    r"|notes? (?:du transcripteur|de transcription))",
    re.IGNORECASE | re.MULTILINE,
)
_PRODUCERS_MARKUP = re.compile(
    r"\[(?:Illustration|Illustratie|Decoration|Music|Blank Page|(?:Pg|Page) \w+)\]"
    r"|\[(?:Illustration|Illustratie|Sidenote|Footnote(?: \w+)?):\s?"
)
_CLOSING_BRACKET = re.compile(r"\]$")
_LONGEST_FRONT, _CREDITS_WITHIN, _LONGEST_CLOSING_NOTES = 30_000, 3000, 10_000


@dataclass(frozen=True)
class Book:
    start: int
    end: int
    closing_notes: int
    """Where the transcriber's notes after the text start."""
    metadata: dict[str, str]

    def part_of(self, paragraph: str, offset: int) -> Part | None:
        is_early = offset < self.start + _CREDITS_WITHIN
        is_credit = is_early and (_CREDIT.match(paragraph) or _OF_THE_PROJECT.search(paragraph))
        if is_credit or not self.start <= offset < self.end:
            return Part.LICENCE
        return Part.NOTES if offset >= self.closing_notes or _TRANSCRIBERS_NOTE.match(paragraph) else None


def remove_producers_markup(excerpt: Excerpt) -> None:
    """The caption of an illustration and the text of a footnote stay."""
    if "[" in excerpt.text:
        excerpt.replace(_PRODUCERS_MARKUP, "")
    if excerpt.text.endswith("]") and excerpt.text.count("]") > excerpt.text.count("["):
        excerpt.replace(_CLOSING_BRACKET, "")


def gutenberg_book(text: str) -> Book | None:
    """Where the book stands in the text, if that is one of Project Gutenberg's."""
    edges = (text[:_LONGEST_FRONT] + text[_LONGEST_FRONT:][-_LONGEST_FRONT:]).lower()
    if "gutenberg" not in edges and "*end" not in edges:  # Twenty times as quick as the expressions.
        return None
    start = _START.search(text, 0, _LONGEST_FRONT)
    if start is None and not _END.search(text, max(len(text) - _LONGEST_FRONT, 0)):
        return None
    end = _END.search(text)
    if start and end and end.start() < start.start():  # The small print of some follows the book.
        start = None
    front = text[: start.start()] if start else ""
    metadata = {name.lower(): " ".join(value.split()) for name, value in _FIELD.findall(front)}
    if first_line := _FIRST_LINE.search(front):
        metadata = {"title": first_line[1].strip(), "author": first_line[2].strip()} | metadata
    first, last = start.end() if start else 0, end.start() if end else len(text)
    notes = _TRANSCRIBERS_NOTE.search(text, max(last - _LONGEST_CLOSING_NOTES, (first + last) // 2), last)
    is_closing = notes and not notes[0].startswith("[")  # One in brackets may stand within the text.
    return Book(first, last, notes.start() if notes and is_closing else last, metadata)


def with_licence_marked(document: Iterable[Paragraph]) -> Iterator[Paragraph]:
    """For a book of Project Gutenberg's that was saved as PDF or in a word processor."""
    paragraphs = list(document)
    running = [paragraph for paragraph in paragraphs if not paragraph.part]
    if book := gutenberg_book(BETWEEN_PARAGRAPHS.join(paragraph.text for paragraph in running)):
        running[0].origin.metadata |= book.metadata
        offset = 0
        for paragraph in running:
            paragraph.part = book.part_of(paragraph.text, offset)
            offset += len(paragraph.text) + len(BETWEEN_PARAGRAPHS)
    yield from paragraphs
