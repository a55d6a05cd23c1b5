"""What a table and the files' names say about the files of a corpus."""

import posixpath
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.rows import GUESSED_LANGUAGE
from workbench.linguistics.formats.collection import Member
from workbench.linguistics.formats.listing import comparable
from workbench.linguistics.formats.metadata import as_metadata
from workbench.wording import listed


def name_pattern(template: str) -> tuple[re.Pattern[str], list[str]]:
    parts = re.split(r"\{([^{}]*)\}", unicodedata.normalize("NFC", template.strip()))
    if len(parts) == 1 or len(parts) > 17 or not all(parts[2:-1:2]):
        raise UserError(
            "'{template}' needs up to eight names in braces, with something between them: {{date}}_{{author}}",
            template=template,
        )
    fields = [r"(\d{4}(?:-\d\d){0,2}|.+?)" if name.lower() == "date" else "(.+?)" for name in parts[1::2]]
    pattern = "".join(re.escape(text) + field for text, field in zip(parts[::2], [*fields, ""], strict=True))
    return re.compile(pattern), parts[1::2]


def from_name(member: Member, template: str) -> dict[str, str]:
    pattern, names = name_pattern(template)
    tail = unicodedata.normalize("NFC", "/".join(member.plain_name.split("/")[-1 - template.count("/") :]))
    found = pattern.fullmatch(posixpath.splitext(tail)[0]) or pattern.fullmatch(tail)
    if found is None:
        raise UserError("The name {file} does not have the form {template}.", file=member.name, template=template)
    return as_metadata(dict(zip(names, found.groups(), strict=True)))


_WHOLE_PATH, _END_OF_PATH, _ELSEWHERE, _FIRST_PART = range(4)
"""How exactly a cell names a file: the last two by its name in another folder, and by that up to its first dot."""


class _Name(NamedTuple):
    text: str
    inexactness: int
    has_ending: bool


def _names_of(member: Member) -> list[_Name]:
    """What a table may call this file, in the order in which they are tried."""
    parts = comparable(member.plain_name).split("/")
    whole, *ends = ("/".join(parts[start:]) for start in range(len(parts)))
    paths = [(whole, _WHOLE_PATH), *((end, _END_OF_PATH) for end in ends)]
    return [
        _Name(comparable(member.name), _WHOLE_PATH, True),
        *(_Name(path, inexactness, True) for path, inexactness in paths),
        _Name(f"/{whole}", _WHOLE_PATH, True),
        _Name(f"/{parts[-1]}", _ELSEWHERE, True),
        *(_Name(posixpath.splitext(path)[0], inexactness, False) for path, inexactness in paths),
        _Name(parts[-1].split(".")[0], _FIRST_PART, False),
    ]


def _most_exact(named: dict[str, _Name], by_cell: dict[str, list[int]]) -> dict[str, _Name]:
    """A row is not about a file if it names another one more exactly."""
    best: dict[int, int] = {}
    for name in named.values():
        for row in by_cell[name.text]:
            best[row] = min(best.get(row, name.inexactness), name.inexactness)
    return {
        file: name for file, name in named.items() if any(best[row] == name.inexactness for row in by_cell[name.text])
    }


@dataclass(frozen=True)
class _Key:
    """A column, taken to hold the files' names."""

    column: str
    rows: dict[str, list[int]]
    """By the name of each file that it lists."""
    has_endings: bool

    @classmethod
    def of(cls, table: ExampleSet, column: str, names: dict[str, list[_Name]]) -> "_Key":
        by_cell: dict[str, list[int]] = {}
        for row, cell in enumerate(map(comparable, table.strings(column))):
            by_cell.setdefault(cell, []).append(row)
            steps = cell.split("/") if len(cell) < 500 else []
            for start in range(1, len(steps)):  # The table may give more of the path than the corpus has.
                by_cell.setdefault("/" + "/".join(steps[start:]), []).append(row)
        found = {file: next((name for name in own if name.text in by_cell), None) for file, own in names.items()}
        named = _most_exact({file: name for file, name in found.items() if name}, by_cell)
        rows = {file: by_cell[name.text] for file, name in named.items()}
        return cls(column, rows, 2 * sum(name.has_ending for name in named.values()) > len(rows))

    @property
    def repeated(self) -> str | None:
        return next((file for file, rows in self.rows.items() if len(rows) > 1), None)


def _best_key(keys: Sequence[_Key]) -> _Key:
    """Names with their endings are plainly those of files, whereas `1` may be a row's number."""
    best = max(keys, key=lambda key: (key.has_endings, not key.repeated, len(key.rows)))
    rivals = [
        key.column
        for key in keys
        if key.has_endings == best.has_endings
        and not key.repeated
        and 2 * len(key.rows) > len(best.rows)
        and any(best.rows.get(file, rows) != rows for file, rows in key.rows.items())
    ]
    if rivals:
        raise UserError(
            "The columns {columns} of the metadata table could each hold the files' names. Say in 'file column' "
            "which one does.",
            columns=listed([best.column, *rivals]),
        )
    return best


def by_file(table: ExampleSet, members: Sequence[Member], column: str = "") -> dict[str, dict[str, str]]:
    """The row of each file that the table lists."""
    names = {member.name: _names_of(member) for member in members}
    columns = [table.attribute(column).name] if column.strip() else list(table.attributes)
    keys = [key for name in columns if (key := _Key.of(table, name, names)).rows]
    if not keys and column.strip():
        raise UserError(
            "The column '{column}' of the metadata table holds none of the files' names, such as {file}.",
            column=column,
            file=members[0].key,
        )
    if not keys:
        raise UserError(
            "The metadata table is empty, or no column of it holds the files' names, such as {key}.", key=members[0].key
        )
    key = _best_key(keys)
    if file := key.repeated:
        raise UserError("The metadata table has {count} rows for {file}.", count=len(key.rows[file]), file=file)
    unused = {key.column}
    if table.attributes.get("language") == GUESSED_LANGUAGE:  # Of the table's own cells, not of the files.
        unused.add("language")
    values = {name: table.strings(name) for name in table.attributes if name not in unused}
    return {
        file: as_metadata({name: cells[rows[0]] for name, cells in values.items()}) for file, rows in key.rows.items()
    }
