"""Vertical text: one token a line, as CWB, Korp, Sketch Engine and TreeTagger have it."""

import html
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pyarrow.compute as pc

from workbench.data.tokens import Ids, Labels, Whole
from workbench.errors import UserError
from workbench.linguistics.formats.columns import Cells, Lines, Mask, as_mask, having
from workbench.linguistics.formats.inline_markup import attributes_in
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.parts import Part, Selection
from workbench.linguistics.formats.passages import Chapter, Origin, Paragraph
from workbench.linguistics.formats.structures import DOCUMENTS, STRUCTURE, Tags, has_quoted_cells, unquoted
from workbench.linguistics.formats.tags import UNIVERSAL_TAGS, features_in, look_like_lemmas, look_like_tags
from workbench.linguistics.formats.token_lines import Chunk, Section, Words, numbers_from, paragraphs_of

_POSTINGS = ("speech", "u", "post", "posting", "sp")
_PARAGRAPHS, _SENTENCES, _CHAPTERS = ("p", "paragraph", "head"), ("s", "sentence"), ("chapter", "div")
_PARTS = {"note": Part.NOTES, "speaker": Part.SPEAKERS, "fw": Part.RUNNING_HEADS}
_NAMES_OF_COLUMNS = {
    "lemmas": ("lemma", "lempos"),
    "tags": ("pos", "tag", "xpos"),
    "universal_tags": ("upos", "upostag"),
    "features": ("feats", "features", "morph", "msd"),
    "heads": ("dephead", "head"),
    "relations": ("deprel",),
}
"""By the fields of `Tokens`. The first is its name in CQL."""
_NONE = frozenset(["_", "-", "--", "<unknown>"])
_OPENING, _MOST_COLUMNS = 2_000_000, 100


def _given(cell: str) -> str:
    return "" if cell in _NONE else cell


@dataclass(frozen=True)
class _Columns:
    places: dict[str, int]
    """Of those that it has, by the fields of `Tokens`."""
    names: list[str]
    """As the file or the user gives them."""
    lemma_has_suffix: bool
    """As Sketch Engine's lempos: `river-n`."""

    def labels(self, cells: Sequence[Labels]) -> dict[str, Labels]:
        found = {}
        for field, place in self.places.items():
            if place < len(cells):
                names = ["" if cell in _NONE else cell for cell in cells[place].names]
                if field == "lemmas" and self.lemma_has_suffix:
                    names = [name[:-2] if name[-2:-1] == "-" and name[:-2] else name for name in names]
                found[field] = cells[place].renamed(map(features_in, names) if field == "features" else names)
        if "tags" not in self.places and "universal_tags" in found:
            found["tags"] = found["universal_tags"]
        return found

    def further(self, cells: Sequence[Labels]) -> dict[str, Labels]:
        """Of a column that is among the labels under its name, only what those leave out."""
        usual = {place: _NAMES_OF_COLUMNS[field][0] for field, place in reversed(self.places.items())}
        found = {}
        for place, own in enumerate(cells[1:], 1):
            name = self.names[place].strip("/") if place < len(self.names) else usual.get(place, f"col{place + 1}")
            if name == "lemma" and self.lemma_has_suffix:
                found["lempos"] = own
            elif name != usual.get(place) or name == "dephead":
                found[name] = own
            elif not _NONE.isdisjoint(own.names):
                found[name] = own.renamed(cell if cell in _NONE else "" for cell in own.names)
        return found


def _sampled_columns(lines: Sequence[str]) -> list[tuple[str, ...]]:
    rows = [line.split("\t") for line in lines[:5000] if line[:1].isalpha()]
    return list(zip(*(row for row in rows if len(row) == len(rows[0])), strict=True))


def _columns(lines: Sequence[str], named: str) -> _Columns:
    """As named, or else by their looks: the tag is the first well-filled column that is not the lemma."""
    declared = re.search(r"positional-attributes:([^>]*?)-->", "\n".join(lines[:20]))
    columns = _sampled_columns(lines)
    filled = {n: values for n, column in enumerate(columns) if n and (values := list(filter(_given, column)))}
    universal = next((n for n, values in filled.items() if UNIVERSAL_TAGS.issuperset(values)), 0)
    if names := (named or (declared[1] if declared else "")).lower().replace(",", " ").split():
        places = {
            field: next((n for n, name in enumerate(names) if name in kinds), 0)
            for field, kinds in _NAMES_OF_COLUMNS.items()
        }
        if universal == places["tags"]:
            places["universal_tags"] = places["universal_tags"] or universal
    else:
        lemma = next((n for n in filled if look_like_lemmas(columns[n], columns[0])), 0)
        places = {
            "lemmas": lemma,
            "tags": next((n for n, values in filled.items() if n != lemma and len(values) > len(columns[n]) / 2), 0),
            "universal_tags": universal,
            "features": next((n for n, values in filled.items() if all("=" in value for value in values)), 0),
        }
    lemmas = [lemma for lemma in columns[places["lemmas"]] if lemma] if 0 < places["lemmas"] < len(columns) else []
    has_suffix = sum(bool(re.search(r".-[a-z]$", lemma)) for lemma in lemmas) > 0.9 * len(lemmas)
    return _Columns({field: place for field, place in places.items() if place}, names, has_suffix)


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
    columns = _sampled_columns(tokens)
    if not columns or len(columns[0]) < len(tokens) / 2:
        return False
    has_capital_tags = not _are_capitals(columns[0]) and any(map(_are_capitals, columns[1:3]))
    if "\t" not in opening and not (has_capital_tags and any(word.islower() for word in columns[0])):
        return False
    has_prose = any(sum(cell.count(" ") for cell in column) > len(column) / 2 for column in columns[:3])
    return not has_prose and any(map(look_like_tags, columns[1:3]))


def _sections(tags: Tags, name: str, documents: int) -> list[Section]:
    """`documents` is the number of those before that had no id."""
    document = Origin(name, {"source": name})
    sections = [Section(0, document)]
    for first, kind, opens, written in tags.each((*DOCUMENTS, *_POSTINGS, *_CHAPTERS)):
        section, fields = sections[-1]._replace(first=first), attributes_in(written) if opens else {}
        if kind in DOCUMENTS and opens:
            if not fields.get("id"):
                documents += 1
            document = Origin(f"{name}#{fields.get('id') or documents}", {"source": name} | as_metadata(fields))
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
        if opens and not written.endswith("/") and first < stop and not selection.takes(_PARTS[kind]):
            kept[first:stop] = False
    return None if kept.all() else kept


def _heads(numbers: Labels, sentences: Ids) -> Whole:
    """From their numbers within the sentence."""
    own = np.array([int(name[:9]) if name.isdecimal() else 0 for name in numbers.names], np.int64)[numbers.ids]
    heads = sentences.searchsorted(sentences) + own - 1
    return np.where((own > 0) & (heads < sentences.searchsorted(sentences, "right")), heads, -1)


def _words(cells: Sequence[Labels], ids: Ids, columns: _Columns, tags: Tags) -> Words:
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
        cells[0].take(ids),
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
    return cells.renamed([html.unescape(cell) if ";" in cell else cell for cell in cells.names])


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
    columns = _columns(_with_tabs(opening.split("\n", 5000)[:5000]), column_names)
    lines = Lines.of(content)
    is_token = ~Tags.are_among(lines.different)
    numbers, tokens = lines.where(is_token)
    split = Cells(tokens.different)
    cells = [_unescaped(split.column(place)) for place in range(min(split.counts.max(initial=1), _MOST_COLUMNS))]
    is_prose = (split.counts == 1) & as_mask(pc.match_substring(tokens.different, " "))
    if "tags" not in columns.places:
        is_prose &= having(cells[0], lambda cell: cell.startswith("<"))
    if (is_wrong := is_prose | cells[0].missing()).any():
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
