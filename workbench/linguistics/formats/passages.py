"""What a reader of corpora yields: paragraphs, and what is known of the texts that they belong to."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from workbench.linguistics.formats.excerpts import places_within, source_of
from workbench.linguistics.formats.parts import Part
from workbench.linguistics.language.sentences import Span, sentence_spans

BETWEEN_PARAGRAPHS = "\n\n"
CLINGS_LEFT, CLINGS_RIGHT = tuple(".,;:!?)]}…"), tuple("([{„‚¿¡")
ENDS_OF_SENTENCES = frozenset(".!?…。！？؟।")
Stretch = tuple[int, int, str]


def clings_left(form: str) -> bool:
    return form.startswith(CLINGS_LEFT) and not form[-1].isalnum()


@dataclass(eq=False)
class Origin:
    """A document, or a posting in one. Paragraphs share their origin by identity."""

    document: str
    metadata: dict[str, str] = field(default_factory=dict)
    section: object = None
    """Differs between stretches of a document that are texts of their own, such as the turns of an interview."""
    file: str = ""
    """The path of its file, if that was read as a part of another."""


@dataclass(eq=False)
class Chapter:
    title: str = ""


class Token(NamedTuple):
    start: int
    end: int
    lemma: str = ""
    tag: str = ""
    head: int = -1
    """Where its head starts."""
    relation: str = ""
    universal_tag: str = ""
    features: str = ""
    form: str = ""
    """Only for a word of a multiword token, whose place is that of the whole token."""


class Label(NamedTuple):
    """What a file says of a token, wherever it stands."""

    lemma: str = ""
    tag: str = ""
    relation: str = ""
    universal_tag: str = ""
    features: str = ""
    form: str = ""
    """As that of a `Token`."""
    further: tuple[tuple[str, str], ...] = ()
    """Other attributes, each with its value."""


@dataclass(eq=False, slots=True)
class Paragraph:
    """The full text of a document is what version 0.1 read of it, with `BETWEEN_PARAGRAPHS` between its paragraphs.

    Ids count in the full text, so a reader yields the paragraphs that are left out too.
    """

    text: str
    origin: Origin
    posting: object = None
    """Equal for the paragraphs of one posting, speech or utterance."""
    chapter: Chapter | None = None
    offset: int = -1
    """Where it starts in the full text. By default it follows the paragraph before it."""
    places: Sequence[tuple[int, int]] = ()
    """Counted from `offset`, if the reader has changed the text."""
    part: Part | None = None
    """None for the author's text."""
    beyond: Part | None = None
    """If the full text lacks it: the part that it was read for."""
    language: str = ""

    def in_full_text(self, place: int) -> int:
        return self.offset + source_of(self.places, place)

    def drop_opening(self, length: int) -> None:
        self.places, self.text = places_within(self.places, length, len(self.text)), self.text[length:]

    def sentences(self) -> list[Span]:
        return sentence_spans(self.text, self.language or self.origin.metadata.get("language"))

    @property
    def token_count(self) -> int:
        return len(self.tokens())

    def tokens(self) -> list[Token]:
        """Those that the source marks. Those of TEI and of token lines come as arrays instead."""
        return []

    def pages(self) -> list[Stretch]:
        """Where each page starts."""
        return []

    def originals(self) -> list[Stretch]:
        """What the source spells otherwise."""
        return []


class Word(NamedTuple):
    """A token as a file of tokens has it."""

    form: str
    lemma: str = ""
    tag: str = ""
    glued: bool | None = None
    """Whether no space stands before it; None if the file does not say."""
    head: int = -1
    """Its head's place in the sentence."""
    relation: str = ""
    universal_tag: str = ""
    features: str = ""
    multiword: str = ""
    """The written token, such as *zum*, that it is one of the words of."""
    continues: bool = False
    """Whether it is a later word of that token."""
    source: int = -1
    """Where it starts in the full text, if that holds more than the words."""


@dataclass(eq=False, slots=True)
class TokenParagraph(Paragraph):
    own_sentences: list[Span] = field(default_factory=list)
    own_tokens: list[Token] = field(default_factory=list)

    def sentences(self) -> list[Span]:
        return self.own_sentences

    def tokens(self) -> list[Token]:
        return self.own_tokens

    def find_sentences(self) -> None:
        """For a file that marks none. One ends with a token such as a full stop, and the marks that cling to that."""
        self.own_sentences, start, end, has_ended = [], 0, 0, False
        for token in self.own_tokens:
            form = self.text[token.start : token.end]
            if has_ended and token.start > end:
                self.own_sentences.append((start, end))
                start, has_ended = token.start, False
            end, has_ended = token.end, has_ended or ENDS_OF_SENTENCES.issuperset(form)
        self.own_sentences.append((start, end))


def from_words(
    sentences: Iterable[Sequence[Word]], origin: Origin, posting: object = None, chapter: Chapter | None = None
) -> TokenParagraph:
    paragraph = TokenParagraph("", origin, posting, chapter)
    pieces: list[str] = []
    sources: list[tuple[int, int]] = []
    size = 0
    for sentence in filter(None, sentences):
        starts: list[int] = []
        for word in sentence:
            if word.continues and starts:
                starts.append(starts[-1])
                continue
            glued = word.glued
            if glued is None:
                glued = bool(starts) and (clings_left(word.form) or pieces[-1] in CLINGS_RIGHT)
            if pieces and not glued:
                pieces.append(" ")
                size += 1
            if word.source >= 0:
                sources.append((size, word.source))
            starts.append(size)
            pieces.append(word.multiword or word.form)
            size += len(pieces[-1])
        paragraph.own_sentences.append((starts[0], size))
        paragraph.own_tokens += [
            Token(
                start,
                start + len(word.multiword or word.form),
                word.lemma,
                word.tag,
                starts[word.head] if 0 <= word.head < len(starts) else -1,
                word.relation,
                word.universal_tag,
                word.features,
                word.form if word.multiword else "",
            )
            for start, word in zip(starts, sentence, strict=True)
        ]
    paragraph.text = "".join(pieces)
    if sources:
        paragraph.offset = sources[0][1]
        paragraph.places = [(start, source - paragraph.offset) for start, source in sources]
    return paragraph


def cite(
    text: str, pages: Sequence[Stretch], originals: Sequence[Stretch], start: int, end: int
) -> tuple[str | None, str]:
    """The page on which a part of the text starts, and its original spelling."""
    turned = bisect_right(pages, start, key=lambda page: page[0])
    pieces, done = [], start
    for place in range(
        bisect_right(originals, start, key=lambda one: one[1]), bisect_left(originals, end, key=lambda one: one[0])
    ):
        first, last, original = originals[place]
        pieces += [text[done:first], original]
        done = last
    return (pages[turned - 1][2] or None) if turned else None, "".join(pieces) + text[done:end]
