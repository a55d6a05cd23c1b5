"""A concordance from a table with left context, hit and right context."""

import re
from dataclasses import replace

from workbench.data.attributes import ID, REGULAR, Kind
from workbench.data.example_set import ExampleSet
from workbench.linguistics.corpus.concordance import Hit, concordance, hit_id, made_unique, metadata_attribute
from workbench.linguistics.corpus.stand_ins import AUTHOR, name_for
from workbench.linguistics.formats.kwic import line_of, plain
from workbench.linguistics.language.spelling import normalize
from workbench.linguistics.services.dwds import digest

_DOCUMENT_NAMES = (
    *"document textid textsigle docname docid doc filename file dateiname datei dokument".split(),
    *"reference ref".split(),
)


def _documents(table: ExampleSet) -> list[str]:
    """What the table gives as the source of each line. Empty where it gives none."""
    columns = {re.sub(r"[\W_]", "", name.lower()): name for name in table.attributes}
    name = next((columns[known] for known in _DOCUMENT_NAMES if known in columns), None)
    return table.strings(name) if name else [""] * len(table)


def _tidied(cell: str) -> str:
    """So that a line keeps its id when a program saves it with other spaces or decomposed letters."""
    return " ".join(normalize(plain(cell)).split())


def as_concordance(table: ExampleSet, left: str, hit: str, right: str) -> ExampleSet:
    """The table's own columns stay. Unless it has ids, a line's id follows from its words, not from its row."""
    sides = (map(_tidied, table.strings(name)) for name in (left, hit, right))
    lines = list(map(line_of, *sides))
    documents = _documents(table)
    keys = [digest(document, text) for document, (text, _, _) in zip(documents, lines, strict=True)]
    ids = made_unique(hit_id(key, start, end) for key, (_, start, end) in zip(keys, lines, strict=True))
    hits = [
        Hit(identifier, document or key, *line, None, None)
        for identifier, document, key, line in zip(ids, documents, keys, lines, strict=True)
    ]
    replaced = ["document", "match"] if hit == "match" else ["document"]
    clashing = {"text", "match", "start", "end", "offset"}
    if not table.with_role(ID):
        clashing.add("id")
    table = table.without(replaced).set_aside(clashing)
    own = {
        replace(one, kind=Kind.NOMINAL, role=REGULAR) if one.kind is Kind.TEXT else one: table.table[name]
        for name, one in table.attributes.items()
    }
    if (speaker := name_for(table, AUTHOR)) != AUTHOR:
        own[metadata_attribute(AUTHOR)] = [name or None for name in table.strings(speaker)]
    identifier = table.with_role(ID)
    result = concordance(hits, own)
    return result.without(["id"]) if identifier and identifier.name != "id" else result
