import datetime
import statistics

import numpy as np
import openpyxl
import pytest
from support import apply, bank_corpus, call, chain, corpus, deliver, table, vectorize, words, write_workbook

from workbench.data.attributes import Kind
from workbench.engine.scheduler import Run
from workbench.errors import UserError

PEOPLE = table(
    id=["a", "b", "c", "d"],
    date=["1899-12-31", "1900", "1900-06-15T10:30", None],
    genre=["news", "novel", "news", None],
    size=[1, 20, 3, None],
    share=[0.5, 0.25, 1.5, 2.0],
)


@pytest.mark.parametrize(
    ("settings", "names"),
    [
        ({"attribute_filter_type": "single", "attribute": "Genre"}, "id genre"),
        (
            {"attribute_filter_type": "subset", "attributes": "size|date", "include_special_attributes": True},
            "date size",
        ),
        (
            {"attribute_filter_type": "regular_expression", "regular_expression": "s.*", "invert_selection": True},
            "id date genre",
        ),
        (
            {
                "attribute_filter_type": "value_type",
                "value_type": "numeric",
                "use_value_type_exception": True,
                "except_value_type": "real",
            },
            "id size",
        ),
        ({"attribute_filter_type": "no_missing_values"}, "id share"),
    ],
)
def test_select_attributes(settings, names):
    outputs = apply("select_attributes", PEOPLE, **settings)
    assert list(outputs["example set output"].attributes) == names.split()
    assert outputs["original"] is PEOPLE


def test_words_are_selected_and_filtered_on_like_attributes():
    rows = vectorize(corpus("river bank", "money bank"), vector_creation="Term Occurrences")
    kept = call("select_attributes", rows, attribute_filter_type="single", attribute="bank", invert_selection=True)
    assert kept.vectors.vocabulary == ("money", "river")
    assert words(
        call("filter_examples", rows, condition_class="attribute_value_filter", parameter_string="money > 0")
    ) == [["money", "bank"]]


def test_a_role_moves_and_a_named_text_outweighs_the_guess():
    moved = call("set_role", PEOPLE, attribute_name="size", target_role="id", set_additional_roles=[("genre", "label")])
    assert [one.role for one in moved.attributes.values()] == ["regular", "regular", "label", "id", "regular"]
    rows = call(
        "nominal_to_text", corpus("long text", title=["Short"]), attribute_filter_type="single", attribute="title"
    )
    assert [one.name for one in rows.texts] == ["title"]


def test_rename_keeps_tokens_and_refuses_a_clash():
    assert words(call("rename", call("text:tokenize", corpus("a b")), old_name="text", new_name="body")) == [["a", "b"]]
    with pytest.raises(UserError, match="Two attributes"):
        call("rename", PEOPLE, old_name="size", new_name="share")


@pytest.mark.parametrize(
    ("cell", "pattern", "date"),
    [
        ("01/02/2024", "MM/dd/yyyy", "2024-01-02"),
        ("01/02/2024", "dd/MM/yyyy", "2024-02-01"),
        ("190305", "yyyyMM", "1903-05"),
        ("Jahrgang 1850", "'Jahrgang' yyyy", "1850"),
        ("3. März 1848", "", "1848-03-03"),
        ("Mar 3, 1848 1:05 PM", "MMM d, yyyy h:mm a", "1848-03-03T13:05"),
    ],
)
def test_nominal_to_date(cell, pattern, date):
    rows = call(
        "nominal_to_date", table(when=[cell, None]), attribute_name="when", date_format=pattern, date_type="date_time"
    )
    assert (rows.attributes["when"].kind, rows.values("when")) == (Kind.DATE, [date, None])


def test_a_value_that_is_no_date_is_named():
    with pytest.raises(UserError, match="row 2, 'soon'"):
        call("nominal_to_date", table(when=["1900", "soon"]), attribute_name="when")


@pytest.mark.parametrize(
    ("unit", "within", "expected"),
    [
        ("year", "era", [1984, 1984]),
        ("year", "epoch", [14, 14]),
        ("month", "epoch", [12 * 14 + 5, 12 * 14 + 1]),
        ("month", "quarter", [2, None]),
        ("quarter", "year", [2, None]),
        ("day", "week", [1, None]),
        ("day", "year", [127, None]),
        ("day", "epoch", [(datetime.date(1984, m, d) - datetime.date(1970, 1, 1)).days for m, d in ((5, 6), (1, 1))]),
        ("minute", "day", [630, None]),
    ],
)
def test_date_to_numerical(unit, within, expected):
    settings = {"attribute_name": "date", "time_unit": unit, f"{unit}_relative_to": within, "keep_old_attribute": True}
    assert (
        call("date_to_numerical", table(date=["1984-05-06T10:30", "1984"]), **settings).values(f"date_{unit}")
        == expected
    )


@pytest.mark.parametrize(
    ("kind", "condition", "kept"),
    [
        ("attribute_value_filter", "date <= 1900", "abc"),
        ("attribute_value_filter", "date >= 1.1.1900 && genre = news || size = 1", "ac"),
        ("attribute_value_filter", "genre != news", "bd"),
        ("attribute_value_filter", "genre=news|novel", "abc"),
        ("attribute_value_filter", "genre != n.w.", "bd"),
        ("attribute_value_filter", "genre=\\?", "d"),
        ("attribute_value_filter", "size != ?", "abc"),
        ("attribute_value_filter", "genre = news(", ""),
        ("custom_filters", "size.ne.1", "bcd"),
        ("custom_filters", "genre.equals.n.w.", ""),
        ("expression", 'genre != "news"', "bd"),
        ("attribute_value_filter", "genre = 'novel' or size = 1 & share < 1", "ab"),
        ("attribute_value_filter", "share > 0,4", "acd"),
        ("custom_filters", "share.gt.0\\.5", "cd"),
        ("custom_filters", "genre.is_not_in.news;poem", "bd"),
        ("custom_filters", "genre.matches.n.w.", "ac"),
        ("custom_filters", "genre.does_not_contain.ew", "bd"),
        ("custom_filters", "size.is_missing.", "d"),
        ("custom_filters", "date.lt.06/01/1900", "ab"),
        ("expression", 'size > 2 && !starts(genre, "nov")', "c"),
        ("missing_attributes", "", "d"),
    ],
)
def test_filter_examples(kind, condition, kept):
    given = {"parameter_string": condition, "parameter_expression": condition, "filters_list": [("", condition)]}
    outputs = apply("filter_examples", PEOPLE, condition_class=kind, **given)
    assert "".join(outputs["example set output"].values("id")) == kept
    assert set(outputs["unmatched example set"].values("id")) == set("abcd") - set(kept)


def generated(expression, rows=PEOPLE):
    return call("generate_attributes", rows, function_descriptions=[("new", expression)]).values("new")


@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("1 + 2 * 3 - 8 / 4 - 1", 4),
        ("-2 ^ 2 + 2 ^ 3 ^ 2", 508),
        ("-7 % 3", -1),
        ("round(2.5) + round(0.125, 2)", 3.13),
        ("1 < 2 && !(2 < 1) || 1 / 0 > 1", "true"),
        ('"n" + 1.5 + upper([genre])', "n1.5NEWS"),
        ('replaceAll(genre, "(n)(e)", "$2$1\\\\")', "en\\ws"),
        ('cut(genre, 1, 2) + suffix(genre, 1) + index(genre, "x")', "ews-1"),
        ("floor(year(date) / 10) * 10", 1890),
        ('if(date < 1900, log(100), parse("x"))', 2),
        ("ln(0)", None),
        ("1900-10 + 1900-5", 3785),
        ("size < 2 == true && (size < 2) == (share < 1)", "true"),
        ("str(round(-0.04, 1))", "0"),
        ("9 ^ 9 ^ 9", None),
    ],
)
def test_expressions(expression, expected):
    assert generated(expression)[0] == expected


def test_missing_values_stay_missing():
    assert generated("size * 2") == [2, 40, 6, None]
    assert generated('if(missing(genre), "none", genre)')[3] == "none"
    assert generated("month(date)") == [12, None, 6, None]


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("size +", r"size \+▸"),
        ("size = 1", "▸= 1"),
        ('__import__("os")', "The functions are"),
        ("size.real", "no attribute"),
        ("lower()", "takes 1"),
        ("size / sum(size)", "Aggregate"),
        ("date + 1", "not a number"),
        ("date > 1899-12-31", "▸1899-12-31 – A date stands in double quotes"),
        ("date < 1900-05", "A date stands in double quotes"),
        ("1 < size < 10", "▸< 10 – Join two comparisons with &&"),
        ("genre * 2", "row 1: 'news' is not a number"),
        ("(" * 500 + "1", "deep"),
        ("replace(" * 12 + "genre" + ', "n", "nnnnnnnnnn")' * 12, "more than 100,000,000"),
    ],
)
def test_a_bad_expression_is_explained(expression, message):
    with pytest.raises(UserError, match=message):
        generated(expression)


def test_a_changed_text_keeps_no_stale_offsets():
    lines = call("text:tokenize", call("corpus:linguistic_query", corpus("a river bank"), query="bank"))
    changed = call("generate_attributes", lines, function_descriptions=[("text", '"oh " + text')])
    assert (changed.tokens, changed.is_concordance, changed.values("text")) == (None, False, ["oh a river bank"])


def test_samples_are_nested_and_can_be_balanced():
    rows = call("set_role", bank_corpus(), attribute_name="genre", target_role="label")
    small, large = (call("sample", rows, sample_size=size).values("size") for size in (10, 30))
    assert (len(small), small) == (10, sorted(small))
    assert set(small) < set(large)
    balanced = call("sample", rows, balance_data=True, sample_size_per_class=[("spoken", "2"), ("written", "3")])
    assert balanced.values("genre") == ["spoken"] * 2 + ["written"] * 3
    assert len(call("sample", rows, sample="relative", sample_ratio=0.25)) == 15


def test_sort_is_stable_and_like_a_dictionary():
    rows = table(word=["Zug", None, "Äpfel", "ab", "Zug"], n=[0, 1, 2, 3, 4])
    assert call("sort", rows, attribute_name="word").values("n") == [3, 2, 0, 4, 1]
    assert call("sort", rows, attribute_name="word", sorting_direction="decreasing").values("n") == [0, 4, 2, 3, 1]


def test_append_matches_words_by_spelling():
    parts = [vectorize(corpus(text), vector_creation="Term Occurrences") for text in ("river bank bank", "money bank")]
    vectors = call("append", parts).vectors
    assert (vectors.vocabulary, vectors.matrix().toarray().tolist()) == (
        ("bank", "money", "river"),
        [[2, 0, 1], [1, 1, 0]],
    )


@pytest.mark.parametrize(
    ("kind", "pairs"),
    [
        ("inner", [("1", "a", "x"), ("1", "a", "y")]),
        ("left", [("1", "a", "x"), ("1", "a", "y"), ("2", "b", ""), ("", "c", "")]),
        ("outer", [("1", "a", "x"), ("1", "a", "y"), ("2", "b", ""), ("", "c", ""), ("3", "", "z"), ("", "", "w")]),
    ],
)
def test_join(kind, pairs):
    left = call("text:tokenize", table(key=[1, 2, None], text=["a", "b", "c"]))
    right = table(number=["1", "1", "3", None], name=["x", "y", "z", "w"])
    joined = call(
        "join", left, right, join_type=kind, use_id_attribute_as_key=False, key_attributes=[("key", "number")]
    )
    assert list(zip(*map(joined.strings, ("key", "text", "name")), strict=True)) == pairs
    assert words(joined) == [list(text) for _, text, _ in pairs]


def test_join_fills_an_attribute_that_the_lines_have_no_values_for():
    lines = call("corpus:linguistic_query", corpus("a bank"), query="bank")
    facts = table(file=["r0"], genre=["news"])
    joined = call("join", lines, facts, use_id_attribute_as_key=False, key_attributes=[("document", "file")])
    assert joined.values("genre") == ["news"]


def test_aggregate_agrees_with_the_statistics_module():
    values = np.random.RandomState(0).rand(21).tolist()
    rows = table(group=["b", "a", "a"] * 7, x=values)
    functions = {"average": statistics.mean, "median": statistics.median, "standard_deviation": statistics.stdev}
    functions |= {"count": len, "maximum": max, "sum (fractional)": lambda own: sum(own) / sum(values)}
    functions |= {
        "percentile (75)": lambda own: statistics.quantiles(own)[2],
        "count (percentage)": lambda own: len(own) / 0.21,
    }
    result = call(
        "aggregate", rows, group_by_attributes="group", aggregation_attributes=[("x", name) for name in functions]
    )
    assert result.values("group") == ["a", "b"]
    titles = {"sum (fractional)": "fractional_sum", "count (percentage)": "percentage_count"}
    for name, function in functions.items():
        assert result.values(f"{titles.get(name, name)}(x)") == pytest.approx(
            [function(values[1::3] + values[2::3]), function(values[::3])]
        )


def test_aggregate_lists_missing_groups_last():
    result = call("aggregate", PEOPLE, group_by_attributes="genre", aggregation_attributes=[("size", "average")])
    assert result.table.to_pydict() == {"genre": ["news", "novel", None], "average(size)": [2, 20, None]}


def test_zero_is_one_value_whatever_its_sign():
    rounded = generated("round(share, 1)", table(share=[-0.04, 0.04]))
    assert list(map(str, rounded)) == ["0.0", "0.0"]
    assert call("aggregate", table(share=[-0.0, 0.0]), group_by_attributes="share").values("count(rows)") == [2]


def test_transpose():
    turned = call("transpose", table(id=["p", "q"], a=[1, 2], b=[0.5, None]))
    assert turned.table.to_pydict() == {"id": ["a", "b"], "p": [1, 0.5], "q": [2, None]}
    assert call("transpose", table(a=[1], b=["x"])).values("att_1") == ["1", "x"]


def test_two_hits_in_one_sentence_are_no_duplicates():
    lines = call("corpus:linguistic_query", corpus("bank by bank", "bank  by bank", "a bank"), query="bank")
    assert call("remove_duplicates", lines, compare="text").values("id") == ["r0:0-4", "r0:8-12", "r2:2-6"]


def test_multiply_feeds_any_number():
    process = chain("corpus:sample_corpus", "multiply")
    deliver(process, "Multiply", "output 2")
    assert [len(carried.value) for carried in Run(process).execute().values()] == [237, 237]


def test_written_tables_read_back_and_hold_no_formula(tmp_path):
    rows = table(id=["001", "002"], text=['Er sagte: "ja; nein"\nund ging', "=1+1 ist zwei"], n=[1.5, None])
    for _ in range(2):
        call("write_csv", rows, csv_file=tmp_path / "new/a.csv", append_to_file=True, encoding="utf-16")
    back = call("read_csv", csv_file=tmp_path / "new/a.csv")
    assert (back.values("id"), back.values("n")) == (["001", "002"] * 2, [1.5, None] * 2)
    assert back.values("text")[:2] == rows.values("text")
    assert "\"'=1+1 ist zwei" in (tmp_path / "new/a.csv").read_text(encoding="utf-16")
    call("write_excel", rows, excel_file=tmp_path / "a.xlsx")
    assert openpyxl.load_workbook(tmp_path / "a.xlsx").active["B3"].data_type == "s"
    assert call("read_excel", excel_file=tmp_path / "a.xlsx").without(["language"]).table.equals(rows.table)
    with pytest.raises(UserError, match="must be quoted"):
        call("write_csv", rows, csv_file=tmp_path / "new/a.csv", quote_nominal_values=False)
    assert len(call("read_csv", csv_file=tmp_path / "new/a.csv")) == 4


def test_a_workbook_as_people_keep_it_equals_the_clean_file(tmp_path):
    (tmp_path / "clean.csv").write_text(
        "id,date,share,text\n001,1850-03-01,1.125,Ein langer Satz\n002,1999-12-31,2,Noch ein Satz\n"
    )
    cells = [
        ["Meine Belege"],
        [],
        [None, "ID", "Date", "share", "Text"],
        [None, "001", "01.03.1850", 1.125, "Ein langer Satz"],
        [],
        [None, "002", datetime.datetime(1999, 12, 31), 2, "Noch ein Satz "],
    ]
    book = write_workbook(cells, tmp_path / "a.xlsx")
    assert call("read_excel", excel_file=book).table.equals(call("read_csv", csv_file=tmp_path / "clean.csv").table)
    with pytest.raises(UserError, match=r"no sheet '2'\. It has 'Sheet'"):
        call("read_excel", excel_file=book, sheet_number=2)
    (sheets := openpyxl.load_workbook(book)).create_sheet("Cover", 0).append(["Exported today"])
    sheets.save(book)
    assert apply("read_excel", excel_file=book, sheet_number=0)["summary"].startswith("2 rows, 5 attributes in 'Sheet'")
    with pytest.raises(UserError, match="cannot be read as a workbook"):
        call("read_excel", excel_file=tmp_path / "clean.csv")


@pytest.mark.parametrize(("sign", "kept"), [("=", [1]), ("!=", [0]), ("<", [0]), (">=", [1])])
def test_long_integers_are_compared_exactly(sign, kept):
    rows, condition = table(k=[2**53, 2**53 + 1], row=[0, 1]), f"k {sign} {2**53 + 1}"
    found = call("filter_examples", rows, condition_class="attribute_value_filter", parameter_string=condition)
    assert found.values("row") == kept


def joined_by_key(left, right, **settings):
    return call("join", left, right, use_id_attribute_as_key=False, key_attributes=[("k", "k")], **settings)


def test_an_integer_key_meets_the_same_real():
    rows = joined_by_key(table(k=[0, 10**11, 3]), table(k=[-0.0, 1e11, 3.5], n=[1, 2, 3]), join_type="outer")
    assert (rows.values("k"), rows.values("n")) == ([0, 1e11, 3, 3.5], [1, 2, None, 3])
    with pytest.raises(UserError, match="too long"):
        joined_by_key(table(k=[2**53 + 1]), table(k=[2.0**53]))


def test_a_key_meets_itself_with_its_accent_written_apart():
    assert joined_by_key(table(k=["Müller"]), table(k=["Mu\u0308ller", "Muller"], n=[1, 2])).values("n") == [1]


def test_the_columns_of_a_join_do_not_depend_on_which_rows_meet():
    rows = joined_by_key(table(k=[1, 2], n=[None, 5]), table(k=[1], n=[7]), remove_double_attributes=False)
    assert (rows.values("n"), rows.values("n_from_ES2")) == ([None], [7])


def test_the_extremes_of_text_are_the_ends_of_its_sorted_order():
    rows = table(word=["Öl", "Zoo", "apfel", "Straße"], date=["-0405", "-0044", "1900", "0079"])
    functions = [(name, function) for name in ("word", "date") for function in ("minimum", "maximum")]
    (found,) = call("aggregate", rows, aggregation_attributes=functions).table.to_pylist()
    assert list(found.values()) == ["apfel", "Zoo", "-0405", "1900"]
