"""What a reader of corpora yields: paragraphs, and what is known of the texts that they belong to."""

from dataclasses import dataclass, field

from operators.formats.sentences import Span, sentence_spans


@dataclass(eq=False)
class Origin:
    """A document, or a posting in one. Paragraphs share their origin by identity."""

    document: str
    metadata: dict[str, str] = field(default_factory=dict)


@dataclass(eq=False, slots=True)
class Paragraph:
    text: str
    origin: Origin
    posting: object = None
    """Equal for the paragraphs of one posting, speech or utterance."""
    offset: int = 0
    """Where it starts in its document, whose paragraphs are taken to be joined by `BETWEEN_PARAGRAPHS`."""

    def sentences(self) -> list[Span]:
        return sentence_spans(self.text, self.origin.metadata.get("language"))

    def cite(self, start: int, end: int) -> tuple[str | None, str]:
        """The page on which this part of the text starts, and its original spelling."""
        return None, self.text[start:end]


BETWEEN_PARAGRAPHS = "\n\n"
