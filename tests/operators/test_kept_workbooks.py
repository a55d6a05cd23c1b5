"""Sheets as people keep them, and tables that are written in several rounds."""

import datetime
import zipfile

import openpyxl
import pytest
from support import apply, call, chain, run_node, table

from workbench.charts.look import Look
from workbench.charts.style import Style
from workbench.errors import UserError

KEEPING = {"condition_class": "attribute_value_filter"}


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


@pytest.mark.parametrize(
    ("part", "whole"),
    [("{} Total", "Grand Total"), ("{} Sum", "Grand Sum"), ("{} Ergebnis", "Gesamtergebnis"), ("Subtotal", "Total")],
)
@pytest.mark.parametrize("before", [[], [None]])
@pytest.mark.parametrize("is_closed", [True, False])
def test_subtotals_are_known_by_adding_up(read, part, whole, before, is_closed):
    rows = [["news", 1], ["news", 2], [part.format("news"), 3], ["novel", 4], ["novel", 5], [part.format("novel"), 9]]
    rows = [["genre", "size"], *rows, *[[whole, 12]] * is_closed]
    named = [["x" if row[0] in ("genre", "news", "novel") else None for _ in before] + row for row in rows]
    assert read(named).values("size") == [1, 2, 4, 5]


@pytest.mark.parametrize(
    "ending",
    [[["Total", 10, "100%"]], [["Total", 10, "-"]], [["Total", 10], ["Mean", 3.3], ["SD", 3.2]], [[None, 10]]],
)
def test_a_closing_row_that_adds_up_is_passed_over(read, ending):
    rows = [["word", "size", "share"], ["a", 1, "10%"], ["b", 2, "20%"], ["c", 7, "70%"], *ending]
    found = read(rows)
    assert (found.values("size"), found.values("share")) == ([1, 2, 7], [0.1, 0.2, 0.7])


@pytest.mark.parametrize(
    "rows",
    [
        [["in total", 3], ["the sum", 3], ["a total", 1], ["grand total", 2]],
        [["In Total", 3], ["The Sum", 4], ["of it", 1], ["A Total", 2]],
        [["a", 1, 2], ["b", 0, 2], ["c", 0, 5], [None, 1, 3]],
        [["a", 1, *range(2, 9)], ["b", 0, *range(2, 9)], ["total", 1, *range(2, 9)]],
    ],
)
def test_words_that_only_sound_like_sums_stay(read, rows):
    assert len(read([["word", *"abcdefgh"[: len(rows[0]) - 1]], *rows])) == len(rows)


@pytest.mark.parametrize("header", [["word", 1900, 1950], ["word", "size"], ["word", "tag"], ["word"]])
@pytest.mark.parametrize("note", [["check"], [None, "mean", 99.5]])
@pytest.mark.parametrize("place", [6, 20, 50])
@pytest.mark.parametrize("title", [[], [["My counts"], []]])
def test_a_note_beside_the_table_is_no_header(read, header, note, place, title):
    rows = [[f"w{row}", *["N" if "tag" in header else row] * (len(header) - 1)] for row in range(60)]
    rows[place] += note
    assert read([*title, header, *rows]).values("word") == [f"w{row}" for row in range(60)]


@pytest.mark.parametrize("title", [[["Corpus:", "BNC"]], [["Corpus:", "BNC"], ["Query:", "bank"]], [["A"], ["B"]]])
@pytest.mark.parametrize("sparse", [[], ["rating", "comment"]])
def test_captions_directly_above_the_header_are_passed_over(read, title, sparse):
    rows = [["word", "size", *sparse], *([f"w{size}", size] for size in range(9))]
    assert read([*title, *rows]).values("size") == list(range(9))


def test_what_only_resembles_captions_or_notes_keeps_its_rows(read):
    assert len(read([["Speaker:", "Text"], *[["Q:", "Why?"], ["A:", "So."]] * 10])) == 20
    about = [["Corpus", "BNC"], ["Query", "bank"], ["Hits", 7]]
    assert read([*about, ["word", "size", "comment", "checked"], *[["a", 1]] * 7]).values("size") == [1] * 7
    about = [["Study", "Senses of bank"], ["Version", "final"], ["Status", "open"]]
    assert len(read([*about, ["word", "sense", "comment", "checked"], *[["bank", "river"]] * 12])) == 12
    assert len(read([["rank", "word", "size"], [1, "the", 50], [2, "of", 30], [3, "total", 10]])) == 3


def test_one_large_sum_among_means_is_enough(read):
    rows = [["a", 700, 1.5, 2, 3, 4, 5], ["b", 900, 2.5, 2, 3, 4, 5], ["Total", 1600, 2.1, 2, 3, 4, 5]]
    assert read([["part", *"tuvwxy"], *rows]).values("t") == [700, 900]


@pytest.mark.parametrize("texts", [["01", "02", "10", "11", "12"], ["1850", "1860s", "1870", "1880", "n.k."]])
def test_padded_numbers_and_decades_keep_their_order(texts):
    assert call("sort", table(key=texts[::-1]), attribute_name="key").values("key") == texts


def test_a_percentage_that_may_have_thousands_is_asked_about(read):
    rows = [["share"], ["45%"], ["1,200%"]]
    with pytest.raises(UserError, match=r"line 3.*decimal character"):
        read(rows)
    assert read(rows, decimal_character=".").values("share") == [0.45, 12]
    assert read([["share"], ["6.187%"], ["3.095%"]]).values("share") == [0.06187, 0.03095]


def test_a_comment_over_two_columns_makes_no_heading_of_its_row(read):
    def merge(sheet):
        sheet.merge_cells("A2:A3")
        sheet.merge_cells("C2:D2")

    rows = [["genre", "size", "a", "b"], ["news", 1, "both checked"], [None, 2]]
    assert read(rows, merge).values("genre") == ["news", "news"]


def test_a_number_among_words_keeps_its_digits_and_its_place(read):
    found = read([["size"], [1.125], [100], ["unclear"], [20]])
    assert call("sort", found, attribute_name="size").values("size") == ["1.125", "20", "100", "unclear"]
    dates = read([["date"], [1950], ["1900-03-02"], [1800]])
    assert call("sort", dates, attribute_name="date").values("date") == ["1800", "1900-03-02", "1950"]


def test_numbers_beside_a_stray_word_are_not_joined_for_a_sum(read):
    rows = read([["spoken", "written"], [5, 12], [100, 3], ["unclear", 7]])
    with pytest.raises(UserError, match="'unclear' stands among numbers"):
        call("generate_attributes", rows, function_descriptions=[("all", "spoken + written")])
    found = call("generate_attributes", rows, function_descriptions=[("all", "concat(spoken, written)")])
    assert found.values("all") == ["512", "1003", "unclear7"]


def test_durations_sort_by_their_length(read):
    found = read([["length"], *([datetime.timedelta(hours=hours)] for hours in (25, 9, 10))])
    assert call("sort", found, attribute_name="length").values("length") == ["09:00:00", "10:00:00", "25:00:00"]


def test_percentages_are_compared_as_they_are_typed(read):
    found = read([["share"], ["12,5%"], ["9,0 %"], ["100%"]])
    assert call("filter_examples", found, **KEEPING, parameter_string="share > 10%").values("share") == [0.125, 1]


def test_a_workbook_that_we_wrote_is_read_back_as_it_was(tmp_path):
    columns = {
        "word": ["unknown", "-", " a", "total"],
        "code": [None, "1.10", "1.234", "?"],
        "size": [None, None, 1.125, 1.125],
        "long": [10**17, 10**16, 10**17 + 1, 10**15],
    }
    call("write_excel", table(**columns), excel_file=(path := tmp_path / "a.xlsx"))
    assert call("read_excel", excel_file=path).table.to_pydict() == columns
    (edited := openpyxl.load_workbook(path)).active.insert_rows(1)
    edited.active["A1"] = "A title"
    edited.save(path)
    assert "word" in call("read_excel", excel_file=path, decimal_character=".")


def test_sheets_with_years_are_appended_although_one_has_dates(read):
    sheets = [read([["year"], *([year] for year in years)]) for years in ([1900, 1901], [1800, "ca. 1850", 1820])]
    assert call("append", sheets).values("year") == ["1900", "1901", "1800", "1850", "1820"]
    with pytest.raises(UserError, match="date in one input"):
        call("append", [table(year=[7]), sheets[1]])


@pytest.mark.parametrize("value", ["under 18 or >65", "a && b", "x || y = 1"])
def test_nothing_joins_within_quotation_marks(value):
    rows = table(age=[value, "other", value], size=[1, 2, 3])
    kept = call("filter_examples", rows, **KEEPING, parameter_string=f'age = "{value}" && size > 1 or size = 2')
    assert kept.values("size") == [2, 3]


def joined(left, right):
    return call("join", left, right, use_id_attribute_as_key=False, key_attributes=[("key", "key")])


def test_keys_meet_whether_or_not_a_sheet_kept_their_zeros():
    assert joined(table(key=["001", "010", "x"]), table(key=[10, 1], size=[5, 6])).values("size") == [6, 5]
    assert joined(table(key=["01", "1"]), table(key=[1], size=[5])).values("key") == ["1"]
    with pytest.raises(UserError, match=r"3\.20 cannot be told from 3\.2\."):
        joined(table(key=["3.1", "3.2", "3.20"]), table(key=[3.2, 4.1]))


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
    merged = cell.format("bank").replace(" ", ' table:number-rows-spanned="2" ', 1)
    cells = (
        cell.format("size") + cell.format("word"),
        cell.format(1) + merged,
        cell.format(2) + "<table:covered-table-cell/>",
    )
    rows = "".join(f"<table:table-row>{row}</table:table-row>" for row in cells)
    sheet = f'<office:spreadsheet><table:table table:name="a">{rows}</table:table></office:spreadsheet>'
    with zipfile.ZipFile(path := tmp_path / "a.ods", "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            f"<office:document-content {spaces}><office:body>{sheet}</office:body></office:document-content>",
        )
    assert call("read_excel", excel_file=path).values("word") == ["bank", "bank"]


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
