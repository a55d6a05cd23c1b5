"""The user's corrections to what a corpus says about its texts. They are kept as a table that Excel can edit."""

import csv
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from workbench.data.attributes import ID, Attribute, Kind
from workbench.data.dates import parse_date
from workbench.data.example_set import ExampleSet
from workbench.data.export import guarded, unguarded
from workbench.data.numbers import parse_real
from workbench.data.periods import time_attribute
from workbench.errors import UserError
from workbench.files import write_file
from workbench.linguistics.corpus.concordance import metadata_attribute
from workbench.linguistics.corpus.lasting_names import lasting_names
from workbench.linguistics.corpus.units import numbered
from workbench.linguistics.formats.decoding import decode_exactly
from workbench.linguistics.formats.delimited import find_separator, read_grid

Corrections = dict[tuple[str, str], str]
"""By a name of a text or of its document, and the attribute. An empty value makes it a missing one."""
COLUMNS = ("id", "attribute", "value")
_FIXED = ("id", "document", "subfolder", "offset", "language", "start", "end", "match")


def _dating(rows: ExampleSet) -> str:
    """The attribute that dates the texts, such as `year`. A `date` beside it would leave all other texts undated."""
    metadata = rows.metadata()
    has_dates = "date" in rows and metadata.table["date"].null_count < len(rows)
    dating = None if has_dates else time_attribute(metadata)
    return dating.name if dating else "date"


def correctable(rows: ExampleSet) -> list[str]:
    """The others are what the index, the ids of hits and the corrections themselves rest on."""
    texts = [text.name for text in rows.texts]
    own = (name for name, one in rows.attributes.items() if one.role != ID and name not in (*_FIXED, *texts))
    usual = (name for name in (_dating(rows), "genre", "author", "title") if name not in texts)
    return list(dict.fromkeys([*usual, *(name for name in own if name != "date")]))


def attribute_called(rows: ExampleSet, name: str) -> Attribute:
    known = {one.casefold(): one for one in (*correctable(rows), *rows.attributes)}
    if known.get("date", "date") == "date":
        known["date"] = _dating(rows)
    name = known.get(name.strip().casefold(), name.strip())
    if not name or (name not in correctable(rows) and (name in rows or name in _FIXED)):
        raise UserError("The attribute '{name}' cannot be corrected.", name=name)
    return rows.attributes.get(name) or metadata_attribute(name)


def typed_value(attribute: Attribute, text: str) -> str | float | None:
    text = text.strip()
    if not text:
        return None
    if attribute.kind is Kind.DATE:
        if not (date := parse_date(text)):
            raise UserError("'{bound}' is not a date such as 1900, 1900-05-31 or 405 BC.", bound=text)
        return date
    if attribute.kind is Kind.INTEGER and not parse_real(text).is_integer():
        raise UserError("'{text}' is not a whole number. Write digits only, as in 1000.", text=text)
    return parse_real(text) if attribute.kind.is_number else text


def read_corrections(path: Path) -> Corrections:
    if not path.is_file():
        return {}
    text = decode_exactly(path.read_bytes(), path.name, "auto")
    rows = [row for row in read_grid(text, find_separator(text) or ",", '"', "").rows if any(map(str.strip, row))]
    headers = [tuple(cell.strip().lower() for cell in row[:3]) for row in rows]
    if rows and COLUMNS not in headers:
        raise UserError("{file} must have the columns id, attribute and value.", file=path.name)
    found: Corrections = {}
    for row in rows[headers.index(COLUMNS) + 1 :] if rows else ():
        key, name, value = (unguarded(cell.strip()) for cell in [*row, "", ""][:3])
        found[key, name] = value
    return found


def write_corrections(corrections: Corrections, path: Path) -> None:
    def write(spare: Path) -> None:
        with spare.open("w", encoding="utf-8-sig", newline="") as file:
            rows = ([guarded(cell) for cell in (*place, value)] for place, value in corrections.items())
            csv.writer(file).writerows([COLUMNS, *rows])

    write_file(path, write)


def _names_of(rows: ExampleSet) -> tuple[list[pa.ChunkedArray], list[pa.ChunkedArray]]:
    """What may name each row's document, and the row itself. The lasting names come last."""
    names = [one.name for one in (rows.attributes.get("document"), rows.with_role(ID)) if one]
    if not names:
        raise UserError("The rows have no ids or documents, by which a correction could name them.")
    documents, ids = (rows.metadata().table[name].cast(pa.large_string()) for name in (names[0], names[-1]))
    if len(names) == 1:
        return [documents], [ids]
    of_documents, of_rows = lasting_names(documents, ids, rows.metadata())
    return [documents, of_documents], [ids, of_rows]


def with_other_languages(rows: ExampleSet, chosen: Sequence[int]) -> list[int]:
    """A document that was cut where its language changes is corrected as a whole."""
    metadata = rows.metadata()
    if "document" not in metadata or "language" not in metadata:
        return list(chosen)
    documents, languages = numbered(metadata, "document")[0], numbered(metadata, "language")[0]
    same = (documents[1:] == documents[:-1]) & (documents[1:] >= 0)
    has_other_cuts = np.isin(documents, documents[1:][same & (languages[1:] == languages[:-1])])
    are_pieces = np.isin(documents, documents[chosen]) & (documents >= 0) & ~has_other_cuts
    return list(np.union1d(chosen, np.flatnonzero(are_pieces)).tolist())


def with_correction(
    corrections: Corrections, rows: ExampleSet, chosen: Sequence[int], name: str, value: str
) -> Corrections:
    """A document that is chosen whole is named once, so that the correction also holds for another unit of reading."""
    attribute = attribute_called(rows, name)
    typed = typed_value(attribute, value)
    of_documents, of_rows = _names_of(rows)
    is_from_files = "subfolder" in rows or "offset" in rows
    is_chosen = set(chosen)
    in_part = {document for row, document in enumerate(of_documents[0].to_pylist()) if row not in is_chosen}
    replaced, new = set(), {}
    for row in chosen:
        documents, own = ([names[row].as_py() for names in kind] for kind in (of_documents, of_rows))
        if documents[0] in in_part or documents[0] is None:
            replaced |= set(own) - set(documents)
        else:
            replaced |= {*own, *documents}
            own = documents
        key = own[-1] if is_from_files and own[-1] else own[0]
        new[key, attribute.name] = typed if isinstance(typed, str) else value.strip()
    spellings = {other for other in {other for _, other in corrections} if attribute_called(rows, other) == attribute}
    kept = {
        (key, other): old for (key, other), old in corrections.items() if key not in replaced or other not in spellings
    }
    return kept | new


def corrected(rows: ExampleSet, corrections: Mapping[tuple[str, str], str]) -> tuple[ExampleSet, list[str]]:
    """The rows, and the ids that name none of them."""
    by_attribute: dict[Attribute, dict[str, str | float | None]] = {}
    attributes = {name: attribute_called(rows, name) for name in dict.fromkeys(name for _, name in corrections)}
    for (key, name), value in corrections.items():
        by_attribute.setdefault(attributes[name], {})[key] = typed_value(attributes[name], value)
    of_documents, of_rows = _names_of(rows) if corrections else ([], [])
    metadata, columns, unused = rows.metadata(), {}, dict[str, None]()
    for attribute, values in by_attribute.items():
        column = metadata.table[attribute.name] if attribute.name in rows else attribute.column(pa.nulls(len(rows)))
        named, new = pa.array(values, pa.large_string()), attribute.column(pa.array(values.values()))
        lacking = set(values)
        for keys in (*of_documents, *of_rows):
            places = pc.index_in(keys, named)
            column = pc.if_else(places.is_valid(), new.take(places), column)
            lacking -= set(named.take(places.drop_null().unique()).to_pylist())
        columns[attribute] = column
        unused |= dict.fromkeys(sorted(lacking))
    return rows.with_columns(columns) if columns else rows, list(unused)
