"""Giving a file's paragraphs their offsets and languages, in memory that does not grow with the file."""

from collections.abc import Iterable, Iterator

from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Paragraph
from workbench.linguistics.language import languages

_BEYOND = 1_000_000_000
"""What the full text lacks counts from a multiple of this, one for each part, so that no id depends on another part."""
_JUDGED_AT_ONCE, _PARAGRAPHS_OF_CONTEXT = 1_000_000, 200


def completed(paragraphs: Iterable[Paragraph], selection: Selection, language: str = "") -> Iterator[Paragraph]:
    """The language is the given one, else the one that the file states, else a guess."""
    offsets: dict[tuple[str, Part | None], int] = {}
    waiting: list[Paragraph] = []
    context: list[str] = []
    size = 0
    for paragraph in paragraphs:
        key = paragraph.origin.document, paragraph.beyond
        if paragraph.offset < 0:
            paragraph.offset = offsets.get(key, paragraph.beyond.value * _BEYOND if paragraph.beyond else 0)
        offsets[key] = paragraph.in_full_text(len(paragraph.text)) + len(BETWEEN_PARAGRAPHS)
        paragraph.language = language or paragraph.language or paragraph.origin.metadata.get("language", "")
        if paragraph.language and not waiting:
            yield paragraph
            continue
        waiting.append(paragraph)
        size += len(paragraph.text)
        if size >= _JUDGED_AT_ONCE:
            context = _guess_languages(waiting, context, selection)
            yield from waiting
            waiting, size = [], 0
    _guess_languages(waiting, context, selection)
    yield from waiting


def _guess_languages(paragraphs: list[Paragraph], context: list[str], selection: Selection) -> list[str]:
    """The author's text is judged first, so that other parts cannot sway it. Gives the context for what follows."""
    unknown = [one for one in paragraphs if not one.language and selection.takes(one.part)]
    authors = [one for one in unknown if one.part is None]
    for judged in (authors, unknown):
        if not all(one.language for one in judged):
            found = languages.of_paragraphs(context + [one.text for one in judged])
            for paragraph, code in zip(judged, found[len(context) :], strict=True):
                paragraph.language = paragraph.language or code
    return [one.text[:1000] for one in authors[-_PARAGRAPHS_OF_CONTEXT:]]
