"""Vertical text: one token a line, as CWB, Korp, Sketch Engine and TreeTagger have it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from workbench.data.tokens import Ids, Labels, Whole
from workbench.errors import UserError
from workbench.linguistics.formats.columns import Cells, Lines, Mask, as_mask, having
from workbench.linguistics.formats.inline_markup import attributes_in, unescaped
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph
from workbench.linguistics.formats.structures import DOCUMENTS, STRUCTURE, Tags, has_quoted_cells, unquoted
from workbench.linguistics.formats.tags import look_like_tags
from workbench.linguistics.formats.tei.editorial import part_by_attributes
from workbench.linguistics.formats.token_lines import Chunk, Section, Words, numbers_from, paragraphs_of
from workbench.linguistics.formats.vertical_columns import Columns, columns_of, sampled_columns

_POSTINGS = ("speech", "u", "post", "posting", "sp")
_PARAGRAPHS, _SENTENCES, _CHAPTERS = ("p", "paragraph", "head"), ("s", "sentence"), ("chapter", "div")
_PARTS = {"note": None, "speaker": Part.SPEAKERS, "fw": Part.RUNNING_HEADS}
"""What a note is, its attributes tell."""
_OPENING, _MOST_COLUMNS = 2_000_000, 100


def _with_tabs(lines: list[str]) -> list[str]:
    """The older CoNLL tasks have spaces between their columns."""
    widths = (len(line.split()) for line in lines if line.strip() and not STRUCTURE.fullmatch(line.strip()))
    first = next(widths, 0)
    if first < 2 or any(width != first for width in widths) or any("\t" in line for line in lines):
        return lines
    return [line if STRUCTURE.fullmatch(line.strip()) else "\t".join(line.split()) for line in lines]


def _are_capitals(cells: Sequence[str]) -> bool:
    return sum(map(str.isupper, cells)) >= 0.9 * len(cells)


def is_vertical(opening: str) -> bool:
    """For a file whose ending does not tell: nearly all lines have a word and, after a tab, a tag.

    After a space, as in any text, only a tag in capitals tells.
    """
    lines = [line.strip() for line in opening.split("\n")[:2000]]
    if "\t" not in opening:
        lines = _with_tabs(lines[:-1])  # The last may be cut.
        if "\t" not in "".join(lines):
            return False
    tokens = [line for line in lines if line and not (line.startswith("<") and "\t" not in line)]
    widths = Counter(line.count("\t") for line in tokens)
    if len(tokens) < 2 or not (tabs := max(widths, key=widths.__getitem__)) or widths[tabs] < 0.9 * len(tokens):
        return False
    columns = sampled_columns(tokens)
    if not columns or len(columns[0]) < len(tokens) / 2:
        return False
    has_capital_tags = not _are_capitals(columns[0]) and any(map(_are_capitals, columns[1:3]))
    if "\t" not in opening and not (has_capital_tags and any(word.islower() for word in columns[0])):
        return False
    has_prose = any(sum(cell.count(" ") for cell in column) > len(column) / 2 for column in columns[:3])
    return not has_prose and any(map(look_like_tags, columns[1:3]))


def _sections(tags: Tags, name: str, documents: int) -> list[Section]:
    """`documents` is the number of those before that had no id. A `text` has the attributes of a `doc` around it."""
    around: dict[str, Origin] = {}
    document = Origin(name, {"source": name})
    sections = [Section(0, document)]
    for first, kind, opens, written in tags.each((*DOCUMENTS, *_POSTINGS, *_CHAPTERS)):
        section, fields = sections[-1]._replace(first=first), attributes_in(written) if opens else {}
        if kind in around:
            around = dict(list(around.items())[: list(around).index(kind)])
            if around:  # What follows is the outer one's again.
                section = section._replace(origin=(document := next(reversed(around.values()))))
        if kind in DOCUMENTS and opens:
            if not fields.get("id"):
                documents += 1
            metadata = [{"source": name}, *(outer.metadata for outer in around.values())][-1] | as_metadata(fields)
            document = Origin(f"{name}#{fields.get('id') or documents}", metadata)
            if not written.endswith("/"):
                around[kind] = document
            section = section._replace(origin=document)
        elif kind in _POSTINGS and opens:
            own = as_metadata(fields | {"author": fields.get("author") or fields.get("name") or fields.get("who", "")})
            section = section._replace(origin=replace(document, metadata=document.metadata | own), posting=object())
        elif kind in _POSTINGS:
            section = section._replace(origin=document, posting=None)
        elif kind in _CHAPTERS:
            section = section._replace(chapter=Chapter(fields.get("title", "")) if opens else None)
        sections.append(section)
    return sections


def _kept(tags: Tags, size: int, selection: Selection) -> Mask | None:
    """None for all."""
    kept, changes = np.ones(size, bool), list(tags.each(tuple(_PARTS)))
    stops = [*(change[0] for change in changes[1:]), size]
    for (first, kind, opens, written), stop in zip(changes, stops, strict=False):
        if opens and not written.endswith("/") and first < stop:
            kept[first:stop] = selection.takes(_PARTS[kind] or part_by_attributes(attributes_in(written)))
    return None if kept.all() else kept


def _heads(numbers: Labels, sentences: Ids) -> Whole:
    """From their numbers within the sentence."""
    own = np.array([int(name[:9]) if name.isdecimal() else 0 for name in numbers.names], np.int64)[numbers.ids]
    heads = sentences.searchsorted(sentences) + own - 1
    return np.where((own > 0) & (heads < sentences.searchsorted(sentences, "right")), heads, -1)


def _words(cells: Sequence[Labels], ids: Ids, columns: Columns, tags: Tags) -> Words:
    """`cells` are those of the different lines, and `ids` say which each word has."""
    size, blocks = len(ids), (*_PARAGRAPHS, *_POSTINGS, *_CHAPTERS, *DOCUMENTS)
    sentences = numbers_from(tags.places(("", *_SENTENCES, *blocks)), size)
    has_paragraphs = tags.has(("p", "paragraph"))
    labels = {field: own.take(ids) for field, own in columns.labels(cells).items()}
    glued = None
    if tags.has(("g",)):
        glued = np.zeros(size + 1, bool)
        glued[tags.places(("g",))] = True
    heads = labels.pop("heads", None)
    return Words(
        cells[columns.word].take(ids),
        labels,
        {name: own.take(ids) for name, own in columns.further(cells).items()},
        sentences,
        numbers_from(tags.places(blocks), size) if has_paragraphs else sentences,
        None if glued is None else glued[:size],
        None if heads is None else _heads(heads, sentences),
        marks_sentences=tags.has(_SENTENCES) or tags.has_empty_lines(size),
    )


def _unescaped(cells: Labels) -> Labels:
    if ";" not in "".join(cells.names):
        return cells
    return cells.renamed([unescaped(cell) if ";" in cell else cell for cell in cells.names])


def read_vertical(
    chunk: Chunk, name: str, selection: Selection, finely: bool, column_names: str = "", sources: Sequence[int] = ()
) -> Iterator[Paragraph]:
    """`sources` are the places of the lines in the full text, if that is not made of the words alone."""
    content = chunk.content
    if not chunk.opening and has_quoted_cells(content):
        content = unquoted(content)
    if b"\t" not in content:
        content = "\n".join(_with_tabs(content.decode().split("\n"))).encode()
    opening = chunk.opening or content[:_OPENING].decode(errors="ignore")
    columns = columns_of(_with_tabs(opening.split("\n", 5000)[:5000]), column_names)
    lines = Lines.of(content)
    is_token = ~Tags.are_among(lines.different)
    numbers, tokens = lines.where(is_token)
    split = Cells(tokens.different)
    cells = [_unescaped(split.column(place)) for place in range(min(split.counts.max(initial=1), _MOST_COLUMNS))]
    is_prose = (split.counts == 1) & as_mask(pc.match_substring(tokens.different, " "))
    if "tags" not in columns.places:
        is_prose &= having(cells[0], lambda cell: cell.startswith("<"))
    if (is_wrong := is_prose | (split.counts <= columns.word) | split.column(columns.word).missing()).any():
        raise UserError(
            "Line {number:,} of {name} is neither a token with its fields between tabs nor a tag.",
            number=chunk.lines_before + numbers[is_wrong[tokens.ids].argmax()] + 1,
            name=name,
        )
    tags, size = Tags(*lines.where(~is_token)), len(numbers)
    return paragraphs_of(
        _words(cells, tokens.ids, columns, tags),
        _sections(tags, name, chunk.documents_before),
        tags.structures(size),
        finely,
        _kept(tags, size, selection),
        np.array(sources, np.int64)[numbers] if sources else None,
    )
