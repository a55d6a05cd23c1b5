"""Sheets as people keep them, and tables that are written in several rounds."""

import zipfile

import openpyxl
import pytest
from support import apply, call, chain, run_node, table

from workbench.charts.look import Look
from workbench.charts.style import Style
from workbench.errors import UserError


@pytest.fixture
def read(tmp_path):
    def read(rows, change=lambda sheet: None, **settings):
        workbook = openpyxl.Workbook()
        for row in rows:
            workbook.active.append(row)
        change(workbook.active)
        workbook.save(path := tmp_path / "a.xlsx")
        return call("read_excel", excel_file=path, **settings)

    return read


def test_a_cell_that_is_merged_downwards_holds_for_its_rows(read):
    rows = [["genre", "size"], ["news", 1], [None, 2], [None, 3], ["novel", 4]]
    assert read(rows, lambda sheet: sheet.merge_cells("A2:A3")).values("genre") == ["news", "news", None, "novel"]


@pytest.mark.parametrize(
    ("rows", "sizes"),
    [
        ([["size"], [1.5], ["2,125"]], [1.5, 2.125]),
        ([["size", "rate"], ["1.234", 1.5], [812, 2.25]], [1234, 812]),
    ],
)
def test_numeric_cells_do_not_tell_the_mark_of_a_text(read, rows, sizes):
    with pytest.raises(UserError, match="decimal character"):
        read(rows)
    assert read(rows, decimal_character=",").values("size") == sizes


def test_a_text_with_a_decimal_comma_stands_among_numbers(read):
    assert read([["size"], [1.5], ["2,5"]]).values("size") == [1.5, 2.5]


@pytest.mark.parametrize("below", [[[], ["Source: BNC"]], [["Mean", 3.5]]])
def test_a_sum_is_found_above_notes(read, below):
    assert read([["word", "size"], ["a", 3], ["b", 4], ["Total", 7], *below]).values("size") == [3, 4]
    assert len(read([["word", "size"], ["a", 3], ["b", 4], ["total", 2], ["mean", 1]])) == 4


def test_subtotals_go_with_the_grand_total(read):
    rows = [["genre", "word", "size"], ["news", "a", 1], ["news", "b", 2], ["news Total", None, 3]]
    assert read([*rows, ["Grand Total", None, 3]]).values("size") == [1, 2]


def test_the_largest_sheet_is_a_visible_one(read):
    def add_hidden(sheet):
        (old := sheet.parent.create_sheet("old")).sheet_state = "hidden"
        for size in ["size", 7, 8, 9]:
            old.append([size])

    assert read([["size"], [1]], add_hidden, sheet_number=0).values("size") == [1]


def test_an_open_document_sheet_is_read(tmp_path):
    spaces = " ".join(
        f'xmlns:{own}="urn:oasis:names:tc:opendocument:xmlns:{own}:1.0"' for own in ("office", "table", "text")
    )
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    rows = "".join(f"<table:table-row>{cell.format(word)}</table:table-row>" for word in ("word", "bank"))
    sheet = f'<office:spreadsheet><table:table table:name="a">{rows}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(path := tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{sheet}</office:body></office:document-content>",
        )
    assert call("read_excel", excel_file=path).values("word") == ["bank"]


def test_rows_are_not_appended_under_other_headings(tmp_path):
    def append(rows):
        node = chain(("write_csv", {"csv_file": tmp_path / "a.csv", "append_to_file": "true"})).graph.nodes[0]
        run_node(node, {"input": rows})

    append(table(hits=[1], tokens=[100]))
    append(table(hits=[2], tokens=[200]))
    with pytest.raises(Exception, match="in other columns"):
        append(table(tokens=[300], hits=[3]))
    assert call("read_csv", csv_file=tmp_path / "a.csv").values("hits") == [1, 2]


def test_a_german_figure_has_no_comma_between_thousands_and_long_labels_differ():
    look = Look.on_paper(Style(language="German"))
    assert look.number(10_000, ",") == "10\N{NARROW NO-BREAK SPACE}000"
    assert len({look.label(f"Proceedings of the Old Bailey, session of {year}") for year in (1720, 1730)}) == 2


def test_a_chart_says_that_it_does_not_weigh_rows():
    rows = call("set_role", table(genre=["a", "a"], w=[9, 1]), attribute_name="w", target_role="weight")
    assert "weights are not used" in apply("corpus:bar_chart", rows, category="genre")["chart"].note
