"""From a file's paragraphs to rows of a corpus, with the layers that the source has."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, groupby
from operator import itemgetter
from typing import cast

import numpy as np

from workbench.data.attributes import Attribute
from workbench.data.dates import earliest
from workbench.data.example_set import ExampleSet
from workbench.data.source_places import SourcePlaces
from workbench.data.stacking import joined_layer
from workbench.data.tokens import Tokens
from workbench.linguistics.corpus.concordance import (
    DOCUMENT,
    IDENTIFIER,
    METADATA,
    OFFSET,
    RUNNING_TEXT,
    metadata_attribute,
)
from workbench.linguistics.corpus.marked_rows import Layers, Stretches, layers_of_layout, layers_of_marks
from workbench.linguistics.formats.excerpts import Places, places_within
from workbench.linguistics.formats.layout import Layout
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Origin, Paragraph, Stretch
from workbench.linguistics.formats.tei.layout import TeiLayout
from workbench.linguistics.formats.tei.paragraphs import TeiParagraph
from workbench.linguistics.formats.token_lines import MarkedParagraph, Marks

UNITS = ("auto", "document", "chapter", "paragraph", "posting", "sentence")
_OURS = {"id", "document", "text", "offset", "match", "start", "end"}
_START = itemgetter(0)
Describe = Callable[[Origin, dict[str, str]], dict[str, str]]
"""From a row's origin and the metadata in its file to all its metadata."""


def attribute_for(name: str) -> Attribute:
    """For metadata, which may share a name with an attribute that every corpus or concordance has."""
    return metadata_attribute(f"{name} (source)" if name in _OURS else name)


@dataclass(slots=True)
class Row:
    origin: Origin
    offset: int
    text: str
    metadata: dict[str, str]
    id_offset: int = 0
    """Where it would start with all that is left out."""
    places: Places = field(default_factory=list)
    pages: list[Stretch] = field(default_factory=list)
    originals: list[Stretch] = field(default_factory=list)
    paragraphs: Sequence[Paragraph] = ()
    """Those that it is made of, or the one that it is a sentence of."""
    start: int | None = None
    """Where it starts in that one."""
    id: str = ""
    described: dict[str, str] = field(default_factory=dict)
    """All its metadata, with what the file's name and a table say."""

    @property
    def marks(self) -> Marks | None:
        """Those of its file, if that has a token a line."""
        return first.marks if isinstance(first := self.paragraphs[0], MarkedParagraph) else None

    @property
    def token_count(self) -> int:
        """Of the paragraphs that start in it, as far as their tokens are still Python's objects."""
        return 0 if self.start else sum([paragraph.token_count for paragraph in self.paragraphs])


def _moved(stretches: Iterable[Stretch], by: int) -> list[Stretch]:
    return [(start + by, end + by, word) for start, end, word in stretches]


def _shared_metadata(paragraphs: Sequence[Paragraph]) -> dict[str, str]:
    """What all agree on, their earliest date, and the language of most of their text."""
    first, origins = paragraphs[0], dict.fromkeys(paragraph.origin for paragraph in paragraphs)
    metadata = dict(first.origin.metadata)
    if len(origins) > 1:
        metadata = {name: own for name, own in metadata.items() if all(o.metadata.get(name) == own for o in origins)}
        if date := earliest(origin.metadata.get("date") for origin in origins):
            metadata["date"] = date
    metadata["language"] = first.language
    if any(paragraph.language != first.language for paragraph in paragraphs):
        sizes: Counter[str] = Counter()
        for paragraph in [one for one in paragraphs if not one.part] or paragraphs:
            sizes[paragraph.language] += len(paragraph.text)
        metadata["language"] = sizes.most_common(1)[0][0]
    if first.chapter and first.chapter.title and all(paragraph.chapter is first.chapter for paragraph in paragraphs):
        metadata["chapter"] = first.chapter.title
    return metadata


def _first_offset(paragraphs: Sequence[Paragraph]) -> int:
    return next((paragraph for paragraph in paragraphs if not paragraph.beyond), paragraphs[0]).offset


def _joined(paragraphs: Sequence[Paragraph]) -> Row:
    text = BETWEEN_PARAGRAPHS.join([paragraph.text for paragraph in paragraphs])
    row = Row(paragraphs[0].origin, _first_offset(paragraphs), text, _shared_metadata(paragraphs))
    row.paragraphs = paragraphs
    shift, ahead = 0, row.offset  # How far the full text is ahead of the row's.
    for paragraph in paragraphs:
        if paragraph.places or paragraph.offset - shift != ahead:
            places = places_within(paragraph.places, 0, len(paragraph.text))
            row.places += [(start + shift, paragraph.offset + source) for start, source in places]
            ahead = row.places[-1][1] - row.places[-1][0]
        pages = paragraph.pages()
        if pages and row.pages and pages[0][2] == row.pages[-1][2]:
            pages = pages[1:]
        if pages:
            row.pages += _moved(pages, shift)
        if originals := paragraph.originals():
            row.originals += _moved(originals, shift)
        shift += len(paragraph.text) + len(BETWEEN_PARAGRAPHS)
    return row


def _sentences(paragraph: Paragraph) -> Iterator[Row]:
    whole = _joined([paragraph])
    for start, end in paragraph.sentences():
        row = Row(whole.origin, paragraph.in_full_text(start), whole.text[start:end], whole.metadata)
        row.id_offset = row.offset if start else paragraph.offset
        row.paragraphs, row.start = whole.paragraphs, start
        if whole.places:
            row.places = places_within(whole.places, start, end)[1:]
        turned = bisect_right(whole.pages, start, key=_START)
        row.pages = [(0, 0, page) for _, _, page in whole.pages[max(turned - 1, 0) : turned]]
        row.pages += _moved(whole.pages[turned : bisect_left(whole.pages, end, key=_START)], -start)
        first, stop = (bisect_left(whole.originals, place, key=_START) for place in (start, end))
        row.originals = _moved(whole.originals[first:stop], -start)
        yield row


def _by_language(paragraphs: Iterable[Paragraph]) -> Iterator[list[Paragraph]]:
    """Only the author's text makes a cut, so that the rows are the same whatever else is included."""
    group: list[Paragraph] = []
    language = None
    for paragraph in paragraphs:
        if paragraph.text and not paragraph.part:
            if language not in (None, paragraph.language):
                yield group
                group = []
            language = paragraph.language
        group.append(paragraph)
    yield group


def _rows(paragraphs: Iterable[Paragraph], unit: str, selection: Selection) -> Iterator[Row]:
    def belonging(paragraph: Paragraph) -> object:
        origin = paragraph.origin
        if unit == "auto":
            return origin.document, origin.section, origin.metadata.get("date"), origin.metadata.get("author")
        within = {"document": None, "chapter": paragraph.chapter, "posting": paragraph.posting or paragraph}
        return origin.document, within.get(unit, paragraph)

    for _, belong_together in groupby(paragraphs, belonging):
        for group in _by_language(belong_together) if unit == "auto" else [list(belong_together)]:
            if not (taken := [one for one in group if one.text and selection.takes(one.part)]):
                continue
            if unit == "sentence":
                yield from _sentences(taken[0])
            else:
                row = _joined(taken)
                row.id_offset = _first_offset(group)
                yield row


def _stretches(files: Sequence[Sequence[Row]], paragraph_starts: Iterable[int]) -> Stretches:
    """From where the first paragraph of each row starts."""
    rows = list(chain.from_iterable(files))
    lefts = np.array([start + (row.start or 0) for row, start in zip(rows, paragraph_starts, strict=True)], np.int32)
    rights = lefts + np.array([len(row.text) for row in rows], np.int32)
    of_rows = np.repeat(np.arange(len(files)), list(map(len, files)))
    return Stretches(lefts, rights, [row.metadata["language"] for row in rows], rows[0].start is not None, of_rows)


def _manner(rows: Sequence[Row]) -> tuple[Marks | None, bool, bool]:
    """Of a file: its marks, whether it is TEI, and whether it has tokens."""
    return rows[0].marks, isinstance(rows[0].paragraphs[0], TeiParagraph), any(row.token_count for row in rows)


def _layers(files: Sequence[Sequence[Row]]) -> Layers:
    """Of files of one manner. They are laid out together, since most of their tokens are alike."""
    rows, (marks, is_tei, has_tokens) = list(chain.from_iterable(files)), _manner(files[0])
    if marks:
        return layers_of_marks(
            marks, _stretches(files, (cast(MarkedParagraph, row.paragraphs[0]).start for row in rows))
        )
    if not is_tei and not has_tokens:
        return None, None
    paragraphs = list(dict.fromkeys(paragraph for row in rows for paragraph in row.paragraphs))
    layout = TeiLayout(paragraphs) if is_tei else Layout(paragraphs)
    starts = dict(zip(paragraphs, layout.starts.tolist(), strict=True))
    return layers_of_layout(layout, _stretches(files, (starts[row.paragraphs[0]] for row in rows)))


def rows_of(paragraphs: Iterable[Paragraph], unit: str, selection: Selection, describe: Describe) -> Iterator[Row]:
    for row in _rows(paragraphs, unit, selection):
        document = row.origin.document
        row.id = document if unit in ("auto", "document") and not row.id_offset else f"{document}:{row.id_offset}"
        row.described = describe(row.origin, row.metadata)
        yield row


def assemble(files: Sequence[Sequence[Row]]) -> ExampleSet:
    rows = [row for own in files for row in own]
    columns: dict[Attribute, Sequence[object]] = {
        IDENTIFIER: [row.id for row in rows],
        DOCUMENT: [row.origin.document for row in rows],
        RUNNING_TEXT: [row.text for row in rows],
    }
    for name in dict.fromkeys([*METADATA, "language", *(name for row in rows for name in row.described)]):
        columns[attribute_for(name)] = [row.described.get(name) for row in rows]
    alike = [list(own) for _, own in groupby(files, _manner)]
    tokens, regions = zip(*map(_layers, alike), strict=True)
    sizes = [sum(map(len, own)) for own in alike]
    return replace(
        ExampleSet.of({**columns, OFFSET: [row.offset for row in rows]}),
        tokens=joined_layer(tokens, sizes),
        pages=Tokens.of([row.pages for row in rows]) if any(row.pages for row in rows) else None,
        originals=Tokens.of([row.originals for row in rows]) if any(row.originals for row in rows) else None,
        source_places=SourcePlaces.of([row.places for row in rows]) if any(row.places for row in rows) else None,
        regions=joined_layer(regions, sizes),
    )
