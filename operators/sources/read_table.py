from collections.abc import Mapping
from dataclasses import replace
from typing import Any, ClassVar

import numpy as np
import pyarrow.compute as pc
import regex

from operators.shared.reader_parameters import language_parameter
from workbench.data.attributes import REGULAR, Kind, attribute_set
from workbench.data.conditions import as_mask
from workbench.data.date_patterns import check_date_pattern
from workbench.data.example_set import ExampleSet
from workbench.errors import UserError
from workbench.linguistics.corpus.rows import with_language_of_table
from workbench.linguistics.corpus.stand_ins import remarks_on_stand_ins
from workbench.linguistics.corpus.table_lines import as_concordance
from workbench.linguistics.formats.cells import Conventions
from workbench.linguistics.formats.collection import member_at
from workbench.linguistics.formats.decoding import check_encoding, decode_exactly, with_line_feeds
from workbench.linguistics.formats.delimited import (
    find_separator,
    read_grid,
    require_one_character,
    separator_of,
)
from workbench.linguistics.formats.exact_csv import read_exact
from workbench.linguistics.formats.grid import Grid
from workbench.linguistics.formats.parts import Selection
from workbench.linguistics.formats.tables import Declared, Layout, to_example_set
from workbench.linguistics.formats.web_pages import SIGNS_OF_HTML, without_html
from workbench.linguistics.formats.workbooks import read_sheet
from workbench.process import TEXT, Boolean, Choice, File, Integer, Operator, Output, Pairs, Revision, Text
from workbench.wording import Message, counted, joined, listed

_KINDS = {
    **dict.fromkeys(["nominal", "polynominal", "binominal", "file_path", "time"], Kind.NOMINAL),
    "text": Kind.TEXT,
    "integer": Kind.INTEGER,
    "real": Kind.REAL,
    "numeric": Kind.REAL,
    "date": Kind.DATE,
    "date_time": Kind.DATE,
    "attribute_value": None,
}


def _check_concordance_columns(text: str) -> None:
    if text.strip().lower() not in ("auto", "none", "") and len(attribute_set(text)) < 3:
        raise UserError("'{text}' must name three columns, as Left|KWIC|Right does, or be auto or none.", text=text)


class TableReader(Operator):
    """What Read CSV and Read Excel share: the way from cells to attributes."""

    tolerates: ClassVar[Mapping[str, str | None]] = dict.fromkeys(
        ["time_zone", "locale", "datamanagement", "data_management", "read_not_matching_values_as_missings"]
    )
    revisions = (
        Revision(
            "0.2.0",
            "Concordances, spans, dates before Christ, verse numbers, partial headers, encodings and the language of "
            "rows are recognised, and what Write CSV wrote is read unchanged.",
        ),
    )

    output = Output(ExampleSet, may=(TEXT,), help="The table.")
    first_row_as_names = Boolean(True, help="Whether the table has a header. Titles above it are passed over.")
    date_format = Text(
        "",
        example="dd/MM/yyyy",
        validate=check_date_pattern,
        help="Needed only where dates could be read in two ways, as 01/02/2024 can.",
    )
    language = language_parameter()
    concordance_columns = Text(
        "auto",
        expert=True,
        validate=_check_concordance_columns,
        help="The columns with left context, hit and right context, as in Left|KWIC|Right; or auto, or none.",
    )
    read_all_values_as_polynominal = Boolean(False, expert=True, help="Read numbers and dates as plain values too.")
    annotations = Pairs(columns=("row", "annotation"), expert=True, help="Name marks the header, counting rows from 0.")
    data_set_meta_data_information = Pairs(
        columns=("column", "name.selected.type.role"),
        expert=True,
        help="Names, types and roles for columns, counted from 0, as in Speech.true.text.attribute.",
    )
    text_among_declared = Boolean(
        False,
        preset=True,
        former=True,
        expert=True,
        help="Let a column that is declared nominal be taken for the text.",
    )
    remove_html = Boolean(
        False, preset=True, expert=True, help="Take tags such as <p> out of the text, and read &amp; as a character."
    )

    def check(self) -> None:
        self._declared()
        if any(not row.isdecimal() or note != "Name" for row, note in self.annotations) or len(self.annotations) > 1:
            raise UserError("Of the annotations, only one Name, for the header row, is supported.")

    def _declared(self) -> dict[int, Declared]:
        declared = {}
        for column, entry in self.data_set_meta_data_information:
            parts = [part.replace("\\.", ".") for part in regex.split(r"(?<!\\)\.", entry)]
            if not column.isdecimal() or len(parts) != 4 or parts[2] not in _KINDS:
                raise UserError("The column description '{entry}' must have the form name.true.type.role.", entry=entry)
            role = REGULAR if parts[3] == "attribute" else parts[3]
            declared[int(column)] = Declared(parts[0], parts[1] == "true", _KINDS[parts[2]], role)
        return declared

    def layout(self, decimal: str) -> Layout:
        declared = self._declared()
        names_the_text = any(column.kind is Kind.TEXT for column in declared.values())
        return Layout(
            has_header=self.first_row_as_names or bool(self.annotations),
            find_header=self.first_row_as_names and not self.annotations,
            parse_values=not self.read_all_values_as_polynominal,
            conventions=Conventions("" if decimal == "auto" else decimal, self.date_format),
            declared=declared,
            guesses_among_declared=self.text_among_declared,
            find_kwic=self.concordance_columns.strip().lower() in ("auto", "") and not names_the_text,
        )

    def table(self, grid: Grid, layout: Layout, source: str, sheet: str = "") -> ExampleSet:
        for row, _ in self.annotations:
            if int(row):
                grid = grid.only(np.arange(int(row), len(grid.rows)))
        try:
            table = to_example_set(grid, layout)
        except UserError as error:
            raise _unreadable(source, error) from None
        kwic = table.kwic or self._named_kwic(table.examples)
        examples = as_concordance(table.examples, *kwic) if kwic else table.examples
        examples, about_html = (examples, "") if grid.is_exact else self._without_html(examples)
        examples, about_language = with_language_of_table(examples, self.language)
        size = examples.describe()
        facts = [Message("{size} in '{sheet}'", size=size, sheet=sheet) if sheet else size]
        if kwic:
            facts.append(Message("a concordance from {columns}", columns=listed(kwic)))
        elif examples.texts:
            facts.append(Message("text in {columns}", columns=listed(text.name for text in examples.texts)))
        sources = remarks_on_stand_ins(examples)
        self.context.say(joined("; ", [*facts, *table.remarks, *sources, about_html, *about_language]))
        return examples

    def _without_html(self, examples: ExampleSet) -> tuple[ExampleSet, str]:
        """With a remark. The hits of a concordance have their places in the text as it is."""
        if not examples.texts or examples.is_concordance:
            return examples, ""
        text = examples.texts[0]
        marked = as_mask(pc.match_substring_regex(examples.table[text.name], SIGNS_OF_HTML, ignore_case=True))
        if not marked.any():
            return examples, ""
        rows = counted(int(marked.sum()), "row")
        if not self.remove_html:
            return examples, Message("HTML counts as words in {rows}: switch on 'remove html'", rows=rows)
        cells = examples.values(text.name)
        for row in np.flatnonzero(marked).tolist():
            cells[row] = without_html(cells[row], Selection())
        return examples.with_columns({text: cells}), Message("removed HTML from {rows}", rows=rows)

    def _named_kwic(self, examples: ExampleSet) -> tuple[str, ...]:
        names = attribute_set(self.concordance_columns, examples)
        if len(names) > 3:
            raise UserError("'concordance columns' names {names}, but there must be three.", names=listed(names))
        return tuple(examples.attribute(name).name for name in names) if len(names) == 3 else ()


def _unreadable(source: str, error: UserError) -> UserError:
    return UserError("{source} cannot be read. {error}", source=source, error=error)


class ReadCsv(TableReader):
    """Read a table from a CSV or TSV file, also one packed as `.gz`.

    The separator, encoding, header, decimal mark and spelling of dates are found by themselves. Where a value could be
    read in two ways, the run stops and says which parameter decides. Columns called id, label, text, date, document,
    genre, author, title, source and language are recognised. Without a column called text, the one with the most words
    is the text. A table with left context, hit and right context, as concordancers export it, becomes a concordance.
    """

    key = "read_csv"
    title = "Read CSV"
    icon = "table"
    keywords = "import open file table tsv"
    tolerates: ClassVar[Mapping[str, str | None]] = {
        **TableReader.tolerates,
        **dict.fromkeys(["trim_lines", "grouped_digits", "grouping_character"]),
    }

    csv_file = File(suffixes=(".csv", ".tsv", ".tab", ".csv.gz", ".tsv.gz"), help="The file.")
    column_separators = Text("auto", validate=separator_of, help="One character, tab, none or auto.")
    encoding = Text("auto", validate=check_encoding, help="Such as UTF-8 or windows-1252, or auto.")
    decimal_character = Choice("auto", ("auto", ".", ","), help="Needed only where 1.234 could be read in two ways.")
    use_quotes = Boolean(True, expert=True, help="Whether quotation marks enclose cells, or are ordinary text.")
    quotes_character = Text('"', validate=require_one_character, expert=True, help="The mark that encloses a cell.")
    escape_character = Text(
        "\\",
        validate=require_one_character,
        expert=True,
        help="Stands before a quotation mark in a cell, if it is not doubled.",
    )
    starting_row = Integer(1, at_least=1, expert=True, help="Lines before this one are not read.")
    skip_comments = Boolean(False, expert=True, help="Pass over rows that start with a comment character.")
    comment_characters = Text("#", when={"skip_comments": [True]}, expert=True, help="Any of these starts a comment.")
    parse_numbers = Boolean(True, expert=True, help="Whether columns of numbers and dates are read as such.")

    @classmethod
    def from_rapidminer(cls, written: Mapping[str, Any]) -> Mapping[str, Any]:
        if written.get("grouped_digits") != "true" or "decimal_character" in written:
            return {}
        return {"decimal_character": "," if written.get("grouping_character") == "." else "."}

    def run(self) -> ExampleSet:
        name = self.csv_file.name
        content = member_at(self.csv_file).read()
        text = decode_exactly(content, name, self.encoding)
        layout = self.layout(self.decimal_character)
        layout = replace(layout, parse_values=layout.parse_values and self.parse_numbers, may_be_guarded=True)
        separator = separator_of(self.column_separators)
        if self._allows_our_own_form() and (grid := read_exact(text, content, separator, layout.has_header)):
            return self.table(grid, layout, name)
        del content
        text = with_line_feeds(text)
        skipped = min(self.starting_row - 1, text.count("\n") + 1) if self.starting_row > 1 else 0
        text = "".join(text.split("\n", skipped)[skipped:])
        if separator is None:
            separator = find_separator(text)
        self.context.progress(0.3)
        quote = self.quotes_character if self.use_quotes else ""
        try:
            grid = read_grid("\n" * skipped + text, separator, quote, self.escape_character)
        except UserError as error:
            raise _unreadable(name, error) from None
        kept = np.arange(skipped, len(grid.rows))
        if self.skip_comments:
            firsts, comments = grid.rows.column(0).to_pylist(), tuple(self.comment_characters)
            kept = np.array([place for place in kept if not firsts[place].startswith(comments)], np.int64)
        grid = grid.only(kept)
        return self.table(grid, replace(layout, usual_decimal="." if separator == "," else ""), name)

    def _allows_our_own_form(self) -> bool:
        """Whether the settings leave it open that Write CSV wrote the file."""
        quoted_as_ours = self.use_quotes and self.quotes_character == '"'
        spelt_as_ours = self.decimal_character != "," and not self.date_format
        return quoted_as_ours and spelt_as_ours and self.starting_row == 1 and not self.skip_comments


class ReadExcel(TableReader):
    """Read a table from a sheet of a workbook: xlsx, xls or ods.

    The header, the columns of a concordance, and numbers and dates that were typed as text are found as in Read CSV. A
    formula gives the value that was last saved for it.
    """

    key = "read_excel"
    title = "Read Excel"
    icon = "table"
    keywords = "import open file table workbook spreadsheet xlsx ods"
    tolerates: ClassVar[Mapping[str, str | None]] = {**TableReader.tolerates, "encoding": None}

    excel_file = File(suffixes=(".xlsx", ".xlsm", ".xls", ".xlsb", ".ods"), help="The workbook.")
    sheet_selection = Choice("sheet number", ("sheet number", "sheet name"), help="How the sheet is chosen.")
    sheet_number = Integer(
        1, preset=0, at_least=0, when={"sheet_selection": ["sheet number"]}, help="Counted from 1; 0 takes the largest."
    )
    sheet_name = Text("", required=True, when={"sheet_selection": ["sheet name"]}, help="As on the sheet's tab.")
    imported_cell_range = Text("A1", help="The first cell to read, or a range such as B3:F200.")
    decimal_character = Choice(
        "auto", ("auto", ".", ","), expert=True, help="Needed only where text such as 1.234 could be read in two ways."
    )

    def run(self) -> ExampleSet:
        sheet = self.sheet_name if self.sheet_selection == "sheet name" else self.sheet_number
        layout = self.layout(self.decimal_character)
        decimal = layout.conventions.decimal if layout.parse_values else "."
        grid, title = read_sheet(
            self.excel_file, sheet, self.imported_cell_range, decimal, not layout.conventions.date_format
        )
        source = Message("The sheet '{sheet}' of {file}", sheet=title, file=self.excel_file.name)
        return self.table(grid, layout, source, title)
