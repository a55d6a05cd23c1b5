"""The columns that tell a table's documents and authors under other names, as `file` and `speaker` do."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

import numpy as np
import pyarrow.compute as pc

from workbench.data.attributes import LABEL, PREDICTION, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.remnants import document_column
from workbench.wording import Message

DOCUMENT, AUTHOR = "document", "author"
_SURE_NAMES = {
    DOCUMENT: (
        *"document dokument documentid dokumentid documentname docid docname textid textsigle textname".split(),
        *"articleid speechid bookid threadid conversationid interviewid".split(),
    ),
    AUTHOR: (
        *"authorid authorname autor autorin verfasser writer speaker speakerid speakername sprecher redner".split(),
        *"user userid username screenname nutzer benutzer participant participantid informant".split(),
    ),
}
_LIKELY_NAMES = "doc file filename fileid datei dateiname url title titel book buch novel roman interview thread"
"""Of documents, unless they have few values, which someone rather wants to compare."""
_FEWEST_VALUES = 10
_ROW = "row of "
"""Starts the origin of a concordance's `document` or `author` if its table had none. Its stand-in follows."""
_HASH = re.compile(r"(?!\d+$)[0-9a-f]{16,}(~\d+)?")
"""What such a line has there, unless its row had an id."""
_PURE = 0.9


@lru_cache(10_000)
def _bare(name: str) -> str:
    return re.sub(r"[\W_]", "", name.lower())


def has_documents(rows: ExampleSet) -> bool:
    """Under their usual name, and not only made up for the lines of a concordance."""
    if DOCUMENT not in rows:
        return document_column(rows.metadata()) is not None
    if rows.attributes[DOCUMENT].origin.startswith(_ROW):
        return False
    first = rows.table[DOCUMENT][:1].to_pylist() if rows.is_concordance else []
    return not (first and _HASH.fullmatch(str(first[0])))


def with_documents_of(table: ExampleSet, lines: ExampleSet) -> ExampleSet:
    """The lines that were found in it. They may be too few to tell what stands in for their sources."""
    for usual in (DOCUMENT, AUTHOR):
        if (name := name_for(table, usual)) != usual or (usual == DOCUMENT and not has_documents(table)):
            lines = lines.with_columns({replace(lines.attributes[usual], origin=_ROW + name): lines.table[usual]})
    return lines


def _has_words(rows: ExampleSet) -> bool:
    """Or their topics or factors, which know their model."""
    return bool(rows.texts) or rows.vectors is not None or any(one.origin for one in rows.attributes.values())


def _joins_rows(rows: ExampleSet, name: str, usual: str) -> bool:
    """Whether most rows have a value, and it makes fewer units than there are without it."""
    column = rows.table[name]
    units = pc.count_distinct(rows.table[DOCUMENT]).as_py() if usual == DOCUMENT and usual in rows else len(rows)
    return bool(2 * column.null_count < len(rows) and pc.count_distinct(column).as_py() + column.null_count < units)


def _gathers_rows(rows: ExampleSet, name: str, fewest: int) -> bool:
    """Whether it has so many values, with two rows each on average, and none with most rows."""
    sizes = pc.value_counts(rows.table[name].drop_null()).field("counts").to_numpy()
    return bool(fewest <= len(sizes) <= sizes.sum() / 2 and 2 * sizes.max() <= len(rows))


def _candidates(rows: ExampleSet) -> list[str]:
    """As the label, a column is what is compared."""
    others = (one for one in rows.attributes.values() if one.role not in (LABEL, PREDICTION) and not one.learnt_from)
    return [one.name for one in others if one.kind not in (Kind.TEXT, Kind.DATE) and one.name not in (DOCUMENT, AUTHOR)]


def name_for(rows: ExampleSet, usual: str) -> str:
    """Of the attribute that tells the rows' `DOCUMENT` or `AUTHOR`. A concordance has both anyway."""
    inherited = rows.attributes[usual].origin.removeprefix(_ROW) if usual in rows else ""
    if inherited in rows and inherited in _candidates(rows):
        return inherited
    if (usual == DOCUMENT or usual in rows) and has_documents(rows):
        return usual
    if usual == AUTHOR and usual in rows and rows.table[usual].null_count < len(rows):
        return usual
    columns = {_bare(name): name for name in _candidates(rows)} if _has_words(rows) else {}
    sure = (columns[name] for name in _SURE_NAMES[usual] if name in columns)
    likely = (columns[name] for name in _LIKELY_NAMES.split() if name in columns and usual == DOCUMENT)
    gathering = (name for name in likely if _gathers_rows(rows, name, _FEWEST_VALUES))
    return next((name for name in chain(sure, gathering) if _joins_rows(rows, name, usual)), usual)


def remarks_on_stand_ins(rows: ExampleSet, authors_count: bool = True) -> Iterator[Message]:
    if (name := name_for(rows, DOCUMENT)) != DOCUMENT:
        yield Message("rows with the same '{name}' count as one document", name=name)
    if authors_count and (name := name_for(rows, AUTHOR)) != AUTHOR:
        yield Message("'{name}' counts as the author", name=name)


def _keeps_to_groups(values: Whole, groups: Whole) -> bool:
    """Whether nearly all rows of each group have values of its own, of which two groups have several."""
    is_known = (values >= 0) & (groups >= 0)
    values, groups = values[is_known], groups[is_known]
    pairs, sizes = np.unique(values << 32 | groups, return_counts=True)
    of_pair, group_of_pair = pairs >> 32, pairs & 0xFFFFFFFF
    is_own = sizes >= _PURE * np.bincount(values)[of_pair]
    is_pure = np.bincount(group_of_pair, sizes * is_own) >= _PURE * np.bincount(group_of_pair, sizes)
    return bool(is_pure.all() and np.count_nonzero(np.bincount(group_of_pair[is_own]) >= 2) >= 2)


def remark_on_unused_source(rows: ExampleSet, groups: Whole, units: Whole) -> str:
    """A column that gathers the units of each group. Only the user knows if it names sources, or defines the groups."""
    if not _has_words(rows) or (has_documents(rows) and not (DOCUMENT in rows and rows.table[DOCUMENT].null_count)):
        return ""
    count = len(np.unique(units))
    for name in _candidates(rows):
        if name not in ("match", "start", "end") and _gathers_rows(rows, name, 4):
            encoded = rows.table[name].combine_chunks().dictionary_encode()
            values = encoded.indices.fill_null(-1).to_numpy().astype(np.int64)
            if 2 * len(encoded.dictionary) <= count and _keeps_to_groups(values, groups):
                return Message(
                    "each '{name}' lies in one group: if these are documents or authors, rename it to document, "
                    "or chance will pass for a finding",
                    name=name,
                )
    return ""
