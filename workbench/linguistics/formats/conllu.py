"""CoNLL-U, the format of Universal Dependencies, and CoNLL-U Plus."""

import html
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import pyarrow.compute as pc

from workbench.data.regions import DESCRIBING
from workbench.data.tokens import Ids, Labels, Whole
from workbench.errors import UserError
from workbench.linguistics.formats.columns import Cells, Lines, Mask, as_mask, having
from workbench.linguistics.formats.metadata import as_metadata
from workbench.linguistics.formats.passages import Origin, Paragraph
from workbench.linguistics.formats.token_lines import Chunk, Section, Structures, Words, numbers_from, paragraphs_of

_USUAL_COLUMNS = "ID FORM LEMMA UPOS XPOS FEATS HEAD DEPREL DEPS MISC".split()
_LABELLED = ("LEMMA", "UPOS", "FEATS", "DEPREL")
_NUMBER = re.compile(r"([0-9]{1,6})(?:[-.]([0-9]{1,6}))?")
_PREFIX_OF_METADATA = re.compile(r"^(meta::|newdoc |meta )")
Comment = tuple[int, str, str]
"""The number of the word that follows, a key and its value."""


def is_conllu(opening: str) -> bool:
    """For a file whose ending does not tell."""
    return bool(re.search(r"(?m)^# global\.columns|^1(\t[^\t\n]+){5}\t[0-9_]+(\t[^\t\n]+){3}$", opening))


def describes_document(key: str) -> bool:
    return (
        key.startswith("newdoc") or bool(_PREFIX_OF_METADATA.match(key)) or key in ("date", "author", "title", "genre")
    )


def key_and_value(comment: str) -> tuple[str, str]:
    key, _, value = comment[1:].partition("=")
    return key.strip(), value.strip()


def _given(cells: Labels) -> Labels:
    return cells.renamed("" if cell == "_" else cell for cell in cells.names) if "_" in cells.names else cells


def _numbers(cells: Labels, group: int = 1) -> Whole:
    """Of `3-4`, the first or the second. -1 where there is none."""
    found = [int(one[group] or -1) if (one := _NUMBER.fullmatch(cell)) else -1 for cell in cells.names]
    return np.array(found, np.int64)[cells.ids]


@dataclass(frozen=True)
class _Table:
    """The lines of words and of multiword tokens."""

    columns: dict[str, Labels]
    lines: Whole
    """Their numbers in the chunk."""
    sentences: Ids

    def __getitem__(self, name: str) -> Labels:
        return self.columns.get(name) or Labels(np.zeros(len(self.lines), np.int32), ("_",))

    def only(self, kept: Mask) -> "_Table":
        if kept.all():
            return self
        columns = {name: own.take(kept).compacted() for name, own in self.columns.items()}
        return _Table(columns, self.lines[kept], self.sentences[kept])


def _table(lines: Lines, is_word: Mask, is_empty: Mask, names: Sequence[str], file: str, before: int) -> _Table:
    if "FORM" not in names:
        raise UserError("The line 'global.columns' of {name} names no column FORM.", name=file)
    numbers, own = lines.where(is_word)
    cells = Cells(pc.utf8_rtrim_whitespace(own.different))
    columns = {name: cells.column(place) for place, name in enumerate(names)}
    is_wrong = (cells.counts != len(names)) | columns["FORM"].missing()
    if "ID" in columns:
        is_wrong |= _numbers(columns["ID"]) < 0
    if is_wrong.any():
        raise UserError(
            "Line {number:,} of {name} is not CoNLL-U: it needs these fields between tabs: {columns}.",
            number=before + numbers[is_wrong[own.ids].argmax()] + 1,
            name=file,
            columns=" ".join(names),
        )
    sentences = np.cumsum(is_empty[lines.ids], dtype=np.int32)[numbers]
    columns = {name: column.take(own.ids) for name, column in columns.items()}
    if "ID" not in columns:
        places = (np.arange(len(numbers)) - sentences.searchsorted(sentences)).astype(np.int32)
        columns["ID"] = Labels(places, tuple(str(place + 1) for place in range(places.max(initial=0) + 1)))
    table = _Table(columns, numbers, sentences)
    return table.only(~having(table["ID"], lambda key: "." in key))  # An empty node is not in the text.


def _heads(words: _Table, file: str, before: int) -> Whole:
    of_sentences, heads = words.sentences.astype(np.int64) << 20, _numbers(words["HEAD"])
    keys = of_sentences + _numbers(words["ID"])
    order = np.argsort(keys, kind="stable")
    found = order[np.maximum(keys[order].searchsorted(of_sentences + heads, "right") - 1, 0)]
    has_none = having(words["HEAD"], ("0", "_").__contains__)
    if (is_wrong := ~has_none & (keys[found] != of_sentences + heads)).any():
        raise UserError(
            "In line {line:,} of {name}, the head {head} is not a token of the sentence.",
            line=before + words.lines[is_wrong.argmax()] + 1,
            name=file,
            head=words["HEAD"].at(np.flatnonzero(is_wrong)[:1])[0],
        )
    return np.where(has_none, -1, found)


def _written(table: _Table, is_range: Mask) -> Whole:
    """For each word, the line of the multiword token that it belongs to, or else its own."""
    every = np.arange(len(is_range))
    latest = np.maximum.accumulate(np.where(is_range, every, 0))
    belongs = is_range[latest] & (table.sentences[latest] == table.sentences)
    belongs &= _numbers(table["ID"]) <= _numbers(table["ID"], 2)[latest]
    return np.where(belongs, latest, every)[~is_range]


def _sections(comments: Sequence[Comment], paragraphs: Ids, name: str, documents: int) -> list[Section]:
    """What is said within a paragraph holds for all of it. `documents` is the number of those before without an id."""
    sections = [Section(0, Origin(name, {"source": name}))]
    document, fields = name, dict[str, str]()
    for place, key, value in comments:
        if place < len(paragraphs) and describes_document(key):
            if key in ("newdoc", "newdoc id"):
                document, fields = f"{name}#{value or (documents := documents + 1)}", {}
            elif value:
                fields[_PREFIX_OF_METADATA.sub("", key)] = value
            origin = Origin(document, {"source": name} | as_metadata(fields))
            sections.append(Section(int(paragraphs.searchsorted(paragraphs[place])), origin))
    return sections


def _sentences(comments: Sequence[Comment], sentences: Ids) -> Structures:
    """With what the comments say about each as its attributes."""
    firsts = np.unique(sentences, return_index=True)[1]
    tags = dict.fromkeys(firsts.tolist(), "s")
    for place, key, value in comments:
        if value and place in tags and key.isidentifier() and not describes_document(key):
            tags[place] += f' {"id" if key == "sent_id" else key}="{html.escape(value)}"'
    labels = Labels.of(tags.values())
    if labels.names == ("s",):
        return Structures(firsts[:0], firsts[:0], labels.take(firsts[:0]))
    return Structures(firsts, np.r_[firsts[1:], len(sentences)], labels)


def _with_paragraphs(sentences: Structures, comments: Sequence[Comment], paragraphs: Ids) -> Structures:
    """Those that have an id lend it to the paragraphs that are found anyway."""
    ids = {place: value for place, key, value in comments if key == "newpar id" and place < len(paragraphs)}
    firsts = np.array(list(ids), np.int64)
    stops = paragraphs.searchsorted(paragraphs[firsts], "right")
    tags = Labels.of(f'{DESCRIBING}p id="{html.escape(value)}"' for value in ids.values())
    return Structures(
        np.r_[sentences.firsts, firsts], np.r_[sentences.stops, stops], Labels.joined([sentences.tags, tags])
    )


def _labels(words: _Table) -> dict[str, Labels]:
    universal, tags = _given(words["UPOS"]), _given(words["XPOS"])
    return {
        "lemmas": _given(words["LEMMA"]).unless(having(words["FORM"], "_".__eq__), words["LEMMA"]),
        "tags": tags.unless(tags.missing(), universal),
        "relations": _given(words["DEPREL"]),
        "universal_tags": universal,
        "features": _given(words["FEATS"]),
    }


def _further(words: _Table, names: Sequence[str]) -> dict[str, Labels]:
    """Of a column that is among the labels, only its `_`. A file without any lemmas gets those of the dictionary."""
    others = (name for name in names if name not in ("FORM", "XPOS", *_LABELLED))
    found = {name.lower().replace(":", "_"): words[name] for name in others}
    for name in filter(names.__contains__, _LABELLED):
        if "_" in (cells := words[name]).names and (name != "LEMMA" or len(cells.names) > 1):
            found[name.lower()] = cells.renamed(cell if cell == "_" else "" for cell in cells.names)
    return found


def read_conllu(chunk: Chunk, name: str, finely: bool, sources: Sequence[int] = ()) -> Iterator[Paragraph]:
    """Tags are the language's (XPOS), or else the universal ones. Without `newpar`, a sentence is a paragraph.

    `sources` are the places of the lines in the full text, if that is not made of the words alone.
    """
    lines = Lines.of(chunk.content)
    is_comment = as_mask(pc.starts_with(lines.different, "#"))
    is_empty = as_mask(pc.equal(pc.utf8_trim_whitespace(lines.different), ""))
    comment_lines, own = lines.where(is_comment & ~as_mask(pc.starts_with(lines.different, "# text =")))
    pairs = list(map(key_and_value, own.different.to_pylist()))
    names = next((value.upper().split() for key, value in pairs if key == "global.columns"), _USUAL_COLUMNS)
    table = _table(lines, ~is_comment & ~is_empty, is_empty, names, name, chunk.lines_before)
    is_range = having(table["ID"], lambda key: "-" in key)
    words, written = table.only(~is_range), _written(table, is_range)
    if not len(written):
        return iter(())
    places = words.lines.searchsorted(comment_lines).tolist()
    comments = [(place, *pairs[line]) for place, line in zip(places, own.ids.tolist(), strict=True)]
    paragraphs = words.sentences
    if any(key.startswith("newpar") for key, _ in pairs):
        firsts = [place for place, key, _ in comments if key.startswith(("newdoc", "newpar")) and place < len(written)]
        paragraphs = numbers_from(words.sentences.searchsorted(words.sentences[firsts]), len(written))
    is_glued = having(table["MISC"], lambda cell: "SpaceAfter=No" in cell)[written]
    multiwords = Labels.empty(len(written)).unless(is_range[written], table["FORM"].take(written))
    read = Words(
        words["FORM"],
        _labels(words) | ({"multiwords": multiwords} if is_range.any() else {}),
        _further(words, names),
        words.sentences,
        paragraphs,
        np.r_[False, is_glued[:-1] & (np.diff(words.sentences) == 0)],
        _heads(words, name, chunk.lines_before),
        np.r_[False, np.diff(written) == 0] if is_range.any() else None,
    )
    in_full = None
    if sources:
        widths = np.array(list(map(len, table["ID"].names)))[table["ID"].ids]
        in_full = (np.array(sources, np.int64)[table.lines] + widths + 1)[written]
    sections = _sections(comments, paragraphs, name, chunk.documents_before)
    structures = _with_paragraphs(_sentences(comments, words.sentences), comments, paragraphs)
    return paragraphs_of(read, sections, structures, finely, sources=in_full)
