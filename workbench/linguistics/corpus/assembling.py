"""From a file's paragraphs to rows of a corpus, with the layers that the source has."""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from operator import itemgetter

import numpy as np

from workbench.data.attributes import Attribute
from workbench.data.dates import earliest
from workbench.data.example_set import ExampleSet
from workbench.data.regions import Regions
from workbench.data.source_places import SourcePlaces
from workbench.data.stacking import joined_layer
from workbench.data.tokens import Ids, Labels, Tokens, starts_of
from workbench.linguistics.corpus.concordance import (
    DOCUMENT,
    IDENTIFIER,
    METADATA,
    OFFSET,
    RUNNING_TEXT,
    metadata_attribute,
)
from workbench.linguistics.formats.excerpts import Places, places_within
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.passages import BETWEEN_PARAGRAPHS, Origin, Paragraph, Stretch, Token
from workbench.linguistics.formats.token_lines import MarkedParagraph, Marks
from workbench.linguistics.language import words
from workbench.linguistics.language.sentences import Span, sentence_spans
from workbench.linguistics.language.spelling import normalize

UNITS = ("auto", "document", "chapter", "paragraph", "posting", "sentence")
UNTAGGED = "_"
"""The tag of a token that a tagged file does not mark. Without any, our tagger would mix its tags with the file's."""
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
    tokens: list[Token] = field(default_factory=list)
    sentences: list[Span] = field(default_factory=list)
    marks: Marks | None = None
    """Those of its file, instead of `tokens` and `sentences`."""
    start: int = 0
    """Where it stands among the marks."""
    id: str = ""
    described: dict[str, str] = field(default_factory=dict)
    """All its metadata, with what the file's name and a table say."""


def _moved(stretches: Iterable[Stretch], by: int) -> list[Stretch]:
    return [(start + by, end + by, word) for start, end, word in stretches]


def _moved_tokens(tokens: list[Token], by: int) -> list[Token]:
    if not by:
        return tokens
    return [
        Token(start + by, end + by, lemma, tag, head + by if head >= 0 else -1, relation, universal, features, form)
        for start, end, lemma, tag, head, relation, universal, features, form in tokens
    ]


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
    if isinstance(first := paragraphs[0], MarkedParagraph):
        row.marks, row.start = first.marks, first.start
    shift, ahead = 0, row.offset  # How far the full text is ahead of the row's.
    unmarked: list[tuple[int, Paragraph]] = []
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
        if tokens := paragraph.tokens():
            row.tokens += _moved_tokens(tokens, shift)
            row.sentences += [(start + shift, end + shift) for start, end in paragraph.sentences()]
        else:
            unmarked.append((shift, paragraph))
        shift += len(paragraph.text) + len(BETWEEN_PARAGRAPHS)
    if row.tokens:
        row.sentences += [(start + by, end + by) for by, one in unmarked for start, end in one.sentences()]
        row.sentences.sort()
    return row


def _sentences(paragraph: Paragraph) -> Iterator[Row]:
    whole = _joined([paragraph])
    for start, end in paragraph.sentences():
        row = Row(whole.origin, paragraph.in_full_text(start), whole.text[start:end], whole.metadata)
        row.id_offset = row.offset if start else paragraph.offset
        row.marks, row.start = whole.marks, whole.start + start
        if whole.places:
            row.places = places_within(whole.places, start, end)[1:]
        turned = bisect_right(whole.pages, start, key=_START)
        row.pages = [(0, 0, page) for _, _, page in whole.pages[max(turned - 1, 0) : turned]]
        row.pages += _moved(whole.pages[turned : bisect_left(whole.pages, end, key=_START)], -start)
        originals, tokens = (
            slice(bisect_left(items, start, key=_START), bisect_left(items, end, key=_START))
            for items in (whole.originals, whole.tokens)
        )
        row.originals = _moved(whole.originals[originals], -start)
        row.tokens, row.sentences = _moved_tokens(whole.tokens[tokens], -start), [(0, end - start)]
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


def _unmarked_tokens(row: Row, tag: str) -> list[Token]:
    """The words and marks that stand between the file's tokens."""
    found, done, text = [], 0, row.text
    for start, end in [*((token.start, token.end) for token in row.tokens), (len(text), 0)]:
        if start > done and not text[done:start].isspace():
            spans = words.token_spans(text[done:start], row.metadata["language"])
            found += [Token(done + first, done + last, tag=tag) for first, last in spans]
        done = end
    return found


def _labels(values: Iterable[str]) -> Labels | None:
    written = Labels.of(values)
    normal = Labels.of(map(normalize, written.names))
    return Labels(normal.ids[written.ids], normal.names) if any(written.names) else None


def _sentence_of_each_token(row: Row) -> list[int]:
    if not row.tokens:
        return []
    starts = [start for start, _ in row.sentences or sentence_spans(row.text, row.metadata["language"])] or [0]
    if len(starts) == 1:
        return [starts[0]] * len(row.tokens)
    return [starts[max(bisect_right(starts, token.start) - 1, 0)] for token in row.tokens]


def _token_layer(rows: Sequence[Row]) -> Tokens:
    tagged = sum(token.end - token.start for row in rows for token in row.tokens if token.tag)
    is_tagged = 3 * tagged > sum(len(row.text) for row in rows)
    for row in rows:
        if unmarked := _unmarked_tokens(row, UNTAGGED if is_tagged else ""):
            row.tokens = sorted(row.tokens + unmarked, key=_START)
    tokens = [token for row in rows for token in row.tokens]
    written = [row.text[token.start : token.end] for row in rows for token in row.tokens]
    forms = Labels.of([token.form or own for token, own in zip(tokens, written, strict=True)])
    relations = _labels([token.relation for token in tokens])

    def numbers(values: list[int]) -> Ids:
        return np.array(values, np.int32)

    layer = Tokens(
        starts_of(numbers([len(row.tokens) for row in rows])),
        forms.ids,
        numbers([token.start for token in tokens]),
        numbers([token.end for token in tokens]),
        forms.names,
        lemmas=_labels([token.lemma for token in tokens]),
        tags=_labels([token.tag for token in tokens]),
        sentences=numbers([start for row in rows for start in _sentence_of_each_token(row)]),
        heads=numbers([token.head for token in tokens]) if relations else None,
        relations=relations,
        universal_tags=_labels([token.universal_tag for token in tokens]),
        features=_labels([token.features for token in tokens]),
        multiwords=_labels([own if token.form else "" for token, own in zip(tokens, written, strict=True)]),
    )
    return layer.respelt([normalize(form) for form in forms.names])


def _marked_layers(marks: Marks, rows: Sequence[Row]) -> tuple[Tokens, Regions | None]:
    """The rows follow one another among the marks."""
    lefts = np.array([row.start for row in rows], np.int32)
    rights = lefts + np.array([len(row.text) for row in rows], np.int32)
    tokens = marks.tokens
    bounds = tokens.starts.searchsorted(np.concatenate([lefts, rights[-1:]]))
    if bounds[-1] - bounds[0] < len(tokens):
        tokens = tokens.at(bounds - bounds[0], np.arange(bounds[0], bounds[-1]))
    shifts = np.repeat(lefts, np.diff(bounds))
    assert tokens.sentences is not None
    moved = replace(
        tokens,
        row_starts=bounds - bounds[0],
        starts=tokens.starts - shifts,
        ends=tokens.ends - shifts,
        sentences=tokens.sentences - shifts,
        heads=None if tokens.heads is None else np.maximum(tokens.heads - shifts, -1),
    )
    return moved, marks.regions and marks.regions.cut(lefts, rights)


def _layers(rows: Sequence[Row]) -> tuple[Tokens | None, Regions | None]:
    """Of the rows of one file."""
    if rows[0].marks:
        return _marked_layers(rows[0].marks, rows)
    return _token_layer(rows) if any(row.tokens for row in rows) else None, None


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
    tokens, regions = zip(*map(_layers, files), strict=True)
    sizes = list(map(len, files))
    return replace(
        ExampleSet.of({**columns, OFFSET: [row.offset for row in rows]}),
        tokens=joined_layer(tokens, sizes),
        pages=Tokens.of([row.pages for row in rows]) if any(row.pages for row in rows) else None,
        originals=Tokens.of([row.originals for row in rows]) if any(row.originals for row in rows) else None,
        source_places=SourcePlaces.of([row.places for row in rows]) if any(row.places for row in rows) else None,
        regions=joined_layer(regions, sizes),
    )
