"""What rows still know of themselves after the attributes that said it were dropped or renamed."""

from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import ID, Attribute, Kind
from workbench.data.example_set import ExampleSet
from workbench.wording import Message

_CONTEXT, _PLACE = "context", "place"
"""The origins of a text that was the line around a hit, and of an id that names its row's document."""


def _keys(ids: pa.ChunkedArray) -> pa.ChunkedArray:
    return pc.replace_substring_regex(ids, r":\d+(-\d+)?(\+\d+)?$", "")


def with_remnants(before: ExampleSet, after: ExampleSet) -> ExampleSet:
    """The table that an operator has made of another."""
    if not after.texts:
        return after
    if before.is_concordance and not after.is_concordance:
        after = after.with_columns({replace(text, origin=_CONTEXT): after.table[text.name] for text in after.texts})
    key = after.with_role(ID)
    if "document" in before and "document" not in after and key and key.name in before and not key.kind.is_number:
        facts = before.metadata().table
        if facts[key.name].type == facts["document"].type and _keys(facts[key.name]).equals(facts["document"]):
            after = after.with_columns({replace(key, origin=_PLACE): after.metadata().table[key.name]})
    return after


def are_lines(rows: ExampleSet) -> bool:
    """Of a concordance, whether or not they still mark their hits."""
    return rows.is_concordance or any(text.origin == _CONTEXT for text in rows.texts)


def remark_on_lost_hits(*inputs: ExampleSet) -> str:
    if all(rows.is_concordance or not are_lines(rows) for rows in inputs):
        return ""
    return Message("overlapping lines count twice: keep the concordance's 'text', 'match', 'start' and 'end' unchanged")


def document_column(rows: ExampleSet) -> pa.ChunkedArray | None:
    if "document" in rows:
        return rows.table["document"]
    key = rows.with_role(ID)
    return _keys(rows.table[key.name]) if key and key.origin == _PLACE else None


def with_documents(rows: ExampleSet) -> ExampleSet:
    """As an attribute again, if only their ids knew them."""
    key = rows.with_role(ID)
    if "document" in rows or not key or key.origin != _PLACE:
        return rows
    ids = rows.table[key.name]
    return rows.with_columns({replace(key, origin=""): ids, Attribute("document", Kind.NOMINAL): _keys(ids)})


def without_documents(rows: ExampleSet) -> ExampleSet:
    """Unless their ids cannot stand for them."""
    bare = with_remnants(rows, rows.without(["document"])) if "document" in rows else rows
    return rows if document_column(bare) is None else bare
