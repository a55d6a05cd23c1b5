"""What a table and the files' names say about the files of a corpus."""

import posixpath
import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.rows import GUESSED_LANGUAGE
from workbench.linguistics.formats.collection import Member
from workbench.linguistics.formats.listing import comparable
from workbench.linguistics.formats.metadata import as_metadata, with_their_date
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


def _names_of(member: Member) -> tuple[list[str], list[str]]:
    """What a table may call this file, with its ending and without, the most exact first."""
    parts = comparable(member.plain_name).split("/")
    tails = ["/".join(parts[start:]) for start in range(len(parts))]
    stems = [*(posixpath.splitext(tail)[0] for tail in tails), parts[-1].split(".")[0]]
    return [comparable(member.name), *tails, f"/{tails[0]}", f"/{parts[-1]}"], stems


@dataclass(frozen=True)
class _Key:
    """A column, taken to hold the files' names."""

    column: str
    rows: dict[str, list[int]]
    """By the name of each file that it lists."""
    has_endings: bool

    @classmethod
    def of(cls, table: ExampleSet, column: str, names: dict[str, tuple[list[str], list[str]]]) -> "_Key":
        by_cell: dict[str, list[int]] = {}
        for row, cell in enumerate(map(comparable, table.strings(column))):
            by_cell.setdefault(cell, []).append(row)
            steps = cell.split("/") if len(cell) < 500 else []
            for start in range(1, len(steps)):  # The table may give more of the path than the corpus has.
                by_cell.setdefault("/" + "/".join(steps[start:]), []).append(row)
        taken = {row for whole, _ in names.values() for name in whole[:-1] for row in by_cell.get(name, ())}
        rows, with_endings = {}, 0
        for file, (whole, stems) in names.items():
            # The last of them is its name in any folder. A row that has found its own file is not about this one.
            whole = whole if taken.isdisjoint(by_cell.get(whole[-1], ())) else whole[:-1]
            if name := next((name for name in [*whole, *stems] if name in by_cell), None):
                rows[file] = by_cell[name]
                with_endings += name in whole
        return cls(column, rows, 2 * with_endings > len(rows))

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
    each = {file: {name: cells[rows[0]] for name, cells in values.items()} for file, rows in key.rows.items()}
    return {file: as_metadata(with_their_date(fields)) for file, fields in each.items()}
