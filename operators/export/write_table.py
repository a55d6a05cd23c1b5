import codecs
import csv
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import ClassVar

import pyarrow as pa

from workbench.data.example_set import ExampleSet
from workbench.data.export import column_names, write_csv, write_xlsx
from workbench.errors import UserError
from workbench.linguistics.formats.decoding import AUTOMATIC, check_encoding
from workbench.linguistics.formats.delimited import separator_of
from workbench.process import Boolean, Destination, Input, Operator, Output, Revision, Text
from workbench.wording import Message, counted, joined, listed

_LONGEST_HEADER = 100_000


class WritesTable(Operator):
    icon = "save"
    has_effect = True

    examples = Input(ExampleSet, "input", help="The table.")
    through = Output(ExampleSet, like="input", help="The same table.")

    def save(
        self, rows: ExampleSet, path: Path, writer: Callable[[ExampleSet, Path], None], adds: bool = False
    ) -> None:
        facts = [Message("wrote {rows} to {file}", rows=counted(len(rows), "row"), file=path.name)]
        if self.context.has_written(path) and not adds:
            facts.append(Message("that replaced what this run had written there: in a loop, put a macro into the name"))
        self.context.write(path, partial(writer, rows))
        self.context.say(joined("; ", facts))


class WriteCsv(WritesTable):
    """Write a table to a CSV file at every run.

    Text that a spreadsheet would run as a formula gets an apostrophe in front, which Read CSV takes off again. Numbers
    have a decimal point, which a German Excel misreads: use Write Excel for that.
    """

    key = "write_csv"
    title = "Write CSV"
    keywords = "save export file tsv"
    revisions = (Revision("0.2.0", "More text gets an apostrophe, so that Read CSV gives it back unchanged."),)
    tolerates: ClassVar[Mapping[str, str | None]] = {"format_date_attributes": "true", "date_format": None}

    csv_file = Destination(suffixes=(".csv", ".tsv", ".txt"), help="The file. One that is there is replaced.")
    column_separator = Text(";", required=True, validate=separator_of, help="One character, or tab.")
    write_attribute_names = Boolean(True, help="Start with a header.")
    quote_nominal_values = Boolean(True, expert=True, help="Put text between quotation marks.")
    append_to_file = Boolean(False, expert=True, help="Add the rows to what the file holds.")
    encoding = Text("auto", validate=check_encoding, expert=True, help="auto is UTF-8, marked so that Excel knows it.")

    def run(self, examples: ExampleSet) -> ExampleSet:
        self.save(examples, self.csv_file, self._write, self.append_to_file)
        return examples

    def _write(self, examples: ExampleSet, path: Path) -> None:
        before = self.csv_file.read_bytes() if self.append_to_file and self.csv_file.exists() else b""
        separator = separator_of(self.column_separator) or ";"
        automatic = self.encoding.lower() in AUTOMATIC
        if before and self.write_attribute_names:
            self._require_same_order(examples, before, separator)
        try:
            header = self.write_attribute_names and not before
            write_csv(examples, path, separator, header, self.quote_nominal_values, mark=automatic and not before)
            if before or not automatic:
                encoder = codecs.getincrementalencoder("utf-8" if automatic else self.encoding)()
                opening = encoder.encode("")  # The byte order mark of UTF-16.
                path.write_bytes((before or opening) + encoder.encode(path.read_bytes().decode()))
        except UnicodeEncodeError as error:
            raise UserError(
                "'{character}' cannot be written in {encoding}. Use UTF-8.",
                character=error.object[error.start],
                encoding=self.encoding,
            ) from None
        except (pa.ArrowInvalid, ValueError):
            raise UserError(
                "Some text holds the separator, a line break or a quotation mark, so it must be quoted."
            ) from None

    def _require_same_order(self, examples: ExampleSet, before: bytes, separator: str) -> None:
        encoding = "utf-8-sig" if self.encoding.lower() in AUTOMATIC else self.encoding
        first = before[:_LONGEST_HEADER].decode(encoding, "replace").splitlines()[:1]
        header = next(csv.reader(first, delimiter=separator), [])
        places = {name: place for place, name in enumerate(column_names(examples))}
        if moved := [name for place, name in enumerate(header) if places.get(name, place) != place]:
            raise UserError(
                "{file} has {names} in other columns than these rows, so they cannot be added to it. "
                "Join the tables with Append, and write them at once.",
                file=self.csv_file.name,
                names=listed(moved),
            )
        if places.keys() & header and len(header) != len(places):
            raise UserError(
                "{file} has {known} columns and these rows have {new}, so they cannot be added to it. "
                "Join the tables with Append, and write them at once.",
                file=self.csv_file.name,
                known=len(header),
                new=len(places),
            )


class WriteExcel(WritesTable):
    """Write a table to an Excel workbook at every run. Text stays text, and is never run as a formula."""

    key = "write_excel"
    title = "Write Excel"
    keywords = "save export file xlsx workbook"
    tolerates: ClassVar[Mapping[str, str | None]] = {"file_format": "xlsx"} | dict.fromkeys(
        ["sheet_name", "sheet_names", "date_format", "number_format", "encoding"]
    )

    excel_file = Destination(suffixes=(".xlsx",), help="The file. One that is there is replaced.")

    def run(self, examples: ExampleSet) -> ExampleSet:
        self.save(examples, self.excel_file, write_xlsx)
        return examples
