"""Words that were chosen by comparing some rows know the answer for those rows, which a test must not use."""

import zlib
from dataclasses import replace

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import PREDICTION, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole, places_in
from workbench.errors import UserError

COMPARISON = "a comparison of corpora"
"""In the place of an attribute's name, since the label may come later."""
_REMEMBERED, _BY_ACCIDENT, _FEW_EDGES = 300, 2, 10
_WHOLE, _START, _END = "wsz"
"""What a mark is of. A text that was cut into parts, or has got a heading, is still known by its start or its end."""
_EDGE = 60
_SEEN = {_WHOLE: 0.1, _START: 0.5, _END: 0.5}
"""The share of the rows that is too much. Corpora have some duplicates, and many texts start or end alike."""


def _marks(texts: pa.ChunkedArray) -> dict[str, Whole]:
    """The hashes of each kind, in order. A start or an end that several texts have is a formula, and tells none."""
    texts = texts.filter(pc.greater(pc.binary_length(texts), 0))
    start, end = (pc.utf8_lower(pc.utf8_slice_codeunits(texts, *own)) for own in ((0, _EDGE), (-_EDGE,)))
    lengths = pc.binary_length(texts).cast(start.type)
    pieces = {_WHOLE: pc.binary_join_element_wise(start, end, lengths, pa.scalar("", start.type))}
    found = {}
    for kind, own in (pieces | {_START: start, _END: end}).items():
        hashes = np.fromiter(map(zlib.crc32, own.cast(pa.large_binary()).to_numpy()), np.int64, len(own))
        distinct, times = np.unique(hashes, return_counts=True)
        found[kind] = distinct if kind == _WHOLE else distinct[times == 1]
    return found


def as_chosen(words: Attribute, *compared: ExampleSet) -> Attribute:
    """For words that were chosen by how these rows differ. It remembers the lowest hashes of their texts."""
    columns = (rows.table[rows.texts[0].name] for rows in compared if rows.texts)
    texts = pa.chunked_array([chunk for column in columns for chunk in column.chunks], Kind.TEXT.arrow_type)
    marks = [f"{kind}{mark:x}" for kind, own in _marks(texts).items() for mark in own[:_REMEMBERED].tolist()]
    return replace(words, origin=" ".join(marks), learnt_from=(COMPARISON,)) if marks else words


def with_chosen(table: ExampleSet, name: str, rows: ExampleSet) -> ExampleSet:
    """A table of the weights that words have for the labels of these rows."""
    words = table.attribute(name)
    return table.with_columns({as_chosen(words, rows): table.table[words.name]})


def _has_seen(remembered: set[str], texts: pa.ChunkedArray) -> bool:
    for kind, own in _marks(texts).items():
        theirs = [int(mark[1:], 16) for mark in remembered if mark.startswith(kind)]
        own = own[own <= max(theirs)] if len(theirs) == _REMEMBERED else own
        if kind == _WHOLE:
            enough = max(_SEEN[kind] * len(own), min(_BY_ACCIDENT, len(theirs) - 1), 0)
        else:  # Of a text that was cut into parts, only one has its start.
            enough = max(_SEEN[kind] * min(len(own), len(theirs)), _FEW_EDGES)
        if np.isin(own, theirs).sum() > enough:
            return True
    return False


def _has_counted(word_list: ExampleSet, vocabulary: tuple[str, ...], totals: Whole) -> bool:
    """A table of Keyness that went through a file has no marks, but the frequencies of its words tell its rows."""
    names = "frequency", "in reference"
    if not all(name in word_list and word_list.attributes[name].kind.is_number for name in names):
        return False
    places = places_in(vocabulary, word_list.strings(word_list.attribute("word").name))
    found, given = totals[places], sum(word_list.table[name].fill_null(0).to_numpy() for name in names)
    return bool(np.count_nonzero(found) > _BY_ACCIDENT and np.mean((found == given)[found > 0]) > 0.5)


def with_knowledge_of(
    word_list: ExampleSet | None, rows: ExampleSet, vocabulary: tuple[str, ...], totals: Whole
) -> ExampleSet:
    """The rows, whose text says so if their words have been chosen on these very rows. `totals` are the words'."""
    text, known = rows.texts[0], tuple[str, ...]()
    if word_list is not None:
        word = word_list.attribute("word")
        texts = (rows.table[one.name] for one in rows.attributes.values() if one.kind is Kind.TEXT)
        if word.learnt_from and any(_has_seen(set(word.origin.split()), own) for own in texts):
            known = word.learnt_from
        elif not word.learnt_from and _has_counted(word_list, vocabulary, totals):
            known = (COMPARISON,)
    if known == text.learnt_from:
        return rows
    return rows.with_columns({replace(text, learnt_from=known): rows.table[text.name]})


def refuse_chosen(rows: ExampleSet, label: str) -> None:
    if any(COMPARISON in one.learnt_from and one.role != PREDICTION for one in rows.attributes.values()):
        raise UserError(
            "The words were chosen on these very rows, by Keyness or by a model's weights. So they give the '{label}' "
            "away, and the figures would be far too good. Choose them on the training rows alone.",
            label=label,
        )
