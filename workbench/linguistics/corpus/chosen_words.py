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
_REMEMBERED_ROWS, _BY_ACCIDENT = 200, 2
_WHOLE, _START = 2000, 60
"""Characters. A text that was cut into parts is still known by its start."""
_OF_A_START = "s"


def _marks(texts: pa.ChunkedArray, length: int) -> set[str]:
    starts = pc.utf8_slice_codeunits(texts, 0, length).drop_null().to_pylist()
    return {f"{zlib.crc32(text.encode()):08x}{len(text):x}" for text in starts if text.strip()}


def _starts(texts: pa.ChunkedArray) -> set[str]:
    spaced = pc.replace_substring_regex(pc.utf8_slice_codeunits(texts, 0, 2 * _START), r"\s+", " ")
    return {_OF_A_START + mark for mark in _marks(spaced, _START)}


def as_chosen(words: Attribute, *compared: ExampleSet) -> Attribute:
    """For words that were chosen by how these rows differ. It remembers those with the lowest hashes."""
    texts = [rows.table[rows.texts[0].name] for rows in compared if rows.texts]
    marks = [mark for own in texts for mark in sorted(_marks(own, _WHOLE))[:_REMEMBERED_ROWS]]
    marks += sorted({mark for own in texts for mark in _starts(own)})[:_REMEMBERED_ROWS]
    return replace(words, origin=" ".join(marks), learnt_from=(COMPARISON,)) if marks else words


def with_chosen(table: ExampleSet, name: str, rows: ExampleSet) -> ExampleSet:
    """A table of the weights that words have for the labels of these rows."""
    words = table.attribute(name)
    return table.with_columns({as_chosen(words, rows): table.table[words.name]})


def _has_seen(remembered: set[str], texts: pa.ChunkedArray) -> bool:
    """Other texts may start alike, so most of the starts of one set must be among those of the other."""
    starts = {mark for mark in remembered if mark.startswith(_OF_A_START)}
    if len(_marks(texts, _WHOLE) & remembered) >= min(_BY_ACCIDENT + 1, len(remembered - starts)):
        return True
    highest = max(starts, default="") if len(starts) == _REMEMBERED_ROWS else "~"
    own = {mark for mark in _starts(texts) if mark <= highest}
    return len(own & starts) > max(min(len(own), len(starts)) / 2, _BY_ACCIDENT)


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
