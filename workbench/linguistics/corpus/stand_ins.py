"""The columns that tell a table's documents and authors under other names, as `file` and `speaker` do."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import pyarrow.compute as pc

from workbench.data.attributes import REGULAR, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.data.tokens import Whole
from workbench.linguistics.corpus.remnants import are_lines, document_column
from workbench.wording import Message

DOCUMENT, AUTHOR = "document", "author"
"""The usual names, which are also the origins of the columns that stand in for them."""
DOCUMENT_NAMES = (
    *"document textid textsigle docname docid doc filename file dateiname datei dokument".split(),
    *"reference ref".split(),
)
_NAMES = {
    DOCUMENT: (
        *DOCUMENT_NAMES,
        *"documentid documentname dokumentid fileid filepath textname articleid speechid bookid threadid".split(),
        *"conversationid interviewid url title titel book buch novel roman work werk article artikel".split(),
        *"speech rede interview conversation thread source quelle".split(),
    ),
    AUTHOR: (
        *"author authorid authorname autor autorin verfasser writer speaker speakerid speakername sprecher".split(),
        *"redner user userid username screenname nutzer benutzer participant participantid informant".split(),
    ),
}
_FEWEST_VALUES = 10
"""A column with fewer is rather a grouping that someone wants to compare."""


def _may_stand_in(column: Attribute) -> bool:
    return column.role == REGULAR and column.kind in (Kind.NOMINAL, Kind.INTEGER) and not column.learnt_from


def _gathers_rows(rows: ExampleSet, name: str) -> bool:
    """Whether it has many values, each in several rows."""
    column = rows.table[name]
    return bool(_FEWEST_VALUES <= pc.count_distinct(column).as_py() <= (len(column) - column.null_count) / 2)


def name_for(rows: ExampleSet, usual: str) -> str:
    """Of the attribute that tells the rows' `DOCUMENT` or `AUTHOR`. As the label, a stand-in is what is compared."""
    name = next((one.name for one in rows.attributes.values() if one.origin == usual and one.role == REGULAR), usual)
    if name == usual or usual not in rows:
        return name
    # A concordance has both columns anyway, with each line's row for its document.
    is_made_up = are_lines(rows) if usual == DOCUMENT else rows.table[usual].null_count == len(rows)
    return name if is_made_up else usual


def _marked(rows: ExampleSet, name: str, usual: str) -> ExampleSet:
    return rows.with_columns({replace(rows.attributes[name], origin=usual): rows.table[name]})


def without_stand_in(rows: ExampleSet, usual: str) -> ExampleSet:
    return rows if (name := name_for(rows, usual)) == usual else _marked(rows, name, "")


def with_stand_in(rows: ExampleSet, name: str, usual: str) -> ExampleSet:
    return _marked(without_stand_in(rows, usual), name, usual)


def with_stand_ins(table: ExampleSet, own_names: Sequence[str]) -> ExampleSet:
    """Found by their names, in a table of texts that came with these columns."""
    if not table.texts:
        return table
    columns = {re.sub(r"[\W_]", "", one.name.lower()): one for one in table.attributes.values() if _may_stand_in(one)}
    for usual, names in _NAMES.items():
        if usual not in own_names and name_for(table, usual) == usual:
            known = (columns[name].name for name in names if name in columns)
            if name := next((name for name in known if _gathers_rows(table, name)), ""):
                table = _marked(table, name, usual)
    return table


def remarks_on_stand_ins(rows: ExampleSet) -> Iterator[Message]:
    if (name := name_for(rows, DOCUMENT)) != DOCUMENT:
        yield Message("rows with the same '{name}' count as one document", name=name)
    if (name := name_for(rows, AUTHOR)) != AUTHOR:
        yield Message("'{name}' counts as the author", name=name)


def _values_within(rows: ExampleSet, name: str, groups: Whole) -> int:
    """How many it has, if each keeps to one group, and two groups have many. Otherwise 0."""
    encoded = rows.table[name].combine_chunks().dictionary_encode()
    values = encoded.indices.fill_null(-1).to_numpy()
    is_known = (values >= 0) & (groups >= 0)
    values, groups = values[is_known], groups[is_known]
    of_value = np.full(len(encoded.dictionary), -1)
    of_value[values] = groups
    with_many = np.count_nonzero(np.bincount(of_value[of_value >= 0]) >= _FEWEST_VALUES)
    return len(of_value) if with_many >= 2 and (of_value[values] == groups).all() else 0


def with_documents_within(rows: ExampleSet, groups: Whole) -> ExampleSet:
    """For comparing groups of texts that name no documents: whatever the groups are made up of, by any name."""
    has_words = rows.texts or rows.vectors is not None
    if not has_words or document_column(rows) is not None or name_for(rows, AUTHOR) in rows:
        return rows
    names = (one.name for one in rows.attributes.values() if _may_stand_in(one) and _gathers_rows(rows, one.name))
    nested = [(count, name) for name in names if (count := _values_within(rows, name, groups))]
    if not nested:
        return rows
    count, name = min(nested)
    if (known := name_for(rows, DOCUMENT)) in rows and pc.count_distinct(rows.table[known]).as_py() <= count:
        return rows
    return with_stand_in(rows, name, DOCUMENT)
