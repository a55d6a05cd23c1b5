"""The paragraphs of TEI, and what they know of their pages, sentences and original spellings."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate, pairwise

from workbench.linguistics.formats.excerpts import Places
from workbench.linguistics.formats.passages import Paragraph, Stretch
from workbench.linguistics.formats.tei.dependencies import Link, Word, links_in
from workbench.linguistics.formats.tei.elements import Element, identifier, name_of
from workbench.linguistics.formats.tei.marked_text import (
    CHOICE,
    CHOICE_END,
    PAGE,
    SENTENCE,
    tidy,
    without_marks,
    without_spare_spaces,
)
from workbench.linguistics.formats.tei.token_runs import Run
from workbench.linguistics.formats.tei.written_tokens import WrittenToken
from workbench.linguistics.language.sentences import Span, trimmed
from workbench.linguistics.language.spelling import normalize

_RESPELT_LETTER = re.compile(f"[{CHOICE}ſﬀ-ﬆꝛ\u0364]")
_RESPELT = re.compile(f"[{CHOICE}{CHOICE_END}ſﬀ-ﬆꝛ]|[aouAOU]\u0364")


@dataclass(eq=False, slots=True)
class Region:
    """An element, as a structure of the corpus."""

    name: str
    attributes: str
    """As in a tag, each after a space."""
    number: int
    """It rises with each element that opens."""
    outer: "Region | None" = None
    """Of one that is made of whole paragraphs, the next such around it."""
    first: int = 0
    """Of any other, the piece with which it starts in the draft."""
    is_trailing: bool = False
    """Whether nothing follows it in its parent. If it is empty, it then belongs to the text before it."""


@dataclass(slots=True)
class Draft:
    """A paragraph under way, and what its marks stand for, in their order."""

    page: str | None
    pieces: list[str]
    pages: list[str | None] | None = None
    originals: list[str] | None = None
    tokens: list[WrittenToken] | None = None
    regions: list[tuple[Region, int, int]] | None = None
    """Each with its first piece here, and the one after its last."""
    links: list[Link] | None = None
    unlinked: list[tuple[int, Run | Element]] | None = None
    """While it is read: the number of a token, with what it was read from."""
    glued: bool = True
    quoted: bool = False
    is_within_word: bool = False
    """Whether the last token is only the first part of a word."""
    left_out: list[tuple[int, str]] | None = None
    """Words that only the full text has, each with the piece that it stands before."""

    def leave_out(self, words: str) -> None:
        if words := " ".join(normalize(words).split()):
            self.left_out = [*(self.left_out or ()), (len(self.pieces), words)]
        self.pieces.append(" ")

    def places(self, length: int) -> Places:
        """Of a text of this length in the full text."""
        places, shift = [], 0
        for piece, words in self.left_out or ():
            before = _length(without_spare_spaces(tidy("".join(self.pieces[:piece]).strip())))
            place, shift = min(before + 1, length) if before else 0, shift + len(words) + 1
            places.append((place, place + shift))
        return list(dict(places).items())

    def add_tokens(self, tokens: Iterable[WrittenToken], source: Run | Element) -> None:
        self.tokens, self.unlinked = self.tokens or [], self.unlinked or []
        self.unlinked.append((len(self.tokens), source))
        self.tokens += tokens
        self.is_within_word = False

    def link(self, group: Element) -> None:
        """The tokens that have come since the last such group."""
        words: dict[str, Word] = {}
        for first, source in self.unlinked or ():
            if isinstance(source, Run):
                words.update((name, (number, 0)) for number, name in enumerate(source.ids(), first))
                continue
            inner = [child for child in source if name_of(child) == "w"]
            is_one = len(inner) != len((self.tokens or [])[first].labels)
            words[identifier(source)] = first, 0
            words.update((identifier(word), (first, 0 if is_one else place)) for place, word in enumerate(inner))
        self.unlinked, self.links = None, self.links or []
        self.links += links_in(group, words)


@dataclass(eq=False, slots=True)
class TeiParagraph(Paragraph):
    marked: str = ""
    draft: Draft = field(default_factory=lambda: Draft(None, []))
    inside: Region | None = None
    """The innermost of those that are made of whole paragraphs."""

    @property
    def token_count(self) -> int:
        return len(self.draft.tokens or ())

    def _marks(self, mark: str) -> list[int]:
        """Where the marks of one kind stand in the text."""
        return list(accumulate(map(len, without_marks(normalize(self.marked), mark).split(mark)[:-1])))

    def sentences(self) -> list[Span]:
        if SENTENCE not in self.marked:
            return Paragraph.sentences(self)
        spans = (trimmed(self.text, *span) for span in pairwise([0, *self._marks(SENTENCE), len(self.text)]))
        return [(start, end) for start, end in spans if start < end]

    def pages(self) -> list[Stretch]:
        if PAGE not in self.marked:
            return [(0, 0, self.draft.page)] if self.draft.page else []
        starts = zip([0, *self._marks(PAGE)], [self.draft.page, *(self.draft.pages or ())], strict=False)
        return [(place, place, page or "") for place, page in starts if page or place]

    def originals(self) -> list[Stretch]:
        if self.marked.isascii() and CHOICE not in self.marked:
            return []
        if self.marked == self.text or not _RESPELT_LETTER.search(self.marked):
            return []
        found, chosen, place, done, opened = [], iter(self.draft.originals or ()), 0, 0, list[tuple[int, str]]()
        for piece in _RESPELT.finditer(self.marked):
            start = place + _length(self.marked[done : piece.start()])
            place, done = start + _length_of_letter(piece[0]), piece.end()
            if piece[0] == CHOICE:
                opened.append((start, next(chosen)))
            elif piece[0] == CHOICE_END and opened:
                start, original = opened.pop()
                if not opened:
                    found.append((start, place, original))
            elif not opened:
                found.append((start, place, piece[0]))
        return found


def _length(marked: str) -> int:
    normal = normalize(marked)
    return len(normal if normal.isprintable() else without_marks(normal))


_length_of_letter = cache(_length)
